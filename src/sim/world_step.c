/* A tick. The systems do not know each other: this file passes on what each reports. */
#include "sim/spout.h"
#include "sim/world_private.h"

#include <string.h>

/* Drips and touches stop short of a full list, so that they never crowd out a launch or a hit. */
enum { SMALL_EVENT_LIMIT = EVENT_CAPACITY - 3 * MISSILE_CAPACITY };
enum { TICKS_BETWEEN_LAPS = 20 };

/* A weather's rate of rain is for this many square metres of water. The picture has less. */
#define STANDARD_WATER_AREA 135.87f
#define PICTURE_RAIN_SHARE 0.3f
/* Against a missile's splash. */
#define CRATE_SURFACING_FORCE 0.2f
#define BLOB_FOAM 15.0f /* for each metre of its radius */

static void forget_last_step(World *world) {
    if (world->event_count > 0 && world->events[0].tick <= world->tick) world->event_count = 0;
}

static void remember(World *world, const Event *event) {
    if (world->recent_count == RECENT_CAPACITY)
        memmove(world->recent, world->recent + 1, (size_t)--world->recent_count * sizeof *event);
    world->recent[world->recent_count++] = *event;
}

void world_report(World *world, Event event) {
    forget_last_step(world);
    event.tick = world->tick + 1;
    if (world->event_count < (event_is_small(&event) ? SMALL_EVENT_LIMIT : EVENT_CAPACITY))
        world->events[world->event_count++] = event;
    if (event.type != EVENT_DRIP) life_react(&world->life, world_habitat(world), &event);
    if (world->settings.scene == SCENE_RANGE) effects_react(&world->effects, &event);
    if (event_is_launch_or_impact(&event)) remember(world, &event);
}

void world_hear(void *world, Event event) {
    world_report(world, event);
}

static void drip(World *world, vec3s position, ParticleKind kind, float size) {
    float weight = pond_add_particle(world->ripples, water_uv_under(position), kind, size);
    world_report(world, (Event){.type = EVENT_DRIP, .position = position, .amount = weight});
}

/* Under a clear sky the rain stops at once, without waiting for the clouds to part. */
static float drops_a_second(const World *world) {
    const WorldSettings *settings = &world->settings;
    if (settings->rain_rate >= 0) return settings->rain_rate;
    if (settings->weather == WEATHER_CLEAR) return 0;
    if (settings->scene == SCENE_PICTURE) return world->weather.rain * PICTURE_RAIN_SHARE;
    return world->weather.rain * world->terrain.water_area / STANDARD_WATER_AREA;
}

/* A drop that is not seen to fall: on the picture, or when the air can hold no more. */
static void land_unseen_drop(World *world) {
    WaterUv uv;
    uv.u = random_between(&world->rain.random, 0, 1);
    uv.v = random_between(&world->rain.random, 0, 1);
    drip(world, water_uv_to_world(uv), PARTICLE_RAIN, rain_drop_size(&world->rain));
}

static void particle_landed(void *listener, vec3s position, ParticleKind kind, float size) {
    World *world = listener;
    drip(world, position, kind, size);
    if (kind == PARTICLE_BLOB) foam_add(&world->foam, position, 0, BLOB_FOAM * size);
    if (kind == PARTICLE_RAIN)
        rain_rebound(&world->rain, &world->weather, &world->effects.pools[PARTICLE_SPRAY],
                     position);
}

/* The banks get their share meanwhile. */
static void release_drop_for_pond(World *world, ParticlePool *drops) {
    vec3s landing;
    do landing = rain_release(&world->rain, &world->weather, drops);
    while (!terrain_is_water(&world->terrain, landing.x, landing.z) &&
           drops->count < drops->capacity);
}

void world_step_particles(World *world) {
    ParticlePool *drops = &world->effects.pools[PARTICLE_RAIN];
    for (int due = rain_drops_due(&world->rain, drops_a_second(world)); due > 0; due--) {
        if (world->settings.scene == SCENE_RANGE && drops->count < drops->capacity)
            release_drop_for_pond(world, drops);
        else
            land_unseen_drop(world);
    }
    effects_step(&world->effects, &world->terrain, &world->cpu, particle_landed, world);
}

