#pragma once

#include "diagnose/inquiry.hpp"
#include "workbench/tool.hpp"

// What a diagnosis draws on the panes. The findings' route must be one of the bench's.
namespace coordlab::app {

/// Arrows from where points across the window should land to where the game puts them.
void draw_error_arrows(const Survey& survey, const SpaceView& view, const Findings& findings,
                       const diagnose::Mapping& game);

/// Where the game would put the bench's point.
void draw_ghost(const Bench& bench, const SpaceView& view, const Findings& findings, const diagnose::Mapping& game);

/// Each logged input, joined to where the game took it.
void draw_logged_pairs(const Survey& survey, const SpaceView& view, const Findings& findings);

void draw_next_point(const Survey& survey, const SpaceView& view, const std::string& space, AnyPoint next);

} // namespace coordlab::app
