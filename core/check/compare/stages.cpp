#include "check/compare/stages.hpp"

#include "check/meaning/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace coordlab::check {
namespace {

using StageKind = Stage::Kind;

struct AxisStep {
    StageKind kind;
    Operand operand;
};

/// What is done to one coordinate after the axes last mix, in order.
struct Chain {
    Term core{};
    std::vector<AxisStep> steps{};
};

/// Null stands for 0.
struct Coefficient {
    Term magnitude{};
    bool is_negative = false;

    [[nodiscard]] Term term() const {
        if (!magnitude) return number_term(0);
        if (is_negative && magnitude->op == Op::number && magnitude->text.empty())
            return number_term(-magnitude->number);
        return is_negative ? combine(Op::negate, magnitude) : magnitude;
    }

    [[nodiscard]] Coefficient times(Op op, const Term& factor) const {
        if (factor->op == Op::negate) return Coefficient{magnitude, !is_negative}.times(op, factor->a);
        return {op == Op::multiply && is_number(magnitude, 1) ? factor : combine(op, magnitude, factor), is_negative};
    }

    void add(const Coefficient& other) {
        *this = magnitude ? Coefficient{combine(other.is_negative ? Op::subtract : Op::add, term(), other.magnitude)}
                          : other;
    }
};

bool is_size_name(const Term& term) {
    return !bare(term)->a && has_word(term->key + bare(term)->key, "width height w h size");
}

class Splitter {
public:
    Splitter(const Values& sample, bool opens_names) : sample_(sample), opens_names_(opens_names) {}

    /// Stops early past the limit on stages.
    void split(const TermPair& terms, Stages& stages, std::size_t depth = 0) const {
        const std::array chains{chain_of(terms[0]), chain_of(terms[1])};
        const auto is_axis = [&](std::size_t axis) {
            return chains[axis].core->op == Op::point && chains[axis].core->number == static_cast<double>(axis);
        };
        if (depth > limits::stages || std::max(chains[0].steps.size(), chains[1].steps.size()) > limits::stages) {
            stages.resize(limits::stages + 1);
            return;
        }
        if (!is_axis(0) || !is_axis(1)) split_mix({chains[0].core, chains[1].core}, stages, depth);
        align(chains[0].steps, chains[1].steps, stages);
    }

private:
    const Term& opened(const Term& term) const {
        return opens_names_ && term->op == Op::named && bare(term)->b ? bare(term) : term;
    }

    void add_terms(const Term& whole, Operand like, std::vector<AxisStep>& steps) const {
        const Term& term = opened(whole);
        if (is_sum(term->op) || term->op == Op::negate) {
            if (term->b) add_terms(term->a, like, steps);
            like.is_inverse = like.is_inverse != (term->op != Op::add);
            add_terms(term->b ? term->b : term->a, like, steps);
        } else if (!is_number(term, 0)) {
            steps.push_back({StageKind::shift, {term, like.is_inverse, like.type}});
        }
    }

    void add_factors(const Term& whole, Operand like, std::vector<AxisStep>& steps) const {
        const Term& term = opened(whole);
        Operand* const last =
            !opens_names_ && !steps.empty() && steps.back().kind == StageKind::scale ? &steps.back().operand : nullptr;
        const Op op = like.is_inverse ? Op::divide : Op::multiply;
        if (term->op == Op::negate) {
            add_factors(term->a, like, steps);
            steps.push_back({StageKind::mirror, {number_term(0)}});
        } else if (term->op == Op::multiply || term->op == Op::divide) {
            add_factors(term->a, like, steps);
            like.is_inverse = like.is_inverse != (term->op == Op::divide);
            add_factors(term->b, like, steps);
        } else if (is_number(bare(term), 1)) {
            return;
        } else if (last != nullptr && !last->is_inverse &&
                   (term->op == Op::number || (like.is_inverse && is_size_name(term) && is_size_name(last->term)))) {
            last->term = combine(op, last->term, term); // Half a tile and a ratio of sizes are each one thing.
        } else if (last != nullptr && last->is_inverse && !like.is_inverse && is_size_name(term) &&
                   is_size_name(last->term)) {
            *last = {combine(Op::divide, term, last->term), false, like.type};
        } else {
            steps.push_back({StageKind::scale, {term, like.is_inverse, like.type}});
        }
    }

    Chain chain_of(const Term& term) const {
        if (term->op == Op::point || !term->moves || (term->b && term->a->moves && term->b->moves)) return {term};
        const bool left = term->a->moves;
        Chain chain = chain_of(left ? term->a : term->b);
        const Term& other = left ? term->b : term->a;
        if (term->op == Op::negate || (term->op == Op::subtract && !left))
            chain.steps.push_back({StageKind::mirror, {number_term(0)}});
        const Operand like{nullptr, left && (term->op == Op::subtract || term->op == Op::divide), term->type};
        if (is_sum(term->op)) add_terms(other, like, chain.steps);
        if (term->op == Op::multiply || term->op == Op::divide) add_factors(other, like, chain.steps);
        return chain;
    }

