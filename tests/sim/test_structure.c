#include "base/array.h"
#include "sim/collision.h"
#include "sim/playing.h"
#include "sim/spout.h"

#include <string.h>

#define POOL "launcher 0 6\npond straight walled -4 -4  4 -4  4 4  -4 4\ndepth 0.8\n"
#define DAM "wall 1.2 straight 0 -5  0 5\n"

static World *world;

static void play(const char *text, bool life) {
    static Level level;
    Error error;
    if (!level_parse(&level, "my.level", text, strlen(text), &error)) fail_msg("%s", error.message);
    WorldSettings settings = quiet_settings();
    settings.life = life;
    if (world) world_destroy(world);
    world = world_create(&level, &settings, 1, FASTEST_CPU);
    assert_non_null(world);
}

static int tidy(void **state) {
    (void)state;
    world_destroy(world);
    return 0;
}

static Contact cast(vec3s from, vec3s to) {
    return collision_cast(&world->terrain, &world->bodies, from, to, 0);
}

static void a_walled_pool_is_deep_to_its_edge_and_a_beach_in_it_still_shelves(void **state) {
    (void)state;
    const char *const either_way[] = {
        POOL, "launcher 0 6\npond straight walled -4 4  4 4  4 -4  -4 -4\ndepth 0.8"};
    for (int i = 0; i < ARRAY_COUNT(either_way); i++) {
        play(either_way[i], false);
        assert_near(terrain_height(&world->terrain, 3.98f, 0), -0.8, 1e-6);
        assert_true(terrain_height(&world->terrain, 4 + EDGING_WIDTH, 0) > 0);
        assert_near(collision_top(&world->terrain, &world->bodies, 4.1f, 0), EDGING_TOP, 0.003);
        assert_near(collision_top(&world->terrain, &world->bodies, 3.9f, 0), 0, 0);
    }
    play(POOL "depth 0.8 1\nisland straight -1 -1  1 -1  1 1  -1 1", false);
    assert_near(terrain_height(&world->terrain, 2, 0), -0.8 * 1 / 2, 0.01);
    assert_near(terrain_height(&world->terrain, 3.95f, 0), -0.8 * 2.95 / 3.95, 0.01);
    assert_true(terrain_height(&world->terrain, 0.9f, 0) > 0);
}

static void distances_are_those_of_geometry_and_the_bands_lose_no_solid(void **state) {
    (void)state;
    play(POOL DAM "stepping-stone 2 2 0.3", false);
    const Structures *structures = &world->terrain.structures;
    assert_near(structures_distance(structures, (vec3s){{-0.5f, 0.5f, 1}}),
                0.5 - WALL_THICKNESS / 2, 1e-5);
    assert_near(structures_distance(structures, (vec3s){{0.46f, 1.6f, 1}}), hypot(0.3, 0.4), 1e-5);
    assert_near(structures_distance(structures, (vec3s){{2.3f, -0.2f, 2.4f}}), 0.5 - 0.3, 1e-5);
    assert_near(structures_distance(structures, (vec3s){{0, 0, 0}}), -WALL_THICKNESS / 2, 1e-5);

    assert_true(world_set_level(world, built_in("garden")));
    assert_in_range(structures->count, 1, structures_count_solids(&world->terrain.level));
    Random random = random_seeded(1, STREAM_SCENERY);
    for (int i = 0; i < 3000; i++) {
        vec3s point = glms_vec3_mul(random_in_ball(&random), (vec3s){{11, 2.5f, 11}});
        float nearest = STRUCTURE_NEAR;
        for (int k = 0; k < structures->count; k++)
            nearest = fminf(nearest, solid_distance(&structures->solids[k], point));
        assert_near(structures_distance(structures, point), nearest, 0);
    }
}

