#include "audio/synth.h"

#include <string.h>

/* --- Oscillators */

#define MAX_HERTZ 12000.0f

Oscillator oscillator_make(Random *random) {
    uint64_t high = random_bits(random);
    return (Oscillator){.state = {0, 1}, .noise = high << 32 | random_bits(random)};
}

static bool is_silent(const Oscillator *oscillator) {
    const float *gain = oscillator->gains.bus;
    return gain[LEFT] == 0 && gain[RIGHT] == 0 && gain[REVERB_SEND] == 0;
}

/* Turns a point round a circle, so the phase carries on smoothly when the pitch changes. */
static void make_sine(Oscillator *oscillator, float phase_step, float *samples) {
    float sine = oscillator->state[0], cosine = oscillator->state[1];
    float step_sine = sinf(phase_step), step_cosine = cosf(phase_step);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float next = sine * step_cosine + cosine * step_sine;
        cosine = cosine * step_cosine - sine * step_sine;
        samples[i] = sine = next;
    }
    float radius = sqrtf(sine * sine + cosine * cosine);
    oscillator->state[0] = sine / radius;
    oscillator->state[1] = cosine / radius;
}

/* Phase-aligned formant synthesis: one harmonic, gated by a smooth pulse at the fundamental. */
static void make_formant(Oscillator *oscillator, float harmonic, float phase_step, float *samples) {
    const float sharpness = 3, unit_power = 2.45f;
    float phase = oscillator->state[0];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        phase += phase_step;
        samples[i] = unit_power * expf(sharpness * (cosf(phase) - 1)) * sinf(harmonic * phase);
    }
    oscillator->state[0] = fmodf(phase, 2 * GLM_PIf);
}

/* Pure white noise sounds like a radio. Blurring it takes off the top octave, as air does. */
static void make_soft_noise(Oscillator *oscillator, float amplitude, float *samples) {
    float white[BLOCK_FRAMES + NOISE_HISTORY];
    memcpy(white, oscillator->last_noise, sizeof oscillator->last_noise);
    uint64_t noise = oscillator->noise;
    for (int i = NOISE_HISTORY; i < BLOCK_FRAMES + NOISE_HISTORY; i++) {
        /* With 64 bits, it would take millions of years to come round again. */
        noise = noise * 6364136223846793005U + 1442695040888963407U;
        white[i] = (float)(int32_t)(noise >> 32);
    }
    oscillator->noise = noise;
    memcpy(oscillator->last_noise, white + BLOCK_FRAMES, sizeof oscillator->last_noise);

    float scale = amplitude * 0x1p-31f / 8;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        samples[i] = scale * (white[i] + white[i + 3] + 3 * (white[i + 1] + white[i + 2]));
}

/* A state-variable filter with trapezoidal integrators, which stays stable as its pitch sweeps.
 * Each integrator's next value is one sum of the old ones, so that neither waits for the other. */
static void make_filtered_noise(Oscillator *oscillator, Timbre timbre, float phase_step,
                                float *samples) {
    float g = tanf(phase_step / 2);
    float band_gain = 1 / (1 + g * (g + 1 / timbre.resonance));
    float cross_gain = g * band_gain, low_gain = g * cross_gain;
    /* The filter passes about resonance * g of the power, and even noise has a power of 1/3. */
    make_soft_noise(oscillator, sqrtf(1.5f / (timbre.resonance * cross_gain)), samples);

    float band = oscillator->state[0], low = oscillator->state[1];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float next_band =
            (2 * cross_gain * samples[i] + (2 * band_gain - 1) * band) - 2 * cross_gain * low;
        float next_low =
            (2 * low_gain * samples[i] + 2 * cross_gain * band) + (1 - 2 * low_gain) * low;
        samples[i] = (timbre.wave == WAVE_BANDPASS ? band + next_band : low + next_low) / 2;
        band = next_band;
        low = next_low;
    }
    oscillator->state[0] = band;
    oscillator->state[1] = low;
}

void oscillator_render(Oscillator *oscillator, Timbre timbre, const Gains *pan, float level,
                       AudioBlock *block) {
    if (level == 0 && is_silent(oscillator)) return;

    float samples[BLOCK_FRAMES];
    float phase_step = 2 * GLM_PIf * fminf(timbre.hertz, MAX_HERTZ) / SOUND_RATE;
    if (timbre.wave == WAVE_SINE)
        make_sine(oscillator, phase_step, samples);
    else if (timbre.wave == WAVE_FORMANT)
        make_formant(oscillator, roundf(timbre.resonance), phase_step, samples);
    else
        make_filtered_noise(oscillator, timbre, phase_step, samples);

    for (int bus = 0; bus < BUS_COUNT; bus++) {
        float from = oscillator->gains.bus[bus], to = pan->bus[bus] * level;
        for (int i = 0; i < BLOCK_FRAMES; i++)
            block->bus[bus][i] += samples[i] * block_ramp(from, to, i);
        oscillator->gains.bus[bus] = to;
    }
}

