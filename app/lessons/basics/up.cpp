#include "lessons/common/lesson.hpp"

namespace coordlab::app {
namespace {

struct UpLesson final : MovingLesson {
    static constexpr Rect<World> bounds{{0, 0}, {1400, 600}};
    static constexpr Rect<Screen> window{{0, 0}, {700, 300}};
    static constexpr Point<World> start{440, 300};
    static constexpr double ticks_a_second = 60;
    static constexpr double arrow_ticks = 16; // An arrow shows how far its velocity would go in this long.
    static constexpr Transform<World, Screen> to_screen =
        Transform<World, Screen>::scaling(0.5).then(Transform<Screen, Screen>::flip_y(300));

    Point<World> launch{8, 10}; // The tip of the velocity.
    double gravity = 0.3;
    double jump = 0.62;

    [[nodiscard]] double duration() const { return 2 * launch.y / gravity; }
    [[nodiscard]] Vector<World> velocity(double share) const {
        return launch.from_origin() + Vector<World>{0, -gravity * duration() * share};
    }
    [[nodiscard]] Point<World> position(double share) const {
        return start + (velocity(0) + velocity(share)) / 2 * duration() * share;
    }

    void advance(double seconds) override { jump = std::fmod(jump + seconds * ticks_a_second / duration(), 1.0); }

    void controls() override {
        slider_pair("velocity", "Starting velocity", launch, {{-3, 2}, {10, 11}}, palette().point, 0.1);
        slider("gravity", "Gravity, downward", gravity, {0.2, 1, 0.01});
        if (slider("jump", "How far through the jump", jump, {0, 1, 0.01})) playing = false;
    }

    void draw(const Area& area) override {
        const std::vector<Area> halves = tiled(area, revealed("raw") && !code.is_shown ? 2 : 1, 7.0 / 3);
        const auto converted = code.drawing(to_screen).sending(start, to_screen(start));
        draw_jump(halves[0], "converted",
                  code.is_shown ? "As the code converts it" : "Drawn rightly, with y turned over", converted,
                  palette().right);
        if (halves.size() == 1) return;
        // The mistake: the start is converted, but the motion is only scaled.
        const auto raw = Transform<World, Screen>::scaling(0.5).sending(start, to_screen(start));
        draw_jump(halves[1], "raw", "Wrong: y is used as it is", raw, palette().wrong);
    }

    void draw_jump(const Area& area, std::string_view name, std::string_view title,
                   const Transform<World, Screen>& motion, Color color) {
        Pane pane{name, area};
        pane.caption(title, color);
        if (motion.d > 0) pane.caption("Upside down, and gravity pulls up", palette().quiet);
        const Canvas<Screen> screen{pane, showing(window, area)};
        const Canvas<World> world = screen.from(to_screen);
        const Canvas<World> moved = screen.from(motion);
        if (const auto tip = moved.dragged("velocity")) {
            const Vector<World> wanted = (*tip - start) / arrow_ticks;
            launch = Rect<World>{{-3, 2}, {10, 11}}.clamp({rounded_to(wanted.x, 0.1), rounded_to(wanted.y, 0.1)});
        }
        const Rect<World> seen = world.visible();
        world.grid(100);
        world.fill({seen.min, {seen.max.x, start.y}}, palette().quiet.faded(0.1));
        world.line({seen.min.x, start.y}, {seen.max.x, start.y}, {palette().quiet, 1.5});

        for (int i = 0; i <= 30; ++i) moved.dot(position(i / 30.0), 2, color.faded(i / 30.0 <= jump ? 0.9 : 0.3));
        moved.person(Rect<World>{{-52, 0}, {52, 104}} + position(jump).from_origin(), palette().text);
        if (revealed("velocity")) {
            moved.arrow(start, start + velocity(0) * arrow_ticks, {palette().point.faded(0.7), 1.5});
            moved.kept_handle("velocity", start + velocity(0) * arrow_ticks, palette().point, Knob::ring);
            const Point<World> ahead = position(jump) + velocity(jump) * arrow_ticks;
            moved.arrow(position(jump), ahead, {palette().screen, 2.5});
            moved.label(ahead, "velocity " + pair_text(motion(velocity(jump)), 1), palette().screen, Side::right,
                        Font::mono_small);
        }
        const Canvas<Screen> arrows =
            screen.from(Transform<Screen, Screen>::scaling(arrow_ticks).sending({}, to_screen(start)));
        draw_outcomes(arrows, code, Point<Screen>{} + to_screen(velocity(0)));

        const Point<World> compass{1290, 300};
        moved.arrow(compass, compass + Vector<World>{0, 150}, {palette().world, 2});
        moved.reserve({compass - Vector<World>{15, 150}, compass + Vector<World>{15, 150}});
        moved.label(compass + Vector<World>{0, 150}, "“up”", palette().world, Side::left);
        moved.arrow(compass, compass + Vector<World>{0, -150}, {palette().quiet, 2});
        moved.label(compass + Vector<World>{0, -150}, "gravity", palette().quiet, Side::left);

        const Point<World> tip = start + velocity(0) * arrow_ticks;
        moved.light("world y", {tip.x, start.y}, tip);
        if (motion.d > 0) return;
        moved.light("screen y", {tip.x, start.y}, tip);
        screen.light("like a place", {to_screen(launch).x, 0}, to_screen(launch));
    }

