#include "image/flatten.hpp"

#include <algorithm>
#include <cmath>

namespace coordlab::image {
namespace {

/// The pixels of the image being made.
struct Target;

/// From 0 to 255, with the colours multiplied by the opacity.
struct Paint {
    double r = 0;
    double g = 0;
    double b = 0;
    double a = 0;

    void add(Rgba color, Rgba tint, double share) {
        const double weight = share * color.a * tint.a / (255.0 * 255 * 255);
        r += weight * color.r * tint.r;
        g += weight * color.g * tint.g;
        b += weight * color.b * tint.b;
        a += weight * 255 * 255;
    }

    [[nodiscard]] Rgba over(Rgba below) const {
        Paint all = *this;
        all.add(below, {}, 1 - a / 255);
        if (all.a <= 0) return transparent;
        const auto byte = [](double value) { return static_cast<std::uint8_t>(std::lround(value)); };
        return {byte(all.r * 255 / all.a), byte(all.g * 255 / all.a), byte(all.b * 255 / all.a), byte(all.a)};
    }
};

void paint_quad(Image& target, const Quad& quad, const Image& page, const Transform<Flat, Target>& view, int samples) {
    const auto [a, b, c, d] = quad.axes;
    const auto place = Transform<Unit, Flat>::from_basis({a, b}, {c, d}, quad.corner.joined()).then(view);
    const auto to_unit = place.inverse();
    if (!to_unit) return;
    const Rect<Unit> unit{{0, 0}, {1, 1}};
    const Rect<Target> box = place.bounds(unit).intersection({{0, 0}, {1.0 * target.width, 1.0 * target.height}});
    if (box.empty()) return;
    const auto texel = [](double part, int start, int size) {
        return start + std::clamp(static_cast<int>(std::clamp(part, 0.0, 1.0) * size), 0, size - 1);
    };
    const auto [left, top, width, height] = quad.source;

    for (int y = static_cast<int>(box.min.y); y < box.max.y; ++y) {
        for (int x = static_cast<int>(box.min.x); x < box.max.x; ++x) {
            // The centre alone decides which quad has a pixel, so that neighbours leave no seam.
            if (!unit.contains((*to_unit)(Point<Target>{x + 0.5, y + 0.5}))) continue;
            Paint paint;
            for (int i = 0; i < samples * samples; ++i) {
                const int row = i / samples;
                const auto [u, v] =
                    (*to_unit)(Point<Target>{x + (i % samples + 0.5) / samples, y + (row + 0.5) / samples});
                paint.add(page.pixels[page.index(texel(u, left, width), texel(v, top, height))], quad.tint,
                          1.0 / (samples * samples));
            }
            Rgba& pixel = target.pixels[target.index(x, y)];
            pixel = paint.over(pixel);
        }
    }
}

} // namespace

Image flatten(const Picture& picture, Point<Flat> corner, double scale, int width, int height, int samples,
              const std::function<void(double)>& progress) {
    Image target{width, height, std::vector(static_cast<std::size_t>(width) * height, transparent)};
    const auto view = Transform<Flat, Target>::scaling(scale).sending(corner, {});
    for (const Batch& batch : picture.batches()) {
        for (std::size_t i = batch.first; i < batch.first + batch.count; ++i) {
            if (progress && i % 64 == 0) progress(static_cast<double>(i) / static_cast<double>(picture.quads().size()));
            paint_quad(target, picture.quads()[i], picture.pages()[batch.page], view, samples);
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
    return Picture::of(
        flatten(picture, bounds.min, scale, static_cast<int>(width), static_cast<int>(height), 2, progress), bounds.min,
        1 / scale);
}

} // namespace coordlab::image
