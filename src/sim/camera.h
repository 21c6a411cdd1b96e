/* The camera: overview, follow, target and free. It reads the world and never changes it. It steps
 * 60 times a second of the viewer's time, so it can orbit a slowed or paused world. */
#pragma once

#include "sim/camera_rig.h"
#include "sim/view.h"
#include "sim/world.h"

/* The follow camera's place: on the launcher (all zeros), beside a missile, then watching where it
 * fell. It is a function of the world's time, so it stays with the missile at any speed. */
typedef struct {
    uint32_t missile; /* its id */
    Trajectory path;
    uint64_t launch_tick;
    uint64_t landing_tick; /* 0 while it flies */
} FollowCamera;

typedef struct {
    CameraMode mode;

    SmoothRig rig;
    FollowCamera follow;
    /* A change of view glides from the pose that it left, as these go from 0 to 1. */
    CameraPose left;
    float glide, glide_before;
    int headroom_hold;   /* steps until the view may narrow again */
    uint32_t terrain_id; /* of the level that it last went home in */
    bool framing_round;
    bool started; /* until the first step, every change is a cut */
} Camera;

void camera_init(Camera *camera, const World *world);
/* Ignores the commands that are not for it. */
void camera_apply(Camera *camera, const World *world, const Command *command);
void camera_step(Camera *camera, const World *world);
/* The two fractions are of the way through the camera's last step and the world's last tick. */
View camera_view(const Camera *camera, const World *world, float camera_alpha, float world_alpha,
                 bool shake);

/* The lowest that an eye may be at a place: above the ground, or the pond's bed. */
float clearance_over_ground(const World *world, vec3s place);
/* The same, but also above the props, the launcher, the target and the crates. It has no steps, so
 * an eye that is held above it rides smoothly over whatever is in its way. */
float clearance_floor(const World *world, vec3s place);
