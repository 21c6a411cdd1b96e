/* The world's loose bodies: a level's own, the commands for them, and their splashes and knocks. */
#include "sim/afloat.h"
#include "sim/direction.h"
#include "sim/pen.h"
#include "sim/placement.h"
#include "sim/world_private.h"

/* Slower than this, in m/s, a body slips into the water with no splash. */
#define GENTLEST_PLUNGE 0.9f
#define HARDEST_PLUNGE 8.0f
#define HARDEST_KNOCK 7.0f
/* A floating body sheds fine rings from this speed, and its strongest from the second. */
#define SLOWEST_LAPPING 0.06f
#define FULL_LAPPING 0.6f
enum { TICKS_BETWEEN_LAPS = 14 };

/* A knock this fast, in m/s, shatters a vase or lights a barrel. */
#define SHATTERING_KNOCK 1.5f
#define IGNITING_KNOCK 4.5f
/* Short and laden, for a deep and simple wake. */
#define TOWED_SIZE 0.42f
#define TOWED_DENSITY 0.66f

static void place_bodies(World *world) {
    const Level *level = &world->terrain.level;
    Bodies *bodies = &world->bodies;
    for (int i = 0; i < level->body_count; i++) {
        PlacedBody placed = level->bodies[i];
        placed.spawn = placement_spawn(&placed, bodies, &world->terrain);
        afloat_launch(bodies_place(bodies, &placed), level, world_has_puzzle(world));
        if (placed.joint_strength > 0)
            physics_join_newest(world->physics, bodies, placed.joint_strength);
    }
}

/* Every attempt starts alike, whatever the seed and whatever came before. */
static void set_up_puzzle(World *world) {
    if (!world->has_opening_bodies) {
        world->bodies.last_id = 0;
        bodies_place_targets(&world->bodies, &world->terrain.level, 0);
        place_bodies(world);
        physics_bring_to_rest(world->physics, &world->bodies, &world->terrain, world->swell);
        world->opening_bodies = world->bodies;
        world->has_opening_bodies = true;
    }
    world->bodies = world->opening_bodies;
}

void world_reset_bodies(World *world) {
    const Level *level = &world->terrain.level;
    Bodies *bodies = &world->bodies;
    bodies_remove_loose(bodies);
    physics_clear(world->physics);
    bodies->last_joint_id = 0;
    ripple_flatten(world->swell);
    bool is_puzzle = world_has_puzzle(world);
    if (is_puzzle)
        set_up_puzzle(world);
    else if (world->settings.life && world->round.phase == ROUND_NONE &&
             world->settings.scene == SCENE_RANGE)
        place_bodies(world);
    /* They have always been there, so they start no rings. */
    physics_float(world->physics, bodies, world->swell);
    life_settle(&world->life, world_habitat(world));
    ripple_advance(world->swell, 0);
    ripple_flatten(world->swell);
    attempt_begin(&world->attempt, is_puzzle ? &level->puzzle : &(Puzzle){0}, bodies);
    launcher_load(&world->launcher, &world->terrain, &world->bodies,
                  attempt_next_kind(&world->attempt, world->launcher.kind));
    world->launcher.reload = 0;
}

static void tow(World *world, const Command *command) {
    vec3s from = {{command->tow.from_x, 0, command->tow.from_z}};
    vec3s to = {{command->tow.to_x, 0, command->tow.to_z}};
    from = glms_vec3_clamp(from, -BODY_FENCE, BODY_FENCE);
    vec3s line = glms_vec3_sub(glms_vec3_clamp(to, -BODY_FENCE, BODY_FENCE), from);
    float speed = glm_clamp(command->tow.speed, SLOWEST_TOW, FASTEST_TOW);
    Body *boat = bodies_spawn(&world->bodies,
                              &(Spawn){BODY_BOAT, from, TOWED_SIZE, .density = TOWED_DENSITY});
    if (glms_vec3_norm(line) < 0.01f) return;
    boat->pose.front = boat->pose_before.front = vec3_direction(line);
    boat->velocity = vec3_with_length(line, speed);
    boat->leash =
        (Leash){from, boat->velocity, 1 + (int)(glms_vec3_norm(line) / speed * TICKS_PER_SECOND)};
}

const Body *world_held_body(const World *world) {
    const Bodies *bodies = &world->bodies;
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++)
        if (body->leash.ticks < 0) return body;
    return NULL;
}

