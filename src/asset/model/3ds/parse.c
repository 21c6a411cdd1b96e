/* Collects the meshes, materials and nodes of a 3DS file, and checks them. */
#include "asset/model/3ds/load_3ds.h"

#include "asset/model/name.h"
#include "base/array.h"

enum {
    COLOUR_FLOATS = 0x0010,
    COLOUR_BYTES = 0x0011,
    COLOUR_LINEAR_BYTES = 0x0012,
    COLOUR_LINEAR_FLOATS = 0x0013,
    PERCENT_WORD = 0x0030,
    PERCENT_FLOAT = 0x0031,
    EDITOR = 0x3D3D,
    OBJECT = 0x4000,
    MESH = 0x4100,
    MESH_POSITIONS = 0x4110,
    MESH_FACES = 0x4120,
    MESH_MATERIAL_GROUP = 0x4130,
    MESH_UVS = 0x4140,
    MESH_SMOOTHING = 0x4150,
    MESH_MATRIX = 0x4160,
    MATERIAL_NAME = 0xA000,
    MATERIAL_DIFFUSE = 0xA020,
    MATERIAL_SHININESS = 0xA040,
    MATERIAL_TRANSPARENCY = 0xA050,
    MATERIAL_TWO_SIDED = 0xA081,
    MATERIAL_SHADING = 0xA100,
    MATERIAL_DIFFUSE_MAP = 0xA200,
    MATERIAL_OPACITY_MAP = 0xA210,
    MAP_NAME = 0xA300,
    MAP_FLAGS = 0xA351,
    MAP_U_SCALE = 0xA354,
    MAP_V_SCALE = 0xA356,
    MAP_U_OFFSET = 0xA358,
    MAP_V_OFFSET = 0xA35A,
    MAP_ANGLE = 0xA35C,
    MATERIAL = 0xAFFF,
    KEYFRAMER = 0xB000,
    NODE_FIRST_KIND = 0xB001,
    NODE_OBJECT = 0xB002,
    NODE_LAST_KIND = 0xB007,
    NODE_HEADER = 0xB010,
    NODE_PIVOT = 0xB013,
    NODE_POSITION = 0xB020,
    NODE_ROTATION = 0xB021,
    NODE_SCALE = 0xB022,
    NODE_ID = 0xB030,
};

/* A chunk adds to the latest mesh, material or node, wherever it is nested: an overstated length
 * makes a chunk seem to hold the ones that follow it. */
typedef struct {
    File3ds *file;
    const char *object_name;
    Error *error;
} Parser;

/* After adding to any of the file's arrays. */
static bool check_added(const Parser *parser, bool added) {
    const File3ds *file = parser->file;
    Error *error = parser->error;
    if (!added) return error_set(error, "out of memory");
    return model_check_count(file->mesh_count, MODEL_MAX_OBJECTS, "meshes", error) &&
           model_check_count(file->group_count, MODEL_MAX_TRIANGLES, "groups of faces", error) &&
           model_check_count(file->material_count, MODEL_MAX_MATERIALS, "materials", error) &&
           model_check_count(file->node_count, MODEL_MAX_OBJECTS, "nodes", error);
}

static ChunkResult add_material_group(Parser *parser, Chunk *chunk) {
    File3ds *file = parser->file;
    MaterialGroup3ds group = {.material = chunk_name(chunk), .mesh = file->mesh_count - 1};
    group.faces = chunk_list(chunk, 2);
    bool added = ARRAY_PUSH(file->groups, file->group_count, group);
    return check_added(parser, added) ? CHUNK_LEAF : CHUNK_REFUSED;
}

