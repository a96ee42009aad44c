// Values from an earlier frame.
#include "diagnose/conversion/limits.hpp"
#include "diagnose/mistakes/causes.hpp"
#include "diagnose/mistakes/hypotheses.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coordlab::diagnose {

std::vector<Hypothesis> stale_hypotheses(const IntendedRoute& route, const StateLog& log) {
    std::vector<Hypothesis> hypotheses;
    const std::optional<Variable> camera = CameraVariables(route).position;
    const auto add = [&](std::span<const Variable> variables, double chance) {
        std::vector<std::size_t> slots;
        std::vector<std::string> names;
        for (const Variable& variable : variables) {
            names.push_back(camera && camera->slots == variable.slots ? "camera" : variable.name);
            for (const Slot& slot : variable.slots) slots.push_back(log.place_of(slot));
        }
        const Variable& first = variables.front();
        const bool of_size = first.meaning == scene::Meaning::output_size;
        for (std::size_t frames = 1; frames <= limits::stale_frames && frames < log.frames.size(); ++frames) {
            Mistake& mistake = HypothesisList{route, hypotheses, first.leg}.add(
                Kind::stale_value, chance / static_cast<double>(frames * frames), lagging(slots, frames),
                fmt::format("the conversion uses the {} of {}", fmt::join(names, " and "),
                            frames == 1 ? "the frame before" : fmt::format("{} lines earlier in the log", frames)),
                of_size ? "read the size again before converting" : std::string(causes_in(route).stale_camera));
            (first.slots.front().step ? mistake.field : mistake.value) = first.slots.front().name;
        }
    };
    std::vector<Variable> changing;
    std::ranges::copy_if(log.variables, std::back_inserter(changing),
                         [&](const Variable& one) { return log.changes(one); });
    for (const Variable& variable : changing) add({&variable, 1}, odds::common);
    if (changing.size() > 1) add(changing, odds::common * 0.9);
    for (std::size_t leg = 0; leg < route.legs.size(); ++leg) { // Such as a whole camera, but not the window.
        std::vector<Variable> of_step = changing;
        std::erase_if(of_step, [&](const Variable& one) { return one.leg != leg; });
        if (of_step.size() > 1 && of_step.size() < changing.size()) add(of_step, odds::common * 0.9);
    }
    for (std::size_t frames = 0; frames < 2 && !changing.empty(); ++frames) {
        HypothesisList{route, hypotheses, changing.front().leg}.add(
            Kind::stale_value, odds::occasional, held_with_input(frames),
            "the result is worked out only when the pointer moves, so it stays put while the camera goes on",
            std::string(causes_in(route).resting_pointer));
    }
    return hypotheses;
}

Hypothesis stale_input_hypothesis(const IntendedRoute& route) {
    return {{.kind = Kind::stale_value,
             .summary = fmt::format("Each result belongs to the point in {} of the pair before.", route.ends.from),
             .fix = "Read the position before converting it, and print after both."},
            odds::unusual,
            lagging_input()};
}

} // namespace coordlab::diagnose