static void grab(Bodies *bodies, Body *body) {
    if (!body || !body_can_move(body)) return;
    bodies_wake(bodies, body);
    body->leash = (Leash){{{body->pose.centre.x, 0, body->pose.centre.z}}, .ticks = -1};
    /* A board that has been picked up is the player's to keep. */
    if (body->ticks_left > VANISHING_TICKS) body->ticks_left = KEPT_BOARD;
    body->drift.speed = 0;
}

void world_command_bodies(World *world, const Command *command) {
    if (world->round.phase != ROUND_NONE || world->settings.scene != SCENE_RANGE ||
        world_has_puzzle(world))
        return;
    Bodies *bodies = &world->bodies;
    const Body *found = world_held_body(world);
    Body *held = found ? bodies_find(bodies, found->id) : NULL;
    if (held && (command->type == COMMAND_GRAB || command->type == COMMAND_LET_GO))
        held->leash = (Leash){0};
    switch (command->type) {
    case COMMAND_SPAWN:
        if ((unsigned)command->spawn.kind < LOOSE_KIND_COUNT) bodies_spawn(bodies, &command->spawn);
        break;
    case COMMAND_JOIN:
        physics_join_newest(world->physics, bodies,
                            command->strength > 0 ? command->strength : USUAL_JOINT_STRENGTH);
        break;
    case COMMAND_TOW: tow(world, command); break;
    case COMMAND_GRAB: grab(bodies, bodies_find(bodies, command->grab)); break;
    case COMMAND_PULL:
        if (held) held->leash.point = glms_vec3_clamp(command->pull, -BODY_FENCE, BODY_FENCE);
        break;
    default: break;
    }
}

static void report_knock(void *listener, const Body *body, vec3s place, float speed) {
    World *world = listener;
    if (body->kind == BODY_VASE ? speed > SHATTERING_KNOCK
                                : body->is_explosive && speed > IGNITING_KNOCK)
        world_damage(world, bodies_find(&world->bodies, body->id));
    if (body->wetness > 0.9f) return;
    world_report(world, (Event){EVENT_KNOCK, .body = body->id, .position = place,
                                .amount = fminf(speed / HARDEST_KNOCK, 1)});
}

/* What is too small for the swell's grid goes into the ripples. */
static void stir_surface(World *world, const Body *body, bool was_dry) {
    vec3s place = vec3_flattened(body->pose.centre);
    if (body->wetness == 0 || !terrain_is_water(&world->terrain, place.x, place.z)) return;
    float speed = glms_vec3_norm(body->velocity);
    if (body->wetness < 0.95f)
        foam_add_trail(&world->foam, place, body->velocity, 0.35f * body->size);
    if (was_dry && -body->velocity.y > GENTLEST_PLUNGE) {
        float force = fminf(speed / HARDEST_PLUNGE, 1) * fminf(0.4f + body->size, 1);
        pond_add_plunge(world->ripples, place, force);
        foam_add(&world->foam, place, body->size, force);
        effects_plunge(&world->effects, place, body->size, speed);
        world_report(world,
                     (Event){EVENT_PLUNGE, .body = body->id, .position = place, .amount = force});
    } else if (speed > SLOWEST_LAPPING && body->wetness < 0.95f &&
               (body->age + body->slot) % TICKS_BETWEEN_LAPS == 0) {
        vec3s ahead = vec3_direction(vec3_flattened(body->velocity));
        pond_add_lap(world->ripples, glms_vec3_muladds(ahead, 0.3f * body->size, place),
                     fminf(speed / FULL_LAPPING, 1));
    }
}

void world_step_loose_bodies(World *world) {
    Bodies *bodies = &world->bodies;
    bool was_dry[BODY_CAPACITY] = {0};
    for (int i = 0; i < bodies->count; i++) {
        Body *body = &bodies->list[i];
        was_dry[i] = body->wetness == 0;
        if (body->is_driven) afloat_drive(body, &world->terrain.level, world->swell);
        if (body->can_flood && body->flooding < 1 && afloat_flood(body, world->swell))
            world_damage(world, body);
    }
    physics_float(world->physics, bodies, world->swell);
    for (int i = 0; i < bodies->count; i++)
        if (body_is_loose(&bodies->list[i])) stir_surface(world, &bodies->list[i], was_dry[i]);
    pens_step(&world->terrain.level.puzzle, bodies);
    physics_step(world->physics, bodies, &world->terrain, report_knock, world);
}
