#include "audio/flights.h"

#include "sim/units.h"

#define REACH 6.0f
#define EASE_SECONDS 0.04f

static void aim_at(Flight *flight, const Missile *missile, const View *view) {
    float age = missile_seconds(missile);
    flight->goal.place = place_in_view(view, trajectory_position(&missile->path, age), REACH);
    flight->goal.age = age;
    flight->goal.climb = trajectory_velocity(&missile->path, age).y;
    flight->goal.level = 1;
}

static bool is_free(const Flight *flight) {
    return flight->id == 0 && flight->now.level == 0;
}

/* The one that has this missile already, or else a new one. NULL if all are taken. */
static Flight *flight_for(Flights *flights, const Missile *missile, const View *view,
                          Random *random) {
    Flight *spare = NULL;
    for (Flight *flight = flights->flights; flight < flights->flights + FLIGHT_CAPACITY; flight++) {
        if (flight->id == missile->id) return flight;
        if (is_free(flight)) spare = flight;
    }
    if (!spare) return NULL;
    *spare = (Flight){.id = missile->id, .roar = source_make(random)};
    spare->whistle = source_make(random);
    aim_at(spare, missile, view);
    spare->now = spare->goal;
    spare->now.level = 0;
    return spare;
}

void flights_follow(Flights *flights, const Missile *missiles, int count, const View *view,
                    Random *random) {
    for (int i = 0; i < FLIGHT_CAPACITY; i++) flights->flights[i].goal.level = 0;
    for (int i = 0; i < count; i++) {
        Flight *flight = flight_for(flights, &missiles[i], view, random);
        if (flight) aim_at(flight, &missiles[i], view);
    }
    for (int i = 0; i < FLIGHT_CAPACITY; i++)
        if (flights->flights[i].goal.level == 0) flights->flights[i].id = 0;
}

static void ease(Flight *flight) {
    flight->now.place.side =
        block_ease(flight->now.place.side, flight->goal.place.side, EASE_SECONDS);
    flight->now.place.nearness =
        block_ease(flight->now.place.nearness, flight->goal.place.nearness, EASE_SECONDS);
    flight->now.age = block_ease(flight->now.age, flight->goal.age, EASE_SECONDS);
    flight->now.climb = block_ease(flight->now.climb, flight->goal.climb, EASE_SECONDS);
    flight->now.level = block_ease(flight->now.level, flight->goal.level, EASE_SECONDS);
}

static void play_flight(Flight *flight, Pace pace, Random *random, Block *block) {
    ease(flight);
    Gains gains = place_gains(flight->now.place);
    float level = flight->now.level * pace.presence;

    float thrust = 0.3f + 0.7f * expf(-flight->now.age / 0.8f);
    float sputter =
        1 + 0.3f * wander_step(&flight->sputter, 40 * BLOCK_SECONDS * pace.pitch, random);
    Timbre roar = {WAVE_HISS, (500 + 1100 * thrust) * pace.pitch, 0.7f};
    source_play(&flight->roar, roar, &gains, 0.09f * thrust * sputter * level, block);

    float dive = glm_clamp_zo(-flight->now.climb / 14);
    Timbre whistle = {WAVE_HISS, (2100 - 1100 * dive) * pace.pitch, 28};
    source_play(&flight->whistle, whistle, &gains, 0.05f * dive * level, block);
}

void flights_play(Flights *flights, Pace pace, Random *random, Block *block) {
    for (int i = 0; i < FLIGHT_CAPACITY; i++)
        if (!is_free(&flights->flights[i])) play_flight(&flights->flights[i], pace, random, block);
}
