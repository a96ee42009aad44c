#include "check/finding.hpp"

#include "check/explain/idle_values.hpp"
#include "diagnose/mistakes/phrasing.hpp"
#include "io/number.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

// From the law's result to a verdict: what can be said for sure, and what the text leaves open.
namespace coordlab::check {
namespace {

using fmt::format;

/// The symbols that only one of the picking and the drawing reads.
struct OneSided {
    std::vector<const Symbol*> picking;
    std::vector<const Symbol*> drawing;
};

OneSided one_sided(Analysis& analysis, const Law& law) {
    const Link& link = law.link();
    const std::vector<Symbol*> picked =
        symbols_in(link.use == Use::hit ? link.picked : smoothed(analysis.terms(), link.picked));
    std::vector<Term> drawing = link.picture.terms();
    drawing.push_back(
        link.picture.guard); // It may choose between two ways of drawing, as when a board is turned round.
    const std::vector<Symbol*> drawn = symbols_in(drawing);
    const auto matters = [&](const Symbol* symbol) {
        return link.use == Use::hit || std::ranges::any_of(smoothed(analysis.terms(), link.picked), [&](Term key) {
                   return std::ranges::any_of(law.readings()[0].samples, [&](const Sample& sample) {
                       Values other = sample.values;
                       other.set(symbol, other[symbol] == 1 ? 0 : 1);
                       return !nearly(value_of(key, other), value_of(key, sample.values));
                   });
               });
    };
    OneSided sides;
    for (const Symbol* symbol : picked) {
        const bool is_hitbox = link.use == Use::hit && symbol->kind == Symbol::Kind::picture;
        if (!has(drawn, symbol) && symbol->kind != Symbol::Kind::mouse && !is_hitbox && !law.is_at_rest(symbol) &&
            !(symbol->kind == Symbol::Kind::unseen && symbol->usual != nullptr) && matters(symbol))
            sides.picking.push_back(symbol);
    }
    for (const Symbol* symbol : symbols_in(link.picture.points[0])) {
        const bool is_key = std::ranges::any_of(link.keys, [&](Term key) { return depends_on(key, *symbol); });
        if (!has(picked, symbol) && !has(link.unknowns, symbol) && !has(law.size_symbols(), symbol) &&
            symbol->kind != Symbol::Kind::counter && !is_key && !law.is_at_rest(symbol))
            sides.drawing.push_back(symbol);
    }
    return sides;
}

bool change_together(const Symbol& a, const Symbol& b) {
    return std::ranges::any_of(a.stores, [&](const Store& x) {
        return std::ranges::any_of(b.stores, [&](const Store& y) {
            return x.event == y.event && x.guard == y.guard && (x.is_step || y.is_step || x.guard != nullptr) &&
                   x.value->origin.frame == y.value->origin.frame;
        });
    });
}

/// The number that a text stands for, such as "64px", is not known.
bool counts_with_text(const Link& link) {
    std::vector<Term> formulas = link.picked;
    formulas.insert(formulas.end(), link.picture.points[0].begin(), link.picture.points[0].end());
    const auto is_text = [](Term term) { return bare(term)->op == Op::text || bare(term)->op == Op::join; };
    return std::ranges::any_of(parts_of(formulas), [&](Term part) {
        return (is_sum(part->op) || is_product(part->op)) && (is_text(part->a) || is_text(part->b));
    });
}

/// Whether a picture whose size is not seen is drawn half a cell on, as a mark in its middle would be.
bool adds_half_cell(const Law& law) {
    const auto is_half = [&](Term term) {
        const double size = std::abs(value_of(term, law.readings()[0].samples[0].values));
        return !term->has_counter && (size == 0.5 || std::abs(size - law.cell_size().x / 2) < 1);
    };
    return law.has_open_size() && std::ranges::any_of(parts_of(law.link().picture.points[0][0]), [&](Term part) {
               return is_sum(part->op) && part->is_exact && is_half(part->b);
           });
}

/// Whether a mark of known size and a cell's picture disagree on where the cell is, as when one is falling into it.
bool are_off_centre(const Law& mark, const Law& picture) {
    const auto centre = [](const Law& law) { return law.readings()[0].samples[0].drawing(AnyPoint()); };
    const AnyVector gap = centre(mark) - centre(picture);
    const bool is_sized =
        mark.link().picture.kind && mark.link().picture.kind < Drawing::Kind::polygon && !mark.has_open_size();
    return is_sized &&
           std::hypot(std::remainder(gap.x, mark.cell_size().x), std::remainder(gap.y, mark.cell_size().y)) > 4;
}

class Assessor {
public:
    Assessor(Analysis& analysis, const UseOfMouse& use, Depth depth) : analysis_(analysis), use_(use), depth_(depth) {
        finding_.use = use.use;
        finding_.at = result_.use_at = location_of(
            use.occasion.origin.site != nullptr ? *use.occasion.origin.site : *analysis.run.program().files()[0]->root);
        result_.family = use.family;
        // What the code itself asks the page or the window for can have any value.
        for (const Term part : parts_of(use.picked)) {
            const Symbol* read = part->is_exact ? symbol_of(part) : nullptr;
            if (read != nullptr && read->kind == Symbol::Kind::unseen && read->label.starts_with("the canvas"))
                analysis.states->make_ordinary(*read);
        }
    }

