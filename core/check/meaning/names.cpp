#include "check/meaning/interpreter.hpp"
#include "check/meaning/words.hpp"
#include "io/text.hpp"

#include <fmt/core.h>

#include <numbers>

// Names: their keys, their shapes, and what they hold.
namespace coordlab::check {
namespace {

constexpr std::string_view getter_nouns = "x y w h width height size pos position zoom scale offset center centre "
                                          "origin rotation angle mouse cursor left top rect dimensions ratio";

/// How much a factor of a product looks like the vector in it.
int vector_likeness(const Term& term, const Bindings& bindings) {
    int best = -100;
    for (const Term& name : names_in({term})) {
        const std::string_view last = last_segment(name->key);
        const bool is_number = bindings.scalars.contains(name->key) || is_among(last, "x y");
        const int score = is_number                                                      ? -100
                          : has_word(last, vocabulary::factor)                           ? -2
                          : has_word(last, "pos position point p mouse world screen v")  ? 2
                          : has_word(last, vocabulary::size) || lower_case(last) != last ? -1
                                                                                         : 0;
        best = std::max(best, score);
    }
    return best;
}

std::optional<double> known_constant(std::string_view key) {
    const std::string name = lower_case(last_segment(key));
    constexpr double pi = std::numbers::pi;
    if (is_among(name, "pi m_pi")) return pi;
    if (is_among(name, "tau two_pi twopi")) return 2 * pi;
    if (is_among(name, "half_pi m_pi_2 frac_pi_2 piover2")) return pi / 2;
    if (is_among(name, "quarter_pi m_pi_4 frac_pi_4 piover4")) return pi / 4;
    if (is_among(name, "deg2rad deg_to_rad degtorad degreestoradians degrad")) return pi / 180;
    if (is_among(name, "rad2deg rad_to_deg radtodeg radianstodegrees raddeg")) return 180 / pi;
    if (is_among(name, "sqrt3 sqrt_3")) return std::numbers::sqrt3;
    return std::nullopt;
}

} // namespace

std::string component_key(std::string_view key, std::size_t axis) {
    constexpr std::string_view both = "dimensions";
    if (key.ends_with(both))
        return std::string(key.substr(0, key.size() - both.size())) + (axis == 0 ? "width" : "height");
    return std::string(key) + (axis == 0 ? ".x" : ".y");
}

bool capitalizes_axes(const Tree& tree) {
    const bool is_unity = tree.mentions("Mathf.") || tree.mentions("Vector2Int") || tree.mentions("Vector3");
    return tree.language == Language::csharp && (tree.mentions(".X") || (!tree.mentions(".x") && !is_unity));
}

bool take_as_vector(const Term& term, Bindings& bindings) {
    if (term->op == Op::name) {
        if (bindings.scalars.contains(term->key) || is_among(last_segment(term->key), "x y")) return false;
        return bindings.vectors.insert(term->key).second;
    }
    if (term->op == Op::multiply) {
        const bool right = vector_likeness(term->b, bindings) > vector_likeness(term->a, bindings);
        return take_as_vector(right ? term->b : term->a, bindings);
    }
    const bool left = term->a && term->op <= Op::round_even && take_as_vector(term->a, bindings);
    return (is_sum(term->op) && take_as_vector(term->b, bindings)) || left;
}

std::optional<std::string> key_of(std::string_view name, Language language) {
    const Tree tree = parse(std::string(name), language, Box::draw);
    if (tree.statements.size() != 1 || tree.statements[0].target || !tree.statements[0].value) return std::nullopt;
    Bindings none;
    const std::optional<Path> path = Interpreter(tree, none).path_of(*tree.statements[0].value);
    return path ? std::optional(path->key) : std::nullopt;
}

std::optional<std::size_t> Interpreter::axis_selected(const Node& node) const {
    std::string_view selector = node.text;
    if (node.kind == Node::Kind::index) {
        if (node.children.size() != 2) return std::nullopt;
        const Node& index = tree_[node.children[1]];
        if (index.kind != Node::Kind::number && index.kind != Node::Kind::string) return std::nullopt;
        selector = index.kind == Node::Kind::string ? index.text.substr(1, index.text.size() - 2) : index.text;
    } else if (node.kind != Node::Kind::member) {
        return std::nullopt;
    }
    const bool from_one = language_ == Language::lua;
    if (is_among(selector, from_one ? "x X 1" : "x X 0 first Item1")) return 0;
    if (is_among(selector, from_one ? "y Y 2" : "y Y 1 second Item2")) return 1;
    return std::nullopt;
}

std::optional<Path> Interpreter::getter_path(NodeId id) const {
    const Node& node = tree_[id];
    const Node& callee = tree_[node.children[0]];
    std::string name = callee_name(node);
    const bool finds_mouse = has_word(tree_.text(node.children[0]), "mouse cursor pointer touch") &&
                             !has_word(name, "to from convert transform project unproject map");
    const bool gets = name.starts_with("get_");
    if (gets) name.erase(0, 4);
    if (node.children.size() > 1) {
        // What is passed must be a window or an event, and not a point to convert.
        const auto is_handle = [&](NodeId argument) {
            return tree_[argument].kind != Node::Kind::binary && !has_word(tree_.text(argument), "x y pos position");
        };
        if (!finds_mouse || !std::all_of(node.children.begin() + 1, node.children.end(), is_handle))
            return std::nullopt;
    } else if (!gets && !finds_mouse && (!has_word(name, getter_nouns) || has_word(name, "to from"))) {
        return std::nullopt;
    }
    if (gets && name == "size") name = "dimensions";
    if (callee.kind == Node::Kind::name) return Path{name, std::string(tree_.text(id))};
    if (callee.kind != Node::Kind::member) return std::nullopt;
    std::optional<Path> owner = path_of(callee.children[0]);
    const Node& holder = tree_[callee.children[0]];
    if (!owner && holder.kind == Node::Kind::call && holder.children.size() == 1 &&
        tree_[holder.children[0]].kind == Node::Kind::name)
        owner = path_of(holder.children[0]); // map()->width()
    if (!owner) return std::nullopt;
    return Path{is_among(name, "x y") ? component_key(owner->key, name == "y" ? 1 : 0) : owner->key + '.' + name,
                std::string(tree_.text(id))};
}

std::optional<Path> Interpreter::path_of(NodeId id) const {
    const Node& node = tree_[id];
    if (node.height > 16) return std::nullopt;
    if (node.kind == Node::Kind::name)
        return Path{std::string(node.text == "this" ? "self" : node.text), std::string(node.text)};
    if (node.kind == Node::Kind::call) return getter_path(id);
    const bool dereferences = node.kind == Node::Kind::unary && is_among(node.text, "* & out ref");
    const bool selects =
        node.kind == Node::Kind::member || (node.kind == Node::Kind::index && node.children.size() == 2);
    if (!dereferences && !selects && node.kind != Node::Kind::group) return std::nullopt;
    std::optional<Path> path = path_of(node.children[0]);
    if (!path) return std::nullopt;
    if (node.kind != Node::Kind::group) path->text = tree_.text(id);
    if (!selects) return path;

    const Node& last = tree_[node.children.back()];
    if (const auto axis = axis_selected(node)) {
        path->key = component_key(path->key, *axis);
    } else if (node.kind == Node::Kind::member) {
        path->key += '.' + std::string(node.text);
    } else if (last.kind == Node::Kind::string) {
        path->key += '.' + std::string(last.text.substr(1, last.text.size() - 2));
    } else if (last.children.empty() && !variables_.contains(last.text)) {
        path->key += fmt::format("[{}]", last.text);
    } else {
        return std::nullopt;
    }
    if (puts_types_first(language_) || language_ == Language::gdscript) {
        // Here `this.zoom` is `zoom`, unless a parameter hides it.
        if (path->key.starts_with("self.") && !flow_.locals.contains(path->key.substr(5))) path->key.erase(0, 5);
    }
    return path;
}

Path Interpreter::component(const Path& path, std::size_t axis) const {
    const bool by_number = !tree_.mentions(".x") && !tree_.mentions("Vec");
    std::string_view selector = axis == 0 ? ".x" : ".y";
    if (capitalizes_axes(tree_)) selector = axis == 0 ? ".X" : ".Y";
    const bool unpacks =
        statement_ != nullptr && statement_->target && tree_[*statement_->target].kind == Node::Kind::list;
    if (unpacks || by_number) {
        const bool is_array = unpacks && tree_.text(*statement_->target).starts_with('[') && is_script(language_);
        if (language_ == Language::python || is_array) selector = axis == 0 ? "[0]" : "[1]";
        if (language_ == Language::rust && unpacks) selector = axis == 0 ? ".0" : ".1";
    }
    if (bindings_.arrays.contains(path.key)) selector = axis == 0 ? "[0]" : "[1]";
    std::string text = path.text + std::string(selector);
    constexpr std::string_view both = "getDimensions()";
    if (path.text.ends_with(both))
        text = path.text.substr(0, path.text.size() - both.size()) + (axis == 0 ? "getWidth()" : "getHeight()");
    return {component_key(path.key, axis), text};
}

Term Interpreter::free_name(TermNode name) {
    if (const auto type = bindings_.types.find(name.key); type != bindings_.types.end()) name.type = type->second;
    if (bindings_.point && !bindings_.point_is_assigned) {
        for (const std::size_t axis : {0U, 1U}) {
            if (name.key != (*bindings_.point)[axis]) continue;
            name.op = Op::point;
            name.number = static_cast<double>(axis);
        }
    }
    Term term = make_term(name);
    flow_.reads.emplace(name.key, term);
    const auto import = bindings_.imports.find(name.key);
    if (name.op == Op::point || import == bindings_.imports.end()) return term;
    name.op = Op::named;
    name.a = import->second;
    if (name.type == Numeric::unknown) name.type = name.a->type;
    return make_term(std::move(name));
}

Term Interpreter::read_number(const Path& path, NodeId id, const std::string& vector) {
    if (const auto found = variables_.find(path.key); found != variables_.end()) return found->second.term;
    if (path.key.starts_with("self.") && !flow_.locals.contains(path.key.substr(5))) { // A constant of the class.
        if (const auto found = variables_.find(path.key.substr(5));
            found != variables_.end() && !found->second.term->moves && tree_.function)
            return found->second.term;
    }
    TermNode name{.op = Op::name, .key = path.key, .text = path.text, .vector = vector, .box = tree_.box};
    name.offset = tree_[id].span.begin;
    for (std::size_t dot = path.key.rfind('.'); dot != std::string::npos && dot > 0;
         dot = path.key.rfind('.', dot - 1)) {
        const auto owner = variables_.find(std::string_view(path.key).substr(0, dot));
        if (owner == variables_.end()) continue;
        const Term& held = bare(owner->second.term);
        const std::string rest = path.key.substr(dot);
        if (held->op == Op::name) { // The owner is another name for that one.
            name.key = is_among(rest, ".x .y") ? component_key(held->key, rest == ".y" ? 1 : 0) : held->key + rest;
            const auto found = variables_.find(name.key);
            if (found != variables_.end()) return found->second.term;
            if (path.text.starts_with(owner->first)) name.text = held->text + path.text.substr(owner->first.size());
            if (vector.starts_with(owner->first)) name.vector = held->text + vector.substr(owner->first.size());
            break;
        }
        if (held->obstacle) return held;
        take_as_vector(held, bindings_);
        return hidden(id, fmt::format("it is not clear what {} holds", as_code(path.text)),
                      "Write out its x and y on lines of their own")
            .along(0);
    }
    if (const auto constant = known_constant(path.key))
        return make_term({.number = *constant, .text = path.text, .type = Numeric::real});
    if (is_among(last_segment(path.key), "normalized magnitude") || is_among(path.key, "None null nil true false"))
        return hidden(id, as_code(path.text) + " is not plain arithmetic", "Paste the lines that convert a point")
            .along(0);
    return free_name(std::move(name));
}

Value Interpreter::read(const Path& path, NodeId id) {
    const std::string_view last = last_segment(path.key);
    const bool is_half = is_among(last, "x y") && last.size() < path.key.size();
    if (is_half) bindings_.vectors.insert(path.key.substr(0, path.key.size() - 2));
    if (is_among(lower_case(last), "zero one") && is_point_type(path.key.substr(0, path.key.rfind('.')))) {
        const Term number = number_term(lower_case(last) == "one" ? 1 : 0);
        return vector_of(number, number);
    }
    const bool is_vector = !is_half && !variables_.contains(path.key) &&
                           (bindings_.vectors.contains(path.key) || variables_.contains(component_key(path.key, 0)));
    if (!is_vector) return {{{read_number(path, id), path.key, path.text}}};
    Value vector;
    for (const std::size_t axis : {0U, 1U}) {
        const Path half = component(path, axis);
        vector.parts.push_back({read_number(half, id, path.text), half.key, half.text});
    }
    return vector;
}

Value Interpreter::member(NodeId id) {
    const Node& node = tree_[id];
    const std::optional<std::size_t> axis = axis_selected(node);
    if (!axis) {
        return hidden(id, fmt::format("{} is looked up, not worked out", as_code(tree_.text(id))),
                      "Put a plain name in its place");
    }
    return single(as_vector(evaluate(node.children[0])).along(*axis));
}

Value Interpreter::as_vector(Value value) {
    if (value.is_vector()) return value;
    take_as_vector(value.along(0), bindings_);
    return vector_of(value.along(0), value.along(0));
}

} // namespace coordlab::check
