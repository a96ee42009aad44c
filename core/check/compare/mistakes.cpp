#include "check/compare/mistakes.hpp"

#include "check/compare/sorting.hpp"
#include "check/meaning/words.hpp"
#include "diagnose/mistakes/hypotheses.hpp"
#include "diagnose/mistakes/phrasing.hpp"
#include "io/number.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace coordlab::check {
namespace {

using diagnose::Hypothesis;
using diagnose::IntendedRoute;
using diagnose::Kind;
using diagnose::Mapping;
using diagnose::Move;
using diagnose::Part;

constexpr std::array<AnyPoint, 3> probe_clicks{{{313, 127}, {-71, 419}, {587, -233}}};
constexpr std::size_t most_stages_for_two = 10;

void replace_whole(std::string& text, std::string_view old, std::string_view with) {
    const auto joins = [&](std::size_t at) {
        return at < text.size() &&
               (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || (text[at] == '.' && at + 1 < text.size()));
    };
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + 1)) {
        const bool in_code = std::ranges::count(text.substr(0, at), '`') % 2 == 1;
        if (in_code || joins(at - 1) || joins(at + old.size())) continue;
        text.replace(at, old.size(), with);
        at += with.size() - 1;
    }
}

/// With a blend of both sides in place of each min and max, so that neither of a letterbox's bars is 0 and hides a
/// mistake.
Term blended(const Term& term) {
    if (!term || !term->a) return term;
    Term both = with_operands(term, blended(term->a), blended(term->b));
    if (term->op != Op::min && term->op != Op::max) return both;
    return combine(Op::multiply, combine(Op::add, both->a, both->b), number_term(term->op == Op::min ? 0.43 : 0.61));
}

Stages for_search(Stages stages) {
    stages = with_exact_offsets(std::move(stages));
    for (Stage& stage : stages) {
        for (Operand& operand : stage.axes) operand.term = blended(operand.term);
    }
    return stages;
}

/// The hypotheses for one list of stages, held against one picking.
class Search {
public:
    Search(const Comparison& comparison, Stages stages, const TermPair& pick, const Spelling& spell)
        : comparison_(comparison), stages_(for_search(stages)), spelled_(std::move(stages)),
          values_(comparison.samples()[0]), spell_(spell),
          route_(scene_by_stage(stages_, values_), {"screen", "world"}), all_(diagnose::all_hypotheses(route_)) {
        for (std::size_t i = 0; i < picked_.size(); ++i) picked_[i] = apply(pick, values_, probe_clicks[i]);
        // These speak of a scene's fields, or of numbers that the code does not show.
        std::erase_if(all_, [](const Hypothesis& h) {
            return !h.mistake.field.empty() || h.mistake.kind == Kind::integer_division;
        });
        add_distant_orders();
        add_pivots();
        add_flips(pick);
        for (Hypothesis& h : all_) {
            if (h.mistake.kind == Kind::half_offset) h.odds += diagnose::odds::common; // Exactly a half is no accident.
        }
        sort_stably(all_, [](const Hypothesis& h) { return -h.odds; });
    }

    /// One mistake on both axes or on one, or one on each.
    std::vector<Mistake> simple() const {
        const std::array<bool, 2> right = fit(route_.mapping);
        std::array<const Hypothesis*, 2> by_axis{};
        for (const Hypothesis& h : all_) {
            const std::array<bool, 2> fits = fit(h.change.applied_to(route_.mapping));
            if (fits[0] && fits[1]) return {worded(h.mistake)};
            for (const std::size_t axis : {0U, 1U}) {
                if (fits[axis] && by_axis[axis] == nullptr) by_axis[axis] = &h;
            }
        }
        std::vector<Mistake> mistakes;
        for (const std::size_t axis : {0U, 1U}) {
            if (right[axis]) continue;
            if (by_axis[axis] == nullptr) return {};
            mistakes.push_back(worded(by_axis[axis]->mistake, axis == 0 ? "along x, " : "along y, "));
        }
        return mistakes;
    }

