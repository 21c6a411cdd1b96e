/* A family of mallards. The hen goes where she likes, the ducklings follow her in a line, and the
 * drake keeps near. Each is a hull on the swell, which gives it its bobbing and its wake. */
#include "sim/life.h"

/* In m/s. Much slower, and a wake's waves would be too short for the swell's grid. */
#define PADDLING_SPEED 0.72f
#define FLEEING_SPEED 1.35f
#define DRAKE_STRAYS 1.7f /* metres from the hen */
#define DABBLING_DEPTH 0.25f
#define HULL_DENSITY 0.6f

enum { HULL_VOXELS = 4, TICKS_BETWEEN_LAPS = 12, WEAVING_TICKS = 300, HEN = 1 };

static const float lengths[] = {[DUCK_DRAKE] = 0.6f, [DUCK_HEN] = 0.55f, [DUCK_DUCKLING] = 0.21f};

static vec2s place_of(const Duck *duck) {
    return on_ground(duck->pose.position);
}

static void begin(Duck *duck, DuckActivity activity, int ticks) {
    duck->activity = activity;
    duck->ticks = 0;
    duck->ticks_left = ticks;
}

static void quack(const Habitat *habitat, const Duck *duck, float loudness) {
    habitat_report(habitat, duck->kind == DUCK_DUCKLING ? EVENT_PEEP : EVENT_QUACK, place_of(duck),
                   loudness);
}

/* --- What it does next */

static void paddle_to(Duck *duck, vec2s goal) {
    duck->goal = goal;
    begin(duck, DUCK_PADDLING, 10 * TICKS_PER_SECOND);
}

static void choose_activity(Life *life, const Habitat *habitat, Duck *duck) {
    Random *random = &life->random;
    bool is_grown = duck->kind != DUCK_DUCKLING;
    int roll = random_below(random, 100);
    if (duck->activity == DUCK_FLEEING) roll = duck->seed < 0.5f ? 0 : 99;
    if (habitat->is_night && duck->activity != DUCK_FLEEING) {
        begin(duck, DUCK_SLEEPING, random_ticks(random, 1, 4));
    } else if (roll < 9) {
        begin(duck, DUCK_FLAPPING, random_ticks(random, 1.3f, 1.8f));
        if (is_grown) habitat_report(habitat, EVENT_FLAP, place_of(duck), 0.5f);
    } else if (roll < 22) {
        begin(duck, DUCK_PREENING, random_ticks(random, 2, 4));
    } else if (roll < 40 && duck->activity != DUCK_DABBLING &&
               habitat_depth(habitat, place_of(duck)) > DABBLING_DEPTH) {
        begin(duck, DUCK_DABBLING, is_grown ? random_ticks(random, 2.5f, 4) : TICKS_PER_SECOND);
        habitat_stir(habitat, place_of(duck), 5 * duck->length);
        habitat_report(habitat, EVENT_DABBLE, place_of(duck), duck->length / lengths[DUCK_DRAKE]);
    } else if (roll < 85 && is_grown && duck->activity != DUCK_PADDLING) {
        bool has_mate = duck->kind == DUCK_DRAKE && life->duck_count > HEN;
        paddle_to(duck, habitat_pick_goal(habitat, ROOM_AFLOAT, random,
                                          place_of(has_mate ? &life->ducks[HEN] : duck),
                                          has_mate ? DRAKE_STRAYS : WANDER_REACH));
        if (roll > 74) quack(habitat, duck, 0.4f);
    } else {
        begin(duck, DUCK_RESTING, random_ticks(random, 1, 3));
        if (roll > 96) quack(habitat, duck, 0.3f);
    }
}

