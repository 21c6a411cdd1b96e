/* Creatures are drawn where, and as large as, the simulation has them. */
#include "render/frame_tests.h"

enum { WIDTH = 128, HEIGHT = 96, CLEAR_CHANGE = 30 };

static Screenshot without, with;

/* Returns the meadow's life, and leaves the pond empty of it. */
static const Life *take_life(WorldSettings settings) {
    static Life life;
    settings.life = true;
    settings.hour = 12.5f;
    harness_new_world(settings);
    harness_size(WIDTH, HEIGHT);
    life = harness.world->life;
    harness.world->life = (Life){0};
    bodies_remove_loose(&harness.world->bodies);
    return &life;
}

/* A white one, which lies straight and still, and faces +X. */
static Koi *put_koi(vec3s place) {
    KoiPose pose = {place, .forward = {{1, 0, 0}}};
    harness.world->life.koi_count = 1;
    harness.world->life.koi[0] = (Koi){pose, pose, KOI_TANCHO, .length = 0.6f};
    return &harness.world->life.koi[0];
}

/* The box round the pixels that something has made clearly redder. Its shadow only darkens them. */
static Area brightened(void) {
    Area box = {{{WIDTH, HEIGHT}}, {{0, 0}}};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            if (with.pixels[y * WIDTH + x][0] < without.pixels[y * WIDTH + x][0] + CLEAR_CHANGE)
                continue;
            box.low = glms_vec2_minv(box.low, (vec2s){{(float)x, (float)y}});
            box.high = glms_vec2_maxv(box.high, (vec2s){{(float)x + 1, (float)y + 1}});
        }
    return box;
}

static void a_koi_is_as_long_as_the_simulation_says_and_bends_into_its_turn(void **state) {
    (void)state;
    take_life(quiet_settings());
    vec3s place = glms_vec3_muladds(GLMS_YUP, -0.13f, OPEN_WATER);
    harness_look(glms_vec3_add(OPEN_WATER, (vec3s){{0, 3, 0.01f}}), OPEN_WATER, 0.25f);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        harness.frame.quality = quality;
        harness.world->life.koi_count = 0;
        harness_draw(&without);
        Koi *koi = put_koi(place);
        harness_draw(&with);
        Area straight = brightened();
        float mouth = harness_project(koi_mouth(koi)).x,
              length = (mouth - harness_project(place).x) / KOI_PIVOT;
        assert_near(straight.high.x, mouth, 3);
        /* The faint tips of its tail trail beyond its length. */
        assert_between((straight.high.x - straight.low.x) / length, 0.7, 1.15);

        /* Its left is -Z, which is up the screen. */
        koi->pose.bend = koi->pose_before.bend = (vec2s){{2.5f, 2.5f}};
        harness_draw(&with);
        assert_between((straight.low.y - brightened().low.y) / length, 0.04, 0.4);
    }
}

static void a_duck_spreads_its_wings_to_their_span(void **state) {
    (void)state;
    const Life *life = take_life(quiet_settings());
    Duck *drake = &harness.world->life.ducks[0];
    *drake = life->ducks[DUCK_DRAKE];
    drake->pose = (DuckPose){{{0, 20, 0}}, .heading = {{0, 1}}, .wingbeat = 0.6f};
    /* Only the sky is behind it. */
    harness_look((vec3s){{0, 17, 0.5f}}, drake->pose.position, 0.3f);
    float length = harness_project((vec3s){{drake->length, 20, 0}}).x - WIDTH / 2.0f;
    harness_draw(&without);
    harness.world->life.duck_count = 1;
    for (int spread = 0; spread < 2; spread++) {
        drake->pose.posture.wings = (float)spread;
        drake->pose_before = drake->pose;
        harness_draw(&with);
        int left = WIDTH, right = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            if (shot_change_at(&with, &without, i % WIDTH, i / WIDTH) < CLEAR_CHANGE) continue;
            left = i % WIDTH < left ? i % WIDTH : left;
            right = i % WIDTH >= right ? i % WIDTH + 1 : right;
        }
        assert_near(left + right, WIDTH, 2);
        /* A mallard's span is about one and a half times its length. */
        assert_near((float)(right - left) / fabsf(length), spread ? 1.55 : 0.42, 0.15);
    }
}

