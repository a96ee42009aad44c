#pragma once

#include "check/explain/inverse.hpp"
#include "check/judge/boxes.hpp"

namespace coordlab::check {

/// The drawing's inverse, as a function like the drawing's or else as lines. `point` names the mouse, or is empty.
[[nodiscard]] std::optional<std::string> new_picking(Analysis& analysis, const BoxesReading& reading,
                                                     const Inverse& inverse, bool as_function,
                                                     const std::string& point);

} // namespace coordlab::check
