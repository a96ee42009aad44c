#pragma once

#include "check/meaning/term.hpp"
#include "check/syntax/tree.hpp"

#include <optional>
#include <set>

// What one box computes, followed line by line with formulas in place of numbers. Nothing is executed.
namespace coordlab::check {

using KeySet = std::set<std::string, std::less<>>;
using KeyPair = std::array<std::string, 2>;
using TermsByKey = std::map<std::string, Term, std::less<>>;

/// The keys of the point that canvas calls imply.
inline const KeyPair implied_point{"(point).x", "(point).y"};

/// What is known of a box's names from outside it, or from an earlier pass over it.
struct Bindings {
    KeySet vectors{};
    KeySet scalars{};
    KeySet arrays{}; ///< Vectors whose halves are [0] and [1].
    std::map<std::string, Numeric, std::less<>> types{};
    TermsByKey imports{}; ///< What a name that the box does not set stands for.
    std::optional<KeyPair> point{};
    bool point_is_assigned = false; ///< The point is what the box first assigns to those names.
};

struct Coordinate {
    Term term{};
    std::string key{}; ///< Empty if it has no name.
    std::string text{};
    std::optional<NodeId> node{}; ///< Its own expression, if it has one.
    std::size_t statement = 0;
};

/// A place where the code has a whole point.
struct Site {
    enum class Kind : std::uint8_t {
        assigned,
        guessed, ///< Two variables that only stand side by side.
        returned,
        drawn,   ///< Handed to a drawing call.
        implied, ///< Any point, drawn after some canvas calls.
        origin,  ///< (0, 0), drawn after them.
    };
    enum class Anchor : std::uint8_t { unknown, corner, centre };

    Kind kind = Kind::assigned;
    std::array<Coordinate, 2> axes{};
    std::optional<NodeId> node{}; ///< The expression of both.
    Anchor anchor = Anchor::unknown;

    [[nodiscard]] TermPair terms() const { return {axes[0].term, axes[1].term}; }
    [[nodiscard]] std::size_t statement() const { return std::max(axes[0].statement, axes[1].statement); }
};

/// One number, or the parts of a vector, list or object.
struct Value {
    std::vector<Coordinate> parts{};

    [[nodiscard]] bool is_vector() const { return parts.size() > 1; }
    /// A number stands for both.
    [[nodiscard]] const Term& along(std::size_t axis) const { return parts[is_vector() ? axis : 0].term; }
};

struct Flow {
    std::vector<Site> sites{};
    std::optional<Coordinate> last_single{}; ///< The last result or assignment that is not half of a site.
    std::vector<Value> values{};             ///< By node. Empty for one that was not needed.
    TermsByKey definitions{};                ///< The names that are set just once.
    TermsByKey reads{};                      ///< The names that are read and not set.
    KeySet locals{};                         ///< Parameters, and what a function declares.
    Values starts{};                         ///< What the paste sets a variable to, which may since have changed.
    std::map<Op, std::string> functions{};   ///< As the user spells them.
    std::string constructor{};               ///< Of a vector, up to its bracket: "new Vector2".
    std::string turn_method{};               ///< Of a vector: "rotated".
    bool turns_in_degrees = false;
    std::shared_ptr<const Obstacle> obstacle{}; ///< One that any result depends on.
};

/// Adds to `bindings` what it learns of shapes and types, and goes over the tree again until that settles.
[[nodiscard]] Flow follow(const Tree& tree, Bindings& bindings);

/// Notes that the names which give `term` its shape are vectors. False if that adds nothing.
bool take_as_vector(const Term& term, Bindings& bindings);

/// The key of a name as the user types it, or nothing if it is no name.
[[nodiscard]] std::optional<std::string> key_of(std::string_view name, Language language);

/// The key of a vector's x or y.
[[nodiscard]] std::string component_key(std::string_view key, std::size_t axis);

/// Whether a vector's halves are X and Y.
[[nodiscard]] bool capitalizes_axes(const Tree& tree);

/// "int" and "Vector2i" are whole.
[[nodiscard]] Numeric numeric_of(std::string_view type, Language language);

} // namespace coordlab::check
