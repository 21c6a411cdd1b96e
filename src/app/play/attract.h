/* The demo's manners: it steps aside for a visitor, and comes back when they have gone. */
#pragma once

#include "app/game.h"
#include "platform/input.h"

#define ATTRACT_IDLE_TIME (30 * SECOND)

/* All zeros is ready. */
typedef struct {
    Nanoseconds idle;
    bool knows_mouse;
    vec2s mouse; /* where it last was on purpose */
    Settings before_visitor;
} Attract;

/* Whether somebody meant the event, unlike a nudged desk or a worn stick. That ends their idling.
 */
bool attract_notice(Attract *attract, const DeviceEvent *event);
bool attract_notice_pad(Attract *attract, const PadState *pad);

void attract_hand_over(Attract *attract, Game *game);
/* Counts idle time, and is true once the demo should carry on. */
bool attract_is_due(Attract *attract, const Game *game, Nanoseconds time);
/* Hands the game to the director. After a visitor to --demo it puts back what that was asked to
 * keep to and, in a kiosk, every other setting. */
void attract_carry_on(const Attract *attract, Game *game);
