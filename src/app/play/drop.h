/* Files dropped on the window. They arrive one by one, and those of one drop belong together. */
#pragma once

#include "app/show.h"

/* All zeros is no drop under way. */
typedef struct {
    char **pictures; /* and folders */
    int count;
    bool has_model; /* only a drop's first one is used */
} Drop;

/* A model flies from now on; a picture waits for the end of the drop. */
void drop_add(Drop *drop, Show *show, const char *path);
void drop_finish(Drop *drop, Show *show);
void drop_free(Drop *drop);
