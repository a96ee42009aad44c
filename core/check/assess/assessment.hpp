#pragma once

#include "check/assess/finding.hpp"

#include <set>

// From the law's result to a verdict: what can be said for sure, and what the text leaves open.
namespace coordlab::check {

/// A finding, while the run that it is about still exists.
struct Assessment {
    Finding finding{};
    const UseOfMouse* use = nullptr;
    std::optional<Law> law{};
    std::optional<Inverse> inverse{};
    Sample witness{};
    std::vector<Fault> faults{};
    std::vector<Edit> edits{}; ///< The smallest first. None has been read again yet.
    std::uint64_t family = 0;
    double coverage = 1; ///< How much of a cell is seen in the picture that the verdict rests on.
    std::set<std::string> doubts{};
    Location use_at{};
    bool was_judged = false; ///< It has links, and was within the limit on work.
    bool breaks_law = false;
    bool is_explained = false;   ///< The faults are known to be all that is wrong.
    bool leads_away = false;     ///< An aim is just the opposite of the way to the mouse.
    bool rests_on_guess = false; ///< Its mistake is that of an edit which has not been tried.
    bool rests_on_edit = false;  ///< Only an edit names the mistake, so it stands only if that edit does.
    /// The picking leaves out a value that play changes, such as a camera. That stands even with no correction.
    bool ignores_view = false;
    bool is_choice = false; ///< It breaks the law, but not in a way that is a mistake, so nothing is said.

    void cannot_tell(std::string summary, std::string advice, const Node* site = nullptr);
    /// For a use that would be passed over: an area of its picture's size that lies right off it becomes `unknown`.
    bool leaves_area_unexplained();
    /// The finding shows only the first.
    void doubt(std::string what);
    /// Whether there are faults, and all are of these kinds.
    [[nodiscard]] bool is_only(std::initializer_list<Kind> kinds) const;
};

/// Whether its first edit is to an expression that holds the mouse.
[[nodiscard]] bool changes_mouse(const Assessment& assessment);

/// An aim that is measured from the window's centre, where an engine's camera may keep the thing.
[[nodiscard]] bool is_from_centre(Analysis& analysis, const Law& law);

enum class Depth : std::uint8_t { verdict, correction };

/// With Depth::verdict, a use that is not right is `unknown`, and is not looked into.
[[nodiscard]] Assessment assess(Analysis& analysis, const UseOfMouse& use, Depth depth);

/// The steps of assess(). The first makes the finding `mistaken`, and the second may take that back.
void explain(Analysis& analysis, const Law& law, Assessment& assessment);
void weigh(Analysis& analysis, const UseOfMouse& use, Assessment& assessment);

} // namespace coordlab::check
