#include "check/judge/slips.hpp"

#include "check/judge/law.hpp"
#include "check/judge/malformed.hpp"
#include "check/text/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>

namespace coordlab::check {
namespace {

constexpr double nudge = 64;
constexpr unsigned states_tried = 6; ///< A camera may be at its limit in some.

/// The call, the list, the record or the block that holds an operand, and its place in that.
std::pair<const Node*, std::ptrdiff_t> position_of(const Node* site) {
    if (site->parent->form != Form::call && site->parent->form != Form::list) site = site->parent;
    const Node* holder = site->parent;
    return {holder, holder != nullptr ? std::ranges::find(holder->parts, site) - holder->parts.begin() : 0};
}

class PointJudge {
public:
    explicit PointJudge(Analysis& analysis)
        : analysis_(analysis), trace_(analysis.run.trace()), is_camera_(camera_test(analysis)) {
        for (const Picture& picture : analysis.pictures) {
            const TermPair& point = picture.points[0];
            if (picture.occasion.is_dead || point[0]->has_mouse || point[1]->has_mouse) continue;
            for (const Symbol* symbol : symbols_in(point)) pictures_[symbol].push_back(&point);
        }
    }

    /// Of two neighbouring operands, if one comes from the mouse's x and the other from its y.
    std::optional<Slip> judge(Term first, Term second) {
        const auto stays = [&](const Symbol& symbol) {
            return is_camera_(symbol) || (analysis_.drawn_symbols.contains(&symbol) && Resolver::has_steps(symbol));
        };
        const std::vector<Variant> variants = analysis_.resolve->with_mouse({first, second}, stays);
        if (variants.empty()) return std::nullopt;
        std::vector<Term> halves = smoothed(analysis_.terms(), variants[0].terms);
        std::array sites{first->origin.site, second->origin.site};
        if (depends_on(halves[0], *trace_.mouse[1])) std::swap(halves[0], halves[1]), std::swap(sites[0], sites[1]);
        for (const std::size_t axis : {0U, 1U}) {
            if (!halves[axis]->carries_mouse || depends_on(halves[axis], *trace_.mouse[1 - axis])) return std::nullopt;
        }
        for (const std::size_t axis : {0U, 1U}) {
            for (const Symbol* view : symbols_in(halves[axis])) {
                const Symbol* partner = partner_of(*view, axis);
                if (partner == nullptr || !undoes(halves[axis], *view, axis) ||
                    undoes(halves[1 - axis], *partner, 1 - axis))
                    continue;
                const std::string summary =
                    fmt::format("The mouse's {} makes up for {}, which moves the drawing, but its {} "
                                "does not make up for {} in the same way.",
                                axis == 0 ? 'x' : 'y', as_code(label_of(*view)), axis == 0 ? 'y' : 'x',
                                as_code(label_of(*partner)));
                return Slip{
                    sites[1 - axis],
                    Use::place,
                    {.kind = diagnose::Kind::offset_missing, .summary = summary, .fix = "Work out both halves alike."},
                    "This is right if only one half is meant to follow the view."};
            }
        }
        return std::nullopt;
    }

private:
    SymbolValues state_for(std::span<const Term> formulas, unsigned state) {
        return analysis_.states->state(symbols_in(formulas), state, States::Reach::shown);
    }

    static double shift_of(Term formula, const Symbol& symbol, SymbolValues values) {
        const double before = value_of(formula, values);
        values.set(&symbol, values[&symbol] + nudge);
        return value_of(formula, values) - before;
    }

    double largest_shift(Term formula, const Symbol& symbol) {
        double largest = 0;
        for (unsigned state = 0; state < states_tried; ++state)
            largest = std::max(largest, std::abs(shift_of(formula, symbol, state_for({&formula, 1}, state))));
        return largest;
    }

    /// The one value that play changes, and that moves every picture along the other axis as `view` does along this.
    const Symbol* partner_of(const Symbol& view, std::size_t axis) {
        constexpr std::size_t most_pictures = 12;
        const auto [entry, is_new] = partners_.try_emplace({&view, axis});
        const auto found = pictures_.find(&view);
        if (!is_new || found == pictures_.end() || belongs_to_element(view) || view.kind == Symbol::Kind::window ||
            !analysis_.states->varies(view))
            return entry->second;
        std::vector<Symbol*> candidates = symbols_in((*found->second[0])[1 - axis]);
        std::erase_if(candidates, [&](const Symbol* other) {
            return !analysis_.states->varies(*other) || pictures_[other].size() != found->second.size();
        });
        for (const TermPair* point : found->second | std::views::take(most_pictures)) {
            std::erase_if(candidates, [&](const Symbol* other) {
                const double shift = largest_shift((*point)[axis], view);
                return depends_on((*point)[1 - axis], view) || depends_on((*point)[axis], *other) ||
                       !(std::abs(largest_shift((*point)[1 - axis], *other) - shift) <= 0.1 * shift + 1);
            });
        }
        return entry->second = candidates.size() == 1 ? candidates[0] : nullptr;
    }

