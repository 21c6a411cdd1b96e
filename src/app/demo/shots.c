#include "app/demo/shots.h"

#include "base/array.h"
#include "sim/camera_clearance.h"
#include "sim/view.h"

/* A drift starts at full speed and never quite stops; by this time it has gone three quarters. */
#define DRIFT_SECONDS 7.0f
/* Radians a second, for the cameras that orbit. */
#define ORBIT_DRIFT 0.008f
/* At a launch the gaze rises this share of the way after the missile. */
#define LAUNCH_TILT 0.33f
/* How far the camera's smoothing trails a moving subject, in the viewer's seconds. */
#define CAMERA_LAG 0.09f

/* clang-format off */
#define LAUNCHER {{0, 0.8f, 0}}
#define TARGET {{0, 0.85f, 10.4f}}
#define FIREBALL {{0, 1.5f, 10.4f}}
#define MID_FLIGHT {{0, 2.2f, 5.2f}}
#define WRECKAGE {{0.3f, 0.3f, 8.2f}}
#define COLUMN {{1.0f, 0.8f, 6}} /* over the miss */

/* Places are along the range: see level_along_range. Most look ahead and to the left, where, from
 * a south bank, the afternoon sun, the sunset and the moon all are. */
static const Shot shots[] = {
    {.role = ROLE_OVERVIEW, .camera = CAMERA_OVERVIEW, .subject = TARGET},
    {.role = ROLE_RIDE, .camera = CAMERA_FOLLOW},
    {.role = ROLE_ARC, .camera = CAMERA_TARGET, .subject = TARGET},

    /* The ground may change as one of these begins, so they keep to the open water. */
    {ROLE_VISTA, CAMERA_FREE, TARGET, {{1.3f, 0.5f, 4.4f}}, {{0.1f, 0.75f, 4.8f}}, {{0.4f, -0.06f}}, 0.95f},
    {ROLE_VISTA, CAMERA_FREE, TARGET, {{1.6f, 0.6f, 2.8f}}, {{3.2f, 1.9f, 2.2f}}, {{0.3f, -0.02f}}, 0.9f},

    {ROLE_RINGS, CAMERA_FREE, TARGET, {{2.7f, 0.6f, 4}}, {{1.8f, 0.45f, 4.8f}}, {{0.36f, 0.52f}}, 0.8f},
    {ROLE_RINGS, CAMERA_FREE, {{1.6f, 0, 5.4f}}, {{0, 1.2f, 4.7f}}, {{0.2f, 0.95f, 5.5f}}, {{0, 0}}, 0.75f},
    {ROLE_RINGS, CAMERA_FREE, {{-5.4f, 0.5f, 9.6f}}, {{-1.2f, 0.65f, 5.6f}}, {{-2.2f, 0.48f, 6.4f}}, {{-0.25f, 0.5f}}, 0.8f},
    {ROLE_RINGS, CAMERA_FREE, LAUNCHER, {{-1.9f, 0.6f, 5}}, {{-1.0f, 0.5f, 4.2f}}, {{-0.36f, 0.44f}}, 0.8f},

    {ROLE_LAUNCH, CAMERA_FREE, LAUNCHER, {{1.5f, 0.8f, -2.3f}}, {{0.8f, 0.6f, -1.6f}}, {{-0.34f, -0.08f}}, 0.85f},
    {ROLE_LAUNCH, CAMERA_FREE, LAUNCHER, {{3.0f, 0.6f, 0}}, {{2.2f, 0.4f, 0.8f}}, {{-0.3f, -0.12f}}, 0.85f},
    {ROLE_LAUNCH, CAMERA_FREE, LAUNCHER, {{-2.3f, 0.34f, 2.1f}}, {{-1.3f, 0.28f, 1.7f}}, {{0.3f, 0}}, 0.85f},

    {ROLE_FLIGHT, CAMERA_FREE, MID_FLIGHT, {{3.4f, 6.6f, 2.2f}}, {{3.2f, 6.8f, 6.4f}}, {{-0.15f, 0.15f}}, 0.75f},
    {ROLE_FLIGHT, CAMERA_FREE, MID_FLIGHT, {{-3.8f, 3.4f, 8.8f}}, {{-3.6f, 3.8f, 7}}, {{0.15f, 0.15f}}, 0.62f},

    {ROLE_ARC, CAMERA_FREE, MID_FLIGHT, {{8.2f, 1.9f, -1.2f}}, {{9.2f, 2.0f, 0.6f}}, {{-0.08f, 0.1f}}, 0.9f},
    {ROLE_ARC, CAMERA_FREE, MID_FLIGHT, {{-5.6f, 1.5f, -3.2f}}, {{-6.8f, 1.8f, -2.2f}}, {{0.06f, 0.14f}}, 0.92f},

    {ROLE_IMPACT, CAMERA_FREE, FIREBALL, {{3.9f, 0.5f, 6.1f}}, {{2.9f, 0.42f, 6.2f}}, {{-0.24f, 0.04f}}, 0.92f},
    {ROLE_IMPACT, CAMERA_FREE, FIREBALL, {{-3.7f, 0.55f, 6.3f}}, {{-2.6f, 0.7f, 5.8f}}, {{0.24f, 0.04f}}, 0.92f},
    {ROLE_IMPACT, CAMERA_FREE, FIREBALL, {{1.4f, 1.7f, 4.8f}}, {{3.0f, 1.3f, 5.4f}}, {{0.22f, 0.04f}}, 0.85f},

    {ROLE_DENTS, CAMERA_FREE, TARGET, {{-3.4f, 1.5f, 8.9f}}, {{-1.6f, 1.6f, 7.2f}}, {{0.28f, -0.12f}}, 0.72f},
    {ROLE_DENTS, CAMERA_FREE, TARGET, {{-2.7f, 1.5f, 12.7f}}, {{-3.5f, 1.3f, 10.6f}}, {{-0.28f, -0.12f}}, 0.72f},
    {ROLE_DENTS, CAMERA_FREE, TARGET, {{0.9f, 1.3f, 6.9f}}, {{-1.6f, 0.9f, 7.2f}}, {{0.28f, -0.06f}}, 0.72f},

    {ROLE_SPLASH, CAMERA_FREE, COLUMN, {{4.8f, 0.5f, 4.8f}}, {{4.4f, 0.55f, 4.1f}}, {{-0.3f, -0.02f}}, 0.88f},
    {ROLE_SPLASH, CAMERA_FREE, COLUMN, {{-1.3f, 0.55f, 2.6f}}, {{-0.5f, 0.7f, 2.2f}}, {{0.28f, -0.02f}}, 0.88f},

    {ROLE_SWELL, CAMERA_FREE, COLUMN, {{4.6f, 1.9f, 1}}, {{5.8f, 2.8f, -0.2f}}, {{0, 0}}, 0.88f},
    {ROLE_SWELL, CAMERA_FREE, COLUMN, {{-1.9f, 1.9f, 0.4f}}, {{-3.6f, 2.7f, -0.6f}}, {{0.05f, 0}}, 0.88f},

    {ROLE_BOARDS, CAMERA_FREE, WRECKAGE, {{4.6f, 2.1f, 5.4f}}, {{3.9f, 1.5f, 6.6f}}, {{0.1f, -0.05f}}, 0.85f},
    {ROLE_BOARDS, CAMERA_FREE, WRECKAGE, {{-3.9f, 2.2f, 5}}, {{-3.2f, 1.5f, 6}}, {{-0.1f, -0.05f}}, 0.85f},

    {ROLE_WAKE, CAMERA_FREE, COLUMN, {{5.4f, 2.3f, 3.4f}}, {{1.6f, 2.6f, 3.4f}}, {{-0.25f, 0.2f}}, 0.75f},
    {ROLE_WAKE, CAMERA_FREE, COLUMN, {{3.6f, 2.2f, 2.4f}}, {{-0.6f, 1.8f, 2.8f}}, {{-0.3f, 0.1f}}, 0.75f},
};
/* clang-format on */

