#include "check/correct/writer.hpp"

#include "check/meaning/words.hpp"
#include "io/number.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace coordlab::check {
namespace {

using Binding = Code::Binding;

constexpr std::size_t most_known_names = 200;

std::string plain_name(Op op) {
    switch (op) {
    case Op::floor: return "floor";
    case Op::truncate: return "trunc";
    case Op::ceiling: return "ceil";
    case Op::sin: return "sin";
    case Op::cos: return "cos";
    case Op::tan: return "tan";
    case Op::sqrt: return "sqrt";
    case Op::abs: return "abs";
    case Op::min: return "min";
    case Op::max: return "max";
    case Op::power: return "pow";
    case Op::radians: return "radians";
    case Op::degrees: return "degrees";
    default: return "round";
    }
}

char operator_of(Op op) { return op == Op::add ? '+' : op == Op::subtract ? '-' : op == Op::multiply ? '*' : '/'; }

} // namespace

Writer::Writer(const Comparison& comparison, std::size_t offset)
    : comparison_(comparison), reading_(comparison.reading()), language_(reading_.language) {
    if (!reading_.pick) return;
    const BoxReading& pick = *reading_.pick;
    for (const auto& [key, name] : pick.flow.definitions) {
        if (name->op == Op::named && !name->obstacle && name->offset < offset && known_.size() < most_known_names)
            known_.push_back(name);
    }
    for (const auto& [key, name] : pick.flow.reads) {
        if (name->moves || reading_.page_names.contains(key) || known_.size() >= most_known_names) continue;
        TermNode known = *name;
        if (const auto import = pick.bindings.imports.find(key); import != pick.bindings.imports.end()) {
            known.op = Op::named;
            known.a = import->second;
        }
        known_.push_back(make_term(std::move(known)));
    }
}

bool Writer::mentions(std::string_view text) const {
    return reading_.draw.tree.mentions(text) || (reading_.pick && reading_.pick->tree.mentions(text));
}

std::string Writer::real_type() const {
    if (language_ == Language::rust)
        return mentions("f32") && !mentions("f64") ? "f32" : mentions("f64") ? "f64" : "f32";
    const Tree& own = reading_.pick && reading_.pick->tree.mentions("float") ? reading_.pick->tree : reading_.draw.tree;
    const bool is_silent =
        is_java_or_csharp(language_) && !mentions("float") && !mentions("Vector") && !mentions("f;") && !mentions("f)");
    return is_silent || (mentions("double") && !own.mentions("float")) ? "double" : "float";
}

Term Writer::known_name(const Term& term) const {
    const auto& samples = comparison_.samples();
    const auto equals = [&](const Term& name) {
        return value_of(name, samples.front()) == value_of(term, samples.front()) &&
               value_of(name, samples.back()) == value_of(term, samples.back());
    };
    for (const Term& name : known_) {
        if (name->key == term->key && equals(name)) return name;
    }
    // Two constants may be equal by chance, and a name of the drawing is best left as it is.
    const bool is_constant = names_in({term}).empty();
    for (const Term& name : known_) {
        if (name->op != Op::named || term->op == Op::number || !equals(name)) continue;
        if (!is_constant || are_alike(name->key, term->key) || (term->op != Op::named && bare(name)->a)) return name;
    }
    return nullptr;
}

/// If the picking reaches the drawing's `self.zoom` as `camera.zoom`, then `self.x` is `camera.x`.
std::string Writer::drawing_name(const std::string& text) const {
    const std::size_t dot = text.find('.');
    for (const Term& name : known_) {
        if (name->op != Op::named || name->box != Box::pick || name->a->box != Box::draw || name->a->text.empty())
            continue;
        const std::string& theirs = name->a->text;
        const std::size_t split = theirs.find('.');
        if (split == std::string::npos || dot != split || !text.starts_with(theirs.substr(0, split))) continue;
        if (name->text.ends_with(theirs.substr(split + 1)))
            return name->text.substr(0, name->text.size() - (theirs.size() - split - 1)) + text.substr(dot + 1);
    }
    return text;
}

