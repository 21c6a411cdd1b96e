/* Whatever is drawn, and from wherever, passes harness_draw: no OpenGL error, hole or NaN. */
#include "base/array.h"
#include "meadow.h"
#include "render/frame_tests.h"
#include "render/harness.h"

static Screenshot shot, again;

static void shoot_at_every_quality(void) {
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        harness.frame.quality = quality;
        harness_draw(&shot);
    }
}

static void every_weather_hour_ground_and_quality_is_drawn_whole(void **state) {
    (void)state;
    const float hours[] = {0, 5.6f, 12.5f, 19.2f, 19.8f};
    harness_size(48, 27);
    harness.frame.show_aim = true;
    /* What costs most to change changes least often. */
    for (int i = 0; i < QUALITY_COUNT * GROUND_COUNT * ARRAY_COUNT(hours) * WEATHER_COUNT; i++) {
        WorldSettings settings = quiet_settings();
        settings.weather = (Weather)(i % WEATHER_COUNT);
        int light = i / WEATHER_COUNT, scenery = light / ARRAY_COUNT(hours);
        settings.hour = hours[light % ARRAY_COUNT(hours)];
        settings.ground = (Ground)(scenery % GROUND_COUNT);
        harness.frame.quality = (Quality)(scenery / GROUND_COUNT);
        harness_new_world(settings);
        harness_look((vec3s){{3 * sinf((float)i), 1, 3}}, TARGET_CENTRE, 1.2f);
        harness_draw(&shot);
    }
}

static void watch_a_shot(CommandType aim, EventType outcome) {
    order(harness.world, aim);
    order(harness.world, COMMAND_FIRE);
    harness_look((vec3s){{1, 1.2f, 9.5f}}, LAUNCHER_SITE, 1);
    run(harness.world, 3);
    harness_draw(&shot);
    Event impact = run_to_impact(harness.world);
    assert_int_equal(impact.type, outcome);
    harness_look(glms_vec3_add(impact.position, (vec3s){{1, 0.8f, 3}}), impact.position, 1);
    for (int ticks = 2; ticks < 100; ticks *= 3) {
        harness.frame.alpha = ticks == 2 ? 0 : 0.5f;
        harness_draw(&shot);
        run(harness.world, ticks);
    }
}

void a_hit_a_splash_and_a_round_are_drawn_whole(void **state) {
    (void)state;
    harness_size(64, 36);
    harness.frame.show_aim = true;
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        harness.frame.quality = quality;
        harness_new_world(quiet_settings());
        watch_a_shot(COMMAND_AIM_TARGET, EVENT_HIT);
        watch_a_shot(COMMAND_AIM_WATER, EVENT_SPLASH);
        order(harness.world, COMMAND_ROUND_START);
        fire_at(harness.world, 9, 0);
        run(harness.world, 150);
        harness_look((vec3s){{0, 7, 12}}, glms_vec3_zero(), 1.2f);
        harness_draw(&shot);
    }
}

void any_view_in_any_window_is_drawn_whole(void **state) {
    (void)state;
    const struct {
        vec3s eye, at;
        int width, height;
    } views[] = {
        {{{0, 2, 0}}, {{0, 9, 0}}, 33, 33},         /* up, with the zenith in a pixel's centre */
        {{{0, 2, 0}}, {{0, 0, 0}}, 33, 33},         /* down, on the middle of the pond's mesh */
        {{{0, 120, 0}}, {{0, 0, 0}}, 33, 33},       /* down on the trees' edges */
        {{{0, 3, -3}}, {{0, 0, -3}}, 33, 33},       /* down through the smoke */
        {{{0, 0.12f, 4}}, {{0, 0.12f, 0}}, 33, 33}, /* skimming the water */
        {{{0, 50, 0}}, {{0, 40, -99}}, 128, 36},    /* out to the end of the land */
        {rig_within_reach(glms_vec3_broadcast(1e4f)), {{500, 0, 500}}, 128, 36},
        {{{0, 2, 11}}, {{0, 1, 0}}, 27, 64},
        {{{0, 2, 11}}, {{0, 1, 0}}, 1, 1},
        {{{0, 2, 11}}, {{0, 1, 0}}, 1, 200},
        {{{0, 2, 11}}, {{0, 1, 0}}, 200, 1},
    };
    WorldSettings settings = quiet_settings();
    settings.weather = WEATHER_SHOWER;
    harness_new_world(settings);
    order(harness.world, COMMAND_FIRE);
    run_to_impact(harness.world);
    run(harness.world, 20);
    for (int i = 0; i < QUALITY_COUNT * ARRAY_COUNT(views); i++) {
        int view = i % ARRAY_COUNT(views);
        harness.frame.quality = (Quality)(i / ARRAY_COUNT(views));
        harness_size(views[view].width, views[view].height);
        harness_look(views[view].eye, views[view].at, 1.1f);
        harness_draw(&shot);
    }
}

