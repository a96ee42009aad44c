#include "diagnose/drawings/weighing.hpp"

#include "diagnose/conversion/limits.hpp"
#include "diagnose/drawings/assumptions.hpp"
#include "diagnose/drawings/drawings.hpp"
#include "diagnose/mistakes/hypotheses.hpp"
#include "diagnose/search/verdicts.hpp"
#include "io/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace coordlab::diagnose {
namespace {

constexpr std::size_t most_screened = 48;
constexpr std::size_t most_searched = 3;

/// Less is simpler: fewer mistakes, then those with no number to bend.
std::size_t complexity(const Explanation& explanation) {
    const Mistake& last = explanation.mistakes.back();
    return 2 * explanation.mistakes.size() + (last.recovered || !last.choice.empty() ? 1 : 0);
}

std::size_t complexity(const Diagnosis& diagnosis) {
    if (diagnosis.explanations.empty()) return diagnosis.verdict == Verdict::matches ? 0 : 100;
    return complexity(diagnosis.explanations.front());
}

std::shared_ptr<const IntendedRoute> in_last_state(const IntendedRoute& route, const Evidence& evidence) {
    return std::make_shared<IntendedRoute>(in_state(route, evidence.states, evidence.pairs.back().frame));
}

/// Explanations of several routes are listed together, so each keeps its own.
Diagnosis diagnose_with_route(const IntendedRoute& route, const Evidence& evidence) {
    Diagnosis diagnosis = diagnose(route, evidence);
    if (diagnosis.explanations.empty()) return diagnosis;
    const auto latest = in_last_state(route, evidence);
    for (Explanation& explanation : diagnosis.explanations) explanation.route = latest;
    return diagnosis;
}

/// The scene's drawings that give the same results as the engine's matrix does, to a twentieth of a pixel.
std::optional<RouteWithEvidence> agreeing_drawing(const RouteWithEvidence& scene, const Diagnosis& by_matrix,
                                                  const IntendedRoute& with_matrix, const Evidence& evidence) {
    if (scene.evidence.pairs.size() != evidence.pairs.size()) return std::nullopt;
    Evidence drawn = scene.evidence;
    for (std::size_t i = 0; i < drawn.pairs.size(); ++i) drawn.pairs[i].observed = by_matrix.expected[i];
    const auto back = smooth_matrix(*RouteState::of(with_matrix, evidence.states, evidence.pairs.back().frame).mapping);
    drawn.tolerance = back ? 0.05 * std::hypot(back->a, back->b) : 0;
    std::ranges::fill(drawn.states.rounding, 0);
    Drawings drawings(scene.route, drawn);
    const auto agrees = [&](const Drawing& one) {
        return std::ranges::all_of(one.misses, [&](AnyVector miss) { return miss.length() <= drawn.tolerance; });
    };
    const auto found = agrees(drawings.own()) ? &drawings.own() : nullptr;
    const auto other = found != nullptr ? drawings.distinct().end() : std::ranges::find_if(drawings.distinct(), agrees);
    if (found == nullptr && other == drawings.distinct().end()) return std::nullopt;
    const Drawing& drawing = found != nullptr ? *found : *other;
    return RouteWithEvidence{drawing.route, Drawings(scene.route, scene.evidence).evidence_for(drawing)};
}

/// A matrix hides what it was made of, so each way to make it is tried, and the simplest explanation taken.
Diagnosis diagnose_drawing(const IntendedRoute& route, const Evidence& evidence, const RouteWithEvidence* scene) {
    Diagnosis best = diagnose_with_route(route, evidence);
    if (best.verdict == Verdict::matches || logged_matrix(evidence.states) == nullptr) return best;
    std::vector<RouteWithEvidence> forms = with_matrix_as_camera(route, evidence, best.expected);
    if (auto own = scene != nullptr ? agreeing_drawing(*scene, best, route, evidence) : std::nullopt)
        forms.insert(forms.begin(), std::move(*own));
    bool is_by_parts = false;
    for (auto& [its_route, its_evidence] : forms) {
        its_evidence.is_from_matrix = true;
        if (complexity(best) == 2 && odds_of_one_mistake(its_route, its_evidence) == 0) continue;
        Diagnosis other = diagnose_with_route(its_route, its_evidence);
        if (complexity(other) >= complexity(best) + (is_by_parts || best.explanations.empty() ? 0 : 1)) continue;
        best = std::move(other);
        is_by_parts = true;
        if (complexity(best) <= 2) break;
    }
    return best;
}

/// Whether a drawing with a step that the scene lacks would make it no mistake.
bool may_be_in_drawing(const Mistake& mistake, const IntendedRoute& route, bool engine_says) {
    if (engine_says)
        return mistake.recovered && mistake.kind != Kind::input_ignored && mistake.kind != Kind::stale_value;
    switch (mistake.kind) {
    case Kind::offset_missing:
    case Kind::step_missing:
    case Kind::input_ignored: return false;
    case Kind::stale_value: return mistake.recovered.has_value();
    case Kind::sign_flipped: return is_assumed(route, scene::Convention::negated_camera);
    case Kind::wrong_value: return mistake.recovered.has_value();
    default: return true;
    }
}

class Weighing {
public:
    Weighing(const IntendedRoute& route, const Evidence& evidence, const RouteWithEvidence* scene)
        : scene_(scene), evidence_(under_conventions(evidence, route)), own_(diagnose_drawing(route, evidence_, scene)),
          drawings_(route, evidence, own_.shown_pair) {}

