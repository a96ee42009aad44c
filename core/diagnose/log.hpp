#pragma once

#include "diagnose/evidence.hpp"
#include "scene/scene.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

namespace coordlab::diagnose {

struct LogPairs {
    std::vector<Observation> pairs{};
    std::size_t skipped_lines = 0; ///< Those with something on them that gave no pair.
};

/// Finds pairs in whatever a game printed, such as `[12:01:07] mouse=(412, 230) world=(13.5, 4.25)`. A line's first
/// point is the input and its last the result, unless their labels name `spaces`; a pair may also take two lines.
/// Throws Error only for text past the limits.
[[nodiscard]] LogPairs read_log(std::string_view text, const scene::RouteEnds& spaces);

} // namespace coordlab::diagnose
