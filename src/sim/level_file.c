/* Reads a level's text, and checks that it can be played. */
#include "sim/level.h"

#include "base/array.h"
#include "base/embedded.h"
#include "base/text.h"
#include "sim/ballistics.h"
#include "sim/body.h"

#include <string.h>

/* In metres from the origin along each axis. A dry cell must close the water all round. */
#define FARTHEST_WATER 7.9f
#define FARTHEST_SITE 9.0f
#define FARTHEST_PROP 100.0f
/* The launcher and each target stand on a flat pad this high, with this much land round it. */
#define LAUNCHER_PAD_HEIGHT 0.14f
#define TARGET_PAD_HEIGHT 0.12f
#define LAUNCHER_FOOTING 0.55f
#define TARGET_FOOTING 0.95f
/* Somewhere, the water must be at least this far from any land. */
#define LEAST_OPEN_WATER 0.5f
#define SHORTEST_EDGE 0.01f

/* --- Reading a line */

typedef struct {
    Level *level;
    Lines lines;
    char *rest;                   /* of the line */
    bool on_ground[GROUND_COUNT]; /* those that the line is for */

    /* The outline being read. Its points may run on over the lines that follow. */
    vec2s points[LEVEL_POINT_CAPACITY];
    int point_count, points_before;
    bool is_open, is_straight;

    /* Where each thing was said, or 0. */
    int outline_lines[LEVEL_OUTLINE_CAPACITY], target_lines[TARGET_CAPACITY];
    int launcher_line, open_water_line;
    int blamed; /* the line that a failure is about, if not the current one */
} Reader;

static bool read_number(Reader *reader, const char *name, double low, double high, float *value,
                        Error *error) {
    const char *word = text_next_word(&reader->rest);
    double number = 0;
    if (!word) return error_set(error, "%s is missing", name);
    if (!text_parse_number(word, low, high, &number, error))
        return error_set(error, "%s: %s", name, error->message);
    *value = (float)number;
    return true;
}

static bool read_integer(Reader *reader, const char *name, int high, int *value, Error *error) {
    float number = 0;
    if (!read_number(reader, name, 0, high, &number, error)) return false;
    *value = (int)number;
    return (float)*value == number || error_set(error, "%s: it must be a whole number", name);
}

static bool read_place(Reader *reader, float reach, vec2s *place, Error *error) {
    double limit = round(reach * 10.0) / 10;
    return read_number(reader, "X", -limit, limit, &place->x, error) &&
           read_number(reader, "Z", -limit, limit, &place->y, error);
}

static bool read_site(Reader *reader, float reach, float height, vec3s *site, Error *error) {
    vec2s place = {0};
    bool good = read_place(reader, reach, &place, error);
    *site = (vec3s){{place.x, height, place.y}};
    return good;
}

static bool read_choice(Reader *reader, const char *const *choices, int *index, Error *error) {
    const char *word = text_next_word(&reader->rest);
    return text_parse_choice(word ? word : "", choices, index, error);
}

static bool has_more(const Reader *reader) {
    return reader->rest[strspn(reader->rest, " ")];
}

static bool read_area(Reader *reader, Area *area, Error *error) {
    vec2s one = {0}, other = {0};
    bool good = read_place(reader, FARTHEST_PROP, &one, error) &&
                read_place(reader, FARTHEST_PROP, &other, error);
    *area = (Area){glms_vec2_minv(one, other), glms_vec2_maxv(one, other)};
    return good;
}

static bool read_points(Reader *reader, Error *error) {
    while (has_more(reader)) {
        vec2s point = {0};
        if (!read_place(reader, FARTHEST_WATER, &point, error)) return false;
        int count = reader->point_count;
        if (count && glms_vec2_distance(point, reader->points[count - 1]) < SHORTEST_EDGE) continue;
        if (reader->points_before + count == LEVEL_POINT_CAPACITY)
            return error_set(error, "over the limit of %d points", LEVEL_POINT_CAPACITY);
        reader->points[reader->point_count++] = point;
    }
    return true;
}

static bool check_outline(const Level *level, const Outline *outline, Error *error) {
    vec2s where;
    for (const Outline *other = level->outlines; other <= outline; other++)
        if (outlines_cross(level, outline, other, &where))
            return error_set(error, "the outline crosses %s near %.1f %.1f",
                             other == outline ? "itself" : "an earlier one", where.x, where.y);
    return true;
}

