/* One renderer for a whole group of tests, since a software driver takes seconds to compile the
 * shaders. Each test gets a fresh, calm world, and says in `harness.frame` how to draw it. */
#pragma once

#include "platform/window.h"
#include "render/renderer.h"
#include "sim/playing.h"

enum { SCREENSHOT_CAPACITY = 160 * 120 };

typedef struct {
    int width, height;
    uint8_t pixels[SCREENSHOT_CAPACITY][4]; /* rows from the top */
} Screenshot;

typedef struct {
    Renderer *renderer;
    Viewport *viewport;
    World *world;
    Frame frame;
    RenderTarget target;
} Harness;

extern Harness harness;

/* If it is set, harness_open gives the renderer what this returns for each of OpenGL's functions.
 */
extern void *(*harness_replace_function)(const char *name, void *real);

/* The kind of context that harness_open asks for. OpenGL ES is held to WebGL's rules as well. */
extern OpenGlApi harness_api;

/* Whatever the driver is, the renderer takes it for the one named here. */
void harness_open(const char *driver_name, const char *shader_folder);
/* It fails if the renderer leaves an OpenGL object behind. */
int harness_close(void **state);

int harness_reset(void **state);
#define harness_test(test) cmocka_unit_test_setup(test, harness_reset)

/* A new world, in which the weather and the hour are already as asked. */
void harness_new_world(WorldSettings settings);
void harness_look(vec3s eye, vec3s at, float field_of_view);
void harness_size(int width, int height);
/* It fails on an OpenGL error, a pixel that is not opaque, or a black one: NaN shows as black. */
void harness_draw(Screenshot *shot);

vec3s harness_sun_direction(void);
/* Where a place in the world is in a shot, in pixels. */
vec2s harness_project(vec3s place);

/* As the screen is given it, from 0 to 255. */
float shot_grey(const Screenshot *shot, int x, int y);
/* The largest of a pixel's channels' differences, and the mean of that. */
int shot_change_at(const Screenshot *a, const Screenshot *b, int x, int y);
double shot_change(const Screenshot *a, const Screenshot *b);
/* The middle of the pixels that clearly differ. */
vec2s shot_centre_of_change(const Screenshot *a, const Screenshot *b);
