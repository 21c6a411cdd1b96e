#include "render/programs.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static_assert((int)UNIFORM_COUNT <= (int)SHADER_UNIFORM_CAPACITY, "a Shader holds every location");

static const UniformBlock scene = {"SceneUniforms",
                                   (const UniformField[]){SCENE_UNIFORMS(UNIFORM_FIELD){0}}};
static const UniformBlock picture = {"PictureUniforms",
                                     (const UniformField[]){PICTURE_UNIFORMS(UNIFORM_FIELD){0}}};

static const char *const uniform_names[UNIFORM_COUNT + 1] = {
    [UNIFORM_MODEL_MATRIX] = "model_matrix",
    [UNIFORM_GLOSS] = "gloss",
    [UNIFORM_TWO_SIDED] = "two_sided",
    [UNIFORM_IS_ART] = "is_art",
    [UNIFORM_ALPHA_CUTOFF] = "alpha_cutoff",
    [UNIFORM_BLENDED] = "blended",
    [UNIFORM_EMBERS] = "embers",
    [UNIFORM_SWELL_SCALE] = "swell_scale",
    [UNIFORM_CELL_METRES] = "cell_metres",
    [UNIFORM_WIREFRAME] = "wireframe",
    [UNIFORM_SHADOW_SUN] = "shadow_sun",
    [UNIFORM_THRESHOLD] = "threshold",
    [UNIFORM_TAP_OFFSET] = "tap_offset",
};

static const char *const sampler_names[UNIT_COUNT + 1] = {
    [UNIT_SCRATCH] = "scratch_texture",
    [UNIT_PEBBLES] = "pebbles_texture",
    [UNIT_GROUND] = "ground_texture",
    [UNIT_NOISE] = "noise_texture",
    [UNIT_CLOUDS] = "clouds_texture",
    [UNIT_SKYLINE] = "skyline_texture",
    [UNIT_PLANTS] = "plants_texture",
    [UNIT_PLANT_NORMALS] = "plant_normals_texture",
    [UNIT_GRASS] = "grass_texture",
    [UNIT_SMOKE] = "smoke_texture",
    [UNIT_SHADOW_MAP] = "shadow_map_texture",
    [UNIT_REFLECTION] = "reflection_texture",
    [UNIT_REFRACTION] = "refraction_texture",
    [UNIT_NORMAL_MAP] = "normal_map_texture",
    [UNIT_SWELL] = "swell_texture",
    [UNIT_SWELL_NORMAL_MAP] = "swell_normal_map_texture",
    [UNIT_RIPPLE_HEIGHTS] = "ripple_heights_texture",
    [UNIT_SWELL_HEIGHTS] = "swell_heights_texture",
    [UNIT_WATER_DEPTH] = "water_depth_texture",
    [UNIT_MODEL] = "model_texture",
    [UNIT_SOURCE] = "source_texture",
    [UNIT_BLOOM] = "bloom_texture",
    [UNIT_SLIDE] = "slide_texture",
    [UNIT_NEXT_SLIDE] = "next_slide_texture",
};

/* A variant is a name that is defined for one of the programs that share a file. It may go on
 * to define another. */
static const struct {
    const char *vertex, *fragment;
    const VertexLayout *layout;
    const UniformBlock *block;
    const char *variant;
} table[PROGRAM_COUNT] = {
    [PROGRAM_SKY] = {"sky_dome.vert", "sky_dome.frag", &model_layout, &scene, NULL},
    [PROGRAM_DARK_SKY] = {"sky_dome.vert", "sky_dome.frag", &model_layout, &scene, "DARK_SKY"},
    [PROGRAM_SKYLINE] = {"skyline.vert", "skyline.frag", &model_layout, &scene, NULL},
    [PROGRAM_BEACH] = {"terrain.vert", "terrain.frag", &terrain_layout, &scene, "BEACH"},
    [PROGRAM_BEACH_WITH_SWASH] = {"terrain.vert", "terrain.frag", &terrain_layout, &scene,
                                  "BEACH\n#define SWASH"},
    [PROGRAM_VERGE] = {"terrain.vert", "terrain.frag", &terrain_layout, &scene, "VERGE"},
    [PROGRAM_MEADOW] = {"terrain.vert", "terrain.frag", &terrain_layout, &scene, NULL},
    [PROGRAM_HILLS] = {"hills.vert", "hills.frag", &terrain_layout, &scene, NULL},
    [PROGRAM_STONE] = {"stone.vert", "stone.frag", &stone_layout, &scene, NULL},
    [PROGRAM_WATER] = {"water.vert", "water.frag", &model_layout, &scene, NULL},
    [PROGRAM_SWELL] = {"water.vert", "water.frag", &model_layout, &scene, "SWELL"},
    [PROGRAM_HEIGHTS] = {"water.vert", "heights.frag", &model_layout, &scene, "SWELL"},
    [PROGRAM_WIRES] = {"wire.vert", "wire.frag", .block = &scene},
    [PROGRAM_TREE] = {"tree.vert", "tree.frag", &plant_layout, &scene, NULL},
    [PROGRAM_GRASS] = {"grass.vert", "grass.frag", &plant_layout, &scene, NULL},
    [PROGRAM_MODEL] = {"model.vert", "model.frag", &model_layout, &scene, NULL},
    [PROGRAM_CRATE] = {"crate.vert", "crate.frag", &crate_layout, &scene, NULL},
    [PROGRAM_TOY] = {"toy.vert", "toy.frag", &toy_layout, &scene, NULL},
    [PROGRAM_BOARD] = {"toy.vert", "toy.frag", &toy_layout, &scene, "BOARD"},
    [PROGRAM_SUBMERGED_TOY] = {"toy.vert", "toy.frag", &toy_layout, &scene, "SUBMERGED"},
    [PROGRAM_SUBMERGED_BOARD] = {"toy.vert", "toy.frag", &toy_layout, &scene,
                                 "SUBMERGED\n#define BOARD"},
    [PROGRAM_LAND_SHADOW] = {"blob_shadow.vert", "blob_shadow.frag", &blob_shadow_layout, &scene,
                             NULL},
    [PROGRAM_BED_SHADOW] = {"blob_shadow.vert", "blob_shadow.frag", &blob_shadow_layout, &scene,
                            "SUBMERGED"},
    [PROGRAM_DECAL] = {"decal.vert", "decal.frag", &decal_layout, &scene, NULL},
    [PROGRAM_BILLBOARD] = {"billboard.vert", "billboard.frag", &billboard_layout, &scene, NULL},
    [PROGRAM_STREAK] = {"streak.vert", "streak.frag", &streak_layout, &scene, NULL},
    [PROGRAM_SPLASH] = {"splash.vert", "splash.frag", &splash_layout, &scene, NULL},
    [PROGRAM_SHADOW_CASTER] = {"shadow_caster.vert", "shadow_caster.frag",
                               .layout = &shadow_caster_layout},
    [PROGRAM_SHADOW_BLUR] = {"fullscreen.vert", .fragment = "shadow_blur.frag"},
    [PROGRAM_BLOOM_DOWNSAMPLE] = {"fullscreen.vert", .fragment = "bloom_downsample.frag"},
    [PROGRAM_BLOOM_UPSAMPLE] = {"fullscreen.vert", .fragment = "bloom_upsample.frag"},
    [PROGRAM_TONE_MAP] = {"fullscreen.vert", .fragment = "tone_map.frag"},
    [PROGRAM_TONE_MAP_EDGE_FILTER] = {"fullscreen.vert", "tone_map.frag", .variant = "EDGE_FILTER"},
    [PROGRAM_PICTURE] = {"picture.vert", "picture.frag", .block = &picture},
    [PROGRAM_CROSS_FADE] = {"picture.vert", "picture.frag", NULL, &picture, "CROSS_FADE"},
    [PROGRAM_PICTURE_HEIGHTS] = {"picture.vert", "heights.frag", NULL, &picture, "PICTURE"},
    [PROGRAM_PICTURE_WIRES] = {"wire.vert", "wire.frag", NULL, &picture, "PICTURE"},
};

