#include "audio/source.h"

#include <string.h>

#define HIGHEST_HERTZ 12000.0f

Source source_make(Random *random) {
    uint64_t high = random_bits(random);
    return (Source){.state = {0, 1}, .noise = high << 32 | random_bits(random)};
}

static bool is_silent(const Source *source) {
    const float *gain = source->gains.bus;
    return gain[LEFT] == 0 && gain[RIGHT] == 0 && gain[ROOM] == 0;
}

/* Turns a point round a circle, so the phase carries on smoothly when the pitch changes. */
static void make_sine(Source *source, float turn, float *samples) {
    float sine = source->state[0], cosine = source->state[1];
    float turn_sine = sinf(turn), turn_cosine = cosf(turn);
    for (int i = 0; i < BLOCK; i++) {
        float next = sine * turn_cosine + cosine * turn_sine;
        cosine = cosine * turn_cosine - sine * turn_sine;
        samples[i] = sine = next;
    }
    float radius = sqrtf(sine * sine + cosine * cosine);
    source->state[0] = sine / radius;
    source->state[1] = cosine / radius;
}

/* Pure white noise sounds like a radio. Blurring it takes off the top octave, as air does. */
static void make_soft_noise(Source *source, float height, float *samples) {
    float white[BLOCK + NOISE_BLUR];
    memcpy(white, source->last_noise, sizeof source->last_noise);
    uint64_t noise = source->noise;
    for (int i = NOISE_BLUR; i < BLOCK + NOISE_BLUR; i++) {
        /* With 64 bits, it would take millions of years to come round again. */
        noise = noise * 6364136223846793005U + 1442695040888963407U;
        white[i] = (float)(int32_t)(noise >> 32);
    }
    source->noise = noise;
    memcpy(source->last_noise, white + BLOCK, sizeof source->last_noise);

    float scale = height * 0x1p-31f / 8;
    for (int i = 0; i < BLOCK; i++)
        samples[i] = scale * (white[i] + white[i + 3] + 3 * (white[i + 1] + white[i + 2]));
}

/* A state-variable filter with trapezoidal integrators, which stays stable as its pitch sweeps.
 * Each integrator's next value is one sum of the old ones, so that neither waits for the other. */
static void make_noise(Source *source, Timbre timbre, float turn, float *samples) {
    float g = tanf(turn / 2);
    float band_gain = 1 / (1 + g * (g + 1 / timbre.resonance));
    float cross_gain = g * band_gain, low_gain = g * cross_gain;
    /* The filter passes about resonance * g of the power, and even noise has a power of 1/3. */
    make_soft_noise(source, sqrtf(1.5f / (timbre.resonance * cross_gain)), samples);

    float band = source->state[0], low = source->state[1];
    for (int i = 0; i < BLOCK; i++) {
        float next_band =
            (2 * cross_gain * samples[i] + (2 * band_gain - 1) * band) - 2 * cross_gain * low;
        float next_low =
            (2 * low_gain * samples[i] + 2 * cross_gain * band) + (1 - 2 * low_gain) * low;
        samples[i] = (timbre.wave == WAVE_HISS ? band + next_band : low + next_low) / 2;
        band = next_band;
        low = next_low;
    }
    source->state[0] = band;
    source->state[1] = low;
}

void source_play(Source *source, Timbre timbre, const Gains *place, float level, Block *block) {
    if (level == 0 && is_silent(source)) return;

    float samples[BLOCK];
    float turn = 2 * GLM_PIf * fminf(timbre.hertz, HIGHEST_HERTZ) / SOUND_RATE;
    if (timbre.wave == WAVE_SINE)
        make_sine(source, turn, samples);
    else
        make_noise(source, timbre, turn, samples);

    for (int bus = 0; bus < BUS_COUNT; bus++) {
        float from = source->gains.bus[bus], to = place->bus[bus] * level;
        for (int i = 0; i < BLOCK; i++) block->bus[bus][i] += samples[i] * block_ramp(from, to, i);
        source->gains.bus[bus] = to;
    }
}
