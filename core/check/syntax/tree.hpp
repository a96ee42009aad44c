#pragma once

#include "check/syntax/language.hpp"
#include "check/syntax/source.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// One box of code, parsed. All nine languages share these shapes. Every view points into the tree's own text.
namespace coordlab::check {

using NodeId = std::size_t;

struct Node {
    enum class Kind : std::uint8_t {
        number,
        string,
        name,
        member, ///< `text` of its one child.
        index,
        call,  ///< The first child is what is called.
        unary, ///< `text` is the operator, as in binary.
        binary,
        cast,  ///< To the type `text`.
        group, ///< Round brackets.
        list,  ///< A tuple, array, table or object, or a constructor of the type `text`.
        choice,
    };

    Kind kind = Kind::name;
    Span span{};
    std::string_view text{};
    std::vector<NodeId> children{};
    std::string_view label{}; ///< The `x` of `x: 3` in a list or a call.
    int height = 1;
};

struct Statement {
    enum class Kind : std::uint8_t { assignment, declaration, expression, result, unread };

    Kind kind = Kind::expression;
    Span span{};
    std::optional<NodeId> target{}; ///< A list for several.
    std::optional<NodeId> value{};
    std::string_view operation{}; ///< "=", "+=" and so on.
    std::string_view type{};
    bool declares = false;
    bool is_constant = false;
    bool is_in_function = false;
    /// The branch or loop round it, or why it is unread.
    std::shared_ptr<const Obstacle> obstacle{};
    std::vector<std::string_view> touched{}; ///< The names that an unread statement may change.
};

struct Parameter {
    std::string_view name;
    std::string_view type;
    Span span; ///< With its type.
};

struct Function {
    std::string_view name;
    std::vector<Parameter> parameters{};
    std::string_view result_type{};
    Span header{};              ///< Up to its body.
    bool is_expression = false; ///< Its body is one expression, after an arrow.
};

struct Tree {
    std::shared_ptr<const std::string> source;
    Language language = Language::python;
    Box box = Box::draw;
    std::vector<Node> nodes{};
    std::vector<Statement> statements{}; ///< In order, whatever blocks they are in.
    std::optional<Function> function{};

    [[nodiscard]] const Node& operator[](NodeId id) const { return nodes[id]; }
    [[nodiscard]] std::string_view text(Span span) const {
        return std::string_view(*source).substr(span.begin, span.end - span.begin);
    }
    [[nodiscard]] std::string_view text(NodeId id) const { return text(nodes[id].span); }
    /// Of a view into the text.
    [[nodiscard]] Span span_of(std::string_view part) const {
        const auto begin = static_cast<std::size_t>(part.data() - source->data());
        return {begin, begin + part.size()};
    }
    [[nodiscard]] NodeId ungrouped(NodeId id) const {
        while (nodes[id].kind == Node::Kind::group) id = nodes[id].children[0];
        return id;
    }
    [[nodiscard]] bool mentions(std::string_view part) const { return source->find(part) != std::string::npos; }
};

/// Throws Unreadable past a limit, and for a second function. Any other line that it cannot read is kept as `unread`.
[[nodiscard]] Tree parse(std::string text, Language language, Box box);

} // namespace coordlab::check
