/* The player's own pictures and model: dropped on the window, and remembered for the next run. */
#pragma once

#include "app/show.h"

typedef struct {
    char **paths;
    int count;
} PathList;

typedef enum { ARRIVAL_NONE, ARRIVAL_PICTURES, ARRIVAL_MODEL } Arrival;

typedef struct {
    PathList dropped; /* files arrive one by one, and those of one drop belong together */
    PathList offered; /* pictures, until the first of them is ready */
    Arrival arrival;
    bool in_close_up;

    char path[PATH_CAPACITY]; /* of the file that remembers these; empty if there is none */
    PathList pictures;
    char model[PATH_CAPACITY];
    ModelAxis nose;
} OwnFiles;

/* Opens again what the last run had, unless the command line has named something in its place. */
void own_files_open(OwnFiles *own, Show *show, const SettingsFile *settings_file);
void own_files_close(OwnFiles *own);

void own_files_add(OwnFiles *own, const char *path);
/* Only a drop's first model is used. A file that cannot be read changes nothing. */
void own_files_take_drop(OwnFiles *own, Show *show);
/* Each frame. Says when something new is ready to be seen. */
Arrival own_files_update(OwnFiles *own, Show *show);
/* Back to the built-in ones. */
void own_files_forget(OwnFiles *own, Show *show);

/* No guess at a model's nose is always right, so a new one is shown close up on the launcher. */
void own_files_show_model(OwnFiles *own, Show *show);
/* First end for end, and then to each of the other axes. */
void own_files_turn_model(Show *show);
