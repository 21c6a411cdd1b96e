/* Where each mesh stands, by the keyframer's hierarchy at its first keys. */
#pragma once

#include "asset/model/3ds/parse.h"

typedef struct {
    mat4s transform; /* of the stored positions */
    int mesh;
} Instance;

typedef struct {
    Instance *instances; /* those of one mesh are together; for free() */
    int count;
    int meshes_left_out; /* have faces, but no node in a file where others have */
} Placement;

bool placement_find(Placement *placement, const File3ds *file, Error *error);
