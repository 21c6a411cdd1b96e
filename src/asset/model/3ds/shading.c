#include "asset/model/3ds/shading.h"

#include <stdlib.h>

/* Mixtures of groups that are told apart at one position. Any more are merged with the last, which
 * keeps the work linear where thousands of faces meet. */
enum { MAX_BLENDS = 32 };

typedef struct ShadedFace {
    vec3s normal;
    float angles[3]; /* weights that do not depend on how a polygon was cut into triangles */
    uint32_t groups;
} ShadedFace;

typedef struct SourceVertex {
    int twin;         /* the first vertex with the same position */
    int first_corner; /* of all those at this position; kept by the twin */
    int last_made, last_blend;
} SourceVertex;

/* The faces at one position that have the same groups. */
typedef struct {
    uint32_t groups;
    vec3s sum, normal;
} Blend;

static uint32_t table_size(int vertex_count) {
    uint32_t size = 1;
    while (size < 2 * (uint32_t)vertex_count) size *= 2;
    return size;
}

bool shading_init(Shading *shading, const Scene *scene) {
    int faces = 1, vertices = 1;
    for (const SceneMesh *mesh = scene->meshes; mesh < scene->meshes + scene->mesh_count; mesh++) {
        if (mesh->faces.count > faces) faces = mesh->faces.count;
        if (mesh->positions.count > vertices) vertices = mesh->positions.count;
    }
    size_t corners = (size_t)faces * 3;
    *shading = (Shading){.vertices = malloc(corners * sizeof(ShadedVertex)),
                         .corners = malloc(corners * sizeof(int)),
                         .faces = malloc((size_t)faces * sizeof(ShadedFace)),
                         .sources = malloc((size_t)vertices * sizeof(SourceVertex)),
                         .next_corner = malloc(corners * sizeof(int)),
                         .table = malloc(table_size(vertices) * sizeof(int))};
    return shading->vertices && shading->corners && shading->faces && shading->sources &&
           shading->next_corner && shading->table;
}

void shading_free(Shading *shading) {
    free(shading->vertices);
    free(shading->corners);
    free(shading->faces);
    free(shading->sources);
    free(shading->next_corner);
    free(shading->table);
}

/* Zero if it has no direction. In doubles, as a file's units can make the squares overflow. */
static vec3s unit_or_zero(vec3s v) {
    double square = (double)v.x * v.x + (double)v.y * v.y + (double)v.z * v.z;
    if (!(square > 0 && square < INFINITY)) return glms_vec3_zero();
    double scale = 1 / sqrt(square);
    return (vec3s){{(float)(v.x * scale), (float)(v.y * scale), (float)(v.z * scale)}};
}

static bool is_zero(vec3s unit) {
    return unit.x == 0 && unit.y == 0 && unit.z == 0;
}

vec3s shading_direction(vec3s vector) {
    vec3s unit = unit_or_zero(vector);
    return is_zero(unit) ? (vec3s){{0, 0, 1}} : unit;
}

static uint32_t hash_position(vec3s position) {
    uint32_t hash = 0;
    for (int axis = 0; axis < 3; axis++) {
        float value = position.raw[axis] + 0.0f; /* makes -0 into 0 */
        uint32_t bits;
        memcpy(&bits, &value, sizeof bits);
        hash = (hash ^ bits ^ bits >> 16) * 0x9E3779B1U;
        hash ^= hash >> 15;
    }
    return hash;
}

/* Exporters split vertices along texture seams, which must not show as creases. */
static void find_twins(Shading *shading, const SceneMesh *mesh) {
    uint32_t size = table_size(mesh->positions.count);
    memset(shading->table, -1, size * sizeof(int));
    for (int vertex = 0; vertex < mesh->positions.count; vertex++) {
        vec3s position = scene_position(mesh, vertex);
        shading->sources[vertex] = (SourceVertex){vertex, -1, -1, -1};
        /* Unused NaNs equal nothing, so they would pile up in the table. */
        if (!glms_vec3_eqv(position, position)) continue;
        uint32_t slot = hash_position(position) & (size - 1);
        while (shading->table[slot] >= 0 &&
               !glms_vec3_eqv(scene_position(mesh, shading->table[slot]), position))
            slot = (slot + 1) & (size - 1);
        if (shading->table[slot] < 0) shading->table[slot] = vertex;
        shading->sources[vertex].twin = shading->table[slot];
    }
}

