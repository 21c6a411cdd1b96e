#include "sim/splash.h"

#include "sim/direction.h"
#include "sim/units.h"

/* Lengths are in metres, for a splash of size 1. */
#define CROWN_HEIGHT 0.6f
#define LIP_RADIUS 0.016f
#define SCALLOP_DEPTH 0.14f /* of the lip between two fingers, as a share of its height */
#define LEAN_PER_SPEED 0.035f
#define JET_SPEED 6.4f
#define SLOWEST_JET_BEAD 0.22f /* as a share of the fastest */
/* A thread takes this long to thin away. */
#define NECKING_TIME 0.2f

#define SMALLEST_WITH_SIDE_JETS 0.6f

enum { SIDE_JETS = 3, CHANCES_TO_A_LIGAMENT = 64 };

Splash splash_make(vec3s centre, vec3s velocity, float size, float depth, Random *random) {
    Splash splash = {.centre = vec3_flattened(centre), .size = size, .depth = depth};
    splash.lean = glms_vec2_scale(on_ground(velocity), LEAN_PER_SPEED);
    splash.lean = glms_vec2_clamp(splash.lean, -0.2f, 0.2f);
    splash.finger_count = 7 + (int)(14.5f * sqrtf(fminf(size, 1)));
    splash.chances.state = random_bits(random);
    return splash;
}

float splash_time(const Splash *splash, float seconds) {
    return seconds / sqrtf(splash->size);
}

float splash_cavity_depth(const Splash *splash, const Terrain *terrain) {
    float room = -terrain_height(terrain, splash->centre.x, splash->centre.z);
    return fmaxf(fminf(splash->size * (0.3f + splash->depth), 0.9f * room), 0);
}

static float chance(const Splash *splash, int ligament, int detail, float low, float high) {
    Random random = random_skipped(splash->chances, ligament * CHANCES_TO_A_LIGAMENT + detail);
    return random_between(&random, low, high);
}

/* Bhaskara's approximation. */
static float sine_of_turns(float turns) {
    float half = 2 * (turns - floorf(turns)), part = half < 1 ? half : half - 1;
    float arch = part * (1 - part);
    return (half < 1 ? 16 : -16) * arch / (5 - 4 * arch);
}

vec3s around(float turns) {
    return (vec3s){{sine_of_turns(turns + 0.25f), 0, sine_of_turns(turns)}};
}

/* What thicknesses are scaled by. Surface tension makes a small splash plumper than a large one. */
static float girth_of(const Splash *splash) {
    return splash->size * (1 + 1.3f / (1 + 90 * splash->size * splash->size));
}

/* From a splash of size 1 at the origin to this one. It is sheared, so that it leans. */
static vec3s to_world(const Splash *splash, vec3s point) {
    point.x += splash->lean.x * point.y;
    point.z += splash->lean.y * point.y;
    return glms_vec3_muladds(point, splash->size, splash->centre);
}

/* --- The crown */

/* Fingers are evenly spaced in `turns`, and this crowds them here and there. */
static vec3s crown_direction(const Splash *splash, float turns) {
    float phase = chance(splash, 0, 10, 0, 1);
    return around(turns + 0.016f * sine_of_turns(3 * turns + phase) +
                  0.008f * sine_of_turns(7 * turns + 5 * phase));
}

CrownSection splash_crown(const Splash *splash, float time, float turns) {
    float age = glm_clamp_zo(time / CROWN_TIME), spread = sqrtf(age);
    float phase = chance(splash, 0, 11, 0, 1);
    float lobes =
        0.1f * sine_of_turns(2 * turns + phase) + 0.09f * sine_of_turns(5 * turns + 7 * phase);
    vec3s outward = crown_direction(splash, turns);
    lobes += 0.06f * sine_of_turns(9 * turns + 3 * phase);
    /* The side that the thing was heading for is the higher. */
    lobes += splash->lean.x * outward.x + splash->lean.y * outward.z;
    /* The lip hangs in an arc from each finger to the next. */
    float between = turns * (float)splash->finger_count;
    between -= floorf(between);
    float sag = SCALLOP_DEPTH * 4 * between * (1 - between) * spread;

    float rise = 1.87f * spread * (1 - age * age); /* which peaks at 1 */
    vec3s lip = glms_vec3_scale(outward, (0.14f + 0.72f * spread) * (1 + 0.3f * (lobes - sag)));
    lip.y = CROWN_HEIGHT * rise * (1 + lobes - sag) - LIP_RADIUS * age * age;
    vec3s foot = glms_vec3_scale(outward, 0.13f + 0.36f * spread + 0.3f * age * age);
    /* Surface tension draws the sheet into the lip, which thickens. */
    float thickness = (0.5f + 0.85f * spread) * (1 + 2 * lobes - 1.2f * sag);
    /* At last it beads too, and its necks thin away. */
    float beads = 0.5f + 0.5f * sine_of_turns(2 * between + 0.25f + 3 * lobes);
    thickness *= 1 + (0.1f + 0.85f * glm_smoothstep(0.4f, 0.9f, age)) * (1.3f * beads - 1);
    return (CrownSection){to_world(splash, foot), to_world(splash, lip),
                          girth_of(splash) * LIP_RADIUS * thickness};
}