    using Parts = std::vector<std::pair<Term, std::array<Coefficient, 2>>>;

    /// Adds what `term` holds of each base, and of the constant, whose base is null.
    static void gather(const Term& term, const Coefficient& factor, std::size_t axis,
                       const std::function<bool(const Term&)>& is_base, Parts& parts) {
        if (!term->moves || is_base(term)) {
            const Term base = term->moves ? term : nullptr;
            auto found = std::ranges::find_if(parts, [&](const auto& part) { return same(part.first, base); });
            if (found == parts.end()) found = parts.insert(found, {base, {}});
            found->second[axis].add(base ? factor : factor.times(Op::multiply, term));
            return;
        }
        const Coefficient negated{factor.magnitude, !factor.is_negative};
        if (term->op == Op::multiply || term->op == Op::divide) {
            const bool left = term->a->moves;
            gather(left ? term->a : term->b, factor.times(term->op, left ? term->b : term->a), axis, is_base, parts);
            return;
        }
        gather(term->a, term->op == Op::negate ? negated : factor, axis, is_base, parts);
        if (term->b) gather(term->b, term->op == Op::subtract ? negated : factor, axis, is_base, parts);
    }

    void split_mix(const TermPair& cores, Stages& stages, std::size_t depth) const {
        const auto gathered = [&](const std::function<bool(const Term&)>& is_base) {
            Parts parts;
            for (const std::size_t axis : {0U, 1U}) gather(cores[axis], {number_term(1)}, axis, is_base, parts);
            return parts;
        };
        const auto is_point = [](const Term& term) { return term->op == Op::point; };
        Parts parts = gathered([&](const Term& term) {
            return is_point(term) || (is_sum(term->op) && term->a->moves != term->b->moves) ||
                   (contains(cores[0], term) && contains(cores[1], term));
        });
        const auto holds_x = [&](const auto& part) {
            return any_part(part.first, [&](const Term& term) { return is_point(term) && term->number == 0; });
        };
        if (parts.size() == 2 && parts[0].first && parts[1].first &&
            parts[0].first->size + parts[1].first->size < cores[0]->size + cores[1]->size) {
            if (!holds_x(parts[0])) std::swap(parts[0], parts[1]);
            split({parts[0].first, parts[1].first}, stages, depth + 1);
            return add_matrix({parts[0].second[0], parts[0].second[1], parts[1].second[0], parts[1].second[1]}, stages);
        }
        std::array<Coefficient, 6> all{};
        for (const auto& [base, factors] : gathered(is_point))
            std::ranges::copy(factors, all.begin() + (base ? 2 * static_cast<int>(base->number) : 4));
        add_matrix({all[0], all[1], all[2], all[3]}, stages);
        if (all[4].magnitude || all[5].magnitude)
            stages.push_back(
                {StageKind::shift, {{{all[4].magnitude, all[4].is_negative}, {all[5].magnitude, all[5].is_negative}}}});
    }

    void add_matrix(const std::array<Coefficient, 4>& m, Stages& stages) const {
        const std::array terms{m[0].term(), m[1].term(), m[2].term(), m[3].term()};
        const auto number = [&](std::size_t i) { return value_of(terms[i], sample_); };
        const auto [a, b, c, d] = std::array{number(0), number(1), number(2), number(3)};
        const auto add_scale = [&](const Term& x, const Term& y) {
            std::array<std::vector<AxisStep>, 2> steps;
            add_factors(x, {}, steps[0]);
            add_factors(y, {}, steps[1]);
            align(steps[0], steps[1], stages);
        };
        const bool is_unit = nearly(a * a + b * b, 1);
        if (b == 0 && c == 0) {
            add_scale(terms[0], terms[3]);
        } else if (is_unit && nearly(a, d) && nearly(b, -c)) {
            stages.push_back({StageKind::turn, {}, terms});
        } else if (is_unit && nearly(a, -d) && nearly(b, c)) {
            const auto negated = [&](std::size_t i) { return Coefficient{m[i].magnitude, !m[i].is_negative}.term(); };
            stages.push_back({StageKind::turn, {}, {terms[0], negated(1), terms[2], negated(3)}});
            stages.push_back({StageKind::mirror, {{{}, {number_term(0)}}}});
        } else if (a * b != 0 && nearly(std::abs(a), std::abs(c)) && nearly(std::abs(b), std::abs(d))) {
            const auto sign = [&](std::size_t i) {
                return number_term(number(i) * value_of(m[i % 2].magnitude, sample_) > 0 ? 1 : -1);
            };
            stages.push_back({StageKind::diamond, {}, {sign(0), sign(1), sign(2), sign(3)}});
            add_scale(m[0].magnitude, m[1].magnitude);
        } else {
            stages.push_back({StageKind::matrix, {}, terms});
        }
    }

