#include "sim/structure.h"

#include "sim/direction.h"
#include "sim/spout.h"
#include "sim/terrain.h"

#include <string.h>

#define BAND_WIDTH 0.5f
/* A gate belongs to the nearest wall within this distance. */
#define GATE_REACH 0.5f
/* A bridge's arch rises by this share of its length. */
#define BRIDGE_RISE 0.125f
#define LONGEST_JETTY_BAY 1.3f
#define LONGEST_FENCE_BAY 1.8f
#define FLAME_SHARE 0.6f /* of a lantern's height */

enum { GATE_SLICES = 8, BRIDGE_SPANS = 6, COTTAGE_STEPS = 4 };

/* --- Measurements */

Gate gate_in_wall(const Level *level, const Structure *gate) {
    Gate found = {.radius = gate->size / 2, .is_round = gate->kind == STRUCTURE_MOON_GATE};
    float nearest = GATE_REACH * GATE_REACH;
    for (const Polyline *line = level->polylines; line < level->polylines + level->polyline_count;
         line++) {
        const vec2s *corner = &level->polyline_corners[line->first];
        float before = 0;
        for (int i = 0; line->kind == POLYLINE_WALL && i + 1 < line->count; i++, corner++) {
            float apart = distance_to_edge_squared(gate->place, corner[0], corner[1]);
            if (apart < nearest) {
                nearest = apart;
                found.wall = line;
                found.along =
                    before + glms_vec2_dot(glms_vec2_sub(gate->place, corner[0]),
                                           vec2_direction(glms_vec2_sub(corner[1], corner[0])));
            }
            before += glms_vec2_distance(corner[0], corner[1]);
        }
    }
    /* In a high wall, a moon gate's circle still dips into the ground, and an arch is a doorway. */
    float crown = found.is_round ? 0.2f + 0.92f * gate->size : 1.2f + gate->size;
    if (found.wall) found.centre = fminf(crown, found.wall->size - GATE_SURROUND) - found.radius;
    return found;
}

Span gate_opening(const Gate *gate, float along) {
    float aside = along - gate->along, squared = gate->radius * gate->radius - aside * aside;
    if (squared <= 0) return (Span){gate->centre, gate->centre};
    float half = sqrtf(squared);
    return (Span){gate->is_round ? gate->centre - half : -INFINITY, gate->centre + half};
}

float outline_land_side(const Level *level, const Outline *outline) {
    float area = 0;
    for (int i = 0; i < outline->count; i++)
        area += glms_vec2_cross(outline_corner(level, outline, i),
                                outline_corner(level, outline, i + 1));
    return (area > 0) == outline->is_island ? 1 : -1;
}

/* A little proud of the ground, and clear of the water. */
static float footing(const Terrain *terrain, vec2s place) {
    return fmaxf(terrain_height(terrain, place.x, place.y) + 0.035f, 0.11f);
}

vec3s bridge_deck(const Terrain *terrain, const Structure *bridge, float share) {
    float ends = glm_lerp(footing(terrain, bridge->place), footing(terrain, bridge->end), share);
    float rise = BRIDGE_RISE * glms_vec2_distance(bridge->place, bridge->end);
    return at_height(
        glms_vec2_muladds(glms_vec2_sub(bridge->end, bridge->place), share, bridge->place),
        ends + 0.08f + 4 * rise * share * (1 - share));
}

vec3s jetty_deck(const Terrain *terrain, const Structure *jetty, float share) {
    return at_height(
        glms_vec2_muladds(glms_vec2_sub(jetty->end, jetty->place), share, jetty->place),
        footing(terrain, jetty->place) + 0.12f);
}

int jetty_bays(const Structure *jetty) {
    return 1 + (int)(glms_vec2_distance(jetty->place, jetty->end) / LONGEST_JETTY_BAY);
}

int fence_bays(const Level *level, const Polyline *fence) {
    return 1 + (int)(polyline_length(level, fence) / LONGEST_FENCE_BAY);
}

