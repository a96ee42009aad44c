#pragma once

#include "check/judge/law.hpp"

namespace coordlab::check {

/// The symbols that only one of the picking and the drawing reads.
struct OneSided {
    std::vector<const Symbol*> picking;
    std::vector<const Symbol*> drawing;
};

[[nodiscard]] OneSided one_sided(Analysis& analysis, const Law& law);

/// Whether the text shows how it changes, or it is taken to be any ordinary value.
[[nodiscard]] bool is_known(Analysis& analysis, const Symbol& symbol);

} // namespace coordlab::check
