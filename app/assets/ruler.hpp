#pragma once

#include "workbench/tool.hpp"

#include <string>
#include <vector>

namespace coordlab::app {

/// Two ends, each kept in the space where it was put, and measured in every space.
class Ruler {
public:
    void show_panel(const Bench& bench);
    void draw(const Bench& bench, const SpaceView& view);

private:
    [[nodiscard]] std::optional<std::array<AnyPoint, 2>> ends_in(const Survey& survey, const std::string& space) const;

    std::vector<scene::Probe> ends_;
};

} // namespace coordlab::app
