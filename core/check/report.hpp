#pragma once

#include "check/check.hpp"

namespace coordlab::check {

/// As the JSON has it.
[[nodiscard]] std::string_view verdict_name(Verdict verdict);

[[nodiscard]] std::string report_text(const Answer& answer);
[[nodiscard]] std::string report_json(const Answer& answer);

} // namespace coordlab::check
