#include "diagnose/search/verdicts.hpp"

#include "diagnose/conversion/limits.hpp"
#include "diagnose/mistakes/causes.hpp"
#include "diagnose/mistakes/hypotheses.hpp"
#include "diagnose/mistakes/phrasing.hpp"
#include "io/number.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace coordlab::diagnose {
namespace {

std::string all_pairs_words(std::size_t count) {
    if (count == 1) return "the one pair";
    return count == 2 ? "both pairs" : fmt::format("all {} pairs", count);
}

std::string pair_words(const Evidence& evidence, std::size_t pair) {
    return evidence.is_log() ? fmt::format("line {}", evidence.pairs[pair].line) : fmt::format("pair {}", pair + 1);
}

bool states_differ(const EvidenceMatcher& matcher) {
    return matcher.checks().front().state.mapping != matcher.checks().back().state.mapping;
}

/// A value that the scene may have wrong, against a mistake in the game: printing it decides.
void add_deciding_test(Diagnosis& result) {
    const std::vector<Explanation>& all = result.explanations;
    const auto value = std::ranges::find_if(all, needs_no_mistake);
    const auto mistake = std::ranges::find_if_not(all, needs_no_mistake);
    if (value == all.end() || mistake == all.end()) return;
    const Mistake& first = value->mistakes.front();
    result.notes.push_back(
        fmt::format("To tell {0} from {1}, print {2}= in each line. If it is as {0} says, the game is right and the "
                    "scene is not. If it is as in the scene, {1} holds.",
                    value - all.begin() + 1, mistake - all.begin() + 1, first.label));
}

/// Some mistakes are only another convention, where the drawing has it too. A scene that marks its assumptions asks.
void add_convention_note(Diagnosis& result) {
    const std::vector<Mistake>& mistakes = result.explanations.front().mistakes;
    if (mistakes.size() > 1) return;
    const auto add = [&](std::string_view condition) {
        result.notes.push_back(fmt::format("If {}, the game is right and the scene is not.", condition));
    };
    if (mistakes.front().kind == Kind::sign_flipped) add("the drawing has this sign too, as with a negated camera");
    if (mistakes.front().kind == Kind::scale_inverted) add("the drawing inverts it too, as Godot 3 does its zoom");
    if (mistakes.front().kind == Kind::axes_swapped && !mistakes.front().step) add("the line only prints y before x");
}

std::string non_finite_cause(const EvidenceMatcher& matcher, const Observation& pair) {
    const StateLog& log = matcher.evidence().states;
    for (const Variable& variable : log.variables) {
        for (const Slot& slot : variable.slots) {
            const double number = log.frames[pair.frame][log.place_of(slot)];
            if (!std::isfinite(number))
                return fmt::format("The logged {} is no finite number either, so look where it is worked out.",
                                   variable.name);
            const bool divides =
                variable.meaning >= scene::Meaning::input_size && variable.meaning <= scene::Meaning::factor;
            if (number == 0 && divides)
                return fmt::format("The logged {} is 0 there, and the conversion divides by it.", variable.name);
        }
    }
    if (!is_finite(pair.input)) return "The point is already so as it goes in, so look where it comes from.";
    std::string cause = "The likely cause is a division by 0: a zoom of 0, as in a camera that was zeroed and never "
                        "set, or a window or viewport of no size.";
    for (const Hypothesis& hypothesis : all_hypotheses(matcher.route())) {
        if (!is_finite(follow(hypothesis.change.applied_to(matcher.route().mapping), pair.input)))
            return fmt::format("{} Or: {}", cause, hypothesis.mistake.summary);
    }
    return cause;
}

} // namespace

bool needs_no_mistake(const Explanation& explanation) {
    return std::ranges::all_of(explanation.mistakes,
                               [](const Mistake& one) { return !one.label.empty() && one.kind == Kind::wrong_value; });
}

UnloggedState::UnloggedState(const EvidenceMatcher& matcher) {
    const CameraVariables camera(matcher.route());
    const auto lacks = [&](const std::optional<Variable>& variable) {
        return variable && !variable->overlaps(matcher.evidence().states.slots);
    };
    position = lacks(camera.position) || lacks(camera.pan);
    zoom = lacks(camera.zoom) || lacks(camera.view_size);
    window_size = lacks(camera.window_size);
}

