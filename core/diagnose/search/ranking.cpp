#include "diagnose/search/ranking.hpp"

#include "diagnose/conversion/limits.hpp"
#include "diagnose/mistakes/phrasing.hpp"
#include "diagnose/search/linear_misses.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

namespace coordlab::diagnose {
namespace {

/// In tolerances. Each of two results may be one tolerance from an observation, so up to 2 they are alike.
double gap(AnyPoint a, AnyPoint b, AnyVector tolerance) {
    if (!is_finite(a) || !is_finite(b)) return is_finite(a) == is_finite(b) ? 0 : 3;
    return std::max(std::abs(a.x - b.x) / tolerance.x, std::abs(a.y - b.y) / tolerance.y);
}

bool same_labels(const Candidate& a, const Candidate& b) {
    return std::ranges::is_permutation(a.mistakes, b.mistakes, [](const Mistake& one, const Mistake& other) {
        return one.kind == other.kind && one.step == other.step;
    });
}

bool is_other_value(const Candidate& candidate) {
    return std::ranges::all_of(candidate.mistakes,
                               [](const Mistake& one) { return one.kind == Kind::wrong_value && one.recovered; });
}

bool is_lacking_stage(const Candidate& candidate) {
    return std::ranges::all_of(candidate.mistakes, [](const Mistake& one) {
        return one.kind == Kind::extra_offset || one.kind == Kind::extra_scale;
    });
}

bool stay_apart(const Candidate& leader, const Candidate& other) {
    if (is_other_value(leader))
        return !other.mistakes.front().recovered ? other.rank == Rank::one_mistake : is_lacking_stage(other);
    if (!is_other_value(other)) return false;
    const Kind kind = leader.mistakes.front().kind;
    const bool misses_step = is_lacking_stage(leader) || kind == Kind::step_missing || kind == Kind::offset_missing;
    return misses_step && (other.is_other_state || other.odds > leader.odds / 100);
}

/// Two recovered values that only shift the result stand for the same range of shifts, whichever of it each names.
bool are_recovered_shifts(const Candidate& a, const Mapping& of_a, const Candidate& b, const Mapping& of_b) {
    if (!a.mistakes.back().recovered || !b.mistakes.back().recovered) return false;
    const auto one = smooth_matrix(of_a);
    const auto other = smooth_matrix(of_b);
    const auto same = [&](AnyVector axis) {
        return ((*one)(axis) - (*other)(axis)).length() < 1e-9 * (*one)(axis).length();
    };
    return one && other && same({1, 0}) && same({0, 1});
}

struct Group {
    Candidate leader;
    Mapping mapping;
    Signature signature;
    std::vector<std::string> same_as{};
    bool repeats_labels = false;
    std::size_t place = 0;

    [[nodiscard]] bool takes(const Candidate& other, const Mapping& its_mapping, const Signature& others,
                             AnyVector tolerance) const {
        if (stay_apart(leader, other)) return false;
        if (are_recovered_shifts(leader, mapping, other, its_mapping)) return true;
        const double alike = agreement(signature, others, tolerance);
        if (same_labels(leader, other)) return alike > 0.85; // Such as two rules for rounding a half.
        if (alike < 1) return alike > 0.9 && other.mistakes.size() > leader.mistakes.size();
        return other.rank > Rank::one_mistake || agreement(signature, others, tolerance * 1e-4) == 1;
    }

