/* The order of a frame's passes, and the state between them. Start at renderer_draw, at the end. */
#include "render/renderer.h"

#include "gfx/driver.h"
#include "render/art.h"
#include "render/light/lighting.h"
#include "render/sky/sky_dome.h"
#include "render/terrain/terrain.h"
#include "render/foliage/foliage.h"
#include "render/water/water.h"
#include "render/water/water_view.h"
#include "render/effects/effects.h"
#include "render/post.h"
#include "render/picture.h"
#include "render/light/shadow_map.h"
#include "render/bodies/bodies.h"
#include "render/bodies/toys.h"
#include "render/life/life.h"
#include "render/structures/structures.h"

#include <stdio.h>
#include <stdlib.h>

#define NEAR_PLANE 0.1f
#define FAR_PLANE 4500.0f

enum { FRAMES_BETWEEN_SHADER_CHECKS = 20 };

const Program *const program_tables[] = {sky_dome_programs, terrain_programs, water_programs, foliage_programs, bodies_programs, toys_programs, effects_programs, shadow_map_programs, post_programs, picture_programs, life_programs, structures_programs, NULL};

/* The reflection and the refraction have this many times fewer pixels each way than the view. */
static const int reflection_divisors[QUALITY_COUNT] = {5, 3, 2};
static const int refraction_divisors[QUALITY_COUNT] = {3, 2, 1};

//PROFILE{
extern const char *profile_camera;
extern int profile_frame;
void profile_mark(const char *name);
void profile_print(int frames);
//PROFILE}
struct Renderer {
    Programs programs;
    ShaderFolder shader_folder;
    unsigned frames;
    NormalMap normal_map;
    WaterView water_view;

    /* The range's. Nothing is made until it is first drawn. */
    Art art;
    GLuint view_uniforms, reflection_uniforms;
    BodiesPass bodies;
    ToysPass toys;
    EffectsPass effects;
    MeshBuilder builder;
    DepthSort sort;

    /* Built for one level, one ground and one quality. */
    bool is_built;
    Quality quality;
    Ground ground;
    uint32_t terrain_id;
    SkyPass sky;
    TerrainPass terrain;
    WaterPass water;
    FoliagePass foliage;
    StructuresPass structures;
    LifePass life;
    ShadowMapPass shadows;
};

struct Viewport {
    RenderTarget reflection, refraction;
    PostPass post;
    PicturePass picture;
};

Renderer *renderer_create(const RendererDesc *desc, Error *error) {
    if (!driver_load(desc->find_gl_function, error)) return NULL;
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        error_set(error, "out of memory");
        return NULL;
    }
    renderer->shader_folder = (ShaderFolder){desc->shader_folder, .originals = embedded_shaders};
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    sky_pass_free(&renderer->sky);
    terrain_pass_free(&renderer->terrain);
    water_pass_free(&renderer->water);
    foliage_pass_free(&renderer->foliage);
    structures_pass_free(&renderer->structures);
    life_pass_free(&renderer->life);
    shadow_map_pass_free(&renderer->shadows);
    bodies_pass_free(&renderer->bodies);
    toys_pass_free(&renderer->toys);
    effects_pass_free(&renderer->effects);
    glDeleteBuffers(2, (GLuint[]){renderer->view_uniforms, renderer->reflection_uniforms});
    art_free(&renderer->art);
    normal_map_free(&renderer->normal_map);
    water_view_free(&renderer->water_view);
    programs_free(&renderer->programs);
    shader_folder_free(&renderer->shader_folder);
    free(renderer);
}

void renderer_set_missile(Renderer *renderer, const Model *model) {
    missile_model_upload(&renderer->bodies.missile, model);
}

bool renderer_is_software(const Renderer *renderer) {
    (void)renderer;
    return driver_is_software();
}

void renderer_finish(Renderer *renderer) {
    (void)renderer;
    glFinish();
}

/* --- Viewports. */

