#pragma once

#include "canvas/wheel_zoom.hpp"
#include "workbench/scenery.hpp"
#include "workbench/tool.hpp"

#include <map>
#include <memory>
#include <span>
#include <string>

namespace coordlab::app {

using Tools = std::span<const std::unique_ptr<Tool>>;

/// The spaces side by side, each with its own pan and zoom.
class Panes {
public:
    void show(Bench& bench, const Area& area, Tools tools, Tool& open_tool);

    /// The space whose pane was at that place in the last frame. Empty if none was.
    [[nodiscard]] std::string space_at(PixelPoint place) const;

private:
    /// Shows the space's bounds until the user pans or zooms it.
    struct Viewpoint {
        std::optional<AnyRect> framed;
        bool moved = false;
        Camera<AnySpace, Pixel> camera;
        WheelZoom<AnySpace, Pixel> wheel{1e-12, 1e12};

        void aim(const scene::SpaceInfo& space, const AnyRect& bounds, Area area);
        void steer(const Pointer& pointer);
    };

    void show_header(Bench& bench, std::size_t index, Area area);
    /// Gives the point under the pointer, if that is over this pane.
    std::optional<AnyPoint> show_space(Bench& bench, const std::string& space, const Area& area, Tools tools,
                                       Tool& open_tool);

    std::map<std::string, Viewpoint> viewpoints_;
    std::map<std::string, Area> areas_;
    Figure figure_;
    scene::Probe pinned_;
    bool pointing_ = false;
    bool tool_takes_clicks_ = false;
    std::uint64_t opening_ = 0;
};

} // namespace coordlab::app
