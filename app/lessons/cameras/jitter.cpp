#include "lessons/common/lesson.hpp"

#include "lessons/common/two_windows.hpp"

#include <coordlab/snap.hpp>

namespace coordlab::app {
namespace {

/// Positions on the screen are in the game's own pixels, from the middle of the view.
struct JitterLesson final : MovingLesson {
    enum class Rounding : std::uint8_t { neither, camera, sprite, both, surface };
    enum class Cure : std::uint8_t { whole_pixels, subpixel };
    enum class Half : std::uint8_t { cured, tried };
    struct Surface;

    /// Where one frame draws the sprite and the world's origin.
    struct Drawn {
        double sprite;
        double scenery;
    };

    static constexpr Rect<Screen> view{{-16, -15}, {16, 3}};
    static constexpr double scale = 8;
    static constexpr int frames_shown = 24;
    static constexpr int tree_spacing = 16;
    static constexpr Range lag_range{0, 8, 0.1};
    static constexpr Range frame_range{0, 959, 1}; // At each step of the speed, whole trees pass in that time.

    Rounding rounding = Rounding::both;
    Cure cure = Cure::subpixel;
    double lag = 3.4;
    double speed = 0.3;
    double frame = 24;
    double toward_next_frame = 0;
    bool slow = true;

    /// Short enough in binary that subtracting is exact, so all the shake on show comes from the rounding.
    static double exact(double value) { return std::ldexp(std::round(std::ldexp(value, 20)), -20); }

    [[nodiscard]] Point<World> player(int frames_ago = 0) const {
        return {exact(100.02 + speed * (frame - frames_ago)), 0};
    }

    /// A smoothed camera settles to a steady lag behind a steady walk.
    [[nodiscard]] Point<World> camera(int frames_ago = 0) const { return {player(frames_ago).x - exact(lag), 0}; }

    [[nodiscard]] bool rounds_sprite() const { return rounding >= Rounding::sprite; }
    [[nodiscard]] bool rounds_camera() const { return rounding == Rounding::camera || rounding == Rounding::both; }

    [[nodiscard]] Drawn drawn(Half half, int frames_ago = 0) const {
        const Point<World> p = player(frames_ago);
        const Point<World> c = camera(frames_ago);
        const SubpixelCamera<World, Surface, Screen> smooth{c, scale};
        const auto on_surface = [&](Point<World> at) {
            return smooth.surface_to_window()(smooth.scenery(at)).x / scale;
        };
        if (half == Half::cured) {
            if (cure == Cure::subpixel) return {smooth.followed(p).x / scale, on_surface({})};
            const SnappedCamera<World, Screen> snapped{c};
            return {snapped.followed(p).x, snapped.scenery({}).x};
        }
        if (rounding == Rounding::surface) return {on_surface(p), on_surface({})};
        const auto on_window = [](double x) { return formula::nearest(x * scale) / scale; };
        const double eye = rounds_camera() ? formula::nearest(c.x) : c.x;
        return {on_window((rounds_sprite() ? formula::nearest(p.x) : p.x) - eye), on_window(-eye)};
    }

    [[nodiscard]] double shake(Half half) const {
        Rect<Screen> reached{{drawn(half).sprite, 0}, {drawn(half).sprite, 0}};
        for (int ago = 1; ago < frames_shown; ++ago) reached = reached.including({drawn(half, ago).sprite, 0});
        return reached.width();
    }

    [[nodiscard]] double largest_scroll(Half half) const {
        double largest = 0;
        for (int ago = 1; ago < frames_shown; ++ago)
            largest = std::max(largest, drawn(half, ago).scenery - drawn(half, ago - 1).scenery);
        return largest;
    }

    [[nodiscard]] Color verdict(Half half) const { return shake(half) > 0 ? palette().wrong : palette().right; }

    void advance(double seconds) override {
        toward_next_frame += seconds * (slow ? 8 : 60);
        const double steps = std::round(toward_next_frame); // Not floor: at 60 a second that would skip and repeat.
        toward_next_frame -= steps;
        frame = std::fmod(frame + steps, frame_range.max + 1);
    }

    void controls() override {
        choice("rounding", "What is rounded", rounding, {"Neither", "Camera", "Sprite", "Both", "Surface"});
        choice("cure", "The cure scrolls by", cure, {"Whole pixels", "Subpixels"});
        slider("lag", "How far the camera lags", lag, lag_range, palette().screen);
        slider("speed", "Speed: pixels per frame", speed, {0.1, 1.5, 0.05}, palette().world);
        if (slider("frame", "Frame", frame, frame_range)) playing = false;
        checkbox("slow", "Slow motion", slow);
    }

