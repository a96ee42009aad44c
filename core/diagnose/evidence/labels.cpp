#include "diagnose/evidence/labels.hpp"

#include "io/error.hpp"
#include "io/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coordlab::diagnose {
namespace {

using Use = LabelMeaning::Use;
using Trust = LabelMeaning::Trust;

bool is_mouse_word(std::string_view word) {
    return is_one_of(word, {"mouse", "cursor", "pointer", "click", "clicked", "touch", "tap", "m", "mousepos", "mpos",
                            "event", "client"});
}

/// Words that stand before a name without making it something else's.
bool is_neutral(std::string_view word) {
    return is_one_of(word, {"self", "this", "main", "the", "my", "g", "m", "current", "cur", "game", "world", "get",
                            "new", "active", "in", "render", "true"});
}

bool is_no_position(std::string_view word) {
    return is_one_of(word, {"size",  "vel",        "velocity", "speed",  "dir",   "direction", "delta",  "rel",
                            "color", "colour",     "scale",    "bounds", "wheel", "scroll",    "offset", "origin",
                            "spawn", "resolution", "cam",      "camera", "zoom",  "accel",     "force"});
}

LabelMeaning variable_meaning(const std::optional<Variable>& variable, Trust trust) {
    return variable ? LabelMeaning{.use = Use::variable, .trust = trust, .variable = variable} : LabelMeaning{};
}

} // namespace

LabelChoices::value_type parse_label_choice(std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::string label = snake_case(text.substr(0, equals));
    if (equals == std::string_view::npos || label.empty())
        throw Error("--label takes LABEL=NAME, as in cam=camera_target or 2=result, not " + in_quotes(text));
    return {label.front() <= '9' ? "point_" + label : label, std::string(text.substr(equals + 1))};
}

LabelResolver::LabelResolver(const IntendedRoute& route, const LabelChoices& choices, bool round_trip)
    : route_(route), choices_(choices), round_trip_(round_trip) {
    for (const auto& [label, target] : choices) {
        if (takes(target)) continue;
        std::vector<std::string> known{"input", "result", "unused"};
        for (const Variable& variable : variables_) known.push_back(variable.name);
        throw Error(fmt::format("the label {}: {}", in_quotes(label), unknown_name("name", target, known)));
    }
}

bool LabelResolver::knows(const IntendedRoute& route, std::string_view target) {
    const LabelChoices none;
    return LabelResolver(route, none, false).takes(target);
}

bool LabelResolver::takes(std::string_view target) const {
    return target.empty() || is_one_of(snake_case(target), {"unused", "camera", "drawing"}) ||
           chosen(target).use != Use::none;
}

const Variable* LabelResolver::named(std::string_view name) const {
    const auto found = std::ranges::find_if(
        variables_, [&](const Variable& one) { return one.name == name || snake_case(one.name) == name; });
    return found == variables_.end() || name.empty() ? nullptr : &*found;
}

LabelMeaning LabelResolver::chosen(std::string_view target) const {
    const std::string name = snake_case(target);
    const bool is_mouse = name == "mouse" && !route_.draws();
    if (is_one_of(name, {"input", event_input, live_input}) || is_mouse || target == route_.ends.from)
        return {Use::input, Trust::chosen};
    if (name == "result" || target == route_.ends.to) return {Use::result, Trust::chosen};
    if (has_space(*route_.source, target))
        return {.use = Use::other_space, .trust = Trust::chosen, .space = std::string(target)};
    const Variable* variable = named(target) != nullptr ? named(target) : named(name);
    LabelMeaning meaning = variable != nullptr ? variable_meaning(*variable, Trust::chosen) : as_state(name);
    if (!meaning.variable) return {.trust = Trust::chosen};
    meaning.trust = Trust::chosen;
    meaning.needs_camera = false;
    if (target.starts_with('-')) meaning.variable->negated = !meaning.variable->negated;
    return meaning;
}

