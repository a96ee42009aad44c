#include "tiled/document.hpp"

#include "io/error.hpp"
#include "io/number.hpp"
#include "tiled/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace coordlab::tiled {

pugi::xml_document parse_document(std::string_view text, const char* kind) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) throw Error("the file is empty");
    const bool is_json = text[first] == '{';
    if (std::cmp_greater(std::ranges::count(text, is_json ? '{' : '<'), max_elements)) {
        throw Error(fmt::format("more than the limit of {} elements", max_elements));
    }
    pugi::xml_document document;
    if (is_json) {
        json_to_xml(text, document.append_child(kind));
    } else if (const auto result = document.load_buffer(text.data(), text.size()); !result) {
        const auto line = 1 + std::ranges::count(text.substr(0, result.offset), '\n');
        throw Error(fmt::format("line {}: not a Tiled {} in XML or JSON: {}", line, kind, result.description()));
    }
    const pugi::xml_node root = document.document_element();
    const std::string found = is_json && root.attribute("type") ? name_of(root, "type") : root.name();
    if (found != kind) throw Error(fmt::format("holds a \"{:.40}\", not a Tiled {}", found, kind));
    return document;
}

void fail_in(pugi::xml_node node, std::string_view cause) {
    pugi::xml_node named = node;
    while (named.parent().parent() && !named.attribute("name") && !named.attribute("id")) named = named.parent();
    const std::string name = name_of(named, *named.attribute("name").value() != 0 ? "name" : "id");
    throw Error(fmt::format("{}{}{}: {}", named.name(), name.empty() ? "" : " \"" + name + '"',
                            named == node ? "" : fmt::format(", {}", node.name()), cause));
}

void fail_on_value(pugi::xml_node node, const char* name, std::string_view expected) {
    fail_in(node, fmt::format("{} is \"{}\", but must be {}", name, name_of(node, name), expected));
}

double number_of(pugi::xml_node node, const char* name, double absent) {
    const pugi::xml_attribute attribute = node.attribute(name);
    if (!attribute) return absent;
    constexpr double largest = 1e12;
    const auto number = parse_number(attribute.value());
    if (!number || std::abs(*number) > largest) fail_on_value(node, name, "a number within ±1e12");
    return *number;
}

int integer_of(pugi::xml_node node, const char* name, int absent, int least) {
    const pugi::xml_attribute attribute = node.attribute(name);
    if (!attribute) return absent;
    const auto number = parse_number(attribute.value());
    if (!number || *number != std::floor(*number) || *number < least || *number > largest_number) {
        fail_on_value(node, name, fmt::format("a whole number from {} to {}", least, largest_number));
    }
    return static_cast<int>(*number);
}

int required_integer(pugi::xml_node node, const char* name, int least) {
    if (!node.attribute(name)) fail_in(node, fmt::format("{} is missing", name));
    return integer_of(node, name, 0, least);
}

bool flag_of(pugi::xml_node node, const char* name, bool absent) {
    if (!node.attribute(name)) return absent;
    return choice_of<bool>(node, name, {{"0", false}, {"1", true}, {"false", false}, {"true", true}});
}

std::optional<image::Rgba> color_of(pugi::xml_node node, const char* name) {
    std::string_view text = node.attribute(name).value();
    if (text.empty()) return std::nullopt;
    if (text.starts_with('#')) text.remove_prefix(1);
    std::uint32_t argb = 0;
    const char* const stop = std::from_chars(text.data(), text.data() + text.size(), argb, 16).ptr;
    if (stop != text.data() + text.size() || (text.size() != 6 && text.size() != 8)) {
        fail_on_value(node, name, "#RRGGBB or #AARRGGBB");
    }
    const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(argb >> shift); };
    return image::Rgba{byte(16), byte(8), byte(0), text.size() == 8 ? byte(24) : std::uint8_t{255}};
}

std::string name_of(pugi::xml_node node, const char* name) {
    return fmt::format("{:.80}", node.attribute(name).value());
}

} // namespace coordlab::tiled