/* --- Ligaments */

/* A bead swells with the water that its thread loses. */
static Bead make_bead(const Splash *splash, vec3s centre, float radius, float time, float parting) {
    float thread = fminf((parting - time) / NECKING_TIME, 1);
    if (splash->size < SMALLEST_PARTING_SPLASH) thread = fmaxf(thread, 0.25f);
    radius *= girth_of(splash);
    return (Bead){centre, radius * (1.12f - 0.12f * fmaxf(thread, 0)),
                  thread > 0 ? radius * sqrtf(thread) : 0};
}

static void make_finger(const Splash *splash, float time, int index, Ligament *finger) {
    if (time >= CROWN_TIME) return;
    float turns = (float)index / (float)splash->finger_count;
    CrownSection root = splash_crown(splash, time, turns);
    vec3s way =
        glms_vec3_scale(crown_direction(splash, turns + chance(splash, index, 0, -0.04f, 0.04f)),
                        chance(splash, index, 1, 0.35f, 0.8f) + 0.5f * time);
    way.y = 1 - time;
    way = vec3_with_length(way, splash->size * chance(splash, index, 2, 0.3f, 1.25f) *
                                    (time + 0.22f * sqrtf(time)));
    float first_parting = chance(splash, index, 3, 0.1f, 0.3f);
    finger->count = FINGER_BEADS;
    finger->beads[0] = (Bead){root.lip, 1.1f * root.lip_radius, root.lip_radius};
    for (int i = 1; i < FINGER_BEADS; i++) {
        float along = (float)i / (FINGER_BEADS - 1);
        float radius = chance(splash, index, 4 + i, 0.007f, 0.019f) * fminf(0.55f + 3 * time, 1);
        finger->beads[i] =
            make_bead(splash, glms_vec3_muladds(way, along * (0.7f + 0.3f * along), root.lip),
                      radius, time, first_parting + 0.4f * (1 - along));
    }
}

/* Its beads all leave the water together and fly freely, the tip fastest, so it stretches. */
static void make_jet(const Splash *splash, float time, int index, Ligament *jet) {
    time -= JET_START;
    if (time <= 0 || splash->depth == 0) return;
    int side = index - splash->finger_count;
    float vigour = sqrtf(splash->depth) * (side ? chance(splash, index, 40, 0.68f, 0.88f) : 1);
    float phase = chance(splash, index, 0, 0, 1), girth = side ? 0.42f : 1;
    vec3s tilt = glms_vec3_scale(around((float)side / SIDE_JETS + 0.15f * phase), side ? 0.17f : 0);
    jet->count = JET_BEADS;
    for (int i = 0; i < JET_BEADS; i++) {
        float along = glm_clamp_zo(((float)i + chance(splash, index, 1 + i, -0.38f, 0.38f)) /
                                   (JET_BEADS - 1));
        float speed = JET_SPEED * vigour * glm_lerp(SLOWEST_JET_BEAD, 1, along);
        vec3s centre = glms_vec3_scale(around(phase + 2.3f * along), 0.15f * along * time);
        centre = glms_vec3_muladds(tilt, speed * time * along, centre);
        centre.y = (speed - GRAVITY / 2 * time) * time - 0.1f;
        /* It starts as a smooth spike, and grows lumpy and thin as it stretches. */
        bool is_knob = splash->size < SMALLEST_PARTING_SPLASH && i == JET_BEADS - 1;
        float lump =
            is_knob ? 0.9f
                    : chance(splash, index, 20 + i, -0.5f, 0.3f) * along * fminf(2.5f * time, 1);
        float stoutness = 1.15f - 0.2f * time + (0.55f - along * along) / (1 + 25 * time * time);
        float radius = girth * glm_lerp(0.135f, 0.04f, sqrtf(along)) * (1 + lump) * stoutness;
        float parting =
            vigour * (side ? 0.7f : 1.0f) * (0.2f + (1 - along) * (0.95f + 0.5f * along));
        jet->beads[i] = make_bead(splash, to_world(splash, centre), radius, time, parting);
    }
}

int splash_ligament_count(const Splash *splash) {
    return splash->finger_count + 1 + (splash->size > SMALLEST_WITH_SIDE_JETS ? SIDE_JETS : 0);
}

void splash_ligament(const Splash *splash, float time, int index, Ligament *ligament) {
    ligament->count = 0;
    if (index < splash->finger_count)
        make_finger(splash, time, index, ligament);
    else
        make_jet(splash, time, index, ligament);
}
