/* Reads a level's text a line at a time: the table of keywords, and the lines that set up play. */
#include "sim/level_reader.h"

#include "base/array.h"

#include <string.h>

/* The launcher and each target stand on a flat pad this high. */
#define LAUNCHER_PAD_HEIGHT 0.14f
#define TARGET_PAD_HEIGHT 0.12f
#define STRONGEST_WIND 3.0f

/* --- Reading a line */

static bool read_camera(Reader *reader, Error *error) {
    static const char *const names[] = {"X", "Y", "Z", "AT-X", "AT-Y", "AT-Z"};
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
    KEY_WIND,
} SimpleKey;

static bool read_simple(Reader *reader, Error *error) {
    Level *level = reader->level;
    int line = reader->line, choice = 0;
    const char *word;
    double hour = 0;
    switch ((SimpleKey)reader->variant) {
    case KEY_FORMAT:
        word = text_next_word(&reader->rest);
        return text_check_format(word ? word : "", LEVEL_FORMAT, error);
    case KEY_TITLE: return read_text(reader, level->title, sizeof level->title, error);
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
    case KEY_WIND: return read_place(reader, STRONGEST_WIND, &level->wind, error);
    }
    return false;
}

/* What a level may leave out of the pond that it is set on. The heading always is. */
typedef enum {
    PART_OTHER,
    PART_HEADING,
    PART_TARGETS,
    PART_BODIES,
    PART_BOULDERS,
    PART_WALLS,
    PART_STRUCTURES,
    PART_LILIES,
    PART_CAMERAS,
} Part;

static bool read_lines(Reader *reader, Lines *lines, Error *error);

static bool read_on(Reader *reader, Error *error) {
    static const char *const parts[] = {"targets",    "bodies", "boulders", "walls",
                                        "structures", "lilies", "cameras",  NULL};
    if (reader->has_begun) return error_set(error, "only the format and the title may come first");
    const char *name = text_next_word(&reader->rest);
    Lines pond;
    int part = 0;
    if (!open_pond(&pond, reader->level, name ? name : "", error) ||
        (has_more(reader) && !read_choice(reader, (const char *[]){"without", NULL}, &part, error)))
        return false;
    for (reader->left_out = 1U << PART_HEADING; has_more(reader);) {
        if (!read_choice(reader, parts, &part, error)) return false;
        reader->left_out |= 1U << (PART_TARGETS + part);
    }
    bool good = read_lines(reader, &pond, error);
    *reader->rest = '\0';
    reader->left_out = 0;
    reader->is_skipping = false;
    reader->open_water_line = 0;
    reader->group = reader->level->body_count;
    return good;
}

#define BODY_OPTIONS "[SIZE [DENSITY [TURN]]] [WORD...]"

