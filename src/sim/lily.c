/* Water lilies: each pad or flower floats at the end of a stem, which is a slack spring. */
#include "sim/life.h"

#define SMALLEST_PAD 0.1f
#define LARGEST_PAD 0.25f
#define FLOWER_RADIUS 0.125f
#define BUD_RADIUS 0.05f
#define LONGEST_TETHER 0.45f
/* Neighbours may overlap by this share of their radii before they push each other away. */
#define OVERLAP 0.1f
/* These are accelerations, in m/s² for each metre, m/s or unit of slope. */
#define STEM_PULL 1.1f
#define WATER_DRAG 2.2f
#define NUDGE 14.0f
#define WAVE_PUSH 3.0f
#define SLOWEST_LAPPING 0.08f

enum { PLACING_TRIES = 40, TICKS_BETWEEN_LAPS = 15 };

static bool is_crowded(const Life *life, vec2s place, float radius) {
    for (const Lily *lily = life->lilies; lily < life->lilies + life->lily_count; lily++)
        if (glms_vec2_distance(place, lily->mooring) < (1 - OVERLAP) * (radius + lily->radius))
            return true;
    return false;
}

/* As near the patch's middle as there is room, so that they lie in a raft with a ragged edge. */
static void place_one(Life *life, const Habitat *habitat, const LilyPatch *patch, LilyKind kind,
                      float radius) {
    Random *random = &life->random;
    for (int try = 1; try <= PLACING_TRIES && life->lily_count < LILY_CAPACITY; try++) {
        vec2s place;
        float reach = patch->radius * fminf(0.5f + (float)try / PLACING_TRIES, 1);
        if (!habitat_find_room(habitat, ROOM_AFLOAT, random, patch->place, reach, radius, &place))
            return;
        if (is_crowded(life, place, radius)) continue;
        vec2s root = glms_vec2_lerp(place, patch->place, 0.55f);
        if (habitat_depth(habitat, root) == 0) root = place;
        LilyPose pose = {place, .facing = random_heading(random)};
        life->lilies[life->lily_count++] =
            (Lily){pose,
                   pose,
                   kind,
                   radius,
                   random_between(random, 0, 1),
                   place,
                   .root = {{root.x, -habitat_depth(habitat, root), root.y}}};
        return;
    }
}

void lilies_place(Life *life, const Habitat *habitat, const LilyPatch *patch) {
    int first = life->lily_count;
    /* The largest go first, and the smallest fill the gaps. */
    for (int i = 0; i < patch->count; i++) {
        float size = glm_lerp(LARGEST_PAD, SMALLEST_PAD, (float)i / (float)patch->count);
        place_one(life, habitat, patch, LILY_PAD, size * random_between(&life->random, 0.9f, 1));
        if (i % PADS_TO_A_FLOWER != PADS_TO_A_FLOWER - 1) continue;
        bool is_bud = i / PADS_TO_A_FLOWER % 3 == 1;
        place_one(life, habitat, patch, is_bud ? LILY_BUD : LILY_FLOWER,
                  is_bud ? BUD_RADIUS : FLOWER_RADIUS);
    }
    life->beds[life->bed_count++] =
        (LilyBed){first, life->lily_count - first, patch->place, patch->radius + LONGEST_TETHER};
}

static void shove(Lily *lily, vec2s change) {
    lily->velocity = glms_vec2_add(lily->velocity, change);
    /* The stem joins it behind its middle, so a push from the side turns it. */
    lily->spin += 3 * glms_vec2_dot(change, left_of(lily->pose.facing));
}

void lilies_push(Life *life, vec2s from, float reach, float speed) {
    for (Lily *lily = life->lilies; lily < life->lilies + life->lily_count; lily++)
        shove(lily,
              glms_vec2_scale(repulsion(lily->pose.place, from, reach + lily->radius), speed));
}

static void nudge(Lily *first, Lily *end, vec2s from, float radius) {
    for (Lily *lily = first; lily < end; lily++) {
        float reach = radius + (1 - OVERLAP) * lily->radius;
        if (glms_vec2_distance2(lily->pose.place, from) < reach * reach)
            shove(lily, glms_vec2_scale(repulsion(lily->pose.place, from, reach),
                                        NUDGE * reach * TICK_SECONDS));
    }
}

static void drift(const Habitat *habitat, Lily *lily) {
    LilyPose *pose = &lily->pose;
    RippleSample swell = ripple_sample(habitat->swell, pose->place.x, pose->place.y);
    vec2s pull = glms_vec2_scale(glms_vec2_sub(lily->mooring, pose->place), STEM_PULL);
    pull = glms_vec2_muladds((vec2s){{swell.slope_x, swell.slope_z}}, -WAVE_PUSH, pull);
    pull = glms_vec2_muladds(lily->velocity, -WATER_DRAG, pull);
    lily->velocity = glms_vec2_muladds(pull, TICK_SECONDS, lily->velocity);
    vec2s place = glms_vec2_muladds(lily->velocity, TICK_SECONDS, pose->place);
    float stretch = glms_vec2_distance(place, lily->mooring) / LONGEST_TETHER;
    if (stretch > 1) place = glms_vec2_lerp(lily->mooring, place, 1 / stretch);
    pose->place = habitat_confine(habitat, ROOM_AFLOAT, place, lily->radius / 2);
    lily->spin = eased(lily->spin, 0, WATER_DRAG);
    pose->facing = turned(pose->facing, lily->spin * TICK_SECONDS);

    vec2s cell = water_uv_to_cells(water_uv_under(at_height(place, 0)), habitat->ripples);
    RippleSample ripple = ripple_sample(habitat->ripples, cell.x, cell.y);
    pose->slope.x = eased(pose->slope.x, glm_clamp(ripple.slope_x, -0.1f, 0.1f), 10);
    pose->slope.y = eased(pose->slope.y, glm_clamp(ripple.slope_z, -0.1f, 0.1f), 10);
}

void lilies_step(Life *life, const Habitat *habitat, const LilyBed *bed) {
    Lily *first = life->lilies + bed->first, *end = first + bed->count;
    const Bodies *bodies = habitat->bodies;
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        float radius = habitat_body_radius(body, 0);
        if (radius > 0 &&
            glms_vec2_distance(on_ground(body->pose.centre), bed->place) < bed->radius + radius)
            nudge(first, end, on_ground(body->pose.centre), radius);
    }
    for (const Duck *duck = life->ducks; duck < life->ducks + life->duck_count; duck++)
        nudge(first, end, on_ground(duck->pose.position), 0.45f * duck->length);
    for (Lily *lily = first; lily < end; lily++) {
        lily->pose_before = lily->pose;
        drift(habitat, lily);
        float speed = glms_vec2_norm(lily->velocity);
        /* One that lies at its mooring is in nobody's way. */
        if (glms_vec2_distance2(lily->pose.place, lily->mooring) > 0.02f * 0.02f)
            nudge(first, end, lily->pose.place, (1 - OVERLAP) * lily->radius);
        if (speed > SLOWEST_LAPPING &&
            (life->ticks + (int)(lily - first)) % TICKS_BETWEEN_LAPS == 0)
            habitat_stir(habitat,
                         glms_vec2_muladds(lily->velocity, lily->radius / speed, lily->pose.place),
                         fminf(2 * speed, 0.6f));
    }
}
