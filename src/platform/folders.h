/* Where the system keeps the user's things. */
#pragma once

#include "base/file.h"

/* `name` in the folder for settings, which is made if need be. */
bool folders_find_preference(const char *name, char path[PATH_CAPACITY], Error *error);
/* Where the user keeps pictures; failing that the home folder, or else the current one. */
void folders_find_pictures(char folder[PATH_CAPACITY]);