static bool close_outline(Reader *reader, Error *error) {
    if (!reader->is_open) return true;
    Level *level = reader->level;
    Outline *outline = &level->outlines[level->outline_count];
    const vec2s *p = reader->points;
    int count = reader->point_count, pieces = reader->is_straight ? 1 : OUTLINE_SUBDIVISIONS;
    reader->blamed = reader->outline_lines[level->outline_count++];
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
    if (!check_outline(level, outline, error)) return false;
    reader->points_before += count;
    reader->point_count = reader->blamed = 0;
    reader->is_open = false;
    return true;
}

static bool read_outline(Reader *reader, int is_island, Error *error) {
    Level *level = reader->level;
    if (level->outline_count == LEVEL_OUTLINE_CAPACITY)
        return error_set(error, "over the limit of %d outlines", LEVEL_OUTLINE_CAPACITY);
    level->outlines[level->outline_count].is_island = is_island;
    reader->outline_lines[level->outline_count] = reader->lines.number;
    reader->is_open = true;
    reader->is_straight = false;
    if (has_more(reader) && !strchr("+-.0123456789", reader->rest[strspn(reader->rest, " ")])) {
        int shape = 0;
        if (!read_choice(reader, (const char *[]){"curved", "straight", NULL}, &shape, error))
            return false;
        reader->is_straight = shape == 1;
    }
    return read_points(reader, error);
}

static bool read_prop(Reader *reader, int kind, Error *error) {
    Level *level = reader->level;
    if (level->prop_count == LEVEL_PROP_CAPACITY)
        return error_set(error, "over the limit of %d props", LEVEL_PROP_CAPACITY);
    PlacedProp *prop = &level->props[level->prop_count++];
    bool is_boulder = kind == PROP_BOULDER;
    prop->kind = (PropKind)kind;
    memcpy(prop->on_ground, reader->on_ground, sizeof prop->on_ground);
    return read_place(reader, is_boulder ? FARTHEST_SITE : FARTHEST_PROP, &prop->place, error) &&
           read_number(reader, is_boulder ? "RADIUS" : "HEIGHT", 0.05, kind == PROP_TREE ? 15 : 3,
                       &prop->size, error);
}

static bool read_spawn(Reader *reader, int unused, Error *error) {
    Level *level = reader->level;
    (void)unused;
    if (level->body_count == LEVEL_BODY_CAPACITY)
        return error_set(error, "over the limit of %d bodies", LEVEL_BODY_CAPACITY);
    Spawn *spawn = &level->bodies[level->body_count++].spawn;
    int kind = 0;
    bool good = read_choice(reader, body_kind_names, &kind, error) &&
                read_number(reader, "X", -BODY_FENCE, BODY_FENCE, &spawn->place.x, error) &&
                read_number(reader, "Y", -4, BODY_CEILING, &spawn->place.y, error) &&
                read_number(reader, "Z", -BODY_FENCE, BODY_FENCE, &spawn->place.z, error);
    spawn->kind = (BodyKind)kind;
    if (good && has_more(reader))
        good = read_number(reader, "SIZE", SMALLEST_BODY, LARGEST_BODY, &spawn->size, error);
    if (good && has_more(reader))
        good = read_number(reader, "DENSITY", LIGHTEST_BODY, DENSEST_BODY, &spawn->density, error);
    return good &&
           (!has_more(reader) || read_number(reader, "TURN", -360, 360, &spawn->turn, error));
}

static bool read_join(Reader *reader, int unused, Error *error) {
    Level *level = reader->level;
    (void)unused;
    if (level->body_count == 0) return error_set(error, "it must follow a spawn");
    float *strength = &level->bodies[level->body_count - 1].joint_strength;
    *strength = USUAL_JOINT_STRENGTH;
    return !has_more(reader) || read_number(reader, "STRENGTH", 1, 1e6, strength, error);
}

static bool read_scatter(Reader *reader, int unused, Error *error) {
    static const char *const names[] = {"stones", "rocks", "reeds", "bushes", "trees", NULL};
    (void)unused;
    int kind = 0;
    if (!read_choice(reader, names, &kind, error)) return false;
    Scatter scatter = reader->level->scatters[!reader->on_ground[GROUND_GRASS]][kind];
    Span *distance = &scatter.distance;
    if (!read_integer(reader, "COUNT", LEVEL_SCATTER_LIMIT, &scatter.count, error) ||
        (has_more(reader) &&
         !(read_number(reader, "NEAREST", 0, FARTHEST_PROP, &distance->low, error) &&
           read_number(reader, "FARTHEST", distance->low, FARTHEST_PROP, &distance->high,
                       error))) ||
        (has_more(reader) && !read_integer(reader, "SEED", 1000000, &scatter.seed, error)))
        return false;
    for (int ground = 0; ground < GROUND_COUNT; ground++)
        if (reader->on_ground[ground]) reader->level->scatters[ground][kind] = scatter;
    return true;
}

