#pragma once

#include "io/error.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// The two pasted texts, places in them, and why one cannot be read.
namespace coordlab::check {

namespace limits {
constexpr std::size_t bytes = std::size_t{64} * 1024;
constexpr int nesting = 200;
constexpr int operations = 1000; ///< In one expression, and behind one result.
constexpr std::size_t stages = 40;
} // namespace limits

enum class Box : std::uint8_t { draw, pick };

/// "drawing" or "picking"
[[nodiscard]] std::string_view box_words(Box box);

/// Bytes of a box's text.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Both count from 1, the column in characters.
struct Place {
    std::size_t line = 1;
    std::size_t column = 1;
};

[[nodiscard]] Place place_of(std::string_view text, std::size_t offset);

/// Something that is not read. It ends the check only if a result depends on it.
struct Obstacle {
    Box box = Box::draw;
    std::size_t offset = 0;
    std::string problem{};
    std::string advice{}; ///< What to paste instead.
};

/// what() is "line 3, column 5: the problem. The advice."
class Unreadable : public Error {
public:
    Unreadable(const Obstacle& obstacle, std::string_view text);

    Box box;
    Place place;
    std::string problem;
    std::string advice;
};

/// In backticks and on one line, with a long text cut short.
[[nodiscard]] std::string as_code(std::string_view text);

/// Whether `word` is one of `words`, which have one space between them.
[[nodiscard]] bool is_among(std::string_view word, std::string_view words);

} // namespace coordlab::check
