#include "check/correct/edits.hpp"
#include "check/correct/writer.hpp"
#include "check/meaning/words.hpp"

#include <algorithm>
#include <ranges>

namespace coordlab::check {
namespace {

constexpr std::size_t most_sites_rewritten = 8;
constexpr std::size_t most_sources = 3;
constexpr std::size_t longest_rewrite = 4000;
constexpr AnyPoint probe_click{313.25, 127.5};

/// A point that the picking has right: the mouse with the last `undone` stages undone.
struct RightPoint {
    std::optional<CodePair> halves{};
    std::optional<Code> vector{};
    std::size_t undone = 0;
    std::size_t site = 0; ///< How many sites come before its first use.
};

class Rewriter {
public:
    Rewriter(const Comparison& comparison, const Stages& stages, const Stages& renumbering, std::array<bool, 2> right)
        : comparison_(comparison), pick_(*comparison.reading().pick), tree_(pick_.tree), stages_(stages),
          renumbering_(renumbering), right_(right) {
        for (std::size_t undone = 0; undone <= stages.size(); ++undone) {
            const auto back = matrix_of(std::span(stages).last(undone), comparison.samples()[0]).inverse();
            on_the_way_.push_back(back.value_or(AnyTransform())(probe_click));
        }
        for (const Site& site : pick_.flow.sites) {
            if (!site.axes[0].term->moves && !site.axes[1].term->moves) continue;
            const bool is_result = &site == same_site(pick_.flow, pick_.result);
            sites_.push_back(site);
            if (is_result) break;
        }
        if (sites_.size() > most_sites_rewritten)
            sites_.erase(sites_.begin() + 2, sites_.end() - (most_sites_rewritten - 2));
    }

    std::vector<Edit> all() {
        take_definitions();
        std::vector<RightPoint> sources;
        if (const std::optional<RightPoint> mouse = mouse_point()) sources.push_back(*mouse);
        for (std::size_t i = 0; i < sites_.size(); ++i) {
            for (const RightPoint& source : std::views::reverse(sources) | std::views::take(most_sources))
                rewrite(i, source);
            if (sources.size() > most_sources) rewrite(i, sources[0]);
            if (const std::optional<RightPoint> source = right_point(i)) sources.push_back(*source);
        }
        return std::move(edits_);
    }

private:
    double value_at_probe(const Term& term) const {
        return value_of(smoothed({term})[0], comparison_.samples()[0], {probe_click.x, probe_click.y});
    }

    /// Values that the picking works out for itself, where the drawing has its own line for the same name.
    void take_definitions() {
        const TermsByKey& drawn = comparison_.reading().draw.flow.definitions;
        Edit edit;
        for (const Statement& statement : tree_.statements) {
            if (statement.kind != Statement::Kind::assignment) continue;
            const auto own = pick_.flow.definitions.find(tree_.text(*statement.target));
            const auto theirs = drawn.find(tree_.text(*statement.target));
            if (own == pick_.flow.definitions.end() || theirs == drawn.end()) continue;
            if (own->second->op != Op::named || theirs->second->op != Op::named || theirs->second->obstacle) continue;
            const Values& values = comparison_.samples()[0];
            const double wanted = value_of(theirs->second, values);
            if (std::isnan(wanted) || nearly(value_of(own->second, values), wanted)) continue;
            const Writer writer(comparison_, statement.span.begin);
            edit.replacements.push_back({tree_[*statement.value].span, writer.constant(theirs->second->a).text});
            if (edit.replacements.size() > 1) edits_.push_back(edit);
            edits_.push_back({{edit.replacements.back()}});
            if (edits_.size() > most_sites_rewritten) return;
        }
    }

    /// The mouse as the picking spells it, with whatever brings it into the canvas.
    std::optional<RightPoint> mouse_point() const {
        const Writer writer(comparison_, 0);
        RightPoint mouse;
        std::array<std::optional<NodeId>, 2> nodes;
        const std::size_t in_canvas = comparison_.reading().canvas_corner[0] && !stages_.empty() ? 1 : 0;
        for (NodeId id = 0; id < tree_.nodes.size(); ++id) {
            const Value& value = pick_.flow.values[id];
            if (value.parts.empty() || !value.along(0)->moves || tree_[id].kind == Node::Kind::group) continue;
            const auto is_plain = [&](const Term& term) { return term->op == Op::point; };
            // Vector2(pos) has operators where pos may not.
            const bool is_widest = !mouse.vector || (tree_[id].kind == Node::Kind::call &&
                                                     tree_.text(id).find(mouse.vector->text) != std::string_view::npos);
            if (value.is_vector() && is_widest && is_plain(value.along(0)) && tree_[id].kind != Node::Kind::list)
                mouse.vector = writer.quoted(id);
            const auto is_page_name = [&](const Term& part) {
                return comparison_.reading().page_names.contains(part->key);
            };
            if (value.is_vector() || !any_part(value.along(0), is_page_name) || tree_[id].children.empty()) continue;
            const double number = value_at_probe(value.along(0));
            for (const std::size_t axis : {0U, 1U}) {
                if (nearly(number, axis == 0 ? on_the_way_[in_canvas].x : on_the_way_[in_canvas].y)) nodes[axis] = id;
            }
        }
        const auto half = [&](std::size_t axis) {
            if (nodes[0] && nodes[1]) return writer.quoted(*nodes[axis]);
            const auto read = pick_.flow.reads.find((*pick_.bindings.point)[axis]);
            if (read == pick_.flow.reads.end()) return Code{pick_.point_text[axis]};
            return Code{read->second->text, Code::Binding::atom, read->second->type};
        };
        mouse.halves = {half(0), half(1)};
        if (nodes[0] && nodes[1]) mouse.undone = in_canvas;
        return mouse;
    }

