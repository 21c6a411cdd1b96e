/* Koi steer as Reynolds's boids do, and swim as carp do: a few beats of the tail, then a glide. */
#include "base/array.h"
#include "sim/life.h"

/* Speeds are in lengths a second, and sizes in lengths. */
#define CRUISING_SPEED 0.62f
#define EAGER_SPEED 1.25f
#define FLEEING_SPEED 3.6f
#define NOSING_SPEED 0.3f
#define WATER_DRAG 0.55f     /* a second */
#define BACK_CLEARANCE 0.2f  /* from its middle to the surface */
#define BELLY_CLEARANCE 0.2f /* and to the bed */
#define FEEDING_CLIMB 0.5f
#define TIGHTEST_BEND 2.6f
/* In metres. */
#define SCHOOL_REACH 1.6f
#define ARRIVED 0.5f
#define PERSONAL_SPACE 0.55f
#define SLIDING_SPEED 0.9f /* a second */

enum {
    GULP_TICKS = 110,
    MOUTH_SHUTS = 78, /* ticks before the end of those */
    FRIGHT_TICKS = 150,
    DASH_TICKS = 50, /* the first of those */
    TICKS_BETWEEN_SWIRLS = 9,
    TICKS_BETWEEN_BREATHS = 720,
};

/* The brightest are the commonest, as in any keeper's pond. */
static const KoiVariety stock[] = {KOI_KOHAKU, KOI_OGON,   KOI_SANKE, KOI_SHOWA, KOI_OGON,
                                   KOI_TANCHO, KOI_KOHAKU, KOI_ASAGI, KOI_OGON};

static void pick_goal(Life *life, const Habitat *habitat, Koi *koi) {
    Random *random = &life->random;
    koi->goal = habitat_pick_goal(habitat, ROOM_SUBMERGED, random, on_ground(koi->pose.position),
                                  WANDER_REACH);
    koi->goal_ticks = random_ticks(random, 6, 14);
    /* Mostly just under the surface, where they bask and can be seen. */
    float deep = random_between(random, 0, 1);
    koi->goal_depth = BACK_CLEARANCE * koi->length + 0.02f + 0.36f * deep * deep * deep;
    koi->rise_ticks = random_below(random, 9) == 0 ? koi->goal_ticks : 0;
}

void koi_place(Life *life, const Habitat *habitat, int count) {
    Random *random = &life->random;
    vec2s middle = habitat_foreground(habitat);
    for (int i = 0; i < count; i++) {
        vec2s place;
        float spread = 0.9f + 0.45f * sqrtf((float)i);
        if (!habitat_find_room(habitat, ROOM_SUBMERGED, random, middle, spread, 0.4f, &place) &&
            !habitat_find_room(habitat, ROOM_SUBMERGED, random, middle, POND_SIZE / 2, 0.2f,
                               &place))
            continue;
        Koi *koi = &life->koi[life->koi_count++];
        koi->variety = stock[i % (int)ARRAY_COUNT(stock)];
        koi->length = random_between(random, SHORTEST_KOI, LONGEST_KOI);
        koi->seed = random_between(random, 0, 1);
        koi->heading = random_heading(random);
        koi->speed = CRUISING_SPEED * koi->length / 2;
        koi->pose =
            (KoiPose){{{place.x, -(BACK_CLEARANCE + 0.1f * koi->seed) * koi->length, place.y}},
                      {{koi->heading.x, 0, koi->heading.y}},
                      .beat = koi->seed,
                      .effort = 0.6f,
                      .fins = 0.6f};
        koi->pose_before = koi->pose;
        pick_goal(life, habitat, koi);
    }
}

void koi_lure(Life *life, Koi *koi, vec2s place) {
    if (koi->fright_ticks > 0) return;
    /* Each makes for a spot of its own, so that they ring the place. */
    koi->goal =
        glms_vec2_muladds(vec2_direction(glms_vec2_sub(on_ground(koi->pose.position), place)),
                          0.75f * koi->seed * koi->seed, place);
    koi->goal_depth = (BACK_CLEARANCE + 0.25f * koi->seed) * koi->length;
    koi->goal_ticks = koi->rise_ticks = random_ticks(&life->random, 9, 14);
}

