#include "diagnose/mistakes/causes.hpp"
#include "diagnose/mistakes/hypotheses.hpp"
#include "diagnose/mistakes/phrasing.hpp"
#include "io/number.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

// Mistakes in the arithmetic of one stage, and whole steps left out or repeated.
namespace coordlab::diagnose {
namespace {

bool is_pivot(const Move& move) { return move.stage.role == Role::to_pivot || move.stage.role == Role::from_pivot; }

Change with_pair(Part part, AnyVector (*change)(AnyVector)) {
    return altering(part, [change](Move& move) {
        const AnyVector pair = change({move.stage.args[0], move.stage.args[1]});
        move.stage.args[0] = pair.x;
        move.stage.args[1] = pair.y;
    });
}

AnyVector both_negated(AnyVector v) { return -v; }
AnyVector exchanged_halves(AnyVector v) { return {v.y, v.x}; }
AnyVector both_floored(AnyVector v) { return {std::floor(v.x), std::floor(v.y)}; }

void add_whole_step(const HypothesisList& list, std::span<const Move> moves) {
    const auto at_work = [](const Move& move) { return !is_pivot(move); };
    StagePhrase phrase{step_words(list.route, *list.leg), "apply", "applied"};
    if (moves.front().direction == Direction::backward) phrase = {phrase.noun, "undo", "undone"};
    double chance = odds::occasional;
    if (std::ranges::count_if(moves, at_work) == 1) {
        const Move& only = *std::ranges::find_if(moves, at_work);
        phrase = phrase_of(list.route, {&only, 1});
        if (only.stage.primitive == Primitive::scale) chance = odds::very_common;
    }
    if (!list.route.legs[*list.leg].is_affine()) chance = odds::rare;
    const std::string_view call = engine_call_for(list.route, *list.leg);
    list.add(Kind::step_missing, chance, dropping({*list.leg}), phrase.noun + " is left out",
             call.empty() ? phrase.order() : fmt::format("convert with {}", call));
    list.add(Kind::step_doubled, std::min(chance, odds::occasional) * 0.9, repeating({*list.leg}),
             fmt::format("{} is {} twice", phrase.noun, phrase.done),
             phrase.order() + " once: the engine or a helper may already do it");
    if (moves.size() < 2 || !list.route.legs[*list.leg].is_affine()) return;
    const Change reversed{Phase::alter, [whole = Part{*list.leg}](Mapping& mapping, const RouteState* /*state*/) {
                              const auto held = [whole](const Move& move) { return whole.holds(move); };
                              const auto first = std::ranges::find_if(mapping, held);
                              const std::span<Move> own{first, std::find_if_not(first, mapping.end(), held)};
                              std::ranges::reverse(own);
                              for (Move& move : own) move.direction = opposite(move.direction);
                              return !own.empty();
                          }};
    const std::string step = step_words(list.route, *list.leg);
    list.add(Kind::scale_inverted, odds::unusual, reversed,
             step + " runs the wrong way: it and its inverse are mixed up",
             (moves.front().direction == Direction::backward ? "use the inverse of " : "do not invert ") + step);
}

void add_term(const HypothesisList& list, std::span<const Move> term) {
    const Part part = Part::of(term);
    const StagePhrase phrase = phrase_of(list.route, term);
    const Stage& stage = term.front().stage;
    // A pivot's two terms usually go wrong together.
    const double share = std::ranges::all_of(term, is_pivot) ? 0.1 : term.size() > 1 ? 0.5 : 1;
    list.add(Kind::offset_missing, share * (stage.role == Role::bars ? odds::very_common : odds::common),
             dropping(part), fmt::format("{} is not {}", phrase.noun, phrase.done), phrase.order());

    const std::string reversed = fmt::format("{} is {} where it should be {}", phrase.noun,
                                             phrase.done == "added" ? "subtracted" : "added", phrase.done);
    list.add(Kind::sign_flipped, share * odds::common * 0.8, with_pair(part, both_negated), reversed, phrase.order());
    if (term.size() > 1 || (stage.args[0] != 0 && stage.args[1] != 0)) {
        list.add(Kind::sign_flipped, share * odds::unusual,
                 with_pair(part, [](AnyVector v) { return AnyVector{-v.x, v.y}; }), "along x, " + reversed,
                 phrase.order() + " on both axes");
        list.add(Kind::sign_flipped, share * odds::occasional,
                 with_pair(part, [](AnyVector v) { return AnyVector{v.x, -v.y}; }), "along y, " + reversed,
                 phrase.order() + " on both axes");
    }
    if (term.size() > 1) return;
    if (stage.args[0] != stage.args[1]) {
        list.add(Kind::axes_swapped, odds::rare, with_pair(part, exchanged_halves),
                 phrase.noun + " has its x and y exchanged", "use its x for x and its y for y");
    }
    const bool halved = stage.role == Role::bars || stage.role == Role::center || stage.role == Role::offset;
    const AnyVector by{stage.args[0], stage.args[1]};
    if (halved && both_floored(by) != by) {
        list.add(Kind::integer_division, odds::rare, with_pair(part, both_floored),
                 phrase.noun + " loses its fraction in an integer division", "divide in floating point");
    }
}

void add_pivot(const HypothesisList& list, std::span<const Move> moves) {
    const auto pivot = std::ranges::find(moves, Role::to_pivot, [](const Move& move) { return move.stage.role; });
    if (pivot == moves.end()) return;
    const Part both{*list.leg, Part::bit(Role::to_pivot) | Part::bit(Role::from_pivot)};
    const std::string step = step_words(list.route, *list.leg);
    const std::string place = pair_text(-pivot->stage.args[0], -pivot->stage.args[1]);
    list.add(Kind::wrong_pivot, odds::common, dropping(both),
             fmt::format("{} works about the corner (0, 0), not about its pivot {}", step, place),
             fmt::format("subtract the pivot {} before turning or scaling", place));
    list.add(Kind::wrong_pivot, odds::occasional, with_pair(both, both_negated),
             fmt::format("{} works about {}, the negation of its pivot", step,
                         pair_text(pivot->stage.args[0], pivot->stage.args[1])),
             fmt::format("subtract the pivot {} before turning or scaling; do not add it", place));
}

/// The step with another scale, and its bars worked out again from that. Nothing for a step without bars.
std::optional<Change> rescaled_with_bars(const HypothesisList& list, const Move& scale, AnyVector to) {
    const scene::Leg& leg = list.route.legs[*list.leg];
    std::vector<Stage> stages = leg.lowered.stages;
    const auto bars = std::ranges::find(stages, Role::bars, &Stage::role);
    if (bars == stages.end() || !leg.lowered.input) return std::nullopt;
    const scene::Step& step = list.route.steps[*list.leg];
    scene::Numbers align{0.5, 0.5};
    for (const scene::FieldSpec& spec : scene::step_kind(step.op).fields) {
        if (spec.meaning == scene::Meaning::fraction) align = read_numbers(step, spec.name, list.route.values);
    }
    const AnyRect content = to_rect(*leg.lowered.input);
    bars->args[0] += align.front() * (scale.stage.args[0] - to.x) * content.width();
    bars->args[1] += align.back() * (scale.stage.args[1] - to.y) * content.height();
    std::ranges::find(stages, scale.stage.role, &Stage::role)->args = {to.x, to.y};
    return replacing({{*list.leg, moves_of(stages, leg.direction, *list.leg)}});
}

void invert_scale(Move& move) {
    move.stage.primitive = move.stage.primitive == Primitive::scale ? Primitive::divide : Primitive::scale;
}

void add_floored_ratio(const HypothesisList& list, const Move& move, const StagePhrase& phrase) {
    const auto& fields = scene::step_kind(list.route.steps[*list.leg].op).fields;
    const bool given = std::ranges::count(fields, scene::Meaning::factor, &scene::FieldSpec::meaning) > 0;
    if (given && move.stage.role == Role::zoom) return; // Nobody divides to get it.
    const AnyVector ratio{move.stage.args[0], move.stage.args[1]};
    const AnyVector whole{std::trunc(ratio.x), std::trunc(ratio.y)};
    // A scale of 1 is more often one that was left out.
    const double chance = given || whole == AnyVector{1, 1} ? odds::unusual : odds::occasional;
    const std::string fix = "make one side of the division a float";
    if (whole != ratio) {
        const std::string summary =
            fmt::format("integer division makes {} into {}", phrase.noun, factor_text(whole.x, whole.y));
        // A first window is often a whole multiple of the picture, so an old scale gives the same numbers.
        const std::string_view or_stale = given ? "" : ", or that scale is left from before a resize";
        list.add(Kind::integer_division, chance,
                 with_pair(Part::of(move), [](AnyVector v) { return AnyVector{std::trunc(v.x), std::trunc(v.y)}; }),
                 summary + std::string(or_stale),
                 fix + (given ? "" : ", and work the scale out again after each resize"));
        if (const auto centred = rescaled_with_bars(list, move, whole)) {
            list.add(Kind::integer_division, chance * 0.9, *centred, summary + ", and the bars follow from that", fix);
        }
    }
    // Code for the other direction divides the other way round.
    const AnyVector inverse{1 / ratio.x, 1 / ratio.y};
    const AnyVector cut{std::trunc(inverse.x * (1 + 1e-12)), std::trunc(inverse.y * (1 + 1e-12))};
    if ((cut - inverse).length() < 1e-9) return;
    const auto by_cut = [cut](Move& scale) {
        invert_scale(scale);
        scale.stage.args = {cut.x, cut.y};
    };
    list.add(Kind::integer_division, odds::unusual * 0.9, altering(Part::of(move), by_cut),
             fmt::format("integer division makes the ratio {}, which is one over {}, into {}",
                         factor_text(inverse.x, inverse.y), role_words(move.stage.role), factor_text(cut.x, cut.y)),
             fix);
}

void add_scale(const HypothesisList& list, const Move& move) {
    const Part part = Part::of(move);
    const StagePhrase phrase = phrase_of(list.route, {&move, 1});
    const AnyVector by{move.stage.args[0], move.stage.args[1]};
    const std::string inverted = phrase.verb == "divide by"
                                     ? fmt::format("the code multiplies by {} where it should divide", phrase.noun)
                                     : fmt::format("the code divides by {} where it should multiply", phrase.noun);
    list.add(Kind::scale_inverted, odds::common * 0.8, altering(part, invert_scale), inverted, phrase.order());
    if (const auto centred = rescaled_with_bars(list, move, {1 / by.x, 1 / by.y})) {
        list.add(Kind::scale_inverted, odds::rare, *centred, inverted + ", and the bars follow from that",
                 phrase.order());
    }
    add_floored_ratio(list, move, phrase);
    if (by.x == by.y) return;
    const std::string fix = fmt::format("use {} for x and {} for y", short_text(by.x), short_text(by.y));
    list.add(Kind::axes_swapped, odds::unusual * 0.9, with_pair(part, exchanged_halves),
             phrase.noun + " has its x and y exchanged", fix);
    list.add(Kind::axes_swapped, odds::unusual * 0.9, with_pair(part, [](AnyVector v) { return AnyVector{v.x, v.x}; }),
             fmt::format("the x of {} is used for both axes", phrase.noun), fix);
    list.add(Kind::axes_swapped, odds::unusual * 0.8, with_pair(part, [](AnyVector v) { return AnyVector{v.y, v.y}; }),
             fmt::format("the y of {} is used for both axes", phrase.noun), fix);
}

/// Multiplies a rotation's angle, or both angles of a skew.
Change angles_times(const Move& turn, double factor) {
    return altering(Part::of(turn), [factor](Move& move) {
        auto& args = move.stage.args;
        if (move.stage.primitive == Primitive::rotate) {
            move.stage = scene::rotation(args[0] * factor);
        } else {
            args = {1, std::tan(std::atan(args[1]) * factor), std::tan(std::atan(args[2]) * factor), 1};
        }
    });
}

void add_angle(const HypothesisList& list, const Move& move) {
    const std::string noun = phrase_of(list.route, {&move, 1}).noun;
    const double share = move.stage.primitive == Primitive::rotate ? 1 : 0.3;
    constexpr double per_radian = 180 / std::numbers::pi;
    list.add(Kind::rotation_sense, share * odds::common, angles_times(move, -1), noun + " goes the wrong way",
             "negate the angle: a camera turns opposite to its picture, and a Y flip reverses every turn");
    list.add(Kind::angle_units, share * odds::common * 0.8, angles_times(move, per_radian),
             noun + " is given in degrees to code that takes radians", "multiply the angle by pi / 180");
    list.add(Kind::angle_units, share * odds::occasional, angles_times(move, 1 / per_radian),
             noun + " is given in radians to code that takes degrees", "multiply the angle by 180 / pi");
}

void transpose(Move& move) {
    const AnyTransform m = stage_matrix(move.stage);
    move.stage.primitive = Primitive::linear;
    move.stage.args = {m.a, m.c, m.b, m.d};
}

void add_polar_angle(const HypothesisList& list) {
    const std::size_t gap = gap_beside(list.route, *list.leg, Side::input);
    const auto times = [gap](double factor) {
        return inserting(gap, scene::scaling<double>(Role::scale, {1, factor}));
    };
    const bool forward = list.route.legs[*list.leg].direction == Direction::forward;
    const double per_radian = forward ? 180 / std::numbers::pi : std::numbers::pi / 180;
    list.add(Kind::angle_units, odds::common, times(per_radian),
             forward ? "the polar angle is in degrees, but sin and cos take radians"
                     : "the polar angle is left in radians, as atan2 gives it",
             forward ? "multiply the angle by pi / 180" : "multiply the angle by 180 / pi");
    list.add(Kind::angle_units, odds::unusual, times(1 / per_radian),
             "the polar angle is converted between degrees and radians once too often", "convert it once");
    list.add(Kind::rotation_sense, odds::common, times(-1), "the polar angle goes the wrong way", "negate the angle");
}

void add_linear(const HypothesisList& list, const Move& move, bool has_company) {
    const StagePhrase phrase = phrase_of(list.route, {&move, 1});
    const Primitive primitive = move.stage.primitive;
    const Role role = move.stage.role;
    if (has_company) {
        list.add(Kind::step_missing,
                 role == Role::zoom || role == Role::rotation ? odds::common
                 : list.route.steps[*list.leg].op == "fit"    ? odds::occasional
                                                              : odds::unusual,
                 dropping(Part::of(move)), phrase.noun + " is left out", phrase.order());
    }
    if (primitive == Primitive::scale || primitive == Primitive::divide) add_scale(list, move);
    if (primitive == Primitive::rotate || role == Role::skew) add_angle(list, move);
    if (role == Role::matrix && has_company) {
        list.add(Kind::scale_inverted, odds::occasional,
                 altering(Part::of(move), [](Move& linear) { linear.direction = opposite(linear.direction); }),
                 phrase.noun + "'s scale and turn are taken the wrong way round", phrase.order());
    }
    if (primitive == Primitive::linear || primitive == Primitive::isometric) {
        list.add(Kind::axes_swapped, role == Role::matrix ? odds::common : odds::unusual * 0.9,
                 altering(Part::of(move), transpose), phrase.noun + " is transposed: its rows are read as columns",
                 "exchange the two numbers off its diagonal");
    }
}

} // namespace

void add_stage_hypotheses(const HypothesisList& list) {
    const std::span<const Move> moves = list.route.moves_in(*list.leg);
    if (moves.empty()) return;
    for (const std::span<const Move> term : added_terms(list.route, *list.leg)) add_term(list, term);
    add_pivot(list, moves);
    const bool has_company = moves.size() > 1;
    for (const Move& move : moves) {
        const Primitive primitive = move.stage.primitive;
        if (primitive == Primitive::polar) add_polar_angle(list);
        if (is_affine(primitive) && primitive != Primitive::translate && primitive != Primitive::flip) {
            add_linear(list, move, has_company);
        }
    }
    add_whole_step(list, moves);
}

} // namespace coordlab::diagnose
