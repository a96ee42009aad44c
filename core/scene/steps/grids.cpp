#include "io/number.hpp"
#include "scene/steps/definition.hpp"

#include <fmt/core.h>

namespace coordlab::scene::steps {
namespace {

enum class Layout : std::uint8_t { square, isometric, staggered, hexagonal };
enum class SnapMode : std::uint8_t { floor, nearest };

template <class S>
Lowered<S> lower_grid(const Fields<S>& f) {
    const auto layout = f.template choice<Layout>("layout");
    const auto [width, height] = f.pair("tile");
    Primitive primitive = Primitive::staggered_grid;
    if (layout == Layout::square) primitive = Primitive::square_grid;
    if (layout == Layout::isometric) primitive = Primitive::isometric_grid;
    return {{BasicStage<S>{.primitive = primitive,
                           .role = Role::cells,
                           .args = {width, height, layout == Layout::hexagonal ? f.number("side") : S(0)},
                           .stagger_axis = f.template choice<StaggerAxis>("stagger_axis"),
                           .stagger_index = f.template choice<StaggerIndex>("stagger_index")}}};
}

std::optional<FieldProblem> check_grid(const Fields<double>& f) {
    const bool by_rows = f.choice<StaggerAxis>("stagger_axis") == StaggerAxis::y;
    const double room = f.number("tile", by_rows ? 1 : 0);
    if (f.choice<Layout>("layout") != Layout::hexagonal || f.number("side") <= room) return std::nullopt;
    return FieldProblem{"side",
                        fmt::format("side must be at most the tile's {}, {}, not {}", by_rows ? "height" : "width",
                                    exact_text(room), exact_text(f.number("side")))};
}

bool has_sides(const Step& grid) { return read_choice(grid, "layout") == "hexagonal"; }
bool has_shifted_lines(const Step& grid) { return has_sides(grid) || read_choice(grid, "layout") == "staggered"; }

template <class S>
Lowered<S> lower_hex(const Fields<S>& f) {
    return {{BasicStage<S>{.primitive = Primitive::hex_grid,
                           .role = Role::cells,
                           .args = {f.number("size")},
                           .orientation = f.template choice<HexOrientation>("orientation")}}};
}

template <class S>
Lowered<S> lower_isometric(const Fields<S>& f) {
    const auto [x, y] = halved(f.pair("tile"));
    return {{BasicStage<S>{Primitive::isometric, Role::projection, {named("half_width", x), named("half_height", y)}}}};
}

template <class S>
Lowered<S> lower_snap(const Fields<S>& f) {
    const bool down = f.template choice<SnapMode>("mode") == SnapMode::floor;
    return {{BasicStage<S>{down ? Primitive::snap_floor : Primitive::snap_nearest, Role::rounding}}};
}

} // namespace

std::vector<StepKind> grid_kinds() {
    return {
        {.op = "grid",
         .title = "Tile grid",
         .summary = "From a cell to its centre. Backward, the cell that holds the point.",
         .fields = {required_choice("layout", {"square", "isometric", "staggered", "hexagonal"}, "square"),
                    pair("tile", Meaning::output_size).start({32.0, 32.0}).in(Range::positive),
                    number("side", Meaning::output_size).fallback({0.0}).in(Range::not_negative).when(has_sides),
                    choice("stagger_axis", {"x", "y"}, "y").when(has_shifted_lines),
                    choice("stagger_index", {"odd", "even"}, "odd").when(has_shifted_lines)},
         .lower = lower_grid,
         .lower_symbols = lower_grid,
         .check = check_grid},
        {.op = "hex",
         .title = "Hex grid",
         .summary = "From axial (q, r) to a regular hexagon's centre. Backward, the hexagon that holds the point.",
         .fields = {choice("orientation", {"pointy", "flat"}, "pointy"),
                    number("size", Meaning::output_size).start({32.0}).in(Range::positive)},
         .lower = lower_hex,
         .lower_symbols = lower_hex},
        {.op = "isometric",
         .title = "Isometric projection",
         .summary = "Turns a top-down plan into diamonds, with no rounding.",
         .fields = {pair("tile", Meaning::output_size).start({64.0, 32.0})},
         .lower = lower_isometric,
         .lower_symbols = lower_isometric},
        {.op = "snap",
         .title = "Snap",
         .summary = "Rounds to whole numbers. Backward it changes nothing.",
         .fields = {choice("mode", {"floor", "nearest"}, "floor")},
         .lower = lower_snap,
         .lower_symbols = lower_snap},
    };
}

} // namespace coordlab::scene::steps
