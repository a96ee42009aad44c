#include "check/correct/edits.hpp"
#include "check/correct/writer.hpp"
#include "check/meaning/words.hpp"
#include "diagnose/mistakes/phrasing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>
#include <utility>

namespace coordlab::check {
namespace {

constexpr std::size_t most_small_edits = 400;

class SmallEdits {
public:
    SmallEdits(const Comparison& comparison, bool swaps_any_name)
        : comparison_(comparison), pick_(*comparison.reading().pick), tree_(pick_.tree),
          swaps_any_name_(swaps_any_name), writer_(comparison, 0),
          names_(names_in(comparison.reading().draw.result.terms(), true)) {
        for (const Term& name : names_in(pick_.result.terms(), true)) {
            if (!has_key(names_, name->key)) names_.push_back(name);
        }
        for (const Term& term : pick_.result.terms()) walk(term, [&](const Term& part) { used_.insert(part->hash); });
    }

    std::vector<Edit> all() {
        for (const Statement& statement : tree_.statements) {
            if (!statement.value || !matters(statement)) continue;
            if (statement.operation.size() > 1 && statement.operation != ":=")
                operator_edits(statement.operation, statement.span);
            visit(*statement.value, true);
        }
        if (swaps_any_name_) return std::move(edits_);
        std::vector<Edit> others = std::exchange(edits_, {});
        angle_edits();
        std::ranges::move(others, std::back_inserter(edits_));
        order_edits();
        return std::move(edits_);
    }

private:
    using Kind = diagnose::Kind;

    const Value& value(NodeId id) const { return pick_.flow.values[id]; }
    std::string text(NodeId id) const { return std::string(tree_.text(id)); }

    bool matters(const Statement& statement) const {
        return std::ranges::any_of(value(*statement.value).parts, [&](const Coordinate& part) {
            return part.term->moves || used_.contains(part.term->hash);
        });
    }

    void add(std::vector<Replacement> replacements, Kind kind, std::string summary, std::string fix) {
        if (edits_.size() == most_small_edits) return;
        edits_.push_back({std::move(replacements), Mistake{.kind = kind,
                                                           .summary = diagnose::sentence(std::move(summary)),
                                                           .fix = diagnose::sentence(std::move(fix))}});
    }

    void operator_edits(std::string_view operation, Span whole) {
        if (swaps_any_name_) return;
        const std::string where = as_code(tree_.text(whole));
        Span span = tree_.span_of(operation);
        if (operation.ends_with('=')) --span.end;
        const std::string_view sign = tree_.text(span);
        if (sign == "+") add({{span, "-"}}, Kind::sign_flipped, where + " adds where it should subtract", "subtract");
        if (sign == "-") add({{span, "+"}}, Kind::sign_flipped, where + " subtracts where it should add", "add");
        if (sign == "*")
            add({{span, "/"}}, Kind::scale_inverted, where + " multiplies where it should divide", "divide");
        if (sign == "/")
            add({{span, "*"}}, Kind::scale_inverted, where + " divides where it should multiply", "multiply");
        if (sign == "//")
            add({{span, "/"}}, Kind::integer_division, where + " loses its fraction in an integer division",
                "divide in floating point");
    }

    void binary_edits(NodeId id) {
        const Node& node = tree_[id];
        const auto [left, right] = std::pair(node.children[0], node.children[1]);
        const std::string where = as_code(text(id));
        operator_edits(node.text, node.span);
        if (swaps_any_name_ || value(id).parts.empty()) return;
        const bool is_sum = is_among(node.text, "+ -");
        if (node.text == "-" || (node.text == "/" && !value(id).along(0)->moves)) {
            add({{tree_[left].span, text(right)},
                 {tree_[right].span,
                  writer_.quoted(left).at_least(is_sum ? Code::Binding::product : Code::Binding::prefix)}},
                is_sum ? Kind::sign_flipped : Kind::scale_inverted, where + " is the wrong way round",
                "exchange its two sides");
        }
        if (node.text == "/" && value(id).along(0)->is_division) {
            std::vector<Replacement> casts{
                {tree_[right].span, writer_.cast(writer_.quoted(right), Numeric::real).text}};
            if (tree_.language == Language::rust)
                casts.push_back({tree_[left].span, writer_.cast(writer_.quoted(left), Numeric::real).text});
            add(casts, Kind::integer_division, where + " loses its fraction in an integer division",
                "make one side of the division a float");
        }
        for (const auto& [kept, dropped] : {std::pair(left, right), std::pair(right, left)}) {
            if (value(dropped).parts.empty() || value(dropped).along(0)->moves) continue;
            const std::string summary =
                fmt::format("{} has {}, which the drawing does not", where, as_code(text(dropped)));
            const Kind kind = contains(value(kept).along(0), value(dropped).along(0)) ? Kind::step_doubled
                              : !value(kept).along(0)->moves                          ? Kind::wrong_value
                              : is_sum                                                ? Kind::extra_offset
                                                                                      : Kind::extra_scale;
            // Brackets that only held the two together go too, if the result stays right without them.
            const bool is_grouped = id + 1 < tree_.nodes.size() && tree_[id + 1].kind == Node::Kind::group;
            if (is_grouped) add({{tree_[id + 1].span, text(kept)}}, kind, summary, "remove it");
            if (tree_.ungrouped(kept) != kept)
                add({{node.span, text(tree_.ungrouped(kept))}}, kind, summary, "remove it");
            add({{node.span, text(kept)}}, kind, summary, "remove it");
        }
    }

