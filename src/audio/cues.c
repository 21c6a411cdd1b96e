#include "audio/cues.h"

#include "base/array.h"
#include "sim/effects.h"
#include "sim/units.h"

#define BLAST_REACH 12.0f
#define DRIP_REACH 6.0f

/* Each row is a timbre and a level, and then the shape of the note. */
// clang-format off
static const Note launch[] = {
    /* The pop of the tube, the motor catching, and the rush of air. */
    {{WAVE_SINE, 210, 0},         0.30f, .attack = 0.003f, .decay = 0.05f, .sweep = -1.6f,
     .glide = 0.04f},
    {{WAVE_LOWPASS, 900, 0.9f},   0.18f, .attack = 0.004f, .decay = 0.09f, .sweep = -1,
     .glide = 0.1f},
    {{WAVE_BANDPASS, 900, 1.4f},  0.17f, .attack = 0.05f, .decay = 0.22f, .sweep = 1.9f,
     .glide = 0.16f},
};

static const Note hit[] = {
    /* A crack, a thump, a body for each ear, then wood that splinters and patters down. */
    {{WAVE_BANDPASS, 2400, 0.6f}, 0.30f, .attack = 0.005f, .decay = 0.035f, .sweep = -1,
     .glide = 0.05f},
    {{WAVE_SINE, 130, 0},         0.55f, .attack = 0.004f, .decay = 0.17f, .sweep = -1.6f,
     .glide = 0.07f},
    {{WAVE_LOWPASS, 1300, 0.8f},  0.28f, .attack = 0.006f, .decay = 0.36f, .sweep = -3.4f,
     .glide = 0.22f, .tremolo = 0.35f, .tremolo_hertz = 24, .pan = -0.45f},
    {{WAVE_LOWPASS, 1100, 0.8f},  0.28f, .attack = 0.010f, .decay = 0.42f, .sweep = -3.4f,
     .glide = 0.26f, .tremolo = 0.35f, .tremolo_hertz = 19, .pan = 0.45f},
    {{WAVE_BANDPASS, 1900, 2},    0.06f, .delay = 0.04f, .attack = 0.03f, .decay = 0.26f,
     .tremolo = 1, .tremolo_hertz = 70},
    /* The target lands from its hop, and the fire crackles on. */
    {{WAVE_BANDPASS, 170, 5},     0.22f, .delay = 0.62f, .attack = 0.004f, .decay = 0.05f},
    {{WAVE_BANDPASS, 3000, 1.2f}, 0.012f, .delay = 0.4f, .attack = 0.4f, .decay = 0.9f,
     .tremolo = 1, .tremolo_hertz = 110},
};

static const Note splash[] = {
    /* The slap, the hollow that closes with a gulp, the spray going up and then coming down. */
    {{WAVE_BANDPASS, 1500, 0.7f}, 0.24f, .attack = 0.004f, .decay = 0.06f},
    {{WAVE_LOWPASS, 420, 1.1f},   0.24f, .attack = 0.008f, .decay = 0.12f, .sweep = -1,
     .glide = 0.1f},
    {{WAVE_SINE, 115, 0},         0.26f, .delay = 0.09f, .attack = 0.012f, .decay = 0.08f,
     .sweep = 1.2f, .glide = 0.16f},
    {{WAVE_BANDPASS, 2200, 0.8f}, 0.11f, .delay = 0.02f, .attack = 0.07f, .decay = 0.2f,
     .sweep = 0.9f, .glide = 0.2f, .tremolo = 0.5f, .tremolo_hertz = 45, .pan = -0.2f},
    {{WAVE_BANDPASS, 2800, 0.9f}, 0.06f, .delay = 0.35f, .attack = 0.25f, .decay = 0.27f,
     .tremolo = 0.9f, .tremolo_hertz = 80, .pan = 0.2f},
};

static const Note ground[] = {
    /* A dull thud, and grit. */
    {{WAVE_SINE, 120, 0},         0.45f, .attack = 0.004f, .decay = 0.08f, .sweep = -1.2f,
     .glide = 0.04f},
    {{WAVE_LOWPASS, 620, 0.7f},   0.28f, .attack = 0.004f, .decay = 0.12f, .sweep = -1.8f,
     .glide = 0.08f},
    {{WAVE_BANDPASS, 2600, 0.8f}, 0.035f, .delay = 0.03f, .attack = 0.05f, .decay = 0.2f,
     .tremolo = 0.9f, .tremolo_hertz = 90},
};

