/* Loose bodies, in a whole world. */
#include "base/array.h"
#include "cpus.h"
#include "sim/playing.h"

#include <ode/ode.h>

static World *world;

static int open_empty_pond(void **state) {
    (void)state;
    WorldSettings settings = quiet_settings();
    settings.water_grid = 64;
    world = make_world(settings, 1);
    return 0;
}

static int close_pond(void **state) {
    (void)state;
    world_destroy(world);
    return 0;
}

static uint32_t spawn(BodyKind kind, float x, float y, float z, float size, float density) {
    apply(world, (Command){COMMAND_SPAWN, .spawn = {kind, {{x, y, z}}, size, density, 0}});
    return world->bodies.last_id;
}

static Body *body(uint32_t id) {
    Body *found = bodies_find(&world->bodies, id);
    assert_non_null(found);
    return found;
}

static void seconds(float count) {
    run(world, (int)(count * TICKS_PER_SECOND));
}

/* The share of a cube that is below the calm water, by counting points. */
static double share_under(const Body *cube) {
    enum { N = 40 };
    int under = 0;
    for (int i = 0; i < N * N * N; i++) {
        int x = i % N, y = i / N % N, z = i / (N * N);
        vec3s own = glms_vec3_adds(glms_vec3_divs((vec3s){{x + 0.5, y + 0.5, z + 0.5}}, N), -0.5f);
        under += cube->pose.centre.y + cube->size * pose_to_world(&cube->pose, own).y < 0;
    }
    return (double)under / (N * N * N);
}

static void a_cube_floats_at_the_draft_that_archimedes_gives(void **state) {
    (void)state;
    double worst = 0;
    for (int tenths = 1; tenths <= 9; tenths++) {
        order(world, COMMAND_RESET);
        uint32_t id = spawn(BODY_BOX, 0, 0.4f, 2.6f, 0.5f, 0.1f * (float)tenths);
        seconds(20);
        const Body *cube = body(id);
        worst = fmax(worst, fabs(share_under(cube) - 0.1 * tenths));
    }
    print_message("draft: within %.1f%% of the side\n", 100 * worst);
    assert_between(worst, 0, 0.03);
}

static void everything_that_floats_comes_to_rest_and_what_is_dense_sinks(void **state) {
    (void)state;
    static const float sizes[] = {0, 0.06f, 1.6f, 0}, densities[] = {0, 0.3f, 0.02f, 3};
    for (int trial = 0; trial < ARRAY_COUNT(sizes); trial++) {
        order(world, COMMAND_RESET);
        uint32_t first = world->bodies.last_id + 1;
        for (int kind = 0; kind < TOY_KIND_COUNT; kind++) {
            int row = kind / 3;
            spawn(kind, 2.6f * (float)(kind % 3 - 1), 1, 2.8f * (float)row, sizes[trial],
                  densities[trial]);
        }
        seconds(45);
        for (uint32_t id = first; id <= world->bodies.last_id; id++) {
            const Body *each = body(id);
            vec3s at = each->pose.centre;
            if (densities[trial] > 1)
                assert_between(at.y - terrain_height(meadow(), at.x, at.z), 0, 0.6f * each->size);
            else
                assert_near(each->wetness, each->density, 0.02);
        }
        for (uint32_t id = first; id <= world->bodies.last_id; id++) assert_true(body(id)->island);
    }
}

static void a_duck_rights_itself_and_a_boat_stays_capsized(void **state) {
    (void)state;
    uint32_t duck = spawn(BODY_DUCK, -2, 0.2f, 1, 0, 0), boat = spawn(BODY_BOAT, 2, 0.2f, 1, 0, 0);
    uint32_t heeled = spawn(BODY_BOAT, 0, 0.2f, 3, 0, 0);
    body(duck)->pose.up = body(boat)->pose.up = (vec3s){{0.141f, -0.99f, 0}};
    body(heeled)->pose.up = (vec3s){{0.8f, 0.6f, 0}};
    seconds(8);
    assert_near(body(duck)->pose.up.y, 1, 0.02);
    assert_near(body(heeled)->pose.up.y, 1, 0.02);
    assert_near(body(boat)->pose.up.y, -1, 0.05);
}