    std::vector<Mistake> two_together() const {
        if (stages_.size() > most_stages_for_two) return {};
        std::array<const Hypothesis*, 2> best{};
        double best_odds = diagnose::odds::unusual * diagnose::odds::unusual;
        Mapping both;
        for (const Hypothesis& first : all_) {
            const Mapping one = first.change.applied_to(route_.mapping);
            for (const Hypothesis& second : all_) {
                if (first.odds * second.odds <= best_odds) break;
                const bool halves = first.mistake.kind == Kind::half_offset || second.mistake.kind == Kind::half_offset;
                if (halves || std::pair(first.change.phase, &first) >= std::pair(second.change.phase, &second))
                    continue;
                both = one;
                if (!second.change.apply(both) || fit(both) != std::array{true, true}) continue;
                best = {&first, &second};
                best_odds = first.odds * second.odds;
            }
        }
        if (best[0] == nullptr) return {};
        return {worded(best[0]->mistake), worded(best[1]->mistake)};
    }

private:
    std::array<bool, 2> fit(const Mapping& mapping) const {
        std::array fits{true, true};
        for (std::size_t i = 0; i < picked_.size() && (fits[0] || fits[1]); ++i) {
            const AnyPoint p = diagnose::follow(mapping, probe_clicks[i]);
            fits = {fits[0] && nearly(p.x, picked_[i].x), fits[1] && nearly(p.y, picked_[i].y)};
        }
        return fits;
    }

    diagnose::StagePhrase phrase(const Move& move) const { return diagnose::phrase_of(route_, {&move, 1}); }

    /// Code can put a step anywhere in a line, where a scene's steps only change places with their neighbours.
    void add_distant_orders() {
        const diagnose::HypothesisList list{route_, all_};
        const Mapping& moves = route_.mapping;
        const auto reordered = [](Mapping order) {
            return diagnose::Change{diagnose::Phase::replace,
                                    [order = std::move(order)](Mapping& mapping, const diagnose::RouteState*) {
                                        mapping = order;
                                        return true;
                                    }};
        };
        for (std::size_t early = 0; early < moves.size() && moves.size() <= most_stages_for_two; ++early) {
            for (std::size_t late = early + 2; late < moves.size(); ++late) {
                const auto [first, second] = std::pair(phrase(moves[early]), phrase(moves[late]));
                for (const std::size_t middle : {early + 1, late}) {
                    Mapping order = moves;
                    std::rotate(order.data() + early, order.data() + middle, order.data() + late + 1);
                    list.add(Kind::order_swapped, diagnose::odds::unusual * 1.1, reordered(order),
                             fmt::format("{} is {} after {} is {}, not before", first.noun, first.done, second.noun,
                                         second.done),
                             fmt::format("first {}, then {}", first.order(), second.order()));
                }
            }
        }
        if (moves.size() < 2) return;
        list.add(Kind::order_swapped, diagnose::odds::unusual, reordered({moves.rbegin(), moves.rend()}),
                 "the steps are undone in the order that they are drawn", "undo the last step first");
        list.add(Kind::step_doubled, diagnose::odds::rare, reordered(diagnose::undone(moves)),
                 "the picking repeats the drawing, where it should undo it", "undo each step, the last one first");
    }

    /// A term that is taken off, and put back after a turn or a scale.
    void add_pivots() {
        const Mapping& moves = route_.mapping;
        for (std::size_t i = 0; i < moves.size(); ++i) {
            std::size_t j = i + 1;
            while (j < moves.size() && moves[j].stage.primitive != scene::Primitive::translate) ++j;
            if (moves[i].stage.primitive != scene::Primitive::translate || j == moves.size() || j == i + 1) continue;
            if (moves[j](moves[i]({})) != AnyPoint{}) continue;
            const auto both = [first = Part::of(moves[i]), second = Part::of(moves[j])](Mapping& mapping,
                                                                                        const diagnose::RouteState*) {
                return diagnose::dropping(first).apply(mapping) && diagnose::dropping(second).apply(mapping);
            };
            const std::string pivot = phrase(moves[i]).noun;
            diagnose::HypothesisList{route_, all_}.add(
                Kind::wrong_pivot, diagnose::odds::common, {diagnose::Phase::count, both},
                fmt::format("{} works about the corner (0, 0), not about its pivot {}", phrase(moves[i + 1]).noun,
                            pivot),
                fmt::format("subtract the pivot {} before turning or scaling, and add it after", pivot));
        }
    }

