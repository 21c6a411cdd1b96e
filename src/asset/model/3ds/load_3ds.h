/* The reader of 3D Studio (.3ds) files. `chunk` walks the container, `parse` collects what it
 * holds, `placement` turns the keyframer into instances, `normals` applies the smoothing groups,
 * and this puts a model together from them. */
#pragma once

#include "asset/model/model_file.h"

/* The message is the cause alone. The result must be freed even if this fails. */
bool load_3ds(ModelFile *result, const uint8_t *bytes, size_t size, Error *error);
