#include "lessons/common/lesson.hpp"

#include <coordlab/camera.hpp>
#include <coordlab/placement.hpp>
#include <coordlab/view.hpp>

namespace coordlab::app {
namespace {

struct ObjectsLesson final : Lesson {
    struct Turret;
    struct Ship;
    enum class About : std::uint8_t { corner, center };

    static constexpr Rect<World> bounds{{0, 0}, {16, 9}};
    static constexpr View<World, Screen> view{{960, 540}, 16};
    static constexpr Rect<Ship> hull_box{{-3, -2}, {4, 2}};
    static constexpr Rect<Turret> turret_box{{-3, -3}, {3, 3}};
    static constexpr Rect<World> small_window{{0, 0}, {3, 2}};
    static constexpr Point<World> probe{1, 0};

    Placement<Ship, World> ship{.position = {7, 4}, .rotation = degrees(20)};
    Placement<Turret, Ship> turret{.position = {-1, 0}, .rotation = degrees(60)};
    Point<Turret> point{2.5, 0};
    Angle<World> turn = degrees(90);
    double zoom = 1;
    About about = About::corner;

    [[nodiscard]] Point<Ship> on_ship() const { return turret.transform()(point); }
    [[nodiscard]] Point<World> in_world() const { return ship.transform()(on_ship()); }
    [[nodiscard]] Point<World> hub() const { return about == About::corner ? small_window.min : small_window.center(); }
    [[nodiscard]] Transform<World, World> object_turned() const {
        return Placement<World, World>{hub(), turn, {zoom, zoom}, hub()}.transform();
    }
    [[nodiscard]] Transform<World, World> camera_turned() const {
        return Camera<World, World>{hub(), hub(), zoom, turn}.transform();
    }

    void controls() override {
        slider_pair("position", "Ship's position", ship.position, bounds, palette().world, 0.1);
        slider("rotation", "Ship's rotation", ship.rotation, {-180, 180, 1}, palette().spaces[0]);
        slider_pair("scale", "Ship's scale", ship.scale.x, ship.scale.y, {0.25, 2, 0.05}, {0.25, 2, 0.05},
                    palette().spaces[0], "xy");
        slider_pair("pivot", "Ship's pivot", ship.pivot, hull_box, palette().spaces[0], 0.1);
        slider("turret", "Turret's rotation", turret.rotation, {-180, 180, 1}, palette().spaces[1]);
        slider_pair("point", "Turret's dot", point, turret_box, palette().point, 0.1);
        if (all_revealed()) heading("Turn the object, or the camera");
        slider("turn", "Turn", turn, {-180, 180, 1});
        slider("zoom", "Zoom", zoom, {0.5, 1.5, 0.05});
        choice("about", "About the", about, {"corner", "centre"});
    }

    void draw(const Area& area) override {
        if (!all_revealed()) return draw_ship(area);
        Area rest = area;
        Area below = cut_bottom(rest, area.height() * 0.38);
        cut_bottom(rest, px(10));
        draw_ship(rest);
        draw_turning(cut_left(below, (below.width() - px(10)) / 2), "object", object_turned(), {});
        cut_left(below, px(10));
        draw_turning(below, "camera", camera_turned(), camera_turned());
    }

    void drag_ship(const Canvas<World>& world) {
        const Canvas<Ship> hull = world.from(ship.transform());
        if (const auto to = world.dragged("ship"))
            ship.position = bounds.clamp(ship.position + (*to - ship.transform()(Point<Ship>{2, 0})));
        if (const auto to = hull.dragged("pivot")) { // The ship stays where it is, so its position follows the pivot.
            const Point<Ship> pivot = hull_box.clamp(*to);
            ship.position = bounds.clamp(ship.transform()(pivot));
            ship.pivot = pivot;
        }
        if (const auto to = world.dragged("nose")) {
            const Angle<World> by =
                (*to - ship.position).angle() - (ship.transform()(Point<Ship>{4.6, 0}) - ship.position).angle();
            ship.rotation = degrees(std::round((ship.rotation + by).wrapped().degrees()));
        }
        if (const auto to = hull.from(turret.transform()).dragged("dot")) point = turret_box.clamp(*to);
    }

