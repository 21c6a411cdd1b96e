/* The files are in memory. folders.js stores what is saved in one folder, and downloads what is
 * saved in the current one. */
#include "platform/folders.h"

bool folders_find_preference(const char *name, char path[PATH_CAPACITY], Error *error) {
    return path_inside("/settings", name, path, error);
}

void folders_find_pictures(char folder[PATH_CAPACITY]) {
    folder[0] = '\0';
}
