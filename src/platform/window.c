#include "platform/window.h"

#include "platform/desktop.h"

#include <SDL.h>

#define TITLE "Ripple Range"

/* Room for the frame, in the desktop's units. Its true size is known only once it is on show, and
 * some desktops push the window down by it, so the title bar is allowed for below as well. */
enum { TITLE_BAR = 40, BORDER = 8 };

/* Like SDL's pointer itself, they belong to no window. */
static SDL_Cursor *cursors[POINTER_SHAPE_COUNT];

static void set_hints(void) {
    SDL_SetHint(SDL_HINT_APP_NAME, TITLE);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* see platform/system.h */
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    /* Fingers are read as fingers: a mouse that followed the first would make a second ring. */
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    /* A stylus is read as a mouse. SDL3, under sdl2-compat, would make it a finger as well. */
    SDL_SetHint("SDL_PEN_TOUCH_EVENTS", "0");
}

/* With no display SDL picks a driver that shows nothing, and does not say so. */
static bool is_display_missing(void) {
    const char *driver = SDL_GetCurrentVideoDriver(), *wanted = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    bool unseen = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
    return unseen && !(wanted && *wanted);
}

/* XWayland would put it over the desktop's own windows, or its icons. */
static bool can_be_wallpaper(void) {
    const char *wayland = SDL_getenv("WAYLAND_DISPLAY");
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 && !(wayland && *wayland);
}

static bool start_video(const WindowDesc *desc, Error *error) {
    set_hints();
    if (desc->wallpaper) SDL_SetHint(SDL_HINT_X11_WINDOW_TYPE, "_NET_WM_WINDOW_TYPE_DESKTOP");
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (desc->hidden) return started;
    if (desc->wallpaper && !(started && can_be_wallpaper()))
        return error_set(error,
                         "--wallpaper works only on an X11 desktop. Instead, make a video "
                         "with --record pond.mp4 --loop --seconds 20, and show that with a "
                         "video wallpaper, such as mpvpaper on Wayland or Lively on Windows");
    if (!started)
        return error_set(error, "there is no display (%s); --headless runs without one",
                         SDL_GetError());
    if (is_display_missing())
        return error_set(error, "there is no display; --headless runs without one");
    SDL_StopTextInput(); /* or an input method would swallow the keys */
    return true;
}

/* No multisampling is asked of the window: the renderer does that in its own buffers. */
static void ask_for_opengl(OpenGlApi api) {
    bool es = api == OPENGL_ES;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, es ? 0 : SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DOUBLEBUFFER, 1);
}

static int existing_display(int display) {
    return display >= 0 && display < SDL_GetNumVideoDisplays() ? display : 0;
}

/* Where a window goes on a display: in the middle of what the taskbar and panels leave. */
static SDL_Rect place_on(int display, int width, int height, bool shrink_to_fit) {
    SDL_Rect usable = {0};
    SDL_GetDisplayUsableBounds(display, &usable);
    int room_across = usable.w - 2 * BORDER, room_down = usable.h - 2 * TITLE_BAR;
    if (room_across <= 0 || room_down <= 0) {
        int centred = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(display);
        return (SDL_Rect){centred, centred, width, height};
    }
    double scale = SDL_min((double)room_across / width, (double)room_down / height);
    if (shrink_to_fit && scale < 1) {
        width = SDL_max((int)SDL_lround(width * scale), 1);
        height = SDL_max((int)SDL_lround(height * scale), 1);
    }
    /* One that is too tall keeps its title bar in reach, unless that would put its centre, by which
     * SDL tells its display, on another. */
    int top = SDL_max((usable.h - height) / 2, SDL_min(TITLE_BAR, room_down - height / 2));
    return (SDL_Rect){usable.x + (usable.w - width) / 2, usable.y + top, width, height};
}

/* The screen may lock over a window, but not over a show that fills it. */
static void allow_screen_lock(bool allowed) {
    if (allowed)
        SDL_EnableScreenSaver();
    else
        SDL_DisableScreenSaver();
}

