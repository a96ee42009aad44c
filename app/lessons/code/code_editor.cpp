#include "lessons/code/code_editor.hpp"

#include "ui/widgets/code_listing.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coordlab::app {
namespace {

/// One function's lines, wrapped to a width.
struct FunctionLayout {
    std::string signature;
    std::string end;
    std::string feedback;
    double box_height;

    FunctionLayout(LearnerCode& code, Box box, double width)
        : feedback(broken_at_spaces(code.feedback(box), Font::small, width)) {
        for (const char c : code.given(box).signature) { // On one line, however the export broke it.
            const bool is_gap = c == ' ' || c == '\n' || c == '\t';
            if (!is_gap || !(signature.ends_with(' ') || signature.ends_with('('))) signature += is_gap ? ' ' : c;
        }
        signature = broken_at_spaces(signature.substr(0, signature.size() - 1), code_font, width);
        end = code.given(box).end.substr(0, code.given(box).end.find('\n'));
        const auto lines = std::clamp<std::ptrdiff_t>(std::ranges::count(code.body(box), '\n') + 1, 3, 6);
        box_height = static_cast<double>(lines) * line_height(code_font) + px(12);
    }

    [[nodiscard]] double height() const {
        return text_size(signature, code_font).height + px(4) + box_height +
               (end.empty() ? 0 : line_height(code_font)) + text_size(feedback, Font::small).height + px(10);
    }
};

double column_width(double width) {
    return fits_side_by_side(width) ? std::floor((width - px(44)) / 2) : width - px(24);
}

void show_function(LearnerCode& code, Box box, Area area) {
    const FunctionLayout layout{code, box, area.width()};
    const std::string_view prefix = box == Box::draw ? "draw" : "pick";
    const auto write = [&](const std::string& text, Font font, Color color, double gap) {
        if (!text.empty()) draw_text(cut_top(area, text_size(text, font).height).min, text, font, color);
        cut_top(area, gap);
    };
    write(layout.signature, code_font, palette().quiet, px(4));
    Area field = cut_top(area, layout.box_height);
    cut_left(field, field.width() < px(400) ? 0 : px(14));
    std::string& body = code.body(box);
    if (code.is_task && box == Box::draw) {
        ImGui::PushClipRect(to_imgui(field.min), to_imgui(field.max), true);
        draw_text(field.min + PixelVector{px(8), px(5)}, body, code_font, palette().text);
        ImGui::PopClipRect();
    } else {
        const std::string name = fmt::format("{}_code", prefix);
        body = name_setting(name, field).value_or(body);
        const WithFont face{code_font};
        place_next(field.min);
        live_text_field(name + ".text", body, field.size(), "Write the way back here");
        if (body != code.given(box).body) name_value(name, body);
    }
    write(layout.end, code_font, palette().quiet, px(3));
    write(layout.feedback, Font::small,
          code.is_right(box) ? palette().right
          : body.empty()     ? palette().quiet
                             : palette().wrong,
          0);
    name_readout(fmt::format("{}_feedback", prefix), code.feedback(box));
}

} // namespace

bool fits_side_by_side(double width) { return width >= px(780); }

double code_editor_height(LearnerCode& code, double width) {
    const double drawing = FunctionLayout{code, Box::draw, column_width(width)}.height();
    const double picking = FunctionLayout{code, Box::pick, column_width(width)}.height();
    return (fits_side_by_side(width) ? std::max(drawing, picking) : drawing + picking) + px(12);
}

void show_code_editor(LearnerCode& code, Area area) {
    fill_area(area, palette().panel, px(7));
    outline_area(area, palette().border, px(7));
    const double width = column_width(area.width());
    const bool side_by_side = fits_side_by_side(area.width());
    cut_top(area, px(9));
    area = inset(area, px(12), 0);
    show_function(code, Box::draw,
                  side_by_side ? cut_left(area, width)
                               : cut_top(area, FunctionLayout{code, Box::draw, width}.height()));
    show_function(code, Box::pick, cut_right(area, width));
}

void draw_outcomes(Pane& pane, const ToPixels& to_pixels, const LearnerCode& code, scene::AnyPoint click) {
    const scene::AnyPoint picked = code.expected(Box::pick, click);
    const PixelPoint right = to_pixels(code.expected(Box::draw, picked));
    const auto mark = [&](scene::AnyPoint outcome, Box box) {
        const PixelPoint at = to_pixels(outcome);
        const bool is_there = distance(at, right) < 0.5;
        if (is_there && box == Box::pick) pane.ring(right, 15, {palette().right, 2});
        if (is_there || !is_finite(at)) return;
        const PixelPoint shown = pane.area().expanded(-px(16)).clamp(at);
        pane.arrow(right, shown, {palette().wrong, 2});
        box == Box::draw ? pane.dot(shown, 6.5, palette().wrong) : pane.ring(shown, 15, {palette().wrong, 2.5});
        pane.reserve(Area::around(shown, {px(30), px(30)}));
        pane.label({shown,
                    fmt::format("your code {} {}", box == Box::draw ? "draws" : "picks",
                                pane.area().contains(at) ? "here" : "outside the picture"),
                    palette().wrong, Side::below});
        name_part(box == Box::draw ? "wrong_drawing" : "wrong_picking", Area::around(shown, {px(2), px(2)}));
    };
    if (const auto drawn = code.result(Box::draw, picked)) mark(*drawn, Box::draw);
    if (const auto found = code.result(Box::pick, click)) mark(code.expected(Box::draw, *found), Box::pick);
}

} // namespace coordlab::app
