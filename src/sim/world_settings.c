/* Fits the world to its settings, and opens the range with the rain already falling. */
#include "base/integers.h"
#include "sim/pond.h"
#include "sim/world_private.h"

enum {
    SMALLEST_GRID = 64,
    LARGEST_GRID = 4096,
    NARROWEST_PICTURE = 4,
    SWELL_COARSENESS = 4,
    FASTEST_WATER = 1000,
    /* A scene opens on this much rain, fallen beforehand. */
    OPENING_TICKS = 80,
    /* Large or fast grids get fewer ticks of it, so that opening is never slow. */
    OPENING_CELL_STEPS = OPENING_TICKS * RANGE_GRID * RANGE_GRID,
};

#define HEAVIEST_RAIN 100000.0f
/* Of the fine grid's damping: the swell must last to the shore and back. */
#define SWELL_DAMPING_SHARE 0.2f

/* fmaxf and fminf also turn a NaN into the limit. */
static WorldSettings made_safe(WorldSettings settings) {
    settings.hour = fmodf(fminf(fmaxf(settings.hour, 0), 24), 24);
    settings.rain_rate = fminf(fmaxf(settings.rain_rate, -1), HEAVIEST_RAIN);
    settings.water_damping = fminf(fmaxf(settings.water_damping, 0), 1);
    settings.water_rate = int_clamp(settings.water_rate, 0, FASTEST_WATER);
    if (settings.water_grid != 0)
        settings.water_grid = int_clamp(settings.water_grid, SMALLEST_GRID, LARGEST_GRID);
    return settings;
}

/* Weather, hour and ground stay the player's: they touch neither the swell nor a shot. */
static WorldSettings for_a_round(const WorldSettings *wanted) {
    WorldSettings fixed = WORLD_DEFAULTS;
    fixed.weather = wanted->weather;
    fixed.hour = wanted->hour;
    fixed.ground = wanted->ground;
    return fixed;
}

static bool configure_grids(World *world, const WorldSettings *settings) {
    bool on_range = settings->scene == SCENE_RANGE;
    int side = on_range && settings->water_grid ? settings->water_grid : RANGE_GRID;
    /* The shore closes the pond all round, so it needs no absorbing edge. */
    WaterDesc ripples = {.width = side,
                         .height = side,
                         .model = settings->water_model,
                         .edge = WATER_REFLECT,
                         .damping = settings->water_damping,
                         .rate = settings->water_rate,
                         .is_wet = pond_is_wet};
    WaterDesc swell = ripples, old_swell = world->swell.desc;
    swell.width = swell.height = side / SWELL_COARSENESS;
    swell.damping *= SWELL_DAMPING_SHARE;
    if (!on_range) {
        ripples.width = world->picture_width;
        ripples.height = world->picture_height;
        ripples.edge = settings->water_edge;
        ripples.is_wet = NULL;
    }

    if (!water_configure(&world->swell, &swell)) return false;
    if (water_configure(&world->ripples, &ripples)) return true;
    if (old_swell.width > 0) water_configure(&world->swell, &old_swell);
    return false;
}

/* Steps the water directly rather than by the tick, which leaves its clock as it was. */
static void rain_beforehand(World *world) {
    const WaterDesc *desc = &world->ripples.desc;
    int64_t cell_steps_a_second = (int64_t)desc->width * desc->height * desc->rate + 1;
    int64_t affordable = (int64_t)OPENING_CELL_STEPS * TICKS_PER_SECOND / cell_steps_a_second;
    int ticks = affordable < OPENING_TICKS ? (int)affordable : OPENING_TICKS;
    ticks += (int)(TICKS_PER_SECOND * RAIN_HEIGHT / RAIN_SPEED);

    int events_before = world->event_count;
    for (int tick = 1, steps = 0; tick <= ticks; tick++) {
        world_step_falling(world);
        for (; steps < tick * desc->rate / TICKS_PER_SECOND; steps++)
            water_step(&world->ripples, &world->cpu);
    }
    /* Nobody was there to hear it. */
    world->event_count = world->tick == 0 ? events_before : 0;
}

