#pragma once

#include "check/compare/stages.hpp"
#include "scene/scene.hpp"

namespace coordlab::check {

/// Gives a term as the user would write it.
using Spelling = std::function<std::string(const Term&)>;

/// From "world" to "screen" with one step a stage, in plain numbers.
[[nodiscard]] scene::Scene scene_by_stage(const Stages& stages, const Values& values);

/// The scene that a person would build: a grid and a camera where the stages make one, and the user's names as shared
/// values. Its route goes from "screen" to "world", or with `cells` to "cell".
[[nodiscard]] scene::Scene scene_in_names(const Stages& stages, const Values& values, bool cells,
                                          const Spelling& spell);

} // namespace coordlab::check
