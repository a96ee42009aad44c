#pragma once

#include "assets/shelf.hpp"

#include <string>

namespace coordlab::app {

/// A file's name, space, progress and notes, and for a map what lies under the point. `index` counts from 1.
void show_item(Bench& bench, Item& item, std::size_t index, Color color);

/// The topmost tile under the point, in words. Empty if there is none.
[[nodiscard]] std::string tile_under_point(const Bench& bench, const Item& item);

} // namespace coordlab::app
