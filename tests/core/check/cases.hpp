#pragma once

#include "io/file.hpp"
#include "support/paths.hpp"

#include <string>
#include <vector>

// The pairs in tests/data/code, whose README gives the format.
namespace coordlab::test {

struct PickCase {
    std::string expected;
    std::string code;

    [[nodiscard]] bool is_corrected() const {
        return expected != "inverse" && !expected.starts_with("refused") && !expected.ends_with("uncorrected");
    }
};

struct CodeCase {
    std::string name;
    std::string draw{};
    std::string given{};
    std::string before{};
    std::string after{};
    std::vector<PickCase> picks{};
};

inline std::vector<CodeCase> code_cases(std::string_view language) {
    const std::string text = read_file(data_dir() / "code" / (std::string(language) + ".txt"), 1 << 20);
    std::vector<CodeCase> cases;
    std::string* section = nullptr;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        end = text.find('\n', at);
        const std::string line = text.substr(at, end - at);
        if (line.starts_with("=== ")) {
            section = &cases.emplace_back(line.substr(4)).draw;
        } else if (line.starts_with("--- ")) {
            CodeCase& last = cases.back();
            const std::string title = line.substr(4);
            section = title == "given"    ? &last.given
                      : title == "before" ? &last.before
                      : title == "after"  ? &last.after
                                          : &last.picks.emplace_back(title).code;
        } else if (!line.empty() || !text.substr(end + 1, 4).starts_with("=== ")) {
            *section += line + '\n';
        }
    }
    return cases;
}

} // namespace coordlab::test
