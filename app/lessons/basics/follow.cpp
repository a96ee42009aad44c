#include "lessons/common/lesson.hpp"
#include "lessons/common/scenery.hpp"

#include <coordlab/camera.hpp>
#include <coordlab/follow.hpp>
#include <coordlab/polar.hpp>
#include <coordlab/shake.hpp>
#include <coordlab/view.hpp>

#include <random>

namespace coordlab::app {
namespace {

struct FollowLesson final : MovingLesson {
    static constexpr Rect<Screen> window{{0, 0}, {800, 600}};
    static constexpr Size<World> player_size{40, 40};
    static constexpr double speed = 350;
    static constexpr double tree_radius = 26;
    static constexpr Range zoom_range{0.5, 2, 0.01};

    Size<World> extent{2400, 1800};
    Point<World> player{1200, 900}; // Its centre.
    Follower<World> follower{.target = player, .half_life = 0.12};
    LookAhead<World> ahead;
    Shake<Screen> shake{.reach = 24};
    Vector<World> walking; ///< Toward a pointer that is held down.
    double zoom = 1;
    Angle<World> rotation;
    bool clamped = true;
    double time = 0;
    std::vector<Point<Normalized>> trees = plant_trees();

    static std::vector<Point<Normalized>> plant_trees() {
        std::minstd_rand random{7}; // The standard fixes this engine's numbers, but not a distribution's.
        const auto share = [&] { return static_cast<double>(random() % 960 + 20) / 1000; };
        std::vector<Point<Normalized>> planted(120);
        for (Point<Normalized>& tree : planted) tree = {share(), share()};
        return planted;
    }

    [[nodiscard]] Rect<World> bounds() const { return Rect<World>::at({}, extent); }
    [[nodiscard]] Rect<World> walkable() const { return bounds().expanded(-player_size.width / 2); }
    [[nodiscard]] Rect<World> body() const { return Rect<World>::around(player, player_size); }

    [[nodiscard]] Camera<World, Screen> camera() const {
        Camera<World, Screen> now{
            .target = follower.target + ahead.offset, .offset = window.center(), .zoom = zoom, .rotation = rotation};
        if (clamped) now.keep_inside(bounds(), window);
        now.offset += shake.offset();
        return now;
    }

    [[nodiscard]] Transform<World, Screen> unturned_camera() const {
        return Transform<World, Screen>::scaling(zoom).sending(camera().target, camera().offset);
    }

    [[nodiscard]] bool in_view(Point<World> tree, const Transform<World, Screen>& to_screen) const {
        return distance(window.clamp(to_screen(tree)), to_screen(tree)) < tree_radius * zoom;
    }

    /// Of the drones, which move whether the camera does or not.
    [[nodiscard]] Polar<World> orbit(int drone) const {
        return {130 + 60.0 * drone, radians(time * (1.2 - 0.9 * drone) + 2.0 * drone)};
    }

    static double zoom_keys() { return (key_held(Key::plus) ? 1 : 0) - (key_held(Key::minus) ? 1 : 0); }

    void advance(double seconds) override {
        const Point<World> before = player;
        player = walkable().clamp(player +
                                  (walking + Vector<World>{steering().x, steering().y}).normalized() * speed * seconds);
        follower.follow(before, player, seconds);
        if (seconds > 0) ahead.follow((player - before) / seconds, seconds);
        shake.advance(seconds);
        zoom = std::clamp(zoom * std::exp2(zoom_keys() * seconds), zoom_range.min, zoom_range.max);
        time += seconds;
    }

    void put_player(Point<World> at) { follower.target = follower.zone_center = player = walkable().clamp(at); }

