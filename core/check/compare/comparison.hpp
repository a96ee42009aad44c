#pragma once

#include "check/compare/targets.hpp"
#include "check/compare/values.hpp"

namespace coordlab::check {

/// Which of a picking's two results are right.
struct Agreement {
    std::array<bool, 2> axes{};
    std::size_t target = 0;

    [[nodiscard]] bool is_full() const { return axes[0] && axes[1]; }
};

/// Holds pickings against one drawing, for all values of the names. It refers to its Reading.
class Comparison {
public:
    /// Throws Unreadable for a drawing that cannot be undone.
    explicit Comparison(const Reading& reading);

    /// With the target that it agrees with best.
    [[nodiscard]] Agreement judge(const TermPair& pick) const { return judge(pick, samples_); }
    [[nodiscard]] Agreement judge(const TermPair& pick, std::span<const Values> samples) const;
    /// The same, with no rounding of the point.
    [[nodiscard]] Agreement agreement_unrounded(const TermPair& pick) const {
        return agreement(smoothed(pick), samples_, false);
    }
    [[nodiscard]] bool is_right_unrounded(const TermPair& pick) const { return agreement_unrounded(pick).is_full(); }
    /// Whether it would be right if neither box rounded anything.
    [[nodiscard]] bool is_right_with_fractions(const TermPair& pick) const;

    [[nodiscard]] const Reading& reading() const { return reading_; }
    [[nodiscard]] const std::vector<Variable>& variables() const { return variables_; }
    [[nodiscard]] const std::vector<Values>& samples() const { return samples_; }
    [[nodiscard]] const Stages& stages() const { return stages_; }
    [[nodiscard]] const std::vector<Target>& targets() const { return targets_; }
    /// Whether the names speak of cells, even if the picking leaves them as fractions.
    [[nodiscard]] bool names_cells() const { return names_cells_; }
    /// Whether a picking must give the whole cell under the point.
    [[nodiscard]] bool picks_cells() const { return picks_cells_; }

private:
    [[nodiscard]] Agreement agreement(const TermPair& pick, std::span<const Values> samples, bool cells) const;

    const Reading& reading_;
    std::vector<Variable> variables_;
    std::vector<Values> samples_;
    Stages stages_;
    std::vector<Target> targets_;
    bool names_cells_ = false;
    bool picks_cells_ = false;
};

[[nodiscard]] inline AnyPoint apply(const TermPair& terms, const Values& values, AnyPoint p) {
    return {value_of(terms[0], values, {p.x, p.y}), value_of(terms[1], values, {p.x, p.y})};
}

/// Without the rounding of an offset to a pixel, as in (width - used) // 2. A rounded ratio or count of tiles stays.
[[nodiscard]] Term with_exact_offset(const Term& offset);
/// The same for each offset that is added to the point.
[[nodiscard]] Term with_exact_offsets(const Term& term);
[[nodiscard]] Stages with_exact_offsets(Stages stages);

/// Whether it rounds the point to anything coarser than the mouse's own pixels.
[[nodiscard]] bool rounds_point(const TermPair& pick);

} // namespace coordlab::check
