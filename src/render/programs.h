/* Where C meets GLSL: the programs of both scenes, their uniforms and textures, and the constants
 * that both languages need. */
#pragma once

#include "gfx/shader.h"
#include "gfx/texture.h"
#include "render/light/uniforms.h"
#include "render/renderer.h"

/* --- Constants, which shaders know by the same names. */

#define PICTURE_DEPTH 70.0f /* of the water over a picture, in cells */
#define BEACH_WIDTH 0.6f    /* as far as pebbles lie from the water, in metres */
/* The map of turf and paths: its side, and the metres that a channel spans with the edge half way.
 */
#define GROUND_MAP_SIZE 72.0f
#define GROUND_DISTANCE_RANGE 2.0f
#define SOAKING_WETNESS 0.45f /* above which rain leaves a film on the ground */
/* For boost_slope, in normal_map.glsl. */
#define POND_SLOPE_GAIN 2.6f
#define POND_SLOPE_LIMIT 0.36f
#define PICTURE_SLOPE_GAIN 5.0f
#define PICTURE_SLOPE_LIMIT 0.3f
/* For ripple_caustic, in ripple.glsl. The sun is a disc, so a focus is never infinitely bright. */
#define CAUSTIC_BLUR 0.04f
#define PICTURE_CAUSTIC_DEPTH 77.0f
#define PICTURE_CAUSTIC_STRENGTH 0.26f
/* The sine of the sun's height under which the pond starts to take on the look of dusk. */
#define LOW_SUN 0.34f
/* In the map of caustics, this many of a texel's 255 steps is the light under calm water. A fold's
 * layers overflow it, or one that is thinner than a texel would be drawn as a string of beads. */
#define CAUSTICS_CALM 42.0f
/* The simulated slopes are taken to be this much steeper, as they are drawn. */
#define CAUSTIC_SLOPE_GAIN 2.0f
/* For `project`, in vertex.glsl: what is under the surface is drawn up to this far above it, or
 * ripples would open a gap. Its depth buffer holds metres under that, times the scale, over w. */
#define REFRACTION_OVERLAP 0.02f
#define REFRACTION_DEPTH_SCALE 0.3f
/* In metres: how deep a depth map is, and from the ground's shadow map's centre to half way out. */
#define DEPTH_MAP_RANGE 120.0f
#define SHADOW_MAP_FOCUS 14.0f
#define GOLDEN_ANGLE 2.39996f /* radians */
#define LUMINANCE_WEIGHTS 0.25f, 0.65f, 0.1f
#define GLARE_REACH 0.35f /* radians from the sun */
/* The wireframe has this many squares each way, and each wire this many pieces. */
#define WIRES 96
#define WIRE_SEGMENTS 384

/* --- Uniform blocks. */

/* What every shader of the range knows. Colours are linear, and ready exposed. */
/* clang-format off */
#define SCENE_UNIFORMS(X)                                                                          \
    X(mat4, view_projection)                                                                       \
    X(vec3, eye)             X(float, pixel_angle)                                                 \
    X(vec3, view_right)                                                        \
    X(vec3, view_up)                                                           \
    X(float, water_light) X(float, ripple_cells) \
    X(float, breeze)         X(float, breeze_phase) \
    X(vec2, sun_slant) /* towards the sun, for each metre up through calm water */ \
    /* The rows of the projection from (x, z, 1) to the map of caustics. */ \
    X(vec3, caustics_u)      X(vec3, caustics_v)             X(vec3, caustics_w) \
    LIGHT_UNIFORMS(X)

#define PICTURE_UNIFORMS(X)                                                                        \
    X(vec2, grid_cells)      X(vec2, cells_in_view)                                                \
    /* The share of each slide that is in view. */                                                 \
    X(vec2, slide_share)     X(vec2, next_slide_share)                                             \
    X(float, fade)           X(float, water_light)

