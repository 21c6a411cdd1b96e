#include "sim/terrain.h"

#include "base/hash.h"
#include "base/integers.h"

#include <string.h>

#define CELL (FIELD_SIZE / FIELD_CELLS)
/* The bank levels off towards this height, and has half of it this far inland. */
#define BANK_HEIGHT 0.3f
#define BANK_WIDTH 1.1f
#define TURF_INLAND 1.8f
#define KNOLL_INLAND 2.0f /* they have their full height from here */
/* Within a walled waterline's edging, the land climbs to this height between these distances. */
#define EDGED_BANK_HEIGHT 0.1f
#define CLIMB_START 0.06f
#define CLIMB_END 0.22f
#define SHOAL_TOP 0.6f /* the share of its radius that is level */
#define HILLS_START 30.0f

static float length(float x, float z) {
    return sqrtf(x * x + z * z);
}

/* --- The distance field */

typedef struct {
    Terrain *terrain;
    float (*field)[FIELD_CELLS + 1];
    vec2s edge_ends[OUTLINE_CORNER_CAPACITY]; /* each edge starts at the corner of its number */
    int16_t nearest[FIELD_CELLS + 1][FIELD_CELLS + 1];
} FieldBuilder;

static float field_place(int index) {
    return (float)index * CELL - FIELD_SIZE / 2;
}

static int field_index(float place) {
    return (int)((place + FIELD_SIZE / 2) / CELL);
}

/* Until it is finished, the field holds squared distances. */
static void try_edge(FieldBuilder *builder, int row, int column, int edge) {
    if (edge < 0 || edge == builder->nearest[row][column]) return;
    float distance =
        distance_to_edge_squared((vec2s){{field_place(column), field_place(row)}},
                                 builder->terrain->level.corners[edge], builder->edge_ends[edge]);
    if (distance >= builder->field[row][column]) return;
    builder->field[row][column] = distance;
    builder->nearest[row][column] = (int16_t)edge;
}

static void seed_edge(FieldBuilder *builder, int edge) {
    vec2s from = builder->terrain->level.corners[edge], to = builder->edge_ends[edge];
    int steps = 1 + (int)(glms_vec2_distance(from, to) / CELL);
    for (int step = 0; step <= steps; step++) {
        vec2s place = glms_vec2_lerp(from, to, (float)step / (float)steps);
        for (int i = 0; i < 16; i++)
            try_edge(builder, field_index(place.y) - 1 + i / 4, field_index(place.x) - 1 + i % 4,
                     edge);
    }
}

/* Each point tries the edges that are nearest to those of its neighbours that came before it. */
static void sweep(FieldBuilder *builder, int way) {
    int first = way > 0 ? 0 : FIELD_CELLS, last = FIELD_CELLS - first;
    for (int row = first; row != last + way; row += way) {
        for (int column = first; row != first && column != last + way; column += way)
            try_edge(builder, row, column, builder->nearest[row - way][column]);
        for (int column = first + way; column != last + way; column += way)
            try_edge(builder, row, column, builder->nearest[row][column - way]);
        for (int column = last - way; column != first - way; column -= way)
            try_edge(builder, row, column, builder->nearest[row][column + way]);
    }
}

static void measure(FieldBuilder *builder, DistanceField field, bool only_beaches) {
    const Level *level = &builder->terrain->level;
    builder->field = field;
    memset(builder->nearest, -1, sizeof builder->nearest);
    for (int row = 0; row <= FIELD_CELLS; row++)
        for (int column = 0; column <= FIELD_CELLS; column++) field[row][column] = INFINITY;
    for (const Outline *line = level->outlines; line < level->outlines + level->outline_count;
         line++)
        for (int i = 0; i < line->count && !(only_beaches && line->is_walled); i++)
            seed_edge(builder, line->first + i);
    sweep(builder, +1);
    sweep(builder, -1);
}

/* Going along a row, each waterline that is crossed turns land to water, or water to land. */
static void finish_row(const FieldBuilder *builder, int row) {
    Terrain *terrain = builder->terrain;
    bool crosses[FIELD_CELLS + 1] = {0}, wet = false;
    float z = field_place(row);
    for (int edge = 0; edge < terrain->level.corner_count; edge++) {
        vec2s from = terrain->level.corners[edge], to = builder->edge_ends[edge];
        if ((from.y > z) != (to.y > z))
            crosses[1 + field_index(glm_lerp(from.x, to.x, (z - from.y) / (to.y - from.y)))] ^=
                true;
    }
    for (int column = 0; column <= FIELD_CELLS; column++) {
        wet ^= crosses[column];
        terrain->inland[row][column] = (wet ? -1.0f : 1.0f) * sqrtf(terrain->inland[row][column]);
        terrain->water_area += wet ? CELL * CELL : 0;
        if (terrain->inland[row][column] > TURF_INLAND)
            terrain->turf_nearest = fminf(terrain->turf_nearest, length(field_place(column), z));
    }
}

