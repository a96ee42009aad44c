#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace coordlab::bench {

/// Maps `count` pairs by a, b, c, d, e, f.
template <class T>
using LibraryLoop = void (*)(const std::array<T, 6>& matrix, const T* in, T* out, std::size_t count);

/// The usual ways to write the job with each library. A benchmark takes the fastest.
template <class T>
struct LibraryLoops {
    std::vector<LibraryLoop<T>> glm;
    std::vector<LibraryLoop<T>> eigen;
};

// library_loops.cpp is compiled once for each.
template <class T>
LibraryLoops<T> portable_loops();
template <class T>
LibraryLoops<T> native_loops();

} // namespace coordlab::bench
