#include "app/play/drop.h"

#include "asset/model/missile.h"
#include "base/list.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

static void add_model(Drop *drop, Show *show, const char *path) {
    if (drop->has_model) return;
    Error error;
    drop->has_model = show_load_missile(show, path, &error);
    if (drop->has_model)
        ui_show_message(show->stage.ui, "The launcher has a new missile");
    else
        show_problem(show, error.message);
}

static bool add_picture(Drop *drop, const char *path) {
    char **pictures = (char **)list_grow((void *)drop->pictures, drop->count, sizeof(char *));
    if (!pictures) return false;
    drop->pictures = pictures;
    char *copy = SDL_strdup(path);
    if (copy) drop->pictures[drop->count++] = copy;
    return copy;
}

void drop_add(Drop *drop, Show *show, const char *path) {
    if (missile_is_model_path(path))
        add_model(drop, show, path);
    else if (!add_picture(drop, path))
        show_problem(show, "not enough memory for the dropped files");
}

void drop_finish(Drop *drop, Show *show) {
    if (drop->count > 0)
        slides_offer(show->stage.slides, (const char *const *)drop->pictures, drop->count);
    drop_free(drop);
}

void drop_free(Drop *drop) {
    for (int i = 0; i < drop->count; i++) SDL_free(drop->pictures[i]);
    free((void *)drop->pictures);
    *drop = (Drop){0};
}
