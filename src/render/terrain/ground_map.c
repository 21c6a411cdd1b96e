/* Edges are kept as signed distances, which stay sharp between texels a hand's length apart. */
#include "render/terrain/ground_map.h"
#include "render/programs.h"

#include "base/integers.h"

#include <string.h>

/* In metres. */
#define NARROWEST_BEACH 0.17f
#define WIDEST_BEACH 0.85f
#define PATH_WANDER 0.2f

enum { MAP_CELLS = 384 };

typedef struct {
    uint8_t into_turf, off_path;
    uint8_t earthiness; /* of what is bare: sand on a beach, and earth on a bank */
    uint8_t mown;
} Texel;

static float cell_middle(int index) {
    return ((float)index + 0.5f) * GROUND_MAP_SIZE / MAP_CELLS - GROUND_MAP_SIZE / 2;
}

static int cell_at(float metres) {
    return (int)glm_clamp((metres / GROUND_MAP_SIZE + 0.5f) * MAP_CELLS, 0, MAP_CELLS - 1);
}

static uint8_t encode_share(float share) {
    return (uint8_t)(255 * glm_clamp_zo(share) + 0.5f);
}

static uint8_t encode_distance(float metres) {
    return encode_share(0.5f + metres / GROUND_DISTANCE_RANGE);
}

/* From 0 on a bank, where turf comes down to the water, to 1 on an open beach. */
static float sandiness(const Terrain *terrain, vec2s place) {
    const float launcher_beach = 4; /* metres round it */
    float by_launcher =
        1 - glms_vec2_distance(place, on_ground(terrain->level.launcher)) / launcher_beach;
    return glm_smoothstep(
        -0.15f, 0.5f, noise(place.x / 3.4f + 5.2f, place.y / 3.4f + 1.7f) + fmaxf(by_launcher, 0));
}

static float beyond_beach(const Terrain *terrain, vec2s place, float sand) {
    float inland = terrain_distance_inland(terrain, place.x, place.y);
    if (inland < 0) return inland - NARROWEST_BEACH;
    float width = glm_lerp(NARROWEST_BEACH, WIDEST_BEACH, sand) *
                  (1 + (0.85f - 0.5f * sand) * noise(1.7f * place.x, 1.7f * place.y));
    return terrain_distance_to_beach(terrain, place.x, place.y) - width;
}

/* Feet wear a path unevenly. */
static float wander(vec2s place) {
    return PATH_WANDER * noise(1.1f * place.x, 1.1f * place.y);
}

float ground_into_turf(const Terrain *terrain, float x, float z) {
    vec2s place = {{x, z}};
    return fminf(beyond_beach(terrain, place, sandiness(terrain, place)),
                 level_distance_to_path(&terrain->level, terrain->ground, place) + wander(place));
}

static void draw_path_segment(uint8_t off_path[][MAP_CELLS], vec2s from, vec2s to, float width) {
    float reach = width / 2 + GROUND_DISTANCE_RANGE / 2 + PATH_WANDER;
    vec2s low = glms_vec2_subs(glms_vec2_minv(from, to), reach);
    vec2s high = glms_vec2_adds(glms_vec2_maxv(from, to), reach);
    for (int row = cell_at(low.y); row <= cell_at(high.y); row++)
        for (int column = cell_at(low.x); column <= cell_at(high.x); column++) {
            vec2s place = {{cell_middle(column), cell_middle(row)}};
            /* It peters out before the map ends. */
            float overgrown = glm_smoothstep(0.38f * GROUND_MAP_SIZE, 0.48f * GROUND_MAP_SIZE,
                                             glms_vec2_norm(place));
            float off = sqrtf(distance_to_edge_squared(place, from, to)) - width / 2 + overgrown;
            off_path[row][column] =
                (uint8_t)int_min(off_path[row][column], encode_distance(off + wander(place)));
        }
}

static float within_area(Area area, vec2s place) {
    return glm_min(glm_min(place.x - area.low.x, area.high.x - place.x),
                   glm_min(place.y - area.low.y, area.high.y - place.y));
}

static Texel texel_at(const Terrain *terrain, vec2s place, uint8_t off_path) {
    Texel texel = {off_path, off_path, 255,
                   encode_share(2 * within_area(terrain->level.lawn, place))};
    if (glms_vec2_norm2(place) >
        glm_pow2(terrain->water_reach + WIDEST_BEACH + GROUND_DISTANCE_RANGE))
        return texel;
    float sand = sandiness(terrain, place), beyond = beyond_beach(terrain, place, sand);
    texel.into_turf = (uint8_t)int_min(off_path, encode_distance(beyond));
    texel.earthiness = encode_share(1 - sand + fmaxf(2 * beyond, 0));
    return texel;
}

void ground_map_build(Texture *map, const Terrain *terrain) {
    const Level *level = &terrain->level;
    uint8_t off_path[MAP_CELLS][MAP_CELLS];
    memset(off_path, 255, sizeof off_path);
    for (const Polyline *line = level->polylines; line < level->polylines + level->polyline_count;
         line++) {
        if (line->kind != POLYLINE_PATH || !line->on_ground[terrain->ground]) continue;
        const vec2s *corners = level->polyline_corners + line->first;
        for (int i = 1; i < line->count; i++)
            draw_path_segment(off_path, corners[i - 1], corners[i], line->size);
    }

    texture_create(map, &(TextureDesc){MAP_CELLS, MAP_CELLS, .format = FORMAT_RGBA8}, NULL);
    for (int row = 0; row < MAP_CELLS; row++) {
        Texel texels[MAP_CELLS];
        for (int column = 0; column < MAP_CELLS; column++)
            texels[column] = texel_at(terrain, (vec2s){{cell_middle(column), cell_middle(row)}},
                                      off_path[row][column]);
        texture_update(map, row, 1, texels, MAP_CELLS);
    }
}
