#include "lessons/common/lesson.hpp"

#include "lessons/common/two_windows.hpp"

#include <coordlab/aim.hpp>
#include <coordlab/camera.hpp>
#include <coordlab/placement.hpp>

namespace coordlab::app {
namespace {

struct AimLesson final : MovingLesson {
    AimLesson() { playing = false; }

    enum class Mistake : std::uint8_t { space, y_sign, art, radians, long_way, muzzle };
    enum class ArtPoints : std::uint8_t { right, up };
    struct Art;

    struct Aim {
        Point<World> target;
        Angle<World> goal;
        Angle<World> turn; ///< The whole of it, from `facing`.
        Angle<World> angle;
        Point<World> muzzle;
    };

    static constexpr Rect<Screen> window{{0, 0}, {480, 480}};
    static constexpr Rect<World> bounds{{0, 0}, {1000, 800}};
    static constexpr Rect<World> camera_reach{{-300, -300}, {500, 500}};
    static constexpr double barrel = 70;
    static constexpr double degrees_a_second = 180;
    static constexpr double duration = 2.5;

    Point<World> tank{280, 400};
    Point<Screen> mouse{410, 220};
    Point<World> corner{120, 100}; ///< The camera: the least x and y in view.
    Angle<World> facing = degrees(-160);
    double time = 1;
    bool y_up = false;
    ArtPoints art = ArtPoints::up;
    Mistake mistake = Mistake::space;

    [[nodiscard]] Camera<World, Screen> camera() const {
        return {.target = corner, .offset = {0, y_up ? window.height() : 0}, .y_up = y_up};
    }
    [[nodiscard]] Angle<World> art_angle() const { return degrees(art == ArtPoints::right ? 0 : y_up ? 90 : -90); }
    [[nodiscard]] Vector<Art> muzzle_in_art() const {
        return Vector<Art>::toward(degrees(art_angle().degrees())) * barrel;
    }
    [[nodiscard]] Angle<World> max_turn() const { return degrees(degrees_a_second * time); }

    [[nodiscard]] Aim turning_to(Point<World> target, Angle<World> goal) const {
        const Angle<World> angle = turn_toward(facing, goal, max_turn());
        return {target, goal, shortest_turn(facing, goal), angle, muzzle_position(tank, angle, muzzle_in_art())};
    }
    [[nodiscard]] Aim aiming_at(Point<World> target) const {
        return turning_to(target, aim_angle(tank, target, art_angle()));
    }
    [[nodiscard]] Aim aimed() const { return aiming_at(camera().transform().inverse().value()(mouse)); }

    [[nodiscard]] Aim aimed_wrongly(Mistake made) const {
        Aim aim = aimed();
        switch (made) {
        case Mistake::space: return aiming_at({mouse.x, mouse.y});
        case Mistake::y_sign: return aiming_at({aim.target.x, 2 * tank.y - aim.target.y});
        case Mistake::art: return turning_to(aim.target, aim_angle(tank, aim.target));
        case Mistake::radians: return turning_to(aim.target, degrees(aim.goal.radians()));
        case Mistake::long_way:
            aim.turn = aim.goal - facing;
            aim.angle = facing + std::clamp(aim.turn, -max_turn(), max_turn());
            aim.muzzle = muzzle_position(tank, aim.angle, muzzle_in_art());
            break;
        case Mistake::muzzle: aim.muzzle = muzzle_position(tank, {}, muzzle_in_art()); break;
        }
        return aim;
    }

    void advance(double seconds) override { time = std::fmod(time + seconds, duration); }

    void controls() override {
        choice("mistake", "Mistake", mistake, {"Space", "Y sign", "Art", "Radians", "Long way", "Muzzle"});
        choice("art", "The art points", art, {"Right", "Up"});
        checkbox("y_up", "The world's y is up", y_up);
        slider("facing", "Rotation before the turn", facing, {-180, 180, 1}, palette().quiet);
        if (slider("time", terms("Time, turning {}° a second", degrees_a_second), time, {0, duration, 0.01}))
            playing = false;
        slider_pair("tank", "Tank", tank, bounds, palette().world, 1);
        slider_pair("mouse", "Mouse", mouse, window, palette().point, 0.5);
        slider_pair("camera", "Camera", corner, camera_reach, palette().world, 0.5);
    }

