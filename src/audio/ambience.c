#include "audio/ambience.h"

#include "audio/cues.h"

#define EASE_SECONDS 0.25f
#define STORM_DROP_RATE 480.0f
#define HEAVIEST_RAIN 1.3f
#define STORM_PATTER_RATE 130.0f

Elements ambience_elements(const World *world) {
    static const float winds[WEATHER_COUNT] = {[WEATHER_CLEAR] = 0.08f,
                                               [WEATHER_SHOWER] = 0.14f,
                                               [WEATHER_RAIN] = 0.3f,
                                               [WEATHER_STORM] = 1};
    /* It is the drops' powers that add up, so the amplitude is a square root. */
    Elements elements = {.rain =
                             fminf(sqrtf(world->weather.rain / STORM_DROP_RATE), HEAVIEST_RAIN)};
    if (world->settings.scene == SCENE_RANGE)
        for (int weather = 0; weather < WEATHER_COUNT; weather++)
            elements.wind += world->weather.share[weather] * winds[weather];
    return elements;
}

void ambience_init(Ambience *ambience, Random *random) {
    *ambience = (Ambience){0};
    for (int ear = 0; ear < SOUND_CHANNELS; ear++) {
        ambience->sides[ear].spray = source_make(random);
        ambience->sides[ear].drumming = source_make(random);
        ambience->sides[ear].wind = source_make(random);
    }
}

/* Light rain is a thin, high hiss. Heavy rain has bigger drops, and gains a body. */
static void play_rain(AmbienceSide *side, const Gains *ear, float rain, Pace pace, Block *block) {
    Timbre spray = {WAVE_HISS, (4600 - 1200 * rain) * pace.pitch, 0.6f};
    source_play(&side->spray, spray, ear, 0.055f * rain * pace.presence, block);
    Timbre drumming = {WAVE_HISS, (1100 - 400 * rain) * pace.pitch, 0.55f};
    source_play(&side->drumming, drumming, ear, 0.04f * rain * sqrtf(rain) * pace.presence, block);
}

/* A gust is both louder and higher. */
static void play_wind(AmbienceSide *side, const Gains *ear, float wind, float gust, Pace pace,
                      Block *block) {
    Timbre timbre = {WAVE_RUMBLE, (330 + 130 * gust) * pace.pitch, 0.9f + wind};
    source_play(&side->wind, timbre, ear, 0.035f * wind * (1 + 0.6f * gust) * pace.presence, block);
}

void ambience_play(Ambience *ambience, Elements goal, Pace pace, Voices *voices, Block *block) {
    Elements *now = &ambience->elements;
    now->rain = block_ease(now->rain, goal.rain, EASE_SECONDS);
    now->wind = block_ease(now->wind, goal.wind, EASE_SECONDS);
    Random *random = &voices->random;
    float seconds = BLOCK_SECONDS * pace.pitch * pace.presence;
    float squall = wander_step(&ambience->squalls, seconds / 3.7f, random);

    for (int ear = 0; ear < SOUND_CHANNELS; ear++) {
        AmbienceSide *side = &ambience->sides[ear];
        Gains gains = {0};
        gains.bus[ear] = 1;
        float gust = 0.6f * squall + 0.4f * wander_step(&side->gusts, seconds / 1.3f, random);
        play_rain(side, &gains, now->rain * (1 + 0.2f * gust), pace, block);
        play_wind(side, &gains, now->wind, gust, pace, block);
    }
    if (random_between(random, 0, 1) < STORM_PATTER_RATE * now->rain * seconds)
        cue_patter(voices, 0.06f + 0.07f * now->rain);
}
