#include "base/random.h"
#include "listening.h"
#include "unit.h"

#include <SDL_rwops.h>
#include <SDL_timer.h>

enum { LEFT, RIGHT };

/* A jump of a thousandth of full scale, which is about the least that can be heard in silence. */
#define CLICK 0.001
#define CEILING 0.8001
/* Seconds for which only the direct sound is heard. */
#define BEFORE_ECHO (1 / 60.0)

static void set_weather(Listening *listening, Weather weather) {
    listening->world.weather = (WeatherState){0};
    if (weather == WEATHER_CLEAR) return; /* without its breeze */
    listening->world.weather.share[weather] = 1;
    listening->world.weather.rain = weather == WEATHER_STORM  ? 480
                                    : weather == WEATHER_RAIN ? 130
                                                              : 26;
}

static void launch_missiles(Listening *listening, int count, float x) {
    for (int i = 0; i < count; i++)
        listening->world.missiles[i] =
            (Missile){.id = i + 1, .path = {{{x, 0, -2}}, .velocity = {{0, 10, -5}}}};
    listening->world.missile_count = count;
}

static Clip hear_event(Listening *listening, EventType type, float x, float z, double seconds) {
    listening_add_event(listening, type, x, z);
    return listening_run(listening, seconds);
}

static void every_event_sounds_at_once_and_dies_to_exact_silence(void **state) {
    (void)state;
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        Listening *listening = listening_start(1);
        assert_true(clip_peak(listening_run(listening, 0.2)) == 0);
        assert_between(clip_peak(hear_event(listening, type, 0, -5, 0.05)), 0.01, CEILING);
        listening_run(listening, 8);
        assert_between(clip_click((Clip){listening->samples, listening->count}), 0, CLICK);
        assert_between(clip_peak((Clip){listening->samples, listening->count}), 0.01, CEILING);
        assert_true(clip_peak(listening_run(listening, 0.2)) == 0);
        listening_end(listening);
    }
}

static double right_over_left(float x, float facing_z) {
    Listening *listening = listening_start(1);
    listening->frame.view.forward.z = facing_z;
    Clip clip = hear_event(listening, EVENT_GROUND, x, -5, BEFORE_ECHO);
    double ratio = clip_level(clip, RIGHT) / clip_level(clip, LEFT);
    listening_end(listening);
    return ratio;
}

static void sounds_are_on_the_side_where_the_camera_sees_them(void **state) {
    (void)state;
    /* The sine of the angle, widened by 1.5 and softened by the head's 0.7 m, at constant power. */
    double pan = 1.5 * 2 / (hypot(2, 5) + 0.7), ratio = sqrt((1 + pan) / (1 - pan));
    assert_near(right_over_left(0, -1), 1, 1e-4);
    assert_near(right_over_left(2, -1), ratio, 1e-3);
    assert_near(1 / right_over_left(-2, -1), ratio, 1e-3);
    assert_near(1 / right_over_left(2, 1), ratio, 1e-3);
    assert_near(right_over_left(40, -1), 3, 1e-3); /* a pan of 0.8 is the limit */
}

static void the_picture_scene_is_heard_from_above_and_has_no_wind(void **state) {
    (void)state;
    Listening *listening = listening_start(1);
    listening->world.settings.scene = SCENE_PICTURE;
    listening->world.weather.share[WEATHER_CLEAR] = 1;
    listening->frame.view.forward.z = 1;
    assert_true(clip_peak(listening_run(listening, 0.5)) == 0);
    Clip clip = hear_event(listening, EVENT_TOUCH, 7, 0, BEFORE_ECHO);
    assert_near(clip_level(clip, RIGHT) / clip_level(clip, LEFT), 3, 1e-3);
    listening_end(listening);
}

static void far_away_twice_the_distance_is_half_the_amplitude(void **state) {
    (void)state;
    double levels[2];
    for (int i = 0; i < 2; i++) {
        Listening *listening = listening_start(1);
        Clip clip = hear_event(listening, EVENT_HIT, 0, i ? -200 : -100, BEFORE_ECHO);
        levels[i] = clip_level(clip, LEFT);
        listening_end(listening);
    }
    assert_near(levels[0] / levels[1], 2, 0.02);
}

static void rain_grows_with_the_weather_and_stays_soft(void **state) {
    (void)state;
    Listening *listening = listening_start(2);
    double before = 0.002;
    for (int i = 0; i < 3; i++) {
        set_weather(listening, (Weather[]){WEATHER_SHOWER, WEATHER_RAIN, WEATHER_STORM}[i]);
        listening_run(listening, 1);
        double level = clip_level(listening_run(listening, 5), LEFT);
        assert_between(level, before * 1.4, 0.07);
        before = level;
    }
    set_weather(listening, WEATHER_CLEAR);
    listening_run(listening, 6);
    assert_true(clip_peak(listening_run(listening, 0.2)) == 0);
    listening_end(listening);
}

