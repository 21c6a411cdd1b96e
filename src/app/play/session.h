/* A Show with somebody in front of it: their devices, the menu, their settings and their scores.
 * It is told how much time has passed and reads no clock, so a test can play it at any speed.
 *
 * session.c runs a frame, events.c routes the input, and actions.c does what that asks for. */
#pragma once

#include "app/input/pointer.h"
#include "app/input/repeater.h"
#include "app/input/steering.h"
#include "app/play/attract.h"
#include "app/play/own_files.h"
#include "app/play/scorekeeper.h"

typedef struct {
    Show *show;
    SettingsFile *file;
    Scorekeeper scorekeeper;
    Attract attract;
    OwnFiles own_files;

    Devices devices;
    InputDevice device; /* the one last touched */
    Labels labels;
    PadFamily labelled_family;
    Pointer pointer;
    Steering steering;
    Repeater repeater;

    bool paused;
    Nanoseconds preview_left; /* the world runs on behind the menu, to show a change */
    bool wants_screenshot;
    bool quit;
    float frame_seconds; /* for the frame-time overlay; the loop fills it in */

    bool stale;           /* the window must be drawn, whatever the fingerprint says */
    uint32_t fingerprint; /* of the last frame */
} Session;

/* It must not be moved, and the show and the file must outlive it. */
void session_open(Session *session, Show *show, SettingsFile *file);
void session_close(Session *session);
/* Gamepads and sound can be slow to start, so this is left until the first frame is up. */
void session_start_devices(Session *session);

/* Takes the input, then lets `time` pass. True if the window must be drawn again. */
bool session_update(Session *session, Nanoseconds time);
/* Into the back buffer. */
bool session_draw(Session *session, Error *error);
bool session_is_over(const Session *session);
