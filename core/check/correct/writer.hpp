#pragma once

#include "check/compare/comparison.hpp"

// Arithmetic written out in the user's language, names and style.
namespace coordlab::check {

struct Code {
    enum class Binding : std::uint8_t { loose, sum, product, prefix, atom };

    std::string text{};
    Binding binding = Binding::atom;
    Numeric type = Numeric::unknown;
    char operation = 0; ///< The last of + - * /, whose sides are the operands.
    std::vector<Code> operands{};

    [[nodiscard]] bool is_literal() const {
        return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
    }
    [[nodiscard]] std::string at_least(Binding needed) const { return binding < needed ? '(' + text + ')' : text; }
};

using CodePair = std::array<Code, 2>;

class Writer {
public:
    /// For code in the picking at this offset, where the names that it has set so far can be used.
    Writer(const Comparison& comparison, std::size_t offset);

    /// From now on, writes this name of the drawing as it is, and not what it stands for.
    void allow(const Term& name) { known_.push_back(name); }

    /// A term that does not depend on the point. With `as_vector`, a vector's name stands in for its half.
    [[nodiscard]] Code constant(const Term& term, bool as_vector = false) const;
    /// The user's own text of a node of the picking.
    [[nodiscard]] Code quoted(NodeId id) const;

    [[nodiscard]] CodePair undo(const Stage& stage, const CodePair& point) const;
    [[nodiscard]] CodePair undo(const Stages& stages, CodePair point) const;
    /// Nothing if the stage cannot be written for a whole vector.
    [[nodiscard]] std::optional<Code> undo(const Stage& stage, const Code& vector) const;

    /// With `as_whole`, of a whole type.
    [[nodiscard]] Code floored(const Code& code, bool as_whole) const;
    [[nodiscard]] std::optional<Code> floored_vector(const Code& vector) const;
    [[nodiscard]] Code cast(const Code& code, Numeric type) const;
    [[nodiscard]] Code function(Op op, const Code& a, const Code* b = nullptr) const;
    [[nodiscard]] Code vector(const CodePair& halves) const;
    [[nodiscard]] CodePair halves(const Code& vector) const;

    [[nodiscard]] bool mentions(std::string_view text) const;
    [[nodiscard]] std::string real_type() const;

private:
    [[nodiscard]] Code binary(char operation, Code a, Code b) const;
    /// A division of the point, which must keep its fraction whatever the types turn out to be.
    [[nodiscard]] Code divided(const Code& point, const Code& by) const;
    [[nodiscard]] Code negated(const Code& code) const;
    [[nodiscard]] Code undo_axis(Stage::Kind kind, const Operand& operand, const Code& point, bool as_vector) const;
    [[nodiscard]] CodePair undo_mix(const Stage& stage, const CodePair& point) const;
    [[nodiscard]] Term known_name(const Term& term) const;
    [[nodiscard]] std::string function_name(Op op) const;
    [[nodiscard]] std::string drawing_name(const std::string& text) const;

    const Comparison& comparison_;
    const Reading& reading_;
    Language language_;
    std::vector<Term> known_;
};

} // namespace coordlab::check
