#include "ui/widgets/widgets.hpp"

#include "ui/context/context.hpp"
#include "ui/context/imgui_compat.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/revealing.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <utility>

namespace coordlab::app {
namespace {

/// A short run in brackets or quotation marks, such as (2, 1), is one word.
std::size_t end_of_word(std::string_view text, std::size_t start) {
    constexpr std::size_t longest_run = 16;
    const std::string_view run = text.substr(start, longest_run).substr(0, text.find('\n', start) - start);
    const std::size_t close = run.starts_with('(') ? run.find(')') : run.starts_with("“") ? run.find("”") : 0;
    return std::min(text.find_first_of(" \n", start + (close == run.npos ? 0 : close)), text.size());
}

int grow_string(ImGuiInputTextCallbackData* data) {
    auto& text = *static_cast<std::string*>(data->UserData);
    text.resize(static_cast<std::size_t>(data->BufTextLen));
    data->Buf = text.data();
    return 0;
}

bool edit_line(std::string& text, double width, const char* hint, ImGuiInputTextFlags flags) {
    need_glyphs(text);
    ImGui::SetNextItemWidth(static_cast<float>(std::max(1.0, width)));
    return ImGui::InputTextWithHint("##text", hint, text.data(), text.capacity() + 1,
                                    flags | ImGuiInputTextFlags_CallbackResize, grow_string, &text);
}

struct StandInFilter {
    static const char* get(const char* text) {
        WidgetState& state = UiContext::current().widgets;
        return text == nullptr ? nullptr : (state.pasted = state.stand_ins.narrowed(text)).c_str();
    }
    static std::string set(const char* text) { return UiContext::current().widgets.stand_ins.restored(text); }
};

Area next_area(double width, double height) {
    return Area::at(from_imgui(ImGui::GetCursorScreenPos()), {width, height});
}

/// Draws a button's plate under the last item, and gives the colour for what goes on it.
Color draw_plate(const Area& area, Emphasis emphasis) {
    const Palette& colors = palette();
    if (emphasis == Emphasis::disabled) return colors.quiet.faded(0.45);
    const bool hovered = ImGui::IsItemHovered();
    const double lift = (hovered ? 0.1 : 0) + (ImGui::IsItemActive() ? 0.08 : 0);
    const Color base = emphasis == Emphasis::primary ? colors.accent : colors.field;
    if (emphasis != Emphasis::quiet || hovered) fill_area(area, base.mixed(colors.text, lift), px(5));
    if (emphasis == Emphasis::normal) outline_area(area, colors.border, px(5));
    if (emphasis == Emphasis::primary) return colors.canvas;
    return emphasis == Emphasis::quiet && !hovered ? colors.quiet : colors.text;
}

} // namespace

std::string broken_at_spaces(std::string_view text, Font font, double width) {
    std::string lines{text};
    for (std::size_t line = 0, word = 0; word < text.size();) {
        const std::size_t end = end_of_word(text, word);
        if (word > line && text_size(text.substr(line, end - line), font).width > width) lines[word - 1] = '\n';
        if (word > 0 && lines[word - 1] == '\n') line = word;
        word = end + 1;
    }
    return lines;
}

void paragraph(std::string_view text, Color color, Font font) {
    if (text.empty()) return;
    need_glyphs(text);
    const WithFont face{font};
    const WithColor ink{ImGuiCol_Text, color};
    const std::string lines = broken_at_spaces(text, font, ImGui::GetContentRegionAvail().x);
    ImGui::PushTextWrapPos(0); // For a word that is wider than the panel.
    ImGui::TextUnformatted(lines.data(), lines.data() + lines.size());
    ImGui::PopTextWrapPos();
}

void note(std::string_view text) {
    if (all_revealed()) paragraph(text, palette().quiet, Font::small);
}

void heading(std::string_view text) {
    const bool first = ImGui::GetCursorPosY() <= ImGui::GetCursorStartPos().y + ImGui::GetScrollY();
    Area row = take_row(line_height(Font::small) + (first ? 0 : px(6)));
    row = cut_bottom(row, line_height(Font::small));
    draw_text_in(row, text, Font::small, palette().quiet);
    cut_left(row, text_size(text, Font::small).width + px(8));
    fill_area(Area::at(whole({row.min.x, row.center().y}), {row.width(), 1}), palette().border);
}

void tooltip(std::string_view text) {
    if (text.empty() || !ImGui::IsItemHovered() || ImGui::IsAnyMouseDown()) return;
    need_glyphs(text);
    const WithFont face{Font::small};
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(9), px(6)});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(340));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

