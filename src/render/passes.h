/* The passes that make up a frame, a file each. renderer.c calls them in order.
 *
 * All zeros is every pass's empty state. `build` makes what depends on the level, `update` what
 * depends on the moment, and `draw` runs twice a frame: for the reflection, and for the view. */
#pragma once

#include "gfx/texture.h"
#include "render/depth_sort.h"
#include "render/mesh_builder.h"
#include "render/programs.h"
#include "sim/units.h"

/* What a quality level spends. It changes only the drawing. */
typedef struct {
    int terrain_sectors, hill_rings;
    int swell_squares; /* along the pond, when a splash lifts it */
    int stone_columns; /* round a boulder */
    int pebbles;       /* that stand up from the beach */
    int grass_tufts;
    int reflection_divisor; /* it has this many times fewer pixels each way */
    int shadow_map_size;
    bool post_processing; /* otherwise the range is drawn straight on the target */
    int samples;
    float billboard_overdraw; /* smoke may cover the view this many times over */
    float toy_detail;         /* a loose body is taken to be this much larger on the screen */
    int refraction_divisor;
} QualityBudget;

/* --- art.c: the painted textures. */

/* The rest are bound to their units for good. These share one with the missile's textures. */
enum { ART_TARGET, ART_CRATE, ART_COUNT = 10 };

typedef struct {
    Texture textures[ART_COUNT], white;
    bool is_small;
} Art;

/* Does nothing if what is loaded already suits. */
bool art_load(Art *art, ProgramOptions options, Error *error);
void art_free(Art *art);
/* An embedded JPEG, with opacity from the grey picture `alpha` if that is not NULL. */
bool art_decode(Picture *picture, const char *colour, const char *alpha, Error *error);

/* --- What every pass of the range is given. */

typedef struct {
    const Frame *frame;
    const World *world;
    const QualityBudget *budget;
    Programs *programs;
    const Art *art;
    MeshBuilder *builder; /* empty, and to be left so */
    DepthSort *sort;

    bool has_swell;
    bool is_reflection; /* which leaves out what is small */
    SceneUniforms scene;
    vec4s frustum[6];
} DrawContext;

/* Frames fall between ticks, and so a little before the world's own time. */
static inline float frame_lag(const Frame *frame) {
    return (1 - frame->alpha) * TICK_SECONDS;
}

static inline float seconds_since(const Event *event, const Frame *frame) {
    return fmaxf((float)(frame->world->tick - event->tick) * TICK_SECONDS - frame_lag(frame), 0);
}

/* --- lighting.c: the sun, the sky, fog and point lights. */

/* Fills in all the uniforms but the camera's and the water's. */
void lighting_describe(SceneUniforms *scene, const Frame *frame);
/* The brightness, 0 to 1, of the flash of the world's `index`th recent event. Rapid fire flashes
 * at most three times a second, and reduced motion never. */
float lighting_flash(const Frame *frame, int index);

/* --- sky_dome.c: the dome with its clouds, and the mountains on the skyline. */

typedef struct {
    Mesh dome, skyline;
    Texture panorama;
    Ground ground; /* whose panorama that is */
} SkyPass;

bool sky_pass_build(SkyPass *sky, const DrawContext *context, Error *error);
void sky_pass_draw_dome(const SkyPass *sky, const DrawContext *context);
void sky_pass_draw_skyline(const SkyPass *sky, const DrawContext *context);
void sky_pass_free(SkyPass *sky);

/* --- terrain.c: the land, and the stones on it. */

typedef struct {
    CulledMesh land, stones;
} TerrainPass;

void terrain_pass_build(TerrainPass *pass, const DrawContext *context);
void terrain_pass_draw(const TerrainPass *pass, const DrawContext *context);
void terrain_pass_free(TerrainPass *pass);

/* --- water.c: the pond's surface. It reads the normal map and the reflection. */

/* Both scenes use it. */
typedef struct {
    RippleNormalMap *packer;
    Texture texture;
} NormalMap;

/* False if memory is short. */
bool normal_map_upload(NormalMap *map, const Frame *frame);
void normal_map_free(NormalMap *map);

typedef struct {
    Mesh flat, displaced; /* a few large triangles, and many for a swell to lift */
    Texture depth, swell;
    NormalMap swell_normals;
    float swell_scale; /* 0 to 1: the swell fades out before the flat mesh takes over */
} WaterPass;

