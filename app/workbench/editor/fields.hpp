#pragma once

#include "workbench/bench.hpp"

namespace coordlab::app {

/// A control for each field of the step that applies, made from its kind's description alone. Controls are named
/// `prefix`_FIELD, as `--set` names them.
void edit_fields(Bench& bench, scene::StepId id, const std::string& prefix);

/// A slider for each shared value.
void edit_values(Bench& bench);

} // namespace coordlab::app