static void a_ray_meets_a_wall_and_passes_through_its_gate_and_under_a_bridge(void **state) {
    (void)state;
    play(POOL "wall 2.4 straight -5 -6  5 -6\nmoon-gate 1 -6 1.6\nbridge -2 -2  -2 2", false);
    const Gate gate = gate_in_wall(&world->terrain.level, &world->terrain.level.structures[0]);
    for (int i = 0; i < 200; i++) {
        int row = i / 20;
        vec3s from = {{0.11f * (float)(i % 20), 0.5f + 0.18f * (float)row, -5}};
        Contact contact = cast(from, glms_vec3_muladds(GLMS_ZUP, -2, from));
        float outside = hypotf(from.x - 1, from.y - gate.centre) - 0.8f;
        if (fabsf(outside) < 0.11f) continue; /* the solids follow the circle in steps */
        assert_int_equal(contact.kind, outside > 0 ? CONTACT_GROUND : CONTACT_NONE);
        if (outside > 0) assert_near(contact.position.z, -6 + WALL_THICKNESS / 2, 0.003);
    }
    assert_int_equal(cast((vec3s){{-3.5f, 0.35f, 0}}, (vec3s){{0, 0.35f, 0}}).kind, CONTACT_NONE);
    assert_true(terrain_is_water(&world->terrain, -2, 0));
    Contact deck = cast((vec3s){{-2, 3, 0}}, (vec3s){{-2, -1, 0}});
    assert_int_equal(deck.kind, CONTACT_GROUND);
    assert_near(deck.position.y,
                bridge_deck(&world->terrain, &world->terrain.level.structures[1], 0.5f).y, 0.01);
}

static void a_fence_follows_the_ground_and_water_passes_under_a_jetty(void **state) {
    (void)state;
    play(POOL "knoll 10 0 4 1\nfence 0.9 straight 10 -5  10 5\njetty -4.5 0  -2 0\nbench 0 -6  0 0",
         false);
    const Terrain *terrain = &world->terrain;
    assert_in_range(terrain->structures.count, 1, structures_count_solids(&terrain->level));
    for (int z = -4; z <= 4; z++)
        assert_near(collision_top(terrain, &world->bodies, 10, (float)z) -
                        terrain_height(terrain, 10, (float)z),
                    0.9, 0.15);
    assert_true(terrain_height(terrain, 10, 0) > 1);
    assert_true(terrain_is_water(terrain, -3, 0) && !terrain_is_water(terrain, -2, 0.95f / 2));
    assert_between(collision_top(terrain, &world->bodies, -3, 0), EDGING_TOP, 0.4);
    /* The bench's back is on the side away from what it faces. */
    assert_near(collision_top(terrain, &world->bodies, 0, -6.27f) -
                    collision_top(terrain, &world->bodies, 0, -6),
                BENCH_BACK - BENCH_SEAT, 0.01);
}

static void a_missile_lands_on_a_stepping_stone(void **state) {
    (void)state;
    play(POOL "stepping-stone 1 0 0.4", false);
    fire_at(world, 1, 0);
    Event impact = run_to_impact(world);
    assert_int_not_equal(impact.type, EVENT_SPLASH);
    assert_near(impact.position.y,
                structure_foot(&world->terrain, &world->terrain.level.structures[0]).y, 0.005);
}

/* The sum of the swell's squared heights west of x = 0, and east of it, after a splash in the west.
 */
static vec2s energy_after_splash(const char *text, int ticks) {
    play(text, false);
    ripple_add_crater(world->swell, -1.2f, 0, 0.25f, 0.1f);
    for (int tick = 0; tick < ticks; tick++) ripple_step(world->swell);
    RippleGrid grid = ripple_grid(world->swell);
    vec2s energy = {0};
    for (int row = 0; row < grid.length; row++)
        for (int column = 0; column < grid.width; column++)
            energy.raw[column >= grid.width / 2] += glm_pow2(grid.now[row * grid.stride + column]);
    return energy;
}

