// Preloaded into a program, this prints the monotonic clock's seconds whenever a frame has reached the screen. So the
// benchmarks watch the program that users run, with no measuring code of its own.
#include <GLFW/glfw3.h>

#include <dlfcn.h>

#include <cstdio>
#include <ctime>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void glfwSwapBuffers(GLFWwindow* window) {
    reinterpret_cast<decltype(&glfwSwapBuffers)>(dlsym(RTLD_NEXT, "glfwSwapBuffers"))(window);
    reinterpret_cast<decltype(&glfwGetProcAddress)>(dlsym(RTLD_NEXT, "glfwGetProcAddress"))("glFinish")();
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    std::printf("%ld.%09ld\n", now.tv_sec, now.tv_nsec);
    std::fflush(stdout);
}
