#include "check/syntax/language.hpp"

#include "check/syntax/source.hpp"
#include "io/text.hpp"

#include <algorithm>
#include <cctype>
#include <string>
#include <utility>

namespace coordlab::check {
namespace {

/// Any of the `marks`, parted by |, speaks for each of the `languages`.
struct Clue {
    std::string_view marks;
    std::string_view languages;
    int weight;
};

constexpr std::string_view braced = "javascript typescript c cpp csharp java rust";
constexpr std::array<Clue, 36> clues{{
    {";\n", braced, 6},
    {"{\n|/*", braced, 2},
    {"@slashes", braced, 5},
    {"@hash", "python gdscript", 5},
    {"@dashes", "lua", 8},
    {":\n", "python gdscript", 4},
    {"def |pygame|elif |np.|lambda |math.radians|import math", "python", 9},
    {"self.", "python lua rust gdscript", 2},
    {"math.", "python lua", 3},
    {"func |onready |extends Node|deg2rad(|deg_to_rad(|get_viewport|_mouse_position()|floori(|:=", "gdscript", 12},
    {"var ", "gdscript javascript typescript csharp", 5},
    {"Vector2(|Vector2i(|.rotated(|global_position|event.position", "gdscript", 1},
    {"local |love.|then\n|\nend\n|math.rad(|~=", "lua", 12},
    {"function |function(", "lua javascript typescript", 7},
    {"let ", "javascript typescript rust", 7},
    {"@untyped", "javascript typescript gdscript", 4},
    {"const ", "javascript typescript c cpp gdscript rust", 3},
    {"ctx.|context.|canvas.|.clientX|.offsetX|===|console.|=>|createVector(", "javascript typescript", 3},
    {"translate(|mouseX", "javascript typescript", 1},
    {"this.", "javascript typescript csharp java", 3},
    {"Math.floor|Math.cos|Math.round|Math.min|Math.trunc|Math.ceil|Math.sin", "javascript typescript java", 4},
    {": number|: Vec|: Point|: MouseEvent|: PointerEvent|readonly ", "typescript", 2},
    {": number|:number|:Point|:Number", "typescript", 8},
    {"fn |let mut |let (|f32|f64|i32|i64|u32|usize|::new(|.div_euclid(|&self", "rust", 12},
    {".floor()|.cos()|.round()|.to_radians()|.sin_cos()|.min(", "rust", 1},
    {"int |float |double |void |(int)|(float)|(double)", "c cpp csharp java", 8},
    {"std::|static_cast|auto |sf::|glm::|constexpr |this->|& ", "cpp", 5},
    {"::", "cpp rust", 3},
    {"->|#define|#include|floorf(|cosf(|SDL_", "c cpp", 2},
    {"public |private |protected ", "csharp java typescript", 3},
    {"new ", "csharp java javascript typescript", 2},
    {"Math.Floor|Math.Cos|Math.Round|Math.Min|Math.Ceiling|MathF.|Mathf.|MathHelper.|out |.X |.X)|.X,|.X;", "csharp",
     6},
    {"Math.floorDiv|Math.toRadians|final |Gdx.|.getX()|Point2D|MathUtils.|PVector|g2d.|g2.|int[] ", "java", 4},
    {"Vector2 |Point ", "c cpp csharp java", 3},
    {"new Vector2(|new Vector3(|spriteBatch.|new Rectangle(", "csharp", 3},
    {"g.fill|g.draw|Graphics g|System.out", "java", 3},
}};

bool is_word_part(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

/// Where a comment starts in one line, and the mark that stands for its kind. `//` after a value may be a division.
std::pair<std::size_t, std::string_view> comment_in(std::string_view line) {
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::string_view rest = line.substr(at);
        if (rest[0] != '#' && rest[0] != '-' && rest[0] != '/') continue;
        const std::size_t last = line.substr(0, at).find_last_not_of(" \t");
        const bool alone = last == std::string_view::npos;
        if (rest.starts_with("# ") || (rest[0] == '#' && !alone && last + 1 < at)) return {at, "@hash"};
        if (rest.starts_with("--") && (alone || (last + 1 < at && rest.starts_with("-- ")))) return {at, "@dashes"};
        if (rest.starts_with("//") && (alone || is_among(line.substr(last, 1), "; { } ,"))) return {at, "@slashes"};
    }
    return {line.size(), ""};
}

/// Each line trimmed and without its comment, whose words say nothing of the language.
std::string bare_lines(std::string_view text) {
    std::string bare = "\n";
    std::string marks;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
        const auto [start, mark] = comment_in(line);
        if (marks.find(mark) == std::string::npos) marks += mark;
        line = line.substr(0, start);
        if (line.starts_with("const ") && line.find_first_of(" =", 6) + 1 == line.find("= ")) marks += "@untyped";
        (bare += line.substr(0, line.find_last_not_of(" \t\r") + 1)) += '\n';
    }
    return bare + ' ' + marks;
}

bool shows(std::string_view text, std::string_view marks) {
    while (!marks.empty()) {
        const std::string_view mark = marks.substr(0, marks.find('|'));
        marks.remove_prefix(std::min(marks.size(), mark.size() + 1));
        for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark, at + 1)) {
            if (!is_word_part(mark[0]) || !is_word_part(text[at - 1])) return true;
        }
    }
    return false;
}

} // namespace

std::optional<Language> language_called(std::string_view id) {
    const std::string lower = lower_case(id);
    for (std::size_t i = 0; i < language_names.size(); ++i) {
        if (lower == language_names[i].id || is_among(lower, language_names[i].other_ids))
            return static_cast<Language>(i);
    }
    return std::nullopt;
}

Language detect_language(std::string_view text) {
    using enum Language;
    const std::string bare = bare_lines(text);
    std::array<int, language_names.size()> scores{};
    for (const Clue& clue : clues) {
        if (!shows(bare, clue.marks)) continue;
        for (std::size_t i = 0; i < scores.size(); ++i) {
            if (is_among(language_names[i].id, clue.languages)) scores[i] += clue.weight;
        }
    }
    const auto score = [&](Language language) -> int& { return scores[static_cast<std::size_t>(language)]; };
    if (!shows(bare, ";\n")) {
        for (const Language language : {c, cpp, csharp, java, rust}) score(language) -= 2;
    }
    // C is told from C++ only by what it alone would write.
    if (shows(bare, "floorf(|cosf(|roundf(|fminf(|){|struct ")) ++score(c);
    const bool godot = shows(bare, "var ") && !shows(bare, ";\n|{\n|const |let ");
    if (godot) ++score(gdscript);
    constexpr std::array preferred{python, cpp, javascript, lua, gdscript, csharp, java, typescript, rust, c};
    return *std::ranges::max_element(preferred, {}, score);
}

} // namespace coordlab::check
