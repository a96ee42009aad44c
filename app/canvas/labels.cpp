#include "canvas/labels.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>

namespace coordlab::app {
namespace {

constexpr std::array<PixelVector, 9> side_directions{
    {{1, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, 0}, {-1, 0}, {0, -1}, {0, 1}, {0, 0}}};

Area beside(PixelPoint anchor, Size<Pixel> size, PixelVector way, double gap) {
    const PixelVector reach{way.x * (size.width / 2 + gap), way.y * (size.height / 2 + gap)};
    return Area::at(whole(anchor + reach - size.diagonal() / 2), size);
}

Area pushed_inside(const Area& area, const Area& canvas) {
    return Area::at(Area{canvas.min, canvas.max - area.size().diagonal()}.clamp(area.min), area.size());
}

bool is_free(const Area& area, const std::vector<Area>& taken) {
    return std::ranges::none_of(taken, [&](const Area& other) { return other.overlaps(area); });
}

std::optional<Area> find_room(const Label& label, const Area& canvas, const std::vector<Area>& taken) {
    const PixelVector wanted = side_directions[static_cast<std::size_t>(label.side)];
    const Size<Pixel> text = text_size(label.text, label.font);
    if (label.priority == Priority::optional) {
        const Area area = beside(label.anchor, {text.width + px(4), text.height}, wanted, px(3));
        return canvas.encloses(area) && is_free(area, taken) ? std::optional{area} : std::nullopt;
    }
    const Size<Pixel> size{text.width + px(8), text.height + px(2)};
    auto ways = side_directions;
    std::ranges::sort(ways, {},
                      [&](PixelVector way) { return std::tuple{dot(way - wanted, way - wanted), -way.x, way.y}; });
    for (const double gap : {px(6), px(12), px(28), px(48), px(70)}) {
        for (const PixelVector way : ways) {
            if (way == PixelVector{} && way != wanted) continue;
            const double spaced = way.x != 0 && way.y != 0 ? gap : gap + px(3);
            const Area area = pushed_inside(beside(label.anchor, size, way, spaced), canvas);
            if (is_free(area, taken)) return area;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<PlacedLabel> place_labels(const std::vector<Label>& labels, const Area& canvas, std::vector<Area> taken) {
    constexpr std::size_t most_needed = 80; // More could not be read, and each one searches among the others.
    std::vector<PlacedLabel> placed;
    std::size_t needed = 0;
    for (const Priority priority : {Priority::needed, Priority::optional}) {
        for (const Label& label : labels) {
            if (label.priority != priority || (priority == Priority::needed && ++needed > most_needed)) continue;
            if (const std::optional<Area> area = find_room(label, canvas, taken)) {
                taken.push_back(*area);
                placed.push_back({&label, *area});
            }
        }
    }
    return placed;
}

} // namespace coordlab::app
