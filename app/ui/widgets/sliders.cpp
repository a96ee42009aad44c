#include "ui/widgets/controls.hpp"

#include "io/error.hpp"
#include "io/number.hpp"
#include "ui/context/context.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/revealing.hpp"
#include "ui/widgets/round_numbers.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace coordlab::app {
namespace {

bool change(double& value, double wanted) { return std::exchange(value, wanted) != wanted; }

double held_to(const Range& range, double value) {
    if (range.typed == Typed::any_number) return value;
    return std::clamp(range.step >= 1 ? rounded_to(value, range.step) : value, range.least(), range.most());
}

double within_range(std::string_view name, double number, const Range& range) {
    if (!range.takes(number)) {
        throw Error(fmt::format("{} goes from {} to {}, so it cannot be {}", name, short_text(range.least()),
                                short_text(range.most()), exact_text(number)));
    }
    return held_to(range, number);
}

double assigned_number(std::string_view name, std::string_view text, const Range& range) {
    const std::optional<double> number = parse_typed_number(text);
    if (!number) throw Error(fmt::format("{} needs a number, not \"{}\"", name, text));
    return within_range(name, *number, range);
}

bool slider_track(const Area& grip, double y, std::string_view name, double& value, const Range& range, Color color) {
    const Area line = inset(grip, px(5), 0);
    const auto place = [&](const Range& ends, double at) {
        const double share = (at - ends.min) / (ends.max - ends.min);
        return std::lerp(line.min.x, line.max.x, share > 0 ? std::min(share, 1.0) : 0);
    };
    hit_area(grip, name);
    const bool active = ImGui::IsItemActive();
    const double pointer = ImGui::GetMousePos().x;
    auto& drag = UiContext::current().widgets.track_drag;
    if (ImGui::IsItemActivated()) {
        const double offset = place(range, value) - pointer;
        const bool on_knob = std::abs(offset) <= px(7);
        drag = {range, on_knob ? offset : 0, !on_knob};
    }
    bool changed = false;
    if (active) drag.moved = drag.moved || ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1);
    if (active && drag.moved && line.width() > 0) {
        const auto& [min, max, step, typed, beyond] = drag.range;
        const double at =
            std::lerp(min, max, std::clamp((pointer + drag.grab_offset - line.min.x) / line.width(), 0.0, 1.0));
        const double landed = std::clamp(rounded_to(at, step > 0 ? step : round_step((max - min) / 400)), min, max);
        changed = std::isfinite(landed) && change(value, landed);
    }

    const Range& ends = active ? drag.range : range;
    const Color tint = color.visible() ? color : palette().accent;
    const double knob = place(ends, value);
    const double half = px(3) / 2;
    fill_area({{line.min.x, y - half}, {line.max.x, y + half}}, palette().border, half);
    fill_area(Area::spanning({place(ends, 0), y - half}, {knob, y + half}), tint.faded(0.85), half);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (active || ImGui::IsItemHovered())
        list.AddCircleFilled(to_imgui(PixelPoint{knob, y}), px(8), tint.faded(0.25).packed);
    list.AddCircleFilled(to_imgui(PixelPoint{knob, y}), px(5), tint.packed);
    name_part(fmt::format("{}.track", name), {{line.min.x, y - half}, {line.max.x, y + half}});
    return changed;
}

bool ranged_box(const Area& area, std::string_view name, double& value, const Range& range) {
    double typed = value;
    return number_box(area, fmt::format("{}.box", name), typed) && change(value, held_to(range, typed));
}

/// As many decimals as fit, or else an exponent, if that is exact.
std::string box_text(double value, double width) {
    std::string text;
    for (int decimals = 4; decimals >= 0; --decimals) {
        text = short_text(value, decimals);
        if (text_size(text, Font::mono_small).width <= width) return text;
    }
    const std::string brief = fmt::format("{:.3g}", value); // Such as Godot's limits of ten million.
    return parse_number(brief) == value && brief.size() < text.size() ? brief : text;
}

void end_row(const Area& row) {
    place_next(row.min);
    take_row(row.height());
}

} // namespace

