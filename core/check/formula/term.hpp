#pragma once

#include "check/syntax/node.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <deque>
#include <functional>
#include <string>
#include <vector>

// What code computes, as a formula that remembers where each part of it was written.
namespace coordlab::check {

enum class Op : std::uint8_t {
    number,
    text,
    absent, ///< None, null or nil, as NaN.
    symbol,
    named, ///< Its operand, as one expression of the code gives it. Where an engine's camera gives it, `c` is what that
           ///< took.
    update, ///< A variable that this callback has changed to its operand. In one frame it is the symbol.
    negate,
    add,
    subtract,
    multiply,
    divide,
    remainder, ///< Has the sign of the left side.
    modulo,    ///< Has the sign of the right side.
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
    atan2,
    sqrt,
    abs,
    min,
    max,
    bit_and,
    join, ///< Two parts of a key.
    less, ///< The first condition.
    less_equal,
    equal,
    both,
    either,
    logical_not,
    present, ///< Its operand is not absent. The last condition.
    choose,
};

[[nodiscard]] constexpr bool is_rounding(Op op) { return op >= Op::floor && op <= Op::round_even; }
[[nodiscard]] constexpr bool is_sum(Op op) { return op == Op::add || op == Op::subtract; }
[[nodiscard]] constexpr bool is_product(Op op) { return op == Op::multiply || op == Op::divide; }
[[nodiscard]] constexpr bool is_condition(Op op) { return op >= Op::less && op <= Op::present; }
[[nodiscard]] constexpr bool is_inequality(Op op) { return op == Op::less || op == Op::less_equal; }

/// What the text shows of a value's type.
enum class Numeric : std::uint8_t { unknown, whole, real };

struct TermNode;
struct Object;
using Term = const TermNode*;
using TermPair = std::array<Term, 2>;

/// A value that a variable is given.
struct Store {
    Term value;
    Term guard;              ///< Null for always.
    std::uint64_t event;     ///< The same for values that are given together.
    bool is_step = false;    ///< It depends on the variable's own value.
    bool is_forced = false;  ///< In a function that no run of the program was seen to reach.
    bool is_initial = false; ///< Its object was made with it.
    std::uint64_t callback = 0;
};

/// A value that a formula is in terms of.
struct Symbol {
    enum class Kind : std::uint8_t {
        mouse,
        variable, ///< What it holds at the start of a frame. With no stores, the code does not define it.
        counter,  ///< How many times a loop has been round.
        input,    ///< A key, or the time.
        share,    ///< A random number from 0 to 1.
        picture,  ///< The width or height of a picture or a text.
        window,   ///< A side of a window that can be resized, which starts as `usual`.
        unseen,   ///< Something outside the text, which is `usual` unless `doubt` is so.
        unknown,  ///< What something that is not understood gives. `doubt` says why. A loop starts it at `usual`.
    };

    Kind kind = Kind::variable;
    Numeric type = Numeric::unknown;
    std::size_t serial = 0;
    std::string label{}; ///< Code, or words that start with "the" or "a". A place has its path instead.
    std::string doubt{};
    const Node* site = nullptr;
    bool is_place = false;    ///< It is a part of the program's memory.
    bool holds_mouse = false; ///< It is given something that depends on the mouse.
    bool is_result = false;   ///< Of a call that is not known. The same call gives the same number.
    bool is_camera = false;   ///< A value of an engine's camera. With no `doubt`, play changes it.
    Term term = nullptr;
    Term usual = nullptr;
    Term bound = nullptr; ///< What is true of a counter.
    std::vector<Store> stores{};
};

/// Where in the run a term was made.
struct Origin {
    const Node* site = nullptr; ///< In the user's code.
    Object* frame = nullptr;

    bool operator==(const Origin&) const = default;
};

struct TermNode {
    Op op = Op::number;
    Numeric type = Numeric::unknown;
    std::int8_t axis = -1; ///< Which half of its site's value it is, if that is a vector. For an update to a choice,
                           ///< the arm that changes nothing.
    bool is_exact = false; ///< It is its site's value, and not only a step towards that.

    Term a = nullptr;
    Term b = nullptr;
    Term c = nullptr;
    Symbol* symbol = nullptr;
    Origin origin{};
    Object* holder = nullptr; ///< Whose field `name` it was read from.
    Name name = Name::none;   ///< Also a text's words.
    /// A constant's value. For other terms it is a fingerprint, which terms that are equal by algebra share.
    double value = 0;

    // Worked out by Terms::make().
    bool is_constant = false;
    bool has_mouse = false;
    bool carries_mouse = false;  ///< The mouse reaches its value, and not only its conditions.
    bool may_have_mouse = false; ///< Also through a variable.
    bool has_counter = false;
    std::uint16_t depth = 0;
    std::uint64_t symbol_bits = 0;
    Term unnamed = nullptr; ///< Of a name: what is inside all the names.

