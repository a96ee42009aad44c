#include "check/syntax/lowerer.hpp"

#include <algorithm>

extern "C" const TSLanguage* tree_sitter_gdscript();

namespace coordlab::check {
namespace gdscript {
namespace {

Node* name(Lowerer& lower, const Syntax& syntax) {
    if (syntax.text() == "self") return lower.make(Form::self, syntax);
    return syntax.text() == "super" ? lower.make(Form::super, syntax) : lower.name(syntax);
}

// The grammar reads `a - f().x * 2` as `(a - f()).x * 2`, so the member is moved down to its operand.
Node* attribute(Lowerer& lower, const Syntax& syntax) {
    const std::vector<Syntax> links = syntax.children();
    if (links.empty() || links.size() > 50) return lower.unread(syntax);
    Node* whole = lower(links[0]);
    Node** last = &whole;
    for (; is_open(*last); last = &(*last)->parts.back()) (*last)->span.end = lower.nothing(syntax)->span.end;
    Node*& node = *last;
    const auto ending_at = [&](Node* made, const Syntax& end) {
        made->span = {node->span.begin, lower.nothing(end)->span.end};
        return made;
    };
    for (const Syntax& link : std::span(links).subspan(1)) {
        const Syntax word = link["arguments"] ? link.first() : link;
        node = ending_at(lower.member(syntax, node, word), word);
        if (!link["arguments"]) continue;
        Parts parts = lower.all(link["arguments"].children());
        parts.insert(parts.begin(), node);
        node = ending_at(lower.make(link.is("attribute_call") ? Form::call : Form::index, syntax, parts), link);
    }
    return whole;
}

Node* binary(Lowerer& lower, const Syntax& syntax) {
    if (syntax["op"].text() == "as") return lower.cast(syntax, syntax["right"], syntax["left"]);
    return syntax["op"].text() == "is" ? lower_unknown(lower, syntax) : regrouped(lower_binary(lower, syntax));
}

Node* variable(Lowerer& lower, const Syntax& syntax) {
    const Syntax target = syntax["name"] ? syntax["name"] : syntax.first();
    Node* node = lower.declare(syntax, lower.name(target), lower(syntax["value"]), lower.type(syntax["type"]));
    node->with(Flag::constant, syntax.is("const_statement"))
        ->with(Flag::is_static, syntax.is("const_statement") || syntax["static"]);
    // The editor can set an exported variable to anything.
    if (syntax.is("export_variable_statement") || syntax.child("annotations").text().starts_with("@export"))
        node->with(Flag::setter);
    Parts members{node};
    for (const auto& [field, flag] : {std::pair("get", Flag::getter), std::pair("set", Flag::setter)}) {
        if (const Syntax own = syntax["setget"][field]; own["body"])
            members.push_back(
                lower.function(own, target, lower.all(own.child("parameters").children()), lower(own["body"]))
                    ->with(flag));
    }
    return members.size() == 1 ? node : lower.make(Form::block, syntax, members);
}

Node* function(Lowerer& lower, const Syntax& syntax) {
    Node* node =
        lower.function(syntax, syntax["name"], lower.all(syntax["parameters"].children()), lower(syntax["body"]));
    node->type = lower.type(syntax["return_type"]);
    return node->with(Flag::constructs, syntax.is("constructor_definition"))
        ->with(Flag::is_static, static_cast<bool>(syntax.child("static_keyword")))
        ->with(Flag::keeps_self, syntax.is("lambda"));
}

Node* base_of(Lowerer& lower, const Syntax& extends) {
    return extends.first().is("string") ? lower.builtin(extends, "__script", {lower(extends.first())})
                                        : lower.type(extends.first());
}

/// A file is a class, unless it is a paste of bare statements.
Node* script(Lowerer& lower, const Syntax& syntax) {
    const Syntax named = syntax.child("class_name_statement");
    const Syntax extends = named["extends"] ? named["extends"] : syntax.child("extends_statement");
    Node* members = lower_sequence(lower, syntax);
    const auto is_function = [](const Node* member) { return member->form == Form::function; };
    const auto is_statement = [](const Node* member) {
        return member->form >= Form::assign && member->form <= Form::leave;
    };
    if (!named && !extends &&
        (std::ranges::none_of(members->parts, is_function) || std::ranges::any_of(members->parts, is_statement)))
        return members;
    return lower.make(
        Form::block, syntax,
        {lower.class_of(syntax, named["name"].text(), {base_of(lower, extends)}, {members})->with(Flag::is_static)});
}

Node* match(Lowerer& lower, const Syntax& syntax) {
    std::vector<Case> arms;
    for (const Syntax& arm : syntax["body"].children()) {
        Node* test = nullptr;
        for (const Syntax& pattern : arm.children()) {
            if (!pattern.is("body pattern_guard") && pattern.text() != "_")
                test = lower.either_of(arm, test, syntax["value"], pattern);
        }
        arms.push_back({test, lower(arm["body"])});
    }
    return lower.cases(syntax, arms);
}

} // namespace
} // namespace gdscript

Dialect gdscript_dialect() {
    using L = Lowerer&;
    using S = const Syntax&;
    return {
        .grammar = tree_sitter_gdscript,
        .rules{
            {"identifier name", gdscript::name},
            {"string_name node_path", lower_text},
            {"get_node",
             [](L lower, S s) { return lower.builtin(s, "__node", {lower.named(Form::text, s, s.text())}); }},
            {"call",
             [](L lower, S s) { return lower.call(s, lower(s.first()), lower.all(s["arguments"].children())); }},
            {"subscript",
             [](L lower, S s) {
                 return lower.make(Form::index, s, {lower(s.first()), lower(s["arguments"].first())});
             }},
            {"pair",
             [](L lower, S s) {
                 return s.says("=") ? lower.named(Form::keyword, s, s["left"].text(), {lower(s["value"])})
                                    : lower.make(Form::entry, s, {lower(s["left"]), lower(s["value"])});
             }},
            {"if_statement", [](L lower, S s) { return lower.if_chain(s, "body"); }},
            {"enum_definition", [](L lower, S s) { return lower.enumeration(s, "left", "right", !s["name"]); }},
            {"class_definition",
             [](L lower, S s) {
                 return lower.class_of(s, s["name"].text(), {gdscript::base_of(lower, s["extends"])},
                                       lower.all(s["body"].children()));
             }},
            {"attribute", gdscript::attribute},
            {"binary_operator", gdscript::binary},
            {"conditional_expression", Form::branch, "condition left right"},
            {"array", Form::list, "*"},
            {"dictionary", Form::record, "*"},
            {"body", lower_block},
            {"variable_statement export_variable_statement onready_variable_statement const_statement "
             "default_parameter typed_parameter typed_default_parameter",
             gdscript::variable},
            {"for_statement", Form::each, "left right body"},
            {"match_statement", gdscript::match},
            {"function_definition constructor_definition lambda", gdscript::function},
            {"source", gdscript::script},
            {"signal_statement",
             [](L lower, S s) { return lower.declare(s, lower.name(s.first()), lower.builtin(s, "__signal")); }},
            {"extends_statement class_name_statement annotation annotations region_start region_end "
             "breakpoint_statement base_call",
             Form::nothing},
        },
        .has_implicit_self = true,
        .has_types = true,
        .floor = "floor($)",
        .to_real = "float($)",
        .to_whole = "int($)",
        .cos = "cos($)",
        .sin = "sin($)",
        .to_radians = "$ * PI / 180",
        .declaration = "var ",
    };
}

} // namespace coordlab::check
