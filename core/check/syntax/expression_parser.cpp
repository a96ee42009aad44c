#include "check/syntax/expression_parser.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace coordlab::check {
namespace {

using NodeKind = Node::Kind;

/// Counts one level for as long as it lives.
class Level {
public:
    explicit Level(int& count) : count_(++count) {}
    ~Level() { --count_; }
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;

private:
    int& count_;
};

/// Loosest first.
constexpr std::array<std::string_view, 9> operators_by_power{
    "|| or ??",   "&& and", "== != === !== ~= < > <= >= in is instanceof", "|", "&", "<< >> ..", "+ -",
    "* / // % @", "as"};

} // namespace

ExpressionParser::ExpressionParser(Tree& tree)
    : tree_(tree), tokens_(tokenize(*tree.source, tree.language, tree.box)) {}

bool ExpressionParser::take(std::string_view text) {
    if (peek().text != text) return false;
    ++at;
    return true;
}

std::string_view ExpressionParser::text(std::size_t first, std::size_t end) const {
    return tree_.text(Span{token(first).offset, end > first ? token(end - 1).end() : token(first).offset});
}

void ExpressionParser::refuse(const std::string& problem) const {
    throw Unreadable({tree_.box, peek().offset, problem, "Paste only the lines that convert a point"}, *tree_.source);
}

NodeId ExpressionParser::add(Node node) {
    for (const NodeId child : node.children) node.height = std::max(node.height, tree_[child].height + 1);
    if (node.height > limits::operations)
        refuse(fmt::format("this expression has over {} operations", limits::operations));
    node.span.end = passed();
    tree_.nodes.push_back(std::move(node));
    return tree_.nodes.size() - 1;
}

std::size_t ExpressionParser::after_type_arguments(std::size_t index) const {
    if (token(index).text != "<") return index;
    int depth = 0;
    for (std::size_t i = index; i < index + 24; ++i) {
        const Token& part = token(i);
        if (part.text == "<") ++depth;
        if (part.text == ">" || part.text == ">>") depth -= static_cast<int>(part.text.size());
        if (depth <= 0) return i + 1;
        if (!part.is_name() && part.kind != Token::Kind::number && !is_among(part.text, "< > >> , :: . * ( ) [ ]"))
            break;
    }
    return index;
}

std::size_t ExpressionParser::after_type(std::size_t index) const {
    if (!token(index).is_name()) return index;
    std::size_t i = index + 1;
    while (is_among(token(i - 1).text, "const unsigned signed long short struct") &&
           (is_among(token(i).text, "int long short char double") || is_among(token(i - 1).text, "const struct")))
        ++i;
    while (is_among(token(i).text, ":: .") && token(i + 1).is_name()) i += 2;
    i = after_type_arguments(i);
    while (is_among(token(i).text, "* & const") || (token(i).text == "[" && token(i + 1).text == "]"))
        i += token(i).text == "[" ? 2 : 1;
    return i;
}

NodeId ExpressionParser::name() {
    if (!peek().is_name()) throw Unexpected{at};
    ++at;
    return add({NodeKind::name, {token(at - 1).offset}, token(at - 1).text});
}

NodeId ExpressionParser::expressions() {
    std::vector<NodeId> all{expression()};
    while (take(",")) all.push_back(expression());
    return all.size() == 1 ? all[0] : add({NodeKind::list, tree_[all[0]].span, {}, all});
}

NodeId ExpressionParser::expression() {
    const NodeId first = binary(0);
    const bool inline_if = indents_blocks(tree_.language) && (brackets_ > 0 || !peek().starts_line);
    if (peek().text != "?" && !(inline_if && peek().text == "if")) return first;
    const Level level(depth_);
    const std::string_view mark = token(at++).text;
    const NodeId second = expression();
    if (!take(":") && !take("else")) throw Unexpected{at};
    return add({NodeKind::choice, tree_[first].span, mark, {first, second, expression()}});
}

int ExpressionParser::binding_power() const {
    const Token& next = peek();
    if (next.kind == Token::Kind::end || is_among(next.text, ", ) ; = ]")) return -1;
    // Without a semicolon, `*x = 1` on the next line is a statement of its own.
    if (next.starts_line && brackets_ == 0 && (indents_blocks(tree_.language) || peek(2).text == "=")) return -1;
    const auto found =
        std::ranges::find_if(operators_by_power, [&](std::string_view all) { return is_among(next.text, all); });
    return found == operators_by_power.end() ? -1 : static_cast<int>(found - operators_by_power.begin());
}

NodeId ExpressionParser::binary(int least_power) {
    NodeId left = unary();
    for (int power = binding_power(); power >= least_power; power = binding_power()) {
        const std::string_view operation = token(at++).text;
        if (operation == "as") {
            if (!peek().is_name()) throw Unexpected{at};
            left = add({NodeKind::cast, tree_[left].span, token(at++).text, {left}});
        } else {
            left = add({NodeKind::binary, tree_[left].span, operation, {left, binary(power + 1)}});
        }
    }
    return left;
}

bool ExpressionParser::is_cast() const {
    if (!puts_types_first(tree_.language) || peek().text != "(") return false;
    const std::size_t end = after_type(at + 1);
    if (end == at + 1 || end != peek().closer) return false;
    const Token& next = token(end + 1);
    return is_among(token(end - 1).text, "int float double long short unsigned") || next.text == "{" ||
           (!next.starts_line && (next.is_name() || next.kind == Token::Kind::number || next.text == "("));
}

