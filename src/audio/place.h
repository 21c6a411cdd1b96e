/* Where a sound seems to come from. */
#pragma once

#include "audio/source.h"

typedef struct {
    float side;     /* -1 is hard left, and 1 hard right */
    float nearness; /* 1 at the ear, falling as one over the distance */
} Place;

#define PLACE_CENTRE ((Place){.nearness = 1})

/* `reach` is the distance at which the sound has lost half of its power. */
Place place_in_view(const View *view, vec3s position, float reach);
/* The echo fades more slowly than the direct sound, which is how an ear judges distance. */
Gains place_gains(Place place);
