#include "check/meaning/words.hpp"

#include "check/syntax/source.hpp"
#include "io/text.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace coordlab::check {
namespace {

struct AxisWords {
    std::string_view first;
    std::string_view second;
    Pairing pairing;
};

constexpr std::array<AxisWords, 14> axis_words{{
    {"x", "y", Pairing::position},
    {"left", "top", Pairing::position},
    {"horizontal", "vertical", Pairing::position},
    {"col", "row", Pairing::cell},
    {"column", "row", Pairing::cell},
    {"c", "r", Pairing::cell},
    {"q", "r", Pairing::cell},
    {"file", "rank", Pairing::cell},
    {"i", "j", Pairing::letters},
    {"u", "v", Pairing::letters},
    {"x", "z", Pairing::letters},
    {"width", "height", Pairing::size},
    {"w", "h", Pairing::size},
    {"wide", "high", Pairing::size},
}};

} // namespace

std::vector<std::string> words_in(std::string_view name) {
    std::vector<std::string> words;
    bool joins = false;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const auto c = static_cast<unsigned char>(name[i]);
        const bool is_letter = std::isalpha(c) != 0;
        const bool hump = i > 0 && std::isupper(c) != 0 && std::islower(static_cast<unsigned char>(name[i - 1])) != 0;
        if (is_letter && (!joins || hump)) words.emplace_back();
        if (is_letter) words.back() += static_cast<char>(std::tolower(c));
        joins = is_letter;
    }
    if (words.size() > 1 && words[0] == "m") words.erase(words.begin()); // The mark of a member.
    return words;
}

bool has_word(std::string_view name, std::string_view words) {
    return std::ranges::any_of(words_in(name), [words](std::string_view word) {
        const bool joined = word.ends_with('x') || word.ends_with('y') || (word.size() > 3 && word.ends_with('s'));
        return is_among(word, words) || (joined && is_among(word.substr(0, word.size() - 1), words));
    });
}

std::string_view last_segment(std::string_view key) { return key.substr(key.rfind('.') + 1); }

std::optional<Pairing> pairing_of(std::string_view first, std::string_view second) {
    const auto is_same = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
    const auto alike = static_cast<std::size_t>(std::ranges::mismatch(first, second, is_same).in1 - first.begin());
    if (alike == first.size() || std::isalpha(static_cast<unsigned char>(first[alike])) == 0) return std::nullopt;
    const std::string a = lower_case(first.substr(alike));
    const std::string b = lower_case(second.substr(alike));
    const std::string_view rest_a = a;
    const std::string_view rest_b = b;
    for (const auto& [x, y, pairing] : axis_words) {
        if (rest_a.starts_with(x) && rest_b.starts_with(y) && rest_a.substr(x.size()) == rest_b.substr(y.size()))
            return pairing;
    }
    return std::nullopt;
}

bool are_partners(std::string_view a, std::string_view b) { return pairing_of(a, b) || pairing_of(b, a); }

} // namespace coordlab::check