void koi_startle(Life *life, Koi *koi, vec2s threat) {
    koi->threat = threat;
    koi->fright_ticks = FRIGHT_TICKS + random_below(&life->random, 8); /* its reaction time */
    koi->rise_ticks = koi->gulp_ticks = 0;
    koi->goal_ticks = koi->fright_ticks;
    koi->goal_depth = random_between(&life->random, 0.45f, 0.8f);
}

static bool is_dashing(const Koi *koi) {
    return koi->fright_ticks <= FRIGHT_TICKS && koi->fright_ticks > FRIGHT_TICKS - DASH_TICKS;
}

static vec2s mouth_of(const Koi *koi) {
    return on_ground(koi_mouth(koi));
}

/* The nearest point to a place on a koi's spine, from its head to the root of its tail. */
static vec2s nearest_on(const Koi *koi, vec2s place) {
    vec2s pivot = on_ground(koi->pose.position);
    float along = glms_vec2_dot(glms_vec2_sub(place, pivot), koi->heading);
    return glms_vec2_muladds(koi->heading,
                             glm_clamp(along, -0.5f * koi->length, 0.28f * koi->length), pivot);
}

/* Separation, alignment and cohesion. Those that would touch also part in depth, and those that do
 * slide off each other. */
static vec2s school(const Life *life, Koi *koi, float *lift) {
    vec2s place = on_ground(koi->pose.position), apart = {0}, together = {0}, shove = {0};
    vec2s ahead = glms_vec2_muladds(koi->heading, 0.25f, place);
    for (const Koi *other = life->koi; other < life->koi + life->koi_count; other++) {
        vec2s towards = glms_vec2_sub(on_ground(other->pose.position), place);
        float squared = glms_vec2_norm2(towards);
        if (other == koi || squared > SCHOOL_REACH * SCHOOL_REACH) continue;
        together = glms_vec2_add(together, glms_vec2_muladds(towards, 0.4f, other->heading));
        if (squared > 1) continue;
        float above = koi->pose.position.y - other->pose.position.y;
        /* Even at different depths they dislike being one over the other. */
        float level = glm_clamp(2 - fabsf(above) / 0.1f, 0.6f, 1);
        vec2s push = repulsion(ahead, nearest_on(other, ahead), PERSONAL_SPACE);
        apart = glms_vec2_muladds(push, level, apart);
        *lift += copysignf(0.3f * level * glms_vec2_norm(push), above);
        vec2s theirs = nearest_on(other, nearest_on(koi, nearest_on(other, place)));
        shove = glms_vec2_muladds(
            repulsion(nearest_on(koi, theirs), theirs, 0.23f * (koi->length + other->length)),
            level, shove);
    }
    koi->pose.position =
        glms_vec3_muladds(at_height(shove, 0), SLIDING_SPEED * TICK_SECONDS, koi->pose.position);
    float sociable = koi->rise_ticks > 0 || koi->fright_ticks > 0 ? 0 : 0.35f + 0.45f * koi->seed;
    return glms_vec2_muladds(vec2_direction(together), sociable, glms_vec2_scale(apart, 3));
}

/* They pass under what floats, and round what has sunk. */
static vec2s avoid_things(const Life *life, const Habitat *habitat, const Koi *koi, float *lift) {
    vec2s ahead = mouth_of(koi), away = {0};
    const Bodies *bodies = habitat->bodies;
    for (const Body *body = bodies->list; habitat->terrain && body < bodies->list + bodies->count;
         body++) {
        float radius = habitat_body_radius(body, koi->pose.position.y);
        if (radius > 0)
            away =
                glms_vec2_add(away, repulsion(ahead, on_ground(body->pose.centre), radius + 0.5f));
    }
    for (const Duck *duck = life->ducks; duck < life->ducks + life->duck_count; duck++)
        away = glms_vec2_add(away,
                             repulsion(ahead, on_ground(duck->pose.position), 1.4f * duck->length));
    *lift -= 0.5f * fminf(glms_vec2_norm(away), 1);
    return glms_vec2_scale(away, 2.5f);
}

