#pragma once

#include "workbench/bench.hpp"

namespace coordlab::app {

/// The tree of spaces, with the point's place in each to read, copy or type, and a menu to change each space.
void edit_spaces(Bench& bench);

/// Sliders for the spaces whose bounds the scene states, because no step gives them.
void edit_sizes(Bench& bench);

} // namespace coordlab::app
