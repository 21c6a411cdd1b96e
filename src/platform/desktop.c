#include "platform/desktop.h"

#include <SDL.h>
#include <inttypes.h>

#if defined(HAVE_X11) && defined(SDL_VIDEO_DRIVER_X11)

#include "platform/process.h"

#include <SDL_syswm.h>
#include <X11/extensions/Xrandr.h>
#include <X11/extensions/dpms.h>
#include <X11/extensions/scrnsaver.h>
#include <stdlib.h>

#define COVERED "covered" /* a window's data, which is not NULL while it is */

/* A connection of our own, whose events SDL does not take. NULL under any other driver. */
static Display *display;
static XErrorHandler usual_handler;

static SDL_SysWMinfo system_info(SDL_Window *window) {
    SDL_SysWMinfo info = {0};
    SDL_VERSION(&info.version);
    SDL_GetWindowWMInfo(window, &info);
    return info;
}

void desktop_watch(SDL_Window *window) {
    SDL_SysWMinfo info = system_info(window);
    if (info.subsystem != SDL_SYSWM_X11) return;
    XSync(info.info.x11.display, False); /* so that the window exists for other connections */
    if (!display) display = XOpenDisplay(DisplayString(info.info.x11.display));
    if (!display) return;
    XSelectInput(display, info.info.x11.window, VisibilityChangeMask);
    XSync(display, False);
}

void desktop_close(void) {
    if (display) XCloseDisplay(display);
    display = NULL;
}

/* --- Covered and blank */

static bool is_powered_down(void) {
    int event_base, error_base;
    CARD16 level = DPMSModeOn;
    BOOL enabled = False;
    if (DPMSQueryExtension(display, &event_base, &error_base)) DPMSInfo(display, &level, &enabled);
    return enabled && level != DPMSModeOn;
}

/* An external saver is some program's window, which may be the very one that we draw in. */
static bool is_blanked(void) {
    int event_base, error_base;
    XScreenSaverInfo saver;
    return XScreenSaverQueryExtension(display, &event_base, &error_base) &&
           XScreenSaverQueryInfo(display, DefaultRootWindow(display), &saver) &&
           saver.state == ScreenSaverOn && saver.kind != ScreenSaverExternal;
}

bool desktop_hides(SDL_Window *window) {
    if (!display) return false;
    XEvent event;
    while (XCheckWindowEvent(display, system_info(window).info.x11.window, VisibilityChangeMask,
                             &event))
        SDL_SetWindowData(window, COVERED,
                          event.xvisibility.state == VisibilityFullyObscured ? window : NULL);
    return SDL_GetWindowData(window, COVERED) || is_blanked() || is_powered_down();
}

/* --- Inside a host */

static int ignore_error(Display *source, XErrorEvent *event) {
    (void)source, (void)event;
    return 0;
}

/* The host takes our window with it, in mid-frame perhaps, and SDL would hang in closing that. */
static int leave_with_host(Display *source, XErrorEvent *event) {
    if (event->error_code != BadWindow && event->error_code != BadDrawable)
        return usual_handler(source, event);
    process_kill_all();
    _Exit(EXIT_SUCCESS);
}

bool desktop_embed(SDL_Window *window, uint64_t host, Error *error) {
    if (!display) return error_set(error, "drawing in another program's window needs X11");
    XWindowAttributes attributes;
    usual_handler = XSetErrorHandler(ignore_error);
    bool exists = XGetWindowAttributes(display, host, &attributes);
    XSetErrorHandler(exists ? leave_with_host : usual_handler);
    if (!exists) return error_set(error, "there is no window 0x%" PRIx64 " to draw in", host);

    SDL_SysWMinfo info = system_info(window);
    /* Keys and clicks pass through to the host. */
    XSelectInput(info.info.x11.display, info.info.x11.window, StructureNotifyMask | ExposureMask);
    SDL_SetWindowSize(window, attributes.width, attributes.height);
    XReparentWindow(info.info.x11.display, info.info.x11.window, host, 0, 0);
    XMapWindow(info.info.x11.display, info.info.x11.window);
    XSync(info.info.x11.display, False);
    return true;
}

