#pragma once

#include "ui/context/pixel.hpp"
#include "ui/context/slider_range.hpp"
#include "ui/context/theme.hpp"

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>

// Controls that hold a value. Each is true in a frame in which it changed the value, and `shot --set` can set it by
// its `name`.
namespace coordlab::app {

/// A track to drag and a box to type in. Transparent `color` means the accent.
bool slider(std::string_view name, std::string_view label, double& value, const Range& range, Color color = {});

/// Two short sliders on one row, each marked with one of `letters` if there are any. `shot` takes `NAME=X,Y`.
bool slider_pair(std::string_view name, std::string_view label, double& x, double& y, const Range& x_range,
                 const Range& y_range, Color color = {}, std::string_view letters = {});

/// A point that stays within `bounds`, or Range::beyond them.
template <class Space>
bool slider_pair(std::string_view name, std::string_view label, Point<Space>& p, const Rect<Space>& bounds,
                 Color color = {}, double step = 0, double beyond = 0) {
    return slider_pair(name, label, p.x, p.y, {bounds.min.x, bounds.max.x, step, Typed::within_range, beyond},
                       {bounds.min.y, bounds.max.y, step, Typed::within_range, beyond}, color, "xy");
}

template <class Space>
bool slider(std::string_view name, std::string_view label, Angle<Space>& angle, const Range& range, Color color = {}) {
    double amount = angle.degrees();
    if (!slider(name, label, amount, range, color)) return false;
    angle = degrees(amount);
    return true;
}

/// What `shot --set` gives a count from 0 to `most`. Throws Error.
[[nodiscard]] std::uint32_t assigned_whole(std::string_view name, const std::string& text, double most);

/// What `shot --set` gives a pair. Throws Error.
[[nodiscard]] std::pair<double, double> assigned_pair(std::string_view name, std::string_view text,
                                                      const Range& x_range = {.typed = Typed::any_number},
                                                      const Range& y_range = {.typed = Typed::any_number});

/// For a pair that is drawn by hand in `area`: takes what `shot --set` gives it. True if it gave anything.
bool take_assigned_pair(std::string_view name, const Area& area, double& x, double& y, const Range& x_range,
                        const Range& y_range);

/// The same for something that is on or off.
void take_assigned_tick(std::string_view name, const Area& area, bool& value);

/// Only the box to type in, placed by hand.
bool number_box(const Area& area, std::string_view name, double& value);

bool checkbox(std::string_view name, std::string_view label, bool& value);

/// A checkbox with no label, placed by hand.
bool toggle_switch(const Area& area, std::string_view name, bool& value);

/// A row of buttons with one lit, wrapped if need be. `shot` takes an option's text in any case, with `_` for a space.
bool choice(std::string_view name, std::string_view label, std::size_t& index,
            std::span<const std::string_view> options);

/// `options` name an enum's values, in order.
template <class Enum>
bool choice(std::string_view name, std::string_view label, Enum& value,
            std::initializer_list<std::string_view> options) {
    auto index = static_cast<std::size_t>(value);
    if (!choice(name, label, index, std::span{options.begin(), options.size()})) return false;
    value = static_cast<Enum>(index);
    return true;
}

/// The same in one row, placed by hand, for a choice of views. A link leaves out the first.
void tabs(const Area& area, std::string_view name, std::size_t& index, std::span<const std::string_view> options);

/// The same choice as a menu, for long or many options, placed by hand.
bool dropdown(const Area& area, std::string_view name, std::size_t& index, std::span<const std::string> options,
              Color color = {});

} // namespace coordlab::app