static int boulder_cell(float place) {
    return int_clamp((int)((place / FIELD_SIZE + 0.5f) * BOULDER_CELLS), 0, BOULDER_CELLS - 1);
}

static void mark_boulder(Terrain *terrain, const PlacedProp *boulder) {
    vec2s at = boulder->place;
    for (int row = boulder_cell(at.y - boulder->size); row <= boulder_cell(at.y + boulder->size);
         row++)
        for (int column = boulder_cell(at.x - boulder->size);
             column <= boulder_cell(at.x + boulder->size); column++)
            terrain->is_near_boulder[row][column] = true;
}

void terrain_build(Terrain *terrain, const Level *level) {
    FieldBuilder builder = {.terrain = terrain};
    memmove(&terrain->level, level, sizeof *level);
    terrain->id = hash_bytes(0, level, sizeof *level);
    terrain->water_area = terrain->waterline_length = terrain->water_reach = 0;
    terrain->turf_nearest = FIELD_SIZE;
    terrain->has_beach = terrain->has_edging = false;
    for (const Outline *line = level->outlines; line < level->outlines + level->outline_count;
         line++)
        for (int i = 0; i < line->count; i++) {
            vec2s end = builder.edge_ends[line->first + i] = outline_corner(level, line, i + 1);
            terrain->water_reach = fmaxf(terrain->water_reach, glms_vec2_norm(end));
            terrain->waterline_length += glms_vec2_distance(outline_corner(level, line, i), end);
            *(line->is_walled ? &terrain->has_edging : &terrain->has_beach) = true;
        }
    measure(&builder, terrain->inland, false);
    for (int row = 0; row <= FIELD_CELLS; row++) finish_row(&builder, row);
    if (terrain->has_beach && terrain->has_edging) {
        measure(&builder, terrain->from_beach, true);
        for (int row = 0; row <= FIELD_CELLS; row++)
            for (int column = 0; column <= FIELD_CELLS; column++)
                terrain->from_beach[row][column] = sqrtf(terrain->from_beach[row][column]);
    }

    memset(terrain->is_near_boulder, 0, sizeof terrain->is_near_boulder);
    for (const PlacedProp *prop = level->props; prop < level->props + level->prop_count; prop++)
        if (prop->kind == PROP_BOULDER) mark_boulder(terrain, prop);
    structures_build(&terrain->structures, terrain);
}

/* Beyond the field, it is taken by way of the nearest point of the field's border. */
static float read_field(const DistanceField field, float x, float z) {
    const float edge = FIELD_SIZE / 2 - CELL;
    bool is_within = fabsf(x) <= edge && fabsf(z) <= edge;
    float near_x = is_within ? x : fminf(fmaxf(x, -edge), edge);
    float near_z = is_within ? z : fminf(fmaxf(z, -edge), edge);
    int column = field_index(near_x), row = field_index(near_z);
    float across = (near_x - field_place(column)) / CELL, down = (near_z - field_place(row)) / CELL;
    const float *above = &field[row][column], *below = &field[row + 1][column];
    float distance =
        glm_lerp(glm_lerp(above[0], above[1], across), glm_lerp(below[0], below[1], across), down);
    return is_within ? distance : distance + length(x - near_x, z - near_z);
}

float terrain_distance_inland(const Terrain *terrain, float x, float z) {
    return read_field(terrain->inland, x, z);
}

float terrain_distance_to_beach(const Terrain *terrain, float x, float z) {
    if (!terrain->has_beach) return FIELD_SIZE;
    return fabsf(read_field(terrain->has_edging ? terrain->from_beach : terrain->inland, x, z));
}

/* --- Near the pond */

/* The height of the tallest boulder's dome there, or 0. */
static float boulder_height(const Terrain *terrain, float x, float z) {
    const Level *level = &terrain->level;
    float highest = 0;
    if (!terrain->is_near_boulder[boulder_cell(z)][boulder_cell(x)]) return 0;
    for (const PlacedProp *prop = level->props; prop < level->props + level->prop_count; prop++) {
        float radius = prop->kind == PROP_BOULDER ? BOULDER_WATERLINE * prop->size : 0;
        highest =
            fmaxf(highest, radius * radius - glms_vec2_distance2(prop->place, (vec2s){{x, z}}));
    }
    return sqrtf(highest);
}

bool terrain_is_water(const Terrain *terrain, float x, float z) {
    return terrain_distance_inland(terrain, x, z) < 0 && boulder_height(terrain, x, z) == 0 &&
           !structures_block_water(&terrain->structures, (vec2s){{x, z}});
}

/* Level within `flat.low` of a site, and back to the land's own height by `flat.high`. */
static float with_pad(float height, vec3s site, float x, float z, Span flat, float inland) {
    float share = 1 - glm_smoothstep(flat.low, flat.high, length(x - site.x, z - site.z));
    return glm_lerp(height, site.y, share * glm_smoothstep(0, 0.09f, inland));
}

