#include "check/syntax/tokens.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <utility>

namespace coordlab::check {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$'; }

/// Up to and with `closer`, looked for from `from` on; else all.
std::size_t length_through(std::string_view rest, std::string_view closer, std::size_t from) {
    const std::size_t at = rest.find(closer, from);
    return at == std::string_view::npos ? rest.size() : at + closer.size();
}

std::size_t line_length(std::string_view rest) { return std::min(rest.size(), rest.find('\n')); }

/// Of the space or comment that `rest` starts with, or 0.
std::size_t blank_length(std::string_view rest, Language language) {
    if (rest[0] == ' ' || rest[0] == '\t' || rest[0] == '\r') return 1;
    if (rest.starts_with("\xC2\xA0")) return 2; // Web pages indent with no-break spaces.
    if (rest.starts_with("\xEF\xBB\xBF") || rest.starts_with("\xE2\x80\x8B")) return 3;
    if (rest.starts_with("\\\n") || rest.starts_with("\\\r\n")) return length_through(rest, "\n", 0);
    if (rest.starts_with("```")) return line_length(rest);
    if (language == Language::lua) {
        if (rest.starts_with("--[[")) return length_through(rest, "]]", 4);
        return rest.starts_with("--") ? line_length(rest) : 0;
    }
    if (rest[0] == '#') return rest.starts_with("#define") && is_c_or_cpp(language) ? 0 : line_length(rest);
    if (!has_braces(language)) return 0;
    if (rest.starts_with("/*")) return length_through(rest, "*/", 2);
    return rest.starts_with("//") ? line_length(rest) : 0;
}

std::size_t name_length(std::string_view rest) {
    std::size_t length = 0;
    while (length < rest.size()) {
        // Letters of any script are welcome, but not the dashes, signs and spaces of a typeset page.
        const auto byte = static_cast<unsigned char>(rest[length]);
        const bool sign = byte == 0xC2 || byte == 0xE2 || rest.substr(length).starts_with("\xC3\x97");
        if (!is_letter(rest[length]) && !is_digit(rest[length]) && (byte < 0x80 || sign)) break;
        ++length;
    }
    return length;
}

std::size_t number_length(std::string_view rest, Language language, bool is_member) {
    const auto at = [&](std::size_t i) { return i < rest.size() ? rest[i] : '\0'; };
    std::size_t length = 0;
    while (is_digit(at(length)) || at(length) == '_') ++length;
    if (is_member) return length;
    const bool method_follows = language == Language::rust && is_letter(at(length + 1));
    if (at(length) == '.' && at(length + 1) != '.' && !method_follows) ++length;
    while (is_digit(at(length)) || is_letter(at(length))) {
        const bool exponent = at(length) == 'e' || at(length) == 'E';
        length += exponent && (at(length + 1) == '-' || at(length + 1) == '+') ? 2 : 1;
    }
    return length;
}

/// 0 for a quote that is not closed on its line, such as that of a lifetime in Rust.
std::size_t string_length(std::string_view rest) {
    if (rest.starts_with(R"(""")") || rest.starts_with("'''")) return length_through(rest, rest.substr(0, 3), 3);
    if (rest[0] == '`') return length_through(rest, "`", 1);
    for (std::size_t i = 1; i < rest.size() && rest[i] != '\n'; i += rest[i] == '\\' ? 2 : 1) {
        if (rest[i] == rest[0]) return i + 1;
    }
    return 0;
}

std::size_t symbol_length(std::string_view rest, Language language) {
    if (rest.starts_with("#define")) return 7;
    if (rest.size() >= 3 && is_among(rest.substr(0, 3), "=== !== //= **= >>= <<= ...")) return 3;
    const std::string_view two = rest.substr(0, 2);
    if (two.size() == 2 && is_among(two, "+= -= *= /= %= |= &= == != ~= <= >= && || << >> -> => :: := // .. ?. ??"))
        return 2;
    if (has_braces(language) && (two == "++" || two == "--")) return 2;
    if (two == "**" && !puts_types_first(language)) return 2;
    std::size_t length = 1;
    while (length < rest.size() && (static_cast<unsigned char>(rest[length]) & 0xC0U) == 0x80) ++length;
    return length;
}

Token token_at(std::string_view rest, Language language, bool after_dot) {
    using Kind = Token::Kind;
    const bool fraction = rest[0] == '.' && rest.size() > 1 && is_digit(rest[1]) && language != Language::rust;
    if (is_digit(rest[0]) || fraction)
        return {Kind::number, rest.substr(0, number_length(rest, language, after_dot && !fraction))};
    if (const std::size_t length = name_length(rest)) {
        const bool prefix = language == Language::python && is_among(rest.substr(0, length), "f r b") &&
                            rest.size() > length && (rest[length] == '"' || rest[length] == '\'');
        if (prefix) return {Kind::string, rest.substr(0, length + string_length(rest.substr(length)))};
        return {Kind::name, rest.substr(0, length)};
    }
    if (rest[0] == '"' || rest[0] == '\'' || rest[0] == '`') {
        if (const std::size_t length = string_length(rest)) return {Kind::string, rest.substr(0, length)};
    }
    return {Kind::symbol, rest.substr(0, symbol_length(rest, language))};
}

void match_brackets(std::vector<Token>& tokens, std::string_view text, Box box) {
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].opens()) {
            tokens[i].closer = tokens.size() - 1;
            open.push_back(i);
        } else if (tokens[i].closes() && !open.empty()) {
            tokens[open.back()].closer = i;
            open.pop_back();
        }
        if (open.size() > limits::nesting) {
            throw Unreadable({box, tokens[i].offset, fmt::format("this is nested over {} levels deep", limits::nesting),
                              "Paste only the lines that convert a point"},
                             text);
        }
    }
}

} // namespace

std::vector<Token> tokenize(std::string_view text, Language language, Box box) {
    if (text.size() > limits::bytes) {
        throw Unreadable({box, 0, fmt::format("the {} is longer than {} KB", box_words(box), limits::bytes / 1024),
                          "Paste only the lines that convert a point"},
                         text);
    }
    if (const std::size_t at = text.find_first_of(std::string_view("\0\x1b", 2)); at != std::string_view::npos)
        throw Unreadable({box, at, "this is a control character", "Paste plain text, with no colour codes"}, text);
    if (text.find('\n') == std::string_view::npos && text.find('\r') < text.find_last_not_of("\r "))
        throw Unreadable(
            {box, text.find('\r'), "the lines end in carriage returns alone", "Save the code with LF or CRLF"}, text);
    std::vector<Token> tokens;
    bool starts_line = true;
    std::size_t indent = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = text.substr(at);
        if (rest[0] == '\n') {
            starts_line = true;
            indent = 0;
            ++at;
        } else if (const std::size_t blank = blank_length(rest, language)) {
            if (starts_line && blank < 3) indent += rest[0] == '\t' ? 4 : 1;
            at += blank;
        } else {
            Token token = token_at(rest, language, !tokens.empty() && tokens.back().text == ".");
            token.offset = at;
            token.starts_line = std::exchange(starts_line, false);
            token.indent = indent;
            tokens.push_back(token);
            at += token.text.size();
        }
    }
    tokens.push_back({.offset = tokens.empty() ? 0 : tokens.back().end(), .starts_line = true});
    match_brackets(tokens, text, box);
    return tokens;
}

} // namespace coordlab::check
