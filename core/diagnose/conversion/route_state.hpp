#pragma once

#include "diagnose/conversion/variables.hpp"

#include <functional>
#include <memory>

namespace coordlab::diagnose {

/// What a game's variables held, frame by frame.
struct StateLog {
    std::vector<Variable> variables{};
    std::vector<Slot> slots{};       ///< Theirs, each once.
    std::vector<std::size_t> legs{}; ///< Those that the slots feed.
    /// A number for each slot: the scene's, until the slot's first frame.
    std::vector<Numbers> frames{};
    std::vector<std::size_t> first_frames{};
    Numbers rounding{}; ///< How far printing may have moved each slot's numbers.

    /// Only before there are frames. Gives the places of its slots.
    std::vector<std::size_t> add(const IntendedRoute& route, const Variable& variable);

    /// For a route with the same steps, but other fields.
    void find_legs(const IntendedRoute& route);

    [[nodiscard]] std::size_t place_of(const Slot& slot) const;
    [[nodiscard]] bool feeds(std::size_t leg) const;
    [[nodiscard]] bool changes(const Variable& variable) const;
    [[nodiscard]] GameState at(std::size_t frame) const {
        return {slots, slots.empty() ? Numbers{} : frames.at(frame)};
    }

    friend bool operator==(const StateLog& a, const StateLog& b) { return a.slots == b.slots && a.frames == b.frames; }
};

/// Changes one step of a route, or the shared values that it sees.
using StepEdit = std::function<void(std::size_t leg, scene::Step& step, scene::Values& values)>;

/// A route in one frame of a log.
struct RouteState {
    const IntendedRoute* route = nullptr;
    const StateLog* log = nullptr;
    std::size_t frame = 0;
    /// A logged leg keeps its idle stages, so that a mistake in a zoom is still made while the zoom is 1.
    std::shared_ptr<const Mapping> mapping{};
    /// From this pair's input to the one before.
    std::optional<AnyVector> to_earlier_input{};
    /// The frame in which the input came to be what it is, if the log shows that.
    std::optional<std::size_t> frame_of_input{};

    [[nodiscard]] static RouteState of(const IntendedRoute& route, const StateLog& log, std::size_t frame);

    [[nodiscard]] const Numbers& numbers() const { return log->frames[frame]; }
    [[nodiscard]] Mapping lower_leg(std::size_t leg, const Numbers& logged, const StepEdit& edit = {}) const;
    [[nodiscard]] Mapping lower(const Numbers& logged) const;

    /// This frame's number for a size that is `size` on the route itself.
    [[nodiscard]] double size_like(double size) const;
};

/// With that frame's numbers, or as it is if the scene cannot take them.
[[nodiscard]] IntendedRoute in_state(const IntendedRoute& route, const StateLog& log, std::size_t frame);

} // namespace coordlab::diagnose
