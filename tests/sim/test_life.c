/* Koi, ducks and lilies, played in whole worlds. */
#include "base/array.h"
#include "sim/playing.h"

static const vec2s touch_site = {{-0.8f, 1.8f}};

static World *living_world(const char *level, float hour) {
    WorldSettings settings = quiet_settings();
    settings.life = true;
    settings.hour = hour;
    settings.water_grid = 64;
    World *world = world_create(built_in(level), &settings, 1, FASTEST_CPU);
    assert_non_null(world);
    return world;
}

static void count_event(void *counts, Event event) {
    ((int *)counts)[event.type]++;
}

/* Steps the creatures alone, on water that stands still, which is far quicker. */
static int let_live(World *world, int ticks, EventType counted) {
    static int counts[EVENT_TYPE_COUNT];
    counts[counted] = 0;
    world->habitat.changes_no_outcome = true;
    world->habitat.report = count_event;
    world->habitat.listener = counts;
    for (int tick = 0; tick < ticks; tick++) life_step(&world->life, &world->habitat);
    return counts[counted];
}

static void touch(World *world, vec2s place) {
    WaterUv uv = water_uv_under((vec3s){{place.x, 0, place.y}});
    apply(world,
          (Command){.type = COMMAND_DROP, .drop = {uv.u, uv.v, TOUCH_RADIUS, TOUCH_STRENGTH}});
}

static int koi_within(const Life *life, vec2s place, float reach) {
    int count = 0;
    for (int i = 0; i < life->koi_count; i++)
        count += glms_vec2_distance(on_ground(life->koi[i].pose.position), place) < reach;
    return count;
}

static float mean_depth(const Life *life) {
    float sum = 0;
    for (int i = 0; i < life->koi_count; i++) sum -= life->koi[i].pose.position.y;
    return sum / (float)life->koi_count;
}

/* The mean share of the way from the surface to the bed. */
static float mean_submergence(const World *world) {
    float sum = 0;
    for (int i = 0; i < world->life.koi_count; i++) {
        vec3s at = world->life.koi[i].pose.position;
        sum += at.y / terrain_height(&world->terrain, at.x, at.z);
    }
    return sum / (float)world->life.koi_count;
}

/* By the terrain itself, and not by the field that the creatures steer with. */
static void assert_all_in_the_water(const World *world) {
    const Life *life = &world->life;
    for (const Koi *koi = life->koi; koi < life->koi + life->koi_count; koi++) {
        vec3s at = koi->pose.position;
        assert_true(terrain_is_water(&world->terrain, at.x, at.z));
        assert_between(at.y, terrain_height(&world->terrain, at.x, at.z) + 0.05f * koi->length,
                       -0.15f * koi->length);
        assert_between(glms_vec3_distance(at, koi->pose_before.position), 0, 0.1f);
    }
    for (const Duck *duck = life->ducks; duck < life->ducks + life->duck_count; duck++)
        assert_true(
            terrain_is_water(&world->terrain, duck->pose.position.x, duck->pose.position.z));
    for (const Lily *lily = life->lilies; lily < life->lilies + life->lily_count; lily++)
        assert_true(terrain_is_water(&world->terrain, lily->pose.place.x, lily->pose.place.y));
}

static void creatures_roam_every_pond_and_keep_to_its_water(void **state) {
    (void)state;
    enum { TICKS = 120 * TICKS_PER_SECOND };
    const char *const ponds[] = {"meadow", "creek", "garden", "harbour"};
    for (int pond = 0; pond < ARRAY_COUNT(ponds); pond++) {
        World *world = living_world(ponds[pond], STANDARD_HOUR);
        const Life *life = &world->life;
        assert_int_equal(life->koi_count, world->terrain.level.koi_count);
        assert_int_equal(life->duck_count, world->terrain.level.duck_count);
        Life start = *life;
        float strayed[LEVEL_KOI_LIMIT] = {0}, depth = 0;
        for (int tick = 1; tick <= TICKS; tick++) {
            Event splash = {EVENT_SPLASH,
                            .position = life->koi[tick % life->koi_count].pose.position};
            if (tick % 1801 == 0) life_react(&world->life, &world->habitat, &splash);
            let_live(world, 1, EVENT_GULP);
            assert_all_in_the_water(world);
            depth += mean_depth(life) / TICKS;
            for (int i = 0; i < life->koi_count; i++)
                strayed[i] = fmaxf(strayed[i], glms_vec3_distance(life->koi[i].pose.position,
                                                                  start.koi[i].pose.position));
        }
        for (int i = 0; i < life->koi_count; i++) assert_between(strayed[i], 1.5, POND_SIZE);
        assert_between(depth, 0.1, 0.3);
        world_destroy(world);
    }
}

