#include "render/foliage/plant_mesh.h"

#include <stdlib.h>
#include <string.h>

#define LEVEL_RATIO 0.62f /* of each level's detail to the last one's */

const VertexLayout plant_layout = {
    sizeof(PlantVertex), sizeof(PlantInstance),
    .attributes = {PER_VERTEX(PlantVertex, anchor), PER_VERTEX(PlantVertex, offset),
                   PER_VERTEX(PlantVertex, corner), PER_VERTEX(PlantVertex, lean),
                   PER_VERTEX(PlantVertex, normal), PER_VERTEX(PlantVertex, uv),
                   PER_VERTEX(PlantVertex, albedo), PER_VERTEX(PlantVertex, openness),
                   PER_VERTEX(PlantVertex, translucency), PER_VERTEX(PlantVertex, rank),
                   PER_INSTANCE(PlantInstance, foot), PER_INSTANCE(PlantInstance, scale),
                   PER_INSTANCE(PlantInstance, heading), PER_INSTANCE(PlantInstance, tint),
                   PER_INSTANCE(PlantInstance, sway), PER_INSTANCE(PlantInstance, detail)}};

vec3s curve_point(Curve curve, float share) {
    return glms_vec3_lerp(glms_vec3_lerp(curve.start, curve.control, share),
                          glms_vec3_lerp(curve.control, curve.end, share), share);
}

static vec3s curve_tangent(Curve curve, float share) {
    return glms_vec3_normalize(glms_vec3_lerp(glms_vec3_sub(curve.control, curve.start),
                                              glms_vec3_sub(curve.end, curve.control), share));
}

/* --- Shapes. Each is a grid of vertices. */

void plant_begin_part(PlantBuilder *builder, float rank) {
    if (builder->part_count < PLANT_PARTS)
        builder->parts[builder->part_count++] =
            (PlantPart){builder->vertex_count, builder->index_count, .rank = rank};
}

void plant_begin_trimming(PlantBuilder *builder, float rank) {
    plant_begin_part(builder, rank);
    builder->parts[builder->part_count - 1].is_trimming = true;
}

void plant_spin_part(PlantBuilder *builder, vec3s hub) {
    for (PlantVertex *v = builder->vertices + builder->parts[builder->part_count - 1].first_vertex;
         v < builder->vertices + builder->vertex_count; v++) {
        v->offset = glms_vec3_sub(glms_vec3_add(v->anchor, v->offset), hub);
        v->anchor = hub;
        v->corner.w = 1;
    }
}

static vec3s sprite_uv(Sprite sprite, float across, float up) {
    enum { COLUMNS = 4, ROWS = 5 };
    /* Plain colour is the white of a daisy's petal. */
    if (sprite == SPRITE_NONE) sprite = SPRITE_DAISY, across = 0.5f, up = 0.86f;
    float inset = sprite >= SPRITE_BARK ? 0.04f : 0.004f; /* or the next cell would bleed in */
    int column = (int)sprite % COLUMNS, row = (int)sprite / COLUMNS;
    return (vec3s){{((float)column + glm_lerp(inset, 1 - inset, across)) / COLUMNS,
                    ((float)row + glm_lerp(1 - inset, inset, up)) / ROWS, 0}};
}

/* Returns its vertices, row by row, with their material filled in; or NULL if there is no room. A
 * pointed grid's last row is a point, and needs half of the triangles. */
static PlantVertex *add_grid(PlantBuilder *builder, int columns, int rows, bool is_pointed,
                             PlantMaterial material) {
    int first = builder->vertex_count, stride = columns + 1;
    if (first + stride * (rows + 1) > PLANT_VERTICES ||
        builder->index_count + 6 * columns * rows > PLANT_INDICES)
        return NULL;
    for (int row = 0; row <= rows; row++)
        for (int column = 0; column <= columns; column++) {
            int here = builder->vertex_count++;
            builder->vertices[here] =
                (PlantVertex){.uv = sprite_uv(material.sprite, (float)column / (float)columns,
                                              (float)row / (float)rows),
                              .albedo = material.albedo,
                              .openness = material.openness,
                              .translucency = material.translucency};
            if (row == rows || column == columns) continue;
            const int corners[] = {0, 1, stride, 1, stride + 1, stride};
            for (int i = 0; i < (is_pointed && row == rows - 1 ? 3 : 6); i++)
                builder->indices[builder->index_count++] = (uint16_t)(here + corners[i]);
        }
    return &builder->vertices[first];
}