static const Note crate[] = {
    /* Two hollow knocks of wood, a small burst, and splinters. */
    {{WAVE_BANDPASS, 390, 9},     0.30f, .attack = 0.005f, .decay = 0.05f},
    {{WAVE_BANDPASS, 940, 7},     0.22f, .attack = 0.005f, .decay = 0.035f},
    {{WAVE_SINE, 150, 0},         0.36f, .attack = 0.006f, .decay = 0.1f, .sweep = -1.4f,
     .glide = 0.06f},
    {{WAVE_LOWPASS, 1200, 0.8f},  0.24f, .attack = 0.006f, .decay = 0.22f, .sweep = -2.8f,
     .glide = 0.18f},
    {{WAVE_BANDPASS, 2300, 2},    0.08f, .delay = 0.02f, .attack = 0.02f, .decay = 0.16f,
     .tremolo = 1, .tremolo_hertz = 80},
};

static const Note burst[] = {
    /* Under the hit: a frame that gives way, and boards that clatter apart. */
    {{WAVE_BANDPASS, 260, 7},     0.30f, .attack = 0.006f, .decay = 0.09f},
    {{WAVE_BANDPASS, 700, 5},     0.20f, .attack = 0.01f, .decay = 0.2f, .tremolo = 1,
     .tremolo_hertz = 22},
    {{WAVE_BANDPASS, 2000, 2},    0.08f, .attack = 0.02f, .decay = 0.22f, .tremolo = 1,
     .tremolo_hertz = 60},
};

static const Note split[] = {
    /* A cork pops, and the bomblets rattle out to either side. */
    {{WAVE_SINE, 620, 0},         0.24f, .attack = 0.003f, .decay = 0.03f, .sweep = -1.4f,
     .glide = 0.025f},
    {{WAVE_BANDPASS, 1900, 0.9f}, 0.16f, .attack = 0.005f, .decay = 0.04f},
    {{WAVE_BANDPASS, 2600, 4},    0.06f, .delay = 0.03f, .attack = 0.02f, .decay = 0.14f,
     .tremolo = 1, .tremolo_hertz = 38, .pan = -0.35f},
    {{WAVE_BANDPASS, 2100, 4},    0.06f, .delay = 0.05f, .attack = 0.02f, .decay = 0.14f,
     .tremolo = 1, .tremolo_hertz = 31, .pan = 0.35f},
};

static const Note skip[] = {
    /* A flat slap, a plip that rises, and a short hiss of spray. */
    {{WAVE_BANDPASS, 2000, 1.1f}, 0.16f, .attack = 0.005f, .decay = 0.022f},
    {{WAVE_SINE, 560, 0},         0.17f, .attack = 0.004f, .decay = 0.035f, .sweep = 1.1f,
     .glide = 0.05f},
    {{WAVE_BANDPASS, 3000, 0.9f}, 0.035f, .delay = 0.02f, .attack = 0.03f, .decay = 0.09f,
     .tremolo = 0.7f, .tremolo_hertz = 70},
};

static const Note thud[] = {
    {{WAVE_SINE, 170, 0},         0.34f, .attack = 0.004f, .decay = 0.05f, .sweep = -0.8f,
     .glide = 0.03f},
    {{WAVE_BANDPASS, 620, 5},     0.18f, .attack = 0.004f, .decay = 0.035f},
};

static const Note surge[] = {
    /* Water lets only the bass out. Then the dome heaves up, and rains down. */
    {{WAVE_SINE, 95, 0},          0.60f, .attack = 0.008f, .decay = 0.26f, .sweep = -1.1f,
     .glide = 0.12f},
    {{WAVE_LOWPASS, 300, 1.6f},   0.30f, .attack = 0.012f, .decay = 0.3f, .sweep = -1.2f,
     .glide = 0.2f, .tremolo = 0.6f, .tremolo_hertz = 14},
    {{WAVE_BANDPASS, 600, 0.7f},  0.15f, .delay = 0.08f, .attack = 0.2f, .decay = 0.3f,
     .sweep = 1.7f, .glide = 0.3f, .tremolo = 0.4f, .tremolo_hertz = 35, .pan = -0.3f},
    {{WAVE_BANDPASS, 2500, 0.8f}, 0.07f, .delay = 0.5f, .attack = 0.3f, .decay = 0.35f,
     .tremolo = 0.9f, .tremolo_hertz = 80, .pan = 0.3f},
};

