/* Round the pond, the land's mesh has rows of vertices that follow the waterline, whatever its
 * shape, and a triangulation joins them. Beyond that it is rings. Thin triangles are shaded
 * wastefully, so there are few, and the detail is in the shaders. */
#include "render/terrain/land.h"

#include "base/array.h"
#include "base/delaunay.h"
#include "render/terrain/ground_map.h"

static const struct {
    int sectors, hill_rings;
} budgets[QUALITY_COUNT] = {{63, 8}, {98, 14}, {126, 20}};

#define VERGE_WIDTH 1.5f /* beyond which the bank is nearly level */
/* Plain turf is the cheapest to shade, so low quality has only this share of the beach's width, and
 * ends the verge this many metres into the turf. */
#define COARSE_BEACH_SHARE 0.6f
#define VERGE_MARGIN 0.35f
#define INFILL_SPACING 2.4f
/* A vertex on a steeper bed would pull the beach under water, and open a gap at the waterline. */
#define STEEPEST_WET_BEACH 0.3f
/* A pond with a long waterline gets fewer vertices to the metre. */
#define STANDARD_WATERLINE 43.0f
#define LONGEST_FINE_WATERLINE 200.0f

/* Metres inland. The first is under water. */
static const float contours[] = {-0.07f, 0.22f, BEACH_WIDTH, VERGE_WIDTH};
static const float coarse_contours[] = {-0.04f, (BEACH_WIDTH * COARSE_BEACH_SHARE), VERGE_WIDTH};
/* The step up to the lawn is hidden in a wall, between the first two. */
static const float walled_contours[] = {0.05f, 0.24f, BEACH_WIDTH, VERGE_WIDTH};
static const float meadow_radii[] = {12.5f, 17, 23, 31};

enum { BANK_CAPACITY = 8192 };

const VertexLayout land_layout = {
    sizeof(Vertex), .attributes = {PER_VERTEX(Vertex, position), PER_VERTEX(Vertex, normal),
                                   PER_VERTEX(Vertex, waterline), PER_VERTEX(Vertex, from_water),
                                   PER_VERTEX(Vertex, dune_phase), PER_VERTEX(Vertex, dune_slope)}};

typedef struct {
    const Terrain *terrain;
    int sectors, hill_rings;
} Rings;

static Vertex ring_vertex(const Rings *rings, float radius, int column) {
    float angle = 2 * GLM_PIf * (float)(column % rings->sectors) / (float)rings->sectors;
    float x = radius * cosf(angle), z = radius * sinf(angle);
    return (Vertex){.position = {{x, terrain_height(rings->terrain, x, z), z}},
                    .from_water = VERGE_WIDTH};
}

/* For hills.vert: the dunes' phase, and the way in which their gentle sides rise. */
static void add_dunes(Vertex *vertex, float turn, float radius) {
    float x = vertex->position.x, z = vertex->position.z, phase = terrain_dune_phase(x, z);
    float unbent = TERRAIN_DUNES * turn;
    vec2s rise = {{remainderf(terrain_dune_phase(x + 1, z) - phase, 1),
                   remainderf(terrain_dune_phase(x, z + 1) - phase, 1)}};
    rise = glms_vec2_scale_as(rise, 0.38f * glm_smoothstep(36, 52, radius));
    vertex->dune_phase = unbent + remainderf(phase - unbent, TERRAIN_DUNES);
    vertex->dune_slope = rise;
}

/* The rings widen ever faster, as the hills flatten in perspective. */
static Vertex hill_vertex(const Rings *rings, int column, int ring) {
    float nearest = meadow_radii[ARRAY_COUNT(meadow_radii) - 1];
    float out = (float)ring / (float)rings->hill_rings;
    float radius = nearest * powf(TERRAIN_RADIUS / nearest, out * (0.6f + 0.4f * out * out));
    Vertex vertex = ring_vertex(rings, radius, column);
    if (rings->terrain->ground == GROUND_DESERT)
        add_dunes(&vertex, (float)column / (float)rings->sectors, radius);
    return vertex;
}