Code Writer::constant(const Term& term, bool as_vector) const {
    const auto spelled = [&](const Term& name) {
        return as_vector && !name->vector.empty() ? name->vector : name->text;
    };
    if (const Term name = known_name(term)) {
        const bool lacks_vector = as_vector && name->vector.empty() && name->key == term->key;
        return {spelled(lacks_vector ? term : name), Binding::atom,
                name->type == Numeric::unknown ? term->type : name->type};
    }
    if (const Term opposite = term->a && term->op != Op::negate && !names_in({term}).empty()
                                  ? known_name(combine(Op::negate, term))
                                  : nullptr)
        return negated({opposite->text, Binding::atom, opposite->type});
    switch (term->op) {
    case Op::number:
        return {term->text.empty() ? exact_text(term->number) : term->text,
                term->number < 0 ? Binding::prefix : Binding::atom, term->type};
    case Op::name: return {drawing_name(spelled(term)), Binding::atom, term->type};
    case Op::named:
        if (bare(term)->op == Op::number && !reading_.draw.flow.locals.contains(term->key))
            return {spelled(term), Binding::atom, term->type};
        return constant(term->a, as_vector);
    case Op::to_real: return cast(constant(term->a, as_vector), as_vector ? Numeric::unknown : Numeric::real);
    case Op::negate: return negated(constant(term->a, as_vector));
    default: break;
    }
    if (term->is_division) {
        const Code a = constant(term->a->a, as_vector);
        const Code b = constant(term->a->b, as_vector);
        if (term->op == Op::truncate || language_ == Language::python || language_ == Language::lua) {
            return {a.at_least(Binding::product) + (term->op == Op::floor ? " // " : " / ") +
                        b.at_least(Binding::prefix),
                    Binding::product, Numeric::whole};
        }
    }
    const Code a = constant(term->a, as_vector);
    if (term->op == Op::truncate && !is_script(language_))
        return cast({a.text, a.binding, Numeric::real}, Numeric::whole);
    if (a.operation == 'n' && term->op == Op::cos) return function(Op::cos, a.operands[0]);
    if (a.operation == 'n' && term->op == Op::sin) return negated(function(Op::sin, a.operands[0]));
    if (!term->b) return term->op == Op::floor ? floored(a, term->type == Numeric::whole) : function(term->op, a);
    const Code b = constant(term->b, as_vector);
    return term->op <= Op::divide ? binary(operator_of(term->op), a, b) : function(term->op, a, &b);
}

Code Writer::quoted(NodeId id) const {
    const Tree& tree = reading_.pick->tree;
    const Node& node = tree[id];
    const Value& value = reading_.pick->flow.values[id];
    Code code{std::string(tree.text(id)), Binding::atom, value.parts.empty() ? Numeric::unknown : value.along(0)->type};
    if (node.kind == Node::Kind::unary || node.kind == Node::Kind::cast) code.binding = Binding::prefix;
    if (node.kind == Node::Kind::cast && !puts_types_first(language_)) code.binding = Binding::product;
    if (node.kind != Node::Kind::binary) return code;
    code.binding = is_among(node.text, "+ -")        ? Binding::sum
                   : is_among(node.text, "* / // %") ? Binding::product
                                                     : Binding::loose;
    if (node.text == "/") {
        code.operation = '/';
        code.operands = {quoted(node.children[0]), quoted(node.children[1])};
    }
    return code;
}

Code Writer::cast(const Code& code, Numeric type) const {
    if (type == Numeric::unknown || code.type == type) return code;
    const bool real = type == Numeric::real;
    if (real && !divides_wholes(language_)) return code;
    if (real && code.is_literal())
        return {code.text + (puts_types_first(language_) && real_type() == "float" ? ".0f" : ".0"), Binding::atom,
                type};
    const std::string name = real                          ? real_type()
                             : language_ == Language::rust ? (mentions("i64") && !mentions("i32") ? "i64" : "i32")
                                                           : "int";
    if (language_ == Language::rust) return {code.at_least(Binding::prefix) + " as " + name, Binding::product, type};
    if (!puts_types_first(language_)) {
        if (is_script(language_) || language_ == Language::lua) return code;
        return {fmt::format("{}({})", real ? "float" : "int", code.text), Binding::atom, type};
    }
    if (mentions("static_cast")) return {fmt::format("static_cast<{}>({})", name, code.text), Binding::atom, type};
    const bool spaced =
        mentions("(int) ") || mentions("(float) ") || (language_ == Language::java && !mentions("(int)"));
    return {fmt::format("({}){}{}", name, spaced ? " " : "", code.at_least(Binding::prefix)), Binding::prefix, type};
}

Code Writer::negated(const Code& code) const {
    if (code.operation == '-') return binary('-', code.operands[1], code.operands[0]);
    if (code.operation == 'n') return code.operands[0];
    return {'-' + (code.text.starts_with('-') ? '(' + code.text + ')' : code.at_least(Binding::prefix)),
            Binding::prefix,
            code.type,
            'n',
            {code}};
}

