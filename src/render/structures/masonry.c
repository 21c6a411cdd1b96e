/* Lays stones along a line, and makes a pool's edging of them. */
#include "render/structures/masonry.h"

/* A line is built in stretches between the corners where it turns by more than about 35 degrees. */
#define SHARP_COSINE 0.82f

static const Span course_heights = {0.13f, 0.23f}, stone_lengths = {0.2f, 0.52f};

/* --- Stretches */

vec2s heading(vec2s from, vec2s to) {
    return glms_vec2_normalize(glms_vec2_sub(to, from));
}

bool is_sharp(vec2s before, vec2s corner, vec2s after) {
    return glms_vec2_dot(heading(before, corner), heading(corner, after)) < SHARP_COSINE;
}

void measure_stretch(Stretch *stretch) {
    const vec2s *corners = stretch->corners;
    int last = stretch->count - 1;
    bool is_closed = last > 2 && glms_vec2_eqv(corners[0], corners[last]) &&
                     !is_sharp(corners[last - 1], corners[0], corners[1]);
    stretch->length = 0;
    for (int i = 0; i <= last; i++) {
        int before = i > 0 ? i - 1 : is_closed ? last - 1 : 0;
        int after = i < last ? i + 1 : is_closed ? 1 : last;
        stretch->length += i > 0 ? glms_vec2_distance(corners[i - 1], corners[i]) : 0;
        stretch->along[i] = stretch->length;
        stretch->normals[i] = right_of(heading(corners[before], corners[after]));
    }
}

void reverse_stretch(Stretch *stretch) {
    for (int i = 0, j = stretch->count - 1; i < j; i++, j--) {
        vec2s kept = stretch->corners[i];
        stretch->corners[i] = stretch->corners[j];
        stretch->corners[j] = kept;
    }
    measure_stretch(stretch);
    for (int i = 0; i < stretch->gate_count; i++)
        stretch->gates[i].along = stretch->length - stretch->gates[i].along;
}

vec3s point_on(const Stretch *stretch, float along, float height, float out) {
    int low = 0;
    for (int high = stretch->count - 1; high - low > 1;) {
        int middle = (low + high) / 2;
        *(stretch->along[middle] <= along ? &low : &high) = middle;
    }
    float share = glm_percent(stretch->along[low], stretch->along[low + 1], along);
    share = glm_clamp_zo(share);
    vec2s normal = glms_vec2_lerp(stretch->normals[low], stretch->normals[low + 1], share);
    vec2s place = glms_vec2_lerp(stretch->corners[low], stretch->corners[low + 1], share);
    return at_height(glms_vec2_muladds(normal, out, place), height);
}

vec2s facing_at(const Stretch *stretch, float along) {
    return heading(on_ground(point_on(stretch, along, 0, 0)),
                   on_ground(point_on(stretch, along, 0, 1)));
}

float ground_at(const Sculptor *sculptor, const Stretch *stretch, float along, float out) {
    vec3s point = point_on(stretch, along, 0, out);
    return terrain_height(sculptor->terrain, point.x, point.z);
}

Gate gate_near(const Stretch *stretch, float along, float margin) {
    Gate nearest = {.along = -INFINITY, .centre = 1};
    for (const Gate *gate = stretch->gates; gate < stretch->gates + stretch->gate_count; gate++)
        if (fabsf(gate->along - along) - gate->radius <
            fabsf(nearest.along - along) - nearest.radius)
            nearest = *gate;
    nearest.radius += margin;
    return nearest;
}

float gate_half_width(const Gate *gate, float height) {
    float above = gate->is_round ? height - gate->centre : fmaxf(height - gate->centre, 0);
    return sqrtf(fmaxf(gate->radius * gate->radius - above * above, 0));
}

float next_joint(Sculptor *sculptor, float from, Span sizes, float end) {
    float joint = from + vary(sculptor, sizes.low, sizes.high);
    return joint > end - 0.6f * sizes.low ? end : joint;
}

/* --- Stones */

float dampness(vec3s point) {
    return glm_clamp_zo(0.4f + 1.1f * noise(0.6f * point.x + 3.3f, 0.6f * point.z));
}

