#pragma once

#include "check/meaning/reading.hpp"

// Numbers for the user's names.
namespace coordlab::check {

/// One name that the code reads.
struct Variable {
    enum class Role : std::uint8_t { position, factor, size, tile, radians, degrees, cosine, sine };

    std::string key;
    std::string text;
    Role role = Role::position;
    bool is_whole = false;
    bool is_vertical = false;
    std::string vector{}; ///< That it is half of, if the code uses that whole.
};

/// Those of the drawing first.
[[nodiscard]] std::vector<Variable> variables_of(const Reading& reading);

/// Unrelated, awkward values, different for each seed: formulas that agree on a few such sets agree everywhere. Sizes
/// are multiples of 4, as halving one is meant to be exact.
[[nodiscard]] Values arbitrary_values(const std::vector<Variable>& variables, unsigned seed);

/// Round numbers, as a game might have them.
[[nodiscard]] Values everyday_values(const std::vector<Variable>& variables, bool is_isometric);

} // namespace coordlab::check
