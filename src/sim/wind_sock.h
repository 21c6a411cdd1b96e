/* Where the wind sock is, for drawing it and for keeping it in view. */
#pragma once

#include "sim/level.h"

#define SOCK_POLE 1.0f

/* In the launcher's lee, so that it streams away from it. */
static inline vec2s wind_sock_place(const Level *level) {
    const float metres_aside = 0.85f, metres_ahead = 0.35f;
    vec3s aside = glms_vec3_crossn(glms_vec3_sub(level_focus(level), level->launcher), GLMS_YUP);
    float lee = copysignf(metres_aside, glms_vec2_dot(on_ground(aside), level->wind));
    vec3s beside = glms_vec3_muladds(aside, lee, level->launcher);
    return on_ground(glms_vec3_muladds(glms_vec3_cross(GLMS_YUP, aside), metres_ahead, beside));
}
