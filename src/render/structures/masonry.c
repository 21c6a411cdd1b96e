/* What is built of many stones along a line: a pool's edging, and walls with their gates, roofs and
 * ivy. All is laid out flat, by the distance along the line and the height, and then bent to it. */
#include "base/array.h"
#include "render/structures/sculptor.h"

/* A line is built in stretches between the corners where it turns by more than about 35 degrees. */
#define SHARP_COSINE 0.82f
#define PART_LENGTH 3.0f
#define JOINT 0.012f  /* between two stones */
#define FACING 0.035f /* how far they stand out from the mortar */
#define PLINTH_HEIGHT 0.72f
#define ARCH_RING 0.2f
#define PIER_SIDE 0.5f
#define EAVES 0.36f
#define ROOF_RISE 0.2f

static const Span course_heights = {0.13f, 0.23f}, stone_lengths = {0.2f, 0.52f};

/* --- A stretch of a line. It is seen from its right, where it runs from left to right. */

typedef struct {
    int count;
    vec2s corners[OUTLINE_CORNER_CAPACITY + 1], normals[OUTLINE_CORNER_CAPACITY + 1];
    float along[OUTLINE_CORNER_CAPACITY + 1], length;
    Gate gates[LEVEL_STRUCTURE_CAPACITY];
    int gate_count;
} Stretch;

static vec2s heading(vec2s from, vec2s to) {
    return glms_vec2_normalize(glms_vec2_sub(to, from));
}

static bool is_sharp(vec2s before, vec2s corner, vec2s after) {
    return glms_vec2_dot(heading(before, corner), heading(corner, after)) < SHARP_COSINE;
}

