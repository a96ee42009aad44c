#include "check/correct/new_picking.hpp"

#include "check/compare/sorting.hpp"
#include "check/correct/edits.hpp"
#include "check/correct/writer.hpp"
#include "check/meaning/words.hpp"
#include "export/identifiers.hpp"
#include "io/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <ranges>

namespace coordlab::check {
namespace {

using codegen::Case;

class PickingWriter {
public:
    PickingWriter(const Comparison& comparison, bool as_function)
        : comparison_(comparison), draw_(comparison.reading().draw), tree_(draw_.tree), language_(tree_.language),
          writer_(comparison, 0), cells_(comparison.picks_cells()) {
        const auto& [x, y] = *draw_.bindings.point;
        is_function_ = as_function && draw_.result.kind == Site::Kind::returned && tree_.function &&
                       draw_.parameter_of(x) && draw_.parameter_of(y);
        const bool camel =
            std::ranges::any_of(comparison.variables(), [](const Variable& v) { return has_hump(v.text); });
        const bool snake = indents_blocks(language_) || language_ == Language::rust || is_c_or_cpp(language_) ||
                           language_ == Language::lua;
        case_ = snake && !camel && !has_hump(draw_.result.axes[0].text) ? Case::snake : Case::camel;
        for (const Term& name : names_in(draw_.result.terms(), true))
            namer_.reserve(name->key.substr(0, name->key.find('.')));
        if (!is_function_) {
            for (const auto& definition : draw_.flow.definitions) namer_.reserve(definition.first);
        }
        indent_ = !is_function_                                         ? ""
                  : tree_.mentions("\n\t")                              ? "\t"
                  : tree_.mentions("\n    ") || !tree_.mentions("\n  ") ? "    "
                                                                        : "  ";
    }

    std::string write(const std::string& point) {
        std::optional<Code> vector;
        CodePair halves;
        std::string header;
        if (is_function_) {
            header = function_header(halves, vector);
        } else if (const std::size_t comma = point.find(','); comma != std::string::npos) {
            halves = {Code{point.substr(0, comma)}, Code{point.substr(point.find_first_not_of(' ', comma + 1))}};
        } else if (!point.empty() || (draw_.result.node && !draw_.result.axes[0].node)) {
            vector = Code{point.empty() ? name("mouse") : point};
            halves = writer_.halves(*vector);
        } else {
            halves = {Code{name("mouse_x")}, Code{name("mouse_y")}};
        }
        copy_definitions();
        const Stages& stages = comparison_.targets()[0].stages;
        if (draw_.result.axes[0].node || !draw_.result.node) vector.reset();
        for (const Stage& stage : std::views::reverse(stages)) {
            if (vector) vector = writer_.undo(stage, *vector);
        }
        if (vector && cells_) vector = writer_.floored_vector(*vector);
        if (vector && !is_function_) return body_ + declaration(name(cells_ ? "cell" : "world"), vector->text, "");
        const std::string result = vector ? vector->text : write_halves(stages, halves);
        if (!is_function_) return imports() + body_;
        const std::string end = language_ == Language::lua ? "end\n" : has_braces(language_) ? "}\n" : "";
        const bool is_rust = language_ == Language::rust;
        return fmt::format("{}{}{}\n{}{}{}{}{}\n{}", imports(), header, has_braces(language_) ? " {" : "", body_,
                           indent_, is_rust ? "" : "return ", result, is_rust ? "" : semicolon(), end);
    }

private:
    static bool has_hump(std::string_view text) {
        return std::ranges::adjacent_find(text, [](unsigned char a, unsigned char b) {
                   return std::islower(a) != 0 && std::isupper(b) != 0;
               }) != text.end();
    }

    std::string name(std::string_view snake) { return namer_.take(snake, case_); }
    std::string semicolon() const {
        return has_braces(language_) && (!is_script(language_) || tree_.mentions(";")) ? ";" : "";
    }
    std::string imports() const {
        return language_ == Language::python && body_.find("math.") != std::string::npos && !tree_.mentions("math.")
                   ? "import math\n\n"
                   : "";
    }

