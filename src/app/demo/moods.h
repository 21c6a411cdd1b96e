/* The demo's day. It lingers on the beautiful hours, and hurries through the rest. */
#pragma once

#include "sim/world.h"

typedef struct {
    float hour;
    Weather weather;
    Ground ground;
} Mood;

/* The next in the day, from any hour. */
Mood mood_after(const Mood *mood, Random *random);
/* The hour part of the way from one mood to the next, always going forwards. */
float mood_hour_between(const Mood *from, const Mood *to, float share);
