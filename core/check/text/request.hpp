#pragma once

#include "check/text/source.hpp"
#include "io/error.hpp"

namespace coordlab::check {

/// One box of code. Each choice of names is "x, y" or one vector, and is worked out if it is empty.
struct Paste {
    std::string code{};
    std::string point{}; ///< Going in.
    std::string result{};

    friend bool operator==(const Paste&, const Paste&) = default;
};

struct PairRequest {
    Paste draw{};
    Paste pick{}; ///< With no code, the picking is written.
    std::optional<Language> language{};

    [[nodiscard]] bool has_pick() const { return pick.code.find_first_not_of(" \t\r\n") != std::string::npos; }

    friend bool operator==(const PairRequest&, const PairRequest&) = default;
};

enum class Box : std::uint8_t { draw, pick };

[[nodiscard]] constexpr std::string_view box_words(Box box) { return box == Box::draw ? "drawing" : "picking"; }

/// Why a box gives no answer. what() is "line 3, column 5: the problem. The advice."
class Unreadable : public Error {
public:
    Unreadable(Box in_box, Position at, std::string what_is_wrong, std::string what_to_add)
        : Error("line " + std::to_string(at.line) + ", column " + std::to_string(at.column) + ": " + what_is_wrong +
                ". " + what_to_add),
          box(in_box), position(at), problem(std::move(what_is_wrong)), advice(std::move(what_to_add)) {}

    Box box;
    Position position;
    std::string problem;
    std::string advice;
};

} // namespace coordlab::check