    Assessment run() && {
        if (use_.obstacle != nullptr) {
            cannot_tell(diagnose::sentence("the mouse passes through something that is not understood: " +
                                           use_.obstacle->doubt),
                        "Add the code that defines it.", use_.obstacle->site);
        } else if (!judge_links()) {
            cannot_tell(use_.links.empty()
                            ? format("No drawing of {} was found to hold this against.", as_code(use_.subject))
                            : "No click on the drawing could be worked out for this.",
                        "Add the code that draws it.");
            result_.is_choice = use_.use != Use::cell;
        }
        if (depth_ == Depth::correction || use_.links.empty())
            finding_.path = path_of(use_, result_.law ? &result_.law->link() : nullptr);
        result_.finding = std::move(finding_);
        return std::move(result_);
    }

private:
    void cannot_tell(std::string summary, std::string advice, const Node* site = nullptr) {
        finding_.verdict = Verdict::unknown;
        finding_.summary = std::move(summary);
        finding_.doubt = std::move(advice);
        finding_.mistakes.clear();
        finding_.witness.reset();
        result_.edits.clear();
        finding_.at = site != nullptr ? location_of(*site) : result_.use_at;
    }

    void doubt(std::string what) {
        if (finding_.verdict != Verdict::mistaken) return;
        finding_.verdict = Verdict::doubtful;
        finding_.doubt = std::move(what);
    }

    /// False if no link gave a click to try.
    bool judge_links() {
        std::vector<std::pair<Law, Score>> failed;
        failed.reserve(use_.links.size() + 1);
        std::optional<Law> held;
        for (const Link& link : use_.links) {
            if (counts_with_text(link)) continue;
            Law law(analysis_, link);
            const Score score = law.score(link.picked);
            if (link.use == Use::hit && !link.is_sure && law.coverage() < 0.3) continue;
            if (score.holds() && (!held || law.coverage() > held->coverage() ||
                                  (link.use == Use::place && law.cell_size().x < held->cell_size().x)))
                held = law;
            if (score.holds() && ((law.coverage() > 0.75 && !link.picture.occasion.is_dead) ||
                                  (link.use == Use::pair && !link.picks_cells)))
                break;
            if (score.missed > 0 && score.tried >= 4) failed.emplace_back(std::move(law), score);
        }
        // Wherever a small picture lies within its cell, the picking's cells must be as large as the lattice's.
        if (held && held->link().picks_cells && held->link().is_sure && held->is_square() && held->coverage() < 0.6) {
            if (Law whole = held->over_whole_cells();
                !whole.readings().empty() && !whole.steady_shift(whole.link().picked)) {
                const Score score = whole.score(whole.link().picked);
                if (score.missed > 0) failed.emplace_back(std::move(whole), score), held.reset();
            }
        }
        std::vector<const std::pair<Law, Score>*> order;
        for (const auto& one : failed) {
            if (one.first.link().is_sure) order.push_back(&one);
        }
        const auto rank = [](const auto* one) {
            return std::tuple(one->first.link().picture.occasion.is_dead, -std::round(one->first.coverage() * 4),
                              -one->first.cell_size().x, one);
        };
        std::ranges::sort(order, {}, rank);
        // A small picture in the middle of a cell does not show where the cell ends.
        const auto says_more = [&](const auto* one) {
            if (use_.use == Use::place)
                return one->first.link().picture.kind != Drawing::Kind::text &&
                       one->first.cell_size().x * 2 < held->cell_size().x;
            if (use_.use == Use::hit)
                return one->first.coverage() > 0.75 && !one->first.link().picture.occasion.is_dead &&
                       (held->coverage() <= 0.75 || held->link().picture.occasion.is_dead);
            return one->first.coverage() > 0.75 && held->coverage() < 0.6 &&
                   (one->first.cell_size() - held->cell_size()).length() < 1 && one->first.is_square() &&
                   one->first.link().picture.kind != Drawing::Kind::polygon && !are_off_centre(*held, one->first);
        };
        if (held) std::erase_if(order, std::not_fn(says_more));
        if (held && (order.empty() || (depth_ == Depth::verdict && use_.use == Use::place)))
            return judge_held(*held), true;
        for (const auto* one : order) {
            const bool is_outweighed = order[0]->first.is_square() && order[0]->first.coverage() > 0.75 &&
                                       !order[0]->first.link().picture.occasion.is_dead &&
                                       (order[0]->first.cell_size() - one->first.cell_size()).length() < 1;
            if (!is_outweighed && judge_anchor(one->first)) return true;
        }
        if (order.empty()) return false;
        result_.coverage = order[0]->first.coverage();
        result_.breaks_law = true;
        if (depth_ == Depth::verdict) return cannot_tell("The law does not hold.", ""), true;
        for (std::size_t i = 0; i < std::min<std::size_t>(order.size(), 3) && result_.edits.empty(); ++i)
            explain(order[i]->first);
        if (result_.edits.empty() && order.size() > 1) explain(order[0]->first);
        weigh();
        if (held && !held->link().picks_cells && (result_.is_choice || finding_.verdict == Verdict::unknown)) {
            result_.is_choice = false;
            cannot_tell("", "");
            judge_held(*held);
        }
        return true;
    }

