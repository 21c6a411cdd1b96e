/* The window, and the OpenGL context that comes with it. */
#pragma once

#include "base/error.h"

#include <SDL_rect.h>

/* OpenGL 3.3 core, OpenGL ES 3.0, or the first of them that the driver has. */
typedef enum { OPENGL_AUTO, OPENGL_CORE, OPENGL_ES } OpenGlApi;

typedef struct {
    int width, height;  /* in the desktop's units, which may be several pixels each */
    int display;        /* from 0; the first stands in for one that is not there */
    bool shrink_to_fit; /* to what the display has room for, keeping its shape */
    bool fullscreen;
    bool fixed_size; /* neither resizable nor ever fullscreen */
    bool hidden; /* only the context is wanted, so no display is needed where SDL can do without */
    bool unsynced;          /* swaps never wait for the display */
    bool lets_screen_sleep; /* even in fullscreen */
    bool is_watched;        /* for window_is_covered; the three below need it too */
    bool fills_monitor;     /* it has no frame, and appears with window_fill_monitor */
    bool wallpaper;         /* such a one lies behind all other windows */
    uint64_t host;          /* if not 0, another program's window to appear in */
    bool lacks_depth;       /* it need have no depth buffer */
    OpenGlApi api;
} WindowDesc;

typedef struct SDL_Window Window;

/* The context is current on return. */
Window *window_open(const WindowDesc *desc, Error *error);
void window_close(Window *window);
/* One more for the same context, whose swaps never wait. Close it before the first. */
Window *window_open_another(const WindowDesc *desc, Error *error);
void window_close_another(Window *window);
/* Chooses which of them is drawn on. */
void window_make_current(Window *window);
void *window_find_gl_function(const char *name);

/* In pixels, and at least 1 each way. */
void window_drawable_size(Window *window, int *width, int *height);
/* Pixels to a point, where a window may be a phone's whole screen. On a desktop it is 1. */
float window_density(Window *window);
/* Of the display that the window is on; 60 if it does not say. */
int window_refresh_rate(Window *window);
/* False while minimised or hidden. */
bool window_is_visible(Window *window);
/* By other windows, wholly, or by a blank screen. It may wait for the window system. */
bool window_is_covered(Window *window);
/* Takes the size of the host that it was opened in. False once that has gone. */
bool window_follow_host(Window *window, uint64_t host);
bool window_is_fullscreen(Window *window);
int window_display_count(void);
/* False, with the reason, if the desktop would ignore a wish for that display. */
bool window_can_choose_display(int display, bool fullscreen, Error *error);

/* Covers the display that the window is on, in the desktop's own mode. */
void window_set_fullscreen(Window *window, bool fullscreen);
void window_move_to_display(Window *window, int display);

enum { MONITOR_CAPACITY = 16 };

/* Where each is on the desktop, as they are just now. Those that mirror another are left out. */
typedef struct {
    int count;
    SDL_Rect areas[MONITOR_CAPACITY];
} MonitorLayout;

MonitorLayout window_list_monitors(void);
void window_fill_monitor(Window *window, SDL_Rect area, bool as_wallpaper);

/* Four bytes a pixel (red, green, blue, alpha), top row first. They are copied. */
void window_set_icon(Window *window, void *pixels, int width, int height);
typedef enum {
    POINTER_HIDDEN,
    POINTER_ARROW,
    POINTER_HAND,
    POINTER_CROSSHAIR,
    POINTER_SHAPE_COUNT
} PointerShape;
void window_set_pointer(PointerShape shape);
void window_swap(Window *window);

/* A message box, for those who started the program without a terminal. It waits to be dismissed.
 * Where there is no display, nothing happens. */
void window_alert(const char *message);