static bool read_camera(Reader *reader, int unused, Error *error) {
    static const char *const names[] = {"X", "Y", "Z", "AT-X", "AT-Y", "AT-Z"};
    (void)unused;
    int viewpoint = 0;
    if (!read_choice(reader, (const char *[]){"overview", "target", "round", NULL}, &viewpoint,
                     error))
        return false;
    CameraPose *pose = &reader->level->cameras[viewpoint];
    pose->field_of_view = STANDARD_FIELD_OF_VIEW;
    for (int i = 0; i < 6; i++)
        if (!read_number(reader, names[i], -30, 30, &(i < 3 ? &pose->eye : &pose->at)->raw[i % 3],
                         error))
            return false;
    return !has_more(reader) ||
           read_number(reader, "FIELD-OF-VIEW", 0.15, 1.5, &pose->field_of_view, error);
}

typedef enum {
    KEY_FORMAT,
    KEY_TITLE,
    KEY_GROUND,
    KEY_WEATHER,
    KEY_HOUR,
    KEY_DEPTH,
    KEY_LAUNCHER,
    KEY_TARGET,
    KEY_OPEN_WATER,
    KEY_CRATES,
    KEY_CLEARING
} SimpleKey;

static bool read_simple(Reader *reader, int key, Error *error) {
    Level *level = reader->level;
    int line = reader->lines.number, choice = 0;
    const char *word;
    double hour = 0;
    switch ((SimpleKey)key) {
    case KEY_FORMAT:
        word = text_next_word(&reader->rest);
        return text_check_format(word ? word : "", LEVEL_FORMAT, error);
    case KEY_TITLE:
        if (snprintf(level->title, sizeof level->title, "%s", reader->rest) >=
            (int)sizeof level->title)
            return error_set(error, "over the limit of %d bytes", (int)sizeof level->title - 1);
        *reader->rest = '\0';
        return true;
    case KEY_GROUND:
        level->has_ground = read_choice(reader, ground_names, &choice, error);
        level->ground = (Ground)choice;
        return level->has_ground;
    case KEY_WEATHER:
        level->has_weather = read_choice(reader, weather_names, &choice, error);
        level->weather = (Weather)choice;
        return level->has_weather;
    case KEY_HOUR:
        word = text_next_word(&reader->rest);
        level->has_hour = text_parse_hour(word ? word : "", &hour, error);
        level->hour = (float)hour;
        return level->has_hour;
    case KEY_DEPTH:
        return read_number(reader, "METRES", 0.1, 4, &level->depth, error) &&
               (!has_more(reader) || read_number(reader, "SHELF", 0.3, 10, &level->shelf, error));
    case KEY_LAUNCHER:
        reader->launcher_line = line;
        return read_site(reader, FARTHEST_SITE, LAUNCHER_PAD_HEIGHT, &level->launcher, error);
    case KEY_TARGET:
        if (level->target_count == TARGET_CAPACITY)
            return error_set(error, "over the limit of %d targets", TARGET_CAPACITY);
        reader->target_lines[level->target_count] = line;
        return read_site(reader, FARTHEST_SITE, TARGET_PAD_HEIGHT,
                         &level->targets[level->target_count++], error);
    case KEY_OPEN_WATER:
        reader->open_water_line = line;
        return read_site(reader, FARTHEST_WATER, 0, &level->open_water, error);
    case KEY_CRATES: return read_area(reader, &level->crates, error);
    case KEY_CLEARING: return read_area(reader, &level->clearing, error);
    }
    return false;
}

