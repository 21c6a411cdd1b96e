/* What must hold of the bodies at any tick, whatever has been done to them. */
#pragma once

#include "sim/world.h"
#include "unit.h"

static inline void assert_bodies_are_sound(const World *world) {
    const Bodies *bodies = &world->bodies;
    int loose = 0;
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        if (!body_is_loose(body)) continue;
        loose++;
        vec3s centre = body->pose.centre;
        assert_between(centre.x, -BODY_FENCE, BODY_FENCE);
        assert_between(centre.z, -BODY_FENCE, BODY_FENCE);
        assert_between(centre.y, terrain_height(&world->terrain, centre.x, centre.z), BODY_CEILING);
        assert_between(glms_vec3_norm(body->velocity), 0, 50);
        assert_true(isfinite(glms_vec3_norm(body->angular_velocity)));
        assert_near(glms_vec3_norm(glms_vec3_cross(body->pose.up, body->pose.front)), 1, 1e-3);
    }
    assert_in_range(loose, 0, world->round.phase == ROUND_NONE ? LOOSE_CAPACITY : 0);
    assert_in_range(bodies->joint_count, 0, JOINT_CAPACITY);
}
