#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// One file a benchmark:
//
//     void run_sorting() {
//         const auto seconds = fastest(20, {timed([&] { ours(); }), timed([&] { theirs(); })});
//         report("speed against theirs", seconds[1] / seconds[0], at_least(1.5), against(seconds[0], seconds[1]));
//     }
//     const Benchmark sorting{"sorting", run_sorting};
namespace coordlab::bench {

/// One of these at namespace scope registers a benchmark. It throws to fail, as when its two sides disagree.
struct Benchmark {
    Benchmark(std::string_view name, void (*run)());
};

/// Runs those whose names contain `filter`, in the order of their names. False if one of them threw.
[[nodiscard]] bool run_benchmarks(std::string_view filter);

enum class Clock : std::uint8_t {
    wall,
    thread,  ///< CPU time of the calling thread.
    process, ///< CPU time of all threads, a software renderer's included.
};

[[nodiscard]] double seconds_on(Clock clock);

/// Does a job once, and gives the seconds that count.
using Trial = std::function<double()>;

[[nodiscard]] Trial timed(std::function<void()> job, Clock clock = Clock::wall);

/// The least seconds of each trial. They take turns, so that whatever else the machine does falls on all alike.
[[nodiscard]] std::vector<double> fastest(int rounds, const std::vector<Trial>& trials);

/// The default is no goal: a figure that is only for information.
struct Goal {
    enum class Bound : std::uint8_t { none, least, most };
    Bound bound = Bound::none;
    double limit = 0;
    std::string_view unit = "x";
};

[[nodiscard]] constexpr Goal at_least(double limit, std::string_view unit = "x") {
    return {Goal::Bound::least, limit, unit};
}

[[nodiscard]] constexpr Goal at_most(double limit, std::string_view unit = "x") {
    return {Goal::Bound::most, limit, unit};
}

/// Prints a figure beside its goal.
void report(std::string_view what, double value, Goal goal = {}, std::string_view detail = {});

/// "1.20 ms against 3.41 ms"
[[nodiscard]] std::string against(double seconds, double baseline_seconds);

/// Makes the optimiser believe that `value` is read and written.
template <class T>
void keep(T& value) {
    asm volatile("" : : "r"(&value) : "memory");
}

} // namespace coordlab::bench
