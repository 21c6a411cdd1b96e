/* What a player does at a place, whether with a mouse, a finger or a stick: aim, fire and stir. */
#pragma once

#include "app/game.h"
#include "app/input/picking.h"

#define WINDOW_CENTRE ((vec2s){{0.5f, 0.5f}})

/* A touch that is held and dragged. All zeros is lifted. */
typedef struct {
    bool down, wet;
    WaterUv spot; /* where it was last sent from, if wet */
} Stroke;

/* Under a point of the window, as the player now sees it. */
Pick hand_pick(const Game *game, vec2s point);

/* Sends nothing if the launcher would not move, so it can be called every frame. */
void hand_aim(Game *game, const Pick *pick);
/* In the picture scene, where there is no launcher, this throws a pebble. */
void hand_fire(Game *game, const Pick *pick);

/* Puts the stroke down, or drags it on. Over land it does nothing until it is back in the water. */
void hand_stir(Game *game, Stroke *stroke, const Pick *pick);
