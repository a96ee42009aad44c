#include "diagnose/drawings/logged_drawing.hpp"

#include "io/error.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace coordlab::diagnose {
namespace {

using scene::FieldNumbers;
using scene::Reference;
using scene::Step;

constexpr std::string_view made_for_log = "logged ";

struct Places {
    bool drawing = false;
    bool camera = false;
    bool keeps_camera = false; ///< The scene's own, beside the drawing.
    bool game_size = false;
    bool window_size = false;

    [[nodiscard]] bool any() const { return drawing || camera || game_size; }
};

/// From the world to the screen. None unless they all point that way.
std::vector<std::size_t> links_to_screen(const scene::Scene& scene, const scene::RouteEnds& ends) {
    std::vector<std::string> spaces = scene::Route(scene, ends.from, ends.to).spaces();
    for (int attempt = 0; attempt < 2; ++attempt, std::ranges::reverse(spaces)) {
        std::vector<std::size_t> links;
        for (std::size_t i = 1; i < spaces.size(); ++i) {
            const auto link = std::ranges::find_if(
                scene.links, [&](const scene::Link& one) { return one.from == spaces[i - 1] && one.to == spaces[i]; });
            if (link != scene.links.end()) links.push_back(static_cast<std::size_t>(link - scene.links.begin()));
        }
        if (links.size() + 1 == spaces.size()) return links;
    }
    return {};
}

bool is_grid(const Step& step) { return scene::step_kind(step.op).family == scene::StepFamily::grid; }

std::optional<IntendedRoute> route_with(const Places& places, scene::Scene scene, const scene::RouteEnds& ends) {
    std::vector<std::size_t> links = links_to_screen(scene, ends);
    const auto ends_in_grid = [&](std::size_t link) {
        return !scene.links[link].steps.empty() && is_grid(scene.links[link].steps.back());
    };
    while (!links.empty() && ends_in_grid(links.front())) links.erase(links.begin());
    if (links.empty()) return std::nullopt;

    for (const std::size_t link : places.drawing ? links : std::vector<std::size_t>{}) {
        std::erase_if(scene.links[link].steps, [&](const Step& step) {
            return !is_grid(step) && !(places.keeps_camera && step.op == "camera");
        });
    }
    std::vector<Step>& first = scene.links[links.front()].steps;
    std::vector<Step>& last = scene.links[links.back()].steps;
    if (places.camera) {
        first.insert(
            std::ranges::find_if_not(first, is_grid),
            {"camera", {{"target", FieldNumbers{0.0, 0.0}}}, std::string(made_for_log) + "camera", true, {"offset"}});
    }
    const auto shared = [&](const std::string& name, Numbers numbers) {
        scene.values[name] = std::move(numbers);
        return FieldNumbers{Reference{name}};
    };
    if (places.drawing) last.push_back({"matrix", {{"values", shared("drawing", {1, 0, 0, 1, 0, 0})}}, "drawing"});
    if (places.window_size) {
        const FieldNumbers window = shared("window_size", {1280, 720});
        last.push_back({"fit",
                        {{"mode", std::string("stretch")},
                         {"content", places.game_size ? shared("game_size", {1280, 720}) : window},
                         {"window", window}},
                        std::string(made_for_log) + "fit"});
        if (places.game_size) last.back().assumed = {"mode"};
        if (const auto style = scene.spaces.find(scene.links[links.back()].to); style != scene.spaces.end())
            style->second.bounds.reset();
    }
    apply_picture_fit(scene);
    return IntendedRoute(scene, ends);
}

/// The labels of a camera, a picture's size and a window's size, whatever the scene made of them.
struct StateLabels {
    std::string camera{};
    bool zoom = false;
    bool game_size = false;
    bool window_size = false;
    bool drawing = false;
};

StateLabels state_labels(const LogReading& reading, const LabelChoices& choices) {
    static const IntendedRoute has_all = *route_with({.camera = true, .game_size = true, .window_size = true},
                                                     {.links = {{"world", "window"}}}, {"window", "world"});
    const LabelChoices none;
    const LabelResolver resolver(has_all, none, false);
    StateLabels found;
    for (const LabelReading& label : reading.labels) {
        const auto choice = choices.find(label.label);
        const std::string& name = choice != choices.end() ? choice->second : label.label;
        found.drawing = found.drawing || (name == "drawing" && label.count == 6);
        const LabelMeaning meaning = resolver.meaning_of({name, name}, name);
        const auto is = [&](const std::optional<Variable>& one) {
            return meaning.variable && meaning.variable->slots == one->slots && !meaning.needs_camera;
        };
        found.zoom = found.zoom || is(resolver.camera().zoom);
        if (label.count != 2 || label.taken_for == "input" || label.taken_for == "result") continue;
        if (found.camera.empty() && is(resolver.camera().position)) found.camera = label.label;
        found.game_size = found.game_size || is(resolver.camera().game_size);
        found.window_size = found.window_size || is(resolver.camera().window_size);
    }
    return found;
}

bool is_ever_nonzero(const StateLog& log, std::span<const Slot> slots) {
    return std::ranges::any_of(slots, [&](const Slot& slot) {
        const std::size_t place = log.place_of(slot);
        return std::ranges::any_of(std::span(log.frames).subspan(std::min(log.first_frames[place], log.frames.size())),
                                   [&](const Numbers& frame) { return frame[place] != 0; });
    });
}

/// The logged numbers that move the world on the screen, other than a camera's.
std::optional<Variable> logged_shift(const IntendedRoute& route, const StateLog& log) {
    for (Variable variable : log.variables) {
        if (variable.meaning == scene::Meaning::output_position && route.steps[variable.leg].op == "pixi_container")
            return variable;
        if (variable.meaning != scene::Meaning::matrix || variable.slots.size() != 6) continue;
        variable.slots.erase(variable.slots.begin(), variable.slots.begin() + 4);
        return variable;
    }
    return std::nullopt;
}

/// False for a camera that stays at (0, 0), or that a logged matrix already holds.
bool needs_its_own_step(const PlacedLog& placed) {
    const StateLog& log = placed.reading.evidence.states;
    const Variable camera = *CameraVariables(placed.route).position;
    const auto is_logged = [&](const Slot& slot) { return log.place_of(slot) < log.slots.size(); };
    if (!std::ranges::all_of(camera.slots, is_logged) || !is_ever_nonzero(log, camera.slots)) return false;
    const std::optional<Variable> shift = logged_shift(placed.route, log);
    return !shift || (log.changes(camera) ? !log.changes(*shift) : !is_ever_nonzero(log, shift->slots));
}

/// Which point of the screen a camera shows its target at.
enum class Anchor : std::uint8_t { corner, middle, with_world_origin, at_point };

/// One way to make a matrix: a camera, and after it the scale of a picture that fills the window.
struct CameraForm {
    Anchor anchor;
    AnyPoint point{};
    double picture_scale = 1;
};

Numbers numbers_in(const Variable& variable, const IntendedRoute& route, const StateLog& log, const Numbers& frame) {
    Numbers numbers = variable.read(*route.source);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (const std::size_t place = log.place_of(variable.slots[i]); place < frame.size()) numbers[i] = frame[place];
    }
    return numbers;
}

