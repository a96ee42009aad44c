#pragma once

#include "scene/trace.hpp"
#include "workbench/panes.hpp"

#include <cstddef>
#include <optional>

namespace coordlab::app {

/// Under the panes: the route, the point after each of its steps, and the working of one step or the route's matrix.
class TraceView {
public:
    [[nodiscard]] double height() const;
    void show(Bench& bench, const Area& area, Tools tools);

private:
    void refresh(const Bench& bench);
    void show_route_row(Bench& bench, Area row, Tools tools);
    void show_chain(const Bench& bench, const scene::Route& route);
    static void show_working(const scene::TraceStep& step);

    struct Asked {
        std::uint64_t revision = 0;
        scene::RouteEnds ends;
        std::optional<AnyPoint> start;

        bool operator==(const Asked&) const = default;
    };

    Asked asked_;
    scene::Trace trace_;
    std::optional<std::size_t> selected_ = 0; ///< The leg whose working is shown. With none, the matrix is.
    bool folded_ = false;
};

} // namespace coordlab::app
