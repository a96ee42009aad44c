#include "diagnose/drawings/drawings.hpp"

#include "diagnose/conversion/limits.hpp"
#include "diagnose/drawings/assumptions.hpp"
#include "diagnose/drawings/logged_drawing.hpp"
#include "diagnose/search/diagnose.hpp"
#include "diagnose/search/recover.hpp"
#include "io/error.hpp"
#include "io/system.hpp"
#include "scene/editing/setting.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace coordlab::diagnose {
namespace {

constexpr std::size_t most_drawings = 400;
constexpr std::size_t most_with_one_recovered = 24;
constexpr std::size_t most_with_two_recovered = 2;

/// Pairs from all over the evidence, with the frames in which a stale value would be found.
Evidence thinned(const Evidence& evidence, std::optional<std::size_t> wanted) {
    constexpr std::size_t count = 16;
    if (evidence.pairs.size() <= count) return evidence;
    std::set<std::size_t> pairs{wanted.value_or(0)};
    for (std::size_t i = 1; i < count; ++i) pairs.insert(i * evidence.pairs.size() / count);
    std::set<std::size_t> frames;
    for (const std::size_t pair : pairs) {
        const std::size_t frame = evidence.pairs[pair].frame;
        for (std::size_t back = 0; back <= std::min(frame, limits::stale_frames); ++back) frames.insert(frame - back);
    }
    const auto renumbered = [&](std::size_t frame) {
        return static_cast<std::size_t>(std::distance(frames.begin(), frames.lower_bound(frame)));
    };
    const StateLog& log = evidence.states;
    Evidence few{{},
                 evidence.round_trip,
                 evidence.tolerance,
                 evidence.input_slack,
                 {log.variables, log.slots, log.legs, {}, log.first_frames, log.rounding}};
    for (std::size_t& first : few.states.first_frames) first = renumbered(first);
    for (const std::size_t frame : frames) {
        if (frame < log.frames.size()) few.states.frames.push_back(log.frames[frame]);
    }
    for (const std::size_t pair : pairs) {
        few.pairs.push_back(evidence.pairs[pair]);
        few.pairs.back().frame = renumbered(few.pairs.back().frame);
    }
    return few;
}

template <class Change>
void change_logged_camera(StateLog& log, const IntendedRoute& route, Change change) {
    const std::optional<Variable> position = CameraVariables(route).position;
    for (const Slot& slot : position ? position->slots : std::vector<Slot>{}) {
        const std::size_t place = log.place_of(slot);
        if (place == log.slots.size()) continue;
        const double sign = position->negated ? -1 : 1;
        for (std::size_t frame = log.first_frames[place]; frame < log.frames.size(); ++frame)
            log.frames[frame][place] = sign * change(sign * log.frames[frame][place]) + 0.0;
    }
}

std::vector<AnyVector> misses_of(const IntendedRoute& route, const Evidence& evidence) {
    std::vector<AnyVector> misses;
    for (const Observation& pair : evidence.pairs) {
        const AnyVector miss =
            pair.observed - follow(*RouteState::of(route, evidence.states, pair.frame).mapping, pair.input);
        misses.push_back(std::isfinite(miss.x + miss.y) ? miss : AnyVector{});
    }
    return misses;
}

bool miss_alike(const Drawing& a, const Drawing& b) {
    return std::ranges::equal(a.misses, b.misses, [](AnyVector one, AnyVector other) {
        return std::abs(one.x - other.x) + std::abs(one.y - other.y) < 1e-7;
    });
}

/// Games put their picture in the middle or at an edge, and their camera's position at the corner or inside the view.
/// A tile whose size has a fraction is a square, or a diamond of two to one.
bool is_far_fetched(const Mistake& mistake) {
    const auto any_is = [&](auto test) { return std::ranges::any_of(mistake.recovered->actual, test); };
    if (mistake.field == "align") return any_is([](double n) { return n * 2 != std::round(n * 2); });
    const Numbers& all = mistake.recovered->actual;
    if (mistake.field == "tile" && all.front() != all.back() && all.front() != 2 * all.back())
        return any_is([](double n) { return n > 4 && n != std::round(n); });
    return mistake.op == "camera" && mistake.field == "offset" && all != Numbers{0, 0} &&
           any_is([](double n) { return n <= 0; });
}

} // namespace

