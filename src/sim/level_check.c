/* Checks that a level's lines make sense together, so that it can be played. */
#include "sim/ballistics.h"
#include "sim/body.h"
#include "sim/level_reader.h"
#include "sim/structure.h"

/* The launcher and each target need this much land round them. */
#define LAUNCHER_FOOTING 0.55f
#define TARGET_FOOTING 0.95f
/* Somewhere, the water must be at least this far from any land. */
#define LEAST_OPEN_WATER 0.5f
/* Of walls, fences and walled waterlines together. Each stone is drawn. */
#define LONGEST_MASONRY 250.0f

static bool check_nesting(Reader *reader, Error *error) {
    const Level *level = reader->level;
    for (int i = 0; i < level->outline_count; i++) {
        const Outline *outline = &level->outlines[i];
        bool in_water = false;
        for (const Outline *other = level->outlines; other < level->outlines + level->outline_count;
             other++)
            in_water ^=
                other != outline && outline_contains(level, other, level->corners[outline->first]);
        reader->blamed = reader->outline_lines[i];
        if (in_water != outline->is_island)
            return error_set(error, in_water ? "the pond lies in another; is it an island?"
                                             : "the island is not in a pond");
    }
    return true;
}

static float distance_to_structure(const Structure *one, vec2s place) {
    if (one->kind == STRUCTURE_BRIDGE || one->kind == STRUCTURE_JETTY)
        return sqrtf(distance_to_edge_squared(place, one->place, one->end)) - one->size / 2;
    float radius = one->size * (one->kind == STRUCTURE_LIGHTHOUSE ? LIGHTHOUSE_RADIUS : 1);
    return glms_vec2_distance(place, one->place) - radius;
}

static float room_in_water(const Level *level, vec2s place) {
    float room = -level_distance_inland(level, place);
    for (const PlacedProp *prop = level->props; prop < level->props + level->prop_count; prop++)
        if (prop->kind == PROP_BOULDER)
            room = fminf(room, glms_vec2_distance(place, prop->place) - prop->size);
    for (const Polyline *line = level->polylines; line < level->polylines + level->polyline_count;
         line++)
        if (polyline_is_built(line))
            room = fminf(room, polyline_distance(level, line, place) - WALL_THICKNESS / 2);
    for (const Structure *one = level->structures; one < level->structures + level->structure_count;
         one++)
        room = fminf(room, distance_to_structure(one, place));
    return room;
}

/* Unless the level says, it is where there is most room. A built-in pond's stays if it is clear. */
static bool find_open_water(Reader *reader, Error *error) {
    enum { STEPS = 32 };
    Level *level = reader->level;
    bool is_given = reader->open_water_line || glms_vec3_norm2(level->open_water) > 0;
    float most = is_given ? room_in_water(level, on_ground(level->open_water)) : 0;
    bool searches = !reader->open_water_line && most < LEAST_OPEN_WATER;
    for (int i = 0; searches && i < STEPS * STEPS; i++) {
        int row = i / STEPS, column = i % STEPS;
        vec2s place = {
            {POND_SIZE * ((float)column / STEPS - 0.5f), POND_SIZE * ((float)row / STEPS - 0.5f)}};
        float room = room_in_water(level, place);
        if (room > most) level->open_water = at_height(place, 0);
        most = fmaxf(most, room);
    }
    reader->blamed = reader->open_water_line ? reader->open_water_line : reader->outline_lines[0];
    return most >= LEAST_OPEN_WATER ||
           error_set(error, "%s %g m from any land",
                     reader->open_water_line ? "open water must be" : "some of the pond must be",
                     LEAST_OPEN_WATER);
}

static bool check_footing(const Level *level, vec3s site, const char *name, float needed,
                          Error *error) {
    float inland = level_distance_inland(level, on_ground(site));
    return inland >= needed || error_set(error, "the %s needs %g m of land all round, and has %.2f",
                                         name, needed, fmaxf(inland, 0));
}

