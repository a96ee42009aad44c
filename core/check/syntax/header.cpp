#include "check/syntax/header.hpp"

namespace coordlab::check {
namespace {

constexpr std::size_t longest_header = 120; // Tokens.
constexpr std::string_view function_modifiers =
    "public private protected internal static inline constexpr virtual override final async export default extern";

/// `float x`, `x: float = 0`, `&self`, or a pattern such as `{x, y}`.
void add_parameter(const ExpressionParser& parser, std::size_t first, std::size_t end, Function& function) {
    const Span span{parser.token(first).offset, parser.token(end - 1).end()};
    std::size_t stop = first;
    for (; stop < end && !is_among(parser.token(stop).text, ": = :="); ++stop) {
        if (parser.token(stop).opens()) stop = std::min(end - 1, parser.token(stop).closer);
    }
    std::size_t type_end = stop;
    while (type_end < end && parser.token(type_end).text != "=") ++type_end;
    const bool annotated = stop < end && parser.token(stop).text == ":";
    const bool is_pattern = parser.token(first).opens() && parser.token(first).closer + 1 == stop;
    for (std::size_t i = stop; i-- > first;) {
        const Token& token = parser.token(i);
        if (!token.is_name() || is_among(token.text, "self this cls void mut")) continue;
        auto type = annotated ? parser.text(stop + 1, type_end) : parser.text(first, is_pattern ? first : i);
        if (is_pattern) type = type.starts_with('(') ? parser.token(stop + 2).text : std::string_view();
        const auto place = std::ranges::find(function.parameters, span.begin, [](auto& p) { return p.span.begin; });
        function.parameters.insert(place, {token.text, type, span});
        if (!is_pattern) break;
    }
}

void add_parameters(const ExpressionParser& parser, std::size_t opener, Function& function) {
    const std::size_t closer = parser.token(opener).closer;
    std::size_t first = opener + 1;
    int angles = 0;
    for (std::size_t i = first; i <= closer; ++i) {
        const Token& token = parser.token(i);
        angles += token.text == "<" ? 1 : token.text == ">" ? -1 : 0;
        if (i < closer && token.opens()) {
            i = std::min(token.closer, closer - 1);
        } else if (i == closer || (token.text == "," && angles <= 0)) {
            if (i > first) add_parameter(parser, first, i, function);
            first = i + 1;
        }
    }
}

/// The index after what follows a function's parameters: `const`, or a result type, which it notes.
std::size_t after_result_type(const ExpressionParser& parser, std::size_t at, Language language, Function& function) {
    while (is_among(parser.token(at).text, "const noexcept override")) ++at;
    const std::string_view mark = parser.token(at).text;
    if (mark != "->" && !(mark == ":" && is_script(language))) return at;
    std::size_t end = parser.token(at + 1).opens() ? at + 1 : parser.after_type(at + 1);
    if (parser.token(end).opens() && (end == at + 1 || parser.token(end).text == "["))
        end = parser.token(end).closer + 1;
    if (parser.token(end).text == "|") end = parser.after_type(end + 1);
    function.result_type = parser.text(at + 1, end);
    return end;
}

/// The last name before an assignment, or before the brackets.
std::string_view function_name(const ExpressionParser& parser, std::size_t opener) {
    for (std::size_t i = opener; i-- > parser.at;) {
        const Token& token = parser.token(i);
        if (token.is_name() && !is_among(token.text, "function async")) return token.text;
    }
    return parser.text(opener, opener);
}

/// The function whose parameters are in the brackets at `opener`, if they are that.
std::optional<Function> take_header_at(ExpressionParser& parser, std::size_t opener, Language language, bool keyword) {
    Function function{function_name(parser, opener)};
    std::size_t body = after_result_type(parser, parser.token(opener).closer + 1, language, function);
    const std::string_view next = parser.token(body).text;
    const Token& before = parser.token(opener - 1);
    const bool named = opener > parser.at && (before.is_name() || before.text == "]");
    if (has_braces(language) ? next != "=>" && !(next == "{" && named) : !keyword) return std::nullopt;
    if (next == "=>" || (next == ":" && indents_blocks(language))) ++body;
    function.is_expression = next == "=>" && parser.token(body).text != "{";
    if (puts_types_first(language) && function.result_type.empty() && named) {
        std::size_t first = parser.at;
        std::size_t end = opener - 1;
        while (is_among(parser.token(first).text, function_modifiers)) ++first;
        while (end >= first + 2 && parser.token(end - 1).text == "::") end -= 2;
        function.result_type = parser.text(first, end);
    }
    add_parameters(parser, opener, function);
    function.header = {parser.peek().offset, parser.token(body - 1).end()};
    parser.at = body;
    return function;
}

} // namespace

std::optional<Function> take_function_header(ExpressionParser& parser, Language language) {
    bool keyword = false;
    bool assigns = false;
    for (std::size_t i = parser.at; i < parser.at + longest_header; ++i) {
        const Token& token = parser.token(i);
        if (token.kind == Token::Kind::end || is_among(token.text, "; { } return #define")) break;
        if (i > parser.at && token.starts_line && !puts_types_first(language)) break;
        keyword = keyword || is_among(token.text, "def func fn function");
        assigns = assigns || token.text == "=";
        const bool arrow = parser.token(i + 1).text == "=>" && is_script(language);
        if (token.is_name() && arrow) {
            const Span span{token.offset, token.end()};
            Function function{function_name(parser, i), {{token.text, {}, span}}};
            function.header = {parser.peek().offset, parser.token(i + 1).end()};
            function.is_expression = parser.token(i + 2).text != "{";
            if (function.is_expression && parser.token(i - 1).text != "=") break;
            parser.at = i + 2;
            return function;
        }
        if (token.text != "(") continue;
        // `new Point() {` and `items.map((a) => a.x)` are parts of an expression.
        const bool is_value = assigns && !keyword && !is_among(parser.token(i - 1).text, "= ] async");
        if (is_value) break;
        if (auto function = take_header_at(parser, i, language, keyword)) return function;
        keyword = false;
    }
    return std::nullopt;
}

} // namespace coordlab::check
