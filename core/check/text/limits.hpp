#pragma once

#include <cstddef>

// Each is well above what real games need. Past one, the answer says so.
namespace coordlab::check::limits {

constexpr std::size_t paste_bytes = std::size_t{64} << 10U;
constexpr std::size_t file_bytes = std::size_t{4} << 20U;
constexpr std::size_t all_bytes = std::size_t{64} << 20U;
constexpr std::size_t folder_entries = 200'000;
/// In a file or a folder with more nodes than this, some 4,000 and 25,000 lines, only what is called is read.
constexpr std::size_t library_file_nodes = 30'000;
constexpr std::size_t library_folder_nodes = 150'000;
/// Of all the programs in a folder, some 400,000 lines. A library counts once for each program that may use it.
constexpr std::size_t all_nodes = 3'000'000;
constexpr int nesting = 200;
constexpr std::size_t call_depth = 48;
constexpr unsigned formula_depth = 600;
/// An index with more parts than this is the work of the game's rules, such as a search of moves, and no picking.
constexpr std::size_t key_parts = 2'000;
/// The parts of all the formulas that one program is judged on. Each costs some ten microseconds.
constexpr std::size_t judged_parts = 250'000;
/// The parts that are made in following the mouse through one program's variables.
constexpr std::size_t variant_parts = 6'000'000;
constexpr std::size_t stages = 40;

} // namespace coordlab::check::limits
