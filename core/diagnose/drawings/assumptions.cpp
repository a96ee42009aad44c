#include "diagnose/drawings/assumptions.hpp"

#include "diagnose/drawings/logged_drawing.hpp"
#include "diagnose/mistakes/phrasing.hpp"
#include "diagnose/search/recover.hpp"
#include "io/number.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace coordlab::diagnose {
namespace {

using scene::Convention;
using scene::Meaning;

struct SketchWords {
    Sketch sketch;
    std::string_view words;
    std::string_view clause;
    double odds;
    std::string_view choices{}; ///< What steps call it, with a space on each side of each.
};

constexpr auto sketch_words = std::to_array<SketchWords>({
    {Sketch::stretched, "Stretched", "a stretched picture", 0.5, " stretch scaling fixed false "},
    {Sketch::bars, "With bars", "bars", 0.6, " contain letterbox fit boxing true "},
    {Sketch::whole_scale, "A whole scale", "bars and a whole scale", 0.4, " integer integer_scale "},
    {Sketch::cropped, "Cropped", "a cropped picture", 0.1, " cover overscan fill envelop auto_max "},
    {Sketch::unscaled, "Not scaled", "a picture that is not scaled", 0.3, " none screen window_size disabled resize "},
    {Sketch::more_world, "More of the world", "a view that grows with the window", 0.2,
     " extend expand fixed_vertical fixed_horizontal auto_min "},
    {Sketch::picture_in_middle, "In the middle", "its picture in the middle of the window", 1},
    {Sketch::picture_in_corner, "In the corner", "its picture in the window's corner", 0.2},
    {Sketch::camera_in_middle, "The middle", "a centred camera", 0.8, " drag_center "},
    {Sketch::camera_in_corner, "The corner", "a camera that is the view's corner", 0.8, " fixed_top_left "},
    {Sketch::camera_subtracted, "Subtracted", "a drawing that subtracts the camera", 1},
    {Sketch::camera_added, "Added", "a drawing that adds the camera", 0.25},
    {Sketch::column_first, "Column, row", "the column printed first", 1},
    {Sketch::row_first, "Row, column", "the row printed first", 0.2},
    {Sketch::cells_from_zero, "From 0", "tiles counted from 0", 1},
    {Sketch::cells_from_one, "From 1", "tiles counted from 1", 0.3},
});

constexpr std::string_view fit_question = "How does the picture fill a window of another shape?";
constexpr std::string_view anchor_question = "Which point of the view is the camera's position?";

Answer sketched(Sketch sketch, std::string setting) {
    const SketchWords& own = *std::ranges::find(sketch_words, sketch, &SketchWords::sketch);
    return {std::string(own.words), std::string(own.clause), {std::move(setting)}, sketch, own.odds};
}

std::string setting_text(std::string_view name, std::span<const double> numbers) {
    std::string text = fmt::format("{}=", name);
    for (const double number : numbers) text += exact_text(number) + ',';
    text.pop_back();
    return text;
}

/// Puts the scene's own answer first.
Question with_own_first(Question question, std::size_t own) {
    const auto first = question.answers.begin();
    std::rotate(first, first + static_cast<std::ptrdiff_t>(own), first + static_cast<std::ptrdiff_t>(own) + 1);
    return question;
}

Question question_of_choice(const IntendedRoute& route, std::size_t leg, const scene::FieldSpec& spec) {
    const scene::Step& step = route.steps[leg];
    const bool is_flag = spec.type == scene::FieldType::flag;
    std::vector<std::string> choices = is_flag ? std::vector<std::string>{"true", "false"} : spec.choices;
    const std::string own = is_flag ? choices[read_flag(step, spec.name) ? 0 : 1] : read_choice(step, spec.name);
    if (step.op == "fit" && own != "extend") std::erase(choices, "extend"); // It converts as contain does.
    if (is_made_for_log(step)) std::erase(choices, "none");                 // That would excuse an unscaled mouse.

    Question question{is_made_for_log(step) ? "picture_fit" : fmt::format("{}_{}", step_prefix(route, leg), spec.name),
                      fmt::format("What is the {} of {}?", spec.name, step_words(route, leg))};
    for (const std::string& choice : choices) {
        const auto known = std::ranges::find_if(sketch_words, [&](const SketchWords& one) {
            return (!is_flag || spec.name == "keep_aspect") &&
                   one.choices.find(' ' + choice + ' ') != std::string::npos;
        });
        const std::string setting = question.id + '=' + choice;
        const std::string clause = fmt::format("{} {}", spec.name, choice);
        if (known == sketch_words.end()) {
            question.answers.push_back({choice, clause, {setting}, Sketch::none, 0.2});
            continue;
        }
        question.text = known->sketch < Sketch::camera_in_middle ? fit_question : anchor_question;
        Answer& answer = question.answers.emplace_back(sketched(known->sketch, setting));
        if (step.op == "fit" || is_flag) continue;
        answer.words = choice;
        answer.clause += fmt::format(" ({})", choice);
    }
    return with_own_first(std::move(question),
                          static_cast<std::size_t>(std::ranges::find(choices, own) - choices.begin()));
}

/// As a setting's value: the shared value where there is one, so that a logged size is followed.
std::string view_size_text(const IntendedRoute& route, const CameraVariables& camera) {
    const std::optional<Variable>& size = camera.game_size ? camera.game_size : camera.window_size;
    if (size && !size->slots.front().step && size->slots.front().count == 2) return '$' + size->slots.front().name;
    const AnyRect screen = route.draws() ? route.output.bounds : route.input.bounds;
    return setting_text("", size ? size->read(*route.source) : Numbers{screen.width(), screen.height()}).substr(1);
}

std::optional<Question> question_of_anchor(const IntendedRoute& route, std::size_t leg, const StateLog& log) {
    const scene::Step& step = route.steps[leg];
    const bool is_centred = step.fields.contains("size");
    const std::string corner = step.op == "camera" ? "offset" : "by";
    const auto is_own = [&](const Slot& slot) {
        return slot.step == route.legs[leg].id && (slot.name == corner || slot.name == "size");
    };
    if ((step.op != "camera" && step.op != "screen_origin") || !step.assumed.contains(is_centred ? "size" : corner) ||
        std::ranges::any_of(log.slots, is_own))
        return std::nullopt;
    const std::string prefix = step_prefix(route, leg);
    const std::vector<scene::Reference> shared = references_in(step, "size");
    const std::string size = !is_centred ? view_size_text(route, CameraVariables(route))
                             : shared.size() == 1
                                 ? shared.front().text()
                                 : setting_text("", read_numbers(step, "size", route.values)).substr(1);
    return with_own_first({prefix + '_' + corner,
                           std::string(anchor_question),
                           {sketched(Sketch::camera_in_corner, fmt::format("{}_{}=0,0", prefix, corner)),
                            sketched(Sketch::camera_in_middle, prefix + "_size=" + size)}},
                          is_centred ? 1 : 0);
}

bool is_tile(const SuspectValue& value) { return value.route->legs[value.legs.front()].grid() != nullptr; }

/// What a game has that leaves this step out, or for a tile the usual sizes.
std::vector<Numbers> usual_numbers(const SuspectValue& value) {
    const Numbers& own = value.intended;
    if (is_tile(value) && own.size() == 2 && own[0] >= 4) {
        std::vector<Numbers> sizes;
        for (const double width : {32, 16, 64, 8, 48}) sizes.push_back({width, width * own[1] / own[0]});
        return sizes;
    }
    switch (value.meaning()) {
    case Meaning::input_size:
    case Meaning::output_size: return {};
    case Meaning::factor: return {Numbers(own.size(), 1)};
    case Meaning::matrix: return {{1, 0, 0, 1, 0, 0}};
    default: return {Numbers(own.size(), 0)};
    }
}

/// What a value is called: in a question, and before its numbers.
struct ValueWords {
    std::string noun;
    std::string before_numbers;
    bool negated = false;
};

ValueWords words_for(const SuspectValue& value) {
    const CameraVariables camera(*value.route);
    const auto is = [slots = value.slots()](const std::optional<Variable>& one) { return one && one->overlaps(slots); };
    if (is_tile(value)) return {"the size of a tile", "tiles of"};
    if (is(camera.position)) return {"the camera's position", "a camera at", camera.position->negated};
    if (is(camera.zoom)) return {"the zoom", "a zoom of"};
    if (is(camera.rotation)) return {"the camera's rotation", "a rotation of"};
    if (is(camera.window_size)) return {"the window's size", "a window of"};
    if (is(camera.game_size)) return {"the size of the picture that fills the window", "a picture of"};
    if (value.names.front() == "offset" && value.meaning() == Meaning::output_position)
        return {"the point of the view at which the camera's position is drawn", "the camera's position drawn at"};
    return {value.words(), value.words() + " at"};
}

void add_conventions(const IntendedRoute& route, const Evidence& evidence, std::vector<Question>& questions) {
    const auto add = [&](Convention convention, std::string text, Sketch without, Sketch with) {
        if (!is_assumed(route, convention)) return;
        const std::string name(scene::convention_names.at(static_cast<std::size_t>(convention)));
        questions.push_back(with_own_first(
            {name, std::move(text), {sketched(without, name + "=false"), sketched(with, name + "=true")}},
            route.source->conventions.held.count(convention)));
    };
    const std::optional<Variable> position = CameraVariables(route).position;
    const bool has_camera = position && position->overlaps(evidence.states.slots);
    if (has_camera) {
        add(Convention::negated_camera, "Is the camera that you print subtracted as you draw, or added?",
            Sketch::camera_subtracted, Sketch::camera_added);
    }
    if (route.input.holds_cells() || route.output.holds_cells()) {
        add(Convention::row_first, "In which order is a tile printed?", Sketch::column_first, Sketch::row_first);
        add(Convention::cells_from_one, "Which number has the first tile?", Sketch::cells_from_zero,
            Sketch::cells_from_one);
    }
    if (!has_camera) return;
    const auto whole = [](double odds, double (*rounding)(double)) {
        return Answer{.clause = "a camera that is made a whole number before it is used",
                      .odds = odds,
                      .camera_rounding = rounding};
    };
    questions.push_back({.id = "whole_camera",
                         .answers = {{},
                                     whole(0.2, [](double n) { return std::trunc(n); }),
                                     whole(0.05, [](double n) { return std::floor(n); }),
                                     whole(0.05, [](double n) { return std::round(n); })},
                         .is_asked = false});
}

} // namespace