vec3s shot_miss(const World *world) {
    const Terrain *terrain = &world->terrain;
    vec3s miss = level_along_range(&terrain->level, (vec3s)COLUMN);
    miss.y = 0;
    return terrain_distance_inland(terrain, miss.x, miss.z) < -1 ? miss : terrain->level.open_water;
}

static Shot placed(Shot shot, const World *world) {
    const Level *level = &world->terrain.level;
    vec3s *places[] = {&shot.subject, &shot.from, &shot.to}, shift = {0};
    if (shot.role == ROLE_SPLASH || shot.role == ROLE_SWELL || shot.role == ROLE_WAKE)
        shift = glms_vec3_sub(shot_miss(world), level_along_range(level, (vec3s)COLUMN));
    shift.y = 0;
    for (int i = 0; i < ARRAY_COUNT(places); i++)
        *places[i] = glms_vec3_add(level_along_range(level, *places[i]), shift);
    return shot;
}

/* True if the eye's path and its lines of sight, until they near the subject, are in the open. */
static bool is_clear(const Shot *shot, const World *world) {
    enum { EYES = 4, SAMPLES = 16 };
    for (int i = 0; shot->camera == CAMERA_FREE && i <= EYES; i++) {
        vec3s eye = glms_vec3_lerp(shot->from, shot->to, (float)i / EYES);
        for (int sample = 0; sample < SAMPLES; sample++) {
            vec3s point = glms_vec3_lerp(eye, shot->subject, (float)sample / SAMPLES);
            if (glms_vec3_distance(point, shot->subject) < 1.5f) break;
            if (point.y < clearance_floor(world, point)) return false;
        }
    }
    return true;
}

