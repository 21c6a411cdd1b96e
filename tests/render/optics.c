/* The pond bends, gathers and mirrors light as water does. */
#include "base/array.h"
#include "meadow.h"
#include "render/frame_tests.h"
#include "render/harness.h"
#include "render/programs.h"
#include "sim/pond.h"

#include <string.h>

enum { SIDE = 96, SEARCH = 20 };

#define EYE_HEIGHT 3.0f

static Screenshot calm, stirred;

/* From straight above, where next to nothing is mirrored. The shot is `metres` across. */
static void look_down_on_open_water(float metres) {
    WorldSettings settings = quiet_settings();
    settings.water_grid = 384;
    harness_new_world(settings);
    harness_size(SIDE, SIDE);
    harness_look(glms_vec3_muladds(GLMS_YUP, EYE_HEIGHT, OPEN_WATER), OPEN_WATER, 0.1f);
    harness.frame.view.field_of_view *=
        metres / (2 * EYE_HEIGHT * view_half_extent(&harness.frame.view, 1).x);
}

static vec2s open_water_in_cells(void) {
    return water_uv_to_cells(water_uv_under(OPEN_WATER), harness.world->ripples);
}

/* The whole surface becomes a slope, or a bowl round the cell `middle`. */
static void shape_water_about(vec2s middle, vec2s slope, float curvature) {
    static float heights[RANGE_GRID * RANGE_GRID];
    RippleGrid grid = ripple_grid(harness.world->ripples);
    for (int row = 0; row < grid.length; row++)
        for (int column = 0; column < grid.width; column++) {
            vec2s place = glms_vec2_sub((vec2s){{(float)column + 0.5f, (float)row + 0.5f}}, middle);
            heights[row * grid.width + column] =
                glms_vec2_dot(slope, place) + curvature * glms_vec2_norm2(place) / 4;
        }
    assert_int_equal(ripple_set_heights(harness.world->ripples, heights, grid.width), RIPPLE_OK);
}

static void shape_water(vec2s slope, float curvature) {
    shape_water_about(open_water_in_cells(), slope, curvature);
}

/* How badly the middle of the calm shot matches the stirred one, moved by so many pixels. */
static float misfit(int right, int down) {
    float sum = 0, squares = 0, count = 0;
    for (int y = SEARCH; y < SIDE - SEARCH; y++)
        for (int x = SEARCH; x < SIDE - SEARCH; x++) {
            float change = shot_grey(&stirred, x + right, y + down) - shot_grey(&calm, x, y);
            sum += change;
            squares += change * change;
            count++;
        }
    return squares - sum * sum / count; /* a change of brightness alone is no misfit */
}

/* Where the parabola through three evenly spaced values is lowest, from the middle one. */
static float lowest_between(float before, float middle, float after) {
    return (before - after) / (2 * (before + after - 2 * middle));
}

/* By how many pixels the middle of the calm shot has moved in the stirred one. */
static vec2s find_shift(void) {
    int x = 0, y = 0;
    float least = INFINITY;
    for (int down = 1 - SEARCH; down < SEARCH; down++)
        for (int right = 1 - SEARCH; right < SEARCH; right++) {
            float here = misfit(right, down);
            if (here >= least) continue;
            least = here;
            x = right;
            y = down;
        }
    return (vec2s){{(float)x + lowest_between(misfit(x - 1, y), least, misfit(x + 1, y)),
                    (float)y + lowest_between(misfit(x, y - 1), least, misfit(x, y + 1))}};
}

/* Gentle slopes are drawn steeper than they are, on purpose. */
static double boosted(double slope, double gain, double limit) {
    return gain * slope / hypot(1, gain * slope / limit);
}

/* Where a ray from the eye meets the bed, if it enters the water `entry` metres uphill of the point
 * under the eye. It is Snell's law, with water's own index, and owes nothing to the renderer. */
static double bed_seen_at(double entry, vec2s uphill, double slope) {
    double depth = -terrain_height(meadow(), OPEN_WATER.x + (float)entry * uphill.x,
                                   OPEN_WATER.z + (float)entry * uphill.y);
    double tilt = atan(slope), incidence = atan(entry / EYE_HEIGHT) - tilt;
    return entry + depth * tan(tilt + asin(sin(incidence) / 1.333));
}

/* How far downhill the bed under the eye seems to slide. */
static double refracted_shift(vec2s uphill, double slope) {
    double entry = 0;
    for (int step = 0; step < 20; step++) entry -= bed_seen_at(entry, uphill, slope);
    return -entry;
}

