#include "sim/camera/ride.h"

/* How long it watches an impact: at most, and when another missile is already on its way. */
enum { LINGER_TICKS = 3 * TICKS_PER_SECOND, GLANCE_TICKS = TICKS_PER_SECOND };

/* The gaze dips by this many metres as the missile climbs, to show what lies below. */
#define GAZE_DIP 0.65f
#define DIP_SECONDS 1.1f
/* After the impact the eye draws back by this share of its distance. */
#define RETREAT 1.1f

static bool is_in_flight(const World *world, uint32_t id) {
    for (int i = 0; i < world->missile_count; i++)
        if (world->missiles[i].id == id) return true;
    return false;
}

Ride ride_continued(const Ride *ride, const World *world) {
    if (is_in_flight(world, ride->missile)) return *ride;
    if (ride->missile) {
        Ride landed = *ride;
        if (!landed.landing_tick) landed.landing_tick = world->tick;
        uint64_t watched = world->tick - landed.landing_tick;
        if (watched < (world->missile_count > 0 ? GLANCE_TICKS : LINGER_TICKS)) return landed;
    }
    if (world->missile_count == 0) return (Ride){0};
    const Missile *newest = &world->missiles[world->missile_count - 1];
    return (Ride){newest->id, newest->path, world->tick - (uint64_t)newest->age, 0};
}

static float seconds_since(uint64_t tick, const World *world, float world_alpha) {
    return fmaxf(((float)(world->tick - tick) - 1 + world_alpha) * TICK_SECONDS, 0);
}

Pose ride_carry(const Ride *ride, const World *world, float world_alpha, Pose pose) {
    vec3s seat = world->launcher.shot.origin;
    if (ride->missile) {
        float after =
            ride->landing_tick ? seconds_since(ride->landing_tick, world, world_alpha) : 0;
        float flown = seconds_since(ride->launch_tick, world, world_alpha) - after;
        float settled = 1 - expf(-2.5f * after);
        seat = trajectory_position(&ride->path, flown);
        pose.at.y -= GAZE_DIP * glm_smoothstep(0, DIP_SECONDS, flown) * (1 - settled);
        pose.eye = glms_vec3_scale(pose.eye, 1 + RETREAT * settled);
    }
    pose.eye = glms_vec3_add(pose.eye, seat);
    pose.at = glms_vec3_add(pose.at, seat);
    return pose;
}
