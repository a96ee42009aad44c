#include "diagnose/search/diagnose.hpp"

#include "diagnose/conversion/limits.hpp"
#include "diagnose/search/chance.hpp"
#include "diagnose/search/ranking.hpp"
#include "diagnose/search/verdicts.hpp"
#include "io/number.hpp"
#include "io/system.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace coordlab::diagnose {
namespace {

std::vector<AnyPoint> probes_for(const EvidenceMatcher& matcher, const IntendedRoute& route) {
    constexpr std::size_t count = 128;
    std::vector<AnyPoint> inputs;
    for (const Check& check : matcher.checks()) inputs.push_back(check.input);
    return route.probes(route.input_bounds(inputs), count);
}

/// The common mistakes that right pairs could not have shown.
std::vector<Explanation> hidden_mistakes(const EvidenceMatcher& matcher, std::span<const AnyPoint> probes) {
    const Signature intended = signature_of(matcher, {}, probes);
    std::vector<Candidate> hidden = fitting_hypotheses(matcher);
    std::erase_if(hidden, [&](const Candidate& candidate) {
        // A cast stays suspect even with no negative cell in view: the camera can move.
        const bool cast = std::ranges::count(matcher.shown_mapping(candidate.change), Pick::cast, &Move::pick) > 0;
        if (cast && candidate.odds >= odds::common) return false;
        return candidate.odds < odds::occasional ||
               agreement(intended, signature_of(matcher, candidate.change, probes), matcher.tolerance()) > 0.95;
    });
    return ranked(matcher, std::move(hidden), probes);
}

/// A running game's camera is seldom where its scene has it. Where a log does not give it, a mistake must beat that.
/// False if none does.
bool weigh_against_camera(const EvidenceMatcher& matcher, std::vector<Candidate>& candidates) {
    const UnloggedState unlogged(matcher);
    if (!matcher.evidence().is_log() || !(unlogged.position || unlogged.zoom) || matcher.sample().size() == 1)
        return true;
    bool one_state_fits = false;
    for (Candidate& candidate : candidates) {
        os::give_way();
        if (!candidate.is_other_state) continue;
        one_state_fits = true;
        if (!matcher.sees_cells()) continue; // Only cells are coarse enough for a mistake to fit by luck.
        candidate.rank = Rank::one_mistake;
        candidate.odds *= 0.5 / odds::common;
    }
    const double chance = chance_of_misses(matcher, Misses::drifting);
    return one_state_fits || std::ranges::any_of(candidates, [&](const Candidate& candidate) {
               return candidate.odds > (candidate.rank == Rank::one_mistake ? 10 : 100) * chance &&
                      matcher.fits(candidate.change, matcher.checks());
           });
}

/// It is on the picture as the log last had that, since the window may have been resized or the page scrolled.
void choose_next_point(const EvidenceMatcher& matcher, Diagnosis& result) {
    std::vector<Mapping> rivals;
    const bool right = result.verdict == Verdict::matches;
    for (const Explanation& rival : right ? result.not_ruled_out : result.explanations)
        rivals.push_back(rival.latest_mapping);
    if (right || rivals.size() == 1) rivals.insert(rivals.begin(), matcher.mapping_at({}, matcher.checks().back()));
    const IntendedRoute latest =
        in_state(matcher.route(), matcher.evidence().states, matcher.checks().back().state.frame);
    result.next_point = best_next_point(matcher, rivals, latest.off_the_bars(probes_for(matcher, latest)));
}

void explain(const EvidenceMatcher& matcher, Depth depth, std::span<const AnyPoint> probes, Diagnosis& result) {
    result.shown_pair = matcher.sample().front().pair;
    const bool stray = matcher.evidence().is_log() && matcher.wrong_in_sample() == 1 && matcher.sample().size() > 2;
    std::vector<Candidate> candidates = stray ? fitting_hypotheses(matcher) : fitting_candidates(matcher, depth);
    const bool convincing = !stray && weigh_against_camera(matcher, candidates);
    const std::vector<Explanation> fitting = ranked(matcher, std::move(candidates), probes);
    if (convincing && !fitting.empty()) {
        result.explanations = fitting;
        conclude_explained(matcher, result);
    } else {
        stray ? conclude_stray(matcher, result) : conclude_unexplained(matcher, result);
        if (!fitting.empty())
            result.notes.push_back("This would fit, but on so little it may be chance: " + fitting.front().summary());
    }
    if (matcher.route().legs.size() > limits::steps_for_two_mistakes) {
        result.notes.push_back(fmt::format("Two mistakes at once were not tried, as the route has more than {} steps.",
                                           limits::steps_for_two_mistakes));
    }
}

Diagnosis diagnose_with(const EvidenceMatcher& matcher, Depth depth) {
    constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
    Diagnosis result;
    result.expected.resize(matcher.evidence().pairs.size(), {unknown, unknown});
    result.right.resize(result.expected.size());
    for (const Check& check : matcher.checks()) {
        result.expected[check.pair] = matcher.seen(*check.state.mapping, check, check.input);
        result.right[check.pair] = check.is_right;
    }
    const std::vector<AnyPoint> probes = probes_for(matcher, matcher.route());
    result.next_point = probes.front();
    if (matcher.checks().empty()) return result;
    if (matcher.wrong_in_sample() == 0) {
        result.not_ruled_out = hidden_mistakes(matcher, probes);
        conclude_matches(matcher, result);
    } else {
        explain(matcher, depth, probes, result);
    }
    choose_next_point(matcher, result);
    return result;
}

/// Whether rounded cameras could not have given it: it has no number to bend, and is more than a constant half.
bool stands_without_digits(const Explanation& explanation, const EvidenceMatcher& matcher) {
    const bool camera_moves = matcher.sample().front().state.mapping != matcher.sample().back().state.mapping;
    // A cast camera is half a unit out on average, so only results with decimals can show that a half is constant.
    const bool is_precise = std::max(matcher.tolerance().x, matcher.tolerance().y) < 0.25;
    return std::ranges::none_of(explanation.mistakes, [&](const Mistake& mistake) {
        const bool slight = mistake.kind == Kind::half_offset || mistake.kind == Kind::integer_division;
        return mistake.recovered || (slight && !(is_precise && camera_moves && matcher.sample().size() > 3));
    });
}

Diagnosis diagnose_allowing(const EvidenceMatcher& strict, Allowances allowances, Depth depth) {
    Diagnosis result = diagnose_with(EvidenceMatcher(strict.route(), strict.evidence(), allowances), depth);
    if (allowances.whole_pixels)
        result.notes.emplace_back(
            "The game drops the fraction once the point is in its own pixels. That is no mistake.");
    if (allowances.rounded_states)
        result.notes.emplace_back(
            "The logged values seem rounded, and that was allowed for. Print more digits for a closer check.");
    return result;
}

/// The strictest reading under which the game is right, or else the strictest that explains it.
Diagnosis diagnose_fairly(const EvidenceMatcher& strict) {
    if (strict.wrong_in_sample() == 0) return diagnose_with(strict, Depth::usual);
    const auto agrees = [&](Allowances allowances) {
        return EvidenceMatcher(strict.route(), strict.evidence(), allowances).wrong_in_sample() == 0;
    };
    const bool whole_pixels = strict.can_allow_whole_pixels();
    const bool rounded = strict.can_allow_rounded_states();
    if (whole_pixels && agrees({.whole_pixels = true}))
        return diagnose_allowing(strict, {.whole_pixels = true}, Depth::usual);

    if (rounded && strict.rounded_states_could_explain() && agrees({.rounded_states = true})) {
        Diagnosis as_printed = diagnose_with(strict, Depth::usual);
        if (!strict.sees_cells() && !as_printed.explanations.empty() &&
            stands_without_digits(as_printed.explanations.front(), strict))
            return as_printed;
        return diagnose_allowing(strict, {.rounded_states = true}, Depth::usual);
    }

    Diagnosis result = diagnose_with(strict, Depth::deepest);
    for (const Allowances allowances : {Allowances{true, false}, {false, true}, {true, true}}) {
        if (result.verdict != Verdict::unexplained) break;
        if ((allowances.whole_pixels && !whole_pixels) || (allowances.rounded_states && !rounded)) continue;
        Diagnosis looser = diagnose_allowing(strict, allowances, Depth::usual);
        if (looser.verdict != Verdict::unexplained) result = std::move(looser);
    }
    return result;
}

/// If every marker stands on a whole number of the far space, the game casts on the way: the same evidence, as it
/// would have been logged there.
std::optional<Evidence> as_cast_results(const EvidenceMatcher& matcher) {
    const Evidence& evidence = matcher.evidence();
    const Mapping& intended = matcher.route().mapping;
    if (!evidence.round_trip || evidence.pairs.size() < 2 || matcher.checks().size() < evidence.pairs.size() ||
        !evidence.states.slots.empty() || std::ranges::any_of(intended, &Move::rounds))
        return {};
    Evidence logged;
    double by_chance = 1;
    for (Check check : matcher.checks()) {
        const AnyPoint far = follow(intended, check.observed);
        const AnyPoint whole{std::round(far.x), std::round(far.y)};
        logged.pairs.push_back({std::exchange(check.input, {}), whole, {1, 1}});
        if (!matcher.fits(Mapping{{scene::translation<double>(Role::translation, {whole.x, whole.y})}}, check))
            return {};
        by_chance *= std::min(1.0, 2 * distance(far, follow(intended, check.observed + check.tolerance)));
    }
    return by_chance < 0.1 ? std::optional(logged) : std::nullopt;
}

/// Numbers that were read off a screen, or rounded twice, can be a little further out than their digits say.
std::optional<std::string> near_miss_note(const EvidenceMatcher& matcher) {
    if (matcher.sees_cells() || matcher.sample().size() < 2) return std::nullopt;
    const double wider = 4 * std::max(matcher.tolerance().x, matcher.tolerance().y);
    const double digit = std::pow(10.0, std::floor(std::log10(wider)));
    Evidence evidence = matcher.evidence();
    evidence.tolerance = std::round(wider / digit) * digit;
    const Diagnosis loose = diagnose_with(EvidenceMatcher(matcher.route(), evidence), Depth::usual);
    if (loose.verdict == Verdict::unexplained) return std::nullopt;
    return fmt::format("With a tolerance of {}, {}", short_text(*evidence.tolerance),
                       loose.verdict == Verdict::matches ? "the pairs would agree with the scene."
                                                         : "this would fit: " + loose.explanations.front().summary());
}

} // namespace

