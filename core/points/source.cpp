#include "points/source.hpp"

#include "io/error.hpp"

#include <fmt/core.h>

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace coordlab::points {
namespace {

[[noreturn]] void fail_to(std::string_view verb, const std::string& name) {
    throw Error(fmt::format("{}: cannot {}: {}", name, verb, std::generic_category().message(errno)));
}

// Not fread, which would wait on a pipe until the whole block is full.
std::size_t read_some(int descriptor, std::span<char> block, const std::string& name) {
    const ssize_t count = ::read(descriptor, block.data(), block.size());
    if (count < 0) fail_to("read", name);
    return static_cast<std::size_t>(count);
}

} // namespace

Source file_source(const std::filesystem::path& path) {
    if (path == "-") {
        const std::string name = "standard input";
        return {name, [name](std::span<char> block) { return read_some(STDIN_FILENO, block, name); }};
    }
    const std::string name = path.string();
    std::FILE* const opened = std::fopen(path.c_str(), "rb");
    if (opened == nullptr) fail_to("open", name);
    const std::shared_ptr<std::FILE> file(opened, [](std::FILE* done) { std::fclose(done); });
    return {name, [name, file](std::span<char> block) { return read_some(fileno(file.get()), block, name); }};
}

Source text_source(std::string name, std::string text) {
    return {std::move(name), [text = std::move(text), done = std::size_t{0}](std::span<char> block) mutable {
                const std::size_t count = text.copy(block.data(), block.size(), done);
                done += count;
                return count;
            }};
}

} // namespace coordlab::points
