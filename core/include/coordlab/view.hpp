#pragma once

#include <coordlab/formula.hpp>
#include <coordlab/transform.hpp>

#include <concepts>
#include <cstdint>

namespace coordlab {

enum class ViewOrigin : std::uint8_t { bottom_left, center };

namespace formula {

template <class S>
[[nodiscard]] constexpr S pixels_per_unit(const S& width, const S& units_across) {
    return named("pixels_per_unit", width / units_across);
}

/// Where the world's origin is on the screen.
template <class S>
[[nodiscard]] constexpr Pair<S> view_origin(ViewOrigin origin, const Pair<S>& pixels) {
    if (origin == ViewOrigin::center) return {pixels.x / S(2), pixels.y / S(2)};
    return {S(0), pixels.y};
}

} // namespace formula

/// Fractions of a screen's width and height, from its top left.
struct Normalized;
/// Pixels from a screen's middle, y up.
struct Centered;
/// OpenGL's clip space: -1 to 1 on both axes, y up.
struct Clip;

template <class Screen, class T>
[[nodiscard]] constexpr Transform<Screen, Normalized, T> to_normalized(Size<Screen, T> screen) {
    return Transform<Screen, Normalized, T>::scaling(1 / screen.width, 1 / screen.height);
}

template <class Screen, class T>
[[nodiscard]] constexpr Transform<Screen, Centered, T> to_centered(Size<Screen, T> screen) {
    return {1, 0, 0, -1, -screen.width / 2, screen.height / 2};
}

template <class Screen, class T>
[[nodiscard]] constexpr Transform<Screen, Clip, T> to_clip(Size<Screen, T> screen) {
    return {2 / screen.width, 0, 0, -2 / screen.height, -1, 1};
}

/// As to_normalized() for one point, but by dividing, which keeps 600 of 800 at exactly 0.75.
template <class Screen, class T>
[[nodiscard]] constexpr Point<Normalized, T> fraction_of(Size<Screen, T> screen, Point<Screen, T> p) {
    return {p.x / screen.width, p.y / screen.height};
}

template <class Screen, class T>
[[nodiscard]] constexpr Point<Screen, T> at_fraction(Size<Screen, T> screen, Point<Normalized, T> fraction) {
    return {fraction.x * screen.width, fraction.y * screen.height};
}

/// A y-up world shown `units_across` wide on a y-down screen, whatever the screen's resolution.
template <class World, class Screen, std::floating_point T = double>
struct View {
    Size<Screen, T> pixels{};
    T units_across = 1;
    ViewOrigin origin = ViewOrigin::bottom_left;

    [[nodiscard]] constexpr T pixels_per_unit() const { return formula::pixels_per_unit(pixels.width, units_across); }
    [[nodiscard]] constexpr T length_in_pixels(T units) const { return units * pixels_per_unit(); }
    [[nodiscard]] constexpr T length_in_units(T length) const { return length / pixels_per_unit(); }
    [[nodiscard]] constexpr T units_down() const { return length_in_units(pixels.height); }

    [[nodiscard]] constexpr Transform<World, Screen, T> transform() const {
        const auto [x, y] = formula::view_origin<T>(origin, {pixels.width, pixels.height});
        return {pixels_per_unit(), 0, 0, -pixels_per_unit(), x, y};
    }

    /// How far across and down the screen a world point is.
    [[nodiscard]] constexpr Point<Normalized, T> fraction(Point<World, T> p) const {
        return fraction_of(pixels, transform()(p));
    }
};

} // namespace coordlab
