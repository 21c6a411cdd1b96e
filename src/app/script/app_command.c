#include "app/script/app_command.h"

#include "sim/camera.h"

#include <SDL_stdinc.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { ARGUMENT_CAPACITY = 8 };

typedef enum { ARGUMENT_FLOAT, ARGUMENT_INTEGER, ARGUMENT_CHOICE } ArgumentKind;

typedef struct {
    const char *name; /* NULL after the last */
    size_t field;     /* its place in an AppCommand */
    double low, high;
    bool optional;
    float standard; /* if it is left out */
    ArgumentKind kind;
    const char *const *choices; /* its field is an enumeration of these */
} Argument;

typedef struct {
    const char *verb, *second_word;
    Argument arguments[ARGUMENT_CAPACITY + 1];
} Syntax;

/* The table has a row for each CommandType, and then these. */
enum { SYNTAX_SPEED = COMMAND_TYPE_COUNT, SYNTAX_SET, SYNTAX_LEVEL, SYNTAX_COUNT };

#define AT(member) .field = offsetof(AppCommand, world.member)
#define RANGE(from, to) .low = (from), .high = (to)
#define OR_ELSE(value) .optional = true, .standard = (value)
#define ONE_OF(names) .kind = ARGUMENT_CHOICE, .choices = (names)
/* Far beyond any use, yet too small to overflow a float when squared and summed. */
#define ANY RANGE(-1e6, 1e6)
#define FENCED RANGE(-BODY_FENCE, BODY_FENCE)

// clang-format off
/* A drop whose centre is outside the water may still reach into it. */
#define DROP_ARGUMENTS .arguments = {                                            \
    {"U", AT(drop.u), RANGE(-1, 2)},                                             \
    {"V", AT(drop.v), RANGE(-1, 2)},                                             \
    {"RADIUS", AT(drop.radius), RANGE(0, 4096), OR_ELSE(TOUCH_RADIUS)},          \
    {"STRENGTH", AT(drop.strength), RANGE(-1000, 1000), OR_ELSE(TOUCH_STRENGTH)}}
#define LOOK_ARGUMENTS                                                                          \
    {"X", AT(look.eye.x), ANY}, {"Y", AT(look.eye.y), ANY}, {"Z", AT(look.eye.z), ANY},         \
    {"AT-X", AT(look.at.x), ANY}, {"AT-Y", AT(look.at.y), ANY}, {"AT-Z", AT(look.at.z), ANY},   \
    {"FIELD-OF-VIEW", AT(look.field_of_view), RANGE(0, 3), OR_ELSE(0)}

