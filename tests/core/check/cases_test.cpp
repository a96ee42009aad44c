#include "core/check/cases.hpp"

#include "check/pair.hpp"
#include "scene/file.hpp"
#include "scene/route.hpp"
#include "support/near.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace coordlab::test {
namespace {

std::string outcome_of(const check::PairRequest& request) {
    try {
        const check::Answer answer = check::check_pair(request);
        if (answer.verdict == check::PairVerdict::inverse) return "inverse";
        std::string kinds = answer.verdict == check::PairVerdict::doubtful ? "doubtful" : "";
        for (const check::Mistake& mistake : answer.mistakes)
            kinds += fmt::format("{}{}", kinds.empty() ? "" : " ", kind_name(mistake.kind));
        return (kinds.empty() ? "unexplained" : kinds) + (answer.changed_lines.empty() ? " uncorrected" : "");
    } catch (const check::Unreadable& refusal) {
        return fmt::format("refused {}:{}", refusal.position.line, refusal.position.column);
    }
}

template <class Visit>
void each_code_case(Visit visit) {
    for (const check::LanguageName& language : check::language_names) {
        for (const CodeCase& one : code_cases(language.id)) {
            INFO(language.id, ": ", one.name);
            visit(one, *check::language_called(language.id));
        }
    }
}

} // namespace

TEST_CASE("check: every pair gets its verdict and kinds with no option given") {
    each_code_case([](const CodeCase& one, check::Language) {
        for (const PickCase& pick : one.picks) {
            INFO(pick.code);
            CHECK(outcome_of({{one.draw}, {pick.code}}) == pick.expected);
        }
    });
}

TEST_CASE("check: no paste gets a false answer, and nine in ten get theirs") {
    const std::string text = read_file(data_dir() / "code" / "pastes.jsonl", 1 << 20);
    int count = 0;
    int answered = 0;
    for (const std::string_view line : check::lines_of(text)) {
        if (line.empty()) continue;
        const auto paste = nlohmann::json::parse(line);
        INFO(line);
        ++count;
        const std::string truth = paste.at("truth");
        try {
            const check::Answer answer = check::check_pair({{paste.at("draw")}, {paste.at("pick")}});
            CHECK((answer.verdict != check::PairVerdict::inverse || truth == "right"));
            CHECK((answer.verdict != check::PairVerdict::mistaken || truth == "mistaken"));
            for (const std::string kept : paste.value("keeps", nlohmann::json::array()))
                CHECK(answer.fixed.find(kept) != std::string::npos);
            const bool is_doubt = answer.verdict == check::PairVerdict::doubtful;
            answered += !is_doubt || truth == "unknowable" || (truth == "mistaken" && !answer.mistakes.empty()) ? 1 : 0;
        } catch (const check::Unreadable&) {
            answered += truth == "unknowable" ? 1 : 0;
        }
    }
    CHECK(count >= 60);
    CHECK(answered * 10 >= count * 9);
}

TEST_CASE("check: a correction keeps the picking's lines, passes the check, and has an example that misses") {
    each_code_case([](const CodeCase& one, check::Language language) {
        for (const PickCase& pick : one.picks) {
            if (!pick.is_corrected()) continue;
            const check::Answer answer = check::check_pair({{one.draw}, {pick.code}, language});
            INFO(answer.fixed);
            CHECK(check::lines_of(answer.fixed).size() == check::lines_of(pick.code).size());
            CHECK(answer.changed_lines.size() <= 4);
            CHECK(outcome_of({{one.draw}, {answer.fixed}, language}) == "inverse");
            CHECK(answer.replay->try_click({}, answer.replay->click())->misses);
        }
    });
}

TEST_CASE("check: macroquad's camera is known in pastes that show nothing else of the engine") {
    CHECK(check::check_pair(
              {{"let s = camera.world_to_screen(p);"}, {{"let w = camera.screen_to_world(m);"}}, check::Language::rust})
              .verdict == check::PairVerdict::inverse);
}

TEST_CASE("check: a drawing's scene opens again, and picks what the drawing shows") {
    each_code_case([](const CodeCase& one, check::Language language) {
        if (one.picks[0].expected != "inverse") return;
        const check::Answer answer = check::check_pair({{one.draw}, {one.picks[0].code}, language});
        const scene::Scene scene = scene::parse_scene(scene_text(answer.replay->to_scene()));
        const scene::Route route(scene, scene.route->from, scene.route->to);
        for (const scene::AnyPoint click : {scene::AnyPoint{311.3, 207.7}, {-45.6, 13.2}}) {
            const std::optional<check::TriedClick> tried = answer.replay->try_click({}, click);
            REQUIRE(tried);
            // A picking may ask for whole units, which the scene does not.
            CHECK_FALSE(tried->misses);
            const std::vector<double>& wanted = answer.replay->picks_cells() ? tried->picked : tried->right;
            CHECK(route.map(click) == Near{wanted.at(0), wanted.at(1), 1e-6});
        }
        CHECK(check::check_pair({{one.draw}, {}, language}).verdict == check::PairVerdict::written);
    });
}

TEST_CASE("check: line ends, a byte-order mark and no-break spaces change nothing") {
    each_code_case([](const CodeCase& one, check::Language) {
        const auto as_pasted = [](const std::string& code) {
            std::string pasted = "\xEF\xBB\xBF";
            for (const char c : code) pasted += c == '\n' ? " \r\n" : std::string(1, c);
            const std::size_t indent = pasted.find("\n ");
            return indent == std::string::npos ? pasted : pasted.replace(indent + 1, 1, "\xC2\xA0");
        };
        CHECK(outcome_of({{as_pasted(one.draw)}, {as_pasted(one.picks.back().code)}}) == one.picks.back().expected);
    });
}

} // namespace coordlab::test
