#include "meadow.h"
#include "unit.h"

#include "app/input/input.h"

static World *world;

static int make_world(void **state) {
    (void)state;
    WorldSettings settings = WORLD_DEFAULTS;
    settings.water_grid = 64;
    world = world_create(&meadow()->level, &settings, 1, FASTEST_CPU);
    return !world;
}

static int free_world(void **state) {
    (void)state;
    world_destroy(world);
    return 0;
}

static Pick pick_towards(vec3s eye, vec3s place, float aspect) {
    View view = view_looking_at(eye, (vec3s){{0.5f, 0, 0}}, 1.2f);
    vec2s point;
    assert_true(view_project(&view, aspect, place, &point));
    return pick_in_view(world, &view, aspect, (vec2s){{(1 + point.x) / 2, (1 - point.y) / 2}});
}

static void a_place_is_found_again_from_its_pixel_at_any_shape_of_window(void **state) {
    (void)state;
    const float aspects[] = {9 / 16.0f, 1, 16 / 9.0f, 32 / 9.0f};
    Random random = random_seeded(1, STREAM_RAIN);
    int wet = 0, dry = 0;
    for (int i = 0; i < 400; i++) {
        float x = random_between(&random, -9, 9), z = random_between(&random, 0, 9);
        vec3s place = {{x, fmaxf(terrain_height(meadow(), x, z), 0), z}};
        if (terrain_surface(meadow(), x, z) > place.y + 0.002f) continue; /* under a boulder */
        vec3s eye = {{0, 25, 12}};
        if (structures_cast(&meadow()->structures, eye, place) <= 1) continue;
        Pick pick = pick_towards(eye, place, aspects[i % 4]);
        assert_near(glms_vec3_distance(pick.position, place), 0, 0.002);
        assert_int_equal(pick.kind, terrain_is_water(meadow(), x, z) ? PICK_WATER : PICK_GROUND);
        assert_near(pick.spot.u, (x + 8) / 16, 0.001);
        assert_near(pick.spot.v, (z + 8) / 16, 0.001);
        *(pick.kind == PICK_WATER ? &wet : &dry) += 1;
    }
    assert_true(wet > 50 && dry > 50);
}

static void the_target_and_crates_hide_what_is_behind_them(void **state) {
    (void)state;
    vec3s eye = {{0, 2, 9}}, face = glms_vec3_add(TARGET_SITE, (vec3s){{0.55f, 1, 0.6f}});
    assert_int_equal(pick_towards(eye, face, 1).kind, PICK_TARGET);
    face.x += 0.1f;
    assert_int_not_equal(pick_towards(eye, face, 1).kind, PICK_TARGET);

    BodyPose pose = {{{2, 0.1f, 2}}, {{0, 1, 0}}, {{0.6f, 0, 0.8f}}};
    vec3s lid = {{2.1f, 0.4f, 2}};
    assert_int_equal(pick_towards(eye, lid, 1).kind, PICK_WATER);
    const Body *crate = put_crate(&world->bodies, 0.6f, pose);
    Pick pick = pick_towards(eye, lid, 1);
    assert_int_equal(pick.kind, PICK_CRATE);
    assert_true(glms_vec3_eqv(pick.position, crate->pose.centre));
    bodies_remove_crates(&world->bodies);
}

static void the_sky_gives_a_far_place_in_that_direction(void **state) {
    (void)state;
    Pick pick = pick_towards((vec3s){{0, 2, 9}}, (vec3s){{-20, 25, -71}}, 2);
    assert_int_equal(pick.kind, PICK_SKY);
    assert_near(pick.position.x / (pick.position.z - 9), 0.25, 0.001);
    assert_between(-pick.position.z, LAUNCHER_MAX_RANGE, 100);
}

static void from_below_it_is_the_surface_overhead_or_over_the_bed(void **state) {
    (void)state;
    vec3s eye = {{1, -0.25f, 3.5f}}, overhead = {{1.3f, 0, 2.6f}}, bed = {{0.6f, 0, 2}};
    bed.y = terrain_height(meadow(), bed.x, bed.z);
    const vec3s places[] = {overhead, bed};
    for (int i = 0; i < 2; i++) {
        Pick pick = pick_towards(eye, places[i], 1);
        assert_int_equal(pick.kind, PICK_WATER);
        assert_near(pick.position.y, 0, 0);
        assert_near(glms_vec2_distance(on_ground(pick.position), on_ground(places[i])), 0,
                    i ? 0.05 : 0.001);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_place_is_found_again_from_its_pixel_at_any_shape_of_window),
        cmocka_unit_test(the_target_and_crates_hide_what_is_behind_them),
        cmocka_unit_test(the_sky_gives_a_far_place_in_that_direction),
        cmocka_unit_test(from_below_it_is_the_surface_overhead_or_over_the_bed),
    };
    return cmocka_run_group_tests(tests, make_world, free_world);
}