void ducks_place(Life *life, const Habitat *habitat, int count) {
    Random *random = &life->random;
    vec2s start, middle = on_ground(habitat->terrain->level.open_water);
    if (count == 0 ||
        (!habitat_find_room(habitat, ROOM_AFLOAT, random, middle, 1.2f, 1, &start) &&
         !habitat_find_room(habitat, ROOM_AFLOAT, random, middle, POND_SIZE / 2, 0.3f, &start)))
        return;
    /* They set out across the middle of the pond, and so across the opening view. */
    vec2s heading = vec2_direction((vec2s){{start.x > 0 ? -1.0f : 1.0f, 0.3f}});
    for (life->duck_count = 0; life->duck_count < count; life->duck_count++) {
        int number = life->duck_count;
        Duck *duck = &life->ducks[number];
        duck->kind = number > HEN ? DUCK_DUCKLING : (DuckKind)number;
        duck->seed = random_between(random, 0, 1);
        duck->length =
            lengths[duck->kind] * (1 + (number > HEN ? 0.28f : 0.1f) * (duck->seed - 0.5f));
        vec2s place = number < HEN
                          ? glms_vec2_muladds(left_of(heading), -0.7f, start)
                          : glms_vec2_muladds(
                                heading, number > HEN ? 0.08f - 0.3f * (float)number : 0, start);
        if (number > HEN)
            place = glms_vec2_muladds(left_of(heading), 0.14f * oscillation(7 * duck->seed), place);
        if (habitat_clearance(habitat, ROOM_AFLOAT, place) < 0)
            place = glms_vec2_adds(start, 0.03f * (float)number);
        duck->pose = (DuckPose){{{place.x, 0, place.y}}, heading, .paddle = duck->seed};
        duck->pose_before = duck->pose;
        vec2s goal = glms_vec2_muladds(heading, WANDER_REACH, place);
        paddle_to(duck, habitat_clearance(habitat, ROOM_AFLOAT, goal) > 0 ? goal : place);
        if (habitat->is_night) begin(duck, DUCK_SLEEPING, TICKS_PER_SECOND);
    }
}

void duck_lure(Life *life, const Habitat *habitat, Duck *duck, vec2s place) {
    if (duck->kind == DUCK_DUCKLING || duck->activity == DUCK_FLEEING || habitat->is_night) return;
    if (duck->activity != DUCK_PADDLING && random_below(&life->random, 2) == 0)
        quack(habitat, duck, 0.5f);
    /* It stops short, and leaves the koi some room. */
    paddle_to(duck,
              glms_vec2_muladds(vec2_direction(glms_vec2_sub(place_of(duck), place)), 0.7f, place));
}

void duck_startle(Life *life, const Habitat *habitat, Duck *duck, vec2s threat) {
    if (duck->activity != DUCK_FLEEING) {
        quack(habitat, duck, 1);
        if (duck->kind != DUCK_DUCKLING) habitat_report(habitat, EVENT_FLAP, place_of(duck), 1);
    }
    duck->goal = threat;
    begin(duck, DUCK_FLEEING, random_ticks(&life->random, 1.3f, 2));
}

/* A duckling's goal is always near the tail of the one ahead. */
static void keep_with_family(Life *life, const Habitat *habitat, Duck *duck) {
    if (duck->activity == DUCK_FLEEING || life->duck_count <= HEN) return;
    if (duck->kind == DUCK_DUCKLING) {
        const Duck *leader = duck - 1;
        /* Each weaves, lags and hurries in its own time. */
        float time = (float)life->ticks / WEAVING_TICKS + 7 * duck->seed;
        float lag = 0.5f * leader->length + 0.05f * (1 + oscillation(2 * time));
        /* It cuts corners, or each swerve would grow on its way down the line. */
        vec2s line = vec2_direction(glms_vec2_muladds(
            leader->pose.heading, 0.15f, glms_vec2_sub(place_of(leader), place_of(duck))));
        duck->goal = glms_vec2_muladds(line, -lag, place_of(leader));
        duck->goal = glms_vec2_muladds(left_of(line), 0.06f * oscillation(time), duck->goal);
        if (glms_vec2_distance(place_of(duck), duck->goal) > (habitat->is_night ? 0.9f : 0.3f))
            paddle_to(duck, duck->goal);
    } else if (duck->kind == DUCK_DRAKE && duck->activity == DUCK_RESTING &&
               glms_vec2_distance(place_of(duck), place_of(&life->ducks[HEN])) > 2 * DRAKE_STRAYS) {
        paddle_to(duck, glms_vec2_lerp(place_of(duck), place_of(&life->ducks[HEN]), 0.75f));
    }
}

/* --- Getting there */

