#include "bench/child.hpp"

#include "io/error.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <ctime>

namespace coordlab::bench {

Child::Child(std::vector<std::string> words) {
    words.insert(words.begin(), {"env", "XDG_CONFIG_HOME=" + folder_.path().string()});
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (folder_.path() / "output").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    const int failure = posix_spawnp(&id_, "env", &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) throw Error("cannot start a program");
}

Child::~Child() {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

double Child::cpu_seconds() const {
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &used) != 0) throw Error("the program has gone");
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) * 1e-9;
}

} // namespace coordlab::bench