static const Note blast[] = {
    /* A hit's crack and thump, with a hoop that rings in place of the target's wood. */
    {{WAVE_BANDPASS, 2200, 0.6f}, 0.28f, .attack = 0.005f, .decay = 0.03f, .sweep = -1,
     .glide = 0.05f},
    {{WAVE_SINE, 115, 0},         0.58f, .attack = 0.004f, .decay = 0.19f, .sweep = -1.5f,
     .glide = 0.08f},
    {{WAVE_LOWPASS, 1200, 0.8f},  0.36f, .attack = 0.007f, .decay = 0.38f, .sweep = -3.4f,
     .glide = 0.24f, .tremolo = 0.4f, .tremolo_hertz = 21},
    {{WAVE_BANDPASS, 830, 24},    0.06f, .delay = 0.03f, .attack = 0.01f, .decay = 0.25f},
};

static const Note crack[] = {
    /* Porcelain gives way, and its pieces skitter. */
    {{WAVE_BANDPASS, 2700, 1.2f}, 0.20f, .attack = 0.006f, .decay = 0.03f},
    {{WAVE_SINE, 780, 0},         0.14f, .attack = 0.003f, .decay = 0.03f},
    {{WAVE_BANDPASS, 3400, 3},    0.06f, .delay = 0.02f, .attack = 0.02f, .decay = 0.18f,
     .tremolo = 1, .tremolo_hertz = 55},
};

static const Note reload[] = {
    /* A latch clicks, and the next shot slides home. */
    {{WAVE_BANDPASS, 2100, 5},    0.09f, .attack = 0.004f, .decay = 0.012f, .unscaled_time = true},
    {{WAVE_SINE, 300, 0},         0.13f, .delay = 0.07f, .attack = 0.004f, .decay = 0.03f,
     .sweep = 0.7f, .glide = 0.04f, .unscaled_time = true},
    {{WAVE_BANDPASS, 1200, 6},    0.08f, .delay = 0.07f, .attack = 0.004f, .decay = 0.02f,
     .unscaled_time = true},
};

static const Note firework[] = {
    {{WAVE_LOWPASS, 1000, 0.8f},  0.15f, .attack = 0.005f, .decay = 0.08f, .sweep = -2.5f,
     .glide = 0.08f},
    {{WAVE_BANDPASS, 3000, 1.5f}, 0.022f, .delay = 0.15f, .attack = 0.1f, .decay = 0.28f,
     .tremolo = 1, .tremolo_hertz = 95},
};

static const Note thunder[] = {
    /* The nearest part of the bolt tears, and the rest rolls in from further and further off. */
    {{WAVE_LOWPASS, 800, 0.6f},   0.09f, .attack = 0.09f, .decay = 0.45f, .sweep = -2,
     .glide = 0.5f, .tremolo = 0.8f, .tremolo_hertz = 17},
    {{WAVE_LOWPASS, 210, 0.8f},   0.17f, .delay = 0.1f, .attack = 0.35f, .decay = 1.1f,
     .sweep = -1.3f, .glide = 1.5f, .tremolo = 0.75f, .tremolo_hertz = 6, .pan = -0.4f},
    {{WAVE_LOWPASS, 160, 0.8f},   0.14f, .delay = 0.5f, .attack = 0.8f, .decay = 1.3f,
     .sweep = -1.2f, .glide = 2, .tremolo = 0.75f, .tremolo_hertz = 4, .pan = 0.4f},
};

static const Note knock[] = {
    /* A tap, and the first three modes of a free wooden bar. */
    {{WAVE_BANDPASS, 1500, 1.5f}, 0.07f, .attack = 0.003f, .decay = 0.008f},
    {{WAVE_SINE, 340, 0},         0.16f, .attack = 0.003f, .decay = 0.028f},
    {{WAVE_SINE, 937, 0},         0.10f, .attack = 0.003f, .decay = 0.016f},
    {{WAVE_SINE, 1837, 0},        0.04f, .attack = 0.003f, .decay = 0.009f},
};

