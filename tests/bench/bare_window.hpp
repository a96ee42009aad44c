#pragma once

#include <cstdint>

struct GLFWwindow;
struct ImGuiContext;

namespace coordlab::bench {

/// The least that a GLFW and Dear ImGui program does: the default font, and one panel on a cleared window. It
/// takes no input. GLFW must be initialised. It leaves the current OpenGL and ImGui contexts as it found them.
class BareWindow {
public:
    BareWindow(int width, int height);
    ~BareWindow();
    BareWindow(const BareWindow&) = delete;
    BareWindow& operator=(const BareWindow&) = delete;

    /// Makes its contexts the current ones until the end of the scope.
    class Current {
    public:
        explicit Current(const BareWindow& bare);
        ~Current();
        Current(const Current&) = delete;
        Current& operator=(const Current&) = delete;

    private:
        GLFWwindow* window_before_;
        ImGuiContext* imgui_before_;
    };

    enum class Panel : std::uint8_t { small, whole_window };

    /// Call while it is Current.
    void draw(Panel panel);

private:
    GLFWwindow* window_ = nullptr;
    ImGuiContext* imgui_ = nullptr;
    float value_ = 0.5;
    bool ticked_ = true;
};

} // namespace coordlab::bench
