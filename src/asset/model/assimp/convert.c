#include "asset/model/assimp/import.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

typedef struct PlacedNode PlacedNode;

/* One use of a mesh. */
typedef struct {
    const struct aiMesh *mesh;
    ModelMaterial *material;
    ModelTransform transform;
    mat4s *skin;    /* each vertex's own transform, in place of that; or NULL */
    uint32_t *made; /* for each of the mesh's vertices, one more than the model's index; or 0 */
    const struct aiVector3D *uvs;
    mat3s uv_transform;
    bool uvs_are_packed, has_alpha;
    float colour_scale;
} Instance;

static vec3s to_vector(struct aiVector3D v) {
    return (vec3s){{v.x, v.y, v.z}};
}

static mat4s to_matrix(struct aiMatrix4x4 m) {
    return (mat4s){{{m.a1, m.b1, m.c1, 0},
                    {m.a2, m.b2, m.c2, 0},
                    {m.a3, m.b3, m.c3, 0},
                    {m.a4, m.b4, m.c4, 1}}};
}

static bool add_node(Import *import, const struct aiNode *node, mat4s parent) {
    PlacedNode placed = {node, glms_mat4_mul(parent, to_matrix(node->mTransformation))};
    return ARRAY_PUSH(import->nodes, import->node_count, placed);
}

/* Breadth first, with the list as its own queue. */
static bool place_nodes(Import *import) {
    if (!add_node(import, import->scene->mRootNode, glms_mat4_identity())) return false;
    for (int i = 0; i < import->node_count; i++) {
        PlacedNode parent = import->nodes[i];
        for (unsigned child = 0; child < parent.node->mNumChildren; child++)
            if (!add_node(import, parent.node->mChildren[child], parent.world)) return false;
    }
    import->node_names = calloc((size_t)import->node_count + 1, sizeof(NameEntry));
    if (!import->node_names) return false;
    for (int i = 0; i < import->node_count; i++)
        import->node_names[i] = (NameEntry){import->nodes[i].node->mName.data, i};
    name_sort(import->node_names, import->node_count);
    return true;
}

/* NULL unless just one node has the name. */
static const PlacedNode *find_node(const Import *import, const char *name) {
    const NameEntry *names = import->node_names;
    int at = name_find(names, import->node_count, name);
    if (at < 0 || (at + 1 < import->node_count && strcmp(names[at + 1].name, name) == 0))
        return NULL;
    return &import->nodes[names[at].index];
}

/* A skinned mesh stands where its bones put it, wherever its own node is. Returns each vertex's
 * transform, or NULL if there are no bones or they make no sense. */
static mat4s *pose_skin(const Import *import, const struct aiMesh *mesh) {
    mat4s *skin = mesh->mNumBones ? calloc(mesh->mNumVertices, sizeof *skin) : NULL;
    bool ok = skin;
    for (unsigned i = 0; ok && i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        const PlacedNode *joint = find_node(import, bone->mName.data);
        if (!joint) continue;
        mat4s pose = glms_mat4_mul(joint->world, to_matrix(bone->mOffsetMatrix));
        for (unsigned k = 0; k < bone->mNumWeights; k++) {
            struct aiVertexWeight weight = bone->mWeights[k];
            for (int column = 0; column < 4 && weight.mVertexId < mesh->mNumVertices; column++) {
                vec4s *sum = &skin[weight.mVertexId].col[column];
                *sum = glms_vec4_muladds(pose.col[column], weight.mWeight, *sum);
            }
        }
    }
    for (unsigned i = 0; ok && i < mesh->mNumVertices; i++) {
        float total_weight = skin[i].m33;
        ok = total_weight > 0.5f && total_weight < 2;
        skin[i] = glms_mat4_scale(skin[i], 1 / total_weight);
    }
    if (ok) return skin;
    free(skin);
    return NULL;
}

static bool is_triangle(const struct aiMesh *mesh, const struct aiFace *face) {
    return face->mNumIndices == 3 && face->mIndices[0] < mesh->mNumVertices &&
           face->mIndices[1] < mesh->mNumVertices && face->mIndices[2] < mesh->mNumVertices;
}

static bool has_colours(const Import *import, const struct aiMesh *mesh) {
    return import->file->format == MODEL_FORMAT_STL ? import->stl.facets != NULL
                                                    : mesh->mColors[0] != NULL;
}

