#pragma once

#include "workbench/tool.hpp"

namespace coordlab::app {

/// A handle for each position and each window corner of the steps on either side of this space.
void drag_fields(Bench& bench, const SpaceView& view);

} // namespace coordlab::app
