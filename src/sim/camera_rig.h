/* The few numbers that place a camera, and the smoothing that they go through. */
#pragma once

#include "sim/view.h"

/* An arm with the eye at one end and the point looked at on the other. */
typedef struct {
    vec3s pivot;      /* the end that stays put as it turns */
    float yaw, pitch; /* of the gaze: right of -Z, and above the horizon */
    float length;
    float field_of_view;
    float headroom; /* radians of extra view at the top, which leave its bottom where it was */
} Rig;

/* Commands move the goal, and `now` trails it through two stages, so that it has no jolts. */
typedef struct {
    Rig goal, halfway, now, before;
    bool about_eye; /* the pivot is the eye, and not the point looked at */
} SmoothRig;

CameraPose pose_between(const CameraPose *from, const CameraPose *to, float share);
vec3s rig_gaze(const Rig *rig);

SmoothRig rig_at_rest(const CameraPose *pose, bool about_eye);
/* Sets the goal, by the shorter way round. */
void rig_head_for(SmoothRig *rig, const CameraPose *pose);
void rig_step(SmoothRig *rig);
void rig_arrive(SmoothRig *rig);
CameraPose rig_pose(const SmoothRig *rig, float alpha);

void rig_turn(SmoothRig *rig, float right, float up);
/* Shortens the arm, or the lens's angle if it turns about the eye. */
void rig_zoom(SmoothRig *rig, float notches);
float rig_zoom_factor(float notches);

/* The nearest place to which a camera may go. */
vec3s rig_within_reach(vec3s eye);