static const struct {
    const char *word, *arguments;
    bool (*read)(Reader *reader, int variant, Error *error);
    int variant;
    bool is_scenery; /* so it may be for one ground alone */
} keywords[] = {
    {"format", "N", read_simple, .variant = KEY_FORMAT},
    {"title", "TEXT", read_simple, .variant = KEY_TITLE},
    {"pond", "[straight] X Z  X Z  X Z ...", read_outline, .variant = false},
    {"island", "[straight] X Z  X Z  X Z ...", read_outline, .variant = true},
    {"depth", "METRES [SHELF]", read_simple, .variant = KEY_DEPTH},
    {"launcher", "X Z", read_simple, .variant = KEY_LAUNCHER},
    {"target", "X Z", read_simple, .variant = KEY_TARGET},
    {"open-water", "X Z", read_simple, .variant = KEY_OPEN_WATER},
    {"crates", "X Z  X Z", read_simple, .variant = KEY_CRATES},
    {"spawn", "KIND X Y Z [SIZE [DENSITY [TURN]]]", .read = read_spawn},
    {"join", "[STRENGTH]", .read = read_join},
    {"camera", "NAME  X Y Z  AT-X AT-Y AT-Z  [FIELD-OF-VIEW]", .read = read_camera},
    {"ground", "NAME", read_simple, .variant = KEY_GROUND},
    {"weather", "NAME", read_simple, .variant = KEY_WEATHER},
    {"time-of-day", "HOUR", read_simple, .variant = KEY_HOUR},
    {"boulder", "X Z RADIUS", read_prop, .variant = PROP_BOULDER},
    {"stone", "X Z HEIGHT", read_prop, PROP_STONE, true},
    {"reeds", "X Z HEIGHT", read_prop, PROP_REEDS, true},
    {"bush", "X Z HEIGHT", read_prop, PROP_BUSH, true},
    {"tree", "X Z HEIGHT", read_prop, PROP_TREE, true},
    {"scatter", "KIND COUNT [NEAREST FARTHEST [SEED]]", read_scatter, .is_scenery = true},
    {"clearing", "X Z  X Z", read_simple, .variant = KEY_CLEARING},
};

/* People write points as (1.5, -2) too. A comma between two digits may be a decimal one, so it is
 * left to be refused, unless a decimal point beside it shows that it is not. */
static void blank_punctuation(char *text) {
    for (char *at = text; *at; at++) {
        size_t before = 0;
        while (at - before > text && strchr("0123456789", at[-(ptrdiff_t)before - 1])) before++;
        size_t after = *at == ',' ? strspn(at + 1, "0123456789") : 0;
        bool may_be_decimal = before && after && at[after + 1] != '.' &&
                              (at - before == text || at[-(ptrdiff_t)before - 1] != '.');
        if (strchr("()=;", *at) || (*at == ',' && !may_be_decimal)) *at = ' ';
    }
}

static bool refuse_unknown(const char *word, Error *error) {
    error_set(error, "unknown word '%.60s'; there are", word);
    for (int i = 0; i < ARRAY_COUNT(keywords); i++)
        error_set(error, "%s%s %s", error->message, i ? "," : "", keywords[i].word);
    return false;
}

static bool read_line(Reader *reader, char *content, Error *error) {
    reader->rest = content;
    if (!*content) return true;
    if (strchr("(+-.0123456789", *content)) {
        blank_punctuation(content);
        return reader->is_open ? read_points(reader, error)
                               : error_set(error, "points must follow a pond or an island");
    }
    if (!close_outline(reader, error)) return false;

    char *after_word = content + strcspn(content, " =:(");
    if (*after_word) *after_word = ' ';
    const char *word = text_next_word(&reader->rest);
    int only = GROUND_COUNT, key = 0;
    Error ignored;
    if (word && text_parse_choice(word, ground_names, &only, &ignored))
        word = text_next_word(&reader->rest);
    if (!word) word = "";
    for (int ground = 0; ground < GROUND_COUNT; ground++)
        reader->on_ground[ground] = only == GROUND_COUNT || only == ground;
    while (key < ARRAY_COUNT(keywords) && !text_same_word(word, keywords[key].word)) key++;
    if (key == ARRAY_COUNT(keywords)) return refuse_unknown(word, error);
    if (only != GROUND_COUNT && !keywords[key].is_scenery)
        return error_set(error, "%s: it is the same on every ground", word);

    reader->rest += strspn(reader->rest, "= ");
    if (!text_same_word(word, "title")) blank_punctuation(reader->rest);
    if (keywords[key].read(reader, keywords[key].variant, error) &&
        (!has_more(reader) ||
         error_set(error, "'%.60s' is one word too many", text_next_word(&reader->rest))))
        return true;
    return error_set(error, "%s; write %s %s", error->message, keywords[key].word,
                     keywords[key].arguments);
}

/* --- The whole level */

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

static float room_in_water(const Level *level, vec2s place) {
    float room = -level_distance_inland(level, place);
    for (const PlacedProp *prop = level->props; prop < level->props + level->prop_count; prop++)
        if (prop->kind == PROP_BOULDER)
            room = fminf(room, glms_vec2_distance(place, prop->place) - prop->size);
    return room;
}

