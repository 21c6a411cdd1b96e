/* Caustics: a grid of sunlight is refracted by the surface, and drawn where it lands. Where its
 * squares shrink or overlap the map is bright. shaders/water/caustics.glsl reads it. */
#pragma once

#include "render/draw_context.h"

typedef struct {
    Mesh grid;
    int columns, rows; /* of its squares */
    RenderTarget map;
} CausticsPass;

extern const Program caustics_programs[];

/* Fits the map to what the viewer sees of the pond, and puts that and the breeze in its uniforms.
 */
void caustics_describe(DrawContext *viewer);
/* With the viewer's camera in use. */
void caustics_pass_draw(CausticsPass *pass, const DrawContext *viewer);
/* With the picture's uniforms in use. The map covers the target, of which `cells` are in view. */
void caustics_pass_draw_for_picture(CausticsPass *pass, const DrawContext *context,
                                    const RenderTarget *target, vec2s cells);
void caustics_pass_free(CausticsPass *pass);