static float angle_between(vec3s a, vec3s b) {
    return acosf(glm_clamp(glms_vec3_dot(a, b), -1, 1));
}

static ShadedFace measure_face(const SceneMesh *mesh, int face) {
    vec3s a = scene_position(mesh, scene_corner(mesh, face * 3));
    vec3s b = scene_position(mesh, scene_corner(mesh, face * 3 + 1));
    vec3s c = scene_position(mesh, scene_corner(mesh, face * 3 + 2));
    vec3s ab = unit_or_zero(glms_vec3_sub(b, a)), ac = unit_or_zero(glms_vec3_sub(c, a));
    ShadedFace shaded = {.normal = unit_or_zero(glms_vec3_cross(ab, ac))};
    if (face < mesh->smoothing.count)
        shaded.groups = bytes_little32(mesh->smoothing.bytes + (size_t)face * 4);
    if (shaded.groups) {
        shaded.angles[0] = angle_between(ab, ac);
        shaded.angles[2] = angle_between(ac, unit_or_zero(glms_vec3_sub(c, b)));
        shaded.angles[1] = GLM_PIf - shaded.angles[0] - shaded.angles[2];
    }
    return shaded;
}

/* The blend with these groups; `count` if there is none and there is room for it. */
static int find_blend(const Blend *blends, int count, uint32_t groups) {
    int blend = 0;
    while (blend < count && blend < MAX_BLENDS - 1 && blends[blend].groups != groups) blend++;
    return blend;
}

static int blend_faces(const Shading *shading, int first_corner, Blend blends[MAX_BLENDS]) {
    int count = 0;
    for (int corner = first_corner; corner >= 0; corner = shading->next_corner[corner]) {
        const ShadedFace *face = &shading->faces[corner / 3];
        if (!face->groups) continue;
        int blend = find_blend(blends, count, face->groups);
        if (blend == count) blends[count++] = (Blend){0};
        blends[blend].groups |= face->groups;
        blends[blend].sum =
            glms_vec3_muladds(face->normal, face->angles[corner % 3], blends[blend].sum);
    }
    for (int blend = 0; blend < count; blend++) {
        vec3s sum = glms_vec3_zero();
        for (int other = 0; other < count; other++)
            if (blends[other].groups & blends[blend].groups)
                sum = glms_vec3_add(sum, blends[other].sum);
        /* The two sides of a sheet cancel, and leave only rounding. */
        blends[blend].normal = glms_vec3_norm2(sum) > 1e-6f ? unit_or_zero(sum) : glms_vec3_zero();
    }
    return count;
}

static void shade_position(Shading *shading, const SceneMesh *mesh, const int *materials,
                           int first_corner) {
    Blend blends[MAX_BLENDS];
    int count = blend_faces(shading, first_corner, blends);
    for (int corner = first_corner; corner >= 0; corner = shading->next_corner[corner]) {
        const ShadedFace *face = &shading->faces[corner / 3];
        int vertex = scene_corner(mesh, corner), material = materials[corner / 3];
        int blend = face->groups ? find_blend(blends, count, face->groups) : count;
        bool flat = blend == count || is_zero(blends[blend].normal);

        SourceVertex *source = &shading->sources[vertex];
        if (flat || source->last_blend != blend ||
            shading->vertices[source->last_made].material != material) {
            source->last_made = shading->vertex_count++;
            source->last_blend = flat ? -1 : blend;
            shading->vertices[source->last_made] =
                (ShadedVertex){flat ? face->normal : blends[blend].normal, vertex, material};
        }
        shading->corners[corner] = source->last_made;
    }
}

void shading_run(Shading *shading, const SceneMesh *mesh, const int *materials) {
    find_twins(shading, mesh);
    for (int face = 0; face < mesh->faces.count; face++)
        shading->faces[face] = measure_face(mesh, face);
    for (int corner = mesh->faces.count * 3 - 1; corner >= 0; corner--) {
        SourceVertex *twin = &shading->sources[shading->sources[scene_corner(mesh, corner)].twin];
        shading->next_corner[corner] = twin->first_corner;
        twin->first_corner = corner;
    }
    shading->vertex_count = 0;
    for (int vertex = 0; vertex < mesh->positions.count; vertex++)
        shade_position(shading, mesh, materials, shading->sources[vertex].first_corner);
}