    void draw_ship(const Area& area) {
        Pane pane{"world", area};
        const Canvas<World> world{pane, showing(bounds, area, YAxis::up)};
        drag_ship(world);
        const Canvas<Ship> hull = world.from(ship.transform());
        const Canvas<Turret> gun = hull.from(turret.transform());
        world.grid(1);
        world.zero_lines(palette().world);
        const std::array<Point<Ship>, 6> shape{{{4, 0}, {1.5, 1.3}, {-2.5, 1.3}, {-3, 0}, {-2.5, -1.3}, {1.5, -1.3}}};
        hull.fill(shape, palette().spaces[0].faded(0.16));
        hull.outline(shape, {palette().spaces[0], 1.5});
        hull.arrow({}, {1.2, 0}, {palette().spaces[0], 1.2});
        hull.arrow({}, {0, 1.1}, {palette().spaces[0], 1.2});
        if (revealed("turret")) {
            gun.fill({{0, -0.16}, {2.5, 0.16}}, palette().spaces[1].faded(0.7));
            gun.disc({}, 0.65, palette().canvas.mixed(palette().spaces[1], 0.35));
            gun.circle({}, 0.65, {palette().spaces[1], 1.5});
            gun.reserve({{-0.5, -0.5}, {0.5, 0.5}});
        }
        hull.kept_handle("ship", {2, 0}, palette().world, Knob::square);
        if (revealed("rotation")) hull.kept_handle("nose", {4.6, 0}, palette().spaces[0], Knob::ring);
        if (revealed("pivot")) hull.kept_handle("pivot", ship.pivot, palette().text, Knob::pin);
        gun.kept_handle("dot", point, palette().point);
        revealed("turret")
            ? gun.label(point, "turret " + pair_text(point), palette().spaces[1], Side::left, Font::mono_small)
            : gun.label(point, "ship " + pair_text(on_ship()), palette().spaces[0], Side::left, Font::mono_small);
        gun.label(point, "world " + pair_text(in_world()), palette().world, Side::right, Font::mono_small);
        if (revealed("pivot")) hull.label(ship.pivot, "pivot", palette().text, Side::below);
        hull.label({2, 0}, "move", palette().world, Side::below);
        if (revealed("rotation")) hull.label({4.6, 0}, "turn", palette().spaces[0], Side::right);
        world.numbers({Edge::bottom, Edge::left}, palette().world, 1);

        gun.light("on turret", {}, point);
        hull.light("mount", {}, turret.position);
        hull.light("turret", turret.position, 1.2, {}, turret.rotation);
        hull.light("on ship", {}, on_ship());
        hull.light("pivot", ship.pivot);
        hull.light("offset", ship.pivot, on_ship());
        hull.light("scale", {{-3, -1.3}, {4, 1.3}});
        world.light("position", {}, ship.position);
        world.light("rotation", ship.position, 3, {}, ship.rotation);
        world.light("world", {}, in_world());
    }

    void draw_turning(Area area, std::string_view what, const Transform<World, World>& figure,
                      const Transform<World, World>& ground) const {
        draw_text_in(cut_top(area, px(22)),
                     fmt::format("{}{}: (1, 0) → {}", area.width() < px(240) ? "" : "Turn the ", what,
                                 masked(pair_text(figure(probe), 1))),
                     Font::small, palette().text);
        Pane pane{what, area};
        const Canvas<World> seen{pane, showing(Rect<World>{{-2, -2.3}, {4, 2.4}}, area, YAxis::up)};
        seen.from(ground).grid(1);
        seen.from(ground).zero_lines(palette().world);
        seen.outline(small_window, {palette().screen, 1.2});
        const Rect<World> box{{1, 0}, {2, 1.4}};
        seen.letter(box, palette().quiet.faded(0.45));
        seen.from(figure).letter(box, palette().spaces[0]);
        seen.ring(hub(), 3, {palette().text, 1.5});
        seen.dot(figure(probe), 4, palette().point);
    }

    void readouts() const override {
        addresses({address("world", "World", palette().world, in_world()),
                   address("screen", "Screen", palette().screen, view.transform()(in_world()), 1)});
        readout_row("local", "On the turret", {point.x, point.y}, 2, palette().spaces[1]);
        readout_row("parent", "On the ship", {on_ship().x, on_ship().y}, 2, palette().spaces[0]);
        readout_row("object_turned", "Object turned", {object_turned()(probe).x, object_turned()(probe).y}, 2,
                    palette().point);
        readout_row("camera_turned", "Camera turned", {camera_turned()(probe).x, camera_turned()(probe).y}, 2,
                    palette().point);
    }

    [[nodiscard]] Formulas formulas() const override {
        const Point<World> d = Placement<Ship, World>{.scale = ship.scale, .pivot = ship.pivot}.transform()(on_ship());
        const Palette& ink = palette();
        return {{{"on turret", pair_text(point), ink.spaces[1]},
                 {"turret", degrees_text(turret.rotation), ink.spaces[1]},
                 {"mount", pair_text(turret.position), ink.spaces[0]},
                 {"on ship", pair_text(on_ship()), ink.spaces[0]},
                 {"pivot", pair_text(ship.pivot), ink.spaces[0]},
                 {"scale", pair_text(ship.scale), ink.text},
                 {"offset", pair_text(d), ink.text},
                 {"position", pair_text(ship.position), ink.world},
                 {"rotation", degrees_text(ship.rotation), ink.world},
                 {"world", pair_text(in_world()), ink.world}},
                {"{on ship} = {mount} + turn({on turret}, {turret})", "{offset} = {scale} × ({on ship} − {pivot})",
                 revealed("pivot") ? "{world} = {position} + turn({offset}, {rotation})"
                                   : "{world} = {position} + turn({on ship}, {rotation})"}};
    }

