#pragma once

#include "scene/file.hpp"
#include "tiled/read.hpp"

#include <filesystem>
#include <optional>

namespace coordlab::tiled {

inline constexpr std::size_t max_markers = 200;
inline constexpr std::size_t max_layer_spaces = 16;

/// `cell`, then `map`, then a camera that shows all of it in a `window`. A tile layer with an offset gets cells of its
/// own, visible objects become markers, and the map is attached under its file's name. Adds to the map's notes.
[[nodiscard]] scene::Scene to_scene(Map& map, const std::filesystem::path& path);

struct Opened {
    scene::Scene scene;
    std::optional<Map> map; ///< If the file was one. It must then never be saved over.
};

/// A scene or a map, told apart by what the file holds. `-` is standard input. Throws Error.
[[nodiscard]] Opened open_scene_or_map(const std::filesystem::path& path,
                                       scene::InvalidSteps invalid = scene::InvalidSteps::refuse,
                                       const Progress& progress = {});

} // namespace coordlab::tiled
