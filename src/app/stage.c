#include "app/stage.h"

#include "asset/model/model.h"

#include <string.h>

/* A window does as well without one, so a failure needs no word. */
static void set_icon(Window *window) {
    Picture icon;
    Error ignored;
    if (!picture_embedded(&icon, "ripplerange.png", &ignored)) return;
    window_set_icon(window, icon.pixels, icon.width, icon.height);
    picture_free(&icon);
}

static bool open_opengl(Stage *stage, const StageDesc *desc, Error *error) {
    WindowDesc window = desc->window;
    if (desc->only_captures) window.width = window.height = 1;
    stage->window = window_open(&window, error);
    if (!stage->window) return false;
    if (!window.hidden) set_icon(stage->window);
    if (!desc->only_captures) window_drawable_size(stage->window, &stage->width, &stage->height);
    stage->renderer = renderer_create(&(RendererDesc){.find_gl_function = window_find_gl_function,
                                                      .shader_folder = desc->shader_folder,
                                                      .cpu = desc->cpu},
                                      error);
    if (stage->renderer) stage->viewport = viewport_create(error);
    if (stage->viewport) stage->overlay = overlay_create(error);
    return stage->overlay;
}

bool stage_open(Stage *stage, const StageDesc *desc, Error *error) {
    *stage = (Stage){.width = desc->window.width, .height = desc->window.height};
    picture_prepare_decoders();
    if (desc->draws) {
        stage->opengl_failed = !open_opengl(stage, desc, error);
        if (stage->opengl_failed) return false;
        stage->ui = ui_create(error);
        if (!stage->ui) return false;
    }
    stage->slides = slides_create(&(SlidesDesc){stage->viewport, desc->waits_for_pictures}, error);
    return stage->slides;
}

void stage_close(Stage *stage) {
    slides_destroy(stage->slides);
    ui_destroy(stage->ui);
    overlay_destroy(stage->overlay);
    render_target_free(&stage->off_screen);
    picture_free(&stage->captured);
    viewport_destroy(stage->viewport);
    renderer_destroy(stage->renderer);
    window_close(stage->window);
    *stage = (Stage){0};
}

bool stage_follow_window(Stage *stage) {
    int width, height;
    window_drawable_size(stage->window, &width, &height);
    if (width == stage->width && height == stage->height) return false;
    stage->width = width;
    stage->height = height;
    return true;
}

bool stage_load_missile(Stage *stage, const char *path, ModelAxis axis, Error *warning,
                        Error *error) {
    size_t length = path ? strlen(path) : 0;
    if (length >= sizeof stage->missile_path)
        return error_set(error, "%.200s...: the path is too long", path);
    Model model;
    if (!missile_load(&model, path, axis, warning, error)) return false;
    if (stage->renderer) renderer_set_missile(stage->renderer, &model);
    if (axis == MODEL_AXIS_AUTO || !stage->guessed_axis) stage->guessed_axis = model.nose;
    model_free(&model);
    memmove(stage->missile_path, path ? path : "", length + 1);
    stage->missile_axis = axis;
    return true;
}

static bool draw(Stage *stage, const Frame *frame, Layers layers, const RenderTarget *canvas,
                 Error *error) {
    return renderer_draw(stage->renderer, stage->viewport, frame, canvas, error) &&
           (layers == WITHOUT_OVERLAY || overlay_draw(stage->overlay, ui_paint(stage->ui), error));
}

bool stage_draw(Stage *stage, const Frame *frame, Error *error) {
    RenderTarget window = {.width = stage->width, .height = stage->height};
    return draw(stage, frame, WITH_OVERLAY, &window, error);
}

static bool make_room(Stage *stage, int width, int height, Error *error) {
    Picture *picture = &stage->captured;
    if (picture->width == width && picture->height == height) return true;
    picture_free(picture);
    if (!render_target_allocate(&stage->off_screen, width, height, error)) return false;
    return picture_allocate(picture, width, height) ||
           error_set(error, "not enough memory for %dx%d pixels", width, height);
}

const Picture *stage_capture(Stage *stage, const Frame *frame, Layers layers, int width, int height,
                             Error *error) {
    if (!make_room(stage, width, height, error)) return NULL;
    ui_resize(stage->ui, width, height);
    bool drawn = draw(stage, frame, layers, &stage->off_screen, error);
    ui_resize(stage->ui, stage->width, stage->height);
    if (!drawn) return NULL;
    render_target_read(&stage->off_screen, stage->captured.pixels);
    return &stage->captured;
}
