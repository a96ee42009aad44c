#include "check/correct/correction.hpp"
#include "check/compare/sorting.hpp"

#include <algorithm>
#include <tuple>

namespace coordlab::check {
namespace {

/// Each try reads the whole picking again, so a long one gets fewer tries.
constexpr std::size_t bytes_per_search = 200'000;
constexpr std::size_t least_tries = 3;

/// Lines changed or left unused, then characters changed.
using Cost = std::pair<std::size_t, std::size_t>;

struct Attempt {
    Edit edit;
    std::string text;
    Cost cost;
};

std::size_t characters_changed(std::string_view before, std::string_view after) {
    std::array<int, 256> surplus{};
    for (const char c : before) ++surplus[static_cast<unsigned char>(c)];
    for (const char c : after) --surplus[static_cast<unsigned char>(c)];
    std::size_t count = 0;
    for (const int difference : surplus) count += static_cast<std::size_t>(std::abs(difference));
    return count;
}

Cost cost_of(const Edit& edit, std::string_view source) {
    std::set<std::size_t> lines;
    std::size_t characters = 0;
    for (const auto& [span, text] : edit.replacements) {
        const std::string_view old = source.substr(span.begin, span.end - span.begin);
        if (old == text) continue;
        lines.insert(source.rfind('\n', span.begin));
        characters += characters_changed(old, text);
    }
    // A line that no longer does anything is a little worse than one more line changed.
    return {4 * lines.size() + 5 * edit.lines_left_unused, characters};
}

/// The picking with another text. Nothing if that has lost the result, or a step that it must keep.
std::optional<BoxReading> reread(const Reading& reading, std::string text) {
    const BoxReading& old = *reading.pick;
    BoxReading pick{parse(std::move(text), reading.language, Box::pick), old.bindings};
    for (const auto& [key, name] : reading.draw.flow.definitions) {
        if (name->op == Op::named && !reading.draw.flow.locals.contains(key))
            pick.bindings.imports.emplace(key, name->a);
    }
    pick.refresh();
    const Site* const site = same_site(pick.flow, old.result);
    if (site == nullptr) return std::nullopt;
    pick.result = reading.in_order(*site, pick.tree);
    pick.point_text = old.point_text;
    const std::vector<Term> names = names_in(pick.result.terms(), true);
    if (!std::ranges::all_of(reading.page_names, [&](const std::string& key) { return has_key(names, key); }))
        return std::nullopt;
    return pick;
}

class Corrector {
public:
    explicit Corrector(const Comparison& comparison)
        : comparison_(comparison), source_(*comparison.reading().pick->tree.source),
          right_(comparison.judge(comparison.reading().pick->result.terms()).axes) {}

    std::optional<Correction> by_small_edits(bool swaps_any_name) const {
        std::array<std::vector<Edit>, 2> by_axis;
        for (const Attempt& attempt : attempts(small_edits(comparison_, swaps_any_name), false)) {
            const std::optional<TermPair> terms = terms_of(attempt.text);
            const Agreement agreement = terms ? comparison_.judge(*terms) : Agreement();
            if (agreement.is_full()) return Correction{attempt.text, {*attempt.edit.mistake}};
            for (const std::size_t axis : {0U, 1U}) {
                if (agreement.axes[axis] && !right_[axis] && by_axis[axis].size() < 3)
                    by_axis[axis].push_back(attempt.edit);
            }
        }
        for (const Edit& x : by_axis[0]) {
            for (const Edit& y : by_axis[1]) {
                std::vector<Replacement> both = x.replacements;
                both.insert(both.end(), y.replacements.begin(), y.replacements.end());
                const std::optional<std::string> text = edited(source_, both);
                if (text && is_right(*text)) return Correction{*text, {*x.mistake, *y.mistake}};
            }
        }
        return std::nullopt;
    }

    /// `may_go_on` lets one edit put all but the rounding right, and a second the rounding.
    std::optional<Attempt> by_rewriting(const Stages& stages, const Stages& renumbering, bool may_go_on) const {
        std::optional<Attempt> in_two;
        may_go_on = may_go_on && comparison_.picks_cells() &&
                    !comparison_.is_right_unrounded(comparison_.reading().pick->result.terms());
        for (Attempt& attempt : attempts(rewrites(comparison_, stages, renumbering, right_), true)) {
            if (in_two && in_two->cost < attempt.cost) break;
            const std::optional<TermPair> terms = terms_of(attempt.text);
            if (!terms) continue;
            if (comparison_.judge(*terms).is_full()) return std::move(attempt);
            if (!may_go_on || !comparison_.is_right_unrounded(*terms) || !rounds_point(*terms)) continue;
            may_go_on = false;
            Reading next = comparison_.reading();
            next.pick = reread(next, attempt.text);
            const Comparison again(next);
            in_two = Corrector(again).by_rewriting(stages, renumbering, false);
            if (in_two)
                in_two->cost = {4 * changed_lines(source_, in_two->text).size(),
                                in_two->cost.second + attempt.cost.second};
        }
        return in_two;
    }

