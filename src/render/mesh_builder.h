/* Geometry being put together in memory. One builder is reused for every mesh. */
#pragma once

#include "gfx/mesh.h"

#include <cglm/struct.h>

/* Every mesh is built from this one type, so that they can share the builder's shapes. Each names
 * the fields that it uses in its VertexLayout, and they share room with those that it does not. */
typedef struct {
    vec3s position, normal;
    union {
        vec2s uv;
        vec2s waterline;      /* land: the nearest place on it */
        float inland;         /* the bed: metres from the waterline */
        float from_hull;      /* a collar: as a share of its width */
        struct {              /* a stone */
            float edge_wear;  /* 0 on a flat, and growing towards an edge */
            float past_crack; /* a signed distance */
        };
        struct {         /* weed */
            float sway;  /* metres that the current moves it */
            float phase; /* of that; or on a branch, the turns round it */
        };
    };
    union {
        struct {              /* land */
            float from_water; /* metres */
            float dune_phase;
            vec2s dune_slope; /* of the windward side */
        };
        struct { /* weed */
            vec3s albedo;
            float translucency;
        };
        struct { /* a crate; the lining is what lies behind its planks */
            float soot, lining, sky_visibility, broken_edge;
        };
        struct { /* a toy */
            vec3s tint;
            float painted, woodiness;
        };
        struct { /* a decal, a collar or a splash */
            float whiteness, strength;
        };
    };
    float metal; /* of a toy or a crate */
} Vertex;

/* Only a position, a normal and `uv`. */
extern const VertexLayout plain_layout;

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
/* The same, but with the normals that `vertex_at` gives instead of the faces' own. */
void builder_add_patch_with_normals(MeshBuilder *builder, const Patch *patch);
void builder_add_triangle(MeshBuilder *builder, const vec3s corners[3]);
void builder_add_rounded_box(MeshBuilder *builder, vec3s centre, vec3s half_size, float rounding);

/* For a toy. Where a patch's row is a single point, its vertices become one, and its triangles of
 * no area go. */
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
