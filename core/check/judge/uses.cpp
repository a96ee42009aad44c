#include "check/judge/uses.hpp"

#include "check/judge/law.hpp"

#include <algorithm>

// What the finders of each use share.
namespace coordlab::check {

bool rounds_mouse(Term term) {
    return term->has_mouse && (is_rounding(term->op) || term->op == Op::modulo || term->op == Op::remainder);
}

bool cancels_out(Terms& terms, const TermPair& point, Term formula) {
    const std::array others{terms.number(3), terms.number(5)};
    return nearly(replaced(terms, {&formula, 1}, point, others)[0]->value, formula->value);
}

bool is_turn(Term term) {
    return term->has_mouse && (term->op == Op::atan2 || (term->op == Op::divide && term->b->has_mouse));
}

bool is_from_origin(const Link& link) {
    return link.use == Use::aim && std::ranges::all_of(link.toward, [](Term half) {
               for (;; half = half->op == Op::named && half->c != nullptr ? half->c : half->a) {
                   if (half->op != Op::named && (half->op != Op::divide || !half->b->has_mouse))
                       return half->symbol != nullptr && half->has_mouse;
               }
           });
}

std::vector<Symbol*> counters_in(std::span<const Term> formulas) {
    std::vector<Symbol*> counters = symbols_in(formulas);
    std::erase_if(counters, [](const Symbol* symbol) { return symbol->kind != Symbol::Kind::counter; });
    return counters;
}

bool UseOfMouse::searches_board() const { return use == Use::hit && counters_in(picked).size() == 2; }

const Symbol* obstacle_in(std::span<const Term> formulas) {
    const std::vector<Symbol*> symbols = symbols_in(formulas);
    const auto found = std::ranges::find_if(
        symbols, [](const Symbol* symbol) { return symbol->kind == Symbol::Kind::unknown && symbol->holds_mouse; });
    return found == symbols.end() ? nullptr : *found;
}

double mouse_rate(Analysis& analysis, Term formula) {
    const Term smooth = smoothed(analysis.terms(), {&formula, 1})[0];
    analysis.states->study({&smooth, 1}, &TermNode::has_mouse);
    SymbolValues values = analysis.states->state(symbols_in(smooth), 0, States::Reach::shown);
    const auto at = [&](double x, double y) {
        set_mouse(values, analysis.run.trace(), {x, y});
        return value_of(smooth, values);
    };
    return std::hypot(at(364, 200) - at(300, 200), at(300, 264) - at(300, 200)) / 64;
}

double snap_of(Analysis& analysis, Term position) {
    const double rate = mouse_rate(analysis, position);
    double step = 0;
    for (const Term part : parts_of(position)) {
        const double own = !rounds_mouse(part)     ? 0
                           : is_rounding(part->op) ? mouse_rate(analysis, part)
                           : part->b->is_constant  ? mouse_rate(analysis, part->a) / part->b->value
                                                   : 1. / 64;
        if (own > 0) step = std::max(step, rate / own);
    }
    return step;
}

Term click_guard(Analysis& analysis, Term guard) {
    Term all = nullptr;
    for (const Term condition : conjuncts_of(guard)) {
        Term& known = analysis.click_conditions[condition];
        const std::vector<Variant> variants =
            known == nullptr && condition->may_have_mouse
                ? analysis.resolve->with_mouse(
                      {condition},
                      [&](const Symbol& s) { return analysis.drawn_symbols.contains(&s) && Resolver::has_steps(s); })
                : std::vector<Variant>();
        if (known == nullptr) known = variants.empty() ? (*analysis.resolve)(condition) : variants[0].terms[0];
        all = analysis.terms().both(all, known);
    }
    return all;
}

std::vector<Term> cell_roundings(Analysis& analysis, std::span<const Term> picked) {
    std::vector<Term> found;
    const auto is_found = [&](Term part) {
        return rounds_mouse(part) &&
               std::ranges::any_of(found, [&](Term one) { return one->origin.site == part->origin.site; });
    };
    // The first rounding may only be to a large pixel of the art. Where the size of a cell is not seen, it may be taken
    // for smaller than any is.
    for (const double fastest : {1. / 9, fastest_cell_rate, 0.9}) {
        for (const Term part : found.empty() ? parts_of(picked) : std::vector<Term>()) {
            if (found.size() < 2 && rounds_mouse(part) && !is_found(part) && mouse_rate(analysis, part) < fastest &&
                std::ranges::none_of(parts_of(part->a), is_found))
                found.push_back(part);
        }
    }
    return found;
}

std::uint64_t family_of(Analysis& analysis, std::span<const Term> picked) {
    std::uint64_t id = 0;
    for (const Term rounding : cell_roundings(analysis, picked)) id += mixed(1, id_of(rounding->origin.site));
    return id;
}

bool turns_carrier(const Analysis& analysis, const Symbol& symbol) {
    const auto is_turned = [&](const Picture& picture) {
        const Term tip = picture.points[std::min<std::size_t>(1, picture.points.size() - 1)][1];
        const auto is_its_sine = [&](Term part) {
            return part->op == Op::sin && !part->may_have_mouse && depends_on(part, symbol);
        };
        return depends_on(tip, symbol) && !tip->may_have_mouse && std::ranges::any_of(parts_of(tip), is_its_sine);
    };
    return Resolver::has_steps(symbol) && !symbol.holds_mouse &&
           (std::ranges::any_of(analysis.pictures, is_turned) || std::ranges::any_of(analysis.pointers, is_turned));
}

bool keeps_old_mouse(const Symbol& symbol) {
    return belongs_to_element(symbol) && std::ranges::none_of(symbol.stores, [](const Store& store) {
               return store.value->has_mouse && store.guard == nullptr && !store.is_initial && !store.is_step;
           });
}

std::function<bool(const Symbol&)> camera_test(Analysis& analysis) {
    std::unordered_set<const Symbol*> cameras;
    std::unordered_map<const Symbol*, std::unordered_set<const Node*>> zoomed;
    for (const Picture& picture : analysis.pictures) {
        const Term x = picture.points[0][0];
        if (!x->may_have_mouse || x->has_mouse) continue;
        const std::vector<Symbol*> symbols = symbols_in(picture.points[0]);
        for (const Symbol* symbol : symbols) {
            if (!symbol->holds_mouse || cameras.contains(symbol)) continue;
            if (is_engines_camera(*symbol)) {
                cameras.insert(symbol);
                continue;
            }
            // It moves a whole lattice, or it is subtracted, or it is added to several things after their zoom.
            SymbolValues values;
            for (const Symbol* other : symbols) values.set(other, 7);
            const Term y = picture.points[0][1];
            const AnyPoint before{value_of(x, values), value_of(y, values)};
            values.set(symbol, 1007);
            const AnyVector moved = AnyPoint{value_of(x, values), value_of(y, values)} - before;
            const bool goes_back = moved.x < 0 && moved.x + moved.y < -600;
            const bool has_steps = Resolver::has_steps(*symbol);
            const auto zooms = [&](Term part) {
                return is_product(part->op) && !depends_on(part, *symbol) &&
                       std::ranges::any_of(symbols_in(part), [&](const Symbol* scale) {
                           return (Resolver::has_steps(*scale) || scale->is_result) && depends_on(x, *scale) &&
                                  depends_on(y, *scale);
                       });
            };
            if (nearly(moved.x + moved.y, 1000) && std::ranges::any_of(parts_of(x), zooms))
                zoomed[symbol].insert(picture.occasion.origin.site);
            if ((x->has_counter && y->has_counter && picture.kind != Drawing::Kind::polygon && has_steps) ||
                (goes_back && (x->has_counter || (has_steps && place_of(symbol) != nullptr))) ||
                zoomed[symbol].size() > 2)
                cameras.insert(symbol);
        }
    }
    return [cameras](const Symbol& symbol) { return cameras.contains(&symbol); };
}

} // namespace coordlab::check
