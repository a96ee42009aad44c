#include "check/judge/resolver.hpp"

#include "check/judge/easing.hpp"
#include "check/text/limits.hpp"

#include <algorithm>
#include <ranges>

namespace coordlab::check {
namespace {

constexpr std::size_t most_variants = 8;
constexpr int most_overflows = 4;

/// For a minimum, a maximum or a choice with the mouse on one side only: that side.
Term unclamped(Term term) {
    const bool is_choice = term->op == Op::choose;
    if (!term->has_mouse || (!is_choice && term->op != Op::min && term->op != Op::max)) return nullptr;
    const Term first = is_choice ? term->b : term->a;
    const Term second = is_choice ? term->c : term->b;
    if (is_choice && term->a->has_mouse && !term->carries_mouse) return nullptr; // One rung of a ladder.
    return first->has_mouse == second->has_mouse ? nullptr : first->has_mouse ? first : second;
}

/// A model turns and scales by whatever it is given. Where that is no turn, nothing is left of it to explain.
Term simplified(Terms& terms, Term term) {
    if (term->is_exact) return term;
    if ((term->op == Op::sin || term->op == Op::cos) && is_number(term->a, 0))
        return terms.number(term->op == Op::cos ? 1 : 0);
    const auto is_plain = [](Term operand) {
        return operand->op == Op::number && operand->origin.site == nullptr &&
               (operand->value == 0 || operand->value == 1);
    };
    const bool may_drop = (is_sum(term->op) || term->op == Op::multiply) && (is_plain(term->a) || is_plain(term->b));
    return may_drop ? terms(term->op, term->a, term->b, term->origin) : term;
}

} // namespace

bool Resolver::has_steps(const Symbol& symbol) {
    return std::ranges::any_of(symbol.stores, [](const Store& store) { return store.is_step && !store.is_forced; });
}

bool Resolver::follows_play(Term term) {
    return std::ranges::any_of(symbols_in(term), [](const Symbol* symbol) { return has_steps(*symbol); });
}

const std::vector<Store>& Resolver::assignments(const Symbol& symbol) {
    const auto [entry, is_new] = assignments_.try_emplace(&symbol);
    std::vector<Store>& kept = entry->second;
    for (const bool takes_forced : {false, true}) {
        if (!is_new || !kept.empty()) break;
        std::ranges::copy_if(symbol.stores, std::back_inserter(kept), [&](const Store& store) {
            return !store.is_step && (takes_forced || !store.is_forced) && bare(store.value)->op != Op::absent;
        });
    }
    // An object's first values are noted when the callback that made it ends, which may have changed them.
    if (const auto first = std::ranges::find_if(kept, &Store::is_initial); is_new && first != kept.end())
        std::rotate(kept.begin(), first, first + 1);
    // A position that is worked out again from a thing's cell owes nothing to the one that it was made with.
    const auto follows_others = [&](const Store& store) {
        return !store.is_initial && !store.value->has_mouse &&
               std::ranges::any_of(symbols_in(store.value), [&](const Symbol* other) {
                   return other != &symbol && belongs_to_element(*other) && !other->stores.empty();
               });
    };
    if (is_new && belongs_to_element(symbol) && !has_steps(symbol) && std::ranges::any_of(kept, follows_others) &&
        std::ranges::all_of(kept, [&](const Store& store) { return store.is_initial || follows_others(store); }))
        std::erase_if(kept, [](const Store& store) { return store.is_initial; });
    if (!is_new || kept.size() < 2 || !kept[0].value->is_constant) return kept;
    // Several constructions that leave it empty give it one first value.
    const auto is_empty = [](const Store& store) { return store.is_initial && is_number(store.value, 0); };
    if (is_empty(kept[0]) && !std::ranges::all_of(kept, &Store::is_initial))
        kept.erase(std::remove_if(kept.begin() + 1, kept.end(), is_empty), kept.end());
    const auto is_formula = [](const Store& store) { return !store.value->is_constant; };
    const bool is_table = kept.size() > 2 && std::ranges::all_of(kept, &Store::is_initial);
    const bool is_element =
        place_of(&symbol) != nullptr && !place_of(&symbol)->owner->is_frame && !place_of(&symbol)->owner->is_single &&
        (kept[0].value->value != 0 || is_table || place_of(&symbol)->key.name == keys::element.name) &&
        std::ranges::none_of(kept, is_formula);
    // A flag that play sets has both of its values.
    const Node* literal = bare(kept[1].value)->origin.site;
    const bool is_flag = literal != nullptr && literal->form == Form::number && literal->has(Flag::constant);
    const bool is_replaced =
        !is_flag && (kept[0].value->value == 0 || std::ranges::any_of(kept, is_formula) || kept[1].guard == nullptr);
    if (is_replaced && !is_element && (!has_steps(symbol) || kept[1].guard == nullptr)) kept.erase(kept.begin());
    return kept;
}

const std::vector<Store>& Resolver::settled_values(const Symbol& symbol) {
    if (!symbol.holds_mouse || !has_steps(symbol)) return assignments(symbol);
    const auto [entry, is_new] = settled_values_.try_emplace(&symbol, assignments(symbol));
    for (Store store : is_new ? symbol.stores : std::vector<Store>()) {
        store.value = !store.is_step || store.is_forced
                          ? nullptr
                          : easing_target(terms_, const_cast<Symbol&>(symbol), store.value);
        if (store.value != nullptr) entry->second.push_back(store);
    }
    return entry->second;
}

bool Resolver::is_out_of_work() const { return variant_terms_ > limits::variant_parts; }

Term Resolver::put_in(Term term, Term value) {
    const Place* place = place_of(term->symbol);
    return terms_.make({.op = Op::named,
                        .type = term->type != Numeric::unknown ? term->type : value->type,
                        .a = value,
                        .holder = place->owner->root()->object,
                        .name = place->key.name});
}

/// One line has set both: at the start, from the first values of what it reads, and later from whatever those are.
bool Resolver::is_first_run_of(const Store& first, const Store& later) {
    if (first.value->origin.site != later.value->origin.site || first.value->is_constant || first.value->has_mouse ||
        &first == &later)
        return false;
    const Term own = (*this)(first.value);
    const Term general = (*this)(later.value);
    return !same(own, general) && same(own, terms_.rewritten(general, [&](Term part) -> Term {
        if (part->symbol == nullptr || depends_on(own, *part->symbol)) return nullptr;
        const std::vector<Store>& given = part->symbol->stores;
        const auto start = std::ranges::find_if(given, &Store::is_initial);
        return given.empty() ? part : (*this)((start != given.end() ? *start : given[0]).value);
    }));
}

Term Resolver::definition(Symbol& symbol) {
    if (const auto known = definitions_.find(&symbol); known != definitions_.end()) return known->second;
    const Term own = definitions_[&symbol] = terms_.of(symbol);
    if (symbol.kind != Symbol::Kind::variable || has_steps(symbol) || depth_ > 24) return own;
    const Scoped depth(depth_, depth_ + 1);
    const Scoped<const Symbol*> defining(defining_, &symbol);
    Term formula = nullptr;
    // A first value stands only until the formula is worked out.
    const auto is_superseded = [&](const Store& first) {
        const auto all = assignments(symbol) | std::views::reverse;
        const auto set_later = std::ranges::find(all, false, &Store::is_initial);
        const Store& last = set_later != all.end() ? *set_later : all.front();
        const Term later = (*this)(last.value);
        if (first.is_initial && !last.is_initial) return !later->is_constant;
        return first.guard == nullptr && last.guard == nullptr && first.callback != last.callback &&
               !belongs_to_element(symbol) && follows_play(later);
    };
    for (const Store& store : assignments(symbol)) {
        const Term value = (*this)(store.value);
        if (value->is_constant && is_superseded(store)) continue;
        if (std::ranges::any_of(assignments(symbol), [&](const Store& other) { return is_first_run_of(store, other); }))
            continue;
        if (value->has_mouse || depends_on(value, symbol) || (formula != nullptr && !same(formula, value))) return own;
        formula = value;
    }
    return definitions_[&symbol] = formula != nullptr ? put_in(own, formula) : own;
}

Term Resolver::operator()(Term term) {
    if (term == nullptr || term->is_constant) return term;
    if (term->symbol != nullptr) return definition(*term->symbol);
    if (const auto known = resolved_.find(term); known != resolved_.end()) return known->second;
    Term result = nullptr;
    // A variable that this frame has already set, in one of several ways, is the symbol that a click reads.
    if (term->holder != nullptr && term->holder->is_shared() && !term->has_mouse && !term->has_counter &&
        term->a->symbol == nullptr) {
        const auto& places = term->holder->summary->root()->places;
        Place* place = places.contains(term->name) ? places.at(term->name) : nullptr;
        const bool is_state = place != nullptr && place->term != nullptr && !place->is_restored && place != defining_ &&
                              !place->stores.empty() && !(place->current && place->current->is_engine_state);
        if (is_state && (has_steps(*place) ||
                         (!term->holder->is_frame && definition(*place)->symbol == place && !place->holds_mouse)))
            result = terms_.with_operands(term, place->term);
    }
    if (result == nullptr) {
        const Term a = (*this)(term->a);
        const bool is_choice = term->op == Op::choose;
        const auto is_absent = [](Term arm) { return bare(arm)->op == Op::absent; };
        // `option || 1`, where the game never sets the option.
        const Symbol* tested =
            is_choice && is_whole_game_ ? symbol_of(bare(a)->op == Op::present ? bare(a)->a : a) : nullptr;
        if (tested != nullptr && tested->kind == Symbol::Kind::variable && tested->stores.empty() &&
            symbol_of((*this)(term->b)) == tested)
            return resolved_[term] = (*this)(term->c);
        // Where a value may be absent for a reason that has nothing to do with the mouse, it is taken to be there.
        result = is_choice && !a->may_have_mouse && (is_absent(term->b) || is_absent(term->c))
                     ? (*this)(is_absent(term->b) ? term->c : term->b)
                 : is_choice && a->is_constant
                     ? (*this)(is_true(a->value) ? term->b : term->c)
                     : simplified(terms_, terms_.with_operands(term, a, (*this)(term->b), (*this)(term->c)));
    }
    return resolved_[term] = result;
}

std::vector<Term> Resolver::with_event(const std::vector<Term>& terms, std::uint64_t event,
                                       const std::function<bool(const Store&, const Symbol&)>& is_wanted, Term* guard) {
    return terms_.rewritten(terms, [&](Term term) -> Term {
        if (term->is_constant || (guard != nullptr && !term->may_have_mouse)) return term;
        if (term->symbol == nullptr || term->symbol->kind != Symbol::Kind::variable) return nullptr;
        for (const Store& store : settled_values(*term->symbol)) {
            if (store.event != event || !is_wanted(store, *term->symbol)) continue;
            if (guard != nullptr && *guard == nullptr) *guard = store.guard;
            return put_in(term, (*this)(store.value));
        }
        return nullptr;
    });
}

std::size_t Resolver::size_of(Term term) {
    std::size_t& size = sizes_[term];
    return size != 0 ? size : size = parts_of(term).size();
}

std::vector<Variant> Resolver::with_mouse(std::vector<Term> terms, const std::function<bool(const Symbol&)>& stays) {
    std::vector<Variant> done;
    const std::size_t terms_before = terms_.size();
    std::vector<std::pair<Variant, std::vector<const Symbol*>>> open{{{(*this)(std::move(terms))}, {}}};
    // What grows so large is the work of the game's rules, and no picking.
    const auto is_too_large = [&] { return is_out_of_work() || terms_.size() - terms_before > 4 * limits::key_parts; };
    const Symbol* first = nullptr;
    for (int rounds = 0; !open.empty() && done.size() < most_variants && rounds < 40; ++rounds) {
        if (rounds > 0 && is_too_large()) break;
        auto [variant, used] = std::move(open.front());
        open.erase(open.begin());
        std::vector<Term> lacking;
        std::ranges::copy_if(variant.terms, std::back_inserter(lacking),
                             [](Term term) { return term->may_have_mouse && !term->has_mouse; });
        // Of several variables that are given the mouse, the one that is given it most directly holds its position.
        const Symbol* best = nullptr;
        std::size_t best_rank = 0;
        for (const Symbol* symbol : symbols_in(lacking)) {
            if (!symbol->holds_mouse || symbol->kind != Symbol::Kind::variable || stays(*symbol) ||
                std::ranges::count(used, symbol) > 0)
                continue;
            for (const Store& store : settled_values(*symbol)) {
                const std::size_t rank =
                    size_of(store.value) + (store.value->has_mouse ? 0 : 1'000) + (has_steps(*symbol) ? 10'000 : 0);
                if (store.value->may_have_mouse && (best == nullptr || rank < best_rank))
                    std::tie(best, best_rank) = std::pair(symbol, rank);
            }
        }
        if (best == nullptr || used.size() > 5) {
            if (std::ranges::any_of(variant.terms, &TermNode::has_mouse)) done.push_back(variant);
            continue;
        }
        if (used.empty()) first = best;
        if (overflows_[first] >= most_overflows) break;
        used.push_back(best);
        std::vector<Term> seen;
        for (const Store& store : settled_values(*best)) {
            const auto is_same = [&](Term other) {
                return same(other, store.value) && other->origin.site == store.value->origin.site;
            };
            if (!store.value->may_have_mouse || is_too_large() || std::ranges::any_of(seen, is_same)) continue;
            seen.push_back(store.value);
            // Its other half was set at the same time, by a formula of about the same size.
            const auto is_wanted = [&](const Store& other, const Symbol& symbol) {
                return other.value->may_have_mouse && other.value->has_mouse == store.value->has_mouse &&
                       !stays(symbol) && has_steps(symbol) == has_steps(*best) &&
                       std::abs(other.value->depth - store.value->depth) <= 6;
            };
            Term guard = nullptr;
            Variant next{with_event(variant.terms, store.event, is_wanted, &guard)};
            next.guard = terms_.both(variant.guard, guard);
            next.stores = variant.stores;
            next.stores.push_back(&store);
            next.skips_steps =
                variant.skips_steps || std::ranges::any_of(best->stores, [&](const Store& one) {
                    return one.is_step && (!is_sum(bare(one.value)->op) || one.callback != store.callback);
                });
            open.emplace_back(std::move(next), used);
        }
    }
    if (done.empty() && is_too_large()) ++overflows_[first];
    variant_terms_ += terms_.size() - terms_before;
    return done;
}

std::vector<std::vector<Term>> Resolver::with_counters(const std::vector<Term>& terms) {
    std::vector<std::vector<Term>> all{terms};
    std::vector<std::uint64_t> events;
    const auto counts = [&](const Store& store, const Symbol&) {
        return (*this)(store.value)->has_counter && !store.value->has_mouse;
    };
    for (const Symbol* symbol : symbols_in(terms)) {
        for (const Store& store :
             symbol->kind == Symbol::Kind::variable ? assignments(*symbol) : std::vector<Store>()) {
            if (all.size() > 3 || place_of(symbol)->owner->is_frame || std::ranges::count(events, store.event) > 0 ||
                !counts(store, *symbol))
                continue;
            events.push_back(store.event);
            all.push_back(with_event(terms, store.event, counts, nullptr));
        }
    }
    return all;
}

std::vector<Term> smoothed(Terms& terms, std::span<const Term> formulas) {
    return terms.reduced(formulas, [](Term term) {
        return !term->has_mouse ? term : term->op == Op::named || is_rounding(term->op) ? term->a : unclamped(term);
    });
}

std::vector<Term> without_clamps(Terms& terms, std::span<const Term> formulas, Clamps clamps) {
    std::unordered_map<Term, Term> done;
    const auto change = [&](const auto& self, Term term) -> Term {
        if (term == nullptr || !term->has_mouse || term->symbol != nullptr || is_condition(term->op)) return term;
        if (const auto known = done.find(term); known != done.end()) return known->second;
        const Term kept = unclamped(term);
        if (kept == nullptr)
            return done[term] =
                       terms.with_operands(term, self(self, term->a), self(self, term->b), self(self, term->c));
        const Term value = self(self, kept);
        if (clamps == Clamps::ignored) return done[term] = value;
        if (term->op == Op::choose) {
            if (!term->a->has_mouse)
                return done[term] = value; // The other arm is for a keyboard, or for before the first click.
            return done[term] = kept == term->b ? terms.choose(term->a, value, terms.absent())
                                                : terms.choose(term->a, terms.absent(), value);
        }
        const Term limit = kept == term->a ? term->b : term->a;
        return done[term] = terms.choose(term->op == Op::min ? terms(Op::less_equal, value, limit)
                                                             : terms(Op::less_equal, limit, value),
                                         value, terms.absent());
    };
    std::vector<Term> results;
    for (const Term formula : formulas) results.push_back(change(change, formula));
    return results;
}

} // namespace coordlab::check
