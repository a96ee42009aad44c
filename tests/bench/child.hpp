#pragma once

#include "support/paths.hpp"

#include <sys/types.h>

#include <string>
#include <vector>

namespace coordlab::bench {

/// A program that runs beside the benchmark, with settings of its own, and is killed at the end of the scope.
class Child {
public:
    /// As for env(1): any NAME=VALUE words, then the program and its arguments.
    explicit Child(std::vector<std::string> words);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    [[nodiscard]] pid_t id() const { return id_; }
    /// What it has printed so far.
    [[nodiscard]] std::string output() const { return folder_.read("output"); }
    /// Of all its threads.
    [[nodiscard]] double cpu_seconds() const;

private:
    test::TempDir folder_;
    pid_t id_ = 0;
};

} // namespace coordlab::bench
