#include "diagnose/conversion/limits.hpp"
#include "diagnose/report/report.hpp"
#include "io/error.hpp"
#include "io/number.hpp"
#include "io/path.hpp"
#include "io/text.hpp"
#include "platform/job.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/readouts.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/tabs/diagnose/cards.hpp"
#include "workbench/tabs/diagnose/log_panel.hpp"
#include "workbench/tabs/diagnose/marks.hpp"
#include "workbench/tabs/diagnose/overlay.hpp"
#include "workbench/tabs/diagnose/questions_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coordlab::app {
namespace {

class DiagnoseTab final : public Tab {
public:
    explicit DiagnoseTab(Host& host) : host_(host) {}

    void update(OpenScene& open_scene) override {
        if (std::exchange(opening_, open_scene.opening()) != open_scene.opening()) start_scene(open_scene.scene());
        if (job_ && job_->finished()) {
            std::optional<DiagnoseResult> fresh = std::exchange(job_, nullptr)->take();
            if (fresh && job_opening_ == opening_) take_result(open_scene, std::move(*fresh));
        }
        const bool open = std::exchange(was_shown_, false);
        if (open || log_.followed()) ask(open_scene);
        open_scene.show_state(is_current(open_scene) && (open || log_.followed()) ? state_to_show(open_scene, open)
                                                                                  : ShownState{});
    }

    void show_panel(OpenScene& open_scene) override {
        if (open_scene.scene_index().names().empty()) return note("Add a space and a step first.");
        was_shown_ = true;
        is_alone_ = false;
        take_assigned_card();
        Area question = take_row(line_height(Font::text));
        draw_text_in(question, "It lands in the wrong place, and you have:", Font::text, palette().text);
        if (choice("clue", "", evidence_kind_, {"A symptom", "Numbers", "Cursor and marker"})) selected_.reset();
        show_route(open_scene);
        switch (evidence_kind_) {
        case EvidenceKind::symptom: show_symptoms(); break;
        case EvidenceKind::numbers: log_.show(open_scene, is_current(open_scene) ? &result_ : nullptr); break;
        case EvidenceKind::marks: marks_.show_panel(open_scene, ends(open_scene).from); break;
        }
        if (is_current(open_scene)) show_findings(open_scene);
    }

    [[nodiscard]] Purpose purpose() const override { return Purpose::follow; }

    void show_panel_alone(OpenScene& open_scene) override {
        if (open_scene.scene_index().names().empty()) return show_panel(open_scene);
        was_shown_ = is_alone_ = true;
        take_assigned_card();
        starts_from_symptom_ = starts_from_symptom_ || has_setting_for("symptom");
        evidence_kind_ = starts_from_symptom_ ? EvidenceKind::symptom : EvidenceKind::numbers;
        if (starts_from_symptom_) {
            show_symptoms();
            if (symptom_ && button("to_log", "Find out which, from my game's log", Emphasis::primary))
                starts_from_symptom_ = false;
        } else {
            log_.show_in_steps(open_scene, is_current(open_scene) ? &result_ : nullptr);
        }
        if (is_current(open_scene)) show_findings(open_scene);
    }

    void start_from(std::optional<diagnose::Symptom> symptom) override {
        starts_from_symptom_ = symptom.has_value();
        if (symptom) symptom_ = static_cast<std::size_t>(*symptom);
        selected_.reset();
    }

    bool draw_over(OpenScene& open_scene, const SpaceView& view) override {
        const SceneIndex& scene_index = open_scene.scene_index();
        const bool marking = evidence_kind_ == EvidenceKind::marks;
        if (is_current(open_scene) && shown_route_ && chosen() != nullptr && !chosen()->wrong_formula.empty()) {
            const Comparison comparison{*shown_route_, chosen()->latest_mapping};
            draw_error_arrows(scene_index, view, comparison);
            draw_ghost(open_scene, view, comparison);
        }
        if (is_current(open_scene) && result_.diagnosis() != nullptr) {
            if (!marking && shown_route_ && (!is_in_doubt() || shown_route_ == route_in_state_))
                draw_logged_pairs(scene_index, view, *result_.findings);
            if (!log_.followed() && !is_in_doubt())
                draw_next_point(scene_index, view, result_.request.ends.from, result_.diagnosis()->next_point);
        }
        if (marking) marks_.draw(open_scene, view, ends(open_scene).from);
        return marking;
    }

    [[nodiscard]] bool has_room_for_figure() const override {
        return result_.diagnosis() == nullptr && listed().empty();
    }

