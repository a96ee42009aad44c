#include "canvas/pane.hpp"

#include "canvas/clipping.hpp"
#include "ui/context/context.hpp"
#include "ui/context/imgui_compat.hpp"
#include "ui/widgets/formulas.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/names.hpp"
#include "ui/widgets/task_phase.hpp"

#include <algorithm>

namespace coordlab::app {
namespace {

/// Keeps ImGui's drawing inside an area until the end of the scope.
class ClipScope {
public:
    ClipScope(ImDrawList& list, const Area& area) : list_(list) {
        list_.PushClipRect(to_imgui(area.min), to_imgui(area.max), true);
    }
    ~ClipScope() { list_.PopClipRect(); }
    ClipScope(const ClipScope&) = delete;
    ClipScope& operator=(const ClipScope&) = delete;

private:
    ImDrawList& list_;
};

float scaled(double points) { return static_cast<float>(points * ui_scale()); }

Area square_about(PixelPoint at, double radius) { return Area{at, at}.expanded(radius); }

} // namespace

Pane::Pane(std::string_view name, const Area& area, Color background)
    : name_(name), area_(area), background_(background), list_(*ImGui::GetWindowDrawList()), pointer_(name, area) {
    name_part(name, area);
    fill_area(area, background);
}

Pane::~Pane() {
    if (background_.visible()) outline_area(area_, palette().border);
    const ClipScope clip{list_, area_};
    for (const Lit& lit : lit_) draw_lit(lit);
    const Color plate = (background_.visible() ? background_ : palette().canvas).faded(0.82);
    const auto write = [&](const Label& label, const Area& where) {
        if (label.priority == Priority::needed) fill_area(where, plate, px(4));
        if (label.priority == Priority::optional && label.side != Side::center && background_.visible())
            fill_area(inset(where, 0, px(2)), plate.faded(0.85));
        draw_text(where.center() - text_size(label.text, label.font).diagonal() / 2, label.text, label.font,
                  label.color);
    };
    for (const auto& [label, where] : place_labels(labels_, inset(area_, px(2), px(2)), reserved_))
        write(*label, where);
    for (const Label& caption : captions_) {
        write(caption, Area::at(caption.anchor, text_size(caption.text, caption.font)).expanded(px(3)));
    }
    for (const DrawnHandle& drawn : handles_) draw_handle(drawn);
}

void Pane::solid_line(PixelPoint from, PixelPoint to, Color color, double width) {
    if (from.x != to.x && from.y != to.y) {
        list_.PathLineTo(to_imgui(from));
        list_.PathLineTo(to_imgui(to));
        compat::stroke_path(list_, color.packed, scaled(width), false);
        return;
    }
    // Upright lines cover whole pixels, so that they stay sharp.
    const double thickness = std::max(1.0, std::floor(scaled(width) + 0.25));
    const PixelVector across = from.x == to.x ? PixelVector{thickness, 0} : PixelVector{0, thickness};
    const Area bar = Area::spanning(whole(from - across / 2), whole(to - across / 2) + across);
    list_.AddRectFilled(to_imgui(bar.min), to_imgui(bar.max), color.packed);
}

void Pane::line(PixelPoint from, PixelPoint to, const Stroke& stroke) {
    const std::optional<Segment> visible = clipped({from, to}, area_.expanded(px(4)));
    if (!visible || visible->first == visible->second) return;
    const auto [a, b] = *visible;
    const ClipScope clip{list_, area_};
    if (stroke.dash == Dash::solid) {
        solid_line(a, b, stroke.color, stroke.width);
        return;
    }
    const double length = distance(a, b);
    const double period = px(9);
    for (int i = 0; i * period < length; ++i) {
        const double end = std::min(length, i * period + px(5));
        solid_line(lerp(a, b, i * period / length), lerp(a, b, end / length), stroke.color, stroke.width);
    }
}

void Pane::trace(std::span<const PixelPoint> points, const Stroke& stroke, bool closed) {
    if (points.size() < 2) return;
    const Area near = area_.expanded(area_.width() + area_.height());
    const bool upright = points.size() <= 4 && (points[0].x == points[1].x || points[0].y == points[1].y);
    if (!upright && stroke.dash == Dash::solid &&
        std::ranges::all_of(points, [&](PixelPoint p) { return near.contains(p); })) {
        const ClipScope clip{list_, area_};
        for (const PixelPoint p : points) list_.PathLineToMergeDuplicate(to_imgui(p));
        compat::stroke_path(list_, stroke.color.packed, scaled(stroke.width), closed);
        return;
    }
    const bool curve = stroke.dash == Dash::broken && points.size() > 16; // Its pieces are too short to break.
    for (std::size_t i = 0; i < points.size() - (closed ? 0 : 1); i += curve ? 2 : 1) {
        line(points[i], points[(i + 1) % points.size()], curve ? Stroke{stroke.color, stroke.width} : stroke);
    }
}

void Pane::path(std::span<const PixelPoint> points, const Stroke& stroke) { trace(points, stroke, false); }
void Pane::outline(std::span<const PixelPoint> corners, const Stroke& stroke) { trace(corners, stroke, true); }

void Pane::fill(std::span<const PixelPoint> convex, Color color) {
    const std::vector<PixelPoint> points = clipped(convex, area_.expanded(px(4)));
    if (points.size() < 3) return;
    const ClipScope clip{list_, area_};
    const auto upright = [&](std::size_t i) {
        return points[i].x == points[i + 1].x || points[i].y == points[i + 1].y;
    };
    if (points.size() == 4 && upright(0) && upright(1) && upright(2) &&
        (points[3].x == points[0].x || points[3].y == points[0].y)) {
        fill_area(Area::spanning(whole(points[0]), whole(points[2])), color);
        return;
    }
    for (const PixelPoint p : points) list_.PathLineToMergeDuplicate(to_imgui(p));
    list_.PathFillConvex(color.packed);
}

void Pane::arrow(PixelPoint from, PixelPoint to, const Stroke& stroke) {
    const double head = std::min<double>(scaled(6 + 2.2 * stroke.width), distance(from, to));
    const PixelVector back = (from - to).normalized() * head;
    const PixelVector side{-back.y * 0.42, back.x * 0.42};
    line(from, to + back * 0.8, stroke);
    fill(std::array{to, to + back + side, to + back - side}, stroke.color);
}

void Pane::dot(PixelPoint at, double radius_points, Color color) {
    if (!area_.expanded(scaled(radius_points)).contains(at)) return;
    const ClipScope clip{list_, area_};
    list_.AddCircleFilled(to_imgui(at), scaled(radius_points), color.packed);
}

void Pane::ring(PixelPoint at, double radius_points, const Stroke& stroke) {
    if (!area_.expanded(scaled(radius_points + stroke.width)).contains(at)) return;
    const ClipScope clip{list_, area_};
    list_.AddCircle(to_imgui(at), scaled(radius_points), stroke.color.packed, 0, scaled(stroke.width));
}

void Pane::light(std::string_view term_name, std::span<const PixelPoint> points) {
    const NamedNumber* const pointed = pointed_term(term_name);
    if (pointed == nullptr) return;
    std::optional<PixelPoint> anchor;
    for (std::size_t i = 0; i < points.size() && (!anchor || i < points.size() / 2); ++i) {
        const auto seen = clipped({points[i], points[std::min(i + 1, points.size() - 1)]}, area_.expanded(px(2)));
        if (seen) anchor = lerp(seen->first, seen->second, 0.5);
    }
    if (!anchor) return;
    lit_.push_back({{points.begin(), points.end()}, pointed->color});
    const PixelVector way = points.back() - points.front();
    labels_.insert(labels_.begin(), {area_.clamp(*anchor), pointed->name + " = " + pointed->value, pointed->color,
                                     way.x * way.y < 0 ? Side::above_left : Side::above_right, Font::mono});
    name_part("lit." + pointed->name, area_);
}

void Pane::draw_lit(const Lit& lit) {
    const auto& [points, color] = lit;
    path(points, {color.faded(0.25), 11});
    path(points, {color, 3.5});
    if (points.size() == 1) dot(points.front(), 18, color.faded(0.25));
    if (points.size() == 1) ring(points.front(), 11, {color, 3});
    if (points.size() != 2) return;
    for (const PixelPoint end : points) dot(end, 4.5, color);
}

void Pane::label(Label label) {
    if (label.priority == Priority::needed) label.text = masked(std::move(label.text));
    if (area_.expanded(px(2)).contains(label.anchor) && !label.text.empty()) labels_.push_back(std::move(label));
}

void Pane::caption(std::string_view text, Color color) {
    const Font font = captions_.empty() ? Font::bold : Font::small;
    const PixelPoint corner = area_.min + PixelVector{px(10), px(8) + px(22) * static_cast<double>(captions_.size())};
    captions_.push_back({corner, elided(text, font, area_.width() - px(20)), color, Side::center, font});
    if (captions_.back().text != text) UiContext::current().registry.add_cut_text(text);
    reserve(Area::at(corner, text_size(captions_.back().text, font)).expanded(px(3)));
}

void Pane::handle(std::string_view name, PixelPoint at, Color color, Knob knob) {
    if (!area_.expanded(px(6)).contains(at)) return;
    handles_.push_back({at, color, knob, pointer_.offer(name, at, px(13))});
    reserve(square_about(at, px(6)));
    name_part(name_ + "." + std::string{name}, square_about(at, px(6)));
}

void Pane::draw_handle(const DrawnHandle& drawn) {
    const auto& [at, color, knob, lit] = drawn;
    if (lit || knob == Knob::dot) dot(at, lit ? 14 : 11, color.faded(lit ? 0.3 : 0.18));
    switch (knob) {
    case Knob::dot:
        dot(at, 7.5, palette().canvas);
        dot(at, 6.2, color);
        break;
    case Knob::ring:
        dot(at, 6, palette().canvas.faded(0.8));
        ring(at, 6, {color, 2});
        break;
    case Knob::pin:
        for (const auto& [reach, ink] : {std::pair{px(7.5), palette().canvas}, {px(6), color}}) {
            const PixelVector across{reach, 0};
            const PixelVector down{0, reach};
            fill(std::array{at - down, at + across, at + down, at - across}, ink);
        }
        break;
    case Knob::square:
        fill_area(square_about(whole(at), px(6)), palette().canvas, px(3));
        fill_area(square_about(whole(at), px(5)), color, px(2));
        break;
    }
}

} // namespace coordlab::app
