#include "sim/target.h"

#include "sim/units.h"

#include <string.h>

enum {
    BURST_TICKS = 6,
    MENDING_TICKS = 40,
    TICKS_BEFORE_MENDING = 6 * TICKS_PER_SECOND,
    PLANKS = (TARGET_SQUARES - 2 * TARGET_FRAME_SQUARES) / TARGET_PLANK_SQUARES,
};

/* The mean bulge of a side at the limit, and the share of it that each hit in turn has reached. */
#define FULL_BULGE 0.072f
static const float damage_after[TARGET_HIT_LIMIT] = {0.58f, 0.76f, 0.9f, 1};

/* A hop. Speeds are a second's, and a bounce is the share of one that is kept. */
#define HOP_SPEED 3.1f
#define HOP_BOUNCE 0.3f
#define HIGHEST_HOP 0.6f
#define LEAN_SPEED 0.62f
#define LEAN_BOUNCE 0.62f
#define STEEPEST_LEAN 0.4f
#define RIGHTING 6.0f /* a cube's on its edge: three quarters of gravity over its side */
#define RESTING_SPEED 0.22f
#define TWIST_PER_METRE 0.3f
/* It squashes and stretches as a damped spring does. */
#define HIT_SQUASH 0.16f
#define LANDING_SQUASH 1.1f
#define SQUASH_STIFFNESS 620.0f
#define SQUASH_DAMPING 13.0f

typedef float Field[TARGET_POINTS][TARGET_POINTS];

static const struct {
    vec3s right, up;
} face_axes[TARGET_FACES] = {
    {{{1, 0, 0}}, {{0, 1, 0}}}, {{{0, 0, -1}}, {{0, 1, 0}}}, {{{-1, 0, 0}}, {{0, 1, 0}}},
    {{{0, 0, 1}}, {{0, 1, 0}}}, {{{1, 0, 0}}, {{0, 0, -1}}},
};

void target_init(Target *target, vec3s foot, uint64_t seed) {
    *target = (Target){foot, .standing = 1, .random = random_seeded(seed, STREAM_TARGET)};
}

/* A plank snaps at one place, and its two halves hinge outwards from the frame. */
typedef struct {
    float snap; /* a column */
    float height;
} Plank;

static float plank_height(const Plank *plank, int column) {
    float left = (float)(column - TARGET_FRAME_SQUARES) / (plank->snap - TARGET_FRAME_SQUARES);
    float right = (float)(TARGET_SQUARES - TARGET_FRAME_SQUARES - column) /
                  (TARGET_SQUARES - TARGET_FRAME_SQUARES - plank->snap);
    return plank->height * fmaxf(fminf(left, right), 0);
}

static void break_planks(Field field, Random *random) {
    /* The frame holds, above and below, as two planks that do not move. */
    Plank planks[PLANKS + 2];
    for (int i = 0; i < PLANKS + 2; i++) {
        planks[i].snap = (float)(5 + random_below(random, 7));
        planks[i].height = i % (PLANKS + 1) ? random_between(random, 0.35f, 1) : 0;
    }
    for (int row = 1; row < TARGET_SQUARES; row++) {
        /* A row on a seam belongs to two planks. */
        const Plank *above =
            &planks[(row - TARGET_FRAME_SQUARES + TARGET_PLANK_SQUARES) / TARGET_PLANK_SQUARES];
        const Plank *below =
            &planks[(row - TARGET_FRAME_SQUARES + TARGET_PLANK_SQUARES - 1) / TARGET_PLANK_SQUARES];
        for (int column = 1; column < TARGET_SQUARES; column++)
            field[row][column] = (plank_height(above, column) + plank_height(below, column)) / 2 +
                                 random_between(random, 0.02f, 0.05f);
    }
}

/* Smooths the field just enough to blunt its creases. Returns the sum of the result. */
static float soften(Field soft, Field sharp) {
    float sum = 0;
    for (int row = 1; row < TARGET_SQUARES; row++)
        for (int column = 1; column < TARGET_SQUARES; column++) {
            float round_about = sharp[row - 1][column] + sharp[row + 1][column] +
                                sharp[row][column - 1] + sharp[row][column + 1];
            soft[row][column] = glm_lerp(sharp[row][column], round_about / 4, 0.2f);
            sum += soft[row][column];
        }
    return sum;
}

static void burst_face(Field goal, Random *random, float mean_bulge) {
    Field sharp = {0}, soft = {0};
    break_planks(sharp, random);
    float scale = mean_bulge * (TARGET_SQUARES - 1) * (TARGET_SQUARES - 1) / soften(soft, sharp);
    for (int row = 0; row < TARGET_POINTS; row++)
        for (int column = 0; column < TARGET_POINTS; column++)
            goal[row][column] += scale * soft[row][column];
}

/* Hits rock it one way and the other by turns. */
static void start_hop(Hop *hop, int hits) {
    float side = hits % 2 ? -1 : 1;
    hop->lift_speed = HOP_SPEED * sqrtf(fmaxf(1 - hop->lift / HIGHEST_HOP, 0));
    hop->lean_speed = (hop->lean == 0 ? side : -copysignf(1, hop->lean)) * LEAN_SPEED;
    hop->squash = HIT_SQUASH;
    if (hop->lift == 0) hop->twist = side * TWIST_PER_METRE;
}