AnyTransform matrix_in(const IntendedRoute& route, const StateLog& log, const Numbers& frame) {
    const Numbers m = numbers_in(*logged_matrix(log), route, log, frame);
    return {m[0], m[1], m[2], m[3], m[4], m[5]};
}

/// A click, and where the game's result is drawn, in the pixels that the matrix gives.
struct DrawnResult {
    AnyPoint click;
    AnyPoint marker;
    AnyTransform matrix;
};

/// The point that every miss leads straight away from, or toward.
std::optional<AnyPoint> center_of_misses(std::span<const DrawnResult> all) {
    AnyTransform normal{0, 0, 0, 0, 0, 0};
    AnyVector sum;
    for (const auto& [click, marker, matrix] : all) {
        if (distance(click, marker) < 2) continue;
        const AnyVector across = AnyVector{click.y - marker.y, marker.x - click.x}.normalized();
        normal = {normal.a + across.x * across.x, normal.b + across.x * across.y, normal.c + across.x * across.y,
                  normal.d + across.y * across.y};
        sum += across * dot(across, click.from_origin());
    }
    if (normal.determinant() < 0.05) return std::nullopt; // They are parallel.
    return AnyPoint{} + normal.inverse().value()(sum);
}

/// The parts of a matrix that a wrong picking shows. One that mishandles the zoom is right at the camera's anchor, and
/// one that leaves the camera out gives (0, 0) there. A form is only proposed here, and stands if a mistake in it fits.
std::vector<CameraForm> forms_shown_by(std::span<const DrawnResult> all) {
    const auto tidy = [](AnyPoint p) { return AnyPoint{std::round(p.x * 32) / 32, std::round(p.y * 32) / 32}; };
    const auto without_camera = [](const DrawnResult& one) {
        return one.click - (one.marker - one.matrix(AnyPoint{}));
    };
    const auto zoom = [](const DrawnResult& one) { return std::hypot(one.matrix.a, one.matrix.c); };
    if (all.size() < 4) return {};
    const AnyPoint origin = without_camera(all.front());
    const auto agrees = [&](const DrawnResult& one) { return distance(without_camera(one), origin) < 0.1; };
    const auto is_moved = [&](const DrawnResult& one) { return one.matrix != all.front().matrix; };
    if (std::ranges::all_of(all, agrees) && std::ranges::any_of(all, is_moved))
        return {{Anchor::at_point, tidy(origin)}};

    const std::optional<AnyPoint> center = center_of_misses(all);
    if (!center) return {};
    std::vector<CameraForm> forms{{Anchor::at_point, *center}};
    if (std::ranges::max(all, {}, zoom).matrix.a == std::ranges::min(all, {}, zoom).matrix.a) return forms;
    const DrawnResult far =
        std::ranges::max(all, {}, [&](const DrawnResult& one) { return distance(one.marker, *center); });
    const double excess = distance(far.marker, *center) / distance(far.click, *center);
    for (const double own_zoom : {excess, std::sqrt(excess)}) { // It is left out, or inverted.
        if (const double rest = zoom(far) / own_zoom; std::isnormal(rest) && std::abs(rest - 1) > 0.01)
            forms.push_back({Anchor::at_point, *center, rest});
    }
    return forms;
}

