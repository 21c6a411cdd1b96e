/* The sound design: what each event sounds like. */
#pragma once

#include "audio/synth.h"

void cue_event(Voices *voices, const Event *event, const View *view);
void cue_thunder(Voices *voices);
/* A sample of the volume, for when the world is paused and there is nothing else to hear. */
void cue_volume(Voices *voices);

/* The ring of an air bubble of this radius in metres, which is what a drip sounds like. */
Note cue_bubble(float radius, float level);