    void add_flips(const TermPair& pick) {
        for (const Term& name : names_in(pick, true)) {
            if (!has_word(name->key, "height h rows")) continue;
            for (const std::size_t gap : {std::size_t{0}, route_.legs.size()}) {
                diagnose::HypothesisList{route_, all_}.add(
                    Kind::y_flip, diagnose::odds::common * 1.1,
                    diagnose::inserting(gap, scene::flip(value_of(name, values_))),
                    fmt::format("y is taken from {}, which the drawing does not do", as_code(name->text)),
                    "remove the flip, unless the mouse's y runs the other way from the drawing's");
            }
        }
    }

    std::string noun_for(const Stage& stage) const {
        const auto& [x, y] = stage.axes;
        if (stage.kind == Stage::Kind::turn) {
            const std::vector<Term> names = names_in({stage.matrix[0]});
            return names.empty() ? "the rotation" : "the rotation by " + as_code(spell_(names[0]));
        }
        if (stage.mixes_axes()) return stage.kind == Stage::Kind::diamond ? "the isometric projection" : "the matrix";
        if (stage.kind == Stage::Kind::mirror) return x.term ? "the mirror" : "the Y flip";
        if (!x.term || !y.term || same(x.term, y.term)) return as_code(spell_(x.term ? x.term : y.term));
        if (!x.term->vector.empty() && x.term->vector == y.term->vector) return as_code(x.term->vector);
        const auto spelled = [&](const Operand& o) {
            const bool negated = stage.kind == Stage::Kind::shift && o.is_inverse && x.is_inverse != y.is_inverse;
            return spell_(negated ? combine(Op::negate, o.term) : o.term);
        };
        return as_code(fmt::format("({}, {})", spelled(x), spelled(y)));
    }

    /// diagnose speaks of steps and their numbers. Here each has a name.
    std::string in_names(std::string text, std::optional<scene::StepId> step, std::string_view lead) const {
        text[0] = static_cast<char>(std::tolower(text[0]));
        text.resize(std::min(text.size() - 1, text.find(", or if ")));
        const auto stage_of = [&](const Move& move) -> const Stage& { return spelled_[route_.legs[move.leg].id.step]; };
        for (const Move& move : route_.mapping) replace_whole(text, phrase(move).noun, noun_for(stage_of(move)));
        for (const Move& move : route_.mapping) {
            if (step == route_.legs[move.leg].id)
                replace_whole(text, diagnose::step_words(route_, move.leg), noun_for(stage_of(move)));
        }
        for (const Move& move : route_.mapping) {
            replace_whole(text, diagnose::step_words(route_, move.leg), noun_for(stage_of(move)));
            for (const Operand& o : stage_of(move).axes) {
                if (o.term && o.term->op != Op::number)
                    replace_whole(text, short_text(value_of(o.term, values_)), as_code(spell_(o.term)));
            }
        }
        if (comparison_.names_cells() && text.find("half a unit") != std::string::npos) {
            text = text.substr(0, text.find("half a unit")) + "half a tile out";
        }
        replace_whole(text, "in screen", "going in");
        replace_whole(text, "in world", "coming out");
        return diagnose::sentence((text.starts_with("along") ? "" : std::string(lead)) + text);
    }

    Mistake worded(Mistake mistake, std::string_view lead = "") const {
        mistake.summary = in_names(mistake.summary, mistake.step, lead);
        mistake.fix = in_names(mistake.fix, mistake.step, "");
        if (mistake.summary.find("half a tile") != std::string::npos)
            mistake.fix = "Check which point of a tile the code means: its centre, its top, or the corner of its box.";
        return mistake;
    }

    const Comparison& comparison_;
    Stages stages_;
    Stages spelled_; ///< As the drawing has them.
    const Values& values_;
    const Spelling& spell_;
    IntendedRoute route_;
    std::vector<Hypothesis> all_;
    std::array<AnyPoint, probe_clicks.size()> picked_{};
};

/// Each stage after the axes mix as two, one for each axis.
Stages axis_by_axis(const Stages& stages) {
    Stages apart;
    bool is_mixed = false;
    for (const Stage& stage : stages) {
        is_mixed = is_mixed || stage.mixes_axes();
        apart.push_back(stage);
        if (!is_mixed || stage.mixes_axes() || !stage.axes[0].term || !stage.axes[1].term) continue;
        apart.back().axes[1] = {};
        apart.push_back({stage.kind, {Operand(), stage.axes[1]}});
    }
    return apart;
}

