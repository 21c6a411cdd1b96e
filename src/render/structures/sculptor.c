#include "render/structures/sculptor.h"

/* Wood's grain is the stone's, drawn out along the timber and pressed together across it. */
#define GRAIN_ALONG 0.1f
#define GRAIN_ACROSS 1.7f
#define EDGE_WEAR 0.008f     /* the bevel on timber and on what is turned, in metres */
#define THINNEST_SIDE 0.045f /* of a slab, on low quality */

void sculptor_choose(Sculptor *sculptor, Finish finish, const vec3s *colours, int count) {
    float at = vary(sculptor, 0, 0.999f) * (float)(count - 1);
    int first = (int)at;
    vec3s colour = glms_vec3_lerp(colours[first], colours[first + (count > 1)], at - (float)first);
    finish.albedo = glms_vec3_scale(colour, vary(sculptor, 0.85f, 1.12f));
    finish.mossiness *= sculptor->terrain->ground == GROUND_GRASS;
    sculptor->finish = finish;
    sculptor->is_timber = false;
}

void sculptor_end_part(Sculptor *sculptor, vec2s facing) {
    MeshPart part = {sculptor->part_start,
                     sculptor->index_count - sculptor->part_start,
                     glms_vec3_broadcast(FLT_MAX),
                     glms_vec3_broadcast(-FLT_MAX),
                     facing,
                     .is_trim = false};
    if (sculptor->part_count == PART_LIMIT) return;
    for (int i = part.first_index; i < sculptor->index_count; i++) {
        vec3s position = sculptor->vertices[sculptor->indices[i]].position;
        part.low = glms_vec3_minv(part.low, position);
        part.high = glms_vec3_maxv(part.high, position);
    }
    sculptor->parts[sculptor->part_count++] = part;
    sculptor->part_start = sculptor->index_count;
}

void sculptor_end_trim(Sculptor *sculptor, vec2s facing) {
    sculptor_end_part(sculptor, facing);
    sculptor->parts[sculptor->part_count - 1].is_trim = true;
}

static bool is_sliver(const Sculptor *sculptor, const uint32_t corners[3], float width) {
    vec3s sides[3];
    float longest = 0;
    for (int k = 0; k < 3; k++) {
        sides[k] = glms_vec3_sub(sculptor->vertices[corners[(k + 1) % 3]].position,
                                 sculptor->vertices[corners[k]].position);
        longest = glm_max(longest, glms_vec3_norm2(sides[k]));
    }
    return glms_vec3_norm2(glms_vec3_cross(sides[0], sides[1])) < width * width * longest;
}

void sculptor_drop_slivers(Sculptor *sculptor, float width) {
    int kept = 0;
    for (MeshPart *part = sculptor->parts; part < sculptor->parts + sculptor->part_count; part++) {
        const uint32_t *corners = sculptor->indices + part->first_index;
        part->first_index = kept;
        for (int left = part->index_count; left > 0; left -= 3, corners += 3)
            if (!is_sliver(sculptor, corners, width))
                for (int k = 0; k < 3; k++) sculptor->indices[kept++] = corners[k];
        part->index_count = kept - part->first_index;
    }
    sculptor->index_count = sculptor->part_start = kept;
}

/* --- Vertices and triangles */

int sculpt_vertex(Sculptor *sculptor, vec3s position, vec2s uv, float occlusion) {
    if (sculptor->vertex_count == SCULPTOR_VERTICES) return SCULPTOR_VERTICES;
    Finish finish = sculptor->finish;
    finish.albedo = glms_vec3_scale(finish.albedo, 1 - 0.8f * occlusion);
    finish.mossiness *= 1 + 1.5f * occlusion;
    sculptor->vertices[sculptor->vertex_count] = (StructureVertex){position, .uv = uv, finish};
    return sculptor->vertex_count++;
}

