/* The mixer, which lives on the audio thread, and the hand-over to it from the game. */
#include "audio/sound.h"

#include "audio/ambience.h"
#include "audio/cues.h"
#include "audio/effects.h"
#include "audio/missiles.h"
#include "base/integers.h"
#include "platform/audio_device.h"
#include "sim/units.h"

#include <SDL_mutex.h>
#include <stdlib.h>
#include <string.h>

/* All that the mixer knows of the world: how things stood at the latest frame. */
typedef struct {
    View view;
    Soundscape soundscape;
    float speed, volume;
    Missile missiles[MISSILE_CAPACITY];
    int missile_count;
} Snapshot;

enum { QUEUE_CAPACITY = 128 };

/* What has happened since the last snapshot. */
typedef struct {
    Event events[QUEUE_CAPACITY];
    int event_count;
    bool lightning;
} EventQueue;

typedef struct {
    Snapshot snapshot;
    float snapshot_age; /* seconds */
    Playback playback;
    float gain;

    Voices voices;
    Ambience ambience;
    MissileSound missiles[MISSILE_SOUND_CAPACITY];
    Reverb reverb;
    Muffler muffler;
    DcBlocker dc_blocker;
    Limiter limiter;
} Mixer;

#define VOLUME_SECONDS 0.02f
#define PAUSE_SECONDS 0.07f
#define PITCH_SECONDS 0.12f
/* When the game stalls for longer than this, its missiles should not roar on in one spot. */
#define STALE_SECONDS 1.1f

static void mixer_update(Mixer *mixer, const Snapshot *snapshot, const EventQueue *queue) {
    bool volume_changed = snapshot->volume != mixer->snapshot.volume;
    mixer->snapshot = *snapshot;
    mixer->snapshot_age = 0;
    missile_sounds_follow(mixer->missiles, snapshot->missiles, snapshot->missile_count,
                          &snapshot->view, &mixer->voices.random);
    if (snapshot->volume == 0) return;

    for (int i = 0; i < queue->event_count; i++)
        cue_event(&mixer->voices, &queue->events[i], &snapshot->view);
    if (queue->lightning) cue_thunder(&mixer->voices);
    if (volume_changed && snapshot->speed == 0) cue_volume(&mixer->voices);
}

static void update_playback(Mixer *mixer) {
    Playback *playback = &mixer->playback;
    float speed = mixer->snapshot.speed;
    playback->gain = block_smooth(playback->gain, speed > 0 ? 1 : 0, PAUSE_SECONDS);
    /* In full, a quarter of the speed would be two octaves down, and mud. This makes it one. */
    if (speed > 0)
        playback->rate =
            block_smooth(playback->rate, glm_clamp(sqrtf(speed), 0.35f, 1.4f), PITCH_SECONDS);

    if (mixer->snapshot_age < STALE_SECONDS)
        mixer->snapshot_age += BLOCK_SECONDS;
    else
        missile_sounds_follow(mixer->missiles, NULL, 0, NULL, NULL);
}

/* So that nothing from before a mute comes back after it. */
static void mixer_reset(Mixer *mixer) {
    mixer->voices.count = 0;
    ambience_init(&mixer->ambience, &mixer->voices.random);
    memset(mixer->missiles, 0, sizeof mixer->missiles);
    memset(&mixer->reverb, 0, sizeof mixer->reverb);
    memset(&mixer->muffler, 0, sizeof mixer->muffler);
    memset(&mixer->limiter, 0, sizeof mixer->limiter);
    memset(&mixer->dc_blocker, 0, sizeof mixer->dc_blocker);
}

