#include "lessons/common/lesson.hpp"
#include "lessons/common/scenery.hpp"

#include <coordlab/fit.hpp>

#include <array>

namespace coordlab::app {
namespace {

struct AspectLesson final : Lesson {
    struct Game;
    struct Framebuffer;

    static constexpr Size<Game> game{640, 360};
    static constexpr Rect<Screen> sizes{{320, 240}, {1500, 1200}};
    static constexpr std::array modes{FitMode::stretch, FitMode::contain, FitMode::cover, FitMode::integer,
                                      FitMode::extend};
    static constexpr std::array<std::string_view, 5> mode_names{"stretch", "contain", "cover", "integer", "extend"};
    static constexpr std::array factors{1.0, 1.25, 1.5, 2.0};
    static constexpr std::array<std::string_view, 4> factor_names{"1", "1.25", "1.5", "2"};

    Size<Screen> window{1280, 1024};
    std::size_t mode = 1;
    std::size_t factor = 0;
    Point<Screen> cursor{900, 448};

    [[nodiscard]] Rect<Screen> frame() const { return Rect<Screen>::at({}, window); }
    [[nodiscard]] Transform<Screen, Framebuffer> to_framebuffer() const {
        return Transform<Screen, Framebuffer>::scaling(factors.at(factor));
    }
    [[nodiscard]] Point<Framebuffer> on_framebuffer() const { return to_framebuffer()(cursor); }
    [[nodiscard]] Point<Game> in_game() const { return fit().transform().inverse().value()(on_framebuffer()); }
    [[nodiscard]] Transform<Game, Screen> to_window() const {
        return fit().transform().then(to_framebuffer().inverse().value());
    }
    [[nodiscard]] bool on_bar() const {
        return frame().contains(cursor) && !fit().viewport().contains(on_framebuffer());
    }

    [[nodiscard]] Fit<Game, Framebuffer> fit() const {
        const Vector<Framebuffer> pixels = to_framebuffer()(window.diagonal());
        return {modes.at(mode), game, {std::round(pixels.x), std::round(pixels.y)}};
    }

    void controls() override {
        choice("mode", "How the game fills the window", mode, mode_names);
        choice("display_scale", "Display scale", factor, factor_names);
        size_sliders("window", "Window's size", window, {sizes.min.x, sizes.min.y}, {sizes.max.x, sizes.max.y},
                     palette().screen);
        cursor = frame().clamp(cursor);
        slider_pair("cursor", "Cursor", cursor, frame(), palette().point, 1);
    }

    void draw(const Area& area) override {
        Pane pane{"desktop", area, {}};
        Area desk = inset(area, px(8), px(8));
        cut_top(desk, px(18));
        const Canvas<Screen> screen{pane, showing(Rect<Screen>{{}, sizes.max}, desk)};
        if (const auto to = screen.dragged("corner")) {
            window = {std::round(sizes.clamp(*to).x), std::round(sizes.clamp(*to).y)};
        } else if (const auto at = screen.pointed(); at && frame().contains(*at)) {
            cursor = {std::floor(at->x), std::floor(at->y)};
        }
        screen.outline({{}, sizes.max}, {palette().border, 1, Dash::broken});
        const Area shown = screen.to_pixels().bounds(frame());
        const Area title{{shown.min.x, shown.min.y - px(24)}, {shown.max.x, shown.min.y}};
        fill_area({title.min, title.max + PixelVector{0, px(6)}}, palette().field, px(6));
        draw_text_in(inset(title, px(9), 0), terms("{} × {}", window.width, window.height), Font::small,
                     palette().screen);
        screen.fill(frame(), Color::rgb(0));
        const Color on_black = palette_of(Theme::dark).quiet;

        const Canvas<Framebuffer> framebuffer = screen.from(to_framebuffer().inverse().value());
        draw_game(framebuffer);
        framebuffer.outline(fit().picture(),
                            {palette().world, 1.5, modes.at(mode) == FitMode::extend ? Dash::broken : Dash::solid});
        screen.outline(frame(), {palette().screen, 1.5});
        screen.handle("corner", frame().max, palette().screen, Knob::square);
        if (revealed("cursor")) {
            draw_cursor(screen, cursor);
            screen.label(cursor, on_bar() ? "on a bar" : "game " + pair_text(in_game(), 0),
                         on_bar() ? palette().wrong : palette().world, Side::below_right, Font::mono_small);
        }
        draw_outcomes(screen, code, cursor);
        screen.label(frame().max, "drag", palette().screen, Side::right);
        const Point<Framebuffer> bars = fit().viewport().min;
        const Rect<Framebuffer> all = Rect<Framebuffer>::at({}, fit().window);
        if (bars.y > 0)
            framebuffer.tag({all.center().x, bars.y / 2}, masked(terms("bar of {} pixels", bars.y)), on_black,
                            Side::center);
        if (bars.x > 0) framebuffer.tag({bars.x / 2, all.center().y}, masked(term(bars.x)), on_black, Side::center);

        screen.light_xy("mouse x", "mouse y", cursor);
        screen.light("display", frame());
        framebuffer.light("bar x", {0, all.center().y}, {fit().picture().min.x, all.center().y});
        framebuffer.light("bar y", {all.center().x, 0}, {all.center().x, fit().picture().min.y});
    }

