#include "check/judge/boxes.hpp"

#include "check/judge/box_outputs.hpp"
#include "check/text/names.hpp"
#include "io/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace coordlab::check {
namespace {

std::string key_of(const Symbol& symbol) { return plain(label_of(symbol)); }
/// A loop's counter has no name but that of the variable which it is read through.
std::string name_in(const Output& output, const Symbol& symbol) {
    for (const Term part : symbol.kind == Symbol::Kind::counter ? parts_of(output.terms) : std::vector<Term>()) {
        if (part->is_exact && part->origin.site->form == Form::name && depends_on(part, symbol))
            return std::string(part->origin.site->word);
    }
    return label_of(symbol);
}

bool is_free(const Symbol& symbol) {
    return is_undefined(symbol) || (symbol.kind == Symbol::Kind::unknown && !symbol.holds_mouse);
}

std::array<std::string, 2> chosen_names(const std::string& choice) {
    const std::size_t comma = choice.find(',');
    if (comma == std::string::npos) return {plain(choice) + ".x", plain(choice) + ".y"};
    return {plain(choice.substr(0, comma)), plain(choice.substr(comma + 1))};
}

class BoxReader {
public:
    BoxReader(Analysis& analysis, const PairRequest& request) : analysis_(analysis), request_(request) {}

    BoxesReading read() {
        const std::vector<SharedTree>& boxes = analysis_.run.program().files();
        for (int pass = 0; pass < 4 && (pass < 2 || analysis_.run.heap().has_learned()); ++pass) {
            analysis_.run.begin_pass();
            for (std::size_t i = 0; i < boxes.size(); ++i) runs_.at(i) = run_box(analysis_, *boxes[i]);
        }
        keep_likeliest(runs_[0].outputs, request_.draw.result);
        keep_likeliest(runs_[1].outputs, request_.pick.result);
        terms_ = &analysis_.terms();
        analysis_.prepare();
        analysis_.window = {};
        if (boxes.size() == 2) {
            for (const Output& output : runs_[1].outputs) note_names(output, picked_names_);
        }
        choose_drawing();
        if (boxes.size() == 2) choose_picking();
        const Conversion none{{}, analysis_.mouse()};
        reading_.link = pair_link(analysis_, reading_.draw.conversion, reading_.pick ? reading_.pick->conversion : none,
                                  reading_.names_cells);
        return std::move(reading_);
    }

private:
    /// Of a long paste, the last ones, and any that the user has named.
    static void keep_likeliest(std::vector<Output>& outputs, const std::string& choice) {
        constexpr std::size_t most_outputs = 40;
        std::erase_if(outputs, [&](const Output& output) {
            return &output >= outputs.data() + std::min(outputs.size(), most_outputs) &&
                   (choice.empty() || !is_chosen(output, choice));
        });
    }

    static void note_names(const Output& output, std::vector<std::string>& names) {
        for (const Symbol* symbol : output.terms[0] != nullptr ? symbols_in(output.terms) : std::vector<Symbol*>()) {
            const bool is_parameter = output.trial && std::ranges::any_of(output.trial->inputs, [&](Term input) {
                                          return input->symbol == symbol;
                                      });
            if (is_free(*symbol) && !is_parameter) names.push_back(key_of(*symbol));
        }
    }

    /// `zoom`, `camera.zoom` and `_zoom` are one value.
    static int likeness(const std::string& a, const std::string& b) {
        if (a == b) return 3;
        const std::vector<std::string> first = words_in(a);
        const std::vector<std::string> second = words_in(b);
        if (first == second) return 2;
        const auto owned = [](const std::string& name) {
            return name.find('.') == std::string::npos ? "" : name.substr(name.find('.') + 1);
        };
        const auto are_alike = [](const std::string& x, const std::string& y) {
            const std::string owner = x.substr(0, x.find('.'));
            const std::string other = y.substr(0, y.find('.'));
            return (owner.starts_with(other) || other.starts_with(owner)) &&
                   words_in(owner).size() == words_in(other).size();
        };
        const bool is_half = is_among(owned(a), "x y pos.x pos.y position.x position.y");
        return (owned(a) == b && b.size() > 1) || (owned(b) == a && a.size() > 1) ||
                       (!owned(a).empty() && owned(a) == owned(b) && (!is_half || are_alike(a, b)))
                   ? 1
                   : 0;
    }

