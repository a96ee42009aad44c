#include "io/file.hpp"
#include "io/number.hpp"
#include "io/path.hpp"
#include "io/text.hpp"
#include "scene/format/file.hpp"
#include "scene/format/json_place.hpp"
#include "scene/model/engine.hpp"
#include "scene/model/limits.hpp"
#include "scene/route/route.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>
#include <span>

namespace coordlab::scene {
namespace {

std::vector<JsonPlace> optional_list(const JsonPlace::Members& members, const std::string& key) {
    return members.contains(key) ? members.at(key).items() : std::vector<JsonPlace>{};
}

Numbers load_numbers(const JsonPlace& place) {
    if (place.json().is_number()) return {place.number()};
    if (!place.json().is_array()) place.fail_expecting("a number or a list of numbers");
    Numbers numbers;
    for (const JsonPlace& item : place.items()) numbers.push_back(item.number());
    return numbers;
}

AnyPoint load_point(const JsonPlace& place) {
    const Numbers numbers = load_numbers(place);
    if (numbers.size() != 2) place.fail("expected a pair of numbers");
    return {numbers[0], numbers[1]};
}

Values load_values(const JsonPlace& place) {
    Values values;
    for (const auto& entry : place.entries()) {
        entry.second.blame([&] { check_value_name(entry.first); });
        const std::size_t count = (values[entry.first] = load_numbers(entry.second)).size();
        if (count != 1 && count != 2 && count != 4 && count != 6) {
            entry.second.fail(fmt::format("a value is one number, a pair, or four or six numbers, not {}", count));
        }
    }
    return values;
}

FieldNumber load_term(const JsonPlace& place) {
    if (place.json().is_number()) return place.number();
    if (!place.json().is_string() || !place.text().starts_with('$')) {
        place.fail_expecting(R"(a number without quotes, or "$name" for a shared value)");
    }
    const std::string name = place.text().substr(1);
    const std::string lower = lower_case(name);
    if (!lower.ends_with(".x") && !lower.ends_with(".y")) return Reference{name};
    return Reference{name.substr(0, name.size() - 2), lower.ends_with('x') ? Axis::x : Axis::y};
}

Field load_field(const JsonPlace& place, const FieldSpec& spec) {
    if (spec.type == FieldType::flag) return place.flag();
    if (spec.type == FieldType::choice) {
        if (place.json().is_number()) return exact_text(place.number());
        if (!place.json().is_string()) place.fail_expecting("one of " + listed(spec.choices));
        return lower_case(place.text());
    }
    if (place.json().is_object() && spec.count() > 1) place.fail_expecting("a list of numbers in [ ]");
    if (!place.json().is_array()) return FieldNumbers{load_term(place)};
    FieldNumbers terms;
    for (const JsonPlace& item : place.items()) terms.push_back(load_term(item));
    if (terms.size() == 1 && spec.count() > 1) place.fail(fmt::format("expected {} numbers, not 1", spec.count()));
    return terms;
}

Step load_step(const JsonPlace& place, const Values& values, InvalidSteps invalid) {
    const JsonPlace::Members members = place.members();
    const JsonPlace& op = place.required(members, "op");
    Step step{lower_case(op.text())};
    const StepKind* kind = op.blame([&] { return &step_kind(step.op); });
    for (const auto& entry : members) {
        const auto& [key, member] = entry;
        if (key == "label") {
            step.label = member.text();
        } else if (key == "enabled") {
            step.enabled = member.flag();
        } else if (key == "assumed") {
            for (const JsonPlace& name : member.items())
                step.assumed.emplace(name.blame([&] { return kind->field(lower_case(name.text())).name; }));
        } else if (key != "op") {
            step.fields[key] = load_field(member, *member.blame([&] { return &kind->field(entry.first); }));
        }
    }
    const bool strict = invalid == InvalidSteps::refuse && step.enabled;
    if (const auto problem = strict ? check_step(step, values) : check_form(step, values)) {
        const auto blamed = members.find(problem->field);
        (blamed == members.end() ? place : blamed->second).fail(problem->message);
    }
    return step;
}

std::string load_space_name(const JsonPlace& place) {
    const std::string& name = place.text();
    place.blame([&] { check_space_name(name); });
    return name;
}

/// Which spaces are joined so far.
class JoinedSpaces {
public:
    /// False if they already were.
    bool join(const std::string& a, const std::string& b) {
        const std::size_t first = root(a);
        const std::size_t second = root(b);
        parents_[second] = first;
        return first != second;
    }

private:
    std::size_t root(const std::string& space) {
        const auto [entry, added] = indices_.emplace(space, parents_.size());
        if (added) parents_.push_back(entry->second);
        std::size_t at = entry->second;
        for (; parents_[at] != at; at = parents_[at]) parents_[at] = parents_[parents_[at]];
        return at;
    }