Code Writer::binary(char operation, Code a, Code b) const {
    if (b.operation == 'n' && (operation == '+' || operation == '-'))
        return binary(operation == '+' ? '-' : '+', a, b.operands[0]);
    if (a.operation == 'n' && operation == '+') return binary('-', b, a.operands[0]);
    if (operation == '*' && b.text == "1") return a;
    if (operation == '/' && a.type == Numeric::whole && b.type == Numeric::whole) b = cast(b, Numeric::real);
    if (language_ == Language::rust && (a.type == Numeric::real || b.type == Numeric::real)) {
        for (Code* side : {&a, &b})
            *side = cast(*side, side->type == Numeric::whole ? Numeric::real : Numeric::unknown);
    }
    const bool is_sum = operation == '+' || operation == '-';
    const bool is_cast =
        language_ == Language::rust && b.operation == 0 && b.binding == Binding::product && b.type == Numeric::real;
    const std::string right = is_cast ? b.text : b.at_least(is_sum ? Binding::product : Binding::prefix);
    const Binding binding = is_sum ? Binding::sum : Binding::product;
    const Numeric type = a.type == b.type                                     ? a.type
                         : a.type == Numeric::real || b.type == Numeric::real ? Numeric::real
                                                                              : Numeric::unknown;
    std::string text = fmt::format("{} {} {}", a.at_least(binding), operation, right);
    for (Code* side : {&a, &b}) {
        for (Code& below : side->operands) below.operands.clear(), below.operation = 0;
    }
    return {std::move(text), binding, type, operation, {std::move(a), std::move(b)}};
}

Code Writer::divided(const Code& point, const Code& by) const {
    const bool is_real = point.type == Numeric::real || by.type == Numeric::real;
    const bool may_be_whole =
        point.type == Numeric::whole || comparison_.picks_cells() || (!reading_.pick && by.type == Numeric::whole);
    if (language_ == Language::rust) {
        const bool converts = point.type == Numeric::whole || by.type == Numeric::whole;
        if (point.type == Numeric::whole && by.type == Numeric::whole) {
            Code quotient = binary('/', cast(point, Numeric::real), cast(by, Numeric::real));
            quotient.operands = {point, by};
            return quotient;
        }
        return converts && !(by.is_literal() && point.type != Numeric::whole)
                   ? binary('/', cast(point, Numeric::real), cast(by, Numeric::real))
                   : binary('/', point, by.is_literal() ? cast(by, Numeric::real) : by);
    }
    if (is_real || !may_be_whole) return binary('/', point, by);
    const bool is_half = by.operation == '/' && by.operands[1].is_literal();
    return binary('/', point,
                  is_half ? binary('/', by.operands[0], cast(by.operands[1], Numeric::real)) : cast(by, Numeric::real));
}

std::string Writer::function_name(Op op) const {
    for (const BoxReading* box : {reading_.pick ? &*reading_.pick : nullptr, &reading_.draw}) {
        if (box != nullptr && box->flow.functions.contains(op)) return box->flow.functions.at(op);
    }
    std::string name = plain_name(op);
    switch (language_) {
    case Language::python: return is_among(name, "abs min max pow round") ? name : "math." + name;
    case Language::lua: return "math." + (op >= Op::radians ? name.substr(0, 3) : name);
    case Language::gdscript:
    case Language::rust: return op >= Op::radians ? "" : name;
    case Language::c:
    case Language::cpp: return op >= Op::radians ? "" : mentions("std::") ? "std::" + name : name;
    case Language::csharp:
        name = op == Op::ceiling && !mentions("Mathf.") ? "ceiling" : name;
        name[0] = static_cast<char>(std::toupper(name[0]));
        return op >= Op::radians ? ""
                                 : (mentions("Mathf.")   ? "Mathf."
                                    : mentions("MathF.") ? "MathF."
                                                         : "Math.") +
                                       name;
    case Language::java:
        return op == Op::radians ? "Math.toRadians" : op == Op::degrees ? "Math.toDegrees" : "Math." + name;
    default: return op >= Op::radians ? "" : "Math." + name;
    }
}