    void judge_held(const Law& law) {
        result_.law = law;
        const Link& link = law.link();
        if (link.picks_cells) result_.coverage = law.coverage();
        const Location drawn = location_of(*link.picture.occasion.origin.site);
        finding_.verdict = Verdict::right;
        // A position is used where it is worked out, and not where it is drawn.
        for (const Term part : link.occasion.origin.site == link.picture.occasion.origin.site ? parts_of(link.picked[0])
                                                                                              : std::vector<Term>()) {
            if (part->has_mouse && part->is_exact && (part->op != Op::named || finding_.at == result_.use_at))
                finding_.at = location_of(*part->origin.site);
        }
        finding_.summary = format("{} on line {}{}.",
                                  link.use == Use::pair  ? "This undoes the conversion"
                                  : link.use == Use::hit ? "The area that is tested is where the thing is drawn"
                                  : link.picks_cells     ? "A click selects the cell that is drawn under it"
                                                         : "What the mouse places is drawn at the mouse",
                                  drawn.line, drawn.file == finding_.at.file ? "" : " of " + drawn.file);
        if (depth_ == Depth::verdict && link.use != Use::pair) return;
        const Link open = with_idle_values_freed(analysis_, link);
        const Law possible(analysis_, open, States::Reach::possible);
        const auto is_open = [](const Symbol* symbol) {
            return symbol->kind == Symbol::Kind::unseen && !symbol->doubt.empty();
        };
        if (std::ranges::none_of(possible.symbols(), is_open) || possible.score(open.picked).missed == 0 ||
            law.score(link.picked).missed > 0)
            return;
        // The doubt is the least that must be otherwise than usual for the law to fail.
        if (depth_ == Depth::verdict) return void(finding_.verdict = Verdict::doubtful);
        Values held;
        std::vector<std::string> needed;
        const std::vector<const Symbol*> symbols(possible.symbols().rbegin(), possible.symbols().rend());
        for (const Symbol* symbol : symbols) {
            if (!is_open(symbol) || held.has(symbol) || std::ranges::count(needed, symbol->doubt) > 0) continue;
            Values more = held;
            for (const Symbol* other : symbols) {
                if (is_open(other) && other->doubt == symbol->doubt && other->usual != nullptr &&
                    other->usual->is_constant)
                    more.set(other, other->usual->value);
            }
            if (possible.with(more).score(open.picked).missed > 0)
                held = more;
            else
                needed.insert(needed.begin(), symbol->doubt);
        }
        if (needed.empty()) needed.push_back((*std::ranges::find_if(possible.symbols(), is_open))->doubt);
        const Finding right = finding_;
        explain(possible);
        if ((link.use == Use::hit || link.use == Use::place) && (faults_.empty() || is_only({Kind::wrong_value}))) {
            finding_ = right;
            return result_.edits.clear();
        }
        if (faults_.size() > 2) {
            const Symbol* cause = *std::ranges::find(possible.symbols(), needed[0], &Symbol::doubt);
            finding_.mistakes = {worded({.kind = Kind::step_missing, .meant = cause->label})};
            finding_.summary = finding_.mistakes[0].summary;
            result_.edits.clear();
        }
        doubt(format("This is wrong only if {}.", fmt::join(needed, "; and if ")));
    }

