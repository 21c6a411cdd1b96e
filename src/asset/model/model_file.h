/* A model as its file describes it, whatever the format, before its textures are loaded. */
#pragma once

#include "asset/model/model.h"

#define MODEL_FORMATS "glTF, GLB, OBJ, STL and 3DS"

enum {
    MODEL_MAX_MEGABYTES = 512,
    MODEL_MAX_TRIANGLES = 8000000, /* with every instance placed */
    MODEL_MAX_OBJECTS = 1000000,   /* meshes, and nodes */
    MODEL_MAX_MATERIALS = 65536,
};

/* For faces that have no material. The grey is sRGB. */
#define MODEL_PLAIN_GREY 0.75f
#define MODEL_PLAIN_GLOSS 0.3f

typedef enum {
    MODEL_FORMAT_3DS,
    MODEL_FORMAT_GLTF,
    MODEL_FORMAT_OBJ,
    MODEL_FORMAT_STL
} ModelFormat;

/* For SDL_free(). A zero follows the last byte. */
typedef struct {
    uint8_t *bytes;
    size_t size;
} FileBytes;

typedef enum { MODEL_MAP_COLOUR, MODEL_MAP_OPACITY, MODEL_MAP_COUNT } ModelMapKind;

typedef struct {
    char *name;  /* as the file gives it, in UTF-8; NULL if there is no such map */
    char *found; /* its file, from the model's folder, once textures_find has run; or NULL */
    const FileBytes *embedded; /* its picture, if that is inside the model's file */
    mat3s transform;           /* from a vertex's coordinates to the picture's */
} ModelMap;

/* What a file says of a material that ModelMaterial does not keep. */
typedef struct {
    char *name; /* NULL for a reader's own default material */
    ModelMap maps[MODEL_MAP_COUNT];
    bool ignores_alpha;   /* of the colour map */
    bool inverts_opacity; /* of the opacity map */
} MaterialSource;

typedef struct {
    const char *path; /* the caller's string */
    ModelFormat format;
    Model model; /* in the file's own axes and units, with its materials whether used or not */
    MaterialSource *sources; /* one for each material */
    FileBytes *images;       /* the embedded pictures */
    int source_count, image_count;
    Error warning; /* empty, or what the user should know although it loaded */
} ModelFile;

/* Chooses the reader by the extension. After a failure there is nothing to free. */
bool model_file_load(ModelFile *file, const char *path, Error *error);
/* `name` is for messages. */
bool model_file_decode_3ds(ModelFile *file, const void *bytes, size_t size, const char *name,
                           Error *error);
void model_file_free(ModelFile *file);

/* --- Textures. A material's colour map and opacity map become one texture. */

/* Fills in each map's `found`. */
void textures_find(ModelFile *file);

/* Finds and decodes the maps of the materials in use. One that is missing or unreadable leaves its
 * material's colour in place, and a word in the warning. */
void textures_load(ModelFile *file);

/* --- For the readers. Messages give the cause alone. */

/* Reads a model, or a file that it needs. */
bool model_file_read(FileBytes *contents, const char *path, Error *error);
bool model_file_allocate_materials(ModelFile *file, int count);
/* The transform to apply to a material's vertices. If its maps have the same one, it moves from
 * them to the vertices; if not, it is left to textures_load to place each. */
mat3s model_file_take_uv_transform(MaterialSource *source);

/* Adds to the warning. */
__attribute__((format(printf, 2, 3))) void model_file_warn(ModelFile *file, const char *format,
                                                           ...);
/* That there are some, and not too many. */
bool model_file_check_triangles(double count, Error *error);
/* Always returns false, for a vertex that model_place_vertex refused. */
bool model_file_misplaced(const char *mesh_name, Error *error);
