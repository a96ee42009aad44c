#pragma once

#include <coordlab/point.hpp>

#include <concepts>

namespace coordlab {

template <class Space, std::floating_point T = double>
struct Polar {
    T radius = 0;
    Angle<Space, T> angle{};

    [[nodiscard]] Point<Space, T> point(Point<Space, T> center = {}) const {
        return center + Vector<Space, T>::toward(angle) * radius;
    }
};

/// The angle is in (-180, 180], and 0 at the centre itself.
template <class Space, class T>
[[nodiscard]] Polar<Space, T> to_polar(Point<Space, T> p, Point<Space, T> center = {}) {
    return {(p - center).length(), (p - center).angle()};
}

} // namespace coordlab