static void a_tower_stands_sleeps_and_is_toppled_by_a_blast(void **state) {
    (void)state;
    uint32_t top = 0;
    for (int i = 0; i < 8; i++)
        top = spawn(BODY_BOX, 0, 1.471f + 0.301f * (float)i, -3, 0.3f, 0.5f);
    seconds(6);
    assert_near_point(body(top)->pose.centre, ((vec3s){{0, 1.32f + 7.5f * 0.3f, -3}}), 0.03);
    for (uint32_t id = top - 7; id <= top; id++) assert_true(body(id)->island);
    BodyPose asleep = body(top)->pose;
    seconds(1);
    assert_memory_equal(&asleep, &body(top)->pose, sizeof asleep);
    fire_at(world, 0, -4);
    seconds(7);
    assert_between(body(top)->pose.centre.y, -1, 1.6);
}

static void a_heap_of_everything_settles_and_sleeps(void **state) {
    (void)state;
    Random random = random_seeded(1, STREAM_RAIN);
    for (int i = 0; i < 36; i++) {
        vec3s aside = glms_vec3_scale(random_in_ball(&random), 0.7f);
        spawn(i % TOY_KIND_COUNT, 9 + aside.x, 1 + 0.3f * (float)i, aside.z, 0, 0);
    }
    int awake = 1;
    for (int second = 0; second < 60 && awake > 0; second++) {
        seconds(1);
        awake = 0;
        for (int i = 1; i < world->bodies.count; i++) awake += !world->bodies.list[i].island;
    }
    assert_int_equal(awake, 0);
}

static void a_dense_heap_of_planks_sleeps_soon_after_it_has_slumped(void **state) {
    (void)state;
    Random random = random_seeded(5, STREAM_RAIN);
    for (int i = 0; i < 60; i++) {
        vec3s place = glms_vec3_muladds(random_in_ball(&random), 0.5f, (vec3s){{9.3f, 0, 0}});
        place.y = 0.8f + 0.12f * (float)i;
        float turn = random_between(&random, 0, 360);
        apply(world, (Command){COMMAND_SPAWN, .spawn = {BODY_PLANK, place, .turn = turn}});
    }
    for (int tick = 0; tick < 12 * TICKS_PER_SECOND; tick++) step_on_coarse_swell(world);
    for (int i = 1; i < world->bodies.count; i++) assert_true(world->bodies.list[i].island);
}

static void a_round_s_crates_leave_wakes(void **state) {
    (void)state;
    order(world, COMMAND_ROUND_START);
    seconds(20);
    double deviation = sqrt(ripple_energy(world->swell)) / SWELL_GRID;
    print_message("crates stir the swell by %.1f mm\n", 1000 * deviation);
    assert_between(deviation, 0.0005, 0.01);
}

static void round_things_roll_down_the_bank_into_the_water(void **state) {
    (void)state;
    uint32_t ball = spawn(BODY_BALL, 7, 0.5f, 0, 0, 0),
             barrel = spawn(BODY_BARREL, -7, 0.5f, 0, 0, 0);
    uint32_t box = spawn(BODY_BOX, 0, 0.5f, -7.6f, 0, 0);
    body(barrel)->pose = (BodyPose){body(barrel)->pose.centre, GLMS_ZUP, GLMS_YUP};
    seconds(8);
    for (uint32_t id = ball; id <= barrel; id++)
        assert_true(terrain_is_water(meadow(), body(id)->pose.centre.x, body(id)->pose.centre.z));
    assert_near(body(box)->pose.centre.z, -7.6, 0.1);
}

static void splashes_drive_a_duck_across_the_pond(void **state) {
    (void)state;
    uint32_t duck = spawn(BODY_DUCK, -0.5f, 0, 1.5f, 0, 0);
    seconds(5);
    /* Out of the blast's reach, so that the waves alone move it. */
    fire_at(world, -4.1f, 1.5f);
    seconds(15);
    print_message("a splash 3.6 m off moves a duck %.2f m\n", body(duck)->pose.centre.x + 0.5f);
    assert_between(body(duck)->pose.centre.x + 0.5f, 0.3, 3);
    for (int shot = 0; shot < 3; shot++) {
        fire_at(world, body(duck)->pose.centre.x - 1.3f, body(duck)->pose.centre.z);
        seconds(7);
    }
    assert_between(body(duck)->pose.centre.x, 3, 7.5);
}

