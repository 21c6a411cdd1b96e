/* The files that the command line asks for. They are checked together before the run starts,
 * against its inputs and against each other, and put in place together when it has ended. */
#pragma once

#include "app/capture/recorder.h"
#include "settings/options.h"

/* The files that a run reads. All zeros is none. */
typedef struct {
    struct Input {
        char *path;
        const char *role; /* for messages: "the script" */
        FileInfo file;    /* filled in by outputs_open */
    } * list;
    int count;
} Inputs;

/* A folder stands for the pictures in it. NULL adds nothing. */
void inputs_add(Inputs *inputs, const char *path, const char *role);
void inputs_free(Inputs *inputs);

typedef enum {
    OUT_SCREENSHOT,
    OUT_HEIGHTS,
    OUT_SWELL,
    OUT_TRACE,
    OUT_REPLAY,
    OUT_COUNT
} OutputName;

/* All zeros is none. */
typedef struct {
    Output files[OUT_COUNT];
    Recorder recorder;
    Mark screenshot_mark;
    bool is_misuse; /* why it failed to open: the command line asks for what cannot be done */
} Outputs;

/* If it fails, every file is as it was once the outputs are closed. */
bool outputs_open(Outputs *outputs, const Options *options, const Settings *settings,
                  Inputs *inputs, Error *error);
/* NULL if it was not asked for. */
Output *outputs_find(Outputs *outputs, OutputName name);
/* Puts in place those that are open. Unless the run has `succeeded`, only those that would replace
 * nothing. Close any that is not whole first. */
bool outputs_commit(Outputs *outputs, bool succeeded, Error *error);
void outputs_close(Outputs *outputs);
