#pragma once

#include "points/columns.hpp"
#include "scene/scene.hpp"

#include <CLI/App.hpp>

#include <string>
#include <vector>

// Options that several commands share. Each struct must outlive the parsing of the command that it is added to.
namespace coordlab::app {

struct SceneOptions {
    std::string file;
    std::string from;
    std::string to;
    std::vector<std::string> settings;

    /// FILE, --from, --to and --set.
    void add_to(CLI::App& command);

    /// FILE as a scene or a Tiled map, with --set applied. Names a map's missing files on stderr. Throws Error.
    [[nodiscard]] scene::Scene load() const;
};

struct PointOptions {
    std::string file = "-";
    std::vector<std::string> columns;
    std::string decimal;

    /// --columns and --decimal. The command adds `file` itself, under its own name.
    void add_to(CLI::App& command);

    /// For rows that hold one point in each of `spaces`. Throws Error if the scene is on standard input too.
    [[nodiscard]] points::Request request(const SceneOptions& scene, const std::vector<std::string>& spaces) const;
};

} // namespace coordlab::app