/* Returns the steering, and also moves it out of whatever it overlaps. */
static vec2s give_way(Duck *duck, vec2s obstacle, float radius, float berth) {
    float touching = radius + 0.45f * duck->length;
    vec2s shove = glms_vec2_scale(repulsion(place_of(duck), obstacle, touching), 0.25f * touching);
    duck->pose.position = glms_vec3_add(duck->pose.position, at_height(shove, 0));
    vec2s ahead = glms_vec2_muladds(duck->pose.heading, berth / 2, place_of(duck));
    return glms_vec2_scale(repulsion(ahead, obstacle, touching + berth), 3);
}

static vec2s nearest_on_keel(const Duck *duck, vec2s place) {
    float along = glms_vec2_dot(glms_vec2_sub(place, place_of(duck)), duck->pose.heading);
    return glms_vec2_muladds(duck->pose.heading,
                             glm_clamp(along, -0.25f * duck->length, 0.2f * duck->length),
                             place_of(duck));
}

static vec2s avoid_things(const Life *life, const Habitat *habitat, Duck *duck) {
    vec2s away =
        habitat_avoid_banks(habitat, ROOM_AFLOAT, place_of(duck), duck->pose.heading, duck->length);
    const Bodies *bodies = habitat->bodies;
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        float radius = habitat_body_radius(body, 0);
        if (radius > 0)
            away = glms_vec2_add(away, give_way(duck, on_ground(body->pose.centre), radius, 0.5f));
    }
    for (const Duck *other = life->ducks; other < life->ducks + life->duck_count; other++)
        if (other != duck && (other->kind != DUCK_DUCKLING || duck->kind == DUCK_DUCKLING))
            away = glms_vec2_add(away, give_way(duck, nearest_on_keel(other, place_of(duck)),
                                                0.36f * other->length,
                                                duck->kind == DUCK_DUCKLING ? 0.04f : 0.3f));
    if (duck->kind == DUCK_DUCKLING) return away;
    for (const LilyBed *bed = life->beds; bed < life->beds + life->bed_count; bed++)
        away = glms_vec2_muladds(repulsion(place_of(duck), bed->place, bed->radius), 2, away);
    return away;
}

static void paddle(const Life *life, const Habitat *habitat, Duck *duck) {
    DuckPose *pose = &duck->pose;
    vec2s to_goal = glms_vec2_sub(duck->goal, place_of(duck)), way = vec2_direction(to_goal);
    float distance = glms_vec2_norm(to_goal), speed = 0;
    bool is_young = duck->kind == DUCK_DUCKLING, flees = duck->activity == DUCK_FLEEING;
    if (flees) {
        way = glms_vec2_negate(way);
        speed = FLEEING_SPEED * (is_young ? 0.7f : 1);
    } else if (duck->activity == DUCK_PADDLING) {
        speed = is_young ? fminf(3.8f * distance, 1.45f * PADDLING_SPEED)
                         : fminf(1.4f * distance, PADDLING_SPEED);
        if (distance < (is_young ? 0.11f : 0.3f)) duck->ticks_left = 0;
    }
    way = glms_vec2_add(way, avoid_things(life, habitat, duck));
    float agility = speed == 0 ? 0 : flees ? 7 : is_young ? 4.5f : 1.8f;
    /* Even at rest it swings a little with the breeze. */
    float turn = agility * turn_towards(pose->heading, way) + 0.2f * (duck->seed - 0.5f);
    duck->turn = eased(duck->turn, turn, flees ? 15 : 6);
    pose->heading = turned(pose->heading, duck->turn * TICK_SECONDS);
    speed *= 0.65f + 0.35f * glms_vec2_dot(pose->heading, vec2_direction(way));

    float effort = duck->activity == DUCK_DABBLING ? 0.8f : fminf(speed / PADDLING_SPEED, 1);
    pose->effort = eased(pose->effort, effort, 5);
    pose->paddle =
        phase_after_tick(pose->paddle, (0.5f + pose->effort + speed) * (is_young ? 1.8f : 1));
    /* Each foot's stroke is a small surge. */
    speed *= 1 + 0.5f * oscillation(2 * pose->paddle);
    float grip = speed == 0 ? 1.3f : is_young || flees ? 5 : 2.2f;
    duck->velocity.x = eased(duck->velocity.x, speed * pose->heading.x, grip);
    duck->velocity.z = eased(duck->velocity.z, speed * pose->heading.y, grip);
}