    Weighed result() && {
        Weighed weighed{own_, drawings_.own().route, std::move(evidence_)};
        if (own_.verdict == Verdict::matches) {
            add_what_matches_assumes(weighed.diagnosis);
            return weighed;
        }
        if (!own_.shown_pair || weighed.evidence.round_trip) return weighed; // A marker misses however it is drawn.
        const std::optional<Drawing> fitting = drawings_.one_that_fits();
        if (fitting && drawings_.differences(*fitting, true).empty()) return settled_by_log(*fitting);

        find_rivals();
        if (!fitting && !rivals_.empty()) {
            const Drawing& best = *rivals_.front().drawing;
            if (&best != &drawings_.distinct().front() && drawings_.differences(best, true).empty())
                weighed = settled_by_log(best);
        }
        if (fitting) {
            const std::vector<std::size_t> asked = put_asked_first(drawings_.differences(*fitting, true));
            std::vector<Question> questions = answered_questions(drawings_, *fitting);
            for (const std::size_t i : list_rivals(weighed.diagnosis, asked)) {
                if (std::ranges::count(asked, i) > 0) continue;
                questions.push_back(drawings_.questions()[i]); // "If not" must cover each mistake that is listed.
                questions.back().fitting = 0;
            }
            conclude_may_be_right(weighed.diagnosis, std::move(questions));
            weighed.diagnosis.fitting_route = in_last_state(fitting->route, drawings_.evidence_for(*fitting));
            weighed.may_be_right = true;
        } else {
            doubt_what_is_assumed(weighed);
        }
        return weighed;
    }

    static std::vector<Question> answered_questions(const Drawings& drawings, const Drawing& fitting) {
        std::vector<Question> questions;
        for (const std::size_t i : drawings.differences(fitting, true)) {
            questions.push_back(drawings.questions()[i]);
            questions.back().fitting = fitting.answers[i];
        }
        return questions;
    }

private:
    struct Rival {
        Explanation explanation;
        const Drawing* drawing;
        double odds;
    };

    [[nodiscard]] Weighed settled_by_log(const Drawing& drawing) const {
        Evidence evidence = drawings_.evidence_for(drawing);
        Diagnosis diagnosis = diagnose_drawing(drawing.route, evidence, scene_);
        diagnosis.notes.push_back(fmt::format("The numbers are those of a game with {}, so that was assumed.",
                                              drawings_.clauses(drawing, drawings_.differences(drawing, false))));
        if (diagnosis.verdict == Verdict::matches) add_what_matches_assumes(diagnosis);
        return {std::move(diagnosis), drawing.route, std::move(evidence)};
    }

    [[nodiscard]] std::vector<std::size_t> questions_that_matter() const {
        std::vector<std::size_t> questions;
        for (std::size_t i = 0; i < drawings_.questions().size(); ++i) {
            if (drawings_.questions()[i].is_asked && drawings_.matters(i)) questions.push_back(i);
        }
        return questions;
    }

    template <class Places>
    [[nodiscard]] std::vector<Question> questions_at(const Places& places) const {
        std::vector<Question> questions;
        questions.reserve(places.size());
        for (const std::size_t i : places) questions.push_back(drawings_.questions()[i]);
        return questions;
    }

