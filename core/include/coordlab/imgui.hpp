#pragma once

// Shows a game's coordinate spaces inside the game, with Dear ImGui 1.86 to 1.92. Keep one Inspector, and each frame,
// between ImGui::NewFrame() and ImGui::Render():
//
//     inspector.mark("player", player);                        // Optional, and before the next line.
//     inspector.draw_window(world_to_screen, screen_to_world); // Your own functions, on your own vector type.
//
// A chain of transforms, from the world to the screen, can take the functions' place:
//
//     inspector.draw_window(camera.transform(), fit.transform());
//
// It only watches the mouse, so the game gets every click that is not on an ImGui window.

#include <coordlab/camera.hpp>
#include <coordlab/detail/imgui_overlay.hpp>
#include <coordlab/detail/round_trip.hpp>
#include <coordlab/detail/type_name.hpp>
#include <coordlab/grid.hpp>

#include <imgui.h>

#include <cstdio>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace coordlab {

/// Sliders for a camera, in the current ImGui window. True if one was changed.
template <class World, class Screen, class T>
bool camera_sliders(Camera<World, Screen, T>& camera) {
    auto [x, y] = camera.target.template cast<double>();
    std::array target{x, y};
    double zoom = camera.zoom;
    double turn = camera.rotation.degrees();
    constexpr std::array limits{1e-3, 1e3, -180.0, 180.0};
    const auto speed = static_cast<float>(zoom == 0 ? 1 : 1 / std::abs(zoom)); // The picture follows the pointer.
    const bool moved =
        ImGui::DragScalarN("Target", ImGuiDataType_Double, target.data(), 2, speed, nullptr, nullptr, "%.2f");
    const bool zoomed = ImGui::SliderScalar("Zoom", ImGuiDataType_Double, &zoom, limits.data(), &limits[1], "%.3f",
                                            ImGuiSliderFlags_Logarithmic);
    const bool turned =
        ImGui::SliderScalar("Rotation", ImGuiDataType_Double, &turn, &limits[2], &limits[3], "%.0f deg");
    if (moved) camera.target = {static_cast<T>(target[0]), static_cast<T>(target[1])};
    if (zoomed) camera.zoom = static_cast<T>(zoom);
    if (turned) camera.rotation = degrees(turn);
    return ImGui::Checkbox("Y is up", &camera.y_up) || moved || zoomed || turned;
}

class Inspector {
public:
    bool open = true; ///< While it is false, every call returns at once.
    /// Of the screen that the functions speak of, if that is not in ImGui's units: your framebuffer, or the picture in
    /// a panel.
    ImVec2 screen_size{0, 0};
    bool shows_axes = true;
    bool shows_grid = true;
    bool shows_bounds = true;

    /// Square tiles of this size in world units, from the origin.
    void set_tiles(double width, double height) { set_grid(SquareGrid<detail::GameWorld>{{width, height}}); }

    /// Any of coordlab's grids. It is copied.
    template <class Grid>
    void set_grid(const Grid& grid) {
        cell_at_ = [grid](WorldPoint p) {
            return grid.cell_at(detail::converted<decltype(grid.center({}))>(p.x, p.y));
        };
        outline_ = [grid](Cell cell) {
            std::vector<WorldPoint> corners;
            for (const auto corner : grid.outline(cell)) corners.push_back({corner.x, corner.y});
            return corners;
        };
        const auto along = [&](Cell cell) {
            return detail::converted<WorldPoint>(grid.center(cell).x, grid.center(cell).y);
        };
        // Lines can stand for cells with four sides, in rows that are not shifted.
        const std::vector<WorldPoint> first = outline_({});
        lattice_ = first.size() == 4
                       ? Lattice::from_basis(along({1, 0}) - along({}), along({0, 1}) - along({}), first[0])
                       : std::optional<Lattice>{};
    }

    // The next three hold for one frame. Call them before draw_window() or draw_contents().

    /// Shows a point of the world, with its name.
    template <HasXY Position>
    void mark(std::string_view name, const Position& position) {
        if (open)
            this_frame().marks.push_back(
                {std::string(name), {static_cast<double>(position.x), static_cast<double>(position.y)}});
    }

    /// Adds sliders for a camera.
    template <class World, class Screen, class T>
    void edit(Camera<World, Screen, T>& camera) {
        if (open) this_frame().sliders = [&camera] { camera_sliders(camera); };
    }