Diagnosis diagnose(const IntendedRoute& route, const Evidence& evidence) {
    const EvidenceMatcher matcher(route, evidence);
    Diagnosis result = diagnose_fairly(matcher);
    if (result.verdict == Verdict::unexplained) {
        if (const std::optional<Evidence> logged = as_cast_results(matcher)) {
            std::vector<AnyPoint> expected = std::move(result.expected);
            result = diagnose_with(EvidenceMatcher(route, *logged), Depth::deepest);
            result.expected = std::move(expected);
            result.notes.push_back(
                fmt::format("Every marker stands on whole numbers in {}, so one unit there was allowed for a cast.",
                            route.ends.to));
        } else if (const auto note = near_miss_note(matcher)) {
            result.notes.push_back(*note);
        }
    }
    add_unusable_pairs(matcher, result);
    return result;
}

bool agrees_with_scene(const IntendedRoute& route, const Evidence& evidence) {
    const EvidenceMatcher matcher(route, evidence, {.rounded_states = true});
    if (matcher.checks().empty() || matcher.wrong_in_sample() == 0) return !matcher.checks().empty();
    return matcher.can_allow_whole_pixels() && EvidenceMatcher(route, evidence, {true, true}).wrong_in_sample() == 0;
}

double odds_of_one_mistake(const IntendedRoute& route, const Evidence& evidence) {
    double odds = 0;
    for (const bool whole_pixels : {false, true}) {
        const EvidenceMatcher matcher(route, evidence, {whole_pixels, true});
        if (matcher.wrong_in_sample() == 0) break;
        for (const Candidate& candidate : fitting_hypotheses(matcher)) {
            if (candidate.rank == Rank::one_mistake) odds = std::max(odds, candidate.odds);
        }
        if (odds > 0 || !matcher.can_allow_whole_pixels()) break;
    }
    return odds;
}

} // namespace coordlab::diagnose