NodeId ExpressionParser::unary() {
    const Level level(depth_);
    if (depth_ > limits::nesting + 1) refuse(fmt::format("this is nested over {} levels deep", limits::nesting));
    const Token& first = peek();
    const bool by_reference =
        tree_.language == Language::csharp && is_among(first.text, "out ref") && peek(1).is_name();
    if (by_reference || is_among(first.text, "- + ! ~ * & # ++ -- not ...")) {
        ++at;
        if (peek(1).is_name() && (by_reference || peek().text == "mut")) ++at; // The type in `out int x`.
        return add({NodeKind::unary, {first.offset}, first.text, {unary()}});
    }
    if (is_cast()) {
        const std::string_view type = text(at + 1, first.closer);
        at = first.closer + 1;
        if (peek().text == "{") return list(first.offset, type);
        return add({NodeKind::cast, {first.offset}, type, {unary()}});
    }
    const NodeId base = postfix(primary());
    if (peek().text != "**" && !(peek().text == "^" && tree_.language == Language::lua)) return base;
    const std::string_view power = token(at++).text;
    return add({NodeKind::binary, tree_[base].span, power, {base, unary()}});
}

std::vector<NodeId> ExpressionParser::items() {
    const Level level(brackets_);
    const std::size_t opener = at++;
    std::vector<NodeId> all;
    while (!peek().closes()) {
        if (peek().text == "." && peek(2).text == "=") ++at;
        if (peek().text == "mut" && peek(1).is_name()) ++at;
        std::string_view label;
        const bool colon = peek(1).text == ":" && tree_.language != Language::lua;
        if (peek().kind != Token::Kind::symbol && (colon || peek(1).text == "=")) {
            label = peek().kind == Token::Kind::string ? peek().text.substr(1, peek().text.size() - 2) : peek().text;
            at += 2;
        }
        all.push_back(expression());
        tree_.nodes[all.back()].label = label;
        if (!take(",")) break;
    }
    if (!token(token(opener).closer).closes()) throw Unexpected{opener};
    if (!peek().closes()) throw Unexpected{at};
    ++at;
    return all;
}

NodeId ExpressionParser::list(std::size_t begin, std::string_view type) {
    return add({NodeKind::list, {begin}, type, items()});
}

NodeId ExpressionParser::construction() {
    const std::size_t begin = token(at++).offset;
    const std::size_t first = at;
    at = peek().text == "[" ? at + 2 : after_type(at);
    const std::string_view type = text(first, at);
    if (peek().text == "(" && peek(1).text == ")" && peek(2).text == "{") at += 2;
    if (!peek().opens()) throw Unexpected{at};
    return list(begin, type);
}

NodeId ExpressionParser::primary() {
    const Token& first = peek();
    if (first.kind == Token::Kind::number || first.kind == Token::Kind::string) {
        ++at;
        return add(
            {first.kind == Token::Kind::number ? NodeKind::number : NodeKind::string, {first.offset}, first.text});
    }
    if (first.opens()) {
        const NodeId all = list(first.offset, {});
        Node& node = tree_.nodes[all];
        if (first.text == "(" && node.children.size() == 1) node.kind = NodeKind::group;
        return all;
    }
    if (first.text == "new" && has_braces(tree_.language) && tree_.language != Language::rust) return construction();
    if (first.text == "static_cast") {
        const std::size_t end = after_type_arguments(at + 1);
        if (token(end).text != "(") throw Unexpected{end};
        const std::string_view type = text(at + 2, end - 1);
        at = end;
        return add({NodeKind::cast, {first.offset}, type, {primary()}});
    }
    take("::");
    return name();
}

NodeId ExpressionParser::postfix(NodeId node) {
    const Language language = tree_.language;
    while (true) {
        const Token& next = peek();
        const Span span = tree_[node].span;
        const bool is_path = tree_[node].kind == NodeKind::name || tree_[node].kind == NodeKind::member;
        const bool same_line = !next.starts_line || brackets_ > 0;
        const bool method = next.text == ":" && language == Language::lua;
        const bool dot = is_among(next.text, ". ?. ::") || (next.text == "->" && is_c_or_cpp(language));
        if ((dot || method) && (peek(1).is_name() || peek(1).kind == Token::Kind::number)) {
            at += 2;
            node = add({NodeKind::member, span, token(at - 1).text, {node}});
        } else if (same_line && (next.text == "(" || next.text == "[")) {
            std::vector<NodeId> children = items();
            children.insert(children.begin(), node);
            node = add({next.text == "(" ? NodeKind::call : NodeKind::index, span, {}, children});
        } else if (same_line && is_path && next.text == "{" &&
                   (language == Language::cpp || language == Language::rust)) {
            node = list(span.begin, tree_.text(node));
        } else if (const std::size_t end = after_type_arguments(next.text == "::" ? at + 1 : at);
                   is_path && divides_wholes(language) && end > at + 1 && is_among(token(end).text, "( { ::")) {
            at = end;
            tree_.nodes[node].span.end = passed();
        } else if (next.text == "!" && same_line && (language == Language::rust || is_among(peek(1).text, ". ; ) ,"))) {
            ++at;
        } else {
            return node;
        }
    }
}

} // namespace coordlab::check
