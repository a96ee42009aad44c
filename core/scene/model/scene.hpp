#pragma once

#include "scene/model/any_space.hpp"

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// A scene as plain values: copy one to keep it, compare two to see a change.
namespace coordlab::scene {

enum class Axis : std::uint8_t { both, x, y };

/// "$name", or half of a pair: "$name.x", "$name.y".
struct Reference {
    std::string name;
    Axis axis = Axis::both;

    [[nodiscard]] std::string text() const;

    friend bool operator==(const Reference&, const Reference&) = default;
};

using FieldNumber = std::variant<double, Reference>;

/// One term a number, or a single reference that stands for all of them.
using FieldNumbers = std::vector<FieldNumber>;

/// Numbers, a switch, or the name of a choice.
using Field = std::variant<FieldNumbers, bool, std::string>;

using Numbers = std::vector<double>;

/// Each is one, two, four or six numbers.
using Values = std::map<std::string, Numbers, std::less<>>;

struct Step {
    std::string op;
    std::map<std::string, Field, std::less<>> fields{}; ///< Only those that were written; the rest have defaults.
    std::string label{};
    bool enabled = true;
    /// Fields that hold a preset's guess at the user's game, which nobody has typed or confirmed.
    std::set<std::string, std::less<>> assumed{};

    friend bool operator==(const Step&, const Step&) = default;
};

struct Link {
    std::string from;
    std::string to;
    std::vector<Step> steps{};

    friend bool operator==(const Link&, const Link&) = default;
};

/// What the file says about drawing a space. describe_spaces() works out the rest.
struct SpaceStyle {
    std::optional<AnyRect> bounds{};
    std::string unit{};
    std::optional<bool> y_up{};

    friend bool operator==(const SpaceStyle&, const SpaceStyle&) = default;
};

struct Marker {
    std::string name;
    std::string space;
    AnyPoint position{};

    friend bool operator==(const Marker&, const Marker&) = default;
};

struct Probe {
    std::string space;
    AnyPoint position{};

    friend bool operator==(const Probe&, const Probe&) = default;
};

struct RouteEnds {
    std::string from;
    std::string to;

    friend bool operator==(const RouteEnds&, const RouteEnds&) = default;
};

enum class AttachmentKind : std::uint8_t { map, image, points };

/// A place in the world, and the pixel of a screenshot that shows it.
struct Landmark {
    AnyPoint position{};
    AnyPoint pixel{};

    friend bool operator==(const Landmark&, const Landmark&) = default;
};

enum class CalibrationModel : std::uint8_t { camera_y_down, camera_y_up, affine };

struct Landmarks {
    std::vector<Landmark> marks{};
    std::string space{}; ///< Of the positions. The scene need not have it yet.
    CalibrationModel model = CalibrationModel::camera_y_down;

    friend bool operator==(const Landmarks&, const Landmarks&) = default;
};

struct Attachment {
    AttachmentKind kind = AttachmentKind::image;
    std::string path; ///< Relative to the scene's file.
    std::string space;
    std::vector<std::string> columns{}; ///< Of points: x and y as --columns takes them, or none.
    Landmarks calibration{};            ///< Of an image.

    friend bool operator==(const Attachment&, const Attachment&) = default;
};

/// "My cursor was here, and the marker appeared there."
struct CursorMark {
    AnyPoint cursor{};
    AnyPoint marker{};

    friend bool operator==(const CursorMark&, const CursorMark&) = default;
};

struct CursorMarks {
    std::string space{};
    double slack = 0; ///< How far each may be out.
    std::vector<CursorMark> pairs{};

    friend bool operator==(const CursorMarks&, const CursorMarks&) = default;
};

/// What a game did, for a diagnosis.
struct Evidence {
    std::string log{};
    std::map<std::string, std::string, std::less<>> labels{}; ///< As `--label` gives them.
    bool round_trip = false;
    std::optional<double> tolerance{};
    CursorMarks marks{};

    friend bool operator==(const Evidence&, const Evidence&) = default;
};

/// Where a game's numbers may differ from its scene's, and the game still be right.
enum class Convention : std::uint8_t {
    negated_camera, ///< The drawing adds what the game calls its camera.
    row_first,
    cells_from_one,
    other_steps, ///< The drawing does more than the scene says.
};

/// As a file and `--set` have them, in the order of the enumerators.
inline constexpr std::array<std::string_view, 4> convention_names{"negated_camera", "row_first", "cells_from_one",
                                                                  "other_steps"};

struct Conventions {
    std::set<Convention> held{};
    std::set<Convention> assumed{}; ///< Those that nobody has confirmed, either way.
    /// The `mode` of a picture's fit that only a log brings, since the scene has no step for it. Empty if not known.
    std::string picture_fit{};

    friend bool operator==(const Conventions&, const Conventions&) = default;
};

struct StepId {
    std::size_t link = 0;
    std::size_t step = 0;

    /// "links[1].steps[0]"
    [[nodiscard]] std::string text() const;

    friend auto operator<=>(const StepId&, const StepId&) = default;
};

struct Scene {
    Values values{};
    std::vector<Link> links{};
    std::string engine{}; ///< An id from engine_names, or empty. It chooses words and code, and changes no number.

    // Only the picture needs these.
    std::string title{};
    std::string caption{};
    std::map<std::string, SpaceStyle, std::less<>> spaces{}; ///< A space with no link exists by being here.
    std::vector<Marker> markers{};
    std::vector<std::string> panes{};
    std::optional<RouteEnds> route{};
    std::optional<Probe> probe{};
    std::vector<Attachment> attachments{};
    Evidence evidence{};
    Conventions conventions{};

    [[nodiscard]] Step& step(StepId id) { return links.at(id.link).steps.at(id.step); }
    [[nodiscard]] const Step& step(StepId id) const { return links.at(id.link).steps.at(id.step); }

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// In the order that the links mention them, then those with no link.
[[nodiscard]] std::vector<std::string> space_names(const Scene& scene);
[[nodiscard]] bool has_space(const Scene& scene, std::string_view name);
[[nodiscard]] std::vector<std::string> value_names(const Values& values);
[[nodiscard]] std::vector<StepId> step_ids(const Scene& scene);

/// Throws Error, listing the spaces, unless the scene has this one.
void require_space(const Scene& scene, std::string_view name);

/// Throw Error for a name that a file could not hold.
void check_space_name(std::string_view name);
void check_value_name(std::string_view name);

} // namespace coordlab::scene
