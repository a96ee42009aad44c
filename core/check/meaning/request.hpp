#pragma once

#include "check/syntax/language.hpp"

#include <optional>
#include <string>

namespace coordlab::check {

/// One box of code. Each choice of names is "x, y" or one vector, and is worked out if it is empty.
struct Paste {
    std::string code{};
    std::string point{}; ///< Going in. Names that can only be the point coming out are taken as that.
    std::string result{};

    friend bool operator==(const Paste&, const Paste&) = default;
};

struct Request {
    Paste draw{};
    Paste pick{}; ///< With no code, the picking is written.
    std::optional<Language> language{};

    [[nodiscard]] bool has_pick() const { return pick.code.find_first_not_of(" \t\r\n") != std::string::npos; }

    friend bool operator==(const Request&, const Request&) = default;
};

} // namespace coordlab::check
