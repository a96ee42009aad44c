#include "bench/bench.hpp"
#include "io/error.hpp"
#include "support/paths.hpp"

#include <coordlab/imgui.hpp>

#include <fmt/core.h>

#include <cstdlib>

// What the headers cost a game: to compile, and with the inspector open.
namespace coordlab::bench {
namespace {

void run_including() {
    const auto including = [](std::string_view header) {
        const std::string command = fmt::format(
            "echo '#include <{}>' | c++ -std=c++20 -I'{}' $(pkg-config --cflags imgui) -xc++ -c -o /dev/null -", header,
            (test::source_dir() / "core/include").string());
        return timed([command] {
            if (std::system(command.c_str()) != 0) throw Error("this failed: " + command);
        });
    };
    const auto seconds =
        fastest(10, {including("coordlab/coordlab.hpp"), including("glm/glm.hpp"), including("coordlab/imgui.hpp")});
    report("time to include coordlab.hpp, against glm.hpp", seconds[0] / seconds[1], at_most(1),
           against(seconds[0], seconds[1]));
    report("the same for imgui.hpp", seconds[2] / seconds[1], {}, against(seconds[2], seconds[1]));
}

void run_inspector() {
    constexpr int frames = 200;
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().DisplaySize = {1920, 1080};
    ImGui::GetIO().Fonts->Build();
    Camera<void, void> camera{.target = {300, 200}, .zoom = 1.1, .rotation = degrees(20)};
    const auto frames_with = [&](std::optional<Inspector> inspector, double picking_scale) {
        if (inspector) inspector->set_tiles(32, 32);
        return timed([&, inspector, picking_scale]() mutable {
            for (int i = 0; i < frames; ++i) {
                ImGui::NewFrame();
                for (int mark = 0; mark < 10 && inspector; ++mark)
                    inspector->mark("enemy", Point<void>{400.0 + 60 * mark, 500});
                if (inspector) inspector->edit(camera);
                if (inspector)
                    inspector->draw_window([&](Point<void> p) { return camera.to_screen(p); },
                                           [&](Point<void> p) { return camera.to_world({p.x * picking_scale, p.y}); });
                ImGui::Render();
            }
        });
    };
    Inspector closed;
    closed.open = false;
    const auto seconds = fastest(
        30, {frames_with({}, 1), frames_with(Inspector{}, 1), frames_with(Inspector{}, 1.2), frames_with(closed, 1)});
    ImGui::DestroyContext();
    const auto added = [&](std::size_t trial) { return (seconds[trial] - seconds[0]) / frames * 1e3; };
    report("time that it adds to a frame, with ten marks and a turned grid", added(1), at_most(0.1, " ms"));
    report("the same while it shows a mistake", added(2), at_most(0.1, " ms"));
    report("a frame with it closed, against one without it", seconds[3] / seconds[0], at_most(1.05),
           against(seconds[3], seconds[0]));
}

const Benchmark including_benchmark{"headers: including", run_including};
const Benchmark inspector_benchmark{"headers: inspector", run_inspector};

} // namespace
} // namespace coordlab::bench
