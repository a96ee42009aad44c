#pragma once

#include "diagnose/evidence/log.hpp"

// What a log says of the drawing, beyond its scene: the engine's own matrix, a camera or a picture's size.
namespace coordlab::diagnose {

/// A log read on a route that has a place for all of that.
struct PlacedLog {
    IntendedRoute route;
    LogReading reading;
    bool has_drawing = false; ///< The engine's matrix stands in place of the scene's steps.
    /// The label of a camera that was given a step, though nothing shows that the drawing uses it.
    std::string doubted_camera{};
};

/// `first` is the log as the scene itself reads it. Nothing if the scene has a place for everything.
[[nodiscard]] std::optional<PlacedLog> with_places(std::span<const LogLine> lines, const IntendedRoute& route,
                                                   const LogOptions& options, const LogReading& first);

/// Whether with_places() made the step, so that the user's scene does not have it.
[[nodiscard]] bool is_made_for_log(const scene::Step& step);
/// Gives a fit that was made for a log the mode that its user has named.
void apply_picture_fit(scene::Scene& scene);

[[nodiscard]] const Variable* logged_matrix(const StateLog& log);
/// Whether the log gives a matrix, and that never moves the origin.
[[nodiscard]] bool has_unshifted_matrix(const StateLog& log);

struct RouteWithEvidence {
    IntendedRoute route;
    Evidence evidence;
};

/// The route with its logged matrix as a camera, in each way that a game may have put that together. None if the
/// matrix stretches or skews. The log must have one, and `expected` is what that gives for each pair.
[[nodiscard]] std::vector<RouteWithEvidence> with_matrix_as_camera(const IntendedRoute& route, const Evidence& evidence,
                                                                   std::span<const AnyPoint> expected);

} // namespace coordlab::diagnose
