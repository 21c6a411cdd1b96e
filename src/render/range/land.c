#include "render/range/land.h"

#include "base/array.h"

enum { GROUP_BEACH, GROUP_VERGE, GROUP_MEADOW, GROUP_HILLS };

#define BEACH_WIDTH 0.6f /* as far as pebbles lie */

/* Metres inland from the waterline. The first ring is under water, and the last is all turf. */
static const float beach_rings[] = {-0.15f, 0.15f, BEACH_WIDTH, 1.5f};
static const float island_rings[] = {1.45f, 0.45f, 0.15f, -0.15f};
static const float meadow_radii[] = {12.5f, 17, 23, 31};

typedef struct {
    Ground ground;
    int sectors, hill_rings;
} Rings;

static Vertex ground_vertex(const Rings *rings, vec3s centre, float radius, int column) {
    float angle = 2 * GLM_PIf * (float)(column % rings->sectors) / (float)rings->sectors;
    float x = centre.x + radius * cosf(angle), z = centre.z + radius * sinf(angle);
    return (Vertex){.position = {{x, terrain_height(rings->ground, x, z), z}}};
}

/* Halves the distance between a wet radius and a dry one until they meet. */
static float waterline(const Rings *rings, vec3s centre, int column, float wet, float dry) {
    for (int step = 0; step < 9; step++) {
        float middle = (wet + dry) / 2;
        if (ground_vertex(rings, centre, middle, column).position.y < 0)
            wet = middle;
        else
            dry = middle;
    }
    return dry;
}

static Vertex island_vertex(const void *shape, int column, int row) {
    float radius = row ? waterline(shape, TARGET_SITE, column, 2, 1) - island_rings[row] : 0;
    return ground_vertex(shape, TARGET_SITE, radius, column);
}

/* For hills.vert: the dunes' phase, and the way in which their gentle sides rise. */
static void mark_dunes(Vertex *vertex, float turn, float radius) {
    float x = vertex->position.x, z = vertex->position.z, phase = terrain_dune_phase(x, z);
    float unbent = TERRAIN_DUNES * turn;
    vec2s rise = {{remainderf(terrain_dune_phase(x + 1, z) - phase, 1),
                   remainderf(terrain_dune_phase(x, z + 1) - phase, 1)}};
    rise = glms_vec2_scale_as(rise, 0.38f * glm_smoothstep(36, 52, radius));
    vertex->uv.x = unbent + remainderf(phase - unbent, TERRAIN_DUNES);
    vertex->colour = (vec4s){{rise.x, rise.y}};
}

/* The rings widen ever faster, as the hills flatten in perspective. */
static Vertex hill_vertex(const Rings *rings, int column, int ring) {
    float nearest = meadow_radii[ARRAY_COUNT(meadow_radii) - 1];
    float out = (float)ring / (float)rings->hill_rings;
    float radius = nearest * powf(TERRAIN_RADIUS / nearest, out * (0.6f + 0.4f * out * out));
    Vertex vertex = ground_vertex(rings, glms_vec3_zero(), radius, column);
    if (rings->ground == GROUND_DESERT)
        mark_dunes(&vertex, (float)column / (float)rings->sectors, radius);
    return vertex;
}

static Vertex mainland_vertex(const void *shape, int column, int row) {
    const Rings *rings = shape;
    const vec3s origin = {{0}};
    int meadow = row - ARRAY_COUNT(beach_rings), hill = meadow - ARRAY_COUNT(meadow_radii) + 1;
    if (meadow < 0) {
        Vertex vertex = ground_vertex(
            rings, origin, waterline(rings, origin, column, 5.5f, 8) + beach_rings[row], column);
        vertex.uv.x = beach_rings[row];
        return vertex;
    }
    if (hill < 0) return ground_vertex(rings, origin, meadow_radii[meadow], column);
    return hill_vertex(rings, column, hill);
}

static unsigned groups_of(const Vertex *const corners[3]) {
    float farthest = 0, from_water = 0;
    for (int k = 0; k < 3; k++) {
        farthest = fmaxf(farthest, glms_vec3_norm(corners[k]->position));
        from_water = fmaxf(from_water, corners[k]->uv.x);
    }
    if (farthest < 12) return 1U << (from_water > BEACH_WIDTH ? GROUP_VERGE : GROUP_BEACH);
    return 1U << (farthest < 40 ? GROUP_MEADOW : GROUP_HILLS);
}

void land_build(ChunkedMesh *land, Builder *builder, Ground ground, const Budget *budget) {
    Rings island = {ground, budget->land_sectors / 6, 0},
          mainland = {ground, budget->land_sectors, budget->hill_rings};
    int rows = ARRAY_COUNT(beach_rings) + ARRAY_COUNT(meadow_radii) + mainland.hill_rings - 1;
    builder_clear(builder);
    builder_add_patch(builder, &(Patch){island.sectors, ARRAY_COUNT(island_rings) - 1, true,
                                        island_vertex, &island});
    builder_add_patch(builder, &(Patch){mainland.sectors, rows, true, mainland_vertex, &mainland});
    mesh_upload_in_chunks(land, builder, groups_of);
}

void land_draw(const ChunkedMesh *land, const Pass *pass) {
    programs_use(pass->programs, PROGRAM_BEACH);
    mesh_draw_group(land, GROUP_BEACH, pass->frustum);
    programs_use(pass->programs, PROGRAM_VERGE);
    mesh_draw_group(land, GROUP_VERGE, pass->frustum);
    programs_use(pass->programs, PROGRAM_MEADOW);
    mesh_draw_group(land, GROUP_MEADOW, pass->frustum);
    programs_use(pass->programs, PROGRAM_HILLS);
    mesh_draw_group(land, GROUP_HILLS, pass->frustum);
}
