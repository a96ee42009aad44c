#pragma once

#include "check/judge/link.hpp"

namespace coordlab::check {

constexpr std::size_t most_links = 24;     ///< Of one use.
constexpr std::size_t most_uses = 400;     ///< Of one kind.
constexpr double fastest_cell_rate = 0.26; ///< A cell is at least four pixels wide.

/// A mistake that shows in a formula or a read alone.
struct Suspicion {
    diagnose::Mistake mistake;
    std::string doubt{};                                        ///< Empty if it is wrong for any drawing.
    std::vector<std::pair<const Node*, std::string>> changes{}; ///< That may put it right.
};

/// One place where the program uses the mouse, with each drawing that it may belong with.
struct UseOfMouse {
    Use use = Use::cell;
    Occasion occasion{};
    std::vector<Term> picked{};
    std::vector<Link> links{};
    std::string subject{}; ///< The container or the thing, as it is written.
    /// The same for uses of one rounded position, such as a cell and its neighbours.
    std::uint64_t family = 0;
    const Symbol* obstacle = nullptr; ///< What is not understood on the mouse's way.
    bool indexes_list = false;
    bool is_brush = false; ///< A loop goes round the cell.
    std::optional<Suspicion> suspicion{};
    std::vector<const Node*> repeats{}; ///< Where the same formula was used again, which is not judged twice.

    /// Two loops move the tested area, as when each cell of a board is tried in turn.
    [[nodiscard]] bool searches_board() const;
};

[[nodiscard]] std::vector<UseOfMouse> cell_uses(Analysis& analysis);
[[nodiscard]] std::vector<UseOfMouse> place_uses(Analysis& analysis);
[[nodiscard]] std::vector<UseOfMouse> hit_uses(Analysis& analysis);
[[nodiscard]] std::vector<UseOfMouse> aim_uses(Analysis& analysis);
/// Zooms and drags.
[[nodiscard]] std::vector<UseOfMouse> view_uses(Analysis& analysis);
[[nodiscard]] std::vector<UseOfMouse> suspect_uses(Analysis& analysis);
[[nodiscard]] std::vector<UseOfMouse> pair_uses(Analysis& analysis);

/// Whether a variable moves the view, so that it is no thing's position even if the mouse sets it.
[[nodiscard]] std::function<bool(const Symbol&)> camera_test(Analysis& analysis);

/// Whether it is a part of a list's item that keeps what the mouse once gave it, as a tower does. A cursor does not.
[[nodiscard]] bool keeps_old_mouse(const Symbol& symbol);

/// An angle that play changes, and that turns a picture with no help from the mouse, as a hull's does under a turret.
[[nodiscard]] bool turns_carrier(const Analysis& analysis, const Symbol& symbol);
/// The first value that is not understood and may hide the mouse.
[[nodiscard]] const Symbol* obstacle_in(std::span<const Term> formulas);

[[nodiscard]] bool rounds_mouse(Term term);
/// Whether the formula's value owes nothing to the point, even if it reads it.
[[nodiscard]] bool cancels_out(Terms& terms, const TermPair& point, Term formula);

/// An aim that is the mouse alone, on the screen or in an engine's world.
[[nodiscard]] bool is_from_origin(const Link& link);
/// It makes a direction of the mouse: an angle, or a division by a length.
[[nodiscard]] bool is_turn(Term term);

[[nodiscard]] std::vector<Symbol*> counters_in(std::span<const Term> formulas);

/// How fast it changes with the mouse, where rounding is left out.
[[nodiscard]] double mouse_rate(Analysis& analysis, Term formula);

/// The longest step that it takes as the mouse moves, if it snaps.
[[nodiscard]] double snap_of(Analysis& analysis, Term position);

/// The conditions of a guard as they are for the click that `picked` comes from.
[[nodiscard]] Term click_guard(Analysis& analysis, Term guard);

/// Those that turn the mouse into a cell: one for each place in the text, and at most two.
[[nodiscard]] std::vector<Term> cell_roundings(Analysis& analysis, std::span<const Term> picked);
/// Of its cell_roundings().
[[nodiscard]] std::uint64_t family_of(Analysis& analysis, std::span<const Term> picked);

} // namespace coordlab::check
