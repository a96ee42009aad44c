#include "bench/bench.hpp"
#include "bench/library_loops.hpp"
#include "io/error.hpp"

#include <coordlab/batch.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

namespace coordlab::bench {
namespace {

struct BatchSeconds {
    double ours = 0;
    double glm = 0;
    double eigen = 0;
    double native = 0;
    double memcpy = 0;
};

/// Runs the job once before timing it, so that it does not inherit the cache as its neighbour left it.
Trial warmed(const std::function<void()>& job, Clock clock) {
    return [trial = timed(job, clock)] {
        trial();
        return trial();
    };
}

/// Every contender reads and writes the same two buffers, as malloc aligned them.
template <class T>
BatchSeconds race_batch(std::size_t count, int rounds, Clock clock) {
    std::array<T, 6> m{1.5, 0.25, -0.75, 2, 100, -50}; // With these and whole inputs, all results are exact.
    keep(m);
    const Transform<void, void, T> transform{m[0], m[1], m[2], m[3], m[4], m[5]};
    std::vector<Point<void, T>> in(count);
    std::vector<Point<void, T>> out(count);
    for (std::size_t i = 0; i < count; ++i) in[i] = {static_cast<T>(i % 1920), static_cast<T>(i % 1080)};

    std::vector<Trial> trials;
    const auto enter = [&](const std::function<void()>& job) {
        std::ranges::fill(out, Point<void, T>{});
        job();
        if (!std::ranges::equal(in, out, {}, transform)) throw Error("a contender's result is wrong");
        trials.push_back(warmed(job, clock));
    };
    const auto enter_all = [&](const std::vector<LibraryLoop<T>>& loops) {
        for (const auto loop : loops) enter([&, loop] { loop(m, &in[0].x, &out[0].x, count); });
        return trials.size();
    };
    enter([&] { static_cast<void>(map_points(transform, in, out)); });
    const std::size_t glm_end = enter_all(portable_loops<T>().glm);
    const std::size_t eigen_end = enter_all(portable_loops<T>().eigen);
    enter_all(native_loops<T>().glm);
    const std::size_t native_end = enter_all(native_loops<T>().eigen);
    trials.push_back(warmed([&] { std::memcpy(out.data(), in.data(), count * sizeof(in[0])); }, clock));

    const std::vector<double> seconds = fastest(rounds, trials);
    const auto best = [&](std::size_t first, std::size_t end) {
        return std::ranges::min(std::span{seconds}.subspan(first, end - first));
    };
    return {seconds.front(), best(1, glm_end), best(glm_end, eigen_end), best(eigen_end, native_end), seconds.back()};
}

template <class T>
void report_batch(std::string_view type) {
    const auto line = [&](std::string_view size, std::string_view rival, double ours, double theirs, double goal) {
        report(fmt::format("{} {}s: speed against {}", size, type, rival), theirs / ours, at_least(goal),
               against(ours, theirs));
    };
    const BatchSeconds cached = race_batch<T>(30'000, 1000, Clock::wall);
    line("30,000", "GLM", cached.ours, cached.glm, 1.5);
    line("30,000", "Eigen", cached.ours, cached.eigen, 1.5);
    line("30,000", "either, -march=native", cached.ours, cached.native, 0.9);
    line("30,000", "memcpy", cached.ours, cached.memcpy, 0.9);
    // Long enough to be interrupted every time on a busy machine.
    const BatchSeconds large = race_batch<T>(10'000'000, 10, Clock::thread);
    line("10 million", "the fastest library", large.ours, std::min({large.glm, large.eigen, large.native}), 1.2);
    line("10 million", "memcpy", large.ours, large.memcpy, 1.2);
}

void run_batch() {
    report_batch<float>("float");
    report_batch<double>("double");
}

/// Each point feeds the next, so that this times single calls and not a loop that the compiler vectorised.
void run_single_point() {
    constexpr int calls = 10'000;
    Transform<void, void> m{0.6, 0.8, -0.8, 0.6, 3, 4};
    keep(m);
    Point<void> typed;
    std::array<double, 2> bare{};
    const auto with_types = [&] {
        Point<void> p = typed;
        for (int i = 0; i < calls; ++i) p = m(p);
        typed = p;
    };
    const auto without = [&] {
        double x = bare[0];
        double y = bare[1];
        for (int i = 0; i < calls; ++i) {
            const double next_x = m.a * x + m.c * y + m.e;
            y = m.b * x + m.d * y + m.f;
            x = next_x;
        }
        bare = {x, y};
    };
    const auto seconds = fastest(1000, {timed(with_types), timed(without)});
    if (typed != Point<void>{bare[0], bare[1]}) throw Error("the two results differ");
    report("cost of a typed call against bare arithmetic", seconds[0] / seconds[1], at_most(1.05),
           against(seconds[0], seconds[1]));
}

const Benchmark batch_benchmark{"batch", run_batch};
const Benchmark single_point_benchmark{"batch: single point", run_single_point};

} // namespace
} // namespace coordlab::bench