static const struct {
    const char *word, *arguments;
    bool (*read)(Reader *reader, Error *error);
    int variant;
    bool is_scenery; /* so it may be for one ground alone */
    bool is_text;    /* whose punctuation is kept */
    Part part;
} keywords[] = {
    {"format", "N", read_simple, .variant = KEY_FORMAT, .part = PART_HEADING},
    {"title", "TEXT", read_simple, .variant = KEY_TITLE, .is_text = true, .part = PART_HEADING},
    {"on", "POND [without PART...]", .read = read_on},
    {"pond", "[straight] [walled] X Z  X Z  X Z ...", read_outline, .variant = false},
    {"island", "[straight] [walled] X Z  X Z  X Z ...", read_outline, .variant = true},
    {"depth", "METRES [SHELF]", read_simple, .variant = KEY_DEPTH},
    {"launcher", "X Z", read_simple, .variant = KEY_LAUNCHER},
    {"target", "X Z", read_simple, .variant = KEY_TARGET, .part = PART_TARGETS},
    {"open-water", "X Z", read_simple, .variant = KEY_OPEN_WATER},
    {"crates", "X Z  X Z", read_simple, .variant = KEY_CRATES},
    {"spawn", "KIND X Y Z " BODY_OPTIONS, read_spawn, false, .part = PART_BODIES},
    {"put", "KIND X Z " BODY_OPTIONS, read_spawn, true, .part = PART_BODIES},
    {"row", "KIND COUNT  X Z  X Z " BODY_OPTIONS, read_row, .part = PART_BODIES},
    {"stack", "KIND COUNT  X Z " BODY_OPTIONS, read_stack, false, .part = PART_BODIES},
    {"pyramid", "KIND COUNT  X Z " BODY_OPTIONS, read_stack, true, .part = PART_BODIES},
    {"tower", "FLOORS  X Z [WIDTH [TURN]] [WORD...]", read_tower, .part = PART_BODIES},
    {"span", "BAYS  X Z  X Z [WORD...]", read_span, .part = PART_BODIES},
    {"seesaw", "X Z  X Z [WORD...]", read_seesaw, .part = PART_BODIES},
    {"join", "[STRENGTH]", read_join, .part = PART_BODIES},
    {"tilt", "DEGREES", read_tilt, .part = PART_BODIES},
    {"hinge", "[AHEAD [STRENGTH]]", read_hinge, .part = PART_BODIES},
    {"sail", "[SPEED  X Z  X Z ...]", read_sail, .part = PART_BODIES},
    {"camera", "NAME  X Y Z  AT-X AT-Y AT-Z  [FIELD-OF-VIEW]", .read = read_camera,
     .part = PART_CAMERAS},
    {"ground", "NAME", read_simple, .variant = KEY_GROUND},
    {"weather", "NAME", read_simple, .variant = KEY_WEATHER},
    {"time-of-day", "HOUR", read_simple, .variant = KEY_HOUR},
    {"wind", "X Z", read_simple, .variant = KEY_WIND},
    {"hint", "TEXT", read_hint, .is_text = true},
    {"shots", "KIND COUNT  [KIND COUNT]...", .read = read_shots},
    {"par", "COUNT", .read = read_par},
    {"need", "GOAL COUNT", .read = read_need},
    {"pen", "X Z RADIUS  FACING-X FACING-Z", .read = read_pen},
    {"buoys", "X Z  X Z", .read = read_buoys},
    {"solution", "SECONDS KIND X Z", .read = read_solution},
    {"boulder", "X Z RADIUS", read_prop, .variant = PROP_BOULDER, .part = PART_BOULDERS},
    {"stone", "X Z HEIGHT", read_prop, PROP_STONE, .is_scenery = true},
    {"reeds", "X Z HEIGHT", read_prop, PROP_REEDS, .is_scenery = true},
    {"bush", "X Z HEIGHT [SPECIES]", read_prop, PROP_BUSH, .is_scenery = true},
    {"tree", "X Z HEIGHT [SPECIES]", read_prop, PROP_TREE, .is_scenery = true},
    {"scatter", "KIND COUNT [NEAREST FARTHEST [SEED]]", read_scatter, .is_scenery = true},
    {"clearing", "X Z  X Z", read_simple, .variant = KEY_CLEARING},
    {"lawn", "X Z  X Z", read_simple, .variant = KEY_LAWN},
    {"flowers", "X Z RADIUS", read_flowers, .is_scenery = true},
    {"path", "WIDTH [straight] X Z  X Z ...", read_polyline, POLYLINE_PATH, .is_scenery = true},
    {"hedge", "HEIGHT [straight] X Z  X Z ...", read_polyline, POLYLINE_HEDGE, .is_scenery = true},
    {"shoal", "X Z RADIUS DEPTH", .read = read_shoal},
    {"knoll", "X Z RADIUS HEIGHT", .read = read_knoll},
    {"koi", "COUNT", read_simple, .variant = KEY_KOI},
    {"ducks", "COUNT", read_simple, .variant = KEY_DUCKS},
    {"lilies", "X Z RADIUS COUNT", .read = read_lilies, .part = PART_LILIES},
    {"wall", "HEIGHT [straight] [tiled] X Z  X Z ...", read_polyline, .variant = POLYLINE_WALL,
     .part = PART_WALLS},
    {"fence", "HEIGHT [straight] X Z  X Z ...", read_polyline, .variant = POLYLINE_FENCE,
     .part = PART_STRUCTURES},
    {"moon-gate", "X Z WIDTH", read_structure, .variant = STRUCTURE_MOON_GATE, .part = PART_WALLS},
    {"arch", "X Z WIDTH", read_structure, .variant = STRUCTURE_ARCH, .part = PART_WALLS},
    {"bridge", "X Z  X Z  [WIDTH] [rustic]", read_structure, .variant = STRUCTURE_BRIDGE,
     .part = PART_STRUCTURES},
    {"jetty", "X Z  X Z  [WIDTH]", read_structure, .variant = STRUCTURE_JETTY,
     .part = PART_STRUCTURES},
    {"bench", "X Z  FACING-X FACING-Z  [WIDTH]", read_structure, .variant = STRUCTURE_BENCH,
     .part = PART_STRUCTURES},
    {"stepping-stone", "X Z [RADIUS]", read_structure, .variant = STRUCTURE_STEPPING_STONE,
     .part = PART_STRUCTURES},
    {"lantern", "X Z [HEIGHT]", read_structure, .variant = STRUCTURE_LANTERN,
     .part = PART_STRUCTURES},
    {"cottage", "X Z  FACING-X FACING-Z  [WIDTH]", read_structure, .variant = STRUCTURE_COTTAGE},
    {"lighthouse", "X Z [HEIGHT]", read_structure, .variant = STRUCTURE_LIGHTHOUSE},
    {"spout", "X Z  TO-X TO-Z  [HEIGHT]", read_structure, .variant = STRUCTURE_SPOUT,
     .part = PART_STRUCTURES},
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

static bool read_line(Reader *reader, Error *error) {
    char *content = reader->rest = reader->content;
    if (!*content) return true;
    if (strchr("(+-.0123456789", *content)) {
        blank_punctuation(content);
        return reader->is_skipping || read_points(reader, error);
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
    reader->is_skipping = reader->left_out & 1U << keywords[key].part;
    if (reader->is_skipping) return true;
    if (!keywords[key].is_text) blank_punctuation(reader->rest);
    reader->variant = keywords[key].variant;
    bool good = keywords[key].read(reader, error);
    reader->has_begun |= keywords[key].part != PART_HEADING;
    if (good && (!has_more(reader) ||
                 error_set(error, "'%.60s' is one word too many", text_next_word(&reader->rest))))
        return true;
    return error_set(error, "%s; write %s %s", error->message, keywords[key].word,
                     keywords[key].arguments);
}

static bool read_lines(Reader *reader, Lines *lines, Error *error) {
    while (lines_next(lines)) {
        if (!reader->left_out) reader->line = lines->number;
        if (!lines_content(lines, "#", reader->content, error) || !read_line(reader, error))
            return false;
    }
    return finish_points(reader, error);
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
    Lines lines;
    if (!lines_open(&lines, name, text, size, error)) return false;
    bool good = read_lines(&reader, &lines, error);
    if (good && (level->outline_count == 0 || !reader.launcher_line))
        return error_set(error, "%s: a level needs a %s line", name,
                         level->outline_count ? "launcher" : "pond");
    if (good && check_level(&reader, error)) {
        place_missing_cameras(level);
        return true;
    }
    if (reader.blamed) lines.number = reader.blamed;
    return lines_blame(&lines, error);
}