bool hit_area(const Area& area, std::string_view name, ImGuiButtonFlags flags) {
    const WithId id{name};
    place_next(area.min);
    const ImVec2 size = to_imgui(area.size());
    return ImGui::InvisibleButton("##hit", {std::max(size.x, 1.0F), std::max(size.y, 1.0F)}, flags);
}

double button_width(std::string_view label) { return text_size(label, Font::text).width + px(22); }

bool button_in(const Area& area, std::string_view name, std::string_view label, Emphasis emphasis) {
    const bool clicked = hit_area(area, name);
    draw_text_in(inset(area, px(3), 0), label, Font::text, draw_plate(area, emphasis), 0.5);
    name_part(name, area);
    return clicked && emphasis != Emphasis::disabled;
}

bool button(std::string_view name, std::string_view label, Emphasis emphasis) {
    const double width = std::min<double>(button_width(label), ImGui::GetContentRegionAvail().x);
    return button_in(next_area(width, ImGui::GetFrameHeight()), name, label, emphasis);
}

bool text_link(std::string_view name, std::string_view label) {
    const Area area = next_area(text_size(label, Font::small).width, line_height(Font::small));
    const bool clicked = hit_area(area, name);
    draw_text(area.min, label, Font::small, palette().accent.faded(ImGui::IsItemHovered() ? 1 : 0.75));
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    name_part(name, area);
    return clicked;
}

bool icon_button(std::string_view name, Icon icon, std::string_view help, Emphasis emphasis) {
    const Area area = next_area(ImGui::GetFrameHeight(), ImGui::GetFrameHeight());
    const bool clicked = hit_area(area, name);
    draw_icon(icon, area.center(), draw_plate(area, emphasis));
    tooltip(help);
    name_part(name, area);
    return clicked && emphasis != Emphasis::disabled;
}

void same_line_if_room(double width) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

bool list_item(std::string_view name, std::string_view label, bool selected, std::string_view detail) {
    const Area area = next_area(ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight());
    const bool clicked = hit_area(area, name);
    if (selected) fill_area(area, palette().accent.faded(0.18), px(5));
    if (ImGui::IsItemHovered()) fill_area(area, palette().text.faded(0.07), px(5));
    Area row = inset(area, px(8), 0);
    if (!detail.empty()) {
        const double room = std::max(row.width() - text_size(label, Font::text).width, row.width() / 4) - px(10);
        const Area right = cut_right(row, std::min(room, text_size(detail, Font::small).width));
        draw_text_in(right, detail, Font::small, palette().quiet, 1);
    }
    draw_text_in(row, label, Font::text, selected ? palette().accent : palette().text);
    name_part(name, area);
    if (clicked && UiContext::current().widgets.menu.depth > 0) ImGui::CloseCurrentPopup();
    return clicked;
}

std::optional<std::string> text_field(std::string_view name, std::string_view text, double width, const char* hint) {
    const WithId scope{name};
    const ImGuiID id = ImGui::GetID("##text");
    auto& [current, ending] = UiContext::current().widgets.typing;
    // What was typed in a field that then went away must not come back with it.
    if (current.last_frame < ImGui::GetFrameCount() - 1) current = {};
    if (ending.last_frame < ImGui::GetFrameCount() - 1) ending = {};
    std::string shown{current.id == id ? current.text : text};
    edit_line(shown, width, hint, ImGuiInputTextFlags_AutoSelectAll);
    name_part(name, last_item_area());
    if (ImGui::IsItemActive()) {
        if (current.id != id) ending = std::exchange(current, {id, std::string{text}, {}});
        current.text = shown;
        current.last_frame = ImGui::GetFrameCount();
        outline_area(last_item_area(), palette().accent, px(5));
        return std::nullopt;
    }
    if (current.id != id && ending.id != id) return std::nullopt;
    const Typing done = std::exchange(current.id == id ? current : ending, {});
    if (done.text == done.before || key_pressed(Key::escape)) return std::nullopt;
    return done.text;
}