LabelMeaning LabelResolver::as_state(const std::string& name) const {
    if (is_one_of(name, {"game_size", "surface_size", "logical_size", "virtual_size", "canvas_size"}))
        return variable_meaning(camera_.game_size, Trust::word);
    std::vector<std::string> words = words_of(name);
    while (words.size() > 1 && is_neutral(words.front())) words.erase(words.begin());
    if (words.empty()) return {};
    const std::string plain = fmt::format("{}", fmt::join(words, "_"));
    if (is_one_of(plain, {"window_size", "win_size", "screen_size", "display_size", "resolution", "windowsize"}))
        return variable_meaning(camera_.window_size, Trust::word);
    if (is_one_of(plain, {"dpi", "dpr", "dpi_scale", "display_scale", "device_pixel_ratio", "pixel_ratio"}))
        return variable_meaning(camera_.display_scale, Trust::word);

    const bool of_camera = is_one_of(words.front(), {"camera", "cam", "camera2d", "view", "campos"});
    const std::string part = fmt::format("{}", fmt::join(words.begin() + (of_camera ? 1 : 0), words.end(), "_"));
    if (part.empty()) return variable_meaning(camera_.position, words.front() == "view" ? Trust::weak : Trust::word);
    if (of_camera && part == "global") return variable_meaning(camera_.position, Trust::word);
    if (part == "scroll" ||
        (of_camera && is_one_of(part, {"target", "center", "centre"}) && camera_.field(part) == nullptr))
        return variable_meaning(camera_.position, Trust::weak);
    if (part == "zoom" || part == "zoom_factor" || (of_camera && part == "scale"))
        return variable_meaning(camera_.zoom, Trust::word);

    LabelMeaning meaning;
    if (const Variable* field = camera_.field(part);
        field != nullptr && (of_camera || !is_one_of(part, {"size", "position", "x", "y"}))) {
        meaning = variable_meaning(*field, Trust::word);
    } else if (is_one_of(part, {"rotation", "rot"}) || (of_camera && part == "angle")) {
        meaning = variable_meaning(camera_.rotation, Trust::guess); // In what unit is not known.
    }
    meaning.needs_camera = !of_camera;
    return meaning;
}

LabelMeaning LabelResolver::as_point(const std::string& name) const {
    const std::vector<std::string> words = words_of(name);
    if (words.empty()) return {Use::any_point};
    const bool is_mouse = std::ranges::any_of(words, is_mouse_word);
    const auto has_any = [&](std::initializer_list<std::string_view> wanted) {
        return std::ranges::any_of(words, [&](const std::string& word) { return is_one_of(word, wanted); });
    };
    const std::vector<std::string> spaces = space_names(*route_.source);
    const auto exact =
        std::ranges::find_if(spaces, [&](const std::string& space) { return snake_case(space) == name; });
    if (exact == spaces.end() && (is_no_position(words.back()) || has_any({"player", "enemy", "camera", "cam"})))
        return {};
    if (round_trip_) {
        if (has_any({"marker", "seen", "result"})) return {Use::result, Trust::word};
        return is_mouse ? LabelMeaning{Use::input, Trust::word, true} : LabelMeaning{Use::any_point};
    }

    const Use screen_end = route_.draws() ? Use::result : Use::input;
    const Use world_end = route_.draws() ? Use::input : Use::result;
    const scene::SpaceInfo& far = route_.draws() ? route_.input : route_.output;
    const auto mentions = [&](const std::string& space) {
        return ('_' + name + '_').find('_' + snake_case(space) + '_') != std::string::npos;
    };
    // In "world_mouse" and "game_world" alike, the space is the last that is named.
    auto space = exact;
    for (auto one = spaces.begin(); exact == spaces.end() && one != spaces.end(); ++one) {
        if (mentions(*one) && (space == spaces.end() || name.rfind(snake_case(*one)) > name.rfind(snake_case(*space))))
            space = one;
    }
    if (space != spaces.end()) {
        const Trust trust = space == exact ? Trust::name : is_mouse ? Trust::word : Trust::weak;
        if (*space == route_.ends.from || *space == route_.ends.to)
            return {*space == route_.ends.from ? Use::input : Use::result, trust, is_mouse};
        return {.use = Use::other_space, .trust = trust, .space = *space};
    }
    if (has_any({"tile", "cell", "hex", "grid"}))
        return far.holds_cells() ? LabelMeaning{world_end, Trust::word} : LabelMeaning{};
    if (has_any({"world", "w"})) {
        if (has_space(*route_.source, "world")) return as_point("world");
        return far.holds_cells() ? LabelMeaning{Use::any_point} : LabelMeaning{world_end, Trust::word};
    }
    if (is_mouse) return {screen_end, Trust::word, true};
    if (has_any({"screen", "window", "pixel", "s"})) return {screen_end, Trust::weak};
    if (is_one_of(name, {"input", "in", "from"})) return {Use::input, Trust::weak};
    return {is_one_of(name, {"result", "out", "output", "picked"}) ? Use::result : Use::any_point, Trust::weak};
}

LabelMeaning LabelResolver::meaning_of(const Label& label, std::string_view key) const {
    for (const std::string_view name : {key, std::string_view(label.full)}) {
        if (const auto choice = choices_.find(name); choice != choices_.end()) return chosen(choice->second);
    }
    LabelMeaning point = as_point(label.name);
    if (point.trust == Trust::name) return point;
    for (const std::string& name : {label.full, label.name}) {
        const Variable* variable = named(name);
        // A step's name alone stands for its x and y, but "camera" and "scroll" are where it looks.
        if (variable != nullptr &&
            (!variable->slots.front().step || as_state(name).use == Use::none || name.find('_') != std::string::npos))
            return variable_meaning(*variable, Trust::name);
    }
    const LabelMeaning state = as_state(label.name);
    return state.use == Use::variable ? state : point;
}

} // namespace coordlab::diagnose
