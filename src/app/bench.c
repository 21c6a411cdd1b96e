#include "app/bench.h"

#include "app/app.h"
#include "base/array.h"
#include "base/random.h"
#include "ripple/ripple.h"
#include "sim/emitters.h"
#include "sim/units.h"

#include <SDL_hints.h>
#include <assert.h>
#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *prefix; /* only cases whose name starts with this run; "" is all of them */
    int reported;       /* still 0 at the end if no name did */
} Bench;

typedef struct {
    const char *name;
    int size;
    double ms;
    int threads; /* of the simulation; a software driver has its own */

    /* These are left out of the line while they are 0. */
    double p99_ms;
    double births; /* in a tick */
    int undrawn_ticks;
} BenchResult;

static bool bench_wants(const Bench *bench, const char *name) {
    return strncmp(name, bench->prefix, strlen(bench->prefix)) == 0;
}

static void bench_report(Bench *bench, const BenchResult *result) {
    printf("{\"bench\":\"%s\",\"size\":%d,\"ms\":%.6f,\"threads\":%d", result->name, result->size,
           result->ms, result->threads);
    if (result->p99_ms > 0) printf(",\"p99_ms\":%.6f", result->p99_ms);
    if (result->births > 0) printf(",\"births\":%.1f", result->births);
    if (result->undrawn_ticks > 0) printf(",\"undrawn_ticks\":%d", result->undrawn_ticks);
    puts("}");
    (void)fflush(stdout);
    bench->reported++;
}

/* --- The water, the particles and whole ticks, which need no window */

enum { TRIALS = 7, CELLS_PER_TRIAL = 50000000, PARTICLES_PER_TRIAL = 10000000 };

static bool stir_every_cell(Ripple *water, int size) {
    Random random = random_seeded(1, STREAM_RAIN);
    float *heights = malloc(sizeof(float) * size * size);
    for (int i = 0; heights && i < size * size; i++) heights[i] = random_between(&random, -1, 1);
    bool stirred = ripple_set_heights(water, heights, size) == RIPPLE_OK;
    free(heights);
    return stirred;
}

static bool time_water(BenchResult *result, RippleModel model, const Cpu *cpu) {
    int size = result->size, steps = 2 + CELLS_PER_TRIAL / (size * size);
    RippleDesc desc = water_desc_for(cpu);
    desc.width = desc.length = size;
    desc.model = model;
    desc.edge = RIPPLE_REFLECT;
    desc.cell_size = POND_SIZE / (float)size;
    /* These cost the same at any value. This damping keeps the water moving to the last trial. */
    desc.damping = 1e-4f;
    desc.viscosity = 1;
    Ripple *water;
    bool made = ripple_create(&desc, &water) == RIPPLE_OK && stir_every_cell(water, size);
    for (int trial = 0; made && trial < TRIALS; trial++) {
        Nanoseconds start = clock_now();
        for (int step = 0; step < steps; step++) ripple_step(water);
        result->ms = fmin(result->ms, clock_milliseconds_since(start) / steps);
    }
    assert(!ripple_grid(water).is_calm);
    result->threads = ripple_grid(water).threads;
    ripple_destroy(water);
    return made;
}

static bool bench_water(Bench *bench, const char *name, RippleModel model, const Cpu *cpu) {
    if (!bench_wants(bench, name)) return true;
    for (int size = 256; size <= (model == RIPPLE_GRAVITY ? 1024 : 4096); size *= 2) {
        BenchResult result = {.name = name, .size = size, .ms = INFINITY};
        if (!time_water(&result, model, cpu)) return false;
        bench_report(bench, &result);
    }
    return true;
}

/* A fountain of the game's spray, in which a drop is born for each that has landed. */
static bool time_particles(BenchResult *result, const Cpu *cpu) {
    int ticks = PARTICLES_PER_TRIAL / result->size, births = 0;
    Random random = random_seeded(1, STREAM_EFFECTS);
    Emitter fountain = spray_emitter;
    vec3s zero = glms_vec3_zero();
    ParticlePool pool;
    if (!particles_create(&pool, result->size, particle_kinds[PARTICLE_SPRAY].physics))
        return false;
    for (int trial = 0; trial < TRIALS; trial++) {
        Nanoseconds start = clock_now();
        for (int tick = 0; tick < ticks; tick++) {
            fountain.count = pool.capacity - pool.count;
            births += fountain.count;
            emitter_emit(&fountain, &pool, &random, zero, zero, zero);
            particles_step(&pool, cpu, NULL, NULL);
        }
        result->ms = fmin(result->ms, clock_milliseconds_since(start) / ticks);
    }
    result->births = (double)births / TRIALS / ticks;
    particles_free(&pool);
    return true;
}