void sculpt_triangle(Sculptor *sculptor, int a, int b, int c) {
    if (sculptor->vertex_count == SCULPTOR_VERTICES || sculptor->index_count == SCULPTOR_INDICES)
        return;
    StructureVertex *all = sculptor->vertices;
    vec3s area = glms_vec3_cross(glms_vec3_sub(all[b].position, all[a].position),
                                 glms_vec3_sub(all[c].position, all[a].position));
    if (glms_vec3_norm2(area) == 0) return;
    for (int k = 0; k < 3; k++) {
        int corner = (int[]){a, b, c}[k];
        all[corner].normal = glms_vec3_add(all[corner].normal, area);
        sculptor->indices[sculptor->index_count++] = (uint32_t)corner;
    }
}

void sculpt_strip(Sculptor *sculptor, int lower, int upper, int count, bool closed) {
    for (int i = 0; i < count - !closed; i++) {
        int next = (i + 1) % count;
        sculpt_triangle(sculptor, lower + i, lower + next, upper + next);
        sculpt_triangle(sculptor, lower + i, upper + next, upper + i);
    }
}

static void fill_ring(Sculptor *sculptor, int first, int count, bool is_reversed) {
    for (int i = 1; i + 1 < count; i++)
        sculpt_triangle(sculptor, first, first + i + is_reversed, first + i + !is_reversed);
}

/* So that no two shapes show the same patch of the grain. */
static vec2s somewhere_in_grain(Sculptor *sculptor) {
    return on_ground(random_in_ball(&sculptor->random));
}

static vec2s grain_scale(const Sculptor *sculptor) {
    return sculptor->is_timber ? (vec2s){{GRAIN_ALONG, GRAIN_ACROSS}} : glms_vec2_one();
}

/* --- Slabs */

typedef struct {
    const vec3s *rim;
    int count;
    vec3s middle, normal, across, along;
    float height;
    vec3s tilt; /* of its face, as height for each metre from the middle */
    vec2s uv;
} Slab;

static int add_slab_ring(Sculptor *sculptor, const Slab *slab, float height, float inset,
                         float occlusion) {
    int first = sculptor->vertex_count;
    for (int i = 0; i < slab->count; i++) {
        vec3s before = slab->rim[(i + slab->count - 1) % slab->count], here = slab->rim[i];
        vec3s tangent = glms_vec3_add(
            glms_vec3_normalize(glms_vec3_sub(here, before)),
            glms_vec3_normalize(glms_vec3_sub(slab->rim[(i + 1) % slab->count], here)));
        vec3s inward = glms_vec3_normalize(glms_vec3_cross(slab->normal, tangent));
        vec3s point = glms_vec3_muladds(inward, inset, here);
        vec3s offset = glms_vec3_sub(point, slab->middle);
        float raised = height == 0 ? 0 : height + glms_vec3_dot(offset, slab->tilt);
        /* The sides are unfolded, so that the grain does not run down them in streaks. */
        offset = glms_vec3_muladds(inward, height - slab->height, offset);
        vec2s uv = {{glms_vec3_dot(offset, slab->across), glms_vec3_dot(offset, slab->along)}};
        sculpt_vertex(sculptor, glms_vec3_muladds(slab->normal, raised, point),
                      glms_vec2_add(uv, slab->uv), occlusion);
    }
    return first;
}

