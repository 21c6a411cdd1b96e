#include "audio/songs.h"

/* --- Who sings when */

#define SUNRISE 5.8f
#define SUNSET 19.2f

static float between_hours(float hour, float from, float to) {
    const float easing = 0.4f;
    return glm_smoothstep(from - easing, from + easing, hour) *
           (1 - glm_smoothstep(to - easing, to + easing, hour));
}

Chorus chorus_at(const WeatherState *weather, Ground ground) {
    float hour = weather->hour;
    float dry =
        fmaxf(1 - 0.75f * weather->share[WEATHER_RAIN] - 1.1f * weather->share[WEATHER_STORM], 0);
    float dawn = between_hours(hour, SUNRISE - 0.6f, SUNRISE + 1.7f);
    float dusk = between_hours(hour, SUNSET - 1.5f, SUNSET + 0.2f);
    float day = dry * between_hours(hour, SUNRISE - 0.6f, SUNSET + 0.2f);
    float night = dry * (1 - between_hours(hour, SUNRISE - 0.8f, SUNSET + 0.4f));
    float woods = ground == GROUND_GRASS ? day * (1 + 1.5f * dawn) : 0;
    return (Chorus){{
        [SINGER_BLACKBIRD] = woods * (1 + dusk),
        [SINGER_GREAT_TIT] = woods * (1 - dusk),
        [SINGER_WILLOW_WARBLER] = woods,
        [SINGER_ROBIN] = woods * (1 + dusk),
        [SINGER_DOVE] = day,
        [SINGER_OWL] = night,
        [SINGER_FIELD_CRICKET] = night,
        [SINGER_FAR_CRICKET] = night,
        [SINGER_TREE_CRICKET] = night,
    }};
}

/* --- The songs */

static void sing(Song *song, Syllable syllable) {
    if (song->count < SYLLABLE_CAPACITY) song->syllables[song->count++] = syllable;
}

/* Its middle and its end are these multiples of the pitch that it starts on. */
static Syllable whistle(float hertz, float middle, float end, float seconds, float gap,
                        float level) {
    return (Syllable){{hertz, hertz * middle, hertz * end}, seconds, gap, .level = level};
}

static Syllable trilled(Syllable syllable, float trill, float hertz) {
    syllable.trill = trill;
    syllable.trill_hertz = hertz;
    return syllable;
}

/* Any slur round a pitch. */
static Syllable warble(Random *random, Span hertz, Span seconds, float slur, float level) {
    float pitch = random_in_span(random, hertz);
    float middle = 1 + random_between(random, -slur / 2, slur);
    float end = 1 + random_between(random, -slur, slur);
    float length = random_in_span(random, seconds);
    return whistle(pitch, middle, end, length, random_between(random, 0.015f, 0.07f), level);
}

/* Slow, low, fluty notes, and then a quiet high twitter. */
static void compose_blackbird(Song *song, Random *random) {
    for (int left = 4 + random_below(random, 4); left > 0; left--) {
        Syllable note = warble(random, (Span){1550, 2600}, (Span){0.11f, 0.3f}, 0.22f, 1);
        sing(song, random_below(random, 3) ? note : trilled(note, 0.06f, 34));
    }
    for (int left = random_below(random, 6); left > 0; left--)
        sing(song, trilled(warble(random, (Span){3800, 6200}, (Span){0.04f, 0.11f}, 0.25f, 0.25f),
                           0.07f, 75));
}

/* "Tea-cher, tea-cher". */
static void compose_great_tit(Song *song, Random *random) {
    float high = random_between(random, 4700, 5200),
          low = high * random_between(random, 0.7f, 0.76f);
    int pairs = 3 + random_below(random, 3);
    for (int i = 0; i < pairs; i++) {
        sing(song, whistle(1.1f * high, 0.91f, 0.9f, 0.09f, 0.05f, 0.6f));
        sing(song, whistle(low, 1, 0.98f, 0.14f, 0.11f, 1));
    }
}

/* A cadence that swells as it falls, and slows to a flourish. */
static void compose_willow_warbler(Song *song, Random *random) {
    int count = 13 + random_below(random, 6);
    for (int i = 0; i < count; i++) {
        float along = (float)i / (float)(count - 1), step = floorf(4.99f * along) / 4;
        float hertz = glm_lerp(5200, 2900, step) * random_between(random, 0.97f, 1.03f);
        bool rises = (int)(4 * step) % 2;
        sing(song, whistle(hertz, rises ? 0.86f : 1.12f, rises ? 1.1f : 0.78f,
                           0.06f + 0.07f * along, 0.055f, 0.3f + 0.7f * sinf(2.6f * along)));
    }
    sing(song, whistle(2700, 1.05f, 1.5f, 0.16f, 0, 0.5f));
}