    /// A game that draws in another way, and picks as the scene does, is wrong with the same numbers.
    void add_what_matches_assumes(Diagnosis& diagnosis) const {
        std::vector<std::size_t> assumed = questions_that_matter();
        std::erase_if(assumed, [&](std::size_t i) {
            const Sketch sketch = drawings_.questions()[i].answers.front().sketch;
            return sketch == Sketch::none || sketch >= Sketch::column_first;
        });
        if (assumed.empty()) return;
        diagnosis.questions = questions_at(assumed);
        diagnosis.notes.insert(
            diagnosis.notes.begin(),
            fmt::format("This assumes a game with {}. If yours draws in another way, its picking is wrong.",
                        drawings_.clauses(drawings_.own(), assumed)));
    }

    /// The explanations under the scene, and under the drawings that need only one mistake. The simplest come first.
    void find_rivals() {
        const std::vector<Drawing>& all = drawings_.distinct();
        const auto add = [&](const Drawing& drawing, std::vector<Explanation> explanations) {
            double odds = 1; // A drawing's own order stands.
            for (Explanation& one : explanations) {
                odds = std::min(odds, one.odds * drawing.odds);
                rivals_.push_back({std::move(one), &drawing, odds});
            }
        };
        add(all.front(), own_.explanations);
        std::multimap<double, const Drawing*, std::greater<>> promising;
        for (const bool rounds_camera : {false, true}) {
            if (rounds_camera && (!promising.empty() || complexity(own_) == 2)) break;
            std::size_t screened = 0;
            for (const Drawing& drawing : std::span(all).subspan(1)) {
                if (drawing.rounds_camera != rounds_camera || ++screened > most_screened) continue;
                if (const double odds = odds_of_one_mistake(drawing.route, drawing.few_pairs); odds > 0)
                    promising.emplace(odds * drawing.odds, &drawing);
            }
        }
        while (promising.size() > most_searched) promising.erase(std::prev(promising.end()));
        for (const auto& [odds, drawing] : promising) {
            Diagnosis other = diagnose_drawing(drawing->route, drawings_.evidence_for(*drawing), scene_);
            std::erase_if(other.explanations, [](const Explanation& one) { return complexity(one) > 3; });
            add(*drawing, std::move(other.explanations));
        }
        std::vector<Rival> sorted;
        std::multimap<std::pair<std::size_t, double>, Rival*> order;
        for (Rival& rival : rivals_) order.emplace(std::pair(complexity(rival.explanation), -rival.odds), &rival);
        for (const auto& [key, rival] : order) {
            const auto says_the_same = [&, &own = *rival](const Rival& other) {
                return other.drawing != own.drawing && other.explanation.title() == own.explanation.title();
            };
            if (std::ranges::none_of(sorted, says_the_same)) sorted.push_back(*rival);
        }
        rivals_ = std::move(sorted);
    }

    /// A rival that needs another answer to a question that is not asked stays only if a step is simply left out.
    std::vector<std::size_t> put_asked_first(std::vector<std::size_t> asked) {
        std::vector<Rival> others;
        std::erase_if(rivals_, [&](const Rival& one) {
            if (one.drawing == &drawings_.distinct().front()) return needs_no_mistake(one.explanation);
            if (one.odds < odds::unusual / 2) return true;
            if (std::ranges::includes(asked, drawings_.differences(*one.drawing, true)))
                return needs_no_mistake(one.explanation);
            if (one.explanation.mistakes.front().kind == Kind::offset_missing) others.push_back(one);
            return true;
        });
        const std::size_t most = rivals_.empty() ? 2 : complexity(rivals_.front().explanation) + 1;
        std::erase_if(rivals_, [&](const Rival& one) { return complexity(one.explanation) > most; });
        rivals_.insert(rivals_.end(), others.begin(), others.end());
        return asked;
    }

    /// Each says under which answers it holds. Gives the questions that those answer.
    std::set<std::size_t> list_rivals(Diagnosis& diagnosis, std::span<const std::size_t> asked) {
        rivals_.resize(std::min(rivals_.size(), limits::explanations));
        std::set<std::size_t> questions(asked.begin(), asked.end());
        for (const Rival& rival : rivals_)
            std::ranges::copy(drawings_.differences(*rival.drawing, true), std::inserter(questions, questions.end()));
        diagnosis.explanations.clear();
        for (const Rival& rival : rivals_) {
            std::set<std::size_t> named(asked.begin(), asked.end());
            std::ranges::copy(drawings_.differences(*rival.drawing, true), std::inserter(named, named.end()));
            if (named.empty()) named = questions;
            diagnosis.explanations.push_back(rival.explanation);
            diagnosis.explanations.back().condition =
                drawings_.clauses(*rival.drawing, std::vector(named.begin(), named.end()));
        }
        return questions;
    }

