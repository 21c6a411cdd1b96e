/* The synthesiser. It lives on the audio thread, and knows the world only from reports. */
#pragma once

#include "audio/ambience.h"
#include "audio/echo.h"
#include "audio/flights.h"
#include "audio/limiter.h"

/* How things stood at a frame. */
typedef struct {
    View view;
    Elements elements;
    float speed, volume;
    Missile missiles[MISSILE_CAPACITY];
    int missile_count;
} Situation;

enum { NEWS_CAPACITY = 128 };

/* What has happened since the last report. */
typedef struct {
    Event events[NEWS_CAPACITY];
    int event_count;
    bool lightning;
} News;

typedef struct {
    Situation situation;
    float report_age; /* seconds */
    Pace pace;
    float gain;

    Voices voices;
    Ambience ambience;
    Flights flights;
    Echo echo;
    float drift[SOUND_CHANNELS]; /* what is too low to hear, and is taken out */
    Limiter limiter;
} Mixer;

/* The mixer must be all zeros. */
void mixer_init(Mixer *mixer, uint64_t seed);
void mixer_report(Mixer *mixer, const Situation *situation, const News *news);
/* Fills a block of left and right pairs. */
void mixer_play(Mixer *mixer, float samples[BLOCK * SOUND_CHANNELS]);
