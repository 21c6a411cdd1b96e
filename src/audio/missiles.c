#include "audio/missiles.h"

#define REACH 6.0f
#define SMOOTHING_SECONDS 0.04f

static void track_missile(MissileSound *sound, const Missile *missile, const View *view) {
    float age = missile_seconds(missile);
    sound->goal.placement = spatialise(view, trajectory_position(&missile->path, age), REACH);
    sound->goal.age = age;
    sound->goal.climb = trajectory_velocity(&missile->path, age).y;
    sound->goal.level = missile->is_bomblet ? 0.4f : 1;
    sound->has_motor = missile_has_motor(missile);
}

static bool is_free(const MissileSound *sound) {
    return sound->id == 0 && sound->now.level == 0;
}

/* The one that has this missile already, or else a new one. NULL if all are taken. */
static MissileSound *sound_for(MissileSound sounds[MISSILE_SOUND_CAPACITY], const Missile *missile,
                               const View *view, Random *random) {
    MissileSound *spare = NULL;
    for (MissileSound *sound = sounds; sound < sounds + MISSILE_SOUND_CAPACITY; sound++) {
        if (sound->id == missile->id) return sound;
        if (is_free(sound)) spare = sound;
    }
    if (!spare) return NULL;
    *spare = (MissileSound){.id = missile->id, .roar = oscillator_make(random)};
    spare->whistle = oscillator_make(random);
    track_missile(spare, missile, view);
    spare->now = spare->goal;
    spare->now.level = 0;
    return spare;
}

void missile_sounds_follow(MissileSound sounds[MISSILE_SOUND_CAPACITY], const Missile *missiles,
                           int count, const View *view, Random *random) {
    for (int i = 0; i < MISSILE_SOUND_CAPACITY; i++) sounds[i].goal.level = 0;
    for (int i = 0; i < count; i++) {
        if (missiles[i].fuse > 0) continue; /* under water */
        MissileSound *sound = sound_for(sounds, &missiles[i], view, random);
        if (sound) track_missile(sound, &missiles[i], view);
    }
    for (int i = 0; i < MISSILE_SOUND_CAPACITY; i++)
        if (sounds[i].goal.level == 0) sounds[i].id = 0;
}

static void follow(float *value, float goal) {
    *value = block_smooth(*value, goal, SMOOTHING_SECONDS);
}

static void render_sound(MissileSound *sound, Playback playback, Random *random,
                         AudioBlock *block) {
    follow(&sound->now.placement.pan, sound->goal.placement.pan);
    follow(&sound->now.placement.proximity, sound->goal.placement.proximity);
    follow(&sound->now.age, sound->goal.age);
    follow(&sound->now.climb, sound->goal.climb);
    follow(&sound->now.level, sound->goal.level);
    Gains gains = pan_gains(sound->now.placement);
    float level = sound->now.level * playback.gain;

    float thrust = 0.3f + 0.7f * expf(-sound->now.age / 0.8f);
    float sputter =
        1 + 0.3f * random_lfo_step(&sound->sputter, 40 * BLOCK_SECONDS * playback.rate, random);
    Timbre roar = {WAVE_BANDPASS, (500 + 1100 * thrust) * playback.rate, 0.7f};
    oscillator_render(&sound->roar, roar, &gains,
                      (sound->has_motor ? 0.09f * sputter : 0.015f) * thrust * level, block);

    float dive = glm_clamp_zo(-sound->now.climb / 14);
    Timbre whistle = {WAVE_BANDPASS, (2100 - 1100 * dive) * playback.rate, 28};
    oscillator_render(&sound->whistle, whistle, &gains, 0.05f * dive * level, block);
}

void missile_sounds_render(MissileSound sounds[MISSILE_SOUND_CAPACITY], Playback playback,
                           Random *random, AudioBlock *block) {
    for (int i = 0; i < MISSILE_SOUND_CAPACITY; i++)
        if (!is_free(&sounds[i])) render_sound(&sounds[i], playback, random, block);
}
