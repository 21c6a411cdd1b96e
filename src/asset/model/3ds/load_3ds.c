#include "asset/model/3ds/load_3ds.h"

#include "asset/image/picture.h"
#include "asset/model/name.h"

#include <stdlib.h>

typedef struct {
    ModelFile *result;
    Model *model; /* the result's */
    const File3ds *file;
    int *face_materials; /* of the faces of all meshes */
    mat3s *uv_transforms;
    Normals normals;
    size_t vertex_room;
} Loader3ds;

static ModelMaterial convert_material(const Material3ds *stored) {
    ModelMaterial material = {.opacity = 1 - model_saturate(stored->transparency),
                              .gloss = model_saturate(stored->shininess),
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
    return source->name;
}

/* The file's materials, and then a plain one for the faces that have none. */
static bool convert_materials(Loader3ds *loader) {
    const File3ds *file = loader->file;
    for (int i = 0; i < file->material_count; i++) {
        MaterialSource *source = &loader->result->sources[i];
        if (!describe_material(source, &file->materials[i])) return false;
        loader->model->materials[i] = convert_material(&file->materials[i]);
        loader->uv_transforms[i] = model_file_take_uv_transform(source);
    }
    loader->model->materials[file->material_count] =
        convert_material(&(Material3ds){.shininess = MODEL_PLAIN_GLOSS, .two_sided = true});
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

static void count_indices(Loader3ds *loader, const Instances3ds *placed) {
    ModelMaterial *materials = loader->model->materials;
    for (int i = 0; i < placed->count; i++) {
        const Mesh3ds *mesh = &loader->file->meshes[placed->instances[i].mesh];
        for (int face = 0; face < mesh->faces.count; face++)
            materials[loader->face_materials[mesh->first_face + face]].index_count += 3;
    }
}

static vec2s stored_uv(const Mesh3ds *mesh, int vertex) {
    if (vertex >= mesh->uvs.count) return glms_vec2_zero();
    const uint8_t *at = mesh->uvs.bytes + (size_t)vertex * 8;
    return (vec2s){{bytes_little_float(at), bytes_little_float(at + 4)}};
}

static bool make_vertex_room(Loader3ds *loader) {
    Model *model = loader->model;
    size_t needed = (size_t)model->vertex_count + (size_t)loader->normals.vertex_count;
    if (needed <= loader->vertex_room) return true;
    /* There is never more than a vertex for each index. */
    loader->vertex_room =
        needed * 2 < (size_t)model->index_count ? needed * 2 : (size_t)model->index_count;
    ModelVertex *vertices = realloc(model->vertices, loader->vertex_room * sizeof *vertices);
    if (vertices) model->vertices = vertices;
    return vertices;
}

static bool add_instance(Loader3ds *loader, const Instance3ds *instance, Error *error) {
    Model *model = loader->model;
    const Mesh3ds *mesh = &loader->file->meshes[instance->mesh];
    const Normals *normals = &loader->normals;
    if (!make_vertex_room(loader)) return error_set(error, "out of memory");

    ModelTransform transform = model_transform(instance->transform);
    for (int i = 0; i < normals->vertex_count; i++) {
        const SplitVertex *split = &normals->vertices[i];
        ModelVertex *vertex = &model->vertices[model->vertex_count + i];
        *vertex = (ModelVertex){.position = mesh_3ds_position(mesh, split->source),
                                .normal = split->normal,
                                .uv = model_map_uv(loader->uv_transforms[split->material],
                                                   stored_uv(mesh, split->source))};
        if (!model_place_vertex(vertex, &transform)) return model_file_misplaced(mesh->name, error);
    }
    for (int face = 0; face < mesh->faces.count; face++) {
        ModelMaterial *material =
            &model->materials[loader->face_materials[mesh->first_face + face]];
        for (int i = 0; i < 3; i++)
            model->indices[material->first_index + material->index_count++] =
                (uint32_t)(model->vertex_count +
                           normals->corners[face * 3 + (transform.mirrors ? 2 - i : i)]);
    }
    model->vertex_count += normals->vertex_count;
    return true;
}

static bool add_instances(Loader3ds *loader, const Instances3ds *placed, Error *error) {
    count_indices(loader, placed);
    if (!model_allocate_indices(loader->model)) return error_set(error, "out of memory");
    for (int i = 0; i < placed->count; i++) {
        const Instance3ds *instance = &placed->instances[i];
        const Mesh3ds *mesh = &loader->file->meshes[instance->mesh];
        if (i == 0 || instance->mesh != instance[-1].mesh)
            normals_compute(&loader->normals, mesh, loader->face_materials + mesh->first_face);
        if (!add_instance(loader, instance, error)) return false;
    }
    return true;
}

static bool build_model(ModelFile *result, const File3ds *file, const Instances3ds *placed,
                        Error *error) {
    double triangles = 0;
    for (int i = 0; i < placed->count; i++)
        triangles += file->meshes[placed->instances[i].mesh].faces.count;
    if (!model_file_check_triangles(triangles, error)) return false;

    Loader3ds loader = {.result = result,
                        .model = &result->model,
                        .file = file,
                        .face_materials = calloc((size_t)file->face_count, sizeof(int)),
                        .uv_transforms = calloc((size_t)file->material_count + 1, sizeof(mat3s))};
    bool ready = normals_init(&loader.normals, file) && loader.face_materials &&
                 loader.uv_transforms &&
                 model_file_allocate_materials(result, file->material_count + 1) &&
                 convert_materials(&loader) && assign_materials(file, loader.face_materials);
    bool ok = ready ? add_instances(&loader, placed, error) : error_set(error, "out of memory");
    normals_free(&loader.normals);
    free(loader.uv_transforms);
    free(loader.face_materials);
    return ok;
}

bool load_3ds(ModelFile *result, const uint8_t *bytes, size_t size, Error *error) {
    File3ds file;
    Instances3ds placed = {0};
    bool ok = parse_3ds(&file, bytes, size, error) &&
              keyframer_find_instances(&placed, &file, error) &&
              build_model(result, &file, &placed, error);
    if (file.shorter_than_stated)
        model_file_warn(result, "the file is shorter than it says, so it may be incomplete");
    if (placed.meshes_left_out)
        model_file_warn(result, "its keyframer leaves out %d of its %d meshes",
                        placed.meshes_left_out, file.mesh_count);
    free(placed.instances);
    file_3ds_free(&file);
    return ok;
}
