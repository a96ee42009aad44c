#include "canvas/clipping.hpp"

#include <algorithm>
#include <array>

namespace coordlab::app {
namespace {

/// One side of an area, as the half of the plane that it keeps.
struct ClipEdge {
    double PixelPoint::* axis;
    double limit;
    double inward;

    [[nodiscard]] bool keeps(PixelPoint p) const { return (p.*axis - limit) * inward >= 0; }

    [[nodiscard]] PixelPoint crossing(PixelPoint a, PixelPoint b) const {
        if (std::abs(b.*axis - limit) < std::abs(a.*axis - limit)) std::swap(a, b); // The nearer end is more exact.
        PixelPoint p = lerp(a, b, (limit - a.*axis) / (b.*axis - a.*axis));
        p.*axis = limit;
        return p;
    }
};

std::array<ClipEdge, 4> clip_edges(const Area& area) {
    return {{{&PixelPoint::x, area.min.x, 1},
             {&PixelPoint::x, area.max.x, -1},
             {&PixelPoint::y, area.min.y, 1},
             {&PixelPoint::y, area.max.y, -1}}};
}

bool within_reach(PixelPoint p) { return std::abs(p.x) < 1e150 && std::abs(p.y) < 1e150; }

} // namespace

std::optional<Segment> clipped(Segment segment, const Area& area) {
    auto& [a, b] = segment;
    if (!within_reach(a) || !within_reach(b)) return std::nullopt;
    for (const ClipEdge& edge : clip_edges(area)) {
        if (!edge.keeps(a) && !edge.keeps(b)) return std::nullopt;
        if (!edge.keeps(a)) a = edge.crossing(a, b);
        if (!edge.keeps(b)) b = edge.crossing(a, b);
    }
    return segment;
}

std::vector<PixelPoint> clipped(std::span<const PixelPoint> convex, const Area& area) {
    if (!std::ranges::all_of(convex, within_reach)) return {};
    std::vector<PixelPoint> points(convex.begin(), convex.end());
    for (const ClipEdge& edge : clip_edges(area)) {
        if (std::ranges::all_of(points, [&](PixelPoint p) { return edge.keeps(p); })) continue;
        std::vector<PixelPoint> kept;
        PixelPoint before = points.back();
        for (const PixelPoint p : points) {
            if (edge.keeps(p) != edge.keeps(before)) kept.push_back(edge.crossing(before, p));
            if (edge.keeps(p)) kept.push_back(p);
            before = p;
        }
        points = std::move(kept);
    }
    double winding = 0;
    for (std::size_t i = 2; i < points.size(); ++i) winding += cross(points[i - 1] - points[0], points[i] - points[0]);
    if (winding == 0) return {};
    if (winding < 0) std::reverse(points.begin() + 1, points.end()); // The first stays, as the hub of ImGui's fan.
    return points;
}

} // namespace coordlab::app
