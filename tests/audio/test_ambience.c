#include "audio/ambience.h"
#include "listening.h"
#include "meadow.h"

#define CLICK 0.001

/* A living world with no wind and no water, so that only its singers are heard. */
static Listening *listen_at(float hour) {
    Listening *listening = listening_start(1);
    listening->world.settings.life = true;
    listening->world.weather.hour = hour;
    return listening;
}

/* Over all of a clip's fiftieths of a second. */
static double loudest_at(Clip clip, double hertz) {
    double loudest = 0;
    for (int i = 0; i + SOUND_RATE / 50 <= clip.count; i += SOUND_RATE / 10)
        loudest =
            fmax(loudest, clip_amplitude_at((Clip){clip.samples + i, SOUND_RATE / 50}, hertz));
    return loudest;
}

static void birds_sing_softly_by_day_and_leave_silences(void **state) {
    (void)state;
    Listening *listening = listen_at(13);
    Clip clip = listening_run(listening, LONGEST_SECONDS);
    assert_between(clip_peak(clip), 0.01, 0.1);
    assert_between(clip_click(clip), 0, CLICK);
    int quiet = 0;
    for (ptrdiff_t second = 0; second < LONGEST_SECONDS; second++)
        quiet += clip_peak((Clip){clip.samples + second * SOUND_RATE, SOUND_RATE}) < 0.002;
    assert_between(quiet, 5, 35);
    listening_end(listening);
}

static void crickets_chirp_by_night_at_their_own_pitches(void **state) {
    (void)state;
    Listening *listening = listen_at(23);
    Clip clip = listening_run(listening, 12);
    assert_between(clip_peak(clip), 0.005, 0.06);
    assert_between(clip_click(clip), 0, CLICK);
    double between_them = loudest_at(clip, 3400);
    assert_true(loudest_at(clip, 4500) > 10 * between_them);
    assert_true(loudest_at(clip, 2620) > 10 * between_them);
    listening_end(listening);
}

static void nothing_sings_without_life_on_a_picture_or_in_a_storm(void **state) {
    (void)state;
    static World world;
    for (int hour = 0; hour < 24; hour++)
        for (int hush = 0; hush < 4; hush++) {
            world.settings =
                (WorldSettings){hush == 1 ? SCENE_PICTURE : SCENE_RANGE, .life = hush != 2};
            world.weather =
                weather_settled(hush == 3 ? WEATHER_STORM : WEATHER_CLEAR, (float)hour, 1);
            Chorus chorus = soundscape_of(&world, &(View){0}).chorus;
            float all = 0;
            for (int kind = 0; kind < SINGER_COUNT; kind++) all += chorus.eagerness[kind];
            assert_int_equal(all > 0, hush == 0);
            if (hour == 12) assert_true(chorus.eagerness[SINGER_FIELD_CRICKET] == 0);
            if (hour == 0) assert_true(chorus.eagerness[SINGER_BLACKBIRD] == 0);
        }
}

static void a_blackbird_never_repeats_itself(void **state) {
    (void)state;
    Random random = random_seeded(1, STREAM_SOUND);
    Song first = song_compose(SINGER_BLACKBIRD, &random);
    for (int i = 0; i < 100; i++)
        assert_true(song_compose(SINGER_BLACKBIRD, &random).syllables[0].hertz[0] !=
                    first.syllables[0].hertz[0]);
}

static void diving_muffles_the_rain_without_a_click(void **state) {
    (void)state;
    Listening *listening = listening_start(2);
    listening->world.weather.rain = 480;
    listening_run(listening, 1);
    double above = clip_hertz(listening_run(listening, 1));
    listening->frame.view.eye.y = -0.3f;
    listening_run(listening, 0.5);
    assert_between(clip_hertz(listening_run(listening, 1)), 100, above / 6);
    listening->frame.view.eye.y = 0.3f;
    listening_run(listening, 0.5);
    assert_near(clip_hertz(listening_run(listening, 1)) / above, 1, 0.15);
    assert_between(clip_click((Clip){listening->samples, listening->count}), 0, CLICK);
    listening_end(listening);
}

static World *calm_pond(const char *name, bool life) {
    static Level level;
    Error error;
    assert_true(level_built_in(&level, name, &error));
    WorldSettings settings = WORLD_DEFAULTS;
    settings.weather = WEATHER_CLEAR;
    settings.water_grid = 64;
    settings.life = life;
    return world_create(&level, &settings, 1, FASTEST_CPU);
}

/* No wave outruns the root of gravity times the depth. */
static void the_shore_laps_only_once_a_wave_has_reached_it(void **state) {
    (void)state;
    World *world = calm_pond("meadow", false);
    View view = {.eye = {{0, 1, 4}}, .forward = {{0, 0, -1}}, .up = {{0, 1, 0}}};
    vec3s place = {{3, 0, 2}};
    float metres = -terrain_distance_inland(&world->terrain, place.x, place.z) - 1;
    float soonest = metres / sqrtf(GRAVITY * world->terrain.level.depth);
    pond_add_splash(world->ripples, world->swell, &world->terrain, place, 1);
    float left = 0, right = 0;
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        Soundscape scape = soundscape_of(world, &view);
        if ((float)tick * TICK_SECONDS < soonest) assert_true(scape.lapping[RIGHT] == 0);
        left += scape.lapping[LEFT] * TICK_SECONDS;
        right += scape.lapping[RIGHT] * TICK_SECONDS;
        world_step(world);
    }
    assert_between(right, 0.3, 4);
    assert_true(right > 1.1f * left);
    world_destroy(world);
}

static void the_spout_is_heard_from_where_it_pours_and_only_with_life(void **state) {
    (void)state;
    for (int life = 0; life < 2; life++) {
        World *world = calm_pond("garden", life);
        const Structure *spout = world->terrain.level.structures;
        while (spout->kind != STRUCTURE_SPOUT) spout++;
        View view = {.eye = {{spout->end.x - 1, 0, spout->end.y}},
                     .forward = {{0, 0, -1}},
                     .up = {{0, 1, 0}}};
        Placement heard = soundscape_of(world, &view).spout;
        assert_near(heard.proximity, life * 3 / hypot(3, 1), 1e-4);
        assert_int_equal(heard.pan > 0.5f, life);
        world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(birds_sing_softly_by_day_and_leave_silences),
        cmocka_unit_test(crickets_chirp_by_night_at_their_own_pitches),
        cmocka_unit_test(nothing_sings_without_life_on_a_picture_or_in_a_storm),
        cmocka_unit_test(a_blackbird_never_repeats_itself),
        cmocka_unit_test(diving_muffles_the_rain_without_a_click),
        cmocka_unit_test(the_shore_laps_only_once_a_wave_has_reached_it),
        cmocka_unit_test(the_spout_is_heard_from_where_it_pours_and_only_with_life),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