/* Unless the level says, it is where there is most room. */
static bool find_open_water(Reader *reader, Error *error) {
    enum { STEPS = 32 };
    Level *level = reader->level;
    float most = reader->open_water_line ? room_in_water(level, on_ground(level->open_water)) : 0;
    for (int i = 0; !reader->open_water_line && i < STEPS * STEPS; i++) {
        int row = i / STEPS, column = i % STEPS;
        vec2s place = {
            {POND_SIZE * ((float)column / STEPS - 0.5f), POND_SIZE * ((float)row / STEPS - 0.5f)}};
        float room = room_in_water(level, place);
        if (room > most) level->open_water = (vec3s){{place.x, 0, place.y}};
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

static void place_missing_cameras(Level *level) {
    /* Along the range. A round's is higher, to show how far off each crate is. */
    static const CameraPose standard[VIEWPOINT_COUNT] = {
        [VIEWPOINT_OVERVIEW] = {{{1.7f, 1.95f, -2.85f}}, {{-0.7f, -0.2f, 7.4f}}, 0.8f},
        [VIEWPOINT_TARGET] = {{{-2.1f, 2.0f, 13.7f}}, {{-0.2f, 1.2f, 9.0f}}, 0.85f},
        [VIEWPOINT_ROUND] = {{{2.9f, 4.4f, -4.7f}}, {{-0.1f, 0.35f, 5.8f}}, 0.76f},
    };
    for (int i = 0; i < VIEWPOINT_COUNT; i++)
        if (level->cameras[i].field_of_view == 0)
            level->cameras[i] =
                (CameraPose){level_along_range(level, standard[i].eye),
                             level_along_range(level, standard[i].at), standard[i].field_of_view};
}

static void set_defaults(Level *level) {
    static const Scatter scatters[GROUND_COUNT][SCATTER_KIND_COUNT] = {
        [GROUND_GRASS] = {{46, {0, 11.5f}, 0},
                          {8, {11.5f, 30}, 10000},
                          {34, {0, 11.5f}, 20000},
                          {46, {13.5f, 34}, 30000},
                          {26, {19, 33}, 40000}},
        [GROUND_DESERT] = {{60, {0, 11.5f}, 0},
                           {26, {11.5f, 30}, 10000},
                           {16, {0, 11.5f}, 20000},
                           {26, {13.5f, 34}, 30000},
                           {9, {19, 33}, 40000}},
    };
    memset(level, 0, sizeof *level);
    memcpy(level->scatters, scatters, sizeof scatters);
    level->depth = 0.95f;
    level->shelf = 3.2f;
    level->crates.high = (vec2s){{FARTHEST_WATER, FARTHEST_WATER}};
    level->crates.low = glms_vec2_negate(level->crates.high);
}

bool level_parse(Level *level, const char *name, const char *text, size_t size, Error *error) {
    Reader reader = {.level = level};
    set_defaults(level);
    if (size > LEVEL_SIZE_LIMIT)
        return error_set(error, "%s: larger than the limit of %d KiB", name,
                         LEVEL_SIZE_LIMIT / 1024);
    if (!lines_open(&reader.lines, name, text, size, error)) return false;
    bool good = true;
    for (char content[LINE_CAPACITY]; good && lines_next(&reader.lines);)
        good =
            lines_content(&reader.lines, "#", content, error) && read_line(&reader, content, error);
    good = good && close_outline(&reader, error);
    if (good && (level->outline_count == 0 || !reader.launcher_line))
        return error_set(error, "%s: a level needs a %s line", name,
                         level->outline_count ? "launcher" : "pond");
    if (good && check_nesting(&reader, error) && find_open_water(&reader, error) &&
        check_sites(&reader, error)) {
        place_missing_cameras(level);
        return true;
    }
    if (reader.blamed) reader.lines.number = reader.blamed;
    return lines_blame(&reader.lines, error);
}

bool level_built_in(Level *level, const char *name, Error *error) {
    error_set(error, "there is no level called '%.60s'; there are", name);
    for (const EmbeddedFile *file = embedded_levels; file->name; file++) {
        char stem[64];
        (void)snprintf(stem, sizeof stem, "%.*s", (int)strcspn(file->name, "."), file->name);
        if (text_same_word(name, stem))
            return level_parse(level, file->name, file->bytes, file->size, error);
        error_set(error, "%s%s %s", error->message, file > embedded_levels ? "," : "", stem);
    }
    return false;
}
