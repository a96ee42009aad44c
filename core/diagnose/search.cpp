#include "diagnose/search.hpp"

#include "diagnose/limits.hpp"
#include "diagnose/recover.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace coordlab::diagnose {
namespace {

/// Two mistakes at once are less likely than their odds alone say.
constexpr double odds_of_two = 0.5;
/// Two far-fetched edits that fit together are more often chance than truth.
constexpr double least_odds_together = odds::rare * odds::unusual;
constexpr std::size_t most_pairs_kept = 300;

struct EditPair {
    const Edit* first;
    const Edit* second;

    [[nodiscard]] double odds() const { return first->odds * second->odds * odds_of_two; }
};

bool are_worth_trying(const Edit& a, const Edit& b) {
    // Two flips at the ends are only a roundabout way to shift a point.
    const bool alike_at_ends = !a.mistake.step && !b.mistake.step && a.mistake.kind == b.mistake.kind;
    return !alike_at_ends && a.odds * b.odds >= least_odds_together;
}

void add_pairs(const Intent& intent, const Trial& trial, std::vector<const Edit*> edits,
               std::vector<Candidate>& found) {
    std::ranges::sort(edits, {}, [](const Edit* edit) { return std::pair(edit->change.phase, edit); });
    std::vector<EditPair> fitting;
    Mapping both;
    for (auto first = edits.begin(); first != edits.end(); ++first) {
        const Mapping one = (*first)->change.applied_to(intent.mapping);
        for (auto second = first + 1; second != edits.end(); ++second) {
            if (!are_worth_trying(**first, **second)) continue;
            both = one;
            if ((*second)->change.apply(both) && trial.fits(both, trial.sample())) fitting.push_back({*first, *second});
        }
    }
    std::ranges::sort(fitting, {},
                      [](const EditPair& pair) { return std::tuple(-pair.odds(), pair.first, pair.second); });
    fitting.resize(std::min(fitting.size(), most_pairs_kept));
    for (const EditPair& pair : fitting) {
        const auto [early, late] = std::minmax(pair.first, pair.second); // Edits are stored in the order of travel.
        found.push_back({{early->mistake, late->mistake},
                         pair.second->change.applied_to(pair.first->change.applied_to(intent.mapping)),
                         Rank::value_or_two_edits,
                         pair.odds()});
    }
}

/// Adds those that fit to `found`, and gives the fixed edits that do not.
std::vector<const Edit*> try_alone(const Intent& intent, const Trial& trial, const std::vector<Edit>& edits,
                                   std::vector<Candidate>& found) {
    std::vector<const Edit*> others;
    for (const Edit& edit : edits) {
        if (trial.fits(edit.change.applied_to(intent.mapping), trial.sample())) {
            found.push_back(candidate_of(intent, edit));
        } else if (edit.mistake.kind != Kind::wrong_value) {
            others.push_back(&edit);
        }
    }
    return others;
}

} // namespace

Candidate candidate_of(const Intent& intent, const Edit& edit) {
    const bool fixed = edit.mistake.kind != Kind::wrong_value && !edit.mistake.recovered;
    return {{edit.mistake},
            edit.change.applied_to(intent.mapping),
            fixed ? Rank::one_edit : Rank::value_or_two_edits,
            edit.odds};
}

std::vector<Candidate> fitting_edits(const Intent& intent, const Trial& trial) {
    std::vector<Candidate> found;
    try_alone(intent, trial, all_edits(intent), found);
    return found;
}

std::vector<Candidate> fitting_candidates(const Intent& intent, const Trial& trial) {
    std::vector<Candidate> found;
    const std::vector<Edit> edits = all_edits(intent);
    std::vector<const Edit*> others = try_alone(intent, trial, edits, found);
    if (intent.legs.size() <= limits::steps_for_two_mistakes) add_pairs(intent, trial, std::move(others), found);
    for (const std::vector<Knob>& knobs : {scene_knobs(intent), flip_knobs(intent)}) {
        for (const Knob& knob : knobs) {
            if (const auto edit = recover(knob, trial)) found.push_back(candidate_of(intent, *edit));
        }
    }
    return found;
}

} // namespace coordlab::diagnose
