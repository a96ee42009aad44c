#pragma once

#include <coordlab/angle.hpp>

#include <cmath>
#include <concepts>
#include <type_traits>

namespace coordlab {

/// A displacement, velocity or direction. Transforms turn and scale it, but never move it.
template <class Space, std::floating_point T = double>
struct Vector {
    T x = 0;
    T y = 0;

    /// The unit vector at `angle` from +x.
    [[nodiscard]] static Vector toward(Angle<Space, T> angle) {
        const auto [cos, sin] = cos_sin_degrees(angle.degrees());
        return {cos, sin};
    }

    [[nodiscard]] T length() const { return std::hypot(x, y); }

    /// From +x, in (-180, 180]. The zero vector's is 0.
    [[nodiscard]] Angle<Space, T> angle() const {
        // Dividing by T's own pi keeps quarter turns exact in float too; adding zero drops the sign of -0.
        return Angle<Space, T>{degrees(std::atan2(y + 0, x + 0) / std::numbers::pi_v<T> * 180)}.wrapped();
    }

    /// Length 1, except that the zero vector stays zero.
    [[nodiscard]] Vector normalized() const {
        const T size = length();
        return size == 0 ? Vector{} : *this / size;
    }

    [[nodiscard]] Vector rotated(Angle<Space, T> by) const {
        const Vector unit = toward(by);
        return {x * unit.x - y * unit.y, x * unit.y + y * unit.x};
    }

    constexpr Vector& operator+=(Vector v) { return *this = *this + v; }
    constexpr Vector& operator-=(Vector v) { return *this = *this - v; }

    friend constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vector operator-(Vector v) { return {-v.x, -v.y}; }
    friend constexpr Vector operator*(Vector v, T factor) { return {v.x * factor, v.y * factor}; }
    friend constexpr Vector operator*(T factor, Vector v) { return v * factor; }
    friend constexpr Vector operator/(Vector v, T divisor) { return {v.x / divisor, v.y / divisor}; }
    friend constexpr bool operator==(const Vector&, const Vector&) = default;
};

/// A place. `Space` is any type, used only as a tag: `struct World;` is enough.
template <class Space, std::floating_point T = double>
struct Point {
    T x = 0;
    T y = 0;

    [[nodiscard]] constexpr Vector<Space, T> from_origin() const { return {x, y}; }

    constexpr Point& operator+=(Vector<Space, T> v) { return *this = *this + v; }
    constexpr Point& operator-=(Vector<Space, T> v) { return *this = *this - v; }

    friend constexpr Point operator+(Point p, Vector<Space, T> v) { return {p.x + v.x, p.y + v.y}; }
    friend constexpr Point operator-(Point p, Vector<Space, T> v) { return {p.x - v.x, p.y - v.y}; }
    friend constexpr Vector<Space, T> operator-(Point to, Point from) { return {to.x - from.x, to.y - from.y}; }
    friend constexpr bool operator==(const Point&, const Point&) = default;
};

template <class Space, class T>
[[nodiscard]] constexpr T dot(Vector<Space, T> a, Vector<Space, T> b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` lies a positive turn from `a`.
template <class Space, class T>
[[nodiscard]] constexpr T cross(Vector<Space, T> a, Vector<Space, T> b) {
    return a.x * b.y - a.y * b.x;
}

template <class Space, class T>
[[nodiscard]] T distance(Point<Space, T> a, Point<Space, T> b) {
    return (b - a).length();
}

template <class Space, class T>
[[nodiscard]] constexpr Point<Space, T> lerp(Point<Space, T> from, Point<Space, T> to, std::type_identity_t<T> t) {
    return {std::lerp(from.x, to.x, t), std::lerp(from.y, to.y, t)};
}

template <class Space, class T>
[[nodiscard]] bool is_finite(Point<Space, T> p) {
    return std::isfinite(p.x) && std::isfinite(p.y);
}

} // namespace coordlab
