#include "workbench/gallery.hpp"

#include "io/error.hpp"
#include "scene/file.hpp"
#include "scene/names.hpp"
#include "ui/embedded.hpp"
#include "ui/gui.hpp"
#include "ui/layout.hpp"
#include "ui/widgets.hpp"
#include "workbench/scenery.hpp"

#include <algorithm>

namespace coordlab::app {
namespace {

/// True when clicked.
bool gallery_card(const std::string& id, const Survey& survey, Area area) {
    const Area card = area;
    Area words = inset(cut_bottom(area, px(32)), px(10), 0);
    bool clicked = hit_area({{card.min.x, area.max.y}, card.max}, "gallery." + id);
    bool hovered = ImGui::IsItemHovered();
    tooltip(survey.scene().caption);
    fill_area(card, palette().panel, px(7));
    {
        Pane pane{"gallery." + id, inset(area, px(5), px(5)), {}};
        tooltip(survey.scene().caption);
        clicked = clicked || pane.pointer().clicked();
        hovered = hovered || pane.pointer().position();
        const SpaceView view{survey.screen(),
                             {pane, showing(survey.info(survey.screen()).bounds, inset(area, px(9), px(9)))}};
        draw_ground(survey, view);
        draw_figure(survey, view, place_figure(survey));
        draw_outlines(survey, view);
        pane.reserve(area); // Too small for labels.
    }
    outline_area(card, hovered ? palette().accent : palette().border, px(7));
    draw_text_in(words, survey.scene().title, Font::bold, palette().text);
    return clicked;
}

} // namespace

Gallery::Gallery() {
    for (const auto& [name, text] : embedded_files()) {
        if (!name.starts_with("gallery/")) continue;
        items_.push_back({std::string{name.substr(name.find('-') + 1)},
                          Survey{std::make_shared<scene::Scene>(scene::parse_scene(text, name))}});
    }
}

std::optional<scene::Scene> Gallery::show() const {
    const double gap = ImGui::GetStyle().ItemSpacing.x;
    const Size<Pixel> room{ImGui::GetContentRegionAvail().x, ImGui::GetContentRegionAvail().y};
    const double columns =
        std::clamp(std::floor((room.width + gap) / px(176)), 1.0, room.width > room.height * 1.2 ? 5.0 : 4.0);
    const double rows = std::ceil(static_cast<double>(items_.size()) / columns);
    const double width = std::floor((room.width + gap) / columns - gap);
    const double height = std::max<double>(px(100), std::floor((room.height + gap) / rows - gap));
    std::optional<scene::Scene> chosen;
    const PixelPoint corner = from_imgui(ImGui::GetCursorScreenPos());
    for (std::size_t i = 0; i < items_.size(); ++i) {
        const auto place = static_cast<double>(i);
        const PixelVector offset{std::fmod(place, columns) * (width + gap),
                                 std::floor(place / columns) * (height + gap)};
        if (gallery_card(items_[i].id, items_[i].survey, Area::at(corner + offset, {width, height}))) {
            chosen = items_[i].survey.scene();
        }
    }
    return chosen;
}

std::optional<scene::Scene> Gallery::assigned() const {
    const std::optional<std::string> id = gui().record().add_setting("gallery", {});
    if (!id) return std::nullopt;
    std::vector<std::string> ids;
    for (const Item& item : items_) {
        if (item.id == scene::lower_case(*id)) return item.survey.scene();
        ids.push_back(item.id);
    }
    throw Error(scene::unknown_name("gallery scene", *id, ids));
}

} // namespace coordlab::app