/// A `camera` step's target, offset, zoom and degrees.
std::optional<std::array<double, 6>> camera_numbers(const AnyTransform& matrix, AnyPoint offset, bool y_up) {
    const double zoom = std::hypot(matrix.a, matrix.c);
    const double flip = y_up ? -1 : 1;
    const std::optional<AnyTransform> inverse = matrix.inverse();
    if (!inverse || std::hypot(matrix.b + flip * matrix.c, matrix.d - flip * matrix.a) > 1e-5 * zoom)
        return std::nullopt;
    const AnyPoint target = offset == AnyPoint{matrix.e, matrix.f} ? AnyPoint{} : (*inverse)(offset);
    const double degrees = std::atan2(matrix.c, matrix.a) * 180 / std::numbers::pi;
    return std::array{target.x, target.y, offset.x, offset.y, zoom, std::abs(degrees) < 1e-4 ? 0 : degrees};
}

std::optional<RouteWithEvidence> as_camera(const IntendedRoute& route, const Evidence& evidence,
                                           const CameraForm& form) {
    const Anchor anchor = form.anchor;
    const StateLog& old = evidence.states;
    const Variable& matrix = *logged_matrix(old);
    const CameraVariables camera(route);
    const std::optional<Variable> size = camera.game_size ? camera.game_size : camera.window_size;
    if (anchor == Anchor::middle && !size) return std::nullopt;
    const AnyTransform unscaling = AnyTransform::scaling(1 / form.picture_scale);
    const AnyTransform latest = matrix_in(route, old, old.frames.back());
    const bool y_up = latest.a * latest.d < latest.b * latest.c;

    scene::Scene scene = *route.source;
    const scene::StepId id = route.legs[matrix.leg].id;
    scene.step(id) = {"camera", {{"target", FieldNumbers{0.0, 0.0}}, {"y_up", y_up}}, "drawing"};
    if (std::vector<Step>& steps = scene.links[id.link].steps; form.picture_scale != 1) {
        steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(id.step) + 1,
                     {"scale", {{"by", FieldNumbers{form.picture_scale}}}, "picture"});
    }
    RouteWithEvidence made{{scene, route.ends}, evidence};
    const auto leg =
        static_cast<std::size_t>(std::ranges::find(made.route.legs, id, &scene::Leg::id) - made.route.legs.begin());
    StateLog& log = made.evidence.states;
    const std::array<Variable, 4> parts{
        Variable{"camera", {{id, "target", 0, 2}, {id, "target", 1, 2}}, scene::Meaning::input_position, leg},
        Variable{"offset", {{id, "offset", 0, 2}, {id, "offset", 1, 2}}, scene::Meaning::output_position, leg},
        Variable{"zoom", {{id, "zoom"}}, scene::Meaning::factor, leg},
        Variable{"rotation", {{id, "degrees"}}, scene::Meaning::degrees, leg}};
    std::erase_if(log.variables, [&](const Variable& one) { return one.overlaps(matrix.slots); });
    std::vector<std::size_t> places; // The camera's six numbers take those of the matrix's six.
    for (const Variable& part : parts) {
        log.variables.push_back(part);
        for (const Slot& slot : part.slots) {
            places.push_back(old.place_of(matrix.slots[places.size()]));
            log.slots[places.back()] = slot;
        }
    }
    log.find_legs(made.route);
    for (std::size_t frame = 0; frame < old.frames.size(); ++frame) {
        const AnyTransform now =
            matrix_in(route, old, old.frames[std::max(frame, old.first_frames[places.front()])]).then(unscaling);
        AnyPoint offset = anchor == Anchor::with_world_origin ? AnyPoint{now.e, now.f} : unscaling(form.point);
        if (anchor == Anchor::middle) {
            const Numbers sides = numbers_in(*size, route, old, old.frames[frame]);
            offset = {sides[0] / 2, sides[1] / 2};
        }
        const auto numbers = camera_numbers(now, offset, y_up);
        if (!numbers) return std::nullopt;
        for (std::size_t i = 0; i < places.size(); ++i) log.frames[frame][places[i]] = numbers->at(i);
    }
    const double of_shift = std::max(old.rounding[places[4]], old.rounding[places[5]]);
    const std::array rounding{0.0, 0.0, of_shift, of_shift, old.rounding[places[0]], 0.0};
    for (std::size_t i = 0; i < places.size(); ++i) log.rounding[places[i]] = rounding.at(i);
    return made;
}

} // namespace

