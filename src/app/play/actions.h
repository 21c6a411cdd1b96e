/* Does what the player asks for, from a key, a button or the menu. */
#pragma once

#include "app/play/session.h"

/* From a key or a button: the overlay sees it first, and may turn it into a choice. */
void actions_press(Session *session, Action action);
void actions_choose(Session *session, UiChoice choice);
void actions_do(Session *session, Action action);

/* A change by the player, which is kept for the next run. */
void actions_set(Session *session, Setting setting, double value);
/* Of whatever is held or being dragged. */
void actions_let_go(Session *session);
/* The same; and a round waits, since on Wayland nothing else says that the window is hidden. */
void actions_lose_focus(Session *session);
/* Turns to files that the player has just opened. */
void actions_present(Session *session, Arrival arrival);
