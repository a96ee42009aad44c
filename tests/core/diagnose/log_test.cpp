#include "diagnose/evidence/log.hpp"

#include "io/error.hpp"
#include "scene/file.hpp"
#include "support/near.hpp"
#include "support/paths.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <tuple>

namespace coordlab::test {
namespace {

/// The game of docs/letterbox/letterbox.json, from the window to that space.
diagnose::LogReading read_to(const std::string& space, std::string_view text,
                             const diagnose::LabelChoices& labels = {}) {
    static const scene::Scene scene = scene::load_scene(source_dir() / "docs/letterbox/letterbox.json");
    return read_log(diagnose::split_log(text), {scene, {"window", space}}, {labels});
}

diagnose::LogReading pairs_in(std::string_view text) { return read_to("world", text); }

/// "mouse:input cam:camera_target world:result"
std::string labels_in(const diagnose::LogReading& log) {
    std::string text;
    for (const diagnose::LabelReading& one : log.labels)
        text += (text.empty() ? "" : " ") + one.label + ':' + one.taken_for;
    return text;
}

/// Of that pair, the numbers that the log has set, in the order in which it first gave them.
scene::Numbers state_of(const diagnose::LogReading& log, std::size_t pair) {
    return log.evidence.states.frames.at(log.evidence.pairs.at(pair).frame);
}

TEST_CASE("a pair is found however a game prints it") {
    for (const char* line : {
             "mouse=(412, 230) world=(13.5, -4.25)",
             "412,230,13.5,-4.25",
             "[12:01:07] frame 88 mouse=(412, 230) world=(13.5, -4.25)",
             "world: {x: 13.5, y: -4.25} mouse: {x: 412, y: 230}",
             "412 230 13.5 -4.25",
             "412\t230\t13.5\t-4.25",
             "(412,230) -> (13.5,-4.25)",
             "[412, 230] => [13.5, -4.25]",
             "Vector2(412, 230) Vector2(13.5, -4.25)",
             "sf::Vector2i(412, 230) glm::vec2(13.5f, -4.25f)",
             "<Vector2(412, 230)> <Vector2(13.5, -4.25)>",
             "{x: 412, y: 230} {x: 13.5, y: -4.25}",
             R"({"mouse":{"x":412,"y":230},"world":{"x":13.5,"y":-4.25}})",
             "{X:412 Y:230} {X:13.5 Y:-4.25}",
             "mouseX=412 mouseY=230 worldX=13.5 worldY=-4.25",
             "mx 412 my 230 wx 13.5 wy -4.25",
             "mouse.x = 412, mouse.y = 230; pos2.x = 13.5, pos2.y = -4.25",
             "x1=412 y1=230 x2=13.5 y2=-4.25",
             "p1 (412, 230) pos2 (13.5, -4.25)",
             "click 412x230 is at 1.35e1, -425e-2",
             "click at 412px, 230px is +13.5, \u22124.25",
             "mouse (412, 230, 0) world (13.5, -4.25, -10)",
             "(412, 230, 0) (13.5, -4.25, -10)",
             "{x: 412, y: 230, z: 0} {x: 13.5, y: -4.25, z: 1}",
             "[12:01:07.250] mouse=(412, 230) world=(13.5, -4.25)",
             "2024-05-01T12:01:07Z INFO game.cpp:88 mouse 412 230 world 13.5 -4.25",
             "2024-05-01 12:01:07,250 412 230 13.5 -4.25",
             "frame 1093: mouse=(412, 230) world=(13.5, -4.25) zoom=2",
             "1093 412 230 13.5 -4.25",
             "[  16.7 ms] #1093 (412, 230) (13.5, -4.25)",
             "world=(13.5, -4.25) mouse=(412, 230)",
             "worldPos: 13.5, -4.25 windowPos: 412, 230",
             "screenToWorld: window (412, 230) world (13.5, -4.25)",
             "screenToWorld(412, 230) = (13.5, -4.25)",
             "window_to_world(412, 230) = (13.5, -4.25)",
             "camera=(1, 2) mouse=(412, 230) world=(13.5, -4.25) tile=(0, 0)",
             "mouse=(412; 230) world=(13,5; -4,25)",
             "(412,0, 230,0) (13,5, -4,25)",
             "mouse: (412, 230)\r\nworld: (13.5, -4.25)\r\n",
             "(412, 230)\n(13.5, -4.25)",
             "Mouse: {X:412 Y:230} World: {X:13,5 Y:-4,25}",
             "mouse_x=412 mouse_y=230 world_x=13,5 world_y=-4,25",
             "mouse [412, 230] world [13,5, -4,25]",
             "mouse <412. 230> world <13,5. -4,25>",
             "mouse=412,230 world=13.5,-4.25",
             "mouse_x=412 world_x=13.5 mouse_y=230 world_y=-4.25",
             "x_mouse=412 y_mouse=230 x_world=13.5 y_world=-4.25",
             "Mouse X: 412 Mouse Y: 230 World X: 13.5 World Y: -4.25",
             "[12:01:07 INF] mouse position (412, 230), mouse in world (13.5, -4.25)",
             "player=(3, 4) mouse=(412, 230) mouse_world=(13.5, -4.25) vel=(0, 1)",
             "game.js:12 mouse=(412, 230) world=(13.5, -4.25) world_size=(2000, 2000)",
             "\x1b[32mmouse\x1b[0m (412, 230) world (13.5, -4.25)",
         }) {
        CAPTURE(std::string(line));
        const diagnose::LogReading log = pairs_in(line);
        CHECK(log.skipped_lines == 0);
        CHECK(log.evidence.pairs.size() == 1);
        if (log.evidence.pairs.empty()) continue;
        CHECK(log.evidence.pairs[0].input == Near{412, 230});
        CHECK(log.evidence.pairs[0].observed == Near{13.5, -4.25});
        CHECK(log.evidence.pairs[0].observed_unit == Near{0.1, 0.01});
    }
}

TEST_CASE("columns and rows are a cell, whatever the space of cells is called") {
    const auto log = read_to("tile", "col=3 row=-2 cursor=(412, 230)");
    CHECK(log.evidence.pairs.at(0).input == Near{412, 230});
    CHECK(log.evidence.pairs.at(0).observed == Near{3, -2});
}

TEST_CASE("lines without a pair are counted, and a lone point never pairs with another of its kind") {
    const auto log = pairs_in("Loading level 3\n\nmouse (1, 2)\nmouse (3, 4)\nworld (5, 6)\n");
    REQUIRE(log.evidence.pairs.size() == 1);
    CHECK(log.evidence.pairs[0].input == Near{3, 4});
    CHECK(log.skipped_lines == 2);
}

TEST_CASE("digits among the bytes of a file that is not text are no pair") {
    const auto log = pairs_in("\x89PNG\n\x02 3 \x17 3 \x04 1 \x11 1\n");
    CHECK(log.evidence.pairs.empty());
    CHECK(log.skipped_lines == 2);
}

TEST_CASE("a NaN or an infinity is read as one, however it is spelt") {
    for (const std::string word : {"nan", "-nan", "NaN", "-nan(ind)", "inf", "-Infinity", "1.#INF00", "1e999", "∞"}) {
        CAPTURE(word);
        const auto log = pairs_in(fmt::format("mouse=(1, 2) world=({0}, {0})", word));
        REQUIRE(log.evidence.pairs.size() == 1);
        CHECK_FALSE(std::isfinite(log.evidence.pairs[0].observed.x));
        CHECK_FALSE(std::isfinite(log.evidence.pairs[0].observed.y));
    }
}

TEST_CASE("results that name another space end the route there, and a camera is never the result") {
    const auto log = read_to("tile", "mouse (120, 90) world [308.756, 256.567] cam [226.795, 195.096]");
    CHECK(log.ends.to == "world");
    CHECK(labels_in(log) == "mouse:input world:result cam:camera_target");
    CHECK(log.evidence.pairs.at(0).observed == Near{308.756, 256.567});
    CHECK(log.notes.size() == 1);
    CHECK(read_to("tile", "(1, 2) (3, 4)").ends.to == "tile");
    CHECK(read_to("tile", "mouse (1, 2) world (3.5, 4) tile (0, 0)").ends.to == "tile");
    CHECK(read_to("tile", "mouse (120, 90) cam [226.795, 195.096]").evidence.pairs.empty());
}

TEST_CASE("the camera, its zoom and the window's size are known by the words that people use") {
    for (const char* state : {
             "camera=(30, -40.5) zoom=1.5 window_size=(800, 600)",
             "camera_target=(30, -40.5) camera_zoom=1.5 window_size=800x600",
             "cam_x=30 cam_y=-40.5 cam.zoom=1.5 window_w=800 window_h=600",
             "camX=30 camY=-40.5 Zoom: 1.5 Window size: 800 x 600",
             "camx 30 camy -40.5 zoom 1.5 window 800x600",
             "scroll=[30, -40.5] zoom_level=1.5 window=(800, 600)",
             "self.scroll_x=30 self.scroll_y=-40.5 self.zoom=1.5 window_size_x=800 window_size_y=600",
             "Camera: {X:30 Y:-40,5} Zoom: 1,5 Window: {Width:800 Height:600}",
             R"("camera":{"x":30,"y":-40.5,"zoom":1.5},"window":{"w":800,"h":600})",
             "camera position <Vector2(30, -40.5)> camera zoom (1.5, 1.5) resolution 800 600",
         }) {
        CAPTURE(std::string(state));
        for (const char* between : {" ", "\n"}) {
            const auto log = pairs_in(std::string(state) + between + "mouse=(412, 230) world=(13, -4)");
            REQUIRE(log.evidence.pairs.size() == 1);
            CHECK(log.evidence.pairs[0].input == Near{412, 230});
            CHECK(state_of(log, 0) == scene::Numbers{30, -40.5, 1.5, 800, 600});
        }
    }
}

TEST_CASE("a value holds for its pair and those after it, and before it the scene's does") {
    const auto log =
        pairs_in("mouse=(1, 2) world=(3, 4)\nmouse=(1, 2) world=(3, 4) cam_x=7\nmouse=(1, 2) world=(3, 4)\n"
                 "cam_y=8\nmouse=(1, 2) world=(3, 4)\n");
    CHECK(state_of(log, 0) == scene::Numbers{400, 240});
    CHECK(state_of(log, 1) == scene::Numbers{7, 240});
    CHECK(state_of(log, 2) == scene::Numbers{7, 240});
    CHECK(state_of(log, 3) == scene::Numbers{7, 8});
}

TEST_CASE("what only looks like the camera is listed as unused, until the user says otherwise") {
    constexpr std::string_view line =
        "fps=60 mouse=(1, 2) minimap_zoom=3 camera_speed=(5, 5) view_at=(9, 9) cam=(7, 8) angle=0.3 world=(3, 4)";
    CHECK(labels_in(pairs_in(line)) == "fps:unused mouse:input minimap_zoom:unused camera_speed:unused view:unused "
                                       "cam:camera_target angle:unused world:result");
    const auto chosen = read_to(
        "world", line,
        {diagnose::parse_label_choice("minimapZoom=camera_zoom"), diagnose::parse_label_choice("view=camera_target")});
    CHECK(state_of(chosen, 0) == scene::Numbers{3, 9, 9});
    CHECK_THROWS_WITH_AS(read_to("world", line, {{"cam", "camera_targt"}}),
                         doctest::Contains("did you mean \"camera_target\""), Error);
}

TEST_CASE("only lines of the log's own pattern are pairs") {
    for (const std::string pair : {"mouse=(412, 230) world=(13.5, 4.25)\n", "(412, 230) -> (13.5, 4.25)\n",
                                   "mouse: 412, 230\nworld: 13.5, 4.25\n", "a=(412, 230) b=(13.5, 4.25)\n"}) {
        for (const std::string other :
             {"player=(3, 4) vel=(0, 1)\n", "Viewport 1280x1024, game 640x360\n",
              "spawned goblin at (3, 4) facing (0, 1)\n", "Loaded 48 x 32 tiles in 12 ms\n"}) {
            CAPTURE(pair + other);
            const auto log = pairs_in(fmt::format("{0}{1}{1}{0}{1}", other, pair));
            CHECK(log.skipped_lines == 2);
            REQUIRE(log.evidence.pairs.size() == 3);
            for (const diagnose::Observation& one : log.evidence.pairs) CHECK(one.input == Near{412, 230});
            CHECK(log.evidence.states.slots.empty());
        }
    }
}

TEST_CASE("three points with no labels are a guess that shows, and can be changed") {
    const auto guessed = pairs_in("(1, 2) (3, 4) (5, 6)");
    CHECK(labels_in(guessed) == "point_1:input point_2:unused point_3:result");
    CHECK(guessed.labels[2].is_guess);
    const auto told = read_to("world", "(1, 2) (3, 4) (5, 6)",
                              {diagnose::parse_label_choice("2=result"), diagnose::parse_label_choice("3=camera")});
    CHECK(told.evidence.pairs.at(0).observed == Near{3, 4});
    CHECK(state_of(told, 0) == scene::Numbers{5, 6});
}

TEST_CASE("a log past the limits is refused") {
    CHECK_THROWS_WITH_AS(std::ignore = pairs_in(std::string(17 << 20, ' ')), doctest::Contains("at most 16 MB"), Error);
}

} // namespace
} // namespace coordlab::test
