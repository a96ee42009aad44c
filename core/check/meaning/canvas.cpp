#include "check/meaning/interpreter.hpp"
#include "check/meaning/words.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

// Drawing given as calls: translate, scale and rotate, and the calls that put something at a position.
namespace coordlab::check {
namespace {

constexpr std::string_view canvas_words = "ctx context graphics gfx g gc lg canvas painter p c cx cr pg sketch d";
constexpr std::string_view image_calls = "blit draw draw_image image draw_texture draw_texture_v draw_texture_ex";
constexpr std::string_view box_calls = "fill_rect stroke_rect rect rectangle draw_rect draw_rectangle draw_rectangle_v "
                                       "fill_oval draw_oval square fill_rectangle";
constexpr std::string_view round_calls = "arc circle ellipse draw_circle draw_circle_v";
constexpr std::size_t most_canvas_calls = 2 * limits::stages;

Term sum_of(Term a, Term b) { return a && b ? combine(Op::add, std::move(a), std::move(b)) : a ? a : b; }

Term product_of(const Term& coordinate, const Term& factor) {
    if (!factor || is_number(factor, 0)) return nullptr;
    return is_number(factor, 1) ? coordinate : combine(Op::multiply, coordinate, factor);
}

} // namespace

TermPair Interpreter::through_canvas(TermPair point) const {
    for (const auto& [a, b, c, d, e, f] : std::views::reverse(canvas_)) {
        point = {sum_of(sum_of(product_of(point[0], a), product_of(point[1], c)), is_number(e, 0) ? nullptr : e),
                 sum_of(sum_of(product_of(point[0], b), product_of(point[1], d)), is_number(f, 0) ? nullptr : f)};
        for (Term& coordinate : point) coordinate = coordinate ? coordinate : number_term(0);
    }
    return point;
}

void Interpreter::note_canvas() {
    if (!std::exchange(canvas_changed_, false) || canvas_.empty()) return;
    const auto name = [&](std::size_t axis) {
        return free_name({.op = Op::name, .key = implied_point[axis], .text = axis == 0 ? "x" : "y"});
    };
    const TermPair any = through_canvas({name(0), name(1)});
    add_site(Site::Kind::implied, vector_of(any[0], any[1]), std::nullopt);
    const TermPair origin = through_canvas({number_term(0), number_term(0)});
    add_site(Site::Kind::origin, vector_of(origin[0], origin[1]), std::nullopt);
}

void Interpreter::add_canvas_calls(const std::string& name, std::string_view receiver, NodeId id) {
    std::vector<Term> numbers;
    const std::span<const NodeId> arguments = std::span(tree_[id].children).subspan(1);
    for (const NodeId argument : arguments) {
        Value value = evaluate(argument);
        if (name == "translate" && arguments.size() == 1) value = as_vector(std::move(value));
        for (const Coordinate& part : value.parts) numbers.push_back(part.term);
    }
    const Term one = number_term(1);
    const auto shift = [&](Term x, Term y) {
        canvas_.push_back({one, nullptr, nullptr, one, std::move(x), std::move(y)});
    };
    if (statement_->obstacle) {
        shift(unknown_term(statement_->obstacle), nullptr);
    } else if (name == "translate" && numbers.size() >= 2) {
        shift(numbers[0], numbers[1]);
    } else if (name == "scale" && (numbers.size() == 1 || numbers.size() == 2)) {
        canvas_.push_back({numbers.front(), nullptr, nullptr, numbers.back()});
    } else if (name == "rotate" && (numbers.size() == 1 || numbers.size() == 3)) {
        // Qt, JavaFX and Android turn by degrees.
        const bool degrees =
            canvas_in_degrees_ || has_word(receiver, language_ == Language::java ? "gc canvas" : "painter");
        const Term angle = degrees ? combine(Op::radians, numbers[0]) : numbers[0];
        const Term cosine = make(Op::cos, angle, nullptr, id);
        const Term sine = make(Op::sin, angle, nullptr, id);
        if (numbers.size() == 3) shift(numbers[1], numbers[2]);
        canvas_.push_back({cosine, sine, combine(Op::negate, sine), cosine});
        if (numbers.size() == 3) shift(combine(Op::negate, numbers[1]), combine(Op::negate, numbers[2]));
    } else if (is_among(name, "transform set_transform apply_matrix") && numbers.size() == 6) {
        if (name == "set_transform") canvas_.clear();
        canvas_.push_back({numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]});
    } else {
        shift(unknown_call(id).along(0), nullptr);
    }
    if (canvas_.size() > most_canvas_calls) {
        canvas_.clear();
        shift(hidden(id, "there are too many canvas calls", "Paste only those that set up the view").along(0), nullptr);
    }
    canvas_changed_ = true;
}