bool end_typing() {
    const ImGuiID id = ImGui::GetActiveID();
    if (id == 0 || ImGui::GetInputTextState(id) == nullptr) return false;
    ImGui::ClearActiveID();
    return true;
}

bool live_text_field(std::string_view name, std::string& text, Size<Pixel> size, const char* hint) {
    const WithId scope{name};
    need_glyphs(text);
    const bool one_line = size.height <= ImGui::GetFrameHeight();
    const Area area = next_area(size.width, std::max<double>(size.height, ImGui::GetFrameHeight()));
    if (!one_line) { // ImGui has no hint for several lines, so it goes underneath a field with no fill of its own.
        fill_area(area, palette().field, px(5));
        const PixelVector padding = from_imgui(ImGui::GetStyle().FramePadding).from_origin();
        if (text.empty()) draw_text(area.min + padding, hint, Font::mono_small, palette().quiet.faded(0.7));
    }
    const WithColor fill{ImGuiCol_FrameBg, one_line ? palette().field : Color{}};
    // Without the second, a paste loses its tabs.
    constexpr ImGuiInputTextFlags flags = ImGuiInputTextFlags_CallbackResize | ImGuiInputTextFlags_AllowTabInput;
    StandIns& stand_ins = UiContext::current().widgets.stand_ins;
    std::string shown = stand_ins.narrowed(text);
    const compat::WithClipboardFilter<StandInFilter> filter;
    const bool changed = one_line ? edit_line(shown, size.width, hint, 0)
                                  : ImGui::InputTextMultiline("##text", shown.data(), shown.capacity() + 1,
                                                              to_imgui(size), flags, grow_string, &shown);
    name_part(name, area);
    // ImGui's Escape takes back all that was typed and pasted since the click. Here it only leaves the field.
    if (!changed || key_pressed(Key::escape)) return false;
    text = stand_ins.restored(shown);
    return true;
}

void copy_text(const std::string& text, std::string_view what) {
    ImGui::SetClipboardText(text.c_str());
    UiContext::current().notices.show("Copied " + std::string{what});
}

void menu(const char* name, bool open, double width_points, const std::function<void()>& content) {
    if (open) ImGui::OpenPopup(name);
    if (!ImGui::IsPopupOpen(name)) return;
    const Area under = last_item_area();
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const float width = std::max(px(width_points), static_cast<float>(under.width()));
    // Under its button if it fits, or else above, or else wherever it can be seen whole.
    const float height = UiContext::current().widgets.menu.height;
    const float lowest = window.y - height - px(6);
    const auto below = static_cast<float>(under.max.y + px(3));
    const auto above = static_cast<float>(under.min.y - px(3)) - height;
    const float top = below <= lowest ? below : above >= 0 ? above : std::max(0.0F, lowest);
    const float left = std::max(0.0F, std::min(static_cast<float>(under.min.x), window.x - width - px(6)));
    ImGui::SetNextWindowPos({left, top});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(1.0F, window.y - px(12))});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(6), px(6)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(2)});
    if (ImGui::BeginPopup(name, ImGuiWindowFlags_NoMove)) {
        UiContext::current().widgets.menu.height = ImGui::GetWindowHeight();
        ++UiContext::current().widgets.menu.depth;
        content();
        --UiContext::current().widgets.menu.depth;
        if (key_pressed(Key::escape)) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
}

void dialog(const char* title, bool& open, double width_points, const std::function<void()>& content) {
    if (open && !ImGui::IsPopupOpen(title)) ImGui::OpenPopup(title);
    if (!ImGui::IsPopupOpen(title)) return;
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const float width = std::min(px(width_points), window.x);
    ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(1.0F, window.y - px(24))});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(20), px(16)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(10));
    const bool shown = ImGui::BeginPopupModal(title, nullptr,
                                              ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoTitleBar |
                                                  ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings);
    ImGui::PopStyleVar(2);
    if (!shown) return;
    ImGui::GetCurrentContext()->DimBgRatio = 1; // Its fade would stop half way when the window rests.
    paragraph(title, palette().text, Font::title);
    ImGui::Spacing();
    if (open) content();
    if (key_pressed(Key::escape)) open = false;
    if (!open) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

} // namespace coordlab::app
