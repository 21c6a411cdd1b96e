/* Geometry being put together in memory. One builder is reused for every mesh. */
#pragma once

#include "gfx/mesh.h"

#include <cglm/struct.h>

typedef struct {
    vec3s position, normal;
    vec2s uv;
    /* What else a vertex holds depends on its mesh's layout. */
    union {
        vec4s colour;         /* linear */
        struct {              /* terrain */
            float from_water; /* metres */
            float dune_phase;
            vec2s dune_slope; /* of the windward side */
        };
        struct { /* a stone */
            vec3s albedo;
            float mossiness;
        };
        struct { /* a crate; the lining is what lies behind its planks */
            float soot, lining, sky_visibility, broken_edge;
        };
        struct { /* a loose body */
            vec3s tint;
            float painted, woodiness;
        };
        struct { /* a decal */
            float whiteness, strength;
        };
    };
    float metal; /* of a toy or a crate */
} Vertex;

typedef struct {
    uint8_t group, wedge;
} TriangleTag;

enum { BUILDER_VERTICES = 1 << 16, BUILDER_INDICES = 6 * BUILDER_VERTICES };

/* Whatever would not fit is left out. */
typedef struct {
    int vertex_count, index_count;
    Vertex vertices[BUILDER_VERTICES];
    uint16_t indices[BUILDER_INDICES];
    /* Room for builder_upload_culled to work in. */
    uint16_t sorted[BUILDER_INDICES];
    TriangleTag tags[BUILDER_INDICES / 3];
} MeshBuilder;

/* A grid of squares. Seen from its front, columns run to the right and rows run up. */
typedef struct {
    int columns, rows;
    bool closed; /* its last column of vertices lies on its first */
    Vertex (*vertex_at)(const void *shape, int column, int row);
    const void *shape;
} Patch;

void builder_add_patch(MeshBuilder *builder, const Patch *patch);
/* The same, but it keeps the normals that `vertex_at` gives, where that one works them out. */
void builder_add_patch_with_normals(MeshBuilder *builder, const Patch *patch);
void builder_add_triangle(MeshBuilder *builder, const vec3s corners[3]);
void builder_add_rounded_box(MeshBuilder *builder, vec3s centre, vec3s half_size, float rounding);

/* Where a patch's row is a single point, its vertices become one, and its triangles of no area go.
 */
void builder_weld_poles(MeshBuilder *builder);

/* Moves what has been added into the mesh, which leaves the builder empty. */
void builder_upload(MeshBuilder *builder, Mesh *mesh, const VertexLayout *layout);

/* --- A large mesh, in groups that are drawn apart. For frustum culling, each group is cut into
 * wedges round the origin. */

enum { MESH_GROUPS = 4, MESH_WEDGES = 20 };

typedef struct {
    int first_index, index_count;
    vec3s bounds[2];
} Wedge;

typedef struct {
    Mesh mesh;
    Wedge wedges[MESH_GROUPS][MESH_WEDGES];
} CulledMesh;

typedef int (*GroupOf)(const Vertex *const corners[3]);

void builder_upload_culled(MeshBuilder *builder, CulledMesh *mesh, const VertexLayout *layout,
                           GroupOf group_of);
void culled_mesh_draw(const CulledMesh *mesh, int group, const vec4s frustum[6]);
