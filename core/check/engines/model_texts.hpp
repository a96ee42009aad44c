#pragma once

#include <string_view>
#include <utility>
#include <vector>

namespace coordlab::check {

using ModelTexts = std::vector<std::pair<std::string_view, std::string_view>>;

/// The name and the text of each model, in the order that core/CMakeLists.txt gives.
[[nodiscard]] const ModelTexts& model_texts();

} // namespace coordlab::check
