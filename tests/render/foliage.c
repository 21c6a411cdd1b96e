/* Plants, grass and the sky. Most of these measure a red maple, alone on a green lawn. */
#include "render/foliage/planting.h"
#include "render/frame_tests.h"
#include "render/harness.h"

#include <string.h>

#define TREE_HEIGHT 4.0f

static Screenshot before, after;
static const vec2s site = {{-16, 0}};

/* Returns its foot. */
static vec3s plant_alone(PropKind kind, Species species, vec2s place, float height, bool is_mown) {
    static Level level;
    level = *built_in("meadow");
    memset(level.scatters, 0, sizeof level.scatters);
    level.polyline_count = level.flower_bed_count = level.knoll_count = level.body_count = 0;
    level.lawn = is_mown ? (Area){{{-200, -200}}, {{200, 200}}} : (Area){0};
    level.prop_count = height > 0;
    level.props[0] = (PlacedProp){kind, species, place, height, {true, true}};
    assert_true(world_set_level(harness.world, &level));
    return (vec3s){{place.x, terrain_height(&harness.world->terrain, place.x, place.y), place.y}};
}

static void look_from(vec3s offset, vec3s at, float field_of_view) {
    harness_look(glms_vec3_add(at, offset), at, field_of_view);
}

typedef struct {
    float area;
    vec2s middle, deviation;
} Blot;

/* In pixels. */
static Blot find_red(const Screenshot *shot) {
    Blot blot = {0};
    for (int i = 0; i < shot->width * shot->height; i++) {
        if (shot->pixels[i][0] < 1.3f * (float)shot->pixels[i][1]) continue;
        int row = i / shot->width;
        vec2s pixel = {{(float)(i % shot->width) + 0.5f, (float)row + 0.5f}};
        blot.area++;
        blot.middle = glms_vec2_add(blot.middle, pixel);
        blot.deviation = glms_vec2_muladd(pixel, pixel, blot.deviation);
    }
    assert_true(blot.area > 20);
    blot.middle = glms_vec2_divs(blot.middle, blot.area);
    for (int axis = 0; axis < 2; axis++)
        blot.deviation.raw[axis] =
            sqrtf(blot.deviation.raw[axis] / blot.area - glm_pow2(blot.middle.raw[axis]));
    return blot;
}

/* A disc's standard deviation is half of its radius. A card would lie to one side of its foot. */
static void from_above_a_crown_is_a_disc_round_its_trunk(void **state) {
    (void)state;
    vec3s foot = plant_alone(PROP_TREE, SPECIES_MAPLE, site, TREE_HEIGHT, true);
    vec3s heart = glms_vec3_muladds(GLMS_YUP, 0.6f * TREE_HEIGHT, foot);
    harness_size(120, 120);
    look_from((vec3s){{0, 14, 0.01f}}, heart, 0.45f);
    float radius =
        glms_vec2_distance(harness_project(heart),
                           harness_project(glms_vec3_muladds(GLMS_XUP, 0.5f * TREE_HEIGHT, heart)));
    for (Quality quality = 0; quality < QUALITY_COUNT; quality += QUALITY_HIGH) {
        harness.frame.quality = quality;
        harness_draw(&after);
        Blot crown = find_red(&after);
        assert_between(glms_vec2_distance(crown.middle, harness_project(foot)), 0, 0.2 * radius);
        for (int axis = 0; axis < 2; axis++)
            assert_between(crown.deviation.raw[axis], 0.4 * radius, 0.65 * radius);
        assert_between(crown.area / (GLM_PIf * radius * radius), 0.6, 1.4);
    }
}

/* From masses, through the change, to leaves. Only the lens changes, so nothing else should. */
static void a_crown_keeps_its_area_at_every_detail(void **state) {
    (void)state;
    vec3s heart = glms_vec3_muladds(GLMS_YUP, 0.6f * TREE_HEIGHT,
                                    plant_alone(PROP_TREE, SPECIES_MAPLE, site, TREE_HEIGHT, true));
    harness.frame.quality = QUALITY_HIGH;
    harness_size(160, 120);
    float least = INFINITY, most = 0;
    for (int pixels = 50; pixels <= 120; pixels += 7) {
        const float distance = 20;
        float half_height = TREE_HEIGHT * 60 / (float)pixels;
        look_from((vec3s){{-0.96f * distance, 0.28f * distance, 0}}, heart,
                  2 * atanf(half_height / distance));
        harness_draw(&after);
        float area = find_red(&after).area / (float)(pixels * pixels);
        least = fminf(least, area);
        most = fmaxf(most, area);
    }
    assert_between(most / least, 1, 1.3);
}

static void blast_at(vec3s place, int ticks_ago) {
    World *world = harness.world;
    world->recent_count = 1;
    world->recent[0] = (Event){EVENT_GROUND, world->tick - (uint64_t)ticks_ago, .position = place};
}

