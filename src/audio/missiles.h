/* The sound of missiles in the air: a motor's roar on the way up, and a soft whistle on the way
 * down. */
#pragma once

#include "audio/synth.h"

typedef struct {
    uint32_t id; /* the missile's; 0 once it has landed */
    Oscillator roar, whistle;
    RandomLfo sputter;
    bool has_motor; /* without one, there is only the rush of air */
    /* Where the last frame put it, and where it is now on its way there. */
    struct {
        Placement placement;
        float age, climb; /* seconds, and metres a second */
        float level;
    } goal, now;
} MissileSound;

/* More would only be the same roar. */
enum { MISSILE_SOUND_CAPACITY = 6 };

/* Those that are no longer listed fade out. */
void missile_sounds_follow(MissileSound sounds[MISSILE_SOUND_CAPACITY], const Missile *missiles,
                           int count, const View *view, Random *random);
void missile_sounds_render(MissileSound sounds[MISSILE_SOUND_CAPACITY], Playback playback,
                           Random *random, AudioBlock *block);
