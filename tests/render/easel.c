#include "render/easel.h"
#include "meadow.h"

#include "asset/model/model.h"
#include "platform/window.h"
#include "render/gl_objects.h"

#include <stdlib.h>
#include <string.h>

Easel easel;
void *(*easel_replace_function)(const char *name, void *real);

static Window *window;
static const char *pretended_name;
static PFNGLGETSTRINGPROC real_get_string;

static const GLubyte *GLAD_API_PTR get_string(GLenum name) {
    return name == GL_RENDERER ? (const GLubyte *)pretended_name : real_get_string(name);
}

static void *find_gl_function(const char *name) {
    void *function = window_find_gl_function(name);
    if (easel_replace_function) function = easel_replace_function(name, function);
    if (strcmp(name, "glGetString") != 0) return function;
    real_get_string = (PFNGLGETSTRINGPROC)function;
    return (void *)get_string;
}

void easel_open(const char *driver_name, const char *shader_folder) {
    Error error, warning;
    pretended_name = driver_name;
    window = window_open(&(WindowDesc){.width = 1, .height = 1, .hidden = true}, &error);
    if (window)
        easel.renderer = renderer_create(
            &(RendererDesc){.find_gl_function = find_gl_function, .shader_folder = shader_folder},
            &error);
    if (easel.renderer) easel.viewport = viewport_create(&error);
    if (!easel.viewport) fail_msg("%s", error.message);
    /* llvmpipe's anisotropic filter can take minutes over one frame, and is never asked for there.
     */
    if (strstr((const char *)real_get_string(GL_RENDERER), "llvmpipe"))
        GLAD_GL_EXT_texture_filter_anisotropic = 0;

    Model missile;
    assert_true(missile_load(&missile, NULL, 0, &warning, &error));
    renderer_set_missile(easel.renderer, &missile);
    model_free(&missile);
}

int easel_close(void **state) {
    (void)state;
    glUseProgram(0); /* or the one in use would outlive its deletion */
    render_target_free(&easel.canvas);
    viewport_destroy(easel.viewport);
    renderer_destroy(easel.renderer);
    int left_behind = count_gl_objects();
    window_close(window);
    world_destroy(easel.world);
    easel = (Easel){0};
    if (left_behind == 0) return 0;
    print_error("%d OpenGL objects were left behind\n", left_behind);
    abort(); /* cmocka does not count a group's teardown as a failure */
}

int easel_reset(void **state) {
    (void)state;
    easel.frame = (Frame){.alpha = 1, .water_light = true};
    easel_stage(quiet_settings());
    easel_look((vec3s){{1.5f, 2.2f, 11}}, TARGET_CENTRE, 0.8f);
    easel_size(96, 54);
    return 0;
}

void easel_stage(WorldSettings settings) {
    world_destroy(easel.world);
    easel.frame.world = easel.world = make_world(settings, 1);
}

void easel_look(vec3s eye, vec3s at, float field_of_view) {
    easel.frame.view = view_looking_at(eye, at, field_of_view);
}

void easel_size(int width, int height) {
    Error error;
    assert_true(width * height <= SHOT_CAPACITY);
    if (!render_target_allocate(&easel.canvas, width, height, &error))
        fail_msg("%s", error.message);
}

static void fail_at(const Shot *shot, int index) {
    const uint8_t *pixel = shot->pixels[index];
    const World *world = easel.world;
    const View *view = &easel.frame.view;
    fail_msg("pixel %d, %d of %dx%d is %d %d %d %d: quality %d, weather %d, ground %d, hour %g, "
             "tick %.0f, from %g %g %g along %g %g %g",
             index % shot->width, index / shot->width, shot->width, shot->height, pixel[0],
             pixel[1], pixel[2], pixel[3], easel.frame.quality, world->settings.weather,
             world->settings.ground, world->weather.hour, (double)world->tick, view->eye.x,
             view->eye.y, view->eye.z, view->forward.x, view->forward.y, view->forward.z);
}

void easel_shoot(Shot *shot) {
    Error error;
    render_target_bind(&easel.canvas);
    glClearBufferfv(GL_COLOR, 0, (const float[4]){0}); /* so that a pixel left undrawn shows */
    if (!renderer_draw(easel.renderer, easel.viewport, &easel.frame, &easel.canvas, &error))
        fail_msg("%s", error.message);
    assert_false(glIsEnabled(GL_DEPTH_TEST) || glIsEnabled(GL_CULL_FACE) || glIsEnabled(GL_BLEND));
    shot->width = easel.canvas.width;
    shot->height = easel.canvas.height;
    render_target_read(&easel.canvas, shot->pixels[0]);
    for (int i = 0; i < shot->width * shot->height; i++) {
        const uint8_t *pixel = shot->pixels[i];
        if (pixel[3] != 255 || pixel[0] + pixel[1] + pixel[2] == 0) fail_at(shot, i);
    }
}

vec2s easel_project(vec3s place) {
    float width = (float)easel.canvas.width, height = (float)easel.canvas.height;
    vec2s point;
    assert_true(view_project(&easel.frame.view, width / height, place, &point));
    return (vec2s){{(1 + point.x) / 2 * width, (1 - point.y) / 2 * height}};
}

static const uint8_t *pixel_at(const Shot *shot, int x, int y) {
    assert_true(x >= 0 && x < shot->width && y >= 0 && y < shot->height);
    return shot->pixels[y * shot->width + x];
}

float shot_grey(const Shot *shot, int x, int y) {
    const uint8_t *pixel = pixel_at(shot, x, y);
    return 0.3f * (float)pixel[0] + 0.6f * (float)pixel[1] + 0.1f * (float)pixel[2];
}

int shot_change_at(const Shot *a, const Shot *b, int x, int y) {
    int largest = 0;
    for (int channel = 0; channel < 3; channel++) {
        int change = abs(pixel_at(a, x, y)[channel] - pixel_at(b, x, y)[channel]);
        if (change > largest) largest = change;
    }
    return largest;
}

double shot_change(const Shot *a, const Shot *b) {
    double sum = 0;
    for (int y = 0; y < a->height; y++)
        for (int x = 0; x < a->width; x++) sum += shot_change_at(a, b, x, y);
    return sum / (a->width * a->height);
}
