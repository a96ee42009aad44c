#pragma once

#include "check/syntax/expression_parser.hpp"

#include <optional>

namespace coordlab::check {

/// If a function starts at the cursor, passes its header: up to its opening brace, or past its colon or arrow. A
/// function that is handed to a call, as an event's listener is, counts too.
[[nodiscard]] std::optional<Function> take_function_header(ExpressionParser& parser, Language language);

} // namespace coordlab::check
