/* What each thing that disturbs the water does to it. All the strengths are in rings.c. */
#pragma once

#include "sim/particles/effects.h"
#include "sim/pond.h"

/* The radius is in cells and the strength in cell widths. */
void ring_drop(Water *water, Spot spot, float radius, float strength);
void ring_blob(Water *water, Spot spot, float radius, float strength);
/* The furrow that a finger ploughs. Short strokes add up to the same as one long one. */
void ring_wake(Water *water, Spot from, Spot to);

/* For rain, spray or debris of that radius in metres. Returns its weight, from 0 to 1. */
float ring_particle(Water *ripples, Spot spot, ParticleKind kind, float size);
/* `force` is 1 for a missile. */
void ring_splash(Water *ripples, Water *swell, vec3s position, float force);
/* The small ring that a floating thing sheds. */
void ring_lap(Water *ripples, vec3s position);
