#include "scene/steps/definition.hpp"

namespace coordlab::scene::steps {
namespace {

template <class S>
Lowered<S> about(const Pair<S>& pivot, const BasicStage<S>& stage) {
    return {{translation(Role::to_pivot, negated(pivot)), stage, translation(Role::from_pivot, pivot)}};
}

template <class S>
Lowered<S> lower_translate(const Fields<S>& f) {
    return {{translation(Role::translation, f.pair("by"))}};
}

template <class S>
Lowered<S> lower_scale(const Fields<S>& f) {
    return about(f.pair("pivot"), scaling(Role::scale, f.pair("by")));
}

template <class S>
Lowered<S> lower_rotate(const Fields<S>& f) {
    return about(f.pair("pivot"), rotation(f.number("degrees")));
}

template <class S>
Lowered<S> lower_skew(const Fields<S>& f) {
    const auto [along_x, along_y] = f.pair("degrees");
    const S tan_x = named("tan_x", sin_degrees(along_x) / cos_degrees(along_x));
    const S tan_y = named("tan_y", sin_degrees(along_y) / cos_degrees(along_y));
    return {{BasicStage<S>{Primitive::linear, Role::skew, {S(1), tan_y, tan_x, S(1)}}}};
}

std::optional<FieldProblem> check_skew(const Fields<double>& f) {
    const auto [along_x, along_y] = f.pair("degrees");
    if (cos_degrees(along_x) != 0 && cos_degrees(along_y) != 0) return std::nullopt;
    return FieldProblem{"degrees", "a skew of 90 degrees would stretch without end"};
}

template <class S>
Lowered<S> lower_flip_y(const Fields<S>& f) {
    return {{flip(f.number("height"))}};
}

template <class S>
Lowered<S> lower_matrix(const Fields<S>& f) {
    const auto element = [&](std::size_t i) {
        return named(std::string_view("abcdef").substr(i, 1), f.number("values", i));
    };
    return {{BasicStage<S>{Primitive::linear, Role::matrix, {element(0), element(1), element(2), element(3)}},
             translation<S>(Role::translation, {element(4), element(5)})}};
}

template <class S>
Lowered<S> lower_place(const Fields<S>& f) {
    return {{translation(Role::to_pivot, negated(f.pair("pivot"))), scaling(Role::scale, f.pair("scale")),
             rotation(f.number("degrees")), translation(Role::position, f.pair("position"))}};
}

template <class S>
Lowered<S> lower_polar(const Fields<S>& /*fields*/) {
    return {{BasicStage<S>{Primitive::polar, Role::polar}}};
}

} // namespace

std::vector<StepKind> basic_kinds() {
    const FieldSpec pivot = pair("pivot", Meaning::input_position).fallback({0.0, 0.0});
    return {
        {.op = "translate",
         .title = "Translate",
         .summary = "Moves every point by the same amount.",
         .fields = {pair("by", Meaning::shift).start({0.0, 0.0})},
         .lower = lower_translate,
         .lower_symbols = lower_translate},
        {.op = "scale",
         .title = "Scale",
         .summary = "Stretches away from a pivot. A negative factor mirrors.",
         .fields = {pair("by", Meaning::factor).start({2.0, 2.0}), pivot},
         .lower = lower_scale,
         .lower_symbols = lower_scale},
        {.op = "rotate",
         .title = "Rotate",
         .summary = "Turns +x toward +y about a pivot.",
         .fields = {number("degrees", Meaning::degrees).start({30.0}), pivot},
         .lower = lower_rotate,
         .lower_symbols = lower_rotate},
        {.op = "skew",
         .title = "Skew",
         .summary = "Slants along both axes at once, as CSS does.",
         .fields = {pair("degrees", Meaning::degrees).start({15.0, 0.0})},
         .lower = lower_skew,
         .lower_symbols = lower_skew,
         .check = check_skew},
        {.op = "flip_y",
         .title = "Flip Y",
         .summary = "Takes y from a height: between y up and y down, either way.",
         .fields = {number("height", Meaning::output_size).along(Axis::y).fallback({0.0})},
         .lower = lower_flip_y,
         .lower_symbols = lower_flip_y},
        {.op = "matrix",
         .title = "Matrix",
         .summary = "Any affine map, as the six numbers of CSS and SVG.",
         .fields = {Spec("values", FieldType::six, Meaning::matrix).start({1.0, 0.0, 0.0, 1.0, 0.0, 0.0})},
         .lower = lower_matrix,
         .lower_symbols = lower_matrix},
        {.op = "place",
         .title = "Place an object",
         .summary = "Scales and turns an object about its pivot, and puts the pivot at a position.",
         .fields = {pair("position", Meaning::output_position).start({0.0, 0.0}),
                    number("degrees", Meaning::degrees).fallback({0.0}),
                    pair("scale", Meaning::factor).fallback({1.0, 1.0}), pivot},
         .lower = lower_place,
         .lower_symbols = lower_place},
        {.op = "polar",
         .title = "Polar",
         .summary = "Turns a radius and an angle in degrees into x and y.",
         .lower = lower_polar,
         .lower_symbols = lower_polar},
    };
}

} // namespace coordlab::scene::steps
