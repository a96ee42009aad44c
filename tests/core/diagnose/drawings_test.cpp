#include "diagnose/evidence/rows.hpp"
#include "diagnose/report/report.hpp"
#include "io/error.hpp"
#include "io/file.hpp"
#include "scene/editing/setting.hpp"
#include "scene/file.hpp"
#include "support/paths.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <functional>
#include <random>
#include <sstream>

namespace coordlab::test {
namespace {

using diagnose::Verdict;
using scene::AnyPoint;
using scene::AnyVector;

/// A gallery scene, a log, and whatever has been answered so far.
struct Consultation {
    Consultation(std::string_view id, std::string its_log) : log(std::move(its_log)) {
        for (const auto& file : std::filesystem::directory_iterator(source_dir() / "app/workbench/gallery/scenes")) {
            if (file.path().stem().string().substr(3) == id) scene = scene::load_scene(file.path());
        }
        ends = scene.route.value();
    }

    [[nodiscard]] diagnose::Findings findings() const {
        return diagnose_log(diagnose::split_log(log), {scene, ends}, {labels});
    }
    [[nodiscard]] diagnose::Diagnosis diagnosis() const { return findings().diagnosis.value(); }

    void give(const diagnose::Answer& answer) {
        for (const std::string& setting : answer.settings) apply_setting(scene, setting);
        labels.insert(answer.labels.begin(), answer.labels.end());
    }

    /// Says where the game differs from the scene, and answers whatever is then asked as the scene has it.
    diagnose::Diagnosis answered(const std::vector<std::string>& differences = {}) {
        give({.settings = differences});
        diagnose::Diagnosis now = diagnosis();
        for (int round = 0; round < 3 && now.verdict == Verdict::doubtful; ++round, now = diagnosis()) {
            for (const diagnose::Question& question : now.questions) give(question.answers.front());
        }
        return now;
    }

    scene::Scene scene;
    scene::RouteEnds ends;
    std::string log;
    diagnose::LabelChoices labels;
};

/// "explained offset_missing"
std::string gist(const diagnose::Diagnosis& diagnosis) {
    std::string text =
        std::array{"matches", "explained", "unexplained", "doubtful"}.at(static_cast<std::size_t>(diagnosis.verdict));
    if (diagnosis.verdict != Verdict::explained) return text;
    for (const diagnose::Mistake& one : diagnosis.explanations.front().mistakes)
        text += fmt::format(" {}", kind_name(one.kind));
    return text;
}

bool names_early(const diagnose::Diagnosis& diagnosis, const std::vector<std::string>& kinds, std::size_t within) {
    const auto first = std::span(diagnosis.explanations).first(std::min(within, diagnosis.explanations.size()));
    return std::ranges::any_of(first, [&](const diagnose::Explanation& one) {
        return one.mistakes.size() == 1 && std::ranges::count(kinds, kind_name(one.mistakes.front().kind)) > 0;
    });
}

struct Moment {
    AnyPoint mouse;
    AnyVector camera;
    double zoom = 1;
};

std::string log_by(const std::function<std::string(const Moment&)>& print, int lines = 10) {
    std::mt19937 random(7);
    const auto below = [&](unsigned end) { return static_cast<double>(random() % end); };
    std::string log;
    for (int i = 0; i < lines; ++i) {
        const Moment now{
            {200 + below(600), 100 + below(500)}, {300 + below(5000) / 16, below(5000) / 16 - 90}, 1.25 + below(4) / 4};
        log += fmt::format("mouse=({}, {}) {}\n", now.mouse.x, now.mouse.y, print(now));
    }
    return log;
}

std::string text_of(AnyVector v) { return fmt::format("({}, {})", v.x, v.y); }
std::string world_text(AnyVector v) { return fmt::format("world=({:.2f}, {:.2f})", v.x, v.y); }

/// A 320 by 200 picture in a window of 1101 by 803, placed at whole pixels as games do.
struct HandFit {
    std::vector<std::string> settings;
    AnyVector scale;
    AnyVector bars;
};

const std::vector<HandFit>& hand_fits() {
    static const std::vector<HandFit> all{{{"fit_mode=stretch"}, {1101.0 / 320, 803.0 / 200}, {}},
                                          {{"fit_mode=contain"}, {1101.0 / 320, 1101.0 / 320}, {0, 57}},
                                          {{"fit_mode=integer"}, {3, 3}, {70, 101}},
                                          {{"fit_mode=cover"}, {803.0 / 200, 803.0 / 200}, {-92, 0}},
                                          {{"fit_mode=none", "fit_align=0,0"}, {1, 1}, {}}};
    return all;
}

} // namespace

TEST_CASE("drawings: a log for an unedited gallery scene accuses no correct game, and its answers settle it") {
    std::istringstream lines(read_file(data_dir() / "mistakes/gallery_logs.jsonl", 1 << 20));
    int count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
        const auto one = nlohmann::json::parse(line);
        Consultation game(one.at("gallery").get<std::string>(), one.at("log"));
        game.ends = {one.at("from"), one.at("to")};
        INFO(one.at("name").dump(), report_text(game.findings()));
        const diagnose::Diagnosis first = game.diagnosis();
        game.labels = one.at("labels").get<diagnose::LabelChoices>();
        const diagnose::Diagnosis last = game.answered(one.at("set"));
        if (one.at("truth") == "right") {
            CHECK((first.verdict == Verdict::matches ||
                   (first.verdict == Verdict::doubtful && first.questions.at(0).fitting)));
            CHECK(gist(last) == "matches");
        } else {
            CHECK(names_early(first, one.at("kinds"), 3));
            CHECK(last.verdict == Verdict::explained);
            CHECK(names_early(last, one.at("kinds"), 1));
        }
    }
    CHECK(count == 21);
}

