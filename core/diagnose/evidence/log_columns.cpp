#include "diagnose/evidence/log_columns.hpp"

#include "diagnose/conversion/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

namespace coordlab::diagnose {
namespace {

using Use = LabelMeaning::Use;
using Trust = LabelMeaning::Trust;

/// A factor may be one number for both axes, or two for one.
bool has_numbers_for(const Variable& variable, const LogItem& item) {
    if (item.half != scene::Axis::both) return variable.slots.size() == 2;
    return item.count == variable.slots.size() || (variable.meaning == scene::Meaning::factor && item.count <= 2);
}

LogColumn column_for(const LogItem& item, std::size_t earlier, const LabelResolver& labels) {
    const std::string& name = item.label->name;
    LogColumn column{name, !name.empty(), item.count};
    if (name.empty()) column.key = fmt::format("{}_{}", item.count == 2 ? "point" : "number", earlier + 1);
    if (!name.empty() && earlier > 0) column.key += fmt::format("_{}", earlier + 1);
    LabelMeaning& meaning = column.meaning = labels.meaning_of(*item.label, column.key);

    const bool is_point = item.count == 2 && (!item.is_size || meaning.is_mouse || meaning.trust == Trust::chosen);
    const bool repeats = earlier > 0 && column.has_label && meaning.trust != Trust::chosen;
    if (meaning.use == Use::variable ? repeats || !has_numbers_for(*meaning.variable, item) : !is_point) meaning = {};
    if (repeats && meaning.use != Use::none) meaning = {Use::any_point};
    if (item.is_size && name == "window" && labels.camera().window_size)
        meaning = {.use = Use::variable, .trust = Trust::weak, .variable = labels.camera().window_size};
    return column;
}

/// Calls `visit(item, row)` until it is false.
template <class Visit>
bool all_in_column(const LogTable& table, std::size_t column, Visit visit) {
    return std::ranges::all_of(table.rows, [&](const std::vector<LogEntry>& row) {
        const auto entry = std::ranges::find(row, column, &LogEntry::column);
        return entry == row.end() || visit(entry->item, row);
    });
}

/// Beside a mouse position, "window=(1280, 720)" is a size, though the route may start in a space of that name.
bool holds_window_size(const LogTable& table, std::size_t column) {
    const auto is_mouse = [&](const LogColumn& other) {
        return other.meaning.is_mouse && other.meaning.use == Use::input;
    };
    const LogColumn& own = table.columns[column];
    if (!is_one_of(own.key, {"window", "screen", "display", "win"}) || own.count != 2 ||
        own.meaning.trust == Trust::chosen || std::ranges::none_of(table.columns, is_mouse))
        return false;
    return all_in_column(table, column, [&](const LogItem& size, const std::vector<LogEntry>& row) {
        const auto [width, height] = std::pair(size.numbers[0], size.numbers[1]);
        const auto is_this = [&](const LogEntry& other) {
            return is_mouse(table.columns[other.column]) && other.item.numbers[0] == width &&
                   other.item.numbers[1] == height;
        };
        return width == std::floor(width) && height == std::floor(height) && width >= 200 && height >= 120 &&
               std::ranges::none_of(row, is_this);
    });
}

void check_against_numbers(LogTable& table, const IntendedRoute& route, const CameraVariables& camera) {
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        LabelMeaning& meaning = table.columns[column].meaning;
        if (holds_window_size(table, column))
            meaning = {camera.window_size ? Use::variable : Use::none, Trust::weak, false, false, camera.window_size};
        if (meaning.use != Use::variable) continue;

        const auto beside_camera = [&](const LogItem& /*item*/, const std::vector<LogEntry>& row) {
            return std::ranges::any_of(row, [&](const LogEntry& other) {
                const LabelMeaning& its = table.columns[other.column].meaning;
                return its.use == Use::variable && !its.needs_camera;
            });
        };
        // An engine's camera has its own unit. Elsewhere a small angle could be in radians.
        const auto is_small = [](const LogItem& item, const auto& /*row*/) {
            return std::abs(item.numbers[0]) <= 2 * std::numbers::pi;
        };
        const bool own_unit =
            scene::step_kind(route.steps[meaning.variable->leg].op).family == scene::StepFamily::engine;
        const bool unit_unknown = meaning.trust == Trust::guess && !own_unit && all_in_column(table, column, is_small);
        if (unit_unknown || (meaning.needs_camera && !all_in_column(table, column, beside_camera))) meaning = {};
    }
}

/// Of two labels for one thing, the surer is taken, and else the earlier.
void drop_rivals(std::vector<LogColumn>& columns) {
    for (LogColumn& column : columns) {
        for (const LogColumn& other : columns) {
            if (!column.meaning.variable || !other.meaning.variable || column.key == other.key) continue;
            const bool outranks = other.meaning.trust == column.meaning.trust
                                      ? &other < &column
                                      : other.meaning.trust > column.meaning.trust;
            if (outranks && other.meaning.variable->overlaps(column.meaning.variable->slots)) column.meaning = {};
        }
    }
}

} // namespace

