#include "bench/bench.hpp"
#include "check/pair.hpp"
#include "core/check/cases.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace coordlab::bench {
namespace {

double milliseconds_to_check(const check::PairRequest& request) {
    const auto job = [&] {
        if (check::check_pair(request).fixed.empty()) throw std::runtime_error("a paste got no picking");
    };
    return 1000 * fastest(3, {timed(job)})[0];
}

void run_checks() {
    std::vector<double> times;
    for (const check::LanguageName& language : check::language_names) {
        for (const test::CodeCase& one : test::code_cases(language.id)) {
            for (const test::PickCase& pick : one.picks) {
                if (!pick.expected.starts_with("refused"))
                    times.push_back(milliseconds_to_check({{one.draw}, {pick.code}}));
            }
        }
    }
    std::ranges::sort(times);
    report("middle paste", times[times.size() / 2], at_most(16, "ms"), fmt::format("of {} pairs", times.size()));
    report("slowest paste", times.back(), at_most(33, "ms"));

    std::string other_lines;
    for (int i = 0; other_lines.size() < 60'000; ++i)
        other_lines += fmt::format("speed{0} = stats.rate * {0} + bonus\n", i);
    report("60 KB in each box",
           milliseconds_to_check({{other_lines + "sx = (x - cam_x) * zoom\nsy = (y - cam_y) * zoom\n"},
                                  {other_lines + "wx = (mx + cam_x) / zoom\nwy = (my + cam_y) / zoom\n"}}),
           {.unit = "ms"});
}

const Benchmark checks{"check", run_checks};

} // namespace
} // namespace coordlab::bench
