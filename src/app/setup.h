/* Works out what a run starts with, from the command line, the settings file and the script. */
#pragma once

#include "app/script/script.h"
#include "app/settings/options.h"
#include "app/settings/settings_file.h"

typedef struct {
    const Options *options;
    Settings settings;
    SettingsFile file;
    Script script;
    const char *model;     /* the first that was given, or NULL */
    const char **pictures; /* and folders */
    int picture_count;
    Error note; /* about the settings file, to be shown once there is a screen; often empty */
} Setup;

/* Free it even if it fails. */
bool setup_prepare(Setup *setup, const Options *options, Error *error);
void setup_free(Setup *setup);
