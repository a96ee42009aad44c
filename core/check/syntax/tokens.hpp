#pragma once

#include "check/syntax/language.hpp"
#include "check/syntax/source.hpp"

#include <string_view>
#include <vector>

namespace coordlab::check {

struct Token {
    enum class Kind : std::uint8_t { name, number, string, symbol, end };

    Kind kind = Kind::end;
    std::string_view text{};
    std::size_t offset = 0;
    bool starts_line = false;
    std::size_t indent = 0; ///< Of its line.
    /// For an opening bracket, the index of the token that closes it, or of the end.
    std::size_t closer = 0;

    [[nodiscard]] bool is_name() const { return kind == Kind::name; }
    [[nodiscard]] bool opens() const { return text == "(" || text == "[" || text == "{"; }
    [[nodiscard]] bool closes() const { return text == ")" || text == "]" || text == "}"; }
    [[nodiscard]] std::size_t end() const { return offset + text.size(); }
};

/// Without comments, and with one token of kind `end` last. Throws Unreadable for text that is too long, too deeply
/// nested or not plain.
[[nodiscard]] std::vector<Token> tokenize(std::string_view text, Language language, Box box);

} // namespace coordlab::check