    std::optional<RightPoint> right_point(std::size_t index) const {
        Site site = sites_[index];
        if (site.kind == Site::Kind::returned) return std::nullopt;
        for (std::size_t undone = on_the_way_.size(); undone-- > 0;) {
            const auto is_there = [&] {
                return nearly(value_at_probe(site.axes[0].term), on_the_way_[undone].x) &&
                       nearly(value_at_probe(site.axes[1].term), on_the_way_[undone].y);
            };
            if (!is_there()) std::swap(site.axes[0], site.axes[1]);
            if (!is_there()) continue;
            const auto half = [&](const Coordinate& c) { return Code{c.text, Code::Binding::atom, c.term->type}; };
            RightPoint point{CodePair{half(site.axes[0]), half(site.axes[1])}, std::nullopt, undone, index + 1};
            const std::optional<NodeId> target = tree_.statements[site.statement()].target;
            if (site.node && target && tree_[*target].kind != Node::Kind::list && !site.axes[0].node)
                point.vector = Code{std::string(tree_.text(*target)), Code::Binding::atom, site.axes[0].term->type};
            return point;
        }
        return std::nullopt;
    }

    /// What a cast or a rounding is of, if the node is one.
    std::optional<NodeId> wrapped(NodeId id) const {
        const Node& node = tree_[id];
        if (node.kind == Node::Kind::cast || node.kind == Node::Kind::group) return node.children[0];
        if (node.kind == Node::Kind::unary && node.text == "~" && tree_[node.children[0]].text == "~")
            return tree_[node.children[0]].children[0];
        if (node.kind == Node::Kind::binary && node.text == "|") return node.children[0];
        if (node.kind != Node::Kind::call || pick_.flow.values[id].parts.empty()) return std::nullopt;
        const Node& callee = tree_[node.children[0]];
        const bool rounds = is_rounding(bare(pick_.flow.values[id].along(0))->op);
        if (node.children.size() == 1)
            return rounds && !callee.children.empty() ? std::optional(callee.children[0]) : std::nullopt;
        const bool is_operator = callee.text.find("div") != std::string_view::npos;
        return node.children.size() == 2 && !is_operator && (rounds || callee.text == "float")
                   ? std::optional(node.children[1])
                   : std::nullopt;
    }

    /// A cast that may stay round a floor.
    bool only_converts(NodeId id) const {
        const Node& node = tree_[id];
        return node.kind == Node::Kind::cast || node.kind == Node::Kind::group ||
               (node.kind == Node::Kind::call && has_word(tree_[node.children[0]].text, "int i ivec"));
    }

    /// One place for an expression: a whole right-hand side, or the inside of its casts and roundings.
    struct Slot {
        NodeId node;
        bool is_root = true;
        bool may_floor = true; ///< Nothing but casts lies round it.
    };

    std::vector<Slot> slots_of(NodeId root) const {
        std::vector<Slot> slots{{root}};
        for (Slot slot = slots[0]; const std::optional<NodeId> inner = wrapped(slot.node);) {
            const bool is_group = tree_[slot.node].kind == Node::Kind::group;
            slot = {*inner, false, slot.may_floor && only_converts(slot.node)};
            if (is_group && slots.size() > 1) slots.pop_back();
            slots.push_back(slot);
        }
        return slots;
    }

