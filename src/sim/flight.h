/* What becomes of each kind of shot on its way. It changes nothing but the missile, so the same
 * code flies a shot and predicts one. */
#pragma once

#include "sim/ballistics.h"
#include "sim/collision.h"

enum { BOMBLET_COUNT = 5, SKIP_LIMIT = 8, DEPTH_CHARGE_TICKS = 24 };
/* One bomblet lands on the aim, and the others this far from it. */
#define CLUSTER_RADIUS 0.9f

/* What a shot can meet. */
typedef struct {
    const Terrain *terrain;
    const Bodies *bodies;
    bool is_puzzle; /* elsewhere a rocket flies on through loose bodies */
} Obstacles;

static inline bool flight_passes_loose_bodies(const Missile *missile, const Obstacles *obstacles) {
    return missile->kind == SHOT_ROCKET && !obstacles->is_puzzle;
}

typedef enum {
    FLIGHT_GOES_ON,
    FLIGHT_SPLITS,
    FLIGHT_SKIPS,
    FLIGHT_SINKS, /* a depth charge, which goes on under water */
    FLIGHT_ENDS,
} FlightChange;

/* A tick. With any change, `contact` says where it came, and on what. */
FlightChange flight_step(Missile *missile, const Obstacles *obstacles, Contact *contact);
/* Of a cluster that has just split. Number 0 keeps its course. */
Missile flight_bomblet(const Missile *cluster, int number);

/* One parabola of a flight, from path.start until `end` seconds after the launch. */
typedef struct {
    Trajectory path;
    float end;
    FlightChange change; /* that ends it */
    Contact contact;
} FlightLeg;

typedef struct {
    FlightLeg legs[SKIP_LIMIT + 1];
    int count;
} FlightPlan;

/* Where the launcher's next shot would go if there were no wind, and nothing moved meanwhile. */
FlightPlan flight_predict(const Launcher *launcher, const Obstacles *obstacles);
/* The aim that sends the launcher's kind of shot through a point, such as the side of a tower. */
vec2s flight_aim_through(const Launcher *launcher, const Terrain *terrain, const Bodies *bodies,
                         vec3s point);
