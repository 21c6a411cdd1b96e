/* The painted textures. */
#pragma once

#include "gfx/texture.h"
#include "render/programs.h"

/* These are bound by whoever draws with them. The others in art.c stay on their units. */
enum {
    ART_TARGET,
    ART_CRATE,
    ART_GROUND,
    ART_CLOUDS,
    ART_COARSE_CLOUDS = 15, /* for a small reflection, whose reads would all miss the cache */
    ART_CAPACITY
};

typedef struct Art {
    Texture textures[ART_CAPACITY], white;
    bool is_small;
} Art;

/* Does nothing if what is loaded already suits. */
bool art_load(Art *art, ProgramOptions options, Error *error);
void art_free(Art *art);
/* An embedded JPEG, with opacity from the grey picture `alpha` if that is not NULL. */
bool art_decode(Picture *picture, const char *colour, const char *alpha, Error *error);
