#include "check/excerpt.hpp"
#include "core/check/games.hpp"

#include <doctest/doctest.h>

namespace coordlab::test {

TEST_CASE("excerpt: no comment or documentation string is kept, and every line keeps its number") {
    for (const std::string_view game : game_names) {
        INFO(game);
        check::Sources sources = planted_bugs(game).front().sources;
        for (check::SourceFile& file : sources.read) {
            if (file.path.ends_with(".html")) {
                if (const std::size_t script = file.text.find("<script>"); script != std::string::npos)
                    file.text.insert(script + 8, "/* a secret */");
            } else if (file.language == check::Language::python) {
                file.text = "\"\"\"A secret,\non two lines.\"\"\"\n" + file.text + "# a secret\n";
            } else if (file.language == check::Language::lua) {
                file.text = "--[[ a secret,\non two lines ]] " + file.text + "-- a secret\n";
            } else if (file.language) {
                file.text = "/* a secret,\non two lines */\n" + file.text + "// a secret\n";
            }
        }
        const check::Report report = check::check_game(sources, {.keeps_replays = true});
        const check::Finding& finding = report.findings.at(0);
        const std::vector<check::SourceFile> excerpt = check::excerpt_for(finding, report.read);
        for (const check::SourceFile& file : excerpt) {
            CHECK(file.text.find("secret") == std::string::npos);
            CHECK(std::ranges::count(file.text, '\n') == std::ranges::count(report.file(file.path).text, '\n'));
        }
        const check::Finding again = check::check_game({excerpt}).findings.at(0);
        CHECK(again.verdict == check::Verdict::mistaken);
        CHECK(again.at.line == finding.at.line);
    }
}

} // namespace coordlab::test