    void steer(const Canvas<Screen>& screen) {
        const Pointer& pointer = screen.pane().pointer();
        const Canvas<World> world = screen.from(camera().transform());
        if (const auto to = world.dragged("tank")) tank = bounds.clamp(*to);
        if (const auto to = world.dragged("facing"))
            facing = degrees(std::round(aim_angle(tank, *to, art_angle()).wrapped().degrees()) + 0);
        if (const auto at = cursor_in(screen, window); at && !pointer.holds_handle() && revealed("mouse")) mouse = *at;
        const Vector<World> panned = world.to_pixels().inverse().value()(pointer.panned());
        if (revealed("camera")) corner = camera_reach.clamp(corner - panned);
    }

    void draw(const Area& area) override {
        constexpr std::array titles{"Wrong: mixed spaces", "Wrong: y negated",   "Wrong: art ignored",
                                    "Wrong: radians",      "Wrong: not wrapped", "Wrong: fixed muzzle"};
        auto [right, wrong, below] = two_windows(area, 1, revealed("wrong") ? "Right" : "The game",
                                                 titles.at(static_cast<std::size_t>(mistake)));
        if (!right.empty()) draw_window("right", right, true);
        if (!wrong.empty()) draw_window("wrong", wrong, false);
        if (below.empty()) return;
        if (below.width() >= px(420)) {
            draw_art(cut_left(below, std::min(below.height(), below.width() * 0.28)));
            cut_left(below, px(10));
        }
        draw_angles(below);
    }

    /// `heading` is where its barrel points.
    static void draw_tank(const Canvas<World>& world, Point<World> at, Angle<World> heading, Color color) {
        const Canvas<Art> body = world.from(Placement<Art, World>{.position = at, .rotation = heading}.transform());
        body.fill(Rect<Art>::around({}, {64, 40}), color.faded(0.3));
        for (const double side : {-24, 24}) body.fill(Rect<Art>::around({0, side}, {76, 12}), color.faded(0.6));
        body.fill({{0, -4}, {barrel, 4}}, color);
        body.disc({}, 15, color);
    }

    void draw_window(std::string_view name, const Area& content, bool is_right) {
        Pane pane{name, content};
        const Canvas<Screen> screen{pane, showing(window, content)};
        steer(screen);
        const Canvas<World> world = screen.from(camera().transform());
        const Aim aim = is_right ? aimed() : aimed_wrongly(mistake);
        const Color color = is_right ? palette().right : palette().wrong;
        const Angle<World> before = facing + art_angle();
        const Angle<World> heading = aim.angle + art_angle();
        const Point<World> grip = tank + Vector<World>::toward(before) * 115;

        world.grid(100, palette().world.faded(0.2));
        if (!numbers_hidden()) world.arc(tank, 115, before, aim.turn, color.faded(0.6));
        world.line(tank, grip, {palette().quiet, 1, Dash::broken});
        world.line(aim.muzzle, aim.muzzle + Vector<World>::toward(heading) * 2000, {color, 1.5, Dash::broken});
        draw_tank(world, tank, heading, color);
        pane.reserve(world.to_pixels().bounds(Rect<World>::around(tank, {2 * barrel, 2 * barrel})));
        world.dot(aim.muzzle, 3.5, palette().spaces[1]);
        world.kept_handle("tank", tank, palette().world);
        if (revealed("facing")) world.kept_handle("facing", grip, palette().quiet, Knob::ring);
        draw_cursor(screen, mouse);
        const Point<World> target = aimed().target;
        if (is_right) world.label(target, "world " + pair_text(target, 0), palette().world, Side::above_left);
        if (!is_right) screen.label(mouse, "screen " + pair_text(mouse, 1), palette().screen, Side::below);
        if (aim.target != target) {
            world.ring(aim.target, 7, {color, 1.5});
            world.label(aim.target, "world " + pair_text(aim.target, 0), color, Side::above_left);
        }
        if (!is_right && mistake == Mistake::muzzle) world.label(aim.muzzle, "shots start here", color, Side::above);
        if (!is_right && mistake == Mistake::art && art == ArtPoints::right)
            pane.caption("No harm done yet", palette().quiet);
        world.numbers({y_up ? Edge::bottom : Edge::top, Edge::left}, palette().world, 100);
        if (!is_right) return;

        world.light("dx", tank, {target.x, tank.y});
        world.light("dy", {target.x, tank.y}, target);
        world.light("goal", tank, 90, art_angle(), aim.goal);
        world.light("before", tank, 90, art_angle(), facing);
        world.light("turn", tank, 115, before, aim.turn);
        world.light("now", tank, 90, art_angle(), aim.angle);
        world.light("tank x", tank);
        world.light("muzzle x", aim.muzzle);
    }

