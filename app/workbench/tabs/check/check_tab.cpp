#include "check/pair.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/tabs/check/answer_view.hpp"
#include "workbench/tabs/check/click_view.hpp"
#include "workbench/view/tab.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coordlab::app {
namespace {

constexpr const char* example_drawing = "screen_x = (tree.x - cam_x) * zoom\nscreen_y = (tree.y - cam_y) * zoom";
constexpr const char* example_picking = "world_x = (mx + cam_x) / zoom\nworld_y = (my + cam_y) / zoom";

std::string both_names(const std::array<std::string, 2>& names) {
    return names[0].empty() || names[1].empty() ? "" : names[0] + ", " + names[1];
}

class CheckTab final : public Tab {
public:
    explicit CheckTab(Host& host) : host_(host) {}

    [[nodiscard]] Purpose purpose() const override { return Purpose::check; }

    void show_in_place_of_panes(Area area, const Area& tools) override {
        const bool is_wide = is_wide_ = area.width() > px(760);
        const double lines = std::clamp(longest_paste() + 1, is_wide ? 9.0 : 4.0, 20.0);
        const bool is_blank = request_.draw.code.empty() && request_.pick.code.empty(); // No answer needs the room yet.
        const double box = is_blank ? std::max(area.height() - px(130), area.height() / 2) / (is_wide ? 1 : 2)
                                    : std::min(px(52) + lines * line_height(Font::mono_small),
                                               area.height() * (is_wide ? 0.48 : 0.27));

        show_language(tools);
        Area boxes = cut_top(area, std::floor(is_wide ? box : 2 * box + px(8)));
        const Area first =
            is_wide ? cut_left(boxes, std::floor(boxes.width() / 2 - px(6))) : cut_top(boxes, std::floor(box));
        is_wide ? cut_left(boxes, px(12)) : cut_top(boxes, px(8));
        show_box(first, check::Box::draw);
        show_box(boxes, check::Box::pick);
        refresh();
        cut_top(area, px(10));
        if (is_wide && answer_ && answer_->model.drawing)
            click_view_.show_picture(answer_->model, cut_right(area, boxes.width()));
        if (is_wide) cut_right(area, px(12));
        place_next(area.min);
        ImGui::BeginChild("Answer", to_imgui(area.size()));
        show_outcome();
        ImGui::EndChild();
    }

    void show_panel(OpenScene& /*open_scene*/) override {
        if (!answer_) return show_what_comes();
        if (!answer_->model.drawing) return note("This drawing bends the point, so there is no grid to show.");
        if (button("open_in_workbench", "Open in workbench"))
            host_.open_in_workbench(answer_->model.to_scene(click_view_.values()));
        tooltip("Makes the drawing a scene, to diagnose a log against or to export code from");
        if (!is_wide_) {
            const Area area = take_row(
                std::floor(std::min(ImGui::GetContentRegionAvail().x * 0.75, ImGui::GetWindowHeight() * 0.38)));
            const PixelPoint below = from_imgui(ImGui::GetCursorScreenPos());
            click_view_.show_picture(answer_->model, area);
            place_next(below);
        }
        click_view_.show_numbers(*answer_);
    }

private:
    static void show_what_comes() {
        heading("Once the code is read");
        for (const auto& [title, text] :
             {std::pair{"The mistake", "Named in your own variables, with when it hides and the lesson on it."},
              {"Your line, corrected", "As little changed as will do, and checked again before it is shown."},
              {"A click to drag", "And where your picking puts it, with a slider for each of your names."}}) {
            paragraph(title, palette().text, Font::bold);
            note(text);
            ImGui::Spacing();
        }
    }

    [[nodiscard]] double longest_paste() const {
        return static_cast<double>(
            std::max(std::ranges::count(request_.draw.code, '\n'), std::ranges::count(request_.pick.code, '\n')) + 1);
    }