void sculpt_slab(Sculptor *sculptor, const vec3s *rim, int count, float height, float bevel) {
    Slab slab = {rim, count, .height = height, .uv = somewhere_in_grain(sculptor)};
    slab.tilt = glms_vec3_scale(random_in_ball(&sculptor->random), 1.6f * bevel);
    for (int i = 0; i < count; i++) {
        slab.middle = glms_vec3_muladds(rim[i], 1 / (float)count, slab.middle);
        slab.normal = glms_vec3_add(slab.normal, glms_vec3_cross(rim[i], rim[(i + 1) % count]));
    }
    slab.normal = glms_vec3_normalize(slab.normal);
    slab.across = glms_vec3_normalize(glms_vec3_sub(rim[0], slab.middle));
    slab.along = glms_vec3_cross(slab.normal, slab.across);

    bool is_in_wall = height <= 2 * bevel;
    bool has_sides = !is_in_wall && !(sculptor->is_sparse && height < THINNEST_SIDE);
    int ring = sculptor->vertex_count;
    if (has_sides || !sculptor->is_coarse) add_slab_ring(sculptor, &slab, 0, 0, 0.6f);
    if (has_sides) {
        int shoulder = sculptor->is_coarse
                           ? add_slab_ring(sculptor, &slab, height, 0, 0.25f)
                           : add_slab_ring(sculptor, &slab, height - bevel, 0, 0.12f);
        sculpt_strip(sculptor, ring, shoulder, count, true);
        ring = shoulder;
    }
    int face = add_slab_ring(sculptor, &slab, height, sculptor->is_coarse ? 0 : bevel, 0);
    /* With no bevels to catch the light, a face in a wall is darker below, as if it bulged. */
    for (int i = face; sculptor->is_coarse && is_in_wall && i < sculptor->vertex_count; i++) {
        StructureVertex *vertex = &sculptor->vertices[i];
        vertex->finish.albedo =
            glms_vec3_scale(vertex->finish.albedo, vertex->position.y > slab.middle.y ? 1 : 0.68f);
    }
    if (!sculptor->is_coarse) sculpt_strip(sculptor, ring, face, count, true);
    fill_ring(sculptor, face, count, false);
}

void sculpt_block(Sculptor *sculptor, const vec3s corners[4], float height, float bevel,
                  float chip) {
    /* A thick one is seen from all round, so its sides are bowed too. */
    int each = height > 2 * bevel && chip > 3 * bevel ? 3 : 2;
    vec3s rim[12], middle = glms_vec3_center(corners[0], corners[2]);
    for (int side = 0; side < 4; side++) {
        vec3s from = corners[side], to = corners[(side + 1) % 4], *points = &rim[side * each];
        float most = fminf(chip / glms_vec3_distance(from, to), 0.3f);
        points[0] = glms_vec3_lerp(from, to, most * vary(sculptor, 0.2f, 1));
        points[1] = glms_vec3_lerp(from, to, vary(sculptor, 0.35f, 0.65f));
        points[1] = glms_vec3_add(points[1], glms_vec3_scale_as(glms_vec3_sub(points[1], middle),
                                                                chip * vary(sculptor, 0, 0.25f)));
        points[each - 1] = glms_vec3_lerp(to, from, most * vary(sculptor, 0.2f, 1));
    }
    if (!sculptor->is_coarse) {
        sculpt_slab(sculptor, rim, 4 * each, height, bevel);
    } else if (each == 3) {
        for (int i = 0; i < 8; i++) rim[i] = rim[i / 2 * 3 + i % 2 * 2];
        sculpt_slab(sculptor, rim, 8, height, bevel);
    } else {
        sculpt_slab(sculptor, corners, 4, height, bevel);
    }
}

/* --- Timber */

static int add_beam_ring(Sculptor *sculptor, vec3s middle, const vec3s axes[2], vec2s half,
                         vec2s uv, float occlusion) {
    static const vec2s corners[] = {{{1, 1}}, {{-1, 1}}, {{-1, -1}}, {{1, -1}}};
    int first = sculptor->vertex_count, each = sculptor->is_coarse ? 1 : 2;
    for (int i = 0; i < 4 * each; i++) {
        vec2s inner = half;
        if (!sculptor->is_coarse) inner.raw[(i / 2 + i + 1) % 2] -= EDGE_WEAR;
        vec2s at = glms_vec2_mul(corners[i / each], inner);
        vec3s point = glms_vec3_muladds(axes[0], at.x, glms_vec3_muladds(axes[1], at.y, middle));
        sculpt_vertex(sculptor, point,
                      (vec2s){{uv.x, uv.y + grain_scale(sculptor).y * (at.x + at.y)}}, occlusion);
    }
    return first;
}

