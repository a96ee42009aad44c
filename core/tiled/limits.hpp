#pragma once

#include <cstddef>
#include <cstdint>

// Each is checked before the memory that it guards is asked for. docs/your-game.md lists them for users.
namespace coordlab::tiled {

/// Of a map with its tilesets and templates.
inline constexpr std::uintmax_t max_map_bytes = 256 << 20;
/// XML elements or JSON objects in one file.
inline constexpr std::size_t max_elements = 1 << 23;
inline constexpr int max_group_depth = 64;
inline constexpr std::size_t max_layers = 1 << 14;
/// Tilesets and templates.
inline constexpr std::size_t max_references = 1 << 12;
/// Over all layers. A cell decompresses to four bytes, so this bounds that too.
inline constexpr std::size_t max_cells = 1 << 26;
/// Cells that are not empty.
inline constexpr std::size_t max_tiles = 1 << 24;
/// Objects, and the corners of their polygons.
inline constexpr std::size_t max_object_points = 1 << 20;
/// Once a map's images have this many, no more are read.
inline constexpr std::size_t max_art_pixels = 1 << 28;

} // namespace coordlab::tiled