Evidence under_conventions(Evidence evidence, const IntendedRoute& route) {
    const auto holds = [&](scene::Convention one) { return route.source->conventions.held.contains(one); };
    if (holds(scene::Convention::negated_camera))
        change_logged_camera(evidence.states, route, [](double number) { return -number; });
    const auto convert = [&](AnyPoint& cell) {
        if (holds(scene::Convention::row_first)) std::swap(cell.x, cell.y);
        if (holds(scene::Convention::cells_from_one)) cell -= AnyVector{1, 1};
    };
    for (Observation& pair : evidence.pairs) {
        if (route.input.holds_cells()) convert(pair.input);
        if ((evidence.round_trip ? route.input : route.output).holds_cells()) convert(pair.observed);
    }
    return evidence;
}

Drawings::Drawings(const IntendedRoute& route, const Evidence& evidence, std::optional<std::size_t> wrong_pair)
    : evidence_(evidence), few_pairs_(thinned(evidence, wrong_pair)), questions_(open_questions(route, evidence)),
      own_{route, std::vector<std::size_t>(questions_.size())} {
    own_.few_pairs = adapted(few_pairs_, own_);
    own_.misses = misses_of(route, own_.few_pairs);
}

Evidence Drawings::adapted(Evidence evidence, const Drawing& drawing) const {
    evidence.states.find_legs(drawing.route);
    for (std::size_t i = 0; i < drawing.answers.size(); ++i) {
        if (const auto rounding = questions_[i].answers[drawing.answers[i]].camera_rounding)
            change_logged_camera(evidence.states, drawing.route, rounding);
    }
    return under_conventions(std::move(evidence), drawing.route);
}

std::optional<Drawing> Drawings::with_answers(std::vector<std::size_t> answers, double odds) const try {
    os::give_way();
    scene::Scene scene = *own_.route.source;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if (answers[i] == 0) continue; // It stays assumed, and so open to recovery.
        for (const std::string& setting : questions_[i].answers[answers[i]].settings) apply_setting(scene, setting);
    }
    apply_picture_fit(scene);
    Drawing drawing{{scene, own_.route.ends}, std::move(answers), odds};
    for (std::size_t i = 0; i < drawing.answers.size(); ++i)
        drawing.rounds_camera =
            drawing.rounds_camera || questions_[i].answers[drawing.answers[i]].camera_rounding != nullptr;
    drawing.few_pairs = adapted(few_pairs_, drawing);
    drawing.misses = misses_of(drawing.route, drawing.few_pairs);
    return drawing;
} catch (const Error&) {
    return std::nullopt; // Not every choice suits the step's other fields.
}

const std::vector<Drawing>& Drawings::distinct() {
    if (!distinct_.empty()) return distinct_;
    std::multimap<double, std::vector<std::size_t>, std::greater<>> by_odds{{1, own_.answers}};
    for (std::size_t i = 0; i < questions_.size(); ++i) {
        for (auto [odds, answers] : std::vector(by_odds.begin(), by_odds.end())) {
            while (++answers[i] < questions_[i].answers.size())
                by_odds.emplace(odds * questions_[i].answers[answers[i]].odds, answers);
        }
        while (by_odds.size() > most_drawings) by_odds.erase(std::prev(by_odds.end()));
    }
    for (const auto& [odds, answers] : by_odds) {
        std::optional<Drawing> drawing = answers == own_.answers ? own_ : with_answers(answers, odds);
        if (!drawing) continue;
        if (likeliest_.size() < most_with_one_recovered) likeliest_.push_back(*drawing);
        if (std::ranges::none_of(distinct_, [&](const Drawing& other) { return miss_alike(other, *drawing); }))
            distinct_.push_back(std::move(*drawing));
    }
    return distinct_;
}

