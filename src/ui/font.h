/* The embedded typeface, and an atlas of its glyphs at just the sizes that are being drawn. */
#pragma once

#include "render/overlay.h"

typedef enum { WEIGHT_REGULAR, WEIGHT_BOLD, WEIGHT_COUNT } FontWeight;

typedef struct {
    int16_t x, y, width, height; /* in the atlas */
    int16_t left, top;           /* from the pen's whole pixel on the baseline */
} Glyph;

typedef struct Font Font;

Font *font_create(Error *error);
void font_destroy(Font *font);
Atlas *font_atlas(Font *font);

/* A character that the face lacks gets a hollow square. */
int font_find(const Font *font, FontWeight weight, uint32_t character);
/* These three are in ems. */
float font_advance(const Font *font, FontWeight weight, int glyph);
float font_kerning(const Font *font, FontWeight weight, int glyph, int next_glyph);
float font_capital_height(const Font *font, FontWeight weight);

/* Rasterises the glyph on first use, for a pen that is `fraction` of the way across a pixel. It is
 * empty if the atlas is full. */
Glyph font_glyph(Font *font, FontWeight weight, int glyph, float em_pixels, float fraction);
/* Call between frames. It forgets every glyph once the next frame might run out of room. */
void font_make_room(Font *font);
