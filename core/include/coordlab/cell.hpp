#pragma once

#include <coordlab/formula.hpp>
#include <coordlab/point.hpp>

#include <algorithm>
#include <cmath>
#include <compare>
#include <concepts>
#include <limits>

namespace coordlab {

/// A tile of a grid, or a pixel. On a HexGrid, `column` and `row` are the axial q and r.
struct Cell {
    int column = 0;
    int row = 0;

    /// From whole numbers. Those too large for an int saturate, and NaN gives 0.
    template <std::floating_point T>
    [[nodiscard]] static Cell from(formula::Pair<T> whole) {
        const auto narrow = [](double v) {
            constexpr double limit = std::numeric_limits<int>::max();
            return std::isnan(v) ? 0 : static_cast<int>(std::clamp(v, -limit, limit));
        };
        return {narrow(whole.x), narrow(whole.y)};
    }

    template <std::floating_point T>
    [[nodiscard]] constexpr formula::Pair<T> numbers() const {
        return {static_cast<T>(column), static_cast<T>(row)};
    }

    friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};

/// Pixel i covers [i, i + 1). A cast would put -0.5 in pixel 0 too.
template <class Space, class T>
[[nodiscard]] Cell pixel_at(Point<Space, T> p) {
    return Cell::from<T>({std::floor(p.x), std::floor(p.y)});
}

} // namespace coordlab