static const Syntax syntaxes[SYNTAX_COUNT] = {
    [COMMAND_DROP] = {"drop", DROP_ARGUMENTS},
    [COMMAND_BLOB] = {"blob", DROP_ARGUMENTS},
    [COMMAND_WAKE] = {"wake", .arguments = {
        {"U1", AT(wake.from_u), ANY}, {"V1", AT(wake.from_v), ANY},
        {"U2", AT(wake.to_u), ANY}, {"V2", AT(wake.to_v), ANY}}},
    [COMMAND_AIM] = {"aim", .arguments = {{"X", AT(aim.x), ANY}, {"Z", AT(aim.z), ANY}}},
    [COMMAND_AIM_TARGET] = {"aim", .second_word = "target"},
    [COMMAND_AIM_WATER] = {"aim", .second_word = "water"},
    [COMMAND_SHOT] = {"shot", .arguments = {{"KIND", AT(shot), ONE_OF(shot_kind_names)}}},
    [COMMAND_FIRE] = {.verb = "fire"},
    [COMMAND_FLATTEN] = {.verb = "flatten"},
    [COMMAND_REPEAT_RAIN] = {.verb = "repeat-rain"},
    [COMMAND_RESET] = {.verb = "reset"},
    [COMMAND_SOLVE] = {.verb = "solve"},
    [COMMAND_ROUND_START] = {"round", .second_word = "start"},
    [COMMAND_ROUND_STOP] = {"round", .second_word = "stop"},
    [COMMAND_WATER_SIZE] = {"water-size", .arguments = {
        {"WIDTH", AT(water_size.width), RANGE(1, 4096), .kind = ARGUMENT_INTEGER},
        {"HEIGHT", AT(water_size.height), RANGE(1, 4096), .kind = ARGUMENT_INTEGER}}},
    [COMMAND_SPAWN] = {"spawn", .arguments = {
        {"KIND", AT(spawn.kind), ONE_OF(body_kind_names)},
        {"X", AT(spawn.place.x), FENCED}, {"Y", AT(spawn.place.y), RANGE(-4, BODY_CEILING)},
        {"Z", AT(spawn.place.z), FENCED},
        {"SIZE", AT(spawn.size), RANGE(SMALLEST_BODY, LARGEST_BODY), OR_ELSE(0)},
        {"DENSITY", AT(spawn.density), RANGE(LIGHTEST_BODY, DENSEST_BODY), OR_ELSE(0)},
        {"TURN", AT(spawn.turn), RANGE(-360, 360), OR_ELSE(0)}}},
    [COMMAND_JOIN] = {"join", .arguments = {
        {"STRENGTH", AT(strength), RANGE(1, 1e6), OR_ELSE(USUAL_JOINT_STRENGTH)}}},
    [COMMAND_TOW] = {"tow", .arguments = {
        {"X1", AT(tow.from_x), FENCED}, {"Z1", AT(tow.from_z), FENCED},
        {"X2", AT(tow.to_x), FENCED}, {"Z2", AT(tow.to_z), FENCED},
        {"SPEED", AT(tow.speed), RANGE(SLOWEST_TOW, FASTEST_TOW)}}},
    [COMMAND_GRAB] = {"grab", .arguments = {
        {"ID", AT(grab), RANGE(1, INT32_MAX), .kind = ARGUMENT_INTEGER}}},
    [COMMAND_PULL] = {"pull", .arguments = {
        {"X", AT(pull.x), ANY}, {"Y", AT(pull.y), ANY}, {"Z", AT(pull.z), ANY}}},
    [COMMAND_LET_GO] = {.verb = "let-go"},
    [COMMAND_CAMERA] = {"camera", .arguments = {{"MODE", AT(camera), ONE_OF(camera_mode_names)}}},
    [COMMAND_LOOK] = {"look", .arguments = {LOOK_ARGUMENTS}},
    [COMMAND_GLIDE] = {"glide", .arguments = {
        {"SECONDS", AT(look.seconds), RANGE(0, 3600)}, LOOK_ARGUMENTS}},
    [COMMAND_CUT] = {.verb = "cut"},
    [COMMAND_TURN] = {"turn", .arguments = {
        {"RIGHT", AT(turn.right), ANY}, {"UP", AT(turn.up), ANY}}},
    [COMMAND_ZOOM] = {"zoom", .arguments = {{"NOTCHES", AT(zoom), ANY}}},
    [COMMAND_MOVE] = {"move", .arguments = {
        {"RIGHT", AT(move.right), ANY}, {"UP", AT(move.up), ANY},
        {"FORWARD", AT(move.forward), ANY}}},
    [SYNTAX_SPEED] = {"speed", .arguments = {
        {"FACTOR", offsetof(AppCommand, speed), RANGE(0.01, 100)}}},
    /* Its words are read and written by the settings table. */
    [SYNTAX_SET] = {.verb = "set"},
    [SYNTAX_LEVEL] = {.verb = "level"},
};
// clang-format on