static Vertex outland_vertex(const void *rings, int column, int row) {
    int hill = row - ARRAY_COUNT(meadow_radii) + 1;
    return hill < 0 ? ring_vertex(rings, meadow_radii[row], column)
                    : hill_vertex(rings, column, hill);
}

/* --- The banks */

typedef struct {
    const Terrain *terrain;
    MeshBuilder *builder;
    float spacing;
    bool is_coarse;
    float beach_share;
    const float *contours; /* of the outline being followed */
    int contour_count;
    int count, own_count; /* after its own points come those of the first ring */
    vec2s points[BANK_CAPACITY];
    int vertices[BANK_CAPACITY]; /* each point's, in the builder */
} Banks;

static float inland_at(const Banks *banks, vec2s place) {
    return terrain_distance_inland(banks->terrain, place.x, place.y);
}

static void add_point(Banks *banks, vec2s place, float room) {
    MeshBuilder *builder = banks->builder;
    if (banks->count == BANK_CAPACITY / 2 || glms_vec2_norm(place) > meadow_radii[0] - 0.3f) return;
    for (int i = banks->count - 1; i >= 0; i--)
        if (glms_vec2_distance2(banks->points[i], place) < room * room) return;
    float inland = inland_at(banks, place);
    vec2s uphill = glms_vec2_normalize(
        (vec2s){{inland_at(banks, (vec2s){{place.x + 0.05f, place.y}}) - inland,
                 inland_at(banks, (vec2s){{place.x, place.y + 0.05f}}) - inland}});
    float height = terrain_height(banks->terrain, place.x, place.y);
    if (inland < 0) height = fmaxf(height, STEEPEST_WET_BEACH * inland);
    banks->points[banks->count] = place;
    banks->vertices[banks->count++] = builder->vertex_count;
    builder->vertices[builder->vertex_count++] = (Vertex){
        .position = {{place.x, height, place.y}},
        .waterline = glms_vec2_muladds(uphill, -inland, place),
        .from_water =
            copysignf(terrain_distance_to_beach(banks->terrain, place.x, place.y), inland) /
            banks->beach_share};
}

/* Straight out from the waterline, but on a narrow spit or in a narrow channel only to the middle.
 */
static void add_contour_point(Banks *banks, vec2s start, vec2s inland, float contour) {
    enum { STEPS = 8 };
    vec2s place = start, step = glms_vec2_scale(inland, contour / STEPS);
    for (int i = 0; i < STEPS; i++) {
        float gain = inland_at(banks, glms_vec2_add(place, step)) - inland_at(banks, place);
        if (i > 0 && gain * STEPS / contour < 0.3f) break;
        place = glms_vec2_add(place, step);
    }
    add_point(banks, place, fminf(0.6f * banks->spacing, 0.1f + 0.25f * fabsf(contour)));
}

static void add_across_waterline(Banks *banks, vec2s place, vec2s along) {
    vec2s inland = glms_vec2_normalize((vec2s){{-along.y, along.x}});
    if (inland_at(banks, glms_vec2_muladds(inland, 0.05f, place)) <
        inland_at(banks, glms_vec2_muladds(inland, -0.05f, place)))
        inland = glms_vec2_negate(inland);
    for (int i = 0; i < banks->contour_count; i++) {
        float contour = banks->contours[i];
        if (banks->is_coarse && contour == VERGE_WIDTH) {
            vec2s end = glms_vec2_muladds(inland, contour, place);
            contour -= glm_clamp(ground_into_turf(banks->terrain, end.x, end.y) - VERGE_MARGIN, 0,
                                 0.6f * contour);
        }
        add_contour_point(banks, place, inland, contour);
    }
}

