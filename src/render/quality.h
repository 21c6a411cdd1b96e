/* The quality levels, and what each spends. They change only the drawing. */
#pragma once

typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;

typedef struct {
    int land_sectors, hill_rings;
    int swell_squares;  /* along the pond, when a splash lifts it */
    int stone_columns;  /* round a boulder */
    int pebbles;        /* that stand up from the beach */
    int tufts;          /* of grass */
    int mirror_divisor; /* the reflection has this many times fewer pixels each way */
    int shade_map_size;
    int samples;        /* a pixel; 0 draws straight on the canvas, with no bloom */
    float puff_screens; /* smoke may cover the view this many times over */
} Budget;

static const Budget budgets[QUALITY_COUNT] = {
    [QUALITY_LOW] = {84, 9, 28, 12, 0, 300, 5, 512, 0, 1.2f},
    [QUALITY_MEDIUM] = {144, 14, 48, 18, 260, 2600, 3, 1024, 2, 4},
    [QUALITY_HIGH] = {204, 20, 72, 26, 620, 5000, 2, 1024, 4, 6},
};
