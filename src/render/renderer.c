#include "render/renderer.h"

#include "render/gpu/shader_folder.h"
#include "render/picture_scene.h"
#include "render/range/range.h"
#include "render/relief.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES_BETWEEN_SHADER_CHECKS = 20, RELAY_COMPONENTS = 128 };

struct Renderer {
    Cpu cpu;
    Programs programs;
    ShaderFolder shader_folder;
    unsigned frames;
    Relief relief;
    bool software; /* OpenGL runs on the processor */
    MissileModel missile;
    Range *range; /* made when it is first drawn */
};

struct Viewport {
    PictureScene picture_scene;
};

static GLADapiproc find_function(void *desc, const char *name) {
    return (GLADapiproc)((const RendererDesc *)desc)->find_gl_function(name);
}

static bool runs_in_software(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "Software") ||
           strstr(name, "Basic Render");
}

/* relay.glsl adds 86 components to a program's own, and OpenGL 3.3 promises only 64 in all. */
static bool has_room_for_relay(void) {
    GLint outputs = 0, inputs = 0;
    glGetIntegerv(GL_MAX_VERTEX_OUTPUT_COMPONENTS, &outputs);
    glGetIntegerv(GL_MAX_FRAGMENT_INPUT_COMPONENTS, &inputs);
    return outputs >= RELAY_COMPONENTS && inputs >= RELAY_COMPONENTS;
}

Renderer *renderer_create(const RendererDesc *desc, Error *error) {
    RendererDesc copy = *desc;
    if (gladLoadGLUserPtr(find_function, &copy) < GLAD_MAKE_VERSION(3, 3)) {
        error_set(error,
                  "OpenGL 3.3 or later is needed, and this graphics driver has an older one");
        return NULL;
    }
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        error_set(error, "out of memory");
        return NULL;
    }
    renderer->cpu = desc->cpu;
    renderer->software = runs_in_software();
    renderer->programs.relay = renderer->software && has_room_for_relay();
    renderer->shader_folder.path = desc->shader_folder;
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    range_destroy(renderer->range);
    missile_model_free(&renderer->missile);
    relief_free(&renderer->relief);
    programs_free(&renderer->programs);
    shader_folder_free(&renderer->shader_folder);
    free(renderer);
}

void renderer_set_missile(Renderer *renderer, const Model *model) {
    missile_model_upload(&renderer->missile, model);
}

Viewport *viewport_create(Error *error) {
    Viewport *viewport = calloc(1, sizeof *viewport);
    if (!viewport) error_set(error, "out of memory");
    return viewport;
}

void viewport_destroy(Viewport *viewport) {
    if (viewport) picture_scene_free(&viewport->picture_scene);
    free(viewport);
}

void viewport_set_slide(Viewport *viewport, Slide slide, const Picture *picture) {
    picture_scene_set(&viewport->picture_scene, slide, picture);
}

void viewport_advance_slide(Viewport *viewport) {
    picture_scene_advance(&viewport->picture_scene);
}

int viewport_slide_limit(const Viewport *viewport) {
    (void)viewport;
    GLint limit;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    return limit;
}

bool renderer_is_software(const Renderer *renderer) {
    return renderer->software;
}

static void follow_shader_folder(Renderer *renderer) {
    if (renderer->frames++ % FRAMES_BETWEEN_SHADER_CHECKS != 0) return;
    Error error;
    if (shader_folder_read(&renderer->shader_folder) &&
        !programs_rebuild(&renderer->programs, renderer->shader_folder.files, &error))
        (void)fprintf(stderr, "%s\n", error.message);
}

static bool draw_scene(Renderer *renderer, Viewport *viewport, const Frame *frame,
                       const RenderTarget *canvas, Error *error) {
    const World *world = frame->world;
    bool on_range = world->settings.scene == SCENE_RANGE;
    if (!relief_upload(&renderer->relief, &world->ripples, on_range ? &world->swell : NULL,
                       frame->alpha, &renderer->cpu))
        return error_set(error, "out of memory for the water's texture");
    if (!on_range)
        return picture_scene_draw(&viewport->picture_scene, &renderer->programs, frame, canvas,
                                  error);
    if (!renderer->range) renderer->range = range_create(renderer_is_software(renderer), error);
    if (!renderer->range || !range_prepare(renderer->range, frame, error)) return false;
    range_draw(renderer->range, &renderer->programs, &renderer->missile, frame, canvas);
    return true;
}

bool renderer_draw(Renderer *renderer, Viewport *viewport, const Frame *frame,
                   const RenderTarget *canvas, Error *error) {
    programs_prepare(&renderer->programs, frame->quality);
    if (renderer->shader_folder.path) follow_shader_folder(renderer);
    glDisable(GL_BLEND);
    if (!draw_scene(renderer, viewport, frame, canvas, error)) return false;
    glActiveTexture(GL_TEXTURE0 + UNIT_OVERLAY);
    GLenum fault = glGetError();
    const char *unbuilt = renderer->programs.failure.message;
    if (unbuilt[0]) return error_set(error, "%s", unbuilt);
    if (fault == GL_OUT_OF_MEMORY)
        return error_set(error, "out of graphics memory at %dx%d", canvas->width, canvas->height);
    return fault == GL_NO_ERROR || error_set(error, "OpenGL error 0x%04x", fault);
}

void renderer_finish(Renderer *renderer) {
    (void)renderer;
    glFinish();
}
