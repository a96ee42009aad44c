#pragma once

#include "check/assess/assessment.hpp"
#include "check/judge/one_sided.hpp"

// Ways in which a picture may lie away from the mouse on purpose. Each takes an assessment that has been explained.
namespace coordlab::check {

/// A picture whose size is not seen may be drawn up and to the left by half of that.
[[nodiscard]] bool may_be_half_its_size(const Assessment& result);
/// A picture whose size is not seen may be drawn a steady way up and to the left, to put its middle at the mouse.
[[nodiscard]] bool may_hold_by_middle(const Assessment& result, const OneSided& sides);
/// A thing that is dragged keeps the offset at which the mouse took hold of it. Unlike a camera, that moves nothing
/// else.
[[nodiscard]] bool is_held_where_grabbed(Analysis& analysis, const Assessment& result, const OneSided& sides);
/// Offsets that play does not change, and that move nothing but what the mouse placed: the parts of a menu, say.
[[nodiscard]] bool is_own_layout(Analysis& analysis, const Assessment& result, const OneSided& sides);
/// Several offsets, or several pictures round one place, may be a layout: a crosshair, a tooltip or a menu. A
/// view's values would move other things too.
[[nodiscard]] bool may_lie_beside_mouse(Analysis& analysis, const Assessment& result, const OneSided& sides);

} // namespace coordlab::check
