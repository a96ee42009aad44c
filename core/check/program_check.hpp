#pragma once

#include "check/game.hpp"
#include "check/syntax/tree.hpp"

namespace coordlab::check {

/// Judges each use of the mouse in one program, and tries its corrections. One faulty line is one finding.
[[nodiscard]] std::vector<Finding> findings_in(std::vector<SharedTree> program, const GameOptions& options);

} // namespace coordlab::check