Shot shot_choose(Role role, uint32_t *turn, const World *world) {
    const Shot *candidates[ARRAY_COUNT(shots)];
    uint32_t count = 0;
    for (const Shot *shot = shots; shot < shots + ARRAY_COUNT(shots); shot++)
        if (shot->role == role) candidates[count++] = shot;

    /* If all are spoilt the last will do: the camera itself never goes through anything. */
    Shot shot = {0};
    for (uint32_t tried = 0; tried < count; tried++) {
        shot = placed(*candidates[(*turn)++ % count], world);
        if (is_clear(&shot, world)) break;
    }
    return shot;
}

/* The towed boat is the newest body. Its bobbing is not followed. */
static vec3s boat_after(const Shot *shot, const World *world, float seconds) {
    const Body *boat = &world->bodies.list[world->bodies.count > 0 ? world->bodies.count - 1 : 0];
    if (boat->kind != BODY_BOAT) return shot->subject;
    vec3s place = glms_vec3_muladds(boat->velocity, seconds, boat->pose.centre);
    return (vec3s){{place.x, 0.1f, place.z}};
}

vec3s shot_subject(const Shot *shot, const World *world, float seconds) {
    if (shot->role == ROLE_WAKE) return boat_after(shot, world, seconds);
    bool is_missile = shot->role == ROLE_RIDE || shot->role == ROLE_FLIGHT;
    if (world->missile_count == 0) return is_missile ? world->launcher.aim : shot->subject;
    const Missile *newest = &world->missiles[world->missile_count - 1];
    vec3s missile = trajectory_position(&newest->path, missile_seconds(newest) + seconds);
    if (shot->role == ROLE_LAUNCH) return glms_vec3_lerp(shot->subject, missile, LAUNCH_TILT);
    return is_missile ? missile : shot->subject;
}

Command shot_move(const Shot *shot, const World *world, float seconds, float speed) {
    if (shot->camera != CAMERA_FREE)
        return (Command){.type = COMMAND_TURN, .turn.right = -ORBIT_DRIFT * TICK_SECONDS / speed};

    vec3s eye = glms_vec3_lerp(shot->from, shot->to, tanhf(seconds / DRIFT_SECONDS));
    vec3s subject = shot_subject(shot, world, CAMERA_LAG * speed);
    /* Looking to one side of the subject puts it on the other side of the frame. */
    View centred = view_looking_at(eye, subject, shot->lens);
    vec3s gaze = view_ray(&centred, 16.0f / 9, glms_vec2_negate(shot->place));
    vec3s at = glms_vec3_muladds(gaze, glms_vec3_distance(eye, subject), eye);
    return (Command){.type = COMMAND_LOOK, .look = {eye, at, shot->lens}};
}
