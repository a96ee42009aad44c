#pragma once

#include "check/correct/edits.hpp"
#include "check/judge/uses.hpp"

namespace coordlab::check {

/// Worst first.
enum class Verdict : std::uint8_t { mistaken, doubtful, unknown, right };

struct Location {
    std::string file{};
    std::size_t line = 1;
    std::size_t column = 1;

    friend auto operator<=>(const Location&, const Location&) = default;
};

/// Values that the program can take, and a click for which the law fails.
struct Witness {
    std::string summary{};
    std::vector<std::pair<std::string, double>> values{};
    std::optional<AnyVector> window{};
    AnyPoint click{};
    std::vector<double> picked{};
    std::vector<double> right{};
};

struct Correction {
    std::string file;
    std::vector<Replacement> replacements;
};

struct Finding {
    Use use = Use::cell;
    Verdict verdict = Verdict::unknown;
    Location at{}; ///< The line to change, or else the use's.
    std::string summary{};
    std::vector<Mistake> mistakes{};
    std::string doubt{}; ///< The one thing that the text cannot show, or for `unknown` what to add.
    std::optional<Witness> witness{};
    std::vector<Correction> corrections{}; ///< Read and judged again.
    std::vector<Location> path{};          ///< From the mouse to the drawing.
    std::vector<std::string> assumptions{};
};

/// A finding, while the run that it is about still exists.
struct Assessment {
    Finding finding{};
    std::optional<Law> law{};
    std::optional<Inverse> inverse{};
    Sample witness{};
    std::vector<Edit> edits{}; ///< The smallest first. None has been read again yet.
    std::uint64_t family = 0;
    double coverage = 1; ///< How much of a cell is seen in the picture that the verdict rests on.
    Location use_at{};
    bool breaks_law = false;
    bool rests_on_edit = false; ///< Only an edit names the mistake, so it stands only if that edit does.
    bool is_choice = false;     ///< It breaks the law, but not in a way that is a mistake, so nothing is said.
};

enum class Depth : std::uint8_t { verdict, correction };

/// With Depth::verdict, a use that is not right is `unknown`, and is not looked into.
[[nodiscard]] Assessment assess(Analysis& analysis, const UseOfMouse& use, Depth depth);

[[nodiscard]] Location location_of(const Node& node);
[[nodiscard]] std::vector<Correction> corrections_of(const Edit& edit);
[[nodiscard]] Witness witness_of(Analysis& analysis, const Law& law, const Sample& sample);
[[nodiscard]] std::vector<Location> path_of(const UseOfMouse& use, const Link* link);

} // namespace coordlab::check
