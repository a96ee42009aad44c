// bare_window WIDTH HEIGHT draws one frame of the least that a GLFW and Dear ImGui program does: the default font, and
// one panel on a cleared window.
#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <cstdlib>

int main(int argc, char** argv) {
    if (argc != 3 || glfwInit() != GLFW_TRUE) return 1;
    const int width = static_cast<int>(std::strtol(argv[1], nullptr, 10));
    const int height = static_cast<int>(std::strtol(argv[2], nullptr, 10));
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0); // As coordlab's window, or this one would have more to allocate.
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    GLFWwindow* const window = glfwCreateWindow(width, height, "bare", nullptr, nullptr);
    if (window == nullptr) return 1;
    glfwMakeContextCurrent(window);
    gladLoadGL(glfwGetProcAddress);
    glfwSwapInterval(0);

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({360, 180});
    ImGui::Begin("Bare");
    float value = 0.5;
    bool ticked = true;
    ImGui::TextUnformatted("A line of text");
    ImGui::SliderFloat("Slider", &value, 0, 1);
    ImGui::Checkbox("Checkbox", &ticked);
    ImGui::End();
    ImGui::Render();
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window);
}
