#include "check/meaning/interpreter.hpp"
#include "check/meaning/words.hpp"
#include "io/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

// Assignments and results, and the points that they make.
namespace coordlab::check {

Flow follow(const Tree& tree, Bindings& bindings) {
    constexpr int most_passes = 6;
    for (int pass = 1;; ++pass) {
        const std::size_t known = bindings.vectors.size();
        Flow flow = Interpreter(tree, bindings).run();
        if (bindings.vectors.size() == known || pass == most_passes) return flow;
    }
}

Flow Interpreter::run() {
    flow_.values.resize(tree_.nodes.size());
    if (tree_.function) {
        for (const Parameter& parameter : tree_.function->parameters) {
            flow_.locals.emplace(parameter.name);
            declare(std::string(parameter.name), parameter.type);
        }
    }
    for (const Statement& statement : tree_.statements) {
        statement_ = &statement;
        execute(statement);
        if (statement.kind == Statement::Kind::result && !statement.obstacle) break;
        ++statement_index_;
    }
    finish();
    return std::move(flow_);
}

void Interpreter::declare(const std::string& key, std::string_view type) {
    const Numeric numeric = numeric_of(type, language_);
    const bool is_vector = has_word(type, "vec vector pvector ivec uvec dvec point fpoint pair tuple") ||
                           type.starts_with('(') || type.ends_with(']');
    if (is_vector) bindings_.vectors.insert(key);
    if (type.ends_with(']')) bindings_.arrays.insert(key);
    if (!is_vector && (numeric != Numeric::unknown || is_among(type, "number float int")))
        bindings_.scalars.insert(key);
    if (numeric == Numeric::unknown) return;
    for (const std::string& part : {key, component_key(key, 0), component_key(key, 1)}) bindings_.types[part] = numeric;
}

void Interpreter::execute(const Statement& statement) {
    using Kind = Statement::Kind;
    if (statement.declares) {
        const Node& target = tree_[*statement.target];
        for (const NodeId id : target.kind == Node::Kind::list ? target.children : std::vector{*statement.target}) {
            const std::string key(tree_[id].text);
            declare(key, target.kind == Node::Kind::list ? std::string_view() : statement.type);
            if (statement.is_in_function) flow_.locals.insert(key);
        }
    }
    if (statement.kind == Kind::assignment) {
        Value value = evaluate(*statement.value);
        if (!is_among(statement.operation, "= :=")) {
            const std::string_view operation = statement.operation.substr(0, statement.operation.size() - 1);
            value = arithmetic(operation, evaluate(*statement.target), std::move(value), *statement.target);
        }
        assign(*statement.target, std::move(value), statement.value);
    } else if (statement.kind == Kind::result && statement.obstacle) {
        if (!flow_.obstacle) flow_.obstacle = statement.obstacle;
    } else if (statement.kind == Kind::result && statement.value) {
        Value value = evaluate(*statement.value);
        const std::string_view type = tree_.function ? tree_.function->result_type : "";
        if (is_point_type(type) && language_ != Language::python) value = as_vector(std::move(value));
        if (numeric_of(type, language_) == Numeric::whole)
            value = converted(std::move(value), Numeric::whole, *statement.value);
        if (value.is_vector()) return add_site(Site::Kind::returned, value, statement.value);
        flow_.last_single = {value.along(0), {}, {}, statement.value, statement_index_};
    } else if (statement.kind == Kind::expression && tree_[*statement.value].kind == Node::Kind::call) {
        call_statement(*statement.value);
    } else if (statement.kind == Kind::unread) {
        for (const std::string_view name : statement.touched) {
            const std::string key = key_of(name, language_).value_or("");
            if (name == "return" || has_word(name, "translate scale rotate")) flow_.obstacle = statement.obstacle;
            if (statement.operation.empty() && !variables_.contains(key)) continue;
            variables_[key] = {unknown_term(statement.obstacle), 2};
            pair_up({variables_[key].term, key, std::string(name), std::nullopt, statement_index_});
        }
    }
}

void Interpreter::assign(NodeId target, Value value, std::optional<NodeId> source) {
    if (tree_[target].kind == Node::Kind::list) return unpack(tree_[target], std::move(value), source);
    if (const std::optional<Path> path = path_of(target)) assign_path(*path, std::move(value), source, target);
}

void Interpreter::unpack(const Node& targets, Value value, std::optional<NodeId> source) {
    const std::optional<Path> owner = source ? path_of(*source) : std::nullopt;
    const bool by_name = tree_.text(targets.span).starts_with('{');
    if (!by_name && targets.children.size() > 1) value = as_vector(std::move(value));
    std::vector<Coordinate> stored;
    for (std::size_t i = 0; i < targets.children.size(); ++i) {
        const NodeId id = targets.children[i];
        const std::optional<Path> path = path_of(id);
        if (!path) continue;
        Coordinate part = i < value.parts.size() ? value.parts[i] : Coordinate{};
        if (by_name) {
            const std::string field(tree_[id].label.empty() ? tree_[id].text : tree_[id].label);
            const auto found = std::ranges::find(value.parts, field, &Coordinate::key);
            if (found != value.parts.end()) part = *found;
            if (owner) part = read({owner->key + '.' + field, owner->text + '.' + field}, id).parts[0];
        }
        if (!part.term && owner)
            part.term = read_number({fmt::format("{}[{}]", owner->key, i), fmt::format("{}[{}]", owner->text, i)}, id);
        if (!part.term)
            part.term = value.along(0)->obstacle ? value.along(0) : unknown_call(source.value_or(id)).along(0);
        stored.push_back(store(*path, part.term, id));
        stored.back().node = part.node;
    }
    if (stored.size() == 2 && stored[1].term->text == "%") return pair_up(stored[0]); // Of divmod().
    if (stored.size() == 2 && !by_name && !are_partners(stored[0].key, stored[1].key))
        return add_site(Site::Kind::guessed, {stored}, source);
    if (stored.size() == 2) return add_site(Site::Kind::assigned, {stored}, source);
    for (const Coordinate& coordinate : stored) pair_up(coordinate);
}

void Interpreter::assign_path(const Path& path, Value value, std::optional<NodeId> source, NodeId id) {
    if (!value.is_vector() && bindings_.vectors.contains(path.key) && !value.along(0)->obstacle &&
        bare(value.along(0))->op != Op::name)
        value = as_vector(std::move(value));
    if (!value.is_vector()) {
        for (const std::size_t axis : {0U, 1U}) variables_.erase(component_key(path.key, axis));
        Coordinate coordinate = store(path, value.along(0), id);
        coordinate.node = source;
        return pair_up(coordinate);
    }
    variables_.erase(path.key);
    const bool is_object = source && tree_[*source].kind == Node::Kind::list && tree_.text(*source).ends_with('}') &&
                           std::ranges::any_of(tree_[*source].children, [&](NodeId item) {
                               return !tree_[item].label.empty() || is_script(language_);
                           });
    Value stored;
    for (std::size_t i = 0; i < value.parts.size() && (is_object || i < 2); ++i) {
        const Coordinate& part = value.parts[i];
        const std::string field = is_among(part.key, "X Y") ? lower_case(part.key) : part.key;
        stored.parts.push_back(is_object ? store({path.key + '.' + field, path.text + '.' + part.key}, part.term, id)
                                         : store(component(path, i), part.term, id, path.text));
        stored.parts.back().node = part.node;
    }
    if (!is_object || stored.parts.size() == 2) return add_site(Site::Kind::assigned, stored, source);
    for (const Coordinate& coordinate : stored.parts) pair_up(coordinate);
}

Coordinate Interpreter::store(const Path& path, Term term, NodeId id, const std::string& vector) {
    Variable& variable = variables_[path.key];
    const auto type = bindings_.types.find(path.key);
    if (type != bindings_.types.end() && type->second == Numeric::whole) term = with_whole_divisions(term, id);
    if (type != bindings_.types.end()) term = converted(single(term), type->second, id).along(0);
    TermNode name{.op = Op::named, .a = term, .key = path.key, .text = path.text, .vector = vector, .type = term->type};
    name.box = tree_.box;
    name.offset = tree_[id].span.begin;
    const bool is_point = bindings_.point && std::ranges::count(*bindings_.point, path.key) > 0;
    const bool is_plain = bare(term)->op == Op::number && variable.assignments == 0;
    // `zoom = 1` is where a variable starts, and the answer must hold once it has changed.
    const bool is_member = path.key.find('.') != std::string::npos;
    const bool is_constant = (statement_->is_constant && !is_member) ||
                             std::ranges::none_of(path.key, [](char c) { return c >= 'a' && c <= 'z'; });
    const bool changes = is_number(bare(term), 0) || is_number(bare(term), 1) ||
                         has_word(path.key, "zoom cam camera scroll pan angle rotation");
    const bool is_start = is_plain && changes && !is_constant && !statement_->is_in_function;
    if (statement_->obstacle) {
        term = unknown_term(statement_->obstacle);
    } else if (is_point && variable.assignments == 0 && (bindings_.point_is_assigned || is_plain)) {
        name.op = Op::point;
        name.a = nullptr;
        name.number = path.key == (*bindings_.point)[0] ? 0 : 1;
        term = make_term(std::move(name));
    } else if (is_start) {
        flow_.starts[path.key] = bare(term)->number;
        name.op = Op::name;
        name.a = nullptr;
        name.type = Numeric::unknown;
        term = free_name(std::move(name));
    } else if (!term->moves) {
        term = make_term(std::move(name));
    }
    variable.term = term;
    ++variable.assignments;
    if (statement_->is_in_function && language_ == Language::python && !is_member) flow_.locals.insert(path.key);
    return {term, path.key, path.text, std::nullopt, statement_index_};
}

void Interpreter::pair_up(const Coordinate& coordinate) {
    constexpr std::size_t furthest_back = 12;
    assigned_.push_back({coordinate});
    for (Assigned& other : std::views::reverse(assigned_) | std::views::take(furthest_back)) {
        if (!are_partners(other.coordinate.key, coordinate.key)) continue;
        // `x -= a` made a point of the new x and the old y, which `y -= b` now completes.
        const bool completes = !other.is_paired && bare(other.coordinate.term)->op == bare(coordinate.term)->op &&
                               !flow_.sites.empty() && flow_.sites.back().axes[1].key == other.coordinate.key &&
                               flow_.sites.back().axes[0].key == coordinate.key;
        if (completes) flow_.sites.pop_back();
        flow_.sites.push_back({Site::Kind::assigned, {other.coordinate, coordinate}});
        assigned_.back().is_paired = !other.is_paired;
        other.is_paired = true;
        return;
    }
    flow_.last_single = coordinate;
}

void Interpreter::add_site(Site::Kind kind, const Value& value, std::optional<NodeId> node) {
    Site site{kind, {value.parts[0], value.parts[1]}, node};
    for (Coordinate& coordinate : site.axes) {
        coordinate.statement = statement_index_;
        if (kind == Site::Kind::assigned) assigned_.push_back({coordinate, true});
    }
    flow_.sites.push_back(std::move(site));
}

void Interpreter::finish() {
    note_canvas();
    for (const auto& [key, variable] : variables_) {
        if (variable.assignments == 1) flow_.definitions.emplace(key, variable.term);
    }
    const auto is_half = [&](const Site& site) { return site.axes[0].key == flow_.last_single->key; };
    if (flow_.last_single && !flow_.last_single->key.empty() && std::ranges::any_of(flow_.sites, is_half))
        flow_.last_single.reset();
    if (assigned_.size() < 2) return;
    const auto& [first, first_is_paired] = assigned_[assigned_.size() - 2];
    const auto& [second, second_is_paired] = assigned_.back();
    const bool alike = bare(first.term)->a && bare(second.term)->a && first.key != second.key;
    if (alike && !first_is_paired && !second_is_paired && !contains(second.term, first.term) &&
        (flow_.sites.empty() || flow_.sites.back().statement() < first.statement)) {
        flow_.sites.push_back({Site::Kind::guessed, {first, second}});
    }
}

} // namespace coordlab::check