static void steer(const Life *life, const Habitat *habitat, Koi *koi, float *lift) {
    vec2s place = on_ground(koi->pose.position);
    vec2s way = vec2_direction(glms_vec2_sub(koi->goal, place));
    if (koi->fright_ticks > 0)
        way = glms_vec2_scale(vec2_direction(glms_vec2_sub(place, koi->threat)), 1.5f);
    if (koi->gulp_ticks > 0) way = glms_vec2_scale(koi->heading, 2);
    way = glms_vec2_add(way, school(life, koi, lift));
    way = glms_vec2_add(way, avoid_things(life, habitat, koi, lift));
    way = glms_vec2_add(way, habitat_avoid_banks(habitat, ROOM_SUBMERGED, place, koi->heading,
                                                 0.3f + 0.4f * koi->speed));
    bool dashing = is_dashing(koi);
    float agility = dashing ? 8 : 0.55f + 2.2f * koi->speed;
    koi->turn = eased(koi->turn, agility * turn_towards(koi->heading, way), dashing ? 22 : 3.5f);
    koi->heading = turned(koi->heading, koi->turn * TICK_SECONDS);

    /* The head leads a turn, and the tail follows it round. */
    float bend =
        glm_clamp(koi->turn * koi->length / (koi->speed + 0.12f), -TIGHTEST_BEND, TIGHTEST_BEND);
    koi->pose.bend.x = eased(koi->pose.bend.x, bend, dashing ? 25 : 7);
    koi->pose.bend.y = eased(koi->pose.bend.y, koi->pose.bend.x, dashing ? 14 : 3);
}

static void swim(Life *life, Koi *koi, bool is_at_food) {
    if (koi->stroke_ticks > 0 && --koi->stroke_ticks == 0)
        koi->stroke_ticks = -random_ticks(&life->random, 0.6f, 2);
    else if (koi->stroke_ticks <= 0 && ++koi->stroke_ticks >= 0)
        koi->stroke_ticks = random_ticks(&life->random, 1.2f, 2.8f);

    float pace = koi->stroke_ticks > 0 ? CRUISING_SPEED : 0;
    if (koi->rise_ticks > 0 || koi->fright_ticks > 0) pace = EAGER_SPEED;
    if (koi->gulp_ticks > 0) pace = CRUISING_SPEED;
    if (is_at_food) pace = NOSING_SPEED;
    if (is_dashing(koi)) pace = FLEEING_SPEED;
    float rate = is_dashing(koi) ? 7 : is_at_food ? 3 : pace > 0 ? 1.6f : WATER_DRAG;
    koi->speed = eased(koi->speed, pace * koi->length, rate);

    KoiPose *pose = &koi->pose;
    float lengths = koi->speed / koi->length;
    pose->effort =
        eased(pose->effort, fminf(sqrtf(pace / CRUISING_SPEED), 1.7f), is_dashing(koi) ? 18 : 3.5f);
    pose->beat = phase_after_tick(pose->beat, 0.55f + 0.35f * pose->effort + 1.1f * lengths);
    pose->fins = eased(pose->fins, glm_clamp_zo(1.3f - 0.7f * lengths - 0.25f * pose->effort), 4);
}

static void feed(const Habitat *habitat, Koi *koi, bool is_at_food) {
    float mouth_height = koi->pose.position.y + koi->climb * KOI_PIVOT * koi->length;
    if (koi->gulp_ticks > 0)
        koi->gulp_ticks--;
    else if (is_at_food && mouth_height > -0.03f)
        koi->gulp_ticks = GULP_TICKS;
    if (koi->gulp_ticks == MOUTH_SHUTS) {
        habitat_stir(habitat, mouth_of(koi), 2.6f);
        habitat_report(habitat, EVENT_GULP, mouth_of(koi), koi->length / LONGEST_KOI);
    }
    bool gaping = koi->gulp_ticks > MOUTH_SHUTS;
    float breath = 0.2f + 0.16f * oscillation(koi->pose.beat);
    koi->pose.mouth = eased(koi->pose.mouth, gaping ? 1 : breath, 12);
}

