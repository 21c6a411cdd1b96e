/* Places and directions on the ground, and unit vectors. */
#pragma once

#include <cglm/struct.h>

/* --- On the ground a place is a vec2s, whose y is the world's z. */

static inline vec2s on_ground(vec3s position) {
    return (vec2s){{position.x, position.z}};
}

static inline vec3s at_height(vec2s place, float height) {
    return (vec3s){{place.x, height, place.y}};
}

static inline vec3s vec3_flattened(vec3s vector) {
    return (vec3s){{vector.x, 0, vector.z}};
}

/* These two are as seen from above. */
static inline vec2s right_of(vec2s direction) {
    return (vec2s){{-direction.y, direction.x}};
}

static inline vec2s left_of(vec2s heading) {
    return (vec2s){{heading.y, -heading.x}};
}

/* --- Normalising, for hashed state. cglm's own functions give zero for a very short vector in some
 * of its versions and not in others, so a replay would depend on the version. Here only zero does.
 */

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
