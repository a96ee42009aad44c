#include "check/remarks.hpp"

#include "check/meaning/words.hpp"
#include "diagnose/mistakes/phrasing.hpp"
#include "io/number.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coordlab::check {
namespace {

constexpr std::size_t most_names_said = 12;

/// One name, or an x with its y.
using Group = std::span<const Variable>;

std::vector<Group> groups_of(Group variables) {
    std::vector<Group> groups;
    for (std::size_t i = 0; i < variables.size() && groups.size() < most_names_said; i += groups.back().size()) {
        const bool is_pair = i + 1 < variables.size() && pairing_of(variables[i].key, variables[i + 1].key);
        groups.push_back(variables.subspan(i, is_pair ? 2 : 1));
    }
    return groups;
}

std::string group_text(Group group) {
    if (group.size() == 2 && !group[0].vector.empty()) return as_code(group[0].vector);
    return as_code(group.size() == 1 ? group[0].text : fmt::format("({}, {})", group[0].text, group[1].text));
}

std::string joined_with(const std::vector<std::string>& parts, std::string_view last) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i)
        text += (i == 0 ? "" : i + 1 < parts.size() ? ", " : std::string(last)) + parts[i];
    return text;
}

/// "it lands 50 units to the left", where the drawing keeps the axes apart.
std::string miss_words(const Landing& landing, const AnyTransform& drawn, bool cells) {
    if (drawn.b != 0 || drawn.c != 0) return {};
    const AnyVector miss = landing.picked - landing.meant;
    std::vector<std::string> parts;
    const auto add = [&](double amount, double factor, std::string_view less, std::string_view more) {
        if (std::abs(amount) < 0.005) return;
        const std::string number = short_text(std::abs(amount), 2);
        const std::string unit =
            !parts.empty() ? "" : std::string(cells ? " cell" : " unit") + (number == "1" ? "" : "s");
        parts.push_back(fmt::format("{}{} {}", number, unit, amount * factor < 0 ? less : more));
    };
    add(miss.x, drawn.a, "to the left", "to the right");
    add(miss.y, drawn.d, "up", "down");
    return parts.empty() ? "" : ": it lands " + joined_with(parts, " and ");
}

std::string example_words(const Answer& answer, const Landing& landing) {
    std::vector<std::string> settings;
    for (const Group group : groups_of(answer.model.variables)) {
        std::vector<double> numbers;
        for (const Variable& variable : group) numbers.push_back(answer.values.at(variable.key));
        settings.push_back(group_text(group) + " at " + diagnose::numbers_text(numbers));
    }
    const auto text = [](AnyPoint p) { return fmt::format("({}, {})", short_text(p.x, 2), short_text(p.y, 2)); };
    return diagnose::sentence(fmt::format(
        "{}a click at {} gives {}, not {}{}", settings.empty() ? "" : "with " + joined_with(settings, " and ") + ", ",
        text(answer.click), text(landing.picked), text(landing.meant),
        miss_words(landing, answer.model.draw(answer.values), answer.model.has_cells)));
}

/// The first division whose result would differ if its sides were whole numbers.
Term assumed_division(const TermPair& terms) {
    Term found;
    std::vector<const TermNode*> cut;
    for (const Term& term : terms) {
        walk(term, [&](const Term& part) {
            if (part->op == Op::truncate) cut.push_back(bare(part->a).get());
            const bool halves = part->op == Op::divide && !part->moves && is_number(part->b, 2);
            if (!found && part->is_assumed && !halves && std::ranges::count(cut, part.get()) == 0) found = part;
        });
    }
    return found;
}

/// The first few in a term, and their doubles, as a number may stand for half of a size.
std::set<double> numbers_in(const Term& term) {
    std::set<double> numbers;
    walk(term, [&](const Term& part) {
        if (part->op == Op::number && part->number > 1 && numbers.size() < 8)
            numbers.insert({part->number, 2 * part->number});
    });
    return numbers;
}

} // namespace

