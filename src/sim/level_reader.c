/* Reads the words of a level's line, and the runs of points that make outlines and polylines. */
#include "sim/level_reader.h"

#include <string.h>

#define SHORTEST_EDGE 0.01f

/* --- Words */

bool has_number(const Reader *reader) {
    return has_more(reader) && strchr("+-.0123456789", reader->rest[strspn(reader->rest, " ")]);
}

bool has_room(int count, int capacity, const char *name, Error *error) {
    return count < capacity || error_set(error, "over the limit of %d %s", capacity, name);
}

bool read_number(Reader *reader, const char *name, double low, double high, float *value,
                 Error *error) {
    const char *word = text_next_word(&reader->rest);
    double number = 0;
    if (!word) return error_set(error, "%s is missing", name);
    if (!text_parse_number(word, low, high, &number, error))
        return error_set(error, "%s: %s", name, error->message);
    *value = (float)number;
    return true;
}

static bool read_whole(Reader *reader, const char *name, int low, int high, int *value,
                       Error *error) {
    float number = 0;
    if (!read_number(reader, name, low, high, &number, error)) return false;
    *value = (int)number;
    return (float)*value == number || error_set(error, "%s: it must be a whole number", name);
}

bool read_integer(Reader *reader, const char *name, int high, int *value, Error *error) {
    return read_whole(reader, name, 0, high, value, error);
}

bool read_count(Reader *reader, const char *name, int high, int *value, Error *error) {
    return read_whole(reader, name, 1, high, value, error);
}

bool read_text(Reader *reader, char *text, int capacity, Error *error) {
    if (snprintf(text, (size_t)capacity, "%s", reader->rest) >= capacity)
        return error_set(error, "over the limit of %d bytes", capacity - 1);
    *reader->rest = '\0';
    return true;
}

bool read_place(Reader *reader, float reach, vec2s *place, Error *error) {
    double limit = round(reach * 10.0) / 10;
    return read_number(reader, "X", -limit, limit, &place->x, error) &&
           read_number(reader, "Z", -limit, limit, &place->y, error);
}

bool read_site(Reader *reader, float reach, float height, vec3s *site, Error *error) {
    vec2s place = {0};
    bool good = read_place(reader, reach, &place, error);
    *site = (vec3s){{place.x, height, place.y}};
    return good;
}

bool read_choice(Reader *reader, const char *const *choices, int *index, Error *error) {
    const char *word = text_next_word(&reader->rest);
    return text_parse_choice(word ? word : "", choices, index, error);
}

bool has_more(const Reader *reader) {
    return reader->rest[strspn(reader->rest, " ")];
}

bool read_area(Reader *reader, Area *area, Error *error) {
    vec2s one = {0}, other = {0};
    bool good = read_place(reader, FARTHEST_PROP, &one, error) &&
                read_place(reader, FARTHEST_PROP, &other, error);
    *area = (Area){glms_vec2_minv(one, other), glms_vec2_maxv(one, other)};
    return good;
}

/* --- Runs of points */

bool read_points(Reader *reader, Error *error) {
    if (!reader->outline && !reader->polyline)
        return error_set(
            error, "points must follow a pond, an island, a path, a hedge, a wall or a fence");
    float reach = reader->outline                       ? FARTHEST_WATER
                  : polyline_is_built(reader->polyline) ? FARTHEST_STRUCTURE
                                                        : FARTHEST_PROP;
    int earlier = reader->outline ? reader->outline_points : reader->polyline_points;
    int capacity = reader->outline ? LEVEL_POINT_CAPACITY : LEVEL_POLYLINE_POINT_CAPACITY;
    while (has_more(reader)) {
        vec2s point = {0};
        if (!read_place(reader, reach, &point, error)) return false;
        int count = reader->point_count;
        if (count && glms_vec2_distance(point, reader->points[count - 1]) < SHORTEST_EDGE) continue;
        if (!has_room(earlier + count, capacity, "points", error)) return false;
        reader->points[reader->point_count++] = point;
    }
    return true;
}

/* The words before the points, in any order. One of them may be `style`, which sets the flag. */
static bool read_manner(Reader *reader, const char *style, bool *has_style, Error *error) {
    enum { CURVED, STRAIGHT, STYLE };
    reader->is_straight = false;
    while (has_more(reader) && !has_number(reader)) {
        int word = 0;
        if (!read_choice(reader, (const char *[]){"curved", "straight", style, NULL}, &word, error))
            return false;
        if (word == STYLE)
            *has_style = true;
        else
            reader->is_straight = word == STRAIGHT;
    }
    return true;
}

