#pragma once

#include "assets/shelf.hpp"
#include "workbench/tool.hpp"

namespace coordlab::app {

/// Maps at the bottom, then images, then points.
void draw_items(Shelf& shelf, const Survey& survey, const SpaceView& view);

/// Tells a point file's dots from those of the files before it.
[[nodiscard]] Color dot_color(const Shelf& shelf, const Item& item);

} // namespace coordlab::app
