#include "bench/library_loops.hpp"

#include <Eigen/Geometry>
#include <glm/mat3x2.hpp>
#include <glm/mat3x3.hpp>

// Flattening leaves no inline function for the linker to share between the two builds of this file.
namespace coordlab::bench {
namespace {

template <class T>
[[gnu::flatten]] void glm_3x2(const std::array<T, 6>& m, const T* in, T* out, std::size_t count) {
    const glm::mat<3, 2, T> matrix{m[0], m[1], m[2], m[3], m[4], m[5]};
    const auto* const from = reinterpret_cast<const glm::vec<2, T>*>(in);
    auto* const to = reinterpret_cast<glm::vec<2, T>*>(out);
    for (std::size_t i = 0; i < count; ++i) to[i] = matrix * glm::vec<3, T>{from[i], 1};
}

template <class T>
[[gnu::flatten]] void glm_3x3(const std::array<T, 6>& m, const T* in, T* out, std::size_t count) {
    const glm::mat<3, 3, T> matrix{m[0], m[1], 0, m[2], m[3], 0, m[4], m[5], 1};
    const auto* const from = reinterpret_cast<const glm::vec<2, T>*>(in);
    auto* const to = reinterpret_cast<glm::vec<2, T>*>(out);
    for (std::size_t i = 0; i < count; ++i) to[i] = glm::vec<2, T>{matrix * glm::vec<3, T>{from[i], 1}};
}

template <class T>
[[gnu::flatten]] void eigen_by_point(const std::array<T, 6>& m, const T* in, T* out, std::size_t count) {
    using Pair = Eigen::Matrix<T, 2, 1>;
    const Eigen::Transform<T, 2, Eigen::AffineCompact> transform{Eigen::Matrix<T, 2, 3>{m.data()}};
    for (std::size_t i = 0; i < count; ++i) Eigen::Map<Pair>{out + 2 * i} = transform * Pair{in + 2 * i};
}

template <class T>
[[gnu::flatten]] void eigen_at_once(const std::array<T, 6>& m, const T* in, T* out, std::size_t count) {
    using Pairs = Eigen::Matrix<T, 2, Eigen::Dynamic>;
    const Eigen::Matrix<T, 2, 2> linear{m.data()};
    const Eigen::Matrix<T, 2, 1> shift{m[4], m[5]};
    const auto columns = static_cast<Eigen::Index>(count);
    Eigen::Map<Pairs>{out, 2, columns} = linear.lazyProduct(Eigen::Map<const Pairs>{in, 2, columns}).colwise() + shift;
}

} // namespace

template <class T>
LibraryLoops<T> LOOPS_NAME() {
    return {{glm_3x2<T>, glm_3x3<T>}, {eigen_by_point<T>, eigen_at_once<T>}};
}

template LibraryLoops<float> LOOPS_NAME();
template LibraryLoops<double> LOOPS_NAME();

} // namespace coordlab::bench