    void readouts() const override {
        addresses({address("world", "World velocity", palette().world, velocity(0), 1),
                   address("screen", "Screen velocity", palette().screen, to_screen(velocity(0)), 1)});
        const Point<Screen> as_point = to_screen(launch);
        readout("as_point", "If converted like a place", std::vector{as_point.x, as_point.y}, pair_text(as_point),
                palette().wrong);
        const Vector<Screen> up = to_screen(Vector<World>{0, 1}).normalized();
        readout("world_up", "Up, in the world", std::vector{0.0, 1.0}, "(0, 1)", palette().world);
        readout("screen_up", "Up, on the screen", std::vector{up.x, up.y}, pair_text(up), palette().screen);
        note("A velocity is scaled and flipped as a place is. But the screen's height, 300, is not added to it.");
    }

    [[nodiscard]] Formulas formulas() const override {
        return {{{"world y", launch.y, palette().world},
                 {"screen y", to_screen(velocity(0)).y, palette().screen},
                 {"like a place", to_screen(launch).y, palette().wrong}},
                {"{screen y} = −0.5 × {world y}", "{like a place} = 300 − 0.5 × {world y}"}};
    }

    [[nodiscard]] std::optional<TwoWays> two_ways() const override {
        TwoWays ways{"velocity", "pixels"};
        const Expr scale = ways.number("scale", to_screen.a);
        ways.drawn = {ways.from.x * scale, -ways.from.y * scale};
        ways.picked = {ways.to.x / scale, -ways.to.y / scale};
        return ways;
    }

    [[nodiscard]] scene::Scene as_scene() const override {
        return {.links = {{"world", "screen", {step_of(View<World, Screen>{window.size(), bounds.width()})}}},
                .probe = probe_at("world", position(jump))};
    }

    Task predict_velocity(Dice& dice) {
        launch = {dice.between(2, 10, 2), dice.between(4, 10, 2)};
        const Vector<Screen> drawn = to_screen(velocity(0));
        return prediction(
            "The screen is 300 pixels high, with half a pixel to a unit. A jump starts at world velocity " +
                pair_text(launch) + ". What is that on the screen?",
            {drawn,
             0.01,
             "A velocity is scaled and flipped, and never moved.",
             {{{drawn.x, -drawn.y}, "That jumps into the ground: on the screen, up is negative."},
              {to_screen(launch), "That converts it as a point. The height moves places, and not velocities."},
              {{launch.x, -launch.y}, "It is flipped, but still in units. Scale it too."}}});
    }