    void draw_art(const Area& area) const {
        Pane pane{"art_file", area};
        Area picture = inset(area, px(6), px(6));
        cut_top(picture, px(18));
        if (picture.empty()) return;
        const Canvas<World> file{pane,
                                 showing(Rect<World>::around({}, {170, 190}), picture, y_up ? YAxis::up : YAxis::down)};
        pane.caption("The art", palette().text);
        file.arrow({}, {78, 0}, {palette().world, 1});
        draw_tank(file, {}, art_angle(), palette().quiet);
        if (art == ArtPoints::up) file.arc({}, 56, {}, art_angle(), palette().world);
        file.label({0, y_up ? -50.0 : 50.0}, "points at " + degrees_text(art_angle()), palette().world, Side::below);
        file.light("art", {}, 56, {}, art_angle());
        file.light("barrel", {}, muzzle_position(Point<World>{}, {}, muzzle_in_art()));
    }

    /// Rotations on a line, where one direction comes round every 360 degrees.
    void draw_angles(const Area& area) {
        struct Line;
        Pane pane{"angles", area};
        pane.caption("The goal repeats every 360°", palette().text);
        Area plot = inset(area, px(20), px(24));
        cut_top(plot, px(8));
        if (plot.empty()) return;
        const Canvas<Line> line{pane, Transform<Line, Pixel>::scaling(plot.width() / 720, -plot.height())
                                          .sending({}, {plot.center().x, plot.max.y})};
        if (const auto to = line.placed("facing")) facing = degrees(std::clamp(std::round(to->x), -180.0, 180.0) + 0);
        line.line({-360, 0}, {360, 0}, {palette().quiet, 1});
        line.handle("facing", {facing.degrees(), 0}, palette().quiet, Knob::ring);
        for (const double x : {-360, -180, 0, 180, 360}) line.tag({x, 0}, term(x), palette().quiet, Side::below);
        if (numbers_hidden()) return; // The rest would give a task's answer away.
        for (const double lap : {-360, 0, 360}) {
            const double goal = aimed().goal.degrees() + lap;
            line.line({goal, 0}, {goal, 0.9}, {palette().point, 1.5, lap == 0 ? Dash::solid : Dash::broken});
        }
        line.tag({aimed().goal.degrees(), 0.9}, "goal", palette().point, Side::below_right, Font::small);
        const double from = facing.degrees();
        const auto draw_turn = [&](const Aim& aim, double height, Color color) {
            line.arrow({from, height}, {from + aim.turn.degrees(), height}, {color, 2});
            line.dot({aim.angle.degrees(), height}, 3, color);
            line.label({from, height}, degrees_text(aim.turn), color, aim.turn.degrees() < 0 ? Side::right : Side::left,
                       Font::mono_small);
        };
        line.line({from, 0}, {from, 0.9}, {palette().quiet, 1, Dash::broken});
        draw_turn(aimed(), 0.75, palette().right);
        draw_turn(aimed_wrongly(mistake), 0.3, palette().wrong);
    }

