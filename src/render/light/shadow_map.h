/* Soft shadows on the land and the pond's bed. */
#pragma once

#include "render/draw_context.h"
#include "render/foliage/foliage.h"

typedef struct {
    Mesh casters, targets;
    float standing[TARGET_CAPACITY]; /* the size at which each target is in the map */
    RenderTarget outlines, map;
    vec3s sun; /* that the map was drawn for */
} ShadowMapPass;

void shadow_map_pass_build(ShadowMapPass *shadows, const FoliagePass *foliage,
                           const DrawContext *context);
/* Draws what stands still, or else what moves, with the camera that `scene.view_projection` gives.
 * It draws on the target that is bound, and sets the depth test and culling itself. */
typedef struct {
    void (*draw)(void *renderer, DrawContext sun, bool moving);
    void *renderer;
} ShadowCasters;

/* It may add to the context's scene uniforms, which later cameras copy. */
void shadow_map_pass_update(ShadowMapPass *shadows, DrawContext *context, ShadowCasters casters);
void shadow_map_pass_free(ShadowMapPass *shadows);

extern const Program shadow_map_programs[];
