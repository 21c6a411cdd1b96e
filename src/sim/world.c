/* Makes the world, and fits it to its level and its settings. */
#include "base/hash.h"
#include "base/integers.h"
#include "sim/world_private.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALLEST_GRID = 64,
    LARGEST_GRID = 4096,
    NARROWEST_PICTURE = 4,
    FASTEST_WATER = 1000,
    /* A scene opens on this much rain, fallen beforehand. */
    OPENING_TICKS = 80,
    /* Large or fast grids get fewer ticks of it, so that opening is never slow. */
    OPENING_CELL_STEPS = OPENING_TICKS * RANGE_GRID * RANGE_GRID,
};

/* Hours. */
#define DUCKS_SLEEP 21.0f
#define DUCKS_WAKE 5.0f
#define HEAVIEST_RAIN 100000.0f
/* Of the fine grid's damping: the swell must last to the shore and back. */
#define SWELL_DAMPING_SHARE 0.15f
/* The same on every pond and with any setting, so that a shot can be learnt. */
#define PUZZLE_SWELL_DAMPING 0.0025f

/* fmaxf and fminf also turn a NaN into the limit. */
static WorldSettings made_safe(WorldSettings settings) {
    settings.hour = fmodf(fminf(fmaxf(settings.hour, 0), 24), 24);
    settings.rain_rate = fminf(fmaxf(settings.rain_rate, -1), HEAVIEST_RAIN);
    settings.water_damping = fminf(fmaxf(settings.water_damping, 0), 1);
    settings.water_rate = int_clamp(settings.water_rate, 1, FASTEST_WATER);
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
    fixed.life = wanted->life;
    return fixed;
}

static bool configure_grid(Ripple **water, const RippleDesc *desc) {
    return (*water ? ripple_configure(*water, desc) : ripple_create(desc, water)) == RIPPLE_OK;
}

static bool configure_grids(World *world, const WorldSettings *settings) {
    bool on_range = settings->scene == SCENE_RANGE;
    world->pond_shape =
        (PondShape){&world->terrain, settings->water_grid ? settings->water_grid : RANGE_GRID};
    RippleDesc ripples = pond_ripples_desc(&world->pond_shape, &world->cpu);
    RippleDesc swell = pond_swell_desc(&world->terrain, &world->cpu);
    if (!on_range) {
        ripples = water_desc_for(&world->cpu);
        ripples.width = world->picture_width;
        ripples.length = world->picture_height;
        ripples.edge = settings->water_edge;
    }
    ripples.model = settings->water_model;
    ripples.rate = (float)settings->water_rate;
    ripples.damping = settings->water_damping;
    swell.damping += SWELL_DAMPING_SHARE * settings->water_damping;
    if (world->terrain.level.puzzle.has_goals) swell.damping = PUZZLE_SWELL_DAMPING;

    RippleDesc old_swell = ripple_desc(world->swell);
    if (!configure_grid(&world->swell, &swell)) return false;
    if (configure_grid(&world->ripples, &ripples)) return true;
    ripple_configure(world->swell, &old_swell);
    return false;
}

/* Steps the water directly rather than by the tick, which leaves its clock as it was. */
static void rain_beforehand(World *world) {
    RippleGrid grid = ripple_grid(world->ripples);
    int rate = world->settings.water_rate;
    int64_t cell_steps_a_second = (int64_t)grid.width * grid.length * rate;
    int64_t affordable = (int64_t)OPENING_CELL_STEPS * TICKS_PER_SECOND / cell_steps_a_second;
    int ticks = affordable < OPENING_TICKS ? (int)affordable : OPENING_TICKS;
    ticks += (int)(TICKS_PER_SECOND * RAIN_HEIGHT / RAIN_SPEED);

    int events_before = world->event_count;
    for (int tick = 1, steps = 0; tick <= ticks; tick++) {
        world_step_particles(world);
        for (; steps < tick * rate / TICKS_PER_SECOND; steps++) ripple_step(world->ripples);
    }
    /* Nobody was there to hear it. */
    world->event_count = world->tick == 0 ? events_before : 0;
}

