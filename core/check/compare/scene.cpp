#include "check/compare/scene.hpp"

#include "check/meaning/words.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace coordlab::check {
namespace {

bool is_standard_diamond(const Stage& stage) {
    return stage.kind == Stage::Kind::diamond && is_number(stage.matrix[0], 1) && is_number(stage.matrix[1], 1) &&
           is_number(stage.matrix[2], -1);
}

/// Whether every operand that it has is inverse, or none is.
bool all_operands(const Stage& stage, bool inverse) {
    return std::ranges::all_of(stage.axes, [&](const Operand& o) { return !o.term || o.is_inverse == inverse; });
}

class SceneBuilder {
public:
    SceneBuilder(const Values& values, Spelling spell) : values_(values), spell_(std::move(spell)) {}

    scene::Step step_for(const Stage& stage) {
        const auto& [x, y] = stage.axes;
        const auto& m = stage.matrix;
        const auto number = [&](const Term& term) { return value_of(term, values_); };
        switch (stage.kind) {
        case Stage::Kind::shift:
            if (all_operands(stage, true)) return {"camera", {{"target", pair(x.term, y.term, 0)}}};
            return {"translate", {{"by", pair(signed_term(x), signed_term(y), 0)}}};
        case Stage::Kind::scale:
            if (all_operands(stage, true) && x.factor(values_) > 0 && y.factor(values_) > 0)
                return {"normalize", {{"size", pair(x.term, y.term, 1)}}};
            return {"scale", {{"by", pair(factor_term(x), factor_term(y), 1)}}};
        case Stage::Kind::mirror:
            if (!x.term) return {"flip_y", {{"height", scene::Terms{refer(y.term)}}}};
            return {"matrix",
                    {{"values",
                      scene::Terms{-1.0, 0.0, 0.0, y.term ? -1.0 : 1.0, refer(x.term), y.term ? refer(y.term) : 0.0}}}};
        case Stage::Kind::turn: return {"rotate", {{"degrees", scene::Terms{degrees_of(stage)}}}};
        default:
            if (is_standard_diamond(stage)) return {"isometric", {{"tile", scene::Terms{2.0, 2.0}}}};
            if (!spell_)
                return {"matrix",
                        {{"values", scene::Terms{number(m[0]), number(m[1]), number(m[2]), number(m[3]), 0.0, 0.0}}}};
            return {"matrix", {{"values", scene::Terms{refer(m[0]), refer(m[1]), refer(m[2]), refer(m[3]), 0.0, 0.0}}}};
        }
    }

    /// Takes the stages at the start that give a tile its size and shape.
    scene::Step take_tiles(std::span<const Stage>& stages, bool cells) {
        const bool diamonds = !stages.empty() && is_standard_diamond(stages[0]);
        if (diamonds) stages = stages.subspan(1);
        TermPair size{number_term(1), number_term(1)};
        if (!stages.empty() && stages[0].kind == Stage::Kind::scale && stages[0].axes[0].factor(values_) > 0 &&
            stages[0].axes[1].factor(values_) > 0) {
            for (const std::size_t axis : {0U, 1U})
                size[axis] = stages[0].axes[axis].term ? factor_term(stages[0].axes[axis]) : size[axis];
            stages = stages.subspan(1);
        }
        for (Term& side : size) {
            if (diamonds) side = doubled(side) ? doubled(side) : combine(Op::multiply, number_term(2), side);
        }
        if (!cells) return {"isometric", {{"tile", pair(size[0], size[1], 1)}}};
        return {"grid",
                {{"layout", std::string(diamonds ? "isometric" : "square")}, {"tile", pair(size[0], size[1], 1)}}};
    }

    /// Takes a subtraction, and the zoom, flip and offset that follow it.
    scene::Step take_camera(std::span<const Stage>& stages) {
        scene::Step camera = step_for(stages[0]);
        stages = stages.subspan(1);
        const auto take = [&](Stage::Kind kind, const auto& fits) -> const Stage* {
            if (stages.empty() || stages[0].kind != kind || !fits(stages[0].axes[0], stages[0].axes[1])) return nullptr;
            return std::exchange(stages, stages.subspan(1)).data();
        };
        const auto is_zoom = [&](const Operand& x, const Operand& y) {
            return same(x.term, y.term) && !x.is_inverse && !y.is_inverse && x.factor(values_) > 0;
        };
        if (const Stage* zoom = take(Stage::Kind::scale, is_zoom))
            camera.fields["zoom"] = scene::Terms{refer(zoom->axes[0].term)};
        if (take(Stage::Kind::mirror,
                 [](const Operand& x, const Operand& y) { return !x.term && is_number(y.term, 0); }))
            camera.fields["y_up"] = true;
        if (const Stage *offset = take(Stage::Kind::shift, [](const Operand& x, const Operand& y) {
                return !x.is_inverse && !y.is_inverse;
            })) {
            const auto& [x, y] = offset->axes;
            const bool centres =
                x.term && y.term && doubled(x.term) && doubled(y.term) && x.shift(values_) > 0 && y.shift(values_) > 0;
            camera.fields[centres ? "size" : "offset"] =
                centres ? pair(doubled(x.term), doubled(y.term), 0) : pair(x.term, y.term, 0);
        }
        return camera;
    }

