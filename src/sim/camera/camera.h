/* The camera reads the world and never changes it. It steps 60 times a second of the viewer's
 * time, so it can orbit a slowed or paused world. */
#pragma once

#include "sim/camera/ride.h"
#include "sim/camera/view.h"
#include "sim/world.h"

typedef struct {
    CameraMode mode;

    SmoothRig rig;
    Ride ride;
    /* A change of view glides from the pose that it left, as these go from 0 to 1. */
    Pose left;
    float glide, glide_before;
    int headroom_hold; /* steps until the view may narrow again */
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