    void show_language(const Area& area) {
        std::vector<std::string> titles{answer_ && !request_.language
                                            ? fmt::format("{} (found)", name_of(answer_->language).title)
                                            : "Any language"};
        for (const check::LanguageName& name : check::language_names) titles.emplace_back(name.title);
        std::size_t index = request_.language ? static_cast<std::size_t>(*request_.language) + 1 : 0;
        if (!dropdown(Area::at(area.min, {area.width(), ImGui::GetFrameHeight()}), "check_language", index, titles))
            return;
        request_.language = index == 0 ? std::nullopt : std::optional(static_cast<check::Language>(index - 1));
    }

    /// Shows the names that were worked out until the user types others.
    static void names_field(const std::string& name, const Area& area, std::string& chosen, const std::string& found,
                            const char* help) {
        if (const auto text = name_setting(name, area)) chosen = *text;
        if (!chosen.empty()) name_value(name, chosen);
        place_next(area.min);
        const WithFont font{Font::mono_small};
        const std::string shown = chosen.empty() ? found : chosen;
        if (const auto typed = text_field(name, shown, area.width(), found.empty() ? help : "")) chosen = *typed;
        tooltip(fmt::format("The point {}. Type other names to change it, or none to have them found.", help));
        name_readout(name, shown);
    }

    void show_box(Area area, check::Box box) {
        const bool draws = box == check::Box::draw;
        const std::string name = draws ? "draw" : "pick";
        check::Paste& paste = draws ? request_.draw : request_.pick;
        Area row = cut_top(area, ImGui::GetFrameHeight());
        draw_text_in(cut_left(row, px(72)), draws ? "Drawing" : "Picking", Font::bold,
                     draws ? palette().world : palette().screen);
        if (!paste.code.empty() || !paste.point.empty() || !paste.result.empty()) {
            const check::PointNames found = !answer_ ? check::PointNames() : draws ? answer_->draw : answer_->pick;
            const double width = std::floor((row.width() - px(22)) / 2);
            names_field(name + "_point", cut_left(row, width), paste.point, both_names(found.point), "going in");
            names_field(name + "_result", cut_right(row, width), paste.result, both_names(found.result), "coming out");
            draw_text_in(row, "→", Font::small, palette().quiet, 0.5);
        }
        cut_top(area, px(2));
        if (const auto text = name_setting(name, area)) paste.code = *text;
        name_value(name, paste.code);
        place_next(area.min);
        const WithFont font{Font::mono_small};
        live_text_field(name, paste.code, area.size(),
                        draws ? "The lines that put something on the screen"
                              : "The lines that turn the mouse back.\nLeave this empty to have them written.");
    }

    void refresh() {
        if (std::exchange(checked_, request_) == request_) return;
        answer_.reset();
        refusal_.reset();
        problem_.clear();
        host_.clock().keep_drawing(); // The names and the panel were drawn before this.
        if (request_.draw.code.find_first_not_of(" \t\r\n") == std::string::npos) return;
        try {
            answer_ = check::check_pair(request_);
            click_view_.take(*answer_);
        } catch (const check::Unreadable& refusal) {
            refusal_ = refusal;
        } catch (const Error& error) {
            problem_ = error.what();
        }
    }

    void show_outcome() {
        if (answer_) return show_check_answer(host_, *answer_);
        if (refusal_)
            return show_check_refusal(*refusal_,
                                      (refusal_->box == check::Box::draw ? checked_.draw : checked_.pick).code);
        if (!problem_.empty()) return paragraph("Check the names above: " + problem_ + '.', palette().point);
        paragraph("Picking must undo drawing. Paste both, in Python, JavaScript, TypeScript, Lua, C, C++, C#, Java, "
                  "GDScript or Rust, "
                  "and get the mistake named and your own line corrected. The code is read, never run.",
                  palette().quiet);
        if (request_.pick.code.empty() && button("check_example", "Try an example"))
            request_ = {{example_drawing}, {example_picking}};
    }

    Host& host_;
    check::PairRequest request_;
    check::PairRequest checked_;
    std::optional<check::Answer> answer_;
    std::optional<check::Unreadable> refusal_;
    std::string problem_;
    ClickView click_view_;
    bool is_wide_ = false; ///< The picture fits beside the answer, and else goes in the panel.
};

const TabEntry<CheckTab> check_tab{2, "Check"};

} // namespace
} // namespace coordlab::app
