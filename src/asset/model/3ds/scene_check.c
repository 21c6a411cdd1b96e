#include "asset/model/3ds/name.h"
#include "asset/model/3ds/scene.h"

static bool check_mesh(const SceneMesh *mesh, Error *error) {
    for (int corner = 0; corner < mesh->faces.count * 3; corner++) {
        int vertex = scene_corner(mesh, corner);
        if (vertex >= mesh->positions.count)
            return error_set(error, "mesh \"%s\" has an index out of range: vertex %d of %d",
                             name_show(mesh->name).text, vertex, mesh->positions.count);
        vec3s position = scene_position(mesh, vertex);
        if (!isfinite(position.x) || !isfinite(position.y) || !isfinite(position.z))
            return error_set(error, "mesh \"%s\" uses vertex %d, whose position is NaN or infinite",
                             name_show(mesh->name).text, vertex);
    }
    return true;
}

static bool check_paint(const ScenePaint *paint, const SceneMesh *mesh, Error *error) {
    for (size_t i = 0; i < (size_t)paint->faces.count; i++) {
        int face = (int)bytes_little16(paint->faces.bytes + i * 2);
        if (face >= mesh->faces.count)
            return error_set(error,
                             "mesh \"%s\" has an index out of range: a material for face %d of %d",
                             name_show(mesh->name).text, face, mesh->faces.count);
    }
    return true;
}

bool scene_check(const Scene *scene, Error *error) {
    if (scene->face_count == 0)
        return error_set(error, scene->shorter_than_stated
                                    ? "the file is cut off before any triangles"
                                    : "the model has no triangles");
    for (int i = 0; i < scene->mesh_count; i++)
        if (!check_mesh(&scene->meshes[i], error)) return false;
    for (int i = 0; i < scene->paint_count; i++)
        if (!check_paint(&scene->paints[i], &scene->meshes[scene->paints[i].mesh], error))
            return false;
    return true;
}
