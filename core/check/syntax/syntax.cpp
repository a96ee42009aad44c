#include "check/syntax/lowerer.hpp"

#include <algorithm>

namespace coordlab::check {
namespace {

template <class Visit>
void each_child(TSNode node, const Visit& visit) {
    // One cursor serves every node, since making one allocates.
    struct Cursor {
        TSTreeCursor state{};
        ~Cursor() { ts_tree_cursor_delete(&state); }
    };
    thread_local Cursor cursor;
    if (node.id == nullptr) return;
    ts_tree_cursor_reset(&cursor.state, node);
    for (bool more = ts_tree_cursor_goto_first_child(&cursor.state); more;
         more = ts_tree_cursor_goto_next_sibling(&cursor.state)) {
        const TSNode child = ts_tree_cursor_current_node(&cursor.state);
        if (!ts_node_is_extra(child) || ts_node_is_error(child)) visit(child, cursor.state);
    }
}

} // namespace

std::string_view Syntax::text() const {
    return *this ? Span{ts_node_start_byte(node_), ts_node_end_byte(node_)}.in(parsed_->text) : "";
}

Syntax Syntax::operator[](std::string_view field) const {
    if (!*this) return {};
    return {ts_node_child_by_field_name(node_, field.data(), static_cast<std::uint32_t>(field.size())), parsed_};
}

std::vector<Syntax> Syntax::children(std::string_view field) const {
    std::vector<Syntax> found;
    each_child(node_, [&](TSNode child, const TSTreeCursor& cursor) {
        const char* own = field.empty() ? nullptr : ts_tree_cursor_current_field_name(&cursor);
        if (ts_node_is_named(child) && (field.empty() || (own != nullptr && own == field)))
            found.emplace_back(child, parsed_);
    });
    return found;
}

std::vector<Syntax> Syntax::tokens() const {
    std::vector<Syntax> found;
    each_child(node_, [&](TSNode child, const TSTreeCursor&) { found.emplace_back(child, parsed_); });
    return found;
}

Syntax Syntax::first() const {
    const std::vector<Syntax> all = children();
    return all.empty() ? Syntax() : all.front();
}

Syntax Syntax::last() const {
    const std::vector<Syntax> all = children();
    return all.empty() ? Syntax() : all.back();
}

Syntax Syntax::child(std::string_view kinds) const {
    const std::vector<Syntax> all = children();
    const auto found = std::ranges::find_if(all, [&](const Syntax& one) { return one.is(kinds); });
    return found == all.end() ? Syntax() : *found;
}

bool Syntax::says(std::string_view keyword) const {
    return std::ranges::any_of(tokens(), [&](const Syntax& token) {
        return token.text() == keyword ? token.kind() != "identifier" && token.kind() != "property_identifier"
                                       : token.kind() == "modifiers" && token.says(keyword);
    });
}

} // namespace coordlab::check
