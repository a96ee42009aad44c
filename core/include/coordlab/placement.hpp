#pragma once

#include <coordlab/transform.hpp>

#include <concepts>

namespace coordlab {

/// An object in its parent: scaled, then turned, about its own `pivot`, which lands on `position`.
template <class Local, class Parent, std::floating_point T = double>
struct Placement {
    Point<Parent, T> position{};
    Angle<Parent, T> rotation{};
    Scale<T> scale{};
    Point<Local, T> pivot{};

    [[nodiscard]] Transform<Local, Parent, T> transform() const {
        return Transform<Local, Parent, T>::from_parts({.scale = scale, .rotation = rotation}).sending(pivot, position);
    }
};

} // namespace coordlab
