#include "io/file.hpp"
#include "io/number.hpp"
#include "io/path.hpp"
#include "scene/format/file.hpp"
#include "scene/steps/step_kind.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace coordlab::scene {
namespace {

using JsonParts = std::vector<std::string>;

std::string json_text(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_member(std::string_view key, std::string_view value) {
    return fmt::format("{}: {}", json_text(key), value);
}

std::string json_object(const JsonParts& members) { return fmt::format("{{{}}}", fmt::join(members, ", ")); }
std::string json_list(const JsonParts& items) { return fmt::format("[{}]", fmt::join(items, ", ")); }

/// One part a line, between the two `brackets`.
std::string json_block(std::string_view brackets, const JsonParts& parts, std::size_t depth) {
    if (parts.empty()) return std::string(brackets);
    const std::string outer = '\n' + std::string(2 * depth, ' ');
    return fmt::format("{}{}  {}{}{}", brackets.front(), outer, fmt::join(parts, ',' + outer + "  "), outer,
                       brackets.back());
}

template <class Items, class Write>
JsonParts each_as_json(const Items& items, Write write) {
    JsonParts parts;
    parts.reserve(items.size());
    for (const auto& item : items) parts.push_back(write(item));
    return parts;
}

std::string json_numbers(const Numbers& numbers) {
    return numbers.size() == 1 ? exact_text(numbers.front()) : json_list(each_as_json(numbers, exact_text));
}

std::string json_term(const FieldNumber& term) {
    const auto* reference = std::get_if<Reference>(&term);
    return reference ? json_text(reference->text()) : exact_text(std::get<double>(term));
}

std::string json_field(const Field& field) {
    if (const auto* flag = std::get_if<bool>(&field)) return *flag ? "true" : "false";
    if (const auto* choice = std::get_if<std::string>(&field))
        return parse_number(*choice) ? *choice : json_text(*choice);
    const auto& terms = std::get<FieldNumbers>(field);
    return terms.size() == 1 ? json_term(terms.front()) : json_list(each_as_json(terms, json_term));
}

std::string json_step(const Step& step) {
    JsonParts members{json_member("op", json_text(step.op))};
    if (!step.label.empty()) members.push_back(json_member("label", json_text(step.label)));
    for (const FieldSpec& spec : step_kind(step.op).fields) {
        const auto field = step.fields.find(spec.name);
        if (field != step.fields.end()) members.push_back(json_member(spec.name, json_field(field->second)));
    }
    if (!step.enabled) members.push_back(json_member("enabled", "false"));
    if (!step.assumed.empty())
        members.push_back(json_member("assumed", json_list(each_as_json(step.assumed, json_text))));
    return json_object(members);
}

std::string json_link(const Link& link) {
    return json_object({json_member("from", json_text(link.from)), json_member("to", json_text(link.to)),
                        json_member("steps", json_block("[]", each_as_json(link.steps, json_step), 2))});
}

std::string json_style(const SpaceStyle& style) {
    JsonParts members;
    if (const auto& box = style.bounds) {
        members.push_back(json_member("bounds", json_numbers({box->min.x, box->min.y, box->max.x, box->max.y})));
    }
    if (!style.unit.empty()) members.push_back(json_member("unit", json_text(style.unit)));
    if (style.y_up) members.push_back(json_member("y_up", json_field(*style.y_up)));
    return json_object(members);
}

std::string json_position(const std::string& space, AnyPoint at) {
    return json_member("space", json_text(space)) + ", " + json_member("at", json_numbers({at.x, at.y}));
}

std::string json_marker(const Marker& marker) {
    return json_object({json_member("name", json_text(marker.name)), json_position(marker.space, marker.position)});
}

std::string json_attachment(const Attachment& attachment) {
    JsonParts members{
        json_member("kind", json_text(attachment_kind_names.at(static_cast<std::size_t>(attachment.kind)))),
        json_member("path", json_text(attachment.path)), json_member("space", json_text(attachment.space))};
    if (!attachment.columns.empty())
        members.push_back(json_member("columns", json_list(each_as_json(attachment.columns, json_text))));
    const auto json_mark = [](const Landmark& mark) {
        return json_object({json_member("position", json_numbers({mark.position.x, mark.position.y})),
                            json_member("pixel", json_numbers({mark.pixel.x, mark.pixel.y}))});
    };
    if (const auto& [marks, space, model] = attachment.calibration; !space.empty()) {
        members.push_back(json_member(
            "calibration",
            json_object({json_member("space", json_text(space)),
                         json_member("model", json_text(calibration_model_names.at(static_cast<std::size_t>(model)))),
                         json_member("marks", json_block("[]", each_as_json(marks, json_mark), 2))})));
    }
    return json_object(members);
}

std::string json_evidence(const Evidence& evidence) {
    JsonParts members;
    if (!evidence.log.empty()) members.push_back(json_member("log", json_text(evidence.log)));
    const auto label = [](const auto& entry) { return json_member(entry.first, json_text(entry.second)); };
    if (!evidence.labels.empty())
        members.push_back(json_member("labels", json_object(each_as_json(evidence.labels, label))));
    if (evidence.round_trip) members.push_back(json_member("round_trip", "true"));
    if (evidence.tolerance) members.push_back(json_member("tolerance", exact_text(*evidence.tolerance)));
    const auto pair = [](const CursorMark& mark) {
        return json_object({json_member("cursor", json_numbers({mark.cursor.x, mark.cursor.y})),
                            json_member("marker", json_numbers({mark.marker.x, mark.marker.y}))});
    };
    if (const CursorMarks& marks = evidence.marks; marks != CursorMarks{}) {
        members.push_back(json_member(
            "marks",
            json_object({json_member("space", json_text(marks.space)), json_member("slack", exact_text(marks.slack)),
                         json_member("pairs", json_block("[]", each_as_json(marks.pairs, pair), 2))})));
    }
    return json_block("{}", members, 1);
}

} // namespace

std::string scene_text(const Scene& scene) {
    JsonParts top{json_member("version", exact_text(format_version))};
    const auto add = [&](std::string_view key, const std::string& value) { top.push_back(json_member(key, value)); };
    const auto add_block = [&](std::string_view key, std::string_view brackets, const auto& items, auto write) {
        if (!items.empty()) add(key, json_block(brackets, each_as_json(items, write), 1));
    };
    if (!scene.title.empty()) add("title", json_text(scene.title));
    if (!scene.caption.empty()) add("caption", json_text(scene.caption));
    if (!scene.engine.empty()) add("engine", json_text(scene.engine));
    add_block("values", "{}", scene.values,
              [](const auto& value) { return json_member(value.first, json_numbers(value.second)); });
    add("links", json_block("[]", each_as_json(scene.links, json_link), 1));
    add_block("spaces", "{}", scene.spaces,
              [](const auto& space) { return json_member(space.first, json_style(space.second)); });
    add_block("markers", "[]", scene.markers, json_marker);
    add_block("attachments", "[]", scene.attachments, json_attachment);
    if (!scene.panes.empty()) add("panes", json_list(each_as_json(scene.panes, json_text)));
    if (const auto& ends = scene.route) {
        add("route", json_object({json_member("from", json_text(ends->from)), json_member("to", json_text(ends->to))}));
    }
    if (scene.probe) add("probe", json_object({json_position(scene.probe->space, scene.probe->position)}));
    const auto add_conventions = [&](std::string_view key, const std::set<Convention>& conventions) {
        const auto name = [](Convention one) { return json_text(convention_names.at(static_cast<std::size_t>(one))); };
        if (!conventions.empty()) add(key, json_list(each_as_json(conventions, name)));
    };
    add_conventions("conventions", scene.conventions.held);
    add_conventions("assumed", scene.conventions.assumed);
    if (!scene.conventions.picture_fit.empty()) add("picture_fit", json_text(scene.conventions.picture_fit));
    if (scene.evidence != Evidence{}) add("evidence", json_evidence(scene.evidence));
    return json_block("{}", top, 0) + '\n';
}

void save_scene(const Scene& scene, const std::filesystem::path& path) {
    const std::string text = scene_text(scene);
    static_cast<void>(
        parse_scene(text, path_text(path) + ": not saved, as it would not open again", InvalidSteps::keep));
    write_file(path, text);
}

} // namespace coordlab::scene
