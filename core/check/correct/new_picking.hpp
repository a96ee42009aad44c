#pragma once

#include "check/compare/comparison.hpp"

namespace coordlab::check {

/// The whole inverse of a drawing. It is a function like the drawing's if that returns its point and `as_function` is
/// set, and else statements. `point` names the mouse, or is empty.
[[nodiscard]] std::string write_picking(const Comparison& comparison, bool as_function, const std::string& point = {});

} // namespace coordlab::check
