/* The synthesiser: oscillators, panning, and voices with envelopes. It works in short blocks of
 * frames. Pitches change between blocks, and gains ramp across them. */
#pragma once

#include "audio/sound.h"
#include "base/random.h"

#include <math.h>

enum { BLOCK_FRAMES = 64 };
enum { LEFT, RIGHT, REVERB_SEND, BUS_COUNT };

#define BLOCK_SECONDS ((float)BLOCK_FRAMES / SOUND_RATE)
/* 80 dB down, which nobody hears. Whatever fades stops here, long before floats turn subnormal. */
#define INAUDIBLE 1e-4f

/* What each ear hears directly, and what is sent to the reverb. */
typedef struct {
    float bus[BUS_COUNT][BLOCK_FRAMES];
} AudioBlock;

/* One block's step towards `goal`, covering two thirds of the way in `seconds`. It arrives. */
static inline float block_smooth(float value, float goal, float seconds) {
    float gap = goal - value;
    return fabsf(gap) < INAUDIBLE ? goal : value + gap * (BLOCK_SECONDS / seconds);
}

/* A straight line that reaches `to` at the block's last sample. */
static inline float block_ramp(float from, float to, int sample) {
    return from + (to - from) * ((float)(sample + 1) / BLOCK_FRAMES);
}

/* --- A low-frequency oscillator that drifts at random between -1 and 1, for gusts and thunder. */

/* All zeros starts at 0. */
typedef struct {
    float from, to;
    float progress; /* 0 to 1 between them */
} RandomLfo;

/* A `stride` of 1 reaches the next random value. */
static inline float random_lfo_step(RandomLfo *lfo, float stride, Random *random) {
    lfo->progress += stride;
    if (lfo->progress >= 1) *lfo = (RandomLfo){lfo->to, random_between(random, -1, 1), 0};
    return glm_lerp(lfo->from, lfo->to, glm_smooth(lfo->progress));
}

/* --- The oscillator that every sound is played on: a sine, filtered noise, or a formant. */

typedef enum {
    WAVE_SINE,
    WAVE_BANDPASS, /* noise round a pitch */
    WAVE_LOWPASS,  /* noise below a pitch */
    WAVE_FORMANT,  /* a voice: the harmonics of a pitch, round the one that `resonance` numbers */
} Waveform;

/* Every timbre has about the power of a sine of amplitude 1, whatever its pitch and resonance. */
typedef struct {
    Waveform wave;
    float hertz;
    float resonance; /* the filter's Q: 0.5 is broad, and 20 whistles */
} Timbre;

typedef struct {
    float bus[BUS_COUNT];
} Gains;

enum { NOISE_HISTORY = 3 };

typedef struct {
    float state[2]; /* the sine and cosine, the filter's integrators, or a phase */
    uint64_t noise;
    float last_noise[NOISE_HISTORY];
    Gains gains; /* at the end of the last block */
} Oscillator;

/* Silent, and with noise of its own. */
Oscillator oscillator_make(Random *random);

/* Adds a block, ramping to `level` times `pan`. That ramp is why nothing can click. */
void oscillator_render(Oscillator *oscillator, Timbre timbre, const Gains *pan, float level,
                       AudioBlock *block);

/* --- Where a sound seems to come from. */

typedef struct {
    float pan;       /* -1 is hard left, and 1 hard right */
    float proximity; /* 1 at the ear, falling as one over the distance */
} Placement;

#define PLACEMENT_CENTRE ((Placement){.proximity = 1})

/* `reach` is the distance at which the sound has lost half of its power. */
Placement spatialise(const View *view, vec3s position, float reach);
/* The reverb fades more slowly than the direct sound, which is how an ear judges distance. */
Gains pan_gains(Placement placement);

/* --- Voices. A one-shot sound is a few notes, each with an envelope, and each takes a voice. */

/* Times are in seconds. */
typedef struct {
    Timbre timbre;
    float level;
    float delay;
    float attack;  /* to full level; at least a block */
    float hold;    /* at full level */
    float decay;   /* for the level to fall by two thirds */
    float sweep;   /* the pitch glides by this many octaves... */
    float glide;   /* ...two thirds of them in this time */
    float arch;    /* and rises and falls by this many more while it is loud */
    float tremolo; /* 0 to 1: how far the level wanders... */
    float tremolo_hertz;
    float pan;          /* added to its placement's, to make a big sound wide */
    bool unscaled_time; /* a signal to the player, which slow motion and pause leave alone */
} Note;

/* How the world's time is passing, for the ear. */
typedef struct {
    float gain; /* 1, and 0 in a pause */
    float rate; /* 1, and less in slow motion: sounds are lower and longer, as on slow tape */
} Playback;

#define PLAYBACK_NORMAL ((Playback){1, 1})

typedef struct {
    Note note;
    Oscillator oscillator;
    Gains gains;
    RandomLfo tremolo;
    float age; /* negative during the delay */
    bool stolen;
    float fade; /* 1, until it is stolen and fades out */
} Voice;

/* Past the first number, a new note makes the faintest one fade out, which needs the spare room. */
enum { VOICE_LIMIT = 36, VOICE_CAPACITY = 64 };

typedef struct {
    Voice voices[VOICE_CAPACITY];
    int count;
    Random random;
} Voices;

void voices_start(Voices *voices, const Note *note, Placement placement);
void voices_render(Voices *voices, Playback playback, AudioBlock *block);
