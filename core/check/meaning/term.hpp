#pragma once

#include "check/syntax/source.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

// What a piece of code computes, as a formula in the user's names. Copies share their nodes.
namespace coordlab::check {

enum class Op : std::uint8_t {
    number,
    name,    ///< A value that the code reads and does not set.
    point,   ///< The coordinate going in, along the axis `number`.
    unknown, ///< Hidden by an obstacle.
    named,   ///< Its operand, which the code keeps under a name.
    to_real, ///< Its operand, after a cast or in a variable that keeps fractions.
    negate,
    add,
    subtract,
    multiply,
    divide,
    power,
    floor, ///< The first rounding.
    truncate,
    ceiling,
    round_up,   ///< Halves go up.
    round_away, ///< Halves go away from zero.
    round_even, ///< Halves go to the even number. The last rounding.
    sin,
    cos,
    tan,
    sqrt,
    abs,
    min,
    max,
    radians,
    degrees,
};

[[nodiscard]] constexpr bool is_rounding(Op op) { return op >= Op::floor && op <= Op::round_even; }
[[nodiscard]] constexpr bool is_sum(Op op) { return op == Op::add || op == Op::subtract; }

/// What the text shows of a value's type.
enum class Numeric : std::uint8_t { unknown, whole, real };

struct TermNode;
using Term = std::shared_ptr<const TermNode>;
using TermPair = std::array<Term, 2>;

struct TermNode {
    Op op = Op::number;
    Term a{};
    Term b{};
    double number = 0;
    std::string key{};    ///< Of a name, the same however it is spelled: `cam->x` and `cam[0]` are cam.x.
    std::string text{};   ///< A name, number or function as the user spells it.
    std::string vector{}; ///< The vector that a name is half of, if the code uses it whole.
    Numeric type = Numeric::unknown;
    bool is_division = false; ///< A rounding that `//`, or `/` between whole numbers, does.
    bool is_assumed = false;  ///< A division taken to keep its fraction, where the text does not say.
    Box box = Box::draw;
    std::size_t offset = 0;
    std::shared_ptr<const Obstacle> obstacle{}; ///< The first that it depends on.

    // Worked out by make_term().
    bool moves = false; ///< Whether it depends on the point.
    int size = 1;
    std::uint64_t hash = 0;
};

/// Past limits::operations it gives an unknown term, so that walking any term is quick.
[[nodiscard]] Term make_term(TermNode node);
[[nodiscard]] Term number_term(double number);
[[nodiscard]] Term unknown_term(std::shared_ptr<const Obstacle> obstacle);
/// Exact arithmetic, whatever the types.
[[nodiscard]] Term combine(Op op, Term a, Term b = nullptr);
[[nodiscard]] Term with_operands(const Term& term, Term a, Term b);

[[nodiscard]] inline bool same(const Term& a, const Term& b) { return a && b ? a->hash == b->hash : a == b; }
[[nodiscard]] inline bool is_number(const Term& t, double n) { return t && t->op == Op::number && t->number == n; }

/// Without the names, and casts that change nothing, round it.
[[nodiscard]] const Term& bare(const Term& term);

/// Calls `visit` on the term and all below it, from the left. Does nothing for null.
void walk(const Term& term, const std::function<void(const Term&)>& visit);
[[nodiscard]] bool any_part(const Term& term, const std::function<bool(const Term&)>& test);
[[nodiscard]] bool contains(const Term& term, const Term& part);

/// The names that they read, each once, in the order of first use. `with_named` adds those that the code sets.
[[nodiscard]] std::vector<Term> names_in(const TermPair& terms, bool with_named = false);
[[nodiscard]] bool has_key(const std::vector<Term>& names, std::string_view key);

/// The term with each rounding that `drops` picks taken out.
[[nodiscard]] Term without_roundings(const Term& term, const std::function<bool(const Term&)>& drops);
/// With no rounding of the point.
[[nodiscard]] TermPair smoothed(const TermPair& terms);

/// By key.
using Values = std::map<std::string, double, std::less<>>;

/// NaN for a name that has no value.
[[nodiscard]] double value_of(const Term& term, const Values& values, std::array<double, 2> point = {});

} // namespace coordlab::check
