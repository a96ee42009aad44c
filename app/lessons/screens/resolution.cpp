#include "lessons/common/lesson.hpp"

#include <coordlab/view.hpp>

#include <array>

namespace coordlab::app {
namespace {

struct ResolutionLesson final : MovingLesson {
    enum class Shape : std::uint8_t { wide, old, square };
    using Screens = std::array<View<World, Screen>, 3>;

    static constexpr Rect<World> bounds{{0, 0}, {16, 9}};
    static constexpr double steps_a_second = 60;
    static constexpr double units_a_second = 5;
    static constexpr double race_seconds = 3.2;

    Point<World> point{3, 2};
    Shape shape = Shape::wide;
    double step_pixels = 5;
    double time = 0.8;

    [[nodiscard]] Screens views() const {
        constexpr std::array<double, 3> middle_heights{540, 720, 960};
        return {
            {{{320, 180}, 16}, {{960, middle_heights.at(static_cast<std::size_t>(shape))}, 16}, {{1920, 1080}, 16}}};
    }

    void advance(double seconds) override { time = std::fmod(time + seconds, race_seconds); }

    void controls() override {
        slider_pair("point", "Point", point, bounds, palette().point, 0.05);
        choice("shape", "Second screen", shape, {"16:9", "4:3", "1:1"});
        slider("step", "Red runner: pixels per step", step_pixels, {1, 10, 1}, palette().wrong);
        if (slider("time", "Time, in seconds", time, {0, race_seconds, 0.02})) playing = false;
    }

    void draw(const Area& area) override {
        // The two smaller canvases go above the largest, though not to scale.
        Area rest = area;
        Area top = cut_top(rest, area.height() * 0.44);
        cut_top(rest, px(10));
        const Area first = cut_left(top, top.width() * 0.42);
        cut_left(top, px(12));
        const std::array places{first, top, rest};
        for (std::size_t i = 0; i < places.size(); ++i) draw_canvas(places[i], views()[i]);
    }

    void draw_canvas(const Area& area, const View<World, Screen>& view) {
        const auto [width, height] = view.pixels;
        const Area content = simulated_window(area, width / height, terms("{} × {}", width, height), palette().screen);
        Pane pane{terms("canvas{}", width), content};
        const Canvas<World> world =
            Canvas<Screen>{pane, showing(Rect<Screen>::at({}, view.pixels), content)}.from(view.transform());
        if (const auto to = world.placed("dot")) point = bounds.clamp(*to);
        world.grid(1);
        if (view.units_down() > bounds.height()) {
            world.fill({{0, bounds.height()}, {bounds.width(), view.units_down()}}, palette().world.faded(0.1));
            world.label({8, (bounds.height() + view.units_down()) / 2}, "more world", palette().world, Side::center);
        }
        world.handle("dot", point, palette().point);
        world.label(point, pair_text(view.transform()(point), 1), palette().screen, Side::right, Font::mono_small);

        const auto runner = [&](double distance, double lane, std::string_view text, Color color) {
            const double x = std::min(distance + 0.6, bounds.width() - 0.6); // All of it shows.
            world.line({0, lane}, {x, lane}, {color.faded(0.6), 2});
            world.person({{x - 0.8, lane}, {x + 0.8, lane + 1.6}}, color);
            if (width > 1000) world.label({x + 0.6, lane + 0.8}, std::string{text}, color, Side::right);
        };
        if (revealed("time"))
            runner(view.length_in_units(step_pixels * steps_a_second * time), 6.6, terms("{} px a step", step_pixels),
                   palette().wrong);
        for (const std::string& name : {std::string{"pixels"}, terms("step at {}", width)})
            world.light(name, {1, 6.6}, {1 + view.length_in_units(step_pixels), 6.6});
        if (revealed("units"))
            runner(units_a_second * time, 4.2, terms("{} units a second", units_a_second), palette().right);
    }

    void readouts() const override {
        const auto row = [&](std::string_view name, std::string_view label, int decimals, Color color,
                             std::string_view unit, auto value) {
            const Screens all = views();
            readout_row(name, label, {value(all[0]), value(all[1]), value(all[2])}, decimals, color, unit);
        };
        addresses({address("world", "World", palette().world, point),
                   address("screen", "Second screen", palette().screen, views()[1].transform()(point), 1)});
        row("width", "Screen's width", 0, {}, "", [](const auto& view) { return view.pixels.width; });
        row("pixels_per_unit", "Pixels per unit", 0, {}, "", [](const auto& view) { return view.pixels_per_unit(); });
        row("units_down", "Height in units", 0, palette().world, "",
            [](const auto& view) { return view.units_down(); });
        row("x", "Screen x", 0, palette().screen, "", [&](const auto& view) { return view.transform()(point).x; });
        row("y", "Screen y", 0, palette().screen, "", [&](const auto& view) { return view.transform()(point).y; });
        row("across", "Across", 2, {}, "%", [&](const auto& view) { return 100 * view.fraction(point).x; });
        row("down", "Down", 2, {}, "%", [&](const auto& view) { return 100 * view.fraction(point).y; });
        row("step_units", "A step, in units", 4, palette().wrong, "",
            [&](const auto& view) { return view.length_in_units(step_pixels); });
    }

