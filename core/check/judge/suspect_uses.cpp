#include "check/judge/law.hpp"
#include "check/judge/uses.hpp"
#include "check/text/names.hpp"

#include <fmt/core.h>

#include <algorithm>

// What can be known with no drawing in sight.
namespace coordlab::check {
namespace {

using diagnose::Kind;

/// A rounding, with how what it rounds changes along the x and the y of a point.
struct Cut {
    Term term = nullptr;
    AnyVector gradient{};
};

class SuspectFinder {
public:
    explicit SuspectFinder(Analysis& analysis) : analysis_(analysis), trace_(analysis.run.trace()) {}

    std::vector<UseOfMouse> find() {
        add_warnings();
        for (const Direction& slope : trace_.slopes) add_slope(slope);
        for (const Test& ratio : trace_.whole_ratios) add_lost_ratio(ratio);
        if (!analysis_.is_snippet || !analysis_.pictures.empty()) return std::move(uses_);
        add_cuts();
        add_css_ratio();
        return std::move(uses_);
    }

private:
    void add(Use use, Origin at, const std::vector<Term>& picked, Suspicion suspicion) {
        uses_.push_back({.use = use, .occasion = {at}, .picked = picked, .suspicion = std::move(suspicion)});
    }

    SymbolValues state_of(Term formula) {
        return analysis_.states->state(symbols_in(formula), 0, States::Reach::shown);
    }

    /// One finding for each kind, with every read that it is about.
    void add_warnings() {
        for (const Warning& warning : trace_.warnings) {
            const auto& [kind, summary, fix, doubt] = warning.words;
            if (!warning.value->may_have_mouse) continue;
            TermNode read{.op = Op::named, .is_exact = true, .a = warning.value, .origin = warning.origin};
            const Term value = analysis_.terms().make(read);
            const auto known = std::ranges::find(uses_, summary, [](const UseOfMouse& use) -> std::string_view {
                return use.suspicion->mistake.summary;
            });
            if (known != uses_.end()) {
                known->picked.push_back(value);
                continue;
            }
            const auto kinds = std::array{Kind::stale_value, Kind::extra_offset, Kind::scale_inverted, Kind::y_flip};
            const Kind named = *std::ranges::find(kinds, kind, diagnose::kind_name);
            add(Use::place, warning.origin, {value},
                {{.kind = named, .summary = std::string(summary), .fix = std::string(fix)}, std::string(doubt)});
        }
    }

    /// `atan(dy / dx)` gives the same for opposite directions, unless a branch then tells them apart.
    void add_slope(const Direction& slope) {
        const Node& call = *slope.origin.site;
        const Node* function = call.enclosing(Form::function);
        bool is_told_apart = false;
        walk(function != nullptr ? *function : *call.enclosing(Form::block), [&](const Node& node) {
            const bool compares =
                node.form == Form::binary && node.op >= Operator::less && node.op <= Operator::greater_equal;
            return !(is_told_apart = is_told_apart || compares || is_among(node.word, "sign Sign signum copysign"));
        });
        const auto is_known = [&](const UseOfMouse& use) { return use.occasion.origin.site == &call; };
        if (is_told_apart || slope.is_dead || call.form != Form::call || call.parts.size() != 2 ||
            std::ranges::any_of(uses_, is_known))
            return;
        add(Use::aim, slope.origin, {slope.toward[0], slope.toward[1]},
            {{.kind = Kind::rotation_sense,
              .summary = "The angle is taken from a ratio, which is the same for opposite directions.",
              .fix = "Give y and x to atan2, each with its sign."},
             "This is right if the mouse is always on the same side of the thing."});
    }

    /// A ratio under 1 leaves nothing of the mouse, so there is no use to judge.
    void add_lost_ratio(const Test& ratio) {
        const Term value = (*analysis_.resolve)(ratio.condition);
        const Node& site = *ratio.condition->origin.site;
        const auto is_known = [&](const UseOfMouse& use) { return use.occasion.origin.site == &site; };
        if (ratio.is_dead || !is_number(value, 0) || is_number(bare(value)->a, 0) ||
            std::ranges::any_of(uses_, is_known))
            return;
        Suspicion suspicion{
            {.kind = Kind::integer_division,
             .summary = fmt::format("{} divides whole numbers, which gives 0, and the mouse is multiplied by that.",
                                    as_code(site.text())),
             .fix = "Make one side a fraction before the division."}};
        if (site.source->language != Language::rust && site.source->language != Language::gdscript)
            suspicion.changes = {{&site[0], fmt::format("(float){}", site[0].text())}};
        add(Use::place, ratio.condition->origin, {ratio.condition}, std::move(suspicion));
    }

    /// The mouse, or else two values that are named as an x and a y.
    std::optional<std::array<Symbol*, 2>> point_in(const std::vector<Term>& formulas) const {
        if (std::ranges::any_of(formulas, &TermNode::has_mouse)) return trace_.mouse;
        const std::vector<Symbol*> symbols = symbols_in(formulas);
        for (Symbol* x : symbols) {
            for (Symbol* y :
                 label_of(*x).ends_with('x') || label_of(*x).ends_with('X') ? symbols : std::vector<Symbol*>()) {
                if (are_partners(label_of(*x), label_of(*y))) return std::array{x, y};
            }
        }
        return std::nullopt;
    }