void water_pass_build(WaterPass *water, const DrawContext *context);
/* False if memory is short. */
bool water_pass_update(WaterPass *water, const Frame *frame);
void water_pass_draw(const WaterPass *water, const DrawContext *context);
void water_pass_free(WaterPass *water);

/* --- water_view.c: the water's heights and its wireframe, in both scenes. */

typedef struct {
    Texture ripples, swell;
} WaterView;

void water_view_update(WaterView *view, const Frame *frame);
/* For a program that includes heights.glsl. */
void water_view_use(Programs *programs, Program program, const Frame *frame);
void water_view_draw_wires(Programs *programs, Program program, const Frame *frame);
void water_view_free(WaterView *view);

/* --- foliage.c: trees, bushes, reeds and grass, each a card that turns to the eye. */

typedef struct {
    vec3s foot;
    float size, atlas_cell;
    float flip; /* 1 or -1 */
    float sway;
    vec3s tint;
    float turf_share; /* how much of the ground's own colour a tuft takes */
} Plant;

enum { TUFT_CAPACITY = 8000 };

typedef struct {
    int tree_count, reed_count, tuft_count;
    Plant trees[SCENERY_CAPACITY]; /* and bushes */
    Plant tufts[TUFT_CAPACITY];    /* reeds, and then grass */
    Plant visible[SORT_CAPACITY];
    Mesh tree_mesh, tuft_mesh;
} FoliagePass;

void foliage_pass_build(FoliagePass *foliage, const DrawContext *context);
void foliage_pass_draw(FoliagePass *foliage, const DrawContext *context);
void foliage_pass_free(FoliagePass *foliage);

/* --- shadow_map.c: soft shadows on the land and the pond's bed. */

typedef struct {
    Mesh casters, targets;
    float standing[TARGET_CAPACITY]; /* the size at which each target is in the map */
    RenderTarget outlines, map;
    vec3s sun; /* that the map was drawn for */
} ShadowMapPass;

void shadow_map_pass_build(ShadowMapPass *shadows, const FoliagePass *foliage,
                           const DrawContext *context);
void shadow_map_pass_update(ShadowMapPass *shadows, const DrawContext *context);
void shadow_map_pass_free(ShadowMapPass *shadows);

/* --- missile.c: the loaded model, with its materials and levels of detail. */

typedef struct {
    Mesh mesh;
    struct MissilePart *parts;
    Texture *textures;
    int part_count, texture_count;
} MissileModel;

void missile_model_upload(MissileModel *missile, const Model *model);
/* Draws either what is opaque of it or what is transparent. `uniforms` are those of PROGRAM_MODEL,
 * which is in use. */
void missile_model_draw(const MissileModel *missile, const DrawContext *context,
                        const GLint *uniforms, mat4s transform, bool transparent);
void missile_model_free(MissileModel *missile);

/* --- launcher_mesh.c: on a wooden pad, a turntable with upright plates that carry the tube. */

void launcher_add_pad(MeshBuilder *builder);
void launcher_add_turntable(MeshBuilder *builder);
void launcher_add_tube(MeshBuilder *builder); /* about its pivot, along +Z */

/* --- crate_mesh.c */

/* As it stands in the world. Once it is hit, its planks ride on its bulging faces. */
void crate_add_target(MeshBuilder *builder, const Target *target);
/* A whole one, of side one, centred on the origin. */
void crate_add_unit(MeshBuilder *builder);

/* --- bodies.c: the launcher, missiles, targets, crates and debris. */

typedef struct {
    Mesh pad, turntable, tube, crate, debris, targets[TARGET_CAPACITY];
    uint32_t target_hashes[TARGET_CAPACITY]; /* of what each was built from */
    MissileModel missile;
} BodiesPass;

void bodies_pass_update(BodiesPass *pass, const DrawContext *context);
void bodies_pass_draw(const BodiesPass *pass, const DrawContext *context);
void bodies_pass_draw_transparent(const BodiesPass *pass, const DrawContext *context);
void bodies_pass_free(BodiesPass *pass);

/* Where a missile is at the instant of the frame, for a model one unit long with +Z forward. */
mat4s missile_transform(const Missile *missile, const Frame *frame);
vec3s missile_nozzle(mat4s transform);
/* For a program that includes solid_vertex.glsl. */
void set_two_sided(const GLint *uniforms, bool two_sided);

/* --- toy_mesh.c: a mesh for each kind of loose body, and one for a board of a burst target. */

