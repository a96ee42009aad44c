#include "workbench/tabs/diagnose/log_panel.hpp"

#include "diagnose/evidence/print_lines.hpp"
#include "io/error.hpp"
#include "io/file.hpp"
#include "io/number.hpp"
#include "io/path.hpp"
#include "link.hpp"
#include "platform/abilities.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace coordlab::app {
namespace {

constexpr std::size_t most_edited_bytes = 100'000; // A text box works through all of its text every frame.
constexpr std::size_t most_kept_bytes = 2 << 20;   // Well within what a scene file holds.

void set_log(OpenScene& open_scene, std::string text) {
    if (text.size() > most_kept_bytes) {
        text.erase(0, text.find('\n', text.size() - most_kept_bytes));
        open_scene.host().notify("A scene keeps the last 2 MB of a log.", Tone::plain);
    }
    open_scene.edit([&](scene::Scene& scene) { scene.evidence.log = std::move(text); });
}

void show_log_box(OpenScene& open_scene) {
    const std::string& log = open_scene.scene().evidence.log;
    if (log.size() > most_edited_bytes) return note(fmt::format("A log of {} kB.", log.size() / 1000));
    const auto lines =
        std::clamp<std::ptrdiff_t>(std::ranges::count(std::string_view{log}.substr(0, 2000), '\n') + 1, 3, 4);
    const Size<Pixel> size{ImGui::GetContentRegionAvail().x,
                           static_cast<double>(lines) * line_height(Font::mono_small) + px(14)};
    const auto assigned = name_setting("log", Area::at(from_imgui(ImGui::GetCursorScreenPos()), size));
    std::string text = assigned.value_or(log);
    const WithFont face{Font::mono_small};
    const char* hint = "Paste what your game printed:\nmouse=(412, 230) world=(13.5, 4.25)";
    if (live_text_field("log.text", text, size, hint) || assigned) set_log(open_scene, std::move(text));
}

std::string with_hanging_indents(std::string_view code, double width) {
    std::string wrapped;
    for (const auto part : std::views::split(code, '\n')) {
        const std::string_view line(part.begin(), part.end());
        const std::size_t start = std::min(line.find_first_not_of(' '), line.size());
        const std::string indent(start + 2, ' ');
        wrapped.append(wrapped.empty() ? "" : "\n").append(start, ' ');
        for (const char c :
             broken_at_spaces(line.substr(start), Font::mono_small, width - text_size(indent, Font::mono_small).width))
            wrapped.append(1, c).append(c == '\n' ? indent : "");
    }
    return wrapped;
}

void show_print_line(const diagnose::IntendedRoute& route) {
    const diagnose::PrintLine line = print_line_for(route);
    note(line.where);
    const double width = ImGui::GetContentRegionAvail().x;
    // Wrapped, since the names to replace are at the ends of its lines.
    const std::string code = with_hanging_indents(line.code, width - px(30));
    const Size<Pixel> text = text_size(code, Font::mono_small);
    const WithColor ground{ImGuiCol_ChildBg, palette().background};
    const double height = std::min<double>(text.height + px(16), ImGui::GetIO().DisplaySize.y * 0.32);
    ImGui::BeginChild("Print line", {0, static_cast<float>(height)}, {}, ImGuiWindowFlags_HorizontalScrollbar);
    draw_text(from_imgui(ImGui::GetCursorScreenPos()) + PixelVector{px(7), px(7)}, code, Font::mono_small,
              palette().text);
    ImGui::Dummy(to_imgui(Size<Pixel>{text.width + px(14), text.height + px(14)}));
    ImGui::EndChild();
    name_readout("print_line", line.code);
    if (button("copy_print_line", "Copy", Emphasis::primary)) copy_text(line.code, "the print line");
}

void show_tolerance(OpenScene& open_scene) {
    Area row = take_row(ImGui::GetFrameHeight());
    draw_text_in(cut_left(row, row.width() * 0.4), "Tolerance", Font::small, palette().text);
    place_next(row.min);
    const std::optional<double> tolerance = open_scene.scene().evidence.tolerance;
    const auto typed =
        text_field("tolerance", tolerance ? exact_text(*tolerance) : "", row.width(), "from the last digit");
    if (!typed) return;
    const std::optional<double> number = parse_typed_number(*typed);
    if (!typed->empty() && !(number >= 0.0))
        open_scene.host().notify("A tolerance is a number, 0 or more.", Tone::problem);
    open_scene.edit([&](scene::Scene& scene) { scene.evidence.tolerance = number >= 0.0 ? number : std::nullopt; });
}

void show_label(OpenScene& open_scene, const diagnose::LabelReading& label,
                std::span<const diagnose::Variable> variables) {
    std::vector<std::string> options{"unused"};
    if (label.count == 2) options.insert(options.end(), {"input", "result"});
    for (const diagnose::Variable& variable : variables) {
        const bool one_for_both = variable.meaning == scene::Meaning::factor && label.count <= 2;
        if (variable.slots.size() != label.count && !one_for_both) continue;
        options.push_back(variable.name);
        if (variable.meaning == scene::Meaning::shift) options.push_back('-' + variable.name);
    }
    auto index = static_cast<std::size_t>(std::ranges::find(options, label.taken_for) - options.begin());
    if (index == options.size()) options.push_back(label.taken_for);

    Area row = take_row(ImGui::GetFrameHeight());
    const PixelPoint below = from_imgui(ImGui::GetCursorScreenPos());
    draw_text_in(cut_left(row, row.width() * 0.4), label.label, Font::small, palette().text);
    const Color color = label.is_guess ? palette().screen : index == 0 ? palette().quiet : palette().text;
    if (dropdown(row, "label." + label.label, index, options, color))
        open_scene.edit([&](scene::Scene& scene) { scene.evidence.labels[label.label] = options[index]; });
    place_next(below);
}

void show_how_drawing_is_known(OpenScene& open_scene, const diagnose::IntendedRoute& route) {
    if (route.source->conventions.assumed.empty()) return;
    heading("How your game draws");
    note(print_line_for(route).gives_drawing
             ? "A click is right only if it undoes the drawing. The print line asks your engine how it draws."
             : "A click is right only if it undoes the drawing, and the log cannot give all of that.");
    if (text_link("drawing_from_code", "Check my code can read the drawing from your files"))
        open_scene.host().open_page(check_page_id);
    note("If anything is still in doubt, you will be asked to choose between pictures.");
}

bool awaits_pairs(const DiagnoseResult* result) {
    return result != nullptr && result->route && result->diagnosis() == nullptr;
}

std::string reading_summary(const diagnose::LogReading& reading) {
    const auto counted = [](std::size_t count, std::string_view thing) {
        return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
    };
    std::string text = counted(reading.evidence.pairs.size(), "pair");
    const auto unused =
        static_cast<std::size_t>(std::ranges::count(reading.labels, "unused", &diagnose::LabelReading::taken_for));
    if (unused > 0) text += ", " + counted(unused, "label") + " unused";
    return reading.skipped_lines > 0 ? text + ", " + counted(reading.skipped_lines, "other line") : text;
}

} // namespace

