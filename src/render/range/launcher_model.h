/* The launcher: on a wooden pad, a turntable with an upright plate that carries the tube. */
#pragma once

#include "render/gpu/mesh.h"

typedef struct {
    Mesh pad;       /* in the world */
    Mesh turntable; /* for pose_of_turntable */
    Mesh tube;      /* for pose_of_tube */
} LauncherModel;

void launcher_model_build(LauncherModel *model, Builder *builder);
void launcher_model_free(LauncherModel *model);
