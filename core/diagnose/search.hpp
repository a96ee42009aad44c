#pragma once

#include "diagnose/edits.hpp"
#include "diagnose/trial.hpp"

#include <cstdint>
#include <vector>

namespace coordlab::diagnose {

enum class Rank : std::uint8_t { one_edit, value_or_two_edits };

struct Candidate {
    std::vector<Mistake> mistakes;
    Mapping mapping;
    Rank rank = Rank::one_edit;
    double odds = 0;
};

[[nodiscard]] Candidate candidate_of(const Intent& intent, const Edit& edit);

/// Each single edit, flag or choice that fits the sample.
[[nodiscard]] std::vector<Candidate> fitting_edits(const Intent& intent, const Trial& trial);

/// Those, each recovered value, and the likeliest pairs of edits of which neither fits alone.
[[nodiscard]] std::vector<Candidate> fitting_candidates(const Intent& intent, const Trial& trial);

} // namespace coordlab::diagnose