void LogPanel::show(OpenScene& open_scene, const DiagnoseResult* result) {
    show_log(open_scene, result);
    if (!awaits_pairs(result)) return;
    heading("Add this to your game, and play");
    show_print_line(*result->route);
    if (!followed_) ImGui::SameLine();
    show_example_button(open_scene, *result->route);
}

void LogPanel::show_in_steps(OpenScene& open_scene, const DiagnoseResult* result) {
    if (awaits_pairs(result)) {
        paragraph("1. Add this to your game", palette().text, Font::bold);
        show_print_line(*result->route);
        take_row(px(6));
        const bool is_pasted = !abilities().reaches_user_files ||
                               print_line_for(*result->route).code.find("console.log") != std::string::npos;
        paragraph(is_pasted ? "2. Play, and paste what it prints" : "2. Play, and follow what it prints",
                  palette().text, Font::bold);
        note(is_pasted ? "Click in a few places, and move the camera between them. A log file can also be dropped."
                       : "Run  game > game.log  and follow that file, or paste lines.");
    } else if (result != nullptr && result->route && text_link("copy_print_line", "Copy the print line again")) {
        copy_text(print_line_for(*result->route).code, "the print line");
    }
    show_log(open_scene, result);
    if (!awaits_pairs(result)) return;
    show_example_button(open_scene, *result->route);
    show_how_drawing_is_known(open_scene, *result->route);
}

