/* What is made of timber and bamboo: bridges, jetties, benches, fences and spouts. */
#include "base/array.h"
#include "render/structures/sculptor.h"
#include "sim/spout.h"

#define PLANK_WIDTH 0.14f
#define POST_SPACING 0.75f

enum { ARCH_POINTS = 13 };

static void choose_timber(Sculptor *sculptor, Finish finish, const vec3s *colours, int count) {
    sculptor_choose(sculptor, finish, colours, count);
    sculptor->is_timber = true;
}

static void choose_plank(Sculptor *sculptor) {
    static const vec3s colours[] = {{{0.2f, 0.115f, 0.06f}},
                                    {{0.34f, 0.21f, 0.11f}},
                                    {{0.4f, 0.28f, 0.16f}},
                                    {{0.3f, 0.23f, 0.16f}}};
    choose_timber(sculptor, (Finish){.mossiness = 0.1f, 1.1f, .gloss = 0.3f}, colours,
                  ARRAY_COUNT(colours));
}

static void choose_tarred(Sculptor *sculptor) {
    static const vec3s colour = {{0.14f, 0.09f, 0.058f}};
    choose_timber(sculptor, (Finish){.mossiness = 0.2f, 1.1f, .gloss = 0.3f}, &colour, 1);
}

static void choose_lacquer(Sculptor *sculptor) {
    static const vec3s colours[] = {{{0.25f, 0.018f, 0.012f}}, {{0.34f, 0.036f, 0.016f}}};
    choose_timber(sculptor, (Finish){.roughness = 0.65f, .gloss = 0.6f}, colours, 2);
}

static void choose_weathered(Sculptor *sculptor) {
    static const vec3s colours[] = {
        {{0.17f, 0.115f, 0.07f}}, {{0.27f, 0.2f, 0.13f}}, {{0.25f, 0.22f, 0.175f}}};
    choose_timber(sculptor, (Finish){.mossiness = 0.2f, 1.3f, .gloss = 0.2f}, colours,
                  ARRAY_COUNT(colours));
}

/* --- Bridges and jetties */

typedef struct {
    const Structure *bridge;
    float length, half_width;
    vec3s along, across;
} Bridge;

static void choose_frame(Sculptor *sculptor, const Bridge *bridge) {
    (bridge->bridge->is_rustic ? choose_weathered : choose_lacquer)(sculptor);
}

static vec3s on_bridge(const Sculptor *sculptor, const Bridge *bridge, float share, float aside,
                       float above) {
    bool is_jetty = bridge->bridge->kind == STRUCTURE_JETTY;
    vec3s deck = (is_jetty ? jetty_deck : bridge_deck)(sculptor->terrain, bridge->bridge, share);
    vec3s point = glms_vec3_muladds(bridge->across, aside, deck);
    point.y += above;
    return point;
}

/* It follows the deck, and goes on past each end by `overhang`. */
static void sculpt_arched_beam(Sculptor *sculptor, const Bridge *bridge, float aside, float above,
                               vec2s half, float overhang) {
    vec3s path[ARCH_POINTS];
    int count = sculptor->is_coarse ? ARCH_POINTS / 2 + 1 : ARCH_POINTS;
    float beyond = overhang / bridge->length;
    for (int i = 0; i < count; i++)
        path[i] =
            on_bridge(sculptor, bridge,
                      glm_lerp(-beyond, 1 + beyond, (float)i / (float)(count - 1)), aside, above);
    sculpt_beam(sculptor, path, count, bridge->across, half);
}

static void sculpt_deck(Sculptor *sculptor, const Bridge *bridge) {
    const float thickness = 0.04f, gap = 0.008f;
    int count = (int)(bridge->length / PLANK_WIDTH);
    for (int i = 0; i < count; i++) {
        float share = ((float)i + 0.5f) / (float)count;
        vec3s slope =
            glms_vec3_sub(on_bridge(sculptor, bridge, (float)(i + 1) / (float)count, 0, 0),
                          on_bridge(sculptor, bridge, (float)i / (float)count, 0, 0));
        vec3s ends[2];
        for (int end = 0; end < 2; end++) {
            float out = bridge->half_width + vary(sculptor, 0.03f, 0.065f);
            ends[end] = on_bridge(sculptor, bridge, share, end ? out : -out,
                                  vary(sculptor, -0.004f, 0.004f) - thickness / 2);
        }
        choose_plank(sculptor);
        sculpt_beam(sculptor, ends, 2, glms_vec3_normalize(slope),
                    (vec2s){{(glms_vec3_norm(slope) - gap) / 2, thickness / 2}});
    }
}