bool is_assumed(const IntendedRoute& route, Convention convention) {
    return route.source->conventions.assumed.contains(convention);
}

std::vector<SuspectValue> open_values(const IntendedRoute& route, const StateLog& log) {
    std::vector<SuspectValue> open;
    for (SuspectValue& value : suspect_scene_values(route)) {
        const scene::Step& step = route.steps[value.legs.front()];
        const bool is_copy =
            value.holder == SuspectValue::Holder::step && !references_in(step, value.spec->name).empty();
        if (step.assumed.contains(value.spec->name) && !is_copy && !is_logged(value, log) &&
            std::ranges::count(open, value.slots(), &SuspectValue::slots) == 0)
            open.push_back(std::move(value));
    }
    return open;
}

Answer answer_of(const SuspectValue& value, const Numbers& numbers) {
    const ValueWords words = words_for(value);
    Numbers shown = numbers;
    for (double& number : shown) number = words.negated ? 0 - number : number;
    Answer answer{numbers_text(shown), words.before_numbers + ' ' + numbers_text(shown)};
    const bool is_shared = value.holder == SuspectValue::Holder::scene;
    const std::string prefix = is_shared ? "" : step_prefix(*value.route, value.legs.front()) + '_';
    const std::size_t share = numbers.size() / value.names.size();
    for (std::size_t i = 0; i < value.names.size(); ++i)
        answer.settings.push_back(setting_text(prefix + value.names[i], std::span(numbers).subspan(i * share, share)));
    return answer;
}