    bool take_file(OpenScene& open_scene, const std::filesystem::path& file, const std::string& /*space*/) override {
        const std::string extension = lower_case(path_text(file.extension()));
        if (open_scene.opening() == 0 || !diagnose::is_one_of(extension, {".log", ".txt", ".out", ""})) return false;
        update(open_scene);
        if (!log_.take_file(open_scene, file, is_alone_)) return false;
        evidence_kind_ = EvidenceKind::numbers;
        starts_from_symptom_ = false;
        return true;
    }

    void prepare_saving(OpenScene& open_scene) override { log_.keep_followed(open_scene); }

    void prepare_sharing(const OpenScene& open_scene, scene::Scene& shared) const override {
        log_.keep_only_what_is_read(open_scene, shared);
    }

    [[nodiscard]] bool busy() const override { return job_ != nullptr && !only_waiting_; }

private:
    void start_scene(const scene::Scene& scene) {
        result_ = {};
        marks_ = {};
        log_ = {};
        questions_ = {};
        opening_point_ = scene.probe;
        if (!starts_from_symptom_) symptom_.reset();
        if (asked_.followed) asked_.followed->stop_waiting = true;
        asked_ = {};
        if (!scene.evidence.marks.pairs.empty()) evidence_kind_ = EvidenceKind::marks;
        if (!scene.evidence.log.empty()) evidence_kind_ = EvidenceKind::numbers;
    }

    /// A cursor is on the screen, whichever way the route is traced.
    [[nodiscard]] scene::RouteEnds ends(const OpenScene& open_scene) const {
        scene::RouteEnds route = open_scene.route_ends();
        if (evidence_kind_ == EvidenceKind::marks && route.to == open_scene.scene_index().screen())
            std::swap(route.from, route.to);
        return route;
    }

    /// A result stays up while the next is worked out, unless it answers another question.
    [[nodiscard]] bool is_current(const OpenScene& open_scene) const {
        return result_.request.ends == ends(open_scene) && result_.request.evidence_kind == evidence_kind_;
    }

    [[nodiscard]] const diagnose::Suspects* suspects() const {
        return symptom_ && !result_.suspects.empty() ? &result_.suspects[*symptom_] : nullptr;
    }

    [[nodiscard]] std::span<const diagnose::Explanation> listed() const {
        if (result_.diagnosis() != nullptr) return result_.diagnosis()->explanations;
        return suspects() != nullptr ? std::span(suspects()->explanations) : std::span<const diagnose::Explanation>{};
    }

    [[nodiscard]] bool is_in_doubt() const {
        return result_.diagnosis() != nullptr && result_.diagnosis()->verdict == diagnose::Verdict::doubtful;
    }

    [[nodiscard]] const diagnose::Explanation* chosen() const {
        const std::size_t card = selected_.value_or(is_in_doubt() ? listed().size() : 0);
        return card < listed().size() ? &listed()[card] : nullptr;
    }

    void take_assigned_card() {
        const std::optional<std::string> text = name_setting("card", {});
        if (!text) return;
        const std::optional<double> number = parse_number(*text);
        if (!(number >= 1.0 && number <= static_cast<double>(diagnose::limits::explanations)))
            throw Error("card takes an explanation's number, not " + in_quotes(*text));
        assigned_card_ = static_cast<std::size_t>(*number) - 1;
    }

    /// One search at a time, so that the window never waits for one to stop.
    void ask(const OpenScene& open_scene) {
        const bool follows = evidence_kind_ == EvidenceKind::numbers && log_.followed();
        DiagnoseRequest request{open_scene.snapshot(), ends(open_scene), evidence_kind_,
                                follows ? log_.followed() : nullptr};
        const bool same = request.asks_the_same(asked_);
        if (same) asked_.scene = request.scene; // So that the next comparison is of two pointers.
        if (job_ && !same && asked_.followed) {
            asked_.followed->stop_waiting = true;
            only_waiting_ = false;
        }
        if (job_ || (same && (!follows || !result_.route))) return;
        if (follows) request.followed->stop_waiting = false;
        only_waiting_ = same && result_.caught_up;
        job_opening_ = opening_;
        asked_ = std::move(request);
        job_ = std::make_unique<Job<std::optional<DiagnoseResult>>>(
            [request = asked_, wait = only_waiting_](JobLink& link) {
                return answer_request(request, wait, [&] { link.report(0); });
            });
    }

    void take_result(OpenScene& open_scene, DiagnoseResult fresh) {
        const auto gist = [](const DiagnoseResult& one) {
            return one.diagnosis() != nullptr ? gist_of(*one.diagnosis()) : "";
        };
        if (gist(fresh) != gist(result_)) selected_.reset();
        result_ = std::move(fresh);
        log_.note_result(open_scene, result_);
        shown_state_.reset();
    }

