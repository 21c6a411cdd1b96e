#include "render/programs.h"

#include "render/foliage/plant_mesh.h"
#include "sim/scenery.h"

#include <stdio.h>
#include <string.h>

static const UniformBlock scene = {"SceneUniforms",
                                   (const UniformField[]){SCENE_UNIFORMS(UNIFORM_FIELD){0}}};
static const UniformBlock picture = {"PictureUniforms",
                                     (const UniformField[]){PICTURE_UNIFORMS(UNIFORM_FIELD){0}}};

static const char *const sampler_names[UNIT_COUNT + 1] = {
    [UNIT_SCRATCH] = "scratch_texture",
    [UNIT_PEBBLES] = "pebbles_texture",
    [UNIT_GROUND] = "ground_texture",
    [UNIT_NOISE] = "noise_texture",
    [UNIT_CLOUDS] = "clouds_texture",
    [UNIT_SKYLINE] = "skyline_texture",
    [UNIT_PLANTS] = "plants_texture",
    [UNIT_PLANT_NORMALS] = "plant_normals_texture",
    [UNIT_SMOKE] = "smoke_texture",
    [UNIT_SHADOW_MAP] = "shadow_map_texture",
    [UNIT_SUN_DEPTH] = "sun_depth_texture",
    [UNIT_SCENE_DEPTH] = "scene_depth_texture",
    [UNIT_CAUSTICS] = "caustics_texture",
    [UNIT_FOAM] = "foam_texture",
    [UNIT_FROTH] = "froth_texture",
    [UNIT_DETAIL] = "detail_texture",
    [UNIT_REFLECTION] = "reflection_texture",
    [UNIT_REFRACTION] = "refraction_texture",
    [UNIT_REFRACTION_DEPTH] = "refraction_depth_texture",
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

/* A literal, such as 1.5f, is the same in both languages. */
#define TEXT(...) #__VA_ARGS__
#define DEFINE(name) "#define " #name " " TEXT(name) "\n"

/* clang-format off */
static const char constants[] =
    DEFINE(POND_SIZE) DEFINE(POND_SLOPE_GAIN) DEFINE(POND_SLOPE_LIMIT)
    DEFINE(PICTURE_DEPTH) DEFINE(PICTURE_SLOPE_GAIN) DEFINE(PICTURE_SLOPE_LIMIT)
    DEFINE(CAUSTIC_BLUR) DEFINE(PICTURE_CAUSTIC_DEPTH) DEFINE(PICTURE_CAUSTIC_STRENGTH)
    DEFINE(LOW_SUN)
    DEFINE(CAUSTICS_CALM) DEFINE(CAUSTIC_SLOPE_GAIN) DEFINE(REFRACTION_OVERLAP)
    DEFINE(REFRACTION_DEPTH_SCALE) DEFINE(BEACH_WIDTH) DEFINE(DUNE_CREST) DEFINE(HIGHEST_RUN_UP)
    DEFINE(GROUND_MAP_SIZE) DEFINE(GROUND_DISTANCE_RANGE) DEFINE(SOAKING_WETNESS)
    DEFINE(GLARE_REACH) DEFINE(WIRES) DEFINE(WIRE_SEGMENTS) DEFINE(LUMINANCE_WEIGHTS)
    DEFINE(DEPTH_MAP_RANGE) DEFINE(SHADOW_MAP_FOCUS) DEFINE(KOI_PIVOT) DEFINE(MASSES_UNTIL)
    DEFINE(FARM_FIELD_SIZE) DEFINE(FARM_COSINE) DEFINE(FARM_SINE) DEFINE(FARM_BEND)
    DEFINE(FARM_BEND_FREQUENCY) DEFINE(GOLDEN_ANGLE);
/* clang-format on */

ShaderDesc program_describe(const Program *program, Variant variant, ProgramOptions options,
                            char defines[DEFINES_CAPACITY]) {
    static const char *const variant_names[VARIANT_COUNT] = {"AIR", "SUBMERGED", "SHADOW",
                                                             "SUBMERGED"};
    static const UniformBlock *const blocks[] = {&scene, &picture, NULL};
    (void)snprintf(
        defines, DEFINES_CAPACITY,
        "%s#define CRATE_FRAME (%d.0 / %d.0)\n#define LOW %d\n#define HIGH %d\n#define QUALITY %d\n"
        "#define SMALL_TEXTURES %d\n#define ANISOTROPIC_FILTERING %d\n#define FLOAT_TARGETS %d\n"
        "#define REFRACTED %d\n#define %s\n#define %s\n",
        constants, TARGET_FRAME_SQUARES, TARGET_SQUARES, QUALITY_LOW, QUALITY_HIGH, options.quality,
        options.small_textures, options.anisotropic_filtering, options.float_targets,
        variant == VARIANT_REFRACTED, variant_names[variant],
        program->define ? program->define : "PLAIN");
    bool only_depth = variant == VARIANT_SHADOW && !program->cuts_out;
    return (ShaderDesc){.vertex = program->vertex,
                        .fragment = only_depth ? "depth_only.frag" : program->fragment,
                        .files = embedded_shaders,
                        .defines = defines,
                        .layout = program->layout,
                        .block = blocks[program->block],
                        .samplers = sampler_names};
}

bool program_has_variant(const Program *program, Variant variant) {
    return variant == VARIANT_AIR || program->variants & 1u << variant;
}

static bool build(CompiledProgram *compiled, const Programs *programs, Error *error) {
    char defines[DEFINES_CAPACITY];
    ShaderDesc desc =
        program_describe(compiled->program, compiled->variant, programs->options, defines);
    if (programs->files) desc.files = programs->files;
    return shader_create(&compiled->shader, &desc, error);
}

static void free_all(CompiledProgram *compiled, int count) {
    for (int i = 0; i < count; i++) shader_free(&compiled[i].shader);
}

void programs_set_options(Programs *programs, ProgramOptions options) {
    /* The other options follow from the quality and the driver. */
    if (options.quality != programs->options.quality) free_all(programs->compiled, programs->count);
    programs->options = options;
}

bool programs_rebuild(Programs *programs, const EmbeddedFile *files, Error *error) {
    CompiledProgram fresh[COMPILED_CAPACITY];
    int count = 0;
    programs->files = files;
    for (const Program *const *table = program_tables; *table; table++)
        for (const Program *program = *table; program->vertex; program++) {
            fresh[count] = (CompiledProgram){program, .variant = VARIANT_AIR};
            if (build(&fresh[count++], programs, error)) continue;
            free_all(fresh, count);
            programs->files = NULL;
            return false;
        }
    free_all(programs->compiled, programs->count);
    memcpy(programs->compiled, fresh, (size_t)count * sizeof *fresh);
    programs->count = count;
    return true;
}

void programs_free(Programs *programs) {
    free_all(programs->compiled, programs->count);
    mesh_free(&programs->fullscreen);
}

const Shader *programs_use(Programs *programs, const Program *program) {
    Variant variant =
        program_has_variant(program, programs->variant) ? programs->variant : VARIANT_AIR;
    CompiledProgram *compiled = programs->compiled, *end = compiled + programs->count;
    while (compiled < end && (compiled->program != program || compiled->variant != variant))
        compiled++;
    if (compiled == end)
        programs->compiled[programs->count++] = (CompiledProgram){program, .variant = variant};
    if (!compiled->shader.program) build(compiled, programs, &programs->failure);
    glUseProgram(compiled->shader.program);
    return &compiled->shader;
}
