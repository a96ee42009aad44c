#include "bench/bare_window.hpp"

#include <GLFW/glfw3.h>

#include <cstdlib>

/// bare_window WIDTH HEIGHT draws one frame.
int main(int argc, char** argv) {
    if (argc != 3 || glfwInit() != GLFW_TRUE) return 1;
    coordlab::bench::BareWindow window{std::atoi(argv[1]), std::atoi(argv[2])};
    const coordlab::bench::BareWindow::Current current{window};
    window.draw(coordlab::bench::BareWindow::Panel::small);
}
