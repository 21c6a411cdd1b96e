/* --headless: plays as fast as it can, and draws only the frames that it writes. */
#pragma once

#include "app/show.h"

/* Until the game is over or Ctrl-C. */
bool headless_run(Show *show, Error *error);
