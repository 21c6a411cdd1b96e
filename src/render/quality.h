/* The quality levels, and what each spends. They change only the drawing. */
#pragma once

typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;

typedef struct {
    int land_sectors;   /* round the pond; the rings' spacing follows from it */
    int stone_columns;  /* round a boulder */
    int tufts;          /* of grass */
    int mirror_divisor; /* the reflection has this many times fewer pixels each way */
    int shade_map_size;
    int samples;        /* a pixel; 0 draws straight on the canvas, with no bloom */
    float puff_screens; /* smoke may cover the view this many times over */
} Budget;

static const Budget budgets[QUALITY_COUNT] = {
    [QUALITY_LOW] = {128, 12, 900, 4, 512, 0, 1.5f},
    [QUALITY_MEDIUM] = {192, 20, 2600, 3, 1024, 2, 4},
    [QUALITY_HIGH] = {256, 28, 5200, 2, 1024, 4, 6},
};