void conclude_matches(const EvidenceMatcher& matcher, Diagnosis& result) {
    const std::size_t count = matcher.checks().size();
    result.verdict = Verdict::matches;
    result.headline =
        sentence(fmt::format("{} agree{} with this scene", all_pairs_words(count), count == 1 ? "s" : ""));

    double furthest = 0;
    for (const Check& check : matcher.checks()) {
        const AnyVector miss = result.expected[check.pair] - check.observed;
        if (std::abs(miss.x) > 0.99 * check.tolerance.x) furthest = std::max(furthest, std::abs(miss.x));
        if (std::abs(miss.y) > 0.99 * check.tolerance.y) furthest = std::max(furthest, std::abs(miss.y));
    }
    if (furthest >= 0.5 && !matcher.sees_cells()) {
        result.notes.push_back(
            fmt::format("But some are out by {}, all that the tolerance allows. If your game does not "
                        "round, type more digits or give a smaller tolerance.",
                        short_text(furthest, 2)));
    }
    if (matcher.sample().size() < 3) result.notes.emplace_back("So few points check only a part of the conversion.");
    result.notes.push_back(
        matcher.route().draws()
            ? "If things still look wrong, suspect what the pairs cannot show: the drawing after this point, such as a "
              "sprite's anchor, and the mouse position that it is compared with."
            : fmt::format("If clicks still miss, suspect what the pairs cannot show. One is where the mouse position "
                          "came from: {}. "
                          "The other is the drawing, which may not follow this scene.",
                          causes_in(matcher.route()).mouse));
}

void conclude_explained(const EvidenceMatcher& matcher, Diagnosis& result) {
    result.verdict = Verdict::explained;
    const std::size_t count = result.explanations.size();
    const std::string pairs = all_pairs_words(matcher.checks().size());
    result.explanations.resize(std::min(count, limits::explanations));
    result.headline = count > limits::explanations
                          ? fmt::format("More than {} explanations fit {}.", limits::explanations, pairs)
                      : count == 1 ? "One explanation fits " + pairs + '.'
                                   : fmt::format("{} explanations fit {}.", count, pairs);
    if (needs_no_mistake(result.explanations.front())) {
        result.headline = sentence(pairs + " would fit the scene with another value, so the game may be right");
    } else if (const auto blameless = std::ranges::count_if(result.explanations, needs_no_mistake); blameless > 0) {
        result.headline.back() = ',';
        result.headline += fmt::format(" and in {} the game is right.", blameless == 1 ? "one" : "some");
    }
    if (matcher.sample().size() == 1) {
        result.notes.emplace_back(
            count == 1
                ? "One point is thin evidence: another value, such as a camera that has moved, could give it too."
                : "One point cannot tell them apart, nor rule out another value, such as a camera that has moved.");
    } else if (count > 1) {
        result.notes.emplace_back("These pairs cannot tell them apart. The simplest and commonest come first.");
    }
    add_deciding_test(result);
    const Evidence& evidence = matcher.evidence();
    const bool engine_says =
        evidence.is_from_matrix ||
        std::ranges::count(evidence.states.variables, scene::Meaning::matrix, &Variable::meaning) > 0;
    if (evidence.is_log() && !engine_says && matcher.route().source->conventions.assumed.empty())
        add_convention_note(result);
}