static void step_bodies(World *world) {
    Bodies *bodies = &world->bodies;
    bodies_age(bodies);
    crates_step(bodies, &world->terrain, world->swell);
    if (round_step(&world->round, bodies, &world->terrain, world->missile_count))
        world_report(world,
                     (Event){.type = EVENT_ROUND_END, .position = world->terrain.level.launcher});

    for (const Body *crate = bodies->list; crate < bodies->list + bodies->count; crate++) {
        if (crate->kind != BODY_CRATE) continue;
        vec3s bow = glms_vec3_muladds(crate->drift.course, crate->size / 2, crate->pose.centre);
        if (crate->age == 0)
            pond_add_plunge(world->ripples, crate->pose.centre, CRATE_SURFACING_FORCE);
        else if (crate->age % TICKS_BETWEEN_LAPS == 0)
            pond_add_lap(world->ripples, bow, 1);
    }
    world_step_loose_bodies(world);
}

/* The spray, foam and bubbles that creatures leave. */
static void follow_creatures(World *world) {
    const Life *life = &world->life;
    for (const Koi *koi = life->koi; koi < life->koi + life->koi_count; koi++)
        if (koi_is_breathing_out(life, koi)) effects_breathe(&world->effects, koi_mouth(koi), 3);
    for (const Duck *duck = life->ducks; duck < life->ducks + life->duck_count; duck++) {
        if (duck->activity == DUCK_FLEEING)
            foam_add_trail(&world->foam, duck->pose.position, duck->velocity, 0.2f * duck->length);
        if (duck_is_splashing(duck))
            effects_plunge(&world->effects, duck->pose.position, 0.4f * duck->length, 1.5f);
    }
}

static void step_life(World *world) {
    life_step(&world->life, world_habitat(world));
    if (!world->settings.life || world->settings.scene != SCENE_RANGE) return;
    follow_creatures(world);
    effects_seep(&world->effects, &world->terrain);
    spouts_step(&world->terrain.level, world->ripples,
                world_has_puzzle(world) ? NULL : world->swell, &world->foam, world->tick);
}

/* It takes each aim as soon as the shot before has gone, so that a viewer sees what is to come. */
static void demonstrate(World *world) {
    const Puzzle *puzzle = &world->terrain.level.puzzle;
    const Attempt *attempt = &world->attempt;
    for (int i = attempt->shots; i == attempt->shots && i < puzzle->solution_count; i++) {
        const SolutionShot *shot = &puzzle->solution[i];
        world->launcher.kind = shot->kind;
        launcher_aim(&world->launcher, &world->terrain, &world->bodies, shot->aim.x, shot->aim.y);
        if (shot->tick <= attempt->ticks) world_fire(world);
    }
}

static void step_play(World *world) {
    forget_last_step(world);
    if (world->attempt.is_demonstration) demonstrate(world);
    launcher_step(&world->launcher);
    world_step_shots(world);
    step_bodies(world);
    attempt_step(&world->attempt, &world->terrain, &world->bodies, world->swell,
                 world->missile_count, world_hear, world);
}

void world_step_outcome(World *world) {
    step_play(world);
    ripple_advance(world->swell, 1.0 / TICKS_PER_SECOND);
    world->tick++;
}

void world_step(World *world) {
    weather_step(&world->weather, world->settings.weather, world->settings.hour);
    world->weather.rain = rain_rate(&world->weather, world->settings.rain_rate);
    step_play(world);
    step_life(world);
    world_step_particles(world);
    ripple_advance(world->ripples, 1.0 / TICKS_PER_SECOND);
    ripple_advance(world->swell, 1.0 / TICKS_PER_SECOND);
    if (world->settings.scene == SCENE_RANGE) foam_step(&world->foam, world->ripples, world->swell);
    world->tick++;
}
