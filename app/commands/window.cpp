#include "commands/command.hpp"

#include "shell/run.hpp"

#include <memory>

namespace coordlab::app {
namespace {

/// What the program does when it is given no command.
void add_window_options(CLI::App& program) {
    const auto start = std::make_shared<Start>();
    program.add_option_function<std::string>(
        "FILE", [start](const std::string& file) { start->file = file; },
        "A scene or Tiled map to open in the workbench");
    program.add_option("--page", start->page, "The page to open; `coordlab pages` lists them")->type_name("ID");
    program.footer("With no command, the window opens.\n\nExample:\n  coordlab --page follow");
    program.callback([start, &program] {
        if (program.get_subcommands().empty()) run_window(*start);
    });
}

// Last, or the commands would inherit its footer.
const CommandEntry window_command{100, add_window_options};

} // namespace
} // namespace coordlab::app
