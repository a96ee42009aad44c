#include "image/flatten.hpp"

#include <algorithm>
#include <cmath>

namespace coordlab::image {
namespace {

/// The pixels of the image being made.
struct Target;

Rgba blended(Rgba color, Rgba tint, Rgba below) {
    const double above = color.a * tint.a / (255.0 * 255);
    const double beneath = (1 - above) * below.a / 255;
    if (above == 0) return below;
    const auto mixed = [&](int top, int top_tint, int bottom) {
        return static_cast<std::uint8_t>(
            std::lround((above * top * top_tint / 255 + beneath * bottom) / (above + beneath)));
    };
    return {mixed(color.r, tint.r, below.r), mixed(color.g, tint.g, below.g), mixed(color.b, tint.b, below.b),
            static_cast<std::uint8_t>(std::lround(255 * (above + beneath)))};
}

void paint_quad(Image& target, const Quad& quad, const Image& page, const Transform<Flat, Target>& view) {
    const auto [a, b, c, d] = quad.axes;
    const auto place = Transform<Unit, Flat>::from_basis({a, b}, {c, d}, quad.corner.joined()).then(view);
    const auto to_unit = place.inverse();
    if (!to_unit) return;
    const Rect<Unit> unit{{0, 0}, {1, 1}};
    const Rect<Target> box = place.bounds(unit).intersection({{0, 0}, {1.0 * target.width, 1.0 * target.height}});
    if (box.empty()) return;
    const auto texel = [](double part, int start, int size) {
        return start + std::min(static_cast<int>(part * size), size - 1);
    };
    const auto [left, top, width, height] = quad.source;

    for (int y = static_cast<int>(box.min.y); y < box.max.y; ++y) {
        for (int x = static_cast<int>(box.min.x); x < box.max.x; ++x) {
            // One point a pixel: averaging would make tiles that interlock, as diamonds do, each half transparent.
            const Point<Unit> at = (*to_unit)(Point<Target>{x + 0.5, y + 0.5});
            if (!unit.contains(at)) continue;
            Rgba& pixel = target.pixels[target.index(x, y)];
            pixel =
                blended(page.pixels[page.index(texel(at.x, left, width), texel(at.y, top, height))], quad.tint, pixel);
        }
    }
}

} // namespace

Image flatten(const Picture& picture, Point<Flat> corner, double scale, int width, int height,
              const std::function<void(double)>& progress) {
    Image target{width, height, std::vector(static_cast<std::size_t>(width) * height, transparent)};
    const auto view = Transform<Flat, Target>::scaling(scale).sending(corner, {});
    for (const Batch& batch : picture.batches()) {
        for (std::size_t i = batch.first; i < batch.first + batch.count; ++i) {
            if (progress && i % 64 == 0) progress(static_cast<double>(i) / static_cast<double>(picture.quads().size()));
            paint_quad(target, picture.quads()[i], picture.pages()[batch.page], view);
        }
    }
    return target;
}

Picture overview(const Picture& picture, int side, const std::function<void(double)>& progress) {
    const Rect<Flat> bounds = picture.bounds();
    if (bounds.empty()) return {};
    // A power of two samples every tile at the same places, which avoids moiré.
    const double scale = std::exp2(std::floor(std::log2(side / std::max(bounds.width(), bounds.height()))));
    const double width = std::ceil(bounds.width() * scale);
    const double height = std::ceil(bounds.height() * scale);
    return Picture::of(flatten(picture, bounds.min, scale, static_cast<int>(width), static_cast<int>(height), progress),
                       bounds.min, 1 / scale);
}

} // namespace coordlab::image
