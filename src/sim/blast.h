/* How blasts and blows throw the loose bodies. */
#pragma once

#include "sim/body.h"
#include "sim/structure.h"

typedef struct {
    vec3s place;
    vec2s heading; /* of the shot that made it, along which it leans; or zero */
    float force;   /* 1 for a rocket */
    float reach;   /* in metres */
} Blast;

/* Within this share of its reach, a blast lights barrels, shatters vases and holes boats. */
#define BLAST_CORE 0.6f

/* Free play's, which tosses everything for metres round, whatever is in the way. */
void blast_scatter(Bodies *bodies, vec3s place, float force);
/* A puzzle's, which is to be aimed: it pushes more than it lifts, and turns a plank by the end that
 * it is near. Structures and fixed bodies shelter what is behind them. */
void blast_throw(const Blast *blast, Bodies *bodies, const Structures *structures);
bool blast_damages(const Blast *blast, const Body *body, const Bodies *bodies,
                   const Structures *structures);

/* The blow of a stone at that velocity, on a point of a body. */
void stone_strike(Bodies *bodies, Body *body, vec3s point, vec3s velocity);
