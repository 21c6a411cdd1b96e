/* The player's seat: a Ui with the state that the game would give it, and ways to use it. */
#pragma once

#include "ui/targets.h"
#include "unit.h"

typedef struct {
    Ui *ui;
    UiState state;
    Offer offer;
    Settings settings;
    Labels labels;
    Scores scores;
    SavedGame saved_game;
    Match match;
    World world;
} Seat;

typedef struct {
    int width, height;
} WindowSize;

enum { SEAT_SIZE_COUNT = 9 };
extern const WindowSize seat_sizes[SEAT_SIZE_COUNT];

/* cmocka's set-up and tear-down. The score table is full, and free play's actions and all settings
 * are on offer, each with a long label. */
int seat_create(void **seat);
int seat_destroy(void **seat);
#define SEAT_TEST(test) cmocka_unit_test_setup_teardown(test, seat_create, seat_destroy)

/* Runs frames for this long, and returns the last one. */
const QuadBatch *seat_wait(Seat *seat, float seconds);
/* Lets half a minute pass. True if the picture never changes. */
bool seat_is_still(Seat *seat);
/* As the round mode would have it. */
void seat_set_round(Seat *seat, RoundPhase phase);
void seat_resize(Seat *seat, WindowSize size);

/* These apply any setting that is chosen, as the game would. */
UiChoice seat_act(Seat *seat, Action action);
UiChoice seat_point(Seat *seat, UiPointing pointing, vec2s position);
UiChoice seat_click_at(Seat *seat, vec2s position);
UiChoice seat_click(Seat *seat, const char *name);

bool seat_find(const Seat *seat, const char *name, UiTarget *target);
const char *seat_focus(const Seat *seat);
/* Fails if anything drawn is outside the window, or if two pieces of text touch. */
void seat_check_picture(Seat *seat);