    void controls() override {
        if (steering() != PixelVector{} || zoom_keys() != 0) playing = true;
        if (slider_pair("player", "Player", player, bounds(), palette().point, 1)) put_player(player);
        slider("zoom", "Zoom", zoom, zoom_range);
        slider("rotation", "Rotation, degrees", rotation, {-180, 180, 1});
        slider("smoothing", "Smoothing: half-life in seconds", follower.half_life, {0, 1, 0.01});
        slider("look_ahead", "Look ahead, in seconds", ahead.seconds, {0, 1, 0.01});
        size_sliders("dead_zone", "Dead zone", follower.dead_zone, {0, 0}, {400, 300}, palette().spaces[1]);
        if (size_sliders("world", "World's size", extent, {400, 300}, {3200, 2400}, palette().world))
            put_player(player);
        checkbox("clamp", "Keep the view inside the world", clamped);
        if (!revealed("shake") || !button("shake", "Shake")) return;
        shake.hit();
        playing = true;
    }

    void draw_world(const Canvas<World>& world) const {
        const Transform<World, Screen> to_screen = camera().transform();
        world.fill(bounds(), palette().world.faded(0.05));
        world.grid(bounds(), 200, palette().world.faded(0.16));
        const Rect<World> drawn = world.visible().expanded(tree_radius);
        for (const Point<Normalized> share : trees) {
            const Point<World> tree = at_fraction(extent, share);
            if (drawn.contains(tree))
                draw_thing(world, Thing::tree, Rect<World>::around(tree, {1.7 * tree_radius, 2 * tree_radius}),
                           in_view(tree, to_screen) ? 1 : 0.5);
        }
        world.outline(bounds(), {palette().world, 2});
        for (int i = 0; i < 3 && all_revealed(); ++i) {
            world.circle(bounds().center(), orbit(i).radius, {palette().spaces[0].faded(0.3), 1});
            world.disc(orbit(i).point(bounds().center()), 13, palette().spaces[0]);
        }
        if (follower.dead_zone != Size<World>{}) {
            world.outline(Rect<World>::around(follower.zone_center, follower.dead_zone),
                          {palette().spaces[1], 1.2, Dash::broken});
        }
        world.fill(body(), palette().point);
    }

    void draw(const Area& area) override {
        Area view = area;
        const bool has_map = revealed("map");
        const bool has_lag = revealed("smoothing");
        if (!has_map && !has_lag) return draw_view(view);
        const bool wide = area.width() > 1.5 * area.height();
        Area rest = wide ? cut_right(view, area.width() * 0.3) : cut_bottom(view, area.height() * 0.3);
        (wide ? cut_right : cut_bottom)(view, px(10));
        draw_view(view);
        if (!has_map) return draw_lag(wide ? fitted(rest, 1) : rest);
        draw_map(wide ? cut_top(rest, std::min(rest.width() * 0.75, rest.height() * 0.6))
                      : cut_left(rest, std::min(rest.height() / 0.75, rest.width() / 2)));
        (wide ? cut_top : cut_left)(rest, px(10));
        draw_lag(rest);
    }

    /// The window, with the world round it dimmed.
    void draw_view(const Area& area) {
        Pane pane{"view", area};

        if (revealed("zoom"))
            zoom = std::clamp(zoom * std::exp2(pane.pointer().wheel() / 4), zoom_range.min, zoom_range.max);
        const Canvas<Screen> screen{pane, showing(window, inset(area, px(4), px(4)))};
        const Canvas<Screen> unturned =
            screen.from(Transform<Screen, Screen>::rotation(degrees(-rotation.degrees())).about(camera().offset));
        const Canvas<World> world = unturned.from(code.drawing(unturned_camera()));
        const std::optional<Point<World>> held = screen.from(camera().transform()).pressed();
        walking =
            held && distance(*held, player) > player_size.width / 2 ? (*held - player).normalized() : Vector<World>{};
        playing = playing || walking != Vector<World>{};
        draw_world(world);
        draw_outcomes(unturned, code, unturned.cursor().value_or(unturned_camera()(player + Vector<World>{150, 100})));
        const Rect<Screen> all = screen.visible();
        for (const Rect<Screen>& outside : {Rect<Screen>{all.min, {0, all.max.y}},
                                            {{window.max.x, all.min.y}, all.max},
                                            {{0, all.min.y}, {window.max.x, 0}},
                                            {{0, window.max.y}, {window.max.x, all.max.y}}})
            screen.fill(outside, palette().background.faded(0.55));
        screen.outline(window, {palette().screen, 1.5});
        screen.label(window.min, "The window, 800 × 600", palette().screen, Side::below_right, Font::bold);
        screen.ring(window.center(), 3, {palette().screen, 1.5});
        world.dot(body().min, 3, palette().screen);
        if (all_revealed())
            world.tag(orbit(2).point(bounds().center()) + Vector<World>{13, 0}, "drone", palette().spaces[0],
                      Side::right, Font::small);
        world.label(body().min, "corner " + pair_text(camera().transform()(body().min), 0), palette().screen,
                    Side::above_left, Font::mono_small);

        world.light("player", body().min);
        world.light("target", camera().target);
        world.light("from target", camera().target, body().min);
        screen.light("middle", {}, window.center());
        screen.light("screen", {}, camera().transform()(body().min));
        screen.light("zoom", window);
        screen.light("angle", window.center(), 120, {}, degrees(-rotation.degrees()));
    }

