#include "render/harness.h"
#include "meadow.h"
#include "render/light/lighting.h"

#include "asset/model/model.h"
#include "gfx/driver.h"
#include "render/gl_objects.h"
#include "render/webgl_rules.h"

#include <stdlib.h>
#include <string.h>

Harness harness;
OpenGlApi harness_api;
void *(*harness_replace_function)(const char *name, void *real);

static Window *window;
static const char *pretended_name;
static PFNGLGETSTRINGPROC real_get_string;

static const GLubyte *GLAD_API_PTR get_string(GLenum name) {
    return name == GL_RENDERER ? (const GLubyte *)pretended_name : real_get_string(name);
}

static void *find_gl_function(const char *name) {
    void *function = window_find_gl_function(name);
    if (harness_replace_function) function = harness_replace_function(name, function);
    if (strcmp(name, "glGetString") != 0) return function;
    real_get_string = (PFNGLGETSTRINGPROC)function;
    return (void *)get_string;
}

void harness_open(const char *driver_name, const char *shader_folder) {
    Error error, warning;
    pretended_name = driver_name;
    window = window_open(&(WindowDesc){.width = 1, .height = 1, .hidden = true, .api = harness_api},
                         &error);
    if (window)
        harness.renderer = renderer_create(
            &(RendererDesc){.find_gl_function = find_gl_function, .shader_folder = shader_folder},
            &error);
    if (harness.renderer) harness.viewport = viewport_create(&error);
    if (!harness.viewport) fail_msg("%s", error.message);
    /* llvmpipe's anisotropic filter can take minutes over one frame, and is never asked for there.
     */
    if (strstr((const char *)real_get_string(GL_RENDERER), "llvmpipe"))
        GLAD_GL_EXT_texture_filter_anisotropic = 0;
    if (driver_is_es()) enforce_webgl_rules();

    Model missile;
    assert_true(missile_load(&missile, NULL, 0, &warning, &error));
    renderer_set_missile(harness.renderer, &missile);
    model_free(&missile);
}

int harness_close(void **state) {
    (void)state;
    glUseProgram(0); /* or the one in use would outlive its deletion */
    render_target_free(&harness.target);
    viewport_destroy(harness.viewport);
    renderer_destroy(harness.renderer);
    int left_behind = count_gl_objects();
    window_close(window);
    world_destroy(harness.world);
    harness = (Harness){0};
    if (left_behind == 0) return 0;
    print_error("%d OpenGL objects were left behind\n", left_behind);
    abort(); /* cmocka does not count a group's teardown as a failure */
}

int harness_reset(void **state) {
    (void)state;
    harness.frame = (Frame){.alpha = 1, .water_light = true};
    harness_new_world(quiet_settings());
    harness_look((vec3s){{1.5f, 2.2f, 11}}, TARGET_CENTRE, 0.8f);
    harness_size(96, 54);
    return 0;
}

void harness_new_world(WorldSettings settings) {
    world_destroy(harness.world);
    harness.frame.world = harness.world = make_world(settings, 1);
}

void harness_look(vec3s eye, vec3s at, float field_of_view) {
    harness.frame.view = view_looking_at(eye, at, field_of_view);
}

void harness_size(int width, int height) {
    Error error;
    assert_true(width * height <= SCREENSHOT_CAPACITY);
    if (!render_target_allocate(&harness.target, width, height, &error))
        fail_msg("%s", error.message);
}

static void fail_at(const Screenshot *shot, int index) {
    const uint8_t *pixel = shot->pixels[index];
    const World *world = harness.world;
    const View *view = &harness.frame.view;
    fail_msg("pixel %d, %d of %dx%d is %d %d %d %d: quality %d, weather %d, ground %d, hour %g, "
             "tick %.0f, from %g %g %g along %g %g %g",
             index % shot->width, index / shot->width, shot->width, shot->height, pixel[0],
             pixel[1], pixel[2], pixel[3], harness.frame.quality, world->settings.weather,
             world->settings.ground, world->weather.hour, (double)world->tick, view->eye.x,
             view->eye.y, view->eye.z, view->forward.x, view->forward.y, view->forward.z);
}

void harness_draw(Screenshot *shot) {
    Error error;
    render_target_bind(&harness.target);
    glClearBufferfv(GL_COLOR, 0, (const float[4]){0}); /* so that a pixel left undrawn shows */
    if (!renderer_draw(harness.renderer, harness.viewport, &harness.frame, &harness.target, &error))
        fail_msg("%s", error.message);
    assert_false(glIsEnabled(GL_DEPTH_TEST) || glIsEnabled(GL_CULL_FACE) || glIsEnabled(GL_BLEND));
    shot->width = harness.target.width;
    shot->height = harness.target.height;
    render_target_read(&harness.target, shot->pixels[0]);
    for (int i = 0; i < shot->width * shot->height; i++) {
        const uint8_t *pixel = shot->pixels[i];
        if (pixel[3] != 255 || pixel[0] + pixel[1] + pixel[2] == 0) fail_at(shot, i);
    }
}

vec3s harness_sun_direction(void) {
    SceneUniforms scene = {0};
    lighting_describe(&scene, &harness.frame);
    return scene.sun_direction;
}

vec2s harness_project(vec3s place) {
    float width = (float)harness.target.width, height = (float)harness.target.height;
    vec2s point;
    assert_true(view_project(&harness.frame.view, width / height, place, &point));
    return (vec2s){{(1 + point.x) / 2 * width, (1 - point.y) / 2 * height}};
}

static const uint8_t *pixel_at(const Screenshot *shot, int x, int y) {
    assert_true(x >= 0 && x < shot->width && y >= 0 && y < shot->height);
    return shot->pixels[y * shot->width + x];
}

float shot_grey(const Screenshot *shot, int x, int y) {
    const uint8_t *pixel = pixel_at(shot, x, y);
    return 0.3f * (float)pixel[0] + 0.6f * (float)pixel[1] + 0.1f * (float)pixel[2];
}

int shot_change_at(const Screenshot *a, const Screenshot *b, int x, int y) {
    int largest = 0;
    for (int channel = 0; channel < 3; channel++) {
        int change = abs(pixel_at(a, x, y)[channel] - pixel_at(b, x, y)[channel]);
        if (change > largest) largest = change;
    }
    return largest;
}

double shot_change(const Screenshot *a, const Screenshot *b) {
    double sum = 0;
    for (int y = 0; y < a->height; y++)
        for (int x = 0; x < a->width; x++) sum += shot_change_at(a, b, x, y);
    return sum / (a->width * a->height);
}

vec2s shot_centre_of_change(const Screenshot *a, const Screenshot *b) {
    vec2s sum = {0};
    float count = 0;
    for (int y = 0; y < a->height; y++)
        for (int x = 0; x < a->width; x++) {
            if (shot_change_at(a, b, x, y) < 8) continue;
            sum = glms_vec2_add(sum, (vec2s){{(float)x + 0.5f, (float)y + 0.5f}});
            count++;
        }
    return glms_vec2_divs(sum, count);
}