    Cut cut_of(Term rounding, const std::array<Symbol*, 2>& point) {
        const Term inner = bare(rounding)->a;
        SymbolValues values = state_of(inner);
        const auto at = [&](double x, double y) {
            return values.set(point[0], x), values.set(point[1], y), value_of(inner, values);
        };
        return {rounding, {(at(1000, 0) - at(0, 0)) / 1000, (at(0, 1000) - at(0, 0)) / 1000}};
    }

    void add_cuts() {
        std::map<std::size_t, std::vector<Term>> by_frame;
        for (const Term formula : trace_.formulas) {
            std::vector<Term>& own = by_frame[formula->origin.frame->serial];
            const auto rounds = [](Term part) { return is_rounding(part->op) && !part->is_constant; };
            const auto is_same = [&](Term other) { return same(other, formula); };
            if (is_rounding(bare(formula)->op) && std::ranges::none_of(parts_of(bare(formula)->a), rounds) &&
                std::ranges::none_of(own, is_same))
                own.push_back(formula);
        }
        // A third rounding is that of cube coordinates.
        for (const auto& [frame, roundings] : by_frame) {
            const std::optional<std::array<Symbol*, 2>> point =
                roundings.size() == 2 ? point_in(roundings) : std::nullopt;
            if (point) add_cut({cut_of(roundings[0], *point), cut_of(roundings[1], *point)});
        }
    }

    void add_cut(const std::array<Cut, 2>& cuts) {
        const auto [a, b] = std::array{cuts[0].gradient, cuts[1].gradient};
        const double cosine = std::abs(a.x * b.x + a.y * b.y) / (a.length() * b.length());
        const Node* function = cuts[0].term->origin.site->enclosing(Form::function);
        std::vector<const Node*> sums;
        bool has_branch = false;
        walk(function != nullptr ? *function : *analysis_.run.program().files()[0]->root, [&](const Node& node) {
            has_branch = has_branch || node.form == Form::branch;
            if (node.form == Form::binary && precedence_of(node.op) == 2 && is_value_of(node[0], cuts) &&
                is_value_of(node[1], cuts))
                sums.push_back(&node);
            return true;
        });
        if (has_branch) return; // It may go on to choose between neighbours.
        if (std::abs(cosine - 0.5) < 0.01 && std::abs(a.length() / b.length() - 1) < 0.02)
            add(Use::cell, cuts[0].term->origin, {cuts[0].term, cuts[1].term},
                {{.kind = Kind::cell_rounding,
                  .summary = "Each axis is rounded by itself, which does not give the nearest hexagon.",
                  .fix = "Round all three cube coordinates, then rebuild the one that moved furthest."},
                 "This is right if the cells are rhombuses, and not hexagons."});
        if (cosine < 1e-9 && a.x * a.y == 0 && sums.size() == 2 && sums[0]->op != sums[1]->op)
            add(Use::cell, {sums[0], cuts[0].term->origin.frame}, {cuts[0].term, cuts[1].term},
                {{.kind = Kind::cell_rounding,
                  .summary = "The isometric axes are cut to whole numbers before they are combined, which picks "
                             "rectangles and not diamonds.",
                  .fix = "Add and subtract the fractions first, and use floor once, on each result."},
                 "This is right if something else then finds which corner of the rectangle holds the mouse."});
    }

    /// It is one of the roundings, or a variable that is given one.
    static bool is_value_of(const Node& node, const std::array<Cut, 2>& cuts) {
        return std::ranges::any_of(cuts, [&](const Cut& cut) {
            const Node* site = cut.term->origin.site;
            const bool is_kept = site->parent->form == Form::declare || site->parent->form == Form::assign;
            return node.text() == site->text() || (is_kept && node.text() == (*site->parent)[0].text());
        });
    }

    /// An event's numbers grow with the canvas's CSS size, so multiplying by that again makes them grow with its
    /// square.
    void add_css_ratio() {
        Suspicion suspicion{{.kind = Kind::scale_inverted,
                             .summary = "The ratio of the canvas's sizes is upside down.",
                             .fix = "Multiply by the canvas's own size, and divide by its size on the page."}};
        std::vector<Term> wrong;
        for (const Term formula : trace_.formulas) {
            const std::vector<Symbol*> symbols = symbols_in(formula);
            const auto css = std::ranges::find_if(
                symbols, [](const Symbol* symbol) { return symbol->label.starts_with("the canvas's CSS"); });
            if (css == symbols.end() || !formula->has_mouse) continue;
            SymbolValues values = state_of(formula);
            set_mouse(values, trace_, {100, 100});
            const double before = value_of(formula, values);
            values.set(*css, 2 * values[*css]);
            if (!nearly(value_of(formula, values), 4 * before)) continue;
            wrong.push_back(formula);
            for (const Term part : parts_of(formula)) {
                const Node* site = part->origin.site;
                if (part->is_exact && part->op == Op::divide && !part->has_mouse && site->form == Form::binary &&
                    depends_on(part->a, **css) &&
                    std::ranges::count(suspicion.changes, site, &std::pair<const Node*, std::string>::first) == 0)
                    suspicion.changes.emplace_back(
                        site, fmt::format(fmt::runtime(site->has(Flag::bracketed) ? "({} / {})" : "{} / {}"),
                                          (*site)[1].text(), (*site)[0].text()));
            }
        }
        if (!wrong.empty()) add(Use::place, wrong[0]->origin, wrong, suspicion);
    }

    Analysis& analysis_;
    const Trace& trace_;
    std::vector<UseOfMouse> uses_;
};

} // namespace

std::vector<UseOfMouse> suspect_uses(Analysis& analysis) { return SuspectFinder(analysis).find(); }

} // namespace coordlab::check
