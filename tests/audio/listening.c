#include "listening.h"

#include "unit.h"

#include <stdlib.h>

Listening *listening_start(uint64_t seed) {
    Listening *listening = calloc(1, sizeof *listening);
    if (!listening) abort();
    listening->frame = (SoundFrame){
        .world = &listening->world,
        .view = {.forward = {{0, 0, -1}}, .up = {{0, 1, 0}}},
        .speed = 1,
        .volume = 1,
    };
    listening->sound = sound_create(seed);
    assert_non_null(listening->sound);
    return listening;
}

void listening_end(Listening *listening) {
    sound_destroy(listening->sound);
    free(listening);
}

void listening_add_event(Listening *listening, EventType type, float x, float z) {
    World *world = &listening->world;
    world->events[world->event_count++] =
        (Event){.type = type, .position = {{x, 0, z}}, .amount = 0.5f};
}

Clip listening_run(Listening *listening, double seconds) {
    int ticks = (int)lround(seconds * 60);
    Clip clip = {listening->samples + listening->count, ticks * SAMPLES_A_TICK};
    assert_true(listening->count + clip.count <= LONGEST_SECONDS * SOUND_RATE);
    World *world = &listening->world;
    for (int tick = 0; tick < ticks; tick++) {
        sound_hear_tick(listening->sound, world);
        sound_update(listening->sound, &listening->frame);
        sound_render(listening->sound, listening->samples[listening->count], SAMPLES_A_TICK);
        listening->count += SAMPLES_A_TICK;
        world->event_count = 0;
        for (int i = 0; i < world->missile_count; i++) world->missiles[i].age++;
    }
    return clip;
}

double clip_peak(Clip clip) {
    double peak = 0;
    for (int i = 0; i < clip.count; i++)
        for (int channel = 0; channel < SOUND_CHANNELS; channel++) {
            float sample = clip.samples[i][channel];
            if (sample != 0 && !isnormal(sample)) fail_msg("sample %d is %g", i, sample);
            peak = fmax(peak, fabsf(sample));
        }
    return peak;
}

double clip_level(Clip clip, int channel) {
    double sum = 0;
    for (int i = 0; i < clip.count; i++) sum += pow(clip.samples[i][channel], 2);
    return sqrt(sum / clip.count);
}

double clip_hertz(Clip clip) {
    int crossings = 0, first = 0, last = 0;
    for (int i = 1; i < clip.count; i++) {
        if ((clip.samples[i][0] < 0) == (clip.samples[i - 1][0] < 0)) continue;
        if (crossings++ == 0) first = i;
        last = i;
    }
    return crossings < 2 ? 0 : (crossings - 1) / 2.0 / (last - first) * SOUND_RATE;
}

double clip_amplitude_at(Clip clip, double hertz) {
    double real = 0, imaginary = 0;
    for (int i = 0; i < clip.count; i++) {
        double windowed = clip.samples[i][0] * pow(sin(GLM_PI * (i + 0.5) / clip.count), 2);
        real += windowed * cos(2 * GLM_PI * hertz * i / SOUND_RATE);
        imaginary += windowed * sin(2 * GLM_PI * hertz * i / SOUND_RATE);
    }
    return 4 * hypot(real, imaginary) / clip.count;
}

double clip_click(Clip clip) {
    /* A windowed tone at half the sample rate, scaled so that a jump gives its own height. */
    enum { TAPS = 64 };
    double taps[TAPS], step = 0, tallest_step = 0, tallest = 0;
    for (int k = 0; k < TAPS; k++) {
        taps[k] = pow(sin(GLM_PI * (k + 0.5) / TAPS), 6) * (k % 2 ? -1 : 1);
        step += taps[k];
        tallest_step = fmax(tallest_step, fabs(step));
    }
    for (int i = 0; i + TAPS <= clip.count; i++) {
        double sum = 0;
        for (int k = 0; k < TAPS; k++) sum += taps[k] * clip.samples[i + k][0];
        tallest = fmax(tallest, fabs(sum));
    }
    return tallest / tallest_step;
}
