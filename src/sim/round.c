#include "sim/round.h"

#include "base/integers.h"

enum {
    CRATES_AFLOAT = 4,
    TICKS_BETWEEN_CRATES = 24,
    HITS_TO_HARDEST = 16,
    ACCURACY_POINTS = 150, /* for each hit, times the share of the shots that hit */
};

/* From the start of a round to its end, crates get smaller, faster and dearer. */
static const struct {
    float size, speed, points;
} easiest = {0.78f, 0.32f, 100}, hardest = {0.52f, 0.95f, 200};

Round round_begin(uint64_t seed) {
    return (Round){.phase = ROUND_PLAYING,
                   .ticks_left = ROUND_TICKS,
                   .missiles_left = ROUND_MISSILES,
                   .seed = seed,
                   .random = random_seeded(seed, STREAM_ROUND)};
}

/* 0 to 1. Hits raise it as well as time, so that haste does not dodge the hard crates. */
static float difficulty(const Round *round) {
    float time = 1 - (float)round->ticks_left / ROUND_TICKS;
    return fminf(fmaxf(time, (float)round->hits / HITS_TO_HARDEST), 1);
}

bool round_take_shot(Round *round) {
    if (round->phase != ROUND_PLAYING) return true;
    if (round->missiles_left == 0 || round->ticks_left == 0) return false;
    round->missiles_left--;
    round->shots++;
    return true;
}

int round_multiplier(const Round *round) {
    return int_min(round->streak, ROUND_MAX_MULTIPLIER);
}

int round_score_hit(Round *round) {
    if (round->phase != ROUND_PLAYING) return 0;

    int tens = (int)(glm_lerp(easiest.points, hardest.points, difficulty(round)) / 10);
    round->hits++;
    if (++round->streak > round->best_streak) round->best_streak = round->streak;
    int points = 10 * tens * round_multiplier(round);
    round->score += points;
    return points;
}

void round_score_miss(Round *round) {
    if (round->phase == ROUND_PLAYING) round->streak = 0;
}

static void keep_stocked(Round *round, Bodies *bodies, const Terrain *terrain) {
    float hardness = difficulty(round);
    float speed = glm_lerp(easiest.speed, hardest.speed, hardness);
    for (int i = 0; i < bodies->count; i++)
        if (bodies->list[i].kind == BODY_CRATE) bodies->list[i].drift.speed = speed;
    if (bodies_count(bodies, BODY_CRATE) >= CRATES_AFLOAT || --round->ticks_to_crate > 0) return;
    float size = glm_lerp(easiest.size, hardest.size, hardness);
    if (crates_add(bodies, terrain, &round->random, size, speed))
        round->ticks_to_crate = TICKS_BETWEEN_CRATES;
}

bool round_step(Round *round, Bodies *bodies, const Terrain *terrain, int missiles_in_flight) {
    if (round->phase != ROUND_PLAYING) return false;

    if (round->ticks_left > 0) round->ticks_left--;
    keep_stocked(round, bodies, terrain);
    if (missiles_in_flight > 0 || (round->ticks_left > 0 && round->missiles_left > 0)) return false;

    if (round->shots > 0)
        round->accuracy_bonus = ACCURACY_POINTS * round->hits * round->hits / round->shots;
    round->score += round->accuracy_bonus;
    round->phase = ROUND_OVER;
    return true;
}
