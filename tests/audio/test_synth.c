#include "audio/cues.h"
#include "audio/effects.h"
#include "listening.h"
#include "unit.h"

#include <stdlib.h>

enum { BLOCKS_A_SECOND = SOUND_RATE / BLOCK_FRAMES };

static float heard[4 * SOUND_RATE][SOUND_CHANNELS];

static void keep(const AudioBlock *block, int number) {
    for (int i = 0; i < BLOCK_FRAMES; i++)
        for (int ear = 0; ear < SOUND_CHANNELS; ear++)
            heard[number * BLOCK_FRAMES + i][ear] = block->bus[ear][i];
}

static Clip between(double from, double to) {
    return (Clip){heard + lround(from * SOUND_RATE), (int)lround((to - from) * SOUND_RATE)};
}

static Clip play_timbre(Timbre timbre) {
    Random random = random_seeded(1, STREAM_SOUND);
    Oscillator oscillator = oscillator_make(&random);
    for (int number = 0; number < 4 * BLOCKS_A_SECOND; number++) {
        AudioBlock block = {0};
        oscillator_render(&oscillator, timbre, &(Gains){{1}}, 1, &block);
        keep(&block, number);
    }
    return between(0, 4);
}

static void a_sine_keeps_its_pitch_and_height(void **state) {
    (void)state;
    Clip clip = play_timbre((Timbre){WAVE_SINE, 440, 0});
    assert_near(clip_hertz(clip), 440, 0.3);
    assert_near(clip_peak(clip), 1, 1e-4);
}

static void noise_is_as_loud_at_any_pitch_and_resonance(void **state) {
    (void)state;
    for (Waveform wave = WAVE_BANDPASS; wave <= WAVE_LOWPASS; wave++)
        for (int hertz = 100; hertz <= 1600; hertz *= 4)
            for (int resonance = 1; resonance <= 9; resonance *= 3) {
                Clip clip = play_timbre((Timbre){wave, (float)hertz, (float)resonance});
                assert_near(clip_level(clip, LEFT), sqrt(0.5), 0.06);
            }
    assert_near(clip_hertz(play_timbre((Timbre){WAVE_BANDPASS, 1000, 100})), 1000, 40);
}

/* The gate exp(3 cos x) has the modified Bessel functions of 3 for its Fourier coefficients. */
static void a_formant_has_only_harmonics_and_they_fall_away_as_bessel_says(void **state) {
    (void)state;
    const double bessel[] = {4.8808, 3.9534, 2.2452, 0.9598, 0.3257};
    Clip clip = play_timbre((Timbre){WAVE_FORMANT, 200, 10});
    assert_near(clip_level(clip, LEFT), sqrt(0.5), 0.01);
    clip.count = SOUND_RATE / 10;
    double peak = clip_amplitude_at(clip, 2000);
    for (int apart = -4; apart <= 4; apart++) {
        assert_near(clip_amplitude_at(clip, 200 * (10 + apart)) / peak,
                    bessel[abs(apart)] / bessel[0], 0.01);
        assert_between(clip_amplitude_at(clip, 200 * (10.5 + apart)), 0, 0.002);
    }
}

static Clip muffle_tone(float hertz, float amount) {
    Oscillator oscillator = oscillator_make(&(Random){0});
    Muffler muffler = {0};
    for (int number = 0; number < BLOCKS_A_SECOND / 4; number++) {
        AudioBlock block = {0};
        oscillator_render(&oscillator, (Timbre){WAVE_SINE, hertz, 0}, &(Gains){{1}}, 1, &block);
        muffler_apply(&muffler, amount, &block);
        keep(&block, number);
    }
    return between(0.1, 0.2);
}

static void the_muffler_is_a_second_order_low_pass_or_nothing(void **state) {
    (void)state;
    for (int hertz = 130; hertz < 3000; hertz *= 2) {
        double ratio = hertz / MUFFLED_HERTZ, gain = 1 / hypot(1 - ratio * ratio, ratio / 0.9);
        assert_near(clip_peak(muffle_tone((float)hertz, 1)) / gain, 1, 0.02);
        assert_near(clip_peak(muffle_tone((float)hertz, 0)), 1, 1e-3);
    }
}

