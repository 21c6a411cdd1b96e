#include "audio/cues.h"

#include "base/array.h"

#define BLAST_REACH 12.0f
#define DRIP_REACH 6.0f

/* Each row is a timbre and a level, and then the shape of the note. */
// clang-format off
static const Note launch[] = {
    /* The pop of the tube, the motor catching, and the rush of air. */
    {{WAVE_SINE, 210, 0},       0.30f, .attack = 0.003f, .decay = 0.05f, .sweep = -1.6f, .glide = 0.04f},
    {{WAVE_RUMBLE, 900, 0.9f},  0.18f, .attack = 0.004f, .decay = 0.09f, .sweep = -1, .glide = 0.1f},
    {{WAVE_HISS, 900, 1.4f},    0.17f, .attack = 0.05f, .decay = 0.22f, .sweep = 1.9f, .glide = 0.16f},
};

static const Note hit[] = {
    /* A crack, a thump, a body for each ear, then wood that splinters and patters down. */
    {{WAVE_HISS, 2400, 0.6f},   0.30f, .attack = 0.003f, .decay = 0.035f, .sweep = -1, .glide = 0.05f},
    {{WAVE_SINE, 130, 0},       0.55f, .attack = 0.004f, .decay = 0.17f, .sweep = -1.6f, .glide = 0.07f},
    {{WAVE_RUMBLE, 1300, 0.8f}, 0.28f, .attack = 0.006f, .decay = 0.36f, .sweep = -3.4f, .glide = 0.22f,
     .flutter = 0.35f, .flutter_hertz = 24, .side = -0.45f},
    {{WAVE_RUMBLE, 1100, 0.8f}, 0.28f, .attack = 0.010f, .decay = 0.42f, .sweep = -3.4f, .glide = 0.26f,
     .flutter = 0.35f, .flutter_hertz = 19, .side = 0.45f},
    {{WAVE_HISS, 1900, 2},      0.06f, .delay = 0.04f, .attack = 0.03f, .decay = 0.26f,
     .flutter = 1, .flutter_hertz = 70},
};

static const Note splash[] = {
    /* The slap, the hollow that closes with a gulp, the spray going up and then coming down. */
    {{WAVE_HISS, 1500, 0.7f},   0.24f, .attack = 0.004f, .decay = 0.06f},
    {{WAVE_RUMBLE, 420, 1.1f},  0.24f, .attack = 0.008f, .decay = 0.12f, .sweep = -1, .glide = 0.1f},
    {{WAVE_SINE, 115, 0},       0.26f, .delay = 0.09f, .attack = 0.012f, .decay = 0.08f, .sweep = 1.2f,
     .glide = 0.16f},
    {{WAVE_HISS, 2200, 0.8f},   0.11f, .delay = 0.02f, .attack = 0.07f, .decay = 0.2f, .sweep = 0.9f,
     .glide = 0.2f, .flutter = 0.5f, .flutter_hertz = 45, .side = -0.2f},
    {{WAVE_HISS, 2800, 0.9f},   0.06f, .delay = 0.35f, .attack = 0.25f, .decay = 0.27f,
     .flutter = 0.9f, .flutter_hertz = 80, .side = 0.2f},
};

static const Note ground[] = {
    /* A dull thud, and grit. */
    {{WAVE_SINE, 120, 0},       0.45f, .attack = 0.004f, .decay = 0.08f, .sweep = -1.2f, .glide = 0.04f},
    {{WAVE_RUMBLE, 620, 0.7f},  0.28f, .attack = 0.004f, .decay = 0.12f, .sweep = -1.8f, .glide = 0.08f},
    {{WAVE_HISS, 2600, 0.8f},   0.035f, .delay = 0.03f, .attack = 0.05f, .decay = 0.2f,
     .flutter = 0.9f, .flutter_hertz = 90},
};

static const Note crate[] = {
    /* Two hollow knocks of wood, a small burst, and splinters. */
    {{WAVE_HISS, 390, 9},       0.30f, .attack = 0.003f, .decay = 0.05f},
    {{WAVE_HISS, 940, 7},       0.22f, .attack = 0.003f, .decay = 0.035f},
    {{WAVE_SINE, 150, 0},       0.36f, .attack = 0.004f, .decay = 0.1f, .sweep = -1.4f, .glide = 0.06f},
    {{WAVE_RUMBLE, 1200, 0.8f}, 0.24f, .attack = 0.006f, .decay = 0.22f, .sweep = -2.8f, .glide = 0.18f},
    {{WAVE_HISS, 2300, 2},      0.08f, .delay = 0.02f, .attack = 0.02f, .decay = 0.16f,
     .flutter = 1, .flutter_hertz = 80},
};

static const Note thunder[] = {
    /* The nearest part of the bolt tears, and the rest rolls in from further and further off. */
    {{WAVE_RUMBLE, 800, 0.6f},  0.09f, .attack = 0.09f, .decay = 0.45f, .sweep = -2, .glide = 0.5f,
     .flutter = 0.8f, .flutter_hertz = 17},
    {{WAVE_RUMBLE, 210, 0.8f},  0.17f, .delay = 0.1f, .attack = 0.35f, .decay = 1.1f, .sweep = -1.3f,
     .glide = 1.5f, .flutter = 0.75f, .flutter_hertz = 6, .side = -0.4f},
    {{WAVE_RUMBLE, 160, 0.8f},  0.14f, .delay = 0.5f, .attack = 0.8f, .decay = 1.3f, .sweep = -1.2f,
     .glide = 2, .flutter = 0.75f, .flutter_hertz = 4, .side = 0.4f},
};
// clang-format on

