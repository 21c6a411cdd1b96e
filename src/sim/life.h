/* The pond's koi, ducks and lilies: plain data, and all of their state. docs/life.md describes how
 * they behave. Each has a pose for this tick and one for the last, to draw between. Places on the
 * water are vec2s, whose y is the world's z. */
#pragma once

#include "sim/life_habitat.h"

/* --- Koi */

typedef enum {
    KOI_KOHAKU, /* red on white */
    KOI_OGON,   /* metallic gold */
    KOI_SANKE,  /* red on white, with small black spots */
    KOI_SHOWA,  /* red and white on black */
    KOI_TANCHO, /* white, with a red crown */
    KOI_ASAGI,  /* netted blue, with orange flanks */
} KoiVariety;

#define SHORTEST_KOI 0.45f
#define LONGEST_KOI 0.7f
/* A koi's position is this share of its length behind its mouth. */
#define KOI_PIVOT 0.35f

typedef struct {
    vec3s position;
    vec3s forward; /* a unit vector */
    vec2s bend;    /* of the front and the back of the spine, in radians a length, to the left */
    float beat;    /* the phase of the tail */
    float effort;  /* 0 gliding, 1 cruising, and more in flight */
    float mouth;   /* 1 is wide open */
    float fins;    /* 0 laid back for speed, and 1 spread to brake and hover */
} KoiPose;

typedef struct {
    KoiPose pose, pose_before;
    KoiVariety variety;
    float length;
    float seed; /* 0 to 1: what sets its markings apart */

    vec2s heading;
    float speed, turn, climb; /* m/s, radians a second to the left, and the sine of its pitch */
    vec2s goal;
    float goal_depth;
    int goal_ticks;   /* until it picks another */
    int stroke_ticks; /* left of a burst; when negative, of a glide */
    int rise_ticks;   /* for which it wants to feed at its goal */
    int gulp_ticks;   /* left of a gulp, and of the turn away that follows */
    int fright_ticks;
    vec2s threat;
} Koi;

/* --- Ducks */

typedef enum { DUCK_DRAKE, DUCK_HEN, DUCK_DUCKLING } DuckKind;

typedef enum {
    DUCK_RESTING,
    DUCK_PADDLING,
    DUCK_DABBLING,
    DUCK_PREENING,
    DUCK_FLAPPING,
    DUCK_FLEEING,
    DUCK_SLEEPING,
} DuckActivity;

/* A duck's own axes are +X to its left, +Y up and +Z ahead. Angles are in radians. */
typedef struct {
    float pitch;      /* breast down */
    vec3s head;       /* from where it is usually held, in lengths of the duck */
    float head_yaw;   /* to the left */
    float head_pitch; /* bill down */
    float wings;      /* 0 folded, 1 spread */
    float eyelids;    /* 1 is shut */
    float tail;       /* to the left */
} DuckPosture;

typedef struct {
    vec3s position; /* of the middle of its waterline */
    vec2s heading;
    vec2s slope; /* of its keel and beam, along X and Z */
    DuckPosture posture;
    float paddle, wingbeat; /* phases */
    float effort;           /* of its feet, from 0 to 1 */
} DuckPose;

typedef struct {
    DuckPose pose, pose_before;
    DuckKind kind;
    float length;
    float seed;

    vec3s velocity;
    float turn;
    DuckActivity activity;
    int ticks, ticks_left; /* of that */
    vec2s goal;            /* or, when it flees, the threat */
    vec2s glance;          /* its head's yaw and pitch, when it has nothing else to do */
    int glance_ticks;
} Duck;

/* --- Water lilies */

typedef enum { LILY_PAD, LILY_FLOWER, LILY_BUD } LilyKind;

typedef struct {
    vec2s place;
    vec2s facing; /* away from its notch */
    vec2s slope;  /* that the fine ripples give it, besides the swell's */
} LilyPose;

typedef struct {
    LilyPose pose, pose_before;
    LilyKind kind;
    float radius;
    float seed;
    vec2s mooring; /* where its stem draws it back to */
    vec3s root;
    vec2s velocity;
    float spin;
} Lily;

/* A run of the lilies, and a circle that they never leave. */
typedef struct {
    int first, count;
    vec2s place;
    float radius;
} LilyBed;

/* A patch has a flower or a bud for every few pads. */
enum {
    PADS_TO_A_FLOWER = 4,
    LILY_CAPACITY = LEVEL_LILY_LIMIT + LEVEL_LILY_LIMIT / PADS_TO_A_FLOWER
};

/* --- All of them */

typedef struct {
    Random random;
    Koi koi[LEVEL_KOI_LIMIT];
    Duck ducks[LEVEL_DUCK_LIMIT];
    Lily lilies[LILY_CAPACITY];
    LilyBed beds[LEVEL_LILY_PATCH_CAPACITY];
    int koi_count, duck_count, lily_count, bed_count;
    int ticks; /* which wrap round, for what is done only now and then */
} Life;

/* The level's creatures, or over the picture a few koi. Those that find no room are left out. */
void life_place(Life *life, const Habitat *habitat, uint64_t seed);
/* Lets the ducks press on the swell, as they do in each step. */
void life_settle(Life *life, const Habitat *habitat);
void life_step(Life *life, const Habitat *habitat);
/* A touch draws them, and a blast or a splash startles them. */
void life_react(Life *life, const Habitat *habitat, const Event *event);
uint32_t life_hash(const Life *life, uint32_t hash);

static inline vec3s koi_mouth(const Koi *koi) {
    return glms_vec3_muladds(koi->pose.forward, KOI_PIVOT * koi->length, koi->pose.position);
}

/* True for the odd tick in which it lets go bubbles, or throws up spray. */
bool koi_is_breathing_out(const Life *life, const Koi *koi);
bool duck_is_splashing(const Duck *duck);

/* --- For life.c, from koi.c, duck.c and lily.c */

void koi_place(Life *life, const Habitat *habitat, int count);
void koi_step(Life *life, const Habitat *habitat, Koi *koi);
void koi_lure(Life *life, Koi *koi, vec2s place);
void koi_startle(Life *life, Koi *koi, vec2s threat);

void ducks_place(Life *life, const Habitat *habitat, int count);
RippleLoad duck_press(const Duck *duck, const Habitat *habitat);
void duck_step(Life *life, const Habitat *habitat, Duck *duck);
void duck_lure(Life *life, const Habitat *habitat, Duck *duck, vec2s place);
void duck_startle(Life *life, const Habitat *habitat, Duck *duck, vec2s threat);

void lilies_place(Life *life, const Habitat *habitat, const LilyPatch *patch);
void lilies_step(Life *life, const Habitat *habitat, const LilyBed *bed);
/* Away from a place, at up to that speed. */
void lilies_push(Life *life, vec2s from, float reach, float speed);