/* --- Panning */

/* The view is far narrower than the ears' half circle, so angles are widened to match it. */
#define STEREO_WIDTH 1.5f
/* Nothing real is heard by one ear alone. */
#define MAX_PAN 0.8f
/* Something that passes this close moves from ear to ear smoothly. */
#define HEAD_RADIUS 0.7f

Placement spatialise(const View *view, vec3s position, float reach) {
    vec3s offset = glms_vec3_sub(position, view->eye);
    float distance = glms_vec3_norm(offset);
    float pan = STEREO_WIDTH * glms_vec3_dot(offset, view_right(view)) / (distance + HEAD_RADIUS);
    return (Placement){glm_clamp(pan, -MAX_PAN, MAX_PAN), reach / hypotf(reach, distance)};
}

Gains pan_gains(Placement placement) {
    /* Constant-power panning: the two channels' powers add up to the same wherever it is. */
    float right = (glm_clamp(placement.pan, -1, 1) + 1) / 2;
    return (Gains){{
        [LEFT] = placement.proximity * sqrtf(1 - right),
        [RIGHT] = placement.proximity * sqrtf(right),
        [REVERB_SEND] = sqrtf(placement.proximity),
    }};
}

/* --- Voices */

#define STEAL_SECONDS 0.02f

/* The most that its envelope can still reach. */
static float envelope_peak(const Voice *voice) {
    float decayed =
        fmaxf(voice->age - voice->note.attack - voice->note.hold, 0) / voice->note.decay;
    return voice->note.level * expf(-decayed);
}

static float priority(const Voice *voice) {
    return envelope_peak(voice) * (voice->gains.bus[LEFT] + voice->gains.bus[RIGHT]);
}

/* False if the newcomer is itself the one that would be missed least. */
static bool steal_voice(Voices *voices, const Voice *newcomer) {
    if (voices->count < VOICE_LIMIT) return true;
    if (voices->count == VOICE_CAPACITY) return false;
    Voice *faintest = NULL;
    float least = priority(newcomer);
    for (Voice *voice = voices->voices; voice < voices->voices + voices->count; voice++) {
        float heard = priority(voice);
        if (voice->stolen || heard >= least) continue;
        faintest = voice;
        least = heard;
    }
    if (faintest) faintest->stolen = true;
    return faintest != NULL;
}

void voices_start(Voices *voices, const Note *note, Placement placement) {
    placement.pan += note->pan;
    Voice voice = {
        .note = *note,
        .oscillator = oscillator_make(&voices->random),
        .gains = pan_gains(placement),
        .age = -note->delay,
        .fade = 1,
    };
    if (steal_voice(voices, &voice)) voices->voices[voices->count++] = voice;
}

static Timbre swept_timbre(const Voice *voice, Playback playback) {
    const Note *note = &voice->note;
    Timbre timbre = note->timbre;
    timbre.hertz *= playback.rate;
    if (note->sweep != 0)
        timbre.hertz *= exp2f(note->sweep * (1 - expf(-voice->age / note->glide)));
    float loud = voice->age / (note->attack + note->hold + 2 * note->decay);
    if (note->arch != 0 && loud < 1) timbre.hertz *= exp2f(note->arch * sinf(GLM_PIf * loud));
    return timbre;
}

/* False once it has ended. */
static bool render_voice(Voice *voice, Playback playback, Random *random, AudioBlock *block) {
    const Note *note = &voice->note;
    if (note->unscaled_time) playback = PLAYBACK_NORMAL;
    float seconds = BLOCK_SECONDS * playback.rate * playback.gain;
    voice->age += seconds;
    if (voice->age < 0) return !voice->stolen;
    if (voice->stolen) voice->fade = fmaxf(voice->fade - BLOCK_SECONDS / STEAL_SECONDS, 0);

    float level = envelope_peak(voice) * voice->fade;
    bool ended = level < INAUDIBLE;
    if (voice->age < note->attack) level *= glm_smooth(voice->age / note->attack);
    level *=
        1 + note->tremolo * random_lfo_step(&voice->tremolo, seconds * note->tremolo_hertz, random);
    oscillator_render(&voice->oscillator, swept_timbre(voice, playback), &voice->gains,
                      ended ? 0 : level * playback.gain, block);
    return !ended;
}

void voices_render(Voices *voices, Playback playback, AudioBlock *block) {
    for (int i = voices->count - 1; i >= 0; i--)
        if (!render_voice(&voices->voices[i], playback, &voices->random, block))
            voices->voices[i] = voices->voices[--voices->count];
}