Code Writer::function(Op op, const Code& a, const Code* b) const {
    const std::string name = function_name(op);
    if (language_ == Language::rust && name.find("::") == std::string::npos) {
        const std::string method = op >= Op::radians ? "to_" + plain_name(op)
                                   : op == Op::power ? "powf"
                                                     : plain_name(op);
        const bool needs_type = a.text.find_first_not_of("0123456789.") == std::string::npos;
        return {fmt::format("{}.{}({})", needs_type ? '(' + a.text + real_type() + ')' : a.at_least(Binding::atom),
                            method, b != nullptr ? b->text : ""),
                Binding::atom, b != nullptr ? a.type : Numeric::real};
    }
    if (name.empty()) {
        const Code pi{language_ == Language::gdscript ? "PI"
                      : is_c_or_cpp(language_)        ? "M_PI"
                      : mentions("MathF.")            ? "MathF.PI"
                      : mentions("Mathf.")            ? "Mathf.PI"
                                                      : "Math.PI",
                      Binding::atom, Numeric::real};
        const Code half_turn{"180", Binding::atom, Numeric::whole};
        return binary('/', binary('*', a, op == Op::radians ? pi : half_turn), op == Op::radians ? half_turn : pi);
    }
    Code call{fmt::format("{}({}{})", name, a.text, b != nullptr ? ", " + b->text : ""), Binding::atom, Numeric::real};
    if (op == Op::min || op == Op::max || op == Op::abs)
        call.type = b == nullptr || b->type == a.type ? a.type : Numeric::unknown;
    const bool gives_double =
        is_java_or_csharp(language_) && name.starts_with("Math.") && op >= Op::sin && op <= Op::sqrt;
    return gives_double && real_type() == "float" ? cast({call.text}, Numeric::real) : call;
}

Code Writer::floored(const Code& code, bool as_whole) const {
    Code result;
    if (language_ == Language::python && (code.operation == '/' || !mentions("math."))) {
        const bool divides = code.operation == '/';
        result = {(divides ? code.operands[0] : code).at_least(Binding::product) + " // " +
                      (divides ? code.operands[1].at_least(Binding::prefix) : "1"),
                  Binding::product};
    } else if (language_ == Language::rust && as_whole && code.operation == '/' &&
               code.operands[0].type == Numeric::whole) {
        return {fmt::format("{}.div_euclid({})", code.operands[0].at_least(Binding::atom), code.operands[1].text),
                Binding::atom, Numeric::whole};
    } else if (language_ == Language::csharp && as_whole && mentions("Mathf.")) {
        return {fmt::format("Mathf.FloorToInt({})", code.text), Binding::atom, Numeric::whole};
    } else {
        result = function(Op::floor, code);
        if (!divides_wholes(language_)) return result;
        const bool narrows = is_java_or_csharp(language_) && result.text.starts_with("Math.") && real_type() == "float";
        if (narrows && !as_whole) return cast({result.text}, Numeric::real);
    }
    return as_whole ? cast(result, Numeric::whole) : result;
}

std::optional<Code> Writer::floored_vector(const Code& vector) const {
    if (language_ == Language::gdscript || language_ == Language::rust)
        return Code{vector.at_least(Binding::atom) + ".floor()"};
    if (language_ == Language::python && vector.operation == '/') return floored(vector, false);
    if (mentions("glm::")) return Code{fmt::format("glm::floor({})", vector.text)};
    return std::nullopt;
}

Code Writer::vector(const CodePair& halves) const {
    std::string maker = reading_.pick ? reading_.pick->flow.constructor : "";
    if (maker.empty()) maker = reading_.draw.flow.constructor;
    const std::string both = halves[0].text + ", " + halves[1].text;
    if (maker.empty()) {
        const auto& function = (reading_.pick ? *reading_.pick : reading_.draw).tree.function;
        const std::string type(function && !function->result_type.empty() ? function->result_type : "Vector2");
        if (language_ == Language::python) maker = mentions("np.") ? "np.array" : "pygame.Vector2";
        if (type.ends_with(']')) return {fmt::format("new {} {{{}}}", type, both)};
        if (language_ == Language::c) return {fmt::format("({}){{{}}}", type, both)};
        if (language_ == Language::cpp) return {fmt::format("{}{{{}}}", type, both)};
        if (maker.empty())
            maker = language_ == Language::gdscript ? type
                    : language_ == Language::rust   ? type + "::new"
                                                    : "new " + type;
    }
    if (maker.ends_with(']')) return {fmt::format("{} {{{}}}", maker, both)};
    return {maker + (maker == "np.array" ? "([" + both + "])" : '(' + both + ')')};
}

CodePair Writer::halves(const Code& vector) const {
    const std::string whole = vector.at_least(Binding::atom);
    const bool capital =
        capitalizes_axes(reading_.draw.tree) && (!reading_.pick || capitalizes_axes(reading_.pick->tree));
    const bool indexed = language_ == Language::python && !mentions(".x");
    const auto half = [&](std::string_view letter, std::string_view big, std::string_view index) {
        return Code{whole + std::string(capital ? big : indexed ? index : letter), Binding::atom, vector.type};
    };
    return {half(".x", ".X", "[0]"), half(".y", ".Y", "[1]")};
}

} // namespace coordlab::check