static bool count_triangles(Import *import) {
    double total = 0;
    for (int i = 0; i < import->node_count; i++) {
        const struct aiNode *node = import->nodes[i].node;
        for (unsigned k = 0; k < node->mNumMeshes; k++) {
            const struct aiMesh *mesh = import->scene->mMeshes[node->mMeshes[k]];
            if (mesh->mMaterialIndex >= import->scene->mNumMaterials)
                return error_set(import->error, "a material's index is out of range");
            int count = 0;
            for (unsigned face = 0; face < mesh->mNumFaces; face++)
                count += is_triangle(mesh, &mesh->mFaces[face]);
            total += count;
            if (total > MODEL_MAX_TRIANGLES) continue;
            ModelMaterial *material = &import->file->model.materials[mesh->mMaterialIndex];
            material->index_count += 3 * count;
            material->has_vertex_colours |= has_colours(import, mesh);
        }
    }
    /* assimp drops such faces without a word. Draco drops degenerate ones, and may. */
    if (total < import->gltf.triangles && !import->gltf.needs_draco)
        return error_set(import->error, "%.0f of its triangles have an index out of range",
                         import->gltf.triangles - total);
    return model_check_triangles(total, import->error);
}

static vec2s vertex_uv(const Import *import, const Instance *instance, unsigned index) {
    if (!instance->uvs) return glms_vec2_zero();
    const struct aiVector3D *stored = &instance->uvs[index];
    if (!instance->uvs_are_packed) return (vec2s){{stored->x, stored->y}};
    int size = import->gltf.uv_bytes;
    uint8_t bytes[4];
    memcpy(bytes, stored, sizeof bytes);
    vec2s uv;
    for (int i = 0; i < 2; i++)
        uv.raw[i] = size == 1 ? (float)bytes[i] / UINT8_MAX
                              : (float)(bytes[2 * i] | bytes[2 * i + 1] << 8) / UINT16_MAX;
    return (vec2s){{uv.x, 1 - uv.y}};
}

/* A glTF's vertex colours are linear and multiply its material's. Others are sRGB, and replace it.
 */
static vec4s vertex_colour(const Import *import, const Instance *instance, unsigned index) {
    vec4s colour = glms_vec4(instance->material->colour, instance->material->opacity);
    if (!has_colours(import, instance->mesh)) return colour;
    vec3s own;
    if (import->stl.facets) {
        own = stl_facet_colour(&import->stl, index / 3);
    } else {
        struct aiColor4D stored = instance->mesh->mColors[0][index];
        own = glms_vec3_scale((vec3s){{stored.r, stored.g, stored.b}}, instance->colour_scale);
        if (instance->has_alpha) colour.w *= stored.a;
    }
    for (int i = 0; i < 3; i++)
        colour.raw[i] = import->file->format == MODEL_FORMAT_GLTF ? colour.raw[i] * own.raw[i]
                                                                  : srgb_to_linear(own.raw[i]);
    return colour;
}

static bool add_vertex(Import *import, const Instance *instance, unsigned index, vec3s normal) {
    ModelVertex vertex = {
        .position = to_vector(instance->mesh->mVertices[index]),
        .normal = normal,
        .uv = model_map_uv(instance->uv_transform, vertex_uv(import, instance, index))};
    if (instance->material->has_vertex_colours) {
        vec4s colour = vertex_colour(import, instance, index);
        for (int i = 0; i < 4; i++)
            vertex.colour[i] = (uint16_t)lrintf(model_saturate(colour.raw[i]) * UINT16_MAX);
    }
    ModelTransform transform =
        instance->skin ? model_transform(instance->skin[index]) : instance->transform;
    return model_add_vertex(&import->file->model, &vertex, &transform, instance->mesh->mName.data,
                            import->error);
}

static vec3s face_normal(const struct aiMesh *mesh, const unsigned corners[3]) {
    vec3s origin = to_vector(mesh->mVertices[corners[0]]), edges[2];
    for (int i = 0; i < 2; i++)
        edges[i] =
            model_unit_or_zero(glms_vec3_sub(to_vector(mesh->mVertices[corners[i + 1]]), origin));
    return glms_vec3_cross(edges[0], edges[1]);
}

/* A corner with no normal takes its face's, and so cannot be shared. An STL's normals are only ever
 * its faces', and are often wrong. */
