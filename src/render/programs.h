/* Where C meets GLSL: the programs of both scenes, their uniforms and textures, and the constants
 * that both languages need. */
#pragma once

#include "gfx/shader.h"
#include "render/renderer.h"

/* --- Constants, which shaders know by the same names. */

#define PICTURE_DEPTH 70.0f /* of the water over a picture, in cells */
#define BEACH_WIDTH 0.6f    /* as far as pebbles lie from the water, in metres */
/* For boost_slope, in normal_map.glsl. */
#define POND_SLOPE_GAIN 2.6f
#define POND_SLOPE_LIMIT 0.36f
#define PICTURE_SLOPE_GAIN 5.0f
#define PICTURE_SLOPE_LIMIT 0.3f
/* For caustic, in the same file. The sun is a disc, so a focus is never infinitely bright. */
#define CAUSTIC_BLUR 0.04f
#define PICTURE_CAUSTIC_DEPTH 77.0f
#define PICTURE_CAUSTIC_STRENGTH 0.26f
/* The wireframe has this many squares each way, and each wire this many pieces. */
#define WIRES 96
#define WIRE_SEGMENTS 384

/* --- Uniform blocks. */

/* What every shader of the range knows. Colours are linear, and ready exposed. */
/* clang-format off */
#define SCENE_UNIFORMS(X)                                                                          \
    X(mat4, view_projection)                                                                       \
    X(vec3, eye)             X(float, pixel_angle)                                                 \
    X(vec3, view_right)      X(float, sway_phase)                                                  \
    X(vec3, view_up)         X(float, cloud_turn)                                                  \
    X(vec3, sun_direction)   X(float, night) /* at night the moon stands in for the sun */         \
    X(vec3, sun_colour)      X(float, overcast)                                                    \
    X(vec3, sky_light)       X(float, wetness)                                                     \
    X(vec3, ground_light)    X(float, fog_density)                                                 \
    X(vec3, zenith)          X(float, desert)                                                      \
    X(vec3, horizon)         X(float, ceiling_drift)                                               \
    X(vec3, sun_glow)        X(float, water_light)                                                 \
    X(vec3, cloud_light)     X(float, ripple_cells)                                                \
    X(vec3, cloud_sun_mix)                                                                         \
    X(vec3, lush_colour)     X(vec3, dry_colour)             X(vec3, sand_colour)                  \
    /* Two point lights, each kept finite close up by its radius. Low quality has only one. */     \
    X(vec3, light0_position) X(float, light0_radius_squared) X(vec3, light0_colour)                \
    X(vec3, light1_position) X(float, light1_radius_squared) X(vec3, light1_colour)

#define PICTURE_UNIFORMS(X)                                                                        \
    X(vec2, grid_cells)      X(vec2, cells_in_view)                                                \
    /* The share of each slide that is in view, and the mipmap level to read it at. */             \
    X(vec2, slide_share)     X(vec2, next_slide_share)                                             \
    X(float, slide_level)    X(float, next_slide_level)                                            \
    X(float, fade)           X(float, water_light)

typedef struct { SCENE_UNIFORMS(UNIFORM_MEMBER) } SceneUniforms;
typedef struct { PICTURE_UNIFORMS(UNIFORM_MEMBER) } PictureUniforms;
/* clang-format on */

/* --- Uniforms that change from draw to draw. */

typedef enum {
    UNIFORM_MODEL_MATRIX,
    UNIFORM_GLOSS,
    UNIFORM_TWO_SIDED,
    UNIFORM_IS_ART,
    UNIFORM_ALPHA_CUTOFF,
    UNIFORM_BLENDED,
    UNIFORM_EMBERS,
    UNIFORM_SWELL_SCALE,
    UNIFORM_CELL_METRES,
    UNIFORM_WIREFRAME,
    UNIFORM_SHADOW_SUN,
    UNIFORM_THRESHOLD,
    UNIFORM_TAP_OFFSET,
    UNIFORM_COUNT,
} Uniform;

/* --- Each role has a texture unit of its own, so most textures are bound once and left there. */

