/* What shots do to the world, and what they set off. */
#include "sim/blast.h"
#include "sim/crate.h"
#include "sim/direction.h"
#include "sim/world_private.h"

/* Against a rocket's splash. */
#define CRATE_BURST_FORCE 0.8f
#define SKIP_FORCE 0.55f
#define SINKING_FORCE 0.2f
#define SPLASH_FOAM_RADIUS 0.9f
#define SURGE_FOAM_RADIUS 1.4f
/* A stone this fast, in m/s, makes its heaviest skip. */
#define HARDEST_SKIP 7.0f
/* The water takes much of the force of a shot that falls in it, and in a puzzle of its reach. */
#define SPLASH_BLAST 0.55f
#define SPLASH_REACH 0.6f
/* A blast lower than this over the water makes waves too. */
#define HIGHEST_SPLASHING_BLAST 0.45f
/* A blast is this far back from what the shot hit, so that it is on the near side of a wall. */
#define BLAST_STANDOFF 0.08f
/* A rocket that flies on knocks a body along with this share of its speed. */
#define MISSILE_SHOVE 0.3f
/* In radians a second. */
#define SWAMPING_ROLL 5.0f

typedef struct {
    float scale; /* of its look and its splash */
    float force, reach;
} Charge;

static const Charge rocket = {1, 1, 1.9f}, bomblet = {0.5f, 0.7f, 1.2f},
                    barrel = {1.4f, 1.7f, 2.8f};

static void splash(World *world, vec3s position, float force) {
    pond_add_splash(world->ripples, world->swell, &world->terrain, position, force);
    foam_add(&world->foam, position, SPLASH_FOAM_RADIUS * fminf(0.25f + force, 1), 0.5f * force);
    crates_push(&world->bodies, position);
}

static void surge(World *world, vec3s position) {
    pond_add_surge(world->ripples, world->swell, &world->terrain, position);
    foam_add(&world->foam, position, SURGE_FOAM_RADIUS, 0.8f);
}

static bool is_at_waterline(const World *world, vec3s place) {
    return place.y < HIGHEST_SPLASHING_BLAST &&
           terrain_is_water(&world->terrain, place.x, place.z) &&
           structures_cast(&world->terrain.structures, place, vec3_flattened(place)) > 1;
}

/* --- Damage */

void world_damage(World *world, Body *body) {
    if (body->is_explosive && !body->fuse) body->fuse = FUSE_TICKS;
    if (body->kind == BODY_VASE) body->fuse = 1;
    if (!body->can_flood || body->flooding >= 1) return;
    body->flooding = 1;
    bodies_wake(&world->bodies, body);
    if (body_can_move(body))
        body->angular_velocity =
            glms_vec3_muladds(body->pose.front, SWAMPING_ROLL, body->angular_velocity);
    world_report(world, (Event){EVENT_SWAMP, .body = body->id, .position = body->pose.centre,
                                .amount = body->size});
}

static void explode(World *world, const Blast *blast) {
    Bodies *bodies = &world->bodies;
    const Structures *structures = &world->terrain.structures;
    for (Body *body = bodies->list; body < bodies->list + bodies->count; body++)
        if (body_is_loose(body) && blast_damages(blast, body, bodies, structures))
            world_damage(world, body);
    if (world_has_puzzle(world))
        blast_throw(blast, bodies, structures);
    else
        blast_scatter(bodies, blast->place, blast->force);
}

static void destroy(World *world, const Body *body) {
    Event event = {body->is_explosive ? EVENT_BLAST : EVENT_SHATTER, .body = body->id,
                   .position = body->pose.centre, .velocity = body->velocity,
                   .amount = body->is_explosive ? barrel.scale : body->size};
    /* What stands on a fixed body is not of its island. */
    if (body->is_fixed) bodies_wake_all(&world->bodies);
    world_report(world, event);
    bodies_remove(&world->bodies, event.body);
    if (event.type == EVENT_SHATTER) return;
    explode(world, &(Blast){event.position, .force = barrel.force, .reach = barrel.reach});
    if (!is_at_waterline(world, event.position)) return;
    event =
        (Event){EVENT_SPLASH, .position = vec3_flattened(event.position), .amount = barrel.scale};
    surge(world, event.position);
    world_report(world, event);
}

/* All burn down before any goes off, so that each link of a chain takes as long. */
static void burn_fuses(World *world) {
    Bodies *bodies = &world->bodies;
    uint32_t due[BODY_CAPACITY];
    int count = 0;
    for (Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        if (body->fuse == 1) due[count++] = body->id;
        if (body->fuse <= 1) continue;
        body->fuse--;
        effects_sputter(&world->effects, glms_vec3_muladds(body->pose.up, FUSE_HEIGHT * body->size,
                                                           body->pose.centre));
    }
    for (int i = 0; i < count; i++) destroy(world, bodies_find(bodies, due[i]));
}

/* --- The end of a flight */

/* In a round it stays up, and goes on hiding the same water. */
static void burst_if_wrecked(World *world, const Body *target, Event hit) {
    if (world->bodies.targets[target->slot].hits < TARGET_HIT_LIMIT ||
        world->round.phase != ROUND_NONE)
        return;
    hit.type = EVENT_BURST;
    hit.position = target->pose.centre;
    world_report(world, hit);
    bodies_burst_target(&world->bodies, target, hit.velocity);
}

static Blast blast_of(const World *world, const Charge *charge, const Event *impact) {
    bool is_wet = impact->type == EVENT_SPLASH;
    float standoff = world_has_puzzle(world) ? BLAST_STANDOFF : 0;
    return (Blast){glms_vec3_sub(impact->position, vec3_with_length(impact->velocity, standoff)),
                   is_wet ? glms_vec2_zero() : vec2_direction(on_ground(impact->velocity)),
                   charge->force * (is_wet ? SPLASH_BLAST : 1),
                   charge->reach * (is_wet ? SPLASH_REACH : 1)};
}

