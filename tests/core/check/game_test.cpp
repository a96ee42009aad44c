#include "core/check/games.hpp"

#include "check/report.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

namespace coordlab::test {
namespace {

using check::Verdict;

check::Report check_files(std::vector<check::SourceFile> files) {
    for (check::SourceFile& file : files)
        file.language = check::language_called(file.path.substr(file.path.rfind('.') + 1));
    return check::check_game({std::move(files)});
}

/// A pygame board whose picking is `column`, after the code in `before`.
std::string board_with(std::string_view before, std::string_view column) {
    return fmt::format(R"(import pygame
{}
screen = pygame.display.set_mode((640, 480))
board = [[0] * 10 for _ in range(10)]
while True:
    mx, my = pygame.mouse.get_pos()
    board[my // 40][{}] = 1
    for y in range(10):
        for x in range(10):
            pygame.draw.rect(screen, board[y][x], (100 + x * 40, y * 40, 40, 40))
    pygame.display.flip()
)",
                       before, column);
}

} // namespace

TEST_CASE("check: a right game is called right, and nothing else is said") {
    for (const std::string_view game : game_names) {
        const check::Report report = check::check_game(game_sources(game));
        INFO(report_text(report));
        CHECK(report.verdict() == Verdict::right);
        CHECK(std::ranges::any_of(report.findings, [&](const check::Finding& finding) {
            return use_name(finding.use) == planted_bugs(game).at(0).use;
        }));
    }
}

TEST_CASE(
    "check: of questions as they would be posted, eight in ten get their line, and no corrected twin is accused") {
    const std::string text = read_file(data_dir() / "code/questions.jsonl", 1 << 20);
    int asked = 0;
    int answered = 0;
    for (const std::string_view line : check::lines_of(text)) {
        const auto question = nlohmann::json::parse(line);
        const auto report_on = [&](const char* key) { return check::check_game({{{"paste", question.at(key)}}}); };
        INFO(question.at("name").get<std::string>());
        CHECK(report_on("corrected").verdict() != Verdict::mistaken);
        ++asked;
        answered +=
            std::ranges::any_of(report_on("source").findings,
                                [&](const check::Finding& finding) {
                                    return finding.verdict <= Verdict::doubtful &&
                                           std::ranges::count(question.at("lines").get<std::vector<std::size_t>>(),
                                                              finding.at.line) > 0;
                                })
                ? 1
                : 0;
    }
    CHECK(asked == 10);
    CHECK(answered >= 8);
}

TEST_CASE("check: a mistake planted in a game is one finding, at its line, and its correction restores the line") {
    int planted = 0;
    for (const std::string_view game : game_names) {
        for (const PlantedBug& bug : planted_bugs(game)) {
            ++planted;
            const check::Report report = check::check_game(bug.sources, {.keeps_replays = true});
            INFO(game, ' ', bug.name, ": ", report_text(report));
            REQUIRE(count_of(report, Verdict::mistaken) == 1);
            const check::Finding& finding = report.findings[0];
            check::NamedValues witness;
            for (const check::FreeName& name : finding.replay->names()) witness[name.text] = name.start;
            CHECK(finding.replay->try_click(witness, finding.witness->click)->misses);
            REQUIRE(finding.corrected);
            CHECK_FALSE(finding.corrected->try_click(witness, finding.witness->click)->misses);
            CHECK(count_of(report, Verdict::doubtful) + count_of(report, Verdict::unknown) == 0);
            CHECK(report.findings[0].at.file == bug.path);
            CHECK(report.findings[0].at.line == bug.line);
            REQUIRE(report.fixed_files.size() == 1);
            CHECK(report.fixed_files[0].after == read_file(data_dir() / "games" / game / bug.path, 1 << 20));
        }
    }
    CHECK(planted == 16);
}

TEST_CASE("check: a game pasted with line numbers, typographic signs and a line of dots is read") {
    std::string pasted;
    int number = 0;
    const std::string game = board_with("...", "(mx − 100) × 1 // 40");
    for (const std::string_view line : check::lines_of(game)) pasted += fmt::format("{:>2}  {}\n", ++number, line);
    CHECK(check::check_game({{{"-", pasted}}}).verdict() == Verdict::right);
}

TEST_CASE("check: what is not understood makes only its own use unknown, and says what to add") {
    const check::Report hidden =
        check_files({{"main.py", board_with("from shifts import unshift", "unshift(mx) // 40")}});
    REQUIRE(hidden.verdict() == Verdict::unknown);
    CHECK(hidden.findings.at(0).summary.find("`unshift` is not known") != std::string::npos);
    CHECK(hidden.findings[0].at.line == 7);
    CHECK(check_files({{"main.py", board_with("music = load(3) $ 4", "(mx - 100) // 40")}}).verdict() ==
          Verdict::right);
}

TEST_CASE("check: recursion, circular imports and deep calls end") {
    const std::string right = "(mx - 100) // 40";
    CHECK(check_files({{"main.py", board_with("def f(n): return g(n)\ndef g(n): return f(n) + f(n)\nf(1)", right)}})
              .verdict() == Verdict::right);
    CHECK(check_files({{"main.py", board_with("import a", right)}, {"a.py", "import b\n"}, {"b.py", "import a\n"}})
              .verdict() == Verdict::right);
    const auto through = [](int count) {
        std::string helpers = "def f0(x): return x - 100\n";
        for (int i = 1; i <= count; ++i) helpers += fmt::format("def f{}(x): return f{}(x)\n", i, i - 1);
        return check_files({{"main.py", board_with(helpers, fmt::format("f{}(mx) // 40", count))}});
    };
    CHECK(through(40).verdict() == Verdict::right);
    CHECK(through(60).findings.at(0).summary.find("is called too deeply") != std::string::npos);
}

TEST_CASE("check: a page's style sheet says how large its canvas is shown") {
    const TempDir folder;
    folder.write("index.html",
                 R"(<link rel="stylesheet" href="look.css"><canvas id="c" width="160" height="160"></canvas>
<script>
const canvas = document.getElementById("c"), pen = canvas.getContext("2d"), lit = [];
function paint() { for (const cell of lit) pen.fillRect(cell.x * 10, cell.y * 10, 10, 10); }
canvas.onclick = (e) => { lit.push({x: Math.floor(e.offsetX / 40), y: Math.floor(e.offsetY / 40)}); paint(); };
</script>)");
    const auto verdict_with = [&](const std::string& sheet) {
        folder.write("look.css", sheet);
        return check::check_game(check::read_sources({folder.path()}, {})).verdict();
    };
    CHECK(verdict_with("h1, body > #c { width: 640px }") == check::Verdict::right);
    CHECK(verdict_with("canvas { width: 320px; height: 320px }") == check::Verdict::mistaken);
    CHECK(verdict_with("h1 { width: 640px }") == check::Verdict::mistaken);
    CHECK(verdict_with("canvas { width: 90vmin }") == check::Verdict::doubtful);
}

TEST_CASE("check: installed packages, build output and minified files are passed over, and named") {
    const TempDir folder;
    for (const char* inner : {"node_modules", "build"}) std::filesystem::create_directory(folder.path() / inner);
    for (const char* file : {"node_modules/a.js", "build/b.js", "c.min.js"}) folder.write(file, "let a = 1;\n");
    folder.write("main.py", board_with("", "(mx - 100) // 40"));
    const std::string text = report_text(check::check_game(check::read_sources({folder.path()}, {})));
    CHECK(text.ends_with("Read 11 lines in 1 file. Passed over build/ (build output), c.min.js (minified), "
                         "node_modules/ (installed packages).\n"));
}

TEST_CASE("check: tests and whole projects of others are passed over, but a script's library is read") {
    const TempDir folder;
    for (const char* inner : {"vendor/SDL/include", "deps/camera", "tests"})
        std::filesystem::create_directories(folder.path() / inner);
    for (const char* file : {"vendor/SDL/build.py", "deps/camera/zoom.py", "tests/test_board.py"})
        folder.write(file, "a = 1\n");
    const std::string text = report_text(check::check_game(check::read_sources({folder.path()}, {})));
    CHECK(
        text.ends_with("Read 1 line in 1 file. Passed over tests/test_board.py (a test), vendor/ (other projects).\n"));
}

TEST_CASE("check: one half of the mouse against all four sides is a doubt, with no drawing in sight") {
    const auto report_with = [](std::string_view other) {
        return check_files(
            {{"main.lua", fmt::format("function love.mousepressed(x, y)\n"
                                      "  if x > 10 and x < 90 and {0} > 20 and {0} < 60 then go = true end\n"
                                      "end\n",
                                      other)}});
    };
    CHECK(count_of(report_with("y"), Verdict::doubtful) == 0);
    const check::Report report = report_with("x");
    REQUIRE(report.verdict() == Verdict::doubtful);
    CHECK(report.findings[0].mistakes.at(0).kind == diagnose::Kind::axes_swapped);
}

TEST_CASE("check: an aim that leaves out a camera which follows the thing is named, though no camera is in reach") {
    const auto report_with = [](std::string_view origin) {
        return check_files({{"main.py", fmt::format(R"(import pygame, math
screen = pygame.display.set_mode((800, 600))
class Player:
    def __init__(self): self.x, self.y = 900, 700
    def update(self):
        if pygame.key.get_pressed()[pygame.K_d]: self.x, self.y = self.x + 3, self.y + 2
        mx, my = pygame.mouse.get_pos()
        self.angle = math.atan2({})
def main():
    player = Player()
    while True:
        player.update()
        left, top = player.x - 400, player.y - 300
        x, y = player.x - left, player.y - top
        pygame.draw.line(screen, "red", (x, y), (x + math.cos(player.angle) * 30, y + math.sin(player.angle) * 30))
        pygame.display.flip()
main()
)",
                                                    origin)}});
    };
    CHECK(report_with("my - 300, mx - 400").verdict() == Verdict::right);
    const check::Report report = report_with("my - self.y, mx - self.x");
    INFO(report_text(report));
    CHECK(report.verdict() <= Verdict::doubtful);
    CHECK(report.findings.at(0).mistakes.at(0).kind == diagnose::Kind::offset_missing);
}

