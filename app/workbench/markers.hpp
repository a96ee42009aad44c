#pragma once

#include "workbench/tool.hpp"

namespace coordlab::app {

/// Draws the scene's markers in one pane, moves the one that is dragged, and drops one on a right click.
void draw_markers(Bench& bench, const SpaceView& view);

} // namespace coordlab::app
