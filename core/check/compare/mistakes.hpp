#pragma once

#include "check/compare/comparison.hpp"
#include "check/compare/scene.hpp"
#include "diagnose/mistakes/mistake.hpp"

namespace coordlab::check {

using diagnose::Mistake;

struct Explained {
    std::vector<Mistake> mistakes{}; ///< Empty if no known mistake, nor any two, gives this picking.
    std::size_t target = 0;
};

/// Tries diagnose's hypotheses on the drawing's stages, and words those that fit in the user's names.
[[nodiscard]] Explained explain(const Comparison& comparison, const Spelling& spell);

/// What is wrong with how a picking rounds, once all else is right. Nothing if it is a plain floor.
[[nodiscard]] std::optional<Mistake> rounding_mistake(const Comparison& comparison, bool is_otherwise_right);

} // namespace coordlab::check
