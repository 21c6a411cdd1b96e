/* Shadows and ambient occlusion. Shaders read them through sunlight.glsl. */
#pragma once

#include "render/draw_context.h"

typedef struct {
    RenderTarget ground; /* soft shadows and occlusion, on the land and the bed */
    RenderTarget still;  /* depth from the sun, of what stands still */
    RenderTarget depth;  /* that, and what moves; low quality has none */
    Texture heights;     /* of the ground */
    Mesh stand_ins;

    /* What `ground` and `still` were drawn for. */
    vec3s sun;
    bool is_baked, is_standing[TARGET_CAPACITY];
} ShadowMapPass;

void shadow_map_pass_build(ShadowMapPass *shadows, const DrawContext *context);

/* Draws what stands still, or else what moves, with the camera that `scene.view_projection` gives.
 * It draws on the target that is bound, and sets the depth test and culling itself. */
typedef struct {
    void (*draw)(void *renderer, DrawContext sun, bool moving);
    void *renderer;
} ShadowCasters;

/* It adds to the context's scene uniforms, which later cameras copy. */
void shadow_map_pass_update(ShadowMapPass *shadows, DrawContext *context, ShadowCasters casters);
void shadow_map_pass_free(ShadowMapPass *shadows);

extern const Program shadow_map_programs[];
