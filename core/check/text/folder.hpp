#pragma once

#include "check/text/source.hpp"

#include <filesystem>

namespace coordlab::check {

struct PassedOver {
    std::string path;
    std::string reason; ///< "minified"
};

struct Sources {
    std::vector<SourceFile> read{};
    std::vector<PassedOver> passed_over{};
};

/// Each path is a file, a folder or `-`. Throws Error for one that cannot be read. `language` is that of files which
/// are named, and keeps a folder's others out.
[[nodiscard]] Sources read_sources(const std::vector<std::filesystem::path>& paths, std::optional<Language> language);

} // namespace coordlab::check
