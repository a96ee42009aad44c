#include "lessons/code/recipe_code.hpp"
#include "lessons/page/guide_session.hpp"
#include "lessons/page/task_session.hpp"
#include "link.hpp"

#include <algorithm>
#include <utility>

namespace coordlab::app {
namespace {

constexpr auto runnable = LanguageChoice::Among::runnable;

/// One lesson, as its sandbox, a step of its guide or a task.
class LessonPage final : public Page {
public:
    LessonPage(const PageInfo& info, LessonKind kind, Host& host)
        : info_(info), kind_(std::move(kind)), host_(host), sandbox_(kind_.make(host)), tasks_(info_, kind_, host),
          guide_(info_, kind_, host), language_(host) {
        const auto recipe = std::ranges::find(codegen::recipes(), info.id, &codegen::Recipe::id);
        if (recipe != codegen::recipes().end()) recipe_.emplace(*recipe, language_);
    }

    void show(const PageAreas& areas) override {
        // The program's first screen is the whole sandbox, and so is any link that sets a control.
        if (std::exchange(is_new_, false) && is_guide_due() && lesson_number(info_.id) > 1 && !host_.following_link())
            guide_.open(1);
        if (std::unique_ptr<Lesson> left = guide_.update()) sandbox_ = std::move(left);
        if (tasks_.lesson() != nullptr) guide_.open(0);
        if (moving() != nullptr && moving()->playing) {
            moving()->advance(host_.clock().seconds());
            host_.clock().keep_drawing();
        }
        const WithRevealed parts{guide_.parts()};
        spanning_height_ = 0;
        areas.stacked() ? show_upright(areas) : areas.middle.height() < px(430) ? show_low(areas) : show_roomy(areas);
        if (&lesson() == sandbox_.get()) sandbox_settings_ = current_settings();
        act_on_request();
    }

    [[nodiscard]] double spanning_height() const override { return spanning_height_; }

    /// A step or a task is linked as it starts, so that no link gives an answer away.
    void complete_link(Link& link, LinkUse use) const override {
        if (tasks_.lesson() != nullptr) {
            link.assignments = sandbox_settings_;
            tasks_.add_settings(link.assignments);
        } else if (guide_.step() > 0) {
            link.assignments = {{"guide", std::to_string(guide_.step())}};
        }
        if (use == LinkUse::address_bar)
            std::erase_if(link.assignments,
                          [](const Assignment& one) { return one.name == "draw_code" || one.name == "pick_code"; });
    }

private:
    enum class Request : std::uint8_t { none, reset, guide };

    [[nodiscard]] Lesson& lesson() const {
        return tasks_.lesson() != nullptr   ? *tasks_.lesson()
               : guide_.lesson() != nullptr ? *guide_.lesson()
                                            : *sandbox_;
    }
    [[nodiscard]] MovingLesson* moving() const { return dynamic_cast<MovingLesson*>(&lesson()); }
    [[nodiscard]] bool has_card() const { return &lesson() != sandbox_.get(); }
    [[nodiscard]] bool is_guide_due() const { return host_.learner().guided && !guide_.was_finished(); }

    void act_on_request() {
        const Request request = std::exchange(request_, Request::none);
        if (request == Request::none) return;
        formulas_ = {};
        if (request == Request::guide) {
            host_.learner().guided = true;
            tasks_.close();
            guide_.open(1);
        } else if (tasks_.lesson() != nullptr) {
            tasks_.restart();
        } else if (guide_.step() > 0) {
            guide_.open(guide_.step());
        } else {
            sandbox_ = kind_.make(host_);
        }
    }

    /// Each lesson has windows of its own, and each step and task starts at their top.
    [[nodiscard]] std::string region_name(std::string_view part) const {
        return fmt::format("Lesson {} {}", part, info_.id);
    }
    void scroll_up_if_changed() {
        const std::pair now{guide_.step(), tasks_.number()};
        if (std::exchange(scrolled_for_, now) != now) ImGui::SetScrollY(0);
    }