/* Thin high notes and rippling low runs, by turns. */
static void compose_robin(Song *song, Random *random) {
    for (int phrase = 3 + random_below(random, 3); phrase > 0; phrase--) {
        if (phrase % 2) {
            Syllable note = warble(random, (Span){2500, 3900}, (Span){0.04f, 0.075f}, 0.3f, 1);
            note.gap = 0.025f;
            for (int left = 3 + random_below(random, 4); left > 0; left--) {
                sing(song, note);
                for (int k = 0; k < 3; k++) note.hertz[k] *= 0.975f;
            }
        } else {
            sing(song,
                 trilled(warble(random, (Span){5200, 6600}, (Span){0.18f, 0.34f}, 0.12f, 0.45f),
                         0.02f, 45));
        }
    }
}

/* A collared dove's "coo-COO, cu". */
static void compose_dove(Song *song, Random *random) {
    float hertz = random_between(random, 490, 520);
    for (int left = 2 + random_below(random, 3); left > 0; left--) {
        sing(song, whistle(hertz, 1.1f, 1.05f, 0.2f, 0.07f, 0.75f));
        sing(song, whistle(1.06f * hertz, 1.05f, 0.92f, 0.46f, 0.17f, 1));
        sing(song, whistle(hertz, 1.03f, 0.94f, 0.15f, 0.5f, 0.6f));
    }
}

/* A tawny owl's hoot, a long wait, a catch, and a quavering hoot. */
static void compose_owl(Song *song, Random *random) {
    float hertz = random_between(random, 740, 800);
    sing(song, whistle(hertz, 1.14f, 0.97f, 0.75f, random_between(random, 2.8f, 4), 1));
    sing(song, whistle(0.9f * hertz, 1.06f, 1, 0.09f, 0.4f, 0.4f));
    sing(song, trilled(whistle(hertz, 1.05f, 1.1f, 0.45f, 0, 0.7f), 0.04f, 13));
    sing(song, trilled(whistle(1.1f * hertz, 1.02f, 0.87f, 0.95f, 0, 1), 0.008f, 13));
}

/* Each stroke of the wings is one pulse, which falls a little in pitch. A few make a chirp. */
static void compose_cricket(Song *song, Random *random, float hertz, int pulses, float pulse_period,
                            float chirp_period) {
    while (song->count + pulses <= SYLLABLE_CAPACITY) {
        for (int i = 0; i < pulses; i++)
            sing(song, whistle(hertz, 0.99f, 0.965f, 0.62f * pulse_period, 0.38f * pulse_period,
                               i == 0 ? 0.55f : 1));
        song->syllables[song->count - 1].gap +=
            chirp_period * random_between(random, 0.95f, 1.08f) - (float)pulses * pulse_period;
    }
}

Song song_compose(SingerKind kind, Random *random) {
    Song song = {0};
    switch (kind) {
    case SINGER_BLACKBIRD: compose_blackbird(&song, random); break;
    case SINGER_GREAT_TIT: compose_great_tit(&song, random); break;
    case SINGER_WILLOW_WARBLER: compose_willow_warbler(&song, random); break;
    case SINGER_ROBIN: compose_robin(&song, random); break;
    case SINGER_DOVE: compose_dove(&song, random); break;
    case SINGER_OWL: compose_owl(&song, random); break;
    case SINGER_FIELD_CRICKET: compose_cricket(&song, random, 4550, 4, 0.034f, 0.46f); break;
    case SINGER_FAR_CRICKET: compose_cricket(&song, random, 4200, 3, 0.036f, 0.37f); break;
    case SINGER_TREE_CRICKET: compose_cricket(&song, random, 2650, 8, 0.021f, 0.58f); break;
    case SINGER_COUNT: break;
    }
    return song;
}

/* --- The singers. Each gives a bout of a few songs from one perch, and then keeps a long silence,
 * so that no voice is there long enough to wear. */

