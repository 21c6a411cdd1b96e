/* What a screensaver or a wallpaper needs of the window system, and SDL does not offer. Only
 * window.c calls it. There is a version for X11 and one for Windows; elsewhere it does nothing. */
#pragma once

#include "base/error.h"

#include <SDL_video.h>

/* All below need a window that is watched. Close after the last has gone. */
void desktop_watch(SDL_Window *window);
void desktop_close(void);
/* The window is wholly covered, or the screen is blank. False where that cannot be known. */
bool desktop_hides(SDL_Window *window);

/* Shows a hidden window inside another program's. */
bool desktop_embed(SDL_Window *window, uint64_t host, Error *error);
/* Keeps it to that one's size. False once that has gone. */
bool desktop_follow_host(SDL_Window *window, uint64_t host);

/* On X11, SDL misses a monitor that is moved, resized or switched off, and would put a fullscreen
 * window where that was. These return 0 and false where SDL's own answers serve. */
int desktop_list_monitors(SDL_Rect *monitors, int capacity);
bool desktop_set_fullscreen(SDL_Window *window, bool fullscreen);
