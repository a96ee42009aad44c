
#undef SDL_RenderPresent
#include <cstdio>

void show(SDL_Renderer* renderer) {
    static int frame = 0;
    static Uint32 before = 0;
    const SDL_Rect pixel{$x, $y, 1, 1};
    Uint32 colour = 0;
    SDL_RenderReadPixels(renderer, &pixel, SDL_PIXELFORMAT_RGBA8888, &colour, 4);
    if (++frame == 1) {
        $values
    } else if (frame == 2) {
        before = colour;
        SDL_Event click{};
        click.button = {.type = SDL_MOUSEBUTTONDOWN, .x = $x, .y = $y};
        SDL_PushEvent(&click);
    } else {
        std::puts(colour != before ? "= lands" : "= misses");
        exit(0);
    }
}
