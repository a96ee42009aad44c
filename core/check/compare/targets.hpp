#pragma once

#include "check/compare/stages.hpp"
#include "check/meaning/reading.hpp"

// What a picking has to undo. That is the drawing, less any offset that only places a picture on its point or in its
// cell. Where the text leaves that open, there are several targets, and undoing any of them is right.
namespace coordlab::check {

struct Target {
    Stages stages; ///< For cells, the cell (c, r) is the square from (c, r) to (c + 1, r + 1).
    std::string assumption{};
};

/// Whether the names say that what is drawn is the cells of a grid. `rounds` is whether the picking rounds.
[[nodiscard]] bool draws_cells(const Reading& reading, const Stages& stages, bool rounds);

/// In axial coordinates. Such cells are not found one axis at a time.
[[nodiscard]] bool draws_hexagons(const Reading& reading, const Stages& stages, const Values& values);

/// The likeliest first.
[[nodiscard]] std::vector<Target> targets_of(const Reading& reading, const Stages& stages,
                                             std::span<const Values> samples, bool cells);

/// The stages at the start that only renumber the cells, as `ROWS - 1 - row` does.
[[nodiscard]] Stages renumbering_of(const Stages& stages);
/// From the first stage that gives the cells a size or a shape.
[[nodiscard]] Stages from_tile_size(const Stages& stages);

[[nodiscard]] bool is_isometric(const Stages& stages);

} // namespace coordlab::check
