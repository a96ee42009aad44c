#include "core/check/cases.hpp"

#include "check/pair.hpp"
#include "scene/file.hpp"
#include "scene/route.hpp"
#include "support/near.hpp"

#include <fmt/core.h>

namespace coordlab::test {
namespace {

std::string outcome_of(const check::PairRequest& request) {
    try {
        const check::Answer answer = check::check_pair(request);
        if (answer.verdict == check::PairVerdict::inverse) return "inverse";
        if (answer.verdict == check::PairVerdict::doubtful) return "doubtful";
        std::string kinds;
        for (const check::Mistake& mistake : answer.mistakes)
            kinds += fmt::format("{}{}", kinds.empty() ? "" : " ", kind_name(mistake.kind));
        return kinds.empty() ? "unexplained" : kinds;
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

TEST_CASE("check: a correction keeps the picking's lines, passes the check, and has an example that misses") {
    each_code_case([](const CodeCase& one, check::Language language) {
        for (const PickCase& pick : one.picks) {
            if (pick.expected == "inverse" || pick.expected.starts_with("refused")) continue;
            const check::Answer answer = check::check_pair({{one.draw}, {pick.code}, language});
            INFO(answer.fixed);
            CHECK(check::lines_of(answer.fixed).size() == check::lines_of(pick.code).size());
            CHECK(answer.changed_lines.size() <= 4);
            CHECK(outcome_of({{one.draw}, {answer.fixed}, language}) == "inverse");
            CHECK(answer.model.land(answer.values, answer.click)->misses());
        }
    });
}

TEST_CASE("check: a drawing's scene opens again, and picks what the drawing shows") {
    each_code_case([](const CodeCase& one, check::Language language) {
        if (one.picks[0].expected != "inverse") return;
        const check::Answer answer = check::check_pair({{one.draw}, {one.picks[0].code}, language});
        const scene::Scene scene = scene::parse_scene(scene_text(answer.model.to_scene(answer.values)));
        const scene::Route route(scene, scene.route->from, scene.route->to);
        for (const scene::AnyPoint click : {scene::AnyPoint{311.3, 207.7}, {-45.6, 13.2}}) {
            const std::optional<check::Landing> landing = answer.model.land(answer.values, click);
            REQUIRE(landing);
            const scene::AnyPoint picked = landing->picked;
            CHECK(route.map(click) == Near{picked.x, picked.y, 1e-6});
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
