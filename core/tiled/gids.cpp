#include "tiled/gids.hpp"

#include "tiled/document.hpp"

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace coordlab::tiled {
namespace {

using Bytes = std::vector<unsigned char>;
using Gids = std::vector<std::uint32_t>;

enum class Encoding : std::uint8_t { elements, csv, base64 };
enum class Compression : std::uint8_t { none, zlib, zstd };

constexpr std::size_t gid_bytes = 4;

bool is_blank(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

[[noreturn]] void fail_on_excess(pugi::xml_node block) { fail_in(block, "more cells than its width times its height"); }

std::uint32_t parse_gid(std::string_view text, pugi::xml_node node) {
    std::uint32_t gid = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), gid);
    if (error != std::errc{} || stop != text.data() + text.size()) {
        fail_in(node, fmt::format("\"{:.20}\" is not a gid, which is a whole number from 0 to 4294967295", text));
    }
    return gid;
}

Gids from_csv(pugi::xml_node block, std::size_t count) {
    const std::string_view text = block.text().get();
    const auto separates = [](char c) { return c == ',' || is_blank(c); };
    Gids gids;
    for (auto at = text.begin(); (at = std::find_if_not(at, text.end(), separates)) != text.end();) {
        const auto end = std::find_if(at, text.end(), separates);
        if (gids.size() == count) fail_on_excess(block);
        gids.push_back(parse_gid({at, end}, block));
        at = end;
    }
    return gids;
}

Bytes from_base64(pugi::xml_node block) {
    static constexpr auto values = [] {
        constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<int, 256> table{};
        table.fill(-1);
        for (int i = 0; const char letter : alphabet) table[letter] = i++;
        return table;
    }();
    Bytes bytes;
    unsigned pending = 0;
    unsigned bits = 0;
    for (const char c : std::string_view(block.text().get())) {
        if (is_blank(c) || c == '=') continue;
        const int value = values[static_cast<unsigned char>(c)];
        if (value < 0) fail_in(block, "the cells are not base64");
        pending = pending << 6U | static_cast<unsigned>(value);
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        bytes.push_back(static_cast<unsigned char>(pending >> bits));
    }
    return bytes;
}

Bytes decompressed(Bytes packed, Compression compression, pugi::xml_node block, std::size_t size) {
    if (compression == Compression::none) return packed;
    Bytes bytes(size + 1); // One to spare shows that there is too much.
    bool whole = false;
    if (compression == Compression::zstd) {
        const std::size_t result = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
        if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) fail_on_excess(block);
        whole = ZSTD_isError(result) == 0;
        if (whole) bytes.resize(result);
    } else {
        constexpr int zlib_or_gzip = MAX_WBITS + 32;
        z_stream stream{.next_in = packed.data(),
                        .avail_in = static_cast<uInt>(packed.size()),
                        .next_out = bytes.data(),
                        .avail_out = static_cast<uInt>(bytes.size())};
        whole = inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
        bytes.resize(stream.total_out);
        inflateEnd(&stream);
    }
    if (compression == Compression::zlib && bytes.size() > size) fail_on_excess(block);
    if (!whole) fail_in(block, "the compressed cells are damaged or cut short");
    return bytes;
}

Gids from_bytes(pugi::xml_node data, pugi::xml_node block, std::size_t count) {
    using enum Compression;
    const auto compression =
        choice_of<Compression>(data, "compression", {{"none", none}, {"zlib", zlib}, {"gzip", zlib}, {"zstd", zstd}});
    const Bytes bytes = decompressed(from_base64(block), compression, block, count * gid_bytes);
    if (bytes.size() > count * gid_bytes) fail_on_excess(block);
    Gids gids(bytes.size() / gid_bytes);
    for (std::size_t i = 0; i < gids.size() * gid_bytes; ++i) {
        gids[i / gid_bytes] |= std::uint32_t{bytes[i]} << (8 * (i % gid_bytes));
    }
    return gids;
}

} // namespace

std::uint32_t gid_of(pugi::xml_node node) { return parse_gid(node.attribute("gid").as_string("0"), node); }

Gids decode_gids(pugi::xml_node data, pugi::xml_node block, std::size_t count) {
    using enum Encoding;
    Gids gids;
    switch (choice_of<Encoding>(data, "encoding", {{"xml", elements}, {"csv", csv}, {"base64", base64}})) {
    case elements:
        for (const pugi::xml_node tile : block.children("tile")) gids.push_back(gid_of(tile));
        break;
    case csv: gids = from_csv(block, count); break;
    case base64: gids = from_bytes(data, block, count); break;
    }
    if (gids.size() != count) {
        fail_in(block, fmt::format("{} cells, but its width times its height is {}", gids.size(), count));
    }
    return gids;
}

} // namespace coordlab::tiled
