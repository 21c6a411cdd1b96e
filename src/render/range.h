/* The range's passes, and the order of them in a frame. */
#pragma once

#include "render/bodies/bodies.h"
#include "render/post.h"

typedef struct RangeRenderer RangeRenderer;

/* What each viewport has of its own. All zeros is empty. */
typedef struct {
    RenderTarget reflection, refraction; /* for an eye above the water */
    RenderTarget reflection_below, sky;  /* and for one below it */
    PostPass post;
} RangeTargets;

/* NULL if memory is short. Nothing is made until it is first drawn. */
RangeRenderer *range_create(void);
void range_destroy(RangeRenderer *range);
void range_set_missile(RangeRenderer *range, const Model *model);

/* The context has what both scenes share: the frame, the programs and room to work in. */
bool range_draw(RangeRenderer *range, RangeTargets *targets, DrawContext context,
                const RenderTarget *target, Error *error);
void range_targets_free(RangeTargets *targets);
