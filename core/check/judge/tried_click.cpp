#include "check/judge/law.hpp"

#include <algorithm>
#include <numbers>

// Holds the law to one click, and keeps the shapes that show the result.
namespace coordlab::check {
namespace {

constexpr AnyRect usual_window{{}, {800, 600}};

bool is_inside(const Outline& outline, AnyPoint point) {
    std::array<bool, 2> sides{};
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const AnyVector edge = outline[(i + 1) % outline.size()] - outline[i];
        const AnyVector to = point - outline[i];
        sides.at(edge.x * to.y - edge.y * to.x > 0 ? 1 : 0) = true;
    }
    return sides[0] != sides[1];
}

Outline outline_about(AnyPoint centre, const std::vector<AnyVector>& corners) {
    Outline outline;
    for (const AnyVector corner : corners) outline.push_back(centre + corner);
    return outline;
}

std::vector<double> numbers_of(std::span<const Term> formulas, const SymbolValues& values) {
    std::vector<double> numbers;
    for (const Term formula : formulas) numbers.push_back(value_of(formula, values));
    return numbers;
}

AnyVector spoke(std::size_t number, std::size_t count) {
    const double angle = 2 * std::numbers::pi * static_cast<double>(number) / static_cast<double>(count);
    return {std::cos(angle), std::sin(angle)};
}

} // namespace

TriedClick Law::try_click(const Sample& like, SymbolValues values, AnyPoint mouse) const {
    std::size_t way = 0;
    if (const Reading* best = nullptr; (void)score(link_.picked, true, &best), best != nullptr)
        way = static_cast<std::size_t>(best - readings_.data());
    Law law = *this;
    law.readings_.clear();
    law.click_conditions_.clear();
    Sample sample = like;
    sample.others.clear();
    sample.opposite.reset();
    sample.mouse = mouse;
    sample.values = std::move(values);
    set_mouse(sample.values, analysis_->run.trace(), mouse);

    TriedClick tried{.mouse = mouse, .picked = numbers_of(link_.picked, sample.values)};
    if (analysis_->window[0] != nullptr) {
        const AnyPoint far{value_of(analysis_->window[0], sample.values),
                           value_of(analysis_->window[1], sample.values)};
        if (std::min(far.x, far.y) >= 64 && std::max(far.x, far.y) < 1e5) tried.window = {{}, far};
    }
    if (link_.use == Use::hit) {
        law.try_hit(sample, tried);
    } else if (link_.is_motion()) {
        try_motion(sample, way, tried);
    } else {
        link_.picks_cells ? law.try_cells(sample, way, tried) : law.try_place(sample, tried);
    }
    if (!tried.right.empty() && link_.use != Use::hit) {
        const std::vector<Term> prepared = without_clamps(analysis_->terms(), link_.picked, clamps_);
        tried.misses = law.score_on({&sample, 1}, prepared, false).missed > 0;
    }
    if (tried.landing && !is_finite(*tried.landing)) tried.landing.reset();
    if (tried.values.state_stamp() == SymbolValues().state_stamp()) tried.values = sample.values;
    return tried;
}

void Law::try_place(Sample& sample, TriedClick& tried) {
    conditions_.clear();
    sample_place(sample.values, 0, usual_window);
    if (readings_.empty()) return;
    sample.drawing = readings_[0].samples[0].drawing;
    sample.slack = readings_[0].samples[0].slack;
    const AnyPoint wanted = sample.drawing.inverse().value()(sample.mouse);
    sample.wanted = {wanted.x, wanted.y};
    tried.right = {wanted.x, wanted.y};
    tried.world = sample.drawing;
    tried.landing = landing(sample);
    tried.values = sample.values;
    corner_at(tried.values, {tried.picked[0], tried.picked[1]});
}

/// The counters of the cells round that point, which the loops reach.
std::vector<AnyPoint> Law::cells_round(SymbolValues values, AnyPoint point) const {
    constexpr int reach = 24;
    constexpr int longest_list = 400;
    std::vector<AnyPoint> cells;
    if (link_.unknowns.size() == 1) {
        for (int index = 0; index < longest_list; ++index) cells.push_back({1.0 * index, 0});
    } else if (const auto back = AnyTransform::from_basis((corner_at(values, {2, 0}) - corner_at(values, {})) / 2,
                                                          (corner_at(values, {0, 2}) - corner_at(values, {})) / 2,
                                                          corner_at(values, {}))
                                     .inverse()) {
        const AnyPoint middle = (*back)(point);
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) cells.push_back({std::floor(middle.x) + x, std::floor(middle.y) + y});
        }
    }
    std::vector<Term> bounds = conditions_;
    std::erase_if(bounds, [&](Term condition) {
        return std::ranges::none_of(link_.unknowns, [&](const Symbol* one) { return depends_on(condition, *one); });
    });
    std::erase_if(cells, [&](AnyPoint cell) {
        return !is_finite(corner_at(values, cell)) || (!has_negative_cells_ && std::min(cell.x, cell.y) < 0) ||
               !std::ranges::all_of(bounds, [&](Term bound) { return holds(bound, values); });
    });
    return cells;
}

