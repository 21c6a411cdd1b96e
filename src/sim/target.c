#include "sim/target.h"

#include "sim/land/terrain.h"
#include "sim/units.h"

#include <string.h>

enum {
    BURST_TICKS = 6,
    MENDING_TICKS = 40,
    TICKS_BEFORE_MENDING = 6 * TICKS_PER_SECOND,
    FOLDS = 9, /* on a face, for each hit */
};

/* The mean bulge of a side at the limit, and the share of it that each hit in turn has reached. */
#define FULL_BULGE 0.095f
static const float damage_after[TARGET_HIT_LIMIT] = {0.58f, 0.76f, 0.9f, 1};
/* In squares. The top's folds are twice as high, and would be spikes if they were no wider. */
#define SIDE_FOLD_WIDTH 2.3f
#define TOP_FOLD_WIDTH 3.2f

typedef float Field[TARGET_POINTS][TARGET_POINTS];

static const struct {
    vec3s right, up;
} face_axes[TARGET_FACES] = {
    {{{1, 0, 0}}, {{0, 1, 0}}}, {{{0, 0, -1}}, {{0, 1, 0}}}, {{{-1, 0, 0}}, {{0, 1, 0}}},
    {{{0, 0, 1}}, {{0, 1, 0}}}, {{{1, 0, 0}}, {{0, 0, -1}}},
};

void target_init(Target *target, uint64_t seed) {
    *target = (Target){.random = random_seeded(seed, STREAM_TARGET)};
}

/* A straight ridge, in squares. */
typedef struct {
    vec2s middle, direction;
    float half_length, half_width, height;
} Fold;

/* They are dealt out over a 3×3 board, so that no part of the face stays smooth. */
static Fold pick_fold(Random *random, int index, float half_width) {
    int row = index / 3, column = index % 3;
    Fold fold = {.half_width = half_width};
    fold.middle.x = ((float)column + random_between(random, 0.2f, 0.8f)) * TARGET_SQUARES / 3;
    fold.middle.y = ((float)row + random_between(random, 0.2f, 0.8f)) * TARGET_SQUARES / 3;
    fold.direction = glms_vec2_normalize(glms_vec2(random_in_ball(random)));
    fold.half_length = random_between(random, 3, 7);
    fold.height = random_between(random, 0.7f, 1.1f);
    return fold;
}

static float fold_height(const Fold *fold, int row, int column) {
    vec2s offset = glms_vec2_sub((vec2s){{(float)column, (float)row}}, fold->middle);
    float along = fabsf(glms_vec2_dot(offset, fold->direction)) / fold->half_length;
    float across = fabsf(glms_vec2_cross(offset, fold->direction)) / fold->half_width;
    return fold->height * (1 - across - 0.5f * along * along);
}

/* A crumpled sheet is flat facets that meet in creases, and so is the outline of some ridges that
 * run into one another. */
static void draw_creases(Field field, Random *random, float fold_width) {
    Fold folds[FOLDS];
    for (int i = 0; i < FOLDS; i++) folds[i] = pick_fold(random, i, fold_width);
    for (int row = 1; row < TARGET_SQUARES; row++)
        for (int column = 1; column < TARGET_SQUARES; column++) {
            float height = 0;
            for (int i = 0; i < FOLDS; i++)
                height = fmaxf(height, fold_height(&folds[i], row, column));
            field[row][column] = height + random_between(random, 0.08f, 0.14f);
        }
}

/* 0 at an edge, rising to 1 in the middle. */
static float freedom(int index) {
    float out = fabsf(2.0f * (float)index / TARGET_SQUARES - 1);
    return 1 - out * out * out * out;
}

/* Smooths the field just enough to blunt its creases, and fades it out towards the pinned edges.
 * Returns the sum of the result. */
static float soften(Field soft, Field sharp) {
    float sum = 0;
    for (int row = 1; row < TARGET_SQUARES; row++)
        for (int column = 1; column < TARGET_SQUARES; column++) {
            float round_about = sharp[row - 1][column] + sharp[row + 1][column] +
                                sharp[row][column - 1] + sharp[row][column + 1];
            float smooth = glm_lerp(sharp[row][column], round_about / 4, 0.32f);
            soft[row][column] = smooth * freedom(row) * freedom(column);
            sum += soft[row][column];
        }
    return sum;
}

static void burst_face(Field goal, Random *random, float mean_bulge, float fold_width) {
    Field sharp = {0}, soft = {0};
    draw_creases(sharp, random, fold_width);
    float scale = mean_bulge * (TARGET_SQUARES - 1) * (TARGET_SQUARES - 1) / soften(soft, sharp);
    for (int row = 0; row < TARGET_POINTS; row++)
        for (int column = 0; column < TARGET_POINTS; column++)
            goal[row][column] += scale * soft[row][column];
}

void target_hit(Target *target) {
    if (target->hits == TARGET_HIT_LIMIT) return;
    float added = FULL_BULGE * (damage_after[target->hits] - target->goal_damage);
    for (int side = 0; side < TARGET_TOP; side++)
        burst_face(target->goal[side], &target->random, added, SIDE_FOLD_WIDTH);
    burst_face(target->goal[TARGET_TOP], &target->random, 2 * added, TOP_FOLD_WIDTH);
    target->goal_damage = damage_after[target->hits++];
    target->ticks_to_goal = BURST_TICKS;
    if (target->hits == TARGET_HIT_LIMIT) target->ticks_to_mending = TICKS_BEFORE_MENDING;
}

void target_mend(Target *target) {
    if (target->hits == 0) return;
    memset(target->goal, 0, sizeof target->goal);
    target->goal_damage = 0;
    target->hits = 0;
    target->ticks_to_goal = MENDING_TICKS;
    target->ticks_to_mending = 0;
}

void target_step(Target *target) {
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
    target->ticks_to_goal--;
    target->revision++;
}

vec3s target_centre(void) {
    return glms_vec3_add(TARGET_SITE, (vec3s){{0, TARGET_SIZE / 2, 0}});
}

vec3s target_vertex(const Target *target, int face, int row, int column) {
    vec3s right = face_axes[face].right, up = face_axes[face].up;
    vec3s offset = glms_vec3_scale(glms_vec3_cross(right, up),
                                   TARGET_SIZE / 2 + target->bulge[face][row][column]);
    offset =
        glms_vec3_muladds(right, TARGET_SIZE * ((float)column / TARGET_SQUARES - 0.5f), offset);
    offset = glms_vec3_muladds(up, TARGET_SIZE * ((float)row / TARGET_SQUARES - 0.5f), offset);
    return glms_vec3_add(target_centre(), offset);
}

static int before(int index) {
    return index > 0 ? index - 1 : index;
}

static int after(int index) {
    return index < TARGET_SQUARES ? index + 1 : index;
}

vec3s target_normal(const Target *target, int face, int row, int column) {
    vec3s right = glms_vec3_sub(target_vertex(target, face, row, after(column)),
                                target_vertex(target, face, row, before(column)));
    vec3s up = glms_vec3_sub(target_vertex(target, face, after(row), column),
                             target_vertex(target, face, before(row), column));
    return glms_vec3_normalize(glms_vec3_cross(right, up));
}
