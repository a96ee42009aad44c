#include "check/syntax/godot_names.hpp"

#include "check/syntax/dialect.hpp"

#include <cctype>
#include <unordered_map>

namespace coordlab::check {
namespace {

/// Not those that .NET's Math or containers have too, such as `Floor` and `Length`.
constexpr std::string_view shared_names =
    "_ready _process _physics_process _input _unhandled_input _gui_input _draw queue_redraw queue_free add_child "
    "get_node get_parent get_viewport get_window get_viewport_rect get_visible_rect get_camera_2d get_mouse_position "
    "get_global_mouse_position get_local_mouse_position make_input_local get_canvas_transform canvas_transform "
    "get_viewport_transform get_screen_transform get_global_transform get_global_transform_with_canvas to_local "
    "to_global position global_position rotation global_rotation rotation_degrees global_rotation_degrees scale zoom "
    "offset velocity relative screen_relative size end get_position set_position get_global_position "
    "set_global_position get_zoom set_zoom set_rotation translate global_translate rotate look_at get_angle_to "
    "move_and_slide move_and_collide get_screen_center_position get_camera_screen_center force_update_scroll "
    "local_to_map world_to_map map_to_local map_to_world get_cell set_cell get_cellv set_cellv erase_cell "
    "get_cell_source_id get_cell_atlas_coords get_cell_tile_data instantiate instance intersect_point top_level "
    "set_as_toplevel is_action is_action_pressed is_action_just_pressed is_action_released is_action_just_released "
    "is_mouse_button_pressed is_key_pressed is_pressed get_action_strength get_axis get_vector normalized rotated "
    "angle angle_to angle_to_point direction_to distance_to distance_squared_to move_toward from_angle limit_length "
    "clamped linear_interpolate snapped orthogonal has_point get_center grow affine_inverse basis_xform xform "
    "draw_set_transform draw_set_transform_matrix draw_rect draw_circle draw_arc draw_line draw_polygon "
    "draw_colored_polygon draw_polyline draw_texture draw_texture_rect draw_texture_rect_region draw_string";

std::string pascal_case(std::string_view snake) {
    std::string word(snake.starts_with('_') ? "_" : "");
    char before = '_';
    for (const char c : snake) {
        const bool starts_word = before == '_' || std::isdigit(static_cast<unsigned char>(before)) != 0;
        if (c != '_') word += starts_word ? static_cast<char>(std::toupper(static_cast<unsigned char>(c))) : c;
        before = c;
    }
    return word;
}

void exchange(Node& node, const std::unordered_map<Name, Name>& others, bool is_argument) {
    const bool is_identifier = node.form == Form::name || node.form == Form::member || node.form == Form::function ||
                               (node.form == Form::keyword && !is_argument);
    if (const auto other = others.find(node.name); is_identifier && other != others.end()) node.name = other->second;
    for (Node* part : node.parts) exchange(*part, others, node.form == Form::call);
}

} // namespace

void exchange_godot_names(Node& root) {
    static const auto others = [] {
        std::unordered_map<Name, Name> all;
        for (const std::string_view snake : words_of(shared_names)) {
            all[hashed(snake)] = hashed(pascal_case(snake));
            all[hashed(pascal_case(snake))] = hashed(snake);
        }
        return all;
    }();
    exchange(root, others, false);
}

std::string spelled_for(const SourceFile& source, std::string_view code) {
    if (!is_godot_csharp(source)) return std::string(code);
    const bool has_capital_axes = source.text.find(".x") == std::string::npos;
    std::string spelled;
    while (!code.empty()) {
        const std::string_view word =
            code.substr(0, std::max<std::size_t>(1, code.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789")));
        const bool is_axis = has_capital_axes && spelled.ends_with('.') && is_among(word, "x y");
        const bool is_whole_word = spelled.empty() || std::isalpha(static_cast<unsigned char>(spelled.back())) == 0;
        spelled += is_axis || (is_whole_word && is_among(word, shared_names)) ? pascal_case(word) : std::string(word);
        code.remove_prefix(word.size());
    }
    return spelled;
}

} // namespace coordlab::check
