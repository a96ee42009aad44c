#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace coordlab::app {

/// What the command line asks to start on.
struct Start {
    std::optional<std::string> page;
    std::optional<std::filesystem::path> file;
};

/// Opens the window, and returns when it closes. Throws Error if it cannot start.
void run_window(const Start& start);

} // namespace coordlab::app