    /// Rows from the top. The picture stands on `foot`, and each run of # is one shape.
    static void draw_art(const Canvas<Screen>& screen, std::span<const std::string_view> rows, double foot,
                         Color color) {
        Point<Screen> corner{foot - static_cast<double>(rows.front().size()) / 2, -static_cast<double>(rows.size())};
        for (const std::string_view row : rows) {
            for (std::size_t from = row.find('#'); from != std::string_view::npos;) {
                const std::size_t to = std::min(row.find(' ', from), row.size());
                const Vector<Screen> along{static_cast<double>(from), 0};
                screen.fill(Rect<Screen>::at(corner + along, {static_cast<double>(to - from), 1}), color);
                from = row.find('#', to);
            }
            corner.y += 1;
        }
    }

    /// The screen x of the last tree that is wholly off the left edge.
    static double first_tree(double scenery) {
        return scenery + tree_spacing * std::floor((view.min.x - 4 - scenery) / tree_spacing);
    }

    void draw_window(Half half, const Area& area) {
        constexpr auto hero = std::to_array<std::string_view>(
            {" #### ", " ## # ", " #### ", "  ##  ", "######", " #### ", " #  # ", " #  ##"});
        constexpr auto tree =
            std::to_array<std::string_view>({"   ##   ", "  ####  ", "  ####  ", " ###### ", "  ####  ", " ###### ",
                                             "########", " ###### ", "########", "   ##   ", "   ##   ", "   ##   "});
        Pane pane{half == Half::tried ? "tried" : "cured", area, palette().canvas.mixed(palette().spaces[0], 0.08)};
        const Canvas<Screen> screen{pane, showing(view, area)};
        if (const auto to = screen.dragged("sprite"))
            lag = std::clamp(rounded_to(to->x, lag_range.step), lag_range.min, lag_range.max);
        const auto [sprite, scenery] = drawn(half);
        const Color green = palette().canvas.mixed(palette().world, 0.42);
        screen.fill({{view.min.x, 0}, view.max}, palette().canvas.mixed(palette().world, 0.2));
        for (int i = 0; i < 4; ++i) {
            const double x = first_tree(scenery) + i * tree_spacing;
            draw_art(screen, tree, x, green);
            for (int stone = 0; stone < 4; ++stone)
                screen.fill(Rect<Screen>::at({x + 4 * stone, stone % 2 == 0 ? 1.0 : 2.0}, {2, 1}), green);
        }
        screen.fill({{view.min.x, 0}, {view.max.x, 1}}, green);
        draw_art(screen, hero, sprite, palette().point);
        screen.line({0, view.min.y}, {0, 0}, {palette().screen.faded(0.7), 1, Dash::broken});
        screen.tag({0, view.min.y}, "camera", palette().screen, Side::below_right, Font::small);
        if (revealed("lag")) screen.handle("sprite", {lag, 1.5}, palette().screen, Knob::ring);
        screen.light(half == Half::tried ? "tried" : "cured", {0, -4}, {sprite, -4});
        screen.light("player", Point<Screen>{lag, -4});
        screen.light("camera", {0, view.min.y}, {0, 0});
    }

    /// The same x as the window above, with time running back downward.
    void draw_history(Half half, const Area& area) const {
        Pane pane{half == Half::tried ? "tried_history" : "cured_history", area};
        const double row = (area.height() - px(12)) / (frames_shown - 1);
        const Canvas<Screen> plot{pane, {area.width() / view.width(), 0, 0, row, area.center().x, area.min.y + px(6)}};
        for (int x = -15; x < 16; ++x)
            plot.line({1.0 * x, -9}, {1.0 * x, frames_shown + 9}, {palette().grid.faded(0.8), 1});

        std::vector<Point<Screen>> sprite;
        std::vector<Point<Screen>> scenery;
        for (int ago = 0; ago < frames_shown; ++ago) {
            sprite.push_back({drawn(half, ago).sprite, 1.0 * ago});
            scenery.push_back({drawn(half, ago).scenery, 1.0 * ago});
        }
        for (int i = -2; i < 3; ++i) {
            const double x = first_tree(scenery.front().x) + i * tree_spacing - scenery.front().x;
            plot.from(Transform<Screen, Screen>::translation({x, 0})).path(scenery, {palette().world.faded(0.75), 1.5});
        }
        plot.path(sprite, {verdict(half), 2});
        for (const Point<Screen> p : sprite) plot.dot(p, std::min(3.0, 0.3 * row * 100 / px(100)), verdict(half));

        plot.label({lag + 1, 3}, shake(half) > 0 ? "shakes" : "steady", verdict(half), Side::right, Font::bold);
        plot.label({view.min.x, 0}, "now", palette().quiet, Side::below_right);
        plot.label({view.min.x, frames_shown - 1}, "earlier", palette().quiet, Side::above_right);
        const bool steps = half == Half::tried ? rounds_camera() : cure == Cure::whole_pixels;
        plot.label({view.min.x, frames_shown / 2.0}, steps ? "trees step" : "trees glide", palette().world,
                   Side::right);
    }