/* A clear texel costs as much to draw as a leaf, so a card is cut close round its sprite. The
 * corners are in the grid's order. */
static vec2s card_corner(Sprite sprite, int corner) {
    /* clang-format off */
    static const vec2s outlines[SPRITE_NONE + 1][4] = {
        [SPRITE_OAK_LEAVES] = {{{0.05f, 0.27f}}, {{0.84f, 0.06f}}, {{0.05f, 0.8f}}, {{0.84f, 1}}},
        [SPRITE_BLOSSOM] = {{{0.03f, 0.2f}}, {{0.88f, 0.04f}}, {{0.1f, 0.86f}}, {{0.88f, 0.98f}}},
        [SPRITE_SHOOTS] = {{{0.13f, 0.2f}}, {{0.97f, 0.2f}}, {{0, 0.7f}}, {{0.97f, 0.96f}}},
        [SPRITE_TRUSSES] = {{{0.14f, 0.16f}}, {{0.75f, 0}}, {{0, 0.74f}}, {{1, 1}}},
        [SPRITE_SPIKE] = {{{0, 0.05f}}, {{1, 0.05f}}, {{0.22f, 0.96f}}, {{0.77f, 0.96f}}},
    };
    /* clang-format on */
    const float margin = 0.035f; /* round all the others */
    if (outlines[sprite][3].x > 0) return outlines[sprite][corner];
    return (vec2s){{corner % 2 ? 1 - margin : margin, corner / 2 ? 1 - margin : margin}};
}

void plant_add_card(PlantBuilder *builder, vec3s centre, float radius, vec3s normal, vec3s lean,
                    PlantMaterial material) {
    PlantVertex *vertex = add_grid(builder, 1, 1, false, material);
    float mirror = random_below(&builder->random, 2) ? 1 : -1;
    for (int i = 0; vertex && i < 4; i++, vertex++) {
        vertex->anchor = centre;
        vec2s at = card_corner(material.sprite, i);
        vertex->uv = sprite_uv(material.sprite, at.x, at.y);
        vertex->corner =
            glms_vec4_scale((vec4s){{mirror * (2 * at.x - 1), 2 * at.y - 1, mirror, 0}}, radius);
        vertex->normal = normal;
        vertex->lean = lean;
        vertex->openness *= glm_lerp(0.86f, 1.08f, at.y);
    }
}

void plant_add_disc(PlantBuilder *builder, vec3s centre, float radius, vec3s normal,
                    PlantMaterial material) {
    PlantVertex *vertex = add_grid(builder, 1, 1, false, material);
    vec3s across = glms_vec3_crossn(normal, random_in_ball(&builder->random));
    vec3s up = glms_vec3_cross(normal, across);
    for (int i = 0; vertex && i < 4; i++, vertex++) {
        vertex->anchor = centre;
        vertex->offset = glms_vec3_muladds(across, i % 2 ? radius : -radius,
                                           glms_vec3_scale(up, i / 2 ? radius : -radius));
        vertex->normal = normal;
    }
}

void plant_add_panel(PlantBuilder *builder, const vec3s corners[4], PlantMaterial material) {
    PlantVertex *vertex = add_grid(builder, 1, 1, false, material);
    vec3s normal = glms_vec3_crossn(glms_vec3_sub(corners[1], corners[0]),
                                    glms_vec3_sub(corners[2], corners[0]));
    for (int i = 0; vertex && i < 4; i++, vertex++) {
        vertex->anchor = glms_vec3_lerp(corners[0], corners[3], 0.5f);
        vertex->offset = glms_vec3_sub(corners[i], vertex->anchor);
        vertex->normal = normal;
        if (i >= 2) vertex->openness *= 0.7f; /* under the eaves, or the next course of tiles */
    }
}

/* The parabola through three values. */
static float through(vec3s values, float share) {
    return glm_lerp(values.x, values.z, share) +
           4 * share * (1 - share) * (values.y - (values.x + values.z) / 2);
}

/* Leaves and stems are darkest where they crowd together, at their feet. */
static float openness_along(float openness, float share) {
    return glm_lerp(openness, 1, glm_smoothstep(0, 0.8f, share));
}