bool read_outline(Reader *reader, Error *error) {
    Level *level = reader->level;
    if (!has_room(level->outline_count, LEVEL_OUTLINE_CAPACITY, "outlines", error)) return false;
    reader->outline_lines[level->outline_count] = reader->line;
    reader->outline = &level->outlines[level->outline_count++];
    reader->outline->is_island = reader->variant;
    return read_manner(reader, "walled", &reader->outline->is_walled, error) &&
           read_points(reader, error);
}

bool read_polyline(Reader *reader, Error *error) {
    int kind = reader->variant;
    Level *level = reader->level;
    if (!has_room(level->polyline_count, LEVEL_POLYLINE_CAPACITY, "paths, hedges, walls and fences",
                  error))
        return false;
    reader->polyline_lines[level->polyline_count] = reader->line;
    Polyline *line = reader->polyline = &level->polylines[level->polyline_count++];
    line->kind = (PolylineKind)kind;
    memcpy(line->on_ground, reader->on_ground, sizeof line->on_ground);
    return read_number(reader, kind == POLYLINE_PATH ? "WIDTH" : "HEIGHT", 0.2, 4, &line->size,
                       error) &&
           read_manner(reader, kind == POLYLINE_WALL ? "tiled" : NULL, &line->is_tiled, error) &&
           read_points(reader, error);
}

static bool check_crossings(const Level *level, const Outline *outline, Error *error) {
    vec2s where;
    for (const Outline *other = level->outlines; other <= outline; other++)
        if (outlines_cross(level, outline, other, &where))
            return error_set(error, "the outline crosses %s near %.1f %.1f",
                             other == outline ? "itself" : "an earlier one", where.x, where.y);
    return true;
}

static bool finish_outline(Reader *reader, Outline *outline, int pieces, Error *error) {
    Level *level = reader->level;
    const vec2s *p = reader->points;
    int count = reader->point_count;
    reader->blamed = reader->outline_lines[outline - level->outlines];
    while (count > 1 && glms_vec2_distance(p[0], p[count - 1]) < SHORTEST_EDGE) count--;
    if (count < 3) return error_set(error, "an outline needs at least three points");
    outline->first = level->corner_count;
    outline->count = count * pieces;
    for (int i = 0; i < count * pieces; i++) {
        int at = i / pieces + count;
        vec2s corner = outline_spline(p[(at - 1) % count], p[at % count], p[(at + 1) % count],
                                      p[(at + 2) % count], (float)(i % pieces) / (float)pieces);
        if (fmaxf(fabsf(corner.x), fabsf(corner.y)) > FARTHEST_WATER + SHORTEST_EDGE)
            return error_set(error, "the curve swings out past %g m, to %.2f %.2f", FARTHEST_WATER,
                             corner.x, corner.y);
        level->corners[level->corner_count++] = corner;
    }
    reader->outline_points += count;
    return check_crossings(level, outline, error);
}

static bool finish_polyline(Reader *reader, Polyline *line, int pieces, Error *error) {
    Level *level = reader->level;
    const vec2s *p = reader->points;
    int last = reader->point_count - 1;
    reader->blamed = reader->polyline_lines[line - level->polylines];
    if (last < 1) return error_set(error, "it needs at least two points");
    line->first = level->polyline_corner_count;
    line->count = last * pieces + 1;
    for (int i = 0; i < last * pieces; i++) {
        int at = i / pieces;
        level->polyline_corners[level->polyline_corner_count++] =
            outline_spline(p[at > 0 ? at - 1 : 0], p[at], p[at + 1],
                           p[at + 1 < last ? at + 2 : last], (float)(i % pieces) / (float)pieces);
    }
    level->polyline_corners[level->polyline_corner_count++] = p[last];
    reader->polyline_points += last + 1;
    return true;
}

bool finish_points(Reader *reader, Error *error) {
    int pieces = reader->is_straight ? 1 : OUTLINE_SUBDIVISIONS;
    if (reader->outline && !finish_outline(reader, reader->outline, pieces, error)) return false;
    if (reader->polyline && !finish_polyline(reader, reader->polyline, pieces, error)) return false;
    reader->outline = NULL;
    reader->polyline = NULL;
    reader->point_count = reader->blamed = 0;
    return true;
}
