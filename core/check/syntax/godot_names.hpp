#pragma once

#include "check/syntax/node.hpp"
#include "check/text/godot_scenes.hpp"

#include <string>

// Godot's C# has GDScript's names in PascalCase, so one set of models serves both.
namespace coordlab::check {

/// Gives `GlobalPosition` the Name of `global_position`, and the other way round, so that a user's own `position`
/// stays apart from the engine's. Each node keeps its word.
void exchange_godot_names(Node& root);

/// A model's code, as it is spelled in `source`.
[[nodiscard]] std::string spelled_for(const SourceFile& source, std::string_view code);

} // namespace coordlab::check