    /// The two values that are most like a point going in: read by one box only, and the first that the arithmetic
    /// starts from.
    std::optional<std::array<Symbol*, 2>> point_of(const Output& output, const std::string& choice,
                                                   const std::vector<std::string>& others, bool picks) const {
        std::vector<Symbol*> all = symbols_in(output.terms);
        std::erase_if(all, [&](Symbol* symbol) {
            const std::vector<Term> without =
                replaced(*terms_, output.terms, std::array{terms_->of(*symbol)}, std::array{terms_->number(3)});
            const bool is_idle =
                without[0]->value == output.terms[0]->value && without[1]->value == output.terms[1]->value;
            return is_idle || (!is_free(*symbol) && symbol->kind != Symbol::Kind::counter);
        });
        // A picking that has `mx` for both axes still takes a point.
        for (const Symbol* one : picks ? std::vector(all) : std::vector<Symbol*>()) {
            std::string partner = key_of(*one);
            const bool is_in_both = depends_on(output.terms[0], *one) && depends_on(output.terms[1], *one);
            if (!is_in_both || !axis_named(partner) || !is_among(partner.substr(partner.size() - 1), "x y X Y"))
                continue;
            partner.back() = static_cast<char>(partner.back() + (axis_named(partner) == 0 ? 1 : -1));
            if (std::ranges::none_of(all, [&](const Symbol* other) { return key_of(*other) == partner; }))
                all.push_back(&terms_->new_symbol(Symbol::Kind::variable, partner));
        }
        const std::array<std::string, 2> wanted = chosen_names(choice);
        const std::vector<Symbol*> parameters =
            output.trial ? inputs_in(*output.trial, output.terms) : std::vector<Symbol*>();
        std::optional<std::array<Symbol*, 2>> best;
        double best_score = -1e9;
        for (Symbol* x : all | std::views::take(24)) {
            for (Symbol* y : all | std::views::take(24)) {
                const std::array names{key_of(*x), key_of(*y)};
                if (x == y || (!choice.empty() && names != wanted)) continue;
                double score = are_partners(names[0], names[1]) ? 6 : are_partners(names[1], names[0]) ? -6 : 0;
                for (const std::size_t axis : {0U, 1U})
                    score += fitness(axis == 0 ? *x : *y, output.terms[axis], output.terms[1 - axis], others, picks) +
                             (std::ranges::count(parameters, axis == 0 ? x : y) > 0 ? 14 : 0);
                if (score > best_score) std::tie(best, best_score) = std::pair(std::array{x, y}, score);
            }
        }
        return best;
    }

    static double fitness(Symbol& symbol, Term own, Term other, const std::vector<std::string>& others, bool picks) {
        const std::string name = key_of(symbol);
        const bool is_shared =
            std::ranges::any_of(others, [&](const std::string& one) { return likeness(one, name) > 0; });
        const std::vector<Symbol*> order = symbols_in(own);
        const auto place = std::ranges::find(order, &symbol) - order.begin();
        double score = (is_shared ? -12 : 0) + (depends_on(own, symbol) ? 2 - 0.2 * static_cast<double>(place) : -2) +
                       (symbol.kind == Symbol::Kind::counter ? 8 : 0);
        score += picks ? (has_word(name, "mouse mx my cursor pointer click touch event e ev") ? 5 : 0)
                       : (has_word(name, "col column row") ? 3 : 0);
        score -= has_word(name, vocabulary::view) ? 4 : 0;
        score -= symbol.kind == Symbol::Kind::unknown ? 3 : 0;
        // A point goes straight in, and a value that both axes are scaled by does not.
        for (const Term part : parts_of(own)) {
            const bool is_divisor = part->op == Op::divide && depends_on(part->b, symbol);
            if (is_divisor || ((part->op == Op::sin || part->op == Op::cos) && depends_on(part, symbol))) score -= 20;
            if (part->op == Op::subtract && symbol_of(part->b) == &symbol) score -= 0.5;
        }
        return score - (depends_on(other, symbol) ? 1 : 0);
    }

