#include "app/demo/subjects.h"

#include "sim/spout.h"

/* A gaze at the launcher rises this share of the way after a missile. */
#define LAUNCH_TILT 0.33f
/* How far offshore the shallows are, in metres. */
#define SHALLOWS 1.2f

enum { WATER_TRIES = 24 };

float subject_room(const World *world, vec3s place) {
    float offshore = -terrain_distance_inland(&world->terrain, place.x, place.z);
    float built =
        structures_distance(&world->terrain.structures, at_height(on_ground(place), 0.2f));
    return built < STRUCTURE_NEAR ? fminf(offshore, built) : offshore;
}

/* --- Choosing one of several */

/* Keeps the best of those that it is offered, with some luck added to each one's merit. */
typedef struct {
    Subject best;
    float merit;
    Random *random;
} Contest;

static void enter(Contest *contest, float merit, int index, vec3s position, vec2s facing) {
    merit += random_between(contest->random, 0, 1);
    if (merit <= contest->merit) return;
    contest->merit = merit;
    contest->best = (Subject){contest->best.kind, index, position, facing};
}

static float distance_to_lilies(const Life *life, vec3s place) {
    float nearest = INFINITY;
    for (const LilyBed *bed = life->beds; bed < life->beds + life->bed_count; bed++)
        nearest = fminf(nearest, glms_vec2_distance(on_ground(place), bed->place) - bed->radius);
    return nearest;
}

static void find_water(Contest *contest, const World *world) {
    for (int i = 0; i < WATER_TRIES; i++) {
        vec3s place = glms_vec3_scale(random_in_ball(contest->random), world->terrain.water_reach);
        place.y = 0;
        float room = fminf(subject_room(world, place), 1 + distance_to_lilies(&world->life, place));
        bool wants_shallows = contest->best.kind == SUBJECT_SHALLOWS;
        enter(contest, wants_shallows ? -3 * fabsf(room - SHALLOWS) : 2 * fminf(room, 3), 0, place,
              (vec2s){0});
    }
}

/* One in company, and neither by a bank nor under the lilies. */
static void find_koi(Contest *contest, const World *world) {
    const Life *life = &world->life;
    for (int i = 0; i < life->koi_count; i++) {
        vec3s position = life->koi[i].pose.position;
        float merit = fminf(subject_room(world, position), 2) +
                      2 * fminf(distance_to_lilies(life, position), 0.5f);
        for (const Koi *other = life->koi; other < life->koi + life->koi_count; other++)
            merit += 0.6f / (1 + glms_vec3_distance2(position, other->pose.position));
        if (contest->best.kind == SUBJECT_SHOAL) position.y = 0;
        enter(contest, merit, i, position, life->koi[i].heading);
    }
}

/* The hen has the ducklings behind her. */
static void find_duck(Contest *contest, const World *world) {
    const Life *life = &world->life;
    for (int i = 0; i < life->duck_count; i++) {
        const Duck *duck = &life->ducks[i];
        float merit = fminf(subject_room(world, duck->pose.position), 1.5f) +
                      (duck->kind == DUCK_HEN ? 1.4f : 0) + (duck->kind == DUCK_DRAKE ? 1 : 0);
        enter(contest, merit, i, vec3_flattened(duck->pose.position), duck->pose.heading);
    }
}

static void find_lily(Contest *contest, const Life *life) {
    for (const Lily *lily = life->lilies; lily < life->lilies + life->lily_count; lily++)
        enter(contest, lily->kind == LILY_FLOWER, 0, at_height(lily->pose.place, 0), (vec2s){0});
}

static StructureKind structure_kind(SubjectKind kind) {
    if (kind == SUBJECT_SPOUT) return STRUCTURE_SPOUT;
    return kind == SUBJECT_BRIDGE ? STRUCTURE_BRIDGE : STRUCTURE_LANTERN;
}

static void find_structure(Contest *contest, const Terrain *terrain) {
    const Level *level = &terrain->level;
    for (const Structure *one = level->structures; one < level->structures + level->structure_count;
         one++) {
        if (one->kind != structure_kind(contest->best.kind)) continue;
        vec2s along = glms_vec2_normalize(glms_vec2_sub(one->end, one->place));
        if (one->kind == STRUCTURE_SPOUT)
            enter(contest, 0, 0, at_height(one->end, spout_lip(one).y / 2), along);
        else if (one->kind == STRUCTURE_BRIDGE)
            enter(contest, 0, 0, bridge_deck(terrain, one, 0.5f), along);
        else
            enter(contest, -terrain_distance_inland(terrain, one->place.x, one->place.y), 0,
                  lantern_flame(terrain, one), (vec2s){0});
    }
}

