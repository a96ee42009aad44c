#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <vector>

namespace coordlab::image {

inline constexpr std::uintmax_t max_image_bytes = 128 << 20;
inline constexpr int max_image_side = 16384;
inline constexpr std::size_t max_image_pixels = 1 << 26;

/// Not premultiplied.
struct Rgba {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    friend bool operator==(const Rgba&, const Rgba&) = default;
};

inline constexpr Rgba transparent{0, 0, 0, 0};

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels; ///< Row by row from the top left.

    [[nodiscard]] std::size_t index(int x, int y) const { return static_cast<std::size_t>(y) * width + x; }
};

/// PNG, JPEG, BMP or GIF. Throws Error, and past a limit does so before decoding.
[[nodiscard]] Image load_image(const std::filesystem::path& path);

} // namespace coordlab::image
