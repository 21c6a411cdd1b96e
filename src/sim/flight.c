#include "sim/flight.h"

#include "sim/direction.h"

/* A fin's graze is enough to burst a crate. */
#define CRATE_MARGIN 0.1f
#define SHOT_RADIUS 0.05f
/* A depth charge slips past whatever is lower than this, and so is most likely afloat. */
#define HIGHEST_FLOTSAM 0.5f
#define SINKING_SPEED 1.0f

/* A skip keeps these shares of a stone's speed, along the water and across it. Much of the first
 * fall goes into the splash, so no hop starts faster than the third, in m/s. */
#define SKIP_KEEPS_ALONG 0.8f
#define SKIP_KEEPS_ACROSS 0.87f
#define FASTEST_HOP 1.9f
/* Any slower, and it sinks. */
#define SLOWEST_SKIP 2.0f

_Static_assert((int)BOMBLET_COUNT <= (int)SKIP_LIMIT, "a FlightPlan must hold a cluster's legs");

static vec3s leading_point(const Missile *missile, float seconds) {
    return missile_has_motor(missile) ? missile_nose(&missile->path, seconds)
                                      : trajectory_position(&missile->path, seconds);
}

static Contact cast(const Missile *missile, const Obstacles *obstacles, vec3s from, vec3s to) {
    Contact contact = collision_cast(obstacles->terrain, obstacles->bodies, from, to, CRATE_MARGIN);
    if (flight_passes_loose_bodies(missile, obstacles)) return contact;
    const Body *body = collision_cast_loose(obstacles->bodies, from, contact.position, SHOT_RADIUS);
    if (!body) return contact;
    vec3s place = glms_vec3_lerp(from, contact.position,
                                 collision_cast_body(from, contact.position, body, SHOT_RADIUS));
    bool slips_past =
        missile->kind == SHOT_DEPTH_CHARGE && !body->is_fixed && place.y < HIGHEST_FLOTSAM;
    return slips_past ? contact : (Contact){CONTACT_BODY, place, body};
}

static void change_course(Missile *missile, vec3s origin, vec3s velocity) {
    missile->path = (Trajectory){origin, velocity, missile->path.push, missile_seconds(missile)};
}

/* It meets the calm level, so that waves never spoil a throw. */
static bool skip(Missile *stone, vec3s place) {
    const Trajectory *path = &stone->path;
    float fall = sqrtf(glm_pow2(path->velocity.y) + 2 * GRAVITY * fmaxf(path->origin.y, 0));
    vec3s velocity = trajectory_velocity(path, path->start + (path->velocity.y + fall) / GRAVITY);
    if (stone->skips == SKIP_LIMIT || glms_vec2_norm(on_ground(velocity)) < SLOWEST_SKIP)
        return false;
    velocity = glms_vec3_scale(velocity, SKIP_KEEPS_ALONG);
    velocity.y = fminf(SKIP_KEEPS_ACROSS * fall, FASTEST_HOP);
    change_course(stone, place, velocity);
    stone->skips++;
    return true;
}

static void sink(Missile *charge, vec3s place, const Terrain *terrain) {
    float to_bed = -terrain_height(terrain, place.x, place.z) / (DEPTH_CHARGE_TICKS * TICK_SECONDS);
    change_course(charge, place, (vec3s){{0, -fminf(SINKING_SPEED, to_bed), 0}});
    charge->path.push = (vec3s){{0, GRAVITY, 0}};
    charge->fuse = DEPTH_CHARGE_TICKS;
}

FlightChange flight_step(Missile *missile, const Obstacles *obstacles, Contact *contact) {
    vec3s from = leading_point(missile, missile_seconds(missile));
    missile->age++;
    if (missile->fuse) {
        *contact = (Contact){CONTACT_WATER, .position = missile->path.origin};
        return --missile->fuse ? FLIGHT_GOES_ON : FLIGHT_ENDS;
    }
    float now = missile_seconds(missile);
    *contact = cast(missile, obstacles, from, leading_point(missile, now));

    if (contact->kind == CONTACT_NONE) {
        vec3s velocity = trajectory_velocity(&missile->path, now);
        if (missile->kind != SHOT_CLUSTER || missile->is_bomblet || velocity.y > 0)
            return FLIGHT_GOES_ON;
        contact->position = trajectory_position(&missile->path, now);
        change_course(missile, contact->position, velocity);
        missile->is_bomblet = true;
        return FLIGHT_SPLITS;
    }
    if (contact->kind != CONTACT_WATER) return FLIGHT_ENDS;
    if (missile->kind == SHOT_STONE && skip(missile, contact->position)) return FLIGHT_SKIPS;
    if (missile->kind != SHOT_DEPTH_CHARGE) return FLIGHT_ENDS;
    sink(missile, contact->position, obstacles->terrain);
    return FLIGHT_SINKS;
}

