#include "sim/ballistics.h"

#include "sim/collision.h"
#include "sim/direction.h"
#include "sim/units.h"

/* A shot at the top of something tall and near would otherwise need endless speed. */
#define LEAST_FALL 0.5f
/* The share of its turn that the tube makes in a tick. */
#define SWIVEL 0.22f

vec3s trajectory_position(const Trajectory *path, float seconds) {
    seconds -= path->start;
    vec3s position = glms_vec3_muladds(path->velocity, seconds, path->origin);
    position.y -= 0.5f * GRAVITY * seconds * seconds;
    return glms_vec3_muladds(path->push, 0.5f * seconds * seconds, position);
}

vec3s trajectory_velocity(const Trajectory *path, float seconds) {
    seconds -= path->start;
    vec3s velocity = glms_vec3_muladds(path->push, seconds, path->velocity);
    velocity.y -= GRAVITY * seconds;
    return velocity;
}

vec2s shot_elevation(ShotKind kind) {
    /* 8 degrees and 60. */
    return kind == SHOT_STONE ? (vec2s){{0.9902681f, 0.1391731f}} : (vec2s){{0.5f, 0.8660254f}};
}

static vec3s along_missile(const Trajectory *path, float seconds, float ahead) {
    vec3s direction = vec3_direction(trajectory_velocity(path, seconds));
    return glms_vec3_muladds(direction, ahead, trajectory_position(path, seconds));
}

vec3s missile_nose(const Trajectory *path, float seconds) {
    return along_missile(path, seconds, MISSILE_LENGTH / 2);
}

vec3s missile_tail(const Trajectory *path, float seconds) {
    return along_missile(path, seconds, -MISSILE_LENGTH / 2);
}

static vec2s heading_of(vec3s direction) {
    return vec2_direction(on_ground(direction));
}

static vec3s elevated(vec2s heading, vec2s elevation) {
    return (vec3s){{elevation.x * heading.x, elevation.y, elevation.x * heading.y}};
}

static vec3s aimed_tube(const Launcher *launcher) {
    return elevated(heading_of(launcher->shot.velocity), shot_elevation(launcher->kind));
}

Launcher launcher_ready(const Terrain *terrain, const Bodies *bodies) {
    Launcher launcher = {0};
    vec3s focus = level_focus(&terrain->level);
    launcher_aim(&launcher, terrain, bodies, focus.x, focus.z);
    launcher.tube = launcher.tube_before = aimed_tube(&launcher);
    return launcher;
}

void launcher_aim(Launcher *launcher, const Terrain *terrain, const Bodies *bodies, float x,
                  float z) {
    vec3s pivot = terrain->level.launcher;
    pivot.y += LAUNCHER_PIVOT_HEIGHT;

    /* In doubles, which can hold the square of any float. */
    double east = (double)x - pivot.x, south = (double)z - pivot.z;
    double distance = sqrt(east * east + south * south);
    vec2s heading = {{0, -1}};
    if (distance > 0) heading = (vec2s){{(float)(east / distance), (float)(south / distance)}};
    float range = (float)fmin(fmax(distance, LAUNCHER_MIN_RANGE), LAUNCHER_MAX_RANGE);
    vec3s aim = glms_vec3_muladds(at_height(heading, 0), range, pivot);
    /* A stone goes under a bridge, and the others come down on it. */
    aim.y = launcher->kind == SHOT_STONE ? terrain_surface(terrain, aim.x, aim.z)
                                         : collision_top(terrain, bodies, aim.x, aim.z);

    /* Without gravity the shot would pass `fall` above the aim, and gravity takes g t² / 2. */
    vec2s elevation = shot_elevation(launcher->kind);
    float fall = range * elevation.y / elevation.x - (aim.y - pivot.y);
    fall = fmaxf(fall, LEAST_FALL);
    launcher->shot_seconds = sqrtf(2 * fall / GRAVITY);
    float speed = range / (elevation.x * launcher->shot_seconds);
    launcher->shot = (Trajectory){.origin = pivot,
                                  .velocity = glms_vec3_scale(elevated(heading, elevation), speed)};
    launcher->aim = aim;
}

void launcher_load(Launcher *launcher, const Terrain *terrain, const Bodies *bodies,
                   ShotKind kind) {
    if (launcher->kind == kind) return;
    launcher->kind = kind;
    launcher_aim(launcher, terrain, bodies, launcher->aim.x, launcher->aim.z);
}

void launcher_step(Launcher *launcher) {
    launcher->reload -= launcher->reload > 0;
    launcher->tube_before = launcher->tube;
    vec2s heading = heading_of(launcher->tube), goal = heading_of(launcher->shot.velocity);
    /* The sine of the angle stands in for it, up to a right angle. */
    float turn = glms_vec2_cross(heading, goal);
    if (glms_vec2_dot(heading, goal) < 0) turn = copysignf(1, turn);
    float lift = shot_elevation(launcher->kind).y - launcher->tube.y;
    if (fabsf(turn) + fabsf(lift) < 1e-4f) {
        launcher->tube = aimed_tube(launcher);
        return;
    }
    vec2s sideways = {{-heading.y, heading.x}};
    float sine = launcher->tube.y + SWIVEL * lift;
    launcher->tube = elevated(vec2_direction(glms_vec2_muladds(sideways, SWIVEL * turn, heading)),
                              (vec2s){{sqrtf(1 - sine * sine), sine}});
}

Missile launcher_fire(Launcher *launcher, uint32_t id) {
    launcher->tube = aimed_tube(launcher);
    return (Missile){.id = id, .kind = launcher->kind, .path = launcher->shot};
}

float trajectory_seconds_in_tube(const Trajectory *path) {
    const float muzzle = 0.3f; /* from the pivot */
    return (muzzle + MISSILE_LENGTH / 2) / glms_vec3_norm(path->velocity);
}
