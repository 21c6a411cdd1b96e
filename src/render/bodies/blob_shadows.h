/* Blob shadows: a soft rounded rectangle under each loose body, round its outline as the light
 * casts it. Low quality has no depth map, and gives the creatures one too. */
#pragma once

#include "render/bodies/instanced.h"

typedef struct {
    vec3s centre, along, across; /* half of each side */
    vec2s softness;              /* the share of those over which it fades */
    float roundness, darkness;
} BlobShadow;

typedef struct {
    Mesh on_land, on_bed;
    /* Room to work in. */
    BlobShadow
        shadows[LOOSE_CAPACITY + LEVEL_KOI_LIMIT + LEVEL_DUCK_LIMIT + LEVEL_LILY_PATCH_CAPACITY];
} BlobShadowPass;

extern const Program blob_shadow_programs[];

/* `casters` must be up to date. */
void blob_shadow_pass_update(BlobShadowPass *pass, const DrawContext *context,
                             const InstancedPass *casters);
void blob_shadow_pass_draw(const BlobShadowPass *pass, const DrawContext *context);
void blob_shadow_pass_free(BlobShadowPass *pass);