static const Note quack[] = {
    /* A mallard's is a rough buzz that arches and falls, with nasal formants at 1.1 and 2.3 kHz.
     * The upper opens later, as the bill does. */
    {{WAVE_FORMANT, 215, 5},      0.10f, .attack = 0.018f, .hold = 0.09f, .decay = 0.022f,
     .sweep = -0.4f, .glide = 0.2f, .arch = 0.24f, .tremolo = 0.35f, .tremolo_hertz = 120},
    {{WAVE_FORMANT, 215, 10},     0.05f, .attack = 0.05f, .hold = 0.062f, .decay = 0.02f,
     .sweep = -0.4f, .glide = 0.2f, .arch = 0.24f, .tremolo = 0.6f, .tremolo_hertz = 150},
};

static const Note peep[] = {
    /* A duckling's is a thin whistle, shaped like a roof. */
    {{WAVE_SINE, 2900, 0},        0.04f, .attack = 0.015f, .hold = 0.04f, .decay = 0.014f,
     .sweep = 0.1f, .glide = 0.05f, .arch = 0.38f},
};

static const Note gulp[] = {
    /* Lips that smack, and the pocket of air that they close on. */
    {{WAVE_BANDPASS, 1500, 2},    0.025f, .attack = 0.004f, .decay = 0.012f},
    {{WAVE_SINE, 260, 0},         0.13f, .delay = 0.012f, .attack = 0.008f, .decay = 0.035f,
     .sweep = 1.3f, .glide = 0.07f},
};

static const Note wing_beat[] = {
    {{WAVE_BANDPASS, 750, 0.8f},  0.06f, .attack = 0.035f, .decay = 0.035f, .sweep = -1.2f,
     .glide = 0.06f},
};
// clang-format on

/* No two are quite alike. */
static void start_notes(Voices *voices, const Note *notes, int count, Placement placement,
                        float delay) {
    float pitch = random_between(&voices->random, 0.9f, 1.1f);
    for (int i = 0; i < count; i++) {
        Note note = notes[i];
        note.timbre.hertz *= pitch;
        note.delay += delay;
        voices_start(voices, &note, placement);
    }
}

#define START(voices, notes, placement, delay)                                                     \
    start_notes(voices, notes, ARRAY_COUNT(notes), placement, delay)

Note cue_bubble(float radius, float level) {
    /* Minnaert's resonance. Small bubbles die soonest, and all go up in pitch as they rise. */
    float hertz = 3.26f / radius;
    float decay = 1 / (0.043f * hertz + 0.0014f * hertz * sqrtf(hertz));
    return (Note){{WAVE_SINE, hertz, 0}, level,         .attack = 2 * BLOCK_SECONDS,
                  .decay = decay,        .sweep = 1.5f, .glide = 10 * decay};
}

/* Heavier things trap bigger bubbles. The delay hides that events come sixty times a second. */
static void start_bubble(Voices *voices, float weight, float level, float latest,
                         Placement placement) {
    float radius =
        glm_lerp(0.0012f, 0.0048f, weight) * exp2f(random_between(&voices->random, -0.7f, 0.7f));
    Note note = cue_bubble(radius, level * random_between(&voices->random, 0.5f, 1));
    note.delay = random_between(&voices->random, 0, latest);
    voices_start(voices, &note, placement);
}

static void start_touch(Voices *voices, float weight, Placement placement) {
    start_bubble(voices, 1 + weight, 0.2f + 0.3f * weight, 0.01f, placement);
    Note lap = {
        {WAVE_BANDPASS, 1700, 0.9f}, 0.02f + 0.03f * weight, .attack = 0.012f, .decay = 0.05f};
    voices_start(voices, &lap, placement);
}

static void start_splash(Voices *voices, Placement placement) {
    START(voices, splash, placement, 0);
    for (int i = 0; i < 6; i++) start_bubble(voices, 0.5f + 0.3f * (float)i, 0.1f, 0.6f, placement);
}