TEST_CASE("drawings: each fit, anchor and sign is asked about, and then a mistake under it is named") {
    for (const HandFit& fit : hand_fits()) {
        for (const int convention : {0, 1, 2, 3}) {
            const AnyVector half = convention % 2 == 1 ? AnyVector{160, 100} : AnyVector{};
            const double sign = convention < 2 ? 1 : -1;
            std::vector<std::string> truth = fit.settings;
            truth.insert(truth.end(), {half.x > 0 ? "scroll_size=$game_size" : "scroll_offset=0,0",
                                       sign > 0 ? "negated_camera=false" : "negated_camera=true"});
            const auto game = [&](bool divides_by_zoom) {
                return Consultation(
                    "pygame", log_by([&](const Moment& now) {
                        const AnyVector in_picture{(now.mouse.x - fit.bars.x) / fit.scale.x,
                                                   (now.mouse.y - fit.bars.y) / fit.scale.y};
                        return fmt::format(
                            "camera={} zoom={} window_size=(1101, 803) game_size=(320, 200) {}",
                            text_of(now.camera * sign), now.zoom,
                            world_text((in_picture - half) / (divides_by_zoom ? now.zoom : 1) + now.camera));
                    }));
            };
            INFO(fmt::format("{}", fmt::join(truth, " ")));
            Consultation right = game(true);
            const diagnose::Diagnosis first = right.diagnosis();
            CHECK(first.verdict ==
                  (&fit == &hand_fits().front() && convention == 0 ? Verdict::matches : Verdict::doubtful));
            for (const diagnose::Question& question : first.questions)
                right.give(question.answers.at(question.fitting.value_or(0)));
            CHECK(gist(right.diagnosis()) == "matches");
            CHECK(gist(game(true).answered(truth)) == "matches");
            CHECK(names_early(game(false).diagnosis(), {"step_missing"}, 1));
            CHECK(gist(game(false).answered(truth)) == "explained step_missing");
        }
    }
}

