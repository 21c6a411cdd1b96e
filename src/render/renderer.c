/* What both scenes share. range.c has the order of the range's passes. */
#include "render/renderer.h"

#include "gfx/driver.h"
#include "render/bodies/blob_shadows.h"
#include "render/effects/effects.h"
#include "render/foliage/foliage.h"
#include "render/life/life.h"
#include "render/light/shadow_map.h"
#include "render/picture.h"
#include "render/range.h"
#include "render/sky/sky_dome.h"
#include "render/structures/structures.h"
#include "render/terrain/terrain.h"
#include "render/upscale.h"
#include "render/water/caustics.h"
#include "render/water/underwater.h"
#include "render/water/water.h"
#include "render/water/water_view.h"

#include <stdio.h>
#include <stdlib.h>

enum { FRAMES_BETWEEN_SHADER_CHECKS = 20 };

const Program *const program_tables[] = {sky_dome_programs,
                                         terrain_programs,
                                         water_programs,
                                         caustics_programs,
                                         underwater_programs,
                                         foliage_programs,
                                         bodies_programs,
                                         instanced_programs,
                                         blob_shadow_programs,
                                         effects_programs,
                                         shadow_map_programs,
                                         post_programs,
                                         picture_programs,
                                         life_programs,
                                         structures_programs,
                                         upscale_programs,
                                         NULL};

struct Renderer {
    Programs programs;
    ShaderFolder shader_folder;
    unsigned frames;
    NormalMap normal_map;
    WaterView water_view;
    MeshBuilder builder;
    DepthSort sort;
    RangeRenderer *range;
};

struct Viewport {
    RangeTargets range;
    PicturePass picture;
    UpscalePass upscale;
};

Renderer *renderer_create(const RendererDesc *desc, Error *error) {
    if (!driver_load(desc->find_gl_function, error)) return NULL;
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (renderer) renderer->range = range_create();
    if (!renderer || !renderer->range) {
        free(renderer);
        error_set(error, "out of memory");
        return NULL;
    }
    renderer->shader_folder = (ShaderFolder){desc->shader_folder, .originals = embedded_shaders};
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    range_destroy(renderer->range);
    normal_map_free(&renderer->normal_map);
    water_view_free(&renderer->water_view);
    programs_free(&renderer->programs);
    shader_folder_free(&renderer->shader_folder);
    free(renderer);
}

void renderer_set_missile(Renderer *renderer, const Model *model) {
    range_set_missile(renderer->range, model);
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
    range_targets_free(&viewport->range);
    picture_pass_free(&viewport->picture);
    upscale_pass_free(&viewport->upscale);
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

/* --- A frame. */

static void prepare_programs(Renderer *renderer, Quality quality, const RenderTarget *view) {
    programs_set_options(
        &renderer->programs,
        (ProgramOptions){quality, quality == QUALITY_LOW && driver_prefers_small_textures(),
                         driver_has_anisotropic_filtering(),
                         quality != QUALITY_LOW && driver_has_float_targets(), view->desc.format});
    ShaderFolder *folder = &renderer->shader_folder;
    Error error;
    if (folder->path && renderer->frames++ % FRAMES_BETWEEN_SHADER_CHECKS == 0 &&
        shader_folder_read(folder) && !programs_rebuild(&renderer->programs, folder->files, &error))
        (void)fprintf(stderr, "%s\n", error.message);
}

static bool check_errors(const Renderer *renderer, const RenderTarget *target, Error *error) {
    GLenum fault = driver_take_error();
    const char *unbuilt = renderer->programs.failure.message;
    if (unbuilt[0]) return error_set(error, "%s", unbuilt);
    if (fault == GL_OUT_OF_MEMORY)
        return error_set(error, "out of graphics memory at %dx%d", target->width, target->height);
    return fault == GL_NO_ERROR || error_set(error, "OpenGL error 0x%04x", fault);
}

bool renderer_draw(Renderer *renderer, Viewport *viewport, const Frame *frame,
                   const RenderTarget *target, Error *error) {
    const World *world = frame->world;
    bool on_range = world->settings.scene == SCENE_RANGE;
    const RenderTarget *scaled = upscale_pass_begin(&viewport->upscale, frame, target);
    prepare_programs(renderer, frame->quality, scaled);
    if (!normal_map_upload(&renderer->normal_map, frame))
        return error_set(error, "out of memory for the water's texture");
    water_view_update(&renderer->water_view, frame);
    DrawContext context = {frame,
                           world,
                           frame->quality,
                           &renderer->programs,
                           .builder = &renderer->builder,
                           .sort = &renderer->sort};
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); /* premultiplied alpha */
    bool drawn = on_range ? range_draw(renderer->range, &viewport->range, context, scaled, error)
                          : picture_pass_draw(&viewport->picture, &context, scaled, error);
    if (drawn) upscale_pass_draw(&renderer->programs, scaled, target);
    return drawn && check_errors(renderer, target, error);
}
