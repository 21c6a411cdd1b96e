#include "meadow.h"
#include "sim/playing.h"

static void settle(Target *target, int ticks) {
    for (int tick = 0; tick < ticks; tick++) target_step(target);
}

static Target struck(uint64_t seed, int hits) {
    Target target;
    target_init(&target, TARGET_SITE, seed);
    for (int hit = 0; hit < hits; hit++) target_hit(&target);
    settle(&target, 20);
    return target;
}

static double total_bulge(const Target *target, int face) {
    double sum = 0;
    for (int row = 0; row < TARGET_POINTS; row++)
        for (int column = 0; column < TARGET_POINTS; column++)
            sum += target->bulge[face][row][column];
    return sum;
}

static bool on_edge(int row, int column) {
    return row % TARGET_SQUARES == 0 || column % TARGET_SQUARES == 0;
}

static void the_faces_are_four_upright_sides_and_a_top(void **state) {
    (void)state;
    vec3s sum = {0};
    for (int face = 0; face < TARGET_FACES; face++) {
        vec3s right, up;
        target_face_axes(face, &right, &up);
        vec3s normal = glms_vec3_cross(right, up);
        assert_near(glms_vec3_norm(normal), 1, 1e-6);
        assert_near(face == TARGET_TOP ? normal.y : up.y, 1, 0);
        sum = glms_vec3_add(sum, normal);
    }
    assert_near_point(sum, GLMS_YUP, 1e-6);
}

static void edges_stay_and_the_rest_moves_out_along_the_normal(void **state) {
    (void)state;
    Target burst = struck(1, 9);
    for (int face = 0; face < TARGET_FACES; face++)
        for (int point = 0; point < TARGET_POINTS * TARGET_POINTS; point++) {
            int row = point / TARGET_POINTS, column = point % TARGET_POINTS;
            float outwards = burst.bulge[face][row][column];
            assert_true(on_edge(row, column) ? outwards == 0 : outwards > 0);
        }
}

static void the_top_moves_twice_as_far_as_each_side(void **state) {
    (void)state;
    for (int hits = 1; hits <= TARGET_HIT_LIMIT; hits++) {
        Target target = struck((uint64_t)hits, hits);
        for (int side = 0; side < TARGET_TOP; side++)
            assert_near(total_bulge(&target, TARGET_TOP) / total_bulge(&target, side), 2, 1e-4);
    }
}

static float highest_neighbour(const Target *target, int face, int row, int column) {
    float highest = 0;
    for (int i = 0; i < 9; i++)
        if (i != 4)
            highest = fmaxf(highest, target->bulge[face][row + i / 3 - 1][column + i % 3 - 1]);
    return highest;
}

static float neighbours_mean(const Target *target, int face, int row, int column) {
    const float(*at)[TARGET_POINTS] = target->bulge[face];
    return (at[row - 1][column] + at[row + 1][column] + at[row][column - 1] + at[row][column + 1]) /
           4;
}

/* A dome would have no hollows, and noise would have vertices that tower over their neighbours. */
static void it_is_crumpled_but_not_spiky(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Target target = struck(seed, 1);
        const int face = (int)(seed % TARGET_TOP);
        int hollows = 0;
        for (int row = 1; row < TARGET_SQUARES; row++)
            for (int column = 1; column < TARGET_SQUARES; column++) {
                float bulge = target.bulge[face][row][column];
                assert_between(bulge - highest_neighbour(&target, face, row, column), -1,
                               0.3 * TARGET_SIZE / TARGET_SQUARES);
                hollows += neighbours_mean(&target, face, row, column) > bulge + 0.004f;
            }
        assert_between(hollows, 20, 120);
    }
}

static void hits_add_up_to_a_limit_and_then_it_mends(void **state) {
    (void)state;
    Target target = struck(1, 0);
    double bulge = 0;
    for (int hit = 1; hit <= TARGET_HIT_LIMIT + 2; hit++) {
        settle(&target, hit <= TARGET_HIT_LIMIT ? 20 * TICKS_PER_SECOND : 0);
        float middle = target.bulge[TARGET_TOP][8][8];
        target_hit(&target);
        settle(&target, 20);
        assert_int_equal(total_bulge(&target, 0) > bulge, hit <= TARGET_HIT_LIMIT);
        assert_int_equal(target.bulge[TARGET_TOP][8][8] != middle, hit <= TARGET_HIT_LIMIT);
        bulge = total_bulge(&target, 0);
    }
    assert_near(target.damage, 1, 0);
    settle(&target, 8 * TICKS_PER_SECOND);
    assert_near(target.damage, 0, 0);
    for (int face = 0; face < TARGET_FACES; face++) assert_near(total_bulge(&target, face), 0, 0);
}

static void a_shot_lands_on_its_aim_where_a_target_has_burst(void **state) {
    (void)state;
    World *world = make_world(quiet_settings(), 1);
    world->bodies.targets[0].is_burst = true;
    fire_at(world, TARGET_SITE.x, TARGET_SITE.z);
    assert_near_point(world->launcher.aim, TARGET_SITE, 1e-4);
    while (world->missile_count > 0) world_step_outcome(world);
    /* Its nose arrives a little before its middle would. */
    assert_near_point(world->recent[world->recent_count - 1].position, TARGET_SITE, 0.05);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_lands_on_its_aim_where_a_target_has_burst),
        cmocka_unit_test(the_faces_are_four_upright_sides_and_a_top),
        cmocka_unit_test(edges_stay_and_the_rest_moves_out_along_the_normal),
        cmocka_unit_test(the_top_moves_twice_as_far_as_each_side),
        cmocka_unit_test(it_is_crumpled_but_not_spiky),
        cmocka_unit_test(hits_add_up_to_a_limit_and_then_it_mends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