/* Starts a mesh, a material or a node, which the chunks inside it fill in. */
static ChunkResult add_item(Parser *parser, unsigned kind) {
    File3ds *file = parser->file;
    Mesh3ds mesh = {parser->object_name, .matrix = glms_mat4_identity(),
                    .first_face = file->face_count};
    /* Older files have no ids, and refer to nodes by their order. */
    Node3ds node = {.id = file->node_count, .parent_id = NO_PARENT_3DS, .scale = glms_vec3_one()};
    Material3ds material = {.name = ""};
    bool added = kind == MESH       ? ARRAY_PUSH(file->meshes, file->mesh_count, mesh)
                 : kind == MATERIAL ? ARRAY_PUSH(file->materials, file->material_count, material)
                                    : ARRAY_PUSH(file->nodes, file->node_count, node);
    return check_added(parser, added) ? CHUNK_BRANCH : CHUNK_REFUSED;
}

static ChunkResult read_mesh_part(Parser *parser, Mesh3ds *mesh, Chunk *chunk) {
    switch (chunk->kind) {
    case MESH_POSITIONS: mesh->positions = chunk_list(chunk, 12); return CHUNK_LEAF;
    case MESH_UVS: mesh->uvs = chunk_list(chunk, 8); return CHUNK_LEAF;
    case MESH_MATERIAL_GROUP: return add_material_group(parser, chunk);
    case MESH_FACES:
        if (mesh->faces.count) {
            error_set(parser->error, "mesh \"%s\" has two lists of faces",
                      name_show(mesh->name).text);
            return CHUNK_REFUSED;
        }
        mesh->faces = chunk_list(chunk, FACE_BYTES_3DS);
        parser->file->face_count += mesh->faces.count;
        return CHUNK_BRANCH;
    case MESH_SMOOTHING:
        mesh->smoothing = (ChunkList){chunk->at, (int)((chunk->end - chunk->at) / 4)};
        chunk->ran_out = chunk->overruns && mesh->smoothing.count < mesh->faces.count;
        if (mesh->smoothing.count > mesh->faces.count) mesh->smoothing.count = mesh->faces.count;
        chunk->at += (size_t)mesh->smoothing.count * 4;
        return CHUNK_LEAF;
    case MESH_MATRIX:
        for (int i = 0; i < 4; i++)
            mesh->matrix.col[i] = glms_vec4(chunk_vector(chunk), i == 3 ? 1 : 0);
        return CHUNK_LEAF;
    default: return CHUNK_UNKNOWN;
    }
}

static ChunkResult read_colour(Material3ds *material, Chunk *chunk) {
    if (chunk->parent_kind != MATERIAL_DIFFUSE) return CHUNK_UNKNOWN;
    vec3s colour;
    if (chunk->kind == COLOUR_FLOATS || chunk->kind == COLOUR_LINEAR_FLOATS) {
        colour = chunk_vector(chunk);
    } else {
        const uint8_t *bytes = chunk_take(chunk, 3);
        colour = glms_vec3_divs((vec3s){{bytes[0], bytes[1], bytes[2]}}, 255);
    }
    /* Exporters fill the "linear" twin with the same display values, so it is only a stand-in. */
    if (!material->has_colour || chunk->kind <= COLOUR_BYTES) material->colour = colour;
    material->has_colour = true;
    return CHUNK_LEAF;
}

static ChunkResult read_percentage(Material3ds *material, Chunk *chunk) {
    float value = chunk->kind == PERCENT_WORD ? (float)chunk_word(chunk) : chunk_float(chunk);
    /* Some exporters' floats run to 1, and others' to 100. */
    if (chunk->kind == PERCENT_WORD || value > 1) value /= 100;
    if (chunk->parent_kind == MATERIAL_SHININESS) material->shininess = value;
    if (chunk->parent_kind == MATERIAL_TRANSPARENCY) material->transparency = value;
    return CHUNK_LEAF;
}