bool desktop_follow_host(SDL_Window *window, uint64_t host) {
    XWindowAttributes attributes;
    if (!XGetWindowAttributes(display, host, &attributes)) return false;
    XResizeWindow(display, system_info(window).info.x11.window, (unsigned)attributes.width,
                  (unsigned)attributes.height);
    XFlush(display);
    return true;
}

/* --- Monitors */

int desktop_list_monitors(SDL_Rect *monitors, int capacity) {
    int major = 0, minor = 0, count = 0;
    if (!display || !XRRQueryVersion(display, &major, &minor) || (major == 1 && minor < 5))
        return 0;
    XRRMonitorInfo *list = XRRGetMonitors(display, DefaultRootWindow(display), True, &count);
    if (!list) return 0;
    count = SDL_min(count, capacity);
    for (int i = 0; i < count; i++)
        monitors[i] = (SDL_Rect){list[i].x, list[i].y, list[i].width, list[i].height};
    XRRFreeMonitors(list);
    return count;
}

bool desktop_set_fullscreen(SDL_Window *window, bool fullscreen) {
    if (!display) return false;
    SDL_SysWMinfo info = system_info(window);
    Display *shared = info.info.x11.display; /* to keep in order with SDL's own requests */
    XEvent request = {
        .xclient = {
            .type = ClientMessage,
            .window = info.info.x11.window,
            .message_type = XInternAtom(shared, "_NET_WM_STATE", False),
            .format = 32,
            .data.l = {fullscreen, (long)XInternAtom(shared, "_NET_WM_STATE_FULLSCREEN", False)},
        }};
    XSendEvent(shared, DefaultRootWindow(shared), False,
               SubstructureNotifyMask | SubstructureRedirectMask, &request);
    XSync(shared, False);
    return true;
}

#else

void desktop_watch(SDL_Window *window) {
    (void)window;
}

void desktop_close(void) {}

bool desktop_hides(SDL_Window *window) {
    (void)window;
    return false;
}

int desktop_list_monitors(SDL_Rect *monitors, int capacity) {
    (void)monitors, (void)capacity;
    return 0;
}

bool desktop_set_fullscreen(SDL_Window *window, bool fullscreen) {
    (void)window, (void)fullscreen;
    return false;
}

#ifdef _WIN32

#include <SDL_syswm.h>

static HWND handle_of(SDL_Window *window) {
    SDL_SysWMinfo info = {0};
    SDL_VERSION(&info.version);
    SDL_GetWindowWMInfo(window, &info);
    return info.info.win.window;
}

bool desktop_embed(SDL_Window *window, uint64_t host, Error *error) {
    HWND parent = (HWND)(uintptr_t)host, child = handle_of(window);
    if (!IsWindow(parent))
        return error_set(error, "there is no window 0x%" PRIx64 " to draw in", host);
    SetWindowLongPtrW(child, GWL_STYLE, WS_CHILD | WS_DISABLED | WS_CLIPSIBLINGS);
    SetParent(child, parent);
    desktop_follow_host(window, host);
    ShowWindow(child, SW_SHOWNA);
    return true;
}

bool desktop_follow_host(SDL_Window *window, uint64_t host) {
    RECT area;
    return GetClientRect((HWND)(uintptr_t)host, &area) &&
           MoveWindow(handle_of(window), 0, 0, area.right, area.bottom, FALSE);
}

#else

bool desktop_embed(SDL_Window *window, uint64_t host, Error *error) {
    (void)window, (void)host;
    return error_set(error, "drawing in another program's window needs X11 or Windows");
}

bool desktop_follow_host(SDL_Window *window, uint64_t host) {
    (void)window, (void)host;
    return false;
}

#endif
#endif