static void move(const Habitat *habitat, Koi *koi, bool is_rising, float lift) {
    KoiPose *pose = &koi->pose;
    vec2s place =
        glms_vec2_muladds(koi->heading, koi->speed * TICK_SECONDS, on_ground(pose->position));
    place = habitat_confine(habitat, ROOM_SUBMERGED, place, 0.25f * koi->length);
    float bed = fminf(habitat_depth(habitat, place),
                      habitat_depth(habitat, glms_vec2_muladds(koi->heading, 0.35f, place)));
    float highest = -BACK_CLEARANCE * koi->length;
    float lowest = fminf(BELLY_CLEARANCE * koi->length - bed, highest);
    float wanted =
        is_rising ? highest + 0.012f : glm_clamp(lift - koi->goal_depth, lowest, highest);
    float gap = wanted - pose->position.y;
    /* Its swim bladder and fins lift it too, so it need not be moving. */
    float rise = glm_clamp(2 * gap, -1, 1) * (0.22f + 0.6f * koi->speed);
    if (pose->position.y < lowest || is_rising || is_dashing(koi))
        rise = glm_clamp(4 * gap, -0.4f, 0.4f);
    koi->climb =
        eased(koi->climb, is_rising ? FEEDING_CLIMB : glm_clamp(1.3f * gap, -0.35f, 0.3f), 3.5f);
    float level = sqrtf(1 - koi->climb * koi->climb);
    pose->position = (vec3s){{place.x, pose->position.y + rise * TICK_SECONDS, place.y}};
    pose->forward = (vec3s){{level * koi->heading.x, koi->climb, level * koi->heading.y}};
}

/* A tail that beats just under the surface leaves swirls on it. */
static void stir(const Life *life, const Habitat *habitat, const Koi *koi) {
    if ((life->ticks + (int)(koi - life->koi)) % TICKS_BETWEEN_SWIRLS != 0) return;
    float nearness = 1 - (-koi->pose.position.y / koi->length - BACK_CLEARANCE) / 0.15f;
    float force = fminf(nearness, 1) * koi->pose.effort * fminf(koi->speed, 1.5f);
    if (force > 0.1f)
        habitat_stir(
            habitat,
            glms_vec2_muladds(koi->heading, -0.3f * koi->length, on_ground(koi->pose.position)),
            0.6f * force * oscillation(koi->pose.beat));
}

bool koi_is_breathing_out(const Life *life, const Koi *koi) {
    return koi->gulp_ticks == MOUTH_SHUTS / 3 ||
           life->ticks % TICKS_BETWEEN_BREATHS == (int)(koi->seed * TICKS_BETWEEN_BREATHS);
}

void koi_step(Life *life, const Habitat *habitat, Koi *koi) {
    koi->pose_before = koi->pose;
    if (koi->fright_ticks > 0) koi->fright_ticks--;
    if (koi->rise_ticks > 0) koi->rise_ticks--;
    bool is_there = glms_vec2_distance(mouth_of(koi), koi->goal) < ARRIVED;
    if (--koi->goal_ticks <= 0 || (is_there && koi->rise_ticks == 0 && koi->fright_ticks == 0)) {
        pick_goal(life, habitat, koi);
        is_there = false;
    }
    bool is_at_food =
        koi->gulp_ticks > MOUTH_SHUTS || (is_there && koi->rise_ticks > 0 && koi->gulp_ticks == 0);
    float lift = 0;
    steer(life, habitat, koi, &lift);
    if (koi->fright_ticks > 0) lift = fminf(lift, 0);
    swim(life, koi, is_at_food);
    move(habitat, koi, is_at_food, lift);
    feed(habitat, koi, is_at_food);
    stir(life, habitat, koi);
}
