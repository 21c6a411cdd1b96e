/* The sound that never stops: rain and wind, water that laps and pours, birds and crickets. */
#pragma once

#include "audio/songs.h"

/* What the ambience needs to know of the world, as heard from one place. */
typedef struct {
    float rain, wind; /* from 0 to 1, which is a storm */
    float leaves;     /* 1 where there are any for the wind to stir */
    /* How briskly the water is climbing the shore and parting round hulls, at each ear. */
    float lapping[SOUND_CHANNELS];
    Placement spout; /* the nearest, or all zeros */
    float submerged; /* the ear: 0 in the air, and 1 under the water */
    Chorus chorus;
} Soundscape;

Soundscape soundscape_of(const World *world, const View *view);

/* Each ear has noise of its own, so the weather is all round and not in the middle of the head. */
typedef struct {
    Oscillator spray, drumming, wind, leaves, wash, depths;
    RandomLfo gusts, flutter, slosh;
} AmbienceChannel;

typedef struct {
    Soundscape now; /* easing towards what was asked for */
    AmbienceChannel channels[SOUND_CHANNELS];
    RandomLfo squalls, gurgle;
    Oscillator spout;
    Singers singers;
    Random random; /* its own, so that the wind's whims do not change how an event sounds */
} Ambience;

void ambience_init(Ambience *ambience, Random *random);
/* Single drops and bubbles are started as voices. */
void ambience_render(Ambience *ambience, const Soundscape *goal, Playback playback, Voices *voices,
                     AudioBlock *block);