bool Interpreter::canvas_call(NodeId id) {
    const Node& node = tree_[id];
    const Node& callee = tree_[node.children[0]];
    const std::string name = callee_name(node);
    const std::string_view receiver = callee.kind == Node::Kind::member ? tree_.text(callee.children[0]) : "";
    if (name == "angle_mode") {
        canvas_in_degrees_ = has_word(tree_.text(id), "degrees");
    } else if (is_among(name, "save push push_matrix") &&
               !(name == "push" && is_script(language_) && node.children.size() > 1)) {
        note_canvas();
        saved_canvases_.push_back(canvas_.size());
    } else if (is_among(name, "restore pop pop_matrix reset_transform reset_matrix origin")) {
        note_canvas();
        const bool pops = !name.starts_with("reset") && name != "origin" && !saved_canvases_.empty();
        canvas_.resize(pops ? std::min(canvas_.size(), saved_canvases_.back()) : 0);
        if (pops) saved_canvases_.pop_back();
    } else if (has_word(name, "translate translatef scale scalef rotate rotatef transform shear skew matrix attach") ||
               name.starts_with("begin_mode")) {
        const std::optional<Path> owner = receiver.empty() ? std::nullopt : path_of(callee.children[0]);
        const bool on_canvas = receiver.empty() || has_word(last_segment(receiver), canvas_words);
        if (!on_canvas && owner && !has_word(receiver, "transform matrix at m mat camera cam view")) return false;
        if (owner && variables_.contains(component_key(owner->key, 0))) return false;
        // A matrix may take each call before the others or after them, so only a canvas's calls are known.
        const bool resets = name == "set_transform" && tree_.text(id).ends_with("(1, 0, 0, 1, 0, 0)");
        if (resets) note_canvas();
        add_canvas_calls(on_canvas && (owner || receiver.empty()) ? name : "", receiver, id);
        if (resets) canvas_.clear();
    } else {
        return false;
    }
    return true;
}

bool Interpreter::drawing_call(NodeId id) {
    const Node& node = tree_[id];
    const std::string name = callee_name(node);
    const bool image = is_among(name, image_calls);
    const bool round = is_among(name, round_calls);
    const bool box = is_among(name, box_calls);
    if (!image && !round && !box && !is_among(name, "set_position move_to set_pos")) return false;
    std::span<const NodeId> arguments = std::span(node.children).subspan(1);
    std::size_t first = image ? 1 : tree_.text(id).find(".draw.") != std::string_view::npos ? 2 : 0;
    if (name == "draw_image" && arguments.size() == 9) first = 5;
    const auto is_no_position = [&](NodeId argument) {
        return tree_[argument].kind == Node::Kind::string ||
               (tree_[argument].kind != Node::Kind::binary && has_word(tree_.text(argument), "quad"));
    };
    while (first < arguments.size() && is_no_position(arguments[first])) ++first;
    if (first >= arguments.size()) return true;
    arguments = arguments.subspan(first);
    Value at = evaluate(arguments[0]);
    const bool takes_vector = name == "blit" || first == 2 || arguments.size() == 1 || name.ends_with("_v") ||
                              language_ == Language::gdscript || (image && language_ == Language::csharp);
    if (!at.is_vector() && takes_vector && language_ != Language::lua) at = as_vector(std::move(at));
    if (!at.is_vector() && arguments.size() == 1) return true;
    if (!at.is_vector()) at.parts.push_back(evaluate(arguments[1]).parts[0]);
    const TermPair drawn = through_canvas({at.along(0), at.along(1)});
    for (const std::size_t axis : {0U, 1U}) {
        at.parts[axis].term =
            statement_->obstacle ? combine(Op::add, drawn[axis], unknown_term(statement_->obstacle)) : drawn[axis];
    }
    note_canvas();
    add_site(Site::Kind::drawn, at, std::nullopt);
    flow_.sites.back().anchor = round ? Site::Anchor::centre : image ? Site::Anchor::corner : Site::Anchor::unknown;
    return true;
}

} // namespace coordlab::check
