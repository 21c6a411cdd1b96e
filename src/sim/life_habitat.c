#include "sim/life_habitat.h"

#define CELL (POND_SIZE / CLEARANCE_CELLS)
#define DIAGONAL (1.41421f * CELL)
/* Koi may swim this far out of the picture, so that its edge does not seem a wall. */
#define BEYOND_PICTURE 0.5f
#define STIR_RADIUS 0.04f
#define STIR_DEPTH 0.015f

enum { TRIES = 24 };

static const float shallowest[ROOM_COUNT] = {[ROOM_AFLOAT] = 0.07f, [ROOM_SUBMERGED] = 0.26f};

typedef float Field[CLEARANCE_CELLS][CLEARANCE_CELLS];

float habitat_depth(const Habitat *habitat, vec2s place) {
    if (!habitat->terrain) return PICTURE_POND_DEPTH;
    if (!terrain_is_water(habitat->terrain, place.x, place.y)) return 0;
    return -terrain_height(habitat->terrain, place.x, place.y);
}

vec2s habitat_foreground(const Habitat *habitat) {
    if (!habitat->terrain) return glms_vec2_zero();
    const Level *level = &habitat->terrain->level;
    vec2s open = on_ground(level->open_water);
    vec2s nearer = glms_vec2_lerp(open, on_ground(level->cameras[VIEWPOINT_OVERVIEW].eye), 0.24f);
    return habitat_clearance(habitat, ROOM_SUBMERGED, nearer) > 0.5f ? nearer : open;
}

static void relax(float *cell, float neighbour, float apart) {
    bool same_side = (neighbour < 0) == (*cell < 0);
    float distance = same_side ? fabsf(neighbour) + apart : apart / 2;
    if (distance < fabsf(*cell)) *cell = copysignf(distance, *cell);
}

/* One of the two passes of a chamfer distance transform. */
static void sweep(Field field, int way) {
    int first = way > 0 ? 1 : CLEARANCE_CELLS - 2, end = CLEARANCE_CELLS - 1 - first + way;
    for (int row = first; row != end; row += way)
        for (int column = first; column != end; column += way) {
            float *cell = &field[row][column];
            relax(cell, field[row][column - way], CELL);
            relax(cell, field[row - way][column], CELL);
            relax(cell, field[row - way][column - 1], DIAGONAL);
            relax(cell, field[row - way][column + 1], DIAGONAL);
        }
}

/* A bridge's post may be thinner than a cell, and must not slip between two. */
static float depth_of_cell(const Habitat *habitat, vec2s place) {
    vec3s under = {{place.x, -shallowest[ROOM_AFLOAT], place.y}};
    bool is_blocked = structures_distance(&habitat->terrain->structures, under) < DIAGONAL / 2;
    return is_blocked ? 0 : habitat_depth(habitat, place);
}

void habitat_build(Habitat *habitat, const Terrain *terrain) {
    habitat->terrain = terrain;
    if (!terrain) return;
    for (int row = 0; row < CLEARANCE_CELLS; row++)
        for (int column = 0; column < CLEARANCE_CELLS; column++) {
            bool is_border =
                row % (CLEARANCE_CELLS - 1) == 0 || column % (CLEARANCE_CELLS - 1) == 0;
            vec2s place = {{((float)column + 0.5f) * CELL, ((float)row + 0.5f) * CELL}};
            float depth =
                is_border ? 0 : depth_of_cell(habitat, glms_vec2_subs(place, POND_SIZE / 2));
            for (int room = 0; room < ROOM_COUNT; room++)
                habitat->clearance[room][row][column] =
                    depth > shallowest[room] ? POND_SIZE : -POND_SIZE;
        }
    for (int room = 0; room < ROOM_COUNT; room++) {
        sweep(habitat->clearance[room], +1);
        sweep(habitat->clearance[room], -1);
    }
}

float habitat_clearance(const Habitat *habitat, Room room, vec2s place) {
    if (!habitat->terrain)
        return BEYOND_PICTURE +
               fminf(habitat->size.x / 2 - fabsf(place.x), habitat->size.y / 2 - fabsf(place.y));
    float x = glm_clamp((place.x + POND_SIZE / 2) / CELL - 0.5f, 0, CLEARANCE_CELLS - 1.001f);
    float z = glm_clamp((place.y + POND_SIZE / 2) / CELL - 0.5f, 0, CLEARANCE_CELLS - 1.001f);
    int column = (int)x, row = (int)z;
    const float *above = &habitat->clearance[room][row][column];
    const float *below = &habitat->clearance[room][row + 1][column];
    return glm_lerp(glm_lerp(above[0], above[1], x - (float)column),
                    glm_lerp(below[0], below[1], x - (float)column), z - (float)row);
}

