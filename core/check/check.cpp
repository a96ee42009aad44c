#include "check/check.hpp"

#include "check/compare/scene.hpp"
#include "check/correct/correction.hpp"
#include "check/correct/new_picking.hpp"
#include "check/correct/writer.hpp"
#include "check/meaning/words.hpp"
#include "check/remarks.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coordlab::check {
namespace {

PointNames names_of(const BoxReading& box) {
    return {box.point_text, {box.result.axes[0].text, box.result.axes[1].text}};
}

/// Writes terms as the drawing does, for as long as an answer is kept.
struct DrawingSpeller {
    explicit DrawingSpeller(const Reading& both) : reading{both.language, both.draw} {
        for (const Term& name : names_in(reading.draw.result.terms(), true)) writer.allow(name);
    }

    Reading reading;
    Comparison comparison{reading};
    Writer writer{comparison, 0};
};

Model model_of(const Comparison& comparison, std::size_t target) {
    const Reading& reading = comparison.reading();
    return {comparison.variables(), comparison.targets()[target].stages, reading.pick->result.terms(),
            comparison.picks_cells(), [speller = std::make_shared<const DrawingSpeller>(reading)](const Term& term) {
                return speller->writer.constant(term).text;
            }};
}

/// A name that only the picking reads, and that its result really depends on.
Term unmatched_name(const Comparison& comparison) {
    const Reading& reading = comparison.reading();
    const TermPair pick = smoothed(reading.pick->result.terms());
    const std::vector<Term> drawn = names_in(reading.draw.result.terms());
    for (const Term& name : names_in(pick)) {
        if (has_key(drawn, name->key)) continue;
        Values changed = comparison.samples()[0];
        changed[name->key] *= 1.5;
        const AnyPoint before = apply(pick, comparison.samples()[0], {313, 127});
        const AnyPoint after = apply(pick, changed, {313, 127});
        if (!nearly(before.x, after.x) || !nearly(before.y, after.y)) return name;
    }
    return nullptr;
}

/// Such a name may stand for anything, and so may be right: unless it is the other half of a pair, or makes a flip.
void refuse_unless_explained(const Comparison& comparison, const Term& name, const std::vector<Mistake>& mistakes) {
    const Reading& reading = comparison.reading();
    const auto mentions = [&](std::string_view text) {
        return reading.draw.tree.mentions(text) || reading.pick->tree.mentions(text);
    };
    const bool draws_y_up =
        mentions("Gdx") || mentions("glfw") || mentions("glVertex") || mentions("glut") || mentions("batch.");
    const auto explains = [&](const Mistake& mistake) {
        return mistake.kind == diagnose::Kind::axes_swapped || (mistake.kind == diagnose::Kind::y_flip && !draws_y_up);
    };
    if (std::ranges::any_of(mistakes, explains)) return;
    throw Unreadable({name->box, name->offset,
                      fmt::format("the picking reads {}, and the drawing does not", as_code(name->text)),
                      "Paste the line that sets it, or the part of the drawing that uses it; or if it is one of the "
                      "drawing's values, give it the same name"},
                     *(name->box == Box::pick ? *reading.pick : reading.draw).tree.source);
}

/// An edit that names a wrong name or a lost fraction says more than a step of the drawing can.
std::vector<Mistake> merged(std::vector<Mistake> by_stages, std::vector<Mistake> by_edits, bool diamonds) {
    using diagnose::Kind;
    if (by_edits.size() == 2 && by_edits[0].kind == by_edits[1].kind) {
        if (by_edits[0].summary != by_edits[1].summary) by_edits[0].summary += ' ' + by_edits[1].summary;
        if (by_edits[0].fix != by_edits[1].fix) by_edits[0].fix += ' ' + by_edits[1].fix;
        by_edits.pop_back();
    }
    if (by_edits.empty()) return by_stages;
    const Kind kind = by_edits[0].kind;
    const bool says_more = kind == Kind::axes_swapped || kind == Kind::integer_division ||
                           (diamonds && !by_stages.empty() && by_stages[0].kind == Kind::y_flip);
    return by_stages.empty() || says_more || by_edits.size() < by_stages.size() ? by_edits : by_stages;
}

/// The drawing's inverse, read back and judged like any picking. Throws Unreadable if none holds.
std::pair<std::string, Reading> written_picking(const Request& request, const Reading& reading) {
    Reading alone = reading;
    alone.pick.reset();
    const Comparison drawing(alone);
    for (const bool as_function : {true, false}) {
        Request both{request.draw,
                     {write_picking(drawing, as_function, reading.pick ? "" : request.pick.point)},
                     reading.language};
        try {
            Reading again = read(both);
            if (Comparison(again).judge(again.pick->result.terms()).is_full())
                return {both.pick.code, std::move(again)};
        } catch (const Error&) {
            continue;
        }
    }
    throw reading.draw.refusal(reading.draw.result.axes[0].term->offset, "no picking could be written for this drawing",
                               "Paste it as plain arithmetic on an x and a y");
}

void find_mistakes(const Request& request, const Comparison& comparison, Answer& answer) {
    const Reading& reading = comparison.reading();
    const TermPair pick = reading.pick->result.terms();
    const Agreement unrounded = comparison.agreement_unrounded(pick);
    const bool only_rounding = unrounded.is_full() || comparison.is_right_with_fractions(pick);
    answer.model = model_of(comparison, 0);
    const Explained explained = only_rounding ? Explained{.target = unrounded.is_full() ? unrounded.target : 0}
                                              : explain(comparison, answer.model.spell);
    answer.model.drawing = comparison.targets()[explained.target].stages;
    const std::optional<Correction> correction =
        correct(comparison, explained.target, only_rounding || explained.mistakes.size() == 1);
    std::vector<Mistake> by_edits = correction ? correction->mistakes : std::vector<Mistake>();
    if (only_rounding)
        std::erase_if(by_edits, [](const Mistake& m) { return m.kind != diagnose::Kind::integer_division; });
    const bool is_told = !by_edits.empty();
    answer.mistakes = merged(explained.mistakes, std::move(by_edits), is_isometric(comparison.stages()));
    if (const Term name = unmatched_name(comparison)) refuse_unless_explained(comparison, name, answer.mistakes);
    if (const auto rounding = rounding_mistake(comparison, only_rounding); rounding && !is_told)
        answer.mistakes.push_back(*rounding);
    answer.fixed = correction ? correction->text : written_picking(request, reading).first;
    answer.changed_lines = changed_lines(request.pick.code, answer.fixed);
    answer.headline = answer.mistakes.empty()
                          ? "The picking does not undo the drawing, and no known mistake explains the difference."
                          : "The picking does not undo the drawing.";
    answer.hides = when_it_hides(comparison, answer.mistakes);
}

void finish(const Comparison& comparison, std::size_t target, Answer& answer) {
    const Reading& reading = comparison.reading();
    answer.language = reading.language;
    answer.draw = names_of(reading.draw);
    answer.pick = names_of(*reading.pick);
    answer.assumptions = assumptions_of(comparison, target);
    if (comparison.names_cells() && comparison.targets()[target].assumption.empty() &&
        std::ranges::count(answer.mistakes, diagnose::Kind::half_offset, &Mistake::kind) > 0) {
        answer.assumptions.emplace_back(
            "Each picture is taken to lie where the drawing says. If your engine anchors it by "
            "another point, such as its centre, the half may be right.");
    }
    if (answer.verdict != Verdict::mistaken) answer.unseen = unseen_by(comparison);
    choose_example(comparison, answer);
}

} // namespace