typedef enum {
    UNIT_SCRATCH, /* where gfx works on textures */
    UNIT_PEBBLES,
    UNIT_GROUND,
    UNIT_NOISE,
    UNIT_CLOUDS,
    UNIT_SKYLINE,
    UNIT_PLANTS,
    UNIT_PLANT_NORMALS,
    UNIT_GRASS,
    UNIT_SMOKE,
    UNIT_SHADOW_MAP,
    UNIT_REFLECTION,
    UNIT_REFRACTION,
    UNIT_NORMAL_MAP,
    UNIT_SWELL,
    UNIT_SWELL_NORMAL_MAP,
    UNIT_RIPPLE_HEIGHTS,
    UNIT_SWELL_HEIGHTS,
    UNIT_WATER_DEPTH,
    UNIT_MODEL,
    UNIT_SOURCE,
    UNIT_BLOOM,
    UNIT_SLIDE,
    UNIT_NEXT_SLIDE,
    UNIT_COUNT,
} TextureUnit;

/* --- Programs. */

typedef enum {
    PROGRAM_SKY,
    PROGRAM_DARK_SKY,
    PROGRAM_SKYLINE,
    PROGRAM_BEACH,
    PROGRAM_BEACH_WITH_SWASH,
    PROGRAM_VERGE,
    PROGRAM_MEADOW,
    PROGRAM_HILLS,
    PROGRAM_STONE,
    PROGRAM_WATER,
    PROGRAM_SWELL,
    PROGRAM_HEIGHTS,
    PROGRAM_WIRES,
    PROGRAM_TREE,
    PROGRAM_GRASS,
    PROGRAM_MODEL,
    PROGRAM_CRATE,
    PROGRAM_TOY,
    PROGRAM_BOARD,
    PROGRAM_SUBMERGED_TOY,
    PROGRAM_SUBMERGED_BOARD,
    PROGRAM_LAND_SHADOW,
    PROGRAM_BED_SHADOW,
    PROGRAM_DECAL,
    PROGRAM_BILLBOARD,
    PROGRAM_STREAK,
    PROGRAM_SPLASH,
    PROGRAM_SHADOW_CASTER,
    PROGRAM_SHADOW_BLUR,
    PROGRAM_BLOOM_DOWNSAMPLE,
    PROGRAM_BLOOM_UPSAMPLE,
    PROGRAM_TONE_MAP,
    PROGRAM_TONE_MAP_EDGE_FILTER,
    PROGRAM_PICTURE,
    PROGRAM_CROSS_FADE,
    PROGRAM_PICTURE_HEIGHTS,
    PROGRAM_PICTURE_WIRES,
    PROGRAM_COUNT,
} Program;

/* Each is defined by the pass that fills it. */
extern const VertexLayout model_layout, terrain_layout, stone_layout, crate_layout, plant_layout,
    decal_layout, billboard_layout, streak_layout, splash_layout, shadow_caster_layout, toy_layout,
    blob_shadow_layout;

/* What programs are compiled for. */
typedef struct {
    Quality quality;
    bool small_textures, anisotropic_filtering;
} ProgramOptions;

enum { DEFINES_CAPACITY = 1024 };

/* From the embedded files. The description points to `defines`. */
ShaderDesc program_describe(Program program, ProgramOptions options,
                            char defines[DEFINES_CAPACITY]);

/* Each is built when it is first used, since one can take a megabyte and a half. */
typedef struct {
    Shader shaders[PROGRAM_COUNT];
    ProgramOptions options;
    const EmbeddedFile *files; /* NULL for the embedded ones */
    Error failure;             /* empty unless one could not be built */
    Mesh fullscreen;
} Programs;

void programs_set_options(Programs *programs, ProgramOptions options);
/* Builds them all from other files. If one fails, the old programs stay. */
bool programs_rebuild(Programs *programs, const EmbeddedFile *files, Error *error);
void programs_free(Programs *programs);

/* Returns the locations of its uniforms, by Uniform. */
const GLint *programs_use(Programs *programs, Program program);
