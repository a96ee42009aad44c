#include "platform/process.hpp"

#include <algorithm>
#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace coordlab::app {

std::vector<std::string> start_process(int argc, char** argv) {
#ifdef __GLIBC__
    mallopt(M_TOP_PAD, 16 << 20); // Growing the heap in small steps took a twelfth of a code check's time.
#endif
    return {argv + std::min(argc, 1), argv + argc};
}

void report_fatal(const char* message) { std::cerr << "coordlab: " << message << '\n'; }

} // namespace coordlab::app
