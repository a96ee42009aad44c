#pragma once

#include "points/reader.hpp"

#include <array>
#include <functional>
#include <string_view>

namespace coordlab::points {

using Xy = std::array<double, 2>;

/// Gives a finite point or throws Error, to which the file and line are added.
using Convert = std::function<Xy(Xy)>;
using Write = std::function<void(std::string_view)>;

/// The point of the reader's row.
[[nodiscard]] Xy convert_row(const Reader& reader, const Convert& convert);

/// Writes each row back with its converted point as two more columns, which a header names after `space`.
/// Everything converted so far is written before waiting for input, and before an error.
void annotate(Source source, const Request& request, std::string_view space, const Convert& convert,
              const Write& write);

} // namespace coordlab::points
