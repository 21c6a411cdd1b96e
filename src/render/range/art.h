/* The painted textures of the range. Most are bound to a unit for good. */
#pragma once

#include "render/gpu/texture.h"
#include "render/quality.h"

/* The first two share a unit with the missile's textures, and are bound when they are used. */
enum { ART_TARGET, ART_CRATE, ART_COUNT = 10 };

/* All zeros is ready for art_load. */
typedef struct {
    GLuint textures[ART_COUNT];
    bool frugal;
} Art;

/* Does nothing if what is loaded already suits. */
bool art_load(Art *art, Quality quality, bool software, Error *error);
void art_free(Art *art);
