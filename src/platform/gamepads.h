/* Gamepads, plugged in at any time. However many there are, they act as one. */
#pragma once

#include <math.h>
#include <stdbool.h>

/* By position, whatever is printed on them. */
typedef enum {
    PAD_SOUTH,
    PAD_EAST,
    PAD_WEST,
    PAD_NORTH,
    PAD_BACK,
    PAD_START,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_RIGHT_STICK, /* pressed in */
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_BUTTON_COUNT,
} PadButton;

typedef enum { PAD_XBOX, PAD_PLAYSTATION, PAD_NINTENDO, PAD_FAMILY_COUNT } PadFamily;

/* Within the unit circle, with y up. Exactly zero at rest, even when worn. */
typedef struct {
    float x, y;
} Stick;

/* A worn stick can rest 15% out along both axes at once, which is 21% from the centre. The dead
 * zone is round, and its rim counts as zero, so slow and diagonal moves stay possible. */
static inline Stick stick_from_axes(float x, float y) {
    const float dead_zone = 0.24f;
    float length = hypotf(x, y), push = fminf((length - dead_zone) / (1 - dead_zone), 1);
    return push > 0 ? (Stick){x / length * push, y / length * push} : (Stick){0};
}

/* With hysteresis, so that a trigger that trembles half way is still one press. */
static inline bool trigger_is_pulled(float travel, bool was_pulled) {
    return travel > (was_pulled ? 0.3f : 0.5f);
}

static inline bool stick_is_pushed(Stick stick) {
    return stick.x != 0 || stick.y != 0;
}

typedef struct {
    Stick left, right;
    bool held[PAD_BUTTON_COUNT];
} PadState;

enum { PAD_CAPACITY = 16 };

typedef struct {
    struct _SDL_GameController *controller; /* NULL for a free slot */
    bool pulled[2];                         /* the left and right triggers */
} Pad;

/* All zeros is a set that has not been started, and has no pads. */
typedef struct {
    bool started;
    Pad pads[PAD_CAPACITY];
    int latest; /* the one last used, whose labels are shown and which rumbles */
} Pads;

union SDL_Event;

/* Looking for pads can take a good part of a second, so it is best left until a frame is up. */
void pads_start(Pads *pads);
void pads_stop(Pads *pads);

/* Follows plugging and unplugging. True if the event is a press, and then `button` says which. */
bool pads_handle(Pads *pads, const union SDL_Event *event, PadButton *button);
/* Asked of the pads themselves, so that nothing can stay held by one that has gone. */
PadState pads_read(Pads *pads);
PadState pads_read_one(Pads *pads, int slot);

PadFamily pads_family(const Pads *pads);
/* The two motors run from 0 to 1. */
void pads_rumble(const Pads *pads, float heavy, float light, int milliseconds);
