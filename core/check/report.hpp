#pragma once

#include "check/game.hpp"
#include "check/pair.hpp"

namespace coordlab::check {

/// As the JSON has it.
[[nodiscard]] std::string_view verdict_name(PairVerdict verdict);
[[nodiscard]] std::string_view verdict_name(Verdict verdict);
[[nodiscard]] std::string_view use_name(Use use);

[[nodiscard]] std::string report_text(const Answer& answer);
[[nodiscard]] std::string report_json(const Answer& answer);

[[nodiscard]] std::string report_text(const Report& report);
[[nodiscard]] std::string report_json(const Report& report);
/// The corrections, as a patch for `git apply`.
[[nodiscard]] std::string report_diff(const Report& report);

} // namespace coordlab::check