    void draw_map(const Area& area) {
        Pane pane{"world", area};
        const Rect<World> at_least = Rect<World>::around(bounds().center(), {900, 700});
        const Canvas<World> world{
            pane, showing(bounds().including(at_least.min).including(at_least.max), inset(area, px(3), px(3)))};
        if (const auto to = world.placed("player")) put_player(*to);
        draw_world(world);
        world.from(camera().transform().inverse().value()).outline(window, {palette().screen, 1.5});
        world.handle("player", player, palette().point, Knob::square);
    }

    /// What the smoothing and the dead zone make of a walk of one second: time goes across, and x goes up.
    void draw_lag(const Area& area) const {
        struct Plot;
        constexpr int frames = 75;
        constexpr double frame_seconds = 1.0 / 30;
        Pane pane{"lag", area};
        pane.caption(area.width() < px(170) ? "A walk" : "A walk, and a stop", palette().text);
        const Area room = inset(area, px(12), px(12));
        const Canvas<Plot> plot{
            pane, Transform<Plot, Pixel>::scaling(room.width() / frames,
                                                  -(room.height() - px(22)) / (speed * (1 + 0.8 * ahead.seconds)))
                      .sending({}, {room.min.x, room.max.y})};
        Follower<World> trailing{.dead_zone = follower.dead_zone, .half_life = follower.half_life};
        LookAhead<World> leading{ahead.seconds};
        std::vector<Point<Plot>> walked{{}};
        std::vector<Point<Plot>> followed{{}};
        for (int i = 1; i <= frames; ++i) {
            const Point<Plot> now{static_cast<double>(i), speed * std::clamp(i * frame_seconds - 0.2, 0.0, 1.0)};
            trailing.follow({walked.back().y, 0}, {now.y, 0}, frame_seconds);
            leading.follow({(now.y - walked.back().y) / frame_seconds, 0}, frame_seconds);
            walked.push_back(now);
            followed.push_back({now.x, trailing.target.x + leading.offset.x});
        }
        plot.path(walked, {palette().point, 2});
        plot.path(followed, {palette().screen, 2});
        plot.label(walked[18], "player", palette().point, Side::above_left);
        plot.label(followed[33], "camera", palette().screen, Side::below_right);
        plot.tag({frames, 0}, "time →", palette().quiet, Side::above_left, Font::small);
    }

    void readouts() const override {
        const Transform<World, Screen> to_screen = camera().transform();
        addresses({address("world", "Player's corner", palette().world, body().min, 1),
                   address("screen", "On the screen", palette().screen, to_screen(body().min), 1)});
        readout_row("target", "Camera target", {camera().target.x, camera().target.y}, 1);
        const Point<World> corner = camera().visible(window).min;
        readout_row("view_corner", "View's corner", {corner.x, corner.y}, 1);
        readout("camera_zoom", "Zoom", zoom, 2);
        const auto seen =
            std::ranges::count_if(trees, [&](auto share) { return in_view(at_fraction(extent, share), to_screen); });
        readout("trees", "Trees in view", static_cast<double>(seen), 0);
    }

