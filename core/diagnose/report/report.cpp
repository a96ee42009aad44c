#include "diagnose/report/report.hpp"

#include "diagnose/mistakes/phrasing.hpp"
#include "io/number.hpp"
#include "io/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace coordlab::diagnose {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t told_in_full = 3;

std::string options_text(const Answer& answer) {
    std::string text;
    const auto add = [&](std::string_view option, const std::string& value) {
        const std::string_view quote = value.find('$') != std::string::npos ? "'" : "";
        text += fmt::format(" {0} {1}{2}{1}", option, quote, value);
    };
    for (const std::string& setting : answer.settings) add("--set", setting);
    for (const auto& [label, target] : answer.labels) add("--label", fmt::format("{}={}", label, target));
    return text;
}

std::string questions_text(const Diagnosis& diagnosis) {
    if (diagnosis.verdict == Verdict::matches || diagnosis.questions.empty()) return {};
    std::string text = "\nTo answer, run this again with the options that follow your answer.\n";
    for (const Question& question : diagnosis.questions) {
        text += fmt::format("\n{}{}\n", question.text, question.formula.empty() ? "" : "\n  " + question.formula);
        for (std::size_t i = 0; i < question.answers.size(); ++i) {
            text +=
                fmt::format("  {:<30}{}\n", question.answers[i].words + (question.fitting == i ? " (this fits)" : ""),
                            options_text(question.answers[i]));
        }
    }
    return text;
}

/// With no fix, since there may be nothing to fix.
std::string rivals_text(const Diagnosis& diagnosis) {
    std::string text;
    for (std::size_t i = 0; i < diagnosis.explanations.size(); ++i)
        text += fmt::format("{}. {}\n", i + 1, conditional_summary(diagnosis.explanations[i]));
    return text.empty() ? text : fmt::format("\n{}:\n{}", rivals_heading(diagnosis), text);
}

std::string explanations_text(const std::vector<Explanation>& explanations) {
    std::string text;
    for (std::size_t i = 0; i < explanations.size(); ++i) {
        const Explanation& explanation = explanations[i];
        if (i >= told_in_full) {
            text += fmt::format("{}{}. {}\n", i == told_in_full ? "\n" : "", i + 1, explanation.summary());
            continue;
        }
        text +=
            fmt::format("\n{}. {}\n   {}\n     wrong: {}\n     right: {}\n   Fix: {}\n", i + 1, explanation.title(),
                        explanation.summary(), explanation.wrong_formula, explanation.right_formula, explanation.fix());
        for (const std::string& other : explanation.same_as)
            text += fmt::format("   Or, with the same effect: {}\n", other);
    }
    return text;
}

std::string reading_text(const LogReading& reading) {
    std::string used;
    std::vector<std::string> unused;
    for (const LabelReading& label : reading.labels) {
        if (label.taken_for == "unused") unused.push_back(label.label);
        if (label.taken_for != "unused")
            used += fmt::format("  {} is {}\n", label.label, taken_for_words(label, reading));
    }
    std::string text = used.empty() ? "" : "How it was read (--label changes that):\n" + used;
    if (!unused.empty()) text += fmt::format("Numbers not used: {}.\n", listed(unused));
    if (reading.skipped_lines > 0) text += fmt::format("Lines passed over: {}.\n", reading.skipped_lines);
    for (const std::string& note : reading.notes) text += note + '\n';
    return text.empty() ? text : '\n' + text;
}

std::string fit_text(const BestFit& fit) {
    std::string text = '\n' + fit_words(fit) + '\n';
    std::vector<FitRow> rows = fit_rows(fit);
    if (!rows.empty()) rows.insert(rows.begin(), {"", "intended", "observed"});
    for (const auto& [part, intended, found] : rows) text += fmt::format("  {:<13}{:<26} {}\n", part, intended, found);
    return text;
}

/// Whole numbers without a decimal point.
Json number_json(double value) {
    return value == std::floor(value) && std::abs(value) < 1e15 ? Json(static_cast<long long>(value)) : Json(value);
}

Json numbers_json(std::span<const double> numbers) {
    Json list = Json::array();
    for (const double number : numbers) list.push_back(number_json(number));
    return numbers.size() == 1 ? list.front() : list;
}

Json mistake_json(const Mistake& mistake) {
    Json json{{"kind", kind_name(mistake.kind)}, {"op", mistake.step ? Json(mistake.op) : Json()}};
    if (mistake.step) json["step"] = mistake.step->text();
    if (!mistake.value.empty()) json["value"] = mistake.value;
    if (!mistake.field.empty()) json["field"] = mistake.field;
    if (!mistake.choice.empty()) json["actual"] = mistake.choice;
    if (mistake.recovered) {
        json["actual"] = numbers_json(mistake.recovered->actual);
        json["range"] = Json::array({numbers_json(mistake.recovered->least), numbers_json(mistake.recovered->most)});
    }
    return json;
}

