#include "check/assess/layouts.hpp"

#include <algorithm>

namespace coordlab::check {

bool may_be_half_its_size(const Assessment& result) {
    const Law& law = *result.law;
    constexpr double largest_half = 160;
    const auto is_half = [&](const Operand& axis) {
        const double shift = axis.shift(result.witness.values);
        return shift <= 0 && shift > -largest_half;
    };
    return !law.size_symbols().empty() && result.faults.size() == 1 && result.is_only({Kind::offset_missing}) &&
           result.faults[0].stage && std::ranges::all_of(result.faults[0].stage->axes, is_half);
}

bool may_hold_by_middle(const Assessment& result, const OneSided& sides) {
    const Law& law = *result.law;
    constexpr double largest_half = 128;
    const std::optional<AnyPoint> corner = law.link().use == Use::place ? law.landing(result.witness) : std::nullopt;
    const AnyVector back = corner ? result.witness.mouse - *corner : AnyVector();
    return result.is_only({Kind::offset_missing}) && sides.drawing.empty() &&
           (!law.link().picture.kind || !law.size_symbols().empty()) && std::min(back.x, back.y) > 0 &&
           std::max(back.x, back.y) <= largest_half;
}

bool is_held_where_grabbed(Analysis& analysis, const Assessment& result, const OneSided& sides) {
    const Law& law = *result.law;
    return law.link().use == Use::place && result.is_only({Kind::offset_missing, Kind::extra_offset}) &&
           std::ranges::any_of(sides.drawing, [&](const Symbol* symbol) {
               const auto is_moved_too = [&](const Picture& other) {
                   return depends_on(other.points[0][0], *symbol) &&
                          std::ranges::count(symbols_in(other.points[0][0]), true, &Symbol::holds_mouse) < 2 &&
                          !other.points[0][0]->has_mouse;
               };
               return symbol->holds_mouse && !Resolver::has_steps(*symbol) &&
                      depends_on(law.link().picture.points[0][0], *symbol) &&
                      std::ranges::none_of(analysis.pictures, is_moved_too);
           });
}

bool is_own_layout(Analysis& analysis, const Assessment& result, const OneSided& sides) {
    const Law& law = *result.law;
    const auto moves_others = [&](const Fault& fault) {
        const Term offset =
            !fault.stage ? nullptr : fault.stage->axes[fault.stage->axes[0].term != nullptr ? 0 : 1].term;
        return offset == nullptr || std::abs(value_of(offset, result.witness.values)) > 128 ||
               std::ranges::any_of(analysis.pictures, [&](const Picture& other) {
                   return !other.points[0][0]->may_have_mouse &&
                          std::ranges::any_of(parts_of(other.points[0]), [&](Term part) {
                              return part->origin.site != nullptr && same(part, offset);
                          });
               });
    };
    const auto is_played = [](const Symbol* symbol) {
        return Resolver::has_steps(*symbol) || symbol->kind == Symbol::Kind::unseen ||
               symbol->kind == Symbol::Kind::window || symbol->holds_mouse;
    };
    return law.link().use == Use::place && !analysis.is_snippet && result.is_only({Kind::offset_missing}) &&
           sides.picking.empty() && std::ranges::none_of(sides.drawing, is_played) &&
           std::ranges::none_of(result.faults, moves_others);
}

bool may_lie_beside_mouse(Analysis& analysis, const Assessment& result, const OneSided& sides) {
    const auto is_views = [&](const Symbol* symbol) {
        const auto moves_it = [&](const Picture& other) {
            return (depends_on(other.points[0][0], *symbol) || depends_on(other.points[0][1], *symbol)) &&
                   std::ranges::none_of(result.use->links, [&](const Link& own) {
                       return own.picture.occasion.origin.site == other.occasion.origin.site;
                   });
        };
        return symbol->kind != Symbol::Kind::variable || symbol->is_camera ||
               std::ranges::any_of(analysis.pictures, moves_it);
    };
    const bool has_view = !sides.drawing.empty() && std::ranges::all_of(sides.drawing, is_views);
    const auto offsets = std::ranges::count(result.faults, Kind::offset_missing, &Fault::kind);
    std::unordered_set<std::uint64_t> places;
    for (const Link& link : result.use->links)
        places.insert(
            identity_of(replaced(analysis.terms(), link.picture.points[0], link.keys, result.use->links[0].keys)));
    const auto is_fixed = [](const Operand& axis) { return axis.term == nullptr || axis.term->is_constant; };
    const bool is_fixed_offset = result.is_only({Kind::offset_missing}) && result.faults[0].stage &&
                                 std::ranges::all_of(result.faults[0].stage->axes, is_fixed);
    if (analysis.is_snippet) return false;
    // A point that is worked out from the mouse, such as the tip of a ray.
    if (result.use->use == Use::place && result.is_only({Kind::extra_offset, Kind::extra_scale}))
        return sides.picking.empty() || !std::ranges::all_of(sides.picking, is_views) ||
               std::ranges::count(parts_of(result.use->picked), Op::sin, &TermNode::op) > 0;
    return sides.picking.empty() && offsets > 0 &&
           (result.faults.size() > 1 ? !has_view && (offsets > 1 || !sides.drawing.empty())
                                     : is_fixed_offset && places.size() > 2);
}

} // namespace coordlab::check
