#pragma once

#include <coordlab/camera.hpp>

#include <algorithm>
#include <cmath>

namespace coordlab::app {

/// Zooms a camera about the cursor. Each turn is worked out from where the camera was before the first of them, so
/// turning back undoes it to the last bit, and turning against a limit changes nothing.
template <class World, class Screen>
class WheelZoom {
public:
    WheelZoom(double least_zoom, double most_zoom) : least_(least_zoom), most_(most_zoom) {}

    void turn(Camera<World, Screen>& camera, Point<Screen> cursor, double notches) {
        if (notches == 0 || (notches > 0 ? camera.zoom >= most_ : camera.zoom <= least_)) return;
        if (cursor != cursor_ || camera.transform() != result_) {
            start_ = camera;
            cursor_ = cursor;
            notches_ = 0;
        }
        notches_ += notches;
        camera = start_;
        camera.zoom_about(cursor, std::clamp(start_.zoom * std::exp2(notches_ / notches_to_double), least_, most_));
        result_ = camera.transform();
    }

    /// Call after holding the camera in bounds, so that the next turn still counts as part of the same run.
    void accept(const Camera<World, Screen>& adjusted) { result_ = adjusted.transform(); }

private:
    static constexpr double notches_to_double = 4;

    double least_;
    double most_;
    Camera<World, Screen> start_;
    Point<Screen> cursor_;
    double notches_ = 0;
    Transform<World, Screen> result_{0, 0, 0, 0, 0, 0};
};

} // namespace coordlab::app
