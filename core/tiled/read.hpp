#pragma once

#include "tiled/map.hpp"

#include <filesystem>
#include <functional>
#include <string_view>

namespace coordlab::tiled {

/// Told the fraction done, now and then. It may throw to cancel, and anything but an Error passes through untouched.
using Progress = std::function<void(double)>;

/// Whether a file is a map, or something else of Tiled's, and not a scene. Both may be JSON.
[[nodiscard]] bool is_map(std::string_view text);

/// Reads XML or JSON, with the tilesets and templates that it names relative to `path`, but no image. Throws Error for
/// a bad map; a bad or missing file that it refers to is a note.
[[nodiscard]] Map parse_map(std::string_view text, const std::filesystem::path& path, const Progress& progress = {});
[[nodiscard]] Map read_map(const std::filesystem::path& path, const Progress& progress = {});

} // namespace coordlab::tiled
