#include "check/correct/edits.hpp"

#include <algorithm>
#include <set>

namespace coordlab::check {

namespace {

/// Python's `__add__` and Lua's `__add`, but not a private method such as Python's `__pick`.
bool is_special(const Node& function) {
    return function.word.starts_with("__") &&
           (function.word.ends_with("__") || function.source->language != Language::python);
}

/// From the bottom up, since a drag's second move holds the same expression's result for the first.
std::vector<Term> rewritten_throughout(Terms& terms, std::vector<Term> formulas,
                                       const std::function<Term(Term)>& change) {
    std::unordered_map<Term, Term> made{{nullptr, nullptr}};
    for (const Term part : parts_of(formulas)) {
        const Term own = part->symbol != nullptr
                             ? part
                             : terms.with_operands(part, made.at(part->a), made.at(part->b), made.at(part->c));
        const Term changed = change(own);
        made[part] = changed != nullptr ? changed : own;
    }
    for (Term& formula : formulas) formula = made.at(formula);
    return formulas;
}

} // namespace

Picking::Picking(Analysis& analysis, const Law& law) : analysis_(analysis), law_(law) {
    constexpr std::size_t most_expressions = 300;
    std::unordered_map<const Node*, const Object*> drawn; // With the frame that the drawing runs it in.
    const bool is_one_run = law.link().occasion.origin.site == law.link().picture.occasion.origin.site;
    std::set<std::pair<const Object*, Name>> drawn_fields;
    for (const Term part : parts_of(law.link().picture.terms())) {
        drawn.emplace(part->is_exact ? part->origin.site : nullptr, part->origin.frame);
        drawn_fields.emplace(part->holder, part->name);
    }
    // A zoom is not put right by zooming otherwise.
    for (const Term part : law.link().next_scale != nullptr ? parts_of(law.link().next_scale) : std::vector<Term>()) {
        if (part->is_exact) drawn.emplace(part->origin.site, part->origin.frame);
    }
    // A box that is kept beside a picture of its size is only there to be tested.
    const auto is_hitbox = [&](Term field) {
        return law.link().use == Use::hit && law.coverage() > 0.75 && !field->holder->is_frame &&
               !drawn_fields.contains({field->holder, field->name});
    };
    const auto is_drawings = [&](Term term) {
        const auto found = drawn.find(term->origin.site);
        return found != drawn.end() && (!is_one_run || found->second != term->origin.frame);
    };
    // What a value is worked out from elsewhere, such as a camera's position, is no part of the picking.
    std::unordered_set<Term> seen;
    // A drag has each expression once for each event.
    std::set<std::tuple<const Node*, const Object*, int>> listed;
    const auto is_new = [&](Term term) {
        return !law.link().is_motion() || listed.emplace(term->origin.site, term->origin.frame, term->axis).second;
    };
    const auto visit = [&](const auto& self, Term term) -> void {
        if (term == nullptr || !seen.insert(term).second) return;
        const bool is_stored = term->holder != nullptr && term->holder->is_shared() && term->origin.site == nullptr;
        if (!term->has_mouse &&
            ((is_stored && !is_hitbox(term)) || (term->is_exact && drawn.contains(term->origin.site))))
            return;
        // A change to a guard can make a picking seem right by having the clicks that miss ignored.
        const bool is_guard = term->op == Op::choose && (term->carries_mouse || law.link().is_motion()) &&
                              law.link().use != Use::aim && law.link().use != Use::hit && !law.has_hexagons();
        for (const Term operand : {is_guard ? nullptr : term->a, term->b, term->c})
            self(self, term->symbol == nullptr ? operand : nullptr);
        const Node* function = term->origin.site != nullptr ? term->origin.site->enclosing(Form::function) : nullptr;
        const bool is_operator = function != nullptr && (function->op != Operator::none ||
                                                         (is_special(*function) && !function->has(Flag::constructs)));
        if (term->is_exact && term->origin.site != nullptr && !is_operator && is_new(term) && !is_drawings(term) &&
            expressions_.size() < most_expressions)
            expressions_.push_back(term);
    };
    for (const Term key : law.link().picked) visit(visit, key);
}

Writer& Picking::writer_at(Term expression) {
    const Origin at = expression->origin;
    return writers_.try_emplace({at.frame, at.site->source}, analysis_, at, law_.link().picked).first->second;
}

Term Picking::value_of_part(Term expression, const Node& part) {
    const std::vector<Term> parts = parts_of(expression);
    Term found = nullptr;
    for (const Term one : parts) {
        const bool is_it = one->is_exact && one->origin.site == &part && one->origin.frame == expression->origin.frame;
        if (is_it && (one->axis == expression->axis || one->axis < 0 || (found == nullptr && expression->axis < 0)))
            found = one;
    }
    return found;
}

std::vector<Term> Picking::after(std::span<const Edit* const> edits) const {
    std::vector<Term> picked = law_.link().picked;
    for (const Edit* edit : edits)
        picked = law_.link().use == Use::drag ? rewritten_throughout(analysis_.terms(), picked, edit->change)
                                              : analysis_.terms().rewritten(picked, edit->change);
    return picked;
}

} // namespace coordlab::check
