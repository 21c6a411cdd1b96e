/* Two-dimensional textures. Creating or updating one leaves it bound to unit 0, with that unit
 * active, so nothing else should be expected to stay there. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The comments say what a texel is given as. */
typedef enum {
    FORMAT_RGBA8,    /* four bytes */
    FORMAT_BGRA8,    /* the same, blue first; only from driver_upscale_format */
    FORMAT_RG8,      /* two bytes */
    FORMAT_R8,       /* one byte */
    FORMAT_RGB10_A2, /* a uint32_t, with red in its lowest bits */
    FORMAT_R16F,     /* a float */
    FORMAT_RGBA16F,  /* four floats */
    FORMAT_DEPTH16,  /* a uint16_t; it is filtered only for comparison */
    FORMAT_DEPTH24,  /* a uint32_t; it is never filtered */
} TextureFormat;

typedef struct {
    int width, height;
    TextureFormat format;
    bool repeat_across, repeat_down; /* otherwise it is clamped to its edges */
    bool mipmaps;                    /* it is read with them, so the caller must generate them */
} TextureDesc;

/* All zeros is no texture. */
typedef struct {
    unsigned id;
    int width, height;
    TextureFormat format;
} Texture;

/* Replaces what `texture` held. `texels` may be NULL. */
void texture_create(Texture *texture, const TextureDesc *desc, const void *texels);
/* Fills whole rows, from texels whose own rows are `stride` texels apart. */
void texture_update(const Texture *texture, int first_row, int rows, const void *texels,
                    int stride);
void texture_free(Texture *texture);

/* It leaves that unit active. */
void texture_bind(const Texture *texture, int unit);
/* The same for a depth texture, which from now on only a sampler2DShadow can read. */
void texture_bind_for_comparison(const Texture *texture, int unit);

/* Box-filters RGBA8 pixels down to the next mipmap level, in place. */
void texture_halve_pixels(uint8_t *pixels, int *width, int *height);

/* The sized format that OpenGL knows it by. */
unsigned texture_internal_format(TextureFormat format);
