/* Vertex normals from 3DS smoothing groups. */
#include "asset/model/3ds/load_3ds.h"

/* Mixtures of groups that are told apart at one position. Any more are merged with the last, which
 * keeps the work linear where thousands of faces meet. */
enum { MAX_BLENDS = 32 };

/* The faces at one position that have the same groups. */
typedef struct {
    uint32_t groups;
    vec3s sum, normal;
} Blend;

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
static void weld_vertices(Normals *normals, const Mesh3ds *mesh) {
    uint32_t size = 1;
    while (size < 2 * (uint32_t)mesh->positions.count) size *= 2;
    memset(normals->table, -1, size * sizeof(int));
    for (int vertex = 0; vertex < mesh->positions.count; vertex++) {
        vec3s position = mesh_3ds_position(mesh, vertex);
        normals->sources[vertex] = (SourceVertex){vertex, -1, -1, -1};
        /* Unused NaNs equal nothing, so they would pile up in the table. */
        if (!glms_vec3_eqv(position, position)) continue;
        uint32_t slot = hash_position(position) & (size - 1);
        while (normals->table[slot] >= 0 &&
               !glms_vec3_eqv(mesh_3ds_position(mesh, normals->table[slot]), position))
            slot = (slot + 1) & (size - 1);
        if (normals->table[slot] < 0) normals->table[slot] = vertex;
        normals->sources[vertex].welded = normals->table[slot];
    }
}

static float angle_between(vec3s a, vec3s b) {
    return acosf(glm_clamp(glms_vec3_dot(a, b), -1, 1));
}

static FaceNormal measure_face(const Mesh3ds *mesh, int face) {
    vec3s a = mesh_3ds_position(mesh, mesh_3ds_corner(mesh, face * 3));
    vec3s b = mesh_3ds_position(mesh, mesh_3ds_corner(mesh, face * 3 + 1));
    vec3s c = mesh_3ds_position(mesh, mesh_3ds_corner(mesh, face * 3 + 2));
    vec3s ab = model_unit_or_zero(glms_vec3_sub(b, a)),
          ac = model_unit_or_zero(glms_vec3_sub(c, a));
    FaceNormal result = {.normal = model_unit_or_zero(glms_vec3_cross(ab, ac))};
    if (face < mesh->smoothing.count)
        result.groups = bytes_little32(mesh->smoothing.bytes + (size_t)face * 4);
    if (result.groups) {
        result.angles[0] = angle_between(ab, ac);
        result.angles[2] = angle_between(ac, model_unit_or_zero(glms_vec3_sub(c, b)));
        result.angles[1] = GLM_PIf - result.angles[0] - result.angles[2];
    }
    return result;
}

/* The blend with these groups; `count` if there is none and there is room for it. */
static int find_blend(const Blend *blends, int count, uint32_t groups) {
    int blend = 0;
    while (blend < count && blend < MAX_BLENDS - 1 && blends[blend].groups != groups) blend++;
    return blend;
}

static int blend_faces(const Normals *normals, int first_corner, Blend blends[MAX_BLENDS]) {
    int count = 0;
    for (int corner = first_corner; corner >= 0; corner = normals->next_corner[corner]) {
        const FaceNormal *face = &normals->faces[corner / 3];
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
        blends[blend].normal =
            glms_vec3_norm2(sum) > 1e-6f ? model_unit_or_zero(sum) : glms_vec3_zero();
    }
    return count;
}

static void split_position(Normals *normals, const Mesh3ds *mesh, const int *materials,
                           int first_corner) {
    Blend blends[MAX_BLENDS];
    int count = blend_faces(normals, first_corner, blends);
    for (int corner = first_corner; corner >= 0; corner = normals->next_corner[corner]) {
        const FaceNormal *face = &normals->faces[corner / 3];
        int vertex = mesh_3ds_corner(mesh, corner), material = materials[corner / 3];
        int blend = face->groups ? find_blend(blends, count, face->groups) : count;
        bool flat = blend == count || glms_vec3_eq(blends[blend].normal, 0);

        SourceVertex *source = &normals->sources[vertex];
        if (flat || source->last_blend != blend ||
            normals->vertices[source->last_made].material != material) {
            source->last_made = normals->vertex_count++;
            source->last_blend = flat ? -1 : blend;
            normals->vertices[source->last_made] =
                (SplitVertex){flat ? face->normal : blends[blend].normal, vertex, material};
        }
        normals->corners[corner] = source->last_made;
    }
}

void normals_compute(Normals *normals, const Mesh3ds *mesh, const int *materials) {
    weld_vertices(normals, mesh);
    for (int face = 0; face < mesh->faces.count; face++)
        normals->faces[face] = measure_face(mesh, face);
    for (int corner = mesh->faces.count * 3 - 1; corner >= 0; corner--) {
        SourceVertex *welded =
            &normals->sources[normals->sources[mesh_3ds_corner(mesh, corner)].welded];
        normals->next_corner[corner] = welded->first_corner;
        welded->first_corner = corner;
    }
    normals->vertex_count = 0;
    for (int vertex = 0; vertex < mesh->positions.count; vertex++)
        split_position(normals, mesh, materials, normals->sources[vertex].first_corner);
}