    bool judge_anchor(const Law& law) {
        if (!law.holds_with_other_anchor(law.link().picked)) return false;
        judge_held(law);
        finding_.assumptions.emplace_back(
            "The picking agrees with the drawing's grid. Where the tile lies within its picture cannot be seen.");
        return true;
    }

    void explain(const Law& law) {
        result_.law = law;
        const Law& own = *result_.law;
        result_.witness = *own.score(own.link().picked).witness;
        result_.inverse = inverse_of(analysis_, own);
        Picking picking(analysis_, own);
        const bool is_anchor_open = own.has_open_anchor() && own.is_square() && !analysis_.is_snippet;
        result_.edits = small_edits(picking, is_anchor_open ? std::nullopt : result_.inverse);
        faults_ = result_.inverse ? faults_of(analysis_, own, *result_.inverse) : std::vector<Fault>();
        result_.rests_on_edit = faults_.empty() && !result_.edits.empty();
        const auto by_cost = [](const Edit& edit) {
            return std::pair(edit.cost, -static_cast<double>(edit.changes[0].site->span.begin));
        };
        if (result_.edits.empty() && faults_.empty() && result_.inverse && !analysis_.is_snippet && !is_anchor_open)
            result_.edits = small_edits(picking, std::nullopt);
        std::ranges::sort(result_.edits, {}, by_cost);
        const auto is_extra = [](const Edit& edit) {
            return edit.faults[0].kind == Kind::extra_offset || edit.faults[0].kind == Kind::extra_scale;
        };
        if (!result_.edits.empty()) {
            // An edit that names a wrong name or a lost fraction says more than a step of the drawing can.
            const std::vector<Fault>& shown = result_.edits[0].faults;
            if (faults_.empty() || shown.size() < faults_.size() ||
                (is_anchor_open && shown[0].kind == faults_[0].kind && shown[0].stage) ||
                shown[0].kind == Kind::axes_swapped || (faults_[0].kind == Kind::y_flip && !own.is_square()))
                faults_ = shown;
            // A number is half a tile only if it is so for the tile's usual size.
            const auto is_other_number = [&](const Edit& edit) {
                const std::optional<double> number =
                    is_extra(edit) ? parse_number(edit.faults[0].written) : std::nullopt;
                return number && *number > 2 && std::abs(*number - own.cell_size().x / 2) >= 1 &&
                       std::abs(*number - own.cell_size().y / 2) >= 1;
            };
            if (is_only({Kind::half_offset}) && own.link().picks_cells && is_other_number(result_.edits[0]))
                faults_ = shown;
            if (faults_[0].kind == Kind::wrong_value && std::ranges::any_of(result_.edits, is_extra))
                faults_ = std::ranges::find_if(result_.edits, is_extra)->faults;
        }
        if (faults_.empty() && result_.inverse) faults_ = number_for_name(own);
        if (faults_.empty() && is_displaced_area(own))
            faults_ = {{.kind = Kind::offset_missing, .area_offset = own.area_offset()}};
        is_explained_ = !faults_.empty();
        if (faults_.empty()) faults_ = values_left_out(own);
        for (Edit& edit :
             result_.inverse && !own.has_hexagons() ? rewrites(picking, *result_.inverse) : std::vector<Edit>())
            result_.edits.push_back(std::move(edit));
        if (result_.edits.empty() && is_only({Kind::order_swapped}))
            result_.edits = rewrites_after(picking, {Kind::extra_offset, Kind::extra_scale});
        if (result_.edits.empty() && faults_.size() > 1 && faults_.back().kind == Kind::cell_rounding)
            result_.edits = rewrites_after(picking, {Kind::cell_rounding});
        // An edit that changes something other than the named mistake works only by chance.
        for (Edit& edit : result_.edits)
            edit.cost += !edit.faults.empty() && edit.faults[0].kind == Kind::wrong_value && !faults_.empty() &&
                                 faults_[0].kind != Kind::wrong_value
                             ? 3
                             : 0;
        std::ranges::sort(result_.edits, {}, by_cost);
        finding_.verdict = Verdict::mistaken;
        finding_.mistakes.clear();
        for (const Fault& fault : faults_) finding_.mistakes.push_back(worded(fault));
        finding_.summary = faults_.empty()
                               ? "The picking does not undo the drawing, and no known mistake explains the difference."
                           : faults_.size() > 1 && is_only({Kind::offset_missing, Kind::step_missing})
                               ? "The mouse is used without undoing some steps of the drawing."
                               : finding_.mistakes[0].summary;
        finding_.witness = witness_of(analysis_, own, result_.witness);
        const std::vector<Term>& expressions = picking.expressions();
        const auto last = std::ranges::find_if(std::views::reverse(expressions), [](Term one) {
            return one->has_mouse && !is_variable_read(one) && bare(one)->symbol == nullptr &&
                   one->origin.site->form != Form::list;
        });
        const auto first = std::ranges::find_if(expressions, &TermNode::has_mouse);
        const bool is_at_drawing = own.link().occasion.origin.site == own.link().picture.occasion.origin.site;
        const Node* site = !result_.edits.empty()                        ? result_.edits[0].changes[0].site
                           : own.link().use == Use::hit                  ? nullptr
                           : last != expressions.rend()                  ? (*last)->origin.site
                           : is_at_drawing && first != expressions.end() ? (*first)->origin.site
                                                                         : nullptr;
        finding_.at = site != nullptr ? location_of(*site) : result_.use_at;
    }