    [[noreturn]] void refuse_for_no_point(Box box) {
        const Tree& tree = *analysis_.run.program().files()[static_cast<std::size_t>(box)];
        const Paste& paste = box == Box::draw ? request_.draw : request_.pick;
        if (!paste.point.empty() || !paste.result.empty())
            throw Error(fmt::format("the {} has no point called {}", box_words(box),
                                    in_quotes(paste.point.empty() ? paste.result : paste.point)));
        const Node* site = tree.root;
        walk(*tree.root, [&](const Node& node) {
            if (node.form == Form::unread && site->form != Form::unread) site = &node;
            return true;
        });
        if (site->form == Form::unread)
            throw refusal(analysis_, site, why_unread(*site), "Paste whole lines, or choose the language");
        for (const Output& output : runs_.at(static_cast<std::size_t>(box)).outputs) {
            if (output.terms[0] != nullptr) refuse_unknown(output.terms, true);
        }
        throw refusal(analysis_, site, fmt::format("no point is worked out in the {}", box_words(box)),
                      "Paste the lines that give an x and a y");
    }

    void refuse_unknown(std::span<const Term> formulas, bool is_any) {
        for (const Symbol* symbol : symbols_in(formulas)) {
            if (symbol->kind == Symbol::Kind::unknown && (is_any || symbol->holds_mouse || !symbol->is_result))
                throw refusal(analysis_, symbol->site, "the result depends on this, and " + symbol->doubt,
                              "Paste the code behind it too");
        }
    }

    static bool is_chosen(const Output& output, const std::string& choice) {
        return output.terms[0] != nullptr &&
               (choice.empty() || std::array{plain(output.names[0]), plain(output.names[1])} == chosen_names(choice));
    }

    void choose_drawing() {
        const Trace& trace = analysis_.run.trace();
        for (Output output : runs_[0].outputs) {
            if (!is_chosen(output, request_.draw.result)) continue;
            const auto picture = std::ranges::find_if(analysis_.pictures, [&](const Picture& one) {
                return output.drawing && one.occasion.origin.site == output.site;
            });
            if (picture != analysis_.pictures.end()) output.terms = picture->points[0];
            const auto is_shown = [&](const Placement& one) {
                return output.drawing && one.target == trace.drawings[*output.drawing].surface &&
                       std::ranges::any_of(trace.drawings, [&](const Drawing& d) {
                           return d.surface == one.source ||
                                  std::ranges::any_of(trace.placements, [&](const Placement& p) {
                                      return p.source == d.surface && p.target == one.source;
                                  });
                       });
            };
            // It shows the surface that the point is drawn on.
            if (std::ranges::any_of(trace.placements, is_shown)) continue;
            output.terms = (*analysis_.resolve)(output.terms);
            std::optional<std::array<Symbol*, 2>> point = point_of(output, request_.draw.point, picked_names_, false);
            const auto is_picked = [&](const Symbol* symbol) {
                return std::ranges::count(picked_names_, key_of(*symbol)) > 0;
            };
            const bool is_own = point && !is_picked((*point)[0]) && !is_picked((*point)[1]) &&
                                (are_partners(key_of(*(*point)[0]), key_of(*(*point)[1])) || !output.drawing);
            const bool names_point = is_own && !has_word(key_of(*(*point)[0]), vocabulary::view);
            if (output.is_transform && !(names_point && has_word(key_of(*(*point)[0]), vocabulary::cell)) &&
                request_.draw.point.empty()) {
                point = trace.surface_point;
            } else if (output.is_transform) {
                const std::vector<Term> at_origin =
                    replaced(*terms_, output.terms,
                             std::array{terms_->of(*trace.surface_point[0]), terms_->of(*trace.surface_point[1])},
                             std::array{terms_->number(0), terms_->number(0)});
                output.terms = {at_origin[0], at_origin[1]};
            } else if (!point || (output.drawing && !names_point && request_.draw.point.empty() &&
                                  &output != &runs_[0].outputs.back() && has_later_transform())) {
                continue;
            }
            reading_.draw = {{*point, output.terms,
                              picture != analysis_.pictures.end() ? std::optional(*picture) : std::nullopt, output.site,
                              output.frame},
                             {{name_in(output, *(*point)[0]), name_in(output, *(*point)[1])}, output.names},
                             output.function,
                             output.site};
            if (*point == trace.surface_point) reading_.draw.names.point = {"x", "y"};
            finish_drawing();
            return;
        }
        refuse_for_no_point(Box::draw);
    }

    [[nodiscard]] bool has_later_transform() const {
        return std::ranges::any_of(runs_[0].outputs, &Output::is_transform);
    }