static bool check_sites(Reader *reader, Error *error) {
    const Level *level = reader->level;
    reader->blamed = reader->launcher_line;
    if (!check_footing(level, level->launcher, "launcher", LAUNCHER_FOOTING, error)) return false;
    for (int i = 0; i < level->target_count; i++) {
        vec3s site = level->targets[i];
        reader->blamed = reader->target_lines[i];
        if (!check_footing(level, site, "target", TARGET_FOOTING, error)) return false;
        float range = glms_vec2_distance(on_ground(site), on_ground(level->launcher));
        if (range < LAUNCHER_MIN_RANGE + TARGET_SIZE || range > LAUNCHER_MAX_RANGE)
            return error_set(error, "the target must be %g to %g m from the launcher",
                             LAUNCHER_MIN_RANGE + TARGET_SIZE, LAUNCHER_MAX_RANGE);
        for (int other = 0; other < i; other++)
            if (glms_vec3_norm_inf(glms_vec3_sub(site, level->targets[other])) < TARGET_SIZE)
                return error_set(error, "the target overlaps that of line %d",
                                 reader->target_lines[other]);
    }
    return true;
}

static bool check_lilies(Reader *reader, Error *error) {
    const Level *level = reader->level;
    for (int i = 0; i < level->lily_patch_count; i++) {
        reader->blamed = reader->lily_lines[i];
        if (level_distance_inland(level, level->lily_patches[i].place) >= 0)
            return error_set(error, "the middle of a patch of lilies must be in the water");
    }
    return true;
}

static bool check_gate(const Reader *reader, const Structure *structure, Error *error) {
    const Level *level = reader->level;
    Gate gate = gate_in_wall(level, structure);
    if (!gate.wall) return error_set(error, "a gate must be on a wall");
    float needed = gate.radius + GATE_SURROUND;
    if (gate.along < needed || gate.along > polyline_length(level, gate.wall) - needed)
        return error_set(error, "this gate must be %.2f m from each end of its wall", needed);
    float lowest = GATE_SURROUND + (gate.is_round ? 1.5f * gate.radius : 0.2f);
    if (gate.wall->size < lowest)
        return error_set(error, "this gate needs a wall at least %.2f m high", lowest);
    for (const Structure *earlier = level->structures; earlier < structure; earlier++) {
        Gate other = structure_is_gate(earlier) ? gate_in_wall(level, earlier) : (Gate){0};
        if (other.wall == gate.wall && fabsf(other.along - gate.along) < needed + other.radius)
            return error_set(error, "the gate is too near to that of line %d",
                             reader->structure_lines[earlier - level->structures]);
    }
    return true;
}

static bool check_structures(Reader *reader, Error *error) {
    const Level *level = reader->level;
    for (int i = 0; i < level->structure_count; i++) {
        const Structure *one = &level->structures[i];
        reader->blamed = reader->structure_lines[i];
        if (structure_is_gate(one) && !check_gate(reader, one, error)) return false;
        if (one->kind == STRUCTURE_SPOUT && level_distance_inland(level, one->end) >= 0)
            return error_set(error, "a spout's stream must land in the water");
    }
    return true;
}

static bool check_masonry(Reader *reader, Error *error) {
    const Level *level = reader->level;
    float length = 0;
    reader->blamed = reader->outline_lines[0];
    for (const Outline *line = level->outlines; line < level->outlines + level->outline_count;
         line++)
        for (int i = 0; line->is_walled && i < line->count; i++)
            length += glms_vec2_distance(outline_corner(level, line, i),
                                         outline_corner(level, line, i + 1));
    for (int i = 0; i < level->polyline_count; i++) {
        if (!polyline_is_built(&level->polylines[i])) continue;
        reader->blamed = reader->polyline_lines[i];
        length += polyline_length(level, &level->polylines[i]);
    }
    if (length > LONGEST_MASONRY)
        return error_set(error, "over the limit of %g m of walls, fences and walled waterlines",
                         LONGEST_MASONRY);
    return structures_count_solids(level) <= SOLID_CAPACITY ||
           error_set(error, "the walls and structures have too many pieces: use fewer points, or "
                            "straight walls");
}

bool check_level(Reader *reader, Error *error) {
    return check_nesting(reader, error) && find_open_water(reader, error) &&
           check_sites(reader, error) && check_lilies(reader, error) &&
           check_structures(reader, error) && check_masonry(reader, error) &&
           check_puzzle(reader, error);
}
