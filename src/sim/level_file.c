/* Reads a level's text a line at a time: the table of keywords, and the lines that set up play. */
#include "sim/level_reader.h"

#include "base/array.h"
#include "base/embedded.h"
#include "sim/body.h"

#include <string.h>

/* The launcher and each target stand on a flat pad this high. */
#define LAUNCHER_PAD_HEIGHT 0.14f
#define TARGET_PAD_HEIGHT 0.12f

/* --- Reading a line */

static bool read_spawn(Reader *reader, int unused, Error *error) {
    Level *level = reader->level;
    (void)unused;
    if (!has_room(level->body_count, LEVEL_BODY_CAPACITY, "bodies", error)) return false;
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
    KEY_CLEARING,
    KEY_LAWN,
    KEY_KOI,
    KEY_DUCKS,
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
        if (!has_room(level->target_count, TARGET_CAPACITY, "targets", error)) return false;
        reader->target_lines[level->target_count] = line;
        return read_site(reader, FARTHEST_SITE, TARGET_PAD_HEIGHT,
                         &level->targets[level->target_count++], error);
    case KEY_OPEN_WATER:
        reader->open_water_line = line;
        return read_site(reader, FARTHEST_WATER, 0, &level->open_water, error);
    case KEY_CRATES: return read_area(reader, &level->crates, error);
    case KEY_CLEARING: return read_area(reader, &level->clearing, error);
    case KEY_LAWN: return read_area(reader, &level->lawn, error);
    case KEY_KOI: return read_integer(reader, "COUNT", LEVEL_KOI_LIMIT, &level->koi_count, error);
    case KEY_DUCKS:
        return read_integer(reader, "COUNT", LEVEL_DUCK_LIMIT, &level->duck_count, error);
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
    {"pond", "[straight] [walled] X Z  X Z  X Z ...", read_outline, .variant = false},
    {"island", "[straight] [walled] X Z  X Z  X Z ...", read_outline, .variant = true},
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
    {"bush", "X Z HEIGHT [SPECIES]", read_prop, PROP_BUSH, true},
    {"tree", "X Z HEIGHT [SPECIES]", read_prop, PROP_TREE, true},
    {"scatter", "KIND COUNT [NEAREST FARTHEST [SEED]]", read_scatter, .is_scenery = true},
    {"clearing", "X Z  X Z", read_simple, .variant = KEY_CLEARING},
    {"lawn", "X Z  X Z", read_simple, .variant = KEY_LAWN},
    {"flowers", "X Z RADIUS", read_flowers, .is_scenery = true},
    {"path", "WIDTH [straight] X Z  X Z ...", read_polyline, POLYLINE_PATH, true},
    {"hedge", "HEIGHT [straight] X Z  X Z ...", read_polyline, POLYLINE_HEDGE, true},
    {"knoll", "X Z RADIUS HEIGHT", .read = read_knoll},
    {"koi", "COUNT", read_simple, .variant = KEY_KOI},
    {"ducks", "COUNT", read_simple, .variant = KEY_DUCKS},
    {"lilies", "X Z RADIUS COUNT", .read = read_lilies},
    {"wall", "HEIGHT [straight] [tiled] X Z  X Z ...", read_polyline, .variant = POLYLINE_WALL},
    {"fence", "HEIGHT [straight] X Z  X Z ...", read_polyline, .variant = POLYLINE_FENCE},
    {"moon-gate", "X Z WIDTH", read_structure, .variant = STRUCTURE_MOON_GATE},
    {"arch", "X Z WIDTH", read_structure, .variant = STRUCTURE_ARCH},
    {"bridge", "X Z  X Z  [WIDTH] [rustic]", read_structure, .variant = STRUCTURE_BRIDGE},
    {"jetty", "X Z  X Z  [WIDTH]", read_structure, .variant = STRUCTURE_JETTY},
    {"bench", "X Z  FACING-X FACING-Z  [WIDTH]", read_structure, .variant = STRUCTURE_BENCH},
    {"stepping-stone", "X Z [RADIUS]", read_structure, .variant = STRUCTURE_STEPPING_STONE},
    {"lantern", "X Z [HEIGHT]", read_structure, .variant = STRUCTURE_LANTERN},
    {"cottage", "X Z  FACING-X FACING-Z  [WIDTH]", read_structure, .variant = STRUCTURE_COTTAGE},
    {"lighthouse", "X Z [HEIGHT]", read_structure, .variant = STRUCTURE_LIGHTHOUSE},
    {"spout", "X Z  TO-X TO-Z  [HEIGHT]", read_structure, .variant = STRUCTURE_SPOUT},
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
        return read_points(reader, error);
    }
    if (!finish_points(reader, error)) return false;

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
    good = good && finish_points(&reader, error);
    if (good && (level->outline_count == 0 || !reader.launcher_line))
        return error_set(error, "%s: a level needs a %s line", name,
                         level->outline_count ? "launcher" : "pond");
    if (good && check_level(&reader, error)) {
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
