#include "core/check/idioms.hpp"

#include "check/report.hpp"

#include <doctest/doctest.h>

namespace coordlab::test {

TEST_CASE("check: each idiom is called right, and its twin mistaken") {
    for (const check::LanguageName& language : check::language_names) {
        const std::vector<Idiom> idioms = idioms_in(language.id);
        CHECK(!idioms.empty());
        for (const Idiom& idiom : idioms) {
            const check::Report right = check::check_game(idiom.right);
            const check::Report wrong = check::check_game(idiom.wrong);
            INFO(language.id, ": ", idiom.name, "\n", report_text(right), report_text(wrong));
            CHECK(right.verdict() == check::Verdict::right);
            CHECK(wrong.verdict() == check::Verdict::mistaken);
        }
    }
}

} // namespace coordlab::test
