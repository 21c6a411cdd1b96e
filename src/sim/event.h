/* What happened in a tick. Systems report events and never call each other. */
#pragma once

#include <cglm/struct.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    EVENT_LAUNCH,
    EVENT_HIT,    /* a missile on the target */
    EVENT_SPLASH, /* a missile in the water */
    EVENT_GROUND,
    EVENT_CRATE, /* a missile on a floating crate */
    EVENT_ROUND_START,
    EVENT_ROUND_END,
    EVENT_BURST, /* a target into boards, straight after the hit that did it */
    EVENT_SPLIT, /* a cluster, into bomblets */
    EVENT_SKIP,  /* a stone off the water */
    EVENT_SINK,  /* a depth charge, or a stone that is spent, goes into the water */
    EVENT_THUD,  /* either of those against something solid */
    EVENT_SURGE, /* a depth charge goes off */
    EVENT_BLAST, /* a barrel explodes, or a missile on a loose body */
    EVENT_SHATTER,
    EVENT_SWAMP, /* a boat is full, and starts to go down */
    EVENT_GOAL,  /* a body has met its own */
    EVENT_LEVEL_WON,
    EVENT_LEVEL_LOST,
    /* The rest are small and many. They are for the ear, and are left out of the trace. */
    EVENT_TOUCH,  /* a drop or blob command */
    EVENT_DRIP,   /* rain, spray, debris or a wake in the water */
    EVENT_PLUNGE, /* a loose body into the water */
    EVENT_RELOAD, /* with another kind of shot */
    EVENT_KNOCK,  /* a loose body against something hard */
    EVENT_GULP,   /* a koi at the surface */
    EVENT_QUACK,
    EVENT_PEEP,   /* a duckling */
    EVENT_FLAP,   /* a duck's wings, for a second or two */
    EVENT_DABBLE, /* a duck tips up */
    EVENT_TYPE_COUNT,
} EventType;
/* As the trace has them; NULL for those that it leaves out. */
extern const char *const event_names[EVENT_TYPE_COUNT];

typedef struct {
    EventType type;
    uint64_t tick; /* the world's tick once the step that made it is done */
    uint32_t body; /* the id of the one that it happened to, or 0 */
    vec3s position;
    vec3s velocity; /* the missile's */
    /* For a crate, the points won. For a small event or a skip, 0 (faint) to 1 (heavy). For what
     * shatters, its size. For any other impact, its scale: 1 for a rocket. */
    float amount;
} Event;

/* How a system reports one. */
typedef void (*EventListener)(void *listener, Event event);

/* How large an impact is, against a rocket's. */
static inline float event_scale(const Event *event) {
    bool is_scaled = event->type == EVENT_HIT || event->type == EVENT_SPLASH ||
                     event->type == EVENT_GROUND || event->type == EVENT_BLAST;
    return is_scaled && event->amount > 0 ? event->amount : 1;
}

static inline bool event_explodes(const Event *event) {
    return event->type == EVENT_HIT || event->type == EVENT_CRATE || event->type == EVENT_BLAST;
}

static inline bool event_is_launch_or_impact(const Event *event) {
    return event_explodes(event) || event->type == EVENT_LAUNCH || event->type == EVENT_SPLASH ||
           event->type == EVENT_GROUND || event->type == EVENT_SURGE ||
           event->type == EVENT_SHATTER;
}

static inline bool event_is_creature(const Event *event) {
    return event->type == EVENT_GULP || event->type == EVENT_QUACK || event->type == EVENT_PEEP ||
           event->type == EVENT_FLAP || event->type == EVENT_DABBLE;
}

static inline bool event_is_small(const Event *event) {
    return event->type == EVENT_TOUCH || event->type == EVENT_DRIP || event->type == EVENT_PLUNGE ||
           event->type == EVENT_KNOCK || event->type == EVENT_RELOAD || event_is_creature(event);
}
