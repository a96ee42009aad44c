#pragma once

#include "check/judge/link.hpp"

// What is wrong with a use of the mouse, whatever is drawn.
namespace coordlab::check {

/// The area's conditions on this half of the mouse alone.
[[nodiscard]] std::vector<Term> sides_along(Term area, const Trace& trace, std::size_t axis);
/// Whether one half of the mouse is read for both axes, or is held against more of an area's sides than the other.
[[nodiscard]] bool is_lopsided(const Link& link, const Trace& trace);

/// Whether an area ends before it starts along one axis, so that no click is inside it.
[[nodiscard]] bool has_crossed_sides(Term area, SymbolValues values, const Trace& trace);
/// The area starts at the picture's corner, and takes its width for its height, or its height for its width.
[[nodiscard]] bool mixes_sides(AnyRect area, AnyRect picture);

} // namespace coordlab::check