    void draw_game(const Canvas<Framebuffer>& framebuffer) const {
        const Area viewport = framebuffer.to_pixels().bounds(fit().viewport());
        Pane pane{"game", {whole(viewport.min), whole(viewport.max)}};
        const Canvas<Game> canvas{pane, code.drawing(to_window()).then(to_framebuffer()).then(framebuffer.to_pixels())};
        canvas.grid(40);
        canvas.fill({{-2000, 300}, {3000, 2000}}, palette().world.faded(0.18));
        canvas.disc({500, 90}, 50, palette().spaces[1].faded(0.8));
        draw_thing(canvas, Thing::house, {{40, 170}, {180, 300}});
        draw_thing(canvas, Thing::tree, {{520, 180}, {600, 300}});
        canvas.person({{250, 300}, {390, 160}}, palette().text);
        canvas.light_xy("game x", "game y", in_game());
        canvas.light_xy("scale x", "scale y", {game.width, game.height});
    }

    void readouts() const override {
        addresses({address("game", "Game", palette().world, in_game(), 1),
                   address("window", "Window", palette().screen, cursor, 1)});
        readout_row("framebuffer", "In real pixels", {on_framebuffer().x, on_framebuffer().y}, 1, palette().spaces[0]);
        readout_row("framebuffer_size", "Real size", {fit().window.width, fit().window.height}, 1, palette().spaces[0]);
        readout_row("scale", "Scale", {fit().transform().a, fit().transform().d}, 3);
        readout_row("bars", "Bars", {fit().transform().e, fit().transform().f}, 1);
        yes_no_readout("on_bar", "On a bar", on_bar(), false);
        constexpr std::array<std::string_view, 5> meanings{
            "Stretch fills the window, and the sun is no longer round.",
            "Contain keeps the whole picture and its shape, and leaves bars.",
            "Cover fills the window and keeps the shape, so it crops: the bars are negative.",
            "Integer scales by a whole number, so that every game pixel is the same size.",
            "Extend stays centred, and shows more of the game where the bars would be. Godot's expand keeps the top "
            "left."};
        note(meanings.at(mode));
    }

    [[nodiscard]] Formulas formulas() const override {
        const Transform<Game, Framebuffer> t = fit().transform();
        const std::string times_display = revealed("display_scale") ? " × {display}" : "";
        const Palette& ink = palette();
        return {{{"mouse x", cursor.x, ink.screen},
                 {"mouse y", cursor.y, ink.screen},
                 {"display", factors.at(factor), ink.text},
                 {"bar x", t.e, ink.spaces[0]},
                 {"bar y", t.f, ink.spaces[0]},
                 {"scale x", t.a, ink.text},
                 {"scale y", t.d, ink.text},
                 {"game x", in_game().x, ink.world},
                 {"game y", in_game().y, ink.world}},
                {"{game x} = ({mouse x}" + times_display + " − {bar x}) / {scale x}",
                 "{game y} = ({mouse y}" + times_display + " − {bar y}) / {scale y}"}};
    }

    [[nodiscard]] std::optional<TwoWays> two_ways() const override {
        TwoWays ways{"game", "window"};
        const scene::Pair<Expr> scale{ways.number("scale_x", to_window().a), ways.number("scale_y", to_window().d)};
        const scene::Pair<Expr> bar{ways.number("bar_x", to_window().e), ways.number("bar_y", to_window().f)};
        ways.drawn = {ways.from.x * scale.x + bar.x, ways.from.y * scale.y + bar.y};
        ways.picked = {(ways.to.x - bar.x) / scale.x, (ways.to.y - bar.y) / scale.y};
        return ways;
    }

    [[nodiscard]] scene::Scene as_scene() const override {
        const scene::Step fitting{
            "fit",
            {{"mode", std::string{mode_names.at(mode)}}, {"content", field(game)}, {"window", field(fit().window)}}};
        return {.links = {{"game", "framebuffer", {fitting}},
                          {"window", "framebuffer", {{"dpi", {{"factor", field(factors.at(factor))}}}}}},
                .panes = {"game", "framebuffer", "window"},
                .probe = probe_at("window", cursor)};
    }

    /// Gives the words for it.
    std::string choose_tall_window(Dice& dice) {
        window = {1280, dice.between(800, 1120, 80)};
        return terms("A game of 640 × 360 is contained in a window of {} × {}.", window.width, window.height);
    }