static void a_wall_in_the_water_turns_waves_back_and_an_arch_lets_them_through(void **state) {
    (void)state;
    const int ticks = 3 * TICKS_PER_SECOND;
    vec2s open = energy_after_splash(POOL, ticks), dammed = energy_after_splash(POOL DAM, ticks);
    vec2s arched = energy_after_splash(POOL DAM "arch 0 0 1.2", ticks);
    assert_between(dammed.y, 0, 0.02 * open.y);
    assert_near(dammed.x / (open.x + open.y), 1, 0.25);
    assert_between(arched.y, 0.2 * open.y, 0.8 * open.y);
}

static void loose_bodies_rest_on_a_wall_and_stay_in_a_walled_pool(void **state) {
    (void)state;
    play(POOL DAM, false);
    const Body *box =
        bodies_spawn(&world->bodies, &(Spawn){BODY_BOX, {{0, 1.5f, 2}}, .size = 0.25f});
    Body *ball =
        bodies_spawn(&world->bodies, &(Spawn){BODY_BALL, {{1.5f, 0.1f, -2}}, .size = 0.3f});
    ball->velocity.x = -4;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        step_on_coarse_swell(world);
        assert_between(ball->pose.centre.x, WALL_THICKNESS / 2 + 0.05, 4);
    }
    assert_near(box->pose.centre.y, 1.2 + 0.25 / 2, 0.01);
}

static void a_round_in_the_garden_is_stocked_with_crates_that_touch_nothing(void **state) {
    (void)state;
    play(POOL, false);
    assert_true(world_set_level(world, built_in("garden")));
    order(world, COMMAND_ROUND_START);
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        step_on_coarse_swell(world);
        for (const Body *body = world->bodies.list; body < world->bodies.list + world->bodies.count;
             body++)
            if (body->kind == BODY_CRATE)
                assert_between(structures_distance(&world->terrain.structures, body->pose.centre),
                               body->size / 2, 1);
    }
    assert_in_range(bodies_count(&world->bodies, BODY_CRATE), 3, CRATE_CAPACITY);
}

static void a_spout_s_stream_lands_where_it_should_and_runs_only_with_life(void **state) {
    (void)state;
    for (int life = 0; life < 2; life++) {
        play(POOL "spout 4.5 1  3.2 1  0.9", life);
        run(world, 12);
        RippleGrid grid = ripple_grid(world->swell);
        assert_int_equal(grid.is_calm, !life);
        if (!life) continue;
        int most = 0;
        for (int i = 0; i < grid.length * grid.stride; i++)
            if (i % grid.stride < grid.width && fabsf(grid.now[i]) > fabsf(grid.now[most]))
                most = i;
        int row = most / grid.stride, column = most % grid.stride;
        assert_near(POND_SIZE * ((column + 0.5) / grid.width - 0.5), 3.2, 0.2);
        assert_near(POND_SIZE * ((row + 0.5) / grid.length - 0.5), 1, 0.2);
    }
    vec3s lip = spout_lip(&world->terrain.level.structures[0]);
    assert_near(lip.x - SPOUT_SPEED * sqrt(2 * lip.y / 9.81), 3.2, 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walled_pool_is_deep_to_its_edge_and_a_beach_in_it_still_shelves),
        cmocka_unit_test(distances_are_those_of_geometry_and_the_bands_lose_no_solid),
        cmocka_unit_test(a_ray_meets_a_wall_and_passes_through_its_gate_and_under_a_bridge),
        cmocka_unit_test(a_fence_follows_the_ground_and_water_passes_under_a_jetty),
        cmocka_unit_test(a_missile_lands_on_a_stepping_stone),
        cmocka_unit_test(a_wall_in_the_water_turns_waves_back_and_an_arch_lets_them_through),
        cmocka_unit_test(loose_bodies_rest_on_a_wall_and_stay_in_a_walled_pool),
        cmocka_unit_test(a_round_in_the_garden_is_stocked_with_crates_that_touch_nothing),
        cmocka_unit_test(a_spout_s_stream_lands_where_it_should_and_runs_only_with_life),
    };
    return cmocka_run_group_tests(tests, NULL, tidy);
}
