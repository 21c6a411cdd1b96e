/* The loop of a run in a window: input, ticks, a frame if anything has changed, and a sleep. */
#pragma once

#include "app/play/session.h"

/* Until the game is over, the player quits, or Ctrl-C. */
bool window_loop_run(Show *show, SettingsFile *file, Error *error);
