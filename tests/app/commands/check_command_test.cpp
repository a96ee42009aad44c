#include "check/check.hpp"
#include "support/paths.hpp"
#include "support/shell.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace coordlab::test {
namespace {

struct CheckFiles : TempDir {
    CheckFiles(std::string_view draw, std::string_view pick) {
        write("draw.txt", draw);
        write("pick.txt", pick);
    }

    [[nodiscard]] Outcome run(const std::string& options) const {
        return run_shell("coordlab check --draw draw.txt " + options, path());
    }
    [[nodiscard]] nlohmann::json json(const std::string& options) const {
        return nlohmann::json::parse(run(options + " --json").out);
    }
};

constexpr std::string_view zoomed_drawing = "screen_x = (tree.x - cam_x) * zoom\nscreen_y = (tree.y - cam_y) * zoom\n";
constexpr std::string_view swapped_picking = "world_x = (mx + cam_x) / zoom  # across\nworld_y = (my + cam_y) / zoom\n";

std::string refusal_of(const std::string& draw) {
    try {
        return check::check({{draw}}).fixed;
    } catch (const check::Unreadable& refusal) {
        return refusal.what();
    }
}

std::string repeated(std::string_view text, int count) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

} // namespace

TEST_CASE("check command: it names the mistake, when it hides, an example and the corrected text") {
    const CheckFiles files(zoomed_drawing, swapped_picking);
    const nlohmann::json answer = files.json("--pick pick.txt");
    CHECK(answer["verdict"] == "mistaken");
    CHECK(answer["mistakes"][0]["kind"] == "order_swapped");
    CHECK(answer["mistakes"][0]["fix"] == "First divide by `zoom`, then add `(cam_x, cam_y)`.");
    CHECK(answer["hides"] == "This hides while `(cam_x, cam_y)` is (0, 0), or while `zoom` is 1.");
    // (300 + 100) / 2 against 300 / 2 + 100, and (200 + 50) / 2 against 200 / 2 + 50.
    CHECK(answer["example"]["summary"] == "With `(cam_x, cam_y)` at (100, 50) and `zoom` at 2, a click at (300, 200) "
                                          "gives (200, 125), not (250, 150): it lands 50 units to the left and 25 up.");
    CHECK(answer["fixed"] == "world_x = mx / zoom + cam_x  # across\nworld_y = my / zoom + cam_y\n");
    CHECK(answer["language"] == "python");
    CHECK(answer["draw"]["point"] == nlohmann::json::array({"tree.x", "tree.y"}));
    const Outcome text = files.run("--pick pick.txt");
    CHECK(text.status == 0);
    CHECK(text.out.find("> world_y = my / zoom + cam_y\n") != std::string::npos);
}

TEST_CASE("check command: a drawing alone gets its picking, and a scene in the user's names") {
    const CheckFiles files(zoomed_drawing, "");
    const nlohmann::json answer = files.json("--pick-point mx,my --scene view.json");
    CHECK(answer["verdict"] == "written");
    CHECK(answer["fixed"] == "world_x = mx / zoom + cam_x\nworld_y = my / zoom + cam_y\n");
    CHECK(
        run_shell(
            "coordlab map view.json --from screen --to world --set zoom=4 --set cam_x=10 --set cam_y=20 --point 40,80",
            files.path())
            .out == "40,80,20,40\n");
    CHECK(files.run("--pick pick.txt").status == 1);
}

TEST_CASE("check command: the names and the language can be given") {
    const CheckFiles files("sx = a.x - b.x\nsy = a.y - b.y\n",
                           "wx = (mx + 7) // 1\nwy = (my + 7) // 1\nu = a.x - mx\nv = a.y - my\n");
    CHECK(files.json("--pick pick.txt --draw-point b.x,b.y")["verdict"] == "inverse");
    CHECK(files.json("--pick pick.txt --draw-point b --pick-point mx,my --lang lua")["language"] == "lua");
    CHECK(files.json("--pick pick.txt --draw-point b --pick-result wx,wy")["verdict"] == "mistaken");
    CHECK(files.run("--draw-point p,q").err == "coordlab: the drawing has no point called \"p,q\"\n");
    CHECK(files.run("--lang cobol").status == 1);
}

TEST_CASE("check command: unreadable code exits 1, with its place and what to paste") {
    const Outcome outcome = CheckFiles(zoomed_drawing, "wx = mx / zoom + cam_x\nwy = flip(my) / zoom + cam_y\n")
                                .run("--pick pick.txt --json");
    CHECK(outcome.status == 1);
    CHECK(outcome.out.empty());
    CHECK(outcome.err.starts_with(
        "coordlab: pick.txt: line 2, column 6: the result depends on `flip`, which is not known here. Paste"));
}

TEST_CASE("check: it says what it assumed of a division, and only where the text is silent") {
    const auto assumptions = [](const std::string& pick) {
        return check::check({{"sx = x * scale;\nsy = y * scale;\n"}, {pick}}).assumptions;
    };
    CHECK(assumptions("float x = mx / scale;\nfloat y = my / scale;\n")
              .at(0)
              .starts_with("The division on line 1 of the picking"));
    CHECK(assumptions("float x = (float)mx / scale;\nfloat y = (float)my / scale;\n").empty());
}

TEST_CASE("check: text that would be misread is refused, with the cause") {
    CHECK(refusal_of("sx = x * k\rsy = y * k\r").starts_with("line 1, column 11: the lines end in carriage returns"));
    CHECK(refusal_of("sx = x * k\n\x1b[32msy = y * k\n").starts_with("line 2, column 1: this is a control character"));
    CHECK(refusal_of("f = (x, y, k) ->\n  sx = x * k\n  sy = y * k\n").find("cannot be read here") !=
          std::string::npos);
}

TEST_CASE("check: each limit is a refusal, and just under it is an answer") {
    const auto nested = [](int depth) {
        return "sx = " + repeated("(", depth) + "x * k" + repeated(")", depth) + "\nsy = y * k\n";
    };
    CHECK(refusal_of(nested(200)) == "world_x = mouse_x / k\nworld_y = mouse_y / k\n");
    CHECK(refusal_of(nested(201)).starts_with("line 1, column 206: this is nested over 200 levels deep"));
    CHECK(refusal_of("sx = " + repeated("- ", 300) + "x").find("nested over 200") != std::string::npos);
    CHECK(refusal_of(repeated("if (a) ", 300) + "x = 1;").find("nested over 200") != std::string::npos);
    CHECK(refusal_of(repeated("#", 65'537)).find("longer than 64 KB") != std::string::npos);
    CHECK(refusal_of("sx = x" + repeated(" + a", 9000)).find("over 1000 operations") != std::string::npos);
    CHECK(refusal_of(repeated("x = x + x\ny = y + y\n", 100)).find("over 1000 operations") != std::string::npos);
}

} // namespace coordlab::test
