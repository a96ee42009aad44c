#pragma once

#include "check/syntax/tokens.hpp"
#include "check/syntax/tree.hpp"

namespace coordlab::check {

/// Thrown at a token that does not fit, and caught at the statement.
struct Unexpected {
    std::size_t token;
};

/// A cursor over a tree's tokens, which adds the expressions that it reads to the tree.
class ExpressionParser {
public:
    explicit ExpressionParser(Tree& tree);

    NodeId expression();
    /// One expression, or several with commas between them as a list.
    NodeId expressions();
    /// The bracketed items at the cursor, as a list of this type that starts at `begin`.
    NodeId list(std::size_t begin, std::string_view type);
    NodeId name();

    [[nodiscard]] const Token& token(std::size_t index) const { return tokens_[std::min(index, tokens_.size() - 1)]; }
    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const { return token(at + ahead); }
    [[nodiscard]] bool at_end() const { return peek().kind == Token::Kind::end; }
    /// Passes the token if it is this.
    bool take(std::string_view text);
    /// Where the last token that was passed ends.
    [[nodiscard]] std::size_t passed() const { return token(at - 1).end(); }
    /// From one token up to another.
    [[nodiscard]] std::string_view text(std::size_t first, std::size_t end) const;
    /// The index after a type such as `const std::pair<int, int>&` that starts at `index`; `index` if there is none.
    [[nodiscard]] std::size_t after_type(std::size_t index) const;
    NodeId add(Node node);

    std::size_t at = 0;

private:
    NodeId binary(int least_power);
    NodeId unary();
    NodeId postfix(NodeId node);
    NodeId primary();
    NodeId construction();
    std::vector<NodeId> items();
    [[nodiscard]] int binding_power() const;
    [[nodiscard]] bool is_cast() const;
    [[nodiscard]] std::size_t after_type_arguments(std::size_t index) const;
    [[noreturn]] void refuse(const std::string& problem) const;

    Tree& tree_;
    std::vector<Token> tokens_;
    int depth_ = 0;
    int brackets_ = 0;
};

} // namespace coordlab::check
