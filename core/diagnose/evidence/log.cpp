#include "diagnose/evidence/log.hpp"

#include "diagnose/conversion/limits.hpp"
#include "diagnose/evidence/log_pattern.hpp"
#include "io/error.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace coordlab::diagnose {
namespace {

using Use = LabelMeaning::Use;

/// Gathers a log's values into frames. A frame ends at a pair, or where a value comes again.
class FrameBuilder {
public:
    FrameBuilder(const LogTable& table, const IntendedRoute& route, StateLog& log)
        : table_(table), route_(route), log_(log) {
        for (const LogColumn& column : table.columns)
            places_.push_back(column.meaning.variable ? log.add(route, *column.meaning.variable)
                                                      : std::vector<std::size_t>{});
        for (const Slot& slot : log.slots) now_.push_back(slot.read(*route.source));
        digits_.resize(now_.size());
    }

    /// Gives the slots that it set.
    std::vector<std::size_t> take_row(const std::vector<LogEntry>& row) {
        std::vector<std::size_t> set;
        each_number(row, [&](std::size_t slot, double, double) { set.push_back(slot); });
        if (std::ranges::find_first_of(set, open_) != set.end()) close_frame();
        each_number(row, [&](std::size_t slot, double number, double unit) {
            now_[slot] = number;
            Digits& digits = digits_[slot];
            if (!std::exchange(digits.seen, true)) log_.first_frames[slot] = log_.frames.size();
            if (!std::isfinite(number)) return;
            digits.unit = std::min(digits.unit, unit);
            digits.largest = std::max(digits.largest, std::abs(number));
            digits.all_whole = digits.all_whole && number == std::floor(number);
        });
        open_.insert(open_.end(), set.begin(), set.end());
        return set;
    }

    /// For a pair that ends here.
    std::size_t close_frame() {
        if (!open_.empty() || log_.frames.empty()) log_.frames.push_back(now_);
        open_.clear();
        return log_.frames.size() - 1;
    }

    void finish(std::span<const Observation> pairs) {
        close_frame();
        double largest_result = 0;
        for (const Observation& pair : pairs)
            largest_result = std::max({largest_result, std::abs(pair.observed.x), std::abs(pair.observed.y)});
        for (const Variable& variable : log_.variables) {
            double largest = largest_result;
            for (const Slot& slot : variable.slots) largest = std::max(largest, digits_[log_.place_of(slot)].largest);
            for (const Slot& slot : variable.slots)
                log_.rounding[log_.place_of(slot)] =
                    digits_[log_.place_of(slot)].rounding(variable.meaning, largest >= 50);
            if (route_.steps[variable.leg].op == "fit") allow_for_whole_pixels(variable);
            if (variable.meaning == scene::Meaning::matrix && variable.slots.size() == 6) {
                allow_for_floats(std::span(variable.slots).first(4));
                allow_for_floats(std::span(variable.slots).last(2));
                allow_for_snapped_camera(variable.slots);
            }
        }
    }

private:
    struct Digits {
        double unit = std::numeric_limits<double>::infinity(); ///< The finest.
        double largest = 0;
        bool all_whole = true;
        bool seen = false;

        [[nodiscard]] double rounding(scene::Meaning meaning, bool in_pixels) const {
            if (!std::isfinite(unit)) return 0;
            if (!all_whole) return unit / 2;
            if (meaning > scene::Meaning::shift) return 0; // A whole zoom, size or angle is just that.
            if (unit < 1) return unit / 2;
            return in_pixels ? 0.99 : 0; // Pixels are often printed through a cast.
        }
    };

    /// A page lays a canvas out in fractions of a pixel, and `clientWidth`, `offsetLeft` and `offsetX` round those.
    void allow_for_whole_pixels(const Variable& variable) {
        if (variable.meaning != scene::Meaning::output_size && variable.meaning != scene::Meaning::output_position)
            return;
        for (const Slot& slot : variable.slots) {
            if (!digits_[log_.place_of(slot)].all_whole) log_.rounding[log_.place_of(slot)] = 0.99;
        }
    }

    /// An engine works its matrix out in 32-bit floats, and prints all of it: its 1.1 is not 1.14.
    void allow_for_floats(std::span<const Slot> slots) {
        double largest = 0;
        for (const Slot& slot : slots) largest = std::max(largest, digits_[log_.place_of(slot)].largest);
        for (const Slot& slot : slots) {
            double& rounding = log_.rounding[log_.place_of(slot)];
            rounding = std::clamp(rounding, largest * 0x1p-20, largest * 1e-5);
        }
    }

    /// A camera is often drawn at whole pixels, or at whole units of a zoomed picture, and picked with as it is.
    void allow_for_snapped_camera(std::span<const Slot> matrix) {
        constexpr double largest_pixel = 8;
        for (const std::size_t axis : {0U, 1U}) {
            const std::size_t scale = log_.place_of(matrix[3 * axis]);
            const std::size_t shift = log_.place_of(matrix[4 + axis]);
            const auto is_in_units = [&](const Numbers& frame) { return std::fmod(frame[shift], frame[scale]) == 0; };
            const double pixel =
                digits_[scale].largest <= largest_pixel && std::ranges::all_of(log_.frames, is_in_units)
                    ? digits_[scale].largest
                    : 1;
            if (digits_[shift].all_whole && digits_[shift].largest > 0) log_.rounding[shift] = pixel;
        }
    }

