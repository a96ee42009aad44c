#pragma once

#include "io/error.hpp"
#include "scene/scene.hpp"

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace coordlab::fuzz {

using Seeds = std::vector<std::string>;

/// One of these at namespace scope registers a reader to fuzz. Any exception that leaves `run` is a finding.
struct Target {
    Target(std::string_view name, void (*run_input)(std::string_view), Seeds (*make_seeds)());

    void (*run)(std::string_view input);
    Seeds (*seeds)();
};

/// Ends the run as a finding unless the promise holds.
void require(bool holds, const char* promise);
void require_same(std::string_view a, std::string_view b, const char* promise);

/// Nothing if the job refuses with an Error, which is the right answer to bad input.
template <class Job>
auto unless_refused(Job job) -> std::optional<decltype(job())> {
    try {
        return job();
    } catch (const Error& error) {
        require(*error.what() != '\0', "a refusal says why");
        return std::nullopt;
    }
}

[[nodiscard]] Seeds files_in(const std::filesystem::path& folder, std::initializer_list<std::string_view> extensions);

/// Does with a scene what the commands and the workbench would.
void use_scene(const scene::Scene& scene);

} // namespace coordlab::fuzz
