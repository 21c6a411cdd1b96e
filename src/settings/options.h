/* The command line: the table's settings, and the files and modes of this one run. */
#pragma once

#include "settings/settings.h"

#include <stdio.h>

enum { EXIT_USAGE = 2 };

/* Text points into argv, and is NULL where the option was not given. */
typedef struct {
    /* The defaults under what was asked for. Headless, the defaults are seed 1 and no HUD. */
    Settings settings;
    bool help, version, list_levels, solve, headless, loop, screensaver, wallpaper;
    const char *program; /* as it was started */
    const char *bench;   /* "" for every case */
    const char *inspect;
    const char *config, *level;
    const char *script, *save_script;
    const char *screenshot, *record, *trace, *dump_water, *dump_swell;
    const char *shader_folder;
    const char *window_id;
    uint64_t host_window; /* to draw in, from that or from XSCREENSAVER_WINDOW; or 0 */
    char **files;
    int file_count;
} Options;

/* The run is scenery, and has no player. */
static inline bool options_are_ambient(const Options *options) {
    return options->screensaver || options->wallpaper;
}

/* Reorders argv. After a failure, print the message and exit with EXIT_USAGE. */
bool options_parse(Options *options, int argc, char **argv, Error *error);
void options_print_help(FILE *stream);