vec3s fence_post_foot(const Terrain *terrain, const Polyline *fence, int number) {
    const Level *level = &terrain->level;
    float share = (float)number / (float)fence_bays(level, fence);
    vec2s place = polyline_place(level, fence, share * polyline_length(level, fence));
    return at_height(place, fmaxf(terrain_height(terrain, place.x, place.y), 0));
}

vec3s structure_foot(const Terrain *terrain, const Structure *structure) {
    return at_height(structure->place, footing(terrain, structure->place));
}

vec3s lantern_flame(const Terrain *terrain, const Structure *lantern) {
    vec3s flame = structure_foot(terrain, lantern);
    flame.y += FLAME_SHARE * lantern->size;
    return flame;
}

/* --- Building the solids */

static int band_of(float place) {
    return (int)glm_clamp(place / BAND_WIDTH + SOLID_BANDS / 2.0f, 0, SOLID_BANDS - 1);
}

static void add_to_set(SolidSet *set, int number) {
    set->bits[number / 64] |= UINT64_C(1) << number % 64;
}

static void add_solid(Structures *structures, Solid solid) {
    if (structures->count == SOLID_CAPACITY) return;
    vec3s reach = {0};
    for (int i = 0; i < 3; i++)
        reach = glms_vec3_muladds(glms_vec3_abs(solid.axes[i]), solid.half.raw[i], reach);
    for (int way = 0; way < 2; way++) {
        float middle = on_ground(solid.centre).raw[way];
        float near = on_ground(reach).raw[way] + STRUCTURE_NEAR;
        for (int band = band_of(middle - near); band <= band_of(middle + near); band++)
            add_to_set(&structures->bands[way][band], structures->count);
    }
    if (fabsf(solid.centre.y) < reach.y) add_to_set(&structures->in_water, structures->count);
    structures->solids[structures->count++] = solid;
}

/* A box that runs between two points, and reaches from `heights.low` to `.high` above them. */
static void add_beam(Structures *structures, vec3s from, vec3s to, float width, Span heights) {
    vec3s run = glms_vec3_sub(to, from), along = vec3_direction(run);
    vec3s across = at_height(right_of(vec2_direction(on_ground(run))), 0);
    if (heights.high <= heights.low || glms_vec3_norm2(across) == 0) return;
    vec3s up = glms_vec3_cross(across, along);
    add_solid(structures,
              (Solid){glms_vec3_muladds(up, (heights.low + heights.high) / 2,
                                        glms_vec3_lerp(from, to, 0.5f)),
                      {{glms_vec3_norm(run) / 2, (heights.high - heights.low) / 2, width / 2}},
                      {along, up, across},
                      .is_round = false});
}

static void add_column(Structures *structures, vec2s place, float radius, Span heights) {
    add_solid(structures, (Solid){at_height(place, (heights.low + heights.high) / 2),
                                  {{radius, (heights.high - heights.low) / 2, radius}},
                                  {GLMS_XUP, GLMS_YUP, GLMS_ZUP},
                                  .is_round = true});
}

static void add_edging(Structures *structures, const Level *level, const Outline *outline) {
    float inward = outline_land_side(level, outline) * EDGING_WIDTH / 2;
    for (int i = 0; i < outline->count; i++) {
        vec2s from = outline_corner(level, outline, i), to = outline_corner(level, outline, i + 1);
        vec2s shift = glms_vec2_scale(right_of(vec2_direction(glms_vec2_sub(to, from))), inward);
        add_beam(structures, at_height(glms_vec2_add(from, shift), 0),
                 at_height(glms_vec2_add(to, shift), 0), EDGING_WIDTH,
                 (Span){-level->depth, EDGING_TOP});
    }
}

/* A wall is cut into boxes at its corners, and into thin slices at its gates. This is the first cut
 * after `along`, or `limit`. */
static float next_cut(const Gate *gates, int gate_count, float along, float limit) {
    for (const Gate *gate = gates; gate < gates + gate_count; gate++)
        for (int i = 0; i <= GATE_SLICES; i++) {
            float cut = gate->along + gate->radius * (2 * (float)i / GATE_SLICES - 1);
            if (cut > along) limit = fminf(limit, cut);
        }
    return limit;
}

