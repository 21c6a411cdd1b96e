/* The game's sound, all synthesised from what happens in the world.
 *
 * Either sound_start_device plays it live, or the caller pulls it with sound_render, which gives
 * the same samples for the same seed and calls. Call everything from one thread. */
#pragma once

#include "sim/camera.h"

enum { SOUND_RATE = 48000, SOUND_CHANNELS = 2 };

typedef struct {
    const World *world;
    View view;
    float speed;  /* of the world's time: 1, less in slow motion, 0 while paused */
    float volume; /* 0 (muted) to 1 */
} SoundFrame;

typedef struct Sound Sound;

/* NULL if memory is short. */
Sound *sound_create(uint64_t seed);
/* NULL is allowed. */
void sound_destroy(Sound *sound);

/* Starts SDL's audio itself. False if there is no device, and the game then runs silently. */
bool sound_start_device(Sound *sound);

/* After every world_step. */
void sound_hear_tick(Sound *sound, const World *world);
/* Once a frame, after its ticks; and while paused or minimised too. */
void sound_update(Sound *sound, const SoundFrame *frame);

/* Fills `count` pairs of left and right samples, each between -1 and 1. */
void sound_render(Sound *sound, float *samples, int count);
