/* Reads the lines of a level that make loose bodies, singly or built into something. But for
 * `spawn` they give no heights: placement.c puts each body down on those before it. */
#include "sim/body.h"
#include "sim/level_reader.h"

enum { TALLEST_STACK = 12 };

/* As shares of a tower's width, and of a body's own in a pyramid. */
#define POST_SHARE 0.3f
#define PYRAMID_PITCH 1.06f
#define USUAL_TOWER_WIDTH 1.2f
/* In metres. */
#define PIER_SIZE 0.46f
#define PLANK_GAP 0.03f
#define SHORTEST_PLANK 0.7f
#define HINGE_CLEARANCE 0.02f
#define FULCRUM_BURIED 0.22f
#define SHORTEST_LEG 0.1f

static bool add(Reader *reader, Spawn spawn, vec2s place, Error *error) {
    Level *level = reader->level;
    if (!has_room(level->body_count, LEVEL_BODY_CAPACITY, "bodies", error)) return false;
    if (fmaxf(fabsf(place.x), fabsf(place.y)) > BODY_FENCE)
        return error_set(error, "it reaches out past %g m", BODY_FENCE);
    spawn.place.x = place.x;
    spawn.place.z = place.y;
    level->bodies[level->body_count++] = (PlacedBody){spawn, .is_put_down = true};
    return true;
}

/* Rounded, since C libraries differ in the last bit. */
static float turn_towards(vec2s way) {
    return (float)(round(atan2((double)way.x, (double)way.y) * 18000 / GLM_PI) / 100);
}

/* Starts a line's group of bodies. */
static bool read_kind(Reader *reader, Spawn *spawn, Error *error) {
    int kind = 0;
    reader->group = reader->level->body_count;
    bool good = read_choice(reader, body_kind_names, &kind, error);
    spawn->kind = (BodyKind)kind;
    return good;
}

static bool read_turn(Reader *reader, float *turn, Error *error) {
    return !has_number(reader) || read_number(reader, "TURN", -360, 360, turn, error);
}

static bool read_options(Reader *reader, Spawn *spawn, Error *error) {
    return (!has_number(reader) ||
            read_number(reader, "SIZE", SMALLEST_BODY, LARGEST_BODY, &spawn->size, error)) &&
           (!has_number(reader) ||
            read_number(reader, "DENSITY", LIGHTEST_BODY, DENSEST_BODY, &spawn->density, error)) &&
           read_turn(reader, &spawn->turn, error);
}

static PlacedBody *group_start(const Reader *reader) {
    return reader->level->bodies + reader->group;
}

static PlacedBody *group_end(const Reader *reader) {
    return reader->level->bodies + reader->level->body_count;
}

/* Those that end a line, and are for all of the bodies that it made. */
static bool read_words(Reader *reader, Error *error) {
    enum { FIXED, EXPLOSIVE, MOORED, FIRST_GOAL };
    const char *words[FIRST_GOAL + GOAL_KIND_COUNT] = {"fixed", "explosive", "moored"};
    for (int goal = GOAL_TOPPLE; goal < GOAL_KIND_COUNT; goal++)
        words[FIRST_GOAL + goal - GOAL_TOPPLE] = goal_kind_names[goal];
    while (has_more(reader) && !has_number(reader)) {
        int word = 0;
        if (!read_choice(reader, words, &word, error)) return false;
        for (PlacedBody *body = group_start(reader); body < group_end(reader); body++) {
            body->is_fixed |= word == FIXED;
            body->is_explosive |= word == EXPLOSIVE;
            body->is_moored |= word == MOORED;
            if (word < FIRST_GOAL) continue;
            if (body->goal != GOAL_NONE) return error_set(error, "a body has only one goal");
            body->goal = (GoalKind)(GOAL_TOPPLE + word - FIRST_GOAL);
            reader->goal_lines[body->goal] = reader->line;
        }
    }
    return true;
}

bool read_spawn(Reader *reader, Error *error) {
    bool is_put_down = reader->variant;
    Spawn spawn = {0};
    bool good =
        read_kind(reader, &spawn, error) &&
        read_number(reader, "X", -BODY_FENCE, BODY_FENCE, &spawn.place.x, error) &&
        (is_put_down || read_number(reader, "Y", -4, BODY_CEILING, &spawn.place.y, error)) &&
        read_number(reader, "Z", -BODY_FENCE, BODY_FENCE, &spawn.place.z, error) &&
        read_options(reader, &spawn, error) && add(reader, spawn, on_ground(spawn.place), error);
    if (good) reader->level->bodies[reader->group].is_put_down = is_put_down;
    return good && read_words(reader, error);
}