/* Points come at even steps, and sooner round a tight bend. */
static void follow_outline(Banks *banks, const Outline *outline) {
    const Level *level = &banks->terrain->level;
    const float metres_per_radian = 0.9f * banks->spacing;
    float owed = 0;
    banks->contours = outline->is_walled ? walled_contours
                      : banks->is_coarse ? coarse_contours
                                         : contours;
    banks->contour_count =
        banks->contours == coarse_contours ? ARRAY_COUNT(coarse_contours) : ARRAY_COUNT(contours);
    for (int i = 0; i < outline->count; i++) {
        vec2s from = outline_corner(level, outline, i);
        vec2s edge = glms_vec2_sub(outline_corner(level, outline, i + 1), from);
        vec2s way = glms_vec2_normalize(edge);
        vec2s before =
            glms_vec2_normalize(glms_vec2_sub(from, outline_corner(level, outline, i - 1)));
        float turn = glms_vec2_distance(before, way);
        if (turn > 0.5f) add_across_waterline(banks, from, glms_vec2_add(before, way));
        owed = fmaxf(owed - metres_per_radian * turn * turn, 0);
        float length = glms_vec2_norm(edge);
        while (owed < length) {
            add_across_waterline(banks, glms_vec2_muladds(way, owed, from), way);
            owed += banks->spacing;
        }
        owed -= length;
    }
}

static void add_pad(Banks *banks, vec3s site, float radius) {
    add_point(banks, on_ground(site), 0.15f);
    for (int i = 0; i < 8; i++) {
        vec2s out = {{cosf(GLM_PI_4f * ((float)i + 0.5f)), sinf(GLM_PI_4f * ((float)i + 0.5f))}};
        add_point(banks, glms_vec2_muladds(out, radius, on_ground(site)), 0.25f);
    }
}

/* Without these, the large triangles that a path crosses would all be verge. */
static void follow_path(Banks *banks, const Polyline *path) {
    const float spacing = 1.5f;
    const Level *level = &banks->terrain->level;
    for (int i = 0; i < (int)(polyline_length(level, path) / spacing); i++) {
        vec2s place = polyline_place(level, path, spacing * (float)i);
        vec2s way = glms_vec2_normalize(
            glms_vec2_sub(polyline_place(level, path, spacing * (float)i + 0.1f), place));
        for (int side = -1; side <= 1; side += 2) {
            vec2s edge = glms_vec2_muladds((vec2s){{-way.y, way.x}},
                                           (float)side * (path->size / 2 + VERGE_MARGIN), place);
            if (inland_at(banks, edge) > VERGE_WIDTH) add_point(banks, edge, spacing / 3);
        }
    }
}

static void add_infill(Banks *banks) {
    int steps = (int)(meadow_radii[0] / INFILL_SPACING);
    for (int row = -steps; row <= steps; row++)
        for (int column = -steps; column <= steps; column++) {
            vec2s place = glms_vec2_scale((vec2s){{(float)column, (float)row}}, INFILL_SPACING);
            if (inland_at(banks, place) > VERGE_WIDTH &&
                glms_vec2_norm(place) < meadow_radii[0] - 2)
                add_point(banks, place, INFILL_SPACING / 2);
        }
}

/* What lies wholly under water is left to the bed's mesh. */
static void add_triangle(void *context, const int corners[3]) {
    const Banks *banks = context;
    MeshBuilder *builder = banks->builder;
    Vertex *vertices[3];
    float highest = -INFINITY;
    for (int k = 0; k < 3; k++) {
        vertices[k] = &builder->vertices[banks->vertices[corners[2 - k]]]; /* y is up, not z */
        highest = fmaxf(highest, vertices[k]->position.y);
    }
    if (highest <= 0) return;
    vec3s normal = glms_vec3_cross(glms_vec3_sub(vertices[1]->position, vertices[0]->position),
                                   glms_vec3_sub(vertices[2]->position, vertices[0]->position));
    for (int k = 0; k < 3; k++) {
        builder->indices[builder->index_count++] = (uint16_t)(vertices[k] - builder->vertices);
        if (corners[2 - k] < banks->own_count)
            vertices[k]->normal = glms_vec3_add(vertices[k]->normal, normal);
    }
}

