#pragma once

#include <pugixml.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace coordlab::tiled {

/// The `count` gids that `block` holds, encoded as `data` says. A block is the data itself, or one of its chunks.
/// Throws Error if there are more or fewer, without decompressing the excess.
[[nodiscard]] std::vector<std::uint32_t> decode_gids(pugi::xml_node data, pugi::xml_node block, std::size_t count);

/// The `gid` attribute.
[[nodiscard]] std::uint32_t gid_of(pugi::xml_node node);

} // namespace coordlab::tiled