std::string when_it_hides(const Comparison& comparison, const std::vector<Mistake>& mistakes) {
    const TermPair pick = comparison.reading().pick->result.terms();
    if (mistakes.size() == 1 && mistakes[0].summary.find("negative numbers") != std::string::npos &&
        !is_isometric(comparison.stages()))
        return "This hides while no cell is negative.";
    const auto hides_with = [&](const std::function<void(Values&)>& change) {
        std::vector<Values> samples = comparison.samples();
        std::ranges::for_each(samples, change);
        return matrix_of(comparison.stages(), samples[0]).inverse() && comparison.judge(pick, samples).is_full();
    };
    std::vector<std::string> cases;
    for (const Group group : groups_of(comparison.variables())) {
        using Role = Variable::Role;
        const Role role = group[0].role;
        const auto try_at = [&](Group names, double value) {
            if (!hides_with([&](Values& values) {
                    for (const Variable& name : names) values[name.key] = value;
                }))
                return false;
            cases.push_back(fmt::format("{} is {}", group_text(names),
                                        names.size() == 1 ? short_text(value) : diagnose::pair_text(value, value)));
            return true;
        };
        const double neutral = role == Role::factor ? 1 : 0;
        if (role == Role::factor || role == Role::position || role == Role::radians || role == Role::degrees) {
            if ((group.size() == 2 && (try_at(group.first(1), neutral) || try_at(group.last(1), neutral))) ||
                try_at(group, neutral))
                continue;
        }
        if (group.size() == 2 && hides_with([&](Values& values) { values[group[1].key] = values[group[0].key]; }))
            cases.push_back(fmt::format("{} equals {}", as_code(group[0].text), as_code(group[1].text)));
    }
    // The picking may have a number where the drawing has a name.
    const std::vector<Term> read = names_in(pick);
    std::vector<std::string> numbers;
    Values written;
    for (const Variable& variable : comparison.variables()) {
        const std::size_t axis = variable.is_vertical ? 1 : 0;
        for (const double number : has_key(read, variable.key) ? std::set<double>() : numbers_in(pick[axis])) {
            std::vector<Values> samples = comparison.samples();
            for (Values& values : samples) values[variable.key] = number;
            if (!comparison.judge(pick, samples).axes[axis] || written.contains(variable.key)) continue;
            written[variable.key] = number;
            numbers.push_back(fmt::format("{} is {}", as_code(variable.text), short_text(number)));
        }
    }
    const auto set_all = [&](Values& values) {
        for (const auto& [key, number] : written) values[key] = number;
    };
    if (cases.empty() && !written.empty() && hides_with(set_all)) cases.push_back(joined_with(numbers, " and "));
    return cases.empty() ? "" : fmt::format("This hides while {}.", joined_with(cases, ", or while "));
}

std::vector<std::string> assumptions_of(const Comparison& comparison, std::size_t target) {
    const Reading& reading = comparison.reading();
    std::vector<std::string> said = reading.assumptions;
    if (!comparison.targets()[target].assumption.empty()) said.push_back(comparison.targets()[target].assumption);
    for (const BoxReading* box : {&*reading.pick, &reading.draw}) {
        const Term division = assumed_division(box->result.terms());
        if (!division) continue;
        const Tree& tree = (division->box == Box::pick ? *reading.pick : reading.draw).tree;
        said.push_back(
            fmt::format("The division on line {} of the {} is taken to keep its fraction. If both of its sides "
                        "are whole numbers it does not: make one a float.",
                        place_of(*tree.source, division->offset).line, box_words(division->box)));
        break;
    }
    if (comparison.names_cells() && !comparison.picks_cells())
        said.emplace_back(
            "The picking is taken to want fractions of a cell. Use floor on them to get the cell itself.");
    for (const Group group : comparison.picks_cells() ? groups_of(comparison.variables()) : std::vector<Group>()) {
        Values fractional = comparison.samples()[0];
        for (const Variable& variable : group)
            fractional[variable.key] += variable.role == Variable::Role::position && !variable.is_whole ? 0.37 : 0;
        const TermPair pick = reading.pick->result.terms();
        if (group.size() == 2 && comparison.judge(pick).is_full() &&
            !comparison.judge(pick, {&fractional, 1}).is_full())
            said.push_back(group_text(group) + " is taken to be whole. If it can have a fraction, use floor last.");
    }
    if (draws_hexagons(reading, comparison.stages(), comparison.samples()[0]))
        said.emplace_back("The result is fractional. To get a hexagon, round all three cube coordinates, then rebuild "
                          "the one that moved furthest.");
    const auto is_nearest = [](const Term& part) {
        return part->moves && part->op >= Op::round_up && part->op <= Op::round_even;
    };
    if (comparison.picks_cells() && said.empty() && any_part(reading.pick->result.axes[0].term, is_nearest) &&
        comparison.is_right_unrounded(reading.pick->result.terms())) {
        said.emplace_back(
            "The drawing is taken to give a cell's corner. If your pictures are centred on that point, as "
            "sprites are in Godot and Unity, rounding to the nearest is right.");
    }
    return said;
}

