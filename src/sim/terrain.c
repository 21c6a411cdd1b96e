#include "sim/terrain.h"

#include "base/random.h"

/* The shoreline stays between these distances from the origin, and the island's within the third.
 */
#define SHORE_NEAREST 5.7f
#define SHORE_FARTHEST 7.8f
#define ISLAND_FARTHEST 1.9f

const Boulder terrain_boulders[BOULDER_COUNT] = {
    {-5.9f, -2.6f, 0.62f}, {-5.2f, -3.4f, 0.30f}, {-6.3f, -1.6f, 0.36f}, {4.3f, -5.3f, 0.70f},
    {5.2f, -4.4f, 0.38f},  {3.5f, -5.2f, 0.24f},  {5.0f, 4.3f, 0.46f},   {4.3f, 4.7f, 0.22f},
    {-3.9f, 5.0f, 0.40f},  {-3.2f, 5.2f, 0.20f},  {1.2f, -2.3f, 0.27f},  {-1.25f, -3.4f, 0.32f},
};

static float length(float x, float z) {
    return sqrtf(x * x + z * z);
}

/* Both are about the distance to a waterline: positive on land. */
static float beyond_shore(float x, float z) {
    float distance = length(x, z) + 1e-6f;
    float bays = noise_fractal(1.3f * x / distance + 3.7f, 1.3f * z / distance + 8.2f, 2);
    /* The launcher needs a straight beach. */
    float wild = 1 - 0.85f * glm_smoothstep(0.8f, 0.98f, z / distance);
    float shore = 6.7f + 1.1f * bays * wild + 0.16f * noise(1.1f * x, 1.1f * z);
    return distance - glm_clamp(shore, SHORE_NEAREST, SHORE_FARTHEST);
}

static float within_island(float x, float z) {
    return 1.42f + 0.25f * noise(0.9f * x + 2.5f, 0.9f * z) -
           length(x - TARGET_SITE.x, z - TARGET_SITE.z);
}

/* A gentle beach that levels off: to a bank on one side, and to the bed on the other. */
static float beach(float inland) {
    return inland > 0 ? 0.3f * inland / (inland + 1.1f) : 0.95f * inland / (3.2f - inland);
}

float terrain_beside_sunset(float x, float z) {
    float ahead = 10.6f - z;
    return ahead > 1 ? glm_clamp_zo(fabsf((x - 2) / ahead + 0.37f) / 0.35f) : 1;
}

static float grassland(float x, float z, float distance) {
    float knolls = 0.5f + 0.5f * noise(x / 55, z / 55);
    float hills = 0.55f + 0.5f * noise(x / 150 + 4.4f, z / 150 + 0.6f);
    return 3.2f * knolls * glm_smoothstep(30, 100, distance) +
           14 * hills * glm_smoothstep(70, 400, distance);
}

float terrain_dune_phase(float x, float z) {
    float distance = length(x, z), spread = 1 / (distance + 45), outward = distance * spread;
    float snaking = noise(2.2f * x * spread + 0.3f, 2.2f * z * spread + 7 * outward);
    return 0.3f + 0.6f * outward + 0.42f * snaking + TERRAIN_DUNES * atan2f(z, x) / (2 * GLM_PIf);
}

/* Farther out the dunes flatten, and the skyline's own rise behind them. */
static float desert(float x, float z, float distance) {
    const float crest = 0.65f;
    float phase = terrain_dune_phase(x, z), along = phase - floorf(phase);
    float dune = glm_smooth(fminf(along / crest, (1 - along) / (1 - crest)));
    return 2.9f * dune * glm_smoothstep(30, 80, distance) +
           2.5f * glm_smoothstep(60, 300, distance);
}

static float level_site(float height, vec3s site, float x, float z, float inner, float outer) {
    return glm_lerp(site.y, height, glm_smoothstep(inner, outer, length(x - site.x, z - site.z)));
}

float terrain_height(Ground ground, float x, float z) {
    float distance = length(x, z);
    float inland = fmaxf(beyond_shore(x, z), within_island(x, z));
    float height = beach(inland);
    if (inland <= 0) return height;

    height *= 1 + 0.3f * noise(0.5f * x, 0.5f * z);
    height += (0.55f + 0.5f * noise(x / 11 + 1.5f, z / 11)) * glm_smoothstep(11, 26, distance);
    height = level_site(height, LAUNCHER_SITE, x, z, 0.45f, 0.75f);
    height = level_site(height, TARGET_SITE, x, z, 0.86f, 1.3f);
    if (distance <= TERRAIN_SHARED_RADIUS) return height;
    float far = ground == GROUND_GRASS ? grassland(x, z, distance) : desert(x, z, distance);
    return height + far * (0.5f + 0.5f * glm_smooth(terrain_beside_sunset(x, z)));
}

bool terrain_is_water(float x, float z) {
    float distance = length(x, z);
    if (distance > SHORE_FARTHEST) return false;
    if (distance >= SHORE_NEAREST && beyond_shore(x, z) >= 0) return false;
    bool near_island = length(x - TARGET_SITE.x, z - TARGET_SITE.z) < ISLAND_FARTHEST;
    if (near_island && within_island(x, z) >= 0) return false;
    if (!near_island && distance < 5) return true;
    for (const Boulder *stone = terrain_boulders; stone < terrain_boulders + BOULDER_COUNT; stone++)
        if (length(x - stone->x, z - stone->z) < 0.75f * stone->radius) return false;
    return true;
}
