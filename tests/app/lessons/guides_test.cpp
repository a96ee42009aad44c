#include "app/driver.hpp"

#include "io/number.hpp"
#include "support/paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

namespace coordlab::test {
namespace {

using Action = std::function<void(Driver&)>;

/// Moves the pointer from `from` until a readout shows `wanted`, as someone who watches its numbers would.
void steer(Driver& ui, app::PixelPoint from, const std::string& readout, app::PixelPoint wanted) {
    const auto reading_at = [&](app::PixelPoint at) { return ui.move(at), ui.pair(readout); };
    const app::PixelPoint here = reading_at(from);
    const app::PixelVector across = (reading_at(from + app::PixelVector{12, 0}) - here) / 12;
    const app::PixelVector down = (reading_at(from + app::PixelVector{0, -12}) - here) / -12;
    const auto to_pointer = Transform<app::Pixel, app::Pixel>::from_basis(across, down, {}).inverse().value();
    for (int i = 0; i < 3; ++i) from += to_pointer(wanted - reading_at(from));
    ui.move(from);
}

Action dragging(const std::string& handle, const std::string& readout, app::PixelPoint wanted) {
    return [=](Driver& ui) {
        ui.move(ui.area(handle).center());
        ui.button(true);
        steer(ui, ui.area(handle).center(), readout, wanted);
        ui.button(false);
    };
}

Action pointing(const std::string& pane, const std::string& readout, app::PixelPoint wanted) {
    return [=](Driver& ui) { steer(ui, ui.area(pane).center(), readout, wanted); };
}

/// Row by row, until the readout names that cell.
Action finding(const std::string& pane, const std::string& readout, app::PixelPoint cell) {
    return [=](Driver& ui) {
        const app::Area area = ui.area(pane);
        for (int i = 0; i < 20 * 20 && ui.pair(readout) != cell; ++i) {
            const int row = i / 20;
            ui.move(area.min + app::PixelVector{(i % 20 + 0.5) * area.width(), (row + 0.5) * area.height()} / 20);
        }
    };
}

/// By shares of a pane's width and height.
app::PixelPoint place_in(const Driver& ui, const std::string& pane, double across, double down) {
    return ui.area(pane).min + app::PixelVector{across * ui.area(pane).width(), down * ui.area(pane).height()};
}
Action tapping(const std::string& pane, double across, double down) {
    return [=](Driver& ui) { ui.click(place_in(ui, pane, across, down)); };
}
Action panning(const std::string& pane, double across) {
    return [=](Driver& ui) {
        ui.drag(place_in(ui, pane, 0.5 - across / 2, 0.3), place_in(ui, pane, 0.5 + across / 2, 0.3));
    };
}
Action pulling(const std::string& handle, app::PixelVector by) {
    return [=](Driver& ui) { ui.drag(handle, by); };
}
Action clicking(const std::string& control) {
    return [=](Driver& ui) { ui.click(control); };
}
Action typing(const std::string& slider, double number) {
    return [=](Driver& ui) { ui.enter(slider + ".box", short_text(number)); };
}
Action deleting(const std::string& box, const std::string& body) {
    return [=](Driver& ui) {
        ui.click(box + ".text");
        ui.press(app::Key{'A'}, app::Modifiers::ctrl);
        ui.type(body);
    };
}
Action both(const Action& first, const Action& second) {
    return [=](Driver& ui) { first(ui), second(ui); };
}

void walk(Driver& ui) {
    ui.move(place_in(ui, "view", 0.9, 0.5));
    ui.button(true);
    ui.play(1, 30);
    ui.button(false);
}

/// What each step's words ask for.
const std::map<std::string_view, std::vector<Action>> asked_for{
    {"axes",
     {dragging("canvas.dot", "world", {8, 6}), dragging("canvas.dot", "world", {8, 0}), typing("pixels_per_unit", 100),
      dragging("canvas.dot", "screen", {400, 100}), deleting("draw_code", "return {world_x * scale, world_y * scale};"),
      clicking("canvas_y")}},
    {"up",
     {typing("jump", 1), pulling("converted.velocity", {0, 40}), typing("jump", 0.5), typing("velocity.y", 4),
      typing("gravity", 0.7)}},
    {"steps",
     {typing("progress", 1), typing("progress", 2), typing("progress", 3), dragging("world.dot", "world", {0, 0}),
      clicking("centered")}},
    {"order",
     {typing("translate.x", 3), typing("scale", 2), typing("scale", 2),
      dragging("translate_first_back.click", "undone", {1, 2}), typing("scale", 1)}},
    {"pixels",
     {dragging("top_left.dot", "screen", {2.5, 1.5}), dragging("top_left.dot", "screen", {-0.5, 1.5}),
      dragging("top_left.dot", "screen", {-0.5, 1.5}), tapping("bottom_right", 0.5, 0.45), typing("zoom", 1.25)}},
    {"pan",
     {panning("window", -0.6), pointing("window", "world", {900, 400}), typing("zoom", 2),
      tapping("window", 0.375, 0.5), deleting("pick_code", "return {screen_x + camera_x, screen_y / zoom + camera_y};"),
      both(clicking("screen_markers"), panning("window", -0.3))}},
    {"aspect",
     {pulling("desktop.corner", {-40, 150}), clicking("mode.contain"), pointing("game", "game", {500, 90}),
      pointing("game", "window", {640, 70}), clicking("display_scale.2")}},
    {"follow",
     {walk, typing("smoothing", 0.4), both(typing("look_ahead", 0.55), walk), clicking("clamp"), clicking("shake"),
      typing("dead_zone.x", 200)}},
    {"resolution", {tapping("canvas1920", 0.5, 0.5), typing("time", 1.1), typing("time", 1.1), clicking("shape.1:1")}},
    {"centered",
     {tapping("canvas", 0.5, 0.5), pointing("canvas", "maths", {-50, -50}),
      pointing("canvas", "normalized", {0.25, 0.75}), typing("window.x", 1100)}},
    {"opengl",
     {tapping("stretched", 0.95, 0.05), typing("window.x", 1000), typing("window.x", 500),
      tapping("corrected", 0.05, 0.95)}},
    {"zoom",
     {typing("notches", 2), typing("notches", 2), tapping("right", 0.7, 0.5), typing("notches", 6),
      clicking("mistake.centre")}},
    {"parallax",
     {panning("right", -0.3), both(typing("factor", 0.5), panning("right", 0.3)), typing("camera", 260),
      typing("camera", 110), clicking("mistake.zooming")}},
    {"jitter",
     {clicking("play"), clicking("rounding.both"), typing("lag", 3), typing("lag", 3.5),
      clicking("cure.whole_pixels")}},
    {"angles",
     {tapping("negated", 0.5, 0.2), tapping("negated", 0.3, 0.5), typing("angle", 45), tapping("negated", 0.5, 0.8),
      typing("stretch", 1.6)}},
    {"polar",
     {dragging("canvas.dot", "world", {0, 200}), typing("angle", -100), typing("turn", 90),
      pulling("canvas.center", {-150, 0}), clicking("play")}},
    {"aim",
     {tapping("right", 0.5, 0.9), typing("camera.x", 110), clicking("art.up"), typing("time", 0.6),
      clicking("mistake.radians")}},
    {"objects",
     {pulling("world.ship", {150, 0}), typing("rotation", 90), typing("turret", 90),
      both(typing("pivot.x", -3), pulling("world.nose", {0, -120})), typing("turn", 45)}},
    {"matrices",
     {both(typing("x_axis.x", 2), typing("x_axis.y", 0)), pulling("canvas.y_axis", {0, 220}),
      dragging("canvas.origin", "screen", {3.5, 2}), clicking("second.turn"),
      both(typing("y_axis.x", 2), typing("y_axis.y", 0.5))}},
    {"projections",
     {finding("canvas", "tile", {2, 4}), typing("skew", 30), typing("morph", 2), finding("canvas", "tile", {2, 4})}},
    {"isometric",
     {finding("window", "tile", {3, 0}), pointing("plan", "tiles", {1.5, 4.5}), pointing("plan", "tiles", {2.5, 2.5}),
      pointing("plan", "tiles", {-1.5, 1.5}), typing("zoom", 2.1)}},
    {"hex",
     {finding("canvas", "axial", {0, 2}), clicking("labels.cube"),
      both(typing("cursor.x", 400 + 51), typing("cursor.y", 300 + 25)), clicking("labels.offset")}},
    {"culling",
     {panning("right", -0.4), panning("wrong", 0.04), typing("zoom", 0.6), typing("rotation", 30),
      clicking("isometric")}}};

std::size_t word_count(const std::string& text) { return static_cast<std::size_t>(std::ranges::count(text, ' ')) + 1; }

} // namespace

TEST_CASE("guides: each step waits for what it asks, says what was seen, and leads on to the next lesson") {
    Driver ui{"axes", {}, {1280, 800}};
    ui.click("guide.start");
    for (const app::PageEntry* page : app::all_pages()) {
        if (page->info.group == app::Group::your_game) continue;
        REQUIRE(ui.shell().settings().page == page->info.id);
        const std::vector<Action>& actions = asked_for.at(page->info.id);
        CHECK((actions.size() >= 3 && actions.size() <= 6));
        for (const Action& action : actions) {
            const std::string asked = ui.words("guide_text");
            INFO(std::string{page->info.id}, ": ", asked);
            CHECK(ui.words("guide") == "open");
            CHECK(word_count(asked) >= 20);
            action(ui);
            CHECK(ui.words("guide") == "done");
            CHECK(ui.words("guide_text").size() > asked.size());
            CHECK(word_count(ui.words("guide_text")) <= 70);
            CHECK(ui.has("task.1") == (&action == &actions.back()));
            ui.click(&action != &actions.back()    ? "guide.next"
                     : ui.has("guide.next_lesson") ? "guide.next_lesson"
                                                   : "guide.finish");
        }
    }
    ui.shell().open_page("up");
    ui.settle();
    CHECK_THROWS((void)ui.reading("guide"));
}

TEST_CASE("guides: no step cuts its text short, or leaves its picture no room") {
    Driver ui{"axes"};
    for (const Size<app::Pixel> size : {Size<app::Pixel>{390, 780}, {1024, 640}, {1920, 1080}}) {
        ui.resize(size);
        for (const auto& [id, actions] : asked_for) {
            ui.shell().open_page(id);
            for (std::size_t step = 1; step <= actions.size(); ++step) {
                ui.set("guide", std::to_string(step));
                INFO(std::string{id}, " ", step, " at ", size.width);
                CHECK(fmt::format("{}", fmt::join(ui.context().registry.cut_texts(), " | ")) == "");
                CHECK(ui.area("lesson_picture").height() >= 170);
            }
        }
    }
}

TEST_CASE("guides: the first screen and a link with a control are the sandbox, and other lessons open on step 1") {
    Driver ui{"workbench"};
    ui.shell().learner().guided = true;
    const auto visit = [&](std::string_view link) {
        ui.shell().open_link(link);
        ui.settle();
    };
    visit("#page=axes");
    CHECK((ui.has("across") && ui.has("canvas_y") && ui.has("copy.world") && ui.has("copy.screen")));
    visit("#page=pan");
    CHECK((ui.has("guide.next") && ui.has("camera") && !ui.has("zoom")));
    CHECK(ui.shell().address() == "#page=pan&guide=1");
    visit("#page=pan&zoom=2");
    CHECK_FALSE(ui.has("guide.next"));
    visit("#page=pan&guide=3");
    CHECK((ui.has("zoom") && !ui.has("edge_scroll")));
    CHECK_THROWS_WITH(ui.set("guide", "7"), doctest::Contains("from 0 to 6"));
}

TEST_CASE("guides: one click or key leaves them for good, and the sandbox is untouched") {
    for (const bool by_key : {false, true}) {
        const TempDir user;
        Driver ui{"zoom", user.path()};
        const std::string sandbox = ui.context().registry.as_text();
        ui.click("guide.start");
        by_key ? ui.press(app::Key::escape) : ui.click("guide.leave");
        CHECK(ui.context().registry.as_text() == sandbox);
        ui.click("next_lesson");
        CHECK_FALSE(ui.has("guide.next"));
        app::save_settings(user.path(), ui.shell().settings());
        CHECK_FALSE(app::load_settings(user.path()).learner.guided);
    }
}

} // namespace coordlab::test