    // Scratch for walks and evaluation, which therefore stay on one thread.
    mutable std::uint64_t walked = 0;
    mutable std::uint64_t evaluated = 0;
    mutable double result = 0;
    mutable std::uint64_t rewritten = 0;
    mutable Term rewrite = nullptr;
};

/// Owns terms, and symbols that are no part of the program's memory.
class Terms {
public:
    /// Past limits::formula_depth it gives an unknown symbol, so that no walk goes deep.
    Term make(TermNode node);
    Term number(double value, Numeric type = Numeric::whole);
    Term absent() { return make({.op = Op::absent}); }
    /// Exact arithmetic, whatever the types. It drops what a plain 0 or 1 makes needless.
    Term operator()(Op op, Term a, Term b = nullptr, Origin origin = {});
    Term choose(Term condition, Term if_true, Term if_false, Origin origin = {});
    /// Null is true.
    Term both(Term a, Term b);
    Term with_operands(Term term, Term a, Term b = nullptr, Term c = nullptr);

    Symbol& new_symbol(Symbol::Kind kind, std::string label = {}, const Node* site = nullptr);
    Term of(Symbol& symbol);

    /// With each part for which `change` gives a term replaced by that. It is asked from the top down.
    [[nodiscard]] std::vector<Term> rewritten(std::span<const Term> terms, const std::function<Term(Term)>& change);
    [[nodiscard]] Term rewritten(Term term, const std::function<Term(Term)>& change) {
        return rewritten({&term, 1}, change)[0];
    }

    /// The same, where `change` gives a part of the term in its place, and is then asked about that part too.
    [[nodiscard]] std::vector<Term> reduced(std::span<const Term> terms, const std::function<Term(Term)>& change);

    [[nodiscard]] std::size_t size() const { return size_; }

    /// Frees the terms that are made during its life, so nothing may keep one.
    class Temporary {
    public:
        explicit Temporary(Terms& terms);
        ~Temporary();
        Temporary(const Temporary&) = delete;
        Temporary& operator=(const Temporary&) = delete;

    private:
        Terms& terms_;
        std::size_t size_ = 0;
    };

private:
    static constexpr std::size_t block_size = 256;
    std::deque<std::vector<TermNode>> blocks_;
    std::deque<Symbol> symbols_;
    TermPair zero_and_one_{};
    std::size_t size_ = 0;
};

/// Without the names round it.
[[nodiscard]] inline Term bare(Term term) { return term != nullptr && term->op == Op::named ? term->unnamed : term; }

/// The symbol that it is, if it is no more than one.
[[nodiscard]] inline Symbol* symbol_of(Term term) { return term != nullptr ? bare(term)->symbol : nullptr; }

[[nodiscard]] inline bool is_text(Term term) { return bare(term)->op == Op::text || bare(term)->op == Op::join; }

[[nodiscard]] bool same(Term a, Term b);

/// The same for terms that were worked out in the same way.
[[nodiscard]] inline std::uint64_t id_of(Term term) { return std::bit_cast<std::uint64_t>(term->value + 0.0); }
[[nodiscard]] inline std::uint64_t identity_of(std::span<const Term> formulas) {
    std::uint64_t id = 0;
    for (const Term term : formulas) id = mixed(id, id_of(term));
    return id;
}
[[nodiscard]] inline bool is_number(Term term, double n) {
    return term != nullptr && term->is_constant && term->value == n;
}

/// Every part once, each after its operands. It does not look inside an update.
[[nodiscard]] std::vector<Term> parts_of(std::span<const Term> terms);
[[nodiscard]] inline std::vector<Term> parts_of(Term term) { return parts_of({&term, 1}); }

/// In the order of first use.
[[nodiscard]] std::vector<Symbol*> symbols_in(std::span<const Term> terms);
[[nodiscard]] inline std::vector<Symbol*> symbols_in(Term term) { return symbols_in({&term, 1}); }
[[nodiscard]] inline bool has(const std::vector<Symbol*>& symbols, const Symbol* symbol) {
    return std::ranges::find(symbols, symbol) != symbols.end();
}
[[nodiscard]] bool depends_on(Term term, const Symbol& symbol);

/// The conditions that must all hold for this one to.
[[nodiscard]] std::vector<Term> conjuncts_of(Term condition);
/// Whether a constant turns it off.
[[nodiscard]] bool never_holds(Term condition);

/// A number for each of a few symbols.
class SymbolValues {
public:
    /// NaN for one that has none.
    [[nodiscard]] double operator[](const Symbol* symbol) const;
    [[nodiscard]] bool has(const Symbol* symbol) const;
    void set(const Symbol* symbol, double value);
    /// The same for copies that differ only in the mouse, so that the rest of a formula is worked out once for them.
    [[nodiscard]] std::uint64_t state_stamp() const { return state_stamp_; }

private:
    std::vector<std::pair<const Symbol*, double>> values_;
    std::uint64_t state_stamp_ = 1;
};

/// A condition is 1 or 0.
[[nodiscard]] double value_of(Term term, const SymbolValues& values);
[[nodiscard]] inline bool is_true(double value) { return value > 0 || value < 0; }
[[nodiscard]] inline bool holds(Term condition, const SymbolValues& values) {
    return condition == nullptr || is_true(value_of(condition, values));
}

[[nodiscard]] inline bool nearly(double a, double b) { return std::abs(a - b) <= 1e-7 * (1 + std::abs(b)); }

/// From 0 up to 1, and the same on every system.
[[nodiscard]] inline double share_of(std::uint64_t a, std::uint64_t b) {
    return static_cast<double>(mixed(mixed(a + 1, b), 1) >> 11U) * 0x1p-53;
}

} // namespace coordlab::check
