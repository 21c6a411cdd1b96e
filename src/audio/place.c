#include "audio/place.h"

/* The view is far narrower than the ears' half circle, so angles are widened to match it. */
#define WIDENING 1.5f
/* Nothing real is heard by one ear alone. */
#define FURTHEST_SIDE 0.8f
/* Something that passes this close moves from ear to ear smoothly. */
#define HEAD_ROOM 0.7f

Place place_in_view(const View *view, vec3s position, float reach) {
    vec3s offset = glms_vec3_sub(position, view->eye);
    float distance = glms_vec3_norm(offset);
    float side = WIDENING * glms_vec3_dot(offset, view_right(view)) / (distance + HEAD_ROOM);
    return (Place){glm_clamp(side, -FURTHEST_SIDE, FURTHEST_SIDE), reach / hypotf(reach, distance)};
}

Gains place_gains(Place place) {
    /* The two ears' powers add up to the same wherever it is. */
    float right = (glm_clamp(place.side, -1, 1) + 1) / 2;
    return (Gains){{
        [LEFT] = place.nearness * sqrtf(1 - right),
        [RIGHT] = place.nearness * sqrtf(right),
        [ROOM] = sqrtf(place.nearness),
    }};
}
