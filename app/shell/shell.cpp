#include "shell/shell.hpp"

#include "check_page/check_page.hpp"
#include "platform/abilities.hpp"
#include "shell/overlays.hpp"
#include "ui/context/context.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/round_numbers.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/document/arrival.hpp"
#include "workbench/workbench.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coordlab::app {
namespace {

/// A line between two panels that can be dragged. Gives the pointer's x while it is.
std::optional<double> splitter(const char* name, const Area& strip, double line_x) {
    const Region region{name, strip, palette().panel, {}, no_scrolling};
    hit_area(strip, name);
    name_part(name, strip);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (lit) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    ImGui::GetWindowDrawList()->PushClipRectFullScreen();
    fill_area({{line_x, strip.min.y}, {line_x + 1, strip.max.y}}, lit ? palette().accent : palette().border);
    ImGui::GetWindowDrawList()->PopClipRect();
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) return std::nullopt;
    return ImGui::GetMousePos().x;
}

/// In a small window, or with large text, the canvas needs the list's room more: above all the workbench's several.
bool page_list_fits(std::string_view page) {
    return ImGui::GetIO().DisplaySize.x >= px(page == workbench_page_id ? 1300 : page == check_page_id ? 1200 : 860);
}

Theme other_theme(Theme theme) { return theme == Theme::dark ? Theme::light : Theme::dark; }

} // namespace

Shell::Shell(UiContext& ui, Settings settings, std::filesystem::path user_folder, std::uint32_t first_variant)
    : ui_(ui), settings_(std::move(settings)), user_folder_(std::move(user_folder)), next_variant_(first_variant) {
    if (find_page(settings_.page) == nullptr) settings_.page = all_pages().front()->info.id;
}

Page& Shell::open_page(std::string_view id) {
    const PageEntry& entry = page_named(id);
    reveal_page_ = reveal_page_ || settings_.page != id;
    settings_.page = entry.info.id;
    if (!pages_.contains(entry.info.id)) pages_.emplace(entry.info.id, entry.make(entry.info, *this));
    return *pages_.at(entry.info.id);
}

void Shell::start(const Start& start) {
    const std::string page_before = settings_.page;
    const bool is_code = start.file && holds_code(*start.file);
    if (is_code) check_files(*this, {*start.file});
    const bool has_work = is_code || start_workbench(*this, start.file);
    if (start.page || !has_work) open_page(start.page.value_or(page_before));
    if (start.link) follow(*start.link);
}

void Shell::drop(const std::vector<std::filesystem::path>& files) {
    std::vector<std::filesystem::path> code;
    std::ranges::copy_if(files, std::back_inserter(code), [&](const std::filesystem::path& file) {
        std::error_code missing;
        if (!is_directory(file, missing))
            return holds_code(file) || (settings_.page == check_page_id && file.extension() == ".tsx");
        const FolderContents folder(file);
        if (settings_.page == workbench_page_id && folder.has_map) return false;
        return folder.has_code || folder.is_empty || (settings_.page == check_page_id && !folder.has_map);
    });
    // Pictures and the like that come with code are the game's own.
    if (!code.empty()) return check_files(*this, std::move(code));
    if (!files.empty()) drop_on_workbench(*this, files);
}

void Shell::open_in_workbench(scene::Scene scene) { start_workbench_from(*this, std::move(scene)); }

void Shell::follow_in_workbench(scene::Scene scene) { start_workbench_from(*this, std::move(scene), Purpose::follow); }

PageAreas Shell::show_surroundings() {
    const Area window{{}, from_imgui(ImGui::GetIO().DisplaySize)};
    Area rest = window;
    if (window.width() < px(700) && window.height() > window.width()) {
        show_tools(cut_top(rest, px(38)));
        page_area_ = rest;
        const Area side = cut_bottom(rest, rest.height() * 0.4);
        return {rest, side};
    }
    if (settings_.pages_shown && page_list_fits(settings_.page)) {
        show_page_list(cut_left(rest, std::min<double>(px(settings_.pages_width), window.width() / 4)));
        const Area strip = cut_left(rest, px(5));
        if (const auto x = splitter("pages_edge", strip, strip.max.x - 1)) {
            settings_.pages_width = std::round(std::clamp(*x / ui_scale(), 150.0, 400.0));
        }
    } else if (settings_.pages_shown && page_named(settings_.page).info.group != Group::your_game) {
        show_tools(cut_top(rest, px(38)));
    } else {
        show_tools(cut_left(rest, px(40)));
    }
    page_area_ = rest;

    const double side_width = px(std::max(settings_.controls_width, std::exchange(wanted_side_, 0)));
    const Area side = cut_right(rest, std::min(side_width, rest.width() * 0.48));
    Area strip = cut_right(rest, px(5));
    const Page& page = open_page(settings_.page);
    if (!page.has_side_panel()) return {rest, side};
    cut_bottom(strip, page.spanning_height());
    if (const auto x = splitter("controls_edge", strip, strip.min.x)) {
        settings_.controls_width = std::round(std::clamp((window.max.x - *x) / ui_scale(), 260.0, 1200.0));
    }
    return {rest, side};
}

