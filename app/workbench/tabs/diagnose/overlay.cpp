#include "workbench/tabs/diagnose/overlay.hpp"

#include "scene/formula/cells.hpp"
#include "ui/widgets/names.hpp"
#include "ui/widgets/readouts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace coordlab::app {
namespace {

constexpr int arrows_across = 7;
constexpr int arrows_down = 5;
constexpr std::size_t most_drawn_pairs = 12;

struct ErrorArrow {
    PixelPoint right;
    PixelPoint wrong;
};

std::vector<ErrorArrow> error_arrows(const SceneIndex& scene_index, const SpaceView& view,
                                     const Comparison& comparison) {
    const auto& [route, game] = comparison;
    const AnyRect bounds = route.input_bounds({});
    std::vector<ErrorArrow> arrows;
    for (int row = 0; row < arrows_down; ++row) {
        for (int column = 0; column < arrows_across; ++column) {
            const AnyVector along{bounds.width() * (column + 0.5) / arrows_across,
                                  bounds.height() * (row + 0.5) / arrows_down};
            const AnyPoint input = scene_index.snapped(bounds.min + along, route.ends.from);
            const auto right = scene_index.map(diagnose::follow(route.mapping, input), route.ends.to, view.space);
            const auto wrong = scene_index.map(diagnose::follow(game, input), route.ends.to, view.space);
            if (right && wrong) arrows.push_back({view.canvas.to_pixels()(*right), view.canvas.to_pixels()(*wrong)});
        }
    }
    return arrows;
}

void draw_ghost_cursor(Pane& pane, PixelPoint tip) {
    const auto at = [&](double x, double y) { return tip + PixelVector{px(x), px(y)}; };
    const std::array corners{at(6, 14), at(0, 20), tip, at(14, 14)}; // The notch first: a fill fans out from there.
    pane.fill(corners, palette().wrong);
    pane.outline(corners, {palette().canvas, 1});
    pane.reserve({tip, at(14, 20)});
}

} // namespace

void draw_error_arrows(const SceneIndex& scene_index, const SpaceView& view, const Comparison& comparison) {
    const std::vector<ErrorArrow> arrows = error_arrows(scene_index, view, comparison);
    if (arrows.empty()) return;
    Area covered{arrows.front().right, arrows.front().right};
    double longest = 0;
    for (const auto& [right, wrong] : arrows) {
        covered = covered.including(right);
        longest = std::max(longest, distance(right, wrong));
    }
    // Arrows that run over their neighbours hide the pattern.
    const double room =
        std::max<double>(px(24), covered.size().diagonal().length() / std::hypot(arrows_across - 1, arrows_down - 1));
    const double shortening = std::max(1.0, std::ceil(longest / room));
    if (!std::isfinite(shortening)) return;
    Pane& pane = view.canvas.pane();
    const Color color = palette().wrong.faded(0.6);
    for (const auto& [right, wrong] : arrows) {
        const PixelPoint end = lerp(right, wrong, 1 / shortening);
        if (distance(right, end) > px(5)) {
            pane.arrow(right, end, {color, 1.2});
        } else {
            pane.dot(right, 1.8, distance(right, wrong) < 0.01 ? palette().right.faded(0.7) : color);
        }
    }
    const std::string legend =
        shortening == 1 ? "arrows: the error" : fmt::format("arrows: the error, at 1/{:.0f} length", shortening);
    // A frame is fitted to the middle of its pane, so the lower corner is the likeliest to be empty.
    pane.label({{pane.area().min.x, pane.area().max.y}, legend, palette().wrong, Side::above_right, Font::small});
}

void draw_ghost(const OpenScene& open_scene, const SpaceView& view, const Comparison& comparison) {
    const SceneIndex& scene_index = open_scene.scene_index();
    const auto& [from, to] = comparison.route.ends;
    const std::optional<AnyPoint> input = open_scene.point_in(from);
    if (!input) return;
    const AnyPoint result = diagnose::follow(comparison.game, *input);
    const std::optional<AnyPoint> ghost = scene_index.map(result, to, view.space);
    if (!ghost) return;
    name_readout("ghost." + view.space, std::vector{ghost->x, ghost->y});
    const Color red = palette().wrong;
    if (const auto sight = scene_index.info(to).holds_cells() ? scene_index.grid(to, view.space) : std::nullopt) {
        const std::vector<AnyPoint> corners = cell_outline(sight->grid, result);
        view.canvas.from(sight->from_grid).fill(corners, red.faded(0.3));
        view.canvas.from(sight->from_grid).outline(corners, {red, 1.5});
    }
    if (const auto point = open_scene.point_in(view.space)) view.canvas.line(*point, *ghost, {red, 1.5, Dash::broken});
    const PixelPoint tip = view.canvas.to_pixels()(*ghost);
    if (!view.canvas.pane().area().contains(tip)) return;
    draw_ghost_cursor(view.canvas.pane(), tip);
    view.canvas.label(
        *ghost,
        view.space == from ? "wrong" : fmt::format("wrong: {}{}", view.space == to ? "" : to + ' ', pair_text(result)),
        red, Side::above_right, Font::small);
}

void draw_logged_pairs(const SceneIndex& scene_index, const SpaceView& view, const diagnose::Findings& findings) {
    const auto& [from, to] = findings.route.ends;
    const std::vector<diagnose::Observation>& pairs = findings.reading.evidence.pairs;
    const diagnose::StateLog& states = findings.reading.evidence.states;
    for (std::size_t i = pairs.size() - std::min(pairs.size(), most_drawn_pairs); i < pairs.size(); ++i) {
        if (states.at(pairs[i].frame) != states.at(pairs.back().frame)) continue;
        const auto input = scene_index.map(pairs[i].input, from, view.space);
        const auto observed =
            scene_index.map(pairs[i].observed, findings.reading.evidence.round_trip ? from : to, view.space);
        if (!input) continue;
        const Color color = findings.diagnosis->right[i] ? palette().right : palette().text;
        if (observed) view.canvas.line(*input, *observed, {color.faded(0.7), 1.2});
        if (observed) view.canvas.ring(*observed, 3.5, {color, 1.5});
        view.canvas.dot(*input, 3.5, color);
        if (pairs.size() <= most_drawn_pairs)
            view.canvas.tag(*input, std::to_string(i + 1), color, Side::above_right, Font::small);
    }
}

void draw_next_point(const SceneIndex& scene_index, const SpaceView& view, const std::string& space, AnyPoint next) {
    const std::optional<AnyPoint> at = scene_index.map(next, space, view.space);
    if (!at) return;
    const Color color = palette().accent;
    view.canvas.ring(*at, 8, {color, 2});
    view.canvas.dot(*at, 2, color);
    view.canvas.pane().reserve(Area::around(view.canvas.to_pixels()(*at), {px(18), px(18)}));
    if (view.space == space) view.canvas.label(*at, "try " + pair_text(next) + " next", color);
}

} // namespace coordlab::app
