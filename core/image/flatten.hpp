#pragma once

#include "image/picture.hpp"

#include <functional>

namespace coordlab::image {

/// The part of a picture from `corner` on as one image, at `scale` pixels a unit.
/// `progress` is told the fraction done, and may throw to cancel.
[[nodiscard]] Image flatten(const Picture& picture, Point<Flat> corner, double scale, int width, int height,
                            const std::function<void(double)>& progress = {});

/// All of a picture as a single quad of at most `side` pixels each way, to stand in for it from afar.
[[nodiscard]] Picture overview(const Picture& picture, int side, const std::function<void(double)>& progress = {});

} // namespace coordlab::image
