#include "bench/bench.hpp"
#include "check/syntax/tree.hpp"
#include "core/check/games.hpp"
#include "io/error.hpp"
#include "support/shell.hpp"

#include <fmt/core.h>

namespace coordlab::bench {
namespace {

constexpr std::string_view creature_class = R"(class Creature{0}:
    def __init__(self, x, y):
        self.pos = pygame.Vector2(x, y)
        self.speed = {0} % 7 + 1
        self.health = 100
        self.loot = []

    def hurt(self, amount):
        self.health = max(0, self.health - amount)
        if self.health == 0:
            self.loot.append(("coin", amount * 2))

    def update(self, dt, target):
        gap = target - self.pos
        if gap.length() > 40:
            self.pos += gap.normalize() * self.speed * dt
        elif self.health > 50:
            self.hurt(1)

    def draw(self, surface, camera):
        at = camera.world_to_screen(self.pos)
        pygame.draw.circle(surface, (200, 40, 40), at, 6)
        pygame.draw.rect(surface, (0, 200, 0), (at.x - 8, at.y - 12, self.health / 6, 2))

)";

/// The test game `turrets` with its black bars forgotten, grown by files of creatures that its loop moves and draws.
check::Sources grown_game(std::size_t lines) {
    constexpr int classes_in_file = 10;
    check::Sources sources = test::planted_bugs("turrets").at(1).sources;
    std::string imports;
    std::string calls;
    for (std::size_t file = 0; file * classes_in_file * check::lines_of(creature_class).size() < lines; ++file) {
        std::string text = "import pygame\n";
        std::string step = "def step(surface, camera, target):\n";
        for (int i = 0; i < classes_in_file; ++i) {
            text +=
                fmt::format(fmt::runtime(creature_class), i) + fmt::format("c{0} = Creature{0}({0}, {1})\n", i, file);
            step += fmt::format("    c{0}.update(0.03, target)\n    c{0}.draw(surface, camera)\n", i);
        }
        sources.read.push_back({fmt::format("wave{}.py", file), text + step, check::Language::python});
        imports += fmt::format("import wave{}\n", file);
        calls += fmt::format("    wave{}.step(canvas, camera, turret.pos)\n", file);
    }
    std::string& main = std::ranges::find(sources.read, "main.py", &check::SourceFile::path)->text;
    main.insert(main.find("    turret.draw("), calls).insert(0, imports);
    return sources;
}

struct Cost {
    double seconds;
    double parse_seconds;
    double peak_kib;
};

Cost cost_of_checking(std::size_t lines) {
    const check::Sources sources = grown_game(lines);
    const test::TempDir folder;
    for (const check::SourceFile& file : sources.read) folder.write(file.path, file.text);
    const auto run = [&] {
        const test::Outcome outcome = test::run_shell("env time -f %M -o peak coordlab check . --diff", folder.path());
        if (outcome.out.find("(mx - off_x) / scale") == std::string::npos) throw Error("the bug was not corrected");
    };
    const auto parse = [&] {
        for (const check::SourceFile& file : sources.read) parse_and_discard(file);
    };
    const auto seconds = fastest(3, {timed(run), timed(parse)});
    return {seconds[0], seconds[1], std::stod(folder.read("peak"))};
}

void run_game_checks() {
    report("2,000 lines", 1000 * cost_of_checking(2'000).seconds, at_most(100, "ms"));
    const Cost small = cost_of_checking(10'000);
    const Cost large = cost_of_checking(100'000);
    report("100,000 lines: time against parsing alone", large.seconds / large.parse_seconds, at_most(2),
           against(large.seconds, large.parse_seconds));
    report("100,000 lines: time against 10,000", large.seconds / small.seconds, at_most(12),
           against(large.seconds, small.seconds));
    report("100,000 lines: peak memory against 10,000", large.peak_kib / small.peak_kib, at_most(12),
           fmt::format("{:.0f} MiB against {:.0f} MiB", large.peak_kib / 1024, small.peak_kib / 1024));
}

const Benchmark game_checks{"check a game", run_game_checks};

} // namespace
} // namespace coordlab::bench
