#pragma once

#include "check/pair.hpp"
#include "ui/context/pixel.hpp"

#include <map>

namespace coordlab::app {

/// A click on the user's screen and where their picking sends it, with a slider for each of their names.
class ClickView {
public:
    /// Starts from the answer's example, but keeps whatever the user has set.
    void take(const check::Answer& answer);

    void show_picture(const check::PairModel& model, const Area& area);
    /// The readouts and the sliders, in the current Region.
    void show_numbers(const check::Answer& answer);

    [[nodiscard]] const check::Values& values() const { return values_; }

private:
    void show_sliders(const check::Answer& answer);

    check::Values values_;
    std::map<std::string, double> set_by_user_; ///< By name, since symbols last only as long as an answer.
    scene::AnyPoint click_;
    scene::AnyRect screen_;
    bool is_click_moved_ = false;
};

} // namespace coordlab::app
