/* Carrying waves over to another grid or another model. */
#pragma once

#include "ripple/water.h"

/* Fills a calm grid. Centres meet and both axes scale alike, so rings stay round. */
void resample_waves(Water *to, const Water *from);

/* Keeps the shape of the surface, slightly smoothed, and lets it go again from rest. For when waves
 * are about to run at another speed: their old velocity would then be worth more height than they
 * had, and switching back and forth would pump them up without limit. */
void resample_at_rest(Water *water);
