#include "check/game.hpp"

#include "io/file.hpp"
#include "support/paths.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace coordlab::test {
namespace {

std::filesystem::path turrets_folder() { return data_dir() / "games" / "turrets"; }

std::string& text_at(check::Sources& sources, const std::string& path) {
    return std::ranges::find(sources.read, path, &check::SourceFile::path)->text;
}

std::ptrdiff_t count_of(const check::Report& report, check::Verdict verdict) {
    return std::ranges::count(report.findings, verdict, &check::Finding::verdict);
}

} // namespace

TEST_CASE("check: a right game's picking is called right, and nothing is accused") {
    const check::Report report = check::check_game(check::read_sources({turrets_folder()}, {}));
    CHECK(count_of(report, check::Verdict::mistaken) == 0);
    CHECK(count_of(report, check::Verdict::doubtful) == 0);
    CHECK(std::ranges::any_of(report.findings, [](const check::Finding& finding) {
        return finding.use == check::Use::cell && finding.verdict == check::Verdict::right;
    }));
}

TEST_CASE("check: a mistake planted in a game is one finding, at its line, and its correction restores the line") {
    const std::string bugs = read_file(turrets_folder() / "bugs.jsonl", 1 << 20);
    int planted = 0;
    for (const std::string_view line : check::lines_of(bugs)) {
        if (line.empty()) continue;
        const auto bug = nlohmann::json::parse(line);
        if (bug.at("use") != "cell") continue;
        INFO(line);
        ++planted;
        const std::string path = bug.at("path");
        const std::string right = bug.at("old");
        check::Sources sources = check::read_sources({turrets_folder()}, {});
        std::string& text = text_at(sources, path);
        const std::string original = text;
        text.replace(text.find(right), right.size(), bug.at("new").get<std::string>());

        const check::Report report = check::check_game(sources);
        REQUIRE(count_of(report, check::Verdict::mistaken) == 1);
        CHECK(report.findings[0].at.file == path);
        CHECK(report.findings[0].at.line == bug.at("line").get<std::size_t>());
        REQUIRE(report.fixed_files.size() == 1);
        CHECK(report.fixed_files[0].after == original);
    }
    CHECK(planted == 3);
}

} // namespace coordlab::test
