/* Small pictures, made of lines and discs so that they are sharp at any scale. */
#pragma once

#include "ui/theme.h"

typedef enum {
    ICON_ROCKET, /* these four are in ShotKind's order */
    ICON_CLUSTER,
    ICON_DEPTH_CHARGE,
    ICON_STONE,
    ICON_RETRY,
    ICON_HURRY,
    ICON_PLAY,
    ICON_TICK,
    ICON_CROSS,
    ICON_LOCK,
    ICON_TOPPLE,
    ICON_HERD,
    ICON_GATE,
    ICON_SINK,
    ICON_HEART,
} Icon;

/* None is more than 28 points across. The colour should be opaque, since its strokes overlap. */
void icon_draw(DrawList *list, Icon icon, vec2s centre, Colour colour);

void icon_draw_star(DrawList *list, vec2s centre, float size, Colour colour);
/* A row of three, of which so many are gold. */
void icon_draw_stars(DrawList *list, vec2s centre, float size, int stars);