static void a_slope_shifts_the_bed_as_snell_s_law_says(void **state) {
    (void)state;
    const float metres = 0.3f,
                slopes[] = {0.046875f, 0.125f}; /* the normal map holds both exactly */
    const vec2s uphills[] = {{{1, 0}}, {{0, -1}}};
    look_down_on_open_water(metres);
    harness.frame.water_light = false;
    for (int i = 0; i < 2 * QUALITY_COUNT; i++) {
        vec2s uphill = uphills[(i + i / 2) % 2];
        harness.frame.quality = (Quality)(i / 2);
        ripple_flatten(harness.world->ripples);
        harness_draw(&calm);
        shape_water(glms_vec2_scale(uphill, slopes[i % 2]), 0);
        harness_draw(&stirred);
        double slope = boosted(slopes[i % 2], POND_SLOPE_GAIN, POND_SLOPE_LIMIT);
        double pixels = refracted_shift(uphill, slope) * SIDE / metres;
        vec2s shift = find_shift();
        assert_near(-glms_vec2_dot(shift, uphill) / pixels, 1, 0.02);
        assert_near(glms_vec2_cross(shift, uphill), 0, 0.1);
    }
}

/* Returns the cell in the middle of the shot. */
static vec2s look_at_the_picture(void) {
    WorldSettings settings = quiet_settings();
    settings.scene = SCENE_PICTURE;
    harness_new_world(settings);
    harness_size(SIDE, SIDE);
    apply(harness.world, (Command){.type = COMMAND_WATER_SIZE, .water_size = {SIDE, SIDE}});
    return water_uv_to_cells((WaterUv){0.5f, 0.5f}, harness.world->ripples);
}

static void a_slope_shifts_a_picture_as_snell_s_law_says(void **state) {
    (void)state;
    vec2s middle = look_at_the_picture();
    harness.frame.water_light = false;
    harness_draw(&calm);
    const float slope = 0.0234375f;
    shape_water_about(middle, (vec2s){{slope, 0}}, 0);
    harness_draw(&stirred);
    double tilt = atan(boosted(slope, PICTURE_SLOPE_GAIN, PICTURE_SLOPE_LIMIT));
    double cells = PICTURE_DEPTH * tan(tilt - asin(sin(tilt) / 1.333));
    double pixels = cells * SIDE / ripple_grid(harness.world->ripples).width;
    vec2s shift = find_shift();
    assert_near(-shift.x / pixels, 1, 0.02);
    assert_near(shift.y, 0, 0.1);
}

enum { RAMP_WIDTH = 256, RAMP_HEIGHT = 128 };

/* Its red and green say where each texel is, which no filter changes. */
static void show_ramp(uint8_t blue) {
    static uint8_t ramp[RAMP_HEIGHT][RAMP_WIDTH][4];
    for (int y = 0; y < RAMP_HEIGHT; y++)
        for (int x = 0; x < RAMP_WIDTH; x++)
            memcpy(ramp[y][x], (uint8_t[]){(uint8_t)x, (uint8_t)(2 * y), blue, 255}, 4);
    viewport_set_slide(harness.viewport, SLIDE_CURRENT,
                       &(Picture){RAMP_WIDTH, RAMP_HEIGHT, (uint8_t *)ramp});
}

static void assert_ramp_covers(int width, int height, uint8_t blue) {
    harness_size(width, height);
    harness_draw(&calm);
    double texels = fmin((double)RAMP_WIDTH / width, (double)RAMP_HEIGHT / height);
    for (int y = 1; y < height - 1; y++)
        for (int x = 1; x < width - 1; x++) {
            const uint8_t *pixel = calm.pixels[y * width + x];
            assert_near(pixel[0], (RAMP_WIDTH - 1 + texels * (2 * x + 1 - width)) / 2, 1.5);
            assert_near(pixel[1], RAMP_HEIGHT - 1 + texels * (2 * y + 1 - height), 1.5);
            assert_int_equal(pixel[2], blue);
        }
}

static void a_large_picture_follows_the_window_s_size_and_its_own_changes(void **state) {
    (void)state;
    const int sizes[][2] = {{100, 50}, {71, 96}, {61, 20}, {61, 30}, {40, 120}};
    look_at_the_picture();
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_MEDIUM; quality++) {
        harness.frame.quality = quality;
        show_ramp(50);
        for (int i = 0; i < ARRAY_COUNT(sizes); i++)
            assert_ramp_covers(sizes[i][0], sizes[i][1], 50);
        assert_ramp_covers(100, 50, 50);
        show_ramp(200);
        assert_ramp_covers(100, 50, 200);
    }
    viewport_set_slide(harness.viewport, SLIDE_CURRENT, NULL);
}