    std::map<std::string, std::size_t> indices_;
    std::vector<std::size_t> parents_;
};

std::string second_way_message(const Scene& scene, const Link& link) {
    if (link.from == link.to) return fmt::format("a link from {} to itself makes a cycle", in_quotes(link.from));
    const std::vector<std::string> way = Route(scene, link.from, link.to).spaces();
    const std::string ends = fmt::format("{} and {}", in_quotes(link.from), in_quotes(link.to));
    if (way.size() == 2) return fmt::format("repeated link: {} are already linked, and a link works both ways", ends);
    return fmt::format("this link makes a cycle: {} are already joined through {}", ends, listed(way));
}

void load_links(const JsonPlace& list, Scene& scene, InvalidSteps invalid) {
    JoinedSpaces joined;
    std::size_t step_count = 0;
    for (const JsonPlace& place : list.items()) {
        const auto members = place.members({"from", "to", "steps"});
        Link link{load_space_name(place.required(members, "from")), load_space_name(place.required(members, "to"))};
        if (!joined.join(link.from, link.to)) place.fail(second_way_message(scene, link));
        for (const JsonPlace& step : optional_list(members, "steps")) {
            if (++step_count > limits::steps) step.fail(fmt::format("more than the limit of {} steps", limits::steps));
            link.steps.push_back(load_step(step, scene.values, invalid));
        }
        scene.links.push_back(std::move(link));
    }
}

SpaceStyle load_style(const JsonPlace& place) {
    SpaceStyle style;
    for (const auto& [key, member] : place.members({"bounds", "unit", "y_up"})) {
        if (key == "unit") style.unit = member.text();
        if (key == "y_up") style.y_up = member.flag();
        if (key == "bounds") {
            const Numbers edges = load_numbers(member);
            if (edges.size() != 4) member.fail("expected 4 numbers: the least x and y, then the greatest");
            style.bounds = AnyRect{{edges[0], edges[1]}, {edges[2], edges[3]}};
        }
    }
    return style;
}

/// `known` names the enumerators, in order.
template <class Enum>
Enum load_named(const JsonPlace& place, std::string_view what, std::span<const std::string_view> known) {
    const std::vector<std::string> names(known.begin(), known.end());
    const auto found = std::ranges::find(names, lower_case(place.text()));
    if (found == names.end()) place.fail(unknown_name(what, place.text(), names));
    return static_cast<Enum>(found - names.begin());
}

std::set<Convention> load_conventions(const JsonPlace::Members& top, const std::string& key) {
    std::set<Convention> conventions;
    for (const JsonPlace& name : optional_list(top, key))
        conventions.insert(load_named<Convention>(name, "convention", convention_names));
    return conventions;
}

double load_not_negative(const JsonPlace& place) {
    if (place.number() < 0) place.fail_expecting("a number that is 0 or more");
    return place.number();
}

CursorMarks load_marks(const JsonPlace& place) {
    const auto members = place.members({"space", "slack", "pairs"});
    CursorMarks marks{place.required(members, "space").text(),
                      members.contains("slack") ? load_not_negative(members.at("slack")) : 0};
    for (const JsonPlace& pair : optional_list(members, "pairs")) {
        const auto ends = pair.members({"cursor", "marker"});
        marks.pairs.push_back({load_point(pair.required(ends, "cursor")), load_point(pair.required(ends, "marker"))});
    }
    return marks;
}

Landmarks load_landmarks(const JsonPlace& place) {
    const auto members = place.members({"space", "model", "marks"});
    Landmarks landmarks{
        {},
        load_space_name(place.required(members, "space")),
        load_named<CalibrationModel>(place.required(members, "model"), "model", calibration_model_names)};
    for (const JsonPlace& mark : optional_list(members, "marks")) {
        const auto ends = mark.members({"position", "pixel"});
        landmarks.marks.push_back(
            {load_point(mark.required(ends, "position")), load_point(mark.required(ends, "pixel"))});
    }
    return landmarks;
}

Evidence load_evidence(const JsonPlace& place) {
    Evidence evidence;
    for (const auto& [key, member] : place.members({"log", "labels", "round_trip", "tolerance", "marks"})) {
        if (key == "log") evidence.log = member.text();
        if (key == "round_trip") evidence.round_trip = member.flag();
        if (key == "tolerance") evidence.tolerance = load_not_negative(member);
        if (key == "marks") evidence.marks = load_marks(member);
        if (key != "labels") continue;
        for (const auto& [label, target] : member.entries()) evidence.labels[label] = target.text();
    }
    return evidence;
}

/// Everything that mentions a space without making one.
void load_picture(const JsonPlace::Members& top, Scene& scene) {
    const std::vector<std::string> names = space_names(scene);
    const std::set<std::string_view> known(names.begin(), names.end());
    const auto space = [&](const JsonPlace& place) {
        if (!known.contains(place.text())) place.fail(unknown_name("space", place.text(), names));
        return place.text();
    };

    for (const JsonPlace& place : optional_list(top, "panes")) scene.panes.push_back(space(place));
    for (const JsonPlace& place : optional_list(top, "markers")) {
        const auto members = place.members({"name", "space", "at"});
        scene.markers.push_back({place.required(members, "name").text(), space(place.required(members, "space")),
                                 load_point(place.required(members, "at"))});
    }
    for (const JsonPlace& place : optional_list(top, "attachments")) {
        const auto members = place.members({"kind", "path", "space", "columns", "calibration"});
        scene.attachments.push_back(
            {load_named<AttachmentKind>(place.required(members, "kind"), "kind", attachment_kind_names),
             place.required(members, "path").text(), space(place.required(members, "space"))});
        if (members.contains("calibration"))
            scene.attachments.back().calibration = load_landmarks(members.at("calibration"));
        std::vector<std::string>& columns = scene.attachments.back().columns;
        for (const JsonPlace& column : optional_list(members, "columns")) {
            columns.push_back(column.json().is_number() ? exact_text(column.number()) : column.text());
        }
        if (!columns.empty() && columns.size() != 2) members.at("columns").fail("expected two names or numbers");
    }
    if (top.contains("route")) {
        const JsonPlace& place = top.at("route");
        const auto members = place.members({"from", "to"});
        scene.route = {space(place.required(members, "from")), space(place.required(members, "to"))};
    }
    if (top.contains("probe")) {
        const JsonPlace& place = top.at("probe");
        const auto members = place.members({"space", "at"});
        scene.probe = {space(place.required(members, "space")), load_point(place.required(members, "at"))};
    }
}

/// Before anything else, since a newer file may hold keys that are unknown here.
void check_version(const JsonPlace& root) {
    const auto members = root.members();
    if (!members.contains("version")) return;
    const JsonPlace& version = members.at("version");
    if (version.number() > format_version) {
        version.fail(fmt::format("this is a version {} scene, and needs a newer coordlab: this one reads version {}",
                                 exact_text(version.number()), format_version));
    }
    if (version.number() != format_version) version.fail_expecting(exact_text(format_version));
}

Scene load_root(const JsonPlace& root, InvalidSteps invalid) {
    check_version(root);
    const auto top =
        root.members({"version", "title", "caption", "engine", "values", "links", "spaces", "markers", "panes", "route",
                      "probe", "attachments", "evidence", "conventions", "assumed", "picture_fit"});
    Scene scene;
    if (top.contains("title")) scene.title = top.at("title").text();
    if (top.contains("caption")) scene.caption = top.at("caption").text();
    if (top.contains("engine")) {
        const std::string& name = top.at("engine").text();
        scene.engine = top.at("engine").blame([&] { return find_engine_name(name).id; });
    }
    if (top.contains("values")) scene.values = load_values(top.at("values"));
    load_links(root.required(top, "links"), scene, invalid);
    for (const auto& entry : top.contains("spaces") ? top.at("spaces").entries() : JsonPlace::Members{}) {
        entry.second.blame([&] { check_space_name(entry.first); });
        scene.spaces[entry.first] = load_style(entry.second);
    }
    load_picture(top, scene);
    if (top.contains("evidence")) scene.evidence = load_evidence(top.at("evidence"));
    scene.conventions = {load_conventions(top, "conventions"), load_conventions(top, "assumed")};
    if (top.contains("picture_fit")) {
        const std::vector<std::string>& modes = step_kind("fit").field("mode").choices;
        scene.conventions.picture_fit = top.at("picture_fit").text();
        if (std::ranges::count(modes, scene.conventions.picture_fit) == 0)
            top.at("picture_fit").fail_expecting("one of " + listed(modes));
    }
    return scene;
}

} // namespace

Scene parse_scene(std::string_view text, std::string_view source, InvalidSteps invalid) {
    try {
        if (text.size() > limits::file_bytes) {
            throw Error(fmt::format("larger than the limit of {} MiB", limits::file_bytes >> 20U));
        }
        const nlohmann::json json = parse_json(text);
        return load_root(JsonPlace(json), invalid);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", source, error.what()));
    }
}

Scene load_scene(const std::filesystem::path& path, InvalidSteps invalid) {
    return parse_scene(read_file(path, limits::file_bytes), path_text(path), invalid);
}

} // namespace coordlab::scene