/* Fills a block of interleaved frames. */
static void mixer_render(Mixer *mixer, float samples[BLOCK_FRAMES * SOUND_CHANNELS]) {
    update_playback(mixer);
    /* Loudness grows more slowly than amplitude, so a straight scale would crowd at the bottom. */
    float volume = mixer->snapshot.volume, gain_before = mixer->gain;
    mixer->gain = block_smooth(gain_before, volume * sqrtf(volume), VOLUME_SECONDS);
    if (gain_before == 0 && mixer->gain == 0) {
        memset(samples, 0, sizeof(float) * BLOCK_FRAMES * SOUND_CHANNELS);
        return;
    }

    AudioBlock block = {0};
    ambience_render(&mixer->ambience, &mixer->snapshot.soundscape, mixer->playback, &mixer->voices,
                    &block);
    missile_sounds_render(mixer->missiles, mixer->playback, &mixer->voices.random, &block);
    voices_render(&mixer->voices, mixer->playback, &block);
    reverb_apply(&mixer->reverb, &block);
    muffler_apply(&mixer->muffler, mixer->ambience.now.submerged, &block);
    dc_blocker_apply(&mixer->dc_blocker, &block);
    limiter_apply(&mixer->limiter, &block);

    for (int i = 0; i < BLOCK_FRAMES; i++)
        for (int ear = 0; ear < SOUND_CHANNELS; ear++)
            *samples++ = block.bus[ear][i] * block_ramp(gain_before, mixer->gain, i);
    if (mixer->gain == 0) mixer_reset(mixer);
}

/* --- The game's side, and the hand-over to the audio thread. */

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
    Snapshot snapshot;
    EventQueue queue;
    bool has_snapshot;

    /* The audio thread's, if there is one */
    Mixer mixer;
    float block[BLOCK_FRAMES * SOUND_CHANNELS];
    int frames_left; /* at the end of the block */
};

Sound *sound_create(uint64_t seed) {
    Sound *sound = calloc(1, sizeof *sound);
    if (sound) sound->lock = SDL_CreateMutex();
    if (!sound || !sound->lock) {
        free(sound);
        return NULL;
    }
    sound->mixer.playback = PLAYBACK_NORMAL;
    sound->mixer.voices.random = random_seeded(seed, STREAM_SOUND);
    ambience_init(&sound->mixer.ambience, &sound->mixer.voices.random);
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
    if (sound->queue.event_count >= (event_is_small(event) ? QUEUE_CAPACITY / 2 : QUEUE_CAPACITY))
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
            sound->queue.events[sound->queue.event_count++] = world->events[i];

    if (sound->ticks_until_thunder > 0) {
        sound->ticks_until_thunder--;
    } else if (world->weather.lightning > FLASH_LEVEL) {
        sound->queue.lightning = true;
        sound->ticks_until_thunder = TICKS_BETWEEN_THUNDERS;
    }
    SDL_UnlockMutex(sound->lock);
}

void sound_update(Sound *sound, const SoundFrame *frame) {
    const World *world = frame->world;
    Soundscape soundscape = soundscape_of(world, &frame->view);
    SDL_LockMutex(sound->lock);
    sound->snapshot = (Snapshot){
        .view = world->settings.scene == SCENE_RANGE ? frame->view : over_the_picture,
        .soundscape = soundscape,
        .speed = frame->speed,
        .volume = glm_clamp_zo(frame->volume),
        .missile_count = world->missile_count,
    };
    memcpy(sound->snapshot.missiles, world->missiles, sizeof world->missiles);
    sound->has_snapshot = true;
    SDL_UnlockMutex(sound->lock);
}

static void take_snapshot(Sound *sound) {
    if (SDL_TryLockMutex(sound->lock) != 0) return;
    if (sound->has_snapshot) {
        mixer_update(&sound->mixer, &sound->snapshot, &sound->queue);
        sound->queue.event_count = 0;
        sound->queue.lightning = false;
        sound->has_snapshot = false;
    }
    SDL_UnlockMutex(sound->lock);
}

void sound_render(Sound *sound, float *samples, int count) {
    take_snapshot(sound);
    while (count > 0) {
        if (sound->frames_left == 0) {
            mixer_render(&sound->mixer, sound->block);
            sound->frames_left = BLOCK_FRAMES;
        }
        int pairs = int_min(count, sound->frames_left);
        const float *next =
            sound->block + (size_t)(BLOCK_FRAMES - sound->frames_left) * SOUND_CHANNELS;
        memcpy(samples, next, sizeof(float) * SOUND_CHANNELS * pairs);
        samples += (size_t)pairs * SOUND_CHANNELS;
        count -= pairs;
        sound->frames_left -= pairs;
    }
}
