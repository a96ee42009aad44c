#pragma once

#include "platform/pixel_space.hpp"

#include <imgui.h>

#include <cstdint>
#include <variant>

namespace coordlab::app {

/// GLFW's numbers. A letter or digit is its capital's character: `Key{'S'}`.
enum class Key : std::int16_t {
    none = 0,
    space = ' ',
    minus = '-',
    plus = '=',
    escape = 256,
    enter = 257,
    tab = 258,
    backspace = 259,
    del = 261,
    right = 262,
    left = 263,
    down = 264,
    up = 265,
    page_up = 266,
    page_down = 267,
    home = 268,
    end = 269,
    f1 = 290,
};

enum class Modifiers : std::uint8_t { none = 0, shift = 1, ctrl = 2, ctrl_shift = 3 };

[[nodiscard]] constexpr bool has(Modifiers held, Modifiers wanted) {
    return (static_cast<unsigned>(held) & static_cast<unsigned>(wanted)) != 0;
}

struct PointerMoved {
    PixelPoint to;
};
struct PointerLeft {};
struct ButtonChanged {
    ImGuiMouseButton button = ImGuiMouseButton_Left;
    bool down = false;
};
struct WheelTurned {
    double notches = 0;
};
struct KeyChanged {
    Key key{}; ///< What is printed on it, for shortcuts.
    bool down = false;
    Key place = key; ///< Where it is on a US keyboard, for WASD.
};
struct ModifiersChanged {
    Modifiers held = Modifiers::none;
};
struct CharacterTyped {
    char32_t character = 0;
};
using InputEvent =
    std::variant<PointerMoved, PointerLeft, ButtonChanged, WheelTurned, KeyChanged, ModifiersChanged, CharacterTyped>;

} // namespace coordlab::app
