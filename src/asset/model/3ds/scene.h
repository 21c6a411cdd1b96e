/* A 3DS file as it is stored. Names and lists point into the file's bytes. Messages from here on
 * give the cause alone. */
#pragma once

#include "asset/bytes.h"
#include "asset/model/3ds/studio.h"

enum { SCENE_NO_PARENT = 0xFFFF, SCENE_FACE_BYTES = 8 };

typedef struct {
    const uint8_t *bytes;
    int count;
} SceneList;

typedef struct {
    const char *name;
    SceneList positions, uvs, faces, smoothing;
    mat4s matrix;   /* where the mesh stood when its positions were stored */
    int first_face; /* among the faces of all meshes */
} SceneMesh;

/* Some faces of a mesh, and the material that they are given. */
typedef struct {
    const char *material;
    SceneList faces;
    int mesh;
} ScenePaint;

typedef struct {
    const char *name;
    vec3s colour; /* sRGB */
    bool has_colour, two_sided;
    float transparency, shininess;
    const char *map;
    vec2s map_scale, map_offset;
    float map_degrees;
} SceneMaterial;

/* A keyframer node at its first key. Cameras and lights have nodes too, and can be parents. */
typedef struct {
    const char *mesh; /* NULL unless it is an object's node */
    int id, parent_id;
    vec3s pivot, position, scale, axis;
    float angle;
} SceneNode;

typedef struct {
    SceneMesh *meshes;
    ScenePaint *paints;
    SceneMaterial *materials;
    SceneNode *nodes;
    int mesh_count, paint_count, material_count, node_count, face_count;
    bool shorter_than_stated;
} Scene;

/* Checks it too. The scene must be freed even if this fails. */
bool scene_parse(Scene *scene, const uint8_t *bytes, size_t size, Error *error);
/* That it has faces, that every index is in range, and that every position in use is a number. */
bool scene_check(const Scene *scene, Error *error);
void scene_free(Scene *scene);

static inline vec3s scene_vector(const uint8_t *at) {
    return (vec3s){
        {bytes_little_float(at), bytes_little_float(at + 4), bytes_little_float(at + 8)}};
}

static inline vec3s scene_position(const SceneMesh *mesh, int vertex) {
    return scene_vector(mesh->positions.bytes + (size_t)vertex * 12);
}

/* The vertex at a corner. Corners are numbered through the mesh, three to a face. */
static inline int scene_corner(const SceneMesh *mesh, int corner) {
    size_t face = (size_t)corner / 3, within = (size_t)corner % 3;
    return (int)bytes_little16(mesh->faces.bytes + face * SCENE_FACE_BYTES + within * 2);
}
