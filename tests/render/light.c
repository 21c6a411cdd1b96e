/* Shadows fall where geometry puts them, and the lens blurs only what is out of focus. */
#include "meadow.h"
#include "render/frame_tests.h"
#include "render/harness.h"
#include "render/light/lighting.h"

enum { WIDTH = 128, HEIGHT = 96 };

static Screenshot without, with;

/* A ball up the sun's ray from `entry`, out of view, should darken `lit` and not its surroundings.
 */
static void assert_ball_shades(vec3s entry, vec3s lit) {
    harness_size(WIDTH, HEIGHT);
    harness_look(glms_vec3_add(lit, (vec3s){{0, 3, 0}}), lit, 0.5f);
    for (Quality quality = QUALITY_MEDIUM; quality < QUALITY_COUNT; quality++) {
        harness.frame.quality = quality;
        harness_draw(&without);
        bodies_spawn(
            &harness.world->bodies,
            &(Spawn){BODY_BALL, glms_vec3_muladds(harness_sun_direction(), 3, entry), 0.3f, 0, 0});
        harness_draw(&with);
        bodies_remove_loose(&harness.world->bodies);
        /* A pixel is about 16 mm. */
        assert_between(
            glms_vec2_distance(shot_centre_of_change(&without, &with), harness_project(lit)), 0, 4);
        assert_between(shot_grey(&with, WIDTH / 2, HEIGHT / 2) /
                           shot_grey(&without, WIDTH / 2, HEIGHT / 2),
                       0.3, 0.9);
    }
}

static void a_shadow_on_land_lies_along_the_sun_s_ray(void **state) {
    (void)state;
    vec3s beach = {{1.6f, 0, 7}};
    beach.y = terrain_height(meadow(), beach.x, beach.z);
    assert_ball_shades(beach, beach);
}

static void a_shadow_on_the_bed_is_bent_by_snell_s_law(void **state) {
    (void)state;
    vec3s sun = harness_sun_direction(), bed = OPEN_WATER;
    bed.y = terrain_height(meadow(), bed.x, bed.z);
    float incidence = acosf(sun.y), refraction = asinf(sinf(incidence) / 1.333f);
    vec3s sunward = glms_vec3_normalize((vec3s){{sun.x, 0, sun.z}});
    /* An unbent shadow would miss by far more than is allowed. */
    assert_between(-bed.y * (tanf(incidence) - tanf(refraction)), 0.25, 2);
    assert_ball_shades(glms_vec3_muladds(sunward, -bed.y * tanf(refraction), OPEN_WATER), bed);
}

/* The maps of what stands still are kept from frame to frame. */
static void shadows_do_not_depend_on_earlier_frames(void **state) {
    (void)state;
    for (Quality quality = 0; quality < QUALITY_COUNT; quality += 2) {
        harness.frame.quality = quality;
        harness.world->weather.hour = 17;
        harness_draw(&without);
        harness.world->weather.hour = 9;
        harness_draw(&with);
        harness.world->weather.hour = 17;
        harness_draw(&with);
        assert_true(shot_change(&with, &without) == 0);
    }
}

/* The mean change in the middle of the view. */
static double change_in_middle(void) {
    enum { HALF = 24 };
    double sum = 0;
    for (int y = -HALF; y < HALF; y++)
        for (int x = -HALF; x < HALF; x++)
            sum += shot_change_at(&with, &without, with.width / 2 + x, with.height / 2 + y);
    return sum / (4 * HALF * HALF);
}

static void only_what_is_out_of_focus_is_blurred(void **state) {
    (void)state;
    const float range = 6;
    harness_size(160, 120);
    harness_look(glms_vec3_muladds(GLMS_ZUP, range, TARGET_CENTRE), TARGET_CENTRE, 0.3f);
    for (Quality quality = QUALITY_MEDIUM; quality < QUALITY_COUNT; quality++) {
        harness.frame.quality = quality;
        harness.frame.view.focus = 0; /* a pinhole */
        harness_draw(&without);
        harness.frame.view.focus = range;
        harness_draw(&with);
        assert_true(change_in_middle() == 0);
        harness.frame.view.focus = 0.5f;
        harness_draw(&with);
        assert_between(change_in_middle(), 4, 60);
    }
}

const struct CMUnitTest light_tests[] = {
    harness_test(a_shadow_on_land_lies_along_the_sun_s_ray),
    harness_test(a_shadow_on_the_bed_is_bent_by_snell_s_law),
    harness_test(shadows_do_not_depend_on_earlier_frames),
    harness_test(only_what_is_out_of_focus_is_blurred),
    {0},
};