    /// The panes take the last pair's state, or the one in which the symptom shows. While this tab is open they also
    /// take the drawing that the verdict speaks of; another tab edits the scene, and needs its own steps.
    [[nodiscard]] ShownState state_to_show(const OpenScene& open_scene, bool open) {
        ShownState state;
        if (suspects() != nullptr) state.game = suspects()->state;
        if (result_.diagnosis() != nullptr) {
            const diagnose::Evidence& evidence = result_.findings->reading.evidence;
            state.game = evidence.states.at(evidence.pairs.back().frame);
            if (log_.followed() && is_finite(evidence.pairs.back().input))
                state.point = {result_.request.ends.from, evidence.pairs.back().input};
        }
        if (std::exchange(shown_state_, state.game) != state.game) route_in_state_ = route_in(state.game);
        shown_route_ =
            is_in_doubt() && result_.diagnosis()->fitting_route ? result_.diagnosis()->fitting_route : route_in_state_;
        if (chosen() != nullptr && chosen()->route) shown_route_ = chosen()->route;
        if (!route_in_state_) return {};
        if (const std::optional<scene::Probe>& pinned = open_scene.snapshot()->probe;
            result_.diagnosis() != nullptr && evidence_kind_ == EvidenceKind::numbers && pinned &&
            pinned == opening_point_) {
            const AnyPoint last = result_.findings->reading.evidence.pairs.back().input;
            if (pinned->space == shown_route_->ends.from && is_finite(last))
                state.point = {pinned->space, last}; // The scene's own point is nothing that this game clicked.
        }
        const bool has_own_steps =
            !result_.findings || result_.findings->route.source->links == open_scene.snapshot()->links;
        if (open || !has_own_steps) state.game = {};
        if (open && (result_.diagnosis() != nullptr || suspects() != nullptr)) state.drawing = shown_route_->source;
        return state;
    }

    [[nodiscard]] std::shared_ptr<const diagnose::IntendedRoute> route_in(const diagnose::GameState& state) const try {
        const bool finite = std::ranges::all_of(state.numbers, [](double number) { return std::isfinite(number); });
        if (!result_.route || !finite) return nullptr;
        return std::make_shared<diagnose::IntendedRoute>(
            state.applied_to(result_.findings ? result_.findings->route : *result_.route));
    } catch (const Error&) {
        return nullptr; // The verdict says what is wrong with that state.
    }

    void show_route(OpenScene& open_scene) const {
        scene::RouteEnds route = ends(open_scene);
        Area row = take_row(ImGui::GetFrameHeight());
        const auto words = [&](std::string_view text) {
            draw_text_in(cut_left(row, text_size(text, Font::small).width + px(8)), text, Font::small, palette().quiet);
        };
        words("Your code takes");
        bool changed = choose_space(cut_left(row, (row.width() - px(28)) / 2), "diagnose_from",
                                    open_scene.scene_index(), route.from);
        cut_left(row, px(8));
        words("to");
        changed = choose_space(row, "diagnose_to", open_scene.scene_index(), route.to) || changed;
        if (changed) open_scene.edit([&](scene::Scene& scene) { scene.route = route; });
    }

    void show_symptoms() {
        const std::span<const diagnose::SymptomName> names = diagnose::symptom_names();
        const std::optional<std::size_t> before = symptom_;
        const Area row = Area::at(from_imgui(ImGui::GetCursorScreenPos()),
                                  {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
        if (const auto id = name_setting("symptom", row)) {
            const auto named = std::ranges::find(names, *id, &diagnose::SymptomName::id);
            if (named == names.end()) throw Error("unknown symptom " + in_quotes(*id));
            symptom_ = static_cast<std::size_t>(named->symptom);
        }
        if (symptom_) {
            name_value("symptom", std::string{names[*symptom_].id});
            if (list_item("symptoms", names[*symptom_].words, true, "choose another")) symptom_.reset();
        } else {
            heading("What does it look like?");
            ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(1)});
            for (std::size_t i = 0; i < names.size(); ++i) {
                if (list_item(fmt::format("symptom.{}", names[i].id), names[i].words, false, suspect_count(i)))
                    symptom_ = i;
            }
            ImGui::PopStyleVar();
        }
        if (symptom_ != before) selected_.reset();
    }

    [[nodiscard]] std::string suspect_count(std::size_t symptom) const {
        if (result_.suspects.empty()) return {};
        const std::size_t count = result_.suspects[symptom].explanations.size();
        if (count == 0) return "not in this scene";
        return fmt::format("{}{} cause{}", count, count == diagnose::limits::explanations ? "+" : "",
                           count == 1 ? "" : "s");
    }

