/* Birds by day, and crickets and an owl by night. Each sings in pure tones, so a song is a list of
 * whistled syllables, composed afresh each time by its species' rules. */
#pragma once

#include "audio/synth.h"

typedef enum {
    SINGER_BLACKBIRD,
    SINGER_GREAT_TIT,
    SINGER_WILLOW_WARBLER,
    SINGER_ROBIN,
    SINGER_DOVE,
    SINGER_OWL,
    SINGER_FIELD_CRICKET,
    SINGER_FAR_CRICKET,
    SINGER_TREE_CRICKET,
    SINGER_COUNT,
} SingerKind;

/* How eager each is to sing: 0 is silent, and 1 is usual. */
typedef struct {
    float eagerness[SINGER_COUNT];
} Chorus;

Chorus chorus_at(const WeatherState *weather, Ground ground);

typedef struct {
    float hertz[3]; /* at its start, middle and end */
    float seconds, gap, level;
    float trill, trill_hertz; /* the pitch wavers by this share, this often */
} Syllable;

enum { SYLLABLE_CAPACITY = 48 };

typedef struct {
    Syllable syllables[SYLLABLE_CAPACITY];
    int count;
} Song;

Song song_compose(SingerKind kind, Random *random);

typedef struct {
    Song song;
    int syllable;   /* the song's count, once it is over */
    float seconds;  /* into that syllable */
    float rest;     /* until the next song, for a singer of the usual eagerness */
    int songs_left; /* before it takes a long rest, and moves */
    Placement perch;
    Oscillator tone, overtone;
} Singer;

typedef struct {
    Singer singers[SINGER_COUNT];
} Singers;

void singers_init(Singers *singers, Random *random);
void singers_render(Singers *singers, Chorus chorus, Playback playback, Random *random,
                    AudioBlock *block);
