#include "io/file.hpp"

#include "io/error.hpp"

#include <fmt/core.h>

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace coordlab {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail_on(const fs::path& path, std::string_view verb, int code = errno) {
    throw Error(fmt::format("{}: cannot {}: {}", path.string(), verb, std::generic_category().message(code)));
}

bool write_all(const OpenFile& file, std::string_view bytes) {
    return file && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1) &&
           std::fflush(file.get()) == 0;
}

} // namespace

std::string read_file(const fs::path& path, std::uintmax_t max_bytes) {
    const auto refuse_past_limit = [&](std::uintmax_t size) {
        if (size <= max_bytes) return;
        throw Error(fmt::format("{}: larger than the limit of {:g} MiB", path.string(),
                                static_cast<double>(max_bytes) / (1 << 20)));
    };
    const OpenFile file{std::fopen(path.c_str(), "rb")};
    if (!file) fail_on(path, "open");
    std::string bytes;
    std::error_code unsized; // A pipe has no size until it ends.
    if (const auto size = fs::file_size(path, unsized); !unsized) {
        refuse_past_limit(size);
        bytes.reserve(size);
    }
    std::array<char, 1 << 16> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        refuse_past_limit(bytes.size() + count);
        bytes.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0) fail_on(path, "read");
    return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
    std::error_code absent;
    const fs::file_status old = fs::status(path, absent);
    if (fs::is_other(old)) { // A device or a pipe is written to, never replaced.
        if (!write_all(OpenFile{std::fopen(path.c_str(), "wb")}, bytes)) fail_on(path, "write");
        return;
    }
    const bool replacing = fs::exists(old);
    if (replacing && access(path.c_str(), W_OK) != 0) fail_on(path, "write");

    const fs::path target = replacing ? fs::canonical(path) : path;
    const fs::path draft = target.parent_path() / fmt::format(".coordlab-{}.tmp", getpid());
    const OpenFile file{std::fopen(draft.c_str(), "wb")};
    if (file && replacing) fs::permissions(draft, old.permissions(), absent);
    if (write_all(file, bytes) && fsync(fileno(file.get())) == 0 && std::rename(draft.c_str(), target.c_str()) == 0) {
        return;
    }
    const int cause = errno;
    fs::remove(draft, absent);
    fail_on(path, "write", cause);
}

} // namespace coordlab
