/* One renderer for a whole group of tests, since a software driver takes seconds to compile the
 * shaders. Each test gets a fresh, calm world, and says in `easel.frame` how to draw it. */
#pragma once

#include "render/renderer.h"
#include "sim/playing.h"

enum { SHOT_CAPACITY = 160 * 120 };

typedef struct {
    int width, height;
    uint8_t pixels[SHOT_CAPACITY][4]; /* rows from the top */
} Shot;

typedef struct {
    Renderer *renderer;
    Viewport *viewport;
    World *world;
    Frame frame;
    RenderTarget canvas;
} Easel;

extern Easel easel;

/* If it is set, easel_open gives the renderer what this returns for each of OpenGL's functions. */
extern void *(*easel_replace_function)(const char *name, void *real);

/* Whatever the driver is, the renderer takes it for the one named here. */
void easel_open(const char *driver_name, const char *shader_folder);
/* It fails if the renderer leaves an OpenGL object behind. */
int easel_close(void **state);

int easel_reset(void **state);
#define easel_test(test) cmocka_unit_test_setup(test, easel_reset)

/* A new world, in which the weather and the hour are already as asked. */
void easel_stage(WorldSettings settings);
void easel_look(vec3s eye, vec3s at, float field_of_view);
void easel_size(int width, int height);
/* It fails on an OpenGL error, a pixel that is not opaque, or a black one: NaN shows as black. */
void easel_shoot(Shot *shot);

/* Where a place in the world is in a shot, in pixels. */
vec2s easel_project(vec3s place);

/* As the screen is given it, from 0 to 255. */
float shot_grey(const Shot *shot, int x, int y);
/* The largest of a pixel's channels' differences, and the mean of that. */
int shot_change_at(const Shot *a, const Shot *b, int x, int y);
double shot_change(const Shot *a, const Shot *b);