std::optional<Landing> Model::land(const Values& values, AnyPoint click) const {
    const AnyTransform drawn = draw(values);
    const std::optional<AnyTransform> back = drawn.inverse();
    const AnyPoint picked = apply(picking, values, click);
    if (!back || !is_finite(picked)) return std::nullopt;
    AnyPoint meant = (*back)(click);
    if (has_cells) meant = {std::floor(meant.x + 1e-9), std::floor(meant.y + 1e-9)};
    return Landing{meant, picked, drawn(has_cells ? picked + AnyVector{0.5, 0.5} : picked)};
}

scene::Scene Model::to_scene(const Values& values) const { return scene_in_names(drawing, values, has_cells, spell); }

Answer check(const Request& request) {
    const Reading reading = read(request);
    Answer answer;
    if (!reading.pick) {
        const auto [text, both] = written_picking(request, reading);
        const Comparison comparison(both);
        answer = {.verdict = Verdict::written, .headline = "This picking undoes the drawing.", .fixed = text};
        answer.changed_lines = changed_lines("", text);
        answer.model = model_of(comparison, 0);
        finish(comparison, 0, answer);
        return answer;
    }
    const Comparison comparison(reading);
    const Agreement agreement = comparison.judge(reading.pick->result.terms());
    if (agreement.is_full()) {
        answer = {.headline = "The picking undoes the drawing, for all values of the names.",
                  .fixed = request.pick.code};
        answer.model = model_of(comparison, agreement.target);
    } else {
        answer.verdict = Verdict::mistaken;
        find_mistakes(request, comparison, answer);
    }
    finish(comparison, agreement.is_full() ? agreement.target : 0, answer);
    return answer;
}

} // namespace coordlab::check
