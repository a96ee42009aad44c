#include "workbench/views.hpp"

#include "platform/abilities.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/scene_settings.hpp"
#include "workbench/start_screen.hpp"

#include <algorithm>
#include <utility>

namespace coordlab::app {
namespace {

constexpr double least_panel_width = 366;

} // namespace

void WorkbenchViews::show(const PageAreas& areas) {
    const Area both{areas.middle.min, areas.side.max};
    const auto place = [this] { return std::pair{navigation_.view(), navigation_.purpose()}; };
    const auto before = place();
    switch (navigation_.view()) {
    case WorkbenchView::start: show_start(both); break;
    case WorkbenchView::gallery: show_gallery(both); break;
    case WorkbenchView::work: show_work(areas); break;
    }
    if (before != place()) open_scene_.host().clock().keep_drawing();
}

Area WorkbenchViews::header(Area& area, std::string_view title, std::string_view hint, double tools_width) {
    const StartHeader shown = header_with_start(area, title, hint, tools_width);
    if (shown.start_clicked) navigation_.turn_to_start();
    return shown.tools;
}

/// The ways to a scene that the gallery does not have.
void WorkbenchViews::show_own_scenes(Purpose purpose) {
    if (navigation_.has_scene()) {
        const std::string name = elided(open_scene_.document().name(), Font::text, px(170));
        if (button("back", "Back to “" + name + "”", Emphasis::primary)) navigation_.turn_to(purpose);
        same_line_if_room(button_width("Open a file…"));
    }
    file_menu_.show_open_button();
}

void WorkbenchViews::show_start(const Area& all) {
    const Region region{"Workbench start", all, palette().background, {px(12), px(12)}};
    const Area room =
        Area::at(from_imgui(ImGui::GetCursorScreenPos()), {ImGui::GetContentRegionAvail().x, all.height() - px(24)});
    // It stands in the middle, unless the cards are one above another.
    const double spare_height = room.width() > px(680) ? std::max(0.0, room.height() - px(560)) : 0;
    const Area column = inset(room, std::max(0.0, room.width() - px(1180)) / 2, spare_height / 2);
    Area area{whole(column.min), whole(column.max)};
    page_header(area, info_.title, info_.hint, 0);
    if (const std::optional<Purpose> chosen = purpose_cards(area, gallery_)) {
        navigation_.turn_to(*chosen);
        if (chosen != Purpose::check) navigation_.turn_to_gallery();
    }
    place_next(area.min + PixelVector{0, px(4)});
    ImGui::BeginGroup();
    show_own_scenes(navigation_.purpose() == Purpose::follow ? Purpose::follow : Purpose::explore);
    file_menu_.show_recent_button();
    note(!abilities().reaches_user_files
             ? "A saved scene, or a Tiled map together with its tilesets and images. You can also drop their "
               "folder on the window."
             : "A saved scene, a Tiled map, a screenshot or a file of points. You can also drop one on the "
               "window.");
    ImGui::EndGroup();
}

void WorkbenchViews::show_gallery(const Area& all) {
    const Region region{"Workbench gallery", all, palette().background, {px(12), px(12)}, no_scrolling};
    Area area = inset(all, px(12), px(10));
    const bool follows = navigation_.purpose() == Purpose::follow;
    header(area, purpose_title(navigation_.purpose()),
           follows ? "Pick your engine, for a print line in its language. For any other, use a scene of your own."
                   : "Pick a scene. Each picture is the same map on that scene's screen, with the world's axes.",
           0);
    if (follows || navigation_.has_scene()) {
        place_next(area.min);
        show_own_scenes(navigation_.purpose());
        area.min.y = ImGui::GetCursorScreenPos().y + px(2);
    }
    const bool has_room_beside = area.width() > px(700);
    const Area beside = cut_right(area, follows && has_room_beside ? px(280) : 0);
    if (!beside.empty()) cut_right(area, px(14));
    place_next(area.min);
    ImGui::BeginChild("Gallery", {static_cast<float>(area.width()), 0});
    if (auto scene = gallery_.show(follows ? Gallery::Offer::engines : Gallery::Offer::everything)) {
        navigation_.start_afresh();
        follows ? documents_.open_with_log(std::move(*scene)) : documents_.open(std::move(*scene));
    }
    if (follows && !has_room_beside) show_symptoms();
    ImGui::EndChild();
    if (beside.empty()) return;
    place_next(beside.min);
    ImGui::BeginChild("Symptoms");
    show_symptoms();
    ImGui::EndChild();
}

/// A symptom's causes are shown in the open scene, or else in one that has a camera, bars and tiles.
void WorkbenchViews::show_symptoms() {
    const std::optional<diagnose::Symptom> symptom = symptoms_.show(open_scene_.host());
    if (!symptom) return;
    if (!navigation_.has_scene()) {
        scene::Scene scene = gallery_.scene_named("pixel_art");
        scene.title = "Any game";
        open_scene_.open(Document::starter(std::move(scene)));
    }
    for (const std::unique_ptr<Tab>& tab : tabs_) tab->start_from(symptom);
    navigation_.turn_to(Purpose::follow);
}

void WorkbenchViews::show_work(const PageAreas& areas) {
    const Purpose purpose = navigation_.purpose(); // A click may change it, for the next frame.
    Area side = areas.side;
    show_tab_row(cut_top(side, px(42)));
    const std::size_t index = navigation_.shown_tab();
    Tab& tab = *tabs_[index];
    open_scene_.host().widen_side(std::max(purpose == Purpose::follow ? 420.0 : least_panel_width, tab.panel_width()));
    {
        // A Region of its own for each tab, so that each keeps its own scrolling.
        const PixelVector padding{px(14), px(6)};
        const Region region{("Workbench tab " + std::to_string(index)).c_str(), side, palette().panel, padding};
        if (std::exchange(scrolled_opening_, open_scene_.opening()) != open_scene_.opening()) ImGui::SetScrollY(0);
        purpose == Purpose::explore ? tab.show_panel(open_scene_) : tab.show_panel_alone(open_scene_);
    }

    open_scene_.settle();
    record_point(open_scene_);
    Area middle = areas.middle;
    const double trace_height = std::min(trace_.height(), middle.height() / (areas.stacked() ? 4 : 2));
    const Area trace = cut_bottom(middle, purpose == Purpose::explore ? trace_height : 0);
    show_panes(tab, middle);
    open_scene_.settle();
    if (purpose == Purpose::explore) trace_.show(open_scene_, trace, tabs_);
    apply_unclaimed_setting(open_scene_);
}

/// While a game is followed, the tabs are folded into one button.
void WorkbenchViews::show_tab_row(Area row) {
    // The tabs keep to the window's edge, so that they stay under the pointer when one of them widens the panel.
    if (const double spare = row.width() - px(least_panel_width);
        navigation_.purpose() == Purpose::explore && spare > 0)
        std::ignore = Region{"Beside the tabs", cut_left(row, spare), palette().panel, {}, no_scrolling};
    const Region region{"Workbench tabs", row, palette().panel, {px(8), px(10)}, no_scrolling};
    if (navigation_.purpose() == Purpose::follow) {
        place_next(row.min + PixelVector{px(14), px(12)});
        if (button("change_engine", "Another engine")) navigation_.turn_to_gallery();
        ImGui::SameLine();
        if (button("all_tools", "All tabs")) {
            navigation_.set_open_tab(navigation_.shown_tab());
            navigation_.turn_to(Purpose::explore);
        }
        return tooltip("Symptoms, the scene's steps, the trace, export and saving");
    }
    std::vector<std::string_view> titles;
    for (const auto& [place, kind] : tab_kinds()) titles.push_back(kind.title);
    if (std::size_t tab = navigation_.shown_tab(); choice(tab_setting, "", tab, titles)) navigation_.set_open_tab(tab);
}

void WorkbenchViews::show_panes(Tab& tab, const Area& middle) {
    const Region region{"Workbench", middle, palette().background, {px(12), px(12)}, no_scrolling};
    Area area = inset(middle, px(12), px(10));
    const Document& document = open_scene_.document();
    const std::string title = document.name() + (document.has_changes() ? " •" : "");
    if (navigation_.purpose() == Purpose::follow) {
        header(area, title, "Point at either picture, to see where a click there lands. A log sets the camera for you.",
               0);
    } else {

        const std::string_view caption = std::string_view{document.caption()}.substr(0, 400);
        place_next(header(area, title, caption.substr(0, caption.find('\n')), FileMenu::bar_width()).min);
        if (file_menu_.show_bar()) navigation_.turn_to_gallery();
    }
    name_readout("unsaved", document.has_changes());
    panes_.show(open_scene_, area, tabs_, tab);
}

} // namespace coordlab::app
