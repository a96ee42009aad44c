#include "fuzz/fuzz.hpp"

#include "scene/file.hpp"
#include "scene/random_scene.hpp"
#include "scene/recorded_cases.hpp"

namespace coordlab::fuzz {
namespace {

void fuzz_scene(std::string_view input) {
    const auto kept = unless_refused([&] { return scene::parse_scene(input, "input", scene::InvalidSteps::keep); });
    if (!kept) return;
    if (const auto strict = unless_refused([&] { return scene::parse_scene(input); })) {
        require(*strict == *kept, "a valid scene reads the same either way");
    }
    use_scene(*kept);
}

Seeds scene_seeds() {
    Seeds seeds;
    for (const test::RecordedCase& recorded : test::recorded_cases()) seeds.push_back(scene_text(recorded.scene));
    test::RandomScenes random(1);
    for (int i = 0; i < 100; ++i) seeds.push_back(scene_text(random.tree()));
    return seeds;
}

const Target scene_target{"scene", fuzz_scene, scene_seeds};

} // namespace
} // namespace coordlab::fuzz