static bool parse_argument(const Argument *argument, const char *word, AppCommand *command,
                           Error *error) {
    void *field = (char *)command + argument->field;
    double number = argument->standard;
    if (!word && !argument->optional) return error_set(error, "is missing");
    switch (argument->kind) {
    case ARGUMENT_FLOAT:
        /* A replay spells out what was left out, so that is read too even if it is out of range. */
        if (word && !(argument->optional && argument->standard == 0 && strcmp(word, "0") == 0) &&
            !text_parse_number(word, argument->low, argument->high, &number, error))
            return false;
        *(float *)field = (float)number;
        break;
    case ARGUMENT_INTEGER:
        if (!text_parse_integer(word, argument->low, argument->high, &number, error)) return false;
        *(int *)field = (int)number;
        break;
    case ARGUMENT_CHOICE: return text_parse_choice(word, argument->choices, field, error);
    }
    return true;
}

static bool parse_arguments(const Syntax *syntax, const char *first, char *rest,
                            AppCommand *command, Error *error) {
    const char *word = syntax->second_word ? text_next_word(&rest) : first;
    for (const Argument *argument = syntax->arguments; argument->name; argument++) {
        if (!parse_argument(argument, word, command, error))
            return error_set(error, "%s %s", argument->name, error->message);
        word = text_next_word(&rest);
    }
    return !word || error_set(error, "'%.60s' is one word too many", word);
}

/* Adds every form of the verb to the message. */
static bool explain(const char *verb, Error *error) {
    const char *joint = "; write";
    error_set(error, "%s: %s", verb, error->message);
    for (const Syntax *syntax = syntaxes; syntax < syntaxes + SYNTAX_COUNT; syntax++) {
        if (!text_same_word(verb, syntax->verb)) continue;
        error_set(error, "%s%s %s", error->message, joint, syntax->verb);
        if (syntax->second_word) error_set(error, "%s %s", error->message, syntax->second_word);
        for (const Argument *argument = syntax->arguments; argument->name; argument++)
            error_set(error, argument->optional ? "%s [%s]" : "%s %s", error->message,
                      argument->name);
        joint = ", or";
    }
    return false;
}

static bool refuse_unknown(const char *verb, Error *error) {
    error_set(error, "unknown command '%.60s'; there are %s", verb, syntaxes[0].verb);
    for (int type = 1; type < SYNTAX_COUNT; type++)
        if (strcmp(syntaxes[type].verb, syntaxes[type - 1].verb) != 0)
            error_set(error, "%s, %s", error->message, syntaxes[type].verb);
    return false;
}

bool app_command_parse_setting(char *arguments, Setting *setting, double *value, Error *error) {
    /* As in the settings file, there may be an equals sign between the two. */
    char *equals = strchr(arguments, '=');
    if (equals) *equals = ' ';
    const char *name = text_next_word(&arguments);
    const char *word = text_next_word(&arguments);
    if (!word || text_next_word(&arguments))
        return error_set(error, "give a setting's name and one value, as in: set weather rain");
    *setting = setting_find(name);
    if (*setting == SETTING_COUNT) return error_set(error, "unknown setting '%.60s'", name);
    return setting_parse(*setting, word, value, error) ||
           error_set(error, "%s: %s", name, error->message);
}

static bool parse_set(char *arguments, AppCommand *command, Error *error) {
    Setting setting = SETTING_COUNT;
    double value = 0;
    if (!app_command_parse_setting(arguments, &setting, &value, error)) return false;
    const SettingInfo *info = &setting_table[setting];
    if (info->flags & SETTING_AT_START)
        return error_set(error, "%s cannot change during a run; write: 0 option %s VALUE",
                         info->name, info->name);
    *command = setting_command(setting, value);
    return true;
}