TEST_CASE("check: a private method is corrected in its own words, and a disc's radius is no part of the mistake") {
    const check::Report report = check_files({{"main.py", R"(import pygame
class Game:
    __PANEL, __SIDE = 200, 75
    def __init__(self):
        self.__discs = [[0] * 8 for _ in range(8)]
    def __cell_at(self, x, y):
        return x // self.__SIDE, y // self.__SIDE
    def frame(self, screen):
        col, row = self.__cell_at(*pygame.mouse.get_pos())
        self.__discs[col][row] = 1
        radius = (self.__SIDE - 10) / 2
        for i in range(8):
            for j in range(8):
                x, y = self.__PANEL + i * self.__SIDE, j * self.__SIDE
                if self.__discs[i][j]: pygame.draw.circle(screen, "white", (x + radius + 5, y + radius + 5), radius)
screen = pygame.display.set_mode((800, 600))
game = Game()
while True:
    game.frame(screen)
    pygame.display.flip()
)"}});
    INFO(report_text(report));
    CHECK(report.findings.at(0).mistakes.size() == 1);
    CHECK(report.fixed_files.at(0).after.find("return (x - self.__PANEL) // self.__SIDE, y // self.__SIDE") !=
          std::string::npos);
}

TEST_CASE("check: a hit that ignores a moving view is never passed over, even where no cause is found") {
    const check::Report report = check_files({{"main.py", R"(import pygame
screen = pygame.display.set_mode((800, 600))
quit_button = pygame.Rect(10, 10, 80, 30)
chest = pygame.Rect(300, 200, 40, 40)
sway = 0
while True:
    sway += 3
    if quit_button.collidepoint(pygame.mouse.get_pos()): break
    if chest.collidepoint(pygame.mouse.get_pos()): print("open")
    pygame.draw.rect(screen, "grey", quit_button)
    pygame.draw.rect(screen, "gold", (chest.x * chest.x / (200 + sway), chest.y, 40, 40))
    pygame.display.flip()
)"}});
    INFO(report_text(report));
    CHECK(report.verdict() != Verdict::right);
}

TEST_CASE("check: no witness lies on a letterbox's bars") {
    for (const PlantedBug& bug : planted_bugs("turrets")) {
        if (bug.use == "drag") continue;
        const check::Witness witness = check::check_game(bug.sources).findings.at(0).witness.value();
        const check::AnyVector window = witness.window.value();
        const double scale = std::min(window.x / 480, window.y / 270);
        INFO(witness.summary);
        CHECK(std::abs(witness.click.x - window.x / 2) <= 240 * scale + 1);
        CHECK(std::abs(witness.click.y - window.y / 2) <= 135 * scale + 1);
    }
}

TEST_CASE("check: a game in an engine that is not known is told which call may read its mouse") {
    const check::Report report = check_files({{"main.c", "int main() {\n  put(eng_get_mouse_position());\n}\n"}});
    REQUIRE(report.findings.size() == 1);
    CHECK(report.findings[0].verdict == Verdict::unknown);
    CHECK(report.findings[0].at.line == 2);
}

} // namespace coordlab::test
