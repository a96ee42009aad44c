#pragma once

#include "check/correct/edits.hpp"
#include "check/replay/replay.hpp"

namespace coordlab::check {

/// Worst first.
enum class Verdict : std::uint8_t { mistaken, doubtful, unknown, right };

struct Location {
    std::string file{};
    std::size_t line = 1;
    std::size_t column = 1;

    friend auto operator<=>(const Location&, const Location&) = default;
};

[[nodiscard]] inline bool share_line(const Location& a, const Location& b) {
    return a.file == b.file && a.line == b.line;
}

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
    bool is_uncalled = false; ///< No run of the program was seen to reach the use, or its drawing.

    // Only with GameOptions::keeps_replays.
    std::shared_ptr<const Replay> replay{};
    std::shared_ptr<const Replay> corrected{};
    std::map<std::string, std::vector<Span>> rests_on{}; ///< The code behind it, by file.
};

[[nodiscard]] Location location_of(const Node& node);
[[nodiscard]] std::vector<Correction> corrections_of(const Edit& edit);
[[nodiscard]] Witness witness_of(Analysis& analysis, const Law& law, const Sample& sample);
[[nodiscard]] std::vector<Location> path_of(const UseOfMouse& use, const Link* link);

} // namespace coordlab::check
