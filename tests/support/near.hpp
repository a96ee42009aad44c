#pragma once

#include <coordlab/point.hpp>

#include <doctest/doctest.h>

#include <cmath>

namespace coordlab::test {

/// `CHECK(point == Near{3, 2})` holds for anything with an x and a y that are each within the tolerance.
struct Near {
    double x = 0;
    double y = 0;
    double tolerance = 1e-9;

    template <class P>
    bool operator==(const P& p) const {
        return std::abs(p.x - x) <= tolerance && std::abs(p.y - y) <= tolerance;
    }
};

template <class P>
struct PrintXY {
    static doctest::String convert(const P& p) {
        return doctest::String("(") + doctest::toString(p.x) + ", " + doctest::toString(p.y) + ")";
    }
};

} // namespace coordlab::test

template <>
struct doctest::StringMaker<coordlab::test::Near> : coordlab::test::PrintXY<coordlab::test::Near> {};
template <class Space, class T>
struct doctest::StringMaker<coordlab::Point<Space, T>> : coordlab::test::PrintXY<coordlab::Point<Space, T>> {};
template <class Space, class T>
struct doctest::StringMaker<coordlab::Vector<Space, T>> : coordlab::test::PrintXY<coordlab::Vector<Space, T>> {};