static void thunder_follows_lightning_after_a_wait(void **state) {
    (void)state;
    Listening *listening = listening_start(3);
    listening->world.weather.lightning = 1;
    assert_true(clip_peak(listening_run(listening, 0.3)) == 0);
    listening->world.weather.lightning = 0;
    Clip thunder = listening_run(listening, 4);
    assert_between(clip_level(thunder, LEFT), 0.02, 0.15);
    listening_end(listening);
}

static void a_missile_is_heard_until_it_lands_or_the_game_stalls(void **state) {
    (void)state;
    Listening *listening = listening_start(4);
    launch_missiles(listening, 1, -6);
    Clip flight = listening_run(listening, 1.5);
    assert_between(clip_level(flight, LEFT) / clip_level(flight, RIGHT), 1.3, 4);
    listening->world.missile_count = 0;
    listening_run(listening, 3.5);
    assert_true(clip_peak(listening_run(listening, 0.1)) == 0);

    launch_missiles(listening, 1, 0);
    assert_true(clip_peak(listening_run(listening, 0.5)) > 0.02);
    Clip stall = {listening->samples + listening->count, 5 * SOUND_RATE};
    sound_render(listening->sound, stall.samples[0], stall.count);
    assert_true(clip_peak((Clip){stall.samples + stall.count - 100, 100}) == 0);
    assert_between(clip_click((Clip){listening->samples, listening->count + stall.count}), 0,
                   CLICK);
    listening_end(listening);
}

static Clip onset_of(Clip clip, double seconds) {
    while (clip.samples[0][LEFT] == 0) clip.samples++;
    return (Clip){clip.samples, (int)(seconds * SOUND_RATE)};
}

/* A quarter of the speed is an octave down. */
static void slow_motion_lowers_the_world_but_not_a_chime(void **state) {
    (void)state;
    double hertz[2][2];
    for (int slow = 0; slow < 2; slow++)
        for (int chime = 0; chime < 2; chime++) {
            Listening *listening = listening_start(5);
            listening->frame.speed = slow ? 0.25f : 1;
            listening_run(listening, 1.2);
            EventType type = chime ? EVENT_ROUND_START : EVENT_DRIP;
            Clip clip = hear_event(listening, type, 0, -1, 0.4);
            hertz[slow][chime] = clip_hertz(chime ? clip : onset_of(clip, slow ? 0.02 : 0.01));
            listening_end(listening);
        }
    assert_near(hertz[1][0] / hertz[0][0], 0.5, 0.03);
    assert_near(hertz[1][1], hertz[0][1], 1);
}

static void a_pause_fades_to_silence_and_the_boom_carries_on_after_it(void **state) {
    (void)state;
    Listening *listening = listening_start(6);
    double loud = clip_level(hear_event(listening, EVENT_HIT, 0, -5, 0.1), LEFT);
    listening->frame.speed = 0;
    set_weather(listening, WEATHER_STORM);
    listening_run(listening, 4);
    assert_true(clip_peak(listening_run(listening, 1)) == 0);
    set_weather(listening, WEATHER_CLEAR);
    listening_run(listening, 3);
    listening->frame.speed = 1;
    assert_between(clip_level(listening_run(listening, 0.3), LEFT), loud / 5, loud);
    listening_end(listening);
}

static void mute_is_silent_and_keeps_nothing_for_later(void **state) {
    (void)state;
    Listening *listening = listening_start(7);
    hear_event(listening, EVENT_HIT, 0, -5, 0.1);
    listening->frame.volume = 0;
    listening_run(listening, 0.25);
    assert_true(clip_peak(hear_event(listening, EVENT_HIT, 0, -5, 0.1)) == 0);
    listening->frame.volume = 1;
    assert_true(clip_peak(listening_run(listening, 0.5)) == 0);
    listening_end(listening);
}

static void do_something_rude(Listening *listening, Random *random) {
    switch (random_below(random, 6)) {
    case 0: listening->frame.volume = (float)random_below(random, 3) / 2; break;
    case 1: listening->frame.speed = (float[]){0, 0.05f, 1, 1, 8}[random_below(random, 5)]; break;
    case 2: listening->frame.view.forward.z *= -1; break;
    case 3: launch_missiles(listening, random_below(random, MISSILE_CAPACITY + 1), 3); break;
    default:
        for (int count = random_below(random, EVENT_CAPACITY); count > 0; count--) {
            EventType type = random_below(random, EVENT_TYPE_COUNT);
            listening_add_event(listening, type, random_between(random, -1, 1), 0);
        }
    }
}

