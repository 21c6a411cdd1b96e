#include "asset/model/3ds/load_3ds.h"

#include "asset/model/name.h"

#include <stdlib.h>

static ModelMaterial convert_material(const Material3ds *stored) {
    ModelMaterial material = {.opacity = 1 - model_saturate(stored->transparency),
                              .gloss = model_saturate(stored->shininess),
                              .is_metal = stored->is_metal,
                              .two_sided = stored->two_sided,
                              .texture = -1};
    if (material.opacity < 1) material.alpha_mode = MODEL_ALPHA_BLEND;
    for (int i = 0; i < 3; i++)
        material.colour.raw[i] = srgb_to_linear(
            stored->has_colour ? model_saturate(stored->colour.raw[i]) : MODEL_PLAIN_GREY);
    return material;
}

/* A map is shifted, turned and tiled about its middle. In the file, v runs up the picture. */
static mat3s uv_transform(const Map3ds *stored) {
    vec2s scale = stored->scale;
    for (int i = 0; i < 2; i++)
        if (scale.raw[i] == 0) scale.raw[i] = 1;
    mat3s transform = glms_translate2d_make((vec2s){{0.5f, 0.5f}});
    transform = glms_scale2d(transform, (vec2s){{scale.x, -scale.y}});
    transform = glms_rotate2d(transform, -glm_rad(stored->degrees));
    return glms_translate2d(transform,
                            (vec2s){{-0.5f - stored->offset.x, -0.5f + stored->offset.y}});
}

static bool describe_material(MaterialSource *source, const Material3ds *stored) {
    source->name = name_decode(stored->name);
    source->ignores_alpha = stored->maps[MODEL_MAP_COLOUR].ignores_alpha;
    source->inverts_opacity = stored->maps[MODEL_MAP_OPACITY].inverted;
    for (int i = 0; i < MODEL_MAP_COUNT; i++) {
        const Map3ds *map = &stored->maps[i];
        source->maps[i].transform = uv_transform(map);
        if (map->name && map->name[0] && !(source->maps[i].name = name_decode(map->name)))
            return false;
    }
    material_share_uv_transform(source);
    return source->name;
}

/* The file's materials, and then a plain one for the faces that have none. */
static bool convert_materials(ModelFile *result, const File3ds *file) {
    if (!model_file_allocate_materials(result, file->material_count + 1)) return false;
    for (int i = 0; i < file->material_count; i++) {
        if (!describe_material(&result->sources[i], &file->materials[i])) return false;
        result->model.materials[i] = convert_material(&file->materials[i]);
    }
    return true;
}

/* Faces with no material, or an undefined one, get the plain one. */
static bool assign_materials(const File3ds *file, int *face_materials) {
    NameEntry *names = calloc((size_t)file->material_count + 1, sizeof *names);
    if (!names) return false;
    for (int i = 0; i < file->material_count; i++)
        names[i] = (NameEntry){file->materials[i].name, i};
    name_sort(names, file->material_count);
    for (int i = 0; i < file->face_count; i++) face_materials[i] = file->material_count;
    for (int i = 0; i < file->group_count; i++) {
        const MaterialGroup3ds *group = &file->groups[i];
        int *materials = face_materials + file->meshes[group->mesh].first_face;
        int found = name_find(names, file->material_count, group->material);
        for (size_t face = 0; found >= 0 && face < (size_t)group->faces.count; face++)
            materials[bytes_little16(group->faces.bytes + face * 2)] = names[found].index;
    }
    free(names);
    return true;
}

static vec2s stored_uv(const Mesh3ds *mesh, int vertex) {
    if (vertex >= mesh->uvs.count) return glms_vec2_zero();
    const uint8_t *at = mesh->uvs.bytes + (size_t)vertex * 8;
    return (vec2s){{bytes_little_float(at), bytes_little_float(at + 4)}};
}

/* `materials` has one for each of the mesh's faces. */
static bool add_instance(ModelFile *result, const Mesh3ds *mesh, const int *materials,
                         const Normals *normals, ModelTransform transform, Error *error) {
    Model *model = &result->model;
    for (int face = 0; face < mesh->faces.count; face++) {
        ModelMaterial *material = &model->materials[materials[face]];
        for (int i = 0; i < 3; i++)
            model->indices[material->first_index + material->index_count++] =
                (uint32_t)(model->vertex_count +
                           normals->corners[face * 3 + (transform.mirrors ? 2 - i : i)]);
    }
    for (int i = 0; i < normals->vertex_count; i++) {
        const SplitVertex *split = &normals->vertices[i];
        ModelVertex vertex = {.position = mesh_3ds_position(mesh, split->source),
                              .normal = split->normal,
                              .uv = model_map_uv(result->sources[split->material].uv_transform,
                                                 stored_uv(mesh, split->source))};
        if (!model_add_vertex(model, &vertex, &transform, mesh->name, error)) return false;
    }
    return true;
}

static bool add_instances(ModelFile *result, const File3ds *file, const int *face_materials,
                          Normals *normals, Error *error) {
    for (int i = 0; i < file->instance_count; i++) {
        const Mesh3ds *mesh = &file->meshes[file->instances[i].mesh];
        for (int face = 0; face < mesh->faces.count; face++)
            result->model.materials[face_materials[mesh->first_face + face]].index_count += 3;
    }
    bool ok = model_allocate_indices(&result->model, error);
    for (int i = 0; ok && i < file->instance_count; i++) {
        const Instance3ds *instance = &file->instances[i];
        const Mesh3ds *mesh = &file->meshes[instance->mesh];
        const int *materials = face_materials + mesh->first_face;
        if (i == 0 || instance->mesh != instance[-1].mesh)
            normals_compute(normals, mesh, materials);
        ok = add_instance(result, mesh, materials, normals, model_transform(instance->transform),
                          error);
    }
    return ok;
}

static bool build_model(ModelFile *result, const File3ds *file, Error *error) {
    double triangles = 0;
    for (int i = 0; i < file->instance_count; i++)
        triangles += file->meshes[file->instances[i].mesh].faces.count;
    if (!model_check_triangles(triangles, error)) return false;

    int *face_materials = calloc((size_t)file->face_count, sizeof(int)); /* of all meshes */
    Normals *normals = malloc(sizeof *normals);
    bool ready = face_materials && normals && convert_materials(result, file) &&
                 assign_materials(file, face_materials);
    bool ok = ready ? add_instances(result, file, face_materials, normals, error)
                    : error_set(error, "out of memory");
    free(normals);
    free(face_materials);
    return ok;
}

bool load_3ds(ModelFile *result, const uint8_t *bytes, size_t size, Error *error) {
    File3ds file = {0};
    bool ok = parse_3ds(&file, bytes, size, error) && keyframer_find_instances(&file, error) &&
              build_model(result, &file, error);
    if (file.shorter_than_stated)
        model_file_warn(result, "the file is shorter than it says, so it may be incomplete");
    if (file.meshes_left_out)
        model_file_warn(result, "its keyframer leaves out %d of its %d meshes",
                        file.meshes_left_out, file.mesh_count);
    free(file.meshes);
    free(file.groups);
    free(file.materials);
    free(file.nodes);
    free(file.instances);
    return ok;
}
