#pragma once

#include "canvas/canvas.hpp"
#include "lessons/code/learner_code.hpp"

// What a learner sees of their code: its two boxes, and what it does in the picture.
namespace coordlab::app {

/// Whether the two functions stand beside each other in an editor of that width.
[[nodiscard]] bool fits_side_by_side(double width);
[[nodiscard]] double code_editor_height(LearnerCode& code, double width);
/// With the settings `draw_code` and `pick_code`, and the readouts `draw_feedback` and `pick_feedback`.
void show_code_editor(LearnerCode& code, Area area);

void draw_outcomes(Pane& pane, const ToPixels& to_pixels, const LearnerCode& code, scene::AnyPoint click);

/// While the code is shown: what its picking makes of `click`, and where its drawing puts the point that is there.
template <class Space>
void draw_outcomes(const Canvas<Space>& canvas, const LearnerCode& code, Point<Space> click) {
    if (code.is_shown) draw_outcomes(canvas.pane(), canvas.untyped(), code, {click.x, click.y});
}

} // namespace coordlab::app