Json explanations_json(const std::vector<Explanation>& explanations) {
    Json list = Json::array();
    for (const Explanation& explanation : explanations) {
        Json mistakes = Json::array();
        for (const Mistake& mistake : explanation.mistakes) mistakes.push_back(mistake_json(mistake));
        list.push_back({{"mistakes", mistakes},
                        {"summary", explanation.summary()},
                        {"fix", explanation.fix()},
                        {"wrong", explanation.wrong_formula},
                        {"right", explanation.right_formula},
                        {"same_as", explanation.same_as}});
        if (!explanation.condition.empty()) list.back()["condition"] = explanation.condition;
    }
    return list;
}

Json questions_json(const std::vector<Question>& questions) {
    Json list = Json::array();
    for (const Question& question : questions) {
        Json answers = Json::array();
        for (const Answer& answer : question.answers) {
            answers.push_back({{"answer", answer.words},
                               {"set", answer.settings},
                               {"label", Json::array()},
                               {"fits", question.fitting == answers.size()}});
            for (const auto& [label, target] : answer.labels)
                answers.back()["label"].push_back(fmt::format("{}={}", label, target));
        }
        list.push_back({{"id", question.id},
                        {"question", question.formula.empty() ? question.text : question.text + ' ' + question.formula},
                        {"answers", answers}});
    }
    return list;
}

Json transform_json(const std::optional<AnyTransform>& map) {
    if (!map) return nullptr;
    Json json{{"matrix", numbers_json(std::array{map->a, map->b, map->c, map->d, map->e, map->f})}};
    if (const auto parts = map->decompose()) {
        json["scale"] = numbers_json(std::array{parts->scale.x, parts->scale.y});
        json["skew"] = number_json(parts->skew.degrees());
        json["rotation"] = number_json(parts->rotation.degrees());
        json["translation"] = numbers_json(std::array{map->e, map->f});
    }
    return json;
}