static void koi_gather_and_gulp_at_a_touch_and_scatter_from_a_splash(void **state) {
    (void)state;
    World *world = living_world("meadow", STANDARD_HOUR);
    const Life *life = &world->life;
    int before = koi_within(life, touch_site, 0.9f);
    touch(world, touch_site);
    assert_between(let_live(world, 8 * TICKS_PER_SECOND, EVENT_GULP), 4, 100);
    assert_between(koi_within(life, touch_site, 0.9f), before + 4, life->koi_count);

    assert_between(mean_submergence(world), 0.2, 0.52);
    life_react(&world->life, &world->habitat,
               &(Event){EVENT_SPLASH, .position = {{touch_site.x, 0, touch_site.y}}});
    assert_int_equal(let_live(world, TICKS_PER_SECOND, EVENT_GULP), 0);
    assert_between(mean_submergence(world), 0.56, 0.9);
    let_live(world, TICKS_PER_SECOND, EVENT_GULP);
    assert_int_equal(koi_within(life, touch_site, 0.9f), 0);
    world_destroy(world);
}

static void a_shot_on_a_duck_only_startles_it(void **state) {
    (void)state;
    World *world = living_world("meadow", 0);
    const Duck *hen = &world->life.ducks[DUCK_HEN];
    int ducks = world->life.duck_count, koi = world->life.koi_count;
    fire_at(world, hen->pose.position.x, hen->pose.position.z);
    Event impact = run_to_impact(world);
    assert_int_equal(impact.type, EVENT_SPLASH);
    assert_int_equal(hen->activity, DUCK_FLEEING);
    assert_between(count_events(world, EVENT_QUACK), 1, 2);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        world_step(world);
        assert_between(hen->pose.position.y, -0.3, 0.3);
    }
    assert_between(glms_vec3_distance(hen->pose.position, impact.position), 1, 5);
    assert_true(world->life.duck_count == ducks && world->life.koi_count == koi);
    world_destroy(world);
}

/* The waves that keep pace with a hull are those whose own speed is its speed: 2 pi v² / g long. */
static void a_duck_s_wake_has_the_wavelength_of_its_speed(void **state) {
    (void)state;
    World *world = living_world("meadow", STANDARD_HOUR);
    bodies_remove_loose(&world->bodies);
    world->life.duck_count = 1;
    Duck *drake = &world->life.ducks[0];
    drake->pose.position = (vec3s){{3, 0, 1.5f}};
    drake->pose.heading = (vec2s){{-1, 0}};
    drake->goal = (vec2s){{-3.5f, 1.5f}};
    run(world, 4 * TICKS_PER_SECOND);
    vec3s from = drake->pose.position;
    run(world, 2 * TICKS_PER_SECOND);
    float speed = (from.x - drake->pose.position.x) / 2;

    float strongest = 0, found = 0;
    for (int centimetres = 15; centimetres < 80; centimetres++) {
        vec2s sum = {0};
        for (int i = 0; i < 120; i++) {
            float behind = 0.3f + 0.01f * (float)i,
                  phase = 200 * GLM_PIf * behind / (float)centimetres;
            float height = swell_height(world->swell,
                                        glms_vec3_muladds(GLMS_XUP, behind, drake->pose.position));
            sum = glms_vec2_muladds((vec2s){{cosf(phase), sinf(phase)}}, height / 60, sum);
        }
        if (glms_vec2_norm(sum) <= strongest) continue;
        strongest = glms_vec2_norm(sum);
        found = (float)centimetres / 100;
    }
    assert_between(found / (2 * GLM_PIf * speed * speed / GRAVITY), 0.88, 1.12);
    assert_between(strongest, 0.002, 0.03);
    world_destroy(world);
}

static void ducklings_follow_by_day_and_all_sleep_at_night(void **state) {
    (void)state;
    World *world = living_world("meadow", STANDARD_HOUR);
    const Life *life = &world->life;
    assert_between(life->duck_count, 3, LEVEL_DUCK_LIMIT);
    unsigned seen = 0;
    float gaps = 0;
    for (int second = 0; second < 180; second++) {
        let_live(world, TICKS_PER_SECOND, EVENT_QUACK);
        for (const Duck *duck = life->ducks; duck < life->ducks + life->duck_count; duck++) {
            seen |= 1u << duck->activity;
            if (duck->kind != DUCK_DUCKLING) continue;
            float gap = glms_vec3_distance(duck->pose.position, duck[-1].pose.position);
            assert_between(gap, 0.08, 2.5);
            gaps += gap / (float)(180 * (life->duck_count - DUCK_DUCKLING));
        }
    }
    assert_between(gaps, 0.2, 0.55);
    assert_int_equal(seen, (1u << DUCK_FLEEING) - 1);

    world->habitat.is_night = true;
    let_live(world, 20 * TICKS_PER_SECOND, EVENT_QUACK);
    assert_int_equal(let_live(world, 10 * TICKS_PER_SECOND, EVENT_QUACK), 0);
    for (int i = 0; i < life->duck_count; i++)
        assert_int_equal(life->ducks[i].activity, DUCK_SLEEPING);
    world_destroy(world);
}

