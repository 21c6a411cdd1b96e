/* Missiles in the air: a motor's roar on the way up, and a soft whistle on the way down. */
#pragma once

#include "audio/voices.h"

typedef struct {
    uint32_t id; /* the missile's; 0 once it has landed */
    Source roar, whistle;
    Wander sputter;
    /* Where the last frame put it, and where it is now on its way there. */
    struct {
        Place place;
        float age, climb; /* seconds, and metres a second */
        float level;
    } goal, now;
} Flight;

/* More would only be the same roar. */
enum { FLIGHT_CAPACITY = 6 };

/* All zeros is an empty sky. */
typedef struct {
    Flight flights[FLIGHT_CAPACITY];
} Flights;

/* Those that are no longer listed fade out. */
void flights_follow(Flights *flights, const Missile *missiles, int count, const View *view,
                    Random *random);
void flights_play(Flights *flights, Pace pace, Random *random, Block *block);