    void show_findings(OpenScene& open_scene) {
        if (!result_.problem.empty()) return paragraph(result_.problem, palette().wrong);
        if (result_.diagnosis() != nullptr) return show_diagnosis(open_scene, *result_.findings);
        if (suspects() == nullptr) return;
        paragraph(suspects()->why_none, palette().text);
        if (listed().empty()) return;
        note("These would look like that in this scene, commonest first. Point at a pane: the red ghost is what the "
             "selected one would do.");
        paragraph(suspects()->state_note, palette().screen, Font::small);
        show_cards();
    }

    void show_cards() {
        if (assigned_card_ && !job_) selected_ = std::exchange(assigned_card_, std::nullopt);
        const std::size_t open =
            chosen() != nullptr ? static_cast<std::size_t>(chosen() - listed().data()) : listed().size();
        std::size_t clicked = open;
        explanation_cards(host_, *result_.request.scene, listed(), clicked, is_in_doubt());
        if (clicked != open) selected_ = clicked;
        if (selected_ && chosen() != nullptr) name_value("card", static_cast<double>(*selected_ + 1));
        name_readout("explanations", static_cast<double>(listed().size()));
        if (!listed().empty())
            name_readout("explanation", (chosen() != nullptr ? *chosen() : listed().front()).summary());
    }

    void show_diagnosis(OpenScene& open_scene, const diagnose::Findings& findings) {
        const diagnose::Diagnosis& diagnosis = *findings.diagnosis;
        heading("Diagnosis");
        paragraph(diagnosis.headline,
                  diagnosis.verdict == diagnose::Verdict::matches ? palette().right : palette().text, Font::bold);
        name_readout("verdict", diagnosis.headline);
        questions_.show_way_back(open_scene);
        if (is_in_doubt()) {
            for (const std::string& text : diagnosis.notes) note(text);
            questions_.show(open_scene, diagnosis);
            if (!listed().empty()) heading(rivals_heading(diagnosis));
            show_cards();
            for (const std::string& text : findings.reading.notes) note(text);
        } else {
            show_plain_verdict(open_scene, findings);
        }
        if (text_link("copy_report", "Copy as text")) copy_text(report_text(findings), "the diagnosis");
    }

    void show_plain_verdict(OpenScene& open_scene, const diagnose::Findings& findings) {
        const diagnose::Diagnosis& diagnosis = *findings.diagnosis;
        const diagnose::Evidence& evidence = findings.reading.evidence;
        if (diagnosis.shown_pair && !evidence.states.slots.empty() && !listed().empty())
            note(fmt::format("The numbers below are those of line {}.", evidence.pairs[*diagnosis.shown_pair].line));
        if (diagnosis.verdict == diagnose::Verdict::unexplained && diagnosis.shown_pair)
            paragraph(shown_pair_text(findings), palette().text, Font::small);
        show_cards();
        for (const std::string& text : diagnosis.notes) note(text);
        for (const std::string& text : findings.reading.notes) note(text);
        questions_.show(open_scene, diagnosis);

        const AnyPoint next = diagnosis.next_point;
        if (!log_.followed() || diagnosis.verdict == diagnose::Verdict::unexplained) {
            paragraph(fmt::format("{}, try {} {} next.", next_point_purpose(diagnosis), findings.route.ends.from,
                                  pair_text(next, 6)),
                      palette().accent, Font::small);
        }
        name_readout("next_point", std::vector{next.x, next.y});
        if (diagnosis.best_fit) best_fit_table(*diagnosis.best_fit);
        if (!diagnosis.not_ruled_out.empty()) heading("Would not have shown at those points");
        for (const diagnose::Explanation& hidden : diagnosis.not_ruled_out) note(hidden.summary());
    }

    Host& host_;
    EvidenceKind evidence_kind_ = EvidenceKind::symptom;
    std::optional<std::size_t> symptom_;
    LogPanel log_;
    QuestionsPanel questions_;
    MarksEditor marks_;

    DiagnoseRequest asked_;
    std::unique_ptr<Job<std::optional<DiagnoseResult>>> job_;
    bool only_waiting_ = false; ///< For a followed log to grow.
    DiagnoseResult result_;
    std::optional<std::size_t> selected_; ///< Until the user chooses, the first card is open, unless it is in doubt.
    std::optional<std::size_t> assigned_card_; ///< Waits for the cards.
    bool starts_from_symptom_ = false;
    std::optional<diagnose::GameState> shown_state_;
    std::shared_ptr<const diagnose::IntendedRoute> route_in_state_;
    std::shared_ptr<const diagnose::IntendedRoute> shown_route_; ///< That, or the chosen explanation's own.

    std::optional<scene::Probe> opening_point_;
    std::uint64_t opening_ = 0;
    std::uint64_t job_opening_ = 0;
    bool was_shown_ = false;
    bool is_alone_ = false; ///< When it was last shown.
};

const TabEntry<DiagnoseTab> diagnose_tab{3, "Diagnose"};

} // namespace
} // namespace coordlab::app