static void a_bubble_starts_at_minnaerts_pitch_and_rises(void **state) {
    (void)state;
    double radius = 0.006, air = 1.4, pressure = 101325, density = 998;
    double hertz = sqrt(3 * air * pressure / density) / (2 * GLM_PI * radius);
    Voices voices = {0};
    Note note = cue_bubble((float)radius, 1);
    assert_near(note.timbre.hertz, hertz, hertz * 0.01);
    voices_start(&voices, &note, PLACEMENT_CENTRE);
    for (int number = 0; voices.count > 0; number++) {
        AudioBlock block = {0};
        voices_render(&voices, PLAYBACK_NORMAL, &block);
        keep(&block, number);
    }
    assert_near(clip_hertz(between(0, 0.02)), hertz, hertz * 0.1);
    assert_between(clip_hertz(between(0.05, 0.08)), hertz * 1.15, hertz * 1.5);
}

static void a_loud_note_takes_a_faint_ones_voice_without_a_click(void **state) {
    (void)state;
    Voices voices = {0};
    Note faint = {{WAVE_SINE, 100, 0}, 0.01f, .attack = 0.01f, .decay = 100};
    Note loud = {{WAVE_SINE, 1000, 0}, 0.5f, .attack = 0.01f, .decay = 100};
    for (int i = 0; i < 2 * VOICE_CAPACITY; i++) voices_start(&voices, &faint, PLACEMENT_CENTRE);
    for (int number = 0; number < BLOCKS_A_SECOND; number++) {
        if (number == 101) voices_start(&voices, &loud, PLACEMENT_CENTRE);
        AudioBlock block = {0};
        voices_render(&voices, PLAYBACK_NORMAL, &block);
        keep(&block, number);
    }
    assert_int_equal(voices.count, VOICE_LIMIT);
    assert_true(clip_hertz(between(0.5, 1)) > 900);
    assert_between(clip_click(between(0, 1)), 0, 5e-4);
}

static void the_reverb_falls_by_fifty_decibels_a_second(void **state) {
    (void)state;
    static Reverb reverb;
    Random random = random_seeded(1, STREAM_SOUND);
    Oscillator oscillator = oscillator_make(&random);
    for (int number = 0; number < 3 * BLOCKS_A_SECOND; number++) {
        AudioBlock block = {0};
        Timbre thump = {WAVE_LOWPASS, 300, 1};
        oscillator_render(&oscillator, thump, &(Gains){{[REVERB_SEND] = 1}}, number < 50 ? 1 : 0,
                          &block);
        reverb_apply(&reverb, &block);
        keep(&block, number);
    }
    for (int ear = 0; ear < SOUND_CHANNELS; ear++) {
        double fall = clip_level(between(0.4, 0.8), ear) / clip_level(between(1.4, 1.8), ear);
        assert_near(20 * log10(fall), 50, 3);
    }
    assert_true(clip_peak(between(2.6, 3)) == 0);
}

static void the_limiter_only_delays_soft_sound_and_holds_down_the_rest(void **state) {
    (void)state;
    Limiter limiter = {0};
    Random random = random_seeded(2, STREAM_SOUND);
    for (int number = 0; number < 4 * BLOCKS_A_SECOND; number++) {
        AudioBlock block;
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            bool spike = number > BLOCKS_A_SECOND && random_below(&random, 3000) == 0;
            block.bus[LEFT][i] = 0.7f * sinf((float)(number * BLOCK_FRAMES + i));
            block.bus[RIGHT][i] = spike ? random_between(&random, -30, 30) : 0;
        }
        limiter_apply(&limiter, &block);
        keep(&block, number);
    }
    for (int i = 0; i < SOUND_RATE / 2; i++)
        assert_true(heard[i + LIMITER_BLOCKS * BLOCK_FRAMES][LEFT] == 0.7f * sinf((float)i));
    assert_near(clip_peak(between(0, 4)), LIMITER_CEILING, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sine_keeps_its_pitch_and_height),
        cmocka_unit_test(noise_is_as_loud_at_any_pitch_and_resonance),
        cmocka_unit_test(a_formant_has_only_harmonics_and_they_fall_away_as_bessel_says),
        cmocka_unit_test(the_muffler_is_a_second_order_low_pass_or_nothing),
        cmocka_unit_test(a_bubble_starts_at_minnaerts_pitch_and_rises),
        cmocka_unit_test(a_loud_note_takes_a_faint_ones_voice_without_a_click),
        cmocka_unit_test(the_reverb_falls_by_fifty_decibels_a_second),
        cmocka_unit_test(the_limiter_only_delays_soft_sound_and_holds_down_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
