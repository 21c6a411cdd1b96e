/* The sound design: what each event and a missile in flight sound like. */
#pragma once

#include "audio/synth.h"

void cue_event(Voices *voices, const Event *event, const View *view);
void cue_thunder(Voices *voices);
/* A sample of the volume, for when the world is paused and there is nothing else to hear. */
void cue_volume(Voices *voices);

/* The ring of an air bubble of this radius in metres, which is what a drip sounds like. */
Note cue_bubble(float radius, float level);

/* --- Missiles in the air: a motor's roar on the way up, and a soft whistle on the way down. */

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
} Flight;

/* More would only be the same roar. */
enum { FLIGHT_CAPACITY = 6 };

/* Those that are no longer listed fade out. */
void flights_follow(Flight flights[FLIGHT_CAPACITY], const Missile *missiles, int count,
                    const View *view, Random *random);
void flights_render(Flight flights[FLIGHT_CAPACITY], Playback playback, Random *random,
                    AudioBlock *block);