    /// Only what is in another place, or another choice such as a fit's mode, is worth a mention.
    void mention(const Candidate& other) {
        constexpr std::size_t most = 2;
        const Mistake& mistake = other.mistakes.front();
        const Mistake& own = leader.mistakes.front();
        const bool elsewhere = mistake.step != own.step ||
                               (mistake.kind == Kind::integer_division && own.kind == Kind::step_missing) ||
                               (mistake.recovered && own.recovered && mistake.value.empty() == own.value.empty());
        const bool plausible = other.rank == leader.rank && other.odds > leader.odds / 50;
        const bool likelier_choice = !mistake.choice.empty() && other.odds > leader.odds;
        if (other.mistakes.size() > 1 || same_as.size() == most) return;
        if (likelier_choice || (other.is_other_state && !leader.is_other_state) ||
            (plausible && (elsewhere || leader.mistakes.size() > 1)))
            same_as.push_back(mistake.summary);
    }
};

void sort_best_first(const EvidenceMatcher& matcher, std::vector<Candidate>& candidates) {
    std::vector<std::tuple<Rank, double, double, std::size_t>> keys;
    for (const Candidate& candidate : candidates) {
        const double miss =
            mean_square(matcher.misses(candidate.change, matcher.route().legs.size() + 1, matcher.sample()));
        // Rounded, so that equal mappings keep their order whatever their last bits.
        keys.emplace_back(candidate.rank, -candidate.odds, std::round(miss * 1000), keys.size());
    }
    std::ranges::sort(keys);
    std::vector<Candidate> sorted;
    sorted.reserve(keys.size());
    for (const auto& key : keys) sorted.push_back(std::move(candidates[std::get<3>(key)]));
    candidates = std::move(sorted);
}

} // namespace

Signature signature_of(const EvidenceMatcher& matcher, const Change& change, std::span<const AnyPoint> probes) {
    Signature signature;
    signature.reserve(probes.size());
    const std::span<const Check> sample = matcher.sample();
    const std::size_t states = matcher.evidence().states.slots.empty() ? 1 : std::min<std::size_t>(sample.size(), 4);
    for (std::size_t i = 0; i < states; ++i) {
        const Check check = sample.empty() ? Check{} : sample[i * sample.size() / states];
        const Mapping mapping = sample.empty() ? matcher.shown_mapping(change) : matcher.mapping_at(change, check);
        while (signature.size() < probes.size() * (i + 1) / states)
            signature.push_back(matcher.seen(mapping, check, probes[signature.size()]));
    }
    return signature;
}

double agreement(const Signature& a, const Signature& b, AnyVector tolerance) {
    double count = 0;
    for (std::size_t i = 0; i < a.size(); ++i) count += gap(a[i], b[i], tolerance) <= 2 ? 1 : 0;
    return count / static_cast<double>(a.size());
}

std::vector<Explanation> ranked(const EvidenceMatcher& matcher, std::vector<Candidate> candidates,
                                std::span<const AnyPoint> probes) {
    sort_best_first(matcher, candidates);
    std::vector<Group> groups;
    for (Candidate& candidate : candidates) {
        Mapping mapping = matcher.shown_mapping(candidate.change);
        Signature signature = signature_of(matcher, candidate.change, probes);
        const auto home = std::ranges::find_if(groups, [&](const Group& group) {
            return group.takes(candidate, mapping, signature, matcher.tolerance());
        });
        if (home != groups.end()) {
            home->mention(candidate);
        } else if (matcher.fits(candidate.change, matcher.checks())) {
            const bool repeats =
                std::ranges::any_of(groups, [&](const Group& group) { return same_labels(group.leader, candidate); });
            groups.push_back(
                {std::move(candidate), std::move(mapping), std::move(signature), {}, repeats, groups.size()});
            if (groups.size() > 2 * limits::explanations) break;
        }
    }
    // A second form of the same mistake tells the user less than another mistake does.
    std::ranges::sort(groups, {}, [](const Group& group) {
        return std::tuple(group.leader.rank, group.repeats_labels, group.place);
    });
    std::vector<Explanation> explanations;
    for (Group& group : groups) {
        explanations.push_back({std::move(group.leader.mistakes), std::move(group.same_as), std::move(group.mapping)});
        explanations.back().odds = group.leader.odds;
        write_formulas(matcher.route(), explanations.back());
        explanations.back().latest_mapping = matcher.checks().empty()
                                                 ? explanations.back().mapping
                                                 : matcher.mapping_at(group.leader.change, matcher.checks().back());
    }
    return explanations;
}

AnyPoint best_next_point(const EvidenceMatcher& matcher, std::span<const Mapping> rivals,
                         std::span<const AnyPoint> probes) {
    std::vector<Signature> signatures;
    for (const Mapping& rival : rivals) {
        Signature& signature = signatures.emplace_back();
        for (const AnyPoint probe : probes) signature.push_back(matcher.seen(rival, matcher.checks().back(), probe));
    }
    const auto merit = [&](std::size_t probe) {
        double parted = 0;
        for (std::size_t a = 0; a < rivals.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                const double apart = gap(signatures[a][probe], signatures[b][probe], matcher.tolerance());
                // A little more for a gap that is wide enough to see.
                if (apart > 2) parted += (1 + 0.01 * std::min(apart, 20.0)) / static_cast<double>((a + 1) * (b + 1));
            }
        }
        double room = std::numeric_limits<double>::infinity();
        for (const Check& check : matcher.sample()) room = std::min(room, distance(check.input, probes[probe]));
        return std::pair(parted, room);
    };
    std::vector<std::pair<double, double>> merits(probes.size());
    for (std::size_t probe = 0; probe < probes.size(); ++probe) merits[probe] = merit(probe);
    return probes[static_cast<std::size_t>(std::ranges::max_element(merits) - merits.begin())];
}

} // namespace coordlab::diagnose
