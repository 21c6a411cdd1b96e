/* The game's side of the sound, and the hand-over to the audio thread. */
#include "audio/sound.h"

#include "audio/mixer.h"
#include "base/integers.h"
#include "platform/audio.h"
#include "sim/units.h"

#include <SDL_mutex.h>
#include <stdlib.h>
#include <string.h>

/* An ear can tell only so many drips apart. The hiss of the rain stands for the rest. */
#define DRIPS_A_SECOND 45.0f
#define DRIPS_AT_ONCE 6.0f
#define FLASH_LEVEL 0.2f
/* A strike flickers, but has one thunder. */
enum { TICKS_BETWEEN_THUNDERS = 3 * TICKS_PER_SECOND / 2 };

/* The picture scene has no camera. Its events lie on the pond's square, seen from above. */
static const View over_the_picture = {
    .eye = {{0, 6, 0}}, .forward = {{0, -1, 0}}, .up = {{0, 0, -1}}};

struct Sound {
    /* The game's */
    float drips_allowed;
    int ticks_until_thunder;
    AudioDevice *device;

    /* Shared. The audio thread never waits for the lock: it looks again at its next buffer. */
    SDL_mutex *lock;
    Situation situation;
    News news;
    bool has_report;

    /* The audio thread's, if there is one */
    Mixer mixer;
    float block[BLOCK * SOUND_CHANNELS];
    int pairs_left; /* at the end of the block */
};

Sound *sound_create(uint64_t seed) {
    Sound *sound = calloc(1, sizeof *sound);
    if (sound) sound->lock = SDL_CreateMutex();
    if (!sound || !sound->lock) {
        free(sound);
        return NULL;
    }
    mixer_init(&sound->mixer, seed);
    return sound;
}

void sound_destroy(Sound *sound) {
    if (!sound) return;
    audio_close(sound->device);
    SDL_DestroyMutex(sound->lock);
    free(sound);
}

static void fill_for_device(void *sound, float *samples, int count) {
    sound_render(sound, samples, count);
}

bool sound_start_device(Sound *sound) {
    sound->device = audio_open(&(AudioDesc){SOUND_RATE, SOUND_CHANNELS, fill_for_device, sound});
    return sound->device != NULL;
}

static bool is_worth_hearing(Sound *sound, const Event *event) {
    /* Small things leave room for big ones. */
    if (sound->news.event_count >= (event_is_small(event) ? NEWS_CAPACITY / 2 : NEWS_CAPACITY))
        return false;
    if (event->type != EVENT_DRIP) return true;
    if (sound->drips_allowed < 1) return false;
    sound->drips_allowed--;
    return true;
}

void sound_hear_tick(Sound *sound, const World *world) {
    sound->drips_allowed =
        fminf(sound->drips_allowed + DRIPS_A_SECOND * TICK_SECONDS, DRIPS_AT_ONCE);
    SDL_LockMutex(sound->lock);
    for (int i = 0; i < world->event_count; i++)
        if (is_worth_hearing(sound, &world->events[i]))
            sound->news.events[sound->news.event_count++] = world->events[i];

    if (sound->ticks_until_thunder > 0) {
        sound->ticks_until_thunder--;
    } else if (world->weather.lightning > FLASH_LEVEL) {
        sound->news.lightning = true;
        sound->ticks_until_thunder = TICKS_BETWEEN_THUNDERS;
    }
    SDL_UnlockMutex(sound->lock);
}

void sound_update(Sound *sound, const SoundFrame *frame) {
    const World *world = frame->world;
    SDL_LockMutex(sound->lock);
    sound->situation = (Situation){
        .view = world->settings.scene == SCENE_RANGE ? frame->view : over_the_picture,
        .elements = ambience_elements(world),
        .speed = frame->speed,
        .volume = glm_clamp_zo(frame->volume),
        .missile_count = world->missile_count,
    };
    memcpy(sound->situation.missiles, world->missiles, sizeof world->missiles);
    sound->has_report = true;
    SDL_UnlockMutex(sound->lock);
}

static void take_report(Sound *sound) {
    if (SDL_TryLockMutex(sound->lock) != 0) return;
    if (sound->has_report) {
        mixer_report(&sound->mixer, &sound->situation, &sound->news);
        sound->news.event_count = 0;
        sound->news.lightning = false;
        sound->has_report = false;
    }
    SDL_UnlockMutex(sound->lock);
}

void sound_render(Sound *sound, float *samples, int count) {
    take_report(sound);
    while (count > 0) {
        if (sound->pairs_left == 0) {
            mixer_play(&sound->mixer, sound->block);
            sound->pairs_left = BLOCK;
        }
        int pairs = int_min(count, sound->pairs_left);
        const float *next = sound->block + (size_t)(BLOCK - sound->pairs_left) * SOUND_CHANNELS;
        memcpy(samples, next, sizeof(float) * SOUND_CHANNELS * pairs);
        samples += (size_t)pairs * SOUND_CHANNELS;
        count -= pairs;
        sound->pairs_left -= pairs;
    }
}
