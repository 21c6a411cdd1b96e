/* For working on shaders: a copy of the scenes' sources that follows the project's `shaders`
 * folder. */
#pragma once

#include "base/embedded.h"

#include <stdbool.h>

enum { SHADER_FILE_CAPACITY = 64 };

typedef struct {
    const char *path;
    EmbeddedFile files[SHADER_FILE_CAPACITY + 1];
    char *texts[SHADER_FILE_CAPACITY];
} ShaderFolder;

/* True if any file differs from the last time. One that is not there keeps its embedded text. */
bool shader_folder_read(ShaderFolder *folder);
void shader_folder_free(ShaderFolder *folder);
