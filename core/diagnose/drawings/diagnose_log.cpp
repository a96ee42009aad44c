#include "diagnose/drawings/diagnose_log.hpp"

#include "diagnose/drawings/assumptions.hpp"
#include "diagnose/drawings/drawings.hpp"
#include "diagnose/drawings/weighing.hpp"
#include "diagnose/evidence/label_guesses.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace coordlab::diagnose {
namespace {

IntendedRoute route_of(const LogReading& reading, const IntendedRoute& route) {
    return reading.ends == route.ends ? route : IntendedRoute(*route.source, reading.ends);
}

/// For a game that prints its camera on a line after each pair.
std::optional<LogReading> with_states_after(const LogReading& first) {
    const StateLog& states = first.evidence.states;
    if (std::ranges::count(states.first_frames, first.evidence.pairs.front().frame + 1) == 0) return std::nullopt;
    LogReading reading = first;
    std::vector<Observation>& pairs = reading.evidence.pairs;
    for (Observation& pair : pairs) ++pair.frame;
    std::erase_if(pairs, [&](const Observation& pair) { return pair.frame >= states.frames.size(); });
    reading.notes.emplace_back("The game's values were taken from the line after each pair.");
    return pairs.size() < 2 ? std::nullopt : std::optional(std::move(reading));
}

struct Judged {
    Findings findings;
    bool may_be_right = false;
};

Judged judged(const IntendedRoute& route, LogReading reading, const RouteWithEvidence* in_scenes_terms = nullptr) {
    Findings findings{route_of(reading, route), std::move(reading)};
    Evidence& evidence = findings.reading.evidence;
    const scene::Route strict(*route.source, findings.route.ends.from, findings.route.ends.to);
    for (const Observation& pair : evidence.pairs) {
        if (is_finite(pair.input)) std::ignore = strict.map(pair.input);
    }
    if (evidence.pairs.empty()) return {std::move(findings)};
    Weighed weighed = weigh(findings.route, evidence, in_scenes_terms);
    const bool may_be_right = weighed.may_be_right || weighed.diagnosis.verdict == Verdict::matches;
    findings.route = std::move(weighed.route);
    findings.diagnosis = std::move(weighed.diagnosis);
    evidence = std::move(weighed.evidence);
    return {std::move(findings), may_be_right};
}

/// For a game that picks on a click and prints in every frame: only the first line of each result has its own mouse.
std::optional<LogReading> with_new_results_only(const LogReading& whole) {
    const auto& frames = whole.evidence.states.frames;
    const auto is_kept = [&](const Observation& a, const Observation& b) {
        return a.observed == b.observed && (a.input != b.input || frames[a.frame] != frames[b.frame]);
    };
    if (std::ranges::adjacent_find(whole.evidence.pairs, is_kept) == whole.evidence.pairs.end()) return std::nullopt;
    LogReading reading = whole;
    std::vector<Observation>& pairs = reading.evidence.pairs;
    pairs.erase(std::ranges::unique(pairs, {}, &Observation::observed).begin(), pairs.end());
    reading.notes.emplace_back(
        "The result stays the same while the mouse or the camera moves, as when a game picks only on a click. "
        "So only the first line with each result was read.");
    return reading;
}

/// A print line that asks the system for the mouse, as SFML's must, can get a newer one than the picking did.
std::optional<LogReading> with_mouse_at_rest_only(const LogReading& whole) {
    std::vector<Observation> at_rest;
    const std::vector<Observation>& pairs = whole.evidence.pairs;
    std::size_t places = 0;
    for (std::size_t i = 1; i < pairs.size(); ++i) {
        if (pairs[i].input != pairs[i - 1].input) continue;
        if (at_rest.empty() || at_rest.back().input != pairs[i].input) ++places;
        at_rest.push_back(pairs[i]);
    }
    if (places < 3) return std::nullopt;
    LogReading reading = whole;
    reading.evidence.pairs = std::move(at_rest);
    reading.notes.emplace_back("A line that is printed as the mouse moves can have a newer mouse than its result. So "
                               "only the lines with the mouse at rest were read.");
    return reading;
}

bool blames_stale_value(const Judged& one) {
    const std::optional<Diagnosis>& diagnosis = one.findings.diagnosis;
    return diagnosis && !one.may_be_right && !diagnosis->explanations.empty() &&
           std::ranges::count(diagnosis->explanations.front().mistakes, Kind::stale_value, &Mistake::kind) > 0;
}

/// A result that stays put while the camera goes on is wrong for an aim, and right for a click. No log shows which.
void ask_when_result_is_used(Diagnosis& diagnosis, const std::string& input, Explanation stale) {
    Question question{"result_use",
                      "When does your game use this result? An aim or a hover needs it while the mouse is at rest.",
                      {{.words = "In every frame",
                        .clause = "a result that is used in every frame",
                        .labels = {{input, std::string(live_input)}}},
                       {.words = "Only on a click or a move",
                        .clause = "a result that is used only when the mouse is clicked or moved",
                        .labels = {{input, std::string(event_input)}}}},
                      true,
                      1};
    stale.condition = question.answers.front().clause;
    std::vector<Question> questions =
        diagnosis.verdict == Verdict::doubtful ? diagnosis.questions : std::vector<Question>{};
    questions.push_back(std::move(question));
    diagnosis.explanations.insert(diagnosis.explanations.begin(), std::move(stale));
    conclude_may_be_right(diagnosis, std::move(questions));
}

/// By all the lines, or if nothing but their age explains them, by those that were printed just after a picking.
Judged judged_by_some_lines_if_need_be(const IntendedRoute& route, const LogReading& reading,
                                       const LabelChoices& choices, const RouteWithEvidence* in_scenes_terms) {
    const auto is_said = [&](std::string_view use) {
        return std::ranges::count(choices | std::views::values, use) > 0;
    };
    if (is_said(event_input)) return judged(route, with_new_results_only(reading).value_or(reading));
    Judged whole = judged(route, reading, in_scenes_terms);
    if (std::optional<LogReading> lines =
            blames_stale_value(whole) && !is_said(live_input) ? with_new_results_only(reading) : std::nullopt) {
        Judged some = judged(route, std::move(*lines));
        if (some.may_be_right)
            ask_when_result_is_used(*some.findings.diagnosis,
                                    std::ranges::find(reading.labels, "input", &LabelReading::taken_for)->label,
                                    whole.findings.diagnosis->explanations.front());
        if (some.may_be_right || (!some.findings.diagnosis->explanations.empty() && !blames_stale_value(some)))
            return some;
    }

    if (whole.may_be_right || !whole.findings.diagnosis || !whole.findings.diagnosis->explanations.empty())
        return whole;
    for (const auto select : {with_new_results_only, with_mouse_at_rest_only}) {
        std::optional<LogReading> lines = select(reading);
        if (!lines || lines->evidence.pairs.size() < 3) continue;
        // Where most lines only repeat a result, the disagreement to show is in one of the others.
        const bool is_mostly_repeats =
            select == with_new_results_only && 2 * lines->evidence.pairs.size() < reading.evidence.pairs.size();
        Judged some = judged(route, std::move(*lines));
        if (some.findings.diagnosis->verdict != Verdict::unexplained) return some;
        if (is_mostly_repeats) whole = std::move(some);
    }
    return whole;
}

void doubt_camera(Diagnosis& diagnosis, const std::string& label) {
    Question question{
        label,
        fmt::format("The scene has no camera, but the log gives {}. Does the drawing move by it?", label),
        {{.words = "Yes", .clause = fmt::format("a drawing that moves by {}", label), .labels = {{label, "camera"}}},
         {.words = "No", .labels = {{label, "unused"}}}}};
    std::vector<Question> questions =
        diagnosis.verdict == Verdict::doubtful ? diagnosis.questions : std::vector<Question>{};
    const bool fits = diagnosis.verdict == Verdict::matches || (!questions.empty() && questions.front().fitting);
    if (fits) question.fitting = 0;
    for (Explanation& explanation : diagnosis.explanations) {
        if (explanation.condition.empty()) explanation.condition = question.answers.front().clause;
    }
    questions.insert(questions.begin(), std::move(question));
    fits ? conclude_may_be_right(diagnosis, std::move(questions))
         : conclude_doubtful(diagnosis, std::move(questions),
                             fmt::format("If the drawing moves by {}, the picking does not follow it.", label));
}

/// A camera that is subtracted from each thing as it is drawn is in no matrix, so a picking that forgets it matches.
void doubt_camera_by_hand(Findings& findings, const IntendedRoute& scene) {
    const auto is_camera = [](const scene::Step& step) {
        return step.op == "camera" || scene::step_kind(step.op).family == scene::StepFamily::engine;
    };
    Diagnosis& diagnosis = *findings.diagnosis;
    if (!is_assumed(scene, scene::Convention::other_steps) || !has_unshifted_matrix(findings.reading.evidence.states) ||
        std::ranges::any_of(scene.steps, is_camera) || std::ranges::any_of(findings.route.steps, is_camera))
        return;
    constexpr std::string_view advice = "If you subtract one by hand as you draw, print it too, as camera=(x, y).";
    if (diagnosis.verdict != Verdict::matches)
        return void(diagnosis.notes.push_back(fmt::format("The logged transform holds no camera. {}", advice)));
    conclude_may_be_right(diagnosis, {{"other_steps",
                                       fmt::format("Does your game draw with no camera? {}", advice),
                                       {{"Yes, it has no camera", "no camera", {"other_steps=false"}}},
                                       true,
                                       0}});
    diagnosis.explanations.push_back({.mistakes = {{.kind = Kind::offset_missing,
                                                    .summary = "The camera is not added to the mouse.",
                                                    .fix = "Add what the drawing subtracts."}},
                                      .condition = "a camera that is subtracted by hand"});
}

/// The log with some labels taken in another way.
struct Guessed {
    const LabelGuess* guess;
    LogReading reading;
};

Guessed read_with(const LabelGuess& guess, std::span<const LogLine> lines, const IntendedRoute& route,
                  LogOptions options) {
    options.labels.insert(guess.labels.begin(), guess.labels.end());
    LogReading reading = read_log(lines, route, options);
    for (LabelReading& label : reading.labels)
        label.is_guess = guess.labels.contains(label.label) && label.taken_for != "unused";
    if (!guess.note.empty()) reading.notes.push_back(guess.note);
    return {&guess, std::move(reading)};
}

/// Results that are all whole numbers may be tiles. False if the log makes no more sense so.
bool ask_if_cells(Diagnosis& diagnosis, const LabelGuess& guess, std::span<const LogLine> lines,
                  const IntendedRoute& route, LogOptions options) {
    options.labels.insert(guess.labels.begin(), guess.labels.end());
    const std::optional<Diagnosis> other = diagnose_log(lines, route, options).diagnosis;
    if (!other || other->verdict == Verdict::unexplained) return false;
    std::vector<Question> questions{*guess.question};
    const bool is_asked = other->verdict == Verdict::doubtful && other->questions.front().fitting;
    if (is_asked) std::ranges::copy(other->questions, std::back_inserter(questions));
    if (is_asked || other->verdict == Verdict::matches) {
        conclude_may_be_right(diagnosis, std::move(questions));
    } else if (diagnosis.explanations.empty()) {
        questions.front().fitting.reset();
        conclude_doubtful(diagnosis, std::move(questions), "Every result is a whole number, so they may be tiles.");
    } else {
        return false;
    }
    return true;
}

} // namespace