std::vector<std::string> unseen_by(const Comparison& comparison) {
    const Reading& reading = comparison.reading();
    const auto& [x, y] = reading.pick->point_text;
    std::vector<std::string> unseen{fmt::format(
        "Where {} comes from. It must be in the pixels that the drawing gives, from the same corner: after any "
        "letterbox, display scale or position in a page.",
        as_code(fmt::format("({}, {})", x, y)))};
    if (!reading.page_names.empty())
        unseen.emplace_back("Whether the picking allows rightly for the canvas's size in the page.");
    if (!comparison.variables().empty())
        unseen.emplace_back("Whether each name holds the same value at the click as when the picture was drawn.");
    unseen.emplace_back("Any camera or transform that the engine applies after this drawing.");
    return unseen;
}

void choose_example(const Comparison& comparison, Answer& answer) {
    const Model& model = answer.model;
    const Values everyday = everyday_values(model.variables, is_isometric(model.drawing));
    Values uneven = everyday;
    for (const Variable& variable : model.variables) {
        if (variable.role == Variable::Role::tile && variable.is_vertical) uneven[variable.key] = 24;
        if (variable.role == Variable::Role::factor && !variable.is_whole)
            uneven[variable.key] -= variable.is_vertical ? 0.75 : 0.5;
    }
    const bool is_wrong = answer.verdict == Verdict::mistaken;
    Values pasted = everyday;
    for (auto& [key, value] : pasted) {
        for (const Values* starts : {&comparison.reading().pick->flow.starts, &comparison.reading().draw.flow.starts})
            value = starts->contains(key) ? starts->at(key) : value;
    }
    std::vector<Values> choices{pasted, everyday, uneven, comparison.samples().front(), comparison.samples().back()};
    answer.values = choices.back();
    answer.click = {400, 300};
    for (Values& values : choices) {
        const AnyTransform drawn = model.draw(values);
        const bool is_small =
            std::abs(drawn.determinant()) < 1e-4 && std::abs(drawn.e) + std::abs(drawn.f) < 4; // Clip space.
        const auto on_pixel = [&](AnyPoint cell) {
            return AnyPoint{std::round(drawn(cell).x), std::round(drawn(cell).y)};
        };
        for (const AnyPoint click :
             {is_small ? AnyPoint{0.5, 0.25} : AnyPoint{300, 200}, AnyPoint{410, 330}, AnyPoint{155, 95},
              on_pixel({2.75, 1.75}), on_pixel({2.25, 1.25}), on_pixel({-0.5, 1.5}), on_pixel({-1.5, -0.5})}) {
            const std::optional<Landing> landing = model.land(values, click);
            if (!landing || (is_wrong && (landing->picked - landing->meant).length() < 0.02)) continue;
            answer.values = std::move(values);
            answer.click = click;
            if (is_wrong) answer.example = example_words(answer, *landing);
            return;
        }
    }
}

} // namespace coordlab::check
