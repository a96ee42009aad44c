#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace coordlab::test {

[[nodiscard]] std::filesystem::path source_dir();
[[nodiscard]] std::filesystem::path data_dir();
[[nodiscard]] std::filesystem::path program_path();

/// A new empty folder, removed with its contents at the end of the scope.
class TempDir {
public:
    TempDir();
    ~TempDir();
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path write(const std::string& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const std::string& name) const;

private:
    std::filesystem::path path_;
};

} // namespace coordlab::test
