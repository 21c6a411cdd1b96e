/* Free-standing walls, with their gates, roofs, piers and ivy. */
#include "base/array.h"
#include "render/structures/masonry.h"

#define PLINTH_HEIGHT 0.72f
#define PIER_SIDE 0.5f
#define EAVES 0.36f
#define ROOF_RISE 0.2f
#define IVY_SPACING 4.0f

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

void sculpt_tile(Sculptor *sculptor, vec3s from, vec3s to, float radius) {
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
        sculpt_tile(sculptor, sculptor->is_coarse ? top : glms_vec3_lerp(top, eave, 0.5f), eave,
                    0.058f);
        Random kept = sculptor->random;
        if (!sculptor->is_coarse)
            sculpt_tile(sculptor, top, glms_vec3_lerp(top, eave, 0.56f), 0.058f);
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
        sculpt_tile(sculptor, point_on(stretch, at - 0.03f, ridge - 0.04f, 0),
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
    float foot = vary(sculptor, heights.low, heights.high - 4 * size.y);
    Gate gate = gate_near(stretch, left, 1);
    if (left < along.low || foot < heights.low || fabsf(left - gate.along) < gate.radius) return;
    for (int row = 0; row < rows; row++)
        for (int i = 0; i <= (row == 1); i++) {
            float y = foot + size.y * (float)row;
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
    for (int i = 0; is_green && i < (int)(stretch->length / IVY_SPACING + 0.6f); i++) {
        float root =
            fminf(IVY_SPACING * ((float)i + vary(sculptor, 0.15f, 0.85f)), stretch->length - 0.4f);
        grow_ivy(sculptor, stretch, root, top - 0.08f);
    }
    for (const Gate *gate = stretch->gates; gate < stretch->gates + stretch->gate_count; gate++)
        if (gate->along >= 0 && gate->along < stretch->length)
            lay_voussoirs(sculptor, stretch, gate);
    lay_courses(sculptor, stretch, (Span){fminf(lowest, plinth) - 0.05f, plinth}, out + 0.02f);
    for (int part = 0; wall->is_tiled && (float)part * PART_LENGTH < stretch->length; part++) {
        float at = (float)part * PART_LENGTH;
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