TEST_CASE("drawings: a doubt is a question with no fix, and only what the log cannot settle is asked") {
    Consultation game(
        "pygame", log_by([](const Moment& now) {
            return fmt::format(
                "camera={} zoom={} window_size=(1200, 600) game_size=(320, 200) {}", text_of(now.camera), now.zoom,
                world_text(((now.mouse - AnyPoint{120, 0}) / 3 - AnyVector{160, 100}) / now.zoom + now.camera));
        }));
    const diagnose::Findings findings = game.findings();
    CHECK(findings.diagnosis->headline == "These fit a game with bars and a centred camera. Is that yours?");
    CHECK(findings.diagnosis->questions.size() == 2);
    CHECK(report_text(findings).find("Fix") == std::string::npos);
    CHECK(report_text(findings).find("--set 'scroll_size=$game_size'") != std::string::npos);

    SUBCASE("a scene with no marks is believed") {
        for (const scene::StepId id : step_ids(game.scene)) game.scene.step(id).assumed.clear();
        game.scene.conventions = {};
        CHECK(game.diagnosis().verdict != Verdict::doubtful);
    }
    SUBCASE("so is a value that was typed, also after saving") {
        game.give({.settings = {"fit_mode=stretch"}});
        game.scene = scene::parse_scene(scene_text(game.scene));
        CHECK(game.diagnosis().headline.find("bars") == std::string::npos);
        CHECK(game.scene.step({2, 0}).assumed == std::set<std::string, std::less<>>{"align", "content", "window"});
    }
}

TEST_CASE("drawings: a shift that the drawing may have too is never called a mistake unasked") {
    Consultation game("pygame", log_by([](const Moment& now) {
                          return fmt::format("camera={} zoom={} window_size=(800, 600) game_size=(800, 600) {}",
                                             text_of(now.camera), now.zoom,
                                             world_text((now.mouse.from_origin() + now.camera) / now.zoom));
                      }));
    const diagnose::Diagnosis first = game.diagnosis();
    CHECK(gist(first) == "doubtful");
    CHECK(first.questions.back().formula.starts_with("window = (world - "));
    CHECK(gist(game.answered()) == "explained order_swapped");
}

TEST_CASE("drawings: the engine's matrix is the drawing, whatever the scene says") {
    using Picking = AnyVector (*)(const Moment&);
    const std::vector<std::pair<std::string, Picking>> ways{
        {"matches", [](const Moment& now) { return (now.mouse - AnyPoint{500, 350}) / now.zoom + now.camera; }},
        {"explained offset_missing", [](const Moment& now) { return now.mouse.from_origin() / now.zoom + now.camera; }},
        {"explained offset_missing", [](const Moment& now) { return (now.mouse - AnyPoint{500, 350}) / now.zoom; }},
        {"explained step_missing", [](const Moment& now) { return now.mouse - AnyPoint{500, 350} + now.camera; }},
        {"explained step_missing", [](const Moment& now) { return now.mouse.from_origin(); }},
        {"explained scale_inverted",
         [](const Moment& now) { return (now.mouse - AnyPoint{500, 350}) * now.zoom + now.camera; }},
        {"explained sign_flipped",
         [](const Moment& now) { return (now.mouse - AnyPoint{500, 350}) / now.zoom - now.camera; }},
        {"explained order_swapped",
         [](const Moment& now) { return (now.mouse - AnyPoint{500, 350} + now.camera) / now.zoom; }},
    };
    for (const char* id : {"godot", "monogame", "love", "unity", "bevy", "pixi", "sfml"}) {
        for (const auto& [expected, pick] : ways) {
            const Consultation game(id, log_by([&, picked = pick](const Moment& now) {
                                        return fmt::format(
                                            "drawing=({0}, 0, 0, {0}, {1}, {2}) window_size=1000x700 {3}", now.zoom,
                                            500 - now.zoom * now.camera.x, 350 - now.zoom * now.camera.y,
                                            world_text(picked(now)));
                                    }));
            INFO(std::string(id), report_text(game.findings()));
            CHECK(gist(game.diagnosis()) == expected);
        }
    }
}

TEST_CASE("drawings: a fix names the engine's call, and not a step") {
    const Consultation game("sfml", log_by([](const Moment& now) {
                                return fmt::format(
                                    "camera={} camera_size=(400, 300) camera_rotation=0 window_size=(1000, 750) {}",
                                    text_of(now.camera), world_text(now.mouse.from_origin()));
                            }));
    const diagnose::Explanation first = game.diagnosis().explanations.at(0);
    CHECK(first.fix() == "Convert with window.mapPixelToCoords(pixel, view).");
    CHECK(first.summary() == "The SFML View is left out.");
}

