/* Plays a made-up world to the synthesiser, and measures what comes out. */
#pragma once

#include "audio/sound.h"

enum { SAMPLES_A_TICK = SOUND_RATE / 60, LONGEST_SECONDS = 40 };

typedef struct {
    World world;
    SoundFrame frame; /* at the origin, looking along -Z, at full speed and volume */
    Sound *sound;
    float samples[LONGEST_SECONDS * SOUND_RATE][SOUND_CHANNELS];
    int count;
} Listening;

/* A stretch of what was heard. */
typedef struct {
    float (*samples)[SOUND_CHANNELS];
    int count;
} Clip;

/* On the range, but with no weather at all, so it is silent. */
Listening *listening_start(uint64_t seed);
void listening_end(Listening *listening);

/* It happens in the next tick. */
void listening_add_event(Listening *listening, EventType type, float x, float z);
Clip listening_run(Listening *listening, double seconds);

double clip_peak(Clip clip);
double clip_level(Clip clip, int channel); /* the root of the mean square */
/* By counting zero crossings, so it is true for a tone and a measure of brightness for noise. */
double clip_hertz(Clip clip);
/* Of the left ear's sine at this pitch, by one term of a Fourier transform. */
double clip_amplitude_at(Clip clip, double hertz);
/* The tallest spike above 20 kHz. The synthesiser makes next to nothing there, but a jump does. */
double clip_click(Clip clip);
