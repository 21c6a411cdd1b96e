/* Splashes, bubbles and debris. */
#include "sim/playing.h"

#include <string.h>

static Effects effects;
static struct {
    int count[PARTICLE_KIND_COUNT];
    vec3s big_blobs[128];
    int big_blob_count;
} landings;

static int start(void **state) {
    (void)state;
    memset(&landings, 0, sizeof landings);
    return !effects_create(&effects, 1);
}

static int end(void **state) {
    (void)state;
    effects_free(&effects);
    return 0;
}

static void note_landing(void *listener, vec3s position, ParticleKind kind, float size) {
    (void)listener;
    assert_true(position.y == 0 && terrain_is_water(meadow(), position.x, position.z));
    landings.count[kind]++;
    if (kind == PARTICLE_BLOB && size > 0.035f)
        landings.big_blobs[landings.big_blob_count++] = position;
}

static void step(int ticks) {
    for (int tick = 0; tick < ticks; tick++)
        effects_step(&effects, meadow(), &(Cpu){0}, note_landing, NULL);
}

static const vec3s open_water = {{2.2f, 0, 1.2f}};

static Splash splash_of_size(float size) {
    Random random = random_seeded(1, STREAM_EFFECTS);
    return splash_make(glms_vec3_zero(), glms_vec3_zero(), size, 1, &random);
}

static void around_agrees_with_the_sine_and_cosine(void **state) {
    (void)state;
    for (int i = -1000; i < 1000; i++) {
        double angle = 2 * GLM_PI * i / 397;
        assert_near_point(around((float)i / 397),
                          ((vec3s){{(float)cos(angle), 0, (float)sin(angle)}}), 0.0025);
    }
}

static vec3s jet_bead(const Splash *splash, float seconds, int bead) {
    Ligament jet;
    splash_ligament(splash, splash_time(splash, seconds), splash->finger_count, &jet);
    assert_int_equal(jet.count, JET_BEADS);
    return jet.beads[bead].centre;
}

static void a_jet_of_any_size_falls_at_the_rate_of_gravity(void **state) {
    (void)state;
    for (int i = 1; i <= 4; i++) {
        Splash splash = splash_of_size(0.1f * (float)(i * i));
        float now = 0.7f * sqrtf(splash.size), apart = 0.1f;
        for (int bead = 0; bead < JET_BEADS; bead++) {
            float bend = jet_bead(&splash, now + apart, bead).y -
                         2 * jet_bead(&splash, now, bead).y +
                         jet_bead(&splash, now - apart, bead).y;
            assert_near(bend / (apart * apart), -GRAVITY, 0.01);
        }
    }
}

static void a_crown_spreads_rises_and_falls_back_and_has_no_seam(void **state) {
    (void)state;
    Splash splash = splash_of_size(1);
    float reach = 0, highest = 0;
    for (int i = 1; i <= 50; i++) {
        float time = CROWN_TIME * (float)i / 50;
        CrownSection section = splash_crown(&splash, time, 0);
        assert_near_point(splash_crown(&splash, time, 0.99999f).lip, section.lip, 1e-3);
        assert_true(glms_vec2_norm(on_ground(section.lip)) > reach && section.lip_radius > 0);
        reach = glms_vec2_norm(on_ground(section.lip));
        highest = fmaxf(highest, section.lip.y);
    }
    assert_between(highest, 0.4, 0.8);
    assert_true(splash_crown(&splash, CROWN_TIME, 0).lip.y < 0);
}

static void ligaments_part_from_the_tip_down_and_never_rejoin(void **state) {
    (void)state;
    Splash splash = splash_of_size(1);
    for (int index = 0; index < splash_ligament_count(&splash); index++) {
        int most_parted = 0;
        for (int i = 1; i < 160; i++) {
            Ligament ligament;
            splash_ligament(&splash, (float)i / 100, index, &ligament);
            int parted = 0;
            for (int bead = 1; bead < ligament.count; bead++) {
                if (parted) assert_true(ligament.beads[bead].neck == 0);
                parted += ligament.beads[bead].neck == 0;
            }
            if (ligament.count) assert_true(parted >= most_parted);
            most_parted = parted > most_parted ? parted : most_parted;
        }
        assert_true(most_parted >= 2);
    }
}

static void a_jet_s_blobs_come_down_apart_and_its_bubbles_all_surface(void **state) {
    (void)state;
    effects_react(&effects, &(Event){EVENT_SPLASH, .position = open_water});
    step(TICKS_PER_SECOND / 2);
    const ParticlePool *bubbles = &effects.pools[PARTICLE_BUBBLE];
    assert_between(bubbles->count, 200, bubbles->capacity);
    for (int i = 0; i < bubbles->count; i++)
        assert_between(bubbles->position[1][i], -meadow()->level.depth - 0.05, 0.05);
    step(7 * TICKS_PER_SECOND);
    assert_int_equal(effects_count(&effects) + effects.splash_count, 0);
    assert_true(landings.count[PARTICLE_BUBBLE] > 30 && landings.count[PARTICLE_BLOB] > 100);
    assert_between(landings.big_blob_count, 5, 2 * JET_BEADS);
    for (int i = 1; i < landings.big_blob_count; i++)
        assert_between(glms_vec3_distance(landings.big_blobs[i], landings.big_blobs[i - 1]), 0.02,
                       3);
}

