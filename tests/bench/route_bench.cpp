#include "bench/bench.hpp"
#include "scene/batch.hpp"
#include "scene/file.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coordlab::bench {
namespace {

constexpr std::string_view one_affine_step = R"({"op": "matrix", "values": [1.5, 0.25, -0.75, 2, 100.1, -50.3]})";

constexpr std::string_view eight_affine_steps = R"(
    {"op": "scale", "by": [2, 3]},
    {"op": "rotate", "degrees": 20},
    {"op": "translate", "by": [7, -4]},
    {"op": "isometric", "tile": [2, 1]},
    {"op": "camera", "target": [12, 4], "size": [640, 360], "zoom": 3, "y_up": true},
    {"op": "fit", "mode": "contain", "content": [640, 360], "window": [1280, 1024]},
    {"op": "flip_y", "height": 1024},
    {"op": "dpi", "factor": 1.5})";

scene::Route route_through(std::string_view steps, std::string_view to) {
    const auto text = fmt::format(R"({{"links": [{{"from": "start", "to": "plane", "steps": [{}]}},
        {{"from": "cell", "to": "plane", "steps": [{{"op": "grid", "layout": "square", "tile": [32, 32]}}]}}]}})",
                                  steps);
    return {scene::parse_scene(text), "start", to};
}

void run_route() {
    std::vector<scene::AnyPoint> start;
    start.reserve(100'000);
    for (int i = 0; i < 100'000; ++i) start.push_back({i % 1920 * 1.0, i % 1080 * 1.0});
    std::vector<scene::AnyPoint> points;
    const auto on_fresh_points = [&](const std::function<void()>& job) -> Trial {
        return [&, trial = timed(job, Clock::thread)] {
            points = start;
            trial(); // Or the first contender alone would find the code gone from the cache.
            points = start;
            return trial();
        };
    };
    for (const std::string_view to : {"plane", "cell"}) {
        const scene::Route one = route_through(one_affine_step, to);
        const scene::Route eight = route_through(eight_affine_steps, to);
        const auto singly = [&] {
            for (scene::AnyPoint& p : points) p = eight.map(p);
        };
        const auto seconds = fastest(30, {on_fresh_points([&] { map_points(eight, points); }),
                                          on_fresh_points([&] { map_points(one, points); }), on_fresh_points(singly)});
        const std::string_view ending = to == "cell" ? " and a cell pick" : "";
        report(fmt::format("eight steps{}: cost against one", ending), seconds[0] / seconds[1], at_most(1.1),
               against(seconds[0], seconds[1]));
        report(fmt::format("eight steps{}: speed against point by point", ending), seconds[2] / seconds[0], {},
               against(seconds[0], seconds[2]));
    }
}

const Benchmark route_benchmark{"batch: route", run_route};

} // namespace
} // namespace coordlab::bench
