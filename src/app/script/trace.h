/* --trace: one line of JSON a tick. */
#pragma once

#include "base/error.h"
#include "sim/camera/camera.h"

#include <stdio.h>

/* All zeros is no trace: writing and closing then do nothing. */
typedef struct {
    FILE *stream;
    const char *path;
} Trace;

/* "-" is standard output. The path must outlive the trace. */
bool trace_open(Trace *trace, const char *path, Error *error);
bool trace_write(Trace *trace, uint64_t tick, const World *world, CameraMode mode, vec3s eye,
                 Error *error);
bool trace_close(Trace *trace, Error *error);
