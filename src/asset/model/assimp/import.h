/* The reader of glTF, OBJ and STL files, through assimp. gltf.c, obj.c and stl.c check a file,
 * import.c hands it to assimp, and convert.c and materials.c make a model of what comes back. */
#pragma once

#include "asset/library.h"
#include "asset/model/model_file.h"
#include "asset/model/name.h"

#include <assimp/cimport.h>
#include <assimp/scene.h>

/* --- What is done to each format before assimp sees it. assimp has no limits, reads some damaged
 * files without a word and refuses some good ones, so each file is checked and tidied first, in
 * memory. Messages give the cause alone. */

/* assimp spends over a kilobyte on each, so this is less than MODEL_MAX_OBJECTS. */
enum { ASSIMP_MAX_OBJECTS = 200000 };

typedef struct {
    double triangles; /* with every instance placed */
    bool is_binary, needs_draco;
    int uv_bytes; /* 1 or 2 if some texture coordinates are integers of that size; otherwise 0 */
} GltfInfo;

bool gltf_prepare(FileBytes *contents, GltfInfo *info, Error *error);

/* Makes a text file UTF-8 with no byte order mark, if it starts with one. */
bool drop_byte_order_mark(FileBytes *contents, Error *error);
bool obj_prepare(FileBytes *contents, Error *error);
bool obj_prepare_materials(FileBytes *contents, Error *error);

typedef struct {
    const char *name; /* within the statement */
    vec2s scale, offset;
    bool clamps;
} ObjMap;

/* Reads what assimp gives as a map's name, once obj_prepare_materials has left its options in. */
ObjMap obj_parse_map(const char *statement);

typedef struct {
    const uint8_t *facets; /* within the file's bytes; NULL if it has no colours */
    bool is_magics;        /* its colours are in the layout of Materialise Magics */
    bool has_facet_colours;
    vec3s colour; /* of facets that have none of their own */
} StlColours;

bool stl_prepare(FileBytes *contents, StlColours *colours, Error *error);
/* In sRGB. assimp 5.2 masks the wrong bits of these, and no version knows Magics' flag. */
vec3s stl_facet_colour(const StlColours *colours, size_t facet);

/* --- Turning what assimp has read into a model */

#define ASSIMP_FUNCTIONS(EACH)                                                                     \
    EACH(aiImportFileEx)                                                                           \
    EACH(aiReleaseImport)                                                                          \
    EACH(aiGetErrorString)                                                                         \
    EACH(aiGetMaterialString)                                                                      \
    EACH(aiGetMaterialFloatArray)                                                                  \
    EACH(aiGetMaterialIntegerArray)

extern struct AssimpFunctions { ASSIMP_FUNCTIONS(LIBRARY_POINTER) } assimp;

typedef struct {
    const struct aiScene *scene;
    ModelFile *file;
    GltfInfo gltf;  /* zeros for other formats */
    StlColours stl; /* likewise */
    Error *error;

    struct PlacedNode {
        const struct aiNode *node;
        mat4s world;
    } * nodes;
    NameEntry *node_names; /* sorted, for bones to find their nodes by */
    int node_count;
} Import;

/* Fills in the file's materials and embedded pictures. Fails if memory runs out. */
bool convert_materials(ModelFile *file, const struct aiScene *scene);
/* Materials and geometry, with every instance placed. */
bool convert_scene(Import *import);