bool read_row(Reader *reader, Error *error) {
    Spawn spawn = {0};
    vec2s from = {0}, to = {0};
    int count = 0;
    if (!read_kind(reader, &spawn, error) ||
        !read_count(reader, "COUNT", LEVEL_BODY_CAPACITY, &count, error) ||
        !read_place(reader, BODY_FENCE, &from, error) ||
        !read_place(reader, BODY_FENCE, &to, error))
        return false;
    spawn.turn = turn_towards(glms_vec2_sub(to, from));
    if (!read_options(reader, &spawn, error)) return false;
    for (int i = 0; i < count; i++)
        if (!add(reader, spawn, glms_vec2_lerp(from, to, i ? (float)i / (float)(count - 1) : 0),
                 error))
            return false;
    return read_words(reader, error);
}

bool read_stack(Reader *reader, Error *error) {
    bool is_pyramid = reader->variant;
    Spawn spawn = {0};
    vec2s place = {0};
    int layers = 0;
    if (!read_kind(reader, &spawn, error) ||
        !read_count(reader, "COUNT", TALLEST_STACK, &layers, error) ||
        !read_place(reader, BODY_FENCE, &place, error) || !read_options(reader, &spawn, error))
        return false;
    float pitch = PYRAMID_PITCH * 2 * shape_of(spawn.kind)->half.x * spawn_size(&spawn);
    vec2s across = direction_of_turn(spawn.turn + 90);
    for (int layer = layers; layer > 0; layer--)
        for (int i = 0, count = is_pyramid ? layer : 1; i < count; i++) {
            float offset = pitch * ((float)i - (float)(count - 1) / 2);
            if (!add(reader, spawn, glms_vec2_muladds(across, offset, place), error)) return false;
        }
    return read_words(reader, error);
}

/* Each floor is a plank across two boxes. */
bool read_tower(Reader *reader, Error *error) {
    vec2s place = {0};
    int floors = 0;
    float width = USUAL_TOWER_WIDTH, turn = 0;
    reader->group = reader->level->body_count;
    if (!read_count(reader, "FLOORS", TALLEST_STACK, &floors, error) ||
        !read_place(reader, BODY_FENCE, &place, error) ||
        (has_number(reader) && !read_number(reader, "WIDTH", 0.5, LARGEST_BODY, &width, error)) ||
        !read_turn(reader, &turn, error))
        return false;
    Spawn post = {BODY_BOX, .size = POST_SHARE * width, .turn = turn};
    Spawn beam = {BODY_PLANK, .size = width, .turn = turn + 90};
    vec2s offset = glms_vec2_scale(direction_of_turn(beam.turn), (width - post.size) / 2);
    for (int i = 0; i < floors; i++)
        if (!add(reader, post, glms_vec2_sub(place, offset), error) ||
            !add(reader, post, glms_vec2_add(place, offset), error) ||
            !add(reader, beam, place, error))
            return false;
    return read_words(reader, error);
}

/* A box on a stepping stone. */
static bool add_pier(Reader *reader, vec2s place, float turn, Error *error) {
    Structure *stone = reader_add_structure(reader, STRUCTURE_STEPPING_STONE, error);
    if (!stone) return false;
    stone->place = place;
    stone->size = 0.65f * PIER_SIZE;
    return add(reader, (Spawn){BODY_BOX, .size = PIER_SIZE, .turn = turn}, place, error);
}

static bool check_plank(const char *name, float length, Error *error) {
    return (length >= SHORTEST_PLANK && length <= (float)LARGEST_BODY + 0.001f) ||
           error_set(error, "%s must be %g to %g m long, not %.2f", name, SHORTEST_PLANK,
                     LARGEST_BODY, length);
}

/* A bridge of loose planks, from pier to pier. The line's words are for the planks. */
bool read_span(Reader *reader, Error *error) {
    vec2s from = {0}, to = {0};
    int bays = 0;
    if (!read_count(reader, "BAYS", TALLEST_STACK, &bays, error) ||
        !read_place(reader, BODY_FENCE, &from, error) ||
        !read_place(reader, BODY_FENCE, &to, error))
        return false;
    vec2s bay = glms_vec2_divs(glms_vec2_sub(to, from), (float)bays);
    float length = glms_vec2_norm(bay);
    if (!check_plank("each bay", length, error)) return false;
    Spawn plank = {BODY_PLANK, .size = length - PLANK_GAP, .turn = turn_towards(bay)};
    for (int i = 0; i <= bays; i++)
        if (!add_pier(reader, glms_vec2_muladds(bay, (float)i, from), plank.turn, error))
            return false;
    reader->group = reader->level->body_count;
    for (int i = 0; i < bays; i++)
        if (!add(reader, plank, glms_vec2_muladds(bay, (float)i + 0.5f, from), error)) return false;
    return read_words(reader, error);
}