    /// The game is the ImGui item that was just drawn, such as the image in a docked panel, and not the whole window.
    void game_is_last_item() {
        if (!open) return;
        ImDrawList* const list = ImGui::GetWindowDrawList();
        this_frame().panel = {
            {list, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), list->GetClipRectMin(), list->GetClipRectMax()},
            ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)};
    }

    /// In a window of its own. It takes two functions, world to screen first, or a chain of transforms.
    template <class... Conversions>
    void draw_window(Conversions&&... conversions) {
        if (!open) return;
        const ImVec2 corner = ImGui::GetMainViewport()->WorkPos;
        ImGui::SetNextWindowPos({corner.x + 10, corner.y + 10}, ImGuiCond_FirstUseEver);
        const float width = 25 * ImGui::GetFontSize();
        ImGui::SetNextWindowSizeConstraints({width, 0}, {width, 1e4F});
        const bool is_unfolded = ImGui::Begin("coordlab", &open,
                                              ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing |
                                                  ImGuiWindowFlags_NoNav);
        inspect(is_unfolded, conversions...);
        ImGui::End();
    }

    /// The same, in your own window.
    template <class... Conversions>
    void draw_contents(Conversions&&... conversions) {
        if (open) inspect(true, conversions...);
    }

    // As the last draw found them.
    [[nodiscard]] Mismatch mismatch() const { return trip_.mismatch; }
    [[nodiscard]] const std::string& verdict() const { return verdict_; }
    [[nodiscard]] std::optional<Cell> cell() const { return cell_; } ///< Under the mouse, by the game's own picking.

