#include "canvas/guides.hpp"

#include "canvas/canvas.hpp"
#include "io/number.hpp"
#include "ui/widgets/round_numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

namespace coordlab::app {
namespace {

/// `least_step` times 1, 2, 5, 10 and so on: the first that is at least `wanted`.
double step_of_at_least(double wanted, double least_step) {
    return least_step > 0 ? least_step * round_step(std::max(1.0, wanted / least_step)) : round_step(wanted);
}

/// Empty where doubles can no longer tell the multiples apart.
std::vector<double> multiples(double step, double low, double high) {
    const double first = std::ceil(low / step - 1e-9);
    const double count = std::floor(high / step + 1e-9) - first + 1;
    if (!(count > 0 && count < 2000 && std::abs(first) < 1e15)) return {};
    std::vector<double> values(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = (first + static_cast<double>(i)) * step;
    return values;
}

/// The lines on which x is constant.
void draw_grid_lines(Pane& pane, const ToPixels& to_pixels, const Rect<AnySpace>& range, double unit, double least_step,
                     Color color) {
    const double step = step_of_at_least(px(least_step > 0 ? 7 : 16) / unit, least_step);
    const double strength = std::clamp(step * unit / px(least_step > 0 ? 16 : 36), 0.0, 1.0);
    const double major = least_step == step ? step : step_of_at_least(step * 4.5, least_step);
    for (const double x : multiples(step, range.min.x, range.max.x)) {
        const bool strong = std::abs(std::remainder(x, major)) < step / 100;
        const Color ink = color.faded(strong && major != step ? 1 : strength * (major == step ? 1 : 0.6));
        pane.line(to_pixels(Point<AnySpace>{x, range.min.y}), to_pixels(Point<AnySpace>{x, range.max.y}), {ink, 1});
    }
}

std::string tick_text(double value, double step) {
    const int decimals = std::clamp(static_cast<int>(-std::floor(std::log10(step))), 0, 17);
    if (std::abs(value) < step / 2) return "0";
    return decimals > 6 || std::abs(value) >= 1e9 ? fmt::format("{:.15g}", value) : short_text(value, decimals);
}

} // namespace

void draw_grid(Pane& pane, const ToPixels& to_pixels, const Rect<AnySpace>& within, double least_step, Color color) {
    const auto to_space = to_pixels.inverse();
    if (!to_space) return;
    const Rect<AnySpace> range = to_space->bounds(pane.area()).intersection(within);
    if (range.empty()) return;
    const Transform<AnySpace, AnySpace> swap{0, 1, 1, 0, 0, 0};
    draw_grid_lines(pane, to_pixels, range, 1 / std::hypot(to_space->a, to_space->c), least_step, color);
    draw_grid_lines(pane, swap.then(to_pixels), swap.bounds(range), 1 / std::hypot(to_space->b, to_space->d),
                    least_step, color);
}

void draw_numbers(Pane& pane, const ToPixels& to_pixels, const Area& frame, Edge edge, double least_step, Color color) {
    const auto to_space = to_pixels.inverse();
    if (!to_space) return;
    const bool level = edge == Edge::top || edge == Edge::bottom;
    const PixelPoint from{edge == Edge::right ? frame.max.x : frame.min.x,
                          edge == Edge::bottom ? frame.max.y : frame.min.y};
    const PixelPoint to = level ? PixelPoint{frame.max.x, from.y} : PixelPoint{from.x, frame.max.y};
    const Vector<AnySpace> span = (*to_space)(to - from);
    if (std::min(std::abs(span.x), std::abs(span.y)) > 1e-9 * span.length()) return;
    const auto axis = std::abs(span.x) > std::abs(span.y) ? &Point<AnySpace>::x : &Point<AnySpace>::y;
    const double first = (*to_space)(from).*axis;
    const double last = (*to_space)(to).*axis;
    const double unit = distance(from, to) / std::abs(last - first);

    double step = step_of_at_least(px(level ? 42 : 32) / unit, least_step);
    if (!(step > 0 && std::isfinite(step))) return;
    if (level) {
        const double longest = rounded_to(std::abs(first) > std::abs(last) ? first : last, step);
        const double width = text_size(tick_text(longest, step) + "00", Font::mono_small).width;
        step = std::max(step, step_of_at_least(width / unit, least_step));
    }
    constexpr std::array outward{Side::above, Side::below, Side::left, Side::right};
    constexpr std::array inward{Side::below, Side::above, Side::right, Side::left};
    const bool outside = pane.area().expanded(-px(12)).contains(lerp(from, to, 0.5));
    const Side side = (outside ? outward : inward)[static_cast<std::size_t>(edge)];
    for (const double value : multiples(step, std::min(first, last), std::max(first, last))) {
        const PixelPoint at = lerp(from, to, (value - first) / (last - first));
        // In a corner it would read as one of the other ruler's numbers.
        if (!level && !outside && std::min(at.y - from.y, to.y - at.y) < line_height(Font::mono_small) * 1.5) continue;
        pane.label({at, tick_text(value, step), color.faded(0.8), side, Font::mono_small, Priority::optional});
    }
}

void draw_axes(Pane& pane, const ToPixels& to_pixels, PixelPoint origin, std::string_view name, double points,
               Color color) {
    for (const auto& [unit, letter] : {std::pair{Vector<AnySpace>{1, 0}, "x"}, {Vector<AnySpace>{0, 1}, "y"}}) {
        const PixelVector way = to_pixels(unit).normalized();
        const PixelPoint tip = origin + way * px(points);
        pane.arrow(origin, tip, {color, 2});
        if (std::min(std::abs(way.x), std::abs(way.y)) < 0.1) pane.reserve(Area::spanning(origin, tip).expanded(px(2)));

        const Side side = std::abs(way.x) > std::abs(way.y) ? (way.x > 0 ? Side::right : Side::left)
                                                            : (way.y > 0 ? Side::below : Side::above);
        pane.label({tip, name.empty() ? letter : fmt::format("{} {}", name, letter), color, side});
    }
    pane.dot(origin, 3, color);
}

void draw_letter(Pane& pane, const ToPixels& to_pixels, Color color) {
    const Canvas<AnySpace> unit{pane, to_pixels};
    for (const Rect<AnySpace>& bar :
         {Rect<AnySpace>{{0, 0}, {0.3, 1}}, {{0.3, 0.8}, {1, 1}}, {{0.3, 0.42}, {0.75, 0.6}}}) {
        unit.fill(bar, color.faded(0.22));
    }
    constexpr std::array<Point<AnySpace>, 10> edge{
        {{0, 0}, {0.3, 0}, {0.3, 0.42}, {0.75, 0.42}, {0.75, 0.6}, {0.3, 0.6}, {0.3, 0.8}, {1, 0.8}, {1, 1}, {0, 1}}};
    unit.outline(edge, {color.faded(0.8), 1.2});
}

void draw_person(Pane& pane, const ToPixels& to_pixels, Color color) {
    const Canvas<AnySpace> unit{pane, to_pixels};
    const Stroke limb{color, std::clamp(to_pixels(Vector<AnySpace>{0, 1}).length() / px(24), 1.2, 4.0)};
    unit.disc({0.5, 0.86}, 0.14, color);
    unit.line({0.5, 0.75}, {0.5, 0.36}, limb);
    unit.path({{0.32, 0}, {0.5, 0.38}, {0.68, 0}}, limb);
    unit.path({{0.27, 0.42}, {0.5, 0.65}, {0.72, 0.66}, {0.84, 0.88}}, limb);
}

} // namespace coordlab::app