    /// It has the picture's size, moves with it, and overlaps it.
    bool is_displaced_area(const Law& law) {
        const Score score = law.score(law.link().picked);
        if (law.link().use != Use::hit || law.coverage() <= 0.9 || law.area_offset().length() < 4 ||
            score.missed * 5 > score.tried * 3)
            return false;
        const OneSided sides = one_sided(analysis_, law);
        return sides.picking.empty() && sides.drawing.empty() && law.always_touches();
    }

    /// The picking has a number where the drawing has a name.
    std::vector<Fault> number_for_name(const Law& law) {
        const std::vector<Term> parts = parts_of(law.link().picked);
        for (const Symbol* symbol : one_sided(analysis_, law).drawing) {
            for (const Term number : parts) {
                if (!number->is_constant || !number->is_exact || number->value < 2) continue;
                Inverse held = *result_.inverse;
                held.sample.set(symbol, number->value);
                if (differs_only_by_rounding(analysis_, held))
                    return {{.written = spelled(number), .meant = label_of(*symbol)}};
            }
        }
        return {};
    }

    /// The picking is right until play changes values that only the drawing reads, as when there is no camera in it.
    std::vector<Fault> values_left_out(const Law& law) {
        const std::vector<Term> drawn = parts_of(law.link().picture.points[0]);
        std::vector<const Symbol*> moving = one_sided(analysis_, law).drawing;
        std::erase_if(moving, [&](const Symbol* symbol) { return !analysis_.states->varies(*symbol); });
        const Values start = analysis_.states->state(law.symbols(), 0, States::Reach::shown);
        for (const bool is_neutral : {false, true}) {
            Values held;
            std::vector<Fault> faults;
            for (const Symbol* symbol : moving) {
                const bool scales = analysis_.states->quantity_of(*symbol) == Quantity::factor;
                held.set(symbol, !is_neutral ? start[symbol] : scales ? 1 : 0);
                const auto read = std::ranges::find_if(
                    drawn, [&](Term part) { return symbol_of(part) == symbol && is_variable_read(part); });
                faults.push_back({.kind = scales ? Kind::step_missing : Kind::offset_missing,
                                  .meant = read != drawn.end() ? spelled(*read) : label_of(*symbol)});
            }
            if (!faults.empty() && law.with(held).score(law.link().picked, true).holds()) return faults;
        }
        return {};
    }

    [[nodiscard]] bool is_only(std::initializer_list<Kind> kinds) const {
        return !faults_.empty() && std::ranges::all_of(faults_, [&](const Fault& fault) {
            return std::ranges::count(kinds, fault.kind) > 0;
        });
    }

