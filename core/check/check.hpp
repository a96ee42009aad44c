#pragma once

#include "check/compare/mistakes.hpp"
#include "check/meaning/request.hpp"
#include "scene/scene.hpp"

// Holds the code that picks against the code that draws, whose inverse it must be.
namespace coordlab::check {

enum class Verdict : std::uint8_t { inverse, mistaken, written };

/// One box's point going in and coming out, as the user spells them. A result with no names has empty ones.
struct PointNames {
    std::array<std::string, 2> point{};
    std::array<std::string, 2> result{};
};

/// One click, with some values for the names.
struct Landing {
    AnyPoint meant;  ///< What is drawn under the click.
    AnyPoint picked; ///< What the picking gives.
    AnyPoint shown;  ///< Where that is drawn; for a cell, its middle.

    [[nodiscard]] bool misses() const { return !nearly(picked.x, meant.x) || !nearly(picked.y, meant.y); }
};

/// Both boxes as formulas, to try with any values.
struct Model {
    std::vector<Variable> variables{};
    Stages drawing{};
    TermPair picking{};
    bool has_cells = false;
    Spelling spell{};

    [[nodiscard]] AnyTransform draw(const Values& values) const { return matrix_of(drawing, values); }
    /// Nothing if these values flatten the drawing, or the picking divides by zero.
    [[nodiscard]] std::optional<Landing> land(const Values& values, AnyPoint click) const;
    /// With the user's names as shared values.
    [[nodiscard]] scene::Scene to_scene(const Values& values) const;
};

struct Answer {
    Verdict verdict = Verdict::inverse;
    Language language = Language::python;
    PointNames draw{};
    PointNames pick{};
    std::string headline{};
    std::vector<Mistake> mistakes{};
    std::string hides{};   ///< When the mistake does not show, or empty.
    std::string example{}; ///< The click below, in words.
    /// The whole picking: corrected, newly written, or as it was if it is right.
    std::string fixed{};
    std::vector<std::size_t> changed_lines{}; ///< Of `fixed`, from 1.
    std::vector<std::string> assumptions{};
    std::vector<std::string> unseen{}; ///< What could still be wrong outside the two boxes.

    Model model{};
    Values values{}; ///< Round ones, at which any mistake shows.
    AnyPoint click{};
};

/// Throws Unreadable where an answer would be a guess, and Error for a choice of names that a box does not have.
[[nodiscard]] Answer check(const Request& request);

} // namespace coordlab::check