    [[nodiscard]] Formulas formulas() const override {
        const Palette& ink = palette();
        return {{{"player", pair_text(body().min, 0), ink.world},
                 {"target", pair_text(camera().target, 0), ink.world},
                 {"from target", pair_text(body().min - camera().target, 0), ink.world},
                 {"zoom", term(zoom), ink.text},
                 {"angle", degrees_text(rotation), ink.text},
                 {"middle", pair_text(camera().offset, 0), ink.screen},
                 {"screen", pair_text(camera().transform()(body().min), 0), ink.screen}},
                {"{from target} = {player} − {target}",
                 rotation.degrees() != 0 ? "{screen} = {middle} + {zoom} × turn({from target}, −{angle})"
                                         : "{screen} = {middle} + {zoom} × {from target}"}};
    }

    [[nodiscard]] std::optional<TwoWays> two_ways() const override {
        TwoWays ways{"world", "screen"};
        const scene::Pair<Expr> target{ways.number("target_x", camera().target.x),
                                       ways.number("target_y", camera().target.y)};
        const Expr scale = ways.number("zoom", zoom);
        const scene::Pair<Expr> middle{ways.number("middle_x", camera().offset.x),
                                       ways.number("middle_y", camera().offset.y)};
        ways.drawn = {(ways.from.x - target.x) * scale + middle.x, (ways.from.y - target.y) * scale + middle.y};
        ways.picked = {(ways.to.x - middle.x) / scale + target.x, (ways.to.y - middle.y) / scale + target.y};
        return ways;
    }

    [[nodiscard]] scene::Scene as_scene() const override {
        return {.links = {{"world", "screen", {step_of(camera())}}},
                .spaces = {{"world", sized(extent)}, {"screen", sized(window.size())}},
                .probe = probe_at("world", body().min)};
    }

    Task predict_screen(Dice& dice) {
        zoom = dice.one_of({0.5, 1.5, 2});
        put_player({dice.between(1000, 1400, 100), dice.between(800, 1000, 100)});
        const Vector<World> d{dice.one_of({-100, -60, 40, 120}), dice.one_of({-80, -40, 60, 100})};
        player = follower.target + d + player_size.diagonal() / 2;
        const Vector<Screen> unzoomed{d.x, d.y};
        return prediction(
            terms("The camera shows ({}, {}) in the middle of the 800 × 600 window, at zoom {}. Where is the "
                  "player's corner, at world ({}, {}), drawn?",
                  follower.target.x, follower.target.y, zoom, body().min.x, body().min.y),
            {camera().transform()(body().min),
             0.01,
             "Subtract the target, zoom, and add the window's centre.",
             {{unzoomed * zoom, "That is from the middle. Add the window's centre."},
              {window.center() + unzoomed, "That is right only at zoom 1."},
              {(window.center().from_origin() + unzoomed) * zoom, "That zooms the centre too. It is added last."}}});
    }

    Task predict_clamp(Dice& dice) {
        zoom = dice.one_of({0.5, 0.8, 1.25, 2});
        put_player({});
        return prediction(
            terms("The player is in the world's top left corner, at zoom {}. Where is the camera's target, if the "
                  "800 × 600 window is to show nothing outside the world?",
                  zoom),
            {camera().target,
             0.01,
             "That is half of the window, in world units.",
             {{window.center(), "That is half of the window in pixels, which is right only at zoom 1."},
              {window.center().from_origin() * zoom, "Zooming in shows less of the world: divide by the zoom."},
              {{0, 0}, "The target is the middle of the view, so three quarters of it would be outside."}}});
    }

