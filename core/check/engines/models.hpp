#pragma once

#include "check/syntax/tree.hpp"

#include <set>
#include <span>
#include <vector>

// What engines and standard libraries do. Each is described by a file in this folder: see README.md.
namespace coordlab::check {

struct Model {
    std::string_view name;
    SharedTree tree;
    std::string_view languages; ///< Families, with spaces between them.
    std::vector<Name> marks; ///< It applies to code that uses one of these and does not define it, or with none to all.
    std::unordered_set<Name> vocabulary;
};

/// Later ones build on earlier ones.
[[nodiscard]] std::vector<const Model*> models_for(std::span<const SharedTree> trees);

/// Those that are an engine's own, for which a model stands. A whole folder ends in a slash.
[[nodiscard]] std::set<std::string> engine_paths(std::span<const SourceFile> files);

[[nodiscard]] bool is_model(const Node& node);

/// The language that all of the texts parse as, and whose engines they call most.
[[nodiscard]] Language detect_language(std::span<const std::string> texts);

} // namespace coordlab::check