    void put(const Slot& slot, const Code& code, std::size_t statement_index, Edit& edit) const {
        const Statement& statement = tree_.statements[statement_index];
        const Span span = tree_[slot.node].span;
        const char before = span.begin > 0 ? (*tree_.source)[span.begin - 1] : ' ';
        const char after = span.end < tree_.source->size() ? (*tree_.source)[span.end] : ' ';
        const bool is_enclosed = slot.is_root || (before == '(' && after == ')');
        std::string text = code.at_least(is_enclosed    ? Code::Binding::loose
                                         : after == '.' ? Code::Binding::atom
                                                        : Code::Binding::prefix);
        if (tree_[slot.node].kind == Node::Kind::name && tree_[slot.node].label.empty() && is_shorthand(slot.node))
            text = std::string(tree_.text(slot.node)) + ": " + text;
        edit.replacements.push_back({span, text});
        if (statement.operation.size() > 1 && statement.operation != ":=" && statement.value == slot.node)
            edit.replacements.push_back({tree_.span_of(statement.operation), "="});
    }

    /// The x of `{ x, y }`.
    bool is_shorthand(NodeId id) const {
        return (is_script(tree_.language) || tree_.language == Language::rust) &&
               std::ranges::any_of(tree_.nodes, [&](const Node& node) {
                   return node.kind == Node::Kind::list && std::ranges::count(node.children, id) > 0 &&
                          tree_.text(node.span).ends_with('}');
               });
    }

    /// `code` as the slot's type needs it.
    Code fitted(const Writer& writer, const Code& code, const Slot& slot, const Coordinate& coordinate,
                bool floors) const {
        const bool is_whole = coordinate.term->type == Numeric::whole;
        if (floors) {
            const bool floor_divides = tree_.language == Language::python && tree_[slot.node].text == "//";
            return writer.floored(code,
                                  slot.is_root && !floor_divides && (is_whole || tree_.language == Language::python));
        }
        const bool needs_cast = is_java_or_csharp(tree_.language) || tree_.language == Language::rust;
        return slot.is_root && needs_cast && is_whole && code.type == Numeric::real ? writer.cast(code, Numeric::whole)
                                                                                    : code;
    }

    void offer(Edit edit, std::size_t index, const RightPoint& source, bool is_complete) {
        std::set<std::size_t> unused;
        for (std::size_t skipped = source.site; skipped < index; ++skipped) {
            for (const Coordinate& half : sites_[skipped].axes) {
                const auto is_its_line = [&](const Coordinate& own) { return own.statement == half.statement; };
                const bool is_source = source.site > 0 && half.statement <= sites_[source.site - 1].statement();
                if (bare(half.term)->a && !is_source && std::ranges::none_of(sites_[index].axes, is_its_line))
                    unused.insert(half.statement);
            }
        }
        edit.lines_left_unused = unused.size();
        edits_.push_back(edit);
        // Later lines that go on changing the same names have nothing left to do.
        const std::size_t count = edit.replacements.size();
        for (const Site& later : sites_ | std::views::drop(index + 1)) {
            if (!is_complete ||
                !std::ranges::is_permutation(later.axes, sites_[index].axes, {}, &Coordinate::key, &Coordinate::key))
                continue;
            for (const std::size_t i : std::set{later.axes[0].statement, later.axes[1].statement}) {
                const Statement& statement = tree_.statements[i];
                if (i > sites_[index].statement() && statement.kind == Statement::Kind::assignment)
                    edit.replacements.push_back({line_of(statement.span), ""});
            }
        }
        if (edit.replacements.size() > count) edits_.push_back(std::move(edit));
    }

    /// With its semicolon, and its whole line if it stands alone there.
    Span line_of(Span span) const {
        const std::string& text = *tree_.source;
        if (span.end < text.size() && text[span.end] == ';') ++span.end;
        const std::size_t before = span.begin == 0 ? std::string::npos : text.find_last_not_of(" \t", span.begin - 1);
        const std::size_t after = std::min(text.size(), text.find_first_not_of(" \t\r", span.end));
        const bool is_alone =
            (before == std::string::npos || text[before] == '\n') && (after == text.size() || text[after] == '\n');
        return is_alone ? Span{before + 1, std::min(text.size(), after + 1)} : span;
    }

    void rewrite_halves(std::size_t index, const RightPoint& source, const Writer& writer, const CodePair& code,
                        bool is_complete) {
        const Site site = index + 1 == sites_.size() || is_complete
                              ? comparison_.reading().in_order(sites_[index], tree_)
                              : by_names(sites_[index]);
        const std::array slots{slots_of(*site.axes[0].node), slots_of(*site.axes[1].node)};
        for (std::size_t depth = std::max(slots[0].size(), slots[1].size()); depth-- > 0;) {
            for (const bool floors : {false, true}) {
                std::array<Edit, 2> alone;
                Edit both;
                for (const std::size_t axis : {0U, 1U}) {
                    const Slot& slot = slots[axis][std::min(depth, slots[axis].size() - 1)];
                    if (floors && !(slot.may_floor && is_complete && comparison_.picks_cells())) continue;
                    CodePair texts;
                    texts.fill(fitted(writer, code[axis], slot, site.axes[axis], floors));
                    const Code text = floors ? writer.undo(renumbering_, texts)[axis] : texts[axis];
                    put(slot, text, site.axes[axis].statement, both);
                    put(slot, text, site.axes[axis].statement, alone[axis]);
                    // Before the axes mix, one wrong line spoils both results.
                    if (right_[1 - axis] || !is_complete) offer(alone[axis], index, source, is_complete);
                }
                if (!both.replacements.empty()) offer(both, index, source, is_complete);
            }
        }
    }

