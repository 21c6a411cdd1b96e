/* What every pass of the range is given. range.c calls the passes in order.
 *
 * All zeros is every pass's empty state. `build` makes what depends on the level, `update` what
 * depends on the moment, and `draw` runs for each camera of the frame. */
#pragma once

#include "gfx/texture.h"
#include "render/depth_sort.h"
#include "render/mesh_builder.h"
#include "render/programs.h"
#include "sim/units.h"

typedef struct {
    const Frame *frame;
    const World *world;
    Quality quality;
    Programs *programs;
    const struct Art *art;
    MeshBuilder *builder; /* empty, and to be left so */
    DepthSort *sort;
    bool has_swell; /* otherwise the surface is flat */

    /* The rest belongs to one camera. */
    Variant variant;    /* which side of the surface it sees, or that it is the sun */
    bool is_reflection; /* which leaves out what is small */
    bool is_mirrored;   /* so its triangles wind the other way */
    bool is_refracted;  /* it sees under the surface from above */
    bool from_below;    /* the viewer is under the water */
    SceneUniforms scene;
    vec4s frustum[6]; /* only the first four, its sides, are to be trusted */
} DrawContext;

/* --- Culling, and levels of detail. */

bool sphere_in_frustum(const DrawContext *context, vec3s centre, float radius);
/* The same, but also false if all of it is on the side of the surface that this camera leaves out.
 */
bool sphere_in_view(const DrawContext *context, vec3s centre, float radius);

/* How many of this camera's pixels a length at a place spans. */
static inline float projected_size(const DrawContext *context, vec3s place, float metres) {
    return metres / (glms_vec3_distance(place, context->scene.eye) * context->scene.pixel_angle);
}

/* --- The instant of the frame. */

/* Frames fall between ticks, and so a little before the world's own time. */
static inline float frame_lag(const Frame *frame) {
    return (1 - frame->alpha) * TICK_SECONDS;
}

/* From 0 to 1 and round again. It comes from the tick count, so it is as fine after months. */
static inline float frame_cycle(const Frame *frame, int seconds) {
    uint64_t ticks = (uint64_t)seconds * TICKS_PER_SECOND;
    return ((float)(frame->world->tick % ticks) + frame->alpha) / (float)ticks;
}

static inline float seconds_since(const Event *event, const Frame *frame) {
    return fmaxf((float)(frame->world->tick - event->tick) * TICK_SECONDS - frame_lag(frame), 0);
}

/* The plane that best fits the swell round a body: its height, and its slopes along X and Z. */
vec3s water_round(const Frame *frame, vec3s centre, float size);
/* The swell at a place, or the land if that is higher. */
vec3s on_surface(const Frame *frame, vec2s place);
