/* The pond's surface. It reads the normal map and the reflection. */
#pragma once

#include "render/draw_context.h"

/* Both scenes use it. */
typedef struct {
    RippleNormalMap *packer;
    Texture texture;
} NormalMap;

/* False if memory is short. */
bool normal_map_upload(NormalMap *map, const Frame *frame);
void normal_map_free(NormalMap *map);

enum { LOW_SWELL_SQUARES = 24 }; /* each way */

typedef struct {
    Mesh flat, displaced; /* a few large triangles, and many for a swell to lift */
    Texture depth, swell;
    NormalMap swell_normals;
    float swell_scale; /* 0 to 1: the swell fades out before the flat mesh takes over */

    /* On low quality: the displaced mesh as it was built, and how much of it now has no foam. */
    uint16_t triangles[2 * LOW_SWELL_SQUARES * LOW_SWELL_SQUARES][3];
    int clear_indices;
} WaterPass;

void water_pass_build(WaterPass *water, const DrawContext *context);
/* False if memory is short. */
bool water_pass_update(WaterPass *water, const DrawContext *context);
void water_pass_draw(const WaterPass *water, const DrawContext *context);
void water_pass_free(WaterPass *water);

extern const Program water_programs[];
