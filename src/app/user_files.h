/* The user's own pictures, model and level: named on the command line, or dropped on the window.
 * Dropped pictures and models are remembered for the next run. */
#pragma once

#include "app/capture/outputs.h"
#include "asset/model/model.h"
#include "platform/loop.h"

typedef enum { USER_FILE_PICTURES, USER_FILE_MODEL, USER_FILE_LEVEL } UserFileKind;

typedef struct {
    char missile_path[PATH_CAPACITY]; /* of the model in use; empty for the built-in one */
    ModelAxis missile_axis;           /* as asked for */
    ModelAxis guessed_axis;           /* what auto last came to */
    bool has_new_model, in_close_up;

    PathList received; /* files arrive one by one, and those that came together belong together */
    PathList offered;  /* pictures, until the first of them is ready */
    PathList shown;    /* what the slide show was last made of, for other monitors to copy */
    int show_version;

    /* What is remembered, and where: nowhere if the path is empty. */
    char path[PATH_CAPACITY];
    PathList pictures;
    char model[PATH_CAPACITY];
    ModelAxis nose;
} UserFiles;

/* The first FILE of that kind on the command line, or NULL. */
const char *user_files_first(const Options *options, UserFileKind kind);
/* Those of the command line. Each file that is part of the model is added to `inputs`. */
bool user_files_open_model(App *app, Inputs *inputs, Error *error);
bool user_files_open_pictures(App *app, Error *error);
/* For a new renderer. */
bool user_files_reload_model(App *app, Error *error);
/* Opens again what the last run had, unless the command line has named something in its place. */
void user_files_restore(App *app);
void user_files_close(UserFiles *files);

void user_files_receive(UserFiles *files, const char *path);
/* Only the first model and the first level are used, and a replay only if it comes alone. A file
 * that cannot be read changes nothing. */
void user_files_open_received(App *app);
/* Each frame with a player: turns to whatever has become ready to be seen. */
void user_files_update(App *app);
/* Each frame: moves the slides on, and keeps both them and the model to their settings. */
void user_files_advance(App *app, Nanoseconds elapsed, bool paused);
/* How long a picture stays: for ever, while it cannot be seen. */
double user_files_slide_seconds(const App *app, bool paused);
/* Back to the built-in ones. */
void user_files_forget(App *app);
/* First end for end, and then to each of the other axes. */
void user_files_turn_model(App *app);