bool is_made_for_log(const Step& step) { return step.label.starts_with(made_for_log); }

void apply_picture_fit(scene::Scene& scene) {
    for (const scene::StepId id : step_ids(scene)) {
        Step& step = scene.step(id);
        if (scene.conventions.picture_fit.empty() || step.op != "fit" || !is_made_for_log(step)) continue;
        step.fields["mode"] = scene.conventions.picture_fit;
        step.assumed.clear();
    }
}

const Variable* logged_matrix(const StateLog& log) {
    const auto found = std::ranges::find_if(log.variables, [](const Variable& one) {
        return one.meaning == scene::Meaning::matrix && one.slots.size() == 6;
    });
    return found == log.variables.end() ? nullptr : &*found;
}

bool has_unshifted_matrix(const StateLog& log) {
    const Variable* matrix = logged_matrix(log);
    return matrix != nullptr && !is_ever_nonzero(log, std::span(matrix->slots).last(2));
}

std::optional<PlacedLog> with_places(std::span<const LogLine> lines, const IntendedRoute& route,
                                     const LogOptions& options, const LogReading& first) {
    if (std::ranges::count(first.labels, "unused", &LabelReading::taken_for) == 0) return std::nullopt;
    const IntendedRoute own(*route.source, first.ends);
    const CameraVariables camera(own);
    const StateLabels logged = state_labels(first, options.labels);
    Places places{logged.drawing && logged_matrix(first.evidence.states) == nullptr};
    // An engine's scene has a plain camera where the engine has none, so that its matrix cannot hold it.
    places.keeps_camera = !logged.camera.empty() && !own.source->engine.empty() && camera.position &&
                          own.steps[camera.position->leg].op == "camera";
    places.camera = !logged.camera.empty() && (places.drawing ? !places.keeps_camera : !camera.position);
    const bool is_fitted_already =
        camera.game_size &&
        (!places.drawing || scene::step_kind(own.steps[camera.game_size->leg].op).family == scene::StepFamily::engine);
    places.game_size =
        logged.game_size && logged.window_size && !is_fitted_already && (places.drawing || !camera.window_size);
    places.window_size = logged.window_size && (places.drawing || places.game_size);

    const auto placed_by = [&](const Places& some) -> std::optional<PlacedLog> {
        const auto changed = some.any() ? route_with(some, *own.source, own.ends) : std::nullopt;
        if (!changed) return std::nullopt;
        LogOptions known = options; // A choice may name a step that the matrix has replaced.
        std::erase_if(known.labels, [&](const auto& choice) { return !LabelResolver::knows(*changed, choice.second); });
        PlacedLog placed{*changed, read_log(lines, *changed, known), some.drawing};
        placed.reading.notes = first.notes;
        if (some.drawing && std::ranges::count(placed.reading.labels, "unused", &LabelReading::taken_for) > 0 &&
            !logged.camera.empty() && !some.camera)
            placed.reading.notes.emplace_back(
                "The logged drawing already holds the camera, so the camera's own numbers are not needed.");
        return placed;
    };
    std::optional<PlacedLog> placed = placed_by(places);
    if (!placed || !places.camera) return placed;
    if (!needs_its_own_step(*placed)) {
        places.camera = false;
        return placed_by(places);
    }
    const bool is_shown = logged_shift(placed->route, placed->reading.evidence.states) && !logged.zoom;
    if (!is_shown && !options.labels.contains(logged.camera)) placed->doubted_camera = logged.camera;
    return placed;
}

std::vector<RouteWithEvidence> with_matrix_as_camera(const IntendedRoute& route, const Evidence& evidence,
                                                     std::span<const AnyPoint> expected) {
    std::vector<CameraForm> forms{{Anchor::corner}, {Anchor::middle}, {Anchor::with_world_origin}};
    if (!route.draws() && !evidence.round_trip && logged_matrix(evidence.states)->leg + 1 == route.legs.size()) {
        std::vector<DrawnResult> drawn;
        for (std::size_t i = 0; i < expected.size(); ++i) {
            const Observation& pair = evidence.pairs[i];
            const AnyTransform matrix = matrix_in(route, evidence.states, evidence.states.frames[pair.frame]);
            if (is_finite(matrix(expected[i])) && is_finite(matrix(pair.observed)))
                drawn.push_back({matrix(expected[i]), matrix(pair.observed), matrix});
        }
        std::ranges::copy(forms_shown_by(drawn), std::back_inserter(forms));
    }
    std::vector<RouteWithEvidence> all;
    for (const CameraForm& form : forms) {
        if (auto one = as_camera(route, evidence, form)) all.push_back(std::move(*one));
    }
    return all;
}

} // namespace coordlab::diagnose