void lay_stone(Sculptor *sculptor, const Stretch *stretch, Span along, Span heights, float out) {
    float middle = (along.low + along.high) / 2;
    if (ground_at(sculptor, stretch, middle, out + FACING) > heights.high) return;
    Gate gate = gate_near(stretch, middle, ARCH_RING / 2);
    vec2s flat[4];
    for (int i = 0; i < 4; i++) {
        flat[i].x = i % 3 ? along.high - JOINT / 2 : along.low + JOINT / 2;
        flat[i].y = (i < 2 ? heights.low + JOINT / 2 : heights.high - JOINT / 2) +
                    vary(sculptor, -0.008f, 0.008f);
        float open = gate_half_width(&gate, flat[i].y);
        if (open > 0)
            flat[i].x = middle < gate.along ? fminf(flat[i].x, gate.along - open)
                                            : fmaxf(flat[i].x, gate.along + open);
    }
    if (fminf(flat[1].x - flat[0].x, flat[2].x - flat[3].x) < 0.03f) return;
    vec3s corners[4];
    for (int i = 0; i < 4; i++) corners[i] = point_on(stretch, flat[i].x, flat[i].y, out);
    choose_stone(sculptor, 0.4f * dampness(corners[0]));
    /* A face that stands upright gathers less dirt than one that lies flat. */
    sculptor->finish.albedo = glms_vec3_scale(sculptor->finish.albedo, 1.3f);
    sculpt_block(sculptor, corners, FACING * vary(sculptor, 0.75f, 1.2f), 0.022f, 0.055f);
}

void sculpt_sheet(Sculptor *sculptor, const Stretch *stretch, Span along, Span heights, float out) {
    enum { ROWS = 3 };
    int before = -1;
    for (float at = along.low;;) {
        Gate gate = gate_near(stretch, at, ARCH_RING / 2);
        Span open = gate_opening(&gate, at);
        float ends[] = {heights.high, glm_clamp(open.high, heights.low, heights.high),
                        glm_clamp(open.low, heights.low, heights.high), heights.low};
        int column = sculptor->vertex_count;
        for (int i = 0; i < 2 * ROWS; i++) {
            const float *end = ends + i / ROWS * 2;
            float y = glm_lerp(end[0], end[1], (float)(i % ROWS) / (ROWS - 1));
            vec3s point = point_on(stretch, at, y, out);
            float stain =
                glm_smoothstep(0.5f, 0, y - heights.low) * (0.1f + 0.4f * dampness(point)) +
                0.4f * glm_smoothstep(0.5f, 0, heights.high - y);
            sculpt_vertex(sculptor, point, (vec2s){{0.6f * at, 0.35f * y}}, stain);
        }
        for (int half = 0; before >= 0 && half < 2; half++)
            sculpt_strip(sculptor, before + half * ROWS, column + half * ROWS, ROWS, false);
        if (at >= along.high) return;
        before = column;
        float to_gate = fabsf(at - gate.along) - gate.radius;
        at = fminf(at + glm_clamp(to_gate, 0.07f, stretch->count > 2 ? 0.4f : 0.75f), along.high);
    }
}

void lay_courses(Sculptor *sculptor, const Stretch *stretch, Span heights, float out) {
    enum { MOST_COURSES = 64 };
    float levels[MOST_COURSES + 1] = {heights.high}, reached[MOST_COURSES] = {0};
    int courses = 0;
    for (; levels[courses] > heights.low && courses < MOST_COURSES; courses++)
        levels[courses + 1] = -next_joint(sculptor, -levels[courses], course_heights, -heights.low);
    for (int part = 0; (float)part * PART_LENGTH < stretch->length; part++) {
        float start = (float)part * PART_LENGTH, end = fminf(start + PART_LENGTH, stretch->length);
        for (int i = 0; i < courses; i++)
            while (reached[i] < end) {
                Span along = {reached[i],
                              next_joint(sculptor, reached[i], stone_lengths, stretch->length)};
                lay_stone(sculptor, stretch, along, (Span){levels[i + 1], levels[i]}, out - FACING);
                reached[i] = along.high;
            }
        sculptor_end_trim(sculptor, facing_at(stretch, (start + end) / 2));
        sculptor->finish = (Finish){{{0.1f, 0.09f, 0.07f}}, .roughness = 1};
        sculpt_sheet(sculptor, stretch, (Span){start, end}, heights, out - FACING + 0.004f);
        sculptor_end_part(sculptor, facing_at(stretch, (start + end) / 2));
    }
}

