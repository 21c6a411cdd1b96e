/* Normalising, for hashed state. cglm's own functions give zero for a very short vector in some of
 * its versions and not in others, so a replay would depend on the version. Here only zero does. */
#pragma once

#include <cglm/struct.h>

static inline vec3s vec3_with_length(vec3s vector, float length) {
    float norm = glms_vec3_norm(vector);
    return norm == 0 ? glms_vec3_zero() : glms_vec3_scale(vector, length / norm);
}

static inline vec3s vec3_direction(vec3s vector) {
    return vec3_with_length(vector, 1);
}

static inline vec2s vec2_direction(vec2s vector) {
    float norm = glms_vec2_norm(vector);
    return norm == 0 ? glms_vec2_zero() : glms_vec2_scale(vector, 1 / norm);
}