Missile flight_bomblet(const Missile *cluster, int number) {
    /* Ahead, and to the right. They differ a little in height, so as to land one after another. */
    static const vec2s pattern[BOMBLET_COUNT] = {
        {{0, 0}}, {{-1, 0}}, {{0, -1}}, {{0, 1}}, {{1, 0}}};
    const float stagger = 0.035f; /* seconds */
    Missile bomblet = *cluster;
    if (number == 0) return bomblet;
    Trajectory *path = &bomblet.path;
    float height = fmaxf(path->origin.y, 0), rise = path->velocity.y;
    float middle = (rise + sqrtf(rise * rise + 2 * GRAVITY * height)) / GRAVITY;
    float seconds = middle + stagger * (float)number;
    vec2s along = on_ground(path->velocity), ahead = vec2_direction(along);
    vec2s offset = glms_vec2_muladds(ahead, pattern[number].x,
                                     glms_vec2_scale(right_of(ahead), pattern[number].y));
    vec2s travel = glms_vec2_muladds(offset, CLUSTER_RADIUS, glms_vec2_scale(along, middle));
    path->velocity =
        at_height(glms_vec2_divs(travel, seconds), GRAVITY * seconds / 2 - height / seconds);
    return bomblet;
}

/* --- Predicting */

static FlightChange add_leg(FlightPlan *plan, Missile *missile, const Obstacles *obstacles) {
    FlightLeg *leg = &plan->legs[plan->count++];
    leg->path = missile->path;
    do leg->change = flight_step(missile, obstacles, &leg->contact);
    while (leg->change == FLIGHT_GOES_ON);
    leg->end = missile_seconds(missile);
    return leg->change;
}

FlightPlan flight_predict(const Launcher *launcher, const Obstacles *obstacles) {
    FlightPlan plan = {0};
    Missile missile = {.kind = launcher->kind, .path = launcher->shot};
    FlightChange change = FLIGHT_SKIPS;
    while (change == FLIGHT_SKIPS) change = add_leg(&plan, &missile, obstacles);
    for (int i = 0; change == FLIGHT_SPLITS && i < BOMBLET_COUNT; i++) {
        Missile bomblet = flight_bomblet(&missile, i);
        add_leg(&plan, &bomblet, obstacles);
    }
    return plan;
}

/* At a distance d, a shot is at a height of slope * d - droop * d² above the pivot. */
vec2s flight_aim_through(const Launcher *launcher, const Terrain *terrain, const Bodies *bodies,
                         vec3s point) {
    vec3s pivot = launcher->shot.origin;
    vec2s out = on_ground(glms_vec3_sub(point, pivot)), elevation = shot_elevation(launcher->kind);
    float slope = elevation.y / elevation.x, distance = glms_vec2_norm(out);
    float droop = (slope * distance - (point.y - pivot.y)) / (distance * distance);
    if (distance < LAUNCHER_MIN_RANGE || droop <= 0) return on_ground(point);

    /* The aim is where that parabola comes down, which depends on how high the ground is there. */
    Launcher trial = *launcher;
    launcher_aim(&trial, terrain, bodies, point.x, point.z);
    for (int i = 0; i < 2; i++) {
        float drop = pivot.y - fminf(trial.aim.y, point.y);
        float range = (slope + sqrtf(fmaxf(slope * slope + 4 * droop * drop, 0))) / (2 * droop);
        vec2s aim = glms_vec2_muladds(out, range / distance, on_ground(pivot));
        launcher_aim(&trial, terrain, bodies, aim.x, aim.y);
    }
    return on_ground(trial.aim);
}
