/* The window is a canvas that fills the page, and the only monitor. */
#include "platform/window.h"

#include "platform/web/page.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <string.h>

// clang-format off
EM_JS(void, window_js_open, (void), { Module.window.open(); })
EM_JS(bool, window_js_has_context, (void), { return Module.window.hasContext(); })
EM_JS(void, window_js_finish, (void), { Module.window.finish(); })
EM_JS(void, window_js_fit, (int *size), { HEAP32.set(Module.window.fit(), size >> 2); })
EM_JS(float, window_js_density, (void), { return Module.window.density(); })
EM_JS(bool, window_js_is_fullscreen, (void), { return !!document.fullscreenElement; })
EM_JS(void, window_js_set_fullscreen, (bool on), { Module.window.setFullscreen(on); })
EM_JS(void, window_js_set_cursor, (const char *name), {
    Module.window.setCursor(UTF8ToString(name));
})
// clang-format on

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the name is SDL's */
static struct SDL_Window { PointerShape pointer; } canvas = {POINTER_ARROW};

/* Fullscreen needs a gesture, so a page never starts in it. */
Window *window_open(const WindowDesc *desc, Error *error) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.antialias = false;
    attributes.depth = !desc->lacks_depth;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
        emscripten_webgl_create_context("canvas", &attributes);
    if (context <= 0) {
        error_set(error, "this needs WebGL 2, which the browser does not offer");
        return NULL;
    }
    emscripten_webgl_make_context_current(context);
    window_js_open();
    return &canvas;
}

bool window_has_context(void) {
    return window_js_has_context();
}

static void finish_drawing(void) {
    window_js_finish();
}

void *window_find_gl_function(const char *name) {
    if (strcmp(name, "glFinish") == 0) return (void *)finish_drawing;
    return emscripten_webgl_get_proc_address(name);
}

void window_drawable_size(Window *window, int *width, int *height) {
    (void)window;
    int size[2];
    window_js_fit(size);
    *width = size[0];
    *height = size[1];
}

float window_density(Window *window) {
    (void)window;
    return window_js_density();
}

int window_refresh_rate(Window *window) {
    (void)window;
    return page_frame_rate();
}

bool window_is_fullscreen(Window *window) {
    (void)window;
    return window_js_is_fullscreen();
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    (void)window;
    window_js_set_fullscreen(fullscreen);
}

void window_set_pointer(PointerShape shape) {
    static const char *const cursors[] = {[POINTER_HIDDEN] = "none",
                                          [POINTER_ARROW] = "default",
                                          [POINTER_HAND] = "pointer",
                                          [POINTER_CROSSHAIR] = "crosshair"};
    if (shape != canvas.pointer) window_js_set_cursor(cursors[shape]);
    canvas.pointer = shape;
}

/* --- The rest is the browser's own business. It shows each frame, and offers none while hidden. */

#pragma clang diagnostic ignored "-Wunused-parameter"

// clang-format off
void window_close(Window *window) {}
void window_swap(Window *window) {}
void window_make_current(Window *window) {}
void window_set_icon(Window *window, void *pixels, int width, int height) {}
bool window_is_visible(Window *window) { return true; }
bool window_is_covered(Window *window) { return false; }
bool window_follow_host(Window *window, uint64_t host) { return true; }

int window_display_count(void) { return 1; }
bool window_can_choose_display(int display, bool fullscreen, Error *error) { return true; }
void window_move_to_display(Window *window, int display) {}
MonitorLayout window_list_monitors(void) { return (MonitorLayout){.count = 1}; }
void window_fill_monitor(Window *window, SDL_Rect area, bool as_wallpaper) {}
Window *window_open_another(const WindowDesc *desc, Error *error) { return NULL; }
void window_close_another(Window *window) {}
// clang-format on