    /// Two functions, one above the other, would leave the picture of a low window no room. So they go side by side,
    /// under both areas, which are shortened.
    void show_code_below_if_low(PageAreas& areas) {
        Area both{areas.middle.min, areas.side.max};
        const double width = both.width() - px(24);
        if (!lesson().code.is_shown || both.height() >= px(860) || fits_side_by_side(areas.middle.width() - px(24)) ||
            !fits_side_by_side(width))
            return;
        const Area strip = cut_bottom(both, formulas_height(width) + px(18));
        spanning_height_ = strip.height();
        areas.middle.max.y = areas.side.max.y = strip.min.y;
        const Region region{"Lesson code", strip, palette().background, {}, no_scrolling};
        show_formulas({strip.min + PixelVector{px(12), px(6)}, strip.max - PixelVector{px(12), px(12)}});
    }

    /// The readouts stay in sight; it is the controls that scroll when there is too little room.
    void show_roomy(PageAreas areas) {
        show_code_below_if_low(areas);
        Area side = areas.side;
        const Area foot = cut_bottom(side, all_revealed() ? px(40) : 0);
        const double room = std::max(side.height() - readouts_height_, side.height() * 0.3);
        {
            // A scroll bar that came for one frame would wrap the controls, change their height, and so flicker.
            const Region region{region_name("controls").c_str(), cut_top(side, std::min(controls_height_, room)),
                                palette().panel, from_imgui(ImGui::GetStyle().WindowPadding).from_origin(),
                                controls_height_ <= room ? no_scrolling : 0};
            scroll_up_if_changed();
            if (all_revealed()) tasks_.show_chooser();
            show_controls();
            controls_height_ = region.content_height();
        }
        {
            const Region region{"Lesson", areas.middle, palette().background, {px(12), px(12)}, no_scrolling};
            Area area = below_header(areas.middle, true);
            cut_top(area, show_card(area.min));
            const Area under = cut_bottom(area, std::min(spanning_height_ > 0 ? 0 : formulas_height(area.width()),
                                                         area.height() * (lesson().code.is_shown ? 0.8 : 0.5)));
            if (!under.empty()) cut_bottom(area, px(10));
            draw_picture(area);
            show_formulas(under);
        }
        bool idea_fits = true;
        {
            const Region region{region_name("readouts").c_str(), side, palette().panel, {px(14), px(6)}};
            show_readouts();
            readouts_height_ = region.content_height() + px(4);
            if (all_revealed()) idea_fits = show_idea(side.height() - readouts_height_);
        }
        if (foot.empty()) return;
        const Region region{"Lesson foot", foot, palette().panel, {px(14), px(6)}, no_scrolling};
        if (!idea_fits && button("idea", "The idea")) idea_open_ = true;
        if (!idea_fits) ImGui::SameLine();
        show_next();
        dialog("The idea", idea_open_, 560, [&] {
            paragraph(kind_.idea, palette().text);
            if (button("close", "Close")) idea_open_ = false;
        });
    }

    /// On a phone held upright. All that is typed into is at the top, where a keyboard does not cover it.
    void show_upright(const PageAreas& areas) {
        Area all{areas.middle.min, areas.side.max};
        const double least_picture = px(lesson().code.is_shown ? 190 : 320);
        const double spare = all.height() - above_picture_ - least_picture;
        // A step about the code needs no control.
        if (spare >= px(70) || all_revealed() || !lesson().code.is_shown) {
            const Area panel =
                cut_bottom(all, std::clamp(spare, std::min<double>(px(70), areas.side.height()), areas.side.height()));
            const Region region{region_name("panel").c_str(), panel, palette().panel};
            scroll_up_if_changed();
            if (all_revealed()) tasks_.show_chooser();
            show_panel(!lesson().code.is_shown);
        }
        const Region region{"Lesson", all, palette().background, {px(12), px(12)}, no_scrolling};
        Area area = below_header(all, false);
        cut_top(area, show_card(area.min));
        const double editor = lesson().code.is_shown ? formulas_height(area.width()) : 0;
        above_picture_ = area.min.y - all.min.y + editor + px(12);
        if (editor > 0) {
            show_formulas(cut_top(area, editor));
            cut_top(area, px(8));
        }
        draw_picture(area);
    }