typedef struct { SCENE_UNIFORMS(UNIFORM_MEMBER) } SceneUniforms;
typedef struct { PICTURE_UNIFORMS(UNIFORM_MEMBER) } PictureUniforms;
/* clang-format on */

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
    UNIT_SMOKE,
    UNIT_SHADOW_MAP,
    UNIT_SUN_DEPTH,
    UNIT_SCENE_DEPTH,
    UNIT_CAUSTICS,
    UNIT_FOAM,
    UNIT_FROTH,
    UNIT_REFLECTION,
    UNIT_REFRACTION,
    UNIT_REFRACTION_DEPTH,
    UNIT_NORMAL_MAP,
    UNIT_SWELL,
    UNIT_SWELL_NORMAL_MAP,
    UNIT_RIPPLE_HEIGHTS,
    UNIT_SWELL_HEIGHTS,
    UNIT_WATER_DEPTH,
    UNIT_MODEL,
    UNIT_DETAIL, /* like UNIT_MODEL, it is bound by whoever draws with it */
    UNIT_SOURCE,
    UNIT_BLOOM,
    UNIT_SLIDE,
    UNIT_NEXT_SLIDE,
    UNIT_COUNT,
} TextureUnit;
_Static_assert(UNIT_COUNT <= 32, "OpenGL ES 3.0 promises no more texture units");

/* --- Programs. Each pass has a table of its own, which ends with an empty one. */

/* A program is compiled apart for each kind of camera that draws with it. */
typedef enum {
    VARIANT_AIR,
    VARIANT_SUBMERGED, /* with SUBMERGED defined, for what is under the surface */
    VARIANT_SHADOW,    /* with SHADOW defined, for depth from the sun */
    VARIANT_REFRACTED, /* like VARIANT_SUBMERGED, but seen from above: REFRACTED is 1 */
    VARIANT_COUNT,
} Variant;

enum {
    ALSO_SUBMERGED = 1 << VARIANT_SUBMERGED | 1 << VARIANT_REFRACTED,
    ALSO_SHADOW = 1 << VARIANT_SHADOW,
};

typedef struct {
    const char *vertex, *fragment;
    const VertexLayout *layout;
    const char *define; /* a name that sets it apart from others that share its files */
    enum { BLOCK_SCENE, BLOCK_PICTURE, BLOCK_NONE } block;
    unsigned variants; /* besides VARIANT_AIR */
    bool cuts_out;     /* its fragment shader discards, and so must run for shadows too */
} Program;

/* Every pass's table, and then NULL. */
extern const Program *const program_tables[];

/* What programs are compiled for. */
typedef struct {
    Quality quality;
    bool small_textures, anisotropic_filtering;
    bool float_targets; /* otherwise light is tone mapped as it is drawn; see output.glsl */
    /* Of eight bits. A software renderer compiles a program anew for each format that it draws on.
     */
    TextureFormat view_format;
} ProgramOptions;

/* Of the targets that hold the range's light. */
static inline TextureFormat light_format(ProgramOptions options) {
    return options.float_targets ? FORMAT_RGBA16F : options.view_format;
}

enum { DEFINES_CAPACITY = 2048 };

/* From the embedded files. The description points to `defines`. */
ShaderDesc program_describe(const Program *program, Variant variant, ProgramOptions options,
                            char defines[DEFINES_CAPACITY]);
bool program_has_variant(const Program *program, Variant variant);

enum { COMPILED_CAPACITY = 256 };

typedef struct {
    const Program *program;
    Variant variant;
    Shader shader;
} CompiledProgram;

/* Each is compiled when it is first used, so a first frame waits only for what it shows. */
typedef struct {
    CompiledProgram compiled[COMPILED_CAPACITY];
    int count;
    Variant variant; /* of the camera that is drawing */
    ProgramOptions options;
    const EmbeddedFile *files; /* NULL for the embedded ones */
    Error failure;             /* empty unless one could not be built */
    Mesh fullscreen;
} Programs;

void programs_set_options(Programs *programs, ProgramOptions options);
/* Builds them all from other files. If one fails, the old programs stay. */
bool programs_rebuild(Programs *programs, const EmbeddedFile *files, Error *error);
void programs_free(Programs *programs);

const Shader *programs_use(Programs *programs, const Program *program);
