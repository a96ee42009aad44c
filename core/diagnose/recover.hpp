#pragma once

#include "diagnose/edits.hpp"
#include "diagnose/knobs.hpp"
#include "diagnose/trial.hpp"

#include <optional>

namespace coordlab::diagnose {

/// The knob turned to the simplest numbers that fit every pair, with odds that fall with each digit that they need.
/// Nothing if none fit, or if the pairs say no more about the knob than it has numbers.
[[nodiscard]] std::optional<Edit> recover(const Knob& knob, const Trial& trial);

} // namespace coordlab::diagnose