    /// Whether the text shows how it changes, or it is taken to be any ordinary value.
    bool is_known(const Symbol& symbol) {
        return analysis_.states->varies(symbol) || symbol.kind == Symbol::Kind::share ||
               (analysis_.is_snippet && is_undefined(symbol));
    }

    /// A witness cannot rest on what a call that is not known gives, unless both sides read it alike.
    void weigh_unknown_results(const OneSided& sides) {
        std::vector<Term> values =
            result_.rests_on_edit && !is_only({Kind::axes_swapped, Kind::cell_rounding}) &&
                    (use_.use == Use::hit || !is_only({Kind::sign_flipped, Kind::scale_inverted}))
                ? use_.picked
                : std::vector<Term>();
        for (const Symbol* symbol : sides.picking) {
            for (const Store& store : symbol->stores) values.push_back((*analysis_.resolve)(store.value));
        }
        for (const Symbol* symbol : analysis_.is_snippet ? std::vector<Symbol*>() : symbols_in(values)) {
            const bool is_position = use_.use == Use::hit && analysis_.drawn_symbols.contains(symbol);
            if ((symbol->is_result || is_undefined(*symbol) ||
                 (symbol->kind == Symbol::Kind::picture && use_.use == Use::hit && !result_.edits.empty() &&
                  result_.rests_on_edit)) &&
                (!is_position || symbol->kind == Symbol::Kind::picture))
                doubt(format("This depends on {}, whose value the code does not show.", as_code(label_of(*symbol))));
        }
    }

    /// The mouse may be worked out in one way for a menu and in another for the board.
    void weigh_modes(const Law& law) {
        const std::vector<Symbol*> drawn = symbols_in(law.link().picture.terms());
        for (const Symbol* flag : analysis_.is_snippet ? std::vector<Symbol*>() : symbols_in(use_.picked)) {
            if (analysis_.states->quantity_of(*flag) != Quantity::flag || has(drawn, flag)) continue;
            for (const double value : {0, 1}) {
                Values held;
                held.set(flag, value);
                const Law within = law.with(held);
                if (within.score(use_.picked, true).holds() || within.holds_with_other_anchor(use_.picked))
                    doubt(format("This is right if it matters only while {} is {}.", as_code(label_of(*flag)),
                                 value != 0));
            }
        }
    }

    void weigh_values(const OneSided& sides) {
        const auto name = [](const Symbol* symbol) {
            return label_of(*symbol).empty()
                       ? "an input"
                       : as_code(label_of(*symbol) == "?" && symbol->site != nullptr ? symbol->site->text()
                                                                                     : label_of(*symbol));
        };
        for (const Symbol* symbol : sides.picking) {
            if (symbol->kind == Symbol::Kind::share) result_.is_choice = true; // A scatter.
            if (symbol->holds_mouse && symbol->kind == Symbol::Kind::variable &&
                !analysis_.drawn_symbols.contains(symbol))
                result_.is_choice = true; // A drag.
            const bool is_mixed_up = is_only({Kind::axes_swapped, Kind::y_flip}) &&
                                     symbol->kind != Symbol::Kind::unknown &&
                                     analysis_.states->quantity_of(*symbol) != Quantity::flag;
            if (is_mixed_up ||
                (is_known(*symbol) && (symbol->kind != Symbol::Kind::variable ||
                                       (!is_undefined(*symbol) && analysis_.drawn_symbols.contains(symbol))))) {
                for (const Symbol* other : sides.drawing) {
                    if (change_together(*symbol, *other) && !is_mixed_up)
                        doubt(format("This is right if {} and {} are kept in step.", name(symbol), name(other)));
                }
            } else if (is_known(*symbol) && !is_undefined(*symbol) && !result_.edits.empty()) {
                doubt(format("This is right if {} is applied to the drawing in a way that is not seen.", name(symbol)));
            } else {
                return cannot_tell(format("The picking reads {}, and the drawing does not.", name(symbol)),
                                   "Add the line that sets it, or the part of the drawing that uses it. If it is one "
                                   "of the drawing's values, give it the same name.",
                                   site_of(*symbol));
            }
        }
        const auto changes = [&](const Symbol* symbol) {
            return is_known(*symbol) && analysis_.states->quantity_of(*symbol) != Quantity::flag;
        };
        for (const Symbol* symbol : sides.drawing) {
            if (is_only({Kind::wrong_value}) && (is_undefined(*symbol) || !is_known(*symbol)))
                doubt(format("This is right if {} is {}.", name(symbol), as_code(faults_[0].written)));
            if (is_known(*symbol) || (symbol->kind == Symbol::Kind::unseen && symbol->usual != nullptr) ||
                std::ranges::any_of(sides.drawing, changes))
                continue;
            if (faults_.empty() || symbol->kind == Symbol::Kind::input ||
                (symbol->kind == Symbol::Kind::unknown && !symbol->is_result))
                return cannot_tell(format("The drawing depends on {}, whose value is not known.", name(symbol)),
                                   "Add the code that gives it.", symbol->site);
            doubt(format("This depends on {}, whose value the code does not show.", name(symbol)));
        }
    }