static void a_tree_bends_away_from_a_blast_and_comes_back(void **state) {
    (void)state;
    vec3s foot = plant_alone(PROP_TREE, SPECIES_MAPLE, site, TREE_HEIGHT, true);
    harness.world->tick = 600;
    harness_size(160, 120);
    look_from((vec3s){{0, 0, 9}}, glms_vec3_muladds(GLMS_YUP, 0.7f * TREE_HEIGHT, foot), 0.45f);
    harness_draw(&before);
    float at_rest = find_red(&before).middle.x;
    for (int side = -1; side <= 1; side += 2) {
        vec3s place = glms_vec3_muladds(GLMS_XUP, 3 * (float)side, foot);
        blast_at(place, 16);
        harness_draw(&after);
        assert_between((at_rest - find_red(&after).middle.x) * (float)side, 0.4, 8);
        blast_at(place, 3 * TICKS_PER_SECOND);
        harness_draw(&after);
        assert_between(find_red(&after).middle.x, at_rest - 0.05, at_rest + 0.05);
    }
}

/* The ground itself keeps still, so whatever moves is a blade. */
static void blades_cover_the_turf_near_the_eye_and_move_in_the_wind(void **state) {
    (void)state;
    vec3s foot = plant_alone(PROP_TREE, SPECIES_ANY, site, 0, false);
    harness_size(96, 96);
    look_from((vec3s){{0, 0.6f, 1.2f}}, foot, 0.5f);
    harness_draw(&before);
    harness.world->tick += 25;
    harness_draw(&after);
    for (int block = 0; block < 16; block++) {
        int moved = 0;
        for (int i = 0; i < 24 * 24; i++)
            moved += shot_change_at(&before, &after, block % 4 * 24 + i % 24,
                                    block / 4 * 24 + i / 24) > 6;
        assert_between(moved, 20, 24 * 24);
    }
}

static void reeds_stand_on_the_bed_and_show_from_under_the_water(void **state) {
    (void)state;
    vec2s place = on_ground(OPEN_WATER);
    vec3s foot = plant_alone(PROP_REEDS, SPECIES_ANY, place, 0, true);
    vec3s half_way = {{foot.x, foot.y / 2, foot.z}};
    harness_size(96, 96);
    look_from((vec3s){{0, 0, 1.5f}}, half_way, 0.25f);
    harness_draw(&before);
    plant_alone(PROP_REEDS, SPECIES_ANY, place, 1, true);
    harness_draw(&after);
    int changed = 0;
    for (int x = 0; x < after.width; x++)
        changed += shot_change_at(&before, &after, x, after.height / 2) > 12;
    assert_between(changed, after.width / 4.0, after.width);
}

static void wild_flowers_keep_off_the_water_the_path_and_the_lawn(void **state) {
    (void)state;
    static Planting planting;
    static Terrain terrain;
    static const Scenery bare;
    for (int i = 0; i < 2; i++) {
        terrain_build(&terrain, built_in(i ? "garden" : "meadow"));
        terrain.level.flower_bed_count = 0;
        planting_lay_out(&planting, &terrain, &bare, 1);
        assert_in_range(planting.count, 500, PLANT_CAPACITY - SCENERY_CAPACITY);
        for (const Plant *plant = planting.plants; plant < planting.plants + planting.count;
             plant++) {
            vec2s place = on_ground(plant->instance.foot);
            assert_true(plant->instance.foot.y > 0);
            assert_true(level_distance_to_path(&terrain.level, terrain.ground, place) > 0);
            assert_false(area_contains(terrain.level.lawn, place));
        }
    }
}

/* Rings of equal area round the zenith should hold about equally many. */
static void stars_lie_in_no_rings(void **state) {
    (void)state;
    enum { RINGS = 8, SIDE = 120 };
    WorldSettings settings = quiet_settings();
    settings.hour = 23;
    harness_new_world(settings);
    harness_size(SIDE, SIDE);
    int stars[RINGS] = {0}, total = 0;
    /* The clouds turn, and so hide different stars each time. */
    for (int moment = 0; moment < 3; moment++) {
        harness.world->tick += 800ull * TICKS_PER_SECOND;
        harness_look((vec3s){{0, 1, 0}}, (vec3s){{0, 101, 0.1f}}, 0.4f);
        harness_draw(&after);
        for (int y = 1; y < SIDE - 1; y++)
            for (int x = 1; x < SIDE - 1; x++) {
                float around =
                    fmaxf(fmaxf(shot_grey(&after, x - 1, y), shot_grey(&after, x + 1, y)),
                          fmaxf(shot_grey(&after, x, y - 1), shot_grey(&after, x, y + 1)));
                int ring = RINGS *
                           ((2 * x - SIDE) * (2 * x - SIDE) + (2 * y - SIDE) * (2 * y - SIDE)) /
                           (SIDE * SIDE);
                if (ring >= RINGS || shot_grey(&after, x, y) < around + 5) continue;
                stars[ring]++;
                total++;
            }
    }
    assert_true(total > 20 * RINGS);
    for (int ring = 0; ring < RINGS; ring++)
        assert_between(stars[ring], 0.45 * total / RINGS, 1.7 * total / RINGS);
}

const struct CMUnitTest foliage_tests[] = {
    harness_test(from_above_a_crown_is_a_disc_round_its_trunk),
    harness_test(a_crown_keeps_its_area_at_every_detail),
    harness_test(a_tree_bends_away_from_a_blast_and_comes_back),
    harness_test(blades_cover_the_turf_near_the_eye_and_move_in_the_wind),
    harness_test(reeds_stand_on_the_bed_and_show_from_under_the_water),
    harness_test(wild_flowers_keep_off_the_water_the_path_and_the_lawn),
    harness_test(stars_lie_in_no_rings),
    {0},
};