TEST_CASE("drawings: a canvas game that subtracts its camera by hand") {
    const auto game = [](bool prints_camera, bool adds_camera) {
        return Consultation("html_canvas", log_by([&](const Moment& now) {
                                return fmt::format(
                                    "{} set_transform_values=(1, 0, 0, 1, 0, 0) css_box_at=(8, 8) window_size=(900, "
                                    "700) game_size=(900, 700) {}",
                                    prints_camera ? "camera=" + text_of(now.camera) : "",
                                    world_text(now.mouse - AnyPoint{8, 8} + (adds_camera ? now.camera : AnyVector{})));
                            }));
    };
    CHECK(gist(game(true, true).diagnosis()) == "matches");
    CHECK(gist(game(true, false).diagnosis()) == "explained offset_missing");
    CHECK(game(false, true).diagnosis().verdict != Verdict::explained);
    CHECK(gist(game(false, false).diagnosis()) == "doubtful");
    CHECK(gist(game(false, false).answered()) == "matches");
    const AnyPoint next = game(true, true).diagnosis().next_point;
    CHECK(scene::AnyRect{{8, 8}, {908, 708}}.contains(next));
}

TEST_CASE("drawings: a logged camera that the scene has no place for is never a plain match") {
    for (const bool adds_camera : {false, true}) {
        Consultation game("blank", log_by([&](const Moment& now) {
                              return fmt::format("camera={} {}", text_of(now.camera),
                                                 world_text(now.mouse.from_origin() + now.camera * adds_camera));
                          }));
        game.scene.conventions = {};
        CHECK(gist(game.diagnosis()) == "doubtful");
        CHECK(gist(game.answered()) == (adds_camera ? "matches" : "explained offset_missing"));
        game.labels = {{"camera", "unused"}};
        CHECK((gist(game.diagnosis()) == "matches") == !adds_camera);
    }
}

TEST_CASE("drawings: a long log is compared on all of its pairs") {
    int line = 0;
    const Consultation game("pygame", log_by(
                                          [&](const Moment& now) {
                                              const AnyVector bars{++line == 333 ? 0.0 : 120.0, 0};
                                              return fmt::format(
                                                  "camera={} zoom=1 window_size=(1200, 600) game_size=(320, 200) {}",
                                                  text_of(now.camera),
                                                  world_text((now.mouse.from_origin() - bars) / 3 + now.camera));
                                          },
                                          400));
    CHECK(game.diagnosis().headline.find("These fit") == std::string::npos);
}

TEST_CASE("drawings: a row of totals is no pair") {
    const Consultation game("blank", "click (1, 2) (1, 2)\nclick (5, 7) (5, 7)\nTotal (6, 9) (6, 9)\n");
    CHECK(game.findings().reading.evidence.pairs.size() == 2);
    const TempDir folder;
    const auto file = folder.write("pairs.csv", "name,x,y,wx,wy\na,1,2,1,2\nb,5,7,5,7\nTotal,6,9,6,9\n");
    CHECK(diagnose::read_rows(file_source(file), {.count = 4}, {game.scene, game.ends}, {}).evidence.pairs.size() == 2);
}

TEST_CASE("drawings: after a resize, the bars are suspected in every engine") {
    for (const auto& file : std::filesystem::directory_iterator(source_dir() / "app/workbench/gallery/scenes")) {
        const scene::Scene scene = scene::load_scene(file.path());
        if (scene.engine.empty()) continue;
        const auto all = diagnose::suspects_by_symptom({scene, scene.route.value()});
        INFO(scene.engine);
        CHECK(std::ranges::any_of(all.at(static_cast<std::size_t>(diagnose::Symptom::after_resize)).explanations,
                                  [](const diagnose::Explanation& one) {
                                      return one.mistakes.front().kind == diagnose::Kind::offset_missing &&
                                             one.summary().find(" bar") != std::string::npos;
                                  }));
    }
}