static void sculpt_newel(Sculptor *sculptor, const Bridge *bridge, vec3s foot) {
    static const ProfilePoint post[] = {
        {0.055f, -0.3f, 0.5f, 0}, {0.052f, 0.1f, 0, 0}, {0.05f, 0.55f, 0, 0}};
    static const ProfilePoint finial[] = {{0.055f, 0.52f, 0.2f, 0}, {0.056f, 0.585f, 0, 0},
                                          {0.03f, 0.605f, 0.5f, 0}, {0.03f, 0.62f, 0.5f, 0},
                                          {0.055f, 0.65f, 0, 0},    {0.05f, 0.69f, 0, 0},
                                          {0.016f, 0.725f, 0, 0},   {0, 0.755f, 0, 0}};
    choose_frame(sculptor, bridge);
    sculpt_lathe(sculptor, glms_translate_make(foot), ROUND, post, ARRAY_COUNT(post));
    if (!bridge->bridge->is_rustic)
        sculptor->finish = (Finish){{{0.42f, 0.27f, 0.07f}}, .roughness = 0.3f, .gloss = 0.85f};
    sculpt_lathe(sculptor, glms_translate_make(foot), ROUND, finial, ARRAY_COUNT(finial));
}

static void sculpt_rail(Sculptor *sculptor, const Bridge *bridge, float aside) {
    int bays = 1 + (int)(bridge->length / POST_SPACING);
    choose_frame(sculptor, bridge);
    sculpt_arched_beam(sculptor, bridge, aside, BRIDGE_RAIL_HEIGHT - 0.03f,
                       (vec2s){{0.036f, 0.026f}}, 0);
    sculpt_arched_beam(sculptor, bridge, aside, 0.26f, (vec2s){{0.018f, 0.022f}}, 0);
    sculpt_arched_beam(sculptor, bridge, aside, 0.045f, (vec2s){{0.026f, 0.022f}}, 0);
    /* A post stands between each two bays, and a short strut in the middle of each. */
    for (int i = 1; i < 2 * bays; i++) {
        float share = (float)i / (float)(2 * bays), half = i % 2 ? 0.016f : 0.028f;
        vec3s post[] = {
            on_bridge(sculptor, bridge, share, aside, 0),
            on_bridge(sculptor, bridge, share, aside, i % 2 ? 0.25f : BRIDGE_RAIL_HEIGHT - 0.04f)};
        choose_frame(sculptor, bridge);
        sculpt_beam(sculptor, post, 2, bridge->across, (vec2s){{half, half}});
    }
    for (int end = 0; end < 2; end++)
        sculpt_newel(sculptor, bridge, on_bridge(sculptor, bridge, (float)end, aside, 0));
}

/* It is driven into the ground or the bed. */
static void sculpt_pile(Sculptor *sculptor, vec3s top) {
    enum { RINGS = 5 }; /* so that refraction can bend it */
    float height = top.y - terrain_height(sculptor->terrain, top.x, top.z) + 0.1f;
    ProfilePoint pile[RINGS + 2] = {[RINGS] = {0.8f * BRIDGE_PILE_RADIUS, 0.012f, 0, 0},
                                    {0, 0.014f, 0.3f, 0}};
    for (int i = 0; i < RINGS; i++)
        pile[i] = (ProfilePoint){BRIDGE_PILE_RADIUS * vary(sculptor, 0.95f, 1.12f),
                                 .height = height * ((float)i / (RINGS - 1) - 1)};
    choose_tarred(sculptor);
    sculpt_lathe(sculptor, glms_translate_make(top), ROUND, pile, ARRAY_COUNT(pile));
}

