/* A scored round: crates float on the pond, and the player has a minute and some missiles. */
#pragma once

#include "sim/crate.h"
#include "sim/units.h"

enum { ROUND_TICKS = 60 * TICKS_PER_SECOND, ROUND_MISSILES = 20 };
/* A hit's points are multiplied by the streak that it makes, up to this. */
enum { ROUND_MAX_MULTIPLIER = 5 };

typedef enum { ROUND_NONE, ROUND_PLAYING, ROUND_OVER } RoundPhase;

typedef struct {
    RoundPhase phase;
    int ticks_left, missiles_left;
    int score, shots, hits, streak, best_streak;
    int accuracy_bonus; /* part of the score once the round is over */

    /* The first round of a world with this seed is the same round. */
    uint64_t seed;
    Random random;
    int ticks_to_crate;
} Round;

Round round_begin(uint64_t seed);
/* Spends a missile. False if the round allows no more; outside a round there is no limit. */
bool round_take_shot(Round *round);
/* What the streak multiplied the last hit's points by. */
int round_multiplier(const Round *round);
/* For a crate that is sunk. Returns the points won. */
int round_score_hit(Round *round);
void round_score_miss(Round *round);
/* Keeps the pond stocked with crates. True on the tick that ends it, which waits for the last
 * missile to come down. */
bool round_step(Round *round, Bodies *bodies, const Terrain *terrain, int missiles_in_flight);