static float knolls_height(const Level *level, vec2s place) {
    float height = 0;
    for (const Knoll *knoll = level->knolls; knoll < level->knolls + level->knoll_count; knoll++) {
        float within =
            1 - glms_vec2_distance2(knoll->place, place) / (knoll->radius * knoll->radius);
        if (within > 0) height += knoll->height * within * within;
    }
    return height;
}

static float bed_height(const Terrain *terrain, float x, float z, float from_beach) {
    const Level *level = &terrain->level;
    float height = terrain->has_beach ? level->depth * -from_beach / (level->shelf + from_beach)
                                      : -level->depth;
    for (const Shoal *shoal = level->shoals; shoal < level->shoals + level->shoal_count; shoal++) {
        float out = length(x - shoal->place.x, z - shoal->place.y) / shoal->radius;
        height += fmaxf(-shoal->depth - height, 0) * (1 - glm_smoothstep(SHOAL_TOP, 1, out));
    }
    return height;
}

static float bank_height(const Level *level, float x, float z, float inland) {
    float height = BANK_HEIGHT * inland / (inland + BANK_WIDTH) * (1 + 0.3f * noise(x / 2, z / 2));
    float hummocks = 0.55f + 0.5f * noise(x / 11 + 1.5f, z / 11);
    height += hummocks * glm_smoothstep(11, 26, length(x, z)) * glm_clamp_zo(inland);
    height += knolls_height(level, (vec2s){{x, z}}) * glm_smoothstep(0, KNOLL_INLAND, inland);
    height = with_pad(height, level->launcher, x, z, (Span){0.45f, 0.75f}, inland);
    for (int i = 0; i < level->target_count; i++)
        height = with_pad(height, level->targets[i], x, z, (Span){0.86f, 1.3f}, inland);
    return height;
}

static float near_height(const Terrain *terrain, float x, float z) {
    const Level *level = &terrain->level;
    float inland = terrain_distance_inland(terrain, x, z);
    if (!terrain->has_edging)
        return inland <= 0 ? bed_height(terrain, x, z, -inland) : bank_height(level, x, z, inland);

    float from_beach = terrain_distance_to_beach(terrain, x, z);
    float bed = bed_height(terrain, x, z, from_beach);
    if (inland <= 0) return bed;
    /* 1 where the nearest waterline is walled, and 0 where it is a beach. */
    float edged = glm_smoothstep(CELL, 3 * CELL, from_beach - inland);
    float bank = fmaxf(bank_height(level, x, z, inland), edged * EDGED_BANK_HEIGHT);
    return glm_lerp(bank, bed, edged * (1 - glm_smoothstep(CLIMB_START, CLIMB_END, inland)));
}

float terrain_surface(const Terrain *terrain, float x, float z) {
    return fmaxf(near_height(terrain, x, z), boulder_height(terrain, x, z));
}

/* --- The backdrop, which every level shares */

float terrain_beside_sunset(float x, float z) {
    float ahead = 10.6f - z;
    return ahead > 1 ? glm_clamp_zo(fabsf((x - 2) / ahead + 0.37f) / 0.35f) : 1;
}

/* Downs roll all round, but for a vale to the north that keeps the mountains in sight. */
static float grassland(float x, float z, float distance) {
    float knolls = 0.55f + 0.6f * noise(x / 46 + 0.35f, z / 46 + 0.2f);
    float hills = 0.55f + 0.5f * noise(x / 110 + 4.4f, z / 110 + 0.6f);
    float vale = glm_smoothstep(0.55f, 0.95f, -(z + 0.25f * x) / distance);
    return (10 - 5.5f * vale) * fmaxf(knolls, 0) * glm_smoothstep(HILLS_START, 72, distance) +
           (26 - 12 * vale) * hills * glm_smoothstep(70, 330, distance);
}

float terrain_dune_phase(float x, float z) {
    float distance = length(x, z), spread = 1 / (distance + 45), outward = distance * spread;
    float snaking = noise(2.2f * x * spread + 0.3f, 2.2f * z * spread + 7 * outward);
    return 0.3f + 0.6f * outward + 0.42f * snaking + TERRAIN_DUNES * atan2f(z, x) / (2 * GLM_PIf);
}

/* Farther out the dunes flatten, and the skyline's own rise behind them. */
static float desert(float x, float z, float distance) {
    float phase = terrain_dune_phase(x, z), along = phase - floorf(phase);
    float dune = glm_smooth(fminf(along / DUNE_CREST, (1 - along) / (1 - DUNE_CREST)));
    return 2.9f * dune * glm_smoothstep(HILLS_START, 80, distance) +
           2.5f * glm_smoothstep(60, 300, distance);
}

float terrain_height(const Terrain *terrain, float x, float z) {
    float height = near_height(terrain, x, z), distance = length(x, z);
    if (distance <= HILLS_START) return height;
    float far =
        terrain->ground == GROUND_GRASS ? grassland(x, z, distance) : desert(x, z, distance);
    return height + far * (0.5f + 0.5f * glm_smooth(terrain_beside_sunset(x, z)));
}
