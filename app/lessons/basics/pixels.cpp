#include "lessons/common/lesson.hpp"

#include <coordlab/grid.hpp>

namespace coordlab::app {
namespace {

struct PixelsLesson final : Lesson {
    static constexpr Rect<Screen> window{{0, 0}, {800, 600}};
    static constexpr Rect<Screen> reach = window.expanded(3);
    static constexpr double square_side = 40;
    static constexpr int tile_count = 8;
    static constexpr double tile_side = 16;

    Point<Screen> point{-0.5, 1.5};
    double square_x = 760;
    double zoom = 1.1;

    [[nodiscard]] Rect<Screen> square() const { return Rect<Screen>::at({square_x, 557}, {square_side, square_side}); }
    [[nodiscard]] Cell cast_pixel() const { return {static_cast<int>(point.x), static_cast<int>(point.y)}; }
    [[nodiscard]] Transform<World, Screen> to_screen() const { return Transform<World, Screen>::scaling(zoom); }
    [[nodiscard]] int tile_edge(int tile) const {
        return pixel_at(to_screen()(Point<World>{tile * tile_side, 0})).column;
    }

    /// Where a tile stops: at the next one's floored edge, or (the mistake) after its own floored size.
    [[nodiscard]] int tile_end(int tile, bool apart) const {
        return apart ? tile_edge(tile) + tile_edge(1) : tile_edge(tile + 1);
    }

    [[nodiscard]] double seams(bool apart) const {
        int count = 0;
        for (int tile = 0; tile + 1 < tile_count; ++tile) count += tile_end(tile, apart) < tile_edge(tile + 1) ? 1 : 0;
        return count;
    }

    void controls() override {
        slider_pair("point", "Point", point, reach, palette().point, 0.25);
        slider("square_x", "x of the 40-pixel square", square_x, {-3, 763, 1}, palette().spaces[0]);
        slider("zoom", "Zoom on 16-pixel tiles", zoom, {1, 1.5, 0.01}, palette().world);
    }

    void draw(const Area& area) override {
        Area rest = area;
        const double strip = std::clamp<double>(area.height() * 0.2, px(52), px(130));
        if (all_revealed() && !code.is_shown) {
            draw_seams(cut_bottom(rest, strip));
            cut_bottom(rest, px(10));
        }
        if (revealed("rounding") && !code.is_shown) {
            draw_rounding(cut_bottom(rest, strip));
            cut_bottom(rest, px(10));
        }
        const bool has_both = revealed("bottom_right") && !code.is_shown;
        draw_corner(has_both ? cut_left(rest, (rest.width() - px(10)) / 2) : rest, "top_left", {{-3, -2.5}, {4, 4}});
        cut_left(rest, px(10));
        if (has_both) draw_corner(rest, "bottom_right", {{796, 596}, {803, 602.5}});
    }

    void draw_corner(const Area& area, std::string_view name, const Rect<Screen>& shown) {
        Pane pane{name, area};
        const Canvas<Screen> screen{pane, showing(shown, area)};
        if (const auto to = screen.placed("dot")) point = reach.clamp(*to);
        if (const auto to = screen.dragged("square"))
            square_x = std::clamp(std::round(to->x) - square_side, -3.0, 763.0);
        screen.fill(window, palette().screen.faded(0.12));
        if (all_revealed())
            screen.fill(square(), (window.encloses(square()) ? palette().spaces[0] : palette().wrong).faded(0.35));
        if (!numbers_hidden()) screen.fill(SquareGrid<Screen>{}.outline(pixel_at(point)), palette().point.faded(0.28));
        screen.grid(1, palette().border);
        screen.outline(window, {palette().screen, 2});
        if (all_revealed())
            screen.handle("square", {square().max.x, square().max.y}, palette().spaces[0], Knob::square);
        screen.handle("dot", point, palette().point);
        draw_outcomes(screen, code, point);
        screen.label(point, "pixel " + cell_text(pixel_at(point)), palette().point, Side::below_right,
                     Font::mono_small);
        if (!numbers_hidden()) screen.label(window.min, "corner (0, 0)", palette().screen, Side::above_right);
        if (!numbers_hidden()) screen.label(window.max, "corner (800, 600)", palette().screen, Side::below_left);
        if (all_revealed()) screen.label(square().max, "square", palette().spaces[0], Side::right);
        screen.light("x", {0, point.y}, point);
        screen.light("pixel", Rect<Screen>::around(SquareGrid<Screen>{}.center(pixel_at(point)), {1, 1}));
        screen.light("centre", SquareGrid<Screen>{}.center(pixel_at(point)));
        screen.numbers({shown.min.x < 0 ? Edge::top : Edge::bottom, shown.min.x < 0 ? Edge::left : Edge::right},
                       palette().screen, 1);
    }

