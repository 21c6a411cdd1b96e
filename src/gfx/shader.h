/* GLSL programs. A source has no #version line, so that it serves OpenGL and OpenGL ES alike. It
 * may `#include "name"`, which takes each file once. Errors name the file and its own line.
 * Functions that are never called are left out. */
#pragma once

#include "base/embedded.h"
#include "base/error.h"
#include "gfx/mesh.h"

#include <cglm/types-struct.h>
#include <stdalign.h>

/* --- A uniform block is written once, as a list of X(type, name). The macros make both the C
 * struct and the GLSL declaration from it:
 *
 *     #define FOG(X) X(vec3, colour) X(float, density)
 *     typedef struct { FOG(UNIFORM_MEMBER) } Fog;
 *     const UniformBlock fog = {"Fog", (const UniformField[]){FOG(UNIFORM_FIELD){0}}}; */

typedef struct {
    const char *type, *name;
} UniformField;

typedef struct {
    const char *name;
    const UniformField *fields; /* ended by an empty one */
} UniformBlock;

#define UNIFORM_FIELD(type, name) {#type, #name},
#define UNIFORM_MEMBER(type, name) STD140_##type name;
/* cglm's types, aligned as the std140 layout has them. */
#define STD140_float float
#define STD140_vec2 alignas(8) vec2s
#define STD140_vec3 alignas(16) vec3s
#define STD140_vec4 alignas(16) vec4s
#define STD140_mat4 mat4s

/* Makes the buffer if it is 0, fills it, and binds it as every program's block. */
void uniform_block_upload(GLuint *buffer, const void *values, size_t size);

/* --- Programs. */

typedef struct {
    const char *vertex, *fragment; /* names of files */
    const EmbeddedFile *files;
    /* The rest are optional, and the list ends with NULL. */
    const char *defines;         /* lines put before both stages */
    const VertexLayout *layout;  /* it must name every input of the vertex shader */
    const UniformBlock *block;   /* declared in both stages */
    const char *const *samplers; /* the nth reads texture unit n */
} ShaderDesc;

typedef struct {
    GLuint program;
} Shader;

bool shader_create(Shader *shader, const ShaderDesc *desc, Error *error);
void shader_free(Shader *shader);

/* For the one in use. A uniform that it does not need is passed over. */
void shader_set_int(const Shader *shader, const char *name, int value);
void shader_set_float(const Shader *shader, const char *name, float value);
void shader_set_vec2(const Shader *shader, const char *name, vec2s value);
void shader_set_vec3(const Shader *shader, const char *name, vec3s value);
void shader_set_vec4s(const Shader *shader, const char *name, const vec4s *values, int count);
void shader_set_mat4(const Shader *shader, const char *name, mat4s value);

/* --- The text of one stage, as the driver is given it. */

typedef struct {
    bool es;    /* GLSL ES 3.00 in place of 3.30 core */
    bool relay; /* see driver_relays_uniforms */
} ShaderDialect;

typedef struct {
    size_t length; /* beyond the text's size if it did not fit */
    char text[1 << 18];
} ShaderSource;

bool shader_preprocess(ShaderSource *source, const ShaderDesc *desc, GLenum stage,
                       ShaderDialect dialect, Error *error);
__attribute__((format(printf, 2, 3))) void shader_append(ShaderSource *source, const char *format,
                                                         ...);

/* --- Hot reloading: a copy of a table of files, which follows a folder and its subfolders. */

typedef struct {
    const char *path;
    const EmbeddedFile *originals; /* for the files that the folder lacks */
    EmbeddedFile *files;           /* NULL until it is first read */
} ShaderFolder;

/* True if any file differs from the last time. */
bool shader_folder_read(ShaderFolder *folder);
void shader_folder_free(ShaderFolder *folder);