/* No two are quite alike. */
static void start_notes(Voices *voices, const Note *notes, int count, Place place, float delay) {
    float pitch = random_between(&voices->random, 0.9f, 1.1f);
    for (int i = 0; i < count; i++) {
        Note note = notes[i];
        note.timbre.hertz *= pitch;
        note.delay += delay;
        voices_start(voices, &note, place);
    }
}

#define START(voices, notes, place, delay)                                                         \
    start_notes(voices, notes, ARRAY_COUNT(notes), place, delay)

Note cue_bubble(float radius, float level) {
    /* Minnaert's resonance. Small bubbles die soonest, and all go up in pitch as they rise. */
    float hertz = 3.26f / radius;
    float decay = 1 / (0.043f * hertz + 0.0014f * hertz * sqrtf(hertz));
    return (Note){{WAVE_SINE, hertz, 0}, level,         .attack = 2 * BLOCK_SECONDS,
                  .decay = decay,        .sweep = 1.5f, .glide = 10 * decay};
}

/* Heavier things trap bigger bubbles. The delay hides that events come sixty times a second. */
static void start_bubble(Voices *voices, float weight, float level, float latest, Place place) {
    float radius =
        glm_lerp(0.0012f, 0.0048f, weight) * exp2f(random_between(&voices->random, -0.7f, 0.7f));
    Note note = cue_bubble(radius, level * random_between(&voices->random, 0.5f, 1));
    note.delay = random_between(&voices->random, 0, latest);
    voices_start(voices, &note, place);
}

static void start_touch(Voices *voices, float weight, Place place) {
    start_bubble(voices, 1 + weight, 0.2f + 0.3f * weight, 0.01f, place);
    Note lap = {{WAVE_HISS, 1700, 0.9f}, 0.02f + 0.03f * weight, .attack = 0.012f, .decay = 0.05f};
    voices_start(voices, &lap, place);
}

static void start_splash(Voices *voices, Place place) {
    START(voices, splash, place, 0);
    for (int i = 0; i < 6; i++) start_bubble(voices, 0.5f + 0.3f * (float)i, 0.1f, 0.6f, place);
}

/* A struck bar, this many semitones above the C in the middle of the treble stave. */
static void start_chime(Voices *voices, int semitones, float delay, float decay) {
    float hertz = 523.25f * exp2f((float)semitones / 12);
    Note note = {{WAVE_SINE, hertz, 0}, 0.11f,          .delay = delay,
                 .attack = 0.004f,      .decay = decay, .timeless = true};
    voices_start(voices, &note, PLACE_CENTRE);
    note.timbre.hertz *= 4;
    note.level *= 0.18f;
    note.decay *= 0.25f;
    voices_start(voices, &note, PLACE_CENTRE);
}

/* The last note rings on. */
static void start_tune(Voices *voices, const int *semitones, int count, float beat) {
    for (int i = 0; i < count; i++)
        start_chime(voices, semitones[i], beat * (float)i, i + 1 < count ? 0.16f : 0.45f);
}

/* More points ring higher up a pentatonic scale, so that a streak climbs. */
static void start_score(Voices *voices, float points) {
    static const int scale[] = {4, 7, 9, 12, 14, 16, 19, 21};
    float step = glm_clamp(3 * log2f(fmaxf(points, 1) / 100), 0, ARRAY_COUNT(scale) - 1);
    start_chime(voices, scale[(int)step], 0.12f, 0.3f);
}

void cue_event(Voices *voices, const Event *event, const View *view) {
    bool small = event->type == EVENT_DRIP;
    Place place = place_in_view(view, event->position, small ? DRIP_REACH : BLAST_REACH);
    float weight = glm_clamp_zo(event->amount);
    switch (event->type) {
    case EVENT_LAUNCH: START(voices, launch, place, 0); break;
    case EVENT_HIT: START(voices, hit, place, 0); break;
    case EVENT_SPLASH: start_splash(voices, place); break;
    case EVENT_GROUND: START(voices, ground, place, 0); break;
    case EVENT_CRATE:
        START(voices, crate, place, 0);
        start_score(voices, event->amount);
        break;
    case EVENT_ROUND_START: start_tune(voices, (const int[]){0, 7, 12}, 3, 0.13f); break;
    case EVENT_ROUND_END: start_tune(voices, (const int[]){16, 12, 7, 9, 12}, 5, 0.17f); break;
    case EVENT_TOUCH: start_touch(voices, weight, place); break;
    case EVENT_DRIP: start_bubble(voices, weight, 0.05f + 0.09f * weight, 0.03f, place); break;
    case EVENT_TYPE_COUNT: break;
    }
}

void cue_thunder(Voices *voices) {
    /* Sound needs three seconds for a kilometre. */
    float kilometres = random_between(&voices->random, 0.2f, 0.6f);
    Place place = {random_between(&voices->random, -0.5f, 0.5f), 1.25f - kilometres};
    START(voices, thunder, place, kilometres * 2.9f);
}

void cue_patter(Voices *voices, float level) {
    /* Most are far off and faint, and a few are close. */
    float nearness = random_between(&voices->random, 0.4f, 1);
    Place place = {random_between(&voices->random, -0.9f, 0.9f), nearness * nearness * nearness};
    float hertz = 1300 * exp2f(random_between(&voices->random, 0, 2.2f));
    Note note = {{WAVE_HISS, hertz, 3}, level, .attack = BLOCK_SECONDS, .decay = 0.004f};
    voices_start(voices, &note, place);
}

void cue_volume(Voices *voices) {
    Note note = cue_bubble(0.006f, 0.2f);
    note.timeless = true;
    voices_start(voices, &note, PLACE_CENTRE);
}
