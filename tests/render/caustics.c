/* The map of caustics, read back from the renderer and held against optics. */
#include "render/water/caustics.h"
#include "meadow.h"
#include "render/cameras.h"
#include "render/frame_tests.h"
#include "render/light/lighting.h"
#include "sim/pond.h"

#include <stdio.h>
#include <string.h>

#define INDEX 1.333

static struct {
    int width, height;
    uint8_t texels[1024 * 1024];
    SceneUniforms scene;
} map;

/* OpenGL ES can read a texture, or tell its size, only in a shader. Green marks its extent. */
static void read_map(void) {
    enum { SIDE = 1024 };
    static uint8_t pixels[SIDE][SIDE][4];
    const EmbeddedFile files[] = {
        *embedded_find(embedded_shaders, "fullscreen.vert"),
        {"copy.frag",
         "uniform sampler2D map; out vec4 result; void main() {"
         "ivec2 texel = ivec2(gl_FragCoord.xy), last = textureSize(map, 0) - 1;"
         "result = vec4(texelFetch(map, min(texel, last), 0).r, min(texel, last) == texel, 0, 1); "
         "}",
         0},
        {0}};
    Shader copy;
    Mesh triangle = {0};
    RenderTarget target = {0};
    Error error;
    assert_true(shader_create(&copy, &(ShaderDesc){"fullscreen.vert", "copy.frag", .files = files},
                              &error));
    shader_set_int(&copy, "map", UNIT_CAUSTICS);
    render_target_begin(&target, &(RenderTargetDesc){SIDE, SIDE, .format = FORMAT_RGBA8});
    mesh_draw_fullscreen(&triangle);
    glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    render_target_free(&target);
    mesh_free(&triangle);
    shader_free(&copy);

    assert_true(pixels[0][0][1] && !pixels[0][SIDE - 1][1] && !pixels[SIDE - 1][0][1]);
    for (map.width = 0; pixels[0][map.width][1];) map.width++;
    for (map.height = 0; pixels[map.height][0][1];) map.height++;
    for (int y = 0; y < map.height; y++)
        for (int x = 0; x < map.width; x++) map.texels[y * map.width + x] = pixels[y][x][0];
}

static void draw_and_read_map(void) {
    static Screenshot shot;
    harness_draw(&shot);
    read_map();

    const Frame *frame = &harness.frame;
    DrawContext viewer = {.frame = frame, .world = harness.world};
    camera_describe(&viewer.scene, frame,
                    view_half_extent(&frame->view, (float)shot.width / (float)shot.height),
                    shot.height);
    lighting_describe(&viewer.scene, frame);
    caustics_describe(&viewer);
    map.scene = viewer.scene;
}

/* Compared with calm water's, under a place on the surface. */
static double light_under(vec2s place) {
    vec3s point = {{place.x, place.y, 1}};
    float w = glms_vec3_dot(map.scene.caustics_w, point);
    int x = (int)(glms_vec3_dot(map.scene.caustics_u, point) / w * (float)map.width),
        y = (int)(glms_vec3_dot(map.scene.caustics_v, point) / w * (float)map.height);
    assert_in_range(x, 0, map.width - 1);
    assert_in_range(y, 0, map.height - 1);
    return map.texels[y * map.width + x] / (double)CAUSTICS_CALM;
}

typedef struct {
    double least, mean, most;
} Summary;

static void summarise(Summary *summary, double light, int count) {
    summary->least = fmin(summary->least, light);
    summary->most = fmax(summary->most, light);
    summary->mean += light / count;
}

static Summary light_in_square(float side) {
    enum { STEPS = 300 };
    Summary summary = {.least = INFINITY};
    for (int row = 0; row < STEPS; row++)
        for (int column = 0; column < STEPS; column++) {
            vec2s place = {{(float)column / STEPS - 0.5f, (float)row / STEPS - 0.5f}};
            summarise(&summary, light_under(glms_vec2_scale(place, side)), STEPS * STEPS);
        }
    return summary;
}

static Summary light_in_map(void) {
    Summary summary = {.least = INFINITY};
    for (int i = 0; i < map.width * map.height; i++)
        summarise(&summary, map.texels[i] / (double)CAUSTICS_CALM, map.width * map.height);
    return summary;
}

/* A tank with a level bed, whose middle three metres are in view. */
static void look_into_tank(double depth, bool breeze) {
    static Level level;
    char text[200];
    Error error;
    (void)snprintf(text, sizeof text,
                   "pond straight -7 -7 7 -7 7 7 -7 7\nlauncher 0 8\ndepth %g 0.3\n"
                   "scatter trees 0\nscatter bushes 0\n",
                   depth);
    assert_true(level_parse(&level, "tank", text, strlen(text), &error));
    WorldSettings settings = quiet_settings();
    settings.life = breeze;
    settings.water_grid = RANGE_GRID;
    harness_new_world(settings);
    assert_true(world_set_level(harness.world, &level));
    harness_size(32, 32);
    harness_look((vec3s){{0, 3.5f, 0.5f}}, GLMS_VEC3_ZERO, 0.7f);
}

static void calm_water_lights_the_bed_evenly(void **state) {
    (void)state;
    look_into_tank(1, false);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        harness.frame.quality = quality;
        draw_and_read_map();
        Summary light = light_in_map();
        assert_near(light.least, 1, 1e-9);
        assert_near(light.most, 1, 1e-9);
    }
}

