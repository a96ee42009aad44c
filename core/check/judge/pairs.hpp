#pragma once

#include "check/judge/uses.hpp"

// Two functions, or two boxes of code, that are meant as inverses.
namespace coordlab::check {

/// Code that turns one point into another.
struct Conversion {
    std::array<Symbol*, 2> point{}; ///< Going in. Null if it is the engine's mouse.
    TermPair result{};
    std::optional<Picture> picture{}; ///< If it ends in a drawing call.
    const Node* site = nullptr;
    Object* frame = nullptr;
};

/// The picking takes the mouse, and the drawing takes the unknowns. `names_cells` is what the names propose. A picking
/// with no site is yet to be written.
[[nodiscard]] Link pair_link(Analysis& analysis, const Conversion& drawing, const Conversion& picking,
                             bool names_cells);

/// The two numbers that a function gives, as its result or through its parameters.
[[nodiscard]] std::optional<TermPair> result_of(Evaluator& run, const Trial& trial);

/// The symbols in `formulas` that come from a function's parameters, in their order.
[[nodiscard]] std::vector<Symbol*> inputs_in(const Trial& trial, std::span<const Term> formulas);

/// Whether it stands for an argument of a function that is tried by itself, or for a part of one.
[[nodiscard]] bool is_parameter(const Symbol& symbol);

} // namespace coordlab::check