/* The hull is a few cubes, and smaller than the bird: a long, smooth one would make next to no
 * waves at a duck's speed. A duckling is hardly larger than the swell's cells. */
static int voxels_across(const Duck *duck) {
    return duck->kind == DUCK_DUCKLING ? 1 : 2;
}

static float voxel_side(const Duck *duck) {
    return 0.285f * duck->length / (float)voxels_across(duck);
}

static float mass_of(const Duck *duck) {
    float side = voxel_side(duck), across = (float)voxels_across(duck);
    return HULL_DENSITY * across * across * side * side * side;
}

RippleLoad duck_press(const Duck *duck, const Habitat *habitat) {
    vec3s at = duck->pose.position, speed = duck->velocity;
    vec2s ahead = duck->pose.heading, left = left_of(ahead);
    int across = voxels_across(duck);
    float side = voxel_side(duck), middle = (float)(across - 1) / 2;
    RippleVoxel voxels[HULL_VOXELS];
    for (int row = 0; row < across; row++)
        for (int column = 0; column < across; column++)
            voxels[row * across + column] =
                (RippleVoxel){{((float)column - middle) * side, (0.5f - HULL_DENSITY) * side,
                               ((float)row - middle / 2) * side},
                              {side, side, side},
                              1};
    RippleHull hull = {voxels,
                       across * across,
                       mass_of(duck),
                       {at.x, at.y, at.z},
                       {{left.x, 0, left.y}, {0, 1, 0}, {ahead.x, 0, ahead.y}},
                       {speed.x, speed.y, speed.z},
                       .drag = {2, 7, 0.05f}};
    RippleLoad load;
    ripple_float(habitat->swell, &hull, TICK_SECONDS, &load);
    return load;
}

static void ride_swell(const Habitat *habitat, Duck *duck) {
    DuckPose *pose = &duck->pose;
    if (habitat->changes_no_outcome) {
        duck->velocity.y = 20 * (swell_height(habitat->swell, pose->position) - pose->position.y);
    } else {
        RippleVec3 force = duck_press(duck, habitat).force;
        /* Its feet hold it against most of the waves' push. */
        vec3s push = {{0.2f * force.x, force.y, 0.2f * force.z}};
        duck->velocity = glms_vec3_muladds(push, TICK_SECONDS / mass_of(duck), duck->velocity);
        duck->velocity.y -= GRAVITY * TICK_SECONDS;
    }
    pose->position = glms_vec3_muladds(duck->velocity, TICK_SECONDS, pose->position);
    vec2s place = habitat_confine(habitat, ROOM_AFLOAT, place_of(duck), 0.35f * duck->length);
    pose->position = (vec3s){{place.x, pose->position.y, place.y}};
    /* It spans the short waves of its own wake, and leans only with longer ones. */
    for (int axis = 0; axis < 2; axis++) {
        float reach = 0.2f + duck->length / 2;
        vec3s step = {{axis == 0 ? reach : 0, 0, axis == 1 ? reach : 0}};
        float rise = swell_height(habitat->swell, glms_vec3_add(pose->position, step)) -
                     swell_height(habitat->swell, glms_vec3_sub(pose->position, step));
        pose->slope.raw[axis] =
            eased(pose->slope.raw[axis], glm_clamp(rise / reach, -0.5f, 0.5f), 9);
    }
}

/* --- How it holds itself */