static void a_tow_keeps_its_line_and_speed_and_then_lets_go(void **state) {
    (void)state;
    apply(world, (Command){COMMAND_TOW, .tow = {-4, 1.5f, 4, 1.5f, 1.1f}});
    uint32_t boat = world->bodies.last_id;
    seconds(7);
    assert_near_point(body(boat)->pose.centre, ((vec3s){{-4 + 7 * 1.1f, 0, 1.5f}}), 0.06);
    assert_near(body(boat)->pose.front.x, 1, 0.02);
    double power[45] = {0};
    int strongest = 0;
    for (int degrees = 0; degrees < 45; degrees++) {
        for (int n = 0; n < 100; n++) {
            float r = 2.5f + 0.025f * (float)n, angle = glm_rad((float)degrees);
            vec3s place = {{3.7f - r * cosf(angle), 0, 1.5f + r * sinf(angle)}};
            power[degrees] += pow(swell_height(world->swell, place), 2) / 100;
        }
        if (power[degrees] > power[strongest]) strongest = degrees;
    }
    print_message("the boat's wake: %.1f mm at %d degrees\n", 1000 * sqrt(power[strongest]),
                  strongest);
    assert_in_range(strongest, 15, 21);
    assert_between(sqrt(power[strongest]), 0.002, 0.03);
    seconds(15);
    assert_between(glms_vec3_norm(body(boat)->velocity), 0, 0.05);
}

static void a_body_is_dragged_lifted_and_thrown(void **state) {
    (void)state;
    uint32_t duck = spawn(BODY_DUCK, -3, 0, 2, 0, 0);
    apply(world, (Command){COMMAND_GRAB, .grab = duck});
    assert_ptr_equal(world_held_body(world), body(duck));
    apply(world, (Command){COMMAND_PULL, .pull = {{-1, 0, 2}}});
    seconds(2);
    assert_near_point(body(duck)->pose.centre, ((vec3s){{-1, 0, 2}}), 0.12);
    assert_true(body(duck)->wetness > 0.1f);
    for (int tick = 0; tick < 90; tick++) {
        float x = -1 + 4 * fmaxf((float)(tick - 60), 0) / TICKS_PER_SECOND;
        apply(world, (Command){COMMAND_PULL, .pull = {{x, 1.5f, 2}}});
        world_step(world);
    }
    order(world, COMMAND_LET_GO);
    assert_null(world_held_body(world));
    assert_near(body(duck)->pose.centre.y, 1.5, 0.03);
    assert_near(body(duck)->velocity.x, 4, 0.3);
    assert_int_equal(run_counting(world, 45, EVENT_PLUNGE), 1);
}

static void a_joint_bears_its_strength_and_no_more(void **state) {
    (void)state;
    for (int trial = 0; trial < 2; trial++) {
        order(world, COMMAND_RESET);
        uint32_t below = spawn(BODY_BOX, 0, 1.47f, -3, 0.3f, 0.5f);
        uint32_t above = spawn(BODY_BOX, 0, 1.78f, -3, 0.3f, 5);
        apply(world, (Command){COMMAND_JOIN, .strength = trial ? 8 : 25});
        assert_int_equal(world->bodies.joint_count, 1);
        seconds(1);
        assert_int_equal(world->bodies.joint_count, !trial);
        assert_near(body(above)->pose.centre.y - body(below)->pose.centre.y, trial ? 0.3 : 0.31,
                    0.003);
    }
}

static void nothing_passes_through_a_plank_at_any_speed(void **state) {
    (void)state;
    for (int speed = 2; speed <= 22; speed += 2) {
        order(world, COMMAND_RESET);
        uint32_t plank = spawn(BODY_PLANK, 0, 8, 2, 0, 20);
        uint32_t other = spawn(BODY_PLANK, 0, 8.5f, 2, 0.6f, 0);
        body(other)->velocity.y = -(float)speed;
        seconds(0.4f);
        assert_true(body(other)->pose.centre.y > body(plank)->pose.centre.y);
    }
}