/// The first rounding of the point that is no floor.
Term wrong_rounding(const TermPair& pick) {
    Term found;
    for (const Term& term : pick) {
        walk(term, [&](const Term& part) {
            if (found || !part->moves || !is_rounding(part->op) || part->op == Op::floor) return;
            if (rounds_point({part->a}) && is_rounding(bare(part->a)->op)) return; // A cast of a whole number.
            if (rounds_point({part})) found = part;
        });
    }
    return found;
}

/// `x // size - left // size`
bool rounds_offset_to_cells(const TermPair& pick) {
    return any_part(pick[0], [&](const Term& part) {
        if (part->moves || !is_rounding(part->op) || bare(part->a)->op != Op::divide) return false;
        const Term& size = bare(part->a)->b;
        return any_part(pick[0], [&](const Term& other) {
            return other->moves && other->op == Op::divide && same(other->b, size);
        });
    });
}

} // namespace

Explained explain(const Comparison& comparison, const Spelling& spell) {
    const Reading& reading = comparison.reading();
    TermPair pick = smoothed(reading.pick->result.terms());
    for (Term& term : pick) term = blended(with_exact_offsets(term));
    std::vector<std::pair<Search, std::size_t>> searches;
    searches.reserve(comparison.targets().size() + 1);
    for (std::size_t i = 0; i < comparison.targets().size(); ++i) {
        searches.emplace_back(Search(comparison, comparison.targets()[i].stages, pick, spell), i);
        if (auto mistakes = searches.back().first.simple(); !mistakes.empty()) return {std::move(mistakes), i};
    }
    // The mistake may be in one part of a sum or a ratio, or on one axis before the two are mixed.
    const Stages opened = stages_of(reading.draw, comparison.samples()[0], true);
    for (const Stages& finer : {opened, axis_by_axis(comparison.targets()[0].stages), axis_by_axis(opened)}) {
        if (finer.size() <= comparison.stages().size() || finer.size() > 2 * most_stages_for_two) continue;
        if (auto mistakes = Search(comparison, finer, pick, spell).simple(); !mistakes.empty())
            return {std::move(mistakes)};
    }
    return {searches[0].first.two_together()};
}

std::optional<Mistake> rounding_mistake(const Comparison& comparison, bool is_otherwise_right) {
    const TermPair pick = comparison.reading().pick->result.terms();
    if (is_otherwise_right && !comparison.is_right_unrounded(pick) &&
        !(comparison.picks_cells() && rounds_offset_to_cells(pick))) {
        return Mistake{.kind = Kind::integer_division,
                       .summary = "A ratio loses its fraction in one box, and keeps it in the other.",
                       .fix = "Work it out as the drawing does."};
    }
    if (!comparison.picks_cells()) {
        if (!is_otherwise_right) return std::nullopt;
        return Mistake{.kind = Kind::integer_division,
                       .summary = "The point loses its fraction in an integer division.",
                       .fix = "Divide in floating point."};
    }
    const Term rounding = wrong_rounding(pick);
    if (!rounding || (is_otherwise_right && rounds_offset_to_cells(pick))) {
        if (!is_otherwise_right) return std::nullopt;
        return Mistake{.kind = Kind::cell_rounding,
                       .summary = "The rounding comes too early, so that the cell's borders are in the wrong place.",
                       .fix = "Use floor once, on the result."};
    }
    using diagnose::Pick;
    const Pick pick_kind = rounding->op == Op::truncate  ? Pick::cast
                           : rounding->op == Op::ceiling ? Pick::ceiling
                                                         : Pick::round;
    const IntendedRoute grid(scene_in_names({}, {}, true, nullptr), {"world", "cell"});
    for (const Hypothesis& hypothesis : diagnose::all_hypotheses(grid)) {
        if (std::ranges::count(hypothesis.change.applied_to(grid.mapping), pick_kind, &Move::pick) == 0) continue;
        Mistake mistake = hypothesis.mistake;
        if (rounding->is_division || (pick_kind == Pick::cast && bare(rounding->a)->is_assumed))
            replace_whole(mistake.summary, "a cast", "a cast or a whole-number division");
        return mistake;
    }
    return std::nullopt;
}

} // namespace coordlab::check