/* Light through a patch of a bowl or a dome lands on a patch of the bed of another area. */
static void a_caustic_is_as_bright_as_the_ratio_of_areas_says(void **state) {
    (void)state;
    const uint8_t grey = 120;
    viewport_set_slide(harness.viewport, SLIDE_CURRENT,
                       &(Picture){1, 1, (uint8_t[]){grey, grey, grey, 255}});
    look_at_the_picture();
    const Ripple *water = harness.world->ripples;
    float centre = (SIDE / 2.0f + 0.5f) / SIDE * (float)ripple_grid(water).width; /* of a pixel */
    for (int step = -2; step <= 2; step++) {
        float curvature = (float)step / 64;
        shape_water_about((vec2s){{centre, centre}}, glms_vec2_zero(), curvature);
        harness_draw(&stirred);
        double area = 1 + (1 - 1 / 1.333) * PICTURE_CAUSTIC_DEPTH * curvature;
        double focus = sqrt((1 + CAUSTIC_BLUR) / (area * area + CAUSTIC_BLUR));
        assert_near(shot_grey(&stirred, SIDE / 2, SIDE / 2),
                    grey * (1 + PICTURE_CAUSTIC_STRENGTH * (focus - 1)), 1);
    }
    viewport_set_slide(harness.viewport, SLIDE_CURRENT, NULL);
}

static void drop_and_wait(int ticks) {
    vec2s middle = open_water_in_cells();
    ripple_add_crater(harness.world->ripples, middle.x, middle.y, 2, 3);
    for (int tick = 0; tick < ticks; tick++) ripple_step(harness.world->ripples);
}

/* The mean, over a band round the middle of the shot. */
static double change_between(float inner, float outer) {
    double sum = 0, count = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            float radius = hypotf((float)x - SIDE / 2.0f, (float)y - SIDE / 2.0f);
            if (radius < inner || radius > outer) continue;
            sum += shot_change_at(&calm, &stirred, x, y);
            count++;
        }
    return sum / count;
}

static void a_drop_displaces_the_bed_under_its_ring_and_nowhere_else(void **state) {
    (void)state;
    look_down_on_open_water(2);
    harness.frame.water_light = false;
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        harness.frame.quality = quality;
        ripple_flatten(harness.world->ripples);
        harness_draw(&calm);
        drop_and_wait(6);
        harness_draw(&stirred);
        assert_between(change_between(0, 14), 2, 255);
        assert_between(change_between(40, SIDE), 0, 0.2);
    }
}

/* The same water, with and without its highlights and caustics. */
static void shoot_unlit_and_lit(void) {
    harness.frame.water_light = false;
    harness_draw(&calm);
    harness.frame.water_light = true;
    harness_draw(&stirred);
}

static float gain_at(int x, int y) {
    return shot_grey(&stirred, x, y) / shot_grey(&calm, x, y);
}

static double mean_gain(float curvature) {
    shape_water(glms_vec2_zero(), curvature);
    shoot_unlit_and_lit();
    double sum = 0;
    for (int i = 0; i < SIDE * SIDE; i++) sum += gain_at(i % SIDE, i / SIDE);
    return sum / (SIDE * SIDE);
}

static void crests_brighten_the_bed_and_troughs_darken_it(void **state) {
    (void)state;
    look_down_on_open_water(0.3f);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        harness.frame.quality = quality;
        assert_near(mean_gain(0), 1, 0.01);
        assert_between(mean_gain(-0.04f), 1.03, 3);
        assert_between(mean_gain(0.04f), 0.3, 0.97);
    }
}

static void a_ring_throws_a_bright_ring_on_the_bed(void **state) {
    (void)state;
    look_down_on_open_water(2);
    drop_and_wait(10);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        harness.frame.quality = quality;
        shoot_unlit_and_lit();
        int brighter = 0, darker = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            brighter += gain_at(i % SIDE, i / SIDE) > 1.08f;
            darker += gain_at(i % SIDE, i / SIDE) < 0.95f;
        }
        /* Light is moved, not made; and a glint would be only a few pixels. */
        assert_in_range(brighter, 100, SIDE * SIDE / 4);
        assert_in_range(darker, 100, SIDE * SIDE / 4);
    }
}

