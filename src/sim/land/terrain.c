#include "sim/land/terrain.h"

#include "sim/land/noise.h"

/* The shoreline stays between these distances from the origin, and the island's within the third.
 */
static const float SHORE_NEAREST = 5.7f, SHORE_FARTHEST = 7.8f, ISLAND_FARTHEST = 1.9f;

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

static float grassland(float x, float z, float distance) {
    float knolls = 0.5f + 0.5f * noise_fractal(x / 70, z / 70, 2);
    float hills = 0.5f + 0.6f * noise_fractal(x / 310 + 4, z / 310, 3);
    float ridges = 1 - fabsf(noise_fractal(x / 800 + 9, z / 800 + 2, 4));
    return 5 * knolls * glm_smoothstep(30, 110, distance) +
           46 * hills * hills * glm_smoothstep(110, 480, distance) +
           210 * ridges * ridges * glm_smoothstep(650, 1700, distance);
}

static float desert(float x, float z, float distance) {
    float crests = 1 - fabsf(noise(x / 60 + 0.4f * noise(x / 45, z / 45), z / 38));
    float mesas = glm_smoothstep(0.05f, 0.3f, noise_fractal(x / 420 + 2, z / 420 + 7, 3));
    return crests * crests *
               (3 * glm_smoothstep(30, 60, distance) + 11 * glm_smoothstep(50, 260, distance)) +
           125 * mesas * glm_smoothstep(650, 1000, distance);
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
    return height + (ground == GROUND_GRASS ? grassland(x, z, distance) : desert(x, z, distance));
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
