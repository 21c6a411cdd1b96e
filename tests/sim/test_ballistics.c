#include "meadow.h"
#include "sim/collision.h"
#include "sim/playing.h"

static Bodies bodies;

static Contact cast(vec3s from, vec3s to) {
    return collision_cast(meadow(), &bodies, from, to, 0.1f);
}

static void a_missile_falls_at_9_81_and_keeps_its_ground_speed(void **state) {
    (void)state;
    Trajectory path = launcher_ready(meadow(), whole_targets()).shot;
    for (int tenth = 1; tenth < 18; tenth++) {
        float t = 0.1f * (float)tenth, dt = 0.1f;
        vec3s early = trajectory_position(&path, t - dt), late = trajectory_position(&path, t + dt);
        vec3s bend =
            glms_vec3_muladds(trajectory_position(&path, t), -2, glms_vec3_add(early, late));
        assert_near_point(glms_vec3_divs(bend, dt * dt), ((vec3s){{0, -9.81f, 0}}), 1e-3);
        assert_near_point(glms_vec3_divs(glms_vec3_sub(late, early), 2 * dt),
                          trajectory_velocity(&path, t), 1e-3);
    }
}

static void the_target_is_hit_from_above_after_about_two_seconds(void **state) {
    (void)state;
    World *world = make_world(quiet_settings(), 1);
    order(world, COMMAND_FIRE);
    Event hit = run_to_impact(world);
    assert_int_equal(hit.type, EVENT_HIT);
    assert_between(hit.tick * TICK_SECONDS, 1.7, 2.2);
    assert_near_point(hit.position, ((vec3s){{0, TARGET_SITE.y + TARGET_SIZE, TARGET_SITE.z}}),
                      0.02);
    assert_true(-hit.velocity.y > fabsf(hit.velocity.z));
    world_destroy(world);
}

static void shots_come_down_where_they_are_aimed(void **state) {
    (void)state;
    World *world = make_world(quiet_settings(), 1);
    Random random = {7};
    int splashes = 0, grounded = 0;
    for (int shot = 0; shot < 120; shot++) {
        float x = random_between(&random, 1.5f, 12) * (shot % 2 ? 1.0f : -1.0f);
        float z = random_between(&random, -9, 14);
        fire_at(world, x, z);
        vec3s launch = world->launcher.shot.velocity;
        assert_near(atan2f(launch.y, hypotf(launch.x, launch.z)), GLM_PI / 3, 1e-5);

        Event impact = run_to_impact(world);
        if (!terrain_is_water(meadow(), x, z) && terrain_height(meadow(), x, z) < 0.05f) continue;
        /* A fence or a wall can stop it well short, but none stands over the meadow's water. */
        if (structures_distance(&meadow()->structures, impact.position) < 0.003f) {
            assert_false(terrain_is_water(meadow(), x, z));
            continue;
        }
        /* A boulder can stand in the way of the last few centimetres. */
        assert_near(hypotf(impact.position.x - x, impact.position.z - z), 0,
                    impact.position.y > world->launcher.aim.y + 0.02f ? 0.4 : 0.02);
        if (impact.type == EVENT_SPLASH) assert_true(terrain_is_water(meadow(), x, z));
        splashes += impact.type == EVENT_SPLASH;
        grounded += impact.type == EVENT_GROUND;
    }
    assert_true(splashes > 10 && grounded > 10);
    world_destroy(world);
}

static void an_aim_out_of_range_is_brought_within_it(void **state) {
    (void)state;
    const float distances[][2] = {{0, LAUNCHER_MIN_RANGE},
                                  {0.2f, LAUNCHER_MIN_RANGE},
                                  {100, LAUNCHER_MAX_RANGE},
                                  {3e38f, LAUNCHER_MAX_RANGE}};
    for (int i = 0; i < 4; i++) {
        Launcher launcher = launcher_ready(meadow(), whole_targets());
        launcher_aim(&launcher, meadow(), whole_targets(), 0, LAUNCHER_SITE.z - distances[i][0]);
        assert_near(launcher.aim.z, LAUNCHER_SITE.z - distances[i][1], 1e-4);
        assert_near_point(trajectory_position(&launcher.shot, launcher.shot_seconds), launcher.aim,
                          1e-3);
    }
}