static DuckPosture wanted_posture(const Duck *duck) {
    float seconds = (float)duck->ticks * TICK_SECONDS, side = duck->seed < 0.5f ? -1.0f : 1.0f;
    float nibble = oscillation(5 * seconds), stroke = oscillation(2 * duck->pose.paddle);
    /* Most things end with a shake of the tail. */
    float wag = duck->ticks < TICKS_PER_SECOND / 2 ? 0.9f * oscillation(6 * seconds) : 0;
    switch (duck->activity) {
    case DUCK_RESTING:
        return (DuckPosture){0, {{0, -0.02f, -0.01f}}, duck->glance.x, duck->glance.y, .tail = wag};
    case DUCK_PADDLING: {
        /* Ducklings look about them, and lunge as they go. */
        float lively = duck->kind == DUCK_DUCKLING ? 1 : 0.35f, low = lively * duck->glance.y;
        return (DuckPosture){0.5f * low - 0.06f,
                             {{0, 0.02f - 0.15f * low, 0.025f + 0.035f * stroke + 0.25f * low}},
                             lively * duck->glance.x + 0.35f * duck->turn,
                             1.3f * low,
                             .tail = 0.2f * oscillation(duck->pose.paddle)};
    }
    case DUCK_DABBLING:
        return (DuckPosture){1.5f + 0.12f * oscillation(1.3f * seconds),
                             {{0, -0.13f, 0.16f}},
                             0.25f * nibble,
                             -0.05f,
                             .tail = 0.5f * oscillation(2.2f * seconds)};
    case DUCK_PREENING:
        return (DuckPosture){-0.08f,
                             {{0.08f * side, -0.01f, -0.04f + 0.03f * oscillation(0.7f * seconds)}},
                             side * (2.3f + 0.2f * nibble),
                             0.65f + 0.2f * nibble,
                             0.06f,
                             0.5f,
                             0.4f * side};
    case DUCK_FLAPPING: return (DuckPosture){-0.85f, {{0, 0, 0.1f}}, 0, 0.6f, .wings = 1};
    case DUCK_FLEEING: return (DuckPosture){-0.35f, {{0, -0.02f, 0.14f}}, 0, 0.25f, .wings = 1};
    case DUCK_SLEEPING: break;
    }
    /* Its bill is tucked between its shoulders. */
    return (DuckPosture){0.01f * oscillation(duck->pose.paddle),
                         {{0.02f * side, -0.08f, -0.07f}},
                         2.8f * side,
                         0.3f,
                         .eyelids = 1};
}

static void hold_posture(Life *life, Duck *duck) {
    if (--duck->glance_ticks <= 0) {
        duck->glance.x = random_between(&life->random, -1, 1);
        duck->glance.y = random_between(&life->random, -0.25f, 0.3f);
        duck->glance_ticks = random_ticks(&life->random, 0.5f, 2.2f);
    }
    DuckPosture *posture = &duck->pose.posture, wanted = wanted_posture(duck);
    if (duck->glance_ticks < 4 && duck->glance.x > 0.5f) wanted.eyelids = 1; /* a blink */
    posture->pitch = eased(posture->pitch, wanted.pitch, 6);
    posture->head = glms_vec3_lerp(posture->head, wanted.head, 9 * TICK_SECONDS);
    posture->head_yaw = eased(posture->head_yaw, wanted.head_yaw, 11);
    posture->head_pitch = eased(posture->head_pitch, wanted.head_pitch, 11);
    posture->wings = eased(posture->wings, wanted.wings, 9);
    posture->eyelids = eased(posture->eyelids, wanted.eyelids, 25);
    posture->tail = eased(posture->tail, wanted.tail, 20);
    duck->pose.wingbeat = phase_after_tick(duck->pose.wingbeat, 4.2f + duck->seed);
}

/* What is too small for the swell's grid goes into the ripples. */
static void stir(const Life *life, const Habitat *habitat, const Duck *duck) {
    if ((life->ticks + 5 * (int)(duck - life->ducks)) % TICKS_BETWEEN_LAPS != 0) return;
    const DuckPose *pose = &duck->pose;
    float force = duck->length * (0.9f * pose->effort + 1.2f * pose->posture.wings +
                                  (duck->activity == DUCK_PREENING ? 0.6f : 0));
    if (force > 0.05f)
        habitat_stir(habitat,
                     glms_vec2_muladds(pose->heading, 0.25f * duck->length, place_of(duck)), force);
}

bool duck_is_splashing(const Duck *duck) {
    if (duck->activity == DUCK_DABBLING) return duck->ticks == TICKS_BETWEEN_LAPS;
    return duck->activity == DUCK_FLEEING && duck->ticks % (3 * TICKS_BETWEEN_LAPS) == 1;
}

void duck_step(Life *life, const Habitat *habitat, Duck *duck) {
    duck->pose_before = duck->pose;
    duck->ticks++;
    if (--duck->ticks_left <= 0) choose_activity(life, habitat, duck);
    keep_with_family(life, habitat, duck);
    paddle(life, habitat, duck);
    ride_swell(habitat, duck);
    hold_posture(life, duck);
    stir(life, habitat, duck);
}
