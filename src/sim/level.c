/* The geometry of a level: its outlines and polylines, and places along its line of fire. */
#include "sim/level.h"

#include "sim/direction.h"

const char *const ground_names[GROUND_COUNT + 1] = {"grass", "desert"};

bool outline_contains(const Level *level, const Outline *outline, vec2s place) {
    bool inside = false;
    for (int i = 0; i < outline->count; i++) {
        vec2s from = outline_corner(level, outline, i), to = outline_corner(level, outline, i + 1);
        if ((from.y > place.y) != (to.y > place.y))
            inside ^= place.x < glm_lerp(from.x, to.x, (place.y - from.y) / (to.y - from.y));
    }
    return inside;
}

float level_distance_inland(const Level *level, vec2s place) {
    float nearest = INFINITY;
    bool wet = false;
    for (const Outline *line = level->outlines; line < level->outlines + level->outline_count;
         line++) {
        wet ^= outline_contains(level, line, place);
        for (int i = 0; i < line->count; i++)
            nearest = fminf(nearest, distance_to_edge_squared(place, outline_corner(level, line, i),
                                                              outline_corner(level, line, i + 1)));
    }
    return wet ? -sqrtf(nearest) : sqrtf(nearest);
}

float polyline_distance(const Level *level, const Polyline *line, vec2s place) {
    const vec2s *corners = &level->polyline_corners[line->first];
    float nearest = INFINITY;
    for (int i = 0; i + 1 < line->count; i++)
        nearest = fminf(nearest, distance_to_edge_squared(place, corners[i], corners[i + 1]));
    return sqrtf(nearest);
}

float polyline_length(const Level *level, const Polyline *line) {
    const vec2s *corners = &level->polyline_corners[line->first];
    float length = 0;
    for (int i = 0; i + 1 < line->count; i++)
        length += glms_vec2_distance(corners[i], corners[i + 1]);
    return length;
}

vec2s polyline_place(const Level *level, const Polyline *line, float along) {
    const vec2s *corners = &level->polyline_corners[line->first];
    for (int i = 0;; i++) {
        float piece = glms_vec2_distance(corners[i], corners[i + 1]);
        if (along <= piece || i + 2 == line->count)
            return glms_vec2_muladds(glms_vec2_sub(corners[i + 1], corners[i]), along / piece,
                                     corners[i]);
        along -= piece;
    }
}

float level_distance_to_path(const Level *level, Ground ground, vec2s place) {
    float nearest = INFINITY;
    for (const Polyline *line = level->polylines; line < level->polylines + level->polyline_count;
         line++)
        if (line->kind == POLYLINE_PATH && line->on_ground[ground])
            nearest = fminf(nearest, polyline_distance(level, line, place) - line->size / 2);
    return nearest;
}

vec3s level_focus(const Level *level) {
    return level->target_count > 0 ? level->targets[0] : level->open_water;
}

vec3s level_middle_of_water(const Level *level) {
    vec2s sum = {0};
    for (int i = 0; i < level->corner_count; i++) sum = glms_vec2_add(sum, level->corners[i]);
    return at_height(glms_vec2_divs(sum, (float)level->corner_count), 0);
}

vec3s level_along_range(const Level *level, vec3s right_up_ahead) {
    vec2s start = on_ground(level->launcher);
    vec2s line = glms_vec2_sub(on_ground(level_focus(level)), start), ahead = vec2_direction(line);
    /* Only what lies between the two ends is stretched. */
    float stretch = glm_clamp_zo(right_up_ahead.z / STANDARD_RANGE);
    float along = right_up_ahead.z + stretch * (glms_vec2_norm(line) - STANDARD_RANGE);
    return (vec3s){{start.x + ahead.x * along - ahead.y * right_up_ahead.x, right_up_ahead.y,
                    start.y + ahead.y * along + ahead.x * right_up_ahead.x}};
}

bool edges_cross(vec2s a, vec2s b, vec2s c, vec2s d) {
    if (fmaxf(a.x, b.x) < fminf(c.x, d.x) || fmaxf(c.x, d.x) < fminf(a.x, b.x) ||
        fmaxf(a.y, b.y) < fminf(c.y, d.y) || fmaxf(c.y, d.y) < fminf(a.y, b.y))
        return false;
    vec2s ab = glms_vec2_sub(b, a), cd = glms_vec2_sub(d, c);
    return glms_vec2_cross(ab, glms_vec2_sub(c, a)) * glms_vec2_cross(ab, glms_vec2_sub(d, a)) <=
               0 &&
           glms_vec2_cross(cd, glms_vec2_sub(a, c)) * glms_vec2_cross(cd, glms_vec2_sub(b, c)) <= 0;
}

/* The two may be the same outline, whose neighbouring edges meet without crossing. */
bool outlines_cross(const Level *level, const Outline *a, const Outline *b, vec2s *where) {
    for (int i = 0; i < a->count; i++) {
        *where = outline_corner(level, a, i);
        vec2s to = outline_corner(level, a, i + 1);
        int end = a == b && i == 0 ? b->count - 1 : b->count;
        for (int j = a == b ? i + 2 : 0; j < end; j++)
            if (edges_cross(*where, to, level->corners[b->first + j],
                            outline_corner(level, b, j + 1)))
                return true;
    }
    return false;
}

/* The Catmull-Rom spline from b to c. Each end's tangent is scaled to the length of this span, so
 * that unevenly spaced points make no loops. */
vec2s outline_spline(vec2s a, vec2s b, vec2s c, vec2s d, float share) {
    float before = glms_vec2_distance(a, b), span = glms_vec2_distance(b, c),
          after = glms_vec2_distance(c, d);
    vec2s leaving = glms_vec2_scale(glms_vec2_sub(c, a), span / (before + span));
    vec2s arriving = glms_vec2_scale(glms_vec2_sub(d, b), span / (span + after));
    return (vec2s){{glm_hermite(share, b.x, leaving.x, arriving.x, c.x),
                    glm_hermite(share, b.y, leaving.y, arriving.y, c.y)}};
}
