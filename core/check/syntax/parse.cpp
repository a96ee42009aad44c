#include "check/syntax/lowerer.hpp"

#include "check/syntax/godot_names.hpp"
#include "check/text/limits.hpp"
#include "check/text/page.hpp"
#include "check/text/paste.hpp"
#include "io/system.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coordlab::check {
namespace {

/// One way to read a text. What stands round it completes a paste that was cut from a class or a block.
struct Attempt {
    std::string text;
    std::string before{};
    std::string after{};
    bool is_guess = false;
};

std::vector<Attempt> repairs_of(const SourceFile& source) {
    const Language language = family_of(*source.language);
    const std::string tidy = tidied(source.text);
    const Closed closed = with_brackets_closed(tidy, language);
    std::vector<Attempt> attempts;
    const auto add = [&](const std::string& before, const std::string& after) {
        attempts.push_back({closed.text, before, closed.suffix + after, closed.is_guess});
    };
    if (tidy != source.text) attempts.push_back({tidy});
    if (closed.is_guess || !closed.suffix.empty()) add("", "");
    if (language == Language::lua) {
        for (const char* ends : {"\nend", "\nend end", "\nend end end"}) add("", ends);
    } else if (language == Language::python || language == Language::gdscript) {
        if (tidy.find_last_not_of(" \t\r\n") == tidy.rfind(':')) add("", " pass");
    } else {
        if (language != Language::rust) add("class __Paste {\n", "\n}");
        add(language == Language::rust ? "fn __paste() {\n" : "{\n", "\n;}");
        add("{\n", ";");
    }
    return attempts;
}

/// Brackets in texts and comments count too, so this is asked only of short files, and allows twice the limit.
bool has_deep_brackets(std::string_view text) {
    int depth = 0;
    return text.size() <= limits::paste_bytes && std::ranges::any_of(text, [&](char c) {
               depth = std::max(0, depth + (c == '(' || c == '[' || c == '{'   ? 1
                                            : c == ')' || c == ']' || c == '}' ? -1
                                                                               : 0));
               return depth > 2 * limits::nesting;
           });
}

/// The grammar lacks `new Cell*[n]`, which says no more here than `new Cell [n]`.
std::string without_pointer_arrays(std::string text) {
    for (std::size_t at = text.find("new "); at != std::string::npos; at = text.find("new ", at + 1)) {
        const std::size_t end = text.find_first_of("[({;=,\n", at);
        if (end != std::string::npos && text[end] == '[') std::replace(&text[at], &text[end], '*', ' ');
    }
    return text;
}

/// The grammar lacks Godot 3's `func move(var x, var y)`, whose `var` says nothing.
std::string without_parameter_vars(std::string text) {
    for (std::size_t at = text.find("var "); at != std::string::npos; at = text.find("var ", at + 1)) {
        const std::size_t before = at > 0 ? text.find_last_not_of(' ', at - 1) : std::string::npos;
        if (before != std::string::npos && (text[before] == '(' || text[before] == ',')) text.replace(at, 3, "   ");
    }
    return text;
}

/// The one grammar for TypeScript has JSX, and so lacks the cast `<Type>value`, which changes no number.
std::string without_angle_casts(std::string text) {
    for (std::size_t at = text.find('<', 1); at != std::string::npos; at = text.find('<', at + 1)) {
        const std::size_t before = text.find_last_not_of(" \t\r\n", at - 1);
        const bool starts_value =
            before != std::string::npos && (std::string_view("=([,:?>|&{;").find(text[before]) != std::string::npos ||
                                            std::string_view(text).substr(0, before + 1).ends_with("return"));
        std::size_t end = at;
        for (int depth = starts_value ? 1 : 0;
             depth > 0 && (end = text.find_first_of("<>\n\"'`/", end + 1)) != std::string::npos;)
            depth = text[end] == '<' ? depth + 1 : text[end] == '>' ? depth - 1 : 0;
        if (end != at && end != std::string::npos && text[end] == '>')
            text.replace(at, end + 1 - at, end + 1 - at, ' ');
        if (end == std::string::npos) break;
        at = end;
    }
    return text;
}

bool has_jsx(const SourceFile& source) {
    return source.path.ends_with(".tsx") ||
           (!source.path.ends_with("ts") && source.text.find("/>") != std::string::npos);
}

std::vector<std::uint32_t> line_starts_of(std::string_view text) {
    std::vector<std::uint32_t> starts{0};
    for (std::size_t end = text.find('\n'); end != text.npos; end = text.find('\n', end + 1))
        starts.push_back(static_cast<std::uint32_t>(end + 1));
    return starts;
}

std::shared_ptr<Tree> lowered(SourceFile source, const Attempt& attempt, bool must_be_valid, bool is_script) {
    auto tree = std::make_shared<Tree>();
    tree->source = std::move(source);
    if (!is_script) tree->source.text = attempt.text;
    tree->source.line_starts = line_starts_of(tree->source.text);
    std::string text = attempt.before + attempt.text + attempt.after;
    if (tree->language() == Language::cpp) text = without_pointer_arrays(std::move(text));
    if (tree->language() == Language::typescript && !has_jsx(tree->source)) text = without_angle_casts(std::move(text));
    if (tree->language() == Language::gdscript) text = without_parameter_vars(std::move(text));
    const ParsedText parsed{text == tree->source.text ? tree->source.text : tree->texts.emplace_back(std::move(text)),
                            -std::ssize(attempt.before)};
    const bool is_too_deep = has_deep_brackets(parsed.text);
    const ParseTree syntax =
        is_too_deep ? ParseTree(nullptr, ts_tree_delete) : parse_text(parsed.text, tree->language(), must_be_valid);
    if (!syntax && must_be_valid) return nullptr;
    Lowerer lower(*tree);
    Node* root = syntax ? lower(Syntax(ts_tree_root_node(syntax.get()), &parsed))
                        : lower.make(Form::unread, {})->with(Flag::too_deep, is_too_deep);
    if (!syntax) root->span.end = static_cast<std::uint32_t>(tree->source.text.size());
    if (attempt.before.starts_with('{') && !root->parts.empty()) root->parts[0]->flags = 0;
    if (attempt.before.starts_with("fn") && root->parts.size() == 1 && root->parts[0]->parts.size() == 2) {
        root = root->parts[0]->parts[1];
        root->flags = 0;
    }
    if (is_godot_csharp(tree->source)) exchange_godot_names(*root);
    resolve_names(*tree, *root);
    tree->root = root;
    tree->is_guessed = attempt.is_guess;
    return tree;
}

SharedTree parse_with_repairs(const SourceFile& source, bool must_be_valid) {
    if (source.language == Language::javascript && is_page(source)) {
        PageScripts scripts = scripts_in(source.text);
        std::shared_ptr<Tree> tree = lowered(source, {scripts.code}, false, true);
        tree->source.facts = canvas_in(source);
        tree->loads = std::move(scripts.files);
        return tree;
    }
    if (must_be_valid && is_page(source)) return nullptr;
    // Some grammars take a typographic sign for a letter, or a line number for a statement.
    const bool is_small = source.text.size() <= limits::paste_bytes;
    const std::string tidy =
        is_small && !source.is_model && source.folder.empty() && source.path.find('/') == std::string::npos
            ? tidied(source.text)
            : "";
    const bool is_numbered = tidy.size() + lines_of(tidy).size() <= source.text.size() && !tidy.empty();
    SharedTree plain = lowered(source, {is_numbered ? tidy : source.text}, must_be_valid, false);
    if (!is_small || (plain && plain->unread_bytes == 0)) return plain;
    for (const Attempt& attempt : repairs_of(source)) {
        const std::shared_ptr<Tree> tree = lowered(source, attempt, true, false);
        if (!tree) continue;
        tree->is_repaired = true;
        return tree;
    }
    return must_be_valid || tidy.empty() || tidy == source.text ? plain : lowered(source, {tidy}, false, false);
}

} // namespace

