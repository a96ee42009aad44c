#include "check/syntax/source.hpp"

#include "io/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coordlab::check {
namespace {

std::string refusal_text(const Obstacle& obstacle, Place place) {
    return fmt::format("line {}, column {}: {}. {}.", place.line, place.column, obstacle.problem, obstacle.advice);
}

} // namespace

std::string_view box_words(Box box) { return box == Box::draw ? "drawing" : "picking"; }

Place place_of(std::string_view text, std::size_t offset) {
    std::string_view before = text.substr(0, offset);
    if (before.starts_with("\xEF\xBB\xBF")) before.remove_prefix(3);
    return {static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
            character_count(before.substr(before.rfind('\n') + 1)) + 1};
}

Unreadable::Unreadable(const Obstacle& obstacle, std::string_view text)
    : Error(refusal_text(obstacle, place_of(text, obstacle.offset))), box(obstacle.box),
      place(place_of(text, obstacle.offset)), problem(obstacle.problem), advice(obstacle.advice) {}

std::string as_code(std::string_view text) {
    constexpr std::size_t longest = 70;
    std::string line;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (line.size() >= longest && (byte & 0xC0U) != 0x80) return '`' + line + "...`";
        if (byte > ' ') {
            line += c;
        } else if (!line.ends_with(' ')) {
            line += ' ';
        }
    }
    return '`' + line + '`';
}

bool is_among(std::string_view word, std::string_view words) {
    if (word.empty()) return false;
    for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
    }
    return false;
}

} // namespace coordlab::check