static void sculpt_trestle(Sculptor *sculptor, const Bridge *bridge, float share) {
    float aside = bridge->half_width - BRIDGE_PILE_RADIUS, under = -BRIDGE_DECK_THICKNESS - 0.08f;
    for (int side = -1; side <= 1; side += 2)
        sculpt_pile(sculptor, on_bridge(sculptor, bridge, share, (float)side * aside, under));
    vec3s cap[] = {on_bridge(sculptor, bridge, share, -aside - 0.19f, under),
                   on_bridge(sculptor, bridge, share, aside + 0.19f, under)};
    sculpt_beam(sculptor, cap, 2, bridge->along, (vec2s){{0.06f, 0.045f}});
}

/* A broad stone takes each end, and makes a step up to it. */
static void sculpt_abutment(Sculptor *sculptor, const Bridge *bridge, int end) {
    const float height = 0.3f;
    vec3s middle = on_bridge(sculptor, bridge, (float)end, 0, -0.055f - height), corners[4];
    middle = glms_vec3_muladds(bridge->along, end ? 0.1f : -0.1f, middle);
    for (int i = 0; i < 4; i++)
        corners[i] = glms_vec3_muladds(
            bridge->along, i % 3 ? 0.27f : -0.27f,
            glms_vec3_muladds(bridge->across, (i < 2 ? 1.0f : -1.0f) * (bridge->half_width + 0.14f),
                              middle));
    choose_stone(sculptor, 0.25f);
    sculpt_block(sculptor, corners, height, 0.02f, 0.07f);
}

static Bridge measure_bridge(const Structure *structure) {
    vec2s span = glms_vec2_sub(structure->end, structure->place), along = glms_vec2_normalize(span);
    return (Bridge){structure, glms_vec2_norm(span), structure->size / 2, at_height(along, 0),
                    at_height(right_of(along), 0)};
}

void sculpt_bridge(Sculptor *sculptor, const Structure *structure) {
    Bridge bridge = measure_bridge(structure);
    for (int side = -1; side <= 1; side += 2)
        sculpt_rail(sculptor, &bridge, (float)side * (bridge.half_width - 0.035f));
    sculptor_end_part(sculptor, glms_vec2_zero());
    sculpt_deck(sculptor, &bridge);
    for (int side = -1; side <= 1; side += 2) {
        choose_frame(sculptor, &bridge);
        sculpt_arched_beam(sculptor, &bridge, (float)side * (bridge.half_width - 0.04f), -0.105f,
                           (vec2s){{0.04f, 0.065f}}, 0.03f);
    }
    sculptor_end_part(sculptor, glms_vec2_zero());
    for (int end = 0; end < 2; end++) {
        sculpt_trestle(sculptor, &bridge, end ? 1 - BRIDGE_PILE_SHARE : BRIDGE_PILE_SHARE);
        sculpt_abutment(sculptor, &bridge, end);
    }
}

void sculpt_jetty(Sculptor *sculptor, const Structure *jetty) {
    Bridge deck = measure_bridge(jetty);
    sculpt_deck(sculptor, &deck);
    sculptor_end_part(sculptor, glms_vec2_zero());
    for (int bays = jetty_bays(jetty), side = -1; side <= 1; side += 2) {
        float aside = (float)side * deck.half_width;
        choose_tarred(sculptor);
        sculpt_arched_beam(sculptor, &deck, 0.85f * aside, -0.085f, (vec2s){{0.03f, 0.045f}},
                           0.03f);
        for (int bay = 1; bay <= bays; bay++)
            sculpt_pile(sculptor, on_bridge(sculptor, &deck, (float)bay / (float)bays, aside,
                                            vary(sculptor, 0.16f, 0.3f)));
    }
    sculpt_abutment(sculptor, &deck, 0);
}

/* --- Benches and fences */

