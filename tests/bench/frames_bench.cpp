#include "bench/bare_window.hpp"
#include "bench/bench.hpp"
#include "io/error.hpp"
#include "shell/shell.hpp"
#include "shell/shot.hpp"
#include "shell/window.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <fmt/core.h>

namespace coordlab::bench {
namespace {

/// coordlab's window and a bare one of the same size, side by side in this process.
class FrameRace {
public:
    FrameRace() {
        glfwSwapInterval(0);
        window_.set_look(settings_.theme, 1);
    }

    /// In its first state, whatever was done to it before.
    void open(std::string_view page) {
        shell_.emplace(settings_, std::filesystem::path{});
        shell_->open_page(page);
        settle();
    }

    /// Lets the page take its input and lay itself out, without drawing it.
    void settle() {
        for (int i = 0; i < 3 || gui_.input().waiting() || shell_->busy(); ++i) build();
    }

    void build() {
        gui_.begin_frame(window_.size(), 1.0 / 60);
        shell_->frame();
        gui_.end_frame();
    }

    [[nodiscard]] double our_seconds() {
        return timed([&] {
            window_.wait(0);
            build();
            window_.render();
            window_.present();
            glFinish();
        })();
    }

    /// Ours, then the bare window's.
    [[nodiscard]] std::vector<double> run(int rounds) {
        // The first frame after a change of context pays for that change, so each side draws two.
        const auto ours = [&] { return std::min(our_seconds(), our_seconds()); };
        const auto theirs = [&] {
            const BareWindow::Current current{bare_};
            const Trial frame = timed([&] {
                bare_.draw();
                glFinish();
            });
            return std::min(frame(), frame());
        };
        return fastest(rounds, {ours, theirs});
    }

    [[nodiscard]] app::PixelPoint middle() const { return app::Area::at({}, window_.size()).center(); }

private:
    app::Gui gui_;
    app::Settings settings_ = app::default_settings();
    app::Window window_{settings_.window_width, settings_.window_height, app::Visibility::shown};
    BareWindow bare_{static_cast<int>(window_.size().width), static_cast<int>(window_.size().height)};
    std::optional<app::Shell> shell_;
};

void run_pages() {
    FrameRace race;
    for (const app::PageEntry* page : app::all_pages()) {
        race.open(page->info.id);
        const auto seconds = race.run(30);
        report(fmt::format("{}: time against a bare window", page->info.id), seconds[0] / seconds[1], at_most(2),
               against(seconds[0], seconds[1]));
    }
}

/// Keeps the slowest of the states that it is shown.
class SlowestFrame {
public:
    explicit SlowestFrame(FrameRace& race) : race_(race) {}

    void consider(std::string state) {
        race_.settle();
        if (std::min(race_.our_seconds(), race_.our_seconds()) <= seconds_[0]) return;
        const std::vector<double> seconds = race_.run(15);
        if (seconds[0] <= seconds_[0]) return;
        seconds_ = seconds;
        state_ = std::move(state);
    }

    void report_as(std::string_view what) const {
        if (state_.empty()) throw Error("nothing was zoomed");
        report(what, seconds_[0] / seconds_[1], at_most(2), against(seconds_[0], seconds_[1]) + ", " + state_);
    }

private:
    FrameRace& race_;
    std::vector<double> seconds_{0, 0};
    std::string state_;
};

void wheel_both_ways(FrameRace& race, std::string_view page, SlowestFrame& slowest) {
    for (const int way : {-1, 1}) {
        race.open(page);
        // A little off the middle, which may be the gap between two panes.
        app::gui().input().push(app::PointerMoved{race.middle() - app::PixelVector{150, 80}});
        for (int turned = 0, notches = 3; turned < 400; notches += notches / 2) {
            race.settle();
            app::gui().input().push(app::WheelTurned{1.0 * way * notches});
            turned += notches;
            slowest.consider(fmt::format("{} after {} notches", page, way * turned));
        }
    }
}

void type_extremes(FrameRace& race, std::string_view page, SlowestFrame& slowest) {
    race.open(page);
    for (const app::Control& control : std::vector{app::gui().record().controls()}) {
        const auto mentions = [&](std::string_view word) { return control.name.find(word) != std::string::npos; };
        if (control.kind != app::ControlKind::setting) continue;
        if (!mentions("zoom") && !mentions("across") && !mentions("scale")) continue;
        for (const char* value : {"1e-300", "1e-3", "0.25", "4", "1e3", "1e300"}) {
            race.open(page);
            try {
                app::set_control({control.name, value}, [&] { race.build(); });
            } catch (const Error&) {
                app::gui().end_frame(); // The control refused the value, in the middle of a frame.
                continue;
            }
            slowest.consider(fmt::format("{} with {}={}", page, control.name, value));
        }
    }
}

void run_zoom() {
    FrameRace race;
    SlowestFrame slowest{race};
    for (const app::PageEntry* page : app::all_pages()) {
        wheel_both_ways(race, page->info.id, slowest);
        type_extremes(race, page->info.id, slowest);
    }
    slowest.report_as("the slowest frame: time against a bare window");
}

const Benchmark zoom_benchmark{"window: zoom", run_zoom};
const Benchmark pages_benchmark{"window: pages", run_pages};

} // namespace
} // namespace coordlab::bench
