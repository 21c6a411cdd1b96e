/* Plays the world: a tick, and the commands before it. The systems do not know each other: this
 * file passes on what each reports. */
#include "sim/collision.h"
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

void world_step_falling(World *world) {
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

static void fire(World *world);

/* It takes each aim as soon as the shot before has gone, so that a viewer sees what is to come. */
static void demonstrate(World *world) {
    const Puzzle *puzzle = &world->terrain.level.puzzle;
    const Attempt *attempt = &world->attempt;
    for (int i = attempt->shots; i == attempt->shots && i < puzzle->solution_count; i++) {
        const SolutionShot *shot = &puzzle->solution[i];
        world->launcher.kind = shot->kind;
        launcher_aim(&world->launcher, &world->terrain, shot->aim.x, shot->aim.y);
        if (shot->tick <= attempt->ticks) fire(world);
    }
}

static void report_attempt(void *world, Event event) {
    world_report(world, event);
}

static void step_play(World *world) {
    forget_last_step(world);
    if (world->attempt.is_demonstration) demonstrate(world);
    launcher_step(&world->launcher);
    world_step_shots(world);
    step_bodies(world);
    attempt_step(&world->attempt, &world->terrain, &world->bodies, world->swell,
                 world->missile_count, report_attempt, world);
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
    world_step_falling(world);
    ripple_advance(world->ripples, 1.0 / TICKS_PER_SECOND);
    ripple_advance(world->swell, 1.0 / TICKS_PER_SECOND);
    if (world->settings.scene == SCENE_RANGE) foam_step(&world->foam, world->ripples, world->swell);
    world->tick++;
}

/* --- Commands */

/* Far beyond any use, yet small enough that no height overflows and no drop takes long. */
#define WIDEST_DROP 4096.0f
#define STRONGEST_DROP 1e6f

static WaterUv uv_near_water(float u, float v) {
    return (WaterUv){glm_clamp(u, -1, 2), glm_clamp(v, -1, 2)};
}

static void disturb(World *world, const Command *command) {
    if (command->type == COMMAND_FLATTEN) {
        ripple_flatten(world->ripples);
        if (!world_has_puzzle(world)) ripple_flatten(world->swell);
        foam_reset(&world->foam, &world->terrain);
    } else if (command->type == COMMAND_WAKE) {
        pond_add_wake(world->ripples, uv_near_water(command->wake.from_u, command->wake.from_v),
                      uv_near_water(command->wake.to_u, command->wake.to_v));
    } else {
        WaterUv uv = uv_near_water(command->drop.u, command->drop.v);
        float radius = glm_clamp(command->drop.radius, 0, WIDEST_DROP);
        float strength = glm_clamp(command->drop.strength, -STRONGEST_DROP, STRONGEST_DROP);
        if (command->type == COMMAND_BLOB)
            pond_add_blob(world->ripples, uv, radius, strength);
        else
            pond_add_drop(world->ripples, uv, radius, strength);
    }
}

static void report_if_wet(World *world, EventType type, WaterUv uv, float weight) {
    vec3s position = water_uv_to_world(uv);
    if (world->settings.scene == SCENE_PICTURE ||
        terrain_is_water(&world->terrain, position.x, position.z))
        world_report(world,
                     (Event){.type = type, .position = position, .amount = fminf(weight, 1)});
}

static void touch(World *world, const Command *command) {
    disturb(world, command);
    report_if_wet(world, EVENT_TOUCH, uv_near_water(command->drop.u, command->drop.v),
                  fabsf(command->drop.strength) / (2 * TOUCH_STRENGTH));
}

/* A drag trickles, and the faster the louder. */
static void drag(World *world, const Command *command) {
    disturb(world, command);
    WaterUv from = uv_near_water(command->wake.from_u, command->wake.from_v);
    WaterUv to = uv_near_water(command->wake.to_u, command->wake.to_v);
    float metres = glms_vec3_distance(water_uv_to_world(from), water_uv_to_world(to));
    if (metres > 0) report_if_wet(world, EVENT_DRIP, to, 0.5f + 3 * metres);
    /* To a creature it is a touch, though it does not sound like one. */
    life_react(&world->life, world_habitat(world),
               &(Event){EVENT_TOUCH, .position = water_uv_to_world(to)});
}

static void fire(World *world) {
    if (world->settings.scene != SCENE_RANGE || world->missile_count == MISSILE_CAPACITY ||
        world->launcher.reload > 0)
        return;
    if (!round_take_shot(&world->round)) return;
    if (!attempt_take_shot(&world->attempt, world->launcher.kind)) return;
    Missile missile = launcher_fire(&world->launcher, ++world->missiles_fired);
    /* A round is the same in any wind, so that scores compare. */
    if (world->round.phase == ROUND_NONE)
        missile.path.push = at_height(world->terrain.level.wind, 0);
    if (world_has_puzzle(world)) world->launcher.reload = RELOAD_TICKS;
    world->missiles[world->missile_count++] = missile;
    world_report(world, (Event){.type = EVENT_LAUNCH,
                                .position = missile.path.origin,
                                .velocity = missile.path.velocity});
    launcher_load(&world->launcher, &world->terrain,
                  attempt_next_kind(&world->attempt, world->launcher.kind));
}

static void aim(World *world, vec3s place) {
    launcher_aim(&world->launcher, &world->terrain, place.x, place.z);
}

static void choose_shot(World *world, ShotKind kind) {
    if ((unsigned)kind >= SHOT_KIND_COUNT || world->round.phase != ROUND_NONE) return;
    kind = attempt_next_kind(&world->attempt, kind);
    if (kind != world->launcher.kind)
        world_report(world, (Event){EVENT_RELOAD, .position = world->launcher.shot.origin});
    launcher_load(&world->launcher, &world->terrain, kind);
}

static void tidy_range(World *world) {
    const Level *level = &world->terrain.level;
    world_clear_air(world);
    for (int i = 0; i < level->target_count; i++) target_mend(&world->bodies.targets[i]);
    world->launcher.kind = SHOT_ROCKET;
    aim(world, level_focus(level));
}

static bool start_round(World *world) {
    if (!world_enforce_settings(world, true)) return false;
    tidy_range(world);
    world_end_round(world);
    world->round = round_begin(world->seed + world->rounds_started++);
    world_furnish_bodies(world);
    world_report(world,
                 (Event){.type = EVENT_ROUND_START, .position = world->terrain.level.launcher});
    return true;
}

static bool stop_round(World *world) {
    if (world->round.phase == ROUND_NONE) return true;
    if (!world_enforce_settings(world, false)) return false;
    world_end_round(world);
    world_furnish_bodies(world);
    return true;
}

static bool reset(World *world) {
    if (!stop_round(world)) return false;
    /* The aim stays for another attempt, since the next try is most often a small change to it. */
    if (world_has_puzzle(world))
        world_clear_air(world);
    else
        tidy_range(world);
    ripple_flatten(world->ripples);
    foam_reset(&world->foam, &world->terrain);
    world_furnish_bodies(world);
    return true;
}

static bool solve(World *world) {
    if (world->terrain.level.puzzle.solution_count == 0) return true;
    if (!reset(world)) return false;
    world->attempt.is_demonstration = world_has_puzzle(world);
    return true;
}

bool world_apply(World *world, const Command *command) {
    if (!command_is_finite(command)) return true;
    if (command_is_for_bodies(command)) world_command_bodies(world, command);
    switch (command->type) {
    case COMMAND_DROP:
    case COMMAND_BLOB: touch(world, command); break;
    case COMMAND_WAKE: drag(world, command); break;
    case COMMAND_FLATTEN: disturb(world, command); break;
    case COMMAND_REPEAT_RAIN:
        world->rain = (Rain){.random = random_seeded(world->seed, STREAM_RAIN)};
        break;
    case COMMAND_AIM: aim(world, (vec3s){{command->aim.x, 0, command->aim.z}}); break;
    case COMMAND_AIM_TARGET: aim(world, level_focus(&world->terrain.level)); break;
    case COMMAND_AIM_WATER: aim(world, world->terrain.level.open_water); break;
    case COMMAND_SHOT: choose_shot(world, command->shot); break;
    case COMMAND_FIRE:
        if (attempt_can_fire(&world->attempt)) fire(world);
        break;
    case COMMAND_RESET: return reset(world);
    case COMMAND_SOLVE: return solve(world);
    case COMMAND_ROUND_START: return start_round(world);
    case COMMAND_ROUND_STOP: return stop_round(world);
    case COMMAND_WATER_SIZE:
        return world_resize_picture(world, command->water_size.width, command->water_size.height);
    default: break;
    }
    return true;
}
