#include "render/structures/stream.h"

#include "sim/spout.h"

enum { SEGMENTS = 44, DROPS = 36, FROTH = 56, BUBBLES = 24 };
_Static_assert(SEGMENTS + DROPS + FROTH + BUBBLES == QUADS_FOR_A_SPOUT, "they must add up");

#define LIP_RADIUS 0.021f
#define EXPOSURE 0.012f /* seconds of a drop's flight that blur into one frame */

typedef struct {
    vec3s lip, velocity, landing;
    double seconds;
} Stream;

/* Each small thing lives over and over, differently each time. Returns the share of this life that
 * has passed, and sets the numbers for it. */
static float live(const Stream *stream, int number, float lifetime, Random *random) {
    double lives = stream->seconds / lifetime + 0.618034 * number;
    *random = random_seeded((uint64_t)lives * QUADS_FOR_A_SPOUT + (uint64_t)number, STREAM_EFFECTS);
    return (float)(lives - floor(lives));
}

static vec3s fall(vec3s from, vec3s velocity, float seconds) {
    from.y -= GRAVITY / 2 * seconds * seconds;
    return glms_vec3_muladds(velocity, seconds, from);
}

/* The water that left the lip `age` seconds ago. It thins as it speeds up, and surface tension
 * gathers it into beads. */
static vec3s stream_at(const Stream *stream, float age, float *radius) {
    float born = (float)fmod(stream->seconds, 256) - age;
    vec3s wobble = {{noise(9 * born, 0.5f), 0, noise(9 * born, 7.5f)}};
    float speed = hypotf(SPOUT_SPEED, GRAVITY * age), beading = fminf(0.12f + 3.2f * age, 1.1f);
    *radius =
        LIP_RADIUS * powf(SPOUT_SPEED / speed, 0.35f) * (1 + beading * noise(47 * born, 3.5f));
    return fall(stream->lip, glms_vec3_muladds(wobble, 0.045f, stream->velocity), age);
}

static StreamQuad segment(const Stream *stream, int number, float seconds_to_land) {
    const float in_pipe = 0.04f;
    float step = (seconds_to_land + in_pipe + 0.01f) / SEGMENTS,
          age = (float)number * step - in_pipe;
    StreamQuad quad = {.whiteness = 0.04f + 0.36f * glm_pow2((float)number / SEGMENTS),
                       .opacity = 1};
    quad.from = stream_at(stream, age, &quad.radii.x);
    quad.to = stream_at(stream, age + step, &quad.radii.y);
    return quad;
}

static StreamQuad round_quad(vec3s from, vec3s to, float radius, float whiteness, float opacity) {
    return (StreamQuad){from, to, {{radius, radius}}, whiteness, opacity, 1};
}

static StreamQuad drop(const Stream *stream, int number) {
    const float lifetime = 0.42f;
    Random random;
    float age = lifetime * live(stream, number, lifetime, &random);
    vec3s velocity =
        glms_vec3_muladds(random_in_ball(&random), 0.85f, glms_vec3_scale(stream->velocity, 0.2f));
    velocity.y = random_between(&random, 0.7f, GRAVITY * lifetime / 2);
    vec3s at = fall(stream->landing, velocity, age);
    return round_quad(at, fall(stream->landing, velocity, age + EXPOSURE),
                      random_between(&random, 0.003f, 0.008f), 0.55f, at.y > 0);
}

/* It boils up white, and then drifts off as clear bubbles, which burst. */
static StreamQuad froth(const Stream *stream, int number, const Ripple *swell) {
    Random random;
    bool is_boil = number % 2;
    float share = live(stream, number, is_boil ? 0.33f : 2.1f, &random);
    vec3s away = glms_vec3_normalize(at_height(on_ground(random_in_ball(&random)), 0));
    float reach = random_between(&random, 0.3f, 1) * (is_boil ? 0.12f : 0.5f);
    float radius = random_between(&random, 0.5f, 1) * (is_boil ? 0.017f : 0.016f);
    vec3s at = glms_vec3_muladds(away, reach * sqrtf(share), stream->landing);
    at.y = swell_height(swell, at) + 0.006f +
           (is_boil ? 0.16f * share * (1 - share) * (1 - 8 * reach) : 0);
    return round_quad(at, at, radius, is_boil ? 1 : 0.6f * (1 - share) * (1 - share),
                      is_boil ? 1 - share * share : fminf(8 * (1 - share), 1));
}

/* The stream drags air down with it. */
static StreamQuad bubble(const Stream *stream, int number) {
    Random random;
    float share = live(stream, number, 1.1f, &random), sunk = sqrtf(share);
    vec3s at = glms_vec3_muladds(random_in_ball(&random), 0.02f + 0.14f * share, stream->landing);
    at.y = -random_between(&random, 0.08f, 0.33f) * 4 * sunk * (1 - sunk) - 0.01f;
    return round_quad(at, at, random_between(&random, 0.004f, 0.011f), 0.5f, 1);
}

int streams_list(StreamQuad quads[STREAM_CAPACITY], const Frame *frame) {
    const World *world = frame->world;
    const Level *level = &world->terrain.level;
    int count = 0;
    for (int i = 0; world->settings.life && i < level->structure_count; i++) {
        const Structure *spout = &level->structures[i];
        if (spout->kind != STRUCTURE_SPOUT || count == STREAM_CAPACITY) continue;
        vec2s ahead = glms_vec2_normalize(glms_vec2_sub(spout->end, spout->place));
        Stream stream = {spout_lip(spout), at_height(glms_vec2_scale(ahead, SPOUT_SPEED), 0),
                         at_height(spout->end, 0),
                         ((double)world->tick + frame->alpha) / TICKS_PER_SECOND + i};
        for (int k = 0; k < BUBBLES; k++, count++) quads[count] = bubble(&stream, count);
        for (int k = 0; k < SEGMENTS; k++)
            quads[count++] = segment(&stream, k, spout_fall_seconds(spout));
        for (int k = 0; k < FROTH; k++, count++) quads[count] = froth(&stream, count, world->swell);
        for (int k = 0; k < DROPS; k++, count++) quads[count] = drop(&stream, count);
    }
    return count;
}
