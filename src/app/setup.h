/* What a Show is opened with: the settings, the script and the files to load. The command line
 * overrides the settings file, and a script's own options override both. */
#pragma once

#include "app/capture/outputs.h"
#include "app/script/script.h"
#include "settings/options.h"
#include "settings/settings_file.h"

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
/* The files that it names, and those kept beside the settings file. */
void setup_list_inputs(const Setup *setup, Inputs *inputs);
void setup_free(Setup *setup);
