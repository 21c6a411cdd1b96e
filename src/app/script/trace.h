/* --trace: one line of JSON a tick. */
#pragma once

#include "base/output.h"
#include "sim/camera.h"

extern const OutputKind trace_kind;

bool trace_write(Output *output, uint64_t tick, const World *world, CameraMode mode, vec3s eye,
                 Error *error);
