#include "check/syntax/lowerer.hpp"

extern "C" const TSLanguage* tree_sitter_lua();

namespace coordlab::check {
namespace lua {
namespace {

/// Several values are a list with Flag::postfix, whose last item may itself give several.
Node* values(Lowerer& lower, const Syntax& syntax) {
    std::vector<Syntax> items = syntax.children();
    std::erase_if(items, [](const Syntax& item) { return item.is("attribute"); });
    return items.size() == 1 ? lower(items[0]) : lower.make(Form::list, syntax, lower.all(items))->with(Flag::postfix);
}

Node* assignment(Lowerer& lower, const Syntax& syntax) {
    Node* target = lower(syntax.first());
    Node* value = lower(syntax.last());
    if (target->form == Form::list && !value->has(Flag::postfix))
        value = lower.make(Form::list, syntax.last(), {value})->with(Flag::postfix);
    return lower.make(Form::assign, syntax, {target, value});
}

Node* local(Lowerer& lower, const Syntax& syntax) {
    Node* inner = lower(syntax.first());
    if (inner->form == Form::unread) return inner;
    const bool has_value = inner->form == Form::assign;
    return lower.declare(syntax, has_value ? inner->parts[0] : inner, has_value ? inner->parts[1] : nullptr)
        ->with(Flag::is_static);
}

Node* function(Lowerer& lower, const Syntax& syntax) {
    const Syntax name = syntax["name"];
    Parts parameters = lower.all(syntax["parameters"].children());
    if (name["method"]) parameters.insert(parameters.begin(), lower.named(Form::name, name, "self"));
    Node* node = lower.function(syntax,
                                name["method"]  ? name["method"]
                                : name["field"] ? name["field"]
                                                : name,
                                parameters, lower(syntax["body"]));
    if (!name) return node;
    if (syntax.text().starts_with("local")) return lower.declare(syntax, lower(name), node)->with(Flag::is_static);
    return lower.make(Form::assign, syntax, {lower(name), node});
}

Node* call(Lowerer& lower, const Syntax& syntax) {
    return lower.call(syntax, lower(syntax["name"]), lower.all(syntax["arguments"].children()))
        ->with(Flag::passes_self, syntax["name"].is("method_index_expression"));
}

Node* table(Lowerer& lower, const Syntax& syntax) {
    Parts items;
    bool has_keys = false;
    for (const Syntax& field : syntax.children()) {
        Node* value = lower(field["value"]);
        has_keys = has_keys || field["name"];
        items.push_back(!field["name"] ? value
                        : field.text().starts_with('[')
                            ? lower.make(Form::entry, field, {lower(field["name"]), value})
                            : lower.named(Form::keyword, field, field["name"].text(), {value}));
    }
    return lower.make(has_keys ? Form::record : Form::list, syntax, items);
}

Node* for_statement(Lowerer& lower, const Syntax& syntax) {
    const Syntax clause = syntax["clause"];
    if (clause["start"]) {
        Node* step = clause["step"] ? lower(clause["step"]) : lower.number(clause, 1);
        return lower.make(Form::each, syntax,
                          {lower(clause["name"]),
                           lower.builtin(clause, "__through", {lower(clause["start"]), lower(clause["end"]), step}),
                           lower(syntax["body"])});
    }
    return lower.make(Form::each, syntax,
                      {lower.make(Form::list, clause, lower.all(clause.first().children())),
                       lower(clause.last().first()), lower(syntax["body"])});
}

Node* binary(Lowerer& lower, const Syntax& syntax) {
    Node* node = lower_binary(lower, syntax);
    if (node->word == "^") node->op = Operator::power;
    return node;
}

} // namespace
} // namespace lua

Dialect lua_dialect() {
    using L = Lowerer&;
    using S = const Syntax&;
    return {
        .grammar = tree_sitter_lua,
        .rules{
            {"dot_index_expression", [](L lower, S s) { return lower.member(s, lower(s["table"]), s["field"]); }},
            {"method_index_expression", [](L lower, S s) { return lower.member(s, lower(s["table"]), s["method"]); }},
            {"vararg_expression", [](L lower, S s) { return lower.make(Form::spread, s, {lower.name(s)}); }},
            {"if_statement", [](L lower, S s) { return lower.if_chain(s, "consequence"); }},
            {"do_statement", [](L lower, S s) { return lower(s["body"]); }},
            {"repeat_statement",
             [](L lower, S s) {
                 return lower.make(Form::loop, s, {lower_unknown(lower, s), lower(s["body"]), lower.nothing()});
             }},
            {"bracket_index_expression", Form::index, "table field"},
            {"binary_expression", lua::binary},
            {"expression_list variable_list", lua::values},
            {"assignment_statement", lua::assignment},
            {"variable_declaration", lua::local},
            {"function_declaration function_definition", lua::function},
            {"function_call", lua::call},
            {"table_constructor", lua::table},
            {"for_statement", lua::for_statement},
            {"label_statement hash_bang_line", Form::nothing},
        },
        .modulo_floors = true,
        .zero_is_true = true,
        .first_index = 1,
        .floor = "math.floor($)",
        .cos = "math.cos($)",
        .sin = "math.sin($)",
        .to_radians = "math.rad($)",
        .declaration = "local ",
        .block_end = "end",
    };
}

} // namespace coordlab::check