    /// No ordinary drawing makes the game right, but which mistake it has may still depend on the drawing.
    void doubt_what_is_assumed(Weighed& weighed) {
        Diagnosis& diagnosis = weighed.diagnosis;
        if (!rivals_.empty()) {
            Diagnosis listed = diagnosis;
            const std::size_t least = complexity(rivals_.front().explanation);
            std::erase_if(rivals_, [&](const Rival& one) { return complexity(one.explanation) > least; });
            const std::set<std::size_t> questions = list_rivals(listed, {});
            if (!questions.empty()) {
                diagnosis = std::move(listed);
                return conclude_doubtful(diagnosis, questions_at(questions),
                                         "These pairs fit no usual way to draw. Which mistake they show depends on how "
                                         "your game draws.");
            }
        }
        std::vector<Question> open = questions_at(questions_that_matter());
        if (diagnosis.explanations.empty()) {
            diagnosis.questions = std::move(open);
            return;
        }
        const Explanation& best = diagnosis.explanations.front();
        const bool engine_says = logged_matrix(weighed.evidence.states) != nullptr && open.empty();
        const bool may_draw_so = is_assumed(weighed.route, scene::Convention::other_steps) &&
                                 std::ranges::any_of(best.mistakes, [&](const Mistake& one) {
                                     return may_be_in_drawing(one, weighed.route, engine_says);
                                 });
        const bool is_roundabout = complexity(best) > 2 && !open.empty() && best.mistakes.front().choice.empty();
        if (!may_draw_so && !is_roundabout) return;
        Question whole = question_of_whole_drawing(*best.route, open);
        if (engine_says) { // The formula of a matrix has no number that its user would know.
            whole.text = "The log has the transform that your engine draws with. Is that all that places things, with "
                         "nothing added to their positions as you draw them?";
            whole.formula.clear();
        }
        if (!is_roundabout) open.clear();
        open.push_back(std::move(whole));
        conclude_doubtful(
            diagnosis, std::move(open),
            engine_says ? "The picking does not undo the transform in the log, but your drawing may have a step more."
                        : "These pairs differ from this scene, but your game may draw in another way than it does.");
        diagnosis.notes.emplace_back(
            "If your drawing has a step more, add that to the scene, or let Check my code read it from your files.");
    }

    const RouteWithEvidence* scene_;
    Evidence evidence_;
    Diagnosis own_;
    Drawings drawings_;
    std::vector<Rival> rivals_;
};

} // namespace

Weighed weigh(const IntendedRoute& route, const Evidence& evidence, const RouteWithEvidence* in_scenes_terms) {
    return Weighing(route, evidence, in_scenes_terms).result();
}

std::optional<std::vector<Question>> fitting_answers(const IntendedRoute& route, const Evidence& evidence) {
    if (evidence.pairs.empty()) return std::nullopt;
    Drawings drawings(route, evidence);
    const std::optional<Drawing> fitting = drawings.one_that_fits();
    return fitting ? std::optional(Weighing::answered_questions(drawings, *fitting)) : std::nullopt;
}

void conclude_doubtful(Diagnosis& diagnosis, std::vector<Question> questions, std::string headline) {
    diagnosis.verdict = Verdict::doubtful;
    diagnosis.headline = std::move(headline);
    diagnosis.questions = std::move(questions);
    diagnosis.notes.clear();
    diagnosis.not_ruled_out.clear();
    diagnosis.best_fit.reset();
}

void conclude_may_be_right(Diagnosis& diagnosis, std::vector<Question> questions) {
    std::string clauses;
    for (const Question& question : questions) {
        if (!clauses.empty()) clauses += &question == &questions.back() ? " and " : ", ";
        clauses += question.answers.at(question.fitting.value()).clause;
    }
    std::erase_if(diagnosis.explanations, needs_no_mistake);
    conclude_doubtful(diagnosis, std::move(questions),
                      fmt::format("These fit a game with {}. Is that yours?", clauses));
    diagnosis.notes.emplace_back("If it is, the picking is right.");
}

} // namespace coordlab::diagnose