/* A literal, such as 1.5f, is the same in both languages. */
#define TEXT(value) #value
#define DEFINE(name) "#define " #name " " TEXT(name) "\n"

/* clang-format off */
static const char constants[] =
    DEFINE(POND_SIZE) DEFINE(POND_SLOPE_GAIN) DEFINE(POND_SLOPE_LIMIT)
    DEFINE(PICTURE_DEPTH) DEFINE(PICTURE_SLOPE_GAIN) DEFINE(PICTURE_SLOPE_LIMIT)
    DEFINE(CAUSTIC_BLUR) DEFINE(PICTURE_CAUSTIC_DEPTH) DEFINE(PICTURE_CAUSTIC_STRENGTH)
    DEFINE(BEACH_WIDTH) DEFINE(DUNE_CREST) DEFINE(WIRES) DEFINE(WIRE_SEGMENTS);
/* clang-format on */

ShaderDesc program_describe(Program program, ProgramOptions options,
                            char defines[DEFINES_CAPACITY]) {
    (void)snprintf(defines, DEFINES_CAPACITY,
                   "%s#define CRATE_FRAME (%d.0 / %d.0)\n#define LOW %d\n#define QUALITY %d\n"
                   "#define SMALL_TEXTURES %d\n#define ANISOTROPIC_FILTERING %d\n#define %s\n",
                   constants, TARGET_FRAME_SQUARES, TARGET_SQUARES, QUALITY_LOW, options.quality,
                   options.small_textures, options.anisotropic_filtering,
                   table[program].variant ? table[program].variant : "NO_VARIANT");
    return (ShaderDesc){.vertex = table[program].vertex,
                        .fragment = table[program].fragment,
                        .files = embedded_shaders,
                        .defines = defines,
                        .layout = table[program].layout,
                        .block = table[program].block,
                        .samplers = sampler_names,
                        .uniforms = uniform_names};
}

static bool build(Shader *shader, const Programs *programs, Program program, Error *error) {
    char defines[DEFINES_CAPACITY];
    ShaderDesc desc = program_describe(program, programs->options, defines);
    if (programs->files) desc.files = programs->files;
    return shader_create(shader, &desc, error);
}

static void free_all(Shader shaders[PROGRAM_COUNT]) {
    for (int program = 0; program < PROGRAM_COUNT; program++) shader_free(&shaders[program]);
}

void programs_set_options(Programs *programs, ProgramOptions options) {
    /* The other options follow from the quality and the driver. */
    if (options.quality != programs->options.quality) free_all(programs->shaders);
    programs->options = options;
}

bool programs_rebuild(Programs *programs, const EmbeddedFile *files, Error *error) {
    Shader fresh[PROGRAM_COUNT] = {0};
    programs->files = files;
    for (int program = 0; program < PROGRAM_COUNT; program++) {
        if (build(&fresh[program], programs, program, error)) continue;
        free_all(fresh);
        programs->files = NULL;
        return false;
    }
    free_all(programs->shaders);
    memcpy(programs->shaders, fresh, sizeof fresh);
    return true;
}

void programs_free(Programs *programs) {
    free_all(programs->shaders);
    mesh_free(&programs->fullscreen);
}

const GLint *programs_use(Programs *programs, Program program) {
    Shader *shader = &programs->shaders[program];
    if (!shader->program) build(shader, programs, program, &programs->failure);
    glUseProgram(shader->program);
    return shader->uniforms;
}