static void a_bubble_rises_at_the_root_of_gravity_times_its_radius(void **state) {
    (void)state;
    effects_breathe(&effects, (vec3s){{open_water.x, -0.5f, open_water.z}}, 20);
    step(TICKS_PER_SECOND);
    const ParticlePool *pool = &effects.pools[PARTICLE_BUBBLE];
    assert_int_equal(pool->count, 20);
    /* Drag acts after the push, and so takes its share of that too. */
    for (int i = 0; i < pool->count; i++)
        assert_near(pool->velocity[1][i] / sqrtf(GRAVITY * pool->look[i].size),
                    1 - pool->physics.drag, 0.02);
}

static void a_downpour_s_crowns_make_no_drops_and_leave_room_for_a_missile_s(void **state) {
    (void)state;
    for (int i = 0; i < 2 * SPLASH_CAPACITY; i++)
        effects_react(&effects, &(Event){EVENT_DRIP, .position = open_water, .amount = 1});
    int crowns = effects.splash_count;
    step(3);
    assert_true(crowns > 0 && effects_count(&effects) == 0);
    effects_react(&effects, &(Event){EVENT_SPLASH, .position = open_water});
    assert_int_equal(effects.splash_count, crowns + 1);
}

static void a_first_hit_s_boards_splash_once_float_flat_and_go(void **state) {
    (void)state;
    vec3s top = glms_vec3_muladds(GLMS_YUP, TARGET_SIZE / 2, TARGET_CENTRE);
    effects_react(&effects, &(Event){EVENT_HIT, .position = top});
    int thrown = effects.debris.count, afloat = 0;
    step(6 * TICKS_PER_SECOND);
    assert_int_equal(effects.debris.count, thrown);
    for (const Fragment *it = effects.debris.fragments; it < effects.debris.fragments + thrown;
         it++) {
        vec3s at = it->pose.centre;
        afloat += it->is_afloat;
        assert_near(at.y, it->is_afloat ? 0 : terrain_surface(meadow(), at.x, at.z) + it->half.y,
                    0.01);
        assert_near(glms_vec3_dot(it->pose.up, it->pose.front), 0, 1e-4);
        if (it->is_afloat) assert_near(fabsf(it->pose.up.y), 1, 1e-3);
    }
    assert_between(afloat, thrown / 2.0, thrown);
    assert_true(landings.count[PARTICLE_DEBRIS] >= afloat);
    /* It still smoulders. */
    assert_true(effects.pools[PARTICLE_WISP].count > 0 && effects.pools[PARTICLE_EMBER].count > 0);
    step(17 * TICKS_PER_SECOND);
    assert_int_equal(effects.debris.count + effects.fire_count + effects_count(&effects), 0);
}

static void
a_target_hops_as_high_as_it_was_thrown_stays_above_ground_and_comes_to_rest(void **state) {
    (void)state;
    static Target target;
    target_init(&target, open_water, 1);
    target_hit(&target);
    float speed = target.hop.lift_speed, highest = 0;
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        if (tick >= 60 && tick < 240 && tick % 7 == 0) target_hit(&target);
        target_step(&target);
        if (tick < 60) highest = fmaxf(highest, target.hop.lift);
        assert_between(target.hop.lift, 0, 1);
        for (int side = -1; side <= 1; side += 2) {
            vec3s edge = glms_vec3_muladds(GLMS_XUP, (float)side * TARGET_SIZE / 2, open_water);
            assert_between(glms_mat4_mulv3(target_transform(&target, 0.5f), edge, 1).y, -0.03, 2);
        }
    }
    assert_near(highest, speed * speed / (2 * GRAVITY), speed * TICK_SECONDS);
    vec3s corner = {{3, 1, 2}};
    assert_near_point(glms_mat4_mulv3(target_transform(&target, 0.5f), corner, 1), corner, 1e-6);
}

#define effects_test(name) cmocka_unit_test_setup_teardown(name, start, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(around_agrees_with_the_sine_and_cosine),
        cmocka_unit_test(a_jet_of_any_size_falls_at_the_rate_of_gravity),
        cmocka_unit_test(a_crown_spreads_rises_and_falls_back_and_has_no_seam),
        cmocka_unit_test(ligaments_part_from_the_tip_down_and_never_rejoin),
        effects_test(a_jet_s_blobs_come_down_apart_and_its_bubbles_all_surface),
        effects_test(a_bubble_rises_at_the_root_of_gravity_times_its_radius),
        effects_test(a_downpour_s_crowns_make_no_drops_and_leave_room_for_a_missile_s),
        effects_test(a_first_hit_s_boards_splash_once_float_flat_and_go),
        cmocka_unit_test(
            a_target_hops_as_high_as_it_was_thrown_stays_above_ground_and_comes_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