    /// An empty `type` is left to the compiler.
    std::string declaration(const std::string& variable, const std::string& value, const std::string& type) const {
        std::string keyword = is_script(language_)            ? "const "
                              : language_ == Language::lua    ? "local "
                              : language_ == Language::rust   ? "let "
                              : language_ == Language::python ? ""
                              : language_ == Language::cpp    ? "auto "
                                                              : "var ";
        if (puts_types_first(language_) && !type.empty()) keyword = type + ' ';
        return fmt::format("{}{}{} = {}{}\n", indent_, keyword, variable, value, semicolon());
    }

    Code declare(const std::string& variable, const Code& value) {
        body_ += declaration(variable, value.text, value.type == Numeric::whole ? "int" : writer_.real_type());
        return {variable, Code::Binding::atom,
                puts_types_first(language_) && value.type != Numeric::whole ? Numeric::real : value.type};
    }

    /// What the drawing works out from its names. Its own locals are worked out again.
    void copy_definitions() {
        std::vector<Term> names = names_in(draw_.result.terms(), true);
        std::erase_if(names, [&](const Term& n) {
            return n->op != Op::named || !draw_.flow.definitions.contains(n->key) || !n->vector.empty();
        });
        sort_stably(names, [](const Term& defined) { return defined->offset; });
        for (const Term& defined : names) {
            if (draw_.flow.locals.contains(defined->key)) declare(defined->text, writer_.constant(defined->a));
            if (!draw_.flow.locals.contains(defined->key.substr(0, defined->key.find('.'))) ||
                defined->key.find('.') == std::string::npos)
                writer_.allow(defined);
        }
    }

    std::string function_name() const {
        const std::string old(tree_.function->name);
        std::vector<std::string> words = words_in(old);
        const auto to = std::ranges::find(words, "to");
        std::string snake = cells_ ? "screen_to_cell" : "screen_to_world";
        if (words.size() == 3 && to == words.begin() + 1) snake = words[2] + "_to_" + words[0];
        if (words.size() == 2 && to == words.begin()) snake = "from_" + words[1];
        const bool pascal = !old.empty() && std::isupper(static_cast<unsigned char>(old[0])) != 0;
        return codegen::in_case(snake, pascal                               ? Case::pascal
                                       : has_hump(old)                      ? Case::camel
                                       : old.find('_') != std::string::npos ? Case::snake
                                                                            : case_);
    }

    /// The drawing's header, with a new name, and the screen's point in place of the world's.
    std::string function_header(CodePair& halves, std::optional<Code>& vector) {
        const Function& function = *tree_.function;
        const auto& [x, y] = *draw_.bindings.point;
        std::array parameters{function.parameters[*draw_.parameter_of(x)], function.parameters[*draw_.parameter_of(y)]};
        std::ranges::sort(parameters, {}, [](const Parameter& p) { return p.name.data(); });
        std::vector<Replacement> changes{{tree_.span_of(function.name), function_name()}};
        if (parameters[0].name == parameters[1].name) {
            vector = Code{name("screen"), Code::Binding::atom, numeric_of(parameters[0].type, language_)};
            changes.push_back({tree_.span_of(parameters[0].name), vector->text});
            halves = writer_.halves(*vector);
            for (const std::size_t axis : {0U, 1U}) { // As the drawing spells them, if it does.
                const auto read = draw_.flow.reads.find((*draw_.bindings.point)[axis]);
                if (read == draw_.flow.reads.end() || !read->second->text.starts_with(parameters[0].name) ||
                    !tree_.mentions(read->second->text))
                    continue;
                halves[axis].text = vector->text + read->second->text.substr(parameters[0].name.size());
            }
        } else {
            for (const std::size_t axis : {0U, 1U}) {
                const Parameter& parameter = parameters[axis];
                const bool retypes = numeric_of(parameter.type, language_) == Numeric::whole &&
                                     parameters[0].span.begin != parameters[1].span.begin;
                halves[axis] = {name(axis == 0 ? "screen_x" : "screen_y"), Code::Binding::atom,
                                retypes ? Numeric::real : numeric_of(parameter.type, language_)};
                const bool is_field = is_script(language_) && tree_.text(parameter.span).starts_with('{');
                changes.push_back(
                    {tree_.span_of(parameter.name), (is_field ? (axis == 0 ? "x: " : "y: ") : "") + halves[axis].text});
                if (retypes) changes.push_back({tree_.span_of(parameter.type), writer_.real_type()});
            }
        }
        for (Replacement& change : changes)
            change.span = {change.span.begin - function.header.begin, change.span.end - function.header.begin};
        std::string header = edited(std::string(tree_.text(function.header)), changes).value_or("");
        if (header.ends_with("=>") && language_ == Language::csharp) header.resize(header.find_last_not_of("=> ") + 1);
        return header;
    }

