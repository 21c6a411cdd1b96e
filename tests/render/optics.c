/* The pond bends, gathers and mirrors light as water does. */
#include "meadow.h"
#include "render/easel.h"
#include "render/frame_tests.h"
#include "sim/pond.h"

enum { SIDE = 96, SEARCH = 20 };

#define EYE_HEIGHT 3.0f

static Shot calm, stirred;

/* From straight above, where next to nothing is mirrored. The shot is `metres` across. */
static void look_down_on_open_water(float metres) {
    WorldSettings settings = quiet_settings();
    settings.water_grid = 384;
    easel_stage(settings);
    easel_size(SIDE, SIDE);
    easel_look(glms_vec3_muladds(GLMS_YUP, EYE_HEIGHT, OPEN_WATER), OPEN_WATER, 0.1f);
    easel.frame.view.field_of_view *=
        metres / (2 * EYE_HEIGHT * view_half_extent(&easel.frame.view, 1).x);
}

static vec2s open_water_in_cells(void) {
    return water_uv_to_cells(water_uv_under(OPEN_WATER), &easel.world->ripples);
}

/* The whole surface becomes a slope, or a bowl round the open water. */
static void shape_water(vec2s slope, float curvature) {
    Water *water = &easel.world->ripples;
    vec2s middle = open_water_in_cells();
    water->calm = false;
    for (int row = 0; row < water->desc.height; row++)
        for (int column = 0; column < water->desc.width; column++) {
            vec2s place = glms_vec2_sub((vec2s){{(float)column, (float)row}}, middle);
            int cell = row * water->stride + column;
            water->now[cell] = water->before[cell] =
                glms_vec2_dot(slope, place) + curvature * glms_vec2_norm2(place) / 4;
        }
}

/* By how many pixels the middle of the calm shot has moved in the stirred one. */
static vec2s find_shift(void) {
    vec2s best = {0};
    float least = INFINITY;
    for (int down = -SEARCH; down <= SEARCH; down++)
        for (int right = -SEARCH; right <= SEARCH; right++) {
            float misfit = 0;
            for (int y = SEARCH; y < SIDE - SEARCH; y += 3)
                for (int x = SEARCH; x < SIDE - SEARCH; x += 3)
                    misfit +=
                        fabsf(shot_grey(&stirred, x + right, y + down) - shot_grey(&calm, x, y));
            if (misfit < least) best = (vec2s){{(float)right, (float)down}};
            least = fminf(least, misfit);
        }
    return best;
}

void a_slope_shifts_the_bed_as_refraction_does(void **state) {
    (void)state;
    const float metres = 0.5f, slope = 0.12f;
    const vec2s uphills[] = {{{1, 0}}, {{0, -1}}};
    look_down_on_open_water(metres);
    easel.frame.water_light = false;
    /* Snell's law: a ray from above bends towards the high side, so the bed slides downhill. */
    float depth = -terrain_height(meadow(), OPEN_WATER.x, OPEN_WATER.z);
    float pixels = depth * tanf(atanf(slope) - asinf(sinf(atanf(slope)) / 1.333f)) * SIDE / metres;
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        vec2s uphill = uphills[quality % 2];
        easel.frame.quality = quality;
        water_flatten(&easel.world->ripples);
        easel_shoot(&calm);
        shape_water(glms_vec2_scale(uphill, slope), 0);
        easel_shoot(&stirred);
        vec2s shift = find_shift();
        /* Gentle slopes are drawn steeper than they are, on purpose. */
        assert_between(-glms_vec2_dot(shift, uphill), 0.6 * pixels, 4 * pixels);
        assert_near(glms_vec2_cross(shift, uphill), 0, 1);
    }
}

static void drop_and_wait(int ticks) {
    vec2s middle = open_water_in_cells();
    water_add_crater(&easel.world->ripples, middle.x, middle.y, 2, 3);
    for (int tick = 0; tick < ticks; tick++) water_step(&easel.world->ripples, &(Cpu){0});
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

void a_drop_displaces_the_bed_under_its_ring_and_nowhere_else(void **state) {
    (void)state;
    look_down_on_open_water(2);
    easel.frame.water_light = false;
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        easel.frame.quality = quality;
        water_flatten(&easel.world->ripples);
        easel_shoot(&calm);
        drop_and_wait(6);
        easel_shoot(&stirred);
        assert_between(change_between(0, 14), 2, 255);
        assert_between(change_between(40, SIDE), 0, 0.2);
    }
}

/* The same water, with and without its highlights and caustics. */
static void shoot_unlit_and_lit(void) {
    easel.frame.water_light = false;
    easel_shoot(&calm);
    easel.frame.water_light = true;
    easel_shoot(&stirred);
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

void crests_brighten_the_bed_and_troughs_darken_it(void **state) {
    (void)state;
    look_down_on_open_water(0.3f);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        easel.frame.quality = quality;
        assert_near(mean_gain(0), 1, 0.01);
        assert_between(mean_gain(-0.04f), 1.03, 3);
        assert_between(mean_gain(0.04f), 0.3, 0.97);
    }
}

void a_ring_throws_a_bright_ring_on_the_bed(void **state) {
    (void)state;
    look_down_on_open_water(2);
    drop_and_wait(10);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        easel.frame.quality = quality;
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

void a_ring_on_a_picture_is_round_in_any_window(void **state) {
    (void)state;
    const int sizes[][2] = {{256, 72}, {72, 128}};
    WorldSettings settings = quiet_settings();
    settings.scene = SCENE_PICTURE;
    for (int i = 0; i < 2; i++) {
        int width = sizes[i][0], height = sizes[i][1];
        easel_stage(settings);
        easel_size(width, height);
        apply(easel.world, (Command){.type = COMMAND_WATER_SIZE, .water_size = {width, height}});
        easel_shoot(&calm);
        apply(easel.world, (Command){.type = COMMAND_DROP, .drop = {0.5f, 0.5f, 2, 2}});
        run(easel.world, 15);
        easel_shoot(&stirred);
        vec2s spread = spread_of_change();
        assert_between(spread.x, 3, 25);
        assert_near(spread.y / spread.x, 1, 0.1);
    }
}

static double change_round(vec3s place) {
    vec2s pixel = easel_project(place);
    double sum = 0;
    for (int i = 0; i < 25; i++)
        sum += shot_change_at(&calm, &stirred, (int)pixel.x + i % 5 - 2, (int)pixel.y + i / 5 - 2);
    return sum / 25;
}

/* Bursting the target changes its image in the water, and not the water beside that. */
void the_target_shows_where_a_mirror_would_put_it(void **state) {
    (void)state;
    vec3s image = glms_vec3_add(TARGET_CENTRE, (vec3s){{0, 0.3f, TARGET_SIZE / 2}});
    image.y = -image.y;
    easel_look((vec3s){{0, 0.5f, 4}}, TARGET_SITE, 0.6f);
    easel_size(128, 72);
    Target whole = easel.world->bodies.targets[0], burst = whole;
    for (int hit = 0; hit < TARGET_HIT_LIMIT; hit++) target_hit(&burst);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) target_step(&burst);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        easel.frame.quality = quality;
        easel.world->bodies.targets[0] = whole;
        easel_shoot(&calm);
        easel.world->bodies.targets[0] = burst;
        easel_shoot(&stirred);
        assert_between(change_round(image), 6, 255);
        for (int side = -1; side <= 1; side += 2)
            assert_between(change_round(glms_vec3_muladds(GLMS_XUP, 1.3f * (float)side, image)), 0,
                           1.5);
    }
}
