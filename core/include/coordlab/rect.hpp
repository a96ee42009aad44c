#pragma once

#include <coordlab/point.hpp>

#include <algorithm>
#include <array>
#include <concepts>

namespace coordlab {

template <class Space, std::floating_point T = double>
struct Size {
    T width = 0;
    T height = 0;

    [[nodiscard]] constexpr Vector<Space, T> diagonal() const { return {width, height}; }

    friend constexpr bool operator==(const Size&, const Size&) = default;
};

/// Half-open: it holds `min` and stops just short of `max`, so neighbours never share a point.
template <class Space, std::floating_point T = double>
struct Rect {
    Point<Space, T> min{};
    Point<Space, T> max{};

    [[nodiscard]] static constexpr Rect at(Point<Space, T> corner, Size<Space, T> size) {
        return {corner, corner + size.diagonal()};
    }

    [[nodiscard]] static constexpr Rect around(Point<Space, T> center, Size<Space, T> size) {
        return {center - size.diagonal() / 2, center + size.diagonal() / 2};
    }

    /// From any two opposite corners.
    [[nodiscard]] static constexpr Rect spanning(Point<Space, T> a, Point<Space, T> b) {
        return Rect{a, a}.including(b);
    }

    [[nodiscard]] constexpr T width() const { return max.x - min.x; }
    [[nodiscard]] constexpr T height() const { return max.y - min.y; }
    [[nodiscard]] constexpr Size<Space, T> size() const { return {width(), height()}; }
    [[nodiscard]] constexpr Point<Space, T> center() const { return lerp(min, max, T{0.5}); }
    [[nodiscard]] constexpr bool empty() const { return !(min.x < max.x && min.y < max.y); }

    /// In order round the outline, from `min`.
    [[nodiscard]] constexpr std::array<Point<Space, T>, 4> corners() const {
        return {{min, {max.x, min.y}, max, {min.x, max.y}}};
    }

    [[nodiscard]] constexpr bool contains(Point<Space, T> p) const {
        return min.x <= p.x && p.x < max.x && min.y <= p.y && p.y < max.y;
    }

    [[nodiscard]] constexpr bool encloses(const Rect& inner) const {
        return min.x <= inner.min.x && inner.max.x <= max.x && min.y <= inner.min.y && inner.max.y <= max.y;
    }

    [[nodiscard]] constexpr bool overlaps(const Rect& other) const { return !intersection(other).empty(); }

    /// Empty when the two do not overlap.
    [[nodiscard]] constexpr Rect intersection(const Rect& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
    }

    /// Grown until its outline reaches `p`.
    [[nodiscard]] constexpr Rect including(Point<Space, T> p) const {
        return {{std::min(min.x, p.x), std::min(min.y, p.y)}, {std::max(max.x, p.x), std::max(max.y, p.y)}};
    }

    [[nodiscard]] constexpr Rect expanded(T margin) const {
        return {{min.x - margin, min.y - margin}, {max.x + margin, max.y + margin}};
    }

    /// The nearest point on or inside the outline.
    [[nodiscard]] constexpr Point<Space, T> clamp(Point<Space, T> p) const {
        return {std::max(min.x, std::min(p.x, max.x)), std::max(min.y, std::min(p.y, max.y))};
    }

    friend constexpr Rect operator+(const Rect& r, Vector<Space, T> v) { return {r.min + v, r.max + v}; }
    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

} // namespace coordlab
