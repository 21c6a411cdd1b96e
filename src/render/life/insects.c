#include "render/life/insects.h"

#include "base/array.h"
#include "render/life/models.h"

#define DRAGONFLY_LENGTH 0.13f /* larger than life, so that they can be seen */
#define DART_SHARE 0.22f       /* of the time; for the rest it hovers */
#define TICKS_A_WINGBEAT 3.5f
#define TERRITORY 0.85f     /* metres */
#define FIREFLY_SECONDS 120 /* in which every firefly's path and flashing come round again */

/* --- A dragonfly's mesh */

typedef struct {
    float root, sweep, half_width; /* its place along Z, and how far forward it points */
    float lifts[2];                /* at each end of its stroke */
} Wing;

static SurfacePoint wing_point(const void *shape, float u, float v, bool raised) {
    const Wing *wing = shape;
    float along = v * (2 - v), across = 2 * u - 1, reach = 0.03f + 0.66f * along,
          lift = wing->lifts[raised];
    float chord = wing->half_width * (0.4f + 0.6f * fminf(4 * along, 1)) *
                  sqrtf(1.001f - powf(along, 5)) * (across - 0.5f);
    /* It is twisted, and so never seen quite edge on. */
    return (SurfacePoint){{{reach * cosf(lift), 0.05f + reach * sinf(lift) + 0.6f * chord,
                            wing->root + wing->sweep * reach + chord}},
                          .uv = {{across, along}}};
}

void dragonfly_add(Tessellator *mesh) {
    /* clang-format off */
    static const vec4s sections[] = {
        {{0.26f, 0, 0, 0}}, {{0.2f, 0.035f, -0.04f, 0.035f}}, {{0.12f, 0.06f, -0.07f, 0.055f}},
        {{0.02f, 0.05f, -0.05f, 0.045f}}, {{-0.07f, 0.028f, -0.02f, 0.022f}}, {{-0.25f, 0.026f, -0.02f, 0.023f}},
        {{-0.48f, 0.03f, -0.008f, 0.019f}}, {{-0.66f, 0.036f, -0.004f, 0.02f}}, {{-0.73f, 0.02f, 0.02f, 0}}};
    /* clang-format on */
    tessellate(mesh, &(Surface){loft_point, &(Loft){sections, ARRAY_COUNT(sections), 0},
                                DRAGONFLY_BODY, .squares = {{3, 4}, {6, 8}, {10, 24}}});
    Dome eye = {{{0.022f, 0.015f, 0.245f}}, {{1, 0.7f, 0.7f}}, 0.042f, .height = 0.042f};
    tessellate(
        mesh,
        &(Surface){dome_point, &eye, DRAGONFLY_EYE, {{0}, {5, 3}, {10, 6}}, .has_twin = true});
    /* The two pairs beat against each other, so fast that each wing is seen in two places. */
    static const Wing wings[] = {{0.15f, 0.3f, 0.066f, {0.25f, 0.7f}},
                                 {0.15f, 0.2f, 0.066f, {0.1f, -0.25f}},
                                 {0.05f, -0.25f, 0.08f, {0.62f, 0.3f}},
                                 {0.05f, -0.15f, 0.08f, {-0.3f, 0.05f}}};
    for (int i = 0; i < ARRAY_COUNT(wings); i++)
        tessellate(mesh, &(Surface){wing_point,
                                    &wings[i],
                                    DRAGONFLY_WING,
                                    {{1, 2}, {1, 4}, {2, 10}},
                                    .has_twin = true});
}

/* --- Flight */

/* How many periods have gone by, and how far into the next it is. */
static float share_of_period(const Frame *frame, int period, int offset, int *whole) {
    uint64_t tick = frame->world->tick + (uint64_t)offset;
    *whole = (int)(tick / (uint64_t)period % 100000);
    return ((float)(tick % (uint64_t)period) + frame->alpha) / (float)period;
}

static vec3s scattered_in_cube(int number) {
    return (vec3s){{2 * scattered(3 * number) - 1, 2 * scattered(3 * number + 1) - 1,
                    2 * scattered(3 * number + 2) - 1}};
}