    void draw(const Area& area) override {
        constexpr std::array<std::string_view, 5> titles{"Nothing rounded", "Camera rounded", "Sprite rounded",
                                                         "Both rounded", "On a shifted surface"};
        const auto [cured, tried, below] =
            two_windows(area, view.width() / view.height(),
                        cure == Cure::subpixel ? "Over a shifted surface" : "Difference rounded",
                        titles.at(static_cast<std::size_t>(rounding)), verdict(Half::tried));
        for (const auto& [half, window] : {std::pair{Half::cured, cured}, {Half::tried, tried}}) {
            if (window.empty()) continue;
            draw_window(half, window);
            if (!below.empty()) draw_history(half, {{window.min.x, below.min.y}, {window.max.x, below.max.y}});
        }
    }

    void readouts() const override {
        constexpr std::array<std::string_view, 5> notes{
            "Steady, but the art is off the game's pixel grid.",
            "The sprite creeps ahead, and jumps back when the camera steps.",
            "The sprite drifts back, and jumps ahead when it steps.",
            "Steady only if the lag is whole, as with a locked camera.",
            "The shift undoes the camera's rounding, but not the sprite's."};
        column_titles({"Cure", "Your choice"});
        readout_row("sprite", "Sprite's x", {drawn(Half::cured).sprite, drawn(Half::tried).sprite}, 3,
                    palette().screen);
        readout_row("window_x", "In window pixels",
                    {drawn(Half::cured).sprite * scale, drawn(Half::tried).sprite * scale}, 0, palette().screen);
        readout_row("shake", "Its shake", {shake(Half::cured), shake(Half::tried)}, 3);
        readout_row("scroll", "Trees' largest step", {largest_scroll(Half::cured), largest_scroll(Half::tried)}, 3,
                    palette().world);
        note(numbers_hidden() ? "In the game's pixels." : notes.at(static_cast<std::size_t>(rounding)));
    }

    [[nodiscard]] Formulas formulas() const override {
        return {{{"tried", drawn(Half::tried).sprite, verdict(Half::tried)},
                 {"cured", drawn(Half::cured).sprite, verdict(Half::cured)},
                 {"player", player().x, palette().point},
                 {"camera", camera().x, palette().screen}},
                {cure == Cure::subpixel ? "{cured} = round(8 × ({player} − {camera})) / 8"
                                        : "{cured} = round({player} − {camera})",
                 fmt::format("{{tried}} {} {} − {}", rounding == Rounding::both ? "=" : "≈",
                             rounds_sprite() ? "round({player})" : "{player}",
                             rounds_camera() ? "round({camera})" : "{camera}")}};
    }

    [[nodiscard]] scene::Scene as_scene() const override {
        const double zoom = cure == Cure::subpixel ? scale : 1;
        const Camera<World, Screen> eye{
            .target = camera(), .offset = Point<Screen>{} - view.min.from_origin() * zoom, .zoom = zoom};
        return {.links = {{"world", "screen", {step_of(eye), {"snap", {{"mode", "nearest"}}}}}},
                .spaces = {{"screen", sized(Size<Screen>{view.width() * zoom, view.height() * zoom})}},
                .probe = probe_at("world", player())};
    }

    Task predict_sprite(Dice& dice) {
        frame = dice.between(24, 200);
        lag = dice.between(1.2, 6.8, 0.1);
        cure = Cure::whole_pixels;
        const double p = player().x;
        const double c = camera().x;
        return prediction(terms("The player is at x = {} and the camera at {}. The game rounds each to the nearest "
                                "pixel, and subtracts. How far right of the camera is the sprite drawn?",
                                p, c),
                          {drawn(Half::tried).sprite,
                           0.01,
                           terms("{} − {}. On other frames the same lag gives {}, and that is the shake.",
                                 formula::nearest(p), formula::nearest(c), drawn(Half::cured).sprite),
                           {{drawn(Half::cured).sprite, "That rounds the difference, which is the cure. This game "
                                                        "rounds each number first."},
                            {p - c, "That is the true lag. Round both numbers before subtracting."}}});
    }

    Task steady_both(Dice& dice) {
        lag = dice.between(2, 6) + dice.between(0.3, 0.7, 0.1);
        speed = dice.one_of({0.15, 0.35, 0.45, 0.55});
        return goal(
            terms("Both are rounded, and a lag of {} shakes the sprite. Make it steady with another lag, without "
                  "locking the camera.",
                  lag),
            [this, walk = speed]() -> Judgement {
                if (rounding != Rounding::both || speed != walk) return {false, "Put the rounding and the speed back."};
                if (lag == 0)
                    return {false, "That locks the camera, which does work. Find a lag above 0 that works too."};
                return {exact(lag) == std::round(lag)};
            },
            "With a whole lag, both numbers cross a half on the same frame. Smoothing gives a lag that depends on the "
            "speed, so it is seldom whole.",
            [this, walk = speed] {
                rounding = Rounding::both;
                speed = walk;
                lag = std::max(1.0, std::round(lag));
            });
    }