static void the_target_bursts_into_boards_that_reach_a_shore_and_it_mends(void **state) {
    (void)state;
    const Target *target = &world->bodies.targets[0];
    for (int shot = 1; shot <= TARGET_HIT_LIMIT; shot++) {
        assert_int_equal(world->bodies.count, 1);
        order(world, COMMAND_FIRE);
        assert_int_equal(run_to_impact(world).type, EVENT_HIT);
    }
    assert_int_equal(count_events(world, EVENT_BURST), 1);
    assert_int_equal(bodies_count(&world->bodies, BODY_PLANK), 20);
    order(world, COMMAND_FIRE);
    assert_int_equal(run_to_impact(world).type, EVENT_GROUND);
    seconds(3);
    int afloat = 0, ashore = 0;
    for (int i = 1; i < world->bodies.count; i++) afloat += world->bodies.list[i].wetness > 0.4f;
    seconds(55);
    assert_true(!target->is_burst && target->standing == 1 && target->damage == 0);
    for (int i = 1; i < world->bodies.count; i++) {
        vec3s at = world->bodies.list[i].pose.centre;
        ashore += terrain_distance_inland(meadow(), at.x, at.z) > -1;
    }
    print_message("%d afloat, %d ashore, %d joints\n", afloat, ashore, world->bodies.joint_count);
    assert_in_range(afloat, 12, 20);
    assert_in_range(ashore, 14, 20);
    seconds(25);
    assert_int_equal(world->bodies.count, 1);
}

static void a_board_that_is_picked_up_stays_and_is_still_a_board(void **state) {
    (void)state;
    bodies_burst_target(&world->bodies, &world->bodies.list[0], glms_vec3_zero());
    uint32_t kept = world->bodies.last_id;
    apply(world, (Command){COMMAND_GRAB, .grab = kept});
    order(world, COMMAND_LET_GO);
    for (int tick = 0; tick < 90 * TICKS_PER_SECOND; tick++) bodies_age(&world->bodies);
    assert_int_equal(bodies_count(&world->bodies, BODY_PLANK), 1);
    assert_int_equal(body(kept)->ticks_left, KEPT_BOARD);
}

static void a_round_has_no_loose_bodies_and_gives_the_levels_back(void **state) {
    (void)state;
    WorldSettings settings = world->wanted;
    settings.life = true;
    assert_true(world_configure(world, &settings));
    int count = world->bodies.count;
    assert_int_equal(count, 1 + meadow()->level.body_count);
    /* Creatures would rock them. They start no rings; later, bubbles do. */
    world->life.koi_count = world->life.duck_count = 0;
    seconds(0.5f);
    assert_near(ripple_energy(world->ripples), 0, 0);
    seconds(9.5f);
    for (int i = 1; i < count; i++) assert_true(world->bodies.list[i].island);
    order(world, COMMAND_ROUND_START);
    spawn(BODY_BOX, 0, 1, 0, 0, 0);
    assert_int_equal(world->bodies.count, 1);
    seconds(1);
    order(world, COMMAND_ROUND_STOP);
    assert_int_equal(world->bodies.count, count);
}

static void play_havoc(Random *random, int count) {
    for (int i = 0; i < count; i++) {
        vec3s at = glms_vec3_scale(random_in_ball(random), 9);
        float size = random_between(random, 0.05f, i % 20 ? 0.8f : 3);
        spawn(i % TOY_KIND_COUNT, at.x, at.y / 2, at.z, size, i % 5 ? 0 : glm_pow2(at.y));
        if (i % 7 == 0) order(world, COMMAND_JOIN);
        if (i % 12 == 0) fire_at(world, at.x, at.z);
        if (i % 4 == 0) world_step(world);
    }
}

