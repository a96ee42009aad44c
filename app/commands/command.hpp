#pragma once

#include <CLI/CLI.hpp>

#include <map>

namespace coordlab::app {

/// Adds a subcommand, whose callback does the work and throws Error to fail.
using AddCommand = void (*)(CLI::App& program);

/// Keyed by place in --help.
inline std::map<int, AddCommand>& commands() {
    static std::map<int, AddCommand> all;
    return all;
}

/// One of these at namespace scope registers a command.
struct CommandEntry {
    CommandEntry(int place, AddCommand add) { commands().emplace(place, add); }
};

} // namespace coordlab::app