    /// Whether the same cell comes of flooring before the renumbering is undone.
    bool floors_first(const Stages& stages, const Stages& renumbering) const {
        const Values& values = comparison_.samples()[0];
        const AnyPoint middle = matrix_of(std::span(stages).first(stages.size() - from_tile_size(stages).size()),
                                          values)(AnyPoint{0.5, 0.5});
        return AnyPoint{std::floor(middle.x), std::floor(middle.y)} == matrix_of(renumbering, values)(AnyPoint{});
    }

    /// Gives the expression to return.
    std::string write_halves(Stages stages, CodePair halves) {
        Stages renumbering = cells_ ? renumbering_of(comparison_.stages()) : Stages();
        if (!floors_first(stages, renumbering)) renumbering.clear();
        if (!renumbering.empty()) stages = from_tile_size(stages);
        const bool as_whole =
            is_function_ && divides_wholes(language_) ? draw_.result.axes[0].term->type == Numeric::whole : cells_;
        for (const Stage& stage : std::views::reverse(stages)) {
            if (stage.mixes_axes() && halves[0].binding != Code::Binding::atom)
                halves = {declare(name("dx"), halves[0]), declare(name("dy"), halves[1])};
            halves = writer_.undo(stage, halves);
        }
        for (Code& half : halves)
            half = cells_ ? writer_.floored(half, as_whole)
                          : writer_.cast(half, as_whole ? Numeric::whole : Numeric::unknown);
        halves = writer_.undo(renumbering, halves);
        for (const std::size_t axis : {0U, 1U}) {
            Code& half = halves[axis];
            const std::string& own = (*draw_.bindings.point)[axis];
            const bool keeps_name = is_function_ && own.find('.') == std::string::npos;
            half = declare(keeps_name ? own
                                      : name(cells_      ? (axis == 0 ? "col" : "row")
                                             : axis == 0 ? "world_x"
                                                         : "world_y"),
                           half);
        }
        if (!is_function_) return {};
        const Site& site = draw_.result;
        if (draw_.parameter_of((*draw_.bindings.point)[0]) > draw_.parameter_of((*draw_.bindings.point)[1]))
            std::swap(halves[0], halves[1]);
        if (!site.axes[0].node || !site.axes[1].node) return writer_.vector(halves).text;
        const Span whole = tree_[*site.node].span;
        const bool has_fields = (is_script(language_) || language_ == Language::rust) &&
                                tree_.text(tree_.ungrouped(*site.node)).ends_with('}');
        if (has_fields && is_script(language_)) {
            const auto field = [&](std::size_t axis) {
                return cells_ || halves[axis].text.size() == 1 ? halves[axis].text
                                                               : (axis == 0 ? "x: " : "y: ") + halves[axis].text;
            };
            if (tree_.function->result_type.empty()) return fmt::format("{{ {}, {} }}", field(0), field(1));
        }
        std::vector<Replacement> changes;
        for (const std::size_t axis : {0U, 1U}) {
            const Node& node = tree_[*site.axes[axis].node];
            const std::string label =
                has_fields && node.label.empty() && node.text != halves[axis].text ? std::string(node.text) + ": " : "";
            changes.push_back(
                {{node.span.begin - whole.begin, node.span.end - whole.begin}, label + halves[axis].text});
        }
        return edited(std::string(tree_.text(whole)), changes).value_or("");
    }

    const Comparison& comparison_;
    const BoxReading& draw_;
    const Tree& tree_;
    Language language_;
    Writer writer_;
    bool cells_;
    bool is_function_ = false;
    Case case_ = Case::snake;
    codegen::Namer namer_;
    std::string indent_;
    std::string body_;
};

} // namespace

std::string write_picking(const Comparison& comparison, bool as_function, const std::string& point) {
    return PickingWriter(comparison, as_function && point.empty()).write(point);
}

} // namespace coordlab::check
