#include "check/explain/idle_values.hpp"

#include "check/explain/stages.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coordlab::check {

Link with_idle_values_freed(Analysis& analysis, Link link) {
    const std::vector<Term> picked = parts_of(link.picked);
    std::unordered_map<const Node*, Term> freed;
    for (const Term part : parts_of(link.picture.points[0])) {
        const Term operand = is_product(part->op) || is_sum(part->op) ? part->b : nullptr;
        if (operand == nullptr || !is_number(operand, is_product(part->op) ? 1 : 0)) continue;
        const std::vector<Term> inside = parts_of(operand);
        const auto stored =
            std::ranges::find_if(inside, [](Term one) { return one->holder != nullptr && one->holder->is_shared(); });
        const auto variable = std::find_if(stored, inside.end(), is_variable_read);
        const Node* literal = inside[0]->op == Op::number && inside.size() == inside.back()->depth + 1U
                                  ? inside[0]->origin.site
                                  : nullptr;
        const Node* setter = literal == nullptr ? nullptr
                             : literal->parent->form == Form::list || literal->parent->form == Form::keyword
                                 ? literal->parent->parent
                                 : literal->parent;
        if (variable == inside.end() || setter == nullptr || freed.contains(literal) || setter->has(Flag::constant) ||
            setter->has(Flag::macro))
            continue;
        const bool is_read = std::ranges::any_of(picked, [&](Term one) { return one->origin.site == literal; });
        if (!is_read && ((setter->form != Form::assign && setter->form != Form::declare) ||
                         (is_sum(part->op) && link.use != Use::pair)))
            continue;
        const Term read = *variable;
        Symbol& symbol = analysis.terms().new_symbol(Symbol::Kind::unseen, spelled(read));
        symbol.doubt =
            fmt::format("{} is ever other than {}, and nothing changes it yet", as_code(symbol.label), read->value);
        symbol.usual = read;
        symbol.site = read->origin.site;
        freed[literal] = analysis.terms().of(symbol);
    }
    const auto change = [&](Term term) {
        return term->op == Op::number && freed.contains(term->origin.site) ? freed.at(term->origin.site) : nullptr;
    };
    link.picked = analysis.terms().rewritten(link.picked, change);
    for (TermPair& point : link.picture.points)
        point = {analysis.terms().rewritten(point[0], change), analysis.terms().rewritten(point[1], change)};
    return link;
}

} // namespace coordlab::check