    [[nodiscard]] const Node* site_of(const Symbol& symbol) const {
        const std::vector<Term> parts = parts_of(use_.picked);
        const auto read =
            std::ranges::find_if(parts, [&](Term part) { return part->is_exact && symbol_of(part) == &symbol; });
        return read != parts.end() ? (*read)->origin.site : symbol.site;
    }

    /// A number that only the picking subtracts may be where the page or the frame puts the picture.
    void weigh_unseen_corner() {
        const std::vector<Term> smooth = smoothed(analysis_.terms(), use_.picked);
        for (Symbol* symbol : (is_only({Kind::extra_offset}) || (is_only({Kind::wrong_value, Kind::half_offset}) &&
                                                                 result_.law->steady_shift(use_.picked)))
                                  ? symbols_in(smooth)
                                  : std::vector<Symbol*>()) {
            Values moved = result_.witness.values;
            moved.set(symbol, 50);
            const bool cancels = std::ranges::all_of(
                smooth, [&](Term key) { return nearly(value_of(key, moved), value_of(key, result_.witness.values)); });
            if (symbol->kind != Symbol::Kind::unseen || !is_number(symbol->usual, 0) ||
                (cancels && use_.use != Use::hit) || analysis_.states->varies(*symbol))
                continue;
            doubt(format("This is right if {} makes up for {}.",
                         faults_[0].written.empty() ? "the difference" : as_code(faults_[0].written), symbol->label));
            result_.edits.clear();
        }
    }

    /// A picture whose size is not seen may be drawn a steady way up and to the left, to put its middle at the mouse.
    [[nodiscard]] bool may_hold_by_middle(const Law& law, const OneSided& sides) const {
        constexpr double largest_half = 128;
        const std::optional<AnyPoint> corner =
            law.link().use == Use::place ? law.landing(result_.witness) : std::nullopt;
        const AnyVector back = corner ? result_.witness.mouse - *corner : AnyVector();
        return is_only({Kind::offset_missing}) && sides.drawing.empty() &&
               (!law.link().picture.kind || !law.size_symbols().empty()) && std::min(back.x, back.y) > 0 &&
               std::max(back.x, back.y) <= largest_half;
    }

    /// Offsets that play does not change, and that move nothing but what the mouse placed: the parts of a menu, say.
    [[nodiscard]] bool is_own_layout(const Law& law, const OneSided& sides) const {
        const auto moves_others = [&](const Fault& fault) {
            const Term offset =
                !fault.stage ? nullptr : fault.stage->axes[fault.stage->axes[0].term != nullptr ? 0 : 1].term;
            return offset == nullptr || std::ranges::any_of(analysis_.pictures, [&](const Picture& other) {
                       return !other.points[0][0]->may_have_mouse &&
                              std::ranges::any_of(parts_of(other.points[0]), [&](Term part) {
                                  return part->origin.site != nullptr && same(part, offset);
                              });
                   });
        };
        const auto is_played = [](const Symbol* symbol) {
            return Resolver::has_steps(*symbol) || symbol->kind == Symbol::Kind::unseen ||
                   symbol->kind == Symbol::Kind::window || symbol->holds_mouse;
        };
        return law.link().use == Use::place && !analysis_.is_snippet && is_only({Kind::offset_missing}) &&
               sides.picking.empty() && std::ranges::none_of(sides.drawing, is_played) &&
               std::ranges::none_of(faults_, moves_others);
    }

