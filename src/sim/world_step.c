/* One tick. The systems do not know each other: this file passes on what each reports. */
#include "sim/collision.h"
#include "sim/pond.h"
#include "sim/world_private.h"

#include <string.h>

/* Drips and touches stop short of a full list, so that they never crowd out a launch or a hit. */
enum { SMALL_EVENT_LIMIT = EVENT_CAPACITY - 3 * MISSILE_CAPACITY };
enum { TICKS_BETWEEN_LAPS = 20 };

/* The picture has less water than the pond, so the same weather needs fewer drops. */
#define PICTURE_RAIN_SHARE 0.3f
/* Against a missile's splash. */
#define CRATE_BURST_FORCE 0.8f
#define CRATE_SURFACING_FORCE 0.2f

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
    if (event.type > EVENT_CRATE) return;
    remember(world, &event);
    effects_react(&world->effects, &event);
}

static void drip(World *world, vec3s position, ParticleKind kind, float size) {
    float weight = pond_add_particle(&world->ripples, water_uv_under(position), kind, size);
    world_report(world, (Event){.type = EVENT_DRIP, .position = position, .amount = weight});
}

/* Under a clear sky the rain stops at once, without waiting for the clouds to part. */
static float drops_a_second(const World *world) {
    const WorldSettings *settings = &world->settings;
    if (settings->rain_rate >= 0) return settings->rain_rate;
    if (settings->weather == WEATHER_CLEAR) return 0;
    return world->weather.rain * (settings->scene == SCENE_PICTURE ? PICTURE_RAIN_SHARE : 1);
}

/* A drop that is not seen to fall: on the picture, or when the air can hold no more. */
static void land_unseen_drop(World *world) {
    WaterUv spot;
    spot.u = random_between(&world->rain.random, 0, 1);
    spot.v = random_between(&world->rain.random, 0, 1);
    drip(world, water_uv_to_world(spot), PARTICLE_RAIN, rain_drop_size(&world->rain));
}

typedef struct {
    World *world;
    ParticleKind kind;
} Landing;

static void particle_landed(void *listener, vec3s position, const ParticleLook *look) {
    const Landing *landing = listener;
    World *world = landing->world;
    if (!terrain_is_water(position.x, position.z)) return;
    drip(world, position, landing->kind, look->size);
    if (landing->kind == PARTICLE_RAIN)
        rain_rebound(&world->rain, &world->weather, &world->effects.pools[PARTICLE_SPRAY],
                     position);
}

void world_step_falling(World *world) {
    ParticlePool *drops = &world->effects.pools[PARTICLE_RAIN];
    for (int due = rain_drops_due(&world->rain, drops_a_second(world)); due > 0; due--) {
        if (world->settings.scene == SCENE_RANGE && drops->count < drops->capacity)
            rain_release(&world->rain, &world->weather, drops);
        else
            land_unseen_drop(world);
    }
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++)
        particles_step(&world->effects.pools[kind], &world->cpu, particle_landed,
                       &(Landing){world, (ParticleKind)kind});
}

static void splash(World *world, vec3s position, float force) {
    pond_add_splash(&world->ripples, &world->swell, position, force);
    crates_push(world->round.crates, position);
}

static void strike(World *world, const Contact *contact, vec3s velocity) {
    Event event = {.type = contact->type, .position = contact->position, .velocity = velocity};
    if (contact->type == EVENT_CRATE) {
        event.amount = (float)round_score_hit(&world->round, contact->crate);
        splash(world, world->round.crates[contact->crate].pose.centre, CRATE_BURST_FORCE);
    } else {
        round_score_miss(&world->round);
    }
    if (contact->type == EVENT_HIT) target_hit(&world->target);
    if (contact->type == EVENT_SPLASH) splash(world, contact->position, 1);
    world_report(world, event);
}

/* False once it has come down. */
static bool fly(World *world, Missile *missile) {
    const Trajectory *path = &missile->path;
    float from = missile_seconds(missile);
    missile->age++;
    float to = missile_seconds(missile);
    /* Smoke made while the nozzle is still in the tube would seep through its wall. */
    float clear = trajectory_seconds_in_tube(path);
    if (to > clear)
        effects_exhaust(&world->effects, missile_tail(path, fmaxf(from, clear)),
                        missile_tail(path, to));

    Contact contact;
    if (!collision_sweep(missile_nose(path, from), missile_nose(path, to), world->round.crates,
                         &contact))
        return true;
    strike(world, &contact, trajectory_velocity(path, to));
    return false;
}

static void step_missiles(World *world) {
    int flying = 0;
    for (int i = 0; i < world->missile_count; i++)
        if (fly(world, &world->missiles[i])) world->missiles[flying++] = world->missiles[i];
    world->missile_count = flying;
}

static void step_round(World *world) {
    Round *round = &world->round;
    if (round_step(round, &world->swell, world->missile_count))
        world_report(world, (Event){.type = EVENT_ROUND_END, .position = LAUNCHER_SITE});

    for (const Crate *crate = round->crates; crate < round->crates + CRATE_CAPACITY; crate++) {
        if (!crate->afloat) continue;
        vec3s bow = glms_vec3_muladds(crate->course, crate->size / 2, crate->pose.centre);
        if (crate->age == 0)
            pond_add_splash(&world->ripples, &world->swell, crate->pose.centre,
                            CRATE_SURFACING_FORCE);
        else if (crate->age % TICKS_BETWEEN_LAPS == 0)
            pond_add_lap(&world->ripples, bow);
    }
}

void world_step(World *world) {
    forget_last_step(world);
    weather_step(&world->weather, world->settings.weather, world->settings.hour);
    world->weather.rain = rain_rate(&world->weather, world->settings.rain_rate);
    launcher_swivel(&world->launcher);
    step_missiles(world);
    step_round(world);
    target_step(&world->target);
    world_step_falling(world);
    water_tick(&world->ripples, &world->cpu);
    water_tick(&world->swell, &world->cpu);
    world->tick++;
}