    Task predict_bar(Dice& dice) {
        const std::string fitting = choose_tall_window(dice);
        const double bar = fit().picture().min.y;
        return prediction(fitting + " How high is the bar above it?",
                          {bar,
                           0.01,
                           "At scale 2 the picture is 720 high, and the two bars share the rest.",
                           {{2 * bar, "That is both bars together."},
                            {(window.height - game.height) / 2,
                             "That is for a game that is not scaled. It grows until it meets the sides."}}});
    }

    Task predict_click(Dice& dice) {
        const std::string fitting = choose_tall_window(dice);
        cursor = {dice.between(200, 1000, 100), dice.between(300, 700, 100)};
        const double bar = fit().picture().min.y;
        const Vector<Screen> halved = cursor.from_origin() / fit().transform().a;
        return prediction(
            fitting + " Where in the game is a click at " + pair_text(cursor) + "?",
            {in_game(),
             0.01,
             terms("Take the bar of {} away, and then divide by the scale of 2.", bar),
             {{halved, "The bar above the picture is not taken away."},
              {{halved.x, halved.y - bar}, "The bar is in the window's pixels, so it goes before the division."},
              {{halved.x, cursor.y * game.height / window.height},
               "That is where it would be if the picture were stretched."}}});
    }

    Task size_for_bars(Dice& dice) {
        window = {1000, 720};
        const double bar = dice.between(40, 100, 20);
        return placement(
            terms(
                "Keep the window 720 high, and widen it until the 640 × 360 game has a bar of {} pixels at each side.",
                bar),
            [this] { return window.diagonal(); },
            {{1280 + 2 * bar, 720},
             9,
             terms("The picture is 1280 wide at scale 2, so the window is {}.", 1280 + 2 * bar),
             {{{1280 + bar, 720}, "That is the room for one bar, and the two sides share it."}}},
            [this, bar] { window = {1280 + 2 * bar, 720}; });
    }

    static constexpr std::array tasks{&AspectLesson::predict_bar, &AspectLesson::predict_click,
                                      &AspectLesson::size_for_bars};
};

constexpr std::string_view aspect_idea =
    "A click is in the window, and the game is in the picture. Between them are the display scale, the bars and the "
    "picture's scale. Each must be undone, in that order.\n\n"
    "Work them out again after every resize. A click on a bar still converts, to a place outside the game, so test for "
    "it.";

const Guide<AspectLesson> aspect_guide{
    {.brings = "window",
     .set_up =
         [](auto& it) {
             it.window = {640, 360};
             it.mode = 0;
         },
     .text =
         "This game is drawn at 640 × 360 pixels, but players choose their own window. The simplest fit stretches the "
         "picture to fill it. Drag the square at the window's corner, until the window is taller than it is wide.",
     .is_done = [](const auto& it) { return it.window.height > it.window.width; },
     .seen = "The sun is no longer round, because x and y are scaled by different amounts."},
    {.brings = "mode",
     .readouts = "scale",
     .set_up = [](auto& it) { it.window = {1280, 1000}; },
     .text = "To keep shapes, both directions must share one scale. The way called contain uses the largest scale at "
             "which the whole picture still fits. Choose contain, and watch the sun.",
     .is_done = [](const auto& it) { return it.mode == 1; },
     .seen = "The sun is round again, at a scale of 2. The spare room becomes two black bars, which is called "
             "letterboxing."},
    {.brings = "cursor",
     .readouts = "game, window",
     .formulas = "game x, game y",
     .set_up =
         [](auto& it) {
             it.mode = 1;
             it.cursor = {240, 270};
         },
     .text = "The mouse is given in the window's pixels, but the game needs its own. Subtract the bar first, and then "
             "divide by the scale. Point at the middle of the sun, or tap it.",
     .is_done = [](const auto& it) { return distance(it.in_game(), {500, 90}) < 35; },
     .seen = "The window says about (1000, 320). Take off the bar of 140 and halve both numbers, and the game gets "
             "(500, 90)."},
    {.readouts = "on_bar",
     .text = "The formulas give an answer for every place in the window, even where there is no picture. Point at the "
             "black bar above the game, or tap it, and read the game's y.",
     .is_done = [](const auto& it) { return it.in_game().y < 0; },
     .seen = "It is negative, so it is outside the game. Test for that, and ignore such clicks."},
    {.text = "This is the whole sandbox. Some displays have two real pixels for each one that the mouse counts. That "
             "number is called the display scale. Set it to 2.",
     .is_done = [](const auto& it) { return it.factor == 3; },
     .seen = "The window looks the same, but the picture's scale has doubled. So multiply the mouse by the display "
             "scale before anything else."}};

const LessonEntry<AspectLesson> aspect_lesson{
    {"aspect", Group::basics, 7, "Fit to a window",
     "Drag the window's corner, try each way to fill it, and point at a bar."},
    aspect_idea,
    aspect_guide};

} // namespace
} // namespace coordlab::app