    Task find_broken_line(Dice& dice) {
        rounding = Rounding::surface;
        return broken_line(dice, "This scrolls pixel art smoothly, in a window 8 times the size.",
                           {{"cam += (player - cam) * ease", "cam = round(cam + (player - cam) * ease)",
                             "The camera keeps its fraction, or it stalls short of the player."},
                            {"tree_x = tree - floor(cam)", "tree_x = tree - cam",
                             "On the surface the camera is whole, since the shift supplies its fraction."},
                            {"shift = (floor(cam) - cam) * 8", "shift = (cam - floor(cam)) * 8",
                             "The picture moves against the camera."},
                            {"hero_x = round((player - cam) * 8)", "hero_x = (round(player) - cam) * 8",
                             "The followed sprite is rounded last, to the window's pixels."}});
    }

    static constexpr std::array tasks{&JitterLesson::predict_sprite, &JitterLesson::steady_both,
                                      &JitterLesson::find_broken_line};
};

constexpr std::string_view jitter_idea =
    "A sprite that the camera follows should stand still on the screen. If the two positions are rounded separately, "
    "they step on different frames. Subtract first, and round last.\n\n"
    "To make the scenery glide, draw it on a small surface and shift that by the camera's fraction. Draw the followed "
    "sprite afterwards, on the window.\n\n"
    "A shake of more than a pixel is not from rounding. Look for a camera and a player that are updated at different "
    "rates.";

const Guide<JitterLesson> jitter_guide{
    {.brings = "wrong, playing",
     .set_up = [](auto& it) { it.rounding = JitterLesson::Rounding::neither; },
     .text = "The camera follows a walking sprite, so the sprite should stand still on the screen while the trees "
             "pass. Each big square is one pixel of the art. Press the play button at the top.",
     .is_done = [](const auto& it) { return it.playing; },
     .seen = "The sprite is steady. But nothing is rounded, so the trees slide between the art's pixels, which pixel "
             "art should not do."},
    {.brings = "rounding",
     .set_up = [](auto& it) { it.playing = true; },
     .text = "To keep the art on its grid, games round positions to whole pixels. The obvious way is to round the "
             "sprite and the camera, each by itself. Under “What is rounded”, choose Both.",
     .is_done = [](const auto& it) { return it.rounding == JitterLesson::Rounding::both; },
     .seen =
         "The sprite shakes. The two numbers round up on different frames, so their difference keeps changing by one."},
    {.brings = "below, lag",
     .formulas = "tried",
     .set_up = [](auto& it) { it.rounding = JitterLesson::Rounding::both; },
     .text = "The plot traces the sprite over the last frames, so a zigzag is a shake. The lag is how far the camera "
             "trails behind the sprite. Set the lag to a whole number, such as 3.",
     .is_done =
         [](const auto& it) {
             return it.shake(JitterLesson::Half::tried) == 0 && it.rounding == JitterLesson::Rounding::both;
         },
     .seen = "Now both numbers round up on the same frame. But the lag of a smoothed camera is hardly ever whole."},
    {.brings = "right",
     .formulas = "cured",
     .set_up =
         [](auto& it) {
             it.cure = JitterLesson::Cure::whole_pixels;
             it.lag = 3;
         },
     .text = "The first window has the cure. It subtracts the camera from the sprite first, and rounds only the "
             "result. Set the lag to a number with a fraction, such as 3.5.",
     .is_done = [](const auto& it) { return it.shake(JitterLesson::Half::tried) > 0; },
     .seen = "The cured sprite stays steady at any lag, because the difference itself never changes."},
    {.set_up = [](auto& it) { it.playing = true; },
     .text = "This is the whole sandbox. Here the first window also moves its scenery by fractions of an art pixel, "
             "which are called subpixels. Compare that with the plainer cure: choose Whole pixels.",
     .is_done = [](const auto& it) { return it.cure == JitterLesson::Cure::whole_pixels; },
     .seen = "The trees now move in steps, where they glided before. The sprite is steady either way."}};

const LessonEntry<JitterLesson> jitter_lesson{
    {"jitter", Group::cameras, 3, "Pixel jitter",
     "Try each rounding, and then set the lag to 0. The plots trace each frame."},
    jitter_idea,
    jitter_guide};

} // namespace
} // namespace coordlab::app