static void a_touched_pad_drifts_off_and_its_stem_draws_it_back(void **state) {
    (void)state;
    World *world = living_world("meadow", STANDARD_HOUR);
    world->life.duck_count = 0;
    const Lily *pad = &world->life.lilies[0];
    touch(world, glms_vec2_add(pad->mooring, (vec2s){{0.1f, 0}}));
    let_live(world, TICKS_PER_SECOND, EVENT_GULP);
    assert_between(pad->mooring.x - pad->pose.place.x, 0.02, 0.45);
    let_live(world, 15 * TICKS_PER_SECOND, EVENT_GULP);
    assert_between(glms_vec2_distance(pad->mooring, pad->pose.place), 0, 0.005);
    world_destroy(world);
}

static void with_life_off_clear_water_is_exactly_calm(void **state) {
    (void)state;
    WorldSettings settings = quiet_settings();
    settings.koi = true;
    for (settings.scene = SCENE_RANGE; settings.scene <= SCENE_PICTURE; settings.scene++) {
        World *world = world_create(built_in("garden"), &settings, 1, FASTEST_CPU);
        run(world, TICKS_PER_SECOND);
        assert_int_equal(world->life.koi_count + world->life.duck_count + world->life.lily_count,
                         0);
        assert_true(ripple_grid(world->ripples).is_calm && ripple_grid(world->swell).is_calm);
        world_destroy(world);
    }
}

static void creatures_change_nothing_that_a_round_depends_on(void **state) {
    (void)state;
    World *worlds[] = {living_world("meadow", STANDARD_HOUR), make_world(quiet_settings(), 1)};
    for (int i = 0; i < 2; i++) {
        run(worlds[i], 20);
        order(worlds[i], COMMAND_ROUND_START);
        fire_at(worlds[i], OPEN_WATER.x, OPEN_WATER.z);
        run(worlds[i], 150);
    }
    assert_true(worlds[0]->life.duck_count > 0 && bodies_count(&worlds[0]->bodies, BODY_CRATE) > 0);
    assert_int_equal(water_hash(worlds[0]->swell, &(Cpu){0}, 0),
                     water_hash(worlds[1]->swell, &(Cpu){0}, 0));
    assert_int_equal(worlds[0]->bodies.count, worlds[1]->bodies.count);
    for (int i = 0; i < worlds[0]->bodies.count; i++)
        assert_memory_equal(&worlds[0]->bodies.list[i].pose, &worlds[1]->bodies.list[i].pose,
                            sizeof(BodyPose));
    for (int i = 0; i < 2; i++) world_destroy(worlds[i]);
}

static void the_picture_has_koi_only_if_asked_and_they_stay_in_sight(void **state) {
    (void)state;
    WorldSettings settings = quiet_settings();
    settings.scene = SCENE_PICTURE;
    settings.life = true;
    World *world = make_world(settings, 1);
    run(world, 1);
    assert_int_equal(world->life.koi_count, 0);
    settings.koi = true;
    assert_true(world_configure(world, &settings));
    assert_true(world->life.koi_count > 0 && world->life.duck_count == 0);
    /* Those that a new shape leaves outside come back in. */
    apply(world, (Command){.type = COMMAND_WATER_SIZE, .water_size = {72, 128}});
    run(world, 60);
    for (int second = 0; second < 60; second++) {
        let_live(world, TICKS_PER_SECOND, EVENT_GULP);
        for (int i = 0; i < world->life.koi_count; i++) {
            vec3s at = world->life.koi[i].pose.position;
            assert_between(fabsf(at.x), 0, PICTURE_POND_SIZE / 2 * 72 / 128 + 0.5f);
            assert_between(fabsf(at.z), 0, PICTURE_POND_SIZE / 2 + 0.5f);
        }
    }
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(creatures_roam_every_pond_and_keep_to_its_water),
        cmocka_unit_test(koi_gather_and_gulp_at_a_touch_and_scatter_from_a_splash),
        cmocka_unit_test(a_shot_on_a_duck_only_startles_it),
        cmocka_unit_test(a_duck_s_wake_has_the_wavelength_of_its_speed),
        cmocka_unit_test(ducklings_follow_by_day_and_all_sleep_at_night),
        cmocka_unit_test(a_touched_pad_drifts_off_and_its_stem_draws_it_back),
        cmocka_unit_test(with_life_off_clear_water_is_exactly_calm),
        cmocka_unit_test(creatures_change_nothing_that_a_round_depends_on),
        cmocka_unit_test(the_picture_has_koi_only_if_asked_and_they_stay_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
