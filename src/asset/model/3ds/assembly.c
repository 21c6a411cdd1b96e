#include "asset/model/3ds/assembly.h"

#include "asset/image/srgb.h"
#include "asset/model/3ds/name.h"
#include "asset/model/3ds/shading.h"

#include <stdlib.h>

/* Beyond it, the difference of two positions might overflow. */
static const float farthest = 1e30f;

typedef struct {
    Model *model;
    const Scene *scene;
    int *face_materials; /* of the faces of all meshes */
    mat3s *uv_transforms;
    Shading shading;
    size_t vertex_room;
} Assembly;

/* NaN becomes 0. */
static float unit_range(float value) {
    return fminf(fmaxf(value, 0), 1);
}

static ModelMaterial convert_material(const SceneMaterial *stored) {
    ModelMaterial material = {.opacity = 1 - unit_range(stored->transparency),
                              .gloss = unit_range(stored->shininess),
                              .two_sided = stored->two_sided,
                              .texture = -1};
    for (int i = 0; i < 3; i++)
        material.colour.raw[i] =
            srgb_to_linear(stored->has_colour ? unit_range(stored->colour.raw[i]) : 0.75f);
    return material;
}

/* A map is shifted, turned and tiled about its middle. In the file, v runs up the picture. */
static mat3s uv_transform(const SceneMaterial *stored) {
    vec2s scale = stored->map_scale;
    for (int i = 0; i < 2; i++)
        if (scale.raw[i] == 0) scale.raw[i] = 1;
    mat3s transform = glms_translate2d_make((vec2s){{0.5f, 0.5f}});
    transform = glms_scale2d(transform, (vec2s){{scale.x, -scale.y}});
    transform = glms_rotate2d(transform, -glm_rad(stored->map_degrees));
    return glms_translate2d(transform,
                            (vec2s){{-0.5f - stored->map_offset.x, -0.5f + stored->map_offset.y}});
}

static void convert_materials(Assembly *assembly) {
    static const SceneMaterial plain = {.shininess = 0.3f, .two_sided = true};
    const Scene *scene = assembly->scene;
    for (int i = 0; i <= scene->material_count; i++) {
        const SceneMaterial *stored = i < scene->material_count ? &scene->materials[i] : &plain;
        assembly->model->materials[i] = convert_material(stored);
        assembly->uv_transforms[i] = uv_transform(stored);
    }
    assembly->model->material_count = scene->material_count + 1;
}

/* Faces with no material, or an undefined one, get the plain one. */
static bool paint_faces(const Scene *scene, int *face_materials) {
    NameEntry *names = calloc((size_t)scene->material_count + 1, sizeof *names);
    if (!names) return false;
    for (int i = 0; i < scene->material_count; i++)
        names[i] = (NameEntry){scene->materials[i].name, i};
    name_sort(names, scene->material_count);
    for (int i = 0; i < scene->face_count; i++) face_materials[i] = scene->material_count;
    for (int i = 0; i < scene->paint_count; i++) {
        const ScenePaint *paint = &scene->paints[i];
        int *materials = face_materials + scene->meshes[paint->mesh].first_face;
        int found = name_find(names, scene->material_count, paint->material);
        for (size_t face = 0; found >= 0 && face < (size_t)paint->faces.count; face++)
            materials[bytes_little16(paint->faces.bytes + face * 2)] = names[found].index;
    }
    free(names);
    return true;
}

/* Gives each material its stretch of the indices, and leaves its count at zero to be filled. */
static void share_indices(Assembly *assembly, const Placement *placement) {
    ModelMaterial *materials = assembly->model->materials;
    for (int i = 0; i < placement->count; i++) {
        const SceneMesh *mesh = &assembly->scene->meshes[placement->instances[i].mesh];
        for (int face = 0; face < mesh->faces.count; face++)
            materials[assembly->face_materials[mesh->first_face + face]].index_count += 3;
    }
    for (int i = 0; i < assembly->model->material_count; i++) {
        materials[i].first_index = assembly->model->index_count;
        assembly->model->index_count += materials[i].index_count;
        materials[i].index_count = 0;
    }
}

static vec2s mapped_uv(const SceneMesh *mesh, int vertex, mat3s transform) {
    vec3s uv = {{0, 0, 1}};
    for (size_t i = 0; i < 2 && vertex < mesh->uvs.count; i++) {
        float stored = bytes_little_float(mesh->uvs.bytes + (size_t)vertex * 8 + i * 4);
        uv.raw[i] = isfinite(stored) ? stored : 0;
    }
    uv = glms_mat3_mulv(transform, uv);
    return isfinite(uv.x) && isfinite(uv.y) ? glms_vec2(uv) : glms_vec2_zero();
}

