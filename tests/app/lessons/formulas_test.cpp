#include "app/driver.hpp"

#include "ui/widgets/task_phase.hpp"

#include <set>

namespace coordlab::test {

TEST_CASE("formulas: each term of each lesson lights up on the canvas, only while it is pointed at") {
    Driver ui{"axes"};
    for (const app::PageEntry* page : app::all_pages()) {
        if (page->info.group == app::Group::your_game) continue;
        ui.shell().open_page(page->info.id);
        ui.move({1, 1});
        std::set<std::string> names;
        for (const app::Control& control : ui.context().registry.controls()) {
            CHECK_FALSE(control.name.starts_with("lit."));
            if (control.name.starts_with("term.")) names.insert(control.name.substr(5));
        }
        CHECK(names.size() >= 3);
        for (const std::string& name : names) {
            ui.move(ui.area("term." + name).center());
            CHECK_MESSAGE(ui.has("lit." + name), std::string{page->info.id}, ": ", name);
        }
    }
}

TEST_CASE("formulas: a click copies the names and the numbers, with brackets round a negative one") {
    Driver ui{"order"};
    ui.set("translate", "-3,1");
    ui.click("formulas");
    CHECK(std::string{ImGui::GetClipboardText()} == "new x = (x + move) × scale = (1 + (-3)) × 2 = -4\n"
                                                    "other x = x × scale + move = 1 × 2 + (-3) = -1\n"
                                                    "back x = click x / scale − move = 7 / 2 − (-3) = 6.5\n");
}

TEST_CASE("formulas: an open task hides the numbers") {
    Driver ui{"pixels"};
    ui.set("task", "1");
    ui.click("formulas");
    CHECK(std::string{ImGui::GetClipboardText()}.starts_with("pixel = floor(x) = floor(?) = ?\n"));
    const app::WithTaskPhase hidden{app::TaskPhase::numbers_hidden};
    CHECK(app::masked("screen (-12.5, 3) at 45°") == "screen (?, ?) at ?°");
}

} // namespace coordlab::test