    void readouts() const override {
        const Aim right = aimed();
        const Aim wrong = aimed_wrongly(mistake);
        addresses({address("muzzle", "Muzzle, right", palette().right, right.muzzle, 1),
                   address("wrong_muzzle", "Muzzle, wrong", palette().wrong, wrong.muzzle, 1)});
        column_titles({"Right", "Wrong"});
        readout_row("goal", "Goal", {right.goal.degrees(), wrong.goal.degrees()}, 1, {}, "°");
        readout_row("turn", "Turn", {right.turn.degrees(), wrong.turn.degrees()}, 1, {}, "°");
        readout_row("rotation", "Rotation now", {right.angle.degrees(), wrong.angle.degrees()}, 1, {}, "°");
    }

    [[nodiscard]] Formulas formulas() const override {
        const Aim aim = aimed();
        const Palette& ink = palette();
        return {{{"dx", aim.target.x - tank.x, ink.world},
                 {"dy", aim.target.y - tank.y, ink.world},
                 {"art", degrees_text(art_angle()), ink.text},
                 {"goal", degrees_text(aim.goal), ink.point},
                 {"before", degrees_text(facing), ink.text},
                 {"turn", degrees_text(aim.turn), ink.right},
                 {"now", degrees_text(aim.angle), ink.right},
                 {"tank x", tank.x, ink.world},
                 {"barrel", barrel, ink.text},
                 {"muzzle x", aim.muzzle.x, ink.world}},
                {revealed("art") ? "{goal} = atan2({dy}, {dx}) − {art}" : "{goal} = atan2({dy}, {dx})",
                 "{turn} = wrap({goal} − {before})", "{muzzle x} = {tank x} + {barrel} × cos({now} + {art})"}};
    }

    [[nodiscard]] scene::Scene as_scene() const override {
        const Placement<Art, World> placed{.position = tank, .rotation = aimed().angle};
        return {.links = {{"art", "world", {step_of(placed)}}, {"world", "screen", {step_of(camera())}}},
                .spaces = {{"screen", sized(window.size())}},
                .probe = probe_at("art", Point<Art>{} + muzzle_in_art())};
    }

    Task predict_rotation(Dice& dice) {
        corner = {dice.between(100, 300, 50), dice.between(100, 250, 50)};
        tank = corner + Vector<World>{240, 240};
        mouse = Point<Screen>{240, 240} + Vector<Screen>{dice.one_of({-150, 150}), dice.one_of({-150, 150})};
        facing = {};
        time = 0;
        const double goal = aimed().goal.wrapped().degrees();
        const auto goal_with = [this](Mistake made) { return aimed_wrongly(made).goal.wrapped().degrees(); };
        return prediction(
            terms("The tank is at world ({}, {}), the camera's top left at ({}, {}), and the mouse at screen ({}, {}). "
                  "The art points up, and y is down. Which rotation aims it, from −180 to 180 degrees?",
                  tank.x, tank.y, corner.x, corner.y, mouse.x, mouse.y),
            {goal,
             1,
             "Add the camera to the mouse, take atan2 of the difference, and add 90 for the art.",
             {{goal - std::copysign(360.0, goal), "That is the right direction, but a whole turn outside the range."},
              {goal_with(Mistake::art), "That aims art that points right. This art starts a quarter turn before it."},
              {goal_with(Mistake::y_sign), "That is with y up. Here a target below the tank has a positive dy."},
              {goal_with(Mistake::space), "That takes the mouse as a world point. Add the camera first."}}});
    }

    Task predict_turn(Dice& dice) {
        const double side = dice.one_of({-1, 1});
        const Angle<World> goal = degrees(-side * dice.between(110, 170, 10));
        facing = degrees(side * dice.between(110, 170, 10));
        art = ArtPoints::right;
        mistake = Mistake::long_way;
        time = 0;
        tank = corner + Vector<World>{240, 240};
        mouse = camera().transform()(tank + Vector<World>::toward(goal) * 150);
        const double turn = shortest_turn(facing, goal).degrees();
        return prediction(
            terms("The tank's rotation is {}°, and its goal is {}°. What is the shortest turn, with its sign?",
                  facing.degrees(), goal.degrees()),
            {turn,
             0.5,
             "Subtract, and then add or take away 360 until it is between −180 and 180.",
             {{(goal - facing).degrees(), "That gets there the long way round. It is more than half a turn."},
              {-turn, "That is the right size, but it turns away from the goal."}}});
    }

