#include "check/meaning/interpreter.hpp"
#include "check/meaning/words.hpp"
#include "io/number.hpp"
#include "io/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

// Operators, casts and constructors, each with its language's meaning.
namespace coordlab::check {
namespace {

/// 3.14159 means pi, and must cancel against Math.PI.
double intended_number(double number, std::string_view digits) {
    const std::size_t point = digits.find('.');
    if (point == std::string_view::npos || digits.size() - point < 3) return number;
    const double unit = std::pow(10.0, -static_cast<double>(digits.size() - point - 1));
    constexpr double pi = std::numbers::pi;
    for (const double constant :
         {pi, 2 * pi, pi / 180, 180 / pi, std::numbers::sqrt3, std::numbers::sqrt3 / 2, std::numbers::sqrt3 / 3,
          std::numbers::sqrt2, std::numbers::sqrt2 / 2, 1. / 3, 2. / 3}) {
        const double gap = std::abs(number - constant);
        if (gap <= std::max(unit, constant * 1e-7) && gap < constant * 1e-3) return constant;
    }
    return number;
}

Numeric type_after(Op op, const Term& a, const Term& b, Language language) {
    if (op == Op::to_real || (op >= Op::sin && op <= Op::sqrt) || op >= Op::radians || op == Op::power)
        return Numeric::real;
    if (!b || a->type == b->type) return a->type;
    if (a->type == Numeric::real || b->type == Numeric::real) return Numeric::real;
    return language == Language::rust ? Numeric::whole : Numeric::unknown; // Rust never mixes the two.
}

} // namespace

Numeric numeric_of(std::string_view type, Language language) {
    if (!divides_wholes(language)) return Numeric::unknown;
    const std::string lower = lower_case(type);
    const bool whole = has_word(type, "int integer long short uint unsigned i u isize usize ivec uvec sint") ||
                       is_among(lower, "size_t sdl_point sdl_rect") || (lower == "point" && language == Language::java);
    if (whole) return Numeric::whole;
    const bool real = has_word(type, "float double f d vec vector dvec pvector fpoint frect real");
    return real ? Numeric::real : Numeric::unknown;
}

bool is_point_type(std::string_view name) {
    const std::vector<std::string> words = words_in(name);
    const auto is_noun = [](const std::string& word) {
        const bool has_prefix =
            word.size() < 10 && (word.ends_with("point") || word.ends_with("vec") || word.ends_with("vector"));
        return has_prefix ||
               is_among(word, "pos position pair tuple coord coords loc location "
                              "coordinate coordinates cell tile rect frect rectangle array xy hex offset");
    };
    const auto fits = [&](const std::string& word) {
        return is_noun(word) ||
               is_among(
                   word,
                   "new make create d f i u v vi vf int float double sf std glm sdl np numpy "
                   "pygame pg math phaser geom three p olc im of cc egui world screen grid iso map pixel const rl");
    };
    return std::ranges::any_of(words, is_noun) && std::ranges::all_of(words, fits);
}

Value Interpreter::hidden(NodeId id, std::string problem, std::string advice) {
    return single(unknown_term(
        std::make_shared<Obstacle>(tree_.box, tree_[id].span.begin, std::move(problem), std::move(advice))));
}

Term Interpreter::make(Op op, Term a, Term b, NodeId id, bool is_division) {
    TermNode node{.op = op, .type = type_after(op, a, b, language_), .is_division = is_division, .box = tree_.box};
    node.offset = tree_[id].span.begin;
    if (is_division) node.type = Numeric::whole;
    if (op == Op::divide) {
        node.is_assumed = divides_wholes(language_) && node.type == Numeric::unknown;
        if (!divides_wholes(language_)) node.type = Numeric::real;
    }
    const Term& sum = bare(a);
    if (op == Op::floor && sum->op == Op::add && is_number(sum->b, 0.5)) {
        node.op = Op::round_up;
        a = sum->a;
    }
    node.a = std::move(a);
    node.b = std::move(b);
    return make_term(std::move(node));
}

Value Interpreter::each(Op op, Value value, NodeId id) {
    for (Coordinate& part : value.parts) part = {make(op, part.term, nullptr, id), part.key, part.text};
    return value;
}

Value Interpreter::converted(Value value, Numeric type, NodeId id) {
    for (Coordinate& part : value.parts) {
        if (type == Numeric::unknown || part.term->type == type) continue;
        // A cast of what is already rounded changes only the type.
        const bool rounds = type == Numeric::whole && !is_rounding(bare(part.term)->op);
        TermNode node = type == Numeric::real || rounds
                            ? *make(rounds ? Op::truncate : Op::to_real, part.term, nullptr, id)
                            : *bare(part.term);
        node.type = type;
        part.term = make_term(std::move(node));
    }
    return value;
}

/// In `int x = mouse / width * 320`, nothing suggests a float, and the division gives 0.
Term Interpreter::with_whole_divisions(const Term& term, NodeId id) {
    if (!term || !term->moves || term->type == Numeric::real || (!is_sum(term->op) && term->op != Op::multiply))
        return term;
    const auto operand = [&](const Term& part) {
        const bool is_whole =
            term->op == Op::multiply && part->moves && part->is_assumed && has_word(part->b->key, vocabulary::size);
        return is_whole ? make(Op::truncate, part, nullptr, id, true) : with_whole_divisions(part, id);
    };
    return with_operands(term, operand(term->a), operand(term->b));
}

Value Interpreter::literal(NodeId id) {
    std::string digits = lower_case(tree_[id].text);
    std::erase(digits, '_');
    const std::size_t suffix = std::min(digits.size(), digits.find_first_of("fdliu"));
    const bool real = digits.find_first_of(".efd") != std::string::npos;
    digits.resize(suffix);
    const std::optional<double> number = parse_number(digits);
    if (!number) return hidden(id, as_code(tree_[id].text) + " is not a decimal number", "Write it in decimal");
    return single(make_term({.number = intended_number(*number, digits),
                             .text = std::string(tree_[id].text),
                             .type = real ? Numeric::real : Numeric::whole,
                             .box = tree_.box,
                             .offset = tree_[id].span.begin}));
}

Term Interpreter::operation_on(std::string_view operation, const Term& a, const Term& b, NodeId id) {
    if (operation == "+") return make(Op::add, a, b, id);
    if (operation == "-") return make(Op::subtract, a, b, id);
    if (operation == "*") return make(Op::multiply, a, b, id);
    if (operation == "**" || operation == "^") return make(Op::power, a, b, id);
    if (is_among(operation, "|| or ??") && !a->a && b->op == Op::number) return a; // Only a default.
    if (operation == "|" && is_number(b, 0)) return make(Op::truncate, a, nullptr, id);
    if (operation == "<<" || operation == ">>") {
        const Term factor =
            b->op == Op::number ? number_term(std::exp2(b->number)) : make(Op::power, number_term(2), b, id);
        return operation_on(operation == "<<" ? "*" : "//", a, factor, id);
    }
    if (operation == "%" || operation == "mod") {
        const bool floors = operation == "mod" || language_ == Language::python || language_ == Language::lua;
        const Term times = make(floors ? Op::floor : Op::truncate, make(Op::divide, a, b, id), nullptr, id, true);
        TermNode rest = *make(Op::subtract, a, make(Op::multiply, times, b, id), id);
        rest.text = "%";
        return make_term(std::move(rest));
    }
    if (operation != "/" && operation != "//") {
        return hidden(id,
                      fmt::format("the result depends on the operator {}, which is not plain arithmetic",
                                  as_code(operation)),
                      "Paste only the value that is used in the case that goes wrong")
            .along(0);
    }
    Term quotient = make(Op::divide, a, b, id);
    if (operation == "//") return make(Op::floor, combine(Op::divide, a, b), nullptr, id, true);
    return quotient->type == Numeric::whole ? make(Op::truncate, quotient, nullptr, id, true) : quotient;
}

Value Interpreter::arithmetic(std::string_view operation, Value left, Value right, NodeId id) {
    if (!left.is_vector() && !right.is_vector())
        return single(operation_on(operation, left.along(0), right.along(0), id));
    if (operation == "+" || operation == "-") {
        left = as_vector(std::move(left));
        right = as_vector(std::move(right));
    }
    return vector_of(operation_on(operation, left.along(0), right.along(0), id),
                     operation_on(operation, left.along(1), right.along(1), id));
}

Value Interpreter::unary(NodeId id) {
    const Node& node = tree_[id];
    const Node& operand = tree_[node.children[0]];
    if (node.text == "-") return each(Op::negate, evaluate(node.children[0]), id);
    if (is_among(node.text, "+ * &")) return evaluate(node.children[0]);
    if (node.text == "~" && operand.text == "~") return each(Op::truncate, evaluate(operand.children[0]), id);
    return hidden(id, fmt::format("the operator {} is not plain arithmetic", as_code(node.text)),
                  "Put a plain name in its place");
}

Value Interpreter::constructed(std::string_view type, std::span<const NodeId> items, NodeId id) {
    // A Point takes whole numbers in Java, and in most of C#.
    const Numeric numeric =
        type == "Point" && is_java_or_csharp(language_) ? Numeric::whole : numeric_of(type, language_);
    if (items.empty()) return vector_of(number_term(0), number_term(0));
    if (items.size() == 1 && tree_[items[0]].label.empty())
        return converted(as_vector(evaluate(items[0])), numeric, id);
    Value all;
    for (const NodeId item : items) {
        const Value value = evaluate(item);
        if (all.parts.empty() && value.is_vector() && tree_[item].label.empty()) return converted(value, numeric, id);
        const Node& node = tree_[item];
        Coordinate part{value.along(0), std::string(node.label), std::string(node.label), item};
        if (part.key.empty() && node.kind == Node::Kind::name) part.key = part.text = node.text;
        if (part.key.empty() && node.kind != Node::Kind::unary) {
            part.key = value.parts[0].key;
            part.text = value.parts[0].text;
        }
        if (items.size() == 2 && !type.empty()) {
            for (const Term& name : names_in({part.term})) {
                if (!bindings_.vectors.contains(name->key)) bindings_.scalars.insert(name->key);
            }
        }
        all.parts.push_back(std::move(part));
    }
    return converted(std::move(all), numeric, id);
}

Value Interpreter::evaluate(NodeId id) {
    Value& value = flow_.values[id];
    if (value.parts.empty()) value = evaluate_anew(id);
    return value;
}

Value Interpreter::evaluate_anew(NodeId id) {
    const Node& node = tree_[id];
    using Kind = Node::Kind;
    if (node.kind == Kind::call) return call(id);
    if (node.kind == Kind::group) return evaluate(node.children[0]);
    if (const std::optional<Path> path = path_of(id)) return read(*path, id);
    switch (node.kind) {
    case Kind::number: return literal(id);
    case Kind::unary: return unary(id);
    case Kind::binary: {
        Value left = evaluate(node.children[0]);
        return arithmetic(node.text, std::move(left), evaluate(node.children[1]), id);
    }
    case Kind::cast: return converted(evaluate(node.children[0]), numeric_of(node.text, language_), id);
    case Kind::list:
        if (node.children.empty() && !is_point_type(node.text)) return unknown_call(id);
        if (tree_.text(id).starts_with("new ") && !node.text.empty()) {
            if (!is_point_type(node.text) && !node.text.ends_with(']')) return unknown_call(id);
            flow_.constructor = "new " + std::string(node.text);
        }
        return constructed(node.text, node.children, id);
    case Kind::choice:
        return single(unknown_term(std::make_shared<Obstacle>(
            tree_.box, tree_.span_of(node.text).begin, "the result depends on this branch",
            "Paste only the value that is used in the case that goes wrong, without the condition")));
    case Kind::member:
    case Kind::index: return member(id);
    default: return hidden(id, "this is text, not a number", "Put a plain name in its place");
    }
}

} // namespace coordlab::check
