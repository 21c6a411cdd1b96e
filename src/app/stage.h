/* The part of a Show that puts frames together: the window, the renderer, the overlay, and the
 * pictures and missile that they draw. It is handed each Frame, and knows no Game. */
#pragma once

#include "app/slides/slides.h"
#include "asset/model/model.h"
#include "base/file.h"
#include "platform/window.h"
#include "render/overlay/overlay.h"
#include "ui/ui.h"

typedef struct {
    bool draws; /* if not, there is no window and no OpenGL, and files are only checked */
    WindowDesc window;
    bool only_captures;      /* so a hidden window need not be of any size */
    bool waits_for_pictures; /* see SlidesDesc */
    const char *shader_folder;
    Cpu cpu;
} StageDesc;

typedef struct {
    Window *window;
    Renderer *renderer;
    Viewport *viewport;
    Overlay *overlay;
    Ui *ui;
    Slides *slides;
    int width, height; /* in pixels: the window's, or as asked for if it only captures */

    char missile_path[PATH_CAPACITY]; /* empty for the built-in one */
    ModelAxis missile_axis;           /* as asked for */
    ModelAxis guessed_axis;           /* what auto last came to */

    RenderTarget off_screen;
    Picture captured;
    bool opengl_failed; /* why stage_open did, if it did */
} Stage;

typedef enum { WITH_OVERLAY, WITHOUT_OVERLAY } Layers;

/* Close it even if it fails to open. */
bool stage_open(Stage *stage, const StageDesc *desc, Error *error);
void stage_close(Stage *stage);

/* Follows the window, and says whether its size has changed. */
bool stage_follow_window(Stage *stage);
/* NULL is the built-in missile. On failure the old one stays. See missile_load for `warning`. */
bool stage_load_missile(Stage *stage, const char *path, ModelAxis axis, Error *warning,
                        Error *error);

/* Into the window's back buffer, with the overlay as of the last ui_update. */
bool stage_draw(Stage *stage, const Frame *frame, Error *error);
/* The same, into memory at any size. The picture lasts until the next call; NULL on failure. */
const Picture *stage_capture(Stage *stage, const Frame *frame, Layers layers, int width, int height,
                             Error *error);