static void nothing_makes_it_clip_or_click(void **state) {
    (void)state;
    Listening *listening = listening_start(8);
    set_weather(listening, WEATHER_STORM);
    Random random = random_seeded(8, STREAM_SOUND);
    while (listening->count < 30 * SOUND_RATE) {
        do_something_rude(listening, &random);
        listening_run(listening, (1 + random_below(&random, 12)) / 60.0);
    }
    Clip all = {listening->samples, listening->count};
    assert_between(clip_peak(all), 0.79, CEILING);
    assert_between(clip_click(all), 0, 2 * CLICK); /* in a din, where more is masked */

    /* The measure does find one. */
    for (int i = all.count / 2; i < all.count; i++) all.samples[i][LEFT] += 0.01f;
    assert_near(clip_click(all), 0.01, CLICK);
    listening_end(listening);
}

static Listening *hear_a_storm(uint64_t seed, int batch) {
    Listening *listening = listening_start(seed);
    set_weather(listening, WEATHER_STORM);
    hear_event(listening, EVENT_SPLASH, 1, -5, 0.1);
    for (; listening->count < SOUND_RATE; listening->count += batch)
        sound_render(listening->sound, listening->samples[listening->count], batch);
    return listening;
}

static void the_seed_alone_decides_the_samples(void **state) {
    (void)state;
    Listening *first = hear_a_storm(9, 1000), *again = hear_a_storm(9, 7);
    Listening *other = hear_a_storm(10, 1000);
    size_t size = sizeof first->samples[0] * SOUND_RATE;
    assert_memory_equal(first->samples, again->samples, size);
    assert_true(SDL_memcmp(first->samples, other->samples, size) != 0);
    listening_end(first);
    listening_end(again);
    listening_end(other);
}

/* Its worth is under ThreadSanitizer. The device writes what it plays to a file. */
static void a_device_plays_on_its_own_thread(void **state) {
    (void)state;
#ifdef _WIN32
    skip(); /* there, SDL lets no one read a file that it is writing */
#endif
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", "test_sound.raw", 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    Listening *listening = listening_start(11);
    set_weather(listening, WEATHER_RAIN);
    listening_add_event(listening, EVENT_DRIP, 0, -1);
    sound_update(listening->sound, &listening->frame);
    assert_true(sound_start_device(listening->sound));

    SDL_RWops *file = SDL_RWFromFile("test_sound.raw", "rb");
    assert_non_null(file);
    while (SDL_RWsize(file) < (Sint64)sizeof listening->samples[0] * SOUND_RATE) {
        sound_hear_tick(listening->sound, &listening->world);
        sound_update(listening->sound, &listening->frame);
        SDL_Delay(1);
    }
    SDL_RWread(file, listening->samples, sizeof listening->samples[0], SOUND_RATE);
    SDL_RWclose(file);
    assert_between(clip_level((Clip){listening->samples, SOUND_RATE}, LEFT), 0.005, 0.1);
    listening_end(listening);
    assert_int_equal(remove("test_sound.raw"), 0);
}

static void without_a_device_the_game_goes_on(void **state) {
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    Listening *listening = listening_start(12);
    assert_false(sound_start_device(listening->sound));
    listening_add_event(listening, EVENT_HIT, 0, -1);
    for (int tick = 0; tick < 1000; tick++) {
        sound_hear_tick(listening->sound, &listening->world);
        sound_update(listening->sound, &listening->frame);
    }
    listening_end(listening);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_sounds_at_once_and_dies_to_exact_silence),
        cmocka_unit_test(sounds_are_on_the_side_where_the_camera_sees_them),
        cmocka_unit_test(the_picture_scene_is_heard_from_above_and_has_no_wind),
        cmocka_unit_test(far_away_twice_the_distance_is_half_the_amplitude),
        cmocka_unit_test(rain_grows_with_the_weather_and_stays_soft),
        cmocka_unit_test(thunder_follows_lightning_after_a_wait),
        cmocka_unit_test(a_missile_is_heard_until_it_lands_or_the_game_stalls),
        cmocka_unit_test(slow_motion_lowers_the_world_but_not_a_chime),
        cmocka_unit_test(a_pause_fades_to_silence_and_the_boom_carries_on_after_it),
        cmocka_unit_test(mute_is_silent_and_keeps_nothing_for_later),
        cmocka_unit_test(nothing_makes_it_clip_or_click),
        cmocka_unit_test(the_seed_alone_decides_the_samples),
        cmocka_unit_test(a_device_plays_on_its_own_thread),
        cmocka_unit_test(without_a_device_the_game_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
