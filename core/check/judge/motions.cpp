#include "check/judge/law.hpp"
#include "check/judge/uses.hpp"

#include <algorithm>
#include <numbers>

// Trials of an aim, a zoom and a drag.
namespace coordlab::check {
namespace {

constexpr double pi = std::numbers::pi;

bool is_pressed(const Symbol& symbol) {
    return symbol.kind == Symbol::Kind::input || symbol.kind == Symbol::Kind::unknown;
}

} // namespace

double Law::turn_from_mouse(const Sample& sample, AnyVector heading) const {
    const double turn = std::atan2(heading.y, heading.x) - std::atan2(sample.wanted[1], sample.wanted[0]);
    return heading.length() < 1e-9 ? pi : std::remainder(turn, link_.heading == Heading::motion ? 2 * pi : pi);
}

double Law::shown_turn(const Sample& sample, AnyVector heading) const {
    const auto whole_turn = [&](const Sample& one, AnyVector to) {
        return std::atan2(to.y, to.x) - std::atan2(one.wanted[1], one.wanted[0]);
    };
    const Reading* best = nullptr;
    (void)score(link_.picked, true, &best);
    double agreement = 0;
    for (const Sample& one :
         best != nullptr && link_.heading != Heading::motion ? std::span(best->samples) : std::span<Sample>())
        agreement +=
            std::cos(whole_turn(one, {value_of(link_.picked[0], one.values), value_of(link_.picked[1], one.values)}));
    return std::remainder(whole_turn(sample, heading) + (agreement < 0 ? pi : 0), 2 * pi);
}

void Law::sample_aim(SymbolValues values, unsigned state, AnyRect view) {
    // A speed or a frame's time is positive, and a scatter is at its middle. The clock is ahead of what kept it.
    const std::vector<Symbol*> placing = symbols_in(
        std::array{link_.toward[0], link_.toward[1], link_.picture.points[0][0], link_.picture.points[0][1]});
    for (const Symbol* symbol : symbols_) {
        if (has(placing, symbol) || analysis_->states->quantity_of(*symbol) == Quantity::flag ||
            turns_carrier(*analysis_, *symbol))
            continue;
        values.set(symbol, symbol->kind == Symbol::Kind::share ? 0.5 : is_pressed(*symbol) ? 2 : 1);
    }
    // A shake of the screen is at its middle too.
    const std::vector<Symbol*> aiming = symbols_in(link_.toward);
    for (const Symbol* symbol : placing) {
        if (symbol->kind == Symbol::Kind::share && !has(aiming, symbol)) values.set(symbol, 0.5);
    }
    bring_into_view(values, state, view);
    const AnyPoint thing = box_of(values, no_size).center();
    const AnyRect inside{view.min, view.max - AnyVector{1, 1}};
    if (!inside.contains(thing)) return;
    std::vector<Sample> samples;
    for (int i = 0; i < 8; ++i) {
        const double angle = (i + 0.4) * pi / 4;
        const AnyPoint far =
            inside.clamp(thing + AnyVector{std::cos(angle), std::sin(angle)} * std::max(260.0, view.height() / 2));
        Sample sample = sample_at(values, {std::round(far.x), std::round(far.y)}, state);
        // An aim may start from a picture's corner, or from a muzzle.
        const AnyVector to = sample.mouse - thing;
        const double side = link_.heading == Heading::picture ? std::hypot(value_of(link_.picked[0], sample.values),
                                                                           value_of(link_.picked[1], sample.values))
                                                              : 0;
        const double leeway =
            std::max(std::min(24 * sample.rounding, std::max(48.0, view.height() / 6)), std::min(side, 128.0) * 0.7);
        if (to.length() < 2.5 * leeway) continue;
        sample.slack = {0.06 + std::asin(leeway / to.length()), 0};
        sample.drawing = AnyTransform::from_basis({}, {}, thing);
        sample.is_cut_off = !AnyRect{view.min + AnyVector{64, 64}, view.max - AnyVector{64, 64}}.contains(thing);
        if (takes_click(sample)) samples.push_back(std::move(sample));
    }
    // What is turned and then turned back is not aimed.
    const auto heading = [&](const Sample& sample) {
        return std::atan2(value_of(link_.picked[1], sample.values), value_of(link_.picked[0], sample.values));
    };
    if (std::ranges::all_of(
            samples, [&](const Sample& sample) { return std::abs(heading(sample) - heading(samples[0])) < 1e-5; }))
        return;
    // Any aim fits a few directions that are close together.
    for (Sample& sample : samples.size() < 4 ? std::span<Sample>() : std::span(samples)) {
        const AnyVector to = sample.mouse - thing;

        for (std::size_t way = 0; way < std::size_t{1} << static_cast<unsigned>(link_.heading); ++way) {
            sample.wanted = {seen_as(to, way).x, seen_as(to, way).y};
            reading(way).samples.push_back(sample);
        }
    }
}

void Law::sample_zoom(SymbolValues values, unsigned state, AnyRect view) {
    const Symbol* scale = link_.scales[0];
    const std::vector<Symbol*> drawn = symbols_in(link_.picture.points[0]);
    set_mouse(values, analysis_->run.trace(), view.center());
    const auto growth = [&] { return value_of(link_.growth, values); };
    // A wheel gives lines or pixels, and a function may be given a factor.
    const double sign = state % 2 == 0 ? 1 : -1;
    const std::vector<Symbol*> zooming = symbols_in(link_.next_scale);
    std::vector<Symbol*> inputs = zooming;
    std::erase_if(inputs, [&](const Symbol* symbol) {
        return has(drawn, symbol) || (!is_pressed(*symbol) && !is_undefined(*symbol));
    });
    // No other key is down, nor any speed that a key sets.
    for (const Symbol* symbol : symbols_in(link_.picked)) {
        const auto is_fixed = [](const Store& store) { return store.value->is_constant; };
        const auto is_zero = [](const Store& store) { return is_number(store.value, 0); };
        const bool can_rest = symbol->kind == Symbol::Kind::input || (std::ranges::all_of(symbol->stores, is_fixed) &&
                                                                      std::ranges::any_of(symbol->stores, is_zero));
        if (can_rest && !has(drawn, symbol) && !has(zooming, symbol)) values.set(symbol, 0);
    }
    const auto zooms = [&](double notch) {
        // Two of them may be a wheel's count, now and a frame ago.
        return std::ranges::any_of(std::array{notch, 0.0}, [&](double others) {
            for (const Symbol* symbol : inputs) values.set(symbol, symbol == inputs[0] ? notch : others);
            return std::abs(std::log(growth())) > 0.025 && std::abs(std::log(growth())) < 1.2;
        });
    };
    if (!std::ranges::any_of(std::array{sign, 100 * sign, 1 + sign / 4, 0.0}, zooms)) return;
    // The wheel is turned on, as far as a limit.
    const double first = values[scale];
    double grown = 1;
    for (int notch = 0; state % 4 >= 2 && notch < 200 && !nearly(growth(), 1); ++notch) {
        grown *= growth();
        values.set(scale, value_of(link_.next_scale, values));
    }
    if (!nearly(growth(), 1) || !(grown > 1e-3 && grown < 1e3)) values.set(scale, first);
    for (std::uint64_t i = 0; i < 4; ++i) {
        const AnyPoint mouse = i == 0 && view.contains(AnyPoint{500, 400})
                                   ? AnyPoint{500, 400}
                                   : pixel_within(view, share_of(state, 2 * i), share_of(state, 2 * i + 1));
        Sample sample = sample_at(values, mouse, state);
        sample.wanted = {mouse.x, mouse.y};
        reading(0).samples.push_back(std::move(sample));
    }
}

void Law::sample_drag(SymbolValues values, unsigned state) {
    const SymbolValues start = analysis_->states->state(link_.scales, 0, reach_);
    const std::vector<Symbol*> drawn = symbols_in(link_.picture.points[0]);
    for (const Symbol* symbol : symbols_) {
        if (is_pressed(*symbol) && !has(drawn, symbol)) values.set(symbol, 1);
    }
    for (const AnyVector motion : {AnyVector{40, 30}, AnyVector{-30, 20}}) {
        Sample sample = sample_at(values, drag_start + motion, state);
        sample.reference = sample.values;
        sample.reference->set(link_.is_second_move, 0);
        for (const Symbol* scale : link_.scales) sample.reference->set(scale, start[scale]);
        sample.values.set(link_.is_second_move, 1);
        sample.wanted = {motion.x, motion.y};
        const AnyVector first{value_of(link_.picked[0], *sample.reference),
                              value_of(link_.picked[1], *sample.reference)};
        // What moves far less than the mouse is a slider or a dial.
        if (first.length() > motion.length() / 200) reading(0).samples.push_back(std::move(sample));
    }
}

} // namespace coordlab::check
