/* What each command does to the world. */
#include "sim/pond.h"
#include "sim/world_private.h"

/* Far beyond any use, yet small enough that no height overflows and no drop takes long. */
#define WIDEST_DROP 4096.0f
#define STRONGEST_DROP 1e6f

static WaterUv spot_near_water(float u, float v) {
    return (WaterUv){glm_clamp(u, -1, 2), glm_clamp(v, -1, 2)};
}

void world_stir(World *world, const Command *command) {
    if (command->type == COMMAND_FLATTEN) {
        water_flatten(&world->ripples);
        water_flatten(&world->swell);
    } else if (command->type == COMMAND_WAKE) {
        pond_add_wake(&world->ripples, spot_near_water(command->wake.from_u, command->wake.from_v),
                      spot_near_water(command->wake.to_u, command->wake.to_v));
    } else {
        WaterUv spot = spot_near_water(command->drop.u, command->drop.v);
        float radius = glm_clamp(command->drop.radius, 0, WIDEST_DROP);
        float strength = glm_clamp(command->drop.strength, -STRONGEST_DROP, STRONGEST_DROP);
        if (command->type == COMMAND_BLOB)
            pond_add_blob(&world->ripples, spot, radius, strength);
        else
            pond_add_drop(&world->ripples, spot, radius, strength);
    }
}

static void stir(World *world, const Command *command) {
    if (world->tick == 0 && world->early_stir_count < EARLY_STIR_CAPACITY)
        world->early_stirs[world->early_stir_count++] = *command;
    world_stir(world, command);
}

static void report_if_wet(World *world, EventType type, WaterUv spot, float weight) {
    vec3s position = water_uv_to_world(spot);
    if (world->settings.scene == SCENE_PICTURE || terrain_is_water(position.x, position.z))
        world_report(world,
                     (Event){.type = type, .position = position, .amount = fminf(weight, 1)});
}

static void touch(World *world, const Command *command) {
    stir(world, command);
    report_if_wet(world, EVENT_TOUCH, spot_near_water(command->drop.u, command->drop.v),
                  fabsf(command->drop.strength) / (2 * TOUCH_STRENGTH));
}

/* A drag trickles, and the faster the louder. */
static void drag(World *world, const Command *command) {
    stir(world, command);
    WaterUv from = spot_near_water(command->wake.from_u, command->wake.from_v);
    WaterUv to = spot_near_water(command->wake.to_u, command->wake.to_v);
    float metres = glms_vec3_distance(water_uv_to_world(from), water_uv_to_world(to));
    if (metres > 0) report_if_wet(world, EVENT_DRIP, to, 0.5f + 3 * metres);
}

static void fire(World *world) {
    if (world->settings.scene != SCENE_RANGE || world->missile_count == MISSILE_CAPACITY) return;
    if (!round_take_shot(&world->round)) return;
    Missile missile = launcher_fire(&world->launcher, ++world->missiles_fired);
    world->missiles[world->missile_count++] = missile;
    world_report(world, (Event){.type = EVENT_LAUNCH,
                                .position = missile.path.origin,
                                .velocity = missile.path.velocity});
}

void world_clear_range(World *world) {
    world->missile_count = 0;
    world->recent_count = 0;
    /* The rain goes on falling. */
    int raindrops = world->effects.pools[PARTICLE_RAIN].count;
    effects_clear(&world->effects);
    world->effects.pools[PARTICLE_RAIN].count = raindrops;
}

static void tidy_range(World *world) {
    world_clear_range(world);
    target_mend(&world->target);
    launcher_aim(&world->launcher, TARGET_SITE.x, TARGET_SITE.z);
}

static bool start_round(World *world) {
    if (!world_enforce_settings(world, true)) return false;
    tidy_range(world);
    water_flatten(&world->swell);
    world->round = round_begin(world->seed + world->rounds_started++);
    world_report(world, (Event){.type = EVENT_ROUND_START, .position = LAUNCHER_SITE});
    return true;
}

static bool stop_round(World *world) {
    if (world->round.phase == ROUND_NONE) return true;
    if (!world_enforce_settings(world, false)) return false;
    world->round = (Round){0};
    return true;
}

static bool reset(World *world) {
    if (!stop_round(world)) return false;
    tidy_range(world);
    stir(world, &(Command){.type = COMMAND_FLATTEN});
    return true;
}

bool world_apply(World *world, const Command *command) {
    if (!command_is_finite(command)) return true;
    switch (command->type) {
    case COMMAND_DROP:
    case COMMAND_BLOB: touch(world, command); break;
    case COMMAND_WAKE: drag(world, command); break;
    case COMMAND_FLATTEN: stir(world, command); break;
    case COMMAND_AIM: launcher_aim(&world->launcher, command->aim.x, command->aim.z); break;
    case COMMAND_AIM_TARGET: launcher_aim(&world->launcher, TARGET_SITE.x, TARGET_SITE.z); break;
    case COMMAND_AIM_WATER: launcher_aim(&world->launcher, OPEN_WATER.x, OPEN_WATER.z); break;
    case COMMAND_FIRE: fire(world); break;
    case COMMAND_RESET: return reset(world);
    case COMMAND_ROUND_START: return start_round(world);
    case COMMAND_ROUND_STOP: return stop_round(world);
    case COMMAND_WATER_SIZE:
        return world_resize_picture(world, command->water_size.width, command->water_size.height);
    default: break;
    }
    return true;
}
