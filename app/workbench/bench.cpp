#include "workbench/bench.hpp"

#include "io/error.hpp"
#include "ui/gui.hpp"
#include "ui/round_numbers.hpp"

#include <algorithm>

namespace coordlab::app {

Bench::Bench() { settle(); }

void Bench::edit(const std::function<void(scene::Scene&)>& change) {
    scene::Scene changed = document_.scene();
    try {
        change(changed);
    } catch (const Error& error) {
        gui().notify(error.what(), Tone::problem);
        return;
    }
    if (changed != document_.scene()) document_.history().change(std::move(changed));
}

void Bench::open(Document document) {
    document_ = std::move(document);
    hovered_.reset();
    ++opening_;
    settle();
}

void Bench::settle() {
    if (shown_ == document_.history().current()) return;
    shown_ = document_.history().current();
    const scene::Scene* before = survey_ ? &survey_->scene() : nullptr;
    if (before != nullptr && before->links == shown_->links && before->values == shown_->values &&
        before->spaces == shown_->spaces) {
        return;
    }
    survey_ = std::make_unique<Survey>(shown_);
    ++revision_;
    if (hovered_ && !survey_->has(hovered_->space)) hovered_.reset();
}

scene::RouteEnds Bench::route_ends() const {
    const std::optional<scene::RouteEnds>& chosen = scene().route;
    if (chosen && survey_->has(chosen->from) && survey_->has(chosen->to)) return *chosen;
    if (survey_->names().empty()) return {};
    return {survey_->screen(), survey_->names().front()};
}

const scene::Route* Bench::route() const {
    const auto [from, to] = route_ends();
    return survey_->route(from, to);
}

std::vector<std::string> Bench::panes() const {
    std::vector<std::string> spaces;
    const auto add = [&](const std::string& space) {
        if (spaces.size() < most_panes && survey_->has(space) && std::ranges::count(spaces, space) == 0) {
            spaces.push_back(space);
        }
    };
    std::ranges::for_each(scene().panes, add);
    if (!spaces.empty()) return spaces;
    add(survey_->world());
    add(survey_->screen());
    return spaces;
}

scene::Probe Bench::pinned_point() const {
    if (scene().probe && survey_->has(scene().probe->space)) {
        return {scene().probe->space, survey_->snapped(scene().probe->position, scene().probe->space)};
    }
    const std::string space = route_ends().from;
    const AnyRect bounds = survey_->info(space).bounds;
    const double step = round_step(bounds.width() / 50);
    const AnyPoint off_centre{rounded_to(std::lerp(bounds.min.x, bounds.max.x, 0.65), step),
                              rounded_to(std::lerp(bounds.min.y, bounds.max.y, 0.4), step)};
    return {space, survey_->snapped(off_centre, space)};
}

std::optional<AnyPoint> Bench::point_in(const std::string& space) const {
    const scene::Probe probe = point();
    return survey_->map(probe.position, probe.space, space);
}

void Bench::pin_point(const std::string& space, AnyPoint position) {
    edit([&](scene::Scene& scene) { scene.probe = {space, survey_->snapped(position, space)}; });
}

} // namespace coordlab::app