static void detonate(World *world, const Charge *charge, const Contact *contact, Event event) {
    const Body *body = contact->body;
    event.type = EVENT_GROUND;
    event.amount = charge->scale;
    if (body && body->kind == BODY_CRATE) {
        vec3s centre = body->pose.centre;
        event.type = EVENT_CRATE;
        event.amount = (float)round_score_hit(&world->round);
        bodies_remove(&world->bodies, event.body);
        splash(world, centre, CRATE_BURST_FORCE);
    } else if (body && body->kind == BODY_TARGET) {
        event.type = EVENT_HIT;
        target_hit(&world->bodies.targets[body->slot]);
    } else if (body) {
        event.type = EVENT_BLAST;
        if (is_at_waterline(world, event.position))
            splash(world, vec3_flattened(event.position), charge->scale);
        world_damage(world, bodies_find(&world->bodies, event.body));
    } else if (contact->kind == CONTACT_WATER) {
        event.type = EVENT_SPLASH;
        splash(world, event.position, charge->scale);
    }
    if (event.type != EVENT_CRATE) round_score_miss(&world->round);
    world_report(world, event);
    Blast blast = blast_of(world, charge, &event);
    explode(world, &blast);
    if (event.type == EVENT_HIT) burst_if_wrecked(world, body, event);
}

static void report_as(World *world, Event event, EventType type) {
    event.type = type;
    world_report(world, event);
}

static void land(World *world, const Missile *missile, const Contact *contact, Event event) {
    if (missile->kind == SHOT_ROCKET || missile->kind == SHOT_CLUSTER) {
        detonate(world, missile->is_bomblet ? &bomblet : &rocket, contact, event);
    } else if (contact->kind != CONTACT_WATER) {
        report_as(world, event, EVENT_THUD);
        if (missile->kind != SHOT_STONE || !contact->body || !body_is_loose(contact->body)) return;
        Body *body = bodies_find(&world->bodies, event.body);
        world_damage(world, body);
        stone_strike(&world->bodies, body, event.position, event.velocity);
    } else if (missile->kind == SHOT_STONE) {
        splash(world, event.position, SINKING_FORCE);
        report_as(world, event, EVENT_SINK);
    } else {
        surge(world, event.position);
        report_as(world, event, EVENT_SURGE);
    }
}

/* --- Flights */

void world_fire(World *world) {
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
    launcher_load(&world->launcher, &world->terrain, &world->bodies,
                  attempt_next_kind(&world->attempt, world->launcher.kind));
}

static void shove(Bodies *bodies, vec3s from, vec3s to) {
    const Body *struck = collision_cast_loose(bodies, from, to, 0);
    if (!struck || struck->is_fixed) return;
    Body *body = bodies_find(bodies, struck->id);
    bodies_wake(bodies, body);
    float share = MISSILE_SHOVE / (1 + body->density * body->size);
    body->velocity = glms_vec3_lerp(
        body->velocity, glms_vec3_scale(glms_vec3_sub(to, from), TICKS_PER_SECOND), share);
}

/* The others go at the end of the list, if there is room. */
static void scatter_bomblets(World *world, const Missile *cluster) {
    for (int i = 1; i < BOMBLET_COUNT && world->missile_count < MISSILE_CAPACITY; i++) {
        Missile *added = &world->missiles[world->missile_count++];
        *added = flight_bomblet(cluster, i);
        added->id = ++world->missiles_fired;
    }
}

/* False once it has come down. */
static bool fly(World *world, Missile *missile) {
    Obstacles obstacles = world_obstacles(world);
    const Trajectory path = missile->path;
    float from = missile_seconds(missile), to = (float)(missile->age + 1) * TICK_SECONDS;
    /* Smoke made while the nozzle is still in the tube would seep through its wall. */
    if (missile_has_motor(missile) && to > trajectory_seconds_in_tube(&path))
        effects_exhaust(&world->effects,
                        missile_tail(&path, fmaxf(from, trajectory_seconds_in_tube(&path))),
                        missile_tail(&path, to));
    if (flight_passes_loose_bodies(missile, &obstacles))
        shove(&world->bodies, missile_nose(&path, from), missile_nose(&path, to));

    Contact contact;
    FlightChange change = flight_step(missile, &obstacles, &contact);
    Event event = {.body = contact.body ? contact.body->id : 0,
                   .position = contact.position,
                   .velocity = trajectory_velocity(&path, to),
                   .amount = 1};
    switch (change) {
    case FLIGHT_GOES_ON: break;
    case FLIGHT_SPLITS:
        scatter_bomblets(world, missile);
        report_as(world, event, EVENT_SPLIT);
        break;
    case FLIGHT_SKIPS:
        event.amount = fminf(glms_vec3_norm(event.velocity) / HARDEST_SKIP, 1);
        splash(world, event.position, SKIP_FORCE * event.amount);
        report_as(world, event, EVENT_SKIP);
        break;
    case FLIGHT_SINKS:
        pond_add_plunge(world->ripples, event.position, SINKING_FORCE);
        report_as(world, event, EVENT_SINK);
        break;
    case FLIGHT_ENDS: land(world, missile, &contact, event); break;
    }
    return change != FLIGHT_ENDS;
}

void world_step_shots(World *world) {
    burn_fuses(world);
    int count = world->missile_count, flying = 0;
    for (int i = 0; i < world->missile_count; i++)
        /* New bomblets have already flown this tick, as a part of their cluster. */
        if (i >= count || fly(world, &world->missiles[i]))
            world->missiles[flying++] = world->missiles[i];
    world->missile_count = flying;
}