    void name_edits(NodeId id) {
        const Coordinate& used = value(id).parts[0];
        const auto replace = [&](const std::string& with, Kind kind) {
            add({{tree_[id].span, with}}, kind,
                fmt::format("{} stands where {} belongs", as_code(text(id)), as_code(with)), "use " + as_code(with));
        };
        const bool is_vector = value(id).is_vector();
        if (used.term->moves) {
            if (swaps_any_name_ || is_vector) return;
            for (const Site& site : pick_.flow.sites) {
                for (const std::size_t axis : {0U, 1U}) {
                    if (site.kind == Site::Kind::assigned && site.axes[axis].key == used.key)
                        return replace(site.axes[1 - axis].text, Kind::axes_swapped);
                }
            }
            if (used.term->op == Op::point)
                replace(pick_.point_text[used.term->number == 0 ? 1 : 0], Kind::axes_swapped);
            return;
        }
        const Writer writer(comparison_, tree_[id].span.begin);
        for (const Term& name : names_) {
            const std::string& key =
                used.term->op == Op::named && !used.term->a->key.empty() ? used.term->a->key : used.term->key;
            const bool is_partner = !is_vector && (are_partners(used.key, name->key) || are_partners(key, name->key));
            if (name->key == used.key || is_partner == swaps_any_name_ || (is_vector && !name->key.ends_with(".x")))
                continue;
            const Code code = writer.constant(name, is_vector);
            if (code.binding == Code::Binding::atom)
                replace(code.text, is_partner ? Kind::axes_swapped : Kind::wrong_value);
        }
    }

    void visit(NodeId id, bool is_root) {
        const Node& node = tree_[id];
        if (value(id).parts.empty() || edits_.size() == most_small_edits) return;
        const Term& term = value(id).along(0);
        const bool is_name = node.kind == Node::Kind::name || node.kind == Node::Kind::member ||
                             node.kind == Node::Kind::index ||
                             (node.kind == Node::Kind::call && node.children.size() == 1 && !term->key.empty());
        if (is_name && !value(id).parts[0].key.empty()) return name_edits(id);
        if (node.kind == Node::Kind::number && swaps_any_name_ && !is_root) return name_edits(id);
        if (node.kind == Node::Kind::binary) binary_edits(id);
        if (node.kind == Node::Kind::binary && !term->moves) note_conversion(id);
        if (node.kind == Node::Kind::unary && node.text == "-" && !swaps_any_name_)
            add({{node.span, text(node.children[0])}}, Kind::sign_flipped, as_code(text(id)) + " should not be negated",
                "remove the minus");
        if (node.kind == Node::Kind::call) note_angle(id);
        for (const NodeId child : node.children) {
            const bool is_method =
                node.kind == Node::Kind::call && child == node.children[0] && tree_[child].kind == Node::Kind::member;
            visit(is_method ? tree_[child].children[0] : child, false);
        }
    }

    /// `angle * PI / 180`
    void note_conversion(NodeId id) {
        double factor = 1;
        for (NodeId part = id; tree_[part].kind == Node::Kind::binary && is_among(tree_[part].text, "* /");) {
            const double by = value_of(value(tree_[part].children[1]).along(0), {});
            factor *= tree_[part].text == "*" ? by : 1 / by;
            part = tree_[part].children[0];
            constexpr double per_degree = std::numbers::pi / 180;
            if (nearly(factor, per_degree) || nearly(1 / factor, per_degree)) conversions_.emplace_back(id, part);
        }
    }

    void note_angle(NodeId id) {
        const Node& node = tree_[id];
        const Op op = value(id).along(0)->op;
        const Node& callee = tree_[node.children[0]];
        if (node.children.size() == 1 && callee.children.empty()) return;
        const NodeId operand = node.children.size() > 1 ? node.children.back() : callee.children[0];
        if (op == Op::sin || op == Op::cos || has_word(callee.text, "rotate rotated sin")) angles_.push_back(operand);
        if (op == Op::radians || op == Op::degrees) conversions_.emplace_back(id, operand);
        if (is_rounding(op) && !value(id).along(0)->moves && !swaps_any_name_)
            add({{node.span, writer_.quoted(operand).at_least(Code::Binding::product)}}, Kind::integer_division,
                as_code(text(id)) + " loses a fraction that the drawing keeps", "do not round it");
    }