static ChunkResult read_map_part(Material3ds *material, Chunk *chunk) {
    enum { FLAG_INVERTED = 0x8, FLAG_IGNORES_ALPHA = 0x200 };
    bool is_opacity = chunk->parent_kind == MATERIAL_OPACITY_MAP;
    Map3ds *map = &material->maps[is_opacity ? MODEL_MAP_OPACITY : MODEL_MAP_COLOUR];
    switch (chunk->kind) {
    case MAP_NAME: map->name = chunk_name(chunk); break;
    case MAP_U_SCALE: map->scale.x = chunk_float(chunk); break;
    case MAP_V_SCALE: map->scale.y = chunk_float(chunk); break;
    case MAP_U_OFFSET: map->offset.x = chunk_float(chunk); break;
    case MAP_V_OFFSET: map->offset.y = chunk_float(chunk); break;
    case MAP_ANGLE: map->degrees = chunk_float(chunk); break;
    case MAP_FLAGS: {
        unsigned flags = chunk_word(chunk);
        map->inverted = flags & FLAG_INVERTED;
        map->ignores_alpha = flags & FLAG_IGNORES_ALPHA;
        break;
    }
    default: return CHUNK_UNKNOWN;
    }
    return CHUNK_LEAF;
}

static ChunkResult read_material_part(Material3ds *material, Chunk *chunk) {
    enum { SHADING_METAL = 4 };
    switch (chunk->kind) {
    case MATERIAL_DIFFUSE:
    case MATERIAL_SHININESS:
    case MATERIAL_TRANSPARENCY:
    case MATERIAL_DIFFUSE_MAP:
    case MATERIAL_OPACITY_MAP: return CHUNK_BRANCH;
    case COLOUR_FLOATS:
    case COLOUR_BYTES:
    case COLOUR_LINEAR_BYTES:
    case COLOUR_LINEAR_FLOATS: return read_colour(material, chunk);
    case PERCENT_WORD:
    case PERCENT_FLOAT: return read_percentage(material, chunk);
    case MATERIAL_NAME: material->name = chunk_name(chunk); break;
    case MATERIAL_SHADING: material->is_metal = chunk_word(chunk) == SHADING_METAL; break;
    case MATERIAL_TWO_SIDED: material->two_sided = true; break;
    default: return read_map_part(material, chunk);
    }
    return CHUNK_LEAF;
}

/* `angle` is NULL for tracks that have none. */
static void read_key(Chunk *chunk, float *angle, vec3s *vector) {
    enum { SPLINE_SETTINGS = 5 };
    chunk_take(chunk, 4); /* the frame */
    unsigned settings = chunk_word(chunk);
    for (int bit = 0; bit < SPLINE_SETTINGS; bit++)
        if (settings >> bit & 1) chunk_float(chunk);
    if (angle) *angle = chunk_float(chunk);
    *vector = chunk_vector(chunk);
}

/* Keeps the first key. The rest are read only to find where the track ends, so may be missing. */
static void read_track(Chunk *chunk, float *angle, vec3s *vector) {
    enum { TRACK_HEADER_BYTES = 10 };
    chunk_take(chunk, TRACK_HEADER_BYTES);
    uint32_t key_count = bytes_little32(chunk_take(chunk, 4));
    if (key_count > 0) read_key(chunk, angle, vector);
    Chunk rest = *chunk;
    for (uint32_t key = 1; key < key_count && !rest.ran_out; key++)
        read_key(&rest, angle ? &(float){0} : NULL, &(vec3s){0});
    chunk->at = rest.at;
    if (chunk->overruns) chunk->ran_out = rest.ran_out;
}

static ChunkResult read_node_part(Node3ds *node, Chunk *chunk) {
    switch (chunk->kind) {
    case NODE_HEADER: {
        const char *name = chunk_name(chunk);
        if (chunk->parent_kind == NODE_OBJECT) node->mesh = name;
        chunk_take(chunk, 4); /* flags for the editor */
        node->parent_id = (int)chunk_word(chunk);
        break;
    }
    case NODE_ID: node->id = (int)chunk_word(chunk); break;
    case NODE_PIVOT: node->pivot = chunk_vector(chunk); break;
    case NODE_POSITION: read_track(chunk, NULL, &node->position); break;
    case NODE_ROTATION: read_track(chunk, &node->angle, &node->axis); break;
    case NODE_SCALE: read_track(chunk, NULL, &node->scale); break;
    default: return CHUNK_UNKNOWN;
    }
    return CHUNK_LEAF;
}

