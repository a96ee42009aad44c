#pragma once

#include "check/judge/link.hpp"

namespace coordlab::check {

/// A variable that is set to 1 or 0 and never changed, such as a zoom that is not used yet, hides any mistake in it.
/// In the result each such variable is an unseen value.
[[nodiscard]] Link with_idle_values_freed(Analysis& analysis, Link link);

} // namespace coordlab::check
