#include "audio/voices.h"

#define STEAL_SECONDS 0.02f

/* The most that it can still reach. */
static float strength(const Voice *voice) {
    float decayed = fmaxf(voice->age - voice->note.attack, 0) / voice->note.decay;
    return voice->note.level * expf(-decayed);
}

static float heard_strength(const Voice *voice) {
    return strength(voice) * (voice->place.bus[LEFT] + voice->place.bus[RIGHT]);
}

/* False if the newcomer is itself the one that would be missed least. */
static bool make_room(Voices *voices, const Voice *newcomer) {
    if (voices->count < VOICE_LIMIT) return true;
    if (voices->count == VOICE_CAPACITY) return false;
    Voice *faintest = NULL;
    float least = heard_strength(newcomer);
    for (Voice *voice = voices->voices; voice < voices->voices + voices->count; voice++) {
        float heard = heard_strength(voice);
        if (voice->stolen || heard >= least) continue;
        faintest = voice;
        least = heard;
    }
    if (faintest) faintest->stolen = true;
    return faintest != NULL;
}

void voices_start(Voices *voices, const Note *note, Place place) {
    place.side += note->side;
    Voice voice = {
        .note = *note,
        .source = source_make(&voices->random),
        .place = place_gains(place),
        .age = -note->delay,
        .share = 1,
    };
    if (make_room(voices, &voice)) voices->voices[voices->count++] = voice;
}

static Timbre swept_timbre(const Voice *voice, Pace pace) {
    const Note *note = &voice->note;
    Timbre timbre = note->timbre;
    timbre.hertz *= pace.pitch;
    if (note->sweep != 0)
        timbre.hertz *= exp2f(note->sweep * (1 - expf(-voice->age / note->glide)));
    return timbre;
}

/* False once it has ended. */
static bool play_voice(Voice *voice, Pace pace, Random *random, Block *block) {
    const Note *note = &voice->note;
    if (note->timeless) pace = PACE_NORMAL;
    float seconds = BLOCK_SECONDS * pace.pitch * pace.presence;
    voice->age += seconds;
    if (voice->age < 0) return !voice->stolen;
    if (voice->stolen) voice->share = fmaxf(voice->share - BLOCK_SECONDS / STEAL_SECONDS, 0);

    float level = strength(voice) * voice->share;
    bool ended = level < INAUDIBLE;
    if (voice->age < note->attack) level *= glm_smooth(voice->age / note->attack);
    level *=
        1 + note->flutter * wander_step(&voice->flutter, seconds * note->flutter_hertz, random);
    source_play(&voice->source, swept_timbre(voice, pace), &voice->place,
                ended ? 0 : level * pace.presence, block);
    return !ended;
}

void voices_play(Voices *voices, Pace pace, Block *block) {
    for (int i = voices->count - 1; i >= 0; i--)
        if (!play_voice(&voices->voices[i], pace, &voices->random, block))
            voices->voices[i] = voices->voices[--voices->count];
}