bool app_command_parse(const char *verb, char *arguments, AppCommand *command, Error *error) {
    if (text_same_word(verb, syntaxes[SYNTAX_SET].verb))
        return parse_set(arguments, command, error);
    const char *first = text_next_word(&arguments);
    const Syntax *found = NULL;
    bool known_verb = false;
    /* A form with a second word follows the one without, and so wins. */
    for (const Syntax *syntax = syntaxes; syntax < syntaxes + SYNTAX_COUNT; syntax++) {
        if (!text_same_word(verb, syntax->verb)) continue;
        known_verb = true;
        if (!syntax->second_word || (first && text_same_word(first, syntax->second_word)))
            found = syntax;
    }
    if (!known_verb) return refuse_unknown(verb, error);
    if (found == &syntaxes[SYNTAX_LEVEL]) return error_set(error, "only a script can give a level");
    if (!found) return error_set(error, "no such form") || explain(verb, error);
    *command = found == &syntaxes[SYNTAX_SPEED]
                   ? speed_command(1)
                   : world_command((Command){.type = (CommandType)(found - syntaxes)});
    return parse_arguments(found, first, arguments, command, error) || explain(verb, error);
}

static const char *format_argument(const Argument *argument, const AppCommand *command,
                                   char text[NUMBER_TEXT_CAPACITY]) {
    const void *field = (const char *)command + argument->field;
    if (argument->kind == ARGUMENT_CHOICE) return argument->choices[*(const int *)field];
    if (argument->kind == ARGUMENT_INTEGER) return text_from_double(*(const int *)field, text);
    return text_from_float(*(const float *)field, text);
}

static void write_level(const LevelSource *source, TextBuffer *buffer) {
    Lines lines;
    Error never;
    if (!source->text)
        text_buffer_add(buffer, " %s", source->name);
    else if (lines_open(&lines, source->name, source->text, strlen(source->text), &never))
        while (lines_next(&lines))
            text_buffer_add(buffer, "\n%c%.*s", LEVEL_LINE_MARK, (int)lines.length, lines.start);
}

void app_command_write(const AppCommand *command, TextBuffer *buffer) {
    static const int rows[] = {[APP_COMMAND_SPEED] = SYNTAX_SPEED,
                               [APP_COMMAND_SET] = SYNTAX_SET,
                               [APP_COMMAND_LEVEL] = SYNTAX_LEVEL};
    bool is_for_world = command->kind == APP_COMMAND_WORLD;
    const Syntax *syntax = &syntaxes[is_for_world ? (int)command->world.type : rows[command->kind]];
    char text[NUMBER_TEXT_CAPACITY];
    text_buffer_add(buffer, "%s", syntax->verb);
    if (syntax->second_word) text_buffer_add(buffer, " %s", syntax->second_word);
    for (const Argument *argument = syntax->arguments; argument->name; argument++)
        text_buffer_add(buffer, " %s", format_argument(argument, command, text));
    if (command->kind == APP_COMMAND_LEVEL) write_level(command->level, buffer);
    if (command->kind == APP_COMMAND_SET)
        text_buffer_add(buffer, " %s %s", setting_table[command->set.setting].name,
                        setting_format(command->set.setting, command->set.value, text));
}

/* --- Levels */

bool level_is_file_name(const char *name) {
    return SDL_strcasecmp(path_extension(name), ".level") == 0;
}

bool level_source_parse(const LevelSource *source, Level *level, Error *error) {
    return source->text
               ? level_parse(level, source->name, source->text, strlen(source->text), error)
               : level_built_in(level, source->name, error);
}

bool level_source_load(LevelSource *source, const char *name, bool is_file, Error *error) {
    *source = (LevelSource){.name = path_join("", name)};
    if (!source->name) return error_set(error, "out of memory");
    Level level;
    size_t size = 0;
    if (is_file) {
        source->file = file_info(name); /* first, so that a save during the reading is noticed */
        source->text = file_read(name, LEVEL_SIZE_LIMIT, &size, error);
    }
    bool loaded = is_file ? source->text && level_parse(&level, name, source->text, size, error)
                          : level_built_in(&level, name, error);
    if (!loaded) level_source_free(source);
    return loaded;
}

void level_source_free(LevelSource *source) {
    free(source->name);
    free(source->text);
    *source = (LevelSource){0};
}