enum { TOY_BOARD = LOOSE_KIND_COUNT, TOY_COUNT };

typedef enum { DETAIL_COARSE, DETAIL_MEDIUM, DETAIL_FINE, DETAIL_COUNT } Detail;

void toy_add(MeshBuilder *builder, int kind, Detail detail);

/* --- toys.c: the loose bodies, and their shadows. */

typedef struct {
    vec3s centre, up, front;
    float size;
    vec3s paint;
    vec3s water; /* its height at the centre, and its slopes along X and Z */
    float seed, density, highlight;
    int kind;
} ToyInstance;

typedef struct {
    vec3s centre, along, across; /* half of each side */
    vec2s softness;              /* the share of those over which it fades */
    float roundness, darkness;
} BlobShadow;

typedef struct {
    Mesh meshes[TOY_COUNT][DETAIL_COUNT], land_shadows, bed_shadows;
    int count;
    ToyInstance toys[LOOSE_CAPACITY];
    /* Room to work in. */
    ToyInstance batch[LOOSE_CAPACITY];
    BlobShadow shadows[LOOSE_CAPACITY];
} ToysPass;

void toys_pass_update(ToysPass *pass, const DrawContext *context);
void toys_pass_draw(ToysPass *pass, const DrawContext *context);
void toys_pass_draw_land_shadows(const ToysPass *pass, const DrawContext *context);
/* On the refraction target. */
void toys_pass_draw_submerged(ToysPass *pass, const DrawContext *context);
void toys_pass_free(ToysPass *pass);

/* --- effects.c: decals, splashes, billboards and streaks. */

/* A soft particle of smoke, dust, mist or fire. */
typedef struct {
    vec3s centre;
    float radius, angle, atlas_cell;
    vec3s colour;
    float opacity, heat;
    float floor_height; /* of the ground or the water under it */
} Billboard;

/* A rounded line or a glow: rain, spray, sparks, flames, flashes and the aim. */
typedef struct {
    vec3s head, trail; /* the trail points from its tail to its head */
    float radius;
    vec3s colour;
    float strength;
    float solidity; /* 1 hides what is behind it, and 0 only adds light */
} Streak;

enum { STREAK_CAPACITY = 17000 };

typedef struct {
    Mesh decals, splashes, billboards;
    Mesh glows, droplets; /* streaks that the water reflects, and those that it does not */
    /* Room to work in. */
    int streak_count;
    Streak streaks[STREAK_CAPACITY];
    Billboard unsorted[SORT_CAPACITY], sorted[SORT_CAPACITY];
} EffectsPass;

/* `view_area` is the view's, at a distance of one. */
void effects_pass_update(EffectsPass *effects, const DrawContext *context, float view_area);
void effects_pass_draw_decals(const EffectsPass *effects, const DrawContext *context);
void effects_pass_draw(const EffectsPass *effects, const DrawContext *context);
void effects_pass_free(EffectsPass *effects);

/* A particle at the instant of the frame. */
typedef struct {
    vec3s position, velocity;
    float age; /* 0 to 1 */
    float angle;
    ParticleLook look;
} DrawnParticle;

DrawnParticle particle_at(const ParticlePool *pool, int index, const Frame *frame);

/* --- post.c: bloom, anti-aliasing and tone mapping. Each viewport has its own. */

enum { BLOOM_LEVELS = 4 };

#define HDR_FORMAT FORMAT_R11G11B10F

typedef struct {
    RenderTarget hdr, resolved, bloom[BLOOM_LEVELS];
} PostPass;

/* Binds the target to draw the range on, in linear light. */
void post_pass_begin(PostPass *post, const RenderTarget *output, int samples);
void post_pass_draw(PostPass *post, Programs *programs, const RenderTarget *output);
void post_pass_free(PostPass *post);

/* --- picture.c: the other scene, which is rain on a picture. Each viewport has its own. */

typedef struct {
    Texture texture;
    bool has_mipmaps;
} SlideTexture;

typedef struct {
    SlideTexture slides[SLIDE_COUNT];
    GLuint uniform_buffer;
} PicturePass;

/* NULL empties the slide. */
void picture_pass_set_slide(PicturePass *pass, Slide slide, const Picture *picture);
void picture_pass_advance(PicturePass *pass);
bool picture_pass_draw(PicturePass *pass, Programs *programs, const Frame *frame,
                       const RenderTarget *target, Error *error);
void picture_pass_free(PicturePass *pass);
