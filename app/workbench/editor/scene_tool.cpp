#include "ui/widgets.hpp"
#include "workbench/editor/fields.hpp"
#include "workbench/editor/handles.hpp"
#include "workbench/editor/links.hpp"
#include "workbench/editor/spaces.hpp"
#include "workbench/tool.hpp"

namespace coordlab::app {
namespace {

class SceneTool final : public Tool {
public:
    void show_panel(Bench& bench) override {
        edit_spaces(bench);
        edit_values(bench);
        links_.show(bench);
        edit_sizes(bench);
    }

    bool draw_over(Bench& bench, const SpaceView& view) override {
        drag_fields(bench, view);
        return false;
    }

private:
    LinksEditor links_;
};

const ToolEntry<SceneTool> scene_tool{1, "Scene"};

} // namespace
} // namespace coordlab::app
