/* A ripple tank with two slits: walls are where the bed has no depth, and waves obey real laws.
 *
 * Usage: ripple_tank [FRAMES]. It runs until closed if FRAMES is 0, and then prints the angle in
 * degrees of each bright fringe that it measured. Theory has them where d sin θ = m λ, for slits
 * that are d apart; the yellow dots mark those lines. */
#include <SDL.h>
#include <math.h>
#include <ripple.h>
#include <stdio.h>

enum { WIDTH = 400, LENGTH = 400, ZOOM = 2, STEPS_A_FRAME = 2, RATE = 120 };
/* Metres and seconds. The wall lies along x = 0, and z = 0 is midway between the slits. */
#define CELL 0.01f
#define LEFT (-0.5f)
#define DEPTH 0.03f
#define WALL 0.04f
#define SLIT_WIDTH 0.08f
#define SLIT_SPACING 0.56f
#define FREQUENCY 2.5
#define PI 3.14159265358979

static float bed(const void *unused, float x, float z) {
    (void)unused;
    bool is_slit = fabsf(fabsf(z) - SLIT_SPACING / 2) < SLIT_WIDTH / 2;
    return x > 0 || x < -WALL || is_slit ? DEPTH : 0;
}

/* The edge of a disc this large is straight, so raising and lowering it makes plane waves. */
static void move_paddle(Ripple *water, double seconds) {
    double stroke = 5e-5 * fmin(seconds, 1) * cos(2 * PI * FREQUENCY * seconds);
    ripple_add_blob(water, LEFT - 1000, 0, 1000.1f, (float)stroke);
}

/* --- Theory and measurement */

/* Solves w² = g k tanh(k depth) for k. */
static double wavelength(void) {
    double w = 2 * PI * FREQUENCY, k = 1;
    for (int i = 0; i < 50; i++) k *= w / sqrt(9.81 * k * tanh(k * DEPTH));
    return 2 * PI / k;
}

/* Gauges stand on an arc, one to a degree, and keep the mean square of the last second or two. */
enum { WIDEST_ANGLE = 60, GAUGES = 2 * WIDEST_ANGLE + 1 };
#define ARC_RADIUS 2.2

static void read_gauges(const Ripple *water, double power[GAUGES]) {
    for (int i = 0; i < GAUGES; i++) {
        double angle = (i - WIDEST_ANGLE) * PI / 180;
        double height =
            ripple_sample(water, (float)(ARC_RADIUS * cos(angle)), (float)(ARC_RADIUS * sin(angle)))
                .height;
        power[i] += (height * height - power[i]) / (2 * RATE);
    }
}

/* A fringe is a run of gauges above the mean, and its angle is their centroid. */
static void print_fringes(const double power[GAUGES]) {
    double mean = 0, sum = 0, moment = 0;
    for (int i = 0; i < GAUGES; i++) mean += power[i] / GAUGES;
    for (int i = 0; i <= GAUGES; i++) {
        double excess = i < GAUGES ? power[i] - mean : 0;
        if (excess > 0) {
            sum += excess;
            moment += excess * (i - WIDEST_ANGLE);
        } else if (sum > 0) {
            printf("%.1f\n", moment / sum);
            sum = moment = 0;
        }
    }
}

/* --- Drawing */

static SDL_Color shade(float height, float x) {
    /* Waves weaken as they spread, so the far ones are drawn stronger. */
    float strength = height * (x < 0 ? 1500 : 7000 * sqrtf(x + 0.3f));
    float tone = 0.5f + 0.5f * strength / sqrtf(1 + strength * strength);
    return (SDL_Color){(Uint8)(6 + 230 * tone * tone * tone),
                       (Uint8)(28 + 225 * tone * sqrtf(tone)), (Uint8)(58 + 197 * tone), 255};
}

static void draw(SDL_Renderer *renderer, SDL_Texture *texture, RippleGrid grid) {
    static SDL_Color pixels[LENGTH][WIDTH];
    for (int j = 0; j < LENGTH; j++)
        for (int i = 0; i < WIDTH; i++) {
            float x = LEFT + (i + 0.5f) * CELL, z = (j + 0.5f - LENGTH / 2.0f) * CELL;
            pixels[j][i] = bed(NULL, x, z) > 0 ? shade(grid.now[j * grid.stride + i], x)
                                               : (SDL_Color){225, 150, 80, 255};
        }
    SDL_UpdateTexture(texture, NULL, pixels, sizeof pixels[0]);
    SDL_RenderCopy(renderer, texture, NULL, NULL);

    SDL_SetRenderDrawColor(renderer, 255, 220, 90, 255);
    double first_sine = wavelength() / SLIT_SPACING;
    for (int m = -2; m <= 2; m++)
        for (int cells = 60; cells < WIDTH; cells += 10) {
            double angle = asin(m * first_sine);
            SDL_RenderFillRect(
                renderer, &(SDL_Rect){(int)(ZOOM * (cells * cos(angle) - LEFT / CELL)) - 1,
                                      (int)(ZOOM * (cells * sin(angle) + LENGTH / 2.0)) - 1, 3, 3});
        }
    SDL_RenderPresent(renderer);
}

static int fail(const char *reason) {
    SDL_Log("ripple_tank: %s", reason);
    return 1;
}

int main(int argc, char **argv) {
    int frames = argc > 1 ? SDL_atoi(argv[1]) : 0;
    SDL_Window *window = SDL_CreateWindow("Ripple tank", SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, ZOOM * WIDTH, ZOOM * LENGTH, 0);
    SDL_Renderer *renderer =
        window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    if (!renderer) return fail(SDL_GetError());
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STREAMING, WIDTH, LENGTH);
    RippleDesc tank = {
        .width = WIDTH,
        .length = LENGTH,
        .model = RIPPLE_GRAVITY,
        .rate = RATE,
        .cell_size = CELL,
        .origin_x = LEFT,
        .origin_z = -LENGTH * CELL / 2,
        .depth_at = bed,
        .damping = 0.0002f,
        .viscosity = 1,
    };
    Ripple *water;
    RippleStatus status = ripple_create(&tank, &water);
    if (status != RIPPLE_OK) return fail(ripple_status_text(status));

    double power[GAUGES] = {0};
    bool is_open = true;
    for (int count = 0; is_open && (frames == 0 || count < frames); count++) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            if (event.type == SDL_QUIT) is_open = false;
        for (int step = 0; step < STEPS_A_FRAME; step++) {
            move_paddle(water, ((double)count * STEPS_A_FRAME + step) / RATE);
            ripple_step(water);
            read_gauges(water, power);
        }
        /* With a number of frames to run, it hurries to the last. */
        if (frames == 0 || count == frames - 1) draw(renderer, texture, ripple_grid(water));
    }
    print_fringes(power);
    ripple_destroy(water);
    SDL_Quit();
    return 0;
}