/* How far from the middle the change lies, across and down, by the root of the mean square. */
static vec2s spread_of_change(void) {
    vec2s sum = {0};
    float count = 0;
    for (int y = 0; y < calm.height; y++)
        for (int x = 0; x < calm.width; x++) {
            if (shot_change_at(&calm, &stirred, x, y) < 3) continue;
            vec2s offset = {
                {(float)x - (float)(calm.width - 1) / 2, (float)y - (float)(calm.height - 1) / 2}};
            sum = glms_vec2_muladd(offset, offset, sum);
            count++;
        }
    return (vec2s){{sqrtf(sum.x / count), sqrtf(sum.y / count)}};
}

static void a_ring_on_a_picture_is_round_in_any_window(void **state) {
    (void)state;
    const int sizes[][2] = {{256, 72}, {72, 128}};
    WorldSettings settings = quiet_settings();
    settings.scene = SCENE_PICTURE;
    for (int i = 0; i < 2; i++) {
        int width = sizes[i][0], height = sizes[i][1];
        harness_new_world(settings);
        harness_size(width, height);
        apply(harness.world, (Command){.type = COMMAND_WATER_SIZE, .water_size = {width, height}});
        harness_draw(&calm);
        apply(harness.world, (Command){.type = COMMAND_DROP, .drop = {0.5f, 0.5f, 2, 2}});
        run(harness.world, 15);
        harness_draw(&stirred);
        vec2s spread = spread_of_change();
        assert_between(spread.x, 3, 25);
        assert_near(spread.y / spread.x, 1, 0.04);
    }
}

static double change_round(vec3s place) {
    vec2s pixel = harness_project(place);
    double sum = 0;
    for (int i = 0; i < 25; i++)
        sum += shot_change_at(&calm, &stirred, (int)pixel.x + i % 5 - 2, (int)pixel.y + i / 5 - 2);
    return sum / 25;
}

/* A crate hangs over the water, out of view, with its top towards the eye's own reflection. */
static void a_reflection_is_as_far_below_the_water_as_its_source_is_above(void **state) {
    (void)state;
    BodyPose pose = {{{2.5f, 2, -1}}, {{0, -0.6f, 0.8f}}, {{0.6f, 0.64f, 0.48f}}};
    vec3s image = {{2.5f, -2, -1}};
    harness_look((vec3s){{2, 1, 5}}, (vec3s){{2.2f, -2.3f, -1}}, 0.4f);
    harness_size(160, 120);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        harness.frame.quality = quality;
        harness_draw(&calm);
        put_crate(&harness.world->bodies, 0.5f, pose);
        harness_draw(&stirred);
        bodies_remove_crates(&harness.world->bodies);
        vec2s found = shot_centre_of_change(&calm, &stirred);
        assert_between(glms_vec2_distance(found, harness_project(image)), 0, 1.5);
    }
}

/* Bursting the target changes its image in the water, and not the water beside that. */
static void the_target_shows_where_a_mirror_would_put_it(void **state) {
    (void)state;
    vec3s image = glms_vec3_add(TARGET_CENTRE, (vec3s){{0, 0.3f, TARGET_SIZE / 2}});
    image.y = -image.y;
    WorldSettings settings = quiet_settings();
    settings.hour = 12.5f; /* when its shadow is short */
    harness_new_world(settings);
    harness_look((vec3s){{0, 0.5f, 4}}, TARGET_SITE, 0.6f);
    harness_size(128, 72);
    Target whole = harness.world->bodies.targets[0], burst = whole;
    burst.is_burst = true;
    burst.standing = 0;
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        harness.frame.quality = quality;
        harness.world->bodies.targets[0] = whole;
        harness_draw(&calm);
        harness.world->bodies.targets[0] = burst;
        harness_draw(&stirred);
        assert_between(change_round(image), 6, 255);
        for (int side = -1; side <= 1; side += 2)
            assert_between(change_round(glms_vec3_muladds(GLMS_XUP, 1.3f * (float)side, image)), 0,
                           1.5);
    }
}

const struct CMUnitTest optics_tests[] = {
    harness_test(a_slope_shifts_the_bed_as_snell_s_law_says),
    harness_test(a_slope_shifts_a_picture_as_snell_s_law_says),
    harness_test(a_large_picture_follows_the_window_s_size_and_its_own_changes),
    harness_test(a_caustic_is_as_bright_as_the_ratio_of_areas_says),
    harness_test(a_drop_displaces_the_bed_under_its_ring_and_nowhere_else),
    harness_test(crests_brighten_the_bed_and_troughs_darken_it),
    harness_test(a_ring_throws_a_bright_ring_on_the_bed),
    harness_test(a_ring_on_a_picture_is_round_in_any_window),
    harness_test(a_reflection_is_as_far_below_the_water_as_its_source_is_above),
    harness_test(the_target_shows_where_a_mirror_would_put_it),
    {0},
};
