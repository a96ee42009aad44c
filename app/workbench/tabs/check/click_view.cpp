#include "workbench/tabs/check/click_view.hpp"

#include "canvas/canvas.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/readouts.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <numbers>

namespace coordlab::app {
namespace {

using scene::AnyPoint;
using scene::AnyRect;
using scene::AnyVector;

Range reach_of(const check::FreeName& name, double start) {
    using check::Quantity;
    const bool is_whole = name.symbol->type == check::Numeric::whole;
    const double step = is_whole ? 1 : 0;
    const double far = std::max(400.0, 2 * std::abs(start));
    switch (name.quantity) {
    case Quantity::factor: return {is_whole ? 1 : 0.25, std::max(4.0, start), is_whole ? 1 : 0.05, Typed::any_number};
    case Quantity::size: return {20, far, step, Typed::any_number};
    case Quantity::tile: return {4, std::max(128.0, start), step, Typed::any_number};
    case Quantity::radians: return {-std::numbers::pi, std::numbers::pi, 0, Typed::any_number};
    case Quantity::degrees: return {-180, 180, step, Typed::any_number};
    case Quantity::cosine:
    case Quantity::sine: return {-1, 1};
    case Quantity::flag: return {0, 1, 1};
    case Quantity::position: break;
    }
    return {-far, far, step, Typed::any_number};
}

} // namespace

void ClickView::take(const check::Answer& answer) {
    values_ = answer.values;
    for (const check::FreeName& name : answer.model.names) {
        if (set_by_user_.contains(name.text)) values_.set(name.symbol, set_by_user_.at(name.text));
    }
    const bool is_clip_space = answer.click.from_origin().length() < 1.5 && !answer.model.has_cells;
    screen_ = is_clip_space ? AnyRect{{-1, -1}, {1, 1}} : AnyRect{{0, 0}, {640, 480}};
    if (!is_click_moved_ || !screen_.contains(click_)) click_ = answer.click;
    screen_ = screen_.including(click_);
    const AnyRect cells = answer.model.draw(values_).sending({}, click_).bounds(AnyRect{{-4, -3}, {4, 3}});
    if (answer.model.has_cells && cells.width() > 1 && cells.width() < 4000) screen_ = cells;
    const std::optional<check::Landing> landing = answer.model.land(values_, click_);
    if (landing && distance(landing->shown, click_) < 4 * screen_.width()) screen_ = screen_.including(landing->shown);
    screen_ = screen_.expanded(screen_.width() / 12);
}

void ClickView::show_picture(const check::PairModel& model, const Area& area) {
    const Range anywhere{.typed = Typed::any_number};
    if (take_assigned_pair("click", area, click_.x, click_.y, anywhere, anywhere)) is_click_moved_ = true;
    Pane pane{"check_picture", area};
    const Canvas<AnySpace> screen{pane, showing(screen_, area)};
    if (const auto to = screen.placed("click")) {
        click_ = screen.visible().clamp(*to);
        is_click_moved_ = true;
    }
    const std::optional<check::Landing> landing = model.land(values_, click_);
    screen.handle("click", click_, palette().screen);
    if (!landing) return pane.caption("With these values there is no way back.", palette().wrong);
    const Canvas<AnySpace> world = screen.from(model.draw(values_));
    world.grid(model.has_cells ? 1 : 0);
    world.zero_lines(palette().world);
    const Color verdict = landing->misses() ? palette().wrong : palette().right;
    if (model.has_cells) {
        world.fill(AnyRect{landing->picked, landing->picked + AnyVector{1, 1}}, verdict.faded(0.45));
        world.outline(AnyRect{landing->meant, landing->meant + AnyVector{1, 1}}, {palette().right});
    }
    const bool is_apart = distance(screen.to_pixels()(landing->shown), screen.to_pixels()(click_)) > px(12);
    const AnyPoint mark = screen.visible().expanded(-screen.visible().width() / 40).clamp(landing->shown);
    if (landing->misses() && is_apart) {
        screen.arrow(click_, mark, {verdict, 1.5, mark == landing->shown ? Dash::solid : Dash::broken});
        screen.label(mark, mark == landing->shown ? "lands here" : "lands further on", verdict, Side::below);
    }
    if (!model.has_cells && mark == landing->shown) screen.ring(mark, 8, {verdict, 2});
    screen.label(click_, "click " + pair_text(click_), palette().screen, Side::above);
}

void ClickView::show_sliders(const check::Answer& answer) {
    constexpr std::size_t most_sliders = 40;
    const std::vector<check::FreeName>& all = answer.model.names;
    for (const check::FreeName& name : std::span(all).first(std::min(all.size(), most_sliders))) {
        double value = values_[name.symbol];
        if (!slider("value." + name.text, name.text, value, reach_of(name, answer.values[name.symbol]))) continue;
        values_.set(name.symbol, value);
        set_by_user_[name.text] = value;
    }
}

void ClickView::show_numbers(const check::Answer& answer) {
    if (const std::optional<check::Landing> landing = answer.model.land(values_, click_)) {
        const int decimals = answer.model.has_cells ? 0 : 2;
        addresses({address("picked", "Your picking gives", landing->misses() ? palette().wrong : palette().right,
                           landing->picked, decimals),
                   address("meant", "Drawn under the click", palette().world, landing->meant, decimals)});
    }
    show_sliders(answer);
}

} // namespace coordlab::app
