#pragma once

#include "check/judge/link.hpp"

#include <string>

namespace coordlab::check {

/// A point from the mouse whose one half undoes the view, while its other half does not. This needs no use of the
/// point.
struct LopsidedPoint {
    const Node* site; ///< Of the half that does not.
    std::string summary;
};

[[nodiscard]] std::vector<LopsidedPoint> lopsided_points(Analysis& analysis);

} // namespace coordlab::check