void LogPanel::show_log(OpenScene& open_scene, const DiagnoseResult* result) {
    if (const auto file = name_setting("follow", {})) follow(open_scene, to_path(*file));
    if (const auto file = dialog_.show()) follow(open_scene, *file);
    if (const char* const pasted =
            !followed_ && shortcut(Key{'V'}, Modifiers::ctrl) ? ImGui::GetClipboardText() : nullptr) {
        const std::string& log = open_scene.scene().evidence.log;
        if (*pasted != '\0' && !is_link(pasted))
            set_log(open_scene, log + (log.empty() || log.ends_with('\n') ? "" : "\n") + pasted);
    }
    show_source(open_scene);
    if (followed_ || !open_scene.scene().evidence.log.empty()) show_reading(open_scene, result);
    if (followed_ && awaits_pairs(result)) note("No pairs so far. They are read as the game writes them.");
}

void LogPanel::show_example_button(OpenScene& open_scene, const diagnose::IntendedRoute& route) const {
    if (!followed_ && button("example", "Show a made-up example")) set_log(open_scene, example_log(route));
}

void LogPanel::show_source(OpenScene& open_scene) {
    if (!followed_) show_log_box(open_scene);
    const bool has_log = !open_scene.scene().evidence.log.empty();
    if (!abilities().reaches_user_files && !followed_ && !has_log) return;
    Area row = take_row(ImGui::GetFrameHeight());
    const PixelPoint below = from_imgui(ImGui::GetCursorScreenPos());
    if (followed_) {
        const bool stop = button_in(cut_right(row, button_width("Stop")), "stop_following", "Stop");
        draw_text_in(row, "Following " + path_text(followed_->path.filename()), Font::text, palette().right);
        if (stop) stop_following(open_scene);
    } else {
        if (has_log && button_in(cut_right(row, button_width("Clear")), "clear_log", "Clear"))
            open_scene.edit([](scene::Scene& scene) { scene.evidence = {.marks = scene.evidence.marks}; });
        if (abilities().reaches_user_files) {
            if (button_in(cut_left(row, button_width("Follow a log file…")), "follow_file", "Follow a log file…"))
                dialog_.begin(last_file_);
            tooltip(
                "Run your game as  game > game.log  and choose that file. The camera and the point then move with the "
                "game.");
        }
    }
    place_next(below);
}