namespace {

/// A game that draws with picture × ((world - camera) × zoom + anchor), and whose engine logs that as one matrix.
struct Composed {
    static constexpr double picture = 1.75;
    static constexpr AnyVector anchor{320, 180};
    AnyVector mouse;
    AnyVector camera;
    double zoom;

    [[nodiscard]] AnyVector world() const { return (mouse / picture - anchor) / zoom + camera; }
    [[nodiscard]] std::string line(AnyVector result) const {
        const AnyVector shift = (anchor - camera * zoom) * picture;
        return fmt::format("mouse=({}, {}) drawing=({}, 0, 0, {}, {}, {}) world=({:.2f}, {:.2f})\n", mouse.x, mouse.y,
                           zoom * picture, zoom * picture, shift.x, shift.y, result.x, result.y);
    }
};

std::string composed_log(const std::function<std::string(const Composed&)>& lines) {
    std::string log;
    for (int i = 0; i < 8; ++i)
        log +=
            lines({{90.0 + i * 397 % 900, 60.0 + i * 251 % 500}, {500.0 + 37 * i, 400.0 + 13 * i * i}, 1.5 + 0.1 * i});
    return log;
}

} // namespace

TEST_CASE("a logged matrix is taken apart where the misses show its anchor and its zoom") {
    const auto first_of = [](AnyVector (*pick)(const Composed&)) {
        return gist(
            Consultation("pixi", composed_log([&](const Composed& at) { return at.line(pick(at)); })).diagnosis());
    };
    CHECK(first_of([](const Composed& at) { return at.world(); }) == "matches");
    CHECK(first_of([](const Composed& at) { return at.world() - at.camera; }) == "explained offset_missing");
    CHECK(first_of([](const Composed& at) { return (at.world() - at.camera) * at.zoom * at.zoom + at.camera; }) ==
          "explained scale_inverted");
    CHECK(first_of([](const Composed& at) { return (at.world() - at.camera) * at.zoom + at.camera; }) ==
          "explained step_missing");
}

TEST_CASE("a game that picks on a click and prints in every frame is judged by its clicks") {
    const auto log_of = [](bool has_camera) {
        return composed_log([=](Composed at) {
            const AnyVector result = at.world() - (has_camera ? AnyVector{} : at.camera);
            const std::string clicked = at.line(result);
            at.mouse += AnyVector{40, 25};
            return clicked + at.line(result);
        });
    };
    CHECK(gist(Consultation("pixi", log_of(true)).diagnosis()) == "matches");
    CHECK(gist(Consultation("pixi", log_of(false)).diagnosis()) == "explained offset_missing");
}

TEST_CASE("a line whose mouse is newer than its result does not spoil the log") {
    const auto log_of = [](bool has_camera) {
        int move = 0;
        AnyVector result;
        return composed_log([&](const Composed& at) {
            const AnyVector earlier = std::exchange(result, at.world() - (has_camera ? AnyVector{} : at.camera));
            Composed later = at;
            later.camera.x += 3;
            return at.line(++move == 4 ? earlier : result) + later.line(result + AnyVector{has_camera ? 3.0 : 0.0, 0});
        });
    };
    CHECK(gist(Consultation("pixi", log_of(true)).diagnosis()) == "matches");
    CHECK(gist(Consultation("pixi", log_of(false)).diagnosis()) == "explained offset_missing");
}

TEST_CASE("tiles that are printed as the world are asked about, also beside a logged matrix") {
    Consultation game("love", composed_log([](const Composed& at) {
                          return at.line({std::floor(at.world().x / 32), std::floor(at.world().y / 32)});
                      }));
    const diagnose::Question asked = game.diagnosis().questions.at(0);
    CHECK(asked.text == "What does your game print as world?");
    game.give(asked.answers.at(1));
    CHECK(gist(game.diagnosis()) == "matches");
}