LogTable tabulate(std::span<const LogLine> lines, const IntendedRoute& route, const LabelResolver& labels) {
    constexpr std::size_t most_columns = 500; // The labels past these are chatter, or the log is no log.
    constexpr std::size_t most_items = 64;
    ItemReader reader([&](const Label& label) {
        const std::optional<Variable> variable = labels.meaning_of(label, label.name).variable;
        return variable ? variable->slots.size() : label.name == "drawing" ? 6 : 0;
    });
    LogTable table;
    std::map<std::tuple<const Label*, std::size_t, std::size_t, bool>, std::size_t> known;
    for (const LogLine& line : lines) {
        std::vector<LogEntry>& row = table.rows.emplace_back();
        // A game prints colours and tabs, but only a file that is not text has other control characters.
        const auto is_binary = [](unsigned char c) { return c < 0x20 && c != '\t' && c != '\x1b'; };
        if (line.text.size() > limits::line_bytes || std::ranges::any_of(line.text, is_binary)) continue;
        std::vector<LogItem> items = reader.items_in(line.text);
        items.resize(!items.empty() && names_summary(items.front().label->name) && items.front().count > 1
                         ? 0
                         : std::min(items.size(), most_items));
        row.reserve(items.size());
        for (auto item = items.begin(); item != items.end(); ++item) {
            const auto earlier = static_cast<std::size_t>(std::count_if(items.begin(), item, [&](const LogItem& other) {
                return other.label->name == item->label->name && other.count == item->count && other.half == item->half;
            }));
            const auto [entry, is_new] = known.try_emplace({item->label, item->count, earlier, item->is_size});
            if (is_new) {
                LogColumn column = column_for(*item, earlier, labels);
                const auto same = std::ranges::find_if(table.columns, [&](const LogColumn& other) {
                    return other.key == column.key && other.count == column.count &&
                           other.meaning.use == column.meaning.use && other.meaning.trust == column.meaning.trust;
                });
                const bool says_nothing =
                    column.meaning.use == Use::none || (column.meaning.use == Use::any_point && column.has_label);
                entry->second = static_cast<std::size_t>(same - table.columns.begin());
                if (same == table.columns.end() && table.columns.size() >= most_columns * (says_nothing ? 1 : 2))
                    entry->second = most_columns * 2;
                else if (same == table.columns.end())
                    table.columns.push_back(std::move(column));
            }
            if (entry->second < table.columns.size()) row.push_back({entry->second, *item});
        }
        for (LogEntry& entry : row) entry.item.label = nullptr;
    }
    check_against_numbers(table, route, labels.camera());
    drop_rivals(table.columns);
    return table;
}

} // namespace coordlab::diagnose
