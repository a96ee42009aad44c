#include "bench/bare_window.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <stdexcept>

namespace coordlab::bench {

BareWindow::BareWindow(int width, int height) {
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0); // As coordlab's window, or this one would have more to allocate.
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    window_ = glfwCreateWindow(width, height, "bare", nullptr, nullptr);
    if (window_ == nullptr) throw std::runtime_error("cannot open a window with OpenGL 3.3");
    imgui_ = ImGui::CreateContext();
    const Current current{*this};
    gladLoadGL(glfwGetProcAddress);
    glfwSwapInterval(0);
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

BareWindow::~BareWindow() {
    {
        const Current current{*this};
        ImGui_ImplOpenGL3_Shutdown();
    }
    ImGui::DestroyContext(imgui_);
    glfwDestroyWindow(window_);
}

BareWindow::Current::Current(const BareWindow& bare)
    : window_before_(glfwGetCurrentContext()), imgui_before_(ImGui::GetCurrentContext()) {
    glfwMakeContextCurrent(bare.window_);
    ImGui::SetCurrentContext(bare.imgui_);
}

BareWindow::Current::~Current() {
    glfwMakeContextCurrent(window_before_);
    ImGui::SetCurrentContext(imgui_before_);
}

void BareWindow::draw(Panel panel) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(panel == Panel::small ? ImVec2{360, 180} : ImGui::GetIO().DisplaySize);
    ImGui::Begin("Bare");
    ImGui::TextUnformatted("A line of text");
    ImGui::SliderFloat("Slider", &value_, 0, 1);
    ImGui::Checkbox("Checkbox", &ticked_);
    ImGui::End();
    ImGui::Render();
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_);
}

} // namespace coordlab::bench
