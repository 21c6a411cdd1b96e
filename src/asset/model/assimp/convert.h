/* Turns what assimp has read into a model. Messages give the cause alone. */
#pragma once

#include "asset/library.h"
#include "asset/model/assimp/import.h"

#include <assimp/cimport.h>
#include <assimp/scene.h>

#define ASSIMP_FUNCTIONS(EACH)                                                                     \
    EACH(aiImportFileEx)                                                                           \
    EACH(aiReleaseImport)                                                                          \
    EACH(aiGetErrorString)                                                                         \
    EACH(aiGetMaterialString)                                                                      \
    EACH(aiGetMaterialFloatArray)                                                                  \
    EACH(aiGetMaterialIntegerArray)

typedef struct {
    ASSIMP_FUNCTIONS(LIBRARY_POINTER)
} AssimpFunctions;

typedef struct {
    const AssimpFunctions *assimp;
    const struct aiScene *scene;
    ModelFile *file;
    GltfInfo gltf;  /* zeros for other formats */
    StlColours stl; /* likewise */
} Import;

/* Which of a mesh's sets of texture coordinates a material uses, and how. */
typedef struct {
    int set;
    mat3s transform;
} UvMapping;

/* Fills in the file's materials and embedded pictures, and a mapping for each material. Fails if
 * memory runs out. */
bool convert_materials(const Import *import, UvMapping *mappings);

/* Materials and geometry, with every instance placed. */
bool convert_scene(const Import *import, Error *error);