void sculpt_bench(Sculptor *sculptor, const Structure *bench) {
    /* In its own side view, as metres ahead and up: the two ends of each piece of a frame. */
    static const vec2s frame[][2] = {{{{0.19f, -0.2f}}, {{0.19f, 0.53f}}},
                                     {{{-0.2f, -0.2f}}, {{-0.2f, BENCH_SEAT}}},
                                     {{{-0.2f, BENCH_SEAT}}, {{-0.3f, BENCH_BACK}}},
                                     {{{-0.2f, 0.3f}}, {{0.19f, 0.3f}}},
                                     {{{-0.25f, 0.55f}}, {{0.25f, 0.55f}}}};
    /* And the two edges of each slat. */
    static const vec2s slats[][2] = {{{{0.1f, 0.345f}}, {{0.23f, 0.345f}}},
                                     {{{-0.045f, 0.34f}}, {{0.085f, 0.345f}}},
                                     {{{-0.19f, 0.345f}}, {{-0.06f, 0.34f}}},
                                     {{{-0.19f, 0.47f}}, {{-0.22f, 0.59f}}},
                                     {{{-0.23f, 0.63f}}, {{-0.265f, 0.77f}}}};
    vec2s facing = glms_vec2_normalize(glms_vec2_sub(bench->end, bench->place));
    vec3s foot = structure_foot(sculptor->terrain, bench), across = at_height(right_of(facing), 0);
    for (int i = 0; i < 2 * ARRAY_COUNT(frame); i++) {
        vec3s end = glms_vec3_muladds(across, (i % 2 ? 1.0f : -1.0f) * (bench->size / 2 - 0.08f),
                                      foot),
              path[2];
        for (int k = 0; k < 2; k++)
            path[k] = glms_vec3_add(
                end, at_height(glms_vec2_scale(facing, frame[i / 2][k].x), frame[i / 2][k].y));
        choose_tarred(sculptor);
        sculpt_beam(sculptor, path, 2, across, (vec2s){{0.03f, 0.027f}});
    }
    for (int i = 0; i < ARRAY_COUNT(slats); i++) {
        vec2s middle = glms_vec2_lerp(slats[i][0], slats[i][1], 0.5f),
              width = glms_vec2_sub(slats[i][1], slats[i][0]);
        vec3s centre = glms_vec3_add(foot, at_height(glms_vec2_scale(facing, middle.x), middle.y)),
              path[2];
        for (int k = 0; k < 2; k++)
            path[k] = glms_vec3_muladds(
                across, (k ? 0.5f : -0.5f) * bench->size + vary(sculptor, -0.015f, 0.015f), centre);
        choose_plank(sculptor);
        sculpt_beam(sculptor, path, 2,
                    glms_vec3_normalize(at_height(glms_vec2_scale(facing, width.x), width.y)),
                    (vec2s){{glms_vec2_norm(width) / 2, 0.017f}});
    }
}

/* Split rails, none of them straight, between posts that have begun to lean. */
void sculpt_fence(Sculptor *sculptor, const Polyline *fence) {
    enum { BAYS_IN_A_PART = 3 };
    int bays = fence_bays(&sculptor->terrain->level, fence), rails = 2 + (int)(fence->size / 1.2f);
    vec3s before[2] = {0};
    for (int i = 0; i <= bays; i++) {
        vec3s foot = fence_post_foot(sculptor->terrain, fence, i);
        vec3s along = glms_vec3_sub(
            fence_post_foot(sculptor->terrain, fence, i < bays ? i + 1 : i - 1), foot);
        vec3s across = at_height(right_of(glms_vec2_normalize(on_ground(along))), 0);
        vec3s top =
            glms_vec3_muladds(glms_vec3_muladds(random_in_ball(&sculptor->random), 0.09f, GLMS_YUP),
                              fence->size, foot);
        vec3s post[] = {
            at_height(on_ground(foot), terrain_height(sculptor->terrain, foot.x, foot.z) - 0.1f),
            top};
        choose_weathered(sculptor);
        sculpt_beam(sculptor, post, 2, across, (vec2s){{0.052f, 0.052f}});
        for (int rail = 0; i > 0 && rail < rails; rail++) {
            float share = 0.82f - 0.84f * (float)rail / (float)rails;
            vec3s from =
                glms_vec3_lerp(before[0], before[1], share + vary(sculptor, -0.04f, 0.04f));
            vec3s to = glms_vec3_lerp(foot, top, share + vary(sculptor, -0.04f, 0.04f));
            vec3s middle = glms_vec3_muladds(random_in_ball(&sculptor->random), 0.04f,
                                             glms_vec3_center(from, to));
            choose_weathered(sculptor);
            sculpt_beam(sculptor, (vec3s[]){from, middle, to}, 3, across,
                        (vec2s){{0.022f, 0.042f}});
        }
        before[0] = foot;
        before[1] = top;
        if (i % BAYS_IN_A_PART == BAYS_IN_A_PART - 1 || i == bays)
            sculptor_end_part(sculptor, glms_vec2_zero());
    }
}