static Window *create(const WindowDesc *desc, Error *error) {
    Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_ALLOW_HIGHDPI;
    if (desc->hidden) flags |= SDL_WINDOW_HIDDEN;
    if (!desc->fixed_size) flags |= SDL_WINDOW_RESIZABLE;
    if (desc->host)
        flags |=
            SDL_WINDOW_HIDDEN; /* not borderless, or on Windows SDL would hold it to this size */
    else if (desc->fills_monitor)
        flags |= SDL_WINDOW_HIDDEN | SDL_WINDOW_BORDERLESS;
    else if (!desc->fixed_size && desc->fullscreen)
        flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    SDL_Rect place = place_on(existing_display(desc->display), desc->width, desc->height,
                              desc->shrink_to_fit && !desc->fixed_size && !desc->hidden);
    Window *window = SDL_CreateWindow(TITLE, place.x, place.y, place.w, place.h, flags);
    if (!window) error_set(error, "cannot open a window: %s", SDL_GetError());
    if (window && desc->is_watched) desktop_watch(window);
    return window;
}

/* SDL ties a window to one kind of context, so each try needs a window of its own. */
static Window *create_with_context(const WindowDesc *desc, OpenGlApi api, Error *error) {
    static const char *const names[] = {[OPENGL_AUTO] = "OpenGL 3.3 or OpenGL ES 3.0",
                                        [OPENGL_CORE] = "OpenGL 3.3",
                                        [OPENGL_ES] = "OpenGL ES 3.0"};
    ask_for_opengl(api);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, desc->lacks_depth ? 0 : 24);
    Window *window = create(desc, error);
    if (window && SDL_GL_CreateContext(window)) return window;
    if (window)
        error_set(error, "this needs %s, which the graphics driver does not offer (%s)",
                  names[desc->api], SDL_GetError());
    else
        error_set(error, "cannot open a window for %s: %s", names[desc->api], SDL_GetError());
    if (window) SDL_DestroyWindow(window);
    desktop_close();
    return NULL;
}

static Window *create_with_any_context(const WindowDesc *desc, Error *error) {
    Window *window = desc->api == OPENGL_ES ? NULL : create_with_context(desc, OPENGL_CORE, error);
    return window || desc->api == OPENGL_CORE ? window
                                              : create_with_context(desc, OPENGL_ES, error);
}

static bool prepare(Window *window, const WindowDesc *desc, Error *error) {
    SDL_GL_SetSwapInterval(desc->unsynced ? 0 : 1); /* if refused, the frame limiter remains */
    allow_screen_lock(desc->lets_screen_sleep ||
                      !(desc->fills_monitor || window_is_fullscreen(window)));
    return !desc->host || desktop_embed(window, desc->host, error);
}

static Window *open_with_driver(const WindowDesc *desc, const char *driver, Error *error) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, driver); /* the user's SDL_VIDEODRIVER comes first */
    Window *window = start_video(desc, error) ? create_with_any_context(desc, error) : NULL;
    if (window && prepare(window, desc, error)) return window;
    if (window) SDL_DestroyWindow(window);
    desktop_close();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return NULL;
}

Window *window_open(const WindowDesc *desc, Error *error) {
    /* A driver that cannot start must not hide the reason given by one that could. */
    error_set(error, "cannot start OpenGL: no video driver works");
    /* EGL needs no display, and disturbs none. macOS and Windows lack it, and hide a real window.
     */
    Window *window = desc->hidden ? open_with_driver(desc, "offscreen", error) : NULL;
    /* A host is an X11 window even on a Wayland desktop, except on Windows. */
    bool needs_x11 = desc->host && SDL_strcmp(SDL_GetPlatform(), "Windows") != 0;
    return window ? window : open_with_driver(desc, needs_x11 ? "x11" : NULL, error);
}

