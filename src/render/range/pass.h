/* What each part of the range is given when it draws. */
#pragma once

#include "render/frame.h"
#include "render/gpu/mesh.h"
#include "render/gpu/programs.h"
#include "render/range/art.h"
#include "render/range/scene_block.h"
#include "sim/units.h"

typedef struct {
    Programs *programs;
    const Frame *frame;
    bool mirrored; /* for the water's reflection, which leaves out what is small */
    vec4s frustum[6];
    const SceneBlock *block;
    const Art *art;
} Pass;

/* Both are for a program that starts with solid.vert. */
static inline void pass_place(const Pass *pass, mat4s placement) {
    glUniformMatrix4fv(programs_uniform(pass->programs, "placement"), 1, GL_FALSE,
                       placement.raw[0]);
}

static inline void pass_set_two_sided(const Pass *pass, bool two_sided) {
    if (two_sided)
        glDisable(GL_CULL_FACE);
    else
        glEnable(GL_CULL_FACE);
    glUniform1i(programs_uniform(pass->programs, "two_sided"), two_sided);
}

/* Frames fall between ticks, and so a little before the world's own time. */
static inline float frame_lag(const Frame *frame) {
    return (1 - frame->alpha) * TICK_SECONDS;
}

static inline float seconds_since(const Event *event, const Frame *frame) {
    return fmaxf((float)(frame->world->tick - event->tick) * TICK_SECONDS - frame_lag(frame), 0);
}

/* Infinite if there was none of late. */
static inline float seconds_since_last(EventType type, const Frame *frame) {
    for (int i = frame->world->recent_count - 1; i >= 0; i--)
        if (frame->world->recent[i].type == type)
            return seconds_since(&frame->world->recent[i], frame);
    return INFINITY;
}
