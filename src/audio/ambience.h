/* The sound that never stops: rain and wind. */
#pragma once

#include "audio/voices.h"

/* Both run from 0 to 1, which is a storm. */
typedef struct {
    float rain, wind;
} Elements;

/* Each ear has noise of its own, so the weather is all round and not in the middle of the head. */
typedef struct {
    Source spray, drumming, wind;
    Wander gusts;
} AmbienceSide;

typedef struct {
    Elements elements; /* easing towards what was asked for */
    AmbienceSide sides[SOUND_CHANNELS];
    Wander squalls;
} Ambience;

Elements ambience_elements(const World *world);

void ambience_init(Ambience *ambience, Random *random);
/* Single drops are started as voices. */
void ambience_play(Ambience *ambience, Elements goal, Pace pace, Voices *voices, Block *block);