void Shell::frame() {
    handle_shortcuts();
    const PageAreas areas = show_surroundings();
    show_page(areas);
    if (std::exchange(link_wanted_, false)) copy_link();
    for (const auto& [id, page] : pages_) page->attend();
    if (close_after_typing_) request_close();
    if (shortcut(Key{'C'}, Modifiers::ctrl))
        copy_text(ui_.registry.as_text(ControlRegistry::Hidden::masked), "all the readouts");
    if (ui_.input.pressed(Key{'L'}, Modifiers::ctrl_shift))
        copy_text(ui_.registry.controls_text(), "the controls' places");
    show_shortcuts(shortcuts_open_);
    if (!picture_wanted_ && ui_.notices.current()) show_notice(*ui_.notices.current(), areas.middle);
}

void Shell::handle_shortcuts() {
    const Input& input = ui_.input;
    if (shortcut(Key::page_down)) step_page(1);
    if (shortcut(Key::page_up)) step_page(-1);
    if (input.pressed(Key::plus, Modifiers::ctrl) || input.pressed(Key::plus, Modifiers::ctrl_shift)) step_text_size(1);
    if (input.pressed(Key::minus, Modifiers::ctrl)) step_text_size(-1);
    if (input.pressed(Key{'0'}, Modifiers::ctrl)) settings_.text_size = 1;
    if (input.pressed(Key{'T'}, Modifiers::ctrl)) settings_.theme = other_theme(settings_.theme);
    if (input.pressed(Key{'B'}, Modifiers::ctrl)) settings_.pages_shown = !settings_.pages_shown;
    if (input.pressed(Key{'P'}, Modifiers::ctrl)) picture_wanted_ = true;
    if (input.pressed(Key{'L'}, Modifiers::ctrl)) link_wanted_ = true;
    if (const char* const pasted = shortcut(Key{'V'}, Modifiers::ctrl) ? ImGui::GetClipboardText() : nullptr) {
        if (is_link(pasted)) open_link(pasted);
    }
    if (input.pressed(Key{'Q'}, Modifiers::ctrl)) request_close();
    if (shortcuts_open_ ? input.pressed(Key::f1) : shortcut(Key::f1)) shortcuts_open_ = !shortcuts_open_;
}

void Shell::step_page(int by) {
    const auto pages = all_pages();
    const auto index = std::ranges::find(pages, find_page(settings_.page)) - pages.begin();
    open_page(pages[static_cast<std::size_t>((index + by + std::ssize(pages)) % std::ssize(pages))]->info.id);
}

void Shell::step_text_size(int by) {
    settings_.text_size = std::clamp(rounded_to(settings_.text_size + by * 0.1, 0.1), Settings::least_text_size,
                                     Settings::most_text_size);
    ui_.notices.show(fmt::format("Text size {:.0f}%", settings_.text_size * 100));
}

/// In a row under the list or above a narrow page, or in a column where the list is hidden.
void Shell::show_tools(const Area& area) {
    const Region region{"Tools", area, palette().panel, {px(8), px(6)}, no_scrolling};
    const bool column = area.height() > area.width();
    const auto tool = [&](std::string_view name, Icon icon, std::string_view help, std::string_view keys) {
        const bool clicked =
            icon_button(name, icon, abilities().has_all_keys ? fmt::format("{} ({})", help, keys) : std::string{help});
        if (!column) ImGui::SameLine(0, px(4));
        return clicked;
    };
    const bool list_wanted = tool("page_list", Icon::sidebar, "Show or hide the list of pages", "Ctrl+B");
    if (list_wanted && page_list_fits(settings_.page)) settings_.pages_shown = !settings_.pages_shown;
    menu("pages", list_wanted && !page_list_fits(settings_.page), 220, [&] {
        show_your_game();
        show_lessons(false);
    });
    if (tool("theme", Icon::theme, "Dark or light", "Ctrl+T")) settings_.theme = other_theme(settings_.theme);
    if (tool("copy_link", Icon::link, "Copy link", "Ctrl+L")) link_wanted_ = true;
    if (tool("picture", Icon::picture, "Save a picture of this page", "Ctrl+P")) picture_wanted_ = true;
    if (tool("shortcuts", Icon::keys, "Shortcuts", "F1")) shortcuts_open_ = true;
    const double width = button_width("Check your game…");
    if (column || area.width() < ImGui::GetIO().DisplaySize.x) return;
    place_next({area.max.x - px(8) - width, area.min.y + px(6)});
    menu("your_game", button("your_game", "Check your game…"), 200, [&] { show_your_game(); });
}

bool Shell::watching() const {
    return std::ranges::any_of(pages_, [](const auto& entry) { return entry.second->watching(); });
}

bool Shell::pages_busy() const {
    return std::ranges::any_of(pages_, [](const auto& entry) { return entry.second->busy(); });
}

bool Shell::poll() {
    bool changed = false;
    for (const auto& [id, page] : pages_) changed = page->poll() || changed;
    return changed;
}

void Shell::request_close() {
    close_after_typing_ = end_typing();
    if (close_after_typing_) return;
    closed_ = std::ranges::all_of(pages_, [](const auto& entry) { return entry.second->may_close(); });
}

std::optional<Area> Shell::take_picture_request() {
    return std::exchange(picture_wanted_, false) ? std::optional{page_area_} : std::nullopt;
}

} // namespace coordlab::app