Viewport *viewport_create(Error *error) {
    Viewport *viewport = calloc(1, sizeof *viewport);
    if (!viewport) error_set(error, "out of memory");
    return viewport;
}

void viewport_destroy(Viewport *viewport) {
    if (!viewport) return;
    render_target_free(&viewport->reflection);
    render_target_free(&viewport->refraction);
    post_pass_free(&viewport->post);
    picture_pass_free(&viewport->picture);
    free(viewport);
}

void viewport_set_slide(Viewport *viewport, Slide slide, const Picture *picture) {
    picture_pass_set_slide(&viewport->picture, slide, picture);
}

void viewport_advance_slide(Viewport *viewport) {
    picture_pass_advance(&viewport->picture);
}

int viewport_slide_limit(const Viewport *viewport) {
    (void)viewport;
    return driver_limit(GL_MAX_TEXTURE_SIZE);
}

/* --- The range. */

static bool build_level(Renderer *renderer, const DrawContext *context, Error *error) {
    const Terrain *terrain = &context->world->terrain;
    if (renderer->is_built && renderer->quality == context->quality && renderer->ground == terrain->ground &&
        renderer->terrain_id == terrain->id)
        return true;
    renderer->is_built = false;
    if (!art_load(&renderer->art, renderer->programs.options, error) ||
        !sky_pass_build(&renderer->sky, context, error))
        return false;
    terrain_pass_build(&renderer->terrain, context);
    water_pass_build(&renderer->water, context);
    foliage_pass_build(&renderer->foliage, context);
    structures_pass_build(&renderer->structures, context);
    life_pass_build(&renderer->life, context);
    shadow_map_pass_build(&renderer->shadows, context);
    renderer->is_built = true;
renderer->quality = context->quality;
    renderer->ground = terrain->ground;
    renderer->terrain_id = terrain->id;
    return true;
}

static SceneUniforms describe_scene(const Frame *frame, vec2s half_extent, int rows) {
    const View *view = &frame->view;
    mat4s projection = glms_perspective(2 * atanf(half_extent.y), half_extent.x / half_extent.y,
                                        NEAR_PLANE, FAR_PLANE);
    SceneUniforms scene = {
        .view_projection = glms_mat4_mul(projection, glms_look(view->eye, view->forward, view->up)),
        .eye = view->eye,
        .pixel_angle = 2 * half_extent.y / (float)rows,
        .view_right = view_right(view),
        .view_up = view->up,
        .water_light = frame->water_light,
        .ripple_cells = (float)ripple_grid(frame->world->ripples).width,
    };
    lighting_describe(&scene, frame);
    return scene;
}

/* A planar reflection: what calm water reflects is what an eye as far below it would see. */
static DrawContext reflected(DrawContext context) {
    SceneUniforms *scene = &context.scene;
    scene->view_projection = glms_scale(scene->view_projection, (vec3s){{1, -1, 1}});
    /* An oblique near plane, which lies on the water, cuts away all that is under it. */
    const vec4s water = {{0, 0.4f, 0, 0.016f}};
    for (int column = 0; column < 4; column++)
        scene->view_projection.col[column].z =
            water.raw[column] - scene->view_projection.col[column].w;
    scene->eye.y = -scene->eye.y;
    scene->view_right.y = -scene->view_right.y;
    scene->view_up.y = -scene->view_up.y;
    scene->pixel_angle *= (float)reflection_divisors[context.quality];
    context.is_reflection = true;
    return context;
}

static void use_camera(DrawContext *context, GLuint *uniform_buffer) {
    glms_frustum_planes(context->scene.view_projection, context->frustum);
    uniform_block_upload(uniform_buffer, &context->scene, sizeof context->scene);
    context->programs->variant = context->variant;
    profile_camera = context->variant == VARIANT_SHADOW ? "shadow" : context->is_reflection ? "reflection" : context->variant ? "submerged" : "view"; //PROFILE
    glFrontFace(context->is_reflection ? GL_CW : GL_CCW);
}