static void the_wildest_water_is_drawn_whole(void **state) {
    (void)state;
    WorldSettings settings = quiet_settings();
    settings.water_model = RIPPLE_EIGHT_PIXEL;
    settings.water_damping = 0;
    settings.rain_rate = 20000;
    for (settings.scene = SCENE_RANGE; settings.scene <= SCENE_PICTURE; settings.scene++) {
        harness_new_world(settings);
        apply(harness.world, (Command){.type = COMMAND_BLOB, .drop = {0.5f, 0.6f, 12, 100}});
        run(harness.world, 20);
        shoot_at_every_quality();
    }
}

/* Which is what lets a recording or a screenshot draw only the frames that it writes. */
static void a_frame_owes_nothing_to_those_before_it(void **state) {
    (void)state;
    WorldSettings other = quiet_settings();
    other.weather = WEATHER_STORM;
    other.ground = GROUND_DESERT;
    other.hour = 7;
    other.water_grid = 64;
    World *other_world = make_world(other, 2);
    order(other_world, COMMAND_FIRE);
    run_to_impact(other_world);
    run(other_world, 20);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        harness.frame.quality = quality;
        Frame frame = harness.frame;
        harness_draw(&shot);
        harness.frame.world = other_world;
        harness_look((vec3s){{3, 1, 0}}, TARGET_CENTRE, 1);
        harness_draw(&again);
        assert_between(shot_change(&shot, &again), 10, 255);
        harness.frame = frame;
        harness_draw(&again);
        assert_near(shot_change(&shot, &again), 0, 0);
    }
    world_destroy(other_world);
}

static void draw_in(Viewport *viewport, int width, int height, Screenshot *result) {
    Viewport *own = harness.viewport;
    harness.viewport = viewport;
    harness_size(width, height);
    harness_draw(result);
    harness.viewport = own;
}

static void viewports_share_a_renderer_and_keep_their_own_sizes_and_slides(void **state) {
    (void)state;
    Error error;
    Viewport *second = viewport_create(&error);
    assert_non_null(second);
    viewport_set_slide(second, SLIDE_CURRENT, &(Picture){1, 1, (uint8_t[]){0, 0, 200, 255}});
    WorldSettings settings = quiet_settings();
    harness.frame.quality = QUALITY_HIGH;
    for (int i = 0; i < 2; i++) {
        settings.scene = i ? SCENE_PICTURE : SCENE_RANGE;
        harness_new_world(settings);
        draw_in(harness.viewport, 96, 54, &shot);
        View view = harness.frame.view;
        harness_look((vec3s){{3, 1, 0}}, TARGET_CENTRE, 1);
        draw_in(second, 40, 70, &again);
        if (settings.scene == SCENE_PICTURE) assert_int_equal(again.pixels[0][2], 200);
        harness.frame.view = view;
        draw_in(harness.viewport, 96, 54, &again);
        assert_near(shot_change(&shot, &again), 0, 0);
    }
    viewport_destroy(second);
}

const struct CMUnitTest soundness_tests[] = {
    harness_test(every_weather_hour_ground_and_quality_is_drawn_whole),
    harness_test(a_hit_a_splash_and_a_round_are_drawn_whole),
    harness_test(any_view_in_any_window_is_drawn_whole),
    harness_test(the_wildest_water_is_drawn_whole),
    harness_test(a_frame_owes_nothing_to_those_before_it),
    harness_test(viewports_share_a_renderer_and_keep_their_own_sizes_and_slides),
    {0},
};