    /// A strip's two rows run from y = 0 to 1 and from 1 to 2, with their names to the left of x = `from`.
    static Canvas<Screen> two_rows(Pane& pane, double from, double to, std::string_view right, std::string_view wrong) {
        Area rows = inset(pane.area(), px(10), px(6));
        Area names = cut_left(rows, px(112));
        draw_text_in(cut_top(names, rows.height() / 2), right, Font::small, palette().right);
        draw_text_in(names, wrong, Font::small, palette().wrong);
        return {pane, Transform<Screen, Pixel>::scaling(rows.width() / (to - from), rows.height() / 2)
                          .sending({from, 0}, rows.min)};
    }

    void draw_rounding(const Area& area) {
        Pane pane{"rounding", area};
        const Canvas<Screen> strip = two_rows(pane, -3, 3, "Floor: floor(x)", revealed("cast") ? "Cast: (int) x" : "");
        if (const auto to = strip.placed("dot")) point = {std::clamp(to->x, -3.0, 3.0), point.x > 3 ? 1.5 : point.y};
        const auto box = [&](int pixel, double from, double to, double row, bool lit, Color color) {
            const Rect<Screen> cell{{from + 0.015, row + 0.1}, {to - 0.015, row + 0.9}};
            strip.fill(cell, color.faded(lit && !numbers_hidden() ? 0.45 : 0.12));
            draw_text_in(strip.to_pixels().bounds(cell), std::to_string(pixel), Font::mono_small, palette().text, 0.5);
        };
        for (int i = -3; i < 3; ++i) box(i, i, i + 1, 0, pixel_at(point).column == i, palette().right);
        for (int i = -2; i < 3 && revealed("cast"); ++i)
            box(i, i <= 0 ? i - 1 : i, i < 0 ? i : i + 1, 1, cast_pixel().column == i, palette().wrong);
        strip.handle("dot", {point.x, 1}, palette().point, Knob::ring);
    }

    void draw_seams(const Area& area) const {
        Pane pane{"seams", area};
        const Canvas<Screen> strip = two_rows(pane, 0, tile_edge(tile_count), "Floor both edges", "Floor the width");
        for (const bool apart : {false, true}) {
            const double row = apart ? 1 : 0;
            const auto band = [&](double from, double to) { return Rect<Screen>{{from, row + 0.1}, {to, row + 0.9}}; };
            for (int tile = 0; tile < tile_count; ++tile) {
                const Rect<Screen> drawn = band(tile_edge(tile), tile_end(tile, apart));
                strip.fill(drawn, palette().world.faded(tile % 2 == 0 ? 0.3 : 0.2));
                strip.tag(drawn.center(), terms("{}", drawn.width()), palette().text);
                if (tile + 1 < tile_count) strip.fill(band(drawn.max.x, tile_edge(tile + 1)), palette().wrong);
            }
        }
    }

    void readouts() const override {
        addresses({address("screen", "Point", palette().screen, point),
                   address("center", "Its pixel's centre", palette().point,
                           SquareGrid<Screen>{}.center(pixel_at(point)), 1)});
        cell_readout("pixel", "Pixel, by floor", pixel_at(point), palette().right);
        cell_readout("cast", "Pixel, by a cast", cast_pixel(),
                     cast_pixel() == pixel_at(point) ? palette().text : palette().wrong);
        yes_no_readout("inside", "In the 800 × 600 window", window.contains(point), true);
        yes_no_readout("square_fits", "The square fits", window.encloses(square()), true);
        readout("seams_edges", "Gaps, flooring both edges", seams(false), 0, palette().right);
        readout("seams_apart", "Gaps, flooring the width", seams(true), 0, palette().wrong);
        note("Pixel i covers i up to, but not including, i+1. So 800 is the window's edge, and 799 its last "
             "pixel.");
    }

    [[nodiscard]] Formulas formulas() const override {
        return {{{"x", short_text(point.x, 3), palette().screen},
                 {"pixel", std::to_string(pixel_at(point).column), palette().right},
                 {"centre", SquareGrid<Screen>{}.center(pixel_at(point)).x, palette().point}},
                {"{pixel} = floor({x})", "{centre} = {pixel} + 0.5"}};
    }

    [[nodiscard]] std::optional<TwoWays> two_ways() const override {
        TwoWays ways{"pixel", "point"};
        ways.drawn = {ways.from.x + 0.5, ways.from.y + 0.5};
        ways.picked = {floor(ways.to.x), floor(ways.to.y)};
        return ways;
    }

    [[nodiscard]] scene::Scene as_scene() const override {
        return {
            .links = {{"pixel", "screen", {{"grid", {{"layout", "square"}, {"tile", scene::FieldNumbers{1.0, 1.0}}}}}}},
            .spaces = {{"screen", sized(window.size())}},
            .panes = {"screen", "pixel"},
            .probe = probe_at("screen", point)};
    }

