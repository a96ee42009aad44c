#include "check/judge/malformed.hpp"

#include <algorithm>

namespace coordlab::check {

std::vector<Term> sides_along(Term area, const Trace& trace, std::size_t axis) {
    std::vector<Term> sides = conjuncts_of(area);
    std::erase_if(sides, [&](Term side) {
        const Term test = bare(bare(side)->op == Op::logical_not ? bare(side)->a : side);
        return !is_inequality(test->op) || !depends_on(test, *trace.mouse.at(axis)) ||
               depends_on(test, *trace.mouse.at(1 - axis));
    });
    return sides;
}

bool is_lopsided(const Link& link, const Trace& trace) {
    const std::vector<Term>& formulas = link.use == Use::aim ? link.toward : link.picked;
    if (link.use == Use::hit) {
        const std::size_t across = sides_along(formulas[0], trace, 0).size();
        const std::size_t down = sides_along(formulas[0], trace, 1).size();
        if (across + down == 4) return across != down;
    } else if (formulas.size() != 2 || link.use == Use::zoom || link.use == Use::drag || link.use == Use::pair) {
        return false;
    }
    const auto is_carried = [&](const Symbol* half) {
        std::vector<Term> open = formulas;
        std::unordered_set<Term> seen;
        while (!open.empty()) {
            const Term part = open.back();
            open.pop_back();
            if (part == nullptr || !part->has_mouse || !seen.insert(part).second) continue;
            if (part->symbol == half) return true;
            open.insert(open.end(), {part->op == Op::choose ? nullptr : part->a, part->b, part->c});
        }
        return false;
    };
    return !std::ranges::all_of(trace.mouse, is_carried);
}

bool mixes_sides(AnyRect area, AnyRect picture) {
    const auto is_side = [&](double length) {
        return std::min(std::abs(length - picture.width()), std::abs(length - picture.height())) < 1.5;
    };
    return (area.min - picture.min).length() < 2 && is_side(area.width()) && is_side(area.height()) &&
           (area.max - picture.max).length() > 8;
}

bool has_crossed_sides(Term area, SymbolValues values, const Trace& trace) {
    constexpr double far = 1 << 14;
    return std::ranges::any_of(std::array<std::size_t, 2>{0, 1}, [&](std::size_t axis) {
        const auto holds_at = [&](Term side, double at) {
            return values.set(trace.mouse.at(axis), at), holds(side, values);
        };
        double start = -far;
        double end = far;
        for (const Term side : sides_along(area, trace, axis)) {
            const bool is_start = holds_at(side, far);
            if (holds_at(side, -far) == is_start) continue;
            double edge = 0;
            for (int halvings = 1; halvings < 16; ++halvings)
                edge += std::ldexp(holds_at(side, edge) == is_start ? -far : far, -halvings);
            is_start ? start = std::max(start, edge) : end = std::min(end, edge);
        }
        return start > end + 4;
    });
}

} // namespace coordlab::check