static void draw_moving(Renderer *renderer, const DrawContext *context) {
    bodies_pass_draw(&renderer->bodies, context);
    toys_pass_draw(&renderer->toys, context);
    life_pass_draw(&renderer->life, context);
}

static void draw_still(Renderer *renderer, const DrawContext *context) {
    structures_pass_draw(&renderer->structures, context);
    foliage_pass_draw_solid(&renderer->foliage, context);
    terrain_pass_draw(&renderer->terrain, context);
}

static void draw_blended(Renderer *renderer, const DrawContext *context) {
    bool in_air = context->variant == VARIANT_AIR;
    glEnable(GL_BLEND);
    if (in_air) sky_pass_draw_skyline(&renderer->sky, context);
    foliage_pass_draw(&renderer->foliage, context);
    glDepthMask(GL_FALSE);
    toys_pass_draw_shadows(&renderer->toys, context);
    if (in_air && !context->is_reflection) effects_pass_draw_decals(&renderer->effects, context);
    if (in_air) bodies_pass_draw_transparent(&renderer->bodies, context);
    structures_pass_draw_blended(&renderer->structures, context);
    life_pass_draw_blended(&renderer->life, context);
    effects_pass_draw(&renderer->effects, context);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

static void draw_shadow_casters(void *listener, DrawContext sun, bool moving) {
    Renderer *renderer = listener;
    sun.variant = VARIANT_SHADOW;
    use_camera(&sun, &renderer->reflection_uniforms);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    (moving ? draw_moving : draw_still)(renderer, &sun);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    renderer->programs.variant = VARIANT_AIR;
}

static void draw_world(Renderer *renderer, const DrawContext *context) {
    /* The reflection has gaps where the land is seen from below, and steep ripples look there. */
    vec3s gap = context->scene.ground_light;
    glClearColor(gap.x, gap.y, gap.z, 1);
    glClear(GL_DEPTH_BUFFER_BIT | (context->is_reflection ? GL_COLOR_BUFFER_BIT : 0));
    /* Little stands in front of the sky, so a depth test would cost it more than it saved. */
    sky_pass_draw_dome(&renderer->sky, context);
    driver_flush_early();

    /* What is opaque goes front to back, so that the depth test saves shading what it hides. */
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    draw_moving(renderer, context);
    draw_still(renderer, context);
    if (!context->is_reflection) water_pass_draw(&renderer->water, context);
    glDisable(GL_CULL_FACE);
    driver_flush_early();

    draw_blended(renderer, context);
    glDisable(GL_DEPTH_TEST);
}

static void draw_reflection(Renderer *renderer, Viewport *viewport, const DrawContext *view,
                            const RenderTarget *target) {
    int divisor = reflection_divisors[view->quality];
    DrawContext below = reflected(*view);
    use_camera(&below, &renderer->reflection_uniforms);
    render_target_begin(
        &viewport->reflection,
        &(RenderTargetDesc){1 + target->width / divisor, 1 + target->height / divisor,
                            view->quality != QUALITY_LOW ? HDR_FORMAT : FORMAT_RGBA8,
                            .depth = DEPTH_BUFFER});
    draw_world(renderer, &below);
    texture_bind(&viewport->reflection.colour, UNIT_REFLECTION);
}

static void draw_refraction(Renderer *renderer, Viewport *viewport, const DrawContext *view,
                            const RenderTarget *target) {
    int divisor = refraction_divisors[view->quality];
    render_target_begin(&viewport->refraction,
                        &(RenderTargetDesc){1 + (target->width - 1) / divisor,
                                            1 + (target->height - 1) / divisor, FORMAT_RGBA8,
                                            .depth = DEPTH_BUFFER});
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    DrawContext under = *view;
    under.variant = VARIANT_SUBMERGED;
    use_camera(&under, &renderer->reflection_uniforms);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    draw_moving(renderer, &under);
    draw_still(renderer, &under);
    glDisable(GL_CULL_FACE);
    draw_blended(renderer, &under);
    glDisable(GL_DEPTH_TEST);
    texture_bind(&viewport->refraction.colour, UNIT_REFRACTION);
}

static bool draw_range(Renderer *renderer, Viewport *viewport, const Frame *frame,
                       const RenderTarget *target, Error *error) {
    vec2s extent = view_half_extent(&frame->view, (float)target->width / (float)target->height);
    DrawContext context = {frame,           frame->world,
                         frame->quality,        &renderer->programs,
                           &renderer->art,  &renderer->builder,
                           &renderer->sort, .scene = describe_scene(frame, extent, target->height)};
    if (!build_level(renderer, &context, error)) return false;
    if (!water_pass_update(&renderer->water, frame))
        return error_set(error, "out of memory for the swell's texture");
    context.has_swell = renderer->water.swell_scale > 0;
    bodies_pass_update(&renderer->bodies, &context);
    toys_pass_update(&renderer->toys, &context);
    structures_pass_update(&renderer->structures, &context);
    life_pass_update(&renderer->life, &context);
    effects_pass_update(&renderer->effects, &context, 4 * extent.x * extent.y);

    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); /* premultiplied alpha */
    shadow_map_pass_update(&renderer->shadows, &context, (ShadowCasters){draw_shadow_casters, renderer});
    draw_reflection(renderer, viewport, &context, target);

    draw_refraction(renderer, viewport, &context, target);
    use_camera(&context, &renderer->view_uniforms);
    if (frame->quality != QUALITY_LOW) {
        post_pass_begin(&viewport->post, &context, target);
        draw_world(renderer, &context);
        post_pass_draw(&viewport->post, &context, target);
    } else {
        post_pass_free(&viewport->post);
        render_target_bind(target);
        draw_world(renderer, &context);
    }
    return true;
}