void sculpt_beam(Sculptor *sculptor, const vec3s *path, int count, vec3s side, vec2s half) {
    vec2s uv = somewhere_in_grain(sculptor), worn = glms_vec2_subs(half, EDGE_WEAR / 2);
    int corners = sculptor->is_coarse ? 4 : 8, ring = 0;
    for (int i = 0; i < count; i++) {
        bool is_first = i == 0, is_last = i == count - 1;
        vec3s along = glms_vec3_normalize(glms_vec3_sub(path[i + !is_last], path[i - !is_first]));
        vec3s axes[2] = {side, glms_vec3_cross(along, side)};
        uv.x += grain_scale(sculptor).x * glms_vec3_distance(path[i], path[i - !is_first]);
        int before = ring;
        ring = add_beam_ring(sculptor, path[i], axes, half, uv, 0);
        if (!is_first) sculpt_strip(sculptor, before, ring, corners, true);
        if (!is_first && !is_last) continue;

        /* End grain is darker. */
        float out = sculptor->is_coarse ? 0 : is_first ? -EDGE_WEAR : EDGE_WEAR;
        int end = add_beam_ring(sculptor, glms_vec3_muladds(along, out, path[i]), axes,
                                sculptor->is_coarse ? half : worn, uv, 0.3f);
        if (!sculptor->is_coarse)
            sculpt_strip(sculptor, is_first ? end : ring, is_first ? ring : end, corners, true);
        fill_ring(sculptor, end, corners, is_first);
    }
}

/* --- Turning */

mat4s along_axis(vec3s foot, vec3s axis) {
    versors turn = glms_quat_from_vecs(GLMS_YUP, glms_vec3_normalize(axis));
    return glms_quat_rotate(glms_translate_make(foot), turn);
}

typedef struct {
    mat4s transform;
    int sides, points; /* round a ring */
    vec2s uv;
} Lathe;

static int add_lathe_ring(Sculptor *sculptor, const Lathe *lathe, ProfilePoint point) {
    /* A fine polygon has a point near each end of every side, and one in its middle. */
    static const float shares[] = {0.07f, 0.5f, 0.93f};
    int first = sculptor->vertex_count, each = lathe->points / lathe->sides;
    float step = -2 * GLM_PIf / (float)lathe->sides;
    for (int i = 0; i < lathe->points; i++) {
        int side = i / each;
        float angle = step * (float)side, share = each == 1 ? 0 : shares[i % each];
        vec2s at = glms_vec2_lerp((vec2s){{cosf(angle), sinf(angle)}},
                                  (vec2s){{cosf(angle + step), sinf(angle + step)}}, share);
        at = glms_vec2_scale(at, point.radius);
        vec3s own = at_height(at, point.height + (share == 0.5f ? 0 : point.lift));
        vec2s uv = sculptor->is_timber
                       ? (vec2s){{GRAIN_ALONG * own.y, GRAIN_ACROSS * (at.x + at.y)}}
                       : (vec2s){{at.x + 0.8f * own.y, at.y - 0.6f * own.y}};
        sculpt_vertex(sculptor, glms_mat4_mulv3(lathe->transform, own, 1),
                      glms_vec2_add(uv, lathe->uv), point.occlusion);
    }
    return first;
}

static ProfilePoint towards(ProfilePoint from, ProfilePoint to, float metres) {
    float share = fminf(metres / hypotf(to.radius - from.radius, to.height - from.height), 0.3f);
    from.radius = glm_lerp(from.radius, to.radius, share);
    from.height = glm_lerp(from.height, to.height, share);
    return from;
}

void sculpt_lathe(Sculptor *sculptor, mat4s transform, int sides, const ProfilePoint *profile,
                  int count) {
    Lathe lathe = {transform, sides, sculptor->is_coarse ? sides : 3 * sides,
                   somewhere_in_grain(sculptor)};
    if (sides == ROUND) lathe.sides = lathe.points = sculptor->is_coarse ? 5 : 10;
    int ring = add_lathe_ring(sculptor, &lathe, profile[0]);
    for (int i = 1; i < count; i++) {
        bool is_bevelled = !sculptor->is_coarse && sides != ROUND && i < count - 1;
        for (int way = -1; way <= (is_bevelled ? 1 : -1); way += 2) {
            int before = ring;
            ring = add_lathe_ring(sculptor, &lathe,
                                  is_bevelled ? towards(profile[i], profile[i + way], EDGE_WEAR)
                                              : profile[i]);
            sculpt_strip(sculptor, before, ring, lathe.points, true);
        }
    }
}
