/* Each effect is put into a calm world by itself, so all that changes in the picture is its own. */
#include "render/frame_tests.h"

static Screenshot before, after;
static const vec3s open_water = {{2.2f, 0, 1.2f}};

static void ignore_landing(void *listener, vec3s position, ParticleKind kind, float size) {
    (void)listener, (void)position, (void)kind, (void)size;
}

static void run_effects(float seconds) {
    World *world = harness.world;
    for (int tick = 0; tick < (int)(seconds * TICKS_PER_SECOND); tick++)
        effects_step(&world->effects, &world->terrain, &world->cpu, ignore_landing, NULL);
}

static const uint8_t *pixel_at(const Screenshot *shot, vec3s place) {
    vec2s at = harness_project(place);
    return shot->pixels[(int)at.y * shot->width + (int)at.x];
}

static int change_at(vec3s place) {
    vec2s at = harness_project(place);
    return shot_change_at(&before, &after, (int)at.x, (int)at.y);
}

static void a_jet_is_drawn_where_its_beads_are_in_the_pond_s_colour(void **state) {
    (void)state;
    Effects *effects = &harness.world->effects;
    harness_size(160, 120);
    harness_look((vec3s){{2.2f, 0.3f, 3.7f}}, (vec3s){{2.2f, 1, 1.2f}}, 0.7f);
    harness_draw(&before);
    effects_react(effects, &(Event){EVENT_SPLASH, .position = open_water});
    run_effects(0.7f);
    harness_draw(&after);

    const Splash *splash = effects->splashes;
    Ligament jet;
    splash_ligament(splash, splash_time(splash, (float)splash->age * TICK_SECONDS),
                    splash->finger_count, &jet);
    int change = 0, green_over_red = 0, count = 0;
    for (const Bead *bead = jet.beads; bead < jet.beads + jet.count; bead++) {
        if (bead->centre.y < 0.9f || bead->centre.y > 1.6f) continue;
        const uint8_t *pixel = pixel_at(&after, bead->centre);
        green_over_red += pixel[1] - pixel[0];
        change += change_at(bead->centre);
        count++;
    }
    assert_true(count >= 3);
    assert_between((double)change / count, 15, 255);
    assert_between((double)green_over_red / count, 20, 255);
}

static void a_fireball_still_burns_after_half_a_second_and_is_out_after_three(void **state) {
    (void)state;
    Effects *effects = &harness.world->effects;
    harness_look((vec3s){{2.2f, 0.2f, 5}}, (vec3s){{2.2f, 2.5f, 1.2f}}, 0.9f); /* against the sky */
    effects_react(effects, &(Event){EVENT_HIT, .position = {{2.2f, 1, 1.2f}}});
    vec3s heart = fireball_centre(effects->fires, 0.5f);
    run_effects(0.5f);
    harness_draw(&after);
    assert_true(pixel_at(&after, heart)[0] > pixel_at(&after, heart)[2] + 80);
    run_effects(2.5f);
    harness_draw(&after);
    assert_true(pixel_at(&after, heart)[0] < pixel_at(&after, heart)[2] + 30);
}

static void a_bubble_is_seen_from_below_where_it_is(void **state) {
    (void)state;
    const vec3s place = {{2.28f, -0.2f, 1.2f}};
    harness_size(160, 120);
    harness_look((vec3s){{2.2f, -0.25f, 1.7f}}, (vec3s){{2.2f, -0.25f, 1.2f}}, 0.8f);
    harness_draw(&before);
    ParticlePool *bubbles = &harness.world->effects.pools[PARTICLE_BUBBLE];
    particles_add(bubbles, &(Particle){place, .fade = 0.1f, .look.size = 0.02f});
    bubbles->life[0] = 0.9f;
    harness_draw(&after);
    /* It spirals round its place, by less than its radius. */
    float radius = glms_vec2_distance(harness_project(place),
                                      harness_project(glms_vec3_muladds(GLMS_YUP, 0.02f, place)));
    assert_between(
        glms_vec2_distance(shot_centre_of_change(&before, &after), harness_project(place)), 0,
        1.5 * radius);
}

/* Only a wet body has one, so it is all that changes beside a box that is wetted. */
static void a_collar_follows_every_side_of_a_floating_box(void **state) {
    (void)state;
    const float size = 0.5f;
    harness.frame.quality = QUALITY_MEDIUM;
    harness_size(120, 120);
    harness_look(glms_vec3_muladds(GLMS_YUP, 3, open_water), open_water, 0.45f);
    Body *box =
        bodies_spawn(&harness.world->bodies, &(Spawn){BODY_BOX, open_water, size, .density = 0.5f});
    box->pose.centre = box->pose_before.centre = open_water;
    box->wetness = 0;
    harness_draw(&before);
    box->wetness = 1;
    harness_draw(&after);
    for (int side = 0; side < 4; side++) {
        vec3s outward = around((float)side / 4), along = glms_vec3_cross(outward, GLMS_YUP);
        int near = 0, far = 0;
        for (int i = -4; i <= 4; i++) {
            vec3s place = glms_vec3_muladds(along, 0.04f * (float)i, open_water);
            near += change_at(glms_vec3_muladds(outward, size / 2 + 0.045f, place));
            far += change_at(glms_vec3_muladds(outward, size / 2 + 0.3f, place));
        }
        assert_between(near / 9.0, 10, 255);
        assert_between(far / 9.0, 0, 2);
    }
}

const struct CMUnitTest effects_tests[] = {
    harness_test(a_collar_follows_every_side_of_a_floating_box),
    harness_test(a_jet_is_drawn_where_its_beads_are_in_the_pond_s_colour),
    harness_test(a_fireball_still_burns_after_half_a_second_and_is_out_after_three),
    harness_test(a_bubble_is_seen_from_below_where_it_is),
    {0},
};
