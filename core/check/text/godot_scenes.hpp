#pragma once

#include "check/text/source.hpp"

#include <span>

namespace coordlab::check {

/// Gives each script what a project's `.tscn` files and `project.godot` show:
/// - `version`, and `project has camera` if there are scenes;
/// - for a script that is on a node, `has camera` if a Camera2D that may move or zoom is in its tree, `is on layer` if
/// it is under a
///   CanvasLayer, and `x` and `y`, which add up its position and its parents'.
void add_godot_facts(std::span<const SourceFile> project_files, std::span<SourceFile> scripts);

[[nodiscard]] bool is_godot_csharp(const SourceFile& source);

} // namespace coordlab::check
