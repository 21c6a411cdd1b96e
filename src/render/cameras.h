/* The cameras of a frame. Each is the viewer's DrawContext, changed to see something else. */
#pragma once

#include "render/draw_context.h"

/* The waterline cuts the view on a plane this far ahead, in metres, as on a diver's mask. */
#define LENS_DISTANCE 0.14f

/* Which sides of the surface the viewer sees. At the waterline it is both. */
typedef struct {
    bool above, below;
} Sides;

Sides camera_sides(const Frame *frame, vec2s half_extent);

/* Fills in the viewer's uniforms. `half_extent` is the view's, at a distance of one. */
void camera_describe(SceneUniforms *scene, const Frame *frame, vec2s half_extent, int rows);

/* The viewer, kept a little clear of the surface on that side of it. */
DrawContext camera_above(DrawContext viewer);
DrawContext camera_below(DrawContext viewer);

/* From above: what is under the surface, where calm water would show it. */
DrawContext camera_refracted(DrawContext above, float divisor);
/* From either side: what calm water reflects is what an eye on the other side would see. */
DrawContext camera_reflected(DrawContext context, float divisor);
/* For Snell's window: a quarter of all that is above the water, from the surface over the viewer.
 * The four make an octahedral map, `side` texels across. */
DrawContext camera_skyward(DrawContext below, int quarter, int side);

/* Draws with it from now on. */
void camera_use(DrawContext *context, GLuint *uniform_buffer);
