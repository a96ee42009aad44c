#pragma once

#include "canvas/canvas.hpp"
#include "io/number.hpp"
#include "lessons/common/steps.hpp"
#include "ui/context/control_registry.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/formulas.hpp"

#include <coordlab/cell.hpp>

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

// Pieces that several lessons share.
namespace coordlab::app {

/// `pattern` with a term() in place of each {}.
template <class... Numbers>
[[nodiscard]] std::string terms(std::string_view pattern, Numbers... numbers) {
    return fmt::format(fmt::runtime(pattern), term(static_cast<double>(numbers))...);
}

template <class Space>
[[nodiscard]] std::string degrees_text(Angle<Space> angle) {
    return short_text(angle.degrees(), 1) + "°";
}

/// Draws a title bar, and gives the area under it for a window of that shape, as large as fits in `area`.
Area simulated_window(const Area& area, double aspect, std::string_view title, Color color);

/// A readout with one column for each of several things.
void readout_row(std::string_view name, std::string_view label, const std::vector<double>& values, int decimals,
                 Color color = {}, std::string_view unit = {});

/// Above such rows. A guide brings them in as `titles`.
void column_titles(std::initializer_list<std::string_view> titles);

void yes_no_readout(std::string_view name, std::string_view label, bool yes, bool yes_is_good);

[[nodiscard]] std::string cell_text(Cell cell);
void cell_readout(std::string_view name, std::string_view label, Cell cell, Color color);

template <class Space>
bool size_sliders(std::string_view name, std::string_view label, Size<Space>& size, Size<Space> least, Size<Space> most,
                  Color color = {}) {
    return slider_pair(name, label, size.width, size.height, {least.width, most.width, 1},
                       {least.height, most.height, 1}, color, "wh");
}

/// The whole pixel of a simulated `window` that the pointer is nearest, while it is over the pane.
template <class Space>
[[nodiscard]] std::optional<Point<Space>> cursor_in(const Canvas<Space>& canvas, const Rect<Space>& window) {
    const std::optional<Point<Space>> at = canvas.pointed();
    if (!at) return std::nullopt;
    return window.clamp({std::round(at->x), std::round(at->y)});
}

/// A crosshair for a cursor that is only simulated.
template <class Space>
void draw_cursor(const Canvas<Space>& canvas, Point<Space> at) {
    const PixelPoint p = canvas.to_pixels()(at);
    for (const PixelVector way : {PixelVector{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        canvas.pane().line(p + way * px(6), p + way * px(12), {palette().point, 1.5});
    }
    canvas.dot(at, 3.5, palette().point);
    canvas.pane().reserve(Area{p, p}.expanded(px(6)));
}

} // namespace coordlab::app