static bool bench_particles(Bench *bench, const char *name, const Cpu *cpu) {
    /* From a small pool to the largest. */
    static const ParticleKind kinds[] = {PARTICLE_SMOKE, PARTICLE_SPARK, PARTICLE_SPRAY};
    if (!bench_wants(bench, name)) return true;
    for (int i = 0; i < ARRAY_COUNT(kinds); i++) {
        BenchResult result = {name, particle_kinds[kinds[i]].capacity, INFINITY, .threads = 1};
        if (!time_particles(&result, cpu)) return false;
        bench_report(bench, &result);
    }
    return true;
}

/* Bodies of every kind, dropped all over the pond. */
static void spawn_wreckage(World *world, int count) {
    Random random = random_seeded(1, STREAM_RAIN);
    while (count > 0) {
        Spawn spawn = {count % TOY_KIND_COUNT, .turn = 50 * (float)count};
        spawn.place = glms_vec3_scale(random_in_ball(&random), POND_SIZE / 2);
        spawn.place.y = 1 + fabsf(spawn.place.y) / 2;
        if (terrain_distance_inland(&world->terrain, spawn.place.x, spawn.place.z) > -1) continue;
        world_apply(world, &(Command){COMMAND_SPAWN, .spawn = spawn});
        count--;
    }
}

/* The meadow in a storm, with a shot every second, which keeps every body awake. */
static bool bench_ticks(Bench *bench, const char *name, int bodies, const Cpu *cpu) {
    enum { TICKS = 15 * TICKS_PER_SECOND };
    if (!bench_wants(bench, name)) return true;
    static Level level;
    Error error;
    WorldSettings settings = WORLD_DEFAULTS;
    settings.weather = WEATHER_STORM;
    World *world = level_built_in(&level, LEVEL_STANDARD, &error)
                       ? world_create(&level, &settings, 1, cpu)
                       : NULL;
    if (!world) return false;
    spawn_wreckage(world, bodies);
    Nanoseconds start = clock_now();
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick % TICKS_PER_SECOND == 0) {
            float x = (float)(tick / TICKS_PER_SECOND * 3 % 9 - 4);
            world_apply(world, &(Command){COMMAND_AIM, .aim = {x, 1}});
            world_apply(world, &(Command){.type = COMMAND_FIRE});
        }
        world_step(world);
    }
    bench_report(bench, &(BenchResult){name, bodies, clock_milliseconds_since(start) / TICKS,
                                       .threads = ripple_grid(world->ripples).threads});
    world_destroy(world);
    return true;
}

static bool bench_simulation(Bench *bench, const Options *options, Error *error) {
    ThreadPool *threads = app_start_threads(options);
    Cpu cpu = app_detect_cpu(threads);
    bool done = bench_water(bench, "water-eight-pixel", RIPPLE_EIGHT_PIXEL, &cpu) &&
                bench_water(bench, "water-capillary", RIPPLE_CAPILLARY, &cpu) &&
                bench_water(bench, "water-gravity", RIPPLE_GRAVITY, &cpu) &&
                bench_particles(bench, "particles", &cpu) &&
                bench_ticks(bench, "tick-range", 0, &cpu) &&
                bench_ticks(bench, "tick-wreck", 300, &cpu);
    thread_pool_destroy(threads);
    return done || error_set(error, "--bench: out of memory");
}

/* --- Whole frames, through the loop that a player has */

enum {
    RAIN_TICKS = 3 * TICKS_PER_SECOND, /* not drawn: the water fills with rings */
    WARM_UP_FRAMES = 5,                /* not timed: shaders are compiled on first use */
    LAUNCH_FRAME = TICKS_PER_SECOND / 2,
    FRAMES = 5 * TICKS_PER_SECOND, /* the flight takes two seconds, and the smoke has the rest */
};

/* Where frames are so slow that a case would overrun this, it draws only some of the ticks. */
#define TIME_LIMIT (35 * SECOND)
#define TICK_TIME (SECOND / TICKS_PER_SECOND)

typedef struct {
    const char *name;
    Scene scene;
    int quality;
} FrameCase;