static void add_wall(Structures *structures, const Level *level, const Polyline *wall) {
    Gate gates[LEVEL_STRUCTURE_CAPACITY];
    int gate_count = 0;
    for (int i = 0; i < level->structure_count; i++) {
        if (!structure_is_gate(&level->structures[i])) continue;
        gates[gate_count] = gate_in_wall(level, &level->structures[i]);
        gate_count += gates[gate_count].wall == wall;
    }
    const vec2s *corner = &level->polyline_corners[wall->first];
    float along = 0;
    for (int i = 0; i + 1 < wall->count; i++, corner++) {
        /* Rounds the outside of the bend, where the boxes would leave a notch. */
        if (i > 0 &&
            next_cut(gates, gate_count, along - WALL_THICKNESS, INFINITY) > along + WALL_THICKNESS)
            add_column(structures, corner[0], WALL_THICKNESS / 2,
                       (Span){-level->depth, wall->size});
        for (float end = along + glms_vec2_distance(corner[0], corner[1]); along < end;) {
            float cut = next_cut(gates, gate_count, along, end);
            vec3s from = at_height(polyline_place(level, wall, along), 0);
            vec3s to = at_height(polyline_place(level, wall, cut), 0);
            Span open = {wall->size, wall->size};
            for (const Gate *gate = gates; gate < gates + gate_count; gate++)
                if (fabsf((along + cut) / 2 - gate->along) < gate->radius)
                    open = gate_opening(gate, (along + cut) / 2);
            add_beam(structures, from, to, WALL_THICKNESS, (Span){-level->depth, open.low});
            add_beam(structures, from, to, WALL_THICKNESS, (Span){open.high, wall->size});
            along = cut;
        }
    }
}

static void add_bridge(Structures *structures, const Terrain *terrain, const Structure *bridge) {
    const float rail_thickness = 0.07f;
    vec3s across =
        at_height(right_of(vec2_direction(glms_vec2_sub(bridge->end, bridge->place))), 0);
    for (int i = 0; i < BRIDGE_SPANS; i++) {
        vec3s from = bridge_deck(terrain, bridge, (float)i / BRIDGE_SPANS);
        vec3s to = bridge_deck(terrain, bridge, (float)(i + 1) / BRIDGE_SPANS);
        add_beam(structures, from, to, bridge->size, (Span){-BRIDGE_DECK_THICKNESS, 0});
        for (int side = -1; side <= 1; side += 2) {
            float out = (float)side * (bridge->size - rail_thickness) / 2;
            add_beam(structures, glms_vec3_muladds(across, out, from),
                     glms_vec3_muladds(across, out, to), rail_thickness,
                     (Span){0, BRIDGE_RAIL_HEIGHT});
        }
    }
    for (int i = 0; i < 4; i++) {
        vec3s deck =
            bridge_deck(terrain, bridge, i / 2 ? BRIDGE_PILE_SHARE : 1 - BRIDGE_PILE_SHARE);
        float out = (i % 2 ? 1.0f : -1.0f) * (bridge->size / 2 - BRIDGE_PILE_RADIUS);
        add_column(structures, on_ground(glms_vec3_muladds(across, out, deck)), BRIDGE_PILE_RADIUS,
                   (Span){-terrain->level.depth, deck.y});
    }
}

static void add_jetty(Structures *structures, const Terrain *terrain, const Structure *jetty) {
    vec2s across = right_of(vec2_direction(glms_vec2_sub(jetty->end, jetty->place)));
    add_beam(structures, jetty_deck(terrain, jetty, 0), jetty_deck(terrain, jetty, 1), jetty->size,
             (Span){-BRIDGE_DECK_THICKNESS, 0});
    for (int bays = jetty_bays(jetty), i = 0; i < 2 * bays; i++) {
        int bay = 1 + i / 2;
        vec3s deck = jetty_deck(terrain, jetty, (float)bay / (float)bays);
        add_column(structures,
                   glms_vec2_muladds(across, (i % 2 ? 0.5f : -0.5f) * jetty->size, on_ground(deck)),
                   BRIDGE_PILE_RADIUS, (Span){-terrain->level.depth, deck.y + 0.25f});
    }
}