std::string json_text(const Json& json, JsonLayout layout = JsonLayout::indented) {
    return json.dump(layout == JsonLayout::indented ? 2 : -1, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// In the order of fit_rows().
std::array<std::string, 4> part_texts(const std::optional<AnyTransform>& map) {
    if (!map) return {"curved", "", "", ""};
    const std::string shift = fmt::format("({}, {})", short_text(map->e, 2), short_text(map->f, 2));
    const auto parts = map->decompose();
    if (!parts) return {"flat", "", "", shift};
    const auto rounded = [](double degrees) { return short_text(std::round(degrees * 100) / 100) + "°"; };
    return {pair_text(parts->scale.x, parts->scale.y), rounded(parts->skew.degrees()),
            rounded(parts->rotation.degrees()), shift};
}

} // namespace

std::string shown_pair_text(const Findings& findings) {
    const Evidence& evidence = findings.reading.evidence;
    const Diagnosis& diagnosis = *findings.diagnosis;
    if (diagnosis.verdict == Verdict::doubtful || !diagnosis.shown_pair ||
        !is_finite(diagnosis.expected[*diagnosis.shown_pair]))
        return {};
    const Observation& pair = evidence.pairs[*diagnosis.shown_pair];
    const IntendedRoute& route = findings.route;
    const auto text = [&](AnyPoint p, bool is_result) {
        const bool is_cell = (is_result && !evidence.round_trip ? route.output : route.input).holds_cells();
        const auto holds = [&](scene::Convention one) {
            return is_cell && route.source->conventions.held.contains(one);
        };
        if (holds(scene::Convention::cells_from_one)) p += AnyVector{1, 1};
        return holds(scene::Convention::row_first) ? pair_text(p.y, p.x) : pair_text(p.x, p.y);
    };
    return fmt::format("{}{} should give {}, but gave {}.",
                       evidence.is_log() && !evidence.states.slots.empty() ? fmt::format("Line {}: ", pair.line) : "",
                       text(pair.input, false), text(diagnosis.expected[*diagnosis.shown_pair], true),
                       text(pair.observed, true));
}

std::string fit_words(const BestFit& fit) {
    switch (fit.outcome) {
    case BestFit::Outcome::too_few:
        return "With three pairs that are not in a line, the game's own map can be worked out.";
    case BestFit::Outcome::unchecked:
        return "This affine map gives the pairs, but some map gives any three: a fourth would test it.";
    case BestFit::Outcome::fits: return "An affine map fits the pairs.";
    case BestFit::Outcome::not_affine: break;
    }
    return "No affine map fits the pairs: the game clamps, wraps or rounds, or its numbers changed between them.";
}

std::string_view rivals_heading(const Diagnosis& diagnosis) {
    return diagnosis.questions.front().fitting ? "If not, the mistake would be" : "The mistake would be";
}

std::string conditional_summary(const Explanation& explanation) {
    if (explanation.condition.empty()) return explanation.summary();
    return fmt::format("In a game with {}: {}", explanation.condition, explanation.summary());
}

std::string_view next_point_purpose(const Diagnosis& diagnosis) {
    if (diagnosis.explanations.empty()) return "To learn more";
    return diagnosis.explanations.size() == 1 ? "To confirm it" : "To tell them apart";
}

std::vector<FitRow> fit_rows(const BestFit& fit) {
    if (!fit.found) return {};
    const std::array<std::string, 4> names{"scale", "skew", "rotation", "translation"};
    const auto intended = part_texts(fit.intended);
    const auto found = part_texts(fit.found);
    std::vector<FitRow> rows;
    rows.reserve(names.size());
    for (std::size_t i = 0; i < names.size(); ++i) rows.push_back({names.at(i), intended.at(i), found.at(i)});
    return rows;
}

std::string taken_for_words(const LabelReading& label, const LogReading& reading) {
    std::string words = label.taken_for.starts_with('-') ? "minus " + label.taken_for.substr(1) : label.taken_for;
    if (words == "input") words = "the input, in " + reading.ends.from;
    if (words == "result")
        words = "the result, in " + (reading.evidence.round_trip ? reading.ends.from : reading.ends.to);
    return label.is_guess ? words + " (a guess)" : words;
}

std::string report_text(const Findings& findings) {
    const Diagnosis& diagnosis = *findings.diagnosis;
    std::string text = shown_pair_text(findings);
    text += (text.empty() ? "" : "\n") + diagnosis.headline + '\n';
    for (const std::string& note : diagnosis.notes) text += note + '\n';
    text += questions_text(diagnosis);
    if (diagnosis.verdict == Verdict::doubtful) return text + rivals_text(diagnosis) + reading_text(findings.reading);
    text += explanations_text(diagnosis.explanations);
    if (!diagnosis.not_ruled_out.empty()) text += "\nThese mistakes would not have shown at those points:\n";
    for (const Explanation& hidden : diagnosis.not_ruled_out) text += fmt::format("  {}\n", hidden.summary());
    if (diagnosis.best_fit) text += fit_text(*diagnosis.best_fit);
    return fmt::format("{}\n{}, try {} {} next.\n{}", text, next_point_purpose(diagnosis), findings.route.ends.from,
                       pair_text(diagnosis.next_point.x, diagnosis.next_point.y), reading_text(findings.reading));
}

std::string gist_of(const Diagnosis& diagnosis) {
    if (diagnosis.verdict == Verdict::matches) return "matches";
    std::string gist = diagnosis.headline;
    std::erase_if(gist, [](char c) { return c >= '0' && c <= '9'; });
    if (diagnosis.explanations.empty() || diagnosis.verdict == Verdict::doubtful) return gist;
    gist.clear();
    for (const Mistake& mistake : diagnosis.explanations.front().mistakes)
        gist += fmt::format("{} {} {}{};", kind_name(mistake.kind), mistake.step ? mistake.step->text() : "",
                            mistake.field, mistake.value);
    return gist;
}

std::string report_json(const Findings& findings, JsonLayout layout) {
    const Diagnosis& diagnosis = *findings.diagnosis;
    constexpr std::array verdicts{"matches", "explained", "unexplained", "doubtful"};
    Json json{{"verdict", verdicts.at(static_cast<std::size_t>(diagnosis.verdict))},
              {"explanations", explanations_json(diagnosis.explanations)},
              {"next_point", numbers_json(std::array{diagnosis.next_point.x, diagnosis.next_point.y})},
              {"summary", diagnosis.headline},
              {"notes", diagnosis.notes},
              {"questions", questions_json(diagnosis.questions)}};
    if (diagnosis.verdict == Verdict::matches) json["not_ruled_out"] = explanations_json(diagnosis.not_ruled_out);
    if (const auto& fit = diagnosis.best_fit) {
        json["affine_fit"] = {{"summary", fit_words(*fit)},
                              {"intended", transform_json(fit->intended)},
                              {"observed", transform_json(fit->found)}};
    }
    const LogReading& reading = findings.reading;
    for (const std::string& note : reading.notes) json["notes"].push_back(note);
    if (diagnosis.shown_pair && reading.evidence.is_log())
        json["line"] = reading.evidence.pairs[*diagnosis.shown_pair].line;
    json.update({{"from", reading.ends.from},
                 {"to", reading.ends.to},
                 {"pairs", reading.evidence.pairs.size()},
                 {"labels", Json::object()},
                 {"unused", Json::array()},
                 {"skipped_lines", reading.skipped_lines}});
    for (const LabelReading& label : reading.labels) {
        if (label.taken_for == "unused") json["unused"].push_back(label.label);
        if (label.taken_for != "unused") json["labels"][label.label] = label.taken_for;
    }
    return json_text(json, layout);
}

std::string report_text(const SymptomName& symptom, const Suspects& suspects) {
    if (suspects.explanations.empty()) return suspects.why_none + '\n';
    return fmt::format("{}: these would look like that in this scene, commonest first. Pairs can settle it.\n{}{}",
                       symptom.words, suspects.state_note.empty() ? "" : suspects.state_note + '\n',
                       explanations_text(suspects.explanations));
}

std::string report_json(const SymptomName& symptom, const Suspects& suspects) {
    Json json{
        {"symptom", symptom.id}, {"explanations", explanations_json(suspects.explanations)}, {"notes", Json::array()}};
    if (suspects.explanations.empty()) json["notes"].push_back(suspects.why_none);
    if (!suspects.state_note.empty()) json["notes"].push_back(suspects.state_note);
    return json_text(json);
}

} // namespace coordlab::diagnose