static bool add_triangle(Import *import, Instance *instance, const unsigned corners[3]) {
    const struct aiMesh *mesh = instance->mesh;
    Model *model = &import->file->model;
    bool has_normals = mesh->mNormals && import->file->format != MODEL_FORMAT_STL;
    for (int i = 0; i < 3; i++) {
        unsigned index = corners[instance->transform.mirrors ? 2 - i : i];
        uint32_t made = instance->made[index];
        if (!made) {
            vec3s normal = has_normals ? model_unit_or_zero(to_vector(mesh->mNormals[index]))
                                       : glms_vec3_zero();
            bool is_flat = glms_vec3_eq(normal, 0);
            if (!add_vertex(import, instance, index, is_flat ? face_normal(mesh, corners) : normal))
                return false;
            made = (uint32_t)model->vertex_count;
            if (!is_flat) instance->made[index] = made;
        }
        model->indices[instance->material->first_index + instance->material->index_count++] =
            made - 1;
    }
    return true;
}

/* assimp passes on what a file stores without saying how it was stored. */
static void detect_encodings(const Import *import, Instance *instance) {
    const struct aiMesh *mesh = instance->mesh;
    /* It copies a pair of integer coordinates, bit for bit, into x, and leaves y at 1. */
    instance->uvs_are_packed = instance->uvs && import->gltf.uv_bytes;
    for (unsigned i = 0; instance->uvs_are_packed && i < mesh->mNumVertices; i++)
        instance->uvs_are_packed = instance->uvs[i].y == 1;
    /* Colours without alpha get zeros, and some OBJ files count to 255. */
    instance->colour_scale = 1;
    for (unsigned i = 0; mesh->mColors[0] && i < mesh->mNumVertices; i++) {
        struct aiColor4D colour = mesh->mColors[0][i];
        instance->has_alpha |= colour.a > 0;
        if (import->file->format == MODEL_FORMAT_OBJ &&
            fmaxf(colour.r, fmaxf(colour.g, colour.b)) >= 2)
            instance->colour_scale = 1.0f / 255;
    }
}

static bool add_instance(Import *import, const struct aiMesh *mesh, mat4s world) {
    const MaterialSource *source = &import->file->sources[mesh->mMaterialIndex];
    bool has_set = source->uv_set >= 0 && source->uv_set < AI_MAX_NUMBER_OF_TEXTURECOORDS &&
                   mesh->mTextureCoords[source->uv_set];
    if (mesh->mNumVertices == 0) return true;
    Instance instance = {.mesh = mesh,
                         .material = &import->file->model.materials[mesh->mMaterialIndex],
                         .skin = pose_skin(import, mesh),
                         .made = calloc(mesh->mNumVertices, sizeof(uint32_t)),
                         .uvs = mesh->mTextureCoords[has_set ? source->uv_set : 0],
                         .uv_transform = source->uv_transform};
    instance.transform = model_transform(instance.skin ? instance.skin[0] : world);
    detect_encodings(import, &instance);
    bool ok = instance.made;
    if (!ok) error_set(import->error, "out of memory");
    for (unsigned i = 0; ok && i < mesh->mNumFaces; i++)
        if (is_triangle(mesh, &mesh->mFaces[i]))
            ok = add_triangle(import, &instance, mesh->mFaces[i].mIndices);
    free(instance.skin);
    free(instance.made);
    return ok;
}

static bool add_instances(Import *import) {
    if (!count_triangles(import) || !model_allocate_indices(&import->file->model, import->error))
        return false;
    for (int i = 0; i < import->node_count; i++) {
        const PlacedNode *placed = &import->nodes[i];
        for (unsigned k = 0; k < placed->node->mNumMeshes; k++)
            if (!add_instance(import, import->scene->mMeshes[placed->node->mMeshes[k]],
                              placed->world))
                return false;
    }
    return true;
}

bool convert_scene(Import *import) {
    const struct aiScene *scene = import->scene;
    if (!scene->mRootNode) return model_check_triangles(0, import->error);
    double own_materials = scene->mNumMaterials - 1.0; /* assimp adds one */
    if (!model_check_count(own_materials, MODEL_MAX_MATERIALS, "materials", import->error))
        return false;
    bool ready = convert_materials(import->file, scene) && place_nodes(import);
    bool ok = ready ? add_instances(import) : error_set(import->error, "out of memory");
    free(import->nodes);
    free(import->node_names);
    return ok;
}
