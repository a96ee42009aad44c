#pragma once

#include "scene/scene.hpp"
#include "shell/shell.hpp"

#include <filesystem>
#include <optional>

// The ways into the workbench from the rest of the program. Each turns the shell to its page.
namespace coordlab::app {

/// At the start: opens `file` if one is given, and brings back work that a crash left. With neither, does nothing.
/// Throws Error if the file cannot be opened.
void start_workbench(Shell& shell, const std::optional<std::filesystem::path>& file);

/// Asks first if the open scene has unsaved changes.
void open_in_workbench(Shell& shell, scene::Scene scene);

/// A scene or map is opened; a picture or a point file goes into the space under the pointer.
void drop_on_workbench(Shell& shell, const std::filesystem::path& file);

} // namespace coordlab::app