bool number_box(const Area& area, std::string_view name, double& value) {
    const WithFont face{Font::mono_small};
    const float spare = static_cast<float>(area.height()) - line_height(Font::mono_small);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), std::max(0.0F, std::floor(spare / 2))});
    place_next(area.min);
    const std::optional<std::string> typed = text_field(name, box_text(value, area.width() - px(10)), area.width());
    ImGui::PopStyleVar();
    if (!typed) return false;
    if (const std::optional<double> number = parse_typed_number(*typed)) return change(value, *number);
    UiContext::current().notices.show("That is not a number. Type one like 12 or -0.5, with a point for decimals.",
                                      Tone::problem);
    return false;
}

bool slider(std::string_view name, std::string_view label, double& value, const Range& range, Color color) {
    if (!revealed(name)) return false;
    const Area row = take_row(px(30));
    Area left = row;
    const Area box = inset(cut_right(left, px(68)), 0, px(3));
    cut_right(left, px(6));
    bool changed = false;
    if (const auto text = name_setting(name, row)) changed = change(value, assigned_number(name, *text, range));
    if (range.takes(value)) name_value(name, value); // Or else it only follows from other controls.
    draw_text_in(Area::at(left.min, {left.width(), line_height(Font::small)}), label, Font::small, palette().text);
    left.min.x -= px(4);
    changed = slider_track(left, row.max.y - px(7), name, value, range, color) || changed;
    changed = ranged_box(box, name, value, range) || changed;
    end_row(row);
    return changed;
}

std::uint32_t assigned_whole(std::string_view name, const std::string& text, double most) {
    const double number = parse_number(text).value_or(-1);
    if (number != std::floor(number) || number < 0 || number > most)
        throw Error(fmt::format("{} cannot be \"{}\". It takes a whole number from 0 to {:.0f}", name, text, most));
    return static_cast<std::uint32_t>(number);
}

std::pair<double, double> assigned_pair(std::string_view name, std::string_view text, const Range& x_range,
                                        const Range& y_range) {
    const std::vector<double> parts = parse_numbers(text);
    if (parts.size() != 2) throw Error(fmt::format("{0} needs two numbers, as in {0}=3,2", name));
    return {within_range(fmt::format("{}'s x", name), parts[0], x_range),
            within_range(fmt::format("{}'s y", name), parts[1], y_range)};
}

bool take_assigned_pair(std::string_view name, const Area& area, double& x, double& y, const Range& x_range,
                        const Range& y_range) {
    const std::optional<std::string> text = name_setting(name, area);
    if (text) std::tie(x, y) = assigned_pair(name, *text, x_range, y_range);
    if (x_range.takes(x) && y_range.takes(y)) name_value(name, std::vector{x, y});
    return text.has_value();
}

bool slider_pair(std::string_view name, std::string_view label, double& x, double& y, const Range& x_range,
                 const Range& y_range, Color color, std::string_view letters) {
    if (!revealed(name)) return false;
    const Area row = take_row(px(33));
    const std::pair before{x, y};
    bool changed = take_assigned_pair(name, row, x, y, x_range, y_range) && std::pair{x, y} != before;
    Area rest = row;
    const double half_width = std::floor(std::clamp<double>(row.width() * 0.3, px(60), px(110)));
    const Area y_area = cut_right(rest, half_width);
    cut_right(rest, px(6));
    const Area x_area = cut_right(rest, half_width);
    draw_text_in(cut_top(rest, px(21)), label, Font::small, palette().text);
    const auto half = [&](Area area, std::string_view axis, double& value, const Range& range) {
        const std::string half_name = fmt::format("{}.{}", name, axis);
        Area box = cut_top(area, px(21));
        changed = ranged_box(box, half_name, value, range) || changed;
        const double spare = box.width() - text_size(box_text(value, box.width() - px(10)), Font::mono_small).width;
        if (!letters.empty() && !ImGui::IsItemActive() && spare >= px(24))
            draw_text_in(cut_right(box, px(14)), letters.substr(axis == "x" ? 0 : 1, 1), Font::small, palette().quiet);
        changed = slider_track(area, area.center().y + px(1), half_name, value, range, color) || changed;
    };
    half(x_area, "x", x, x_range);
    half(y_area, "y", y, y_range);
    end_row(row);
    return changed;
}

} // namespace coordlab::app
