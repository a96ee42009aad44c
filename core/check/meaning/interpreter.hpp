#pragma once

#include "check/meaning/flow.hpp"

#include <span>

namespace coordlab::check {

/// A name with its members, indices and getters.
struct Path {
    std::string key;
    std::string text;
};

/// Whether this is the name of a type of points, or of a function that makes one.
[[nodiscard]] bool is_point_type(std::string_view name);

/// One pass over a tree. Its parts are in names.cpp, arithmetic.cpp, calls.cpp, canvas.cpp and statements.cpp.
class Interpreter {
public:
    Interpreter(const Tree& tree, Bindings& bindings) : tree_(tree), bindings_(bindings), language_(tree.language) {}

    [[nodiscard]] Flow run();
    [[nodiscard]] std::optional<Path> path_of(NodeId id) const;

private:
    struct Variable {
        Term term;
        int assignments = 0;
    };

    struct Assigned {
        Coordinate coordinate;
        bool is_paired = false;
    };

    /// x' = a x + c y + e and y' = b x + d y + f, in that order. A null term leaves its part out.
    using CanvasCall = std::array<Term, 6>;

    // Names.
    [[nodiscard]] std::optional<std::size_t> axis_selected(const Node& node) const;
    [[nodiscard]] std::optional<Path> getter_path(NodeId id) const;
    [[nodiscard]] Path component(const Path& path, std::size_t axis) const;
    Value read(const Path& path, NodeId id);
    Term read_number(const Path& path, NodeId id, const std::string& vector = {});
    Term free_name(TermNode name);
    Value member(NodeId id);
    Value as_vector(Value value);

    // Arithmetic.
    Value evaluate(NodeId id);
    Value evaluate_anew(NodeId id);
    Value literal(NodeId id);
    Value unary(NodeId id);
    Value arithmetic(std::string_view operation, Value left, Value right, NodeId id);
    Term operation_on(std::string_view operation, const Term& a, const Term& b, NodeId id);
    Term make(Op op, Term a, Term b, NodeId id, bool is_division = false);
    Value each(Op op, Value value, NodeId id);
    Value converted(Value value, Numeric type, NodeId id);
    Term with_whole_divisions(const Term& term, NodeId id);
    Value constructed(std::string_view type, std::span<const NodeId> items, NodeId id);
    Value hidden(NodeId id, std::string problem, std::string advice);

    // Calls.
    [[nodiscard]] std::string callee_name(const Node& call) const;
    Value call(NodeId id);
    std::optional<Value> function_call(const std::string& name, std::vector<NodeId> operands, NodeId id);
    std::optional<Value> vector_call(const std::string& name, const std::vector<NodeId>& operands, NodeId id);
    Value turned(Value vector, const Term& angle, NodeId id);
    Value unknown_call(NodeId id);
    void call_statement(NodeId id);

    // The canvas.
    bool canvas_call(NodeId id);
    void add_canvas_calls(const std::string& name, std::string_view receiver, NodeId id);
    bool drawing_call(NodeId id);
    void note_canvas();
    [[nodiscard]] TermPair through_canvas(TermPair point) const;

    // Statements.
    void declare(const std::string& key, std::string_view type);
    void execute(const Statement& statement);
    void assign(NodeId target, Value value, std::optional<NodeId> source);
    void unpack(const Node& targets, Value value, std::optional<NodeId> source);
    void assign_path(const Path& path, Value value, std::optional<NodeId> source, NodeId id);
    Coordinate store(const Path& path, Term term, NodeId id, const std::string& vector = {});
    void pair_up(const Coordinate& coordinate);
    void add_site(Site::Kind kind, const Value& value, std::optional<NodeId> node);
    void finish();

    const Tree& tree_;
    Bindings& bindings_;
    Language language_;
    Flow flow_;
    std::map<std::string, Variable, std::less<>> variables_;
    std::vector<Assigned> assigned_;
    std::vector<CanvasCall> canvas_;
    std::vector<std::size_t> saved_canvases_;
    bool canvas_changed_ = false;
    bool canvas_in_degrees_ = false;
    const Statement* statement_ = nullptr;
    std::size_t statement_index_ = 0;
};

[[nodiscard]] inline Value single(Term term) { return {{{std::move(term)}}}; }
[[nodiscard]] inline Value vector_of(Term x, Term y) { return {{{std::move(x)}, {std::move(y)}}}; }

} // namespace coordlab::check