    void finish_drawing() {
        Conversion& drawing = reading_.draw.conversion;
        refuse_unknown(drawing.result, false);
        // A call that is not known may give the point, but not if arithmetic comes before it.
        if (const Symbol& x = *drawing.point[0]; x.kind == Symbol::Kind::unknown && x.site != nullptr)
            walk(*x.site, [&](const Node& node) {
                if (node.form == Form::binary) refuse_unknown({&x.term, 1}, true);
                return true;
            });
        put_in_definitions(drawing, runs_[1], {});
        const auto names_cell = [&](const Symbol* symbol) {
            return is_undefined(*symbol) && has_word(key_of(*symbol), vocabulary::cell) &&
                   (symbol == drawing.point[0] ? !key_of(*symbol).ends_with(".x") || !has_word(key_of(*symbol), "tile")
                                               : true);
        };
        const auto scales = [&](Term part) {
            return part->op == Op::multiply && !is_rounding(bare(part->a)->op) &&
                   (depends_on(part->a, *drawing.point[0]) || depends_on(part->b, *drawing.point[0])) &&
                   ((drawing.point[0]->type == Numeric::whole && reading_.draw.function != nullptr) ||
                    std::ranges::any_of(symbols_in(part), names_cell));
        };
        reading_.names_cells = std::ranges::any_of(parts_of(drawing.result), scales);
        for (Symbol* symbol : symbols_in(drawing.result)) {
            const std::vector<std::string> words = words_in(key_of(*symbol));
            if (is_undefined(*symbol) && !words.empty() && words.back() == "z" &&
                !depends_on(drawing.result[0], *symbol)) {
                substitute(drawing, *symbol, terms_->number(0));
                reading_.assumptions.push_back(
                    fmt::format("{} is taken to be a height above the ground, and 0.", as_code(label_of(*symbol))));
            }
        }
    }

    void substitute(Conversion& conversion, Symbol& symbol, Term by) {
        const std::array from{terms_->of(symbol)};
        const std::vector<Term> result = replaced(*terms_, conversion.result, from, {&by, 1});
        conversion.result = {result[0], result[1]};
        if (conversion.picture) conversion.picture = replaced(*terms_, *conversion.picture, from, {&by, 1});
    }

    /// What one box reads and the other sets, unless that comes from the other's point.
    void put_in_definitions(Conversion& conversion, const BoxRun& other, std::span<Symbol* const> other_point) {
        for (Symbol* symbol : symbols_in(conversion.result)) {
            const auto found = std::ranges::find(std::views::reverse(other.definitions), key_of(*symbol),
                                                 &std::pair<std::string, Term>::first);
            if (!is_undefined(*symbol) || found == other.definitions.rend() || symbol == conversion.point[0] ||
                symbol == conversion.point[1])
                continue;
            const bool moves = found->second->has_mouse || std::ranges::any_of(other_point, [&](const Symbol* one) {
                                   return depends_on(found->second, *one);
                               });
            if (!moves && (found->second->is_constant || !other_point.empty()))
                substitute(conversion, *symbol, found->second);
        }
    }

    void match_names(Conversion& picking) {
        const Conversion& drawing = reading_.draw.conversion;
        const std::vector<Symbol*> drawn = symbols_in(
            drawing.picture ? drawing.picture->terms() : std::vector(drawing.result.begin(), drawing.result.end()));
        const std::vector<Symbol*> own = symbols_in(picking.result);
        for (Symbol* symbol : own) {
            if (!is_free(*symbol) || symbol == picking.point[0] || symbol == picking.point[1] ||
                std::ranges::count(drawn, symbol) > 0)
                continue;
            const auto fit = [&](Symbol* other) {
                return is_free(*other) && other != drawing.point[0] && other != drawing.point[1]
                           ? likeness(key_of(*symbol), key_of(*other))
                           : 0;
            };
            const auto best = std::ranges::max_element(drawn, {}, fit);
            if (best == drawn.end() || fit(*best) == 0 || (fit(*best) < 3 && std::ranges::count(own, *best) > 0))
                continue;
            if (fit(*best) < 3)
                reading_.assumptions.push_back(fmt::format("{} is taken to be the drawing's {}.",
                                                           as_code(label_of(*symbol)), as_code(label_of(**best))));
            substitute(picking, *symbol, terms_->of(**best));
        }
    }

