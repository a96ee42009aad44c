#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a name says about its value. Names choose between readings of the code; they never stand in for arithmetic.
namespace coordlab::check {

/// "self.tileW" gives self, tile and w.
[[nodiscard]] std::vector<std::string> words_in(std::string_view name);

/// Whether a word of `name` is one of `words`, alone or with an axis letter or an s joined on: camx, tiles.
[[nodiscard]] bool has_word(std::string_view name, std::string_view words);

/// The part after the last dot.
[[nodiscard]] std::string_view last_segment(std::string_view key);

enum class Pairing : std::uint8_t {
    position, ///< x and y
    cell,     ///< col and row
    letters,  ///< i and j, which do not say which runs across
    size,     ///< width and height
};

/// How two names go together, if `first` is the one for x and `second` the one for y.
[[nodiscard]] std::optional<Pairing> pairing_of(std::string_view first, std::string_view second);

/// Whether they go together in either order.
[[nodiscard]] bool are_partners(std::string_view a, std::string_view b);

namespace vocabulary {
constexpr std::string_view factor = "zoom scale scaling ratio factor dpr dpi ppm ppu magnification z k";
constexpr std::string_view size = "width height size w h tw th radius diameter dimensions extent resolution res";
constexpr std::string_view tile = "tile cell grid square block board hex chunk tilesize cellsize gridsize blocksize "
                                  "tilewidth tileheight tw th ts sq";
constexpr std::string_view camera = "cam camera scroll offset off pan view viewport origin shift o margin padding";
constexpr std::string_view mouse = "mouse cursor pointer touch click event evt ev client";
constexpr std::string_view object = "player sprite enemy obj object entity actor hero ship unit item npc body";
constexpr std::string_view angle = "angle rotation rot theta rad radians deg degrees heading yaw";
} // namespace vocabulary

} // namespace coordlab::check
