/* Where moving things are at the instant of a frame, as matrices with +Z forward and +Y up. */
#pragma once

#include "render/frame.h"

/* The tube's, about its pivot, and the turntable's under it. */
mat4s pose_of_tube(const Frame *frame);
mat4s pose_of_turntable(const Frame *frame);

/* For a model one unit long. */
mat4s pose_in_flight(const Missile *missile, const Frame *frame);
/* The next missile, which rises out of the tube after a launch. */
mat4s pose_loaded(const Frame *frame);
vec3s pose_nozzle(mat4s missile);

/* For a cube of side one, centred on the origin. */
mat4s pose_of_crate(const Body *crate, const Frame *frame);

/* A particle. */
typedef struct {
    vec3s position, velocity;
    float age; /* 0 to 1 */
    float angle;
    ParticleLook look;
} Speck;

Speck speck_at(const ParticlePool *pool, int index, const Frame *frame);
