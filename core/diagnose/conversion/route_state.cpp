#include "diagnose/conversion/route_state.hpp"

#include "io/error.hpp"
#include "scene/steps/view_size.hpp"

#include <algorithm>

namespace coordlab::diagnose {
namespace {

bool feeds_leg(const IntendedRoute& route, const Slot& slot, std::size_t leg) {
    if (route.size_sources.contains(leg) && feeds_leg(route, slot, route.size_sources.at(leg))) return true;
    if (slot.step) return slot.step == route.legs[leg].id;
    return std::ranges::any_of(route.steps[leg].fields, [&](const auto& field) {
        return std::ranges::count(references_in(route.steps[leg], field.first), slot.name, &scene::Reference::name) > 0;
    });
}

} // namespace

std::vector<std::size_t> StateLog::add(const IntendedRoute& route, const Variable& variable) {
    if (std::ranges::count(variables, variable.slots, &Variable::slots) == 0) variables.push_back(variable);
    std::vector<std::size_t> places;
    for (const Slot& slot : variable.slots) {
        places.push_back(place_of(slot));
        if (places.back() < slots.size()) continue;
        slots.push_back(slot);
        first_frames.push_back(0);
        rounding.push_back(0);
    }
    find_legs(route);
    return places;
}

void StateLog::find_legs(const IntendedRoute& route) {
    legs.clear();
    for (std::size_t leg = 0; leg < route.legs.size(); ++leg) {
        if (std::ranges::any_of(slots, [&](const Slot& slot) { return feeds_leg(route, slot, leg); }))
            legs.push_back(leg);
    }
}

std::size_t StateLog::place_of(const Slot& slot) const {
    return static_cast<std::size_t>(std::ranges::find(slots, slot) - slots.begin());
}

bool StateLog::feeds(std::size_t leg) const { return std::ranges::find(legs, leg) != legs.end(); }

bool StateLog::changes(const Variable& variable) const {
    return std::ranges::any_of(variable.slots, [&](const Slot& slot) {
        const std::size_t place = place_of(slot);
        const auto logged = std::span(frames).subspan(std::min(first_frames[place], frames.size()));
        return std::ranges::any_of(logged, [&](const Numbers& frame) { return frame[place] != logged.front()[place]; });
    });
}

RouteState RouteState::of(const IntendedRoute& route, const StateLog& log, std::size_t frame) {
    RouteState state{&route, &log, frame};
    state.mapping = std::make_shared<Mapping>(log.slots.empty() ? route.mapping : state.lower(state.numbers()));
    return state;
}

Mapping RouteState::lower_leg(std::size_t leg, const Numbers& logged, const StepEdit& edit) const {
    scene::Values values = route->values;
    const auto step_of = [&](std::size_t its_leg) {
        scene::Step step = route->steps[its_leg];
        for (std::size_t i = 0; i < logged.size(); ++i) {
            const Slot& slot = log->slots[i];
            if (slot.step ? slot.step == route->legs[its_leg].id : values.contains(slot.name))
                slot.write(step, values, logged[i]);
        }
        return step;
    };
    scene::Step step = step_of(leg);
    if (const auto source = route->size_sources.find(leg);
        source != route->size_sources.end() && log->feeds(source->second))
        take_size_from(step, step_of(source->second), values);
    if (edit) edit(leg, step, values);
    return moves_of(lower_step(step, values).stages, route->legs[leg].direction, leg, IdleStages::kept);
}

Mapping RouteState::lower(const Numbers& logged) const {
    Mapping whole;
    whole.reserve(route->mapping.size() + 4);
    for (std::size_t leg = 0; leg < route->legs.size(); ++leg) {
        if (log->feeds(leg)) {
            std::ranges::copy(lower_leg(leg, logged), std::back_inserter(whole));
        } else {
            std::ranges::copy(route->moves_in(leg), std::back_inserter(whole));
        }
    }
    return whole;
}

double RouteState::size_like(double size) const {
    for (const Variable& variable : log->variables) {
        if (variable.meaning != scene::Meaning::output_size || variable.slots.back().read(*route->source) != size)
            continue;
        return numbers()[log->place_of(variable.slots.back())];
    }
    return size;
}

IntendedRoute in_state(const IntendedRoute& route, const StateLog& log, std::size_t frame) try {
    return log.at(frame).applied_to(route);
} catch (const Error&) {
    return route;
}

} // namespace coordlab::diagnose