/* --- A frame. */

static void prepare_programs(Renderer *renderer, Quality quality) {
    programs_set_options(&renderer->programs,
                         (ProgramOptions){quality,
                                          quality == QUALITY_LOW && driver_prefers_small_textures(),
                                          driver_has_anisotropic_filtering()});
    ShaderFolder *folder = &renderer->shader_folder;
    Error error;
    if (folder->path && renderer->frames++ % FRAMES_BETWEEN_SHADER_CHECKS == 0 &&
        shader_folder_read(folder) && !programs_rebuild(&renderer->programs, folder->files, &error))
        (void)fprintf(stderr, "%s\n", error.message);
}

static bool check_errors(const Renderer *renderer, const RenderTarget *target, Error *error) {
    GLenum fault = glGetError();
    const char *unbuilt = renderer->programs.failure.message;
    if (unbuilt[0]) return error_set(error, "%s", unbuilt);
    if (fault == GL_OUT_OF_MEMORY)
        return error_set(error, "out of graphics memory at %dx%d", target->width, target->height);
    return fault == GL_NO_ERROR || error_set(error, "OpenGL error 0x%04x", fault);
}

bool renderer_draw(Renderer *renderer, Viewport *viewport, const Frame *frame,
                   const RenderTarget *target, Error *error) {
//PROFILE{
    if (profile_frame < 0 && getenv("RR_PROFILE")) {
        for (profile_frame = 0; profile_frame < 5; profile_frame++) {
            profile_camera = "before";
            profile_mark("CPU work before the first program");
            renderer_draw(renderer, viewport, frame, target, error);
            profile_mark("between");
        }
        profile_print(5);
        profile_frame = -1;
    }
//PROFILE}
    const World *world = frame->world;
    bool on_range = world->settings.scene == SCENE_RANGE;
    prepare_programs(renderer, frame->quality);
    if (!normal_map_upload(&renderer->normal_map, frame))
        return error_set(error, "out of memory for the water's texture");
    water_view_update(&renderer->water_view, frame);
    bool drawn =
        on_range ? draw_range(renderer, viewport, frame, target, error)
                 : picture_pass_draw(&viewport->picture, &renderer->programs, frame, target, error);
    return drawn && check_errors(renderer, target, error);
}