void lay_coping(Sculptor *sculptor, const Stretch *stretch, float top, float thickness, Span across,
                float ragged) {
    for (float at = 0, part = 0; at < stretch->length;) {
        float end = next_joint(sculptor, at, (Span){0.24f, 0.72f}, stretch->length);
        float front = across.high + vary(sculptor, -0.015f, 0.025f),
              back = across.low - glm_pow2(vary(sculptor, 0, 1)) * ragged;
        vec3s corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] =
                point_on(stretch, i % 3 ? end - JOINT / 2 : at + JOINT / 2, top - thickness,
                         (i < 2 ? front : back) + vary(sculptor, -0.015f, 0.015f));
        choose_stone(sculptor, 0.08f + 0.4f * dampness(corners[0]));
        sculpt_block(sculptor, corners, thickness + vary(sculptor, -0.008f, 0.028f), 0.017f, 0.1f);
        at = end;
        if (at - part < PART_LENGTH && at < stretch->length) continue;
        sculptor_end_part(sculptor, glms_vec2_zero());
        part = at;
    }
}

void sculpt_square_block(Sculptor *sculptor, vec3s foot, vec2s direction, float side,
                         float height) {
    vec3s corners[4];
    vec2s out = glms_vec2_scale(glms_vec2_add(direction, right_of(direction)), side / 2);
    for (int i = 0; i < 4; i++, out = glms_vec2_negate(right_of(out)))
        corners[i] = glms_vec3_add(foot, at_height(out, 0));
    choose_stone(sculptor, 0.4f * dampness(foot));
    sculpt_block(sculptor, corners, height, 0.02f, 0.05f);
}

/* --- Edging */

void sculpt_edging(Sculptor *sculptor, const Outline *outline) {
    const float thickness = 0.085f, overhang = 0.03f;
    const Level *level = &sculptor->terrain->level;
    /* Whichever way round has the water on the right. */
    int way = outline_land_side(level, outline) > 0 ? -1 : 1, start = way > 0 ? 0 : outline->count;
    Stretch stretch = {.count = 1, .corners[0] = outline_corner(level, outline, start)};
    for (int i = 1; i <= outline->count; i++) {
        vec2s before = stretch.corners[stretch.count - 1];
        vec2s corner = stretch.corners[stretch.count++] =
            outline_corner(level, outline, start + way * i);
        vec2s after = outline_corner(level, outline, start + way * (i + 1));
        bool turns = is_sharp(before, corner, after);
        if (!turns && i < outline->count) continue;
        measure_stretch(&stretch);
        lay_coping(sculptor, &stretch, EDGING_TOP, thickness,
                   (Span){-EDGING_WIDTH + 0.02f, overhang}, 0.16f);
        /* Apart, because the deeper courses are seen only through the water. */
        lay_courses(sculptor, &stretch, (Span){-0.13f, EDGING_TOP - thickness + 0.01f}, 0);
        lay_courses(sculptor, &stretch, (Span){-level->depth - 0.03f, -0.13f}, 0);
        if (turns) {
            vec2s inland = right_of(glms_vec2_normalize(
                glms_vec2_add(heading(corner, before), heading(after, corner))));
            sculpt_square_block(
                sculptor, at_height(glms_vec2_muladds(inland, 0.7f * EDGING_WIDTH, corner), 0),
                heading(before, corner), 1.4f * EDGING_WIDTH, EDGING_TOP + 0.05f);
            sculptor_end_part(sculptor, glms_vec2_zero());
        }
        stretch.corners[0] = corner;
        stretch.count = 1;
    }
}
