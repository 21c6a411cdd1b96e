/* The camera: overview, follow, target, free and underwater. It reads the world and never changes
 * it. It steps 60 times a second of the viewer's time, so it can orbit a slowed or paused world. */
#pragma once

#include "sim/camera_diver.h"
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
    Diver diver;
    /* A change of view glides from the pose that it left, and has taken so many of its steps. */
    CameraPose left;
    int glide_length, glide_steps, glide_steps_before;
    float aspect;        /* of the window */
    int headroom_hold;   /* steps until the view may narrow again */
    uint32_t terrain_id; /* of the level that it last went home in */
    bool awaits_round;   /* set by its owner, to frame a round that is about to start */
    bool framing_round;
    bool started; /* until the first step, every change is a cut */
} Camera;

/* Ends with NULL. */
extern const char *const camera_mode_names[CAMERA_MODE_COUNT + 1];

void camera_init(Camera *camera, const World *world);
/* Reframes the overview at once, if a window of this shape needs another. */
void camera_fit_window(Camera *camera, const World *world, float aspect);
/* Ignores the commands that are not for it. */
void camera_apply(Camera *camera, const World *world, const Command *command);
void camera_step(Camera *camera, const World *world);
/* The two fractions are of the way through the camera's last step and the world's last tick.
 * Unless it `may_move`, it neither shakes nor lifts to the fireworks. */
View camera_view(const Camera *camera, const World *world, float camera_alpha, float world_alpha,
                 bool may_move);
