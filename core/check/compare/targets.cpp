#include "check/compare/targets.hpp"

#include "check/meaning/words.hpp"

#include <algorithm>
#include <cmath>

namespace coordlab::check {
namespace {

/// One term that the drawing adds along one axis.
struct AddedTerm {
    std::size_t stage;
    std::size_t axis;
    std::optional<AnyVector> in_cells{}; ///< If that is the same whatever the values.
    bool is_scaled = false;              ///< It comes after a scale, and so is in pixels.
};

std::vector<AddedTerm> added_terms(const Stages& stages, std::span<const Values> samples) {
    std::vector<AddedTerm> terms;
    bool is_scaled = false;
    for (std::size_t i = 0; i < stages.size(); ++i) {
        is_scaled = is_scaled || stages[i].kind == Stage::Kind::scale;
        for (const std::size_t axis : {0U, 1U}) {
            if (stages[i].kind != Stage::Kind::shift || !stages[i].axes[axis].term) continue;
            const auto in_cells = [&](const Values& values) {
                const double by = stages[i].axes[axis].shift(values);
                const auto back = matrix_of(std::span(stages).first(i), values).inverse();
                return back.value_or(AnyTransform())(axis == 0 ? AnyVector{by, 0} : AnyVector{0, by});
            };
            const AnyVector first = in_cells(samples[0]);
            const bool is_fixed =
                std::ranges::all_of(samples, [&](const Values& v) { return (in_cells(v) - first).length() < 0.02; });
            terms.push_back({i, axis, is_fixed ? std::optional(first) : std::nullopt, is_scaled});
        }
    }
    return terms;
}

Stages without_terms(Stages stages, const std::vector<AddedTerm>& terms) {
    for (const AddedTerm& term : terms) stages[term.stage].axes[term.axis] = {};
    std::erase_if(stages,
                  [](const Stage& s) { return s.kind == Stage::Kind::shift && !s.axes[0].term && !s.axes[1].term; });
    return stages;
}

Stages shifted_first(Stages stages, AnyVector by) {
    const auto operand = [](double amount) {
        return amount == 0 ? Operand() : Operand{number_term(std::abs(amount)), amount < 0};
    };
    stages.insert(stages.begin(), {Stage::Kind::shift, {operand(by.x), operand(by.y)}});
    return stages;
}

bool is_about(AnyVector v, AnyVector expected) { return (v - expected).length() < 0.04; }

template <class Test>
std::vector<AddedTerm> terms_where(std::vector<AddedTerm> terms, Test test) {
    std::erase_if(terms, [&](const AddedTerm& term) { return !test(term); });
    return terms;
}

bool any_factor(const Stages& stages, const std::function<bool(const Term&)>& test) {
    return std::ranges::any_of(stages, [&](const Stage& stage) {
        return stage.kind == Stage::Kind::scale &&
               (any_part(stage.axes[0].term, test) || any_part(stage.axes[1].term, test));
    });
}

/// Half of a sprite's own size, or a few pixels, taken off in the call that draws it.
bool centres_sprite(const Reading& reading, const Operand& operand) {
    const bool in_call = reading.draw.result.kind == Site::Kind::drawn;
    if (operand.term->op == Op::number) return in_call && operand.is_inverse && operand.term->number <= 32;
    const auto is_half = [](const Term& part) { return doubled(part) || has_word(part->key, "radius half"); };
    const auto is_sprite_size = [&](const Term& name) {
        return has_word(name->key, vocabulary::size) && !(reading.pick && is_known_to(*reading.pick, name->key)) &&
               !has_word(name->key, "screen window canvas view viewport display") &&
               (in_call || has_word(name->key, vocabulary::object) ||
                has_word(name->key, "img image texture tex radius"));
    };
    return operand.is_inverse && any_part(operand.term, is_half) &&
           std::ranges::any_of(names_in({operand.term}, true), is_sprite_size);
}

/// How far a thing stands above the ground, of which the picking knows nothing.
bool is_elevation(const Reading& reading, const Operand& operand) {
    return std::ranges::any_of(names_in({operand.term}), [&](const Term& name) {
        return has_word(last_segment(name->key), "z elevation elev altitude") && reading.pick &&
               !is_known_to(*reading.pick, name->key);
    });
}

/// The targets that differ by which point of a cell is drawn.
std::vector<Target> anchored_targets(const Reading& reading, const Stages& stages, std::span<const Values> samples) {
    const std::vector<AddedTerm> terms = added_terms(stages, samples);
    const AnyTransform drawn = matrix_of(stages, samples[0]);
    const bool diamonds = is_isometric(stages);
    const bool flips = !diamonds && drawn.a * drawn.d < 0;
    std::vector<AddedTerm> halves = terms_where(terms, [](const AddedTerm& term) {
        const auto is_half = [&](AnyVector v) {
            return is_about({std::abs(term.in_cells->x), std::abs(term.in_cells->y)}, v);
        };
        return term.in_cells && (is_half({0.5, 0}) || is_half({0, 0.5}) || is_half({0.5, 0.5}));
    });
    AnyVector anchor;
    for (const AddedTerm& half : halves) anchor += *half.in_cells;
    const bool is_centre = is_about(anchor, {0.5, 0.5});
    const bool is_box = diamonds && is_about(anchor, {-0.5, 0.5});
    const bool is_edge = !diamonds && (is_about(anchor, {0.5, 0}) || (flips && is_about(anchor, {0.5, -0.5})));
    if (!is_centre && !is_box && !is_edge) halves.clear();
    // A number that happens to be half a tile may as well be a margin.
    const bool is_meant = std::ranges::all_of(halves, [&](const AddedTerm& half) {
        return !half.is_scaled || bare(stages[half.stage].axes[half.axis].term)->op != Op::number;
    });
    const std::vector<AddedTerm> next_row = terms_where(terms, [&](const AddedTerm& term) {
        return (flips || is_edge) && term.in_cells && is_about(*term.in_cells, {0, 1});
    });
    halves.insert(halves.end(), next_row.begin(), next_row.end());

    std::vector<Target> targets{{without_terms(stages, halves)}};
    if (is_centre) targets[0].assumption = "The drawing gives the centre of a cell.";
    if (is_box) targets[0].assumption = "The drawing gives the corner of the box round a tile.";
    if (!halves.empty() && next_row.empty() && !(is_centre && is_meant)) targets.push_back({stages});
    if (flips && next_row.empty() && !is_centre)
        targets.push_back(
            {shifted_first(targets[0].stages, {0, -1}), "The drawing gives the top left corner of a cell."});
    const Site& site = reading.draw.result;
    // A step that is no tile's size is the distance between the centres of pieces.
    const bool is_lattice =
        any_factor(stages, [](const Term& part) { return has_word(part->key, "offset spacing step"); }) &&
        !any_factor(stages, [](const Term& part) { return has_word(part->key, vocabulary::tile); });
    if (halves.empty() &&
        (is_lattice || site.anchor == Site::Anchor::centre || has_word(site.axes[0].key, "center centre c")))
        targets.push_back({shifted_first(stages, {-0.5, -0.5}), "The drawing gives the centre of a cell."});
    if (halves.empty() && diamonds && site.anchor == Site::Anchor::corner)
        targets.push_back(
            {shifted_first(stages, {0.5, -0.5}), "The drawing gives the corner of the box round a tile."});
    return targets;
}

} // namespace

Stages from_tile_size(const Stages& stages) {
    return {std::ranges::find_if(stages, [](const Stage& s) { return s.kind == Stage::Kind::scale || s.mixes_axes(); }),
            stages.end()};
}

Stages renumbering_of(const Stages& stages) {
    Stages first(stages.begin(), stages.end() - std::ssize(from_tile_size(stages)));
    const auto is_whole = [](const Stage& stage) {
        return stage.kind == Stage::Kind::mirror || std::ranges::all_of(stage.axes, [](const Operand& o) {
                   return !o.term || (o.term->op == Op::number && o.term->number == std::floor(o.term->number));
               });
    };
    return std::ranges::all_of(first, is_whole) ? first : Stages();
}

bool is_isometric(const Stages& stages) { return std::ranges::count(stages, Stage::Kind::diamond, &Stage::kind) > 0; }

bool draws_hexagons(const Reading& reading, const Stages& stages, const Values& values) {
    const AnyTransform m = matrix_of(stages, values);
    const AnyVector across{m.a, m.b};
    const AnyVector down{m.c, m.d};
    const bool is_regular = nearly(across.length(), down.length()) &&
                            nearly(2 * std::abs(m.a * m.c + m.b * m.d) / across.length(), down.length());
    const bool is_named = has_word((*reading.draw.bindings.point)[0], "q hex") ||
                          (reading.draw.tree.function && has_word(reading.draw.tree.function->name, "hex axial"));
    return (is_regular || is_named) && std::ranges::count(stages, Stage::Kind::matrix, &Stage::kind) > 0;
}

bool draws_cells(const Reading& reading, const Stages& stages, bool rounds) {
    const auto scales = [](const Stage& stage) {
        return stage.kind == Stage::Kind::scale || stage.kind == Stage::Kind::matrix;
    };
    if (std::ranges::none_of(stages, scales)) return false;
    const auto& [x, y] = *reading.draw.bindings.point;
    const std::string picked = reading.pick ? reading.pick->result.axes[0].key : "";
    constexpr std::string_view cell_words = "col row column tile cell grid square hex";
    const bool counts = has_word(x, "col row column") || pairing_of(x, y) == Pairing::cell || is_among(x, "i j");
    if (counts || has_word(picked, "col row column")) return true;
    const bool by_tile = any_factor(stages, [](const Term& part) { return has_word(part->key, vocabulary::tile); });
    const bool by_more_than_zoom = any_factor(stages, [](const Term& part) {
        return part->op == Op::name ? !has_word(part->key, "zoom") : part->op == Op::number && part->number >= 8;
    });
    const auto named_for_cells = [&](const BoxReading& box) {
        return box.tree.function && has_word(box.tree.function->name, cell_words);
    };
    if (by_more_than_zoom && (has_word(x, cell_words) || has_word(picked, cell_words) ||
                              named_for_cells(reading.draw) || (reading.pick && named_for_cells(*reading.pick))))
        return true;
    if (is_isometric(stages) &&
        any_factor(stages, [](const Term& part) { return part->op == Op::number && part->number >= 8; }))
        return true;
    if (rounds) {
        const bool by_pixels = any_factor(stages, [](const Term& part) {
            return (part->op == Op::number && part->number >= 8 && part->number <= 256) ||
                   is_among(part->key, "size SIZE self.size");
        });
        return by_tile || is_isometric(stages) ||
               (by_pixels && !has_word(picked, "world w") && !has_word(x, "world w"));
    }
    const auto type = reading.draw.bindings.types.find(x);
    const bool is_real = type != reading.draw.bindings.types.end() && type->second == Numeric::real;
    return by_tile && !is_real && !has_word(x, "world w pos position") && !has_word(x, vocabulary::object);
}

std::vector<Target> targets_of(const Reading& reading, const Stages& stages, std::span<const Values> samples,
                               bool cells) {
    std::vector<Target> bases{{stages}};
    const std::vector<AddedTerm> terms = added_terms(stages, samples);
    const auto operand = [&](const AddedTerm& term) -> const Operand& { return stages[term.stage].axes[term.axis]; };
    const auto centring = terms_where(terms, [&](const AddedTerm& term) {
        const auto is_shift = [](const Stage& stage) { return stage.kind == Stage::Kind::shift; };
        const bool is_last = std::ranges::all_of(std::span(stages).subspan(term.stage), is_shift);
        return (is_last || operand(term).term->op != Op::number) && centres_sprite(reading, operand(term));
    });
    if (!centring.empty()) {
        const bool is_named =
            std::ranges::any_of(centring, [&](const AddedTerm& term) { return operand(term).term->op != Op::number; });
        bases.insert(is_named ? bases.begin() : bases.end(),
                     {without_terms(stages, centring),
                      "What the drawing takes off at the end only centres a picture on its point."});
    }
    const auto lifts = terms_where(
        terms, [&](const AddedTerm& term) { return term.axis == 1 && is_elevation(reading, operand(term)); });
    if (!lifts.empty() && is_isometric(stages))
        bases.insert(bases.begin(), {without_terms(stages, lifts), "The picking is of the ground, at no height."});
    if (!cells) return bases;
    const auto insets = terms_where(terms, [&](const AddedTerm& term) {
        const Term& amount = operand(term).term;
        const auto holds_gap = [&](const Term& part) {
            return part->op == Op::add && (same(part->a, amount) || same(part->b, amount));
        };
        const bool is_small = bare(amount)->op == Op::number && bare(amount)->number <= 5;
        return term.is_scaled && !operand(term).is_inverse && (is_small || any_factor(stages, holds_gap));
    });
    if (!insets.empty())
        bases.push_back(
            {without_terms(stages, insets), "The gap that the drawing leaves belongs to the cell after it."});
    std::vector<Target> targets;
    for (const Target& base : bases) {
        for (Target& target : anchored_targets(reading, base.stages, samples)) {
            if (target.assumption.empty()) target.assumption = base.assumption;
            targets.push_back(std::move(target));
        }
    }
    return targets;
}

} // namespace coordlab::check
