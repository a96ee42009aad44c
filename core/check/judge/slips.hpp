#pragma once

#include "check/judge/uses.hpp"

// What is wrong with a formula by itself. It is said only where no use on that line could be judged.
namespace coordlab::check {

/// Points from the mouse whose one half undoes the view, while the other half does not.
[[nodiscard]] std::vector<Slip> lopsided_points(Analysis& analysis);

/// Nothing, unless the area ends where it starts along one axis, or before that.
[[nodiscard]] std::optional<Slip> empty_area(Analysis& analysis, Term area);

} // namespace coordlab::check
