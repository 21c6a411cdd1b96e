/* A round's time, score, missiles and streak, and the points that rise from each crate hit. */
#pragma once

#include "ui/ui.h"

enum { AWARD_CAPACITY = 8 };

typedef struct {
    vec3s position;
    int points;
    float seconds_left;
} Award;

typedef struct {
    Award awards[AWARD_CAPACITY];
    int next_award;
    float briefing_left; /* seconds */
    float counted;       /* the score as shown, which runs up to the real one */
} RoundHud;

void round_hud_react(RoundHud *hud, const Event *event);
void round_hud_advance(RoundHud *hud, const Round *round, float seconds);
bool round_hud_is_animating(const RoundHud *hud);

void round_hud_paint_awards(DrawList *list, const RoundHud *hud, const UiState *state);
/* At the top, in the middle. Returns the y below it. */
float round_hud_paint(DrawList *list, const RoundHud *hud, const Round *round);
