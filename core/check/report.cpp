#include "check/report.hpp"

#include "check/correct/correction.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace coordlab::check {
namespace {

using Json = nlohmann::ordered_json;

Json names_json(const PointNames& names) {
    return {{"point", names.point},
            {"result", names.result[0].empty() || names.result[1].empty() ? Json() : Json(names.result)}};
}

std::string section(std::string_view title, const std::vector<std::string>& lines) {
    std::string text = lines.empty() ? "" : fmt::format("\n{}:\n", title);
    for (const std::string& line : lines) text += fmt::format("  - {}\n", line);
    return text;
}

std::string names_text(const PointNames& names) {
    const bool is_named = !names.result[0].empty() && !names.result[1].empty();
    return fmt::format("{}, {} → {}", names.point[0], names.point[1],
                       is_named ? names.result[0] + ", " + names.result[1] : "its result");
}

} // namespace

std::string_view verdict_name(Verdict verdict) {
    return verdict == Verdict::inverse ? "inverse" : verdict == Verdict::mistaken ? "mistaken" : "written";
}

std::string report_text(const Answer& answer) {
    std::string text = answer.headline + '\n';
    for (const Mistake& mistake : answer.mistakes)
        text += fmt::format("\n{}: {} {}\n", kind_title(mistake.kind), mistake.summary, mistake.fix);
    if (!answer.hides.empty() || !answer.example.empty()) text += '\n';
    for (const std::string& line : {answer.hides, answer.example}) text += line.empty() ? "" : line + '\n';
    if (answer.verdict == Verdict::written) text += '\n' + answer.fixed;
    if (answer.verdict == Verdict::mistaken) {
        text += "\nCorrected, with > beside what changed:\n\n";
        std::size_t number = 0;
        for (const std::string_view line : lines_of(answer.fixed))
            text +=
                fmt::format("{} {}\n", std::ranges::binary_search(answer.changed_lines, ++number) ? '>' : ' ', line);
    }
    text += fmt::format("\nRead as {}. Drawing: {}. Picking: {}.\n", name_of(answer.language).title,
                        names_text(answer.draw), names_text(answer.pick));
    return text + section("Assumed", answer.assumptions) + section("Not checked", answer.unseen);
}

std::string report_json(const Answer& answer) {

    Json json{{"verdict", verdict_name(answer.verdict)}, {"summary", answer.headline}, {"mistakes", Json::array()}};
    for (const Mistake& mistake : answer.mistakes)
        json["mistakes"].push_back(
            {{"kind", kind_name(mistake.kind)}, {"summary", mistake.summary}, {"fix", mistake.fix}});
    json["hides"] = answer.hides.empty() ? Json() : Json(answer.hides);
    json["example"] = nullptr;
    if (const auto landing = answer.model.land(answer.values, answer.click); landing && !answer.example.empty()) {
        Json values = Json::object();
        for (const Variable& variable : answer.model.variables) values[variable.text] = answer.values.at(variable.key);
        const auto pair = [](AnyPoint p) { return Json::array({p.x + 0.0, p.y + 0.0}); };
        json["example"] = {{"summary", answer.example},
                           {"values", values},
                           {"click", pair(answer.click)},
                           {"picked", pair(landing->picked)},
                           {"right", pair(landing->meant)}};
    }
    json["fixed"] = answer.fixed;
    json["changed_lines"] = answer.changed_lines;
    json["language"] = name_of(answer.language).id;
    json["draw"] = names_json(answer.draw);
    json["pick"] = names_json(answer.pick);
    json["cells"] = answer.model.has_cells;
    json["assumptions"] = answer.assumptions;
    json["not_checked"] = answer.unseen;
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace coordlab::check