    [[nodiscard]] scene::Scene as_scene() const override {
        return {.links = {{"turret", "ship", {step_of(turret)}},
                          {"ship", "world", {step_of(ship)}},
                          {"world", "screen", {step_of(view)}}},
                .panes = {"turret", "ship", "world", "screen"},
                .route = scene::RouteEnds{"turret", "screen"},
                .probe = probe_at("turret", point)};
    }

    Task predict_world(Dice& dice) {
        ship = {.position = {dice.between(5, 11), dice.between(4, 5)}, .rotation = degrees(dice.one_of({-90, 90}))};
        turret.rotation = {};
        point = {dice.between(2, 3), dice.one_of({-1, 1})};
        const Vector<World> on_deck{on_ship().x, on_ship().y};
        return prediction(
            terms("The ship is at ({}, {}), turned by {}°, with y up. Where in the world is the dot, which is at ({}, "
                  "{}) on the ship?",
                  ship.position.x, ship.position.y, ship.rotation.degrees(), on_deck.x, on_deck.y),
            {in_world(),
             0.01,
             "Turn the point, and then add the ship's position.",
             {{ship.position + on_deck, "That leaves the ship's turn out. A child turns with its parent."},
              {ship.position + on_deck.rotated(-ship.rotation),
               "That turns the other way. Positive takes +x toward +y."},
              {(ship.position.from_origin() + on_deck).rotated(ship.rotation),
               "That adds first, which turns the ship's position too."}}});
    }

    Task turn_camera(Dice& dice) {
        turn = {};
        const double wanted = dice.one_of({30, 45, 60, 90, 120});
        return placement(
            terms("Set Turn so that turning the camera makes the picture turn {}° counter-clockwise.", wanted),
            [this] { return turn.degrees(); },
            {-wanted,
             3,
             "A camera is an object used backwards.",
             {{wanted, "That turns the object so. Turn the camera that way, and the picture goes clockwise."}}},
            [this, wanted] { turn = degrees(-wanted); });
    }

    static constexpr std::array tasks{&ObjectsLesson::predict_world, &ObjectsLesson::turn_camera};
};

constexpr std::string_view objects_idea =
    "A child is placed in its parent's space, so it moves, turns and scales with it. To reach the world, go up through "
    "each parent in turn.\n\n"
    "A camera is an object used backwards: turn it left, and the picture turns right.";

const Guide<ObjectsLesson> objects_guide{
    {.brings = "position",
     .readouts = "world, parent",
     .set_up =
         [](auto& it) {
             it.ship.rotation = {};
             it.turret.rotation = {};
             it.point = {2, 1};
         },
     .text = "A ship has a space of its own, which travels with it. The dot is fixed to the ship, so it has one "
             "address on the ship, and another in the world. Drag the green square to move the ship.",
     .is_done = [](const auto& it) { return distance(it.ship.position, {7, 4}) > 1.5; },
     .seen =
         "The dot's world address changed, and its address on the ship did not. The ship is called the dot's parent."},
    {.brings = "rotation",
     .formulas = "world",
     .text = "A parent's turn is passed on to all that it carries. To reach the world, turn the point first, and then "
             "add the ship's position. Drag the ring until the ship points up.",
     .is_done = [](const auto& it) { return std::abs(it.ship.rotation.degrees() - 90) < 12; },
     .seen = "The dot swung round with the ship, and its address on the ship is still the same."},
    {.brings = "turret",
     .readouts = "local",
     .formulas = "on ship",
     .set_up = [](auto& it) { it.point = {2.5, 0}; },
     .text = "The turret is a child of the ship, and has a space of its own again. Now the dot belongs to the turret. "
             "Use the slider to turn the turret by 90° or more.",
     .is_done = [](const auto& it) { return std::abs(it.turret.rotation.degrees()) >= 90; },
     .seen = "This time the address on the ship changes too. A point goes up through each parent in turn: turret, "
             "ship, world."},
    {.brings = "pivot",
     .formulas = "offset",
     .set_up = [](auto& it) { it.turret.rotation = degrees(60); },
     .text = "The pivot is the point of the ship that stays still when it turns. Drag the pivot's diamond to the "
             "ship's tail, and then turn the ship with the ring.",
     .is_done = [](const auto& it) { return it.ship.pivot.x < -1.5 && std::abs(it.ship.rotation.degrees()) > 15; },
     .seen = "The ship swings from its tail. A sprite that wobbles as it turns usually has its pivot in a corner."},
    {.text = "This is the whole sandbox. The two small pictures turn by the same angle. One turns the letter, and the "
             "other turns the camera. Set the slider called Turn to about 45°.",
     .is_done = [](const auto& it) { return std::abs(it.turn.degrees() - 45) < 15; },
     .seen =
         "They lean opposite ways. A camera is an object used backwards: turn it left, and the picture turns right."}};

const LessonEntry<ObjectsLesson> objects_lesson{
    {"objects", Group::transforms, 4, "Parent and child", "Move and turn the ship, and follow a point on its turret."},
    objects_idea,
    objects_guide};

} // namespace
} // namespace coordlab::app