    scene::Scene scene;

private:
    static Term signed_term(const Operand& o) { return o.term && o.is_inverse ? combine(Op::negate, o.term) : o.term; }
    static Term factor_term(const Operand& o) {
        return o.term && o.is_inverse ? combine(Op::divide, number_term(1), o.term) : o.term;
    }

    scene::Reference share(std::string name, const scene::Numbers& numbers) {
        constexpr std::size_t longest = 120;
        if (name.size() > longest) name = "value " + std::to_string(scene.values.size() + 1);
        if (is_among(last_segment(name), "x y X Y") && name.size() > 1)
            name[name.size() - 2] = '_'; // That would be half of a pair.
        while (scene.values.emplace(name, numbers).first->second != numbers) name += '\'';
        return {name};
    }

    scene::Term refer(const Term& term) {
        const bool only_converts = term->op == Op::to_real ||
                                   (is_rounding(term->op) && !term->a->key.empty() && bare(term->a)->op == Op::name);
        if (spell_ && only_converts && value_of(term, values_) == value_of(term->a, values_)) return refer(term->a);
        const double number = value_of(term, values_);
        if (!spell_ || names_in({term}, true).empty()) return number;
        return share(spell_(term), {number});
    }

    scene::Terms pair(const Term& x, const Term& y, double otherwise) {
        if (spell_ && x && y && x->key.ends_with(".x") &&
            y->key == component_key(x->key.substr(0, x->key.size() - 2), 1)) {
            const std::string half = spell_(x);
            const std::string whole = half.substr(0, half.find_last_of(".[-"));
            if (!whole.empty() && !is_among(whole, "self this"))
                return {share(whole, {value_of(x, values_), value_of(y, values_)})};
        }
        return {x ? refer(x) : otherwise, y ? refer(y) : otherwise};
    }

    scene::Term degrees_of(const Stage& turn) {
        const double degrees =
            std::atan2(value_of(turn.matrix[1], values_), value_of(turn.matrix[0], values_)) * 180 / std::numbers::pi;
        const std::vector<Term> names = names_in({turn.matrix[0]});
        if (!spell_ || names.empty()) return degrees;
        const double own = value_of(names[0], values_);
        if (nearly(degrees, own)) return refer(names[0]);
        return share((degrees * own < 0 ? "-" : "") + spell_(names[0]) + (nearly(-degrees, own) ? "" : " in degrees"),
                     {degrees});
    }

    const Values& values_;
    Spelling spell_;
};

} // namespace

scene::Scene scene_by_stage(const Stages& stages, const Values& values) {
    SceneBuilder builder(values, nullptr);
    scene::Link link{"world", "screen"};
    for (const Stage& stage : stages) link.steps.push_back(builder.step_for(stage));
    return {.links = {link}};
}

scene::Scene scene_in_names(const Stages& stages, const Values& values, bool cells, const Spelling& spell) {
    SceneBuilder builder(values, spell);
    std::vector<scene::Link>& links = builder.scene.links;
    std::span<const Stage> rest = stages;
    if (cells) links.push_back({"cell", "world", {builder.take_tiles(rest, true)}});
    scene::Link link{"world", "screen"};
    while (!rest.empty()) {
        if (is_standard_diamond(rest[0])) {
            link.steps.push_back(builder.take_tiles(rest, false));
        } else if (rest[0].kind == Stage::Kind::shift && all_operands(rest[0], true)) {
            link.steps.push_back(builder.take_camera(rest));
        } else {
            link.steps.push_back(builder.step_for(rest[0]));
            rest = rest.subspan(1);
        }
    }
    links.push_back(std::move(link));
    builder.scene.title = "From my code";
    builder.scene.route = {"screen", cells ? "cell" : "world"};
    return std::move(builder.scene);
}

} // namespace coordlab::check
