/* Everything that a player, a script or the demo can ask for, and its words in a script. One table
 * both reads and writes those, so they cannot disagree. */
#pragma once

#include "base/file.h"
#include "base/text.h"
#include "settings/settings.h"

/* A level as a command carries it: by its name if it is built in, and otherwise as its text, so
 * that a replay needs no other file. */
typedef struct {
    char *name;      /* or the file's path */
    char *text;      /* NULL if it is built in */
    FileInfo file;   /* that the text was read from, if any */
    bool keeps_look; /* the ground, weather and hour stay, whatever it asks for */
} LevelSource;

bool level_is_file_name(const char *name);
/* Fails unless the level parses. After a failure there is nothing to free. */
bool level_source_load(LevelSource *source, const char *name, bool is_file, Error *error);
bool level_source_parse(const LevelSource *source, Level *level, Error *error);
void level_source_free(LevelSource *source);

/* In a script, each line of a level's text starts with this. */
#define LEVEL_LINE_MARK '|'

typedef enum {
    APP_COMMAND_WORLD,
    APP_COMMAND_SPEED,
    APP_COMMAND_SET,
    APP_COMMAND_LEVEL
} AppCommandKind;

typedef struct {
    AppCommandKind kind;
    union {
        Command world; /* or for its camera: all that the simulation ever sees */
        float speed;
        struct {
            Setting setting;
            double value;
        } set;
        const LevelSource *level;
    };
} AppCommand;

static inline AppCommand world_command(Command command) {
    return (AppCommand){APP_COMMAND_WORLD, .world = command};
}

static inline AppCommand speed_command(float speed) {
    return (AppCommand){APP_COMMAND_SPEED, .speed = speed};
}

static inline AppCommand setting_command(Setting setting, double value) {
    return (AppCommand){APP_COMMAND_SET, .set = {setting, value}};
}

static inline AppCommand level_command(const LevelSource *level) {
    return (AppCommand){APP_COMMAND_LEVEL, .level = level};
}

static inline bool app_command_is(const AppCommand *command, CommandType type) {
    return command->kind == APP_COMMAND_WORLD && command->world.type == type;
}

/* `arguments` is the rest of the line, with single spaces. It is cut up in reading. Not for
 * `level`, which may take more lines or another file: script.c reads that. */
bool app_command_parse(const char *verb, char *arguments, AppCommand *command, Error *error);
/* "NAME VALUE", as it follows `set` and `option`. */
bool app_command_parse_setting(char *arguments, Setting *setting, double *value, Error *error);
/* With no time and no last line ending. */
void app_command_write(const AppCommand *command, TextBuffer *buffer);