TEST_CASE("drawings: a canvas whose CSS size has a fraction may be measured in whole pixels") {
    const auto canvas_log = [](AnyVector css_scale) {
        return log_by([&](const Moment& now) {
            const AnyVector on_canvas{(now.mouse.x - 92.45) / css_scale.x, (now.mouse.y - 21) / css_scale.y};
            return fmt::format("set_transform_values=({0}, 0, 0, {0}, {1}, {2}) css_box_at=(92.45, 21) "
                               "window_size=(898.09375, 666.1875) game_size=(640, 400) {3}",
                               now.zoom, -now.camera.x * now.zoom, -now.camera.y * now.zoom,
                               world_text(on_canvas / now.zoom + now.camera));
        });
    };
    CHECK(gist(Consultation("html_canvas", canvas_log({898.0 / 640, 666.0 / 400})).diagnosis()) == "matches");
    CHECK(gist(Consultation("html_canvas", canvas_log({1, 1})).answered()) == "explained step_missing");
}

TEST_CASE("drawings: how a logged picture fits its window is asked, and the answer is saved") {
    const std::string log = log_by([](const Moment& now) {
        const AnyVector on_picture = (now.mouse - AnyPoint{0, 62.5}) / 2.5;
        return fmt::format("drawing=({0}, 0, 0, {0}, {1}, {2}) window_size=1200x800 game_size=480x270 {3}", now.zoom,
                           -now.camera.x * now.zoom, -now.camera.y * now.zoom,
                           world_text(on_picture / now.zoom + now.camera));
    });
    CHECK(Consultation("love", log).diagnosis().headline == "These fit a game with bars. Is that yours?");
    CHECK(gist(Consultation("love", log).answered({"picture_fit=contain"})) == "matches");
    Consultation whole("love", log);
    whole.give({.settings = {"picture_fit=integer"}});
    whole.scene = scene::parse_scene(scene::scene_text(whole.scene), "saved");
    CHECK(gist(whole.answered()) == "explained wrong_value");
    CHECK_THROWS_AS(whole.give({.settings = {"picture_fit=round"}}), Error);
}

TEST_CASE("a result that stays put while the camera moves is asked about, since a click needs no other") {
    const auto consulted = [](double scale) {
        std::string log;
        double left = 0;
        for (const AnyPoint click : {AnyPoint{310, 220}, {655, 90}, {120, 480}, {540, 375}}) {
            const AnyPoint world{click.x * scale + left, click.y * scale + 70};
            for (int frame = 0; frame < 5; ++frame, left += 13) {
                log += fmt::format("mouse=({}, {}) drawing=(1, 0, 0, 1, {}, -70) world=({:.2f}, {:.2f})\n", click.x,
                                   click.y, -left, world.x, world.y);
            }
        }
        return Consultation("love", log);
    };
    const diagnose::Diagnosis first = consulted(1).diagnosis();
    REQUIRE(gist(first) == "doubtful");
    CHECK(names_early(first, {"stale_value"}, 1));
    for (const auto& [answer, verdict] : {std::pair{0U, "explained stale_value"}, {1U, "matches"}}) {
        Consultation game = consulted(1);
        game.give(first.questions.back().answers.at(answer));
        CHECK(gist(game.diagnosis()) == verdict);
    }
    CHECK(gist(consulted(1.25).answered()) == "explained extra_scale");
}

TEST_CASE("a camera that is drawn at whole pixels, and picked with as it is, is no mistake") {
    for (const double zoom : {1.0, 3.0}) {
        for (const double sign : {1.0, -1.0}) {
            std::string log;
            AnyPoint camera{40.3, 12.8};
            for (const AnyPoint mouse : {AnyPoint{310, 220}, {655, 90}, {120, 480}, {540, 375}, {77, 141}}) {
                log += fmt::format("mouse=({0}, {1}) drawing=({2}, 0, 0, {2}, {3}, {4}) world=({5:.2f}, {6:.2f})\n",
                                   mouse.x, mouse.y, zoom, -zoom * std::floor(camera.x), -zoom * std::floor(camera.y),
                                   mouse.x / zoom + sign * camera.x, mouse.y / zoom + sign * camera.y);
                camera += AnyVector{21.37, 9.61};
            }
            CHECK(gist(Consultation("love", log).answered()) == (sign > 0 ? "matches" : "explained sign_flipped"));
        }
    }
}

} // namespace coordlab::test
