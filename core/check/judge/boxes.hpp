#pragma once

#include "check/judge/pairs.hpp"
#include "check/text/request.hpp"

// Two boxes of pasted code: which point goes into each, and which comes out.
namespace coordlab::check {

/// As the user spells them. A result with no names has empty ones.
struct PointNames {
    std::array<std::string, 2> point{};
    std::array<std::string, 2> result{};
};

struct BoxReading {
    Conversion conversion{};
    PointNames names{};
    const Node* function = nullptr; ///< That the point is a parameter of.
    const Node* last = nullptr;     ///< The expression that gives the result.
};

struct BoxesReading {
    BoxReading draw{};
    std::optional<BoxReading> pick{};
    Link link{}; ///< With no picking, it has the mouse itself in its place.
    bool names_cells = false;

    std::vector<std::string> assumptions{};
};

/// Runs both boxes, which are the analysis's files. Throws Unreadable, or Error for names that a box does not have.
[[nodiscard]] BoxesReading read_boxes(Analysis& analysis, const PairRequest& request);

/// For a place in one of the boxes.
[[nodiscard]] Unreadable refusal(Analysis& analysis, const Node* site, std::string problem, std::string advice);

} // namespace coordlab::check
