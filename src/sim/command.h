/* The only way to change the world or its camera. Players, scripts, replays and the demo all send
 * these. */
#pragma once

#include "sim/puzzle.h"
#include "sim/shape.h"

typedef enum {
    CAMERA_OVERVIEW,
    CAMERA_FOLLOW,
    CAMERA_TARGET,
    CAMERA_FREE,
    CAMERA_UNDERWATER,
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
    COMMAND_SHOT, /* the kind that is fired next */
    COMMAND_FIRE,
    COMMAND_FLATTEN,
    COMMAND_REPEAT_RAIN, /* the same drops fall after each of these */
    COMMAND_RESET,       /* in a puzzle, a fresh attempt */
    COMMAND_SOLVE,       /* a fresh attempt, which plays the level's stored solution */
    COMMAND_ROUND_START,
    COMMAND_ROUND_STOP,
    COMMAND_WATER_SIZE,
    /* For loose bodies, which a round has none of */
    COMMAND_SPAWN,
    COMMAND_JOIN,   /* the newest, to all that it touches */
    COMMAND_TOW,    /* a new toy boat, along a line */
    COMMAND_GRAB,   /* letting go of any other */
    COMMAND_PULL,   /* what is held, towards a place */
    COMMAND_LET_GO, /* it keeps its speed, which is how it is thrown */
    /* For the camera */
    COMMAND_CAMERA,
    COMMAND_LOOK,
    COMMAND_GLIDE, /* a look that takes a given time */
    COMMAND_CUT,   /* the camera skips its easing and is at once where it was going */
    COMMAND_TURN,
    COMMAND_ZOOM,
    COMMAND_MOVE,
    COMMAND_TYPE_COUNT,
} CommandType;

/* In m/s. */
#define SLOWEST_TOW 0.05
#define FASTEST_TOW 6.0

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
        ShotKind shot;
        Spawn spawn;
        float strength; /* a joint's; 0 is the usual */
        struct {
            float from_x, from_z, to_x, to_z, speed;
        } tow;
        uint32_t grab; /* a body's id */
        vec3s pull;    /* a height of 0 or less leaves it to float or slide */
        CameraMode camera;
        struct {
            vec3s eye, at;
            float field_of_view; /* radians; 0 is the standard lens */
            float seconds;       /* of a glide */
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
bool command_is_for_bodies(const Command *command);
/* False if a number in it is NaN or infinite. Such a command is ignored. */
bool command_is_finite(const Command *command);
