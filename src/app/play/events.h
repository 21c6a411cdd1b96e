/* Sends each input to whoever it is for: the demo, the menu or the game. */
#pragma once

#include "app/play/session.h"

/* Everything that has happened since the last frame, and then what is being held. */
void events_take(Session *session, float seconds);