    static Site by_names(Site site) {
        if (pairing_of(site.axes[1].key, site.axes[0].key)) std::swap(site.axes[0], site.axes[1]);
        return site;
    }

    void rewrite_vector(std::size_t index, const RightPoint& source, const Writer& writer,
                        const std::optional<Code>& vector, const CodePair& halves, bool is_complete) {
        const Site& site = sites_[index];
        const bool floors = is_complete && comparison_.picks_cells();
        const bool unpacks = tree_.statements[site.statement()].target &&
                             tree_[*tree_.statements[site.statement()].target].kind == Node::Kind::list;
        const auto joined = [&](const CodePair& pair) {
            return unpacks && !has_braces(tree_.language) ? Code{pair[0].text + ", " + pair[1].text}
                                                          : writer.vector(pair);
        };
        const std::vector<Slot> slots = slots_of(*site.node);
        for (const Slot& slot : std::views::reverse(slots)) {
            std::vector<Code> texts{vector ? *vector : joined(halves)};
            if (floors && slot.may_floor) {
                const std::optional<Code> whole = vector ? writer.floored_vector(*vector) : std::nullopt;
                const bool as_whole = site.axes[0].term->type == Numeric::whole && slot.is_root;
                texts.push_back(
                    whole ? *whole
                          : joined({writer.floored(halves[0], as_whole), writer.floored(halves[1], as_whole)}));
            }
            for (const Code& text : texts) {
                Edit edit;
                put(slot, text, site.statement(), edit);
                offer(edit, index, source, is_complete);
            }
        }
    }

    /// The user's own expression under a floor, where only the rounding is wrong.
    void floor_in_place(std::size_t index, const Writer& writer) {
        const Site& site = sites_[index];
        if (!site.axes[0].node || !site.axes[1].node) return;
        const Site ordered = comparison_.reading().in_order(site, tree_);
        const auto inner = [&](std::size_t axis) {
            return writer.quoted(slots_of(*ordered.axes[axis].node).back().node);
        };
        const auto is_assumed = [](const Term& part) { return part->is_assumed; };
        if (!any_part(site.axes[0].term, is_assumed))
            rewrite_halves(index, {.site = index}, writer, {inner(0), inner(1)}, true);
    }

    void rewrite(std::size_t index, const RightPoint& source) {
        const Site& site = sites_[index];
        const bool has_halves = site.axes[0].node && site.axes[1].node;
        if ((!has_halves && !site.node) ||
            (bare(site.axes[0].term)->op == Op::point && index + 1 < sites_.size() && !has_halves))
            return;
        const Writer writer(comparison_,
                            tree_.statements[std::min(site.axes[0].statement, site.axes[1].statement)].span.begin);
        if (comparison_.picks_cells() && source.site == 0 && comparison_.is_right_unrounded(pick_.result.terms()))
            floor_in_place(index, writer);
        CodePair halves = *source.halves;
        std::optional<Code> vector = source.vector;
        for (std::size_t undone = source.undone;; ++undone) {
            const bool is_complete = undone == stages_.size();
            if (is_complete || (index + 1 < sites_.size() && undone > source.undone)) {
                has_halves ? rewrite_halves(index, source, writer, halves, is_complete)
                           : rewrite_vector(index, source, writer, vector, halves, is_complete);
            }
            if (is_complete || halves[0].text.size() > longest_rewrite) return;
            const Stage& stage = stages_[stages_.size() - 1 - undone];
            halves = writer.undo(stage, halves);
            if (vector) vector = writer.undo(stage, *vector);
        }
    }

    const Comparison& comparison_;
    const BoxReading& pick_;
    const Tree& tree_;
    const Stages& stages_;
    const Stages& renumbering_;
    std::array<bool, 2> right_;
    std::vector<AnyPoint> on_the_way_;
    std::vector<Site> sites_;
    std::vector<Edit> edits_;
};

} // namespace

std::vector<Edit> rewrites(const Comparison& comparison, const Stages& stages, const Stages& renumbering,
                           std::array<bool, 2> right) {
    return Rewriter(comparison, stages, renumbering, right).all();
}

} // namespace coordlab::check
