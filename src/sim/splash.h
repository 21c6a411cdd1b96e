/* The shape of a splash at any moment: a crown whose lip throws out fingers, and then a Worthington
 * jet. Fingers and jet are ligaments: strings of beads, whose necks thin until each bead parts as a
 * drop (the Rayleigh-Plateau instability). The renderer skins the beads that are still attached,
 * and effects_water.c turns each one that parts into a particle. */
#pragma once

#include "base/random.h"
#include "sim/terrain.h"

#include <stdbool.h>

/* All sizes have one shape: by Froude's law, times go with the square root of lengths. */
typedef struct {
    vec3s centre;
    vec2s lean;  /* along the water, the way that the thing was going */
    float size;  /* about the crown's greatest radius in metres */
    float depth; /* how far the thing plunged, from 0 (a slap) to 1, which sets the jet's height */
    int age;     /* in ticks */
    int finger_count;
    Random chances; /* never advanced: each of its numbers is one detail of the shape */
} Splash;

/* Smaller splashes than this keep their beads. */
#define SMALLEST_PARTING_SPLASH 0.15f

Splash splash_make(vec3s centre, vec3s velocity, float size, float depth, Random *random);
/* The time that a splash of size 1 would take to get as far as this one does in `seconds`. The rest
 * of these functions take that. */
float splash_time(const Splash *splash, float seconds);

#define CROWN_TIME 0.85f
#define JET_START 0.27f
#define SPLASH_TIME 1.6f
/* The cavity under the crown pinches off, and becomes bubbles. */
#define CAVITY_TIME 0.36f

/* In metres. It stops short of the bed. */
float splash_cavity_depth(const Splash *splash, const Terrain *terrain);

/* A unit vector this many turns from +X towards +Z, or very nearly, with no call to libm. */
vec3s around(float turns);

/* Where the crown's wall stands in the water, and where it ends, so many turns round. */
typedef struct {
    vec3s foot, lip;
    float lip_radius;
} CrownSection;

CrownSection splash_crown(const Splash *splash, float time, float turns);

typedef struct {
    vec3s centre;
    float radius;
    float neck; /* the radius of the thread to the bead before it: 0 or less once it has parted */
} Bead;

enum { FINGER_BEADS = 4, JET_BEADS = 17, LIGAMENT_CAPACITY = JET_BEADS };

/* From its root to its tip, with the beads that have parted too. */
typedef struct {
    Bead beads[LIGAMENT_CAPACITY];
    int count;
} Ligament;

/* The first `finger_count` ligaments are the fingers, and the next is the jet. A large splash has
 * thinner jets beside that. One that has not begun, or is over, has no beads. */
int splash_ligament_count(const Splash *splash);
void splash_ligament(const Splash *splash, float time, int index, Ligament *ligament);
