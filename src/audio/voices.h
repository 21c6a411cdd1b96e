/* The sounds that start, ring and die away. Each is a few notes, and each note takes a voice. */
#pragma once

#include "audio/place.h"
#include "audio/wander.h"

/* Times are in seconds. */
typedef struct {
    Timbre timbre;
    float level;
    float delay;
    float attack;  /* to full level; at least a block */
    float decay;   /* for the level to fall by two thirds */
    float sweep;   /* the pitch glides by this many octaves... */
    float glide;   /* ...two thirds of them in this time */
    float flutter; /* 0 to 1: how far the level wanders... */
    float flutter_hertz;
    float side;    /* added to its place's, to make a big sound wide */
    bool timeless; /* a signal to the player, which slow motion and pause leave alone */
} Note;

/* How the world's time is passing, for the ear. */
typedef struct {
    float presence; /* 1, and 0 in a pause */
    float pitch;    /* 1, and less in slow motion: sounds are lower and longer, as on slow tape */
} Pace;

#define PACE_NORMAL ((Pace){1, 1})

typedef struct {
    Note note;
    Source source;
    Gains place;
    Wander flutter;
    float age; /* negative during the delay */
    bool stolen;
    float share; /* 1, until it is stolen and fades out */
} Voice;

/* Past the first number, a new note makes the faintest one fade out, which needs the spare room. */
enum { VOICE_LIMIT = 36, VOICE_CAPACITY = 64 };

typedef struct {
    Voice voices[VOICE_CAPACITY];
    int count;
    Random random;
} Voices;

void voices_start(Voices *voices, const Note *note, Place place);
void voices_play(Voices *voices, Pace pace, Block *block);
