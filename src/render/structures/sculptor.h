/* Models stone and timber from a few bevelled shapes. Every stone, plank and tile is a shape of its
 * own, with its own colour. Normals are weighted by area, so faces stay flat and bevels look worn.
 */
#pragma once

#include "base/random.h"
#include "sim/terrain.h"

typedef struct {
    vec3s albedo;
    float mossiness; /* about the share of it that moss covers */
    float roughness; /* how much of the grain shows */
    float gloss;
    float glow; /* of a lantern's paper, at night */
} Finish;

typedef struct {
    vec3s position, normal;
    vec2s uv; /* in the grain's texture, which covers about a metre */
    Finish finish;
} StructureVertex;

/* A run of triangles that are culled together. */
typedef struct {
    int first_index, index_count;
    vec3s low, high;
    vec2s facing; /* zero, unless it can only be seen from that side */
    bool is_trim; /* it lies on another part, and a reflection can do without it */
} MeshPart;

enum { SCULPTOR_VERTICES = 1 << 19, SCULPTOR_INDICES = 6 * SCULPTOR_VERTICES, PART_LIMIT = 8192 };

/* Whatever would not fit is left out. */
typedef struct {
    const Terrain *terrain;
    /* For low quality, reflections and shadows: the same shapes, without their bevels. */
    bool is_coarse;
    bool is_sparse; /* low quality also has fewer leaves and tiles */
    Random random;  /* each shape draws as many numbers coarse as fine, so that the two agree */
    Finish finish;  /* of what is added next */
    bool is_timber; /* likewise: its grain runs along it */

    int vertex_count, index_count, part_count;
    int part_start; /* the first index that is in no part yet */
    StructureVertex vertices[SCULPTOR_VERTICES];
    uint32_t indices[SCULPTOR_INDICES];
    MeshPart parts[PART_LIMIT];
} Sculptor;

static inline float vary(Sculptor *sculptor, float low, float high) {
    return random_between(&sculptor->random, low, high);
}

/* Sets the finish, with an albedo from along a list of colours, a little lighter or darker. */
void sculptor_choose(Sculptor *sculptor, Finish finish, const vec3s *colours, int count);
/* Makes a part of all that has been added since the last. */
void sculptor_end_part(Sculptor *sculptor, vec2s facing);
void sculptor_end_trim(Sculptor *sculptor, vec2s facing);
/* Takes out of every part the triangles that are narrower than `width`, in metres. */
void sculptor_drop_slivers(Sculptor *sculptor, float width);

/* `occlusion` is from 0 to 1: it darkens a crevice, and lets moss grow there. */
int sculpt_vertex(Sculptor *sculptor, vec3s position, vec2s uv, float occlusion);
/* Anticlockwise, seen from the front. */
void sculpt_triangle(Sculptor *sculptor, int a, int b, int c);
/* Joins two rows of vertices. Seen from the front they run to the right, the second on top. */
void sculpt_strip(Sculptor *sculptor, int lower, int upper, int count, bool closed);

/* Raises a convex polygon, which is anticlockwise seen from its face. It has no back. */
void sculpt_slab(Sculptor *sculptor, const vec3s *rim, int count, float height, float bevel);
/* A slab of four corners, each of them chipped by up to `chip` metres. */
void sculpt_block(Sculptor *sculptor, const vec3s corners[4], float height, float bevel,
                  float chip);
/* A squared beam along a path. `half.x` is its half size along `side`, and `half.y` across that. */
void sculpt_beam(Sculptor *sculptor, const vec3s *path, int count, vec3s side, vec2s half);

typedef struct {
    float radius, height;
    float occlusion;
    float lift; /* of a polygon's corners, as on an upturned roof */
} ProfilePoint;

enum { ROUND = 0 };

/* A solid of revolution about the transform's Y, from the bottom up. It is ROUND, or a polygon. */
void sculpt_lathe(Sculptor *sculptor, mat4s transform, int sides, const ProfilePoint *profile,
                  int count);
/* A transform whose Y points along `axis` from `foot`. */
mat4s along_axis(vec3s foot, vec3s axis);

/* --- What is modelled with them */

/* stonework.c */
void choose_stone(Sculptor *sculptor, float mossiness);
void sculpt_stepping_stone(Sculptor *sculptor, const Structure *stone);
void sculpt_lantern(Sculptor *sculptor, const Structure *lantern);
/* A rough, flat-topped rock, which stands on the ground or the bed. */
void sculpt_rock(Sculptor *sculptor, vec3s top, float radius, float mossiness);
/* masonry.c */
void sculpt_edging(Sculptor *sculptor, const Outline *outline);
/* walls.c */
void sculpt_wall(Sculptor *sculptor, const Polyline *wall);
/* Half of a pipe, which widens towards its open end. */
void sculpt_tile(Sculptor *sculptor, vec3s from, vec3s to, float radius);
/* buildings.c */
void sculpt_cottage(Sculptor *sculptor, const Structure *cottage);
void sculpt_lighthouse(Sculptor *sculptor, const Structure *lighthouse);
/* woodwork.c */
void sculpt_bridge(Sculptor *sculptor, const Structure *structure);
void sculpt_jetty(Sculptor *sculptor, const Structure *jetty);
void sculpt_bench(Sculptor *sculptor, const Structure *bench);
void sculpt_fence(Sculptor *sculptor, const Polyline *fence);
void sculpt_spout(Sculptor *sculptor, const Structure *spout);
