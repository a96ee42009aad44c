#include "bench/bench.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <exception>
#include <limits>
#include <map>
#include <utility>

namespace coordlab::bench {
namespace {

int missed_goals = 0;

std::map<std::string_view, void (*)()>& benchmarks() {
    static std::map<std::string_view, void (*)()> all;
    return all;
}

std::string duration_text(double seconds) {
    if (seconds < 1e-3) return fmt::format("{:.3g} us", seconds * 1e6);
    return seconds < 1 ? fmt::format("{:.3g} ms", seconds * 1e3) : fmt::format("{:.3g} s", seconds);
}

} // namespace

Benchmark::Benchmark(std::string_view name, void (*run)()) { benchmarks().emplace(name, run); }

bool run_benchmarks(std::string_view filter) {
    bool found = false;
    bool failed = false;
    for (const auto& [name, run] : benchmarks()) {
        if (name.find(filter) == std::string_view::npos) continue;
        found = true;
        fmt::print("{}\n", name);
        std::fflush(stdout);
        try {
            run();
        } catch (const std::exception& error) {
            fmt::print("  FAILED: {}\n", error.what());
            failed = true;
        }
    }
    if (!found) {
        fmt::print(stderr, "No benchmark's name contains \"{}\". The benchmarks are:\n", filter);
        for (const auto& [name, run] : benchmarks()) fmt::print(stderr, "  {}\n", name);
    }
    if (missed_goals > 0) fmt::print("Goals missed: {}\n", missed_goals);
    return found && !failed;
}

double seconds_on(Clock clock) {
    timespec now{};
    constexpr std::array ids{CLOCK_MONOTONIC, CLOCK_THREAD_CPUTIME_ID, CLOCK_PROCESS_CPUTIME_ID};
    clock_gettime(ids[static_cast<std::size_t>(clock)], &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

Trial timed(std::function<void()> job, Clock clock) {
    return [job = std::move(job), clock] {
        const double start = seconds_on(clock);
        job();
        return seconds_on(clock) - start;
    };
}

std::vector<double> fastest(int rounds, const std::vector<Trial>& trials) {
    std::vector<double> least(trials.size(), std::numeric_limits<double>::infinity());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < trials.size(); ++i) least[i] = std::min(least[i], trials[i]());
    }
    return least;
}

void report(std::string_view what, double value, Goal goal, std::string_view detail) {
    std::string verdict;
    if (goal.bound != Goal::Bound::none) {
        const bool floor = goal.bound == Goal::Bound::least;
        const bool met = floor ? value >= goal.limit : value <= goal.limit;
        if (!met) ++missed_goals;
        verdict = fmt::format("{:<6} {} {:g}", met ? "ok" : "MISSED", floor ? ">=" : "<=", goal.limit);
    }
    fmt::print("  {:<58} {:>7.2f} {:<6} {:<15} {}\n", what, value, goal.unit, verdict, detail);
    std::fflush(stdout);
}

std::string against(double seconds, double baseline_seconds) {
    return duration_text(seconds) + " against " + duration_text(baseline_seconds);
}

} // namespace coordlab::bench
