#include "support/near.hpp"

#include <coordlab/coordlab.hpp>

using namespace coordlab;

TEST_CASE("a camera and a fit take a world point to the window") {
    struct World;
    struct Game;
    struct Window;
    const Camera<World, Game> camera{.target = {12, 4}, .offset = {320, 180}, .zoom = 32, .y_up = true};
    const Fit<Game, Window> fit{.mode = FitMode::contain, .content = {640, 360}, .window = {1280, 1024}};
    CHECK(camera.transform().then(fit.transform())(Point<World>{12, 5}) == test::Near{640, 448});
    CHECK_FALSE(fit.viewport().contains({640, 100}));
}
