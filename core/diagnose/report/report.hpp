#pragma once

#include "diagnose/drawings/diagnose_log.hpp"
#include "diagnose/symptoms/symptom.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace coordlab::diagnose {

/// What the best affine fit shows, in a sentence.
[[nodiscard]] std::string fit_words(const BestFit& fit);

/// For a doubtful verdict: what stands above its explanations, and each with the drawing that it needs.
[[nodiscard]] std::string_view rivals_heading(const Diagnosis& diagnosis);
[[nodiscard]] std::string conditional_summary(const Explanation& explanation);

/// "To tell them apart"
[[nodiscard]] std::string_view next_point_purpose(const Diagnosis& diagnosis);

struct FitRow {
    std::string part;
    std::string intended;
    std::string found;
};

/// Scale, skew, rotation and translation, or the bare numbers of a flat map. Empty when no map was found.
[[nodiscard]] std::vector<FitRow> fit_rows(const BestFit& fit);

/// "the input, in window", "minus translate_by"
[[nodiscard]] std::string taken_for_words(const LabelReading& label, const LogReading& reading);

/// The pair that the diagnosis is shown by, as the game printed it. Empty if there is none.
[[nodiscard]] std::string shown_pair_text(const Findings& findings);

/// These need a diagnosis.
[[nodiscard]] std::string report_text(const Findings& findings);
enum class JsonLayout : std::uint8_t { indented, one_line };
[[nodiscard]] std::string report_json(const Findings& findings, JsonLayout layout = JsonLayout::indented);

/// Equal for two diagnoses that say the same, though of other pairs.
[[nodiscard]] std::string gist_of(const Diagnosis& diagnosis);

[[nodiscard]] std::string report_text(const SymptomName& symptom, const Suspects& suspects);
[[nodiscard]] std::string report_json(const SymptomName& symptom, const Suspects& suspects);

} // namespace coordlab::diagnose
