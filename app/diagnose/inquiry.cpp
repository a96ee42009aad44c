#include "diagnose/inquiry.hpp"

#include "diagnose/edits.hpp"
#include "diagnose/log.hpp"
#include "diagnose/words.hpp"
#include "io/error.hpp"
#include "io/number.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace coordlab::app {
namespace {

/// A marker on a route that ends in cells may be marked anywhere in its cell.
diagnose::Evidence evidence_of_marks(const Inquiry& inquiry, const diagnose::Intent& intent) {
    diagnose::Evidence evidence{.round_trip = true, .tolerance = inquiry.mark_slack, .input_slack = inquiry.mark_slack};
    const diagnose::Mapping back = diagnose::undone(intent.mapping);
    for (const auto& [cursor, marker] : inquiry.marks) {
        evidence.pairs.push_back({cursor, diagnose::follow(back, diagnose::follow(intent.mapping, marker))});
    }
    return evidence;
}

void look_into(const Inquiry& inquiry, Findings& findings) {
    const diagnose::Intent& intent = findings.intent.emplace(*inquiry.scene, inquiry.ends);
    if (inquiry.clue == Clue::symptom) {
        findings.suspects = suspects_by_symptom(intent);
        return;
    }
    if (inquiry.clue == Clue::marks) {
        findings.evidence = evidence_of_marks(inquiry, intent);
    } else {
        const auto& [from, to] = inquiry.ends;
        diagnose::LogPairs log = diagnose::read_log(inquiry.log, {from, inquiry.round_trip ? from : to});
        findings.evidence = {std::move(log.pairs), inquiry.round_trip, inquiry.tolerance};
        findings.skipped_lines = log.skipped_lines;
    }
    const scene::Route route(*inquiry.scene, inquiry.ends.from, inquiry.ends.to);
    for (const diagnose::Observation& pair : findings.evidence.pairs) std::ignore = route.map(pair.input);
    if (!findings.evidence.pairs.empty()) findings.diagnosis = diagnose::diagnose(intent, findings.evidence);
}

} // namespace

Findings investigate(const Inquiry& inquiry) {
    Findings findings{inquiry.ends, inquiry.clue};
    try {
        look_into(inquiry, findings);
    } catch (const Error& error) {
        findings.problem = diagnose::sentence(error.what());
    }
    return findings;
}

std::string example_log(const diagnose::Intent& intent) {
    std::vector<scene::AnyPoint> inputs = intent.off_the_bars(intent.probes(intent.input.bounds, 12));
    inputs.resize(std::min<std::size_t>(inputs.size(), 2));
    std::vector<diagnose::Edit> edits = all_edits(intent);
    std::erase_if(edits, [&](const diagnose::Edit& edit) {
        const scene::AnyPoint wrong = diagnose::follow(edit.change.applied_to(intent.mapping), inputs.front());
        return !is_finite(wrong) || wrong == diagnose::follow(intent.mapping, inputs.front());
    });
    const auto commonest = std::ranges::max_element(edits, {}, &diagnose::Edit::odds);
    const diagnose::Mapping game = edits.empty() ? intent.mapping : commonest->change.applied_to(intent.mapping);
    const int decimals = intent.output.holds_cells() ? 0 : 2;
    std::string log;
    for (const scene::AnyPoint input : inputs) {
        const scene::AnyPoint result = diagnose::follow(game, input);
        log += fmt::format("{}={} {}=({}, {})\n", intent.ends.from, diagnose::pair_text(input.x, input.y),
                           intent.ends.to, fixed_text(result.x, decimals), fixed_text(result.y, decimals));
    }
    return log;
}

} // namespace coordlab::app