    /// On its side, the picture has the middle to itself.
    void show_low(const PageAreas& areas) {
        {
            const Region region{region_name("panel").c_str(), areas.side, palette().panel};
            scroll_up_if_changed();
            if (all_revealed()) tasks_.show_chooser();
            show_card(from_imgui(ImGui::GetCursorScreenPos()));
            show_panel(true);
        }
        const Region region{"Lesson", areas.middle, palette().background, {px(12), px(12)}, no_scrolling};
        draw_picture(below_header(areas.middle, false));
    }

    /// All that has no room elsewhere, to scroll together.
    void show_panel(bool with_formulas) {
        const bool readouts_first = !has_card();
        if (readouts_first) show_readouts();
        show_controls();
        if (!readouts_first) show_readouts();
        if (const double height = with_formulas ? formulas_height(ImGui::GetContentRegionAvail().x) : 0; height > 0) {
            const Area row = take_row(height);
            show_formulas(row);
            place_next(row.min);
            take_row(height);
        }
        if (!all_revealed()) return;
        show_idea(std::numeric_limits<double>::max());
        if (button("open_in_workbench", "Open in workbench")) open_in_workbench();
        show_next();
    }

    void show_controls() {
        const WithId id{info_.id};
        if (all_revealed()) heading("Controls");
        lesson().controls();
        if (recipe_ && all_revealed()) recipe_->show();
    }

    void show_readouts() const {
        if (all_revealed()) heading("Readouts");
        const WithTaskPhase phase{tasks_.phase()};
        const WithRevealed readouts{guide_.readouts()};
        lesson().readouts();
    }

    /// In the largest type that fits. False if none does.
    bool show_idea(double room) const {
        for (const Font font : {Font::text, Font::small}) {
            const std::string lines = broken_at_spaces(kind_.idea, font, ImGui::GetContentRegionAvail().x);
            if (text_size(lines, font).height + px(34) > room) continue;
            heading("The idea");
            paragraph(kind_.idea, palette().text.mixed(palette().quiet, 0.2), font);
            return true;
        }
        return false;
    }

    void show_next() {
        const PageEntry* const next = lesson_after(info_.id);
        const std::string_view id = next != nullptr ? next->info.id : check_page_id;
        const Area row = take_row(ImGui::GetFrameHeight());
        const std::string label = fmt::format("Next: {}", page_named(id).info.title);
        if (button_in(row, "next_lesson", button_width(label) <= row.width() ? label : "Next")) host_.open_page(id);
    }

    void open_in_workbench() {
        scene::Scene scene = lesson().as_scene();
        scene.title = info_.title;
        host_.open_in_workbench(std::move(scene));
    }

    /// Shows the title, the hint and the buttons, and gives what is left of `middle`.
    Area below_header(const Area& middle, bool roomy) {
        const WithId id{info_.id};
        Area area = inset(middle, px(12), px(12));
        MovingLesson* const player = revealed("playing") ? moving() : nullptr;
        const bool is_wide = area.width() >= px(700);
        const std::string_view guide = guide_.step() > 0 ? "" : is_wide ? "Start the guide" : "Guide";
        const std::string_view to_workbench = !roomy || !all_revealed() ? ""
                                              : is_wide                 ? "Open in workbench"
                                                                        : "Workbench";
        const double gap = ImGui::GetStyle().ItemSpacing.x;
        double tools = player != nullptr ? ImGui::GetFrameHeight() : -gap;
        for (const std::string_view label : {guide, std::string_view{"Reset"}, to_workbench})
            tools += label.empty() ? 0 : button_width(label) + gap;
        const std::string hint = has_card()                     ? ""
                                 : roomy && !info_.keys.empty() ? fmt::format("{} {}", info_.hint, info_.keys)
                                                                : std::string{info_.hint};
        place_next(page_header(area, fmt::format("{}. {}", lesson_number(info_.id), info_.title), hint, tools).min);
        if (player != nullptr) {
            const bool toggled = icon_button("play", player->playing ? Icon::pause : Icon::play,
                                             player->playing ? "Pause (Space)" : "Play (Space)", Emphasis::primary);
            if (toggled || shortcut(Key::space)) player->playing = !player->playing;
            take_assigned_tick("playing", last_item_area(), player->playing);
            ImGui::SameLine();
        }
        if (!guide.empty()) {
            if (button("guide.start", guide,
                       guide_.was_finished() || has_card() ? Emphasis::normal : Emphasis::primary))
                request_ = Request::guide;
            ImGui::SameLine();
        }
        if (button("reset", "Reset") || shortcut(Key{'R'})) request_ = Request::reset;
        if (to_workbench.empty()) return area;
        ImGui::SameLine();
        if (button("open_in_workbench", to_workbench)) open_in_workbench();
        return area;
    }