/* On the ground it rocks from edge to edge, and loses speed each time that its base slaps down. */
static void rock(Hop *hop) {
    float before = hop->lean;
    if (hop->lift == 0 && before != 0)
        hop->lean_speed -= copysignf(RIGHTING * TICK_SECONDS, before);
    hop->lean = glm_clamp(before + hop->lean_speed * TICK_SECONDS, -STEEPEST_LEAN, STEEPEST_LEAN);
    if (hop->lift > 0 || before * hop->lean >= 0) return;
    hop->lean = 0;
    hop->lean_speed *= fabsf(hop->lean_speed) < RESTING_SPEED ? 0 : LEAN_BOUNCE;
}

static void step_hop(Hop *hop) {
    if (hop->lift > 0 || hop->lift_speed > 0) {
        hop->lift_speed -= GRAVITY * TICK_SECONDS;
        hop->lift = fmaxf(hop->lift + hop->lift_speed * TICK_SECONDS, 0);
        if (hop->lift == 0) {
            hop->squash_speed -= LANDING_SQUASH * hop->lift_speed;
            hop->lift_speed *= -HOP_BOUNCE;
            if (hop->lift_speed < RESTING_SPEED) hop->lift_speed = 0;
        }
    }
    rock(hop);
    hop->squash_speed -=
        (SQUASH_STIFFNESS * hop->squash + SQUASH_DAMPING * hop->squash_speed) * TICK_SECONDS;
    hop->squash += hop->squash_speed * TICK_SECONDS;
    if (fabsf(hop->squash) < 1e-4f && fabsf(hop->squash_speed) < 1e-3f)
        hop->squash = hop->squash_speed = 0;
}

void target_hit(Target *target) {
    start_hop(&target->hop, target->hits);
    if (target->hits == TARGET_HIT_LIMIT) return;
    float added = FULL_BULGE * (damage_after[target->hits] - target->goal_damage);
    for (int side = 0; side < TARGET_TOP; side++)
        burst_face(target->goal[side], &target->random, added);
    burst_face(target->goal[TARGET_TOP], &target->random, 2 * added);
    target->goal_damage = damage_after[target->hits++];
    target->ticks_to_goal = BURST_TICKS;
    if (target->hits == TARGET_HIT_LIMIT) target->ticks_to_mending = TICKS_BEFORE_MENDING;
}

void target_mend(Target *target) {
    if (target->hits == 0) return;
    memset(target->goal, 0, sizeof target->goal);
    target->goal_damage = 0;
    target->hits = 0;
    target->is_burst = false;
    target->ticks_to_goal = MENDING_TICKS;
    target->ticks_to_mending = 0;
}

void target_step(Target *target) {
    target->hop_before = target->hop;
    step_hop(&target->hop);
    if (target->ticks_to_mending > 0 && --target->ticks_to_mending == 0) target_mend(target);
    if (target->ticks_to_goal == 0) return;

    /* Of the way that is left: this slows evenly to a stop, and arrives exactly. */
    float remaining = (float)(target->ticks_to_goal - 1) / (float)(target->ticks_to_goal + 1);
    for (int face = 0; face < TARGET_FACES; face++)
        for (int row = 0; row < TARGET_POINTS; row++)
            for (int column = 0; column < TARGET_POINTS; column++) {
                float *bulge = &target->bulge[face][row][column];
                *bulge = glm_lerp(target->goal[face][row][column], *bulge, remaining);
            }
    target->damage = glm_lerp(target->goal_damage, target->damage, remaining);
    if (!target->is_burst) target->standing = glm_lerp(1, target->standing, remaining);
    target->ticks_to_goal--;
}

mat4s target_transform(const Target *target, float alpha) {
    const Hop *from = &target->hop_before, *to = &target->hop;
    float lift = glm_lerp(from->lift, to->lift, alpha);
    float lean = glm_lerp(from->lean, to->lean, alpha);
    float height = 1 - glm_lerp(from->squash, to->squash, alpha), width = 1 / sqrtf(height);
    vec3s edge = {{copysignf(TARGET_SIZE / 2, lean), 0, 0}};
    mat4s transform = glms_translate_make(glms_vec3_muladds(GLMS_YUP, lift, target->foot));
    transform = glms_translate(glms_rotate_y(transform, to->twist * lift), edge);
    transform = glms_translate(glms_rotate_z(transform, -asinf(lean)), glms_vec3_negate(edge));
    transform = glms_scale(transform, (vec3s){{width, height, width}});
    return glms_translate(transform, glms_vec3_negate(target->foot));
}

vec3s target_centre(const Target *target) {
    return glms_vec3_add(target->foot, (vec3s){{0, TARGET_SIZE / 2, 0}});
}

void target_face_axes(int face, vec3s *right, vec3s *up) {
    *right = face_axes[face].right;
    *up = face_axes[face].up;
}
