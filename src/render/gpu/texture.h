/* Textures. Each role has a texture unit of its own, so most are bound once and left there. */
#pragma once

#include "asset/image/picture.h"

#include <gl.h>

typedef enum {
    UNIT_OVERLAY,
    UNIT_PEBBLES,
    UNIT_GROUND,
    UNIT_NOISE,
    UNIT_CLOUDS,
    UNIT_SKYLINE,
    UNIT_PLANTS,
    UNIT_PLANT_NORMALS,
    UNIT_TUFTS,
    UNIT_PUFFS,
    UNIT_SHADE,
    UNIT_MIRROR,
    UNIT_RELIEF,
    UNIT_SWELL,
    UNIT_DEPTH,
    UNIT_MODEL,
    UNIT_SOURCE,
    UNIT_BLOOM,
    UNIT_SLIDE,
    UNIT_NEXT_SLIDE,
    UNIT_COUNT,
} Unit;

typedef struct {
    Unit unit;
    GLenum format; /* internal; 0 is GL_RGBA8 */
    bool repeat_across, repeat_down;
    bool mipmaps;
    bool halved; /* texture_load keeps half the width and height */
} TextureDesc;

/* All of these leave the texture bound to its unit, and that unit active. */
void texture_bind(Unit unit, GLuint texture);
/* `pixels` may be NULL, and is otherwise laid out as a Picture's. */
GLuint texture_create(const TextureDesc *desc, int width, int height, const void *pixels);
/* From an embedded JPEG, with opacity from the grey picture `alpha` if that is not NULL. 0 on
 * failure. */
GLuint texture_load(const TextureDesc *desc, const char *colour, const char *alpha, Error *error);

/* Ties a program's samplers to their units by name. */
void texture_connect(GLuint program);
