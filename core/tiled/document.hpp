#pragma once

#include "image/image.hpp"

#include <pugixml.hpp>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// The tree of a Tiled file, always in the shape of its XML form, and checked access to the attributes.
// Everything throws Error, to which the caller adds the file's name.
namespace coordlab::tiled {

/// XML or JSON, whose root must be a `map`, a `tileset` or a `template`, as `kind` says.
[[nodiscard]] pugi::xml_document parse_document(std::string_view text, const char* kind);

/// Builds under `root` what Tiled would have saved as XML.
void json_to_xml(std::string_view text, pugi::xml_node root);

[[noreturn]] void fail_in(pugi::xml_node node, std::string_view cause);
[[noreturn]] void fail_on_value(pugi::xml_node node, const char* name, std::string_view expected);

/// Sizes and positions are at most this, so that sums of them fit an int.
inline constexpr int largest_number = 1 << 28;

[[nodiscard]] double number_of(pugi::xml_node node, const char* name, double absent);
[[nodiscard]] int integer_of(pugi::xml_node node, const char* name, int absent, int least = 0);
[[nodiscard]] int required_integer(pugi::xml_node node, const char* name, int least);
[[nodiscard]] bool flag_of(pugi::xml_node node, const char* name, bool absent);
[[nodiscard]] std::optional<image::Rgba> color_of(pugi::xml_node node, const char* name);

/// Cut to a length that suits a label.
[[nodiscard]] std::string name_of(pugi::xml_node node, const char* name = "name");

/// The first choice stands for an absent attribute.
template <class T>
[[nodiscard]] T choice_of(pugi::xml_node node, const char* name,
                          std::initializer_list<std::pair<std::string_view, T>> choices) {
    const std::string_view text = node.attribute(name).value();
    std::string known;
    for (const auto& [word, value] : choices) {
        if (text.empty() || text == word) return value;
        known.append(known.empty() ? "one of " : ", ").append(word);
    }
    fail_on_value(node, name, known);
}

} // namespace coordlab::tiled