static const FrameCase cases[] = {
    {"frame-picture", SCENE_PICTURE, SETTING_QUALITY_AUTO},
    {"frame-range-low", SCENE_RANGE, QUALITY_LOW},
    {"frame-range-medium", SCENE_RANGE, QUALITY_MEDIUM},
    {"frame-range-high", SCENE_RANGE, QUALITY_HIGH},
};

static void run_frame(App *app, bool draws) {
    Loop loop = app_loop(app);
    loop_step(&loop, (FrameTime){TICK_TIME, .skip_drawing = !draws});
    if (draws) renderer_finish(app->renderer);
}

static int compare_times(const void *first, const void *second) {
    Nanoseconds a = *(const Nanoseconds *)first, b = *(const Nanoseconds *)second;
    return (a > b) - (a < b);
}

static void summarise(Nanoseconds *times, int count, BenchResult *result) {
    qsort(times, (size_t)count, sizeof *times, compare_times);
    Nanoseconds total = 0;
    for (int i = 0; i < count; i++) total += times[i];
    int p99 = (count * 99 + 99) / 100 - 1;
    result->ms = (double)total / count / MILLISECOND;
    result->p99_ms = (double)times[p99] / MILLISECOND;
}

static void time_frames(App *app, BenchResult *result) {
    for (int tick = 0; tick < RAIN_TICKS; tick++) run_frame(app, false);
    app_send(app, (Command){.type = COMMAND_AIM_TARGET});
    for (int frame = 0; frame < WARM_UP_FRAMES; frame++) run_frame(app, true);

    Nanoseconds times[FRAMES], start = clock_now();
    int count = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame == LAUNCH_FRAME) app_send(app, (Command){.type = COMMAND_FIRE});
        Nanoseconds before = clock_now();
        bool draws = count == 0 || before - start <= TIME_LIMIT * frame / FRAMES + SECOND;
        run_frame(app, draws);
        if (draws) times[count++] = clock_now() - before;
    }
    summarise(times, count, result);
    result->size = app->window.height;
    result->threads = ripple_grid(app->sim.world->ripples).threads;
    result->undrawn_ticks = FRAMES - count;
}

/* The sound is mixed in real time on its own thread, as in play. Unless SDL_AUDIODRIVER says
 * otherwise it goes to no speaker, so a machine without one does the same work. */
static bool start_sound(App *app) {
    SDL_SetHint(SDL_HINT_AUDIODRIVER, "dummy");
    if (sound_start_device(app->sound)) return true;
    error_set(&app->result.error, "the sound did not start");
    return app_fail(app, EXIT_FAILURE);
}

/* What a player with no saved settings sees, under whatever the command line asks for. */
static bool bench_frames(Bench *bench, const FrameCase *frame_case, const Options *given,
                         Error *error) {
    if (!bench_wants(bench, frame_case->name)) return true;
    Options options = {.settings = given->settings,
                       .bench = given->bench,
                       .headless = given->headless,
                       .level = given->level,
                       .script = given->script,
                       .files = given->files,
                       .file_count = given->file_count};
    Settings *settings = &options.settings;
    settings->value[SETTING_SECONDS] = -1;
    settings->asked[SETTING_SECONDS] = true;
    settings->value[SETTING_HINTS] = 0;
    if (settings->value[SETTING_SEED] < 0) settings->value[SETTING_SEED] = 1;

    static App app;
    BenchResult result = {.name = frame_case->name};
    bool was_cut_short = true;
    if (app_init(&app, &options) && start_sound(&app)) {
        app_apply(&app, setting_command(SETTING_SCENE, frame_case->scene));
        app_apply(&app, setting_command(SETTING_QUALITY, frame_case->quality));
        time_frames(&app, &result);
        was_cut_short = app_is_over(&app);
    }
    AppResult end = app_quit(&app);
    if (was_cut_short)
        return error_set(error, "--bench %s: %s", result.name,
                         end.status == EXIT_SUCCESS ? "it was closed" : end.error.message);
    bench_report(bench, &result);
    return true;
}

int bench_run(const Options *options, Error *error) {
    Bench bench = {.prefix = options->bench};
    if (!bench_simulation(&bench, options, error)) return EXIT_FAILURE;
    for (int i = 0; i < ARRAY_COUNT(cases); i++)
        if (!bench_frames(&bench, &cases[i], options, error)) return EXIT_FAILURE;
    if (bench.reported > 0) return EXIT_SUCCESS;
    error_set(error, "--bench: no case starts with \"%s\"; try water, particles or frame",
              options->bench);
    return EXIT_USAGE;
}