/* The last of a boat's air comes out in glugs, each lower than the last. */
static void start_swamping(Voices *voices, Placement placement) {
    enum { GLUGS = 6 };
    for (int i = 0; i < GLUGS; i++) {
        Note glug = cue_bubble(0.008f + 0.0016f * (float)i, 0.24f);
        glug.delay = 0.13f * (float)i;
        voices_start(voices, &glug, placement);
    }
}

static void start_surge(Voices *voices, Placement placement) {
    START(voices, surge, placement, 0);
    for (int i = 0; i < 5; i++) start_bubble(voices, 1.5f + (float)i, 0.12f, 1.2f, placement);
}

static void start_plunge(Voices *voices, float weight, Placement placement) {
    start_touch(voices, weight, placement);
    Note slap = {{WAVE_BANDPASS, 1300, 0.7f}, 0.1f * weight, .attack = 0.006f, .decay = 0.07f};
    voices_start(voices, &slap, placement);
}

/* Wood rings briefly, at a pitch of its own each time. A soft knock leaves out the higher modes. */
static void start_knock(Voices *voices, float weight, Placement placement) {
    float pitch = exp2f(random_between(&voices->random, -0.5f, 0.7f));
    for (int i = 0; i < (weight > 0.3f ? ARRAY_COUNT(knock) : 2); i++) {
        Note note = knock[i];
        note.timbre.hertz *= pitch;
        note.level *= weight;
        voices_start(voices, &note, placement);
    }
}