Findings diagnose_reading(const IntendedRoute& route, LogReading reading) {
    return judged(route, std::move(reading)).findings;
}

Findings diagnose_log(std::span<const LogLine> lines, const IntendedRoute& route, const LogOptions& options) {
    LogReading first = read_log(lines, route, options);
    std::optional<PlacedLog> placed = with_places(lines, route, options, first);
    const auto agrees = [&](const LogReading& one) {
        const IntendedRoute its_route = route_of(one, route);
        return !one.evidence.pairs.empty() && agrees_with_scene(its_route, under_conventions(one.evidence, its_route));
    };
    const bool has_drawing = placed && placed->has_drawing;
    const std::vector<LabelGuess> guesses =
        has_drawing ? std::vector<LabelGuess>{} : label_guesses(first, route, options.labels);
    const std::optional<LabelGuess> cells = results_as_cells(first, route, options.labels);
    std::optional<LogReading> later =
        has_drawing || first.evidence.pairs.empty() ? std::nullopt : with_states_after(first);
    std::vector<Guessed> others;
    if ((!guesses.empty() || later) && !agrees(first)) {
        if (later && agrees(*later)) return diagnose_reading(route, std::move(*later));
        for (const LabelGuess& guess : guesses) {
            Guessed other = read_with(guess, lines, route, options);
            if (!guess.question && agrees(other.reading)) return diagnose_reading(route, std::move(other.reading));
            others.push_back(std::move(other));
        }
    }

    const std::optional<RouteWithEvidence> scene =
        has_drawing ? std::optional<RouteWithEvidence>({route_of(first, route), first.evidence}) : std::nullopt;
    auto [findings, may_be_right] = placed ? judged_by_some_lines_if_need_be(placed->route, placed->reading,
                                                                             options.labels, scene ? &*scene : nullptr)
                                           : judged_by_some_lines_if_need_be(route, first, options.labels, nullptr);
    if (cells && !may_be_right && findings.diagnosis->verdict != Verdict::explained &&
        ask_if_cells(*findings.diagnosis, *cells, lines, route, options))
        return std::move(findings);
    for (auto other = others.begin(); !may_be_right && other != others.end(); ++other) {
        auto questions = fitting_answers(route_of(other->reading, route), other->reading.evidence);
        if (!questions) continue;
        if (!other->guess->question || !findings.diagnosis) return diagnose_reading(route, std::move(other->reading));
        questions->insert(questions->begin(), *other->guess->question);
        conclude_may_be_right(*findings.diagnosis, std::move(*questions));
        return std::move(findings);
    }
    if (findings.diagnosis && placed && !placed->doubted_camera.empty())
        doubt_camera(*findings.diagnosis, placed->doubted_camera);
    if (findings.diagnosis) doubt_camera_by_hand(findings, route);
    return std::move(findings);
}

LogReading read_whole_log(std::span<const LogLine> lines, const IntendedRoute& route, const LogOptions& options) {
    LogReading first = read_log(lines, route, options);
    std::optional<PlacedLog> placed = with_places(lines, route, options, first);
    return placed ? std::move(placed->reading) : std::move(first);
}

} // namespace coordlab::diagnose
