/* Searches folders for pictures and videos, to any depth, in the order in which people count:
 * 2.jpg comes before 10.jpg. */
#pragma once

#include "base/file.h"

/* Files that the run itself writes, which must not join the show. */
typedef struct {
    FileInfo folder;
    const char *prefix; /* of their names; NULL for none */
} Exclusion;

enum { EXCLUSION_CAPACITY = 2, KIND_CAPACITY = 16 };

typedef struct {
    const Exclusion *exclusions;
    /* Returning false ends the scan. */
    bool (*after_each_folder)(void *context, PathList *found);
    void *context;

    PathList found;
    struct {
        const char *kind;
        int count;
    } left_out[KIND_CAPACITY];
    FileId *visited; /* a hash set of folders, so that links cannot lead in circles */
    size_t visited_count, visited_capacity;
    bool stopped;
} Scan;

/* False, with errno, if the folder itself cannot be read. One scan may take several. */
bool scan_folder(Scan *scan, const char *folder);
/* One line about the files that were left out. False if there were none. */
bool scan_describe_left_out(const Scan *scan, Error *line);
void scan_free(Scan *scan);

int scan_compare_paths(const char *a, const char *b);
void scan_sort(PathList *list);