/* --- Any kind */

bool subject_exists(SubjectKind kind, const World *world) {
    const Level *level = &world->terrain.level;
    switch (kind) {
    case SUBJECT_KOI:
    case SUBJECT_SHOAL: return world->life.koi_count > 0;
    case SUBJECT_DUCK: return world->life.duck_count > 0;
    case SUBJECT_LILY: return world->life.lily_count > 0;
    case SUBJECT_TARGET: return level->target_count > 0;
    case SUBJECT_SPOUT:
    case SUBJECT_BRIDGE:
    case SUBJECT_LANTERN:
        for (int i = 0; i < level->structure_count; i++)
            if (level->structures[i].kind == structure_kind(kind))
                return kind != SUBJECT_SPOUT || world->settings.life;
        return false;
    default: return true;
    }
}

Subject subject_find(SubjectKind kind, const World *world, Random *random) {
    const Level *level = &world->terrain.level;
    vec3s focus = level_focus(level);
    vec2s line_of_fire = glms_vec2_normalize(on_ground(glms_vec3_sub(focus, level->launcher)));
    Contest contest = {{kind, 0, level->open_water, line_of_fire}, -INFINITY, random};
    vec3s *position = &contest.best.position;
    switch (kind) {
    case SUBJECT_POND: *position = level_middle_of_water(level); break;
    case SUBJECT_DEEP_WATER:
    case SUBJECT_SHALLOWS: find_water(&contest, world); break;
    case SUBJECT_KOI:
    case SUBJECT_SHOAL: find_koi(&contest, world); break;
    case SUBJECT_DUCK: find_duck(&contest, world); break;
    case SUBJECT_LILY: find_lily(&contest, &world->life); break;
    case SUBJECT_SPOUT:
    case SUBJECT_BRIDGE:
    case SUBJECT_LANTERN: find_structure(&contest, &world->terrain); break;
    case SUBJECT_LAUNCHER: *position = level->launcher; break;
    case SUBJECT_MID_FLIGHT:
    case SUBJECT_MISSILE: *position = glms_vec3_center(level->launcher, focus); break;
    case SUBJECT_TARGET: *position = focus; break;
    case SUBJECT_OPEN_WATER: break;
    case SUBJECT_BOAT:
    case SUBJECT_FLOTILLA: *position = subject_position(&contest.best, world, 0); break;
    }
    return contest.best;
}

/* On the water, so that their bobbing is not followed. */
static vec3s newest_bodies(const Subject *subject, const Bodies *bodies, int count, float seconds) {
    if (bodies->count < count) return subject->position;
    vec3s sum = {0};
    for (const Body *body = bodies->list + bodies->count - count;
         body < bodies->list + bodies->count; body++)
        sum = glms_vec3_add(sum, glms_vec3_muladds(body->velocity, seconds, body->pose.centre));
    return at_height(glms_vec2_divs(on_ground(sum), (float)count), 0);
}

static vec3s newest_missile(const World *world, float seconds) {
    const Missile *newest = &world->missiles[world->missile_count - 1];
    return trajectory_position(&newest->path, missile_seconds(newest) + seconds);
}

vec3s subject_position(const Subject *subject, const World *world, float seconds) {
    const Life *life = &world->life;
    switch (subject->kind) {
    case SUBJECT_KOI:
        if (subject->index >= life->koi_count) break;
        const Koi *koi = &life->koi[subject->index];
        return glms_vec3_muladds(koi->pose.forward, seconds * koi->speed / 2, koi->pose.position);
    case SUBJECT_DUCK:
        if (subject->index >= life->duck_count) break;
        const Duck *duck = &life->ducks[subject->index];
        return at_height(
            on_ground(glms_vec3_muladds(duck->velocity, seconds / 2, duck->pose.position)), 0);
    case SUBJECT_LAUNCHER:
        if (world->missile_count == 0) break;
        return glms_vec3_lerp(subject->position, newest_missile(world, seconds), LAUNCH_TILT);
    case SUBJECT_MISSILE:
        return world->missile_count > 0 ? newest_missile(world, seconds) : world->launcher.aim;
    case SUBJECT_BOAT: return newest_bodies(subject, &world->bodies, 1, seconds);
    case SUBJECT_FLOTILLA: return newest_bodies(subject, &world->bodies, FLOTILLA_SIZE, 0);
    default: break;
    }
    return subject->position;
}
