#pragma once

#include "check/meaning/points.hpp"
#include "check/meaning/request.hpp"

namespace coordlab::check {

/// Both boxes as formulas in the same names, each of a point.
struct Reading {
    Language language = Language::python;
    BoxReading draw;
    std::optional<BoxReading> pick{};
    /// Where the picking has the canvas in its page, if it says. The drawing's result includes it.
    TermPair canvas_corner{};
    /// The picking's names for the canvas's size in CSS pixels and the like. They are taken to be right.
    KeySet page_names{};
    /// Nothing says which of the picking's two results is which.
    bool either_order = false;
    std::vector<std::string> assumptions{};

    /// A result of the picking with its x first: the half that the drawing takes for x.
    [[nodiscard]] Site in_order(Site picked, const Tree& tree) const;
};

/// Throws Unreadable, or Error for a choice of names that a box does not have.
[[nodiscard]] Reading read(const Request& request);

} // namespace coordlab::check
