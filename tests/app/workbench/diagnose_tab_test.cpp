#include "app/driver.hpp"

#include "scene/file.hpp"
#include "scene/steps/step.hpp"
#include "support/paths.hpp"
#include "workbench/workbench.hpp"

#include <fstream>
#include <thread>

namespace coordlab::test {
namespace {

/// The Diagnose panel on the user's own 320 by 180 game, shown three times as large with its corner at (120, 130).
struct Clinic : Driver {
    explicit Clinic(const std::string& clue) : Driver("workbench") {
        scene::Scene own = scene::load_scene(source_dir() / "app/workbench/gallery/scenes/10-pixel_art.json");
        for (const scene::StepId id : step_ids(own)) own.step(id).assumed.clear();
        own.conventions = {};
        app::start_workbench_from(shell(), own);
        settle();
        const app::PixelPoint corner = area("space.window.link3.step1.window").center();
        pinned_ = area("space.window.point").center();
        scale_ = (corner.x - pinned_.x) / (1200 - 840);
        set("tool", "diagnose");
        set("clue", clue);
    }

    /// Where that pixel of the game's window is drawn, going by the pinned point and the window's corner.
    [[nodiscard]] app::PixelPoint on_pane(double x, double y) const {
        return pinned_ + app::PixelVector{x - 840, y - 280} * scale_;
    }

private:
    app::PixelPoint pinned_;
    double scale_ = 0;
};

constexpr std::string_view bars_forgotten = "The offset of the bars (120, 130) is not subtracted.";

/// A surface of 320 by 240 that is shown three times as large, 160 pixels from the left.
constexpr const char* letterboxed =
    "mouse=(460, 150) camera=(10, 20) zoom=1 window_size=(1280, 720) game_size=(320, 240) world=(110.0, 70.0)\n"
    "mouse=(1000, 600) camera=(35, 20) zoom=1 window_size=(1280, 720) game_size=(320, 240) world=(315.0, 220.0)\n"
    "mouse=(220, 33) camera=(60, 41) zoom=1 window_size=(1280, 720) game_size=(320, 240) world=(80.0, 52.0)\n";

void follow_pygame(Driver& ui, const std::string& log) {
    ui.click("follow_my_game");
    ui.click("gallery.pygame");
    ui.set("log", log);
}

} // namespace

TEST_CASE("diagnose panel: a symptom lists mistakes, and the ghost follows the selected one") {
    Clinic ui{"a_symptom"};
    ui.click("symptom.constant");
    CHECK(ui.words("explanation") == bars_forgotten);
    // From (840, 280) the game gets world (280 + 40, 93.3 + 30), in tile (20, 7), whose centre is (328, 120).
    CHECK(ui.pair("ghost.world") == Near{328, 120});
    ui.click("explanation2");
    CHECK(ui.words("explanation") != bars_forgotten);
    CHECK(ui.pair("ghost.world") != Near{328, 120});

    const app::PixelPoint before = ui.pair("ghost.window");
    ui.move(ui.on_pane(300, 600));
    CHECK(ui.pair("ghost.window").x < before.x - 400);
}

TEST_CASE("diagnose panel: the list narrows as pairs are typed, and follows the scene") {
    Clinic ui{"numbers"};
    ui.click("log.text");
    ui.type("mouse=(412, 230) tile=(11, 6)");
    CHECK(ui.number("explanations") > 2);
    const double from_one = ui.number("explanations");
    ui.press(app::Key::enter);
    ui.type("mouse=(972, 633) tile=(22, 15)"); // The point that it suggests, which is world (364, 241) to this game.
    CHECK(ui.number("explanations") < from_one);
    CHECK(ui.words("explanation") == bars_forgotten);

    ui.set("fit_align", "0,0");
    CHECK(ui.words("verdict").ends_with("with this scene."));
}

TEST_CASE("diagnose panel: a dropped log that names a space is checked against that space") {
    Clinic ui{"a_symptom"};
    const TempDir folder;
    app::drop_on_workbench(ui.shell(), folder.write("game.log", "mouse=(840, 280) world=(280.0, 80.0)\n"));
    ui.settle();
    CHECK(ui.words("verdict").ends_with("with this scene."));
}

TEST_CASE("diagnose panel: a log, its labels and marks are saved with the scene") {
    const TempDir folder;
    const std::filesystem::path file = folder.path() / "bug.json";
    {
        Clinic ui{"numbers"};
        ui.set("log", "mouse=(840, 280) cam=(7, 9) eye=(500, 120) world=(580.0, 80.0)");
        CHECK_FALSE(ui.words("verdict").ends_with("with this scene."));
        ui.click("reading");
        ui.set("label.eye", "camera_target");
        CHECK(ui.words("verdict") == "The one pair agrees with this scene.");
        CHECK(ui.pair("world") == Near{580, 80}); // The panes have the log's camera.
        ui.set("clue", "cursor_and_marker");
        ui.click(ui.on_pane(250, 200));
        ui.click(ui.on_pane(370, 330));
        CHECK(ui.flag("unsaved"));
        ui.press(app::Key{'S'}, app::Modifiers::ctrl);
        ui.enter("file_name", file.string());
    }
    const scene::Scene saved = scene::load_scene(file);
    CHECK(saved.evidence.marks.pairs.size() == 1);
    CHECK(read_numbers(saved.step({1, 0}), "target", saved.values) == scene::Numbers{200, 120});
    Driver again{"workbench"};
    again.shell().start({.file = file});
    again.set("tool", "diagnose");
    CHECK(again.words("verdict") == "The one pair agrees with this scene.");
}

TEST_CASE("diagnose panel: the camera and the point follow a growing log, which is kept when that stops") {
    const TempDir folder;
    const std::filesystem::path file = folder.write("game.log", "Starting\n");
    Clinic ui{"numbers"};
    ui.click("follow_file");
    ui.enter("file_name", file.string());
    CHECK(ui.has("copy_print_line"));
    const auto play = [&](const char* line, double pairs) {
        std::ofstream(file, std::ios::app) << line;
        for (int tries = 0; tries < 3000 && ui.number("pairs") != pairs; ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
            ui.settle();
        }
    };
    play("mouse=(600, 400) camera=(1000, 50) world=(1000.0, 50.0)\nmouse=(630, 40", 1);
    CHECK(ui.pair("world") == Near{1000, 50});
    play("0) camera=(1100, 70) world=(1110.0, 70.0)\n", 2);
    CHECK(ui.pair("window") == Near{630, 400});
    CHECK(ui.pair("world") == Near{1110, 70});
    CHECK(ui.words("verdict") == "Both pairs agree with this scene.");
    CHECK_FALSE(ui.flag("unsaved"));
    ui.click("stop_following");
    CHECK(ui.number("pairs") == 2);
    CHECK(ui.flag("unsaved"));
}

TEST_CASE("follow: a question is answered by its picture, and the answer can be taken back") {
    Driver ui{"workbench"};
    follow_pygame(ui, letterboxed);
    CHECK(ui.words("verdict") == "These fit a game with bars and a camera that is the view's corner. Is that yours?");
    ui.click("answer_yes");
    CHECK(ui.words("verdict") == "All 3 pairs agree with this scene.");
    ui.click("forget_answers");
    CHECK(ui.number("questions") == 2);
    ui.click("answer.fit_mode.1");
    CHECK(ui.words("explanation").ends_with("were contain, not stretch."));
    CHECK_FALSE(ui.has("answer_yes"));
}

TEST_CASE("follow: a log is pasted with no click, stays after Escape, and may be dropped as a text file") {
    Driver ui{"workbench"};
    ui.click("follow_my_game");
    ui.click("gallery.pygame");
    ImGui::SetClipboardText(letterboxed);
    ui.press(app::Key{'V'}, app::Modifiers::ctrl);
    CHECK(ui.number("pairs") == 3);
    ui.click("log.text");
    ui.press(app::Key{'V'}, app::Modifiers::ctrl);
    const double pasted = ui.number("pairs");
    CHECK(pasted > 3);
    ui.press(app::Key::escape);
    CHECK(ui.number("pairs") == pasted);
    const TempDir folder;
    app::drop_on_workbench(ui.shell(), folder.write("log.txt", "(1, 2) -> (3, 4)\n"));
    ui.settle();
    CHECK(ui.number("pairs") == 1);
}

TEST_CASE("follow: a link has the chosen card, and only the lines that were read") {
    std::string link;
    std::string chosen;
    {
        Driver sender{"workbench"};
        follow_pygame(sender, std::string("Signed in as alice, token 99\n") + letterboxed);
        sender.click("explanation2");
        chosen = sender.words("explanation");
        sender.press(app::Key{'L'}, app::Modifiers::ctrl);
        link = ImGui::GetClipboardText();
    }
    CHECK(app::parse_link(link).scene.value().evidence.log + '\n' == letterboxed);
    Driver ui{"axes"};
    ui.shell().open_link(link);
    ui.settle();
    CHECK(ui.words("explanation") == chosen);
    CHECK(ui.has("change_engine"));
}

TEST_CASE("follow: a log goes along to another engine, with no question about saving") {
    Driver ui{"workbench"};
    ui.click("follow_my_game");
    ui.click("gallery.love");
    ui.set("log", letterboxed);
    const double pairs = ui.number("pairs");
    ui.click("change_engine");
    ui.click("gallery.pygame");
    CHECK(ui.number("pairs") == pairs);
    CHECK(ui.words("verdict").starts_with("These fit a game with bars"));
}

TEST_CASE("follow: its first screen has the symptoms, which need no scene") {
    Driver ui{"workbench"};
    ui.click("follow_my_game");
    for (const std::string id : {"aim", "zoom", "pan", "jitter"}) {
        ui.click("symptom." + id);
        CHECK(ui.has("copy_code"));
        CHECK(ui.has("symptom_check") == (id != "jitter"));
        ui.click("symptom_lesson");
        CHECK(ui.shell().address().value_or("").starts_with("#page=" + id));
        ui.click("page.workbench.follow");
    }
    ui.click("symptom.constant");
    CHECK(ui.words("explanation") == bars_forgotten);
    ui.click("to_log");
    CHECK(ui.has("copy_print_line"));
}

TEST_CASE("follow: the drawing can come from the code") {
    Driver ui{"check"};
    ui.click("check_example");
    ui.click("follow_with_drawing");
    CHECK(ui.has("change_engine"));
    CHECK(ui.words("print_line").starts_with("mouse=(x, y) "));
    ui.click("example");
    CHECK(ui.number("questions") == 0);
    CHECK(ui.number("explanations") > 0);
}

TEST_CASE("diagnose panel: the example is explained") {
    Clinic ui{"numbers"};
    ui.click("example");
    CHECK(ui.words("explanation") == bars_forgotten);
}

TEST_CASE("diagnose panel: cursor and marker, clicked by eye") {
    Clinic ui{"cursor_and_marker"};
    for (const app::PixelPoint cursor : {app::PixelPoint{250, 200}, {600, 550}}) {
        const app::PixelPoint first = ui.on_pane(cursor.x + 6, cursor.y - 5);
        const app::PixelPoint second = ui.on_pane(cursor.x + 120, cursor.y + 130);
        ui.click(first);
        ui.click(second);
    }
    CHECK(ui.words("explanation") == bars_forgotten);
    ui.move({0, 0});
    CHECK(ui.pair("window") == Near{840, 280}); // The clicks did not move the point.
    ui.click("mark2.remove");
    CHECK(ui.words("verdict").find("the one pair") != std::string::npos);
    ui.click(ui.on_pane(720, 150));
    ui.click(ui.on_pane(840, 280)); // On the pinned point, which must not take the click.
    CHECK(ui.has("mark2.remove"));
}

} // namespace coordlab::test