/* Each keeps to a lily patch, or else to the open water. */
static vec3s hovering_place(const Level *level, int dragonfly, int stop) {
    vec2s home = level->lily_patch_count > 0
                     ? level->lily_patches[dragonfly % level->lily_patch_count].place
                     : on_ground(level->open_water);
    vec3s stray = scattered_in_cube(stop * DRAGONFLY_COUNT + dragonfly);
    return (vec3s){
        {home.x + TERRITORY * stray.x, 0.36f + 0.13f * stray.y, home.y + TERRITORY * stray.z}};
}

int dragonflies_at(const DrawContext *context, DragonflyInstance dragonflies[DRAGONFLY_COUNT]) {
    const World *world = context->world;
    const Level *level = &world->terrain.level;
    /* They leave upwards, and out of sight, for the night or for heavy rain. */
    float away = fmaxf(context->scene.night,
                       world->weather.share[WEATHER_RAIN] + world->weather.share[WEATHER_STORM]);
    if (!world->settings.life || away > 0.6f) return 0;
    for (int i = 0; i < DRAGONFLY_COUNT; i++) {
        int stop, period = 130 + 17 * i;
        float share = share_of_period(context->frame, period, period + 60 + 41 * i, &stop);
        vec3s last = hovering_place(level, i, stop - 1), from = hovering_place(level, i, stop),
              to = hovering_place(level, i, stop + 1);
        float gone = glm_smooth(glm_smoothstep(0, DART_SHARE, share)), turn = 2 * GLM_PIf * share;
        vec3s centre = glms_vec3_lerp(from, to, gone);
        centre = glms_vec3_muladds((vec3s){{sinf(2 * turn), sinf(3 * turn), cosf(turn)}}, 0.012f,
                                   centre);
        centre.y += 20 * away * away * away;
        float was = atan2f(from.x - last.x, from.z - last.z),
              bearing = atan2f(to.x - from.x, to.z - from.z);
        bearing =
            was + remainderf(bearing - was, 2 * GLM_PIf) * glm_smoothstep(0, DART_SHARE / 3, share);
        float pitch = 0.12f - 1.6f * gone * (1 - gone);
        float beats = share * floorf((float)period / TICKS_A_WINGBEAT);
        dragonflies[i] = (DragonflyInstance){
            centre,
            {{sinf(bearing) * cosf(pitch), sinf(pitch), cosf(bearing) * cosf(pitch)}},
            DRAGONFLY_LENGTH,
            (float)i / DRAGONFLY_COUNT,
            beats - floorf(beats)};
    }
    return DRAGONFLY_COUNT;
}

int fireflies_at(const DrawContext *context, FireflyInstance fireflies[FIREFLY_COUNT]) {
    const World *world = context->world;
    const Level *level = &world->terrain.level;
    float out = glm_smoothstep(0.3f, 0.9f, context->scene.night) *
                (1 - world->weather.share[WEATHER_STORM]);
    if (!world->settings.life || out < 0.01f || level->corner_count == 0) return 0;
    float turn = 2 * GLM_PIf * frame_cycle(context->frame, FIREFLY_SECONDS);
    for (int i = 0; i < FIREFLY_COUNT; i++) {
        /* They gather along the banks, in loose swarms of six, and some swarms stray over the
         * water. */
        vec2s home = level->corners[(int)(scattered(i / 6 + 1) * (float)level->corner_count)];
        if (i / 6 % 3 == 0) home = glms_vec2_lerp(home, on_ground(level->open_water), 0.45f);
        vec3s phases = glms_vec3_scale(scattered_in_cube(i), GLM_PIf),
              stray = scattered_in_cube(i + FIREFLY_COUNT);
        float slow = (float)(3 + i % 4) * turn, quick = (float)(17 + i % 7) * turn;
        float x =
            home.x + 1.2f * stray.x + 0.7f * sinf(slow + phases.x) + 0.15f * sinf(quick + phases.y);
        float z =
            home.y + 1.2f * stray.z + 0.7f * cosf(slow + phases.z) + 0.15f * cosf(quick + phases.x);
        float height = 0.7f + 0.4f * stray.y + 0.16f * sinf(quick + phases.z);
        float flash = glm_smoothstep(-0.5f, 0.9f, sinf((float)(28 + i % 13) * turn + phases.y));
        fireflies[i] =
            (FireflyInstance){{{x, height + fmaxf(terrain_height(&world->terrain, x, z), 0), z}},
                              out * (0.04f + flash)};
    }
    return FIREFLY_COUNT;
}
