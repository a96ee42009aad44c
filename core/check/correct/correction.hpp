#pragma once

#include "check/correct/edits.hpp"

namespace coordlab::check {

struct Correction {
    std::string text;
    std::vector<Mistake> mistakes{}; ///< What the edits say was wrong. Empty if lines were written anew.
};

/// The picking with the fewest lines changed that makes it right. `is_explained` spares the search for a name that
/// stands in another's place. Nothing if no change within reach is right.
[[nodiscard]] std::optional<Correction> correct(const Comparison& comparison, std::size_t target, bool is_explained);

/// The numbers, from 1, of the lines of `after` that `before` does not have.
[[nodiscard]] std::vector<std::size_t> changed_lines(std::string_view before, std::string_view after);

[[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text);

} // namespace coordlab::check