    template <class Visit>
    void each_number(const std::vector<LogEntry>& row, Visit visit) const {
        for (const auto& [column, item] : row) {
            const std::vector<std::size_t>& places = places_[column];
            for (std::size_t i = 0; i < places.size(); ++i) {
                if (item.half != scene::Axis::both && (item.half == scene::Axis::y) != (i == 1)) continue;
                const double number = item.numbers.at(i % item.count);
                visit(places[i], table_.columns[column].meaning.variable->negated ? 0 - number : number,
                      item.units.at(i % item.count));
            }
        }
    }

    const LogTable& table_;
    const IntendedRoute& route_;
    StateLog& log_;
    std::vector<std::vector<std::size_t>> places_; ///< For each column, its slots.
    Numbers now_;
    std::vector<Digits> digits_;
    std::vector<std::size_t> open_;
};

std::vector<LabelReading> label_readings(const LogTable& table, std::span<const PairEntries> pairs) {
    std::vector<std::string> uses(table.columns.size(), "unused");
    for (const PairEntries& pair : pairs) {
        uses[pair.input->column] = "input";
        if (pair.result->column != pair.input->column) uses[pair.result->column] = "result";
    }
    std::vector<LabelReading> readings;
    for (std::size_t i = 0; i < uses.size(); ++i) {
        const auto& [key, has_label, count, meaning] = table.columns[i];
        if (meaning.variable) uses[i] = (meaning.variable->negated ? "-" : "") + meaning.variable->name;
        const auto same = [&, &name = key](const LabelReading& other) {
            return other.label == name && other.taken_for == uses[i];
        };
        if (std::ranges::none_of(readings, same))
            readings.push_back({key, uses[i], count, meaning.use == Use::any_point && uses[i] != "unused"});
    }
    return readings;
}

bool is_blank_line(const LogLine& line) { return line.text.find_first_not_of(" \t") == std::string_view::npos; }

} // namespace

std::vector<LogLine> split_log(std::string_view text) {
    if (text.size() > limits::log_bytes) {
        throw Error(fmt::format("a log may be at most {} MB; a dozen lines are plenty", limits::log_bytes >> 20U));
    }
    std::vector<LogLine> lines;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const LogLine line{
            number, text.substr(0, static_cast<std::size_t>(
                                       std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) -
                                       text.begin()))};
        if (!is_blank_line(line)) lines.push_back(line);
        text.remove_prefix(line.text.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    }
    return lines;
}

std::string lines_read(std::span<const LogLine> lines, const LogReading& reading) {
    std::string text;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (reading.uses.at(i).pair || !reading.uses[i].slots.empty())
            text.append(text.empty() ? "" : "\n").append(lines[i].text);
    }
    return text;
}

LogReading read_log(std::span<const LogLine> lines, const IntendedRoute& route, const LogOptions& options) {
    const LogTable table = tabulate(lines, route, LabelResolver(route, options.labels, options.round_trip));
    const std::vector<PairEntries> pairs = pairs_of_own_pattern(table);
    if (pairs.size() > limits::pairs) throw Error(fmt::format("a log may hold at most {} pairs", limits::pairs));
    if (!pairs.empty() && table.columns[pairs.front().result->column].meaning.use == Use::other_space) {
        const std::string& space = table.columns[pairs.front().result->column].meaning.space;
        LogReading reading = read_log(lines, {*route.source, {route.ends.from, space}}, options);
        reading.notes.push_back(fmt::format("The log's results are in {0}, not {1}, so the route was checked as far as "
                                            "there. If that is right and clicks still miss, print "
                                            "{1}=(x, y) in their place.",
                                            space, route.ends.to));
        return reading;
    }

    LogReading reading{
        route.ends, {.round_trip = options.round_trip, .tolerance = options.tolerance}, label_readings(table, pairs)};
    reading.uses.resize(lines.size());
    FrameBuilder frames(table, route, reading.evidence.states);
    auto pair = pairs.begin();
    for (std::size_t row = 0; row < lines.size(); ++row) {
        reading.uses[row].slots = frames.take_row(table.rows[row]);
        if (pair == pairs.end() || std::max(pair->input_row, pair->result_row) != row) continue;
        const LogItem& in = pair->input->item;
        const LogItem& out = pair->result->item;
        reading.uses[pair->input_row].pair = reading.uses[pair->result_row].pair = reading.evidence.pairs.size();
        reading.evidence.pairs.push_back({{in.numbers[0], in.numbers[1]},
                                          {out.numbers[0], out.numbers[1]},
                                          {out.units[0], out.units[1]},
                                          {in.units[0], in.units[1]},
                                          frames.close_frame(),
                                          lines[pair->result_row].number});
        ++pair;
    }
    frames.finish(reading.evidence.pairs);
    for (const LineUse& use : reading.uses) reading.skipped_lines += !use.pair && use.slots.empty() ? 1 : 0;
    return reading;
}

} // namespace coordlab::diagnose
