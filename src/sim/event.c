#include "sim/event.h"

const char *const event_names[EVENT_TYPE_COUNT] = {
    [EVENT_LAUNCH] = "launch",
    [EVENT_HIT] = "hit",
    [EVENT_SPLASH] = "splash",
    [EVENT_GROUND] = "ground",
    [EVENT_CRATE] = "crate",
    [EVENT_ROUND_START] = "round-start",
    [EVENT_ROUND_END] = "round-end",
    [EVENT_BURST] = "burst",
    [EVENT_SPLIT] = "split",
    [EVENT_SKIP] = "skip",
    [EVENT_SINK] = "sink",
    [EVENT_THUD] = "thud",
    [EVENT_SURGE] = "surge",
    [EVENT_BLAST] = "blast",
    [EVENT_SHATTER] = "shatter",
    [EVENT_SWAMP] = "swamp",
    [EVENT_GOAL] = "goal",
    [EVENT_LEVEL_WON] = "level-won",
    [EVENT_LEVEL_LOST] = "level-lost",
};
