/* The water that falls from spouts, with its drops, froth and bubbles. It follows from the time. */
#pragma once

#include "render/draw_context.h"

/* A short piece of a stream, or a drop, which faces the eye. */
typedef struct {
    vec3s from, to;
    vec2s radii; /* at each end */
    float whiteness, opacity;
    float roundness; /* 1 if it has ends of its own */
} StreamQuad;

enum { QUADS_FOR_A_SPOUT = 160, STREAM_CAPACITY = 8 * QUADS_FOR_A_SPOUT };

/* Returns how many quads there are. */
int streams_list(StreamQuad quads[STREAM_CAPACITY], const Frame *frame);
