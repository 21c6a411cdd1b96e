/* The parts of a Ui. */
#pragma once

#include "ui/hud.h"
#include "ui/screen.h"

struct Ui {
    UiState state;
    DrawList *list;
    uint32_t painted_hash;

    Navigator navigator;
    bool has_player;  /* there has been input, so this is no video or screenshot */
    bool result_seen; /* that of the round which is over has been dismissed */
    float button_left, invitation_age;
    Messages messages;
    Feedback feedback;
    Hints hints;
    RoundHud round_hud;
    FrameTimes frame_times;
};