/* A plank that is hinged over a fixed box, which is on its edge. The words are for the plank. */
bool read_seesaw(Reader *reader, Error *error) {
    Level *level = reader->level;
    vec2s from = {0}, to = {0};
    if (!read_place(reader, BODY_FENCE, &from, error) ||
        !read_place(reader, BODY_FENCE, &to, error))
        return false;
    vec2s middle = glms_vec2_lerp(from, to, 0.5f), along = glms_vec2_sub(to, from);
    Spawn plank = {
        BODY_PLANK, {{0, HINGE_CLEARANCE, 0}}, glms_vec2_norm(along), .turn = turn_towards(along)};
    if (!check_plank("it", plank.size, error) || !add_pier(reader, middle, plank.turn, error) ||
        !add(reader, plank, middle, error))
        return false;
    reader->group = level->body_count - 1;
    level->bodies[reader->group].hinge_strength = UNBREAKABLE;
    PlacedBody *fulcrum = &level->bodies[reader->group - 1];
    fulcrum->is_fixed = true;
    fulcrum->tilt = 45;
    fulcrum->spawn.place.y = -FULCRUM_BURIED;
    return read_words(reader, error);
}

/* --- Lines about the bodies of the line before */

static bool has_group(const Reader *reader, Error *error) {
    return reader->group < reader->level->body_count ||
           error_set(error, "it must follow a spawn, or another line that makes bodies");
}

static bool read_strength(Reader *reader, float *strength, Error *error) {
    return !has_more(reader) || read_number(reader, "STRENGTH", 1, UNBREAKABLE, strength, error);
}

bool read_join(Reader *reader, Error *error) {
    float strength = USUAL_JOINT_STRENGTH;
    if (!has_group(reader, error) || !read_strength(reader, &strength, error)) return false;
    for (PlacedBody *body = group_start(reader); body < group_end(reader); body++)
        body->joint_strength = strength;
    return true;
}

bool read_tilt(Reader *reader, Error *error) {
    float degrees = 0;
    if (!has_group(reader, error) || !read_number(reader, "DEGREES", -180, 180, &degrees, error))
        return false;
    for (PlacedBody *body = group_start(reader); body < group_end(reader); body++)
        body->tilt = degrees;
    return true;
}

bool read_hinge(Reader *reader, Error *error) {
    float ahead = 0, strength = UNBREAKABLE;
    if (!has_group(reader, error) ||
        (has_more(reader) &&
         !read_number(reader, "AHEAD", -LARGEST_BODY, LARGEST_BODY, &ahead, error)) ||
        !read_strength(reader, &strength, error))
        return false;
    for (PlacedBody *body = group_start(reader); body < group_end(reader); body++) {
        body->hinge_ahead = ahead;
        body->hinge_strength = strength;
    }
    return true;
}

static bool read_route(Reader *reader, Error *error) {
    Level *level = reader->level;
    if (!has_room(level->route_count, ROUTE_CAPACITY, "routes", error)) return false;
    Route *route = &level->routes[level->route_count++];
    if (!read_number(reader, "SPEED", 0.05, 1.5, &route->speed, error)) return false;
    while (route->count < 2 || has_more(reader))
        if (!has_room(route->count, ROUTE_POINT_CAPACITY, "points", error) ||
            !read_place(reader, FARTHEST_WATER, &route->points[route->count++], error))
            return false;
    for (int i = 0; i < route->count; i++)
        if (glms_vec2_distance(route->points[i], route->points[(i + 1) % route->count]) <
            SHORTEST_LEG)
            return error_set(error,
                             "each point must be %g m from the next, and the last from the "
                             "first",
                             SHORTEST_LEG);
    return true;
}

bool read_sail(Reader *reader, Error *error) {
    bool has_route = has_more(reader);
    if (!has_group(reader, error) || (has_route && !read_route(reader, error))) return false;
    for (PlacedBody *body = group_start(reader); body < group_end(reader); body++) {
        body->has_sail = true;
        body->route = has_route ? reader->level->route_count : 0;
    }
    return true;
}