    [[nodiscard]] Formulas formulas() const override {
        Formulas all{{{"pixels", step_pixels, palette().wrong}}, {}};
        for (const View<World, Screen>& view : views()) {
            all.terms.emplace_back(terms("step at {}", view.pixels.width),
                                   short_text(view.length_in_units(step_pixels), 4) + " units", palette().world);
            all.lines.push_back("{" + all.terms.back().name + "} = {pixels} / " + term(view.pixels_per_unit()));
        }
        return all;
    }

    [[nodiscard]] scene::Scene as_scene() const override {
        return {.links = {{"world", "small", {step_of(views()[0])}},
                          {"world", "screen", {step_of(views()[1])}},
                          {"world", "large", {step_of(views()[2])}}},
                .panes = {"world", "small", "screen", "large"},
                .probe = probe_at("world", point)};
    }

    Task predict_larger(Dice& dice) {
        point = {dice.between(1, 15), dice.between(1, 8)};
        const Point<Screen> on_smallest = views()[0].transform()(point);
        return prediction(
            "The dot is at " + pair_text(on_smallest) + " on the 320 × 180 canvas. Where is it on the 1920 × 1080 one?",
            {views()[2].transform()(point),
             0.01,
             "The same 16 units fit across, so each has six times the pixels.",
             {{on_smallest, "Those pixels belong to the small canvas. On the large one they are near the corner."},
              {on_smallest + Vector<Screen>{800, 450},
               "That centres the small picture in the large one. It is scaled to fill it."}}});
    }

    Task set_step(Dice& dice) {
        const double speed = dice.between(1, 5);
        const auto needed = [&](std::size_t canvas) {
            return speed * views().at(canvas).pixels_per_unit() / steps_a_second;
        };
        return placement(
            terms("The red runner takes 60 steps a second. Set its pixels a step so that it covers {} of the "
                  "16 units each second on the canvas that is 1920 wide.",
                  speed),
            [this] { return step_pixels; },
            {needed(2),
             0.1,
             "A unit there is 120 pixels. On the other canvases the same step is now too fast.",
             {{needed(1), "That is right for the canvas that is 960 wide. At 1920 a unit has twice the pixels."}}},
            [this, step = needed(2)] { step_pixels = step; });
    }

    static constexpr std::array tasks{&ResolutionLesson::predict_larger, &ResolutionLesson::set_step};
};

constexpr std::string_view resolution_idea = "Decide how many world units fit across, and work out the pixels per unit "
                                             "from the screen's width. The game then looks the same at any size.\n\n"
                                             "A speed in pixels suits only one screen, and a speed per step suits only "
                                             "one frame rate. Units per second suit them all.";

const Guide<ResolutionLesson> resolution_guide{
    {.brings = "point",
     .readouts = "world, width, x, y",
     .text = "The same game is shown on three screens, from 320 to 1920 pixels wide. On each of them, 16 world units "
             "fit across. Drag the dot to the middle of any screen.",
     .is_done = [](const auto& it) { return distance(it.point, it.bounds.center()) < 1.2; },
     .seen = "It is in the middle of all three, with three different pixel addresses. Only its world address is the "
             "same everywhere."},
    {.brings = "time",
     .set_up = [](auto& it) { it.time = 0; },
     .text = "The red runner moves 5 pixels at every step of the game. That sounds harmless, until the game runs on "
             "another screen. Drag the time slider past 1 second.",
     .is_done = [](const auto& it) { return it.time > 1; },
     .seen = "On the small screen the runner has finished, and on the large one it has barely started. Pixels differ "
             "in size."},
    {.brings = "units",
     .text = "The green runner moves 5 world units each second. Its place is turned into pixels only when it is drawn. "
             "Drag the time slider past 1 second again.",
     .is_done = [](const auto& it) { return it.time > 1; },
     .seen = "It has come equally far on all three screens. So measure speeds and distances in world units."},
    {.text = "This is the whole sandbox. Screens differ in shape as well as in size. This game always fits 16 units "
             "across, whatever the height is. Make the second screen square, by choosing 1:1.",
     .is_done = [](const auto& it) { return it.shape == ResolutionLesson::Shape::square; },
     .seen = "A taller screen shows more of the world. The lesson Fit to a window has other ways to handle that."}};

const LessonEntry<ResolutionLesson> resolution_lesson{
    {"resolution", Group::screens, 1, "Resolution",
     "The red runner counts pixels. Watch it win on one screen, and lose on another."},
    resolution_idea,
    resolution_guide};

} // namespace
} // namespace coordlab::app