    Task find_line(Dice& dice) {
        return broken_line(
            dice,
            "This aims art that points up at the mouse, in a scrolling world with y down, and places its muzzle. "
            "The trigonometry is in radians.",
            {{"to = mouse + camera - tank", "to = mouse - tank", "The mouse must be in the world, as the tank is."},
             {"a = atan2(to.y, to.x)", "a = atan2(to.x, to.y)", "atan2 takes y first."},
             {"rotation = degrees(a) + 90", "rotation = degrees(a + 90)",
              "The art needs a quarter turn, which is 90 only in degrees."},
             {"tip_x = tank.x + cos(a) * barrel", "tip_x = tank.x + barrel", "The muzzle turns with the tank."}});
    }

    static constexpr std::array tasks{&AimLesson::predict_rotation, &AimLesson::predict_turn, &AimLesson::find_line};
};

constexpr std::string_view aim_idea = "Bring the mouse into the world, and take atan2 of the way from the sprite to "
                                      "it. Then take away the angle at which the art already points.\n\n"
                                      "Angles repeat every 360°, so bring a difference between −180° and 180° before "
                                      "you turn by it. The muzzle turns with the sprite.";

const Guide<AimLesson> aim_guide{
    {.brings = "right, mouse",
     .formulas = "goal",
     .set_up =
         [](auto& it) {
             it.corner = {};
             it.tank = {240, 240};
             it.mouse = {400, 160};
             it.art = AimLesson::ArtPoints::right;
             it.facing = {};
             it.time = it.duration;
         },
     .text = "To aim, subtract the tank's place from the mouse's. That gives two numbers, dx and dy, and atan2 turns "
             "them into an angle. Point straight below the tank, or tap there.",
     .is_done = [](const auto& it) { return std::abs(it.aimed().goal.degrees() - 90) < 8; },
     .seen = "There dx is 0 and dy is positive, so atan2 gives 90°. This world has y down."},
    {.brings = "wrong, camera",
     .text = "The tank has a world address, but the mouse has a screen address. The red window subtracts them without "
             "converting. With the camera at (0, 0), nobody notices. Set the camera's first number above 100.",
     .is_done = [](const auto& it) { return it.corner.x > 100; },
     .seen = "The red tank now aims beside the mouse. Convert the mouse to the world before you subtract."},
    {.brings = "art",
     .set_up = [](auto& it) { it.mistake = AimLesson::Mistake::art; },
     .text = "An angle of 0 means pointing right, so atan2 suits art that was drawn pointing right. But many pictures "
             "point up instead. Beside “The art points”, choose Up.",
     .is_done = [](const auto& it) { return it.art == AimLesson::ArtPoints::up; },
     .seen = "The red tank is a quarter turn out. The green one subtracts the angle at which its art already points."},
    {.brings = "time, below, -mouse, -camera, -art",
     .readouts = "titles, turn",
     .formulas = "turn",
     .set_up =
         [](auto& it) {
             it.mistake = AimLesson::Mistake::long_way;
             it.facing = degrees(-160);
             it.time = 0;
             it.mouse = {48, 310};
         },
     .text = "A real turret turns gradually. This one faces −160°, and its goal is 160°, which is close by. Drag the "
             "time slider past half a second, and watch both tanks.",
     .is_done = [](const auto& it) { return it.time > 0.5; },
     .seen = "The red tank subtracts and gets 320°, the long way round. The green one takes off a full 360°, and turns "
             "by −40°."},
    {.text = "This is the whole sandbox, with six mistakes to try. Angles come in two units: degrees, and radians, of "
             "which a full turn has about 6.28. Choose the mistake called Radians.",
     .is_done = [](const auto& it) { return it.mistake == AimLesson::Mistake::radians; },
     .seen = "The red tank points almost as its art does, because a small number of radians was read as degrees."}};

const LessonEntry<AimLesson> aim_lesson{
    {"aim", Group::transforms, 3, "Aim at the mouse", "Point anywhere in either window, and then try each mistake."},
    aim_idea,
    aim_guide};

} // namespace
} // namespace coordlab::app
