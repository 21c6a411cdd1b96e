/* The land, the beach and the pond's bed. */
#include "render/frame_tests.h"
#include "render/harness.h"
#include "render/terrain/ground_map.h"

static Screenshot before, after;

static vec3s on_land(vec2s place) {
    return (vec3s){{place.x, terrain_height(&harness.world->terrain, place.x, place.y), place.y}};
}

static void look_down_at(vec3s place, float height, float field_of_view) {
    harness_look(glms_vec3_add(place, (vec3s){{0, height, 0.01f * height}}), place, field_of_view);
}

static bool is_green_at(const Screenshot *shot, vec3s place) {
    vec2s pixel = harness_project(place);
    const uint8_t *colour = shot->pixels[(int)pixel.y * shot->width + (int)pixel.x];
    return colour[1] > colour[0];
}

static float mean_grey(const Screenshot *shot) {
    float sum = 0;
    for (int i = 0; i < shot->width * shot->height; i++)
        sum += shot_grey(shot, i % shot->width, i / shot->width);
    return sum / (float)(shot->width * shot->height);
}

/* So no triangle that the path crosses is given to the shader that draws only turf. */
static void the_path_is_bare_all_along_with_turf_beside_it(void **state) {
    (void)state;
    const Level *level = &harness.world->terrain.level;
    const Polyline *path = level->polylines;
    while (path->kind != POLYLINE_PATH) path++;
    harness_size(48, 48);
    int places = 0, bare = 0, green_beside = 0;
    for (int metres = 1; metres < (int)polyline_length(level, path); metres += 2) {
        vec2s place = polyline_place(level, path, (float)metres);
        if (glms_vec2_norm(place) > 20) continue;
        vec2s way = glms_vec2_sub(polyline_place(level, path, (float)metres + 1), place);
        vec2s beside = glms_vec2_muladds((vec2s){{-way.y, way.x}}, path->size, place);
        look_down_at(on_land(place), 1.5f, 1.4f);
        harness_draw(&after);
        places++;
        bare += !is_green_at(&after, on_land(place));
        green_beside += is_green_at(&after, on_land(beside));
    }
    assert_true(places > 15);
    assert_int_equal(bare, places);
    assert_between(green_beside, 0.8 * places, places); /* there are flowers and stones too */
}

static void turf_stops_short_of_a_beach_and_runs_up_to_a_wall(void **state) {
    (void)state;
    static Terrain garden;
    terrain_build(&garden, built_in("garden"));
    int by_beach = 0, by_wall = 0;
    for (int i = 0; i < 160 * 160; i++) {
        int row = i / 160;
        vec2s place = {{0.1f * (float)(i % 160) - 8, 0.1f * (float)row - 8}};
        if (terrain_distance_inland(meadow(), place.x, place.y) < 0.05f) {
            assert_true(ground_into_turf(meadow(), place.x, place.y) < 0);
            by_beach++;
        }
        float from_wall = terrain_distance_inland(&garden, place.x, place.y);
        if (from_wall > 0 && from_wall < 0.4f &&
            level_distance_to_path(&garden.level, garden.ground, place) > 0.3f) {
            assert_true(ground_into_turf(&garden, place.x, place.y) > 0);
            by_wall++;
        }
    }
    assert_true(by_beach > 100 && by_wall > 100);
}

static void wet_sand_is_dark_and_dries_as_it_was(void **state) {
    (void)state;
    Foam *foam = &harness.world->foam;
    vec2s sand = {{-1.2f, 6}};
    while (terrain_height(meadow(), sand.x, sand.y) < 0.07f) sand.y += 0.01f;
    harness_size(32, 32);
    look_down_at(on_land(sand), 1, 0.12f);
    harness_draw(&before);

    for (int i = 0; i < foam->shore_count; i++) foam->shore[i].wet_height = HIGHEST_RUN_UP;
    harness_draw(&after);
    assert_between(mean_grey(&after) / mean_grey(&before), 0.5, 0.85);

    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++)
        foam_step(foam, harness.world->ripples, harness.world->swell);
    harness_draw(&after);
    assert_true(shot_change(&before, &after) == 0);
}

const struct CMUnitTest ground_tests[] = {
    harness_test(the_path_is_bare_all_along_with_turf_beside_it),
    harness_test(turf_stops_short_of_a_beach_and_runs_up_to_a_wall),
    harness_test(wet_sand_is_dark_and_dries_as_it_was),
    {0},
};