static void past_the_capacity_the_oldest_go_and_none_leaves_the_world(void **state) {
    (void)state;
    Random random = random_seeded(1, STREAM_RAIN);
    play_havoc(&random, LOOSE_CAPACITY + 30);
    seconds(5);
    assert_int_equal(world->bodies.count, 1 + LOOSE_CAPACITY);
    assert_int_equal(world->bodies.list[1].id, world->bodies.last_id - LOOSE_CAPACITY + 1);
    for (int i = 0; i < world->bodies.count; i++) {
        vec3s at = world->bodies.list[i].pose.centre;
        assert_between(fmaxf(fabsf(at.x), fabsf(at.z)), 0, BODY_FENCE + 0.3);
        assert_between(at.y - terrain_height(meadow(), at.x, at.z), 0, 12);
    }
    assert_between(ripple_energy(world->swell) / (SWELL_GRID * SWELL_GRID), 0, 0.1 * 0.1);
}

static void salvos_in_the_shallows_die_away_whatever_the_water_settings(void **state) {
    (void)state;
    for (int trial = 0; trial < 2; trial++) {
        WorldSettings settings = world->wanted;
        settings.water_damping = (float)trial;
        settings.water_rate = trial ? 1000 : 1;
        assert_true(world_configure(world, &settings));
        for (int i = 0; i < 12; i++) spawn(i % TOY_KIND_COUNT, 5.2f, 1, (float)i / 2 - 3, 0, 0);
        double most = 0;
        for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
            if (tick % 4 == 0) fire_at(world, 6.1f - (float)(tick % 3), 0);
            world_step(world);
            most = fmax(most, ripple_energy(world->swell));
        }
        seconds(30);
        assert_between(sqrt(most) / SWELL_GRID, 0.001, 0.12);
        assert_between(ripple_energy(world->swell), 0, 0.1 * most);
    }
}

static void every_instruction_set_and_thread_count_gives_the_same_world(void **state) {
    (void)state;
    WorldSettings settings = world->wanted;
    Cpu cpus[CPUS_MAX];
    uint32_t expected = 0;
    /* An ODE in single precision, or one that fuses multiplies, can agree only with itself. */
#if defined(dDOUBLE) && (defined(__x86_64__) || defined(ODE_IS_UNFUSED))
    expected = 0x168E07F9;
#endif
    for (int way = list_cpus(cpus) - 1; way >= 0; way -= 2) {
        world_destroy(world);
        world = world_create(&meadow()->level, &settings, 1, &cpus[way]);
        Random random = random_seeded(2, STREAM_RAIN);
        play_havoc(&random, 60);
        seconds(4);
        if (!expected) expected = world_hash(world);
        assert_int_equal(world_hash(world), expected);
    }
}

#define pond_test(name) cmocka_unit_test_setup_teardown(name, open_empty_pond, close_pond)

int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        pond_test(a_cube_floats_at_the_draft_that_archimedes_gives),
        pond_test(everything_that_floats_comes_to_rest_and_what_is_dense_sinks),
        pond_test(a_duck_rights_itself_and_a_boat_stays_capsized),
        pond_test(a_tower_stands_sleeps_and_is_toppled_by_a_blast),
        pond_test(a_heap_of_everything_settles_and_sleeps),
        pond_test(a_dense_heap_of_planks_sleeps_soon_after_it_has_slumped),
        pond_test(a_round_s_crates_leave_wakes),
        pond_test(round_things_roll_down_the_bank_into_the_water),
        pond_test(splashes_drive_a_duck_across_the_pond),
        pond_test(a_tow_keeps_its_line_and_speed_and_then_lets_go),
        pond_test(a_body_is_dragged_lifted_and_thrown),
        pond_test(a_joint_bears_its_strength_and_no_more),
        pond_test(nothing_passes_through_a_plank_at_any_speed),
        pond_test(the_target_bursts_into_boards_that_reach_a_shore_and_it_mends),
        pond_test(a_board_that_is_picked_up_stays_and_is_still_a_board),
        pond_test(a_round_has_no_loose_bodies_and_gives_the_levels_back),
        pond_test(past_the_capacity_the_oldest_go_and_none_leaves_the_world),
        pond_test(salvos_in_the_shallows_die_away_whatever_the_water_settings),
        pond_test(every_instruction_set_and_thread_count_gives_the_same_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