/* The unit vector along which the clearance grows. */
static vec2s way_out(const Habitat *habitat, Room room, vec2s place) {
    vec2s gradient;
    for (int axis = 0; axis < 2; axis++) {
        vec2s step = {{axis == 0 ? CELL : 0, axis == 1 ? CELL : 0}};
        gradient.raw[axis] = habitat_clearance(habitat, room, glms_vec2_add(place, step)) -
                             habitat_clearance(habitat, room, glms_vec2_sub(place, step));
    }
    return vec2_direction(gradient);
}

vec2s habitat_confine(const Habitat *habitat, Room room, vec2s place, float margin) {
    float lacking = margin - habitat_clearance(habitat, room, place);
    if (lacking <= 0) return place;
    return glms_vec2_muladds(way_out(habitat, room, place), fminf(lacking, CELL / 2), place);
}

bool habitat_find_room(const Habitat *habitat, Room room, Random *random, vec2s near, float reach,
                       float margin, vec2s *place) {
    for (int try = 0; try < TRIES; try++) {
        vec2s way = random_heading(random);
        *place = glms_vec2_muladds(way, reach * sqrtf(random_between(random, 0, 1)), near);
        if (habitat_clearance(habitat, room, *place) > margin) return true;
    }
    return false;
}

static bool is_in_sight(const Habitat *habitat, Room room, vec2s from, vec2s to) {
    float distance = glms_vec2_distance(from, to);
    for (float gone = 0; gone < distance;) {
        float clear = habitat_clearance(habitat, room, glms_vec2_lerp(from, to, gone / distance));
        if (clear < 0) return false;
        gone += fmaxf(clear, CELL);
    }
    return true;
}

vec2s habitat_pick_goal(const Habitat *habitat, Room room, Random *random, vec2s from,
                        float reach) {
    const float margin = 0.55f;
    bool comes_forward = reach >= WANDER_REACH && random_below(random, 5) < 2;
    for (int try = 0; try < TRIES / 3; try++) {
        bool is_forward = comes_forward && try < 3;
        vec2s goal, near = is_forward ? habitat_foreground(habitat) : from;
        if (habitat_find_room(habitat, room, random, near, is_forward ? reach / 2 : reach, margin,
                              &goal) &&
            glms_vec2_distance(from, goal) > reach / 4 && is_in_sight(habitat, room, from, goal))
            return goal;
    }
    return glms_vec2_add(from, way_out(habitat, room, from));
}

vec2s habitat_avoid_banks(const Habitat *habitat, Room room, vec2s place, vec2s heading,
                          float look_ahead) {
    const float comfort = 0.45f, strength = 3.5f;
    vec2s ahead = glms_vec2_muladds(heading, look_ahead, place);
    float alarm = 1 - habitat_clearance(habitat, room, ahead) / comfort;
    if (alarm <= 0) return glms_vec2_zero();
    /* The way out from inside a small stone may lead through it, so it is taken from nearer by. */
    vec2s out = way_out(habitat, room, glms_vec2_lerp(place, ahead, 0.5f));
    return glms_vec2_scale(out, strength * fminf(alarm, 1));
}

float habitat_body_radius(const Body *body, float height) {
    bool is_there =
        body->kind != BODY_TARGET && fabsf(body->pose.centre.y - height) < 0.1f + body->size / 2;
    return is_there ? body->size / 2 : 0;
}

static WaterUv uv_under(const Habitat *habitat, vec2s place) {
    return (WaterUv){place.x / habitat->size.x + 0.5f, place.y / habitat->size.y + 0.5f};
}

void habitat_stir(const Habitat *habitat, vec2s place, float force) {
    /* The picture's ripples keep their size on the screen, as its rain does. */
    float cell = POND_SIZE / (float)ripple_grid(habitat->ripples).width;
    pond_add_drop(habitat->ripples, uv_under(habitat, place), STIR_RADIUS / cell,
                  force * STIR_DEPTH / cell);
}

void habitat_report(const Habitat *habitat, EventType type, vec2s place, float amount) {
    habitat->report(
        habitat->listener,
        (Event){type, .position = water_uv_to_world(uv_under(habitat, place)), .amount = amount});
}
