#include "io/number.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace coordlab {

std::string exact_text(double value) { return fmt::format("{}", value + 0.0); }

std::string fixed_text(double value, int decimals) {
    if (!std::isfinite(value)) return "—";
    if (std::abs(value) >= 1e10) return fmt::format("{:.3e}", value);
    std::string text = fmt::format("{:.{}f}", value, decimals);
    if (text.front() == '-' && text.find_first_of("123456789") == std::string::npos) text.erase(0, 1);
    return text;
}

std::string short_text(double value, int decimals) {
    constexpr double rounding_noise = 1e-11;
    const double size = std::abs(value);
    if (decimals >= 4 && size > rounding_noise && size < std::pow(10.0, -decimals)) return fmt::format("{:.3g}", value);
    std::string text = fixed_text(value, decimals);
    if (text.find('.') != std::string::npos && text.find('e') == std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.') text.pop_back();
    }
    return text;
}

std::optional<double> parse_number(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    if (first == std::string_view::npos) return std::nullopt;
    text = text.substr(first, text.find_last_not_of(" \t") + 1 - first);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || stop != text.data() + text.size() || !std::isfinite(value)) return std::nullopt;
    return value;
}

} // namespace coordlab
