/* What each thing that happens sounds like. */
#pragma once

#include "audio/voices.h"

void cue_event(Voices *voices, const Event *event, const View *view);
void cue_thunder(Voices *voices);
/* One of the countless drops that tap on leaves, sand and water all round. */
void cue_patter(Voices *voices, float level);
/* A sample of the volume, for when the world is paused and there is nothing else to hear. */
void cue_volume(Voices *voices);

/* The ring of an air bubble of this radius in metres. That, and not the impact, is a drip's sound.
 */
Note cue_bubble(float radius, float level);