    Task predict_pixel(Dice& dice) {
        point = {dice.between(-2.25, -0.25), dice.between(0.75, 2.75)};
        return prediction(
            "Which pixel holds the point " + pair_text(point) + "?",
            {pixel_at(point),
             0.01,
             "Floor goes down on both sides of zero.",
             {{cast_pixel(), "That is what a cast gives. It rounds toward zero, so it is one out below zero."},
              {{std::round(point.x), std::round(point.y)},
               "That is the nearest corner. A pixel is the square after its corner."}}});
    }

    Task place_square(Dice& dice) {
        const double clear = dice.between(1, 3);
        const double wanted = window.width() - square_side - clear;
        return placement(
            terms("Move the 40-pixel square until the gap between it and the right edge of the 800-pixel window is {}.",
                  clear),
            [this] { return square_x; },
            {wanted,
             0.1,
             terms("From x = {} it ends at the line {}.", wanted, wanted + square_side),
             {{wanted - 1, "That measures from 799, which is the last pixel. The edge is the line after it, 800."}}},
            [this, wanted] { square_x = wanted; });
    }

    Task find_line(Dice& dice) {
        return broken_line(dice, "Tile i is drawn under a zoom, with no seams, also where i is negative.",
                           {{"left = floor(i * tile * zoom)", "left = int(i * tile * zoom)",
                             "Floor treats both sides of zero alike; a cast does not."},
                            {"right = floor((i + 1) * tile * zoom)", "right = left + floor(tile * zoom)",
                             "A tile must end exactly where the next begins."},
                            {"width = right - left", "width = right - left - 1",
                             "Edges are lines between pixels, so their difference is the count."}});
    }

    static constexpr std::array tasks{&PixelsLesson::predict_pixel, &PixelsLesson::place_square,
                                      &PixelsLesson::find_line};
};

constexpr std::string_view pixels_idea =
    "A coordinate names a line between pixels, and a pixel is the square after that line. Floor finds it on both sides "
    "of zero. A cast rounds toward zero, which makes pixel 0 twice as wide.\n\n"
    "To draw tiles with no gaps, floor each tile's two edges, and subtract them to get its width.";

const Guide<PixelsLesson> pixels_guide{
    {.brings = "point",
     .readouts = "screen, pixel",
     .set_up = [](auto& it) { it.point = {0.5, 0.5}; },
     .text = "This is the top left corner of a window, hugely enlarged. Each square is one pixel. Whole numbers name "
             "the lines between pixels, so a point can lie anywhere inside one. Drag the dot into pixel (2, 1).",
     .is_done = [](const auto& it) { return pixel_at(it.point) == Cell{2, 1}; },
     .seen = "Every x from 2 up to, but not including, 3 lies in column 2. Rounding down like this is called floor."},
    {.brings = "rounding",
     .formulas = "pixel",
     .set_up = [](auto& it) { it.point = {2.5, 1.5}; },
     .text = "Numbers can be negative, as when the mouse is to the left of a map. Floor still rounds down, toward the "
             "left. Drag the dot just outside the window's left edge, between −1 and 0.",
     .is_done = [](const auto& it) { return pixel_at(it.point).column == -1; },
     .seen = "The floor of −0.5 is −1. Every pixel is exactly one unit wide, on both sides of zero."},
    {.brings = "cast",
     .readouts = "cast",
     .text = "Many programs use a cast instead, written int(x) or (int) x. It simply cuts off the fraction. The red "
             "row shows what that gives. Drag the dot between −1 and 0 again.",
     .is_done = [](const auto& it) { return it.point.x > -1 && it.point.x < 0; },
     .seen = "The cast says 0, where floor says −1. With a cast, a click just outside a map picks its first tile."},
    {.brings = "bottom_right",
     .readouts = "inside",
     .text = "The new picture is the opposite corner of this window, which is 800 pixels wide. Pixels are numbered "
             "from 0. In that picture, click the last column that is still inside the window.",
     .is_done = [](const auto& it) { return pixel_at(it.point).column == 799; },
     .seen = "The last column is 799. The line at 800 is the window's edge, so test with x < 800."},
    {.text = "This is the whole sandbox. A map is made of small squares, called tiles. The bottom strip enlarges them "
             "by a number, the zoom, so their widths have fractions. Flooring each width leaves red gaps. Change the "
             "zoom until they close.",
     .is_done = [](const auto& it) { return it.seams(true) == 0; },
     .seen = "They close only when a tile is a whole number of pixels, or very nearly. The upper row floors both "
             "edges, and never has gaps."}};

const LessonEntry<PixelsLesson> pixels_lesson{
    {"pixels", Group::basics, 5, "Pixels and edges", "Drag the dot across zero, where a cast and floor disagree."},
    pixels_idea,
    pixels_guide};

} // namespace
} // namespace coordlab::app
