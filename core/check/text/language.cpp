#include "check/text/language.hpp"

#include "io/text.hpp"

#include <algorithm>

namespace coordlab::check {

std::optional<Language> language_called(std::string_view id) {
    const std::string lower = lower_case(id);
    for (std::size_t i = 0; i < language_names.size(); ++i) {
        if (lower == language_names[i].id || is_among(lower, language_names[i].other_ids))
            return static_cast<Language>(i);
    }
    return std::nullopt;
}

std::vector<std::string_view> words_of(std::string_view words) {
    std::vector<std::string_view> all;
    while (!words.empty()) {
        all.push_back(words.substr(0, words.find(' ')));
        words.remove_prefix(std::min(words.size(), all.back().size() + 1));
    }
    return all;
}

bool is_among(std::string_view word, std::string_view words) {
    for (std::size_t at = word.empty() ? words.npos : words.find(word); at != words.npos;
         at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
    }
    return false;
}

} // namespace coordlab::check