bool Drawings::fits(const Drawing& drawing) const {
    Evidence worst = drawing.few_pairs;
    worst.pairs = {worst.pairs[static_cast<std::size_t>(
        std::ranges::max_element(drawing.misses, {}, &AnyVector::length) - drawing.misses.begin())]};
    worst.pairs.front().input_unit = {1, 1};
    return agrees_with_scene(drawing.route, worst) && agrees_with_scene(drawing.route, drawing.few_pairs) &&
           diagnose(drawing.route, evidence_for(drawing)).verdict == Verdict::matches;
}

std::optional<Drawing> Drawings::with_recovered(const Drawing& drawing, bool two_at_once) {
    if (open_values(drawing.route, drawing.few_pairs.states).empty()) return std::nullopt;
    const EvidenceMatcher matcher(drawing.route, drawing.few_pairs);
    if (matcher.checks().empty()) return std::nullopt;
    // The matcher's route has a logged state written in, which only takes marks from what is logged.
    const std::vector<SuspectValue> values = open_values(matcher.route(), drawing.few_pairs.states);
    std::vector<std::vector<SuspectValue>> tries;
    for (auto first = values.begin(); first != values.end(); ++first) {
        if (!two_at_once) tries.push_back({*first});
        for (auto second = first + 1; two_at_once && second != values.end(); ++second)
            tries.push_back({*first, *second});
    }
    for (const std::vector<SuspectValue>& unknown : tries) {
        const std::optional<Candidate> found = recover(unknown, matcher);
        if (!found || std::ranges::any_of(found->mistakes, is_far_fetched)) continue;
        const std::vector<Question> before = questions_;
        std::vector<std::size_t> answers = drawing.answers;
        for (std::size_t i = 0; i < unknown.size(); ++i) {
            Question question = question_about(unknown[i]);
            const auto place = static_cast<std::size_t>(std::ranges::find(questions_, question.id, &Question::id) -
                                                        questions_.begin());
            if (place == questions_.size()) questions_.push_back(std::move(question));
            answers.resize(questions_.size());
            answers[place] = questions_[place].answers.size();
            questions_[place].answers.push_back(answer_of(unknown[i], found->mistakes[i].recovered->actual));
        }
        if (auto other = with_answers(std::move(answers), drawing.odds); other && fits(*other)) return other;
        questions_ = before;
    }
    return std::nullopt;
}

std::optional<Drawing> Drawings::one_that_fits() {
    const auto usual = std::ranges::find_if(distinct(), [this](const Drawing& one) { return fits(one); });
    if (usual != distinct_.end()) return *usual;
    for (const Drawing& drawing : likeliest_) {
        if (auto found = with_recovered(drawing, false)) return found;
    }
    for (std::size_t i = 0; i < std::min(most_with_two_recovered, likeliest_.size()); ++i) {
        if (auto found = with_recovered(likeliest_[i], true)) return found;
    }
    return std::nullopt;
}

bool Drawings::matters(std::size_t question) const {
    std::vector<std::size_t> answers(questions_.size());
    while (++answers[question] < questions_[question].answers.size()) {
        if (const auto other = with_answers(answers, 1); other && !miss_alike(*other, own_)) return true;
    }
    return questions_[question].answers.size() == 1; // A size, which has no usual other value.
}

std::vector<std::size_t> Drawings::differences(const Drawing& drawing, bool asked) const {
    std::vector<std::size_t> questions;
    for (std::size_t i = 0; i < drawing.answers.size(); ++i) {
        if (drawing.answers[i] != 0 && questions_[i].is_asked == asked) questions.push_back(i);
    }
    return questions;
}

std::string Drawings::clauses(const Drawing& drawing, std::span<const std::size_t> questions) const {
    std::string text;
    for (const std::size_t i : questions) {
        if (!text.empty()) text += i == questions.back() ? " and " : ", ";
        text += questions_[i].answers[i < drawing.answers.size() ? drawing.answers[i] : 0].clause;
    }
    return text;
}

} // namespace coordlab::diagnose