    Task set_velocity(Dice& dice) {
        const Vector<Screen> wanted{dice.between(1, 5), -dice.between(2, 5)};
        const Vector<World> needed = to_screen.inverse().value()(wanted);
        return placement(
            "A unit is half a pixel. Drag the ring until the right jump starts at screen velocity " +
                pair_text(wanted) + ".",
            [this] { return launch; },
            {needed,
             0.3,
             "In the world that is " + pair_text(needed) + ": twice the numbers, with y negated.",
             {{{wanted.x, -wanted.y}, "Those are the pixels, used as units. Each pixel is two units."}}},
            [this, needed] { launch = Point<World>{} + needed; });
    }

    Task find_line(Dice& dice) {
        return broken_line(
            dice, "This game keeps y down throughout, and jump and gravity are positive.",
            {{"if pressed: vy = -jump", "if pressed: vy = jump", "With y down, up is negative."},
             {"vy += gravity * dt", "vy -= gravity * dt", "With y down, gravity adds to y."},
             {"y += vy * dt", "y -= vy * dt", "The velocity is in the same space as y, so nothing is flipped."},
             {"if y > ground: land()", "if y < ground: land()",
              "With y down, what is under the ground has a larger y."}});
    }

    static constexpr std::array tasks{&UpLesson::predict_velocity, &UpLesson::set_velocity, &UpLesson::find_line};
};

constexpr std::string_view up_idea =
    "Screens count rows from the top, as text is read, so y grows downward. In physics and maths, y grows upward.\n\n"
    "Either is fine for a world. The bug comes from converting some things and not others, so flip y in one place "
    "only.";

const Guide<UpLesson> up_guide{
    {.brings = "jump",
     .set_up = [](auto& it) { it.jump = 0; },
     .text = "In this world y counts upward, so a jump makes y larger, and gravity makes it smaller again. Drag the "
             "slider to its end, to play one jump from take-off to landing.",
     .is_done = [](const auto& it) { return it.jump > 0.9; },
     .seen = "The game moves the player with y up. Only the drawing turns y over, so that the jump looks right on a "
             "screen."},
    {.brings = "velocity",
     .readouts = "world, screen",
     .set_up = [](auto& it) { it.jump = 0.7; },
     .text = "A velocity says how far something moves in each step of the game. This jump starts at 10 units a step "
             "upward. Drag the ring at the arrow's tip down, for a lower jump.",
     .is_done = [](const auto& it) { return it.launch.y < 8; },
     .seen = "The starting velocity's y is positive in the world, and negative on the screen, where up makes y "
             "smaller. The arrow on the player is the velocity just now."},
    {.brings = "raw",
     .set_up = [](auto& it) { it.jump = 0; },
     .text = "The second picture shows a common mistake. That game uses its velocity on the screen without changing "
             "the sign of y. Drag the slider to the middle of the jump.",
     .is_done = [](const auto& it) { return it.jump > 0.3 && it.jump < 0.7; },
     .seen = "The player jumps into the ground, and gravity pulls upward. One forgotten sign turns all motion upside "
             "down."},
    {.brings = "-raw",
     .readouts = "as_point",
     .formulas = "screen y, like a place",
     .set_up = [](auto& it) { it.jump = 0.7; },
     .text = "To convert a place, you scale it by 0.5, change the sign of y, and add the screen's height, 300. A "
             "velocity is "
             "a change of place, so it gets no height. Set the velocity's y to 4.",
     .is_done = [](const auto& it) { return std::abs(it.launch.y - 4) < 0.5; },
     .seen =
         "On the screen that is −2. With the height added by mistake it would be 298, and the player would vanish."},
    {.text = "This is the whole sandbox, where gravity has a slider too. At every step, gravity is taken away from the "
             "velocity's y, which bends the jump. Make gravity stronger than 0.6.",
     .is_done = [](const auto& it) { return it.gravity > 0.6; },
     .seen = "Gravity is a change too, so it is converted like a velocity. Choose one direction for y, and flip it "
             "only when you draw."}};

const LessonEntry<UpLesson> up_lesson{
    {"up", Group::basics, 2, "Which way is up", "Drag the ring at the arrow's tip, and see one jump drawn two ways."},
    up_idea,
    up_guide};

} // namespace
} // namespace coordlab::app
