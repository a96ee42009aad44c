#pragma once

#include "workbench/bench.hpp"

namespace coordlab::app {

/// The tree of spaces, with the point's place in each to read, copy or type, and a menu to change each space.
void edit_spaces(Bench& bench);

} // namespace coordlab::app
