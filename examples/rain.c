/* Rain on a picture: make water, drop things in it, and bend light by its slopes.
 *
 * Usage: rain [FRAMES [PICTURE.bmp]]. It runs until closed if FRAMES is 0. Drag to stir. */
#include <SDL.h>
#include <math.h>
#include <ripple.h>

enum { WIDTH = 800, HEIGHT = 500 }; /* in pixels, each of which is a cell */
#define BENDING 25.0f               /* pixels that the picture shifts for a slope of 1 */

static SDL_Color picture[HEIGHT][WIDTH], frame[HEIGHT][WIDTH];

static Uint8 to_byte(float value) {
    return (Uint8)SDL_clamp(value, 0, 255);
}

static void paint_tiles(void) {
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            int column = x / 25, row = y / 25;
            float tone = 0.5f + 0.3f * sinf(0.2f * column + 0.3f * row) +
                         0.2f * sinf((float)(column * column * 7 + row * row * 13));
            picture[y][x] = (SDL_Color){to_byte(10 + 70 * tone * tone), to_byte(85 + 105 * tone),
                                        to_byte(140 + 55 * tone), 255};
            if (x % 25 < 2 || y % 25 < 2) picture[y][x] = (SDL_Color){165, 205, 210, 255};
        }
}

static bool load_picture(const char *path) {
    SDL_Surface *file = SDL_LoadBMP(path);
    SDL_Surface *to = SDL_CreateRGBSurfaceWithFormatFrom(picture, WIDTH, HEIGHT, 32,
                                                         sizeof picture[0], SDL_PIXELFORMAT_RGBA32);
    bool loaded = SDL_BlitScaled(file, NULL, to, NULL) == 0;
    SDL_FreeSurface(file);
    SDL_FreeSurface(to);
    return loaded;
}

/* A slope shifts what is seen through it, and catches more or less of the light. */
static void refract(RippleGrid grid) {
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            const float *cell = grid.now + y * grid.stride + x;
            float slope_x = (cell[1] - cell[-1]) / 2;
            float slope_y = (cell[grid.stride] - cell[-grid.stride]) / 2;
            int seen_x = (int)(x + 0.5f + BENDING * slope_x);
            int seen_y = (int)(y + 0.5f + BENDING * slope_y);
            SDL_Color seen =
                picture[SDL_clamp(seen_y, 0, HEIGHT - 1)][SDL_clamp(seen_x, 0, WIDTH - 1)];
            float light = 420 * (slope_x + slope_y);
            frame[y][x] = (SDL_Color){to_byte(seen.r + light), to_byte(seen.g + light),
                                      to_byte(seen.b + light), 255};
        }
}

static float random_up_to(Uint32 *seed, float limit) {
    *seed = *seed * 1664525 + 1013904223;
    return limit * (float)(*seed >> 8) / (1 << 24);
}

static int fail(const char *reason) {
    SDL_Log("rain: %s", reason);
    return 1;
}

int main(int argc, char **argv) {
    int frames = argc > 1 ? SDL_atoi(argv[1]) : 0;
    paint_tiles();
    if (argc > 2 && !load_picture(argv[2])) return fail("the picture must be a BMP file");

    SDL_Window *window =
        SDL_CreateWindow("Rain", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT, 0);
    SDL_Renderer *renderer =
        window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    if (!renderer) return fail(SDL_GetError());
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STREAMING, WIDTH, HEIGHT);
    Ripple *water;
    RippleStatus status = ripple_create(
        &(RippleDesc){.width = WIDTH, .length = HEIGHT, .damping = 0.004f, .rate = 120}, &water);
    if (status != RIPPLE_OK) return fail(ripple_status_text(status));

    Uint32 seed = 1, then = SDL_GetTicks();
    bool is_open = true;
    for (int count = 0; is_open && (frames == 0 || count < frames); count++) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT) is_open = false;
            if (event.type == SDL_MOUSEMOTION && event.motion.state)
                ripple_add_crater(water, event.motion.x, event.motion.y, 3, 2);
        }
        Uint32 now = SDL_GetTicks();
        float seconds = SDL_min(now - then, 100) / 1000.0f;
        then = now;
        if (random_up_to(&seed, 1) < 12 * seconds) {
            float x = random_up_to(&seed, WIDTH), y = random_up_to(&seed, HEIGHT);
            ripple_add_crater(water, x, y, 2.2f, 3 + random_up_to(&seed, 5));
        }
        ripple_advance(water, seconds);

        refract(ripple_grid(water));
        SDL_UpdateTexture(texture, NULL, frame, sizeof frame[0]);
        SDL_RenderCopy(renderer, texture, NULL, NULL);
        SDL_RenderPresent(renderer);
    }
    ripple_destroy(water);
    SDL_Quit();
    return 0;
}
