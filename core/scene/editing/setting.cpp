#include "scene/editing/setting.hpp"

#include "io/error.hpp"
#include "io/number.hpp"
#include "io/text.hpp"
#include "scene/editing/edit.hpp"
#include "scene/steps/step.hpp"
#include "scene/steps/view_size.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coordlab::scene {
namespace {

std::string_view without_margins(std::string_view text, std::string_view margin) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(margin)));
    return text.substr(0, text.find_last_not_of(margin) + 1);
}

Numbers setting_numbers(std::string_view text) {
    Numbers numbers = parse_numbers(text);
    if (numbers.empty()) throw Error(in_quotes(text) + " is not a finite number, nor a list of them");
    return numbers;
}

/// All of `numbers`, or the half of a pair that `axis` names.
Numbers with_setting(Numbers numbers, Axis axis, std::string_view text) {
    const Numbers given = setting_numbers(text);
    if (axis != Axis::both && numbers.size() != 2) throw Error("only a pair has .x and .y");
    const std::size_t needed = axis == Axis::both ? numbers.size() : 1;
    if (given.size() != needed) {
        throw Error(needed == 1 ? "expected one number, with a point for decimals"
                                : fmt::format("expected {} numbers with commas between them", needed));
    }
    std::ranges::copy(given, numbers.begin() + (axis == Axis::y ? 1 : 0));
    return numbers;
}

bool setting_flag(std::string_view text) {
    const std::string word = lower_case(text);
    if (word != "true" && word != "false" && word != "1" && word != "0") throw Error("expected true or false");
    return word == "true" || word == "1";
}

Field setting_field(const Step& step, const FieldSpec& spec, const Values& values, Axis axis, std::string_view text) {
    if (spec.type == FieldType::choice) return lower_case(text);
    if (spec.type == FieldType::flag) return setting_flag(text);
    if (text.starts_with('$') && axis == Axis::both) return FieldNumbers{Reference{std::string(text.substr(1))}};
    Numbers numbers = read_numbers(step, spec.name, values);
    if (spec.meaning == Meaning::factor && axis == Axis::both && setting_numbers(text).size() == 1) numbers.resize(1);
    numbers = with_setting(std::move(numbers), axis, text);
    return FieldNumbers(numbers.begin(), numbers.end());
}

FieldId field_called(const Scene& scene, std::string_view name) {
    const std::string wanted = snake_case(name);
    std::vector<std::string> known = value_names(scene.values);
    std::vector<FieldId> matches;
    std::vector<std::string> exact_names;
    for (const auto& [id, prefix] : step_prefixes(scene)) {
        for (const FieldSpec& spec : step_kind(scene.step(id).op).fields) {
            const std::string numbered = fmt::format("{}_{}", prefix.numbered, spec.name);
            known.push_back(fmt::format("{}_{}", prefix.plain, spec.name));
            if (wanted != known.back() && wanted != numbered) continue;
            matches.push_back({id, std::string(spec.name)});
            exact_names.push_back(numbered);
        }
    }
    if (matches.empty()) throw Error(unknown_name("name", name, known));
    if (matches.size() > 1) throw Error("several steps have that field; use one of " + listed(exact_names));
    return matches.front();
}

/// The value with exactly that name, or else the only one that differs just in style, as windowSize does.
Values::const_iterator value_called(const Values& values, std::string_view name) {
    if (const auto found = values.find(name); found != values.end()) return found;
    const auto alike = [wanted = snake_case(name)](const auto& value) { return snake_case(value.first) == wanted; };
    if (snake_case(name).empty() || std::ranges::count_if(values, alike) != 1) return values.end();
    return std::ranges::find_if(values, alike);
}

void set_by_name(Scene& scene, std::string_view name, std::string_view text) {
    Axis axis = Axis::both;
    if (const std::string lower = lower_case(name); lower.ends_with(".x") || lower.ends_with(".y")) {
        axis = lower.ends_with('x') ? Axis::x : Axis::y;
        name.remove_suffix(2);
    }
    if (const auto value = value_called(scene.values, name); value != scene.values.end())
        return write_value(scene, value->first, with_setting(value->second, axis, text));
    if (const auto named = std::ranges::find(convention_names, snake_case(name)); named != convention_names.end()) {
        const auto convention = static_cast<Convention>(named - convention_names.begin());
        setting_flag(text) ? void(scene.conventions.held.insert(convention))
                           : void(scene.conventions.held.erase(convention));
        scene.conventions.assumed.erase(convention);
        return;
    }
    if (snake_case(name) == "picture_fit") {
        const std::vector<std::string>& modes = step_kind("fit").field("mode").choices;
        if (std::ranges::count(modes, lower_case(text)) == 0) throw Error(unknown_name("mode", text, modes));
        scene.conventions.picture_fit = lower_case(text);
        return;
    }
    const auto [id, field] = field_called(scene, name);
    Step step = scene.step(id);
    const Field value = setting_field(step, step_kind(step.op).field(field), scene.values, axis, text);
    // A camera's size and the next step's are one value, and a size of its own would stop it following.
    if (size_axis(step, field, 0) && size_source(scene, id) && !text.starts_with('$') &&
        std::holds_alternative<Reference>(std::get<FieldNumbers>(field_of(step, field)).front())) {
        set_field(step, field, value);
        return write_numbers(scene, id, field, read_numbers(step, field, scene.values));
    }
    set_field(step, field, value);
    if (const auto problem = check_form(step, scene.values)) throw Error(problem->message);
    scene.step(id) = std::move(step);
}

} // namespace

std::map<StepId, StepPrefix> step_prefixes(const Scene& scene) {
    std::map<StepId, StepPrefix> prefixes;
    std::map<std::string, int> counts;
    for (const StepId id : step_ids(scene)) {
        std::string plain = snake_case(scene.step(id).label);
        if (plain.empty()) plain = scene.step(id).op;
        prefixes[id] = {plain, fmt::format("{}_{}", plain, ++counts[plain])};
    }
    return prefixes;
}

void apply_setting(Scene& scene, std::string_view setting) {
    try {
        const std::size_t equals = setting.rfind('=');
        if (equals == std::string_view::npos) throw Error("expected NAME=VALUE, such as zoom=2");
        set_by_name(scene, without_margins(setting.substr(0, equals), " $"),
                    without_margins(setting.substr(equals + 1), " "));
    } catch (const Error& error) {
        throw Error(fmt::format("--set {}: {}", in_quotes(setting), error.what()));
    }
}

} // namespace coordlab::scene
