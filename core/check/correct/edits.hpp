#pragma once

#include "check/compare/mistakes.hpp"

// Changes to the picking's text, each of which is read and judged again before it is believed.
namespace coordlab::check {

struct Replacement {
    Span span;
    std::string text;
};

struct Edit {
    std::vector<Replacement> replacements{};
    std::optional<Mistake> mistake{}; ///< What was wrong, if this edit is what it needed.
    std::size_t lines_left_unused = 0;
};

/// Nothing if two replacements overlap.
[[nodiscard]] std::optional<std::string> edited(std::string text, std::vector<Replacement> replacements);

/// One operator, name or call changed. `swaps_any_name` adds each name in place of each other, which is a great many.
[[nodiscard]] std::vector<Edit> small_edits(const Comparison& comparison, bool swaps_any_name);

/// The expressions of one point written anew from the drawing's stages, from the last point that is right.
/// `renumbering` is undone after the floor.
[[nodiscard]] std::vector<Edit> rewrites(const Comparison& comparison, const Stages& stages, const Stages& renumbering,
                                         std::array<bool, 2> right);

} // namespace coordlab::check
