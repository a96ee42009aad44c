#include "bench/bench.hpp"
#include "io/error.hpp"
#include "scene/file.hpp"
#include "scene/route.hpp"
#include "support/paths.hpp"
#include "support/shell.hpp"

#include <fmt/core.h>

#include <random>

namespace coordlab::bench {
namespace {

// Turned and scaled unevenly, so that the results need all their digits and the shortest form saves nothing.
constexpr std::string_view mapped_scene = R"({"links": [{"from": "world", "to": "window", "steps": [
    {"op": "rotate", "degrees": 20},
    {"op": "camera", "target": [12, 4], "size": [640, 360], "zoom": 32, "y_up": true},
    {"op": "fit", "mode": "contain", "content": [640, 360], "window": [1366, 768]}]}]})";

std::string million_rows() {
    std::mt19937 random{1};
    std::uniform_real_distribution coordinate{-1000.0, 1000.0};
    std::string rows;
    for (int i = 0; i < 1'000'000; ++i) rows += fmt::format("{:.3f},{:.3f}\n", coordinate(random), coordinate(random));
    return rows;
}

/// It is handed the route as one matrix.
std::string mawk_command() {
    const auto [a, b, c, d, e, f] = scene::Route(scene::parse_scene(mapped_scene), "world", "window").matrix().value();
    return fmt::format(
        R"(mawk -F, '{{printf "%s,%.17g,%.17g\n", $0, ({}) * $1 + ({}) * $2 + ({}), ({}) * $1 + ({}) * $2 + ({})}}')",
        a, c, e, b, d, f);
}

void run_map_command() {
    const test::TempDir folder;
    folder.write("scene.json", mapped_scene);
    folder.write("rows.csv", million_rows());
    const auto run = [&](const std::string& line) {
        const test::Outcome outcome = test::run_shell(line, folder.path());
        if (outcome.status != 0) throw Error(fmt::format("{} failed: {}", line, outcome.err));
        return outcome.out;
    };
    const std::string ours = "coordlab map scene.json --from world --to window";
    const std::string theirs = mawk_command();

    const std::string agreeing =
        run(fmt::format("head -n 1000 rows.csv | {} >ours.csv && head -n 1000 rows.csv | {} | paste -d, ours.csv - | "
                        "mawk -F, '$1 == $5 && ($3 - $7) ^ 2 + ($4 - $8) ^ 2 < 1e-16' | wc -l",
                        ours, theirs));
    if (std::stoi(agreeing) != 1000) throw Error("coordlab and mawk disagree");

    const auto seconds = fastest(5, {timed([&] { run(ours + " <rows.csv >/dev/null"); }),
                                     timed([&] { run(theirs + " <rows.csv >/dev/null"); })});
    report("a million rows: speed against mawk", seconds[1] / seconds[0], at_least(5), against(seconds[0], seconds[1]));

    const auto peak_kib = [&](int millions) {
        return std::stod(run(
            fmt::format("for i in $(seq {}); do cat rows.csv; done | env time -f %M -o peak {} >/dev/null && cat peak",
                        millions, ours)));
    };
    const double one = peak_kib(1);
    const double ten = peak_kib(10);
    report("ten million rows: peak memory against one million", ten / one, at_most(1.1),
           fmt::format("{:.1f} MiB against {:.1f} MiB", ten / 1024, one / 1024));
}

const Benchmark map_command_benchmark{"map command", run_map_command};

} // namespace
} // namespace coordlab::bench