static ChunkResult read_chunk(void *context, Chunk *chunk) {
    Parser *parser = context;
    File3ds *file = parser->file;
    switch (chunk->kind) {
    case EDITOR:
    case KEYFRAMER: return CHUNK_BRANCH;
    case OBJECT:
        parser->object_name = chunk_name(chunk);
        chunk->ran_out |= chunk->overruns && chunk->at == chunk->end; /* before its mesh */
        return CHUNK_BRANCH;
    case MESH:
    case MATERIAL: return add_item(parser, chunk->kind);
    default: break;
    }
    if (chunk->kind >= NODE_FIRST_KIND && chunk->kind <= NODE_LAST_KIND)
        return add_item(parser, chunk->kind);
    if (chunk->kind >> 8 == MESH >> 8 && file->mesh_count)
        return read_mesh_part(parser, &file->meshes[file->mesh_count - 1], chunk);
    if (chunk->kind >> 8 == KEYFRAMER >> 8 && file->node_count)
        return read_node_part(&file->nodes[file->node_count - 1], chunk);
    if (!file->material_count) return CHUNK_UNKNOWN;
    return read_material_part(&file->materials[file->material_count - 1], chunk);
}

static bool check_mesh(const Mesh3ds *mesh, Error *error) {
    for (int corner = 0; corner < mesh->faces.count * 3; corner++) {
        int vertex = mesh_3ds_corner(mesh, corner);
        if (vertex >= mesh->positions.count)
            return error_set(error, "mesh \"%s\" has an index out of range: vertex %d of %d",
                             name_show(mesh->name).text, vertex, mesh->positions.count);
        vec3s position = mesh_3ds_position(mesh, vertex);
        if (!isfinite(position.x) || !isfinite(position.y) || !isfinite(position.z))
            return error_set(error, "mesh \"%s\" uses vertex %d, whose position is NaN or infinite",
                             name_show(mesh->name).text, vertex);
    }
    return true;
}

static bool check_material_group(const MaterialGroup3ds *group, const Mesh3ds *mesh, Error *error) {
    for (size_t i = 0; i < (size_t)group->faces.count; i++) {
        int face = (int)bytes_little16(group->faces.bytes + i * 2);
        if (face >= mesh->faces.count)
            return error_set(error,
                             "mesh \"%s\" has an index out of range: a material for face %d of %d",
                             name_show(mesh->name).text, face, mesh->faces.count);
    }
    return true;
}

static bool check_file(const File3ds *file, Error *error) {
    if (file->face_count == 0)
        return error_set(error, file->shorter_than_stated
                                    ? "the file is cut off before any triangles"
                                    : "the model has no triangles");
    if (file->shorter_than_stated && file->meshes[file->mesh_count - 1].faces.count == 0)
        return error_set(error, "the file is cut off inside mesh \"%s\"",
                         name_show(file->meshes[file->mesh_count - 1].name).text);
    for (int i = 0; i < file->mesh_count; i++)
        if (!check_mesh(&file->meshes[i], error)) return false;
    for (int i = 0; i < file->group_count; i++)
        if (!check_material_group(&file->groups[i], &file->meshes[file->groups[i].mesh], error))
            return false;
    return true;
}

bool parse_3ds(File3ds *file, const uint8_t *bytes, size_t size, Error *error) {
    Parser parser = {file, "", error};
    return chunk_walk(bytes, size, read_chunk, &parser, &file->shorter_than_stated, error) &&
           check_file(file, error);
}