static void open_scene(World *world) {
    water_flatten(&world->ripples);
    water_flatten(&world->swell);
    world->effects.pools[PARTICLE_RAIN].count = 0;
    world->effects.pools[PARTICLE_SPRAY].count = 0;
    world->rain = (Rain){.random = random_seeded(world->seed + world->tick, STREAM_RAIN)};
    /* A picture is seen as it is before the first drop falls. */
    if (world->settings.scene == SCENE_RANGE) rain_beforehand(world);
    for (int i = 0; world->tick == 0 && i < world->early_stir_count; i++)
        world_stir(world, &world->early_stirs[i]);
}

/* Before the first step the opening is made afresh, unless that would lose an early drop. */
static bool can_reopen(const World *world) {
    return world->tick == 0 && world->early_stir_count < EARLY_STIR_CAPACITY;
}

static bool rains_alike(const WorldSettings *a, const WorldSettings *b) {
    return a->weather == b->weather && a->rain_rate == b->rain_rate &&
           a->water_model == b->water_model && a->water_edge == b->water_edge &&
           a->water_grid == b->water_grid && a->water_rate == b->water_rate &&
           a->water_damping == b->water_damping;
}

bool world_enforce_settings(World *world, bool in_round) {
    WorldSettings old = world->settings;
    WorldSettings settings = in_round ? for_a_round(&world->wanted) : world->wanted;
    bool first = world->ripples.desc.width == 0;
    if (!configure_grids(world, &settings)) return false;

    world->settings = settings;
    if (first || settings.ground != old.ground) scenery_place(&world->scenery, settings.ground);
    if (world->tick == 0)
        world->weather = weather_settled(settings.weather, settings.hour, world->seed);
    world->weather.rain = rain_rate(&world->weather, settings.rain_rate);
    if (settings.scene != old.scene) world_clear_range(world);
    if (first || settings.scene != old.scene ||
        (can_reopen(world) && !rains_alike(&old, &settings)))
        open_scene(world);
    return true;
}

/* Keeps the picture's shape, which is 16:9 until a water-size command says otherwise. */
static void scale_picture(World *world, int grid) {
    int width = world->picture_width ? world->picture_width : 16;
    int height = world->picture_height ? world->picture_height : 9;
    int longer = int_max(width, height);
    world->picture_width = int_clamp((width * grid + longer / 2) / longer, NARROWEST_PICTURE, grid);
    world->picture_height =
        int_clamp((height * grid + longer / 2) / longer, NARROWEST_PICTURE, grid);
}

bool world_configure(World *world, const WorldSettings *settings) {
    WorldSettings old = world->wanted;
    int old_width = world->picture_width, old_height = world->picture_height;
    world->wanted = made_safe(*settings);
    int grid = world->wanted.water_grid;
    if (old_width == 0 || grid != old.water_grid) scale_picture(world, grid ? grid : PICTURE_GRID);

    bool leaves_range = old.scene == SCENE_RANGE && settings->scene == SCENE_PICTURE;
    bool in_round = world->round.phase != ROUND_NONE && !leaves_range;
    if (world_enforce_settings(world, in_round)) {
        if (!in_round) world->round = (Round){0};
        return true;
    }
    world->wanted = old;
    world->picture_width = old_width;
    world->picture_height = old_height;
    return false;
}

bool world_resize_picture(World *world, int width, int height) {
    int old_width = world->picture_width, old_height = world->picture_height;
    world->picture_width = int_clamp(width, NARROWEST_PICTURE, LARGEST_GRID);
    world->picture_height = int_clamp(height, NARROWEST_PICTURE, LARGEST_GRID);
    bool same = world->picture_width == old_width && world->picture_height == old_height;
    if (same || world->settings.scene != SCENE_PICTURE) return true;

    if (!configure_grids(world, &world->settings)) {
        world->picture_width = old_width;
        world->picture_height = old_height;
        return false;
    }
    if (can_reopen(world)) open_scene(world);
    return true;
}