/* The builder starts with the first ring's vertices. */
static void add_banks(MeshBuilder *builder, const Terrain *terrain, int sectors, bool is_coarse) {
    const Level *level = &terrain->level;
    Banks banks = {terrain, builder, .spacing = STANDARD_WATERLINE / (float)sectors, is_coarse,
                   is_coarse ? COARSE_BEACH_SHARE : 1};
    banks.spacing *= fmaxf(terrain->waterline_length / LONGEST_FINE_WATERLINE, 1);
    for (int i = 0; i < level->outline_count; i++) follow_outline(&banks, &level->outlines[i]);
    add_pad(&banks, level->launcher, 0.45f);
    for (int i = 0; i < level->target_count; i++) add_pad(&banks, level->targets[i], 0.86f);
    for (const Polyline *line = level->polylines; line < level->polylines + level->polyline_count;
         line++)
        if (line->kind == POLYLINE_PATH && line->on_ground[terrain->ground])
            follow_path(&banks, line);
    add_infill(&banks);
    banks.own_count = banks.count;
    for (int i = 0; i < sectors; i++) {
        banks.points[banks.count] = on_ground(builder->vertices[i].position);
        banks.vertices[banks.count++] = i;
    }
    delaunay_triangulate(banks.points, banks.count, add_triangle, &banks);
    for (int i = 0; i < banks.own_count; i++) {
        vec3s *normal = &builder->vertices[banks.vertices[i]].normal;
        *normal = glms_vec3_normalize(*normal);
    }
}

/* --- Bands */

#define HILLS_FROM 32.0f
#define CONTOUR_SLACK 0.06f /* a contour's points are not exactly on it */

/* By halving its longest side, until each part is well within the turf or too small to be. */
static bool has_bare_ground(const Terrain *terrain, vec2s a, vec2s b, vec2s c) {
    const float ragged_edge = 0.15f, smallest = 0.25f; /* metres */
    float side = glms_vec2_distance(a, b);
    if (side < glms_vec2_distance(b, c) || side < glms_vec2_distance(c, a))
        return has_bare_ground(terrain, b, c, a);
    vec2s middle = glms_vec2_lerp(a, b, 0.5f);
    float reach = fmaxf(side / 2, glms_vec2_distance(middle, c));
    float room = ground_into_turf(terrain, middle.x, middle.y) - ragged_edge;
    if (room > reach) return false;
    return room < 0 || reach < smallest || has_bare_ground(terrain, a, middle, c) ||
           has_bare_ground(terrain, middle, b, c);
}

/* Beyond the beach, from_water only chooses the band. So a path draws it in, as water would. */
static void mark_verges(MeshBuilder *builder, const Terrain *terrain) {
    for (int i = 0; i < builder->index_count; i += 3) {
        Vertex *corners[3];
        for (int k = 0; k < 3; k++) corners[k] = &builder->vertices[builder->indices[i + k]];
        if (glms_vec3_norm(corners[0]->position) > HILLS_FROM ||
            !has_bare_ground(terrain, on_ground(corners[0]->position),
                             on_ground(corners[1]->position), on_ground(corners[2]->position)))
            continue;
        for (int k = 0; k < 3; k++)
            corners[k]->from_water = fminf(corners[k]->from_water, BEACH_WIDTH);
    }
}

static int band_of(const Vertex *const corners[3]) {
    float farthest = 0;
    Span from_water = {INFINITY, 0};
    for (int k = 0; k < 3; k++) {
        farthest = fmaxf(farthest, glms_vec3_norm(corners[k]->position));
        from_water.low = fminf(from_water.low, corners[k]->from_water);
        from_water.high = fmaxf(from_water.high, corners[k]->from_water);
    }
    if (farthest > HILLS_FROM) return BAND_HILLS;
    if (from_water.low < BEACH_WIDTH - CONTOUR_SLACK) return BAND_BEACH;
    return from_water.high > BEACH_WIDTH ? BAND_MEADOW : BAND_VERGE;
}

void land_build(CulledMesh *land, const DrawContext *context) {
    MeshBuilder *builder = context->builder;
    Rings rings = {&context->world->terrain, budgets[context->quality].sectors,
                   budgets[context->quality].hill_rings};
    int rows = ARRAY_COUNT(meadow_radii) + rings.hill_rings - 1;
    builder_add_patch(builder, &(Patch){rings.sectors, rows, true, outland_vertex, &rings});
    add_banks(builder, rings.terrain, rings.sectors, context->quality == QUALITY_LOW);
    mark_verges(builder, rings.terrain);
    builder_upload_culled(builder, land, &land_layout, band_of);
}
