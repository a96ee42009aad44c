#include "check/syntax/lowerer.hpp"

namespace coordlab::check {
namespace {

int binding_of(const Node* node) {
    if (precedence_of(node->op) > 1) return 3 + precedence_of(node->op);
    return node->op == Operator::either ? 1 : node->op == Operator::both ? 2 : node->op >= Operator::less ? 3 : 4;
}

} // namespace

bool is_open(const Node* node) {
    return (node->form == Form::binary || node->form == Form::unary) && !node->has(Flag::bracketed);
}

Node* regrouped(Node* node) {
    const bool is_prefix = node->form == Form::unary || node->form == Form::cast;
    for (std::size_t side = 0; side < node->parts.size() && (is_prefix || node->form == Form::binary); ++side) {
        Node* part = node->parts[side];
        if (part->form != Form::binary || !is_open(part) ||
            (!is_prefix && binding_of(part) >= binding_of(node) + static_cast<int>(side)))
            continue;
        const std::size_t inner = is_prefix || side == 1 ? 0 : 1;
        part->span = node->span;
        node->parts[side] = part->parts[inner];
        node->span = {is_prefix ? node->span.begin : node->parts[0]->span.begin, node->parts.back()->span.end};
        part->parts[inner] = regrouped(node);
        return part;
    }
    return node;
}

Node* lower_false_cast(Lowerer& lower, const Syntax& cast) {
    const Syntax type = cast["type"];
    const Syntax value = cast["value"];
    const bool is_signed_number = value.is("number_literal") && value.text().find_first_of("+-") == 0;
    const std::vector<Syntax> tokens = value.tokens();
    if (!is_signed_number && (tokens.size() != 2 || !is_among(tokens[0].text(), "+ - *"))) return nullptr;
    const Node* named = lower.type(type);
    if (named == nullptr || named->has(Flag::whole) || named->has(Flag::real) || named->has(Flag::pointer) ||
        type.text().find_first_of("<*") != std::string_view::npos)
        return nullptr;
    Node* left = lower.reparse(type);
    if (left == nullptr) return nullptr;
    const std::vector<Syntax> own = cast.tokens();
    left->span = {lower.nothing(cast)->span.begin, lower.nothing(own.at(own.size() - 2))->span.end};
    Node* right = lower(is_signed_number ? value : tokens[1]);
    const std::string_view token = is_signed_number ? "+" : tokens[0].text();
    Node* node = lower.operation(cast, Lowerer::operator_of(token), {left->with(Flag::bracketed), right});
    node->word = token;
    return regrouped(node);
}

} // namespace coordlab::check
