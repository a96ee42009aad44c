#include <SDL.h>

#include <vector>

struct Vec {
    int x;
    int y;
    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
};

struct Beetle {
    Vec at;
    bool caught;
};

const int SIDE = 28;
Vec scroll = {120, 90};
Beetle beetle = {{420, 300}, false};

void click(Vec mouse) {
    Vec point = mouse + scroll;
    SDL_Point tip = {point.x, point.y};
    SDL_Rect body = {beetle.at.x, beetle.at.y, SIDE, SIDE};
    if (SDL_PointInRect(&tip, &body)) beetle.caught = true;
}

void draw(SDL_Renderer* renderer) {
    SDL_SetRenderDrawColor(renderer, 0, 60, 0, 255);
    SDL_RenderClear(renderer);
    Vec corner = beetle.at - scroll;
    SDL_Rect shown = {corner.x, corner.y, SIDE, SIDE};
    SDL_SetRenderDrawColor(renderer, beetle.caught ? 255 : 90, 40, 40, 255);
    SDL_RenderFillRect(renderer, &shown);
    SDL_RenderPresent(renderer);
}

int main() {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window* window = SDL_CreateWindow("beetles", 0, 0, 640, 480, 0);
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    while (true) {
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            if (event.type == SDL_QUIT) return 0;
            if (event.type == SDL_MOUSEBUTTONDOWN) click({event.button.x, event.button.y});
            if (event.type == SDL_KEYDOWN) {
                scroll.x += 8;
                beetle.at.y += 2;
            }
        }
        draw(renderer);
    }
}