void Law::try_cells(Sample& sample, std::size_t way, TriedClick& tried) {
    const std::vector<AnyPoint> cells = cells_round(sample.values, sample.mouse);
    // Any one cell shows where each one's shape lies from its position.
    conditions_.clear();
    has_negative_cells_ = true;
    sample_cells(sample.values, 0, tried.window.value_or(usual_window));
    if (way >= readings_.size() || readings_[way].samples.empty()) return;
    const Sample& model = readings_[way].samples[0];
    SymbolValues values = model.values;
    const AnyPoint own{values[link_.unknowns[0]], link_.unknowns.size() > 1 ? values[link_.unknowns[1]] : 0};
    const AnyVector to_centre = model.drawing(AnyPoint()) - corner_at(values, own);
    const AnyRect picture = box_of(values, no_size);
    const std::vector<AnyVector> shape = cell_outline(values, own, picture.max - picture.min);

    values = sample.values;
    for (const AnyPoint cell : cells) {
        const AnyPoint centre = corner_at(values, cell) + to_centre;
        const std::vector<double> keys = numbers_of(link_.keys, values);
        const Outline& outline = tried.cells.emplace_back(outline_about(centre, shape));
        if (std::ranges::equal(keys, tried.picked, nearly))
            std::tie(tried.landing, tried.values) = std::pair(centre, values);
        // A pixel on a border belongs to the cell after it.
        if (!tried.drawn.empty() || !is_inside(outline, sample.mouse + AnyVector{1e-4, 1e-3})) continue;
        tried.drawn = outline;
        tried.right = keys;
        std::ranges::copy(keys, sample.wanted.begin());
        sample.drawing = AnyTransform::from_basis({}, {}, centre);
        sample.values = values;
    }
    if (!tried.landing && !tried.drawn.empty()) tried.landing = landing(sample);
    if (tried.landing && is_finite(*tried.landing)) tried.chosen = outline_about(*tried.landing, shape);
}

void Law::try_hit(const Sample& sample, TriedClick& tried) {
    constexpr std::size_t corners = 48;
    const AnyRect box = box_of(sample.values, std::clamp(std::min(area_size_.x, area_size_.y), 16., 256.));
    if (!is_finite(box.min) || !is_finite(box.max)) return;
    std::ranges::copy(box.corners(), std::back_inserter(tried.drawn));
    if (link_.picture.kind == Drawing::Kind::round) {
        tried.drawn.clear();
        for (std::size_t i = 0; i < corners; ++i)
            tried.drawn.push_back(box.center() + AnyVector{spoke(i, corners).x * box.width() / 2,
                                                           spoke(i, corners).y * box.height() / 2});
    }
    const bool is_on_picture = is_inside(tried.drawn, sample.mouse);
    tried.right = {is_on_picture ? 1.0 : 0.0};
    // An area of another size than its picture is a choice.
    sample_hit(sample.values, 0, tried.window.value_or(usual_window));
    tried.misses = is_on_picture != is_true(tried.picked[0]) && (readings_.empty() || score(link_.picked).missed > 0);

    SymbolValues values = sample.values;
    const auto is_hit = [&](AnyPoint at) {
        return set_mouse(values, analysis_->run.trace(), at), holds(link_.picked[0], values);
    };
    // The area is looked for in rings round the picture.
    const double step = std::max(8.0, 0.6 * std::min(box.width(), box.height()));
    std::optional<AnyPoint> inside;
    for (std::size_t ring = 0; ring < 80 && !inside; ++ring) {
        for (std::size_t i = 0; i <= 6 * ring && !inside; ++i) {
            const AnyPoint at = box.center() + spoke(i, 6 * ring + 1) * (step * static_cast<double>(ring));
            if (is_hit(at)) inside = at;
        }
    }
    if (!inside) return;
    const AnyRect area = bounds_of(link_.picked[0], values, AnyRect{*inside, *inside});
    tried.landing = area.center();
    for (std::size_t i = 0; i < corners; ++i) {
        const AnyVector way{spoke(i, corners).x * area.width(), spoke(i, corners).y * area.height()};
        double share = 0;
        for (int halvings = 1; halvings < 11; ++halvings)
            share += is_hit(area.center() + way * (share + std::ldexp(1, -halvings))) ? std::ldexp(1, -halvings) : 0;
        tried.chosen.push_back(area.center() + way * share);
    }
}

void Law::try_motion(Sample& sample, std::size_t way, TriedClick& tried) const {
    const AnyVector got{tried.picked[0], tried.picked[1]};
    AnyVector wanted = sample.mouse.from_origin();
    if (link_.use == Use::aim) {
        tried.start = box_of(sample.values, no_size).center();
        const AnyVector to = sample.mouse - *tried.start;
        wanted = seen_as(to, way);
        sample.wanted = {wanted.x, wanted.y};
        const double turn = shown_turn(sample, got) * (way < 2 ? 1 : -1);
        const double angle = std::atan2(to.y, to.x);
        tried.landing = *tried.start + AnyVector{std::cos(angle + turn), std::sin(angle + turn)} * to.length();
        const auto in_degrees = [](double a) { return std::remainder(a * 180 / std::numbers::pi, 360); };
        tried.picked = {in_degrees(angle + turn)};
        tried.right = {in_degrees(angle)};
        return;
    }
    if (link_.use == Use::drag) {
        SymbolValues first = sample.values;
        first.set(link_.is_second_move, 0);
        for (const Symbol* scale : link_.scales) first.set(scale, (*sample.reference)[scale]);
        wanted = {value_of(link_.picked[0], first), value_of(link_.picked[1], first)};
        sample.reference = first;
        tried.start = drag_start;
    }
    sample.wanted = {wanted.x, wanted.y};
    tried.right = {wanted.x, wanted.y};
    tried.landing = tried.start.value_or(AnyPoint()) + got;
}

} // namespace coordlab::check
