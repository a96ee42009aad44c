#include "check/judge/link.hpp"
#include "check/syntax/tree.hpp"
#include "io/file.hpp"
#include "io/number.hpp"
#include "support/paths.hpp"

#include <doctest/doctest.h>

// The recorded results in tests/data/values, whose README gives the format.
namespace coordlab::test {
namespace {

std::string with_line_breaks(std::string_view text, std::string_view indent = "") {
    std::string lines(text);
    for (std::size_t at = lines.find("\\n"); at != std::string::npos; at = lines.find("\\n", at))
        lines.replace(at, 2, '\n' + std::string(indent));
    return lines;
}

/// Nothing if the run does not work it out to a number.
std::optional<double> value_in(const check::SourceFile& file) {
    check::Analysis analysis({check::parse(file)});
    analysis.run.run();
    analysis.prepare();
    const check::Node& function = *analysis.run.program().functions_named(check::hashed("value")).at(0);
    const check::Term result = (*analysis.resolve)(analysis.run.try_function(function).result.number());
    return result != nullptr && result->is_constant ? std::optional(result->value) : std::nullopt;
}

} // namespace

TEST_CASE("check: each expression has the value that its own language and engine give it") {
    for (const auto& entry : std::filesystem::directory_iterator(data_dir() / "values")) {
        if (entry.path().extension() != ".txt") continue;
        const std::string text = read_file(entry.path(), 1 << 20);
        const std::vector<std::string_view> lines = check::lines_of(text);
        const std::string path(lines[0].substr(0, lines[0].find(' ')));
        for (const std::string_view line : std::span(lines).subspan(1)) {
            const std::string_view recorded = line.substr(0, line.find(' '));
            const std::string_view code = line.substr(recorded.size() + 1);
            const std::size_t split = code.find(" ;; ");
            std::string program = with_line_breaks(lines[0].substr(path.size() + 1));
            program.replace(program.find("$body"), 5,
                            with_line_breaks(split == code.npos ? code : code.substr(split + 4), "    "));
            program.replace(program.find("$above"), 6,
                            with_line_breaks(code.substr(0, split == code.npos ? 0 : split)));
            INFO(entry.path().filename().string(), ": ", std::string(line));
            const std::optional<double> value =
                value_in({path, program, check::language_called(path.substr(path.rfind('.') + 1))});
            const bool may_be_unknown = recorded.starts_with('?');
            CHECK((value || may_be_unknown));
            if (value)
                CHECK(*value == doctest::Approx(*parse_number(recorded.substr(may_be_unknown ? 1 : 0))).epsilon(1e-5));
        }
    }
}

} // namespace coordlab::test
