/* The fireworks after a win. They are a function of time, with no state, and stand before the eye,
 * so that every camera and every shape of window has them. */
#include "base/array.h"
#include "render/effects/effects_private.h"

/* In radians. The camera lifts until there is room for them this high. */
#define ELEVATION 0.23f
#define BURST_RADIUS 0.2f
#define CLIMB_SECONDS ((float)FIREWORK_TICKS * TICK_SECONDS)
#define DRAG 5.4f   /* a second */
#define DROOP 0.26f /* radii a second, which is a star's terminal speed */
#define GOLDEN_TURN 0.381966f

enum { STARS = 84, PISTIL_STARS = 26, MOST_EMBERS = 7 };

typedef struct {
    int beat;
    vec2s offset; /* across, as a share of half the view; and up, in radians */
    float size;
    vec3s colour, pistil_colour;
} Shell;

/* clang-format off */
#define GOLD {{1, 0.36f, 0.025f}}
#define CRIMSON {{1, 0.025f, 0.03f}}
#define ROSE {{1, 0.04f, 0.32f}}
#define EMERALD {{0.04f, 0.8f, 0.09f}}
#define AZURE {{0.03f, 0.42f, 1}}

/* The first two beats come before the result card, so they have the most. */
static const Shell shells[] = {
    {1, {{0, 0.01f}}, 1.1f, GOLD, CRIMSON},
    {1, {{-0.52f, -0.04f}}, 0.75f, CRIMSON, GOLD},
    {1, {{0.55f, -0.02f}}, 0.8f, ROSE, AZURE},
    {2, {{-0.3f, 0.07f}}, 0.65f, EMERALD, GOLD},
    {2, {{0.3f, 0.08f}}, 0.6f, AZURE, ROSE},
    {3, {{-0.66f, 0.02f}}, 0.9f, GOLD, EMERALD},
    {4, {{0.64f, 0.02f}}, 0.95f, CRIMSON, GOLD},
    {5, {{-0.52f, -0.02f}}, 0.8f, ROSE, AZURE},
    {FIREWORK_COUNT, {{0.56f, 0}}, 1.05f, GOLD, EMERALD},
    {FIREWORK_COUNT, {{-0.68f, 0.06f}}, 0.7f, AZURE, GOLD},
};
static const vec3s ember_colour = GOLD, white_heat = {{1, 0.8f, 0.5f}};
/* clang-format on */

typedef struct {
    vec3s centre;
    vec3s reach;  /* from the centre to where the air would stop it, but for its weight */
    float radius; /* of its burst, which all its sizes go with */
    float seconds, lifetime;
    vec3s colour;
} Star;

static vec3s star_position(const Star *star, float seconds) {
    float spread = 1 - expf(-DRAG * seconds);
    vec3s position = glms_vec3_muladds(star->reach, spread, star->centre);
    position.y -= DROOP * star->radius * (seconds - spread / DRAG);
    return position;
}

static vec3s heated(vec3s colour, float brightness, float whiteness) {
    return glms_vec3_scale(glms_vec3_lerp(colour, white_heat, whiteness), brightness);
}

/* What a star sheds along its way hangs there, sinks, twinkles and cools. */
static void add_embers(EffectsPass *effects, const Frame *frame, const Star *star, Random *random) {
    int count = frame->quality == QUALITY_LOW ? MOST_EMBERS / 2 : MOST_EMBERS;
    for (int i = 0; i < count; i++) {
        float chance = random_between(random, 0, 1), shed = 0.07f + 0.8f * chance * chance;
        vec3s drift = glms_vec3_scale(random_in_ball(random), 0.12f * star->radius);
        float seconds = star->seconds - shed,
              heat = 1 - seconds / (star->lifetime * random_between(random, 0.5f, 0.95f));
        if (seconds < 0 || heat < 0) continue;
        drift.y -= 0.16f * star->radius * seconds;
        float twinkle =
            frame->reduced_motion ? 0.7f : 0.65f + 0.35f * sinf(17 * seconds + 90 * chance);
        streaks_add(effects,
                    (Streak){glms_vec3_muladds(drift, seconds, star_position(star, shed)),
                             .radius = 0.013f * star->radius * twinkle,
                             .colour = heated(ember_colour, 0.6f + 4 * heat * twinkle, 0.2f * heat),
                             .strength = fminf(2 * heat, 12 * seconds), .solidity = 0.9f});
    }
}

/* A long thin trail, a short thick one and a core, all from the same head. They are solid, or they
 * would be lost against the sky. */
