/* The only way to change the world or its camera. Players, scripts, replays and the demo all send
 * these. */
#pragma once

#include <cglm/struct.h>
#include <stdbool.h>

typedef enum {
    CAMERA_OVERVIEW,
    CAMERA_FOLLOW,
    CAMERA_TARGET,
    CAMERA_FREE,
    CAMERA_MODE_COUNT
} CameraMode;

typedef enum {
    /* For the world */
    COMMAND_DROP,
    COMMAND_BLOB,
    COMMAND_WAKE, /* an unbroken line of touches */
    COMMAND_AIM,
    COMMAND_AIM_TARGET,
    COMMAND_AIM_WATER,
    COMMAND_FIRE,
    COMMAND_FLATTEN,
    COMMAND_RESET,
    COMMAND_ROUND_START,
    COMMAND_ROUND_STOP,
    COMMAND_WATER_SIZE,
    /* For the camera */
    COMMAND_CAMERA,
    COMMAND_LOOK,
    COMMAND_CUT, /* the camera skips its easing and is at once where it was going */
    COMMAND_TURN,
    COMMAND_ZOOM,
    COMMAND_MOVE,
    COMMAND_TYPE_COUNT,
} CommandType;

/* A finger's touch: the radius in cells, the strength in cell widths. */
#define TOUCH_RADIUS 3.0f
#define TOUCH_STRENGTH 2.5f

typedef struct {
    CommandType type;
    union {
        struct {
            float u, v, radius, strength; /* u and v are 0 to 1 from the water's top left */
        } drop;                           /* and blob */
        struct {
            float from_u, from_v, to_u, to_v;
        } wake;
        struct {
            float x, z;
        } aim;
        struct {
            int width, height;
        } water_size;
        CameraMode camera;
        struct {
            vec3s eye, at;
            float field_of_view; /* radians; 0 is the standard lens */
        } look;
        struct {
            float right, up; /* radians */
        } turn;
        float zoom; /* notches of a wheel; positive is closer */
        struct {
            float right, up, forward; /* metres */
        } move;
    };
} Command;

/* False for those that are only for the camera. */
bool command_changes_world(const Command *command);
/* False if a number in it is NaN or infinite. Such a command is ignored. */
bool command_is_finite(const Command *command);
