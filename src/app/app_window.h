/* One view of the app, and all that belongs to it alone: its size, its viewport on the shared
 * renderer, its user interface and its slides. It may be on the screen, hidden and only captured,
 * or, where nothing is drawn, no more than a size. */
#pragma once

#include "app/auto_quality.h"
#include "app/capture/frame_reader.h"
#include "app/slides/slides.h"
#include "app/warm_up.h"
#include "platform/loop.h"
#include "platform/window.h"
#include "render/overlay.h"
#include "ui/ui.h"

typedef struct {
    Window *handle; /* NULL where nothing is drawn, as are the viewport and the ui */
    Viewport *viewport;
    Ui *ui;
    Slides *slides;
    int width, height; /* in pixels */

    bool is_covered;      /* as last heard: see power.h */
    bool is_stale;        /* it must be drawn again */
    uint32_t fingerprint; /* of the last frame */
    bool was_drawn;       /* in the last frame */
    float frame_seconds;  /* how long that took */
    AutoQuality range_chooser, picture_chooser;
    WarmUp warm_up;

    RenderTarget off_screen;
    Picture captured;
    FrameReader frame_reader; /* for --record */
} AppWindow;

typedef enum { WITH_UI, WITHOUT_UI } Layers;

/* The system's window is opened before the renderer is made, and filled after. It is emptied before
 * the renderer goes. */
bool app_window_open(App *app, Error *error);
bool app_window_fill(App *app, AppWindow *window, Error *error);
void app_window_empty(AppWindow *window);
/* Fails if the command line asks for a display that is not there. */
bool app_window_check_display(App *app, Error *error);

void app_window_follow_size(AppWindow *window);
/* After any setting has changed. */
void app_window_follow_setting(App *app, Setting setting);

/* The window itself, to draw on. */
RenderTarget app_window_screen(const App *app, const AppWindow *window);
/* Gives a frame for the screen the scale that `auto` has chosen. A picture at rest is drawn once,
 * and so at full scale. */
void app_window_scale_frame(App *app, Frame *frame);
/* Marks the window as stale if this frame would look different from the last. */
void app_window_compare(AppWindow *window, const Frame *frame);
/* Draws and swaps, if anything looks different. `started` is when this frame's work did. */
bool app_window_present(App *app, FrameTime time, Nanoseconds started, Error *error);
Nanoseconds app_window_frame_period(const App *app);
/* Draws into memory, at any size. The picture lasts until the next call; NULL on failure. */
const Picture *app_window_capture(App *app, Layers layers, int width, int height, Error *error);
/* Draws the next frame of app->recorder's video. */
bool app_window_record(App *app, Error *error);

static inline bool app_window_is_seen(const AppWindow *window) {
    return window_is_visible(window->handle) && !window->is_covered;
}

static inline float app_window_aspect(const AppWindow *window) {
    return (float)window->width / (float)window->height;
}

/* For a point that runs from 0 to 1 across the window. */
static inline vec2s app_window_pixel(const AppWindow *window, vec2s point) {
    return (vec2s){{point.x * (float)window->width, point.y * (float)window->height}};
}
