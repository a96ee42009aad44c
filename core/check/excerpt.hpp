#pragma once

#include "check/game.hpp"

namespace coordlab::check {

/// As little of the code as still gives that finding: the files that it rests on, with their other functions and values
/// emptied and no comments. Every line keeps its number. It is checked again, and where too little was kept, more is.
[[nodiscard]] std::vector<SourceFile> excerpt_for(const Finding& finding, const std::vector<SourceFile>& files,
                                                  const std::function<void()>& between_steps = {});

} // namespace coordlab::check