void LogPanel::show_reading(OpenScene& open_scene, const DiagnoseResult* result) {
    constexpr std::size_t most_labels = 24;
    const diagnose::LogReading* reading = result != nullptr && result->findings ? &result->findings->reading : nullptr;
    const bool open = reading_open_.value_or(
        reading != nullptr && std::ranges::count(reading->labels, "point_3", &diagnose::LabelReading::label) > 0);
    if (reading != nullptr) name_readout("pairs", static_cast<double>(reading->evidence.pairs.size()));
    if (list_item("reading", "Read as", open, reading != nullptr ? reading_summary(*reading) : ""))
        reading_open_ = !open;
    tooltip("What each label was taken for. Click to see or change it.");

    const scene::Evidence& evidence = open_scene.scene().evidence;
    const bool refused = result != nullptr && !result->problem.empty();
    if (!evidence.labels.empty() && (open || refused) && text_link("forget_labels", "Forget my choices for labels"))
        open_scene.edit([](scene::Scene& scene) { scene.evidence.labels.clear(); });
    if (open && reading != nullptr) {
        const std::vector<diagnose::Variable> variables = named_variables(result->findings->route);
        for (std::size_t i = 0; i < std::min(reading->labels.size(), most_labels); ++i) {
            const WithId id{i};
            show_label(open_scene, reading->labels[i], variables);
        }
        if (reading->labels.size() > most_labels)
            note(fmt::format("And {} more.", reading->labels.size() - most_labels));
    }
    bool round_trip = evidence.round_trip;
    // `shot` reaches this one whether or not the reading is open.
    if (!open && !has_setting_for("round_trip")) return;
    if (checkbox("round_trip", "The result is a marker on the screen", round_trip))
        open_scene.edit([&](scene::Scene& scene) { scene.evidence.round_trip = round_trip; });
    show_tolerance(open_scene);
}

bool LogPanel::take_file(OpenScene& open_scene, const std::filesystem::path& file, bool is_expected) try {
    if (!std::filesystem::is_regular_file(file)) return false;
    std::string start(most_edited_bytes, '\0');
    start.resize(file_source(file).read(start));
    const diagnose::IntendedRoute route(*open_scene.snapshot(), open_scene.route_ends());
    const auto is_named_result = [&](const diagnose::LabelReading& one) {
        return one.taken_for == "result" && (is_expected || !one.is_guess);
    };
    if (std::ranges::none_of(read_log(diagnose::split_log(start), route).labels, is_named_result)) return false;
    last_file_ = file;
    if (std::filesystem::file_size(file) > most_edited_bytes) { // Only its last pairs are kept.
        follow(open_scene, file);
        only_to_its_end_ = true;
    } else {
        followed_.reset();
        set_log(open_scene, read_file(file, most_kept_bytes));
    }
    return true;
} catch (const Error&) {
    return false; // The tab that takes point files says what is wrong.
}

void LogPanel::follow(OpenScene& open_scene, const std::filesystem::path& file) {
    std::error_code missing;
    try {
        if (!std::filesystem::is_regular_file(file, missing))
            throw Error(path_text(file) + ": there is no such file to follow");
        followed_ = std::make_shared<FollowedLog>(file);
    } catch (const Error& error) {
        return open_scene.host().notify(error.what(), Tone::problem);
    }
    last_file_ = file;
    followed_text_.clear();
    only_to_its_end_ = false;
}

void LogPanel::note_result(OpenScene& open_scene, const DiagnoseResult& result) {
    if (!followed_ || result.request.followed != followed_ || !result.problem.empty()) return;
    followed_text_ = result.followed_text;
    if (only_to_its_end_ && result.caught_up) stop_following(open_scene);
}

void LogPanel::keep_only_what_is_read(const OpenScene& open_scene, scene::Scene& shared) const {
    scene::Evidence& evidence = shared.evidence;
    const std::string log = followed_ ? followed_text_ : evidence.log;
    evidence.log.clear();
    if (log.empty()) return;
    const std::vector<diagnose::LogLine> lines = diagnose::split_log(log);
    const diagnose::LogOptions options{evidence.labels, evidence.round_trip, evidence.tolerance};
    evidence.log = lines_read(lines, diagnose_log(lines, {shared, open_scene.route_ends()}, options).reading);
}

void LogPanel::keep_followed(OpenScene& open_scene) const {
    if (followed_ && !followed_text_.empty()) set_log(open_scene, followed_text_);
}

void LogPanel::stop_following(OpenScene& open_scene) {
    keep_followed(open_scene);
    followed_.reset();
}

} // namespace coordlab::app