static void measure_stretch(Stretch *stretch) {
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

/* To see it from its other side. */
static void reverse_stretch(Stretch *stretch) {
    for (int i = 0, j = stretch->count - 1; i < j; i++, j--) {
        vec2s kept = stretch->corners[i];
        stretch->corners[i] = stretch->corners[j];
        stretch->corners[j] = kept;
    }
    measure_stretch(stretch);
    for (int i = 0; i < stretch->gate_count; i++)
        stretch->gates[i].along = stretch->length - stretch->gates[i].along;
}

/* `out` is towards the viewer. */
static vec3s point_on(const Stretch *stretch, float along, float height, float out) {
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

static vec2s facing_at(const Stretch *stretch, float along) {
    return heading(on_ground(point_on(stretch, along, 0, 0)),
                   on_ground(point_on(stretch, along, 0, 1)));
}

static float ground_at(const Sculptor *sculptor, const Stretch *stretch, float along, float out) {
    vec3s point = point_on(stretch, along, 0, out);
    return terrain_height(sculptor->terrain, point.x, point.z);
}

/* The nearest gate, made wider by `margin`; or one of no size, if there is none. */
static Gate gate_near(const Stretch *stretch, float along, float margin) {
    Gate nearest = {.along = -INFINITY, .centre = 1};
    for (const Gate *gate = stretch->gates; gate < stretch->gates + stretch->gate_count; gate++)
        if (fabsf(gate->along - along) - gate->radius <
            fabsf(nearest.along - along) - nearest.radius)
            nearest = *gate;
    nearest.radius += margin;
    return nearest;
}

static float gate_half_width(const Gate *gate, float height) {
    float above = gate->is_round ? height - gate->centre : fmaxf(height - gate->centre, 0);
    return sqrtf(fmaxf(gate->radius * gate->radius - above * above, 0));
}

/* The end of the next piece of a row, which leaves no sliver at the row's own end. */
static float next_joint(Sculptor *sculptor, float from, Span sizes, float end) {
    float joint = from + vary(sculptor, sizes.low, sizes.high);
    return joint > end - 0.6f * sizes.low ? end : joint;
}

/* --- Stones */

/* Moss and damp come in patches. */
static float dampness(vec3s point) {
    return glm_clamp_zo(0.4f + 1.1f * noise(0.6f * point.x + 3.3f, 0.6f * point.z));
}

static void lay_stone(Sculptor *sculptor, const Stretch *stretch, Span along, Span heights,
                      float out) {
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
    sculpt_block(sculptor, corners, FACING * vary(sculptor, 0.75f, 1.2f), 0.022f, 0.055f);
}

/* The wall itself, with holes for its gates. It is dim at its foot, and under whatever tops it. */
static void sculpt_sheet(Sculptor *sculptor, const Stretch *stretch, Span along, Span heights,
                         float out) {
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

/* Coursed rubble on mortar. Each course keeps its place, so the joints between parts do not show.
 */
static void lay_courses(Sculptor *sculptor, const Stretch *stretch, Span heights, float out) {
    enum { MOST_COURSES = 64 };
    float levels[MOST_COURSES + 1] = {heights.high}, reached[MOST_COURSES] = {0};
    int courses = 0;
    for (; levels[courses] > heights.low && courses < MOST_COURSES; courses++)
        levels[courses + 1] = -next_joint(sculptor, -levels[courses], course_heights, -heights.low);
    for (float start = 0; start < stretch->length; start += PART_LENGTH) {
        float end = fminf(start + PART_LENGTH, stretch->length);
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

/* Flat stones along the top, from `across.low` to `.high` out. Some reach back by `ragged` more. */
static void lay_coping(Sculptor *sculptor, const Stretch *stretch, float top, float thickness,
                       Span across, float ragged) {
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

static void sculpt_square_block(Sculptor *sculptor, vec3s foot, vec2s direction, float side,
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

/* --- Walls */

/* Round the opening, by the distance along its edge from the crown. */
static vec3s round_gate(const Stretch *stretch, const Gate *gate, float arc, float beyond) {
    float angle = arc / gate->radius, radius = gate->radius + beyond;
    if (!gate->is_round) angle = glm_clamp(angle, -GLM_PI_2f, GLM_PI_2f);
    float down_jamb = fabsf(arc - angle * gate->radius);
    return point_on(stretch, gate->along + radius * sinf(angle),
                    gate->centre + radius * cosf(angle) - down_jamb, 0);
}

static void lay_voussoirs(Sculptor *sculptor, const Stretch *stretch, const Gate *gate) {
    float bed = ground_at(sculptor, stretch, gate->along, 0) - 0.2f;
    float half = gate->is_round ? GLM_PIf * gate->radius
                                : GLM_PI_2f * gate->radius + fmaxf(gate->centre - bed, 0);
    int each_side = (int)(half / 0.2f);
    float step = half / ((float)each_side + 0.5f);
    for (int i = -each_side; i <= each_side; i++) {
        bool is_keystone = i == 0;
        float depth = ARCH_RING + (is_keystone ? 0.07f : vary(sculptor, -0.02f, 0.04f));
        vec3s corners[4];
        for (int k = 0; k < 4; k++)
            corners[k] = round_gate(stretch, gate,
                                    (float)i * step + (k % 3 ? 0.5f : -0.5f) * (step - JOINT / 2),
                                    k < 2 ? 0 : depth);
        for (int k = 0; k < 4; k++) corners[k].y = fminf(corners[k].y, gate->wall->size - 0.14f);
        choose_stone(sculptor, 0.15f);
        sculpt_block(sculptor, corners, WALL_THICKNESS / 2 + (is_keystone ? 0.06f : 0.035f), 0.016f,
                     0.025f);
    }
    sculptor_end_part(sculptor, glms_vec2_zero());
}

static void choose_tile(Sculptor *sculptor, vec3s place) {
    static const vec3s colours[GROUND_COUNT][3] = {
        [GROUND_GRASS] = {{{0.075f, 0.095f, 0.125f}},
                          {{0.13f, 0.15f, 0.18f}},
                          {{0.17f, 0.165f, 0.16f}}},
        [GROUND_DESERT] = {{{0.3f, 0.09f, 0.04f}},
                           {{0.44f, 0.16f, 0.07f}},
                           {{0.48f, 0.25f, 0.12f}}},
    };
    sculptor_choose(sculptor, (Finish){.mossiness = 0.3f * dampness(place), 0.6f, .gloss = 0.45f},
                    colours[sculptor->terrain->ground], 3);
}

/* Half of a pipe, which widens towards its open end. */
static void lay_tile(Sculptor *sculptor, vec3s from, vec3s to, float radius) {
    int points = sculptor->is_coarse ? 3 : 5, first = sculptor->vertex_count;
    vec3s along = glms_vec3_sub(to, from),
          side = glms_vec3_normalize(glms_vec3_cross(along, GLMS_YUP));
    vec3s up = glms_vec3_normalize(glms_vec3_cross(side, along));
    choose_tile(sculptor, from);
    for (int ring = 0; ring < 3; ring++)
        for (int i = 0; i < points; i++) {
            float angle = GLM_PIf * (float)i / (float)(points - 1),
                  size = radius * (ring ? 1 : 0.8f);
            vec3s point =
                glms_vec3_muladds(side, size * cosf(angle),
                                  glms_vec3_muladds(up, size * sinf(angle), ring ? to : from));
            sculpt_vertex(sculptor, point, (vec2s){{point.x + point.y, point.z}},
                          ring == 2 ? 0.3f : 0.6f * (1 - sinf(angle)));
        }
    sculpt_strip(sculptor, first + points, first, points, false);
    for (int i = 1; i + 1 < points; i++)
        sculpt_triangle(sculptor, first + 2 * points, first + 2 * points + i + 1,
                        first + 2 * points + i);
}

/* One slope: a board under the eaves, flat tiles on it, and ribs of round ones over their joints.
 */
static void sculpt_roof(Sculptor *sculptor, const Stretch *stretch, Span along, float ridge) {
    const vec2s section[] = {{{0, 0}},
                             {{EAVES, -ROOF_RISE}},
                             {{EAVES, -ROOF_RISE - 0.035f}},
                             {{0, -ROOF_RISE - 0.035f}}};
    int ribs = 1 + (int)((along.high - along.low) / (sculptor->is_sparse ? 0.26f : 0.19f)),
        before = -1;
    float spacing = (along.high - along.low) / (float)ribs;
    for (int i = 0; i < ribs; i++) {
        float at = along.low + ((float)i + 0.5f) * spacing;
        vec3s top = point_on(stretch, at, ridge, 0);
        vec3s eave = point_on(stretch, at, ridge - ROOF_RISE + vary(sculptor, -0.008f, 0.008f),
                              EAVES + vary(sculptor, 0.01f, 0.03f));
        lay_tile(sculptor, sculptor->is_coarse ? top : glms_vec3_lerp(top, eave, 0.5f), eave,
                 0.058f);
        Random kept = sculptor->random;
        if (!sculptor->is_coarse) lay_tile(sculptor, top, glms_vec3_lerp(top, eave, 0.56f), 0.058f);
        sculptor->random = kept;
    }
    sculptor_end_trim(sculptor, glms_vec2_zero());
    choose_tile(sculptor, point_on(stretch, along.low, 0, 0));
    int steps = stretch->count > 2 ? ribs / 2 + 1 : 1;
    for (int i = 0; i <= steps; i++) {
        float at = glm_lerp(along.low, along.high, (float)i / (float)steps);
        int column = sculptor->vertex_count;
        for (int k = 0; k < ARRAY_COUNT(section); k++)
            sculpt_vertex(sculptor, point_on(stretch, at, ridge + section[k].y, section[k].x),
                          (vec2s){{at, section[k].x}}, 0.5f);
        if (before >= 0) sculpt_strip(sculptor, before, column, ARRAY_COUNT(section), false);
        before = column;
    }
}

static void lay_ridge(Sculptor *sculptor, const Stretch *stretch, float ridge) {
    for (float at = 0; at < stretch->length;) {
        float end =
            next_joint(sculptor, at, sculptor->is_sparse ? (Span){0.6f, 0.7f} : (Span){0.3f, 0.34f},
                       stretch->length);
        lay_tile(sculptor, point_on(stretch, at - 0.03f, ridge - 0.04f, 0),
                 point_on(stretch, end, ridge - 0.04f, 0), 0.15f);
        at = end;
    }
    sculptor_end_trim(sculptor, glms_vec2_zero());
}

static void sculpt_leaf(Sculptor *sculptor, vec3s stalk, vec3s normal, float size, float youth) {
    /* The first is its tip. */
    static const vec2s lobed[] = {{{0, -0.66f}},     {{0.27f, -0.2f}}, {{0.58f, 0.02f}},
                                  {{0.3f, 0.42f}},   {{0, 0.3f}},      {{-0.3f, 0.42f}},
                                  {{-0.58f, 0.02f}}, {{-0.27f, -0.2f}}};
    static const vec2s kite[] = {{{0, -0.7f}}, {{0.55f, 0.12f}}, {{0, 0.48f}}, {{-0.55f, 0.12f}}};
    static const vec3s greens[] = {
        {{0.016f, 0.06f, 0.018f}}, {{0.045f, 0.115f, 0.02f}}, {{0.12f, 0.2f, 0.03f}}};
    sculptor_choose(sculptor, (Finish){.roughness = 0.25f, .gloss = 0.45f}, greens + (youth > 0.6f),
                    2);
    normal =
        glms_vec3_normalize(glms_vec3_muladds(random_in_ball(&sculptor->random), 0.55f, normal));
    vec3s hanging = glms_vec3_muladds(random_in_ball(&sculptor->random), 0.8f, GLMS_YUP);
    vec3s side = glms_vec3_normalize(glms_vec3_cross(hanging, normal)),
          up = glms_vec3_cross(normal, side);
    int first = sculptor->vertex_count,
        count = sculptor->is_coarse ? ARRAY_COUNT(kite) : ARRAY_COUNT(lobed);
    for (int i = 0; i < count; i++) {
        vec2s point = (sculptor->is_coarse ? kite : lobed)[i], lobe = glms_vec2_scale(point, size);
        /* It is folded along its midrib, and shaded at its stalk by the leaf above. */
        vec3s folded = glms_vec3_muladds(normal, 0.3f * fabsf(lobe.x), stalk);
        sculpt_vertex(sculptor,
                      glms_vec3_muladds(side, lobe.x, glms_vec3_muladds(up, lobe.y, folded)), lobe,
                      point.y > 0.25f ? 0.5f : 0);
    }
    for (int i = 1; i + 1 < count; i++)
        sculpt_triangle(sculptor, first + count / 2, first + (count / 2 + i) % count,
                        first + (count / 2 + i + 1) % count);
}

/* Stems fan out from one root, and those that reach the top hang down again. Leaves shrink and pale
 * towards each tip. */
static void grow_ivy(Sculptor *sculptor, const Stretch *stretch, float root, float top) {
    enum { STEMS = 13 };
    const float step = 0.06f;
    float ground = fmaxf(ground_at(sculptor, stretch, root, WALL_THICKNESS), 0.1f);
    for (int stem = 0; stem < STEMS; stem++) {
        float spread = 2 * (float)stem / (STEMS - 1) - 1, lean = 0.7f * spread;
        vec2s at = {{root + 0.45f * spread, ground}};
        int leaves = (int)((top - ground) / step * vary(sculptor, 0.75f, 1.5f) *
                           (1 - 0.55f * fabsf(spread)));
        for (int i = 0; i < leaves; i++) {
            float youth = (float)i / (float)leaves;
            lean = 0.94f * lean + vary(sculptor, -0.3f, 0.3f);
            if (at.y > top - 0.1f) lean = copysignf(1.6f, lean);
            at = glms_vec2_muladds((vec2s){{sinf(lean), cosf(lean)}}, step, at);
            Gate gate = gate_near(stretch, at.x, 0.1f);
            if (at.x < 0 || at.x > stretch->length ||
                fabsf(at.x - gate.along) < gate_half_width(&gate, at.y))
                break;
            if (sculptor->is_sparse && i % 3) continue;
            float aside = vary(sculptor, 0.02f, 0.1f) * (i % 2 ? 1.2f - youth : youth - 1.2f);
            vec3s stalk =
                point_on(stretch, at.x + aside, at.y,
                         WALL_THICKNESS / 2 + vary(sculptor, 0.04f, 0.12f - 0.07f * youth));
            sculpt_leaf(sculptor, stalk, at_height(facing_at(stretch, at.x), 0.45f),
                        (sculptor->is_sparse ? 1.5f : 1) * (0.15f - 0.07f * youth), youth);
        }
    }
    sculptor_end_trim(sculptor, facing_at(stretch, root));
}

/* Here and there the plaster has fallen from a few stones. */
static void expose_stones(Sculptor *sculptor, const Stretch *stretch, Span along, Span heights) {
    const vec2s size = {{0.25f, 0.13f}};
    int rows = 2 + random_below(&sculptor->random, 2);
    float left = vary(sculptor, along.low, along.high - 3 * size.x);
    float y = vary(sculptor, heights.low, heights.high - 4 * size.y);
    Gate gate = gate_near(stretch, left, 1);
    if (left < along.low || y < heights.low || fabsf(left - gate.along) < gate.radius) return;
    for (int row = 0; row < rows; row++, y += size.y)
        for (int i = 0; i <= (row == 1); i++) {
            float at = left + size.x * (row == 1 ? (float)i : 0.5f + 0.4f * (float)row);
            lay_stone(sculptor, stretch, (Span){at, at + size.x}, (Span){y, y + size.y},
                      WALL_THICKNESS / 2 - FACING);
        }
}

static void sculpt_wall_side(Sculptor *sculptor, const Stretch *stretch, const Polyline *wall) {
    const float out = WALL_THICKNESS / 2;
    bool is_green = sculptor->terrain->ground == GROUND_GRASS;
    float top = wall->size - (wall->is_tiled ? ROOF_RISE : 0.08f), lowest = top - 0.1f;
    float plinth = wall->is_tiled ? fminf(PLINTH_HEIGHT, top / 2) : top;
    for (int i = 0; i <= (int)(stretch->length / 0.2f); i++)
        lowest = fminf(lowest, ground_at(sculptor, stretch, 0.2f * (float)i, out));
    for (float root = vary(sculptor, 0.5f, 3); is_green && root < stretch->length;
         root += vary(sculptor, 3, 5.5f))
        grow_ivy(sculptor, stretch, root, top - 0.08f);
    for (const Gate *gate = stretch->gates; gate < stretch->gates + stretch->gate_count; gate++)
        if (gate->along >= 0 && gate->along < stretch->length)
            lay_voussoirs(sculptor, stretch, gate);
    lay_courses(sculptor, stretch, (Span){fminf(lowest, plinth) - 0.05f, plinth}, out + 0.02f);
    for (float at = 0; wall->is_tiled && at < stretch->length; at += PART_LENGTH) {
        Span along = {at, fminf(at + PART_LENGTH, stretch->length)};
        expose_stones(sculptor, stretch, along, (Span){plinth, top});
        sculptor->finish =
            (Finish){{{0.56f, 0.44f, 0.3f}}, is_green ? 0.04f : 0, 0.42f, .gloss = 0.1f};
        sculpt_sheet(sculptor, stretch, along, (Span){plinth, top}, out - FACING + 0.024f);
        sculptor_end_part(sculptor, facing_at(stretch, at + PART_LENGTH / 2));
        sculpt_roof(sculptor, stretch, along, wall->size);
        sculptor_end_part(sculptor, glms_vec2_zero());
    }
}

static void sculpt_pier(Sculptor *sculptor, vec2s place, vec2s direction, const Polyline *wall) {
    static const ProfilePoint cap[] = {{0, 0, 0.6f, 0},
                                       {0.44f, 0, 0.4f, 0},
                                       {0.46f, 0.07f, 0, 0},
                                       {0.12f, 0.2f, 0, 0},
                                       {0, 0.21f, 0, 0}};
    float top = wall->size + 0.1f;
    for (float y = terrain_height(sculptor->terrain, place.x, place.y) - 0.1f; y < top;) {
        float next = next_joint(sculptor, y, (Span){0.2f, 0.3f}, top);
        sculpt_square_block(sculptor, at_height(place, y), direction,
                            PIER_SIDE + vary(sculptor, -0.03f, 0.02f), next - y + 0.01f);
        y = next;
    }
    choose_stone(sculptor, 0.4f);
    sculpt_lathe(sculptor,
                 glms_rotate_y(glms_translate_make(at_height(place, top)),
                               GLM_PI_4f - atan2f(direction.y, direction.x)),
                 4, cap, ARRAY_COUNT(cap));
    sculptor_end_part(sculptor, glms_vec2_zero());
}

void sculpt_wall(Sculptor *sculptor, const Polyline *wall) {
    const Level *level = &sculptor->terrain->level;
    const vec2s *corners = &level->polyline_corners[wall->first];
    Stretch stretch = {.count = 1, .corners[0] = corners[0]};
    for (int i = 0; i < level->structure_count; i++) {
        if (!structure_is_gate(&level->structures[i])) continue;
        stretch.gates[stretch.gate_count] = gate_in_wall(level, &level->structures[i]);
        stretch.gate_count += stretch.gates[stretch.gate_count].wall == wall;
    }
    sculpt_pier(sculptor, corners[0], heading(corners[0], corners[1]), wall);
    for (int i = 1; i < wall->count; i++) {
        stretch.corners[stretch.count++] = corners[i];
        if (i + 1 < wall->count && !is_sharp(corners[i - 1], corners[i], corners[i + 1])) continue;
        measure_stretch(&stretch);
        for (int side = 0; side < 2; side++) {
            sculpt_wall_side(sculptor, &stretch, wall);
            reverse_stretch(&stretch);
        }
        if (wall->is_tiled)
            lay_ridge(sculptor, &stretch, wall->size);
        else
            lay_coping(sculptor, &stretch, wall->size, 0.09f,
                       (Span){-WALL_THICKNESS / 2 - 0.02f, WALL_THICKNESS / 2 + 0.05f}, 0.04f);
        sculpt_pier(sculptor, corners[i], heading(corners[i - 1], corners[i]), wall);
        /* Gates are measured from the start of the stretch. */
        for (int k = 0; k < stretch.gate_count; k++) stretch.gates[k].along -= stretch.length;
        stretch.corners[0] = corners[i];
        stretch.count = 1;
    }
}