    /// The task's or the guide's, if one is open. Gives the height that it took.
    double show_card(PixelPoint at) {
        run_code();
        if (!has_card()) return 0;
        const WithId id{info_.id};
        place_next(at);
        tasks_.lesson() != nullptr ? tasks_.show_card() : guide_.show_card();
        return last_item_area().height() + px(10);
    }

    void run_code() {
        if (lesson().code.is_shown) lesson().code.update(lesson().two_ways().value(), language_.language(runnable));
    }

    void draw_picture(const Area& area) {
        run_code();
        const WithId id{info_.id};
        const WithTaskPhase phase{tasks_.phase()};
        name_part("lesson_picture", area);
        if (std::min(area.width(), area.height()) >= px(60)) lesson().draw(area);
    }

    /// A row above the formulas, for the choice between them and the code, and for its language.
    [[nodiscard]] bool has_code_row() const {
        return lesson().code.is_shown ||
               (all_revealed() && tasks_.lesson() == nullptr && info_.task_count > kind_.own_tasks);
    }

    /// Of the formulas or the code, whichever shows. Call before show_formulas().
    double formulas_height(double width) {
        run_code();
        const double row = has_code_row() ? px(30) : 0;
        if (lesson().code.is_shown) return row + code_editor_height(lesson().code, width);
        if (tasks_.hides_formulas()) return 0;
        Formulas shown = lesson().formulas();
        const WithRevealed results{guide_.formulas()};
        std::erase_if(shown.lines, [](std::string_view line) { return !revealed(line.substr(1, line.find('}') - 1)); });
        const WithTaskPhase phase{tasks_.phase()};
        return row + formulas_.arrange(shown, width);
    }

    void show_formulas(Area area) {
        if (area.empty()) return;
        const WithId id{fmt::format("{} {} {}", info_.id, guide_.step(), tasks_.number())};
        LearnerCode& code = lesson().code;
        const bool was_shown = code.is_shown;
        if (has_code_row()) show_code_row(Area::at(cut_top(area, px(30)).min, {area.width(), px(25)}), code);
        if (was_shown) return show_code_editor(code, area);
        const WithTaskPhase phase{tasks_.phase()};
        formulas_.draw(area);
    }

    void show_code_row(Area row, LearnerCode& code) {
        if (code.is_shown) language_.show_menu(cut_right(row, px(116)), "code_language", runnable);
        if (tasks_.lesson() != nullptr || !all_revealed())
            return draw_text_in(row, "The picture runs this code.", Font::small, palette().quiet);
        const std::array<std::string_view, 2> options{"Formulas", "Write it yourself"};
        std::size_t index = code.is_shown ? 1 : 0;
        tabs(cut_left(row, px(220)), "show", index, options);
        code.is_shown = index == 1;
    }

    PageInfo info_;
    LessonKind kind_;
    Host& host_;
    std::unique_ptr<Lesson> sandbox_;
    std::vector<Assignment> sandbox_settings_; ///< As it was last shown.
    TaskSession tasks_;
    GuideSession guide_;
    LanguageChoice language_;
    std::optional<RecipeCode> recipe_;
    FormulaCard formulas_;
    Request request_ = Request::none;
    bool is_new_ = true;
    bool idea_open_ = false;
    std::optional<std::pair<std::size_t, std::size_t>> scrolled_for_;

    // As the frame before found them.
    double controls_height_ = 1e4;
    double readouts_height_ = 0;
    double above_picture_ = 0;
    double spanning_height_ = 0;
};

} // namespace

std::unique_ptr<Page> make_lesson_page(const PageInfo& info, LessonKind kind, Host& host) {
    return std::make_unique<LessonPage>(info, std::move(kind), host);
}

} // namespace coordlab::app