static void a_pad_has_its_area_from_above_and_shows_from_below(void **state) {
    (void)state;
    const Life *life = take_life(quiet_settings());
    Lily *pad = &harness.world->life.lilies[0];
    *pad = life->lilies[0];
    pad->pose.place = pad->pose_before.place = on_ground(OPEN_WATER);
    pad->root = glms_vec3_muladds(GLMS_YUP, -0.5f, OPEN_WATER);
    harness.frame.quality = QUALITY_MEDIUM;
    for (int below = 0; below < 2; below++) {
        /* The view is so narrow that the pad's shadow and stem are mostly behind it. */
        harness_look(glms_vec3_add(OPEN_WATER, (vec3s){{0, below ? -0.5f : 3, 0.01f}}), OPEN_WATER,
                     below ? 1.1f : 0.2f);
        harness.world->life.lily_count = 0;
        harness_draw(&without);
        harness.world->life.lily_count = 1;
        harness_draw(&with);
        int green = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            green += with.pixels[i][1] - with.pixels[i][2] >
                     without.pixels[i][1] - without.pixels[i][2] + 12;
        float radius =
            harness_project(glms_vec3_muladds(GLMS_XUP, pad->radius, OPEN_WATER)).x - WIDTH / 2.0f;
        assert_between((float)green / (GLM_PIf * radius * radius), 0.75, 1.05);
    }
}

static void a_koi_over_the_picture_is_above_the_water_that_it_stirs(void **state) {
    (void)state;
    WorldSettings settings = quiet_settings();
    settings.scene = SCENE_PICTURE;
    settings.koi = true;
    take_life(settings);
    apply(harness.world, (Command){.type = COMMAND_WATER_SIZE, .water_size = {WIDTH, HEIGHT}});
    harness.world->life.koi_count = 0;
    harness_draw(&without);
    Koi *koi = put_koi((vec3s){{0.5f, -0.13f, -0.6f}});
    harness_draw(&with);
    const float pixels_a_metre = WIDTH / PICTURE_POND_SIZE;
    Area box = brightened();
    assert_near(box.high.x, WIDTH / 2.0f + koi_mouth(koi).x * pixels_a_metre, 2);
    assert_near((box.low.y + box.high.y) / 2, HEIGHT / 2.0f - 0.6f * pixels_a_metre, 2);
    assert_int_equal(shot_change_at(&with, &without, 5, HEIGHT - 5), 0);
}

static void fireflies_come_out_at_night_unless_life_is_off(void **state) {
    (void)state;
    WorldSettings settings = quiet_settings();
    settings.hour = 23;
    harness_new_world(settings);
    harness_size(WIDTH, HEIGHT);
    harness_look((vec3s){{0, 2, 6}}, OPEN_WATER, 1);
    harness_draw(&without);
    harness.world->settings.life = true;
    harness_draw(&with);
    int glowing = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        glowing += with.pixels[i][1] > without.pixels[i][1] + CLEAR_CHANGE;
    assert_between(glowing, 10, WIDTH * HEIGHT / 8.0);
}

const struct CMUnitTest life_tests[] = {
    harness_test(a_koi_is_as_long_as_the_simulation_says_and_bends_into_its_turn),
    harness_test(a_duck_spreads_its_wings_to_their_span),
    harness_test(a_pad_has_its_area_from_above_and_shows_from_below),
    harness_test(a_koi_over_the_picture_is_above_the_water_that_it_stirs),
    harness_test(fireflies_come_out_at_night_unless_life_is_off),
    {0},
};
