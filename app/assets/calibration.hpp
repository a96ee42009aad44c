#pragma once

#include "assets/shelf.hpp"
#include "calibrate/calibrate.hpp"
#include "workbench/tool.hpp"

#include <optional>
#include <string>
#include <vector>

namespace coordlab::app {

/// Marks on a screenshot, the camera that they give, and the button that makes it a link.
class Calibrator {
public:
    void show_panel(Bench& bench, const Shelf& shelf);
    void draw(const Bench& bench, const SpaceView& view);

private:
    [[nodiscard]] const Item* choose_image(const Shelf& shelf);
    void choose_world(const Survey& survey);
    void show_marks(const Survey& survey);
    void show_result(Bench& bench, const Item& image);

    std::optional<scene::Attachment> image_;
    std::string world_;
    calibrate::Model model_ = calibrate::Model::camera_y_down;
    std::vector<calibrate::Sighting> marks_;
    std::optional<calibrate::Calibration> result_;
};

} // namespace coordlab::app