Question question_about(const SuspectValue& value) {
    Answer own = answer_of(value, value.intended);
    std::string id = own.settings.front().substr(0, own.settings.front().find('='));
    return {std::move(id),
            fmt::format("What is {} in your game?", words_for(value).noun),
            {std::move(own)},
            !is_made_for_log(value.route->steps[value.legs.front()])};
}

std::vector<Question> open_questions(const IntendedRoute& route, const Evidence& evidence) {
    std::vector<Question> questions;
    for (std::size_t leg = 0; leg < route.legs.size(); ++leg) {
        const scene::Step& step = route.steps[leg];
        const std::size_t before = questions.size();
        for (const scene::FieldSpec& spec : scene::step_kind(step.op).fields) {
            if (!step.assumed.contains(spec.name)) continue;
            if (spec.count() == 0) questions.push_back(question_of_choice(route, leg, spec));
            if (spec.name != "align" || read_numbers(step, spec.name, route.values) != Numbers{0.5, 0.5}) continue;
            const std::string id = step_prefix(route, leg) + "_align";
            questions.push_back({id,
                                 "Where in the window is the picture drawn?",
                                 {sketched(Sketch::picture_in_middle, id + "=0.5,0.5"),
                                  sketched(Sketch::picture_in_corner, id + "=0,0")}});
            if (is_made_for_log(step)) questions.pop_back(); // That would excuse forgotten bars.
        }
        if (auto anchor = question_of_anchor(route, leg, evidence.states)) questions.push_back(std::move(*anchor));
        for (Question& question : std::span(questions).subspan(before))
            question.is_asked = !is_made_for_log(step) || step.op == "fit";
        // People seldom say which SDL they have, and 2 places its picture up to a pixel from where 3 does.
        if (step.op == "sdl_logical" && !step.fields.contains("version")) {
            const std::string id = step_prefix(route, leg) + "_version";
            questions.push_back({id, {}, {{}, {{}, "SDL 2's arithmetic", {id + "=2"}, Sketch::none, 0.9}}, false});
        }
    }
    for (const SuspectValue& value : open_values(route, evidence.states)) {
        Question question = question_about(value);
        if (std::ranges::count(questions, question.id, &Question::id) > 0) continue;
        for (const Numbers& numbers : usual_numbers(value)) {
            if (numbers == value.intended) continue;
            question.answers.push_back(answer_of(value, numbers));
            question.answers.back().odds = is_tile(value) ? 0.5 : 0.95;
        }
        questions.push_back(std::move(question));
    }
    add_conventions(route, evidence, questions);
    return questions;
}

Question question_of_whole_drawing(const IntendedRoute& route, std::span<const Question> others) {
    Answer yes{"Yes, that is all", "", {"other_steps=false"}};
    for (const Question& other : others) {
        if (other.is_asked) std::ranges::copy(other.answers.front().settings, std::back_inserter(yes.settings));
    }
    return {.id = "other_steps",
            .text = "Does your game draw in just this way, with no other shift or scale?",
            .answers = {std::move(yes)},
            .formula = drawing_formula(route)};
}

} // namespace coordlab::diagnose