void window_close(Window *window) {
    if (!window) return;
    for (int shape = 0; shape < POINTER_SHAPE_COUNT; shape++) {
        SDL_FreeCursor(cursors[shape]);
        cursors[shape] = NULL;
    }
    SDL_GL_DeleteContext(SDL_GL_GetCurrentContext());
    SDL_DestroyWindow(window);
    desktop_close();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Window *window_open_another(const WindowDesc *desc, Error *error) {
    Window *first = SDL_GL_GetCurrentWindow(), *window = create(desc, error);
    if (!window) return NULL;
    /* If each waited for its own display in turn, two would halve the frame rate. */
    window_make_current(window);
    SDL_GL_SetSwapInterval(0);
    window_make_current(first);
    SDL_GL_SetSwapInterval(1);
    return window;
}

void window_close_another(Window *window) {
    if (window) SDL_DestroyWindow(window);
}

void window_make_current(Window *window) {
    SDL_GL_MakeCurrent(window, SDL_GL_GetCurrentContext());
}

void *window_find_gl_function(const char *name) {
    return SDL_GL_GetProcAddress(name);
}

void window_drawable_size(Window *window, int *width, int *height) {
    SDL_GL_GetDrawableSize(window, width, height);
    *width = SDL_max(*width, 1);
    *height = SDL_max(*height, 1);
}

float window_density(Window *window) {
    (void)window;
    return 1;
}

int window_refresh_rate(Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

bool window_is_visible(Window *window) {
    return !(SDL_GetWindowFlags(window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

bool window_is_covered(Window *window) {
    return desktop_hides(window);
}

bool window_follow_host(Window *window, uint64_t host) {
    return desktop_follow_host(window, host);
}

bool window_is_fullscreen(Window *window) {
    return SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
}

int window_display_count(void) {
    return SDL_GetNumVideoDisplays();
}

bool window_can_choose_display(int display, bool fullscreen, Error *error) {
    bool wayland = SDL_strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0;
    if (!wayland || fullscreen || window_display_count() == 1) return true;
    return error_set(error, "Wayland places windows itself: only fullscreen can choose display %d",
                     display);
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    if (!(SDL_GetWindowFlags(window) & SDL_WINDOW_RESIZABLE)) return;
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    allow_screen_lock(!window_is_fullscreen(window));
}

void window_move_to_display(Window *window, int display) {
    /* A fullscreen window stays where it is, so it travels as an ordinary one. */
    bool fullscreen = window_is_fullscreen(window);
    window_set_fullscreen(window, false);
    int width, height;
    SDL_GetWindowSize(window, &width, &height);
    SDL_Rect place = place_on(existing_display(display), width, height, false);
    SDL_SetWindowPosition(window, place.x, place.y);
    window_set_fullscreen(window, fullscreen);
}

MonitorLayout window_list_monitors(void) {
    SDL_Rect areas[MONITOR_CAPACITY];
    int count = desktop_list_monitors(areas, MONITOR_CAPACITY);
    if (count == 0)
        while (count < SDL_min(window_display_count(), MONITOR_CAPACITY) &&
               SDL_GetDisplayBounds(count, &areas[count]) == 0)
            count++;
    MonitorLayout layout = {0};
    for (int i = 0; i < count; i++) {
        bool is_mirror = false;
        for (int j = 0; j < i; j++) is_mirror |= SDL_RectEquals(&areas[i], &areas[j]);
        if (!is_mirror) layout.areas[layout.count++] = areas[i];
    }
    return layout;
}

static void cover_monitor(Window *window, bool covers) {
    if (!desktop_set_fullscreen(window, covers))
        SDL_SetWindowFullscreen(window, covers ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_fill_monitor(Window *window, SDL_Rect area, bool as_wallpaper) {
    if (!as_wallpaper) cover_monitor(window, false);
    SDL_SetWindowSize(window, area.w, area.h);
    SDL_SetWindowPosition(window, area.x, area.y);
    SDL_ShowWindow(window);
    if (!as_wallpaper) cover_monitor(window, true);
}

void window_set_icon(Window *window, void *pixels, int width, int height) {
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, 4 * width,
                                                           SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

void window_set_pointer(PointerShape shape) {
    bool is_special = shape == POINTER_HAND || shape == POINTER_CROSSHAIR;
    if (is_special && !cursors[shape])
        cursors[shape] = SDL_CreateSystemCursor(
            shape == POINTER_HAND ? SDL_SYSTEM_CURSOR_HAND : SDL_SYSTEM_CURSOR_CROSSHAIR);
    SDL_Cursor *cursor = is_special ? cursors[shape] : SDL_GetDefaultCursor();
    if (cursor && cursor != SDL_GetCursor()) SDL_SetCursor(cursor);
    SDL_ShowCursor(shape == POINTER_HIDDEN ? SDL_DISABLE : SDL_ENABLE);
}

void window_swap(Window *window) {
    SDL_GL_SwapWindow(window);
}

void window_alert(const char *message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, TITLE, message, NULL);
}