    Task set_half_life(Dice& dice) {
        const double seconds = dice.between(4, 10, 2) / 10;
        return placement(
            terms("Set the smoothing so that, once the player stops, the camera closes three quarters of "
                  "the gap in {} seconds.",
                  seconds),
            [this] { return follower.half_life; },
            {seconds / 2,
             0.015,
             "Two half-lives leave a half of a half.",
             {{seconds, "That closes only half of the gap in that time."},
              {seconds * 0.75, "The gap halves again and again: it does not close at a steady speed."}}},
            [this, seconds] { follower.half_life = seconds / 2; });
    }

    static constexpr std::array tasks{&FollowLesson::predict_screen, &FollowLesson::predict_clamp,
                                      &FollowLesson::set_half_life};
};

constexpr std::string_view follow_idea = "Subtract the target, zoom, and add the window's middle. With the middle "
                                         "added last, the target stays put at every zoom.\n\n"
                                         "Smooth by a half-life in seconds, since a fixed share of each frame runs "
                                         "faster on a faster screen. Look ahead before you clamp, and shake after it.";

const Guide<FollowLesson> follow_guide{
    {.readouts = "target",
     .formulas = "from target, screen",
     .set_up =
         [](auto& it) {
             it.follower.half_life = 0;
             it.clamped = false;
         },
     .text = "This camera follows the player, who is the square. It keeps one world point, its target, in the middle "
             "of the window. Press and hold anywhere in the picture, and let the player walk a little way.",
     .is_done = [](const auto& it) { return distance(it.player, it.bounds().center()) > 150; },
     .seen = "The player stays in the middle, and the world slides past. Drawing subtracts the target, and then adds "
             "half of the window."},
    {.brings = "smoothing",
     .text = "A camera that is locked to the player feels stiff. Smoothing lets it catch up gradually. Its half-life "
             "is the time that it takes to close half of the gap. Set that above 0.3 seconds.",
     .is_done = [](const auto& it) { return it.follower.half_life > 0.3; },
     .seen = "In the graph, the camera now starts late and stops gently. Walk again to feel it."},
    {.brings = "look_ahead",
     .set_up = [](auto& it) { it.follower.half_life = 0.12; },
     .text = "Smoothing leaves the camera behind, so players see less of where they are going. Looking ahead aims the "
             "camera at where the player will soon be. Set Look ahead above 0.5 seconds, and then walk.",
     .is_done = [](const auto& it) { return it.ahead.offset.length() > 100; },
     .seen = "The camera now leads, so the player has more room in front than behind. It comes back when the player "
             "stops."},
    {.brings = "clamp, map",
     .set_up = [](auto& it) { it.put_player({180, 160}); },
     .text = "The player is near a corner of the world, and the window shows the emptiness beyond it. To clamp is to "
             "keep a number between limits. Tick the box that keeps the view inside the world.",
     .is_done = [](const auto& it) { return it.clamped; },
     .seen = "The camera stops at the edge, and the player leaves the middle. So never assume that the player is in "
             "the centre."},
    {.brings = "shake",
     .set_up =
         [](auto& it) {
             it.clamped = true;
             it.put_player({1200, 900});
         },
     .text = "An explosion can shake the picture. A shake is a small offset that is added last, when drawing, and soon "
             "dies away. Press Shake, and watch the camera's target while the picture moves.",
     .is_done = [](const auto& it) { return it.shake.strength > 0; },
     .seen = "The target never changed, so the view ends where it began. Add a shake to the target, and the camera "
             "wanders off."},
    {.set_up = [](auto& it) { it.follower.dead_zone = {40, 120}; },
     .text = "This is the whole sandbox. A dead zone is a box in which the player can move without moving the camera. "
             "Make the dead zone more than 150 wide, and then walk about inside it.",
     .is_done = [](const auto& it) { return it.follower.dead_zone.width > 150; },
     .seen = "Small steps now leave the view still. The camera moves only when the player pushes against the box."}};

const LessonEntry<FollowLesson> follow_lesson{{"follow", Group::basics, 8, "Follow camera",
                                               "Press and hold in the picture, and the player walks there.",
                                               "The arrow keys and WASD walk too, and + and − zoom."},
                                              follow_idea,
                                              follow_guide};

} // namespace
} // namespace coordlab::app