/* A struck bar, this many semitones above the C in the middle of the treble stave. */
static void start_chime(Voices *voices, int semitones, float delay, float decay) {
    float hertz = 523.25f * exp2f((float)semitones / 12);
    Note note = {{WAVE_SINE, hertz, 0}, 0.11f,          .delay = delay,
                 .attack = 0.004f,      .decay = decay, .unscaled_time = true};
    voices_start(voices, &note, PLACEMENT_CENTRE);
    note.timbre.hertz *= 4;
    note.level *= 0.18f;
    note.decay *= 0.25f;
    voices_start(voices, &note, PLACEMENT_CENTRE);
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

/* Each shard rings at a pitch of its own as it lands. */
static void start_shatter(Voices *voices, Placement placement) {
    enum { SHARDS = 8 };
    START(voices, crack, placement, 0);
    for (int i = 0; i < SHARDS; i++) {
        float hertz = random_between(&voices->random, 2100, 4600);
        float delay = 0.07f * ((float)i + random_between(&voices->random, 0, 1));
        Note tinkle = {{WAVE_SINE, hertz, 0},
                       0.07f / (1 + 0.25f * (float)i),
                       .delay = delay,
                       .attack = 0.004f,
                       .decay = 0.05f};
        voices_start(voices, &tinkle, placement);
    }
}

/* It climbs a pentatonic scale with the share of the goals that are met. */
static void start_goal(Voices *voices, float share) {
    static const int scale[] = {2, 4, 7, 9, 12};
    int first = scale[(int)(share * (ARRAY_COUNT(scale) - 1))];
    start_chime(voices, first, 0, 0.1f);
    start_chime(voices, first + 7, 0.08f, 0.28f);
}

static void start_celebration(Voices *voices) {
    start_tune(voices, (const int[]){0, 4, 7, 12, 7, 12, 16}, 7, 0.11f);
    for (int i = 0; i < FIREWORK_COUNT; i++)
        START(voices, firework, ((Placement){i % 2 ? 0.4f : -0.4f, 0.8f}),
              (float)((i + 1) * FIREWORK_TICKS) * TICK_SECONDS);
}

/* A content duck mutters once or twice. An alarmed one gives the mallard's falling series. */
static void start_calls(Voices *voices, const Note *notes, int count, float alarm, float beat,
                        Placement placement) {
    float pitch = random_between(&voices->random, 0.88f, 1.04f) + 0.16f * alarm;
    int calls = 1 + (int)(2.2f * alarm + random_between(&voices->random, 0, 1));
    for (int call = 0; call < calls; call++)
        for (int i = 0; i < count; i++) {
            Note note = notes[i];
            float fading = 1 / (1 + 0.3f * (float)call);
            note.timbre.hertz *= pitch * (1 - 0.035f * (float)call);
            note.level *= (0.35f + 0.65f * alarm) * fading;
            note.hold *= (0.5f + 0.7f * alarm) * sqrtf(fading);
            note.delay = beat * (float)call * (0.85f + 0.15f * fading);
            voices_start(voices, &note, placement);
        }
}

static void start_flapping(Voices *voices, float weight, Placement placement) {
    enum { BEATS = 7 };
    const float beats_a_second = 4.7f;
    placement.proximity *= 0.4f + 0.6f * weight;
    for (int i = 0; i < BEATS; i++) START(voices, wing_beat, placement, (float)i / beats_a_second);
}

static void start_dabbling(Voices *voices, float weight, Placement placement) {
    placement.proximity *= 0.4f;
    start_touch(voices, weight / 2, placement);
    for (int i = 0; i < 5; i++) start_bubble(voices, 0.6f, 0.1f, 1.2f, placement);
}

void cue_event(Voices *voices, const Event *event, const View *view) {
    bool small = event->type == EVENT_DRIP || event_is_creature(event);
    Placement placement = spatialise(view, event->position, small ? DRIP_REACH : BLAST_REACH);
    float weight = glm_clamp_zo(event->amount);
    placement.proximity *= sqrtf(event_scale(event));
    switch (event->type) {
    case EVENT_LAUNCH: START(voices, launch, placement, 0); break;
    case EVENT_HIT: START(voices, hit, placement, 0); break;
    case EVENT_SPLASH: start_splash(voices, placement); break;
    case EVENT_GROUND: START(voices, ground, placement, 0); break;
    case EVENT_CRATE:
        START(voices, crate, placement, 0);
        start_score(voices, event->amount);
        break;
    case EVENT_ROUND_START: start_tune(voices, (const int[]){0, 7, 12}, 3, 0.13f); break;
    case EVENT_ROUND_END: start_tune(voices, (const int[]){16, 12, 7, 9, 12}, 5, 0.17f); break;
    case EVENT_TOUCH: start_touch(voices, weight, placement); break;
    case EVENT_DRIP: start_bubble(voices, weight, 0.05f + 0.09f * weight, 0.03f, placement); break;
    case EVENT_BURST: START(voices, burst, placement, 0.03f); break;
    case EVENT_SPLIT: START(voices, split, placement, 0); break;
    case EVENT_SKIP: START(voices, skip, placement, 0); break;
    case EVENT_SINK: start_plunge(voices, 0.6f, placement); break;
    case EVENT_THUD: START(voices, thud, placement, 0); break;
    case EVENT_SWAMP: start_swamping(voices, placement); break;
    case EVENT_SURGE: start_surge(voices, placement); break;
    case EVENT_BLAST: START(voices, blast, placement, 0); break;
    case EVENT_SHATTER: start_shatter(voices, placement); break;
    case EVENT_GOAL: start_goal(voices, weight); break;
    case EVENT_LEVEL_WON: start_celebration(voices); break;
    case EVENT_LEVEL_LOST: start_tune(voices, (const int[]){-2, -5, -9, -12}, 4, 0.24f); break;
    case EVENT_RELOAD: START(voices, reload, placement, 0); break;
    case EVENT_PLUNGE: start_plunge(voices, weight, placement); break;
    case EVENT_KNOCK: start_knock(voices, weight, placement); break;
    case EVENT_GULP: START(voices, gulp, placement, 0); break;
    case EVENT_QUACK:
        start_calls(voices, quack, ARRAY_COUNT(quack), weight, 0.25f, placement);
        break;
    case EVENT_PEEP: start_calls(voices, peep, ARRAY_COUNT(peep), weight, 0.19f, placement); break;
    case EVENT_FLAP: start_flapping(voices, weight, placement); break;
    case EVENT_DABBLE: start_dabbling(voices, weight, placement); break;
    case EVENT_TYPE_COUNT: break;
    }
}

void cue_thunder(Voices *voices) {
    /* Sound needs three seconds for a kilometre. */
    float kilometres = random_between(&voices->random, 0.2f, 0.6f);
    Placement placement = {random_between(&voices->random, -0.5f, 0.5f), 1.25f - kilometres};
    START(voices, thunder, placement, kilometres * 2.9f);
}

void cue_volume(Voices *voices) {
    Note note = cue_bubble(0.006f, 0.2f);
    note.unscaled_time = true;
    voices_start(voices, &note, PLACEMENT_CENTRE);
}
