#include "check/correct/writer.hpp"

#include <fmt/core.h>

#include <ranges>

// The code that undoes each kind of stage.
namespace coordlab::check {

Code Writer::undo_axis(Stage::Kind kind, const Operand& operand, const Code& point, bool as_vector) const {
    if (!operand.term) return point;
    // The picking's own name for an offset will do, even if the drawing rounds it to a pixel.
    const bool is_offset = kind != Stage::Kind::scale && !known_name(operand.term);
    const Term own = is_offset ? known_name(with_exact_offset(operand.term)) : nullptr;
    Code by = constant(own ? own : operand.term, as_vector);
    if (language_ == Language::rust && by.type == Numeric::unknown) by.type = operand.type;
    if (language_ == Language::rust && by.is_literal() && point.type != Numeric::whole) by = cast(by, Numeric::real);
    if (kind == Stage::Kind::shift) return binary(operand.is_inverse ? '+' : '-', point, by);
    if (kind == Stage::Kind::mirror) return is_number(operand.term, 0) ? negated(point) : binary('-', by, point);
    if (operand.is_inverse) return binary('*', point, by);
    if (is_number(operand.term, 0.5)) return binary('*', point, cast(constant(number_term(2)), Numeric::real));
    if (by.operation == '/' && !by.operands[1].is_literal() && !doubled(operand.term)) {
        const Code scaled = binary('*', point, by.operands[1]);
        return as_vector ? binary('/', scaled, by.operands[0]) : divided(scaled, by.operands[0]);
    }
    return as_vector ? binary('/', point, by) : divided(point, by);
}

CodePair Writer::undo_mix(const Stage& stage, const CodePair& point) const {
    const auto& [x, y] = point;
    // first * p + second * q, with the signs of the factors brought out.
    const auto sum = [&](const Code& first, const Term& p, bool minus_p, const Code& second, const Term& q,
                         bool minus_q) {
        const auto product = [&](const Code& coordinate, const Term& factor, bool minus) {
            const bool is_negative = factor->op == Op::negate || (factor->op == Op::number && factor->number < 0);
            const Term size = !is_negative               ? factor
                              : factor->op == Op::negate ? factor->a
                                                         : number_term(-factor->number);
            const Code by = constant(size);
            const Code times = binary('*', coordinate, by.operation == 'n' ? by.operands[0] : by);
            return (minus != is_negative) != (by.operation == 'n') ? Code{'-' + times.at_least(Code::Binding::product),
                                                                          Code::Binding::product,
                                                                          times.type,
                                                                          'n',
                                                                          {times}}
                                                                   : times;
        };
        if (is_number(p, 0)) return product(second, q, minus_q);
        return is_number(q, 0) ? product(first, p, minus_p)
                               : binary('+', product(first, p, minus_p), product(second, q, minus_q));
    };
    const auto& [a, b, c, d] = stage.matrix;
    if (stage.kind == Stage::Kind::turn) return {sum(x, a, false, y, b, false), sum(x, b, true, y, a, false)};
    if (stage.kind == Stage::Kind::diamond) {
        const Code two = constant(number_term(2));
        return {divided(sum(x, a, false, y, b, false), two), divided(sum(x, c, false, y, d, false), two)};
    }
    if (is_number(a, 1) && is_number(d, 1) && (is_number(b, 0) || is_number(c, 0)))
        return {sum(x, d, false, y, c, true), sum(x, b, true, y, a, false)};
    const Term named = known_name(combine(Op::subtract, combine(Op::multiply, a, d), combine(Op::multiply, b, c)));
    const Code determinant =
        named ? constant(named) : sum(constant(a), d, false, constant(b), is_number(b, 0) ? b : c, true);
    return {divided(sum(x, d, false, y, c, true), determinant), divided(sum(x, b, true, y, a, false), determinant)};
}

CodePair Writer::undo(const Stage& stage, const CodePair& point) const {
    if (stage.mixes_axes()) return undo_mix(stage, point);
    return {undo_axis(stage.kind, stage.axes[0], point[0], false),
            undo_axis(stage.kind, stage.axes[1], point[1], false)};
}

CodePair Writer::undo(const Stages& stages, CodePair point) const {
    for (const Stage& stage : std::views::reverse(stages)) point = undo(stage, point);
    return point;
}

std::optional<Code> Writer::undo(const Stage& stage, const Code& vector) const {
    if (is_script(language_) || language_ == Language::java || language_ == Language::c || mentions("Vector2Add") ||
        mentions("Vector2Subtract"))
        return std::nullopt; // Their vectors have no operators.
    if (stage.kind == Stage::Kind::turn) {
        const Flow& flow = reading_.draw.flow;
        if (flow.turn_method.empty() || stage.matrix[1]->op != Op::sin) return std::nullopt;
        const Term& angle = stage.matrix[1]->a;
        const Code back = negated(constant(flow.turns_in_degrees && angle->op == Op::radians ? angle->a : angle));
        return Code{fmt::format("{}.{}({})", vector.at_least(Code::Binding::atom), flow.turn_method, back.text)};
    }
    const auto& [x, y] = stage.axes;
    if (stage.mixes_axes() || stage.kind == Stage::Kind::mirror || !x.term || !y.term || x.is_inverse != y.is_inverse)
        return std::nullopt;
    const bool is_number = same(x.term, y.term);
    if (is_number ? stage.kind == Stage::Kind::scale : constant(x.term, true).text == constant(y.term, true).text)
        return undo_axis(stage.kind, x, vector, true);
    if (stage.kind == Stage::Kind::scale && language_ != Language::gdscript && language_ != Language::csharp)
        return std::nullopt;
    const char operation = stage.kind == Stage::Kind::scale ? (x.is_inverse ? '*' : '/') : x.is_inverse ? '+' : '-';
    return binary(operation, vector, this->vector({constant(x.term), constant(y.term)}));
}

} // namespace coordlab::check
