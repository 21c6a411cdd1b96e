/* The mesh of one kind of plant: tubes, ribbons and cards of leaves, with every level of detail.
 *
 * Detail is continuous, by stochastic pruning (Cook and others, 2007). Each part has a rank from 0
 * to 1, and is drawn while the plant's detail is above it. The vertex shader shrinks a part away
 * before it is dropped, and enlarges the leaves that are left, so the crown stays full. From
 * afar a few masses, which are cards of whole boughs, take the place of all the leaves. */
#pragma once

#include "base/random.h"
#include "gfx/mesh.h"

/* The cells of plants.jpg. */
typedef enum {
    SPRITE_OAK_LEAVES,
    SPRITE_BROAD_LEAVES,
    SPRITE_MAPLE_LEAVES,
    SPRITE_BLOSSOM,
    SPRITE_NEEDLES,
    SPRITE_BOX_LEAVES,
    SPRITE_SHOOTS,
    SPRITE_TRUSSES,
    SPRITE_PALM_FROND,
    SPRITE_FERN_FROND,
    SPRITE_DAISY,
    SPRITE_CUP,
    SPRITE_SPIKE,
    SPRITE_CLOVER,
    SPRITE_CROWN,
    SPRITE_THICKET,
    SPRITE_WHORL,
    SPRITE_WITHY,
    SPRITE_BARK,
    SPRITE_RIBS,
    SPRITE_NONE, /* plain colour */
} Sprite;

/* A plant stands at the origin, and is about 1 tall. */
typedef struct {
    /* From its offset, to the camera's right and up, so that a card always faces it. Z is the
     * card's radius, which is negative if its sprite is mirrored. W is 1 if the offset spins. */
    vec4s corner;
    vec3s anchor; /* what the vertex shrinks to: a card's middle, or a place on a stem's axis */
    vec3s offset; /* from there */
    vec3s lean;   /* added to the camera's up */
    vec3s normal;
    vec3s uv; /* and then the texels to a unit of the plant's own length */
    vec3s albedo;
    float openness;     /* the share of the sky that it sees */
    float translucency; /* 0 for wood, which is never cut out or enlarged; -1 for a lit window */
    float rank;
} PlantVertex;

typedef struct {
    vec3s foot, scale;
    vec2s heading; /* where its own X points, on the ground */
    vec3s tint;
    float sway; /* metres that its top moves in a gust */
    float detail;
} PlantInstance;

extern const VertexLayout plant_layout;

/* --- Building. */

enum { PLANT_PARTS = 2048, PLANT_VERTICES = 8192, PLANT_INDICES = 16384 };
/* There is a list of triangles for each level, and each quarter of the compass that it is seen
 * from. Each runs from front to back, so that the depth test saves shading the far side. */
enum { PLANT_LEVELS = 10, PLANT_SIDES = 4, PLANT_LIST_INDICES = 12 * PLANT_INDICES };

typedef struct {
    int first_vertex, first_index;
    vec3s centre;
    float rank;
    bool is_trimming;
} PlantPart;

/* Whatever would not fit is left out. */
typedef struct {
    Random random;
    int part_count, vertex_count, index_count;
    PlantPart parts[PLANT_PARTS + 1];
    PlantVertex vertices[PLANT_VERTICES];
    uint16_t indices[PLANT_INDICES], lists[PLANT_LIST_INDICES];
} PlantBuilder;

typedef struct {
    Sprite sprite;
    vec3s albedo;
    float openness, translucency;
} PlantMaterial;

/* A quadratic Bezier curve. */
typedef struct {
    vec3s start, control, end;
} Curve;

vec3s curve_point(Curve curve, float share);

/* Such parts are ranked so that those left at any detail are evenly spread. */
#define RANK_EVENLY (-2.0f)
/* In a plant that has masses, no other leaves show below the first detail, and no masses above the
 * second. */
#define RANK_MASS (-1.0f)
#define LEAVES_FROM 0.092f
#define MASSES_UNTIL 0.147f

/* Shapes are added to the part that was last begun. */
void plant_begin_part(PlantBuilder *builder, float rank);
/* One that goes when the part before it does, or at `rank` if that is sooner: a flower's stem. */
void plant_begin_trimming(PlantBuilder *builder, float rank);
/* What has been added to the last part will spin about X, as a windmill's sails do. */
void plant_spin_part(PlantBuilder *builder, vec3s hub);

void plant_add_card(PlantBuilder *builder, vec3s centre, float radius, vec3s normal, vec3s lean,
                    PlantMaterial material);
/* A card that keeps facing along its normal. */
void plant_add_disc(PlantBuilder *builder, vec3s centre, float radius, vec3s normal,
                    PlantMaterial material);
/* A flat quadrilateral. From its front, the corners are bottom left and right, and then the top's.
 */
void plant_add_panel(PlantBuilder *builder, const vec3s corners[4], PlantMaterial material);
/* It turns about its curve to face the camera. Half-widths are at the start, middle and end. */
void plant_add_ribbon(PlantBuilder *builder, Curve curve, vec3s half_widths, int segments,
                      PlantMaterial material);
/* It keeps its place, and its edges hang by `droop` of the half-width. */
void plant_add_frond(PlantBuilder *builder, Curve curve, vec3s half_widths, float droop,
                     int segments, PlantMaterial material);

/* A disc whose rim hangs lower than its middle. */
void plant_add_cone(PlantBuilder *builder, vec3s apex, float radius, float drop,
                    PlantMaterial material);

typedef struct {
    Curve curve;
    float start_radius, end_radius;
    int sides, segments;
    float flare; /* the share by which its start is wider still */
    bool is_domed;
} Tube;

void plant_add_tube(PlantBuilder *builder, Tube tube, PlantMaterial material);
/* The upper half of a superellipsoid, with upright sides: round at a squareness of 0, and a box at
 * 1. It is the dark heart of a bush. */
void plant_add_mound(PlantBuilder *builder, vec3s size, float squareness, PlantMaterial material);
/* Where a ray from the origin leaves that shape. */
vec3s mound_point(vec3s direction, vec3s size, float squareness);

/* --- Drawing. */

/* At this detail no part has begun to shrink. */
#define PLANT_FULL_DETAIL 1.34f

typedef struct {
    Mesh mesh;
    vec3s extent;                                             /* from the origin, along each axis */
    int first_index[PLANT_LEVELS], index_count[PLANT_LEVELS]; /* the count is for one side */
} PlantMesh;

/* It leaves the builder empty. */
void plant_mesh_upload(PlantMesh *mesh, PlantBuilder *builder);
/* The coarsest list that has every part that shows at this detail. */
int plant_level(float detail);
/* The list to draw, given the way to the eye in the plant's own axes. */
int plant_side(float x, float z);
void plant_mesh_draw(PlantMesh *mesh, int level, int side, const PlantInstance *instances,
                     int count);
