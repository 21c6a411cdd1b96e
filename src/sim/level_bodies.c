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
#define SHORTEST_BAY 0.7f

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

/* Those that end a line, and are for all of the bodies that it made. */
static bool read_words(Reader *reader, Error *error) {
    Level *level = reader->level;
    while (has_more(reader) && !has_number(reader)) {
        int word = 0;
        if (!read_choice(reader, goal_kind_names + 1, &word, error)) return false;
        GoalKind goal = (GoalKind)(word + 1);
        if (level->bodies[reader->group].goal != GOAL_NONE)
            return error_set(error, "a body has only one goal");
        for (int i = reader->group; i < level->body_count; i++) level->bodies[i].goal = goal;
        reader->goal_lines[goal] = reader->line;
    }
    return true;
}

bool read_spawn(Reader *reader, int is_put_down, Error *error) {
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

bool read_row(Reader *reader, int unused, Error *error) {
    (void)unused;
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

bool read_stack(Reader *reader, int is_pyramid, Error *error) {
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
bool read_tower(Reader *reader, int unused, Error *error) {
    (void)unused;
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
    Level *level = reader->level;
    if (!has_room(level->structure_count, LEVEL_STRUCTURE_CAPACITY, "structures", error))
        return false;
    reader->structure_lines[level->structure_count] = reader->line;
    Structure *stone = &level->structures[level->structure_count++];
    stone->kind = STRUCTURE_STEPPING_STONE;
    stone->place = place;
    stone->size = 0.65f * PIER_SIZE;
    return add(reader, (Spawn){BODY_BOX, .size = PIER_SIZE, .turn = turn}, place, error);
}

/* A bridge of loose planks, from pier to pier. The line's words are for the planks. */
bool read_span(Reader *reader, int unused, Error *error) {
    (void)unused;
    vec2s from = {0}, to = {0};
    int bays = 0;
    if (!read_count(reader, "BAYS", TALLEST_STACK, &bays, error) ||
        !read_place(reader, BODY_FENCE, &from, error) ||
        !read_place(reader, BODY_FENCE, &to, error))
        return false;
    vec2s bay = glms_vec2_divs(glms_vec2_sub(to, from), (float)bays);
    float length = glms_vec2_norm(bay);
    if (length < SHORTEST_BAY || length > (float)LARGEST_BODY)
        return error_set(error, "each bay must be %g to %g m long, not %.2f", SHORTEST_BAY,
                         LARGEST_BODY, length);
    Spawn plank = {BODY_PLANK, .size = length - PLANK_GAP, .turn = turn_towards(bay)};
    for (int i = 0; i <= bays; i++)
        if (!add_pier(reader, glms_vec2_muladds(bay, (float)i, from), plank.turn, error))
            return false;
    reader->group = reader->level->body_count;
    for (int i = 0; i < bays; i++)
        if (!add(reader, plank, glms_vec2_muladds(bay, (float)i + 0.5f, from), error)) return false;
    return read_words(reader, error);
}

bool read_join(Reader *reader, int unused, Error *error) {
    Level *level = reader->level;
    (void)unused;
    if (level->body_count == 0) return error_set(error, "it must follow a spawn");
    float strength = USUAL_JOINT_STRENGTH;
    if (has_more(reader) && !read_number(reader, "STRENGTH", 1, 1e6, &strength, error))
        return false;
    for (int i = reader->group; i < level->body_count; i++)
        level->bodies[i].joint_strength = strength;
    return true;
}
