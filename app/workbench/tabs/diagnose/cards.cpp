#include "workbench/tabs/diagnose/cards.hpp"

#include "diagnose/report/report.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/view/lesson_links.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace coordlab::app {
namespace {

struct TextStretch {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// What is left of `text` between the start and the end that it shares with `other`, in whole words, numbers and
/// brackets.
TextStretch differing(std::string_view text, std::string_view other) {
    const auto in_word = [&](std::size_t i) {
        const auto c = static_cast<unsigned char>(text[i]);
        return std::isalnum(c) != 0 || c == '.' || c == '_' || c >= 0x80;
    };
    auto first = static_cast<std::size_t>(std::ranges::mismatch(text, other).in1 - text.begin());
    std::size_t end = text.size();
    for (std::size_t theirs = other.size(); end > first && theirs > first && text[end - 1] == other[theirs - 1];
         --theirs)
        --end;
    if (first == end) return {};
    while (first > 0 && in_word(first - 1) && in_word(first)) --first;
    while (end < text.size() && in_word(end) && in_word(end - 1)) ++end;
    // A bracket that it opens or closes is marked as far as its partner.
    std::size_t open = 0;
    for (std::size_t i = first; i < text.size() && (i < end || open > 0); end = std::max(end, ++i)) {
        if (text[i] == '(') ++open;
        if (text[i] != ')') continue;
        if (open > 0) {
            --open;
            continue;
        }
        for (int depth = 1; first > 0 && depth > 0;) {
            --first;
            depth += text[first] == ')' ? 1 : text[first] == '(' ? -1 : 0;
        }
    }
    return {first, end};
}

/// As much as fits, ending before an operator if it can, and else at a space.
std::size_t line_end(std::string_view text, std::size_t start, double width) {
    const auto fitting = static_cast<std::size_t>(std::max(1.0, width / text_size("0", Font::mono_small).width));
    if (text.size() - start <= fitting) return text.size();
    const std::string_view line = text.substr(0, start + fitting + 3);
    std::size_t end = start;
    for (const std::string_view sign : {" + ", " - ", " * ", " / "}) {
        if (const std::size_t at = line.rfind(sign); at != std::string_view::npos) end = std::max(end, at);
    }
    if (end == start) end = text.rfind(' ', start + fitting);
    return end > start && end < text.size() ? end : std::min(text.find(' ', start), text.size());
}

/// Wraps between terms, and marks where it differs from `other`.
void compared_formula(std::string_view label, std::string_view text, std::string_view other, Color color) {
    const TextStretch marked = differing(text, other);
    const double height = line_height(Font::mono_small) + px(2);
    const auto width = [&](std::size_t from, std::size_t to) {
        return text_size(text.substr(from, to - from), Font::mono_small).width;
    };
    Area room = Area::at(from_imgui(ImGui::GetCursorScreenPos()), {ImGui::GetContentRegionAvail().x, height});
    draw_text_in(cut_left(room, px(48)), label, Font::small, color);
    double lines = 0;
    for (std::size_t start = 0; start < text.size(); ++lines) {
        const std::size_t end = line_end(text, start, room.width());
        const PixelPoint corner = room.min + PixelVector{0, lines * height};
        const auto piece = [&](std::size_t from, std::size_t to, bool differs) {
            const PixelPoint at = corner + PixelVector{width(start, from), 0};
            if (differs && from < to) fill_area(Area::at(at, {width(from, to), height - 1}), color.faded(0.16), px(3));
            draw_text(at + PixelVector{0, px(1)}, text.substr(from, to - from), Font::mono_small,
                      differs ? color : palette().text);
        };
        const std::size_t mark_start = std::clamp(marked.first, start, end);
        const std::size_t mark_end = std::clamp(marked.end, start, end);
        piece(start, mark_start, false);
        piece(mark_start, mark_end, true);
        piece(mark_end, end, false);
        start = end + 1;
    }
    take_row(lines * height);
}

void card_contents(const diagnose::Explanation& explanation, std::size_t number, bool open, bool in_doubt) {
    const Palette& colors = palette();
    Area title = take_row(line_height(Font::bold));
    draw_text_in(cut_left(title, px(number < 10 ? 16 : 24)), std::to_string(number), Font::bold, colors.quiet);
    draw_text_in(title, explanation.title(), Font::bold, open && !in_doubt ? colors.wrong : colors.text);
    if (!open) return note(conditional_summary(explanation));
    paragraph(conditional_summary(explanation), colors.text);
    if (in_doubt) {
        compared_formula("picks", explanation.wrong_formula, explanation.right_formula, colors.accent);
        return compared_formula("needs", explanation.right_formula, explanation.wrong_formula, colors.accent);
    }
    compared_formula("wrong", explanation.wrong_formula, explanation.right_formula, colors.wrong);
    compared_formula("right", explanation.right_formula, explanation.wrong_formula, colors.right);
    paragraph("Fix: " + explanation.fix(), colors.right, Font::small);
    for (const std::string& other : explanation.same_as) note("Or, with the same effect: " + other);
}

/// True when clicked.
bool card(Host& host, const scene::Scene& scene, const diagnose::Explanation& explanation, std::size_t number,
          bool open, bool in_doubt) {
    const Area top = take_row(px(2));
    // The plate goes under text whose height is not yet known.
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.ChannelsSplit(2);
    list.ChannelsSetCurrent(1);
    card_contents(explanation, number, open, in_doubt);
    if (open)
        mistake_lesson_links(host, explanation.mistakes, explanation.route ? explanation.route->source.get() : &scene);
    const Area bottom = take_row(px(2));
    const Area area{{top.min.x - px(7), top.min.y}, {top.max.x + px(7), bottom.max.y}};
    const std::string name = fmt::format("explanation{}", number);
    const bool clicked = hit_area({top.min, bottom.max}, name);
    name_part(name, area);
    list.ChannelsSetCurrent(0);
    const Palette& colors = palette();
    fill_area(area, open ? colors.canvas : colors.field.faded(ImGui::IsItemHovered() ? 1 : 0.45), px(6));
    if (open) outline_area(area, (in_doubt ? colors.accent : colors.wrong).faded(0.55), px(6));
    list.ChannelsMerge();
    return clicked;
}

} // namespace

void explanation_cards(Host& host, const scene::Scene& scene, std::span<const diagnose::Explanation> explanations,
                       std::size_t& selected, bool in_doubt) {
    const std::size_t open = selected;
    for (std::size_t i = 0; i < explanations.size(); ++i) {
        if (card(host, scene, explanations[i], i + 1, i == open, in_doubt)) selected = i;
    }
}

void best_fit_table(const diagnose::BestFit& fit) {
    paragraph(fit_words(fit), palette().text, Font::small);
    const auto row = [](const diagnose::FitRow& texts, Font font, Color intended, Color found) {
        Area area = take_row(line_height(Font::small));
        draw_text_in(cut_left(area, px(72)), texts.part, Font::small, palette().quiet);
        draw_text_in(cut_left(area, area.width() / 2), texts.intended, font, intended);
        draw_text_in(area, texts.found, font, found);
    };
    const std::vector<diagnose::FitRow> rows = fit_rows(fit);
    if (!rows.empty()) row({"", "intended", "observed"}, Font::small, palette().quiet, palette().quiet);
    for (const diagnose::FitRow& texts : rows) {
        row(texts, Font::mono_small, palette().text, texts.found == texts.intended ? palette().text : palette().wrong);
    }
}

} // namespace coordlab::app
