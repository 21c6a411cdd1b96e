#include "audio/mixer.h"

#include "audio/cues.h"

#include <string.h>

#define VOLUME_SECONDS 0.02f
#define PAUSE_SECONDS 0.07f
#define PITCH_SECONDS 0.12f
/* When the game stalls for longer than this, its missiles should not roar on in one spot. */
#define STALE_SECONDS 1.1f
#define LOWEST_HERTZ 28.0f

void mixer_init(Mixer *mixer, uint64_t seed) {
    mixer->pace = PACE_NORMAL;
    mixer->voices.random = random_seeded(seed, STREAM_SOUND);
    ambience_init(&mixer->ambience, &mixer->voices.random);
}

void mixer_report(Mixer *mixer, const Situation *situation, const News *news) {
    bool volume_changed = situation->volume != mixer->situation.volume;
    mixer->situation = *situation;
    mixer->report_age = 0;
    flights_follow(&mixer->flights, situation->missiles, situation->missile_count, &situation->view,
                   &mixer->voices.random);
    if (situation->volume == 0) return;

    for (int i = 0; i < news->event_count; i++)
        cue_event(&mixer->voices, &news->events[i], &situation->view);
    if (news->lightning) cue_thunder(&mixer->voices);
    if (volume_changed && situation->speed == 0) cue_volume(&mixer->voices);
}

static void follow_time(Mixer *mixer) {
    Pace *pace = &mixer->pace;
    float speed = mixer->situation.speed;
    pace->presence = block_ease(pace->presence, speed > 0 ? 1 : 0, PAUSE_SECONDS);
    /* In full, a quarter of the speed would be two octaves down, and mud. This makes it one. */
    if (speed > 0)
        pace->pitch = block_ease(pace->pitch, glm_clamp(sqrtf(speed), 0.35f, 1.4f), PITCH_SECONDS);

    if (mixer->report_age < STALE_SECONDS)
        mixer->report_age += BLOCK_SECONDS;
    else
        flights_follow(&mixer->flights, NULL, 0, NULL, NULL);
}

/* Rumble below hearing would only use up the limiter's room, and the loudspeaker's. */
static void remove_drift(Mixer *mixer, Block *block) {
    const float rate = 2 * GLM_PIf * LOWEST_HERTZ / SOUND_RATE;
    float left = mixer->drift[LEFT], right = mixer->drift[RIGHT];
    for (int i = 0; i < BLOCK; i++) {
        left = left * (1 - rate) + block->bus[LEFT][i] * rate;
        right = right * (1 - rate) + block->bus[RIGHT][i] * rate;
        block->bus[LEFT][i] -= left;
        block->bus[RIGHT][i] -= right;
    }
    mixer->drift[LEFT] = fabsf(left) < INAUDIBLE * INAUDIBLE ? 0 : left;
    mixer->drift[RIGHT] = fabsf(right) < INAUDIBLE * INAUDIBLE ? 0 : right;
}

/* So that nothing from before a mute comes back after it. */
static void fall_silent(Mixer *mixer) {
    mixer->voices.count = 0;
    ambience_init(&mixer->ambience, &mixer->voices.random);
    memset(&mixer->flights, 0, sizeof mixer->flights);
    memset(&mixer->echo, 0, sizeof mixer->echo);
    memset(&mixer->limiter, 0, sizeof mixer->limiter);
    memset(mixer->drift, 0, sizeof mixer->drift);
}

void mixer_play(Mixer *mixer, float samples[BLOCK * SOUND_CHANNELS]) {
    follow_time(mixer);
    /* Loudness grows more slowly than amplitude, so a straight scale would crowd at the bottom. */
    float volume = mixer->situation.volume, gain_before = mixer->gain;
    mixer->gain = block_ease(gain_before, volume * sqrtf(volume), VOLUME_SECONDS);
    if (gain_before == 0 && mixer->gain == 0) {
        memset(samples, 0, sizeof(float) * BLOCK * SOUND_CHANNELS);
        return;
    }

    Block block = {0};
    ambience_play(&mixer->ambience, mixer->situation.elements, mixer->pace, &mixer->voices, &block);
    flights_play(&mixer->flights, mixer->pace, &mixer->voices.random, &block);
    voices_play(&mixer->voices, mixer->pace, &block);
    echo_play(&mixer->echo, &block);
    remove_drift(mixer, &block);
    limiter_apply(&mixer->limiter, &block);

    for (int i = 0; i < BLOCK; i++)
        for (int ear = 0; ear < SOUND_CHANNELS; ear++)
            *samples++ = block.bus[ear][i] * block_ramp(gain_before, mixer->gain, i);
    if (mixer->gain == 0) fall_silent(mixer);
}
