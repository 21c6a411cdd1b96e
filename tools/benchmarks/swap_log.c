/* window.py preloads this into the game, to time its frames from outside. For each it prints when
 * the frame began and when its swap ended, by CLOCK_MONOTONIC, and its render scale. So many
 * seconds after the first swap, it also does what these variables say:
 *
 *     SWAP_LOG_ESCAPE_AT, SWAP_LOG_RESUME_AT    presses Esc
 *     SWAP_LOG_DROP_AT                          drops the file SWAP_LOG_DROP on the window */
#include <SDL.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <time.h>

#define NEXT(function) ((__typeof__(&(function)))dlsym(RTLD_NEXT, #function))

typedef void Viewport(int, int, int, int);

static double first_swap, began, scale;
static bool is_polling, has_swapped;
static Viewport *real_viewport;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

/* With default settings, a frame of the range ends with the world's viewport and the window's. */
static void viewport(int x, int y, int width, int height) {
    static int last_width;
    scale = (double)last_width / width;
    last_width = width;
    real_viewport(x, y, width, height);
}

void *SDL_GL_GetProcAddress(const char *proc) {
    void *function = NEXT(SDL_GL_GetProcAddress)(proc);
    if (SDL_strcmp(proc, "glViewport") != 0) return function;
    real_viewport = (Viewport *)function;
    return (void *)viewport;
}

/* Only once for each variable. */
static bool is_due(const char *variable) {
    const char *seconds = getenv(variable);
    return seconds && first_swap > 0 && now() - first_swap >= SDL_atof(seconds) &&
           unsetenv(variable) == 0;
}

static void press_escape(void) {
    SDL_Keysym key = {.scancode = SDL_SCANCODE_ESCAPE, .sym = SDLK_ESCAPE};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = key}});
}

static void drop_file(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    SDL_PushEvent(&(SDL_Event){.type = SDL_DROPCOMPLETE});
}

/* A frame begins at the last swap, unless the game has since had nothing to draw. */
int SDL_PollEvent(SDL_Event *event) {
    if (!is_polling) {
        if (!has_swapped) began = now();
        has_swapped = false;
        if (is_due("SWAP_LOG_ESCAPE_AT") || is_due("SWAP_LOG_RESUME_AT")) press_escape();
        if (is_due("SWAP_LOG_DROP_AT")) drop_file(getenv("SWAP_LOG_DROP"));
    }
    is_polling = NEXT(SDL_PollEvent)(event);
    return is_polling;
}

void SDL_GL_SwapWindow(SDL_Window *window) {
    NEXT(SDL_GL_SwapWindow)(window);
    double ended = now();
    printf("%.6f %.6f %.2f\n", began, ended, scale);
    if (first_swap == 0) first_swap = ended;
    began = ended;
    has_swapped = true;
}
