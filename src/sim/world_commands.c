/* What each command does to the world. Those for loose bodies are in world_bodies.c. */
#include "sim/world_private.h"

/* Far beyond any use, yet small enough that no height overflows and no drop takes long. */
#define WIDEST_DROP 4096.0f
#define STRONGEST_DROP 1e6f

static WaterUv uv_near_water(float u, float v) {
    return (WaterUv){glm_clamp(u, -1, 2), glm_clamp(v, -1, 2)};
}

static void flatten(World *world) {
    ripple_flatten(world->ripples);
    if (!world_has_puzzle(world)) ripple_flatten(world->swell);
    foam_reset(&world->foam, &world->terrain);
}

static void report_if_wet(World *world, EventType type, WaterUv uv, float weight) {
    vec3s position = water_uv_to_world(uv);
    if (world->settings.scene == SCENE_PICTURE ||
        terrain_is_water(&world->terrain, position.x, position.z))
        world_report(world,
                     (Event){.type = type, .position = position, .amount = fminf(weight, 1)});
}

static void touch(World *world, const Command *command) {
    WaterUv uv = uv_near_water(command->drop.u, command->drop.v);
    float radius = glm_clamp(command->drop.radius, 0, WIDEST_DROP);
    float strength = glm_clamp(command->drop.strength, -STRONGEST_DROP, STRONGEST_DROP);
    if (command->type == COMMAND_BLOB)
        pond_add_blob(world->ripples, uv, radius, strength);
    else
        pond_add_drop(world->ripples, uv, radius, strength);
    report_if_wet(world, EVENT_TOUCH, uv, fabsf(strength) / (2 * TOUCH_STRENGTH));
}

/* A drag trickles, and the faster the louder. */
static void drag(World *world, const Command *command) {
    WaterUv from = uv_near_water(command->wake.from_u, command->wake.from_v);
    WaterUv to = uv_near_water(command->wake.to_u, command->wake.to_v);
    pond_add_wake(world->ripples, from, to);
    float metres = glms_vec3_distance(water_uv_to_world(from), water_uv_to_world(to));
    if (metres > 0) report_if_wet(world, EVENT_DRIP, to, 0.5f + 3 * metres);
    /* To a creature it is a touch, though it does not sound like one. */
    life_react(&world->life, world_habitat(world),
               &(Event){EVENT_TOUCH, .position = water_uv_to_world(to)});
}

static void aim(World *world, vec3s place) {
    launcher_aim(&world->launcher, &world->terrain, &world->bodies, place.x, place.z);
}

static void choose_shot(World *world, ShotKind kind) {
    if ((unsigned)kind >= SHOT_KIND_COUNT || world->round.phase != ROUND_NONE) return;
    kind = attempt_next_kind(&world->attempt, kind);
    if (kind != world->launcher.kind)
        world_report(world, (Event){EVENT_RELOAD, .position = world->launcher.shot.origin});
    launcher_load(&world->launcher, &world->terrain, &world->bodies, kind);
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
    world_reset_bodies(world);
    world_report(world,
                 (Event){.type = EVENT_ROUND_START, .position = world->terrain.level.launcher});
    return true;
}

static bool stop_round(World *world) {
    if (world->round.phase == ROUND_NONE) return true;
    if (!world_enforce_settings(world, false)) return false;
    world_end_round(world);
    world_reset_bodies(world);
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
    world_reset_bodies(world);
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
    case COMMAND_FLATTEN: flatten(world); break;
    case COMMAND_REPEAT_RAIN:
        world->rain = (Rain){.random = random_seeded(world->seed, STREAM_RAIN)};
        break;
    case COMMAND_AIM: aim(world, (vec3s){{command->aim.x, 0, command->aim.z}}); break;
    case COMMAND_AIM_TARGET: aim(world, level_focus(&world->terrain.level)); break;
    case COMMAND_AIM_WATER: aim(world, world->terrain.level.open_water); break;
    case COMMAND_SHOT: choose_shot(world, command->shot); break;
    case COMMAND_FIRE:
        if (attempt_can_fire(&world->attempt)) world_fire(world);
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
