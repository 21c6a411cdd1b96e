#pragma once

#include "platform/files.h"

/* Where the user keeps pictures; failing that the home folder, or else the current one. */
void pictures_folder_find(char folder[PATH_CAPACITY]);
