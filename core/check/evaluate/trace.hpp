#pragma once

#include "check/evaluate/value.hpp"

// What a symbolic run saw the program do.
namespace coordlab::check {

/// When and where something happens.
struct Occasion {
    Origin origin{};
    Term guard = nullptr;
    bool is_dead = false;   ///< In a function that nothing calls.
    bool is_forced = false; ///< In a function whose caller was not followed.
    std::uint64_t callback = 0;
};

struct Drawing : Occasion {
    enum class Kind : std::uint8_t {
        box,     ///< Its points are a corner and the two next to it.
        round,   ///< The same, of the box round it.
        polygon, ///< Or a line.
        text,
        pointer, ///< From a thing's middle, the way that it faces.
    };

    Kind kind = Kind::box;
    Summary* surface = nullptr;
    TermPair given{}; ///< The position in the drawing call, before any transform.
    std::vector<TermPair> points{};
    bool is_at_start = false;       ///< Before the first frame, when variables still have their first values.
    bool is_anchor_assumed = false; ///< An engine draws it, and is taken to put its middle at the position.
};

/// One surface is shown on another.
struct Placement {
    Summary* source = nullptr;
    Summary* target = nullptr;
    TermPair point{}; ///< Where Trace::surface_point lands.
    Term guard = nullptr;
    TermPair size{}; ///< Of the source. Null where it is not seen.
};

/// A container is read or written at keys that are not constant.
struct Access : Occasion {
    Summary* container = nullptr;
    std::vector<Term> keys{};
};

/// A condition that may depend on the mouse.
struct Test : Occasion {
    Term condition = nullptr;
};

struct Window {
    Summary* surface = nullptr;
    TermPair size{}; ///< Null if the code does not give it.
};

struct Assignment {
    const Node* target = nullptr;
    Value value{};
    Object* frame = nullptr;
};

/// A point that is handed to a call which is not known, and which may draw there.
struct HandedPoint {
    Origin origin{};
    TermPair point{};
};

/// A vector with the mouse in it, whose angle is taken or which is made one long.
struct Direction : Occasion {
    TermPair toward{};
};

/// One of the program's functions takes a point that comes from the mouse, and gives another.
struct PointCall {
    const Node* call = nullptr;
    TermPair from{};
    TermPair to{};
};

/// What a model knows to go wrong with a read of the mouse, whatever is drawn.
struct Warning : Occasion {
    Term value = nullptr;
    std::array<std::string_view, 4> words{}; ///< The kind, the mistake, its fix and the doubt.
};

struct Trace {
    std::array<Symbol*, 2> mouse{};
    std::array<Symbol*, 2> motion{}; ///< Of the mouse, since the last event or frame.
    std::array<Symbol*, 2> surface_point{};
    std::vector<Drawing> drawings{};
    std::vector<Placement> placements{};
    std::vector<Access> accesses{};
    std::vector<Test> tests{};
    std::vector<Term> roundings{};      ///< Of a product, a quotient or a variable that may hold the mouse.
    std::vector<Test> whole_ratios{};   ///< Quotients of whole numbers that the mouse is multiplied by.
    std::vector<Term> mouse_operands{}; ///< What may hold the mouse, and is stored, passed or put in a list.
    std::vector<Term> mouse_sums{};     ///< Sums and differences that may hold it.
    std::vector<Direction> directions{};
    std::vector<Direction> slopes{}; ///< Whose angle is taken from the ratio of their halves.
    std::vector<PointCall> point_calls{};
    std::vector<Warning> warnings{};
    std::vector<Term> formulas{};       ///< The roundings and products of a snippet that draws nothing.
    std::vector<std::string> guesses{}; ///< What a snippet's names propose, as clauses.
    std::vector<Window> windows{};
    std::vector<Origin> mouse_reads{};
    std::vector<Assignment> assignments{};    ///< Only of a box of pasted code.
    std::vector<HandedPoint> handed_points{}; ///< The same.
    bool has_transforms = false;
    bool has_camera = false;          ///< Of an engine.
    const Node* stopped_at = nullptr; ///< Where the limit on work was reached.
};

} // namespace coordlab::check
