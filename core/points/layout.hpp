#pragma once

#include "points/columns.hpp"
#include "points/rows.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace coordlab::points {

inline constexpr std::size_t max_title_rows = 100;

/// How one file is written.
struct Layout {
    Separator separator = Separator::comma;
    std::optional<std::string> header; ///< As it stands in the file.
    std::vector<std::string> names;    ///< The header's.
    Columns columns;
    std::size_t width = 0; ///< The fields in the header, or else in the first row.
};

struct HeldRow {
    std::string text;
    std::size_t line = 0;
};

struct Opening {
    Layout layout;
    std::vector<HeldRow> rows; ///< The data rows, good or bad, that were read on the way.
};

/// A row that starts with "# ".
[[nodiscard]] bool is_comment(std::string_view row);

/// Reads past any title and header, and no further than the first good row. Throws Error.
[[nodiscard]] Opening read_opening(Rows& rows, const Request& request);

} // namespace coordlab::points
