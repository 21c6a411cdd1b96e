/* GLSL programs, built from the embedded sources. A source has no #version line, and may
 * `#include "name"` and test VERTEX_STAGE. */
#pragma once

#include "base/embedded.h"
#include "base/error.h"

#include <gl.h>

typedef struct {
    const char *vertex, *fragment; /* file names, without their folder */
    const char *defines;           /* lines put before both; may be NULL */
    const EmbeddedFile *sources;   /* NULL for the embedded ones */
} ShaderDesc;

/* 0 on failure. The caller deletes the program. */
GLuint shader_build(const ShaderDesc *desc, Error *error);
