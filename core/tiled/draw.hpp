#pragma once

#include "image/picture.hpp"
#include "tiled/read.hpp"

#include <vector>

namespace coordlab::tiled {

/// The visible layers' tiles, tile objects and images as Tiled draws them. What cannot be drawn is added to `notes`.
[[nodiscard]] image::Picture draw_map(const Map& map, Notes& notes, const Progress& progress = {});

/// The outline of an object that is no tile, in map pixels. A closed one ends where it starts; a point has none.
[[nodiscard]] std::vector<Point<Pixels>> outline(const Map& map, const Layer& layer, const Object& object);

} // namespace coordlab::tiled