/* Rings and a breeze move light about, into lines several times as bright, and make none. */
static void caustics_conserve_light(void **state) {
    (void)state;
    for (int breeze = 0; breeze < 2; breeze++) {
        look_into_tank(0.8, breeze);
        apply(harness.world, (Command){.type = COMMAND_DROP, .drop = {0.5f, 0.5f, 4, 3}});
        run(harness.world, 12);
        for (Quality quality = breeze ? QUALITY_LOW : QUALITY_MEDIUM; quality < QUALITY_COUNT;
             quality++) {
            harness.frame.quality = quality;
            draw_and_read_map();
            Summary light = quality == QUALITY_LOW ? light_in_map() : light_in_square(2.4f);
            assert_near(light.mean, 1, 0.05);
            assert_between(light.most, 3, 11);
            assert_between(light.least, 0, 0.6);
        }
    }
}

/* Its crests run towards the sun, so that each is a cylindrical lens seen end on. Returns its focal
 * depth, from Snell's law for a small tilt. */
static double raise_sine_wave(vec2s across, double amplitude, double wavelength) {
    static float heights[RANGE_GRID * RANGE_GRID];
    const double cell = POND_SIZE / RANGE_GRID, k = 2 * GLM_PI / wavelength;
    for (int row = 0; row < RANGE_GRID; row++)
        for (int column = 0; column < RANGE_GRID; column++) {
            double x = (column + 0.5) * cell - POND_SIZE / 2,
                   z = (row + 0.5) * cell - POND_SIZE / 2;
            heights[row * RANGE_GRID + column] =
                (float)(amplitude / cell * cos(k * (across.x * x + across.y * z)));
        }
    assert_int_equal(ripple_set_heights(harness.world->ripples, heights, RANGE_GRID), RIPPLE_OK);
    double in_air = map.scene.sun_direction.y;
    double in_water = sqrt(1 - (1 - in_air * in_air) / (INDEX * INDEX));
    return in_water / ((in_water - in_air / INDEX) * CAUSTIC_SLOPE_GAIN * amplitude * k * k);
}

/* Where the light falls away most steeply, in metres from the middle. */
static double line_beside_crest(vec2s across) {
    const float step = 0.002f;
    double steepest = 0, place = 0;
    for (int i = 1; i < 100; i++) {
        double fall = light_under(glms_vec2_scale(across, step * (float)(i - 1))) -
                      light_under(glms_vec2_scale(across, step * (float)(i + 1)));
        if (fall > steepest) place = step * (float)i;
        steepest = fmax(steepest, fall);
    }
    return place;
}

/* At a share s of the focal depth, light is 1 / (1 - s) as bright under a crest and 1 / (1 + s)
 * under a trough. At the focus it is a line, and beyond that the line opens into two, where
 * the rays fold over. Three millimetres in their place is 3% of the focal depth. */
static void a_sine_wave_focuses_at_the_depth_that_optics_predicts(void **state) {
    (void)state;
    const double wavelength = 0.5, amplitude = 0.004;
    look_into_tank(1, false);
    harness.frame.quality = QUALITY_HIGH;
    draw_and_read_map();
    vec3s sun = map.scene.sun_direction;
    vec2s across = glms_vec2_normalize((vec2s){{-sun.z, sun.x}});
    double focus = raise_sine_wave(across, amplitude, wavelength);
    const double shares[] = {0.25, 0.45, 1, 1.6};
    for (int i = 0; i < 4; i++) {
        look_into_tank(fmin(shares[i] * focus, 4), false);
        harness.frame.quality = QUALITY_HIGH;
        harness.frame.view.field_of_view = 0.15f; /* for a fine grid */
        raise_sine_wave(across, amplitude, wavelength);
        draw_and_read_map();
        double share = -terrain_height(&harness.world->terrain, 0, 0) / focus;
        double crest = light_under(GLMS_VEC2_ZERO);
        assert_near(light_under(glms_vec2_scale(across, (float)wavelength / 2)), 1 / (1 + share),
                    0.04);
        if (shares[i] < 1) assert_near(crest * (1 - share), 1, 0.15); /* the sun's disc blurs it */
        if (shares[i] == 1) assert_between(crest, 5, 11);
        if (shares[i] <= 1) continue;
        double phase = acos(1 / share);
        assert_near(line_beside_crest(across),
                    (share * sin(phase) - phase) * wavelength / (2 * GLM_PI), 0.003);
    }
}

static void a_picture_s_caustics_conserve_light_too(void **state) {
    (void)state;
    WorldSettings settings = quiet_settings();
    settings.scene = SCENE_PICTURE;
    harness_new_world(settings);
    harness_size(120, 120);
    apply(harness.world, (Command){.type = COMMAND_WATER_SIZE, .water_size = {60, 60}});
    harness.frame.quality = QUALITY_HIGH;
    draw_and_read_map();
    assert_near(light_in_map().least, 1, 1e-9);
    assert_near(light_in_map().most, 1, 1e-9);
    apply(harness.world, (Command){.type = COMMAND_DROP, .drop = {0.5f, 0.5f, 3, 2}});
    run(harness.world, 12);
    draw_and_read_map();
    assert_near(light_in_map().mean, 1, 0.03);
    assert_between(light_in_map().most, 2, 11);
}

const struct CMUnitTest caustics_tests[] = {
    harness_test(calm_water_lights_the_bed_evenly),
    harness_test(caustics_conserve_light),
    harness_test(a_sine_wave_focuses_at_the_depth_that_optics_predicts),
    harness_test(a_picture_s_caustics_conserve_light_too),
    {0},
};