void conclude_unexplained(const EvidenceMatcher& matcher, Diagnosis& result) {
    const IntendedRoute& route = matcher.route();
    result.headline =
        route.legs.size() > limits::steps_for_two_mistakes
            ? "These pairs disagree with the scene, and no single known mistake explains them."
            : "These pairs disagree with the scene, and no known mistake explains them, nor any two together.";
    if (!states_differ(matcher)) result.best_fit = best_affine_fit(matcher);

    const auto is_fractional = [](const Check& check) {
        return check.observed != AnyPoint{std::floor(check.observed.x), std::floor(check.observed.y)};
    };
    if (matcher.sees_cells() && std::ranges::any_of(matcher.checks(), is_fractional)) {
        result.notes.push_back(
            fmt::format("{} holds whole numbers, and these are not: are they from another space?", route.ends.to));
    }
    if (matcher.sample().size() > 3 && matcher.wrong_in_sample() == 1) {
        result.notes.push_back(
            fmt::format("Only {} is wrong: check that it was copied rightly, and from the same frame.",
                        pair_words(matcher.evidence(), matcher.sample().front().pair)));
    }
    if (matcher.sample().size() == 1) {
        result.notes.emplace_back(
            "One point fits almost any offset, so another value can be recovered only from two or more.");
    }

    const UnloggedState unlogged(matcher);
    if (unlogged.position)
        result.headline = "I cannot tell: no one camera gives these pairs, so it may have moved between them.";
    if (unlogged.position && matcher.sample().size() == 1)
        result.headline = "I cannot tell: the camera may have moved from where the scene has it.";
    std::vector<std::string> wanted;
    const CameraVariables camera(route);
    if (unlogged.position) wanted.push_back(camera.position ? "camera=(x, y)" : camera.pan->name + "=(...)");
    if (unlogged.zoom) wanted.push_back(camera.zoom ? "zoom=z" : camera.view_size->name + "=...");
    if (unlogged.window_size) wanted.emplace_back("window_size=(w, h)");
    if (!wanted.empty()) {
        result.notes.push_back(
            fmt::format("The game may be right, with other values than the scene's. Print {} in each line.",
                        fmt::join(wanted, " ")));
    }
    if (states_differ(matcher)) {
        const auto& pairs = matcher.evidence().pairs;
        if (std::ranges::adjacent_find(pairs, {}, &Observation::input) == pairs.end())
            result.notes.emplace_back("A value that is a frame late shows only in a log of every frame.");
        result.notes.emplace_back("A new log of four clicks, with the camera and the window left alone, would show "
                                  "what your picking does.");
    }
}

void conclude_stray(const EvidenceMatcher& matcher, Diagnosis& result) {
    const Check& stray = matcher.sample().front();
    result.headline = fmt::format("I cannot tell: {} alone disagrees with the scene, and the other pairs agree.",
                                  pair_words(matcher.evidence(), stray.pair));
    const std::vector<std::size_t>& first_frames = matcher.evidence().states.first_frames;
    const bool early = std::ranges::any_of(first_frames, [&](std::size_t first) { return stray.state.frame < first; });
    result.notes.emplace_back(
        early
            ? "It comes before the log gives all of the camera's values, so the scene's were used."
            : "It may be a line about something else, or its numbers may be from different frames. Click there again.");
}

void add_unusable_pairs(const EvidenceMatcher& matcher, Diagnosis& result) {
    const Evidence& evidence = matcher.evidence();
    const std::size_t unusable = evidence.pairs.size() - matcher.checks().size();
    if (unusable == 0) return;
    const auto broken = std::ranges::find_if(
        evidence.pairs, [](const Observation& pair) { return !is_finite(pair.input) || !is_finite(pair.observed); });
    std::size_t first = 0;
    while (first < matcher.checks().size() && matcher.checks()[first].pair == first) ++first;
    if (broken != evidence.pairs.end()) first = static_cast<std::size_t>(broken - evidence.pairs.begin());

    const std::string what = sentence(fmt::format(
        "{}{} {}", pair_words(evidence, first), unusable > 1 ? fmt::format(", the first of {},", unusable) : "",
        broken != evidence.pairs.end() ? "holds something that is no finite number"
                                       : "has values with which the scene cannot convert"));
    const std::string cause = non_finite_cause(matcher, evidence.pairs[first]);
    if (result.verdict != Verdict::matches && !matcher.checks().empty()) {
        result.notes.push_back(what + ' ' + cause);
        return;
    }
    result.verdict = Verdict::unexplained;
    result.headline = what;
    result.notes = {cause};
    result.not_ruled_out.clear();
    if (!matcher.checks().empty()) result.notes.emplace_back("The other pairs agree with the scene.");
}

} // namespace coordlab::diagnose