static void add_star(EffectsPass *effects, const Frame *frame, const Star *star) {
    static const struct {
        float seconds, radius, brightness, whiteness;
    } layers[] = {{0.8f, 0.009f, 2, 0}, {0.3f, 0.017f, 3.4f, 0.005f}, {0.03f, 0.011f, 8, 0.55f}};
    float age = star->seconds / star->lifetime, heat = 1 - age * age;
    if (heat <= 0) return;
    /* While they are crowded they are small, or they would run together into a blot. */
    float opened = glm_smoothstep(-0.1f, frame->reduced_motion ? 0.6f : 0.36f, star->seconds);
    vec3s head = star_position(star, star->seconds);
    for (int i = 0; i < ARRAY_COUNT(layers); i++) {
        float since = fmaxf(star->seconds - layers[i].seconds, 0.12f * star->seconds);
        streaks_add(effects,
                    (Streak){head, glms_vec3_sub(head, star_position(star, since)),
                             layers[i].radius * star->radius * opened * (0.4f + 0.6f * heat),
                             heated(star->colour, layers[i].brightness * (0.3f + 0.7f * heat),
                                    layers[i].whiteness * heat * heat),
                             fminf(2.5f * heat, 1), .solidity = 0.9f});
    }
}

/* The stars are spread evenly over a sphere, as they are packed in the shell. */
static void add_sphere(EffectsPass *effects, const Frame *frame, Star pattern, int count,
                       Random *random) {
    for (int i = 0; i < count; i++) {
        float up = (2 * (float)i + 1) / (float)count - 1;
        vec3s way = glms_vec3_scale(around(GOLDEN_TURN * (float)i), sqrtf(1 - up * up));
        way.y = up;
        Star star = pattern;
        star.reach =
            glms_vec3_mul(glms_vec3_muladds(random_in_ball(random), 0.13f, way), star.reach);
        star.lifetime *= random_between(random, 0.75f, 1);
        add_embers(effects, frame, &star, random);
        add_star(effects, frame, &star);
    }
}

static void add_burst(EffectsPass *effects, const Frame *frame, const Shell *shell, Star star) {
    Random random = random_seeded((uint64_t)(shell - shells), STREAM_EFFECTS);
    float glow = fmaxf(1 - star.seconds / 0.9f, 0), flash = fmaxf(1 - star.seconds / 0.4f, 0);
    if (glow > 0 && !frame->reduced_motion)
        streaks_add(effects, (Streak){star.centre, .radius = 1.3f * star.radius,
                                      .colour = shell->colour, .strength = 0.7f * glow * glow});
    star.reach = glms_vec3_broadcast(star.radius);
    star.colour = shell->colour;
    add_sphere(effects, frame, star, STARS, &random);
    star.reach = glms_vec3_broadcast(0.42f * star.radius);
    star.colour = shell->pistil_colour;
    star.lifetime *= 0.7f;
    add_sphere(effects, frame, star, PISTIL_STARS, &random);
    if (flash > 0 && !frame->reduced_motion)
        streaks_add(effects, (Streak){star.centre, .radius = 0.2f * star.radius,
                                      .colour = white_heat, .strength = 6 * flash * flash});
}

/* It slows as it climbs from the water, and is still for an instant before it bursts. */
static void add_rocket(EffectsPass *effects, const Star *star) {
    float left = -star->seconds / CLIMB_SECONDS;
    vec3s head = star->centre;
    head.y *= 1 - left * left;
    vec3s trail = glms_vec3_scale(GLMS_YUP, head.y * (0.15f + 0.6f * left));
    streaks_add(effects, (Streak){head, trail, 0.012f * star->radius,
                                  heated(ember_colour, 3, 0.05f), 1, .solidity = 0.9f});
    streaks_add(effects, (Streak){head, .radius = 0.07f * star->radius, .colour = white_heat,
                                  .strength = 6});
}

void fireworks_add(EffectsPass *effects, const Frame *frame, vec2s half_view) {
    float seconds = celebration_seconds(&frame->world->effects, frame->alpha);
    if (seconds == 0) return;
    const View *view = &frame->view;
    vec3s right = view_right(view), ahead = glms_vec3_cross(GLMS_YUP, right);
    float range = glm_clamp(0.85f * view->focus, 5, 12);
    float scale = fminf(1.6f * half_view.x, 1); /* a tall window has less room */
    float top = asinf(glm_clamp(view->forward.y, -1, 1)) + atanf(half_view.y);
    for (const Shell *shell = shells; shell < shells + ARRAY_COUNT(shells); shell++) {
        float elevation = fminf(ELEVATION, top - BURST_RADIUS) + shell->offset.y;
        vec3s way =
            glms_vec3_muladds(ahead, cosf(elevation), glms_vec3_scale(GLMS_YUP, sinf(elevation)));
        way = glms_vec3_muladds(right, 0.85f * shell->offset.x * half_view.x, way);
        Star star = {glms_vec3_muladds(way, range, view->eye),
                     .radius = BURST_RADIUS * scale * shell->size * range,
                     .seconds = seconds - (float)shell->beat * CLIMB_SECONDS,
                     .lifetime = FIREWORK_SECONDS};
        if (star.seconds >= 0 && star.seconds < 1.6f * star.lifetime)
            add_burst(effects, frame, shell, star);
        else if (star.seconds < 0 && star.seconds > -CLIMB_SECONDS)
            add_rocket(effects, &star);
    }
}
