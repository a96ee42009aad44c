#pragma once

#include "check/text/source.hpp"

// Code as people bring it. Every line keeps its number.
namespace coordlab::check {

/// Without what a web page, a forum or an editor's margin adds: line numbers, fences, lines of `...`, typographic
/// signs and no-break spaces.
[[nodiscard]] std::string tidied(std::string_view text);

struct Closed {
    std::string text;
    std::string suffix;    ///< Closes the blocks that are still open at the end.
    bool is_guess = false; ///< A bracket was closed at the end of its line, though it may belong before that.
};

[[nodiscard]] Closed with_brackets_closed(std::string_view text, Language language);

struct PageScripts {
    std::string code;               ///< As long as the page, and blank wherever that is not JavaScript.
    std::vector<std::string> files; ///< That it loads, as written.
    std::array<double, 2> canvas_size{};
};

[[nodiscard]] bool is_page(const SourceFile& source);
[[nodiscard]] PageScripts scripts_in(std::string_view page);

} // namespace coordlab::check