static const struct {
    float level, overtone; /* the second is the octave's share */
    Span pause, silence;   /* in seconds, between songs and between bouts */
    int most_songs;
} habits[SINGER_COUNT] = {
    [SINGER_BLACKBIRD] = {0.05f, 0.06f, {2.5f, 5}, {18, 50}, 5},
    [SINGER_GREAT_TIT] = {0.02f, 0, {2.5f, 4}, {35, 90}, 3},
    [SINGER_WILLOW_WARBLER] = {0.026f, 0, {6, 10}, {25, 70}, 3},
    [SINGER_ROBIN] = {0.024f, 0, {3, 6}, {25, 70}, 4},
    [SINGER_DOVE] = {0.04f, 0.1f, {4, 8}, {60, 150}, 2},
    [SINGER_OWL] = {0.04f, 0.05f, {12, 20}, {70, 180}, 2},
    [SINGER_FIELD_CRICKET] = {0.022f, 0, {0, 0.05f}, {3, 12}, 5},
    [SINGER_FAR_CRICKET] = {0.012f, 0, {0, 0.05f}, {2, 9}, 6},
    [SINGER_TREE_CRICKET] = {0.02f, 0, {0, 0.02f}, {2, 7}, 12},
};

#define EDGE_SHARE 0.3f /* of a syllable, over which it swells, and again fades */

void singers_init(Singers *singers, Random *random) {
    for (int kind = 0; kind < SINGER_COUNT; kind++) {
        Singer *singer = &singers->singers[kind];
        *singer =
            (Singer){.rest = random_between(random, 0.02f, 0.45f) * habits[kind].silence.high};
        singer->tone = singer->overtone = oscillator_make(random);
    }
}

static void begin_song(Singer *singer, SingerKind kind, Random *random) {
    if (singer->songs_left == 0) {
        singer->songs_left =
            habits[kind].most_songs - random_below(random, habits[kind].most_songs / 2 + 1);
        singer->perch.pan = random_between(random, -0.8f, 0.8f);
        singer->perch.proximity = random_between(random, 0.3f, 0.65f);
    }
    singer->song = song_compose(kind, random);
    singer->syllable = 0;
    singer->seconds = 0;
    singer->rest = random_in_span(random, --singer->songs_left > 0 ? habits[kind].pause
                                                                   : habits[kind].silence);
}

/* A parabola through its three pitches. */
static float pitch_of(const Syllable *syllable, float seconds) {
    const float *hertz = syllable->hertz;
    float along = fminf(seconds / syllable->seconds, 1);
    float bow = hertz[1] - (hertz[0] + hertz[2]) / 2;
    return (glm_lerp(hertz[0], hertz[2], along) + 4 * bow * along * (1 - along)) *
           (1 + syllable->trill * sinf(2 * GLM_PIf * syllable->trill_hertz * seconds));
}

static void render_singer(Singer *singer, SingerKind kind, Playback playback, AudioBlock *block) {
    const Syllable *syllable = &singer->song.syllables[singer->syllable];
    singer->seconds += BLOCK_SECONDS * playback.rate * playback.gain;
    float along = singer->seconds / syllable->seconds;
    float level = habits[kind].level * syllable->level * playback.gain *
                  glm_smoothstep(0, EDGE_SHARE, fminf(along, 1 - along));
    Gains gains = pan_gains(singer->perch);
    Timbre timbre = {WAVE_SINE, pitch_of(syllable, singer->seconds) * playback.rate, 0};
    oscillator_render(&singer->tone, timbre, &gains, level, block);
    timbre.hertz *= 2;
    oscillator_render(&singer->overtone, timbre, &gains, level * habits[kind].overtone, block);
    if (singer->seconds < syllable->seconds + syllable->gap) return;
    singer->seconds -= syllable->seconds + syllable->gap;
    singer->syllable++;
}

void singers_render(Singers *singers, Chorus chorus, Playback playback, Random *random,
                    AudioBlock *block) {
    for (SingerKind kind = 0; kind < SINGER_COUNT; kind++) {
        Singer *singer = &singers->singers[kind];
        float eagerness = chorus.eagerness[kind];
        if (singer->syllable < singer->song.count) {
            /* One that is hushed finishes only the syllable that it is on. */
            if (eagerness == 0) singer->song.count = singer->syllable + 1;
            render_singer(singer, kind, playback, block);
        } else if (eagerness > 0) {
            singer->rest -= eagerness * BLOCK_SECONDS * playback.rate * playback.gain;
            if (singer->rest < 0) begin_song(singer, kind, random);
        }
    }
}
