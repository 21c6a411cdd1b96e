/* The painted textures of the range, each bound to its unit for good. */
#pragma once

#include "render/gpu/texture.h"
#include "render/quality.h"

enum { ART_COUNT = 8 };

/* All zeros is ready for art_load. */
typedef struct {
    GLuint textures[ART_COUNT];
    bool frugal;
} Art;

/* Does nothing if what is loaded already suits. */
bool art_load(Art *art, Quality quality, bool software, Error *error);
void art_free(Art *art);