/* The cofactors of a transform take normals along with it, even when it has no inverse. */
static mat3s cofactors(mat4s transform) {
    mat3s matrix = glms_mat4_pick3(transform), result;
    for (int i = 0; i < 3; i++)
        result.col[i] = glms_vec3_cross(matrix.col[(i + 1) % 3], matrix.col[(i + 2) % 3]);
    return result;
}

static bool make_vertex_room(Assembly *assembly) {
    Model *model = assembly->model;
    size_t needed = (size_t)model->vertex_count + (size_t)assembly->shading.vertex_count;
    if (needed <= assembly->vertex_room) return true;
    /* There is never more than a vertex for each index. */
    assembly->vertex_room =
        needed * 2 < (size_t)model->index_count ? needed * 2 : (size_t)model->index_count;
    ModelVertex *vertices = realloc(model->vertices, assembly->vertex_room * sizeof *vertices);
    if (vertices) model->vertices = vertices;
    return vertices;
}

static bool add_instance(Assembly *assembly, const Instance *instance, Error *error) {
    Model *model = assembly->model;
    const SceneMesh *mesh = &assembly->scene->meshes[instance->mesh];
    const Shading *shading = &assembly->shading;
    if (!make_vertex_room(assembly)) return error_set(error, "out of memory");

    /* A mirror turns faces inside out, so they are wound the other way. */
    bool mirrored = glms_mat4_det(instance->transform) < 0;
    mat3s normal_transform = glms_mat3_scale(cofactors(instance->transform), mirrored ? -1 : 1);
    for (int i = 0; i < shading->vertex_count; i++) {
        const ShadedVertex *shaded = &shading->vertices[i];
        vec3s at = glms_mat4_mulv3(instance->transform, scene_position(mesh, shaded->source), 1);
        if (!(fabsf(at.x) + fabsf(at.y) + fabsf(at.z) < farthest))
            return error_set(error, "mesh \"%s\" is placed at a position that is NaN or beyond %g",
                             name_show(mesh->name).text, farthest);
        model->vertices[model->vertex_count + i] = (ModelVertex){
            at, shading_direction(glms_mat3_mulv(normal_transform, shaded->normal)),
            mapped_uv(mesh, shaded->source, assembly->uv_transforms[shaded->material])};
    }
    for (int face = 0; face < mesh->faces.count; face++) {
        ModelMaterial *material =
            &model->materials[assembly->face_materials[mesh->first_face + face]];
        for (int i = 0; i < 3; i++)
            model->indices[material->first_index + material->index_count++] =
                (uint32_t)(model->vertex_count +
                           shading->corners[face * 3 + (mirrored ? 2 - i : i)]);
    }
    model->vertex_count += shading->vertex_count;
    return true;
}

static bool add_instances(Assembly *assembly, const Placement *placement, Error *error) {
    convert_materials(assembly);
    share_indices(assembly, placement);
    for (int i = 0; i < placement->count; i++) {
        const Instance *instance = &placement->instances[i];
        const SceneMesh *mesh = &assembly->scene->meshes[instance->mesh];
        if (i == 0 || instance->mesh != instance[-1].mesh)
            shading_run(&assembly->shading, mesh, assembly->face_materials + mesh->first_face);
        if (!add_instance(assembly, instance, error)) return false;
    }
    return true;
}

bool assembly_build(Model *model, const Scene *scene, const Placement *placement, Error *error) {
    double triangles = 0;
    for (int i = 0; i < placement->count; i++)
        triangles += scene->meshes[placement->instances[i].mesh].faces.count;
    if (triangles > STUDIO_MAX_TRIANGLES)
        return error_set(error, "it has %.0f triangles with every instance placed; the limit is %d",
                         triangles, STUDIO_MAX_TRIANGLES);

    size_t materials = (size_t)scene->material_count + 1;
    *model = (Model){.indices = malloc(((size_t)triangles * 3 + 1) * sizeof(uint32_t)),
                     .materials = calloc(materials, sizeof(ModelMaterial))};
    Assembly assembly = {.model = model,
                         .scene = scene,
                         .face_materials = calloc((size_t)scene->face_count, sizeof(int)),
                         .uv_transforms = calloc(materials, sizeof(mat3s))};
    bool ready = shading_init(&assembly.shading, scene) && model->indices && model->materials &&
                 assembly.face_materials && assembly.uv_transforms &&
                 paint_faces(scene, assembly.face_materials);
    bool ok =
        ready ? add_instances(&assembly, placement, error) : error_set(error, "out of memory");
    shading_free(&assembly.shading);
    free(assembly.uv_transforms);
    free(assembly.face_materials);
    return ok;
}
