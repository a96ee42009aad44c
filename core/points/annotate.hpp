#pragma once

#include "points/columns.hpp"
#include "points/source.hpp"

#include <array>
#include <functional>
#include <string_view>

namespace coordlab::points {

using Xy = std::array<double, 2>;

/// Gives a finite point or throws Error, to which the file and line are added.
using Convert = std::function<Xy(Xy)>;
using Write = std::function<void(std::string_view)>;

/// Writes each row back with its converted point as two more columns, which a header names after `space`.
/// Everything converted so far is written before waiting for input, and before an error.
void annotate(Source source, const Request& request, std::string_view space, const Convert& convert,
              const Write& write);

} // namespace coordlab::points