static void add_bench(Structures *structures, vec3s foot, const Structure *bench) {
    vec2s ahead = vec2_direction(glms_vec2_sub(bench->end, bench->place));
    vec3s front = glms_vec3_muladds(at_height(ahead, 0), BENCH_DEPTH / 2, foot);
    vec3s back = glms_vec3_muladds(at_height(ahead, 0), -BENCH_DEPTH / 2, foot);
    add_beam(structures, back, front, bench->size, (Span){-0.1f, BENCH_SEAT});
    add_beam(structures, glms_vec3_muladds(at_height(ahead, 0), -0.1f, back), back, bench->size,
             (Span){0, BENCH_BACK});
}

/* Its roof is in steps. */
static void add_cottage(Structures *structures, vec3s foot, const Structure *cottage) {
    vec3s ahead = at_height(vec2_direction(glms_vec2_sub(cottage->end, cottage->place)), 0);
    for (int i = 0; i < COTTAGE_STEPS; i++) {
        float share = (float)i / COTTAGE_STEPS;
        float top =
            glm_lerp(cottage_eaves(cottage), cottage_ridge(cottage), share + 0.5f / COTTAGE_STEPS);
        add_beam(structures, glms_vec3_muladds(ahead, -COTTAGE_DEPTH / 2, foot),
                 glms_vec3_muladds(ahead, COTTAGE_DEPTH / 2, foot), cottage->size * (1 - share),
                 (Span){-0.3f, top});
    }
}

/* Water passes under it. */
static void add_fence(Structures *structures, const Terrain *terrain, const Polyline *fence) {
    const Span heights = {0.25f * fence->size, fence->size};
    for (int bays = fence_bays(&terrain->level, fence), i = 0; i <= bays; i++) {
        vec3s foot = fence_post_foot(terrain, fence, i);
        add_column(structures, on_ground(foot), 0.07f,
                   (Span){foot.y + 0.01f, foot.y + heights.high});
        if (i < bays)
            add_beam(structures, foot, fence_post_foot(terrain, fence, i + 1), 0.08f, heights);
    }
}

static void add_structure(Structures *structures, const Terrain *terrain, const Structure *one) {
    float bed = -terrain->level.depth, foot = structure_foot(terrain, one).y, size = one->size;
    switch (one->kind) {
    case STRUCTURE_STEPPING_STONE:
        add_column(structures, one->place, size, (Span){bed, foot});
        break;
    case STRUCTURE_BRIDGE: add_bridge(structures, terrain, one); break;
    case STRUCTURE_JETTY: add_jetty(structures, terrain, one); break;
    case STRUCTURE_BENCH: add_bench(structures, structure_foot(terrain, one), one); break;
    case STRUCTURE_COTTAGE: add_cottage(structures, structure_foot(terrain, one), one); break;
    case STRUCTURE_LIGHTHOUSE:
        add_column(structures, one->place, LIGHTHOUSE_RADIUS * size,
                   (Span){bed, foot + 0.1f * size});
        add_column(structures, one->place, 0.75f * LIGHTHOUSE_RADIUS * size,
                   (Span){foot, foot + 0.93f * size});
        break;
    case STRUCTURE_LANTERN: {
        float roof = lantern_roof_radius(one);
        add_column(structures, one->place, 0.75f * roof, (Span){bed, foot + size});
        add_column(structures, one->place, roof, (Span){foot + 0.68f * size, foot + 0.84f * size});
        break;
    }
    case STRUCTURE_SPOUT: {
        vec3s lip = spout_lip(one);
        add_column(structures, one->place, 0.08f, (Span){bed, lip.y + 0.2f});
        add_beam(structures, at_height(one->place, lip.y), lip, 0.1f, (Span){-0.03f, 0.1f});
        break;
    }
    case STRUCTURE_MOON_GATE:
    case STRUCTURE_ARCH: break; /* they are holes in a wall */
    }
}