void plant_add_ribbon(PlantBuilder *builder, Curve curve, vec3s half_widths, int segments,
                      PlantMaterial material) {
    const float overruling = 20; /* a lean so long that the camera's own up does not count */
    PlantVertex *vertex = add_grid(builder, 1, segments, half_widths.z == 0, material);
    vec3s across = glms_vec3_crossn(GLMS_YUP, random_in_ball(&builder->random));
    for (int row = 0; vertex && row <= segments; row++) {
        float share = (float)row / (float)segments;
        for (int side = -1; side <= 1; side += 2, vertex++) {
            vertex->anchor = curve_point(curve, share);
            vertex->corner.x = (float)side * through(half_widths, share);
            vertex->lean = glms_vec3_scale(curve_tangent(curve, share), overruling);
            vertex->normal =
                glms_vec3_normalize(glms_vec3_muladds(across, 0.3f + 0.6f * (float)side, GLMS_YUP));
            vertex->openness = openness_along(material.openness, share);
        }
    }
}

void plant_add_frond(PlantBuilder *builder, Curve curve, vec3s half_widths, float droop,
                     int segments, PlantMaterial material) {
    PlantVertex *vertex = add_grid(builder, 2, segments, false, material);
    vec3s across = glms_vec3_crossn(glms_vec3_sub(curve.end, curve.start), GLMS_YUP);
    for (int row = 0; vertex && row <= segments; row++) {
        float share = (float)row / (float)segments, width = through(half_widths, share);
        vec3s above = glms_vec3_cross(across, curve_tangent(curve, share));
        for (int side = -1; side <= 1; side++, vertex++) {
            vertex->anchor = curve_point(curve, share);
            vertex->offset = glms_vec3_muladds(above, side ? -droop * width : 0,
                                               glms_vec3_scale(across, (float)side * width));
            vertex->normal = glms_vec3_normalize(
                glms_vec3_muladds(across, 0.8f * (float)side, glms_vec3_add(above, GLMS_YUP)));
            vertex->openness = openness_along(material.openness, share);
        }
    }
}

void plant_add_cone(PlantBuilder *builder, vec3s apex, float radius, float drop,
                    PlantMaterial material) {
    enum { SIDES = 6 };
    const float corner = 1.08f; /* the polygon reaches a little past the sprite's circle */
    PlantVertex *vertex = add_grid(builder, SIDES, 1, true, material);
    float start = random_between(&builder->random, 0, 2 * GLM_PIf);
    for (int i = 0; vertex && i < 2 * (SIDES + 1); i++, vertex++) {
        float rim = i <= SIDES ? corner : 0, turn = 2 * GLM_PIf * (float)i / SIDES;
        vertex->anchor = apex;
        vertex->offset = glms_vec3_scale(
            (vec3s){{radius * cosf(start + turn), -drop, radius * sinf(start + turn)}}, rim);
        vertex->normal = glms_vec3_normalize(
            (vec3s){{rim * cosf(start + turn), 0.5f, rim * sinf(start + turn)}});
        vertex->uv = sprite_uv(material.sprite, 0.5f + 0.46f * rim * cosf(turn),
                               0.5f + 0.46f * rim * sinf(turn));
        if (rim == 0) vertex->openness *= 0.3f;
    }
}

void plant_add_tube(PlantBuilder *builder, Tube tube, PlantMaterial material) {
    enum { DOME_ROWS = 3 };
    int rows = tube.segments + (tube.is_domed ? DOME_ROWS : 0);
    PlantVertex *vertex = add_grid(builder, tube.sides, rows, tube.is_domed, material);
    vec3s across = glms_vec3_ortho(curve_tangent(tube.curve, 0));
    for (int row = 0; vertex && row <= rows; row++) {
        float share = fminf((float)row / (float)tube.segments, 1);
        if (tube.flare > 0) share *= sqrtf(share); /* more rows where it curves */
        float dome = GLM_PI_2f * fmaxf((float)(row - tube.segments), 0) / DOME_ROWS;
        float radius = glm_lerp(tube.start_radius, tube.end_radius, share) *
                       (1 + tube.flare / (1 + 90 * share * share));
        vec3s along = curve_tangent(tube.curve, share), third = glms_vec3_crossn(along, across);
        across = glms_vec3_cross(third, along);
        for (int column = 0; column <= tube.sides; column++, vertex++) {
            float turn = 2 * GLM_PIf * (float)column / (float)tube.sides;
            vec3s out = glms_vec3_muladds(across, cosf(turn), glms_vec3_scale(third, sinf(turn)));
            vertex->anchor = curve_point(tube.curve, share);
            vertex->normal = glms_vec3_muladds(along, sinf(dome), glms_vec3_scale(out, cosf(dome)));
            vertex->offset = glms_vec3_scale(vertex->normal, radius);
        }
    }
}

