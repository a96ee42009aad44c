#include "check/compare/comparison.hpp"

#include "check/meaning/words.hpp"

#include <algorithm>
#include <cmath>

namespace coordlab::check {
namespace {

constexpr std::size_t sample_count = 6;
constexpr unsigned most_seeds = 96;
constexpr std::array<AnyPoint, 4> probe_cells{{{3, 7}, {-11, -4}, {29, -17}, {-2, 13}}};

bool scales_point(const Term& term) {
    return any_part(
        term, [](const Term& part) { return part->moves && (part->op == Op::multiply || part->op == Op::divide); });
}

/// A rounding of the mouse itself changes nothing that matters.
Term without_pixel_roundings(const Term& term) {
    return without_roundings(term, [](const Term& rounding) { return rounding->moves && !scales_point(rounding); });
}

/// What becomes of a value on its way to the result.
struct Fate {
    Term multiplier{};
    bool is_rounded = false;
    bool keeps_fraction = false;
};

/// Asking for whole world units is a choice. A division that drops a fraction which was wanted is not.
bool loses_wanted_fraction(const Term& rounding, const Fate& fate) {
    if (!rounding->is_division) return false;
    const Term& divisor = rounding->a->b;
    if (fate.multiplier) return !same(bare(fate.multiplier), bare(divisor)); // Else it snaps to a grid.
    const auto is_fine = [](const Term& part) {
        return has_word(part->key, "ppm ppu per meter metre unit width height") ||
               (has_word(part->key, "zoom") && part->type != Numeric::whole);
    };
    return !fate.is_rounded && (fate.keeps_fraction || any_part(divisor, is_fine));
}

Term without_chosen_roundings(const Term& term, Fate fate = {}) {
    if (!term || !term->moves || !term->a) return term;
    if (is_rounding(term->op) && !loses_wanted_fraction(term, fate)) {
        fate.is_rounded = fate.is_rounded || !term->is_division;
        return without_chosen_roundings(term->a, fate);
    }
    if (term->op == Op::multiply) fate.multiplier = term->a->moves ? term->b : term->a;
    fate.keeps_fraction = fate.keeps_fraction || term->op == Op::to_real;
    return with_operands(term, without_chosen_roundings(term->a, fate), without_chosen_roundings(term->b, fate));
}

/// A picking of cells that has lost its division may show no rounding of any consequence.
bool is_meant_whole(const BoxReading& pick) {
    const Coordinate& x = pick.result.axes[0];
    if (is_rounding(bare(x.term)->op)) return true;
    const auto scales = [](const Term& part) {
        return part->op == Op::divide || (part->op == Op::number && part->type == Numeric::real);
    };
    return has_word(x.key, "col column row tile cell") && !any_part(x.term, scales) &&
           !any_part(x.term, [](const Term& part) { return has_word(part->key, "inv inverse"); });
}

/// The first few of their distinct mins and maxes.
std::vector<Term> choices_in(const Reading& reading) {
    constexpr std::size_t most = 6;
    std::vector<Term> choices;
    const auto note = [&](const Term& part) {
        const auto is_it = [&](const Term& other) { return same(other, part); };
        if ((part->op == Op::min || part->op == Op::max) && choices.size() < most &&
            std::ranges::none_of(choices, is_it))
            choices.push_back(part);
    };
    for (const std::size_t axis : {0U, 1U}) {
        walk(reading.draw.result.axes[axis].term, note);
        if (reading.pick) walk(reading.pick->result.axes[axis].term, note);
    }
    return choices;
}

bool rounds_twice(const Term& term) {
    const auto rounds = [](const Term& part) { return part->moves && is_rounding(part->op); };
    return any_part(term, [&](const Term& part) {
        return rounds(part) && !is_rounding(bare(part->a)->op) && any_part(part->a, rounds);
    });
}

std::array<bool, 2> undoes(const TermPair& pick, const Stages& stages, std::span<const Values> samples, bool cells) {
    // A position that is made whole on its way may cross a border that it is within a pixel of.
    const double edge = rounds_twice(pick[0]) || rounds_twice(pick[1]) ? 0.07 : 1e-3;
    const std::array<AnyVector, 4> corners{{{edge, edge}, {1 - edge, 1 - edge}, {edge, 1 - edge}, {1 - edge, edge}}};
    std::array right{true, true};
    for (const Values& values : samples) {
        const AnyTransform drawn = matrix_of(stages, values);
        for (const AnyPoint cell : probe_cells) {
            for (const AnyVector within : std::span(corners).first(cells ? 4 : 1)) {
                const AnyPoint meant = cells ? cell : cell + AnyVector{0.371, 0.614};
                const AnyPoint picked = apply(pick, values, drawn(cells ? cell + within : meant));
                right = {right[0] && nearly(picked.x, meant.x), right[1] && nearly(picked.y, meant.y)};
                if (!right[0] && !right[1]) return right;
            }
        }
    }
    return right;
}

} // namespace

Term with_exact_offset(const Term& offset) {
    if (!offset || !offset->a || offset->op > Op::round_even) return offset;
    if (is_rounding(offset->op)) {
        const Term& inner = bare(offset->a);
        const bool is_ratio = inner->op >= Op::min || (inner->op == Op::divide && !is_number(inner->b, 2));
        return is_ratio ? offset : with_exact_offset(offset->a);
    }
    return with_operands(offset, with_exact_offset(offset->a), with_exact_offset(offset->b));
}

Term with_exact_offsets(const Term& term) {
    if (!term || !term->moves || !term->a) return term;
    const auto operand = [&](const Term& part) {
        return part && !part->moves && is_sum(term->op) ? with_exact_offset(part) : with_exact_offsets(part);
    };
    return with_operands(term, operand(term->a), operand(term->b));
}

Stages with_exact_offsets(Stages stages) {
    for (Stage& stage : stages) {
        if (stage.kind != Stage::Kind::shift && stage.kind != Stage::Kind::mirror) continue;
        for (Operand& operand : stage.axes) operand.term = with_exact_offset(operand.term);
    }
    return stages;
}

bool rounds_point(const TermPair& pick) {
    const auto rounds = [](const Term& part) { return is_rounding(part->op) && scales_point(part); };
    return any_part(pick[0], rounds) || any_part(pick[1], rounds);
}

Comparison::Comparison(const Reading& reading) : reading_(reading), variables_(variables_of(reading)) {
    const TermPair drawn = smoothed(reading.draw.result.terms());
    const std::vector<Term> choices = choices_in(reading);
    std::set<std::pair<std::size_t, bool>> outcomes;
    for (unsigned seed = 0;
         seed < most_seeds && (samples_.size() < sample_count || outcomes.size() < 2 * choices.size()); ++seed) {
        // A whole-number ratio of two sizes is 0 for half of all values, which no game has.
        Values values = arbitrary_values(variables_, seed);
        const AnyPoint origin = apply(drawn, values, {});
        const auto matrix = AnyTransform::from_basis(apply(drawn, values, {1, 0}) - origin,
                                                     apply(drawn, values, {0, 1}) - origin, origin);
        if (!matrix.is_finite() || !matrix.inverse()) continue;
        // Each min and max must go both ways: a letterbox has bars on one axis at a time.
        const std::size_t seen = outcomes.size();
        for (std::size_t i = 0; i < choices.size(); ++i)
            outcomes.emplace(i, value_of(choices[i]->a, values) < value_of(choices[i]->b, values));
        if (samples_.size() < sample_count || outcomes.size() > seen) samples_.push_back(std::move(values));
    }
    stages_ = stages_of(reading.draw, samples_.empty() ? arbitrary_values(variables_, 0) : samples_[0]);
    if (samples_.empty()) {
        throw reading.draw.refusal(reading.draw.result.axes[0].term->offset,
                                   "this draws different points in the same place, so no picking can undo it",
                                   "Paste a drawing that uses both coordinates of the point, or name the point");
    }
    const bool rounds = reading.pick && (rounds_point(reading.pick->result.terms()) || is_meant_whole(*reading.pick));
    const bool hexagons = draws_hexagons(reading, stages_, samples_[0]);
    if (hexagons && rounds) {
        throw reading.pick->refusal(
            reading.pick->result.axes[0].term->offset,
            "a hexagon is not found by rounding each coordinate, but by rounding all three cube coordinates",
            "Paste the picking up to its fractional q and r");
    }
    names_cells_ = !hexagons && draws_cells(reading, stages_, rounds);
    picks_cells_ = names_cells_ && (rounds || !reading.pick);
    // Where `/` may be a division of whole numbers, a picking that shows no rounding may still be one of cells.
    targets_ = targets_of(reading, stages_, samples_, picks_cells_);
    if (names_cells_ && !picks_cells_ && divides_wholes(reading.language) &&
        any_part(reading.pick->result.axes[0].term, [](const Term& part) { return part->moves && part->is_assumed; })) {
        std::ranges::move(targets_of(reading, stages_, samples_, true), std::back_inserter(targets_));
    }
}

Agreement Comparison::agreement(const TermPair& pick, std::span<const Values> samples, bool cells) const {
    const TermPair exact{with_exact_offsets(pick[0]), with_exact_offsets(pick[1])};
    Agreement best;
    const auto consider = [&](const TermPair& terms, const Stages& stages, std::size_t target) {
        const std::array<bool, 2> axes = undoes(terms, stages, samples, cells);
        if (std::ranges::count(axes, true) > std::ranges::count(best.axes, true)) best = {axes, target};
    };
    for (std::size_t i = 0; i < targets_.size() && !best.is_full(); ++i) {
        const Stages& stages = targets_[i].stages;
        consider(pick, stages, i);
        if (!best.is_full()) consider(exact, with_exact_offsets(stages), i);
        if (!best.is_full() && reading_.either_order && is_isometric(stages)) consider({pick[1], pick[0]}, stages, i);
    }
    return best;
}

Agreement Comparison::judge(const TermPair& pick, std::span<const Values> samples) const {
    const auto prepared = [&](const Term& term) {
        return picks_cells_ ? without_pixel_roundings(term) : without_chosen_roundings(term);
    };
    return agreement({prepared(pick[0]), prepared(pick[1])}, samples, picks_cells_);
}

bool Comparison::is_right_with_fractions(const TermPair& pick) const {
    const auto exact = [](const Term& term) { return without_roundings(term, [](const Term&) { return true; }); };
    Stages stages = targets_[0].stages;
    for (Stage& stage : stages) {
        for (Operand& operand : stage.axes) operand.term = exact(operand.term);
    }
    return undoes({exact(pick[0]), exact(pick[1])}, stages, samples_, false) == std::array{true, true};
}

} // namespace coordlab::check
