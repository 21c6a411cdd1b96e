/* The reader of glTF, OBJ and STL files, through assimp. `formats` checks a file, this hands it to
 * assimp, and `convert` turns what comes back into a model. */
#pragma once

#include "asset/model/model_file.h"

/* `file` has its path and format, and must be freed even if this fails. `contents` is changed. The
 * message is the cause alone. */
bool assimp_import(ModelFile *file, FileBytes *contents, Error *error);