vec3s mound_point(vec3s direction, vec3s size, float squareness) {
    float reach =
        glm_lerp(glms_vec3_norm(direction), glms_vec3_max(glms_vec3_abs(direction)), squareness);
    return glms_vec3_mul(glms_vec3_divs(direction, reach), size);
}

void plant_add_mound(PlantBuilder *builder, vec3s size, float squareness, PlantMaterial material) {
    enum { COLUMNS = 8, ROWS = 3 };
    const float rises[ROWS + 1] = {-0.1f, 0.55f, 1, GLM_PI_2f};
    PlantVertex *vertex = add_grid(builder, COLUMNS, ROWS, true, material);
    for (int row = 0; vertex && row <= ROWS; row++)
        for (int column = 0; column <= COLUMNS; column++, vertex++) {
            float turn = 2 * GLM_PIf * (float)column / COLUMNS, level = cosf(rises[row]);
            vertex->normal = (vec3s){{level * cosf(turn), sinf(rises[row]), level * sinf(turn)}};
            vertex->offset = mound_point(vertex->normal, size, squareness);
        }
}

/* --- Levels of detail. */

/* Farthest-point sampling: the next to be ranked is the one farthest from all before it. */
static void rank_evenly(PlantBuilder *builder, float least) {
    struct Candidate {
        vec3s centre;
        float gap;
        PlantPart *part;
    } waiting[PLANT_PARTS];
    int count = 0;
    for (PlantPart *part = builder->parts; part < builder->parts + builder->part_count; part++)
        if (part->rank == RANK_EVENLY)
            waiting[count++] = (struct Candidate){part->centre, INFINITY, part};
    for (int left = count, next = 0; left > 0;) {
        vec3s chosen = waiting[next].centre;
        waiting[next].part->rank = fmaxf(((float)(count - left) + 0.5f) / (float)count, least);
        waiting[next] = waiting[--left];
        float widest = -1;
        for (int i = 0; i < left; i++) {
            float gap = glm_min(waiting[i].gap, glms_vec3_distance2(waiting[i].centre, chosen));
            waiting[i].gap = gap;
            if (gap > widest) widest = gap, next = i;
        }
    }
}

static void rank_parts(PlantBuilder *builder) {
    PlantPart *end = builder->parts + builder->part_count;
    *end = (PlantPart){builder->vertex_count, .first_index = builder->index_count};
    bool has_masses = false;
    for (PlantPart *part = builder->parts; part < end; part++) {
        if (part[1].first_vertex == part->first_vertex) continue;
        const PlantVertex *last = &builder->vertices[part[1].first_vertex - 1];
        has_masses |= part->rank == RANK_MASS && last->translucency > 0; /* not just a trunk */
        part->centre = last->anchor;
    }
    rank_evenly(builder, has_masses ? LEAVES_FROM : 0);
    for (PlantPart *part = builder->parts; part < end; part++) {
        if (part->is_trimming) part->rank = fmaxf(part->rank, part[-1].rank);
        for (int i = part->first_vertex; i < part[1].first_vertex; i++)
            builder->vertices[i].rank = part->rank;
    }
}

int plant_level(float detail) {
    int level = 0;
    float most = LEVEL_RATIO;
    for (; level < PLANT_LEVELS - 1 && detail <= most; level++) most *= LEVEL_RATIO;
    return level;
}

int plant_side(float x, float z) {
    return (x > 0) + 2 * (z > 0);
}

/* A bit for each level that has it. */
static unsigned levels_of(const PlantPart *part) {
    if (part->rank == RANK_MASS) return ~0u << plant_level(MASSES_UNTIL);
    return (2u << plant_level(part->rank)) - 1;
}

typedef struct {
    float nearness;
    unsigned levels;
    const PlantPart *part;
} SortedPart;

static int nearer_first(const void *first, const void *second) {
    const SortedPart *a = first, *b = second;
    if (a->nearness == b->nearness) return a->part < b->part ? -1 : 1;
    return a->nearness > b->nearness ? -1 : 1;
}