void world_clear_air(World *world) {
    world->missile_count = 0;
    world->recent_count = 0;
    /* The rain goes on falling. */
    int raindrops = world->effects.pools[PARTICLE_RAIN].count;
    effects_clear(&world->effects);
    world->effects.pools[PARTICLE_RAIN].count = raindrops;
}

void world_end_round(World *world) {
    world->round = (Round){0};
    bodies_remove_crates(&world->bodies);
}

static void open_scene(World *world) {
    ripple_flatten(world->ripples);
    ripple_flatten(world->swell);
    foam_reset(&world->foam, &world->terrain);
    if (world->tick == 0) {
        /* Rain that fell for earlier settings must leave no trace. */
        effects_clear(&world->effects);
        world->effects.random = random_seeded(world->seed, STREAM_EFFECTS);
    }
    world->effects.pools[PARTICLE_RAIN].count = 0;
    world->effects.pools[PARTICLE_SPRAY].count = 0;
    world->rain = (Rain){.random = random_seeded(world->seed + world->tick, STREAM_RAIN)};
    /* A picture is seen as it is before the first drop falls. */
    if (world->settings.scene == SCENE_RANGE) rain_beforehand(world);
}

static bool rains_alike(const WorldSettings *a, const WorldSettings *b) {
    return a->weather == b->weather && a->rain_rate == b->rain_rate &&
           a->water_model == b->water_model && a->water_edge == b->water_edge &&
           a->water_grid == b->water_grid && a->water_rate == b->water_rate &&
           a->water_damping == b->water_damping;
}

static bool is_night(float hour) {
    return hour < DUCKS_WAKE || hour > DUCKS_SLEEP;
}

bool world_has_puzzle(const World *world) {
    return world->terrain.level.puzzle.has_goals && world->round.phase == ROUND_NONE &&
           world->settings.scene == SCENE_RANGE;
}

const Habitat *world_habitat(World *world) {
    Habitat *habitat = &world->habitat;
    vec2s shape = {{(float)world->picture_width, (float)world->picture_height}};
    habitat->size = world->settings.scene == SCENE_RANGE
                        ? (vec2s){{POND_SIZE, POND_SIZE}}
                        : glms_vec2_scale(shape, PICTURE_POND_SIZE / fmaxf(shape.x, shape.y));
    habitat->ripples = world->ripples;
    habitat->swell = world->swell;
    habitat->bodies = &world->bodies;
    habitat->is_night = is_night(world->settings.hour);
    habitat->changes_no_outcome = world->round.phase != ROUND_NONE || world_has_puzzle(world);
    habitat->report = world_hear;
    habitat->listener = world;
    return habitat;
}

static void place_life(World *world) {
    bool on_range = world->settings.scene == SCENE_RANGE;
    memset(&world->life, 0, sizeof world->life);
    if (!world->settings.life || !(on_range || world->settings.koi)) return;
    habitat_build(&world->habitat, on_range ? &world->terrain : NULL);
    life_place(&world->life, world_habitat(world), world->seed);
}

static void number_bodies_afresh(World *world) {
    world->bodies.last_id = 0;
    bodies_place_targets(&world->bodies, &world->terrain.level, world->seed);
}

