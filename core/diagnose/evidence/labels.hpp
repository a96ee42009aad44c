#pragma once

#include "diagnose/conversion/variables.hpp"
#include "diagnose/evidence/log_items.hpp"

namespace coordlab::diagnose {

/// What the user has said that labels stand for: `input`, `result`, `unused`, a space, or a name that `--set` takes,
/// with a minus before it if the scene holds the negation. A point with no label is `point_1`, `point_2` and so on.
using LabelChoices = std::map<std::string, std::string, std::less<>>;

/// Both stand for `input`, and say whether its result is needed only when the mouse is clicked or moved, or always.
constexpr std::string_view event_input = "event_input";
constexpr std::string_view live_input = "live_input";

/// "cam=camera_target" as an entry of those. Throws Error.
[[nodiscard]] LabelChoices::value_type parse_label_choice(std::string_view text);

struct LabelMeaning {
    enum class Use : std::uint8_t {
        none,
        any_point, ///< It says nothing, so it may be either end.
        input,
        result,
        other_space,
        variable,
    };
    /// How surely the label says so.
    enum class Trust : std::uint8_t { guess, weak, word, name, chosen };

    Use use = Use::none;
    Trust trust = Trust::guess;
    bool is_mouse = false;
    bool needs_camera = false; ///< A bare "offset" is the camera's only on a line that speaks of the camera.
    std::optional<Variable> variable{};
    std::string space{};
};

/// Tells what a label stands for on one route, to which it refers.
class LabelResolver {
public:
    /// Throws Error for a choice that names nothing on the route.
    LabelResolver(const IntendedRoute& route, const LabelChoices& choices, bool round_trip);

    /// `key` is the label's name, or what stands for it when it has none.
    [[nodiscard]] LabelMeaning meaning_of(const Label& label, std::string_view key) const;

    [[nodiscard]] const CameraVariables& camera() const { return camera_; }

    /// Whether a label could be chosen to stand for `target` on that route.
    [[nodiscard]] static bool knows(const IntendedRoute& route, std::string_view target);

private:
    [[nodiscard]] bool takes(std::string_view target) const;
    [[nodiscard]] LabelMeaning chosen(std::string_view target) const;
    [[nodiscard]] const Variable* named(std::string_view name) const;
    [[nodiscard]] LabelMeaning as_state(const std::string& name) const;
    [[nodiscard]] LabelMeaning as_point(const std::string& name) const;

    const IntendedRoute& route_;
    const LabelChoices& choices_;
    bool round_trip_;
    CameraVariables camera_{route_};
    std::vector<Variable> variables_ = named_variables(route_);
};

} // namespace coordlab::diagnose
