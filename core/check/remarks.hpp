#pragma once

#include "check/check.hpp"

// What is said beside a verdict.
namespace coordlab::check {

/// "This hides while `zoom` is 1.", or empty.
[[nodiscard]] std::string when_it_hides(const Comparison& comparison, const std::vector<Mistake>& mistakes);

[[nodiscard]] std::vector<std::string> assumptions_of(const Comparison& comparison, std::size_t target);
[[nodiscard]] std::vector<std::string> unseen_by(const Comparison& comparison);

/// Sets the answer's values, click and example from its verdict and model.
void choose_example(const Comparison& comparison, Answer& answer);

} // namespace coordlab::check
