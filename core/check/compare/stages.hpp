#pragma once

#include "check/meaning/points.hpp"
#include "scene/model/any_space.hpp"

#include <span>

// The drawing as a list of steps that can each be undone, still in the user's names.
namespace coordlab::check {

using scene::AnyPoint;
using scene::AnyTransform;
using scene::AnyVector;

/// What a stage does along one axis. With no term, nothing.
struct Operand {
    Term term{};
    bool is_inverse = false;         ///< It subtracts, or divides.
    Numeric type = Numeric::unknown; ///< Of the arithmetic that it was used in.

    [[nodiscard]] double shift(const Values& values) const;
    [[nodiscard]] double factor(const Values& values) const;
};

struct Stage {
    enum class Kind : std::uint8_t {
        shift,
        scale,
        mirror,  ///< The coordinate is taken from the operand.
        turn,    ///< By the angle whose cosine and sine are a and b.
        diamond, ///< A matrix of 1s and -1s: sums and differences.
        matrix,
    };

    Kind kind = Kind::shift;
    std::array<Operand, 2> axes{};
    std::array<Term, 4> matrix{}; ///< x' = a x + c y, y' = b x + d y

    [[nodiscard]] bool mixes_axes() const { return kind >= Kind::turn; }
};

using Stages = std::vector<Stage>;

/// Rounding is left out. `sample` tells a turn from any other matrix. With `opens_names`, every sum and product is
/// taken apart, also one that the code keeps under a name. Throws Unreadable unless the drawing is affine.
[[nodiscard]] Stages stages_of(const BoxReading& draw, const Values& sample, bool opens_names = false);

[[nodiscard]] AnyTransform matrix_of(std::span<const Stage> stages, const Values& values);

/// If the term is half of something, that.
[[nodiscard]] Term doubled(const Term& term);

[[nodiscard]] inline bool nearly(double a, double b) { return std::abs(a - b) <= 1e-7 * (1 + std::abs(b)); }

} // namespace coordlab::check
