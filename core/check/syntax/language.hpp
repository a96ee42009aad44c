#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace coordlab::check {

enum class Language : std::uint8_t { python, javascript, typescript, lua, c, cpp, csharp, java, gdscript, rust };

struct LanguageName {
    std::string_view id;
    std::string_view title;
    std::string_view other_ids; ///< File extensions and short names.
};

/// In the order of Language.
constexpr std::array<LanguageName, 10> language_names{{
    {"python", "Python", "py"},
    {"javascript", "JavaScript", "js mjs jsx"},
    {"typescript", "TypeScript", "ts tsx"},
    {"lua", "Lua", ""},
    {"c", "C", ""},
    {"cpp", "C++", "c++ cc cxx hpp"},
    {"csharp", "C#", "c# cs"},
    {"java", "Java", "pde"},
    {"gdscript", "GDScript", "gd"},
    {"rust", "Rust", "rs"},
}};

[[nodiscard]] constexpr const LanguageName& name_of(Language language) {
    return language_names.at(static_cast<std::size_t>(language));
}

/// By any of its ids, in any letter case.
[[nodiscard]] std::optional<Language> language_called(std::string_view id);

/// The language whose marks the text shows most. Bare arithmetic is Python, or C++ with semicolons.
[[nodiscard]] Language detect_language(std::string_view text);

[[nodiscard]] constexpr bool indents_blocks(Language l) { return l == Language::python || l == Language::gdscript; }
[[nodiscard]] constexpr bool has_braces(Language l) { return !indents_blocks(l) && l != Language::lua; }
[[nodiscard]] constexpr bool is_script(Language l) { return l == Language::javascript || l == Language::typescript; }
[[nodiscard]] constexpr bool is_c_or_cpp(Language l) { return l == Language::c || l == Language::cpp; }
/// Neither narrows a double without a cast.
[[nodiscard]] constexpr bool is_java_or_csharp(Language l) { return l == Language::java || l == Language::csharp; }
/// A declaration starts with its type, and a cast is written (int).
[[nodiscard]] constexpr bool puts_types_first(Language l) { return is_c_or_cpp(l) || is_java_or_csharp(l); }
/// `/` drops the fraction when both sides are whole.
[[nodiscard]] constexpr bool divides_wholes(Language l) {
    return puts_types_first(l) || l == Language::gdscript || l == Language::rust;
}

} // namespace coordlab::check
