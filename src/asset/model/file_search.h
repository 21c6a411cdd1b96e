/* Finds the files that a model names. A name is often in the wrong case, cut short or a path on its
 * author's machine, so it is also compared with the names of the files near the model. */
#pragma once

#include <stdbool.h>

typedef struct {
    struct FileEntry *entries;
    int count;
} FileEntries;

typedef struct {
    const char *model_path;
    bool follows_paths;         /* a relative path is tried as it stands, before any search */
    FileEntries folders, files; /* zeros at first; they are listed when they are needed */
} FileSearch;

typedef enum { FILE_ROLE_TEXTURE, FILE_ROLE_DATA } FileRole;

/* The file's path from the model's folder, for free(); or NULL. */
char *file_search_find(FileSearch *search, const char *name, FileRole role);
void file_search_free(FileSearch *search);
