/* The built-in puzzles, in the order that they are played. data/levels/campaign has their files. */
#pragma once

#include "sim/level.h"

typedef struct {
    char name[64], title[64], pond[64];
    int par, shots;
} CampaignEntry;

int campaign_count(void);
/* Its index, or -1 if it is not in the campaign. */
int campaign_find(const char *name);
bool campaign_load(Level *level, int index, Error *error);
/* It reads the level, which takes a millisecond or so. */
CampaignEntry campaign_entry(int index);