    /// Whether a cell comes from a division that would round toward zero if both of its sides were whole.
    bool leaves_division_in_doubt(const std::string& text) const {
        return comparison_.picks_cells() && puts_types_first(comparison_.reading().language) &&
               any_part((*terms_of(text))[0], [](const Term& part) { return part->moves && part->is_assumed; });
    }

private:
    std::optional<TermPair> terms_of(const std::string& text) const {
        try {
            const std::optional<BoxReading> pick = reread(comparison_.reading(), text);
            return pick ? std::optional(pick->result.terms()) : std::nullopt;
        } catch (const Unreadable&) {
            return std::nullopt; // The edit took it past a limit.
        }
    }

    bool is_right(const std::string& text) const {
        const std::optional<TermPair> terms = terms_of(text);
        return terms && comparison_.judge(*terms).is_full();
    }

    /// The cheapest first, each text once. Rewrites are the last resort, and get more tries.
    std::vector<Attempt> attempts(std::vector<Edit> edits, bool are_rewrites) const {
        std::vector<Attempt> all;
        for (Edit& edit : edits) {
            Cost cost = cost_of(edit, source_);
            if (!are_rewrites) cost.second = 0; // Small edits come in the order of their likelihood.
            if (cost.first > 0) all.push_back({std::move(edit), {}, cost});
        }
        sort_stably(all, [](const Attempt& attempt) { return attempt.cost; });
        const std::size_t tries = std::max(least_tries, bytes_per_search / source_.size()) * (are_rewrites ? 4 : 1);
        std::vector<Attempt> distinct;
        std::set<std::size_t> seen;
        for (Attempt& attempt : all) {
            if (distinct.size() == tries) break;
            std::optional<std::string> text = edited(source_, attempt.edit.replacements);
            if (!text || !seen.insert(std::hash<std::string>{}(*text)).second) continue;
            attempt.text = std::move(*text);
            distinct.push_back(std::move(attempt));
        }
        return distinct;
    }

    const Comparison& comparison_;
    const std::string& source_;
    std::array<bool, 2> right_;
};

} // namespace

std::optional<Correction> correct(const Comparison& comparison, std::size_t target, bool is_explained) {
    const Corrector corrector(comparison);
    std::optional<Correction> small = corrector.by_small_edits(false);
    if (!small && !is_explained) small = corrector.by_small_edits(true);
    if (small && !corrector.leaves_division_in_doubt(small->text)) return small;
    const Stages& stages = comparison.targets()[target].stages;
    // Flooring before the cells are renumbered keeps a pixel on a border in the cell that is drawn over it.
    const Stages renumbering = comparison.picks_cells() ? renumbering_of(comparison.stages()) : Stages();
    std::optional<Attempt> rewritten = corrector.by_rewriting(stages, {}, true);
    if (auto other =
            renumbering.empty() ? std::nullopt : corrector.by_rewriting(from_tile_size(stages), renumbering, true)) {
        if (!rewritten || other->cost.first <= rewritten->cost.first) rewritten = std::move(other);
    }
    if (!rewritten) return small;
    return Correction{rewritten->text, small ? small->mistakes : std::vector<Mistake>()};
}

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        if (line.ends_with('\r')) line.remove_suffix(1);
        lines.push_back(line);
    }
    return lines;
}

std::vector<std::size_t> changed_lines(std::string_view before, std::string_view after) {
    const std::vector<std::string_view> old = lines_of(before);
    const std::vector<std::string_view> now = lines_of(after);
    const std::set<std::string_view> kept(old.begin(), old.end());
    std::vector<std::size_t> changed;
    for (std::size_t i = 0; i < now.size(); ++i) {
        if (old.size() == now.size() ? old[i] != now[i] : !kept.contains(now[i])) changed.push_back(i + 1);
    }
    return changed;
}

} // namespace coordlab::check
