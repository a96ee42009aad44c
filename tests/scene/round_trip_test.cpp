#include "io/error.hpp"
#include "io/file.hpp"
#include "scene/file.hpp"
#include "scene/random_scene.hpp"
#include "support/near.hpp"
#include "support/paths.hpp"

#include <limits>

namespace coordlab::scene {

TEST_CASE("random scenes survive saving and loading unchanged") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const Scene scene = test::RandomScenes(seed).tree();
        const std::string text = scene_text(scene);
        CAPTURE(text);
        CHECK(parse_scene(text) == scene);
    }
}

} // namespace coordlab::scene