    /// 0 for steps that cannot be one stage.
    static int kinship(const AxisStep& x, const AxisStep& y) {
        if (x.kind != y.kind) return 0;
        const auto related = [](const Term& a, const Term& b) {
            return a->key == b->key || are_partners(a->key, b->key);
        };
        return std::ranges::equal(names_in({x.operand.term}, true), names_in({y.operand.term}, true), related) ? 4 : 1;
    }

    /// Pairs the steps of x with those of y, in order, so that as many as possible stand beside their own kin.
    static void align(const std::vector<AxisStep>& x, const std::vector<AxisStep>& y, Stages& stages) {
        std::vector best(x.size() + 1, std::vector<int>(y.size() + 1));
        for (std::size_t i = x.size(); i-- > 0;) {
            for (std::size_t j = y.size(); j-- > 0;)
                best[i][j] = std::max({best[i + 1][j], best[i][j + 1], best[i + 1][j + 1] + kinship(x[i], y[j])});
        }
        for (std::size_t i = 0, j = 0; i < x.size() || j < y.size();) {
            const int kin = i < x.size() && j < y.size() ? kinship(x[i], y[j]) : 0;
            const bool both = kin > 0 && best[i][j] == best[i + 1][j + 1] + kin;
            const bool only_y = !both && j < y.size() && best[i][j] == best[i][j + 1];
            Stage stage{only_y ? y[j].kind : x[i].kind};
            if (!only_y) stage.axes[0] = x[i++].operand;
            if (both || only_y) stage.axes[1] = y[j++].operand;
            const bool gives_height = only_y && stage.kind == StageKind::shift && !stage.axes[1].is_inverse &&
                                      !stages.empty() && stages.back().kind == StageKind::mirror &&
                                      is_number(stages.back().axes[1].term, 0);
            if (gives_height) {
                stages.back().axes[1] = stage.axes[1];
            } else {
                stages.push_back(std::move(stage));
            }
        }
    }

    const Values& sample_;
    bool opens_names_;
};

/// The first part of the drawing that bends, wraps or snaps the point.
Term curved_part(const Term& drawn) {
    Term found;
    walk(drawn, [&](const Term& part) {
        if (found || !part->moves) return;
        const bool is_product = part->op == Op::multiply;
        const Term& inner = is_product ? bare(part->a->moves ? part->a : part->b) : part;
        const bool snaps = is_product && is_rounding(inner->op) && inner->a->op == Op::divide &&
                           same(bare(inner->a->b), bare(part->a->moves ? part->b : part->a));
        if (snaps || part->op == Op::power || part->op > Op::round_even ||
            (is_product && part->a->moves && part->b->moves) || (part->op == Op::divide && part->b->moves))
            found = part;
    });
    return found;
}

} // namespace

double Operand::shift(const Values& values) const { return !term ? 0 : value_of(term, values) * (is_inverse ? -1 : 1); }

double Operand::factor(const Values& values) const {
    return !term ? 1 : is_inverse ? 1 / value_of(term, values) : value_of(term, values);
}

Term doubled(const Term& term) {
    const Term& inner = is_rounding(term->op) ? term->a : term;
    if ((inner->op == Op::divide && is_number(inner->b, 2)) || (inner->op == Op::multiply && is_number(inner->b, 0.5)))
        return inner->a;
    return inner->op == Op::multiply && is_number(inner->a, 0.5) ? inner->b : nullptr;
}

Stages stages_of(const BoxReading& draw, const Values& sample, bool opens_names) {
    for (const Term& term : draw.result.terms()) {
        if (const Term curved = curved_part(term)) {
            throw draw.refusal(curved->offset, "here the drawing bends, wraps or snaps the point",
                               "Paste a drawing that only moves, scales and turns it");
        }
    }
    Stages stages;
    Splitter(sample, opens_names).split(smoothed(draw.result.terms()), stages);
    if (stages.size() > limits::stages) {
        throw draw.refusal(0, fmt::format("the drawing has over {} steps", limits::stages),
                           "Paste a part of it at a time");
    }
    return stages;
}

AnyTransform matrix_of(std::span<const Stage> stages, const Values& values) {
    AnyTransform all;
    for (const Stage& stage : stages) {
        const auto& [x, y] = stage.axes;
        AnyVector across{1, 0};
        AnyVector down{0, 1};
        AnyPoint origin;
        if (stage.mixes_axes()) {
            across = {value_of(stage.matrix[0], values), value_of(stage.matrix[1], values)};
            down = {value_of(stage.matrix[2], values), value_of(stage.matrix[3], values)};
        } else if (stage.kind == StageKind::scale) {
            across.x = x.factor(values);
            down.y = y.factor(values);
        } else {
            origin = {x.shift(values), y.shift(values)};
            if (stage.kind == StageKind::mirror && x.term) across.x = -1;
            if (stage.kind == StageKind::mirror && y.term) down.y = -1;
        }
        all = all.then(AnyTransform::from_basis(across, down, origin));
    }
    return all;
}

} // namespace coordlab::check