    void choose_picking() {
        const Conversion& drawing = reading_.draw.conversion;
        std::vector<std::string> drawn;
        for (const Symbol* symbol : symbols_in(drawing.result)) {
            if (symbol != drawing.point[0] && symbol != drawing.point[1]) drawn.push_back(key_of(*symbol));
        }
        for (const auto& [name, value] : runs_[0].definitions) {
            if (!depends_on(value, *drawing.point[0]) && !depends_on(value, *drawing.point[1])) drawn.push_back(name);
        }
        std::size_t fewest = 0;
        for (Output output : runs_[1].outputs) {
            if (!is_chosen(output, request_.pick.result) || output.drawing || output.is_transform) continue;
            output.terms = (*analysis_.resolve)(output.terms);
            BoxReading box{{{}, output.terms, {}, output.site, output.frame},
                           {{"mouse x", "mouse y"}, output.names},
                           output.function,
                           output.site};
            if (!output.terms[0]->has_mouse && !output.terms[1]->has_mouse) {
                const std::optional<std::array<Symbol*, 2>> point = point_of(output, request_.pick.point, drawn, true);
                if (!point) continue;
                box.conversion.point = *point;
                box.names.point = {label_of(*(*point)[0]), label_of(*(*point)[1])};
            }
            put_in_definitions(box.conversion, runs_[0], drawing.point);
            match_names(box.conversion);
            // A picking may go on past the drawing's point, as from the world to a tile.
            const std::vector<Symbol*> own = symbols_in(box.conversion.result);
            const auto strangers = static_cast<std::size_t>(std::ranges::count_if(own, [&](const Symbol* symbol) {
                return is_undefined(*symbol) && symbol != box.conversion.point[0] &&
                       symbol != box.conversion.point[1] && !depends_on(drawing.result[0], *symbol) &&
                       !depends_on(drawing.result[1], *symbol) && has_word(key_of(*symbol), vocabulary::cell);
            }));
            if (!reading_.pick || (fewest > 0 && strangers == 0 && !reading_.names_cells))
                std::tie(reading_.pick, fewest) = std::pair(box, strangers);
        }
        if (!reading_.pick) refuse_for_no_point(Box::pick);
        finish_picking();
    }

    void finish_picking() {
        BoxReading& box = *reading_.pick;
        refuse_unknown(box.conversion.result, false);
        for (const Symbol* symbol : box.conversion.point) {
            const bool is_guess = symbol != nullptr && symbol->kind == Symbol::Kind::unknown &&
                                  !has_word(key_of(*symbol), "mouse cursor pointer touch input");
            if (is_guess)
                throw refusal(analysis_, symbol->site, "the result depends on this, and " + symbol->doubt,
                              "Paste the code behind it too");
        }
        // `(row, col)` is the drawing's `(col, row)` if it is named so, or if the drawing's function takes it in that
        // order.
        const PointNames& drawn = reading_.draw.names;
        const Node* function = reading_.draw.function;
        const auto place = [&](const std::string& name) {
            return function == nullptr            ? 0
                   : (*function)[0].parts.empty() ? 0
                                                  : function->text().find(name, function->text().find('('));
        };
        const bool is_named = box.names.result[0] == drawn.point[1] && box.names.result[1] == drawn.point[0];
        if (is_named || (box.names.result[0].empty() && drawn.point[0].find('.') == std::string::npos &&
                         place(drawn.point[1]) < place(drawn.point[0]))) {
            std::swap(box.conversion.result[0], box.conversion.result[1]);
            std::swap(box.names.result[0], box.names.result[1]);
        }
        if (request_.draw.code == request_.pick.code && box.function == reading_.draw.function)
            throw refusal(analysis_, box.last, "both boxes hold the same code",
                          "Paste the lines that turn the mouse back into the second box");
    }

    Analysis& analysis_;
    const PairRequest& request_;
    Terms* terms_ = nullptr;
    std::array<BoxRun, 2> runs_;
    std::vector<std::string> picked_names_;
    BoxesReading reading_;
};

} // namespace

Unreadable refusal(Analysis& analysis, const Node* site, std::string problem, std::string advice) {
    const bool is_drawing = site == nullptr || site->source == &analysis.run.program().files()[0]->source;
    return {is_drawing ? Box::draw : Box::pick, site != nullptr ? site->position() : Position(), std::move(problem),
            std::move(advice)};
}

BoxesReading read_boxes(Analysis& analysis, const PairRequest& request) { return BoxReader(analysis, request).read(); }

} // namespace coordlab::check