    /// An angle is wrong in every sine and cosine at once.
    void angle_edits() {
        if (angles_.empty()) return;
        std::vector<Replacement> unconverted;
        unconverted.reserve(conversions_.size());
        for (const auto& [call, operand] : conversions_)
            unconverted.push_back({tree_[call].span, writer_.quoted(operand).at_least(Code::Binding::product)});
        if (!unconverted.empty())
            add(unconverted, Kind::angle_units,
                as_code(text(conversions_[0].first)) + " converts an angle that the drawing does not",
                "use the angle as it is");
        const std::string angle = as_code(text(angles_[0]));
        const auto each = [&](const auto& change) {
            std::vector<Replacement> replacements;
            replacements.reserve(angles_.size());
            for (const NodeId id : angles_) replacements.push_back({tree_[id].span, change(id)});
            return replacements;
        };
        add(each([&](NodeId id) {
                if (tree_[id].kind == Node::Kind::unary && tree_[id].text == "-") return text(tree_[id].children[0]);
                const std::string negated = '-' + writer_.quoted(id).at_least(Code::Binding::product);
                return tree_.language == Language::rust && (*tree_.source)[tree_[id].span.end] == '.'
                           ? '(' + negated + ')'
                           : negated;
            }),
            Kind::rotation_sense, "the rotation by " + angle + " goes the wrong way", "negate the angle");
        add(each([&](NodeId id) { return writer_.function(Op::radians, writer_.quoted(id)).text; }), Kind::angle_units,
            angle + " is given in degrees to code that takes radians", "multiply the angle by pi / 180");
        add(each([&](NodeId id) { return writer_.function(Op::degrees, writer_.quoted(id)).text; }), Kind::angle_units,
            angle + " is given in radians to code that takes degrees", "multiply the angle by 180 / pi");
    }

    void order_edits() {
        const auto exchange = [&](Span a, Span b) {
            return std::vector<Replacement>{{a, std::string(tree_.text(b))}, {b, std::string(tree_.text(a))}};
        };
        const Site* earlier = nullptr;
        for (const Site& site : pick_.flow.sites) {
            const auto& [x, y] = site.axes;
            if (!x.term->moves && !y.term->moves) continue;
            const auto statement = [&](const Coordinate& c) -> const Statement& {
                return tree_.statements[c.statement];
            };
            const bool in_place = statement(x).operation.size() == 2 && statement(y).operation.size() == 2;
            if (x.node && y.node && !in_place)
                add(exchange(tree_[*x.node].span, tree_[*y.node].span), Kind::axes_swapped, "x and y are exchanged",
                    "put x first, then y");
            if (in_place && earlier != nullptr) {
                auto both = exchange(statement(earlier->axes[0]).span, statement(x).span);
                if (x.statement != y.statement)
                    std::ranges::move(exchange(statement(earlier->axes[1]).span, statement(y).span),
                                      std::back_inserter(both));
                add(both, Kind::order_swapped, "two steps are undone in the wrong order",
                    "undo the last step of the drawing first");
            }
            earlier = in_place ? &site : nullptr;
        }
        for (const Statement& statement : tree_.statements) {
            if (!statement.target || tree_[*statement.target].children.size() != 2 ||
                tree_[*statement.target].kind != Node::Kind::list)
                continue;
            const auto& names = tree_[*statement.target].children;
            add(exchange(tree_[names[0]].span, tree_[names[1]].span), Kind::axes_swapped, "x and y are exchanged",
                "put x first, then y");
        }
    }

    const Comparison& comparison_;
    const BoxReading& pick_;
    const Tree& tree_;
    bool swaps_any_name_;
    Writer writer_;
    std::vector<Term> names_;
    std::set<std::uint64_t> used_; ///< The hashes of the result's parts.
    std::vector<NodeId> angles_;
    std::vector<std::pair<NodeId, NodeId>> conversions_;
    std::vector<Edit> edits_;
};

} // namespace

std::optional<std::string> edited(std::string text, std::vector<Replacement> replacements) {
    std::ranges::sort(replacements, std::greater(), [](const Replacement& r) { return r.span.begin; });
    std::size_t limit = text.size();
    for (const auto& [span, with] : replacements) {
        if (span.end > limit) return std::nullopt;
        text.replace(span.begin, span.end - span.begin, with);
        limit = span.begin;
    }
    return text;
}

std::vector<Edit> small_edits(const Comparison& comparison, bool swaps_any_name) {
    return SmallEdits(comparison, swaps_any_name).all();
}

} // namespace coordlab::check
