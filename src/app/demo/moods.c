#include "app/demo/moods.h"

#include "base/array.h"

enum { CHOICES = 3 };

/* Heavy weather has the hours whose light is least missed. */
static const struct {
    float hour;
    Weather weathers[CHOICES];
} day[] = {
    {6.5f, {WEATHER_SHOWER, WEATHER_SHOWER, WEATHER_CLEAR}},
    {8.3f, {WEATHER_SHOWER, WEATHER_SHOWER, WEATHER_SHOWER}},
    {12, {WEATHER_RAIN, WEATHER_STORM, WEATHER_STORM}},
    {14.5f, {WEATHER_SHOWER, WEATHER_SHOWER, WEATHER_SHOWER}},
    {17.6f, {WEATHER_SHOWER, WEATHER_SHOWER, WEATHER_CLEAR}},
    {18.3f, {WEATHER_SHOWER, WEATHER_SHOWER, WEATHER_SHOWER}},
    {18.9f, {WEATHER_SHOWER, WEATHER_SHOWER, WEATHER_CLEAR}},
    {22, {WEATHER_SHOWER, WEATHER_CLEAR, WEATHER_CLEAR}},
};

Mood mood_after(const Mood *mood, Random *random) {
    int next = 0;
    while (next < ARRAY_COUNT(day) && day[next].hour <= mood->hour) next++;
    next %= ARRAY_COUNT(day);
    Weather weather = day[next].weathers[random_below(random, CHOICES)];

    /* A visit to the desert is short, and never stormy. */
    bool wet = weather == WEATHER_RAIN || weather == WEATHER_STORM;
    bool desert = random_below(random, 5) < 2 && !wet && mood->ground != GROUND_DESERT;
    return (Mood){day[next].hour, weather, desert ? GROUND_DESERT : GROUND_GRASS};
}

float mood_hour_between(const Mood *from, const Mood *to, float share) {
    if (share >= 1) return to->hour;
    float hours = fmodf(to->hour - from->hour + 24, 24);
    return fmodf(from->hour + hours * glm_smooth(share), 24);
}
