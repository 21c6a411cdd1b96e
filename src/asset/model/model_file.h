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
    int uv_set;           /* which of a mesh's sets of texture coordinates it uses */
    mat3s uv_transform;   /* to apply to those */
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

/* Chooses the reader by the extension. After a failure there is nothing to free. One thread at a
 * time, since assimp keeps its last error in a global. */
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

/* --- The readers, and what they share. Messages give the cause alone. */

/* The ModelFile has its path and format, and must be freed even if these fail. */
bool load_3ds(ModelFile *result, const uint8_t *bytes, size_t size, Error *error);
/* For glTF, OBJ and STL. `contents` is changed. */
bool assimp_import(ModelFile *file, FileBytes *contents, Error *error);

/* Reads a model, or a file that it needs, into `contents`: empty at first, and to be freed even if
 * this fails. */
bool model_file_read(FileBytes *contents, const char *path, Error *error);
/* Adds to the warning. */
__attribute__((format(printf, 2, 3))) void model_file_warn(ModelFile *file, const char *format,
                                                           ...);
/* That there are some, and not too many. */
bool model_check_triangles(double count, Error *error);
bool model_check_count(double count, int limit, const char *plural, Error *error);

/* Each starts plain and grey. Fails if memory runs out. */
bool model_file_allocate_materials(ModelFile *file, int count);
/* Sets the transform to apply to a material's vertices. If its maps have the same one, it moves
 * from them to the vertices; if not, it is left to textures_load to place each. */
void material_share_uv_transform(MaterialSource *source);
/* Given each material's `index_count`, allots it a stretch of the indices and zeroes the count, for
 * the reader to count up again as it fills them. */
bool model_allocate_indices(Model *model, Error *error);

typedef struct {
    mat4s positions;
    mat3s normals;
    bool mirrors; /* so it turns faces inside out, unless they are wound the other way */
} ModelTransform;

ModelTransform model_transform(mat4s matrix);
/* Places it, with a normal of unit length. Fails if its position is NaN, or very far out. */
bool model_add_vertex(Model *model, const ModelVertex *vertex, const ModelTransform *transform,
                      const char *mesh_name, Error *error);
/* A coordinate that is not a number becomes 0. */
vec2s model_map_uv(mat3s transform, vec2s uv);

/* Zero if it has no direction. In doubles, as a file's units can make the squares overflow. */
static inline vec3s model_unit_or_zero(vec3s v) {
    double square = (double)v.x * v.x + (double)v.y * v.y + (double)v.z * v.z;
    if (!(square > 0 && square < INFINITY)) return glms_vec3_zero();
    double scale = 1 / sqrt(square);
    return (vec3s){{(float)(v.x * scale), (float)(v.y * scale), (float)(v.z * scale)}};
}

/* Into the range from 0 to 1. NaN becomes 0. */
static inline float model_saturate(float value) {
    return fminf(fmaxf(value, 0), 1);
}
