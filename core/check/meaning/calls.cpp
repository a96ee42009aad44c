#include "check/meaning/interpreter.hpp"
#include "check/meaning/words.hpp"
#include "io/text.hpp"

#include <fmt/core.h>

#include <algorithm>

// The functions of the languages' own libraries, and the methods of vectors. Any other call is an obstacle.
namespace coordlab::check {
namespace {

struct KnownFunction {
    std::string_view names; ///< In snake case.
    Op op;
    std::size_t operands = 1;
};

constexpr std::array<KnownFunction, 14> known_functions{{
    {"floor floorf floori floor_to_int flr", Op::floor},
    {"trunc truncf truncate parse_int", Op::truncate},
    {"ceil ceilf ceili ceiling ceil_to_int", Op::ceiling},
    {"round roundf roundi lround lroundf round_to_int rint", Op::round_away},
    {"sin sinf", Op::sin},
    {"cos cosf", Op::cos},
    {"tan tanf", Op::tan},
    {"sqrt sqrtf", Op::sqrt},
    {"abs fabs fabsf absf", Op::abs},
    {"radians rad to_radians deg2rad deg2_rad deg_to_rad degrees_to_radians to_rad", Op::radians},
    {"degrees deg to_degrees rad2deg rad2_deg rad_to_deg radians_to_degrees to_deg", Op::degrees},
    {"min fmin fminf minf mini", Op::min, 2},
    {"max fmax fmaxf maxf maxi", Op::max, 2},
    {"pow powf powi", Op::power, 2},
}};

constexpr std::array<std::pair<std::string_view, std::string_view>, 7> operator_methods{{
    {"add added plus", "+"},
    {"sub subtract minus", "-"},
    {"mul mult multiply multiply_scalar scl scale scaled times", "*"},
    {"div divide divide_scalar", "/"},
    {"floor_div div_euclid", "//"},
    {"floor_mod rem_euclid posmod fposmod", "mod"},
    {"fmod fmodf", "%"},
}};

constexpr std::string_view libraries = "math mathf std glm np numpy f32 f64 system.math mathutils mathhelper raymath "
                                       "phaser.math pygame.math p5.vector pvector vector2 vec2 p";
constexpr std::string_view copying_methods = "copy cpy clone elementwise as_vec2 to_vector2 into xy tuple list unpack";

/// Halves go where each language sends them.
Op rounding_in(Language language) {
    if (language == Language::python || language == Language::csharp) return Op::round_even;
    return is_script(language) || language == Language::java ? Op::round_up : Op::round_away;
}

bool converts_points(std::string_view name) {
    return has_word(name, "project unproject transform xform convert to from apply inverse invert local global");
}

} // namespace

std::string Interpreter::callee_name(const Node& call) const {
    const Node& callee = tree_[call.children[0]];
    return callee.kind == Node::Kind::name || callee.kind == Node::Kind::member ? snake_case(callee.text) : "";
}

Value Interpreter::unknown_call(NodeId id) {
    const Node& node = tree_[id];
    const std::string_view name = node.kind == Node::Kind::call ? tree_.text(node.children[0]) : tree_.text(id);
    TermNode unknown = *hidden(id, fmt::format("the result depends on {}, which is not known here", as_code(name)),
                               "Paste the arithmetic that it does in place of the call, or a plain name for its result")
                            .along(0);
    if (converts_points(last_segment(name))) unknown.key = "converts";
    return single(make_term(std::move(unknown)));
}

Value Interpreter::turned(Value vector, const Term& angle, NodeId id) {
    vector = as_vector(std::move(vector));
    const Term cosine = make(Op::cos, angle, nullptr, id);
    const Term sine = make(Op::sin, angle, nullptr, id);
    const auto times = [&](std::size_t axis, const Term& factor) {
        return make(Op::multiply, vector.along(axis), factor, id);
    };
    return vector_of(make(Op::subtract, times(0, cosine), times(1, sine), id),
                     make(Op::add, times(0, sine), times(1, cosine), id));
}

std::optional<Value> Interpreter::function_call(const std::string& name, std::vector<NodeId> operands, NodeId id) {
    if (operands.size() == 1 && is_among(name, "int long float double number tonumber to_point as_ivec2 to_int32")) {
        const bool whole = !is_among(name, "float double number tonumber");
        Value value = evaluate(operands[0]);
        if (name == "to_int32") value = each(Op::round_even, std::move(value), id);
        return converted(std::move(value), whole ? Numeric::whole : Numeric::real, id);
    }

    if (operands.size() == 2 && name == "divmod") {
        const TermPair sides{evaluate(operands[0]).along(0), evaluate(operands[1]).along(0)};
        return vector_of(operation_on("//", sides[0], sides[1], id), operation_on("%", sides[0], sides[1], id));
    }
    if (operands.size() == 1 && name == "sin_cos") {
        const Term angle = evaluate(operands[0]).along(0);
        return vector_of(make(Op::sin, angle, nullptr, id), make(Op::cos, angle, nullptr, id));
    }
    const auto known = std::ranges::find_if(known_functions, [&](const KnownFunction& f) {
        return f.operands == operands.size() && is_among(name, f.names);
    });
    if (known == known_functions.end()) return std::nullopt;
    const Op op = known->op == Op::round_away ? rounding_in(language_) : known->op;
    const NodeId callee = tree_[id].children[0];
    const bool to_whole =
        divides_wholes(language_) && (name.ends_with("_int") || name.ends_with('i') || name.starts_with('l'));
    if (operands.size() < tree_[id].children.size() && !to_whole) flow_.functions[op] = tree_.text(callee);
    Value first = evaluate(operands[0]);
    if (known->operands == 2) {
        const Value second = evaluate(operands[1]);
        const auto along = [&](std::size_t axis) { return make(op, first.along(axis), second.along(axis), id); };
        return first.is_vector() || second.is_vector() ? vector_of(along(0), along(1)) : single(along(0));
    }
    Value result = each(op, std::move(first), id);
    for (Coordinate& part : result.parts) {
        if (!is_rounding(op)) break;
        TermNode rounded = *part.term;
        rounded.type = to_whole || (op == Op::round_up && language_ == Language::java) ? Numeric::whole : Numeric::real;
        part.term = make_term(std::move(rounded));
    }
    return result;
}

std::optional<Value> Interpreter::vector_call(const std::string& name, const std::vector<NodeId>& operands, NodeId id) {
    if (operands.size() == 1 && is_among(name, copying_methods)) return evaluate(operands[0]);
    if (operands.size() != 2 && operands.size() != 3) return std::nullopt;
    const std::string verb = name.substr(name.starts_with("vector2_") ? 8 : name.starts_with("vector2") ? 7 : 0);
    const auto argument = [&] {
        const Value first = evaluate(operands[1]);
        return operands.size() == 2 ? first : vector_of(first.along(0), evaluate(operands[2]).along(0));
    };
    if (verb == "set") return as_vector(argument());
    if (operands.size() == 2 && is_among(verb, "rotated rotate rotate_ip rotate_rad rotate_ip_rad rotate_deg")) {
        // Vectors turn by degrees in pygame and libGDX, and by radians elsewhere.
        const bool by_degrees = language_ == Language::python || tree_.mentions("Gdx") || tree_.mentions(".scl(");
        const bool degrees = verb == "rotate_deg" || (by_degrees && is_among(verb, "rotate rotate_ip"));
        if (operands.size() == tree_[id].children.size() && !verb.starts_with("rotate_ip")) {
            flow_.turn_method = tree_[tree_[id].children[0]].text;
            flow_.turns_in_degrees = degrees;
        }
        const Term angle = evaluate(operands[1]).along(0);
        return turned(evaluate(operands[0]), degrees ? make(Op::radians, angle, nullptr, id) : angle, id);
    }
    for (const auto& [names, operation] : operator_methods) {
        if (!is_among(verb, names)) continue;
        const bool on_numbers = !is_among(operation, "+ - * /");
        return arithmetic(operation, on_numbers ? evaluate(operands[0]) : as_vector(evaluate(operands[0])), argument(),
                          id);
    }
    return std::nullopt;
}

Value Interpreter::call(NodeId id) {
    const Node& node = tree_[id];
    const Node& callee = tree_[node.children[0]];
    const std::string name = callee_name(node);
    std::vector<NodeId> operands(node.children.begin() + 1, node.children.end());
    const std::string_view spelled = tree_.text(node.children[0]);
    const bool is_getter = operands.empty() && (callee.text.empty() || callee.text[0] >= 'a');
    if (is_point_type(spelled) && !is_getter) {
        if (operands.size() == 2) flow_.constructor = spelled;
        return constructed(spelled, operands, id);
    }
    if (callee.kind == Node::Kind::member) {
        const std::string owner = lower_case(tree_.text(callee.children[0]));
        const bool is_library = is_among(owner, libraries) && (owner != "p" || !bindings_.vectors.contains("p"));
        if (is_among(owner, "f32 f64") && name == "from" && operands.size() == 1)
            return converted(evaluate(operands[0]), Numeric::real, id);
        if (!is_library || (owner == "p" && operands.empty())) operands.insert(operands.begin(), callee.children[0]);
    }
    if (auto value = function_call(name, operands, id)) return *value;
    const bool on_self = callee.kind == Node::Kind::member && is_among(tree_.text(callee.children[0]), "self this");
    if (auto value = on_self ? std::nullopt : vector_call(name, operands, id)) return *value;
    if (const std::optional<Path> path = path_of(id)) return read(*path, id);
    return unknown_call(id);
}

void Interpreter::call_statement(NodeId id) {
    const Node& node = tree_[id];
    const std::string name = callee_name(node);
    if (tree_.box == Box::draw && (canvas_call(id) || drawing_call(id))) return;
    const bool finds_mouse = has_word(name, "mouse cursor pointer");
    const bool finds_size = name.find("get") != std::string::npos && has_word(name, "size");
    for (const NodeId argument : std::span(node.children).subspan(1)) {
        const std::optional<Path> path = path_of(argument);
        if (!path || finds_mouse || finds_size) continue;
        const bool by_address =
            tree_[argument].kind == Node::Kind::unary && !has_word(name, "render draw blit copy fill");
        const bool is_vector =
            variables_.contains(component_key(path->key, 0)) || bindings_.vectors.contains(path->key);
        if (is_vector && (by_address || converts_points(name))) {
            assign_path(*path, as_vector(unknown_call(id)), std::nullopt, argument);
        } else if (by_address) {
            assign_path(*path, unknown_call(id), std::nullopt, argument);
        }
    }
    // A chain of methods changes the vector at its start: pos.sub(camera).scl(zoom).
    NodeId start = id;
    while (tree_[start].kind == Node::Kind::call && tree_[tree_[start].children[0]].kind == Node::Kind::member)
        start = tree_[tree_[start].children[0]].children[0];
    const std::optional<Path> owner = start == id ? std::nullopt : path_of(start);
    if (!owner || owner->key == "self" || (language_ == Language::python && name == "rotate") || name == "rotated")
        return;
    const bool is_known =
        std::ranges::any_of(operator_methods, [&](auto& method) { return is_among(name, method.first); });
    const bool is_vector = variables_.contains(component_key(owner->key, 0)) || bindings_.vectors.contains(owner->key);
    const bool changes = has_word(name, "rotate normalize nor clamp lerp snap ip");
    if (variables_.contains(component_key(owner->key, 0)) || (is_vector && (is_known || changes)) ||
        (name == "set" && node.children.size() > 2) || (is_known && variables_.contains(owner->key))) {
        assign_path(*owner, as_vector(evaluate(id)), std::nullopt, start);
    }
}

} // namespace coordlab::check