int structures_count_solids(const Level *level) {
    int count = 0;
    for (int i = 0; i < level->outline_count; i++)
        count += level->outlines[i].is_walled ? level->outlines[i].count : 0;
    for (const Polyline *line = level->polylines; line < level->polylines + level->polyline_count;
         line++)
        count += line->kind == POLYLINE_WALL    ? 3 * line->count
                 : line->kind == POLYLINE_FENCE ? 2 * fence_bays(level, line) + 1
                                                : 0;
    for (const Structure *one = level->structures; one < level->structures + level->structure_count;
         one++)
        count += structure_is_gate(one)           ? 2 * (GATE_SLICES + 1)
                 : one->kind == STRUCTURE_BRIDGE  ? 3 * BRIDGE_SPANS + 4
                 : one->kind == STRUCTURE_COTTAGE ? COTTAGE_STEPS
                 : one->kind == STRUCTURE_JETTY   ? 2 * jetty_bays(one) + 1
                                                  : 2;
    return count;
}

void structures_build(Structures *structures, const Terrain *terrain) {
    const Level *level = &terrain->level;
    structures->count = 0;
    memset(structures->bands, 0, sizeof structures->bands);
    for (int i = 0; i < level->outline_count; i++)
        if (level->outlines[i].is_walled) add_edging(structures, level, &level->outlines[i]);
    structures->in_water = (SolidSet){0};
    for (const Polyline *line = level->polylines; line < level->polylines + level->polyline_count;
         line++) {
        if (line->kind == POLYLINE_WALL) add_wall(structures, level, line);
        if (line->kind == POLYLINE_FENCE) add_fence(structures, terrain, line);
    }
    for (int i = 0; i < level->structure_count; i++)
        add_structure(structures, terrain, &level->structures[i]);
}

/* --- Meeting them */

float solid_distance(const Solid *solid, vec3s point) {
    vec3s offset = glms_vec3_sub(point, solid->centre), beyond;
    for (int i = 0; i < 3; i++)
        beyond.raw[i] = fabsf(glms_vec3_dot(offset, solid->axes[i])) - solid->half.raw[i];
    if (solid->is_round) {
        beyond.x = glms_vec2_norm(on_ground(offset)) - solid->half.x;
        beyond.z = -INFINITY;
    }
    float farthest = glms_vec3_max(beyond);
    return farthest < 0 ? farthest : glms_vec3_norm(glms_vec3_maxv(beyond, glms_vec3_zero()));
}

/* `only` may be NULL, for all of them. */
static float nearest_of(const Structures *structures, const SolidSet *only, vec3s point) {
    const SolidSet *column = &structures->bands[0][band_of(point.x)];
    const SolidSet *row = &structures->bands[1][band_of(point.z)];
    float nearest = STRUCTURE_NEAR;
    for (int word = 0; 64 * word < structures->count; word++) {
        uint64_t bits =
            column->bits[word] & row->bits[word] & (only ? only->bits[word] : UINT64_MAX);
        for (; bits; bits &= bits - 1)
            nearest = glm_min(
                nearest,
                solid_distance(&structures->solids[64 * word + __builtin_ctzll(bits)], point));
    }
    return nearest;
}

float structures_distance(const Structures *structures, vec3s point) {
    return nearest_of(structures, NULL, point);
}

bool structures_block_water(const Structures *structures, vec2s place) {
    /* Not zero, or water would leak through the joint between two boxes. */
    const float slack = 0.001f;
    return nearest_of(structures, &structures->in_water, at_height(place, 0)) < slack;
}

/* Sphere tracing: nothing is nearer than the distance, so a step that long cannot pass through. */
float structures_cast(const Structures *structures, vec3s from, vec3s to) {
    const float touching = 0.002f, farthest = 1000;
    float length = glms_vec3_distance(from, to);
    if (structures->count == 0 || length == 0) return INFINITY;
    for (float gone = 0; gone <= fminf(length, farthest);) {
        float clear = structures_distance(structures, glms_vec3_lerp(from, to, gone / length));
        if (clear < touching) return gone / length;
        gone += clear;
    }
    return INFINITY;
}