ParseTree parse_text(std::string_view text, Language language, bool must_be_valid) {
    thread_local const std::unique_ptr<TSParser, void (*)(TSParser*)> shared(ts_parser_new(), ts_parser_delete);
    struct Progress {
        std::size_t
            calls_left; ///< tree-sitter calls after each hundred operations. Valid code takes two a byte at most.
        bool stops_at_error;
    } progress{text.size() / 10 + 200, must_be_valid};
    const TSInput input{&text,
                        [](void* payload, std::uint32_t at, TSPoint /*point*/, std::uint32_t* count) {
                            const std::string_view all = *static_cast<std::string_view*>(payload);
                            const std::string_view rest = all.substr(std::min<std::size_t>(at, all.size()));
                            *count = static_cast<std::uint32_t>(rest.size());
                            return rest.data();
                        },
                        TSInputEncodingUTF8, nullptr};
    const TSParseOptions options{&progress, [](TSParseState* state) {
                                     auto& [calls_left, stops_at_error] = *static_cast<Progress*>(state->payload);
                                     return calls_left-- == 0 || (stops_at_error && state->has_error);
                                 }};
    os::give_way();
    ts_parser_set_language(shared.get(), dialect_of(language).grammar());
    ParseTree tree(ts_parser_parse_with_options(shared.get(), nullptr, input, options), ts_tree_delete);
    if (tree && must_be_valid && ts_node_has_error(ts_tree_root_node(tree.get()))) tree.reset();
    return tree;
}

SharedTree parse(const SourceFile& source) { return parse_with_repairs(source, false); }
SharedTree parse_if_valid(const SourceFile& source) { return parse_with_repairs(source, true); }

std::vector<Span> comments_in(const SourceFile& source) {
    const ParseTree syntax = parse_text(is_page(source) ? scripts_in(source.text).code : source.text, *source.language);
    std::vector<Span> comments;
    if (!syntax) return comments;
    TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(syntax.get()));
    for (bool more = true; more;) {
        const TSNode node = ts_tree_cursor_current_node(&cursor);
        if (std::string_view(ts_node_type(node)).ends_with("comment"))
            comments.push_back({ts_node_start_byte(node), ts_node_end_byte(node)});
        else if (ts_tree_cursor_goto_first_child(&cursor))
            continue;
        while (more && !ts_tree_cursor_goto_next_sibling(&cursor)) more = ts_tree_cursor_goto_parent(&cursor);
    }
    ts_tree_cursor_delete(&cursor);
    return comments;
}

std::string why_unread(const Node& node) {
    if (node.has(Flag::too_deep)) return fmt::format("the code here is nested over {} levels deep", limits::nesting);
    if (node.has(Flag::constant)) return as_code(node.text()) + " is not understood";
    return fmt::format("{} cannot be read as {}", as_code(node.text()), name_of(*node.source->language).title);
}

void parse_and_discard(const SourceFile& source) { parse_text(source.text, *source.language).reset(); }

} // namespace coordlab::check
