#include "app/demo/programme.h"

#include "base/array.h"

// clang-format off
#define END {.seconds = 0}

const Beat act_opening[] = {
    {2.5f, ROLE_OVERVIEW, .cue = CUE_AIM_TARGET},
    {5, .cue = CUE_FIRE},
    END};
const Beat act_arrival[] = {{8, .role = ROLE_ARRIVAL}, END};
const Beat act_arrival_at_twilight[] = {{8, .role = ROLE_VISTA}, END};
const Beat act_later[] = {{8, ROLE_VISTA, .cue = CUE_LATER}, {.seconds = 3}, END};
const Beat act_departure[] = {{0.7f, .cue = CUE_FADE_OUT}, {0.3f, .cue = CUE_NEXT_VISIT}, END};
const Beat act_solve[] = {
    {1.5f, ROLE_OVERVIEW, .cue = CUE_FRESH_TARGET},
    {30, .cue = CUE_SOLVE},
    {.seconds = 4},
    END};
const Beat act_slide_show[] = {{40, .cue = CUE_DRIPS}, {5, .cue = CUE_NEXT_SLIDE_WEATHER}, END};

/* --- The pond by itself */

static const Beat rings[] = {{8, ROLE_RINGS, .cue = CUE_DRIPS}, END};
static const Beat caustics[] = {{8, ROLE_CAUSTICS, .cue = CUE_DRIPS}, END};
static const Beat landmark[] = {{8, .role = ROLE_LANDMARK}, END};
static const Beat spout[] = {{8, .role = ROLE_SPOUT}, END};
static const Beat koi[] = {{9, .role = ROLE_KOI}, END};
static const Beat feeding[] = {{11, ROLE_FEEDING, .cue = CUE_FEED}, END};
static const Beat ducks[] = {{9, .role = ROLE_DUCKS}, END};
static const Beat lilies[] = {{8, .role = ROLE_LILIES}, END};
static const Beat split[] = {{8, .role = ROLE_SPLIT}, END};
static const Beat descent[] = {{12, .role = ROLE_DESCENT}, END};
static const Beat dive[] = {{13, .role = ROLE_DIVE}, END};
static const Beat window[] = {{7, ROLE_WINDOW, .cue = CUE_DRIPS}, END};
static const Beat from_below[] = {{8, .role = ROLE_FROM_BELOW}, END};
static const Beat picture[] = {{5, .cue = CUE_DRIPS}, {1.6f, .cue = CUE_STROKE}, {6, .cue = CUE_DRIPS}, END};

/* --- The toys */

static const Beat ride[] = {
    {2.2f, ROLE_LAUNCH, .cue = CUE_FRESH_TARGET},
    {0.2f, .cue = CUE_FIRE, .speed = 0.25f},
    {-0.2f, ROLE_RIDE, .speed = 0.45f},
    {0.9f, ROLE_IMPACT, .speed = 0.2f},
    {.seconds = 3.2f},
    END};

static const Beat strike[] = {
    {2, ROLE_LAUNCH, .cue = CUE_FRESH_TARGET},
    {0.22f, .cue = CUE_FIRE, .speed = 0.4f},
    {-0.2f, ROLE_FLIGHT, .speed = 0.6f},
    {0.8f, ROLE_IMPACT, .speed = 0.25f},
    {.seconds = 4},
    END};

static const Beat miss[] = {
    {1, ROLE_SPLASH, .cue = CUE_AIM_WATER},
    {-0.2f, .cue = CUE_FIRE},
    {1.1f, .speed = 0.3f},
    {.seconds = 1},
    {5, .role = ROLE_SWELL},
    END};

static const Beat miss_at_the_waterline[] = {
    {1.5f, ROLE_SPLASH_SPLIT, .cue = CUE_AIM_WATER},
    {-0.2f, .cue = CUE_FIRE},
    {1, .speed = 0.3f},
    {.seconds = 3},
    END};

static const Beat salvo[] = {
    {1.5f, ROLE_ARC, .cue = CUE_AIM_WATER},
    {2, .cue = CUE_SALVO},
    {.seconds = 5.5f},
    END};

static const Beat wreck[] = {
    {1.5f, ROLE_ARC, .cue = CUE_FRESH_TARGET},
    {1.6f, .cue = CUE_BARRAGE},
    {.seconds = -0.2f},
    {1.1f, ROLE_IMPACT, .speed = 0.25f},
    {.seconds = 1.5f},
    {5, .role = ROLE_BOARDS},
    END};

static const Beat topple[] = {
    {1.5f, ROLE_TOWER, .cue = CUE_TOWER},
    {-0.2f, .cue = CUE_FIRE},
    {1.1f, .speed = 0.3f},
    {.seconds = 4},
    END};

static const Beat herd[] = {
    {1.5f, ROLE_FLOTILLA, .cue = CUE_FLOTILLA},
    {4.5f, .cue = CUE_SALVO},
    {.seconds = 6},
    END};

static const Beat tow[] = {{7, ROLE_WAKE, .cue = CUE_TOW}, END};

/* --- The day. The clock is seen to turn, so no visit is many hours after the last, except across a
 * picture. Heavy weather has the hours whose light is least missed. */

const Visit visits[] = {
    {POND_MEADOW, {14.5f, WEATHER_SHOWER}, .acts = {koi, dive, ducks, miss}},
    {POND_GARDEN, {15, WEATHER_CLEAR}, .acts = {koi, descent, lilies, spout, split, landmark}},
    {.conditions = {16, WEATHER_SHOWER}, .acts = {picture}, .scene = SCENE_PICTURE},
    {POND_CREEK, {16.2f, WEATHER_CLEAR}, .puzzle = "a-bridge-too-far"},
    {POND_CREEK, {16.5f, WEATHER_CLEAR}, {topple, ducks}, .later = {18.2f, WEATHER_SHOWER}},
    {POND_HARBOUR, {18.25f, WEATHER_CLEAR}, .puzzle = "out-with-a-bang"},
    {POND_GARDEN, {18.3f, WEATHER_CLEAR}, {landmark, feeding}, .later = {21.5f, WEATHER_CLEAR}},
    {POND_HARBOUR, {21.7f, WEATHER_CLEAR}, .acts = {landmark, tow}},
    {POND_MEADOW, {22, WEATHER_SHOWER}, .acts = {strike}},
    {.conditions = {6.3f, WEATHER_SHOWER}, .acts = {picture}, .scene = SCENE_PICTURE},
    {POND_CREEK, {6.5f, WEATHER_CLEAR}, {ducks, lilies}, .later = {8.5f, WEATHER_SHOWER}},
    {POND_MEADOW, {9, WEATHER_CLEAR}, .puzzle = "bedtime"},
    {POND_GARDEN, {9.5f, WEATHER_SHOWER}, .acts = {feeding, window, from_below, spout}},
    {POND_HARBOUR, {10.3f, WEATHER_CLEAR}, {caustics, herd, dive, ducks}, .ground = GROUND_DESERT},
    {POND_MEADOW, {11, WEATHER_CLEAR}, {wreck, miss_at_the_waterline}, .ground = GROUND_DESERT},
    {POND_CREEK, {12.5f, WEATHER_SHOWER}, {ride, split, koi, tow}, .later = {13.2f, WEATHER_RAIN}},
    {POND_MEADOW, {13.7f, WEATHER_STORM}, .acts = {rings, window, salvo}},
    {POND_GARDEN, {14, WEATHER_RAIN}, {lilies, dive}, .later = {14.4f, WEATHER_SHOWER}},
};
// clang-format on

const int visit_count = ARRAY_COUNT(visits);
