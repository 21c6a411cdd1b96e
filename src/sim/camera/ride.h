/* The follow camera's place: on the launcher, beside a missile, then watching where it fell. It is
 * a function of the world's time, so it stays with the missile at any speed or frame rate. */
#pragma once

#include "sim/camera/rig.h"
#include "sim/world.h"

/* All zeros waits on the launcher. */
typedef struct {
    uint32_t missile; /* its id */
    Trajectory path;
    uint64_t launch_tick;
    uint64_t landing_tick; /* 0 while it flies */
} Ride;

/* The ride to take next, which is most often the same one. */
Ride ride_continued(const Ride *ride, const World *world);
/* Carries along a pose that is given about the missile's middle. */
Pose ride_carry(const Ride *ride, const World *world, float world_alpha, Pose pose);