static void the_tube_swivels_smoothly_even_right_round(void **state) {
    (void)state;
    Launcher launcher = launcher_ready(meadow(), whole_targets());
    launcher_aim(&launcher, meadow(), whole_targets(), 0, LAUNCHER_SITE.z + 5);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        launcher_step(&launcher);
        assert_near_point(launcher.tube, launcher.tube_before, 0.12);
    }
    assert_near_point(launcher.tube, glms_vec3_normalize(launcher.shot.velocity), 1e-5);
}

static void firing_does_not_wait_for_the_swivel(void **state) {
    (void)state;
    Launcher launcher = launcher_ready(meadow(), whole_targets());
    launcher_aim(&launcher, meadow(), whole_targets(), 9, 9);
    Missile missile = launcher_fire(&launcher, 1);
    assert_near_point(trajectory_position(&missile.path, launcher.shot_seconds), launcher.aim,
                      1e-3);
    assert_near_point(launcher.tube, glms_vec3_normalize(missile.path.velocity), 1e-5);
}

static void no_speed_tunnels_through_the_target_or_its_corners(void **state) {
    (void)state;
    Random random = {3};
    for (int line = 0; line < 500; line++) {
        vec3s inside = TARGET_CENTRE;
        for (int axis = 0; axis < 3; axis++)
            inside.raw[axis] += TARGET_SIZE * random_between(&random, -0.499f, 0.499f);
        vec3s away = glms_vec3_scale_as(random_in_ball(&random), 5);
        away.y = fabsf(away.y) + 1;
        Contact contact = cast(glms_vec3_add(inside, away), glms_vec3_sub(inside, away));
        assert_ptr_equal(contact.body, &bodies.list[0]);
        assert_near(glms_vec3_norm_inf(glms_vec3_sub(contact.position, TARGET_CENTRE)),
                    TARGET_SIZE / 2, 1e-4);
    }
}

static void a_sweep_meets_the_first_thing_on_its_line(void **state) {
    (void)state;
    const Body *crate = put_crate(&bodies, 0.6f, (BodyPose){{{2, 0.1f, 1}}, GLMS_YUP, GLMS_ZUP});
    Contact contact = cast((vec3s){{2, 9, 1}}, (vec3s){{2, -9, 1}});
    assert_ptr_equal(contact.body, crate);
    assert_near(contact.position.y, 0.1 + 0.3 + 0.1, 1e-5);
    contact = cast((vec3s){{3, 9, 1}}, (vec3s){{3, -9, 1}});
    assert_int_equal(contact.kind, CONTACT_WATER);
    assert_near_point(contact.position, ((vec3s){{3, 0, 1}}), 1e-6);
    assert_int_equal(cast((vec3s){{-3, 1.4f, -3}}, (vec3s){{3, 1.4f, -3}}).kind, CONTACT_NONE);
}

static void rapid_fire_fills_the_sky_and_every_missile_lands(void **state) {
    (void)state;
    World *world = make_world(quiet_settings(), 1);
    int launches = 0, hits = 0, misses = 0;
    for (int tick = 0; tick < 400; tick++) {
        if (tick < 200) order(world, COMMAND_FIRE);
        world_step(world);
        launches += count_events(world, EVENT_LAUNCH);
        hits += count_events(world, EVENT_HIT);
        misses += count_events(world, EVENT_GROUND) + count_events(world, EVENT_SPLASH);
        if (tick == 100) assert_int_equal(world->missile_count, MISSILE_CAPACITY);
    }
    assert_int_equal(launches, 2 * MISSILE_CAPACITY);
    /* The rest find the target burst. */
    assert_int_equal(hits, TARGET_HIT_LIMIT);
    assert_int_equal(hits + misses, launches);
    assert_int_equal(world->recent_count, RECENT_CAPACITY);
    world_destroy(world);
}

int main(void) {
    bodies_place_targets(&bodies, &meadow()->level, 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missile_falls_at_9_81_and_keeps_its_ground_speed),
        cmocka_unit_test(the_target_is_hit_from_above_after_about_two_seconds),
        cmocka_unit_test(shots_come_down_where_they_are_aimed),
        cmocka_unit_test(an_aim_out_of_range_is_brought_within_it),
        cmocka_unit_test(the_tube_swivels_smoothly_even_right_round),
        cmocka_unit_test(firing_does_not_wait_for_the_swivel),
        cmocka_unit_test(no_speed_tunnels_through_the_target_or_its_corners),
        cmocka_unit_test(a_sweep_meets_the_first_thing_on_its_line),
        cmocka_unit_test(rapid_fire_fills_the_sky_and_every_missile_lands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