    void weigh() {
        const Law& law = *result_.law;
        const Link& link = law.link();
        const Score score = law.score(link.picked);
        const bool is_near = link.picks_cells && score.missed * 2 < score.tried && !law.is_square();
        const bool is_constant_only =
            is_only({Kind::extra_offset, Kind::extra_scale, Kind::wrong_value, Kind::half_offset});
        const OneSided sides = one_sided(analysis_, law);
        // A tooltip beside the mouse, a slider, a hitbox of another size and a building held by its middle are choices.
        const bool is_snapped_thing = link.use == Use::cell &&
                                      link.occasion.origin.site == link.picture.occasion.origin.site &&
                                      law.is_larger_than_cell();
        if (link.use == Use::place || link.use == Use::hit || is_snapped_thing) {
            // In a row of things, the first is hit and later ones are not.
            const bool drifts = link.use == Use::hit && link.picked[0]->has_counter && score.missed < score.tried &&
                                !result_.edits.empty();
            const bool undoes_nothing = is_only({Kind::extra_offset, Kind::extra_scale, Kind::wrong_value,
                                                 Kind::half_offset, Kind::integer_division}) &&
                                        std::ranges::none_of(sides.picking, [&](const Symbol* s) {
                                            return analysis_.drawn_symbols.contains(s) && is_known(*s);
                                        });
            result_.is_choice = faults_.empty() || (undoes_nothing && !drifts) ||
                                (is_only({Kind::wrong_value}) && !drifts) || may_hold_by_middle(law, sides) ||
                                is_own_layout(law, sides) ||
                                (link.use == Use::hit && law.always_touches() && !is_only({Kind::axes_swapped}));
            if (link.use == Use::hit && law.coverage() > 0.75 &&
                (!result_.edits.empty() || (!faults_.empty() && faults_[0].area_offset)))
                result_.is_choice = false;
        }
        if (faults_.empty() && !is_near &&
            (link.use != Use::pair || !link.occasion.origin.site->source->path.empty())) {
            cannot_tell(
                "The picking does not undo the drawing that was found for it, and no known mistake explains that.",
                "If it is drawn somewhere else too, add that code.");
            return;
        }
        weigh_unseen_corner();
        weigh_values(sides);
        weigh_unknown_results(sides);
        weigh_modes(law);
        if (link.use == Use::pair && is_only({Kind::extra_offset, Kind::extra_scale}) && sides.picking.empty() &&
            analysis_.is_snippet)
            doubt(format("This is right if {} undoes something that happens after the drawing, such as a title bar or "
                         "a scaled window.",
                         as_code(faults_[0].written)));
        const bool rounds_to_nearest = std::ranges::any_of(faults_, [](const Fault& f) {
            return f.kind == Kind::cell_rounding && f.rounding >= Op::round_up && f.rounding <= Op::round_even;
        });
        const bool is_anchor_seen =
            link.picture.kind ? (law.is_square() && !adds_half_cell(law)) || link.picture.kind == Drawing::Kind::polygon
                              : link.gives_centre;
        if (link.picks_cells && !is_anchor_seen &&
            (is_constant_only || rounds_to_nearest || faults_.empty() || !law.is_square() || link.picture.kind) &&
            (faults_.size() <= 1 || (link.picture.kind && law.is_square())) && law.steady_shift(link.picked))
            doubt("This is right if each tile's picture is anchored by another point, such as its centre, which the "
                  "code does not show.");
        if (link.picture.occasion.is_forced && analysis_.run.trace().has_transforms && !sides.picking.empty())
            doubt("This is right if the drawing runs under a transform. What calls it could not be followed.");
        if (!is_explained_ && !faults_.empty() && result_.edits.empty())
            doubt("This is right if those values are taken into account somewhere that was not followed.");
        if (link.occasion.is_dead || link.picture.occasion.is_dead) doubt("Nothing calls this code yet.");
        if (std::ranges::any_of(analysis_.run.program().files(),
                                [](const SharedTree& file) { return file->is_guessed; }))
            doubt("A bracket is not closed. It was taken to end with its line.");
    }

    Analysis& analysis_;
    const UseOfMouse& use_;
    Depth depth_;
    Assessment result_;
    Finding finding_;
    std::vector<Fault> faults_;
    bool is_explained_ = false; ///< The faults are known to be all that is wrong.
};

} // namespace

Assessment assess(Analysis& analysis, const UseOfMouse& use, Depth depth) {
    return Assessor(analysis, use, depth).run();
}

} // namespace coordlab::check