static void write_lists(const PlantMesh *mesh, PlantBuilder *builder, int side) {
    SortedPart sorted[PLANT_PARTS];
    vec3s to_eye = {{side % 2 ? 1 : -1, 0.5f, side / 2 ? 1 : -1}};
    for (int i = 0; i < builder->part_count; i++) {
        const PlantPart *part = &builder->parts[i];
        sorted[i] = (SortedPart){glms_vec3_dot(part->centre, to_eye), levels_of(part), part};
    }
    qsort(sorted, (size_t)builder->part_count, sizeof *sorted, nearer_first);
    for (int level = 0; level < PLANT_LEVELS; level++) {
        uint16_t *list =
            &builder->lists[mesh->first_index[level] + side * mesh->index_count[level]];
        for (int i = 0; mesh->index_count[level] > 0 && i < builder->part_count; i++) {
            if (!(sorted[i].levels >> level & 1)) continue;
            const PlantPart *part = sorted[i].part;
            size_t count = (size_t)(part[1].first_index - part->first_index);
            memcpy(list, &builder->indices[part->first_index], count * sizeof *list);
            list += count;
        }
    }
}

static float texel_density(const PlantVertex *from, const PlantVertex *to) {
    const vec2s atlas_texels = {{1024, 1280}};
    float length = hypotf(glms_vec3_distance(glms_vec3_add(from->anchor, from->offset),
                                             glms_vec3_add(to->anchor, to->offset)),
                          hypotf(from->corner.x - to->corner.x, from->corner.y - to->corner.y));
    vec2s texels = glms_vec2_mul(glms_vec2(glms_vec3_sub(from->uv, to->uv)), atlas_texels);
    return length > 1e-5f ? glms_vec2_norm(texels) / length : 0;
}

/* A triangle needs the mipmap of its most squeezed edge. A vertex takes the finest that any of its
 * triangles needs, or a leaf that tapers would all be as blurred as its tip. */
static void measure_texel_densities(PlantBuilder *builder) {
    for (int i = 0; i < builder->index_count; i += 3) {
        PlantVertex *corners[3];
        float density = 0;
        for (int k = 0; k < 3; k++) corners[k] = &builder->vertices[builder->indices[i + k]];
        for (int k = 0; k < 3; k++)
            density = fmaxf(density, texel_density(corners[k], corners[(k + 1) % 3]));
        for (int k = 0; k < 3; k++)
            if (corners[k]->uv.z == 0 || density < corners[k]->uv.z) corners[k]->uv.z = density;
    }
}

void plant_mesh_upload(PlantMesh *mesh, PlantBuilder *builder) {
    rank_parts(builder);
    measure_texel_densities(builder);
    *mesh = (PlantMesh){.mesh = mesh->mesh};
    for (const PlantPart *part = builder->parts; part < builder->parts + builder->part_count;
         part++)
        for (int level = 0; level < PLANT_LEVELS; level++)
            if (levels_of(part) >> level & 1)
                mesh->index_count[level] += part[1].first_index - part->first_index;
    int total = 0;
    for (int level = 0; level < PLANT_LEVELS; level++) {
        if (total + PLANT_SIDES * mesh->index_count[level] > PLANT_LIST_INDICES)
            mesh->index_count[level] = 0;
        mesh->first_index[level] = total;
        total += PLANT_SIDES * mesh->index_count[level];
    }
    for (int side = 0; side < PLANT_SIDES; side++) write_lists(mesh, builder, side);

    for (const PlantVertex *v = builder->vertices; v < builder->vertices + builder->vertex_count;
         v++)
        mesh->extent = glms_vec3_maxv(
            mesh->extent, glms_vec3_adds(glms_vec3_abs(glms_vec3_add(v->anchor, v->offset)),
                                         glms_vec3_max(glms_vec3_abs(glms_vec3(v->corner)))));
    mesh_upload(&mesh->mesh, &plant_layout,
                &(MeshData){builder->vertices, builder->vertex_count, builder->lists,
                            sizeof builder->lists[0], total});
    builder->part_count = builder->vertex_count = builder->index_count = 0;
}

void plant_mesh_draw(PlantMesh *mesh, int level, int side, const PlantInstance *instances,
                     int count) {
    mesh_upload_instances(&mesh->mesh, &plant_layout, instances, count);
    mesh_draw_range(&mesh->mesh, mesh->first_index[level] + side * mesh->index_count[level],
                    mesh->index_count[level]);
}
