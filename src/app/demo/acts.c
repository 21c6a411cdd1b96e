#include "app/demo/acts.h"

const ActBeat act_opening[] = {
    {.seconds = 2.5f, .role = ROLE_OVERVIEW, .cue = CUE_AIM_TARGET},
    {.seconds = 6, .cue = CUE_FIRE},
    {.seconds = 0},
};

const ActBeat act_slide_show[] = {
    {.seconds = 40, .cue = CUE_DRIPS, .scene = SCENE_PICTURE},
    {.seconds = 5, .cue = CUE_NEXT_SLIDE_WEATHER, .scene = SCENE_PICTURE},
    {.seconds = 0},
};

static const ActBeat rings[] = {
    {.seconds = 8, .role = ROLE_RINGS, .cue = CUE_DRIPS},
    {.seconds = 0},
};

static const ActBeat ride[] = {
    {.seconds = 2.2f, .role = ROLE_LAUNCH, .cue = CUE_FRESH_TARGET},
    {.seconds = 0.2f, .cue = CUE_FIRE, .speed = 0.25f},
    {.seconds = -0.2f, .role = ROLE_RIDE, .speed = 0.45f},
    {.seconds = 0.9f, .role = ROLE_IMPACT, .speed = 0.2f},
    {.seconds = 3.2f},
    {.seconds = 4.5f, .role = ROLE_DENTS},
    {.seconds = 0},
};

static const ActBeat strike[] = {
    {.seconds = 2, .role = ROLE_LAUNCH, .cue = CUE_AIM_TARGET},
    {.seconds = 0.22f, .cue = CUE_FIRE, .speed = 0.4f},
    {.seconds = -0.2f, .role = ROLE_FLIGHT, .speed = 0.6f},
    {.seconds = 0.8f, .role = ROLE_IMPACT, .speed = 0.25f},
    {.seconds = 4},
    {.seconds = 0},
};

static const ActBeat miss[] = {
    {.seconds = 2, .role = ROLE_ARC, .cue = CUE_AIM_WATER}, {.seconds = -0.2f, .cue = CUE_FIRE},
    {.seconds = 0.9f, .role = ROLE_SPLASH, .speed = 0.3f},  {.seconds = 1},
    {.seconds = 6, .role = ROLE_SWELL, .glides = true},     {.seconds = 0},
};

static const ActBeat salvo[] = {
    {.seconds = 1.5f, .role = ROLE_ARC, .cue = CUE_AIM_WATER},
    {.seconds = 2, .cue = CUE_SALVO},
    {.seconds = 5.5f},
    {.seconds = 4, .role = ROLE_DENTS},
    {.seconds = 0},
};

static const ActBeat vista[] = {
    {.seconds = 8, .role = ROLE_VISTA, .cue = CUE_NEXT_MOOD},
    {.seconds = 2.5f},
    {.seconds = 0},
};

static const ActBeat picture[] = {
    {.seconds = 5, .cue = CUE_DRIPS, .scene = SCENE_PICTURE},
    {.seconds = 1.6f, .cue = CUE_STROKE, .scene = SCENE_PICTURE},
    {.seconds = 6, .cue = CUE_DRIPS, .scene = SCENE_PICTURE},
    {.seconds = 0},
};

static void shuffle(const ActBeat **acts, int count, Random *random) {
    for (int last = count - 1; last > 0; last--) {
        int pick = random_below(random, last + 1);
        const ActBeat *picked = acts[pick];
        acts[pick] = acts[last];
        acts[last] = picked;
    }
}

const ActBeat *reel_next_act(Reel *reel, Random *random) {
    if (reel->next == 0) {
        /* The best comes first, and each half ends with a change of mood. */
        *reel = (Reel){.acts = {rings, ride, miss, vista, strike, salvo, rings, picture, vista}};
        shuffle(reel->acts, 3, random);
        shuffle(reel->acts + 4, 4, random);
    }
    const ActBeat *act = reel->acts[reel->next];
    reel->next = (reel->next + 1) % REEL_LENGTH;
    return act;
}