private:
    using WorldPoint = detail::WorldPoint;
    using ScreenPoint = detail::ScreenPoint;
    using Screen = Rect<detail::GameScreen>;
    using Lattice = Transform<Tiles, detail::GameWorld>;

    static constexpr std::size_t most_clicks = 12;

    struct Mark {
        std::string name;
        WorldPoint at;
    };

    struct Reading {
        std::string_view space;
        double x;
        double y;
    };

    struct Panel {
        detail::ImGuiPlace place;
        bool is_hovered;
    };

    struct Frame {
        int number = -1;
        std::vector<Mark> marks{};
        std::function<void()> sliders{};
        std::optional<Panel> panel{};
    };

    /// What the drawing was when the picking was last right.
    struct WhenRight {
        Transform<detail::GameWorld, detail::GameScreen> drawing;
        Screen screen;
    };

    Frame& this_frame() {
        if (frame_.number != ImGui::GetFrameCount()) frame_ = {ImGui::GetFrameCount()};
        return frame_;
    }

    template <class ToScreen, class ToWorld>
    void inspect(bool with_contents, ToScreen& to_screen, ToWorld& to_world)
        requires(!requires { to_screen.inverse(); })
    {
        const detail::GameFunctions game = detail::game_functions(to_screen, to_world);
        watch(game);
        const WorldPoint world = game.to_world(mouse_);
        if (with_contents) draw_panel(game, {{"World", world.x, world.y}, {"Screen", mouse_.x, mouse_.y}});
    }

    template <class First, class... Others>
    void inspect(bool with_contents, const First& first, const Others&... others)
        requires requires { first.inverse(); }
    {
        const auto whole = chained(first.template cast<double>(), others.template cast<double>()...);
        const Transform<detail::GameWorld, detail::GameScreen> drawing{whole.a, whole.b, whole.c,
                                                                       whole.d, whole.e, whole.f};
        const WorldPoint nowhere{std::nan(""), std::nan("")};
        const detail::GameFunctions game{
            drawing, [back = drawing.inverse(), nowhere](ScreenPoint p) { return back ? (*back)(p) : nowhere; }};
        watch(game);
        if (!with_contents) return;
        std::vector<Reading> readings;
        add_readings(readings, game.to_world(mouse_), first, others...);
        draw_panel(game, readings);
    }

    template <class First, class... Others>
    static auto chained(const First& first, const Others&... others) {
        if constexpr (sizeof...(others) == 0) {
            return first;
        } else {
            return first.then(chained(others...));
        }
    }

    template <class From, class To, class T, class... Others>
    static void add_readings(std::vector<Reading>& readings, WorldPoint at, const Transform<From, To, T>& first,
                             const Others&... others) {
        readings.push_back({detail::type_name<From>(), at.x, at.y});
        const auto [x, y] = first.template cast<double>()(Point<From>{at.x, at.y});
        if constexpr (sizeof...(others) == 0) {
            readings.push_back({detail::type_name<To>(), x, y});
        } else {
            add_readings(readings, {x, y}, others...);
        }
    }

    /// Follows the mouse, judges the functions, and draws over the game.
    void watch(const detail::GameFunctions& game) {
        const Panel panel =
            this_frame().panel.value_or(Panel{detail::whole_window(), !ImGui::GetIO().WantCaptureMouse});
        const ImVec2 size = screen_size.x > 0 && screen_size.y > 0
                                ? screen_size
                                : ImVec2{panel.place.max.x - panel.place.min.x, panel.place.max.y - panel.place.min.y};
        if (Screen{{}, {size.x, size.y}}.empty()) return; // It is minimised.
        screen_ = {{}, {size.x, size.y}};
        detail::Overlay overlay(panel.place, screen_);
        const ScreenPoint pointer = overlay.on_screen(ImGui::GetMousePos());
        const bool is_pointing = panel.is_hovered && ImGui::IsMousePosValid() && screen_.contains(pointer);
        if (is_pointing) mouse_ = pointer;
        trip_ = {game, screen_};
        if (trip_.mismatch == Mismatch::none) when_right_ = {trip_.drawing, screen_};
        verdict_ = verdict_text();
        const WorldPoint picked = game.to_world(mouse_);
        cell_ = cell_at_ && is_finite(picked) ? std::optional(cell_at_(picked)) : std::nullopt;
        if (is_pointing && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
            if (clicks_.size() == most_clicks) clicks_.erase(clicks_.begin());
            clicks_.push_back(log_line(game, mouse_));
            const auto back = trip_.drawing.inverse();
            last_click_ = back ? std::optional((*back)(mouse_)) : std::nullopt;
        }

        if (shows_grid)
            overlay.grid(lattice_.value_or(Lattice{}).then(trip_.drawing), lattice_ ? 2 : 10, lattice_.has_value());
        if (shows_axes) overlay.axes(trip_.drawing);
        if (shows_bounds) overlay.bounds(trip_.drawing, decimals_for(0.2));
        if (cell_) overlay.cell(outline_(*cell_), trip_.drawing);
        for (const std::vector<Mark>* marks : {&pins_, &frame_.marks}) {
            for (const auto& [name, at] : *marks)
                overlay.mark(trip_.drawing(at), name + ' ' + detail::pair_text(at, decimals_for(0.2)),
                             detail::other_colors[marks == &pins_ ? 1 : 0]);
        }
        if (trip_.mismatch != Mismatch::none) overlay.misses(trip_, {mouse_, game.to_screen(picked)});
    }

    [[nodiscard]] std::string verdict_text() const {
        if (trip_.drawing.is_flat())
            return "The drawing is flat or no number, as with a zoom of 0, so it has no way back.";
        if (trip_.mismatch == Mismatch::none) return "The picking undoes the drawing.";
        const auto& error = trip_.error;
        std::string text = "What a click picks is drawn ";
        switch (trip_.mismatch) {
        case Mismatch::shift:
            text += detail::pair_text(error(screen_.center()) - screen_.center()) + " pixels away from it: a shift.";
            break;
        case Mismatch::scale:
            text +=
                "further off toward the edges: a scale, by " + detail::pair_text(Scale<>{error.a, error.d}, 3) + '.';
            break;
        case Mismatch::mirror_x: text += "on the other side: a mirror, from left to right."; break;
        case Mismatch::mirror_y: text += "on the other side: a mirror, from top to bottom."; break;
        case Mismatch::half_turn: text += "on the other side: a mirror, on both axes."; break;
        case Mismatch::axes_swapped: text += "with x and y exchanged."; break;
        case Mismatch::turn:
            text += "at another angle: a turn, by " +
                    std::to_string(std::lround(Vector<void>{error.a, error.b}.angle().degrees())) +
                    " degrees clockwise.";
            break;
        default:
            text = std::isnan(trip_.worst_miss) ? "Some clicks give a result that is no finite number."
                                                : text + "somewhere else, but not by one shift, scale or turn. Does "
                                                         "the picking clamp, or snap to tiles?";
        }
        if (!when_right_) return text;
        const auto &before = when_right_->drawing, &now = trip_.drawing;
        const auto differ = [](double a, double b) { return std::abs(a - b) > 2e-3 * (std::abs(a) + std::abs(b)); };
        if (when_right_->screen != screen_) return text + " It was right before the screen's size changed.";
        if (differ(before.determinant(), now.determinant()))
            return text + " It was right at another zoom, so it shows only when zoomed.";
        if (differ(before.a, now.a) || differ(before.b, now.b)) return text + " It was right before the camera turned.";
        return distance(before(WorldPoint{}), now(WorldPoint{})) > 0.5 ? text + " It was right before the camera moved."
                                                                       : text;
    }

    /// The most for a world's number whose last digit is worth at least this many pixels.
    [[nodiscard]] int decimals_for(double pixels) const {
        const double most = std::floor(std::log10(std::hypot(trip_.drawing.a, trip_.drawing.b) / pixels));
        return most > 0 ? static_cast<int>(formula::min(most, 9.0)) : 0;
    }

    /// As Follow my game reads it.
    [[nodiscard]] std::string log_line(const detail::GameFunctions& game, ScreenPoint click) const {
        const auto [a, b, c, d, e, f] = trip_.drawing;
        const ScreenPoint whole{std::floor(click.x), std::floor(click.y)};
        const WorldPoint world = game.to_world(whole);
        // More digits would show the game's rounding as mistakes.
        const int shown = game.world_is_whole ? 0 : decimals_for(trip_.draws_whole_pixels ? 1 : 0.1);
        std::array<char, 2048> line{};
        std::snprintf(line.data(), line.size(),
                      "mouse=(%.0f, %.0f) drawing=(%.9g, %.9g, %.9g, %.9g, %.9g, %.9g) window_size=%.0fx%.0f "
                      "world=(%.*f, %.*f)\n",
                      whole.x, whole.y, a, b, c, d, e, f, screen_.width(), screen_.height(), shown, world.x, shown,
                      world.y);
        return line.data();
    }

    void draw_panel(const detail::GameFunctions& game, const std::vector<Reading>& readings) {
        ImGui::PushID(this);
        if (ImGui::Button("Copy for Follow my game")) {
            std::string log;
            for (const std::string& line : clicks_) log += line;
            for (std::size_t i = 0; i < trip_.clicks.size(); i += 5) log += log_line(game, trip_.clicks[i].at);
            ImGui::SetClipboardText(log.c_str());
            copied_until_ = ImGui::GetTime() + 2;
        }
        if (ImGui::GetTime() < copied_until_) {
            ImGui::SameLine();
            ImGui::TextUnformatted("Copied");
        }
        draw_readings(readings);
        if (cell_) ImGui::Text("Cell (%d, %d)", cell_->column, cell_->row);
        ImGui::PushStyleColor(ImGuiCol_Text, detail::readable(trip_.mismatch == Mismatch::none ? detail::right_color
                                                                                               : detail::wrong_color));
        ImGui::TextWrapped("%s", verdict_.c_str());
        ImGui::PopStyleColor();
        ImGui::Separator();
        for (const auto& [label, value] :
             {std::pair{"Axes", &shows_axes}, {"Grid", &shows_grid}, {"View's bounds", &shows_bounds}}) {
            if (value != &shows_axes) ImGui::SameLine();
            ImGui::Checkbox(label, value);
        }
        ImGui::BeginDisabled(!last_click_);
        if (ImGui::Button("Pin the last click"))
            pins_.push_back({"pin " + std::to_string(pins_.size() + 1), *std::exchange(last_click_, std::nullopt)});
        ImGui::EndDisabled();
        if (!pins_.empty()) ImGui::SameLine();
        if (!pins_.empty() && ImGui::Button("Clear pins")) pins_.clear();
        if (frame_.sliders) ImGui::Separator();
        if (frame_.sliders) frame_.sliders();
        ImGui::PopID();
    }

    static void draw_readings(const std::vector<Reading>& readings) {
        if (!ImGui::BeginTable("spaces", static_cast<int>(formula::min(3.0, static_cast<double>(readings.size()))),
                               ImGuiTableFlags_SizingStretchSame))
            return;
        for (std::size_t i = 0; i < readings.size(); ++i) {
            const auto& [space, x, y] = readings[i];
            ImGui::TableNextColumn();
            ImGui::PushStyleColor(ImGuiCol_Text,
                                  detail::readable(i == 0                     ? detail::world_color
                                                   : i + 1 == readings.size() ? detail::screen_color
                                                                              : detail::other_colors[(i - 1) % 2]));
            ImGui::TextUnformatted(space.data(), space.data() + space.size());
            ImGui::Text("x %9.2f", detail::without_minus_zero(x, 2));
            ImGui::Text("y %9.2f", detail::without_minus_zero(y, 2));
            ImGui::PopStyleColor();
        }
        ImGui::EndTable();
    }

    std::function<Cell(WorldPoint)> cell_at_;
    std::function<std::vector<WorldPoint>(Cell)> outline_;
    std::optional<Lattice> lattice_;
    Frame frame_;
    Screen screen_;
    ScreenPoint mouse_; ///< Where it last was over the game.
    std::optional<Cell> cell_;
    detail::RoundTrip trip_;
    std::optional<WhenRight> when_right_;
    std::string verdict_;
    std::vector<std::string> clicks_; ///< The latest, as lines of a log.
    std::optional<WorldPoint> last_click_;
    std::vector<Mark> pins_;
    double copied_until_ = 0;
};

} // namespace coordlab