    /// Whether the half stays the same when the view changes, and the mouse stays on the same thing.
    bool undoes(Term half, const Symbol& view, std::size_t axis) {
        for (const TermPair* point : pictures_[&view] | std::views::take(4)) {
            const Term drawn = (*point)[axis];
            for (unsigned state = 0; state < states_tried; ++state) {
                SymbolValues values = state_for(std::array{half, drawn}, state);
                const double shift = shift_of(drawn, view, values);
                const double before = value_of(half, values);
                values.set(trace_.mouse[axis], values[trace_.mouse[axis]] + shift);
                const double with_mouse_alone = value_of(half, values) - before;
                values.set(&view, values[&view] + nudge);
                if (std::abs(shift) > 1 && std::abs(with_mouse_alone) > 1e-6 &&
                    std::abs(value_of(half, values) - before) < 0.1 * std::abs(with_mouse_alone))
                    return true;
            }
        }
        return false;
    }

    Analysis& analysis_;
    const Trace& trace_;
    std::function<bool(const Symbol&)> is_camera_;
    std::unordered_map<const Symbol*, std::vector<const TermPair*>> pictures_;
    std::map<std::pair<const Symbol*, std::size_t>, const Symbol*> partners_;
};

/// One side of an area: a formula of the mouse, and the edge that it is held against.
struct Side {
    Term mouse;
    Term edge;
    bool is_start;
    const Node* site;
};

std::optional<Side> side_of(Term condition) {
    const bool is_denied = bare(condition)->op == Op::logical_not;
    const Term test = bare(is_denied ? bare(condition)->a : condition);
    if (test->a->has_mouse == test->b->has_mouse || test->origin.site == nullptr) return std::nullopt;
    if (test->b->has_mouse) return Side{test->b, test->a, !is_denied, test->origin.site};
    return Side{test->a, test->b, is_denied, test->origin.site};
}

} // namespace

std::optional<Slip> empty_area(Analysis& analysis, Term area) {
    for (const std::size_t axis : {0U, 1U}) {
        const std::vector<Term> sides = sides_along(area, analysis.run.trace(), axis);
        std::optional<Side> start = sides.size() == 2 ? side_of(sides[0]) : std::nullopt;
        std::optional<Side> end = sides.size() == 2 ? side_of(sides[1]) : std::nullopt;
        if (!start || !end || start->is_start == end->is_start || !same(start->mouse, end->mouse)) continue;
        // The arms of `if (x < edge) ... else if (x > edge)` leave only the edge to the last one.
        if (start->site->enclosing(Form::branch) != end->site->enclosing(Form::branch) &&
            std::ranges::any_of(sides, [](Term side) { return bare(side)->op == Op::logical_not; }))
            continue;
        if (end->is_start) std::swap(start, end);
        // The text itself must show it, since a size that is read as 0 may be set in a way that was not followed.
        const Term far = bare(end->edge);
        const bool is_flat = same(start->edge, far) && start->edge->is_exact && end->edge->is_exact &&
                             start->edge->origin.site->text() == end->edge->origin.site->text() &&
                             start->edge->origin.frame == end->edge->origin.frame;
        const bool is_reversed = far->op == Op::subtract && far->is_exact && same(far->a, start->edge) &&
                                 !(far->b->is_constant && far->b->value <= 0);
        if (!is_flat && !is_reversed) continue;
        const std::string summary = fmt::format("No click can pass this test: along {}, the area ends {} it starts.",
                                                axis == 0 ? 'x' : 'y', is_flat ? "where" : "before");
        return Slip{is_flat ? end->site : far->origin.site,
                    Use::hit,
                    {.kind = is_flat ? diagnose::Kind::offset_missing : diagnose::Kind::sign_flipped,
                     .summary = summary,
                     .fix = "Add the thing's size to its position, to get its far side."},
                    is_flat ? "" : "This is right if what is subtracted is negative."};
    }
    return std::nullopt;
}

std::vector<Slip> lopsided_points(Analysis& analysis) {
    PointJudge judge(analysis);
    std::map<std::tuple<const Object*, const Node*, std::ptrdiff_t>, Term> operands;
    std::vector<Slip> found;
    for (const Term operand : analysis.run.trace().mouse_operands) {
        const auto [holder, place] = position_of(operand->origin.site);
        operands[{operand->origin.frame, holder, place}] = operand;
        const auto before = operands.find({operand->origin.frame, holder, place - 1});
        if (const std::optional<Slip> point =
                before != operands.end() ? judge.judge(before->second, operand) : std::nullopt)
            found.push_back(*point);
    }
    return found;
}

} // namespace coordlab::check
