#include <coordlab/batch.hpp>
#include <coordlab/coordlab.hpp>

#include <cstdio>
#include <vector>

struct World;
struct Game;
struct Window;

int main() {
    using namespace coordlab;
    const Camera<World, Game, float> camera{.target = {12, 4}, .offset = {320, 180}, .zoom = 32, .y_up = true};
    const Fit<Game, Window, float> fit{.mode = FitMode::contain, .content = {640, 360}, .window = {1280, 1024}};
    const std::vector<Point<World, float>> world(100, {12, 5});
    std::vector<Point<Window, float>> window(world.size());
    if (!map_points(camera.transform().then(fit.transform()), world, window)) return 1;
    std::printf("%g,%g\n", static_cast<double>(window[50].x), static_cast<double>(window[50].y));
}
