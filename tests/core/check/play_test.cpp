#include "core/check/games.hpp"

#include "export/text/language.hpp"
#include "support/shell.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

// Plays each game in its own engine. A script from `players` gives the game the witness's values and its click, and
// says whether the pixel under the click changed.
namespace coordlab::test {
namespace {

struct Player {
    std::string_view probe;
    std::string_view script;
    std::string_view command;
    std::string_view uses = "cell place hit";
};

bool lands(const Player& player, const check::Sources& sources, const std::string& use, const check::Witness& witness) {
    const TempDir folder;
    for (const check::SourceFile& file : sources.read) folder.write(file.path, file.text);
    std::string values;
    for (const auto& [name, value] : witness.values) {
        if (!name.starts_with("the ")) values += fmt::format("{} = {}; ", name, value);
    }
    const check::AnyVector window = witness.window.value_or(check::AnyVector());
    const std::string script = read_file(source_dir() / "tests/core/check/players" / player.script, 1 << 20);
    folder.write("player", codegen::fill(script, {{"values", values},
                                                  {"use", use},
                                                  {"x", fmt::format("{}", witness.click.x)},
                                                  {"y", fmt::format("{}", witness.click.y)},
                                                  {"width", fmt::format("{}", window.x)},
                                                  {"height", fmt::format("{}", window.y)}}));
    const Outcome outcome = run_shell(std::string(player.command), folder.path());
    const bool has_landed = outcome.out.find("\n= lands") != std::string::npos || outcome.out.starts_with("= lands");
    REQUIRE_MESSAGE((has_landed || outcome.out.find("= misses") != std::string::npos), outcome.err.substr(0, 3000));
    return has_landed;
}

void play(std::string_view game, const Player& player) {
    skip_unless(std::string(player.probe));
    for (const PlantedBug& bug : planted_bugs(game)) {
        if (!check::is_among(bug.use, player.uses)) continue;
        const check::Report report = check::check_game(bug.sources);
        const check::Witness& witness = report.findings.at(0).witness.value();
        INFO(game, ' ', bug.name, ": ", witness.summary);
        CHECK_FALSE(lands(player, bug.sources, bug.use, witness));
        check::Sources corrected = bug.sources;
        for (const check::FixedFile& file : report.fixed_files)
            std::ranges::find(corrected.read, file.path, &check::SourceFile::path)->text = file.after;
        CHECK(lands(player, corrected, bug.use, witness));
    }
}

} // namespace

TEST_CASE("played in pygame" * doctest::skip()) {
    constexpr std::string_view probe = "/usr/bin/python3 -c 'import pygame'";
    constexpr std::string_view command = "timeout 60 /usr/bin/python3 -B player";
    for (const std::string_view game : {"hive", "turrets"}) play(game, {probe, "pygame.py", command});
    play("turrets", {probe, "turrets_motion.py", command, "aim zoom drag"});
}

TEST_CASE("played in canvas" * doctest::skip()) {
    play("meadow", {"command -v chromium", "canvas.html",
                    "cat player >>index.html && HOME=$PWD timeout 200 chromium --headless --no-sandbox --disable-gpu "
                    "--host-resolver-rules='MAP * ~NOTFOUND' --disable-background-networking --dump-dom index.html"});
}

TEST_CASE("played in love" * doctest::skip()) {
    play("quarry", {"command -v love && command -v xvfb-run", "love.lua",
                    "cat player >>main.lua && HOME=$PWD timeout 60 xvfb-run -a love ."});
}

TEST_CASE("played in sdl" * doctest::skip()) {
    play("beetles", {"pkg-config sdl2", "sdl.inc",
                     "cat player >>main.cpp && g++ -std=c++20 -DSDL_RenderPresent=show main.cpp "
                     "$(pkg-config --cflags --libs sdl2) -o game && SDL_VIDEODRIVER=dummy timeout 60 ./game"});
}

TEST_CASE("played in swing" * doctest::skip()) {
    play("pegs", {"command -v javac", "Swing.java",
                  "mv player Swing.java && javac *.java && java -Djava.awt.headless=true Swing"});
}

} // namespace coordlab::test