bool world_enforce_settings(World *world, bool in_round) {
    WorldSettings old = world->settings;
    WorldSettings settings = in_round ? for_a_round(&world->wanted) : world->wanted;
    bool first = !world->ripples;
    if (!configure_grids(world, &settings)) return false;

    world->settings = settings;
    world->terrain.ground = settings.ground;
    if (first || settings.ground != old.ground) scenery_place(&world->scenery, &world->terrain);
    if (world->tick == 0)
        world->weather = weather_settled(settings.weather, settings.hour, world->seed);
    world->weather.rain = rain_rate(&world->weather, settings.rain_rate);
    if (settings.scene != old.scene) world_clear_air(world);
    if (first || settings.scene != old.scene || (world->tick == 0 && !rains_alike(&old, &settings)))
        open_scene(world);
    bool repopulates = first || settings.scene != old.scene || settings.life != old.life;
    if (repopulates || world->tick == 0 ||
        (settings.scene == SCENE_PICTURE && settings.koi != old.koi))
        place_life(world);
    /* An attempt goes on, whatever becomes of the creatures. */
    if (repopulates && !(world->attempt.state != ATTEMPT_NONE && world_has_puzzle(world))) {
        if (world->tick == 0) number_bodies_afresh(world);
        world_reset_bodies(world);
    }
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
        if (!in_round) world_end_round(world);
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
    if (world->tick > 0) return true;
    open_scene(world);
    place_life(world);
    return true;
}

static void place_launcher_and_targets(World *world) {
    bodies_place_targets(&world->bodies, &world->terrain.level, world->seed);
    world->launcher = launcher_ready(&world->terrain, &world->bodies);
}

bool world_set_level(World *world, const Level *level) {
    Level old = world->terrain.level;
    terrain_build(&world->terrain, level);
    world->has_opening_bodies = false;
    if (!world_enforce_settings(world, false)) {
        terrain_build(&world->terrain, &old);
        return false;
    }
    world_end_round(world);
    world_clear_air(world);
    if (world->tick == 0) world->bodies.last_id = 0;
    place_launcher_and_targets(world);
    scenery_place(&world->scenery, &world->terrain);
    open_scene(world);
    place_life(world);
    world_reset_bodies(world);
    return true;
}

World *world_create(const Level *level, const WorldSettings *settings, uint64_t seed,
                    const Cpu *cpu) {
    World *world = calloc(1, sizeof *world);
    if (!world) return NULL;
    world->seed = seed;
    world->cpu = *cpu;
    terrain_build(&world->terrain, level);
    place_launcher_and_targets(world);
    world->physics = physics_create();
    if (world->physics && effects_create(&world->effects, seed) && world_configure(world, settings))
        return world;
    world_destroy(world);
    return NULL;
}

void world_destroy(World *world) {
    if (!world) return;
    ripple_destroy(world->ripples);
    ripple_destroy(world->swell);
    physics_destroy(world->physics);
    effects_free(&world->effects);
    free(world);
}

/* Only for values with no padding in them. */
#define HASH(hash, value) hash_bytes((hash), &(value), sizeof(value))

static uint32_t hash_round(const Round *round, uint32_t hash) {
    const int tally[] = {(int)round->phase, round->ticks_left, round->missiles_left,
                         round->score,      round->hits,       round->streak};
    hash = HASH(hash, tally);
    return HASH(hash, round->random);
}

static uint32_t hash_bodies(const Bodies *bodies, uint32_t hash) {
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        hash = HASH(hash, *body);
        if (body->kind == BODY_TARGET) hash = HASH(hash, bodies->targets[body->slot].bulge);
    }
    return hash_bytes(hash, bodies->joints, (size_t)bodies->joint_count * sizeof(Joint));
}

/* The ground is left out, since it changes only how things look. The hour counts only through the
 * ducks, who sleep at night. */
uint32_t world_hash(const World *world) {
    uint32_t hash = HASH(0, world->tick);
    hash = HASH(hash, world->weather.share);
    hash = HASH(hash, world->rain.random);
    hash = water_hash(world->ripples, &world->cpu, hash);
    hash = water_hash(world->swell, &world->cpu, hash);
    hash = HASH(hash, world->launcher);
    for (int i = 0; i < world->missile_count; i++) hash = HASH(hash, world->missiles[i]);
    hash = hash_bodies(&world->bodies, hash);
    hash = life_hash(&world->life, hash);
    hash = effects_hash(&world->effects, &world->cpu, hash);
    if (world->attempt.state != ATTEMPT_NONE) hash = HASH(hash, world->attempt);
    return hash_round(&world->round, hash);
}