/* --- Spouts */

/* It swells at each node, and its far end is open. */
static void sculpt_bamboo(Sculptor *sculptor, vec3s from, vec3s to, float radius) {
    enum { MOST_NODES = 12 };
    static const vec3s colours[] = {{{0.36f, 0.25f, 0.08f}}, {{0.25f, 0.23f, 0.06f}}};
    float length = glms_vec3_distance(from, to), spacing = fmaxf(0.26f, length / MOST_NODES);
    ProfilePoint profile[4 * MOST_NODES + 5] = {{.radius = radius}};
    int count = 1, nodes = sculptor->is_coarse ? 0 : (int)((length - 0.1f) / spacing);
    for (int i = nodes; i > 0; i--) {
        float node = length + 0.14f - (float)i * spacing;
        profile[count++] = (ProfilePoint){radius, node - 0.025f, 0, 0};
        profile[count++] = (ProfilePoint){1.12f * radius, node - 0.005f, 0.1f, 0};
        profile[count++] = (ProfilePoint){1.1f * radius, node, 0.85f, 0};
        profile[count++] = (ProfilePoint){radius, node + 0.012f, 0.15f, 0};
    }
    profile[count++] = (ProfilePoint){radius, length, 0, 0};
    profile[count++] = (ProfilePoint){0.76f * radius, length, 0, 0};
    profile[count++] = (ProfilePoint){0.72f * radius, length - 0.01f, 1, 0};
    profile[count++] = (ProfilePoint){0, length - 0.06f, 1, 0};
    choose_timber(sculptor, (Finish){.roughness = 0.3f, .gloss = 0.6f}, colours, 2);
    sculpt_lathe(sculptor, along_axis(from, glms_vec3_sub(to, from)), ROUND, profile, count);
}

static void sculpt_lashing(Sculptor *sculptor, vec3s middle, vec3s axis, float radius) {
    enum { POINTS = 9 };
    ProfilePoint coil[POINTS];
    for (int i = 0; i < POINTS; i++)
        coil[i] = (ProfilePoint){radius + (i % 2 ? 0.011f : 0), 0.007f * ((float)i - 4),
                                 i % 2 ? 0 : 1, 0};
    sculptor->finish = (Finish){{{0.05f, 0.035f, 0.025f}}, .roughness = 1};
    sculpt_lathe(sculptor, along_axis(middle, axis), ROUND, coil, POINTS);
}

void sculpt_spout(Sculptor *sculptor, const Structure *spout) {
    const float pipe = 0.042f, post = 0.062f, fall = 0.07f;
    vec3s mouth = spout_lip(spout), foot = structure_foot(sculptor->terrain, spout);
    mouth.y += pipe / 2;
    vec3s joint = at_height(spout->place, mouth.y + fall), axis = glms_vec3_sub(mouth, joint);
    vec3s across = at_height(right_of(glms_vec2_normalize(on_ground(axis))), 0);
    sculpt_bamboo(sculptor, joint, mouth, pipe);
    /* Lesser canes, cut to different heights, are bound to the one that carries the water. */
    for (int i = -1; i <= 1; i++) {
        vec3s base = glms_vec3_muladds(across, (float)i * 0.105f, foot), top = base;
        top.y = i == 0 ? joint.y + 0.15f : glm_lerp(foot.y, joint.y, i < 0 ? 0.8f : 0.55f) + 0.05f;
        float radius = i == 0 ? post : 0.75f * post;
        sculpt_bamboo(sculptor, base, top, radius);
        sculpt_lashing(sculptor, at_height(on_ground(base), glm_lerp(foot.y, joint.y, 0.4f)),
                       GLMS_YUP, radius);
    }
    sculpt_lashing(sculptor, glms_vec3_muladds(glms_vec3_normalize(axis), post + 0.03f, joint),
                   axis, pipe);
    sculptor_end_part(sculptor, glms_vec2_zero());
    foot.y += 0.04f;
    sculpt_rock(sculptor, foot, 0.24f, 0.7f);
}
