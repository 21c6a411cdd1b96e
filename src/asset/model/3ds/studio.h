/* The reader of 3D Studio (.3ds) files. It works in four steps: `scene` parses the chunks,
 * `placement` turns the keyframer into instances, `shading` gives a mesh its normals, and
 * `assembly` puts a model together from them. Textures come after, from `textures`. */
#pragma once

#include "asset/model/model.h"

enum {
    STUDIO_MAX_MEGABYTES = 512,
    STUDIO_MAX_TRIANGLES = 8000000, /* with every instance placed */
    STUDIO_MAX_OBJECTS = 1000000,   /* meshes, and keyframer nodes */
    STUDIO_MAX_MATERIALS = 65536,
    STUDIO_MAX_NESTING = 64, /* of chunks; nodes may nest to any depth */
};

/* What the file calls a material and its diffuse map, in UTF-8. */
typedef struct {
    char *name;
    char *map;   /* NULL if it has none */
    char *found; /* the map's file from the model's folder, once textures are looked for; or NULL */
} StudioLabel;

typedef struct {
    /* In the file's own axes and units. Its materials are the file's, used or not, and then a plain
     * one for the faces that have none. */
    Model model;
    StudioLabel *labels; /* of the file's materials */
    int label_count;
    Error warning; /* empty, or what the user should know although it loaded */
} Studio;

/* `name` is for messages. After a failure there is nothing to free. */
bool studio_decode(Studio *studio, const void *bytes, size_t size, const char *name, Error *error);
bool studio_load(Studio *studio, const char *path, Error *error);
/* Adds to the warning. */
void studio_warn(Studio *studio, const char *name, const char *addition);
void studio_free(Studio *studio);
