#include "app/demo/shots.h"

#include "base/array.h"
#include "sim/camera.h"
#include "sim/camera_clearance.h"

/* A move starts at full speed and never quite stops; by this time it has gone three quarters. */
#define DRIFT_SECONDS 8.0f
/* Radians a second, for the overview. */
#define ORBIT_DRIFT 0.008f
/* In the viewer's seconds: how far the camera's smoothing trails a subject, and how far the gaze
 * and the eye trail a creature besides, so that they do not share its darts and turns. */
#define CAMERA_LAG 0.09f
#define GAZE_LAG 0.45f
#define ANCHOR_LAG 0.9f

/* --- The set-ups */

struct Setup {
    Role role;
    SubjectKind subject;
    float above;           /* metres over the subject that it looks at */
    Span distance, height; /* of the eye, at the start of the move and at its end */
    float sweep;           /* radians round the subject */
    vec2s place;           /* of the subject in a 16:9 frame, from -1 to 1 with y up */
    float lens;
    float angle; /* radians from the subject's front at which it is best seen; 0 is any */
    CameraMode camera;
};

/* A height under this is a shot from in the water. */
#define DRY_HEIGHT 0.16f
#define OVER_THE_REEDS 2.0f
/* Any nearer to the line of fire, a missile would pass too fast to follow. */
#define CLEAR_OF_FIRE 2.2f
/* The eye gives way to a creature that comes nearer than this. */
#define ELBOW_ROOM 0.75f

// clang-format off
#define FREE .camera = CAMERA_FREE
static const Setup setups[] = {
    {ROLE_OVERVIEW, SUBJECT_POND, .camera = CAMERA_OVERVIEW},
    {ROLE_DIVE, SUBJECT_DEEP_WATER, .camera = CAMERA_UNDERWATER},
    {ROLE_RIDE, SUBJECT_MISSILE, .camera = CAMERA_FOLLOW},

    /* role          subject             above  distance      height          sweep  place                lens   angle */
    {ROLE_ARRIVAL,   SUBJECT_POND,       0,     {8.2f, 6.4f}, {3.6f, 2.3f},   0.28f, {{0, -0.12f}},       0.8f,  0,    FREE},
    {ROLE_ARRIVAL,   SUBJECT_POND,       0,     {5.4f, 6.8f}, {1.1f, 2.9f},   0.22f, {{0, -0.2f}},        0.85f, 0,    FREE},
    {ROLE_ARRIVAL,   SUBJECT_POND,       0,     {7.4f, 6.6f}, {4.4f, 3.0f},   0.4f,  {{0, -0.15f}},       0.78f, 0,    FREE},
    {ROLE_VISTA,     SUBJECT_DEEP_WATER, 0.6f,  {4.4f, 3.4f}, {0.5f, 0.75f},  0.14f, {{0, 0.08f}},        0.95f, 0,    FREE},
    {ROLE_VISTA,     SUBJECT_DEEP_WATER, 0.6f,  {3.2f, 4.6f}, {0.55f, 1.3f},  0.2f,  {{0, 0.05f}},        0.92f, 0,    FREE},
    {ROLE_RINGS,     SUBJECT_DEEP_WATER, 0,     {2.0f, 1.5f}, {0.7f, 0.5f},   0.25f, {{0, -0.2f}},        0.8f,  0,    FREE},
    {ROLE_RINGS,     SUBJECT_DEEP_WATER, 0,     {1.5f, 1.9f}, {0.35f, 0.5f},  0.3f,  {{0.2f, -0.3f}},     0.8f,  0,    FREE},
    {ROLE_CAUSTICS,  SUBJECT_SHALLOWS,   0,     {1.5f, 1.1f}, {1.7f, 1.2f},   0.4f,  {{0, 0}},            0.75f, 0,    FREE},
    {ROLE_LANDMARK,  SUBJECT_BRIDGE,     0,     {4.4f, 3.4f}, {0.5f, 0.9f},   0.25f, {{0.15f, 0.3f}},     0.72f, 1.3f, FREE},
    {ROLE_LANDMARK,  SUBJECT_LANTERN,    0,     {4.2f, 3.3f}, {0.5f, 0.7f},   0.25f, {{0.35f, 0.42f}},    0.72f, 0,    FREE},
    {ROLE_SPOUT,     SUBJECT_SPOUT,      0,     {2.1f, 1.5f}, {0.6f, 0.4f},   0.35f, {{0.25f, 0.1f}},     0.66f, 0.8f, FREE},
    {ROLE_SPOUT,     SUBJECT_SPOUT,      0,     {1.6f, 1.9f}, {0.3f, 1.0f},   0.3f,  {{0.2f, 0.15f}},     0.72f, 0.5f, FREE},

    {ROLE_KOI,       SUBJECT_KOI,        0,     {0.6f, 0.5f}, {1.35f, 1.0f},  0.5f,  {{0.1f, 0}},         0.75f, 0,    FREE},
    {ROLE_KOI,       SUBJECT_KOI,        0.05f, {1.2f, 0.9f}, {0.85f, 0.7f},  0.35f, {{0.12f, -0.05f}},   0.68f, 1.1f, FREE},
    {ROLE_KOI,       SUBJECT_KOI,        0,     {0.9f, 0.7f}, {2.2f, 1.6f},   0.6f,  {{0, 0}},            0.75f, 0,    FREE},
    {ROLE_FEEDING,   SUBJECT_SHOAL,      0,     {1.4f, 0.9f}, {1.2f, 0.8f},   0.35f, {{0, 0.08f}},        0.72f, 0,    FREE},
    {ROLE_DUCKS,     SUBJECT_DUCK,       0.1f,  {2.2f, 1.7f}, {0.42f, 0.3f}, 0.3f,  {{0.15f, 0}},        0.58f, 1.1f, FREE},
    {ROLE_DUCKS,     SUBJECT_DUCK,       0.05f, {2.0f, 1.6f}, {1.3f, 0.8f},   0.4f,  {{0.15f, 0}},        0.62f, 0.8f, FREE},
    {ROLE_LILIES,    SUBJECT_LILY,       0.05f, {1.1f, 0.75f}, {0.4f, 0.3f},  0.45f, {{0.3f, -0.15f}},    0.62f, 0,    FREE},
    {ROLE_LILIES,    SUBJECT_LILY,       0,     {0.9f, 0.8f}, {1.4f, 0.8f},   0.5f,  {{0.25f, -0.1f}},    0.7f,  0,    FREE},

    {ROLE_SPLIT,     SUBJECT_DUCK,       0,     {1.6f, 1.3f}, {0, 0},         0.2f,  {{0.15f, 0.1f}},     0.95f, 1.2f, FREE},
    {ROLE_SPLIT,     SUBJECT_SHOAL,      0,     {1.8f, 1.3f}, {0, 0},         0.2f,  {{0, 0.15f}},        1.0f,  0,    FREE},
    {ROLE_SPLIT,     SUBJECT_DEEP_WATER, 0,     {1.8f, 1.2f}, {0, 0},         0.2f,  {{0, 0.1f}},         1.0f,  0,    FREE},
    {ROLE_DESCENT,   SUBJECT_KOI,        0.05f, {1.6f, 1.1f}, {0.45f, -0.55f}, 0.3f, {{0.1f, -0.15f}},    1.0f,  1.4f, FREE},
    {ROLE_WINDOW,    SUBJECT_DEEP_WATER, 0,     {0.55f, 0.35f}, {-0.6f, -0.6f}, 0.5f, {{0, -0.1f}},       1.35f, 0,    FREE},
    {ROLE_FROM_BELOW, SUBJECT_DUCK,      0,     {1.0f, 0.8f}, {-0.5f, -0.6f}, 0.3f,  {{0.1f, -0.05f}},    1.1f,  1.3f, FREE},
    {ROLE_FROM_BELOW, SUBJECT_LILY,      0,     {1.3f, 0.9f}, {-0.5f, -0.6f}, 0.35f, {{0.15f, 0.05f}},    1.1f,  0,    FREE},

    {ROLE_LAUNCH,    SUBJECT_LAUNCHER,   0.7f,  {2.7f, 1.8f}, {0.9f, 0.7f},   0.1f,  {{0.34f, -0.08f}},   0.85f, 2.55f, FREE},
    {ROLE_LAUNCH,    SUBJECT_LAUNCHER,   0.7f,  {3.1f, 2.1f}, {0.4f, 0.3f},   0.2f,  {{0.3f, 0}},         0.85f, 0.9f, FREE},
    {ROLE_FLIGHT,    SUBJECT_MISSILE,    0,     {4.5f, 3.6f}, {6.6f, 6.8f},   0.7f,  {{0.15f, 0.15f}},    0.75f, 2.2f, FREE},
    {ROLE_FLIGHT,    SUBJECT_MISSILE,    0,     {6.4f, 5.6f}, {3.2f, 3.6f},   0.3f,  {{0.15f, 0.15f}},    0.62f, 0.9f, FREE},
    {ROLE_ARC,       SUBJECT_MID_FLIGHT, 1.8f,  {9.6f, 10},   {2.1f, 2.3f},   0.18f, {{0, 0.2f}},         0.9f,  2.3f, FREE},
    {ROLE_IMPACT,    SUBJECT_TARGET,     1.2f,  {5.6f, 4.8f}, {0.55f, 0.5f},  0.14f, {{0.24f, 0.04f}},    0.9f,  2.45f, FREE},
    {ROLE_IMPACT,    SUBJECT_TARGET,     1.2f,  {5.6f, 5.4f}, {1.7f, 1.3f},   0.28f, {{0.22f, 0.04f}},    0.85f, 2.7f, FREE},
    {ROLE_BOARDS,    SUBJECT_TARGET,     0,     {5.6f, 4.6f}, {2.8f, 2.0f},   0.3f,  {{0.1f, 0.25f}},     0.85f, 2.4f, FREE},
    {ROLE_TOWER,     SUBJECT_TARGET,     1.3f,  {4.6f, 5.4f}, {1.0f, 1.7f},   0.25f, {{0.15f, 0.12f}},    0.85f, 2.3f, FREE},
    {ROLE_SPLASH,    SUBJECT_OPEN_WATER, 0.8f,  {3.9f, 3.5f}, {0.5f, 0.65f},  0.2f,  {{0.28f, -0.02f}},   0.88f, 0,    FREE},
    {ROLE_SPLASH_SPLIT, SUBJECT_OPEN_WATER, 0.2f, {2.6f, 2.3f}, {0, 0},       0.15f, {{0.15f, -0.1f}},    1.1f,  0,    FREE},
    {ROLE_SWELL,     SUBJECT_OPEN_WATER, 0,     {4.0f, 5.0f}, {2.4f, 3.4f},   0.2f,  {{0, 0}},            0.85f, 0,    FREE},
    {ROLE_FLOTILLA,  SUBJECT_FLOTILLA,   0.1f,  {3.4f, 3.0f}, {1.0f, 1.5f},   0.3f,  {{0.1f, -0.15f}},    0.75f, 0,    FREE},
    {ROLE_WAKE,      SUBJECT_BOAT,       0.1f,  {2.8f, 2.4f}, {1.9f, 1.3f},   0.5f,  {{0.1f, 0.1f}},      0.75f, 0,    FREE},
};

/* For a subject that no set-up of its role can get a sight of. */
static const Setup from_overhead =
    {ROLE_SAME,      SUBJECT_POND,       0,     {2.5f, 2},    {6, 5},         0.4f,  {{0, 0}},            0.8f,  0,    FREE};
// clang-format on

/* --- A shot's move */

static bool is_wet(const Setup *setup) {
    return fminf(setup->height.low, setup->height.high) < DRY_HEIGHT;
}

/* The eye keeps its distance from these. For a missile it only turns. */
static bool is_tracked(SubjectKind kind) {
    return kind == SUBJECT_KOI || kind == SUBJECT_DUCK || kind == SUBJECT_BOAT ||
           kind == SUBJECT_FLOTILLA;
}

static vec3s raised(const CameraShot *shot, vec3s position) {
    return glms_vec3_muladds(GLMS_YUP, shot->setup->above, position);
}

static vec3s eye_at(const CameraShot *shot, const World *world, vec3s anchor, float share) {
    const Setup *setup = shot->setup;
    float distance = shot->scale * glm_lerp(setup->distance.low, setup->distance.high, share);
    vec3s outward = rig_gaze(&(Rig){.yaw = shot->bearing + shot->side * setup->sweep * share});
    vec3s eye = glms_vec3_muladds(outward, distance, anchor);
    eye.y = glm_lerp(setup->height.low, setup->height.high, share);
    if (is_wet(setup)) eye.y = fmaxf(eye.y, clearance_over_ground(world, eye));
    return eye;
}

/* Looking to one side of the subject puts it on the other side of the frame. */
static CameraPose pose_from(const CameraShot *shot, vec3s eye, float lens, float aspect) {
    vec2s place = {{shot->side * shot->setup->place.x, shot->setup->place.y}};
    View centred = view_looking_at(eye, shot->gaze, lens);
    vec3s forward = view_ray(&centred, aspect, glms_vec2_negate(place));
    return (CameraPose){eye, glms_vec3_muladds(forward, centred.focus, eye), lens};
}

static vec3s push_from(vec3s creature, vec3s eye) {
    vec3s away = glms_vec3_sub(eye, creature);
    float overlap = fmaxf(ELBOW_ROOM - glms_vec3_norm(away), 0);
    return glms_vec3_scale_as(vec3_flattened(away), overlap);
}

/* They take no notice of the camera, and would swim through it. */
static vec3s push_from_creatures(const Life *life, vec3s eye) {
    vec3s push = {0};
    for (int i = 0; i < life->duck_count; i++)
        push = glms_vec3_add(push, push_from(life->ducks[i].pose.position, eye));
    for (int i = 0; eye.y < DRY_HEIGHT && i < life->koi_count; i++)
        push = glms_vec3_muladds(push_from(life->koi[i].pose.position, eye), 0.4f, push);
    return push;
}

/* --- Judging a place to stand */

/* Whether a line passes through an upright cylinder, or near enough for it to fill the view. */
static bool meets_cylinder(vec3s from, vec3s to, vec3s foot, float radius, float height) {
    vec2s along = on_ground(glms_vec3_sub(to, from)), out = on_ground(glms_vec3_sub(foot, from));
    float length = fmaxf(glms_vec2_norm(along), 0.001f),
          abreast = glms_vec2_dot(out, along) / length;
    float inside = radius * radius - (glms_vec2_norm2(out) - abreast * abreast);
    if (inside <= 0) return false;
    float enters = (abreast - sqrtf(inside)) / length, leaves = (abreast + sqrtf(inside)) / length;
    return enters < 1 && leaves > 0 &&
           fminf(glm_lerpc(from.y, to.y, enters), glm_lerpc(from.y, to.y, leaves)) <
               foot.y + height;
}

static bool is_unobstructed(const World *world, vec3s from, vec3s to) {
    enum { SAMPLES = 10 };
    const Level *level = &world->terrain.level;
    for (int i = 1; i <= SAMPLES; i++) {
        vec3s point = glms_vec3_lerp(from, to, (float)i / SAMPLES);
        if (point.y < terrain_height(&world->terrain, point.x, point.z) + 0.03f) return false;
    }
    const Scenery *scenery = &world->scenery;
    for (const Prop *prop = scenery->props; prop < scenery->props + scenery->count; prop++)
        if (meets_cylinder(from, to, prop->foot, prop->radius + 0.05f, prop->height)) return false;
    for (int i = 0; i < level->target_count; i++)
        if (meets_cylinder(from, to, level->targets[i], 0.75f * TARGET_SIZE, TARGET_SIZE))
            return false;
    return !meets_cylinder(from, to, level->launcher, 0.4f, 1.3f) &&
           structures_cast(&world->terrain.structures, from, to) > 1;
}

/* The last quarter of the way is left out, since the subject may be a solid itself. */
static bool is_good_place(const CameraShot *shot, const World *world, vec3s eye, vec3s subject) {
    /* The banks have reeds and flowers, which an eye that goes along with something would sweep. */
    if (is_tracked(shot->subject.kind) && eye.y < OVER_THE_REEDS &&
        subject_room(world, eye) < 0.35f)
        return false;
    bool is_deep_enough = clearance_floor(world, eye) < -DRY_HEIGHT;
    return clearance_is_open(world, eye) && (!is_wet(shot->setup) || is_deep_enough) &&
           is_unobstructed(world, eye, glms_vec3_lerp(eye, subject, 0.72f));
}

static bool has_clear_path(const CameraShot *shot, const World *world) {
    enum { PLACES = 6 };
    vec3s last_gaze = shot->gaze;
    bool is_missile = shot->subject.kind == SUBJECT_MISSILE;
    if (is_missile) last_gaze = glms_vec3_add(world->launcher.aim, GLMS_YUP);
    for (int i = 0; i <= PLACES; i++) {
        vec3s eye = eye_at(shot, world, shot->anchor, (float)i / PLACES);
        vec2s out = on_ground(glms_vec3_sub(eye, shot->anchor));
        if (is_missile && fabsf(glms_vec2_cross(shot->subject.facing, out)) < CLEAR_OF_FIRE)
            return false;
        if (!is_good_place(shot, world, eye, i % 2 ? last_gaze : shot->gaze)) return false;
    }
    return true;
}

static View view_at(const CameraShot *shot, const World *world, float share) {
    CameraPose pose =
        pose_from(shot, eye_at(shot, world, shot->anchor, share), shot->setup->lens, 16.0f / 9);
    return view_looking_at(pose.eye, pose.at, pose.field_of_view);
}

/* The share of the frame's lower part that is not water. */
static float dryness(const World *world, const View *view) {
    enum { COLUMNS = 5, ROWS = 3 };
    int dry = 0;
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            vec2s point = {{-0.8f + 0.4f * (float)column, -0.8f + 0.4f * (float)row}};
            vec3s ray = view_ray(view, 16.0f / 9, point);
            vec3s place =
                glms_vec3_muladds(ray, fabsf(view->eye.y) / fmaxf(fabsf(ray.y), 0.05f), view->eye);
            dry += !terrain_is_water(&world->terrain, place.x, place.z);
        }
    return (float)dry / (COLUMNS * ROWS);
}

/* Things that stand close before the eye, at either side of the frame. */
static float clutter(const World *world, const View *view) {
    int count = 0;
    for (int column = -2; column <= 2; column++) {
        vec3s ray = view_ray(view, 16.0f / 9, (vec2s){{0.4f * (float)column, 0}});
        count += !is_unobstructed(world, view->eye,
                                  glms_vec3_muladds(ray, 0.5f * view->focus, view->eye));
    }
    return (float)count;
}

/* How large the red target is in a shot of something else. */
static float distraction(const CameraShot *shot, const World *world, const View *view) {
    const Level *level = &world->terrain.level;
    float sum = 0;
    for (int i = 0; !role_shows_toys(shot->role) && i < level->target_count; i++) {
        vec2s point;
        if (view_project(view, 16.0f / 9, level->targets[i], &point) && fabsf(point.x) < 1.2f &&
            point.y < 1)
            sum += 70 / glms_vec3_distance2(view->eye, level->targets[i]);
    }
    return sum;
}

static float radians_between(vec2s a, vec2s b) {
    return fabsf(atan2f(glms_vec2_cross(a, b), glms_vec2_dot(a, b)));
}

static bool has_horizon(const Level *level) {
    return !level->outlines[0].is_walled;
}

/* By day a pond is composed for its overview. The sun rises towards +Z, and the sunset and the moon
 * are towards -Z. */
static vec2s best_backdrop(const World *world) {
    const Level *level = &world->terrain.level;
    const CameraPose *overview = &level->cameras[VIEWPOINT_OVERVIEW];
    float hour = world->settings.hour;
    if (has_horizon(level) && (hour > 17 || hour < 5)) return (vec2s){{-0.3f, -1}};
    if (has_horizon(level) && hour < 7.5f) return (vec2s){{0.3f, 1}};
    return on_ground(glms_vec3_sub(overview->at, overview->eye));
}

static float cost_of_direction(const CameraShot *shot, const World *world, vec2s gaze) {
    bool is_of_sky = shot->role == ROLE_VISTA && has_horizon(&world->terrain.level);
    float cost = radians_between(gaze, best_backdrop(world)) * (is_of_sky ? 4 : 0.8f);
    if (shot->setup->angle == 0) return cost;
    float angle = radians_between(glms_vec2_negate(gaze), shot->subject.facing);
    return cost / 2 + 2 * fabsf(angle - shot->setup->angle);
}

/* --- No shot twice */

enum { MEMORY_TICKS = 11 * 60 * TICKS_PER_SECOND };

static bool is_new(const CameraShotLog *log, const World *world, const View *view) {
    float near = fmaxf(0.6f, 0.2f * view->focus);
    for (const Take *take = log->takes; take < log->takes + TAKE_CAPACITY; take++)
        if (take->terrain_id == world->terrain.id && world->tick - take->tick < MEMORY_TICKS &&
            glms_vec3_distance(take->eye, view->eye) < near &&
            glms_vec3_dot(take->forward, view->forward) > 0.93f)
            return false;
    return true;
}

static View opening_view(const CameraShot *shot, const World *world) {
    if (shot->camera == CAMERA_FREE) return view_at(shot, world, 0);
    Camera camera;
    camera_init(&camera, world);
    camera_apply(&camera, world, &(Command){COMMAND_CAMERA, .camera = shot->camera});
    return camera_view(&camera, world, 1, 1, false);
}

CameraShotLog shot_log_start(Random *random) {
    CameraShotLog log = {.random = random_seeded(random_bits(random), STREAM_DIRECTOR)};
    for (int role = 0; role < ROLE_COUNT; role++) log.turns[role] = random_bits(random);
    return log;
}

/* --- Choosing */

/* Tries places all round the subject. The dear tests come last, for those that could still win. */
static bool find_place(CameraShot *shot, CameraShotLog *log, const World *world) {
    enum { BEARINGS = 32 };
    static const float scales[] = {1, 0.8f, 1.2f, 0.62f};
    float least = INFINITY, offset = random_between(&log->random, 0, 1);
    CameraShot trial = *shot;
    for (int i = 0; i < BEARINGS * ARRAY_COUNT(scales); i++) {
        trial.bearing = 2 * GLM_PIf * ((float)(i % BEARINGS) + offset) / BEARINGS;
        trial.side = i % 2 ? 1 : -1;
        trial.scale = scales[i / BEARINGS];
        View view = view_at(&trial, world, 0.4f);
        float cost = random_between(&log->random, 0, 0.6f) + 2 * fabsf(trial.scale - 1) +
                     cost_of_direction(&trial, world, on_ground(view.forward)) +
                     distraction(&trial, world, &view);
        if (cost < least) cost += 3 * dryness(world, &view);
        View first = view_at(&trial, world, 0);
        if (cost >= least || !is_new(log, world, &first) || !has_clear_path(&trial, world))
            continue;
        cost += clutter(world, &view) +
                4 * glms_vec3_norm(push_from_creatures(&world->life, first.eye));
        if (cost >= least) continue;
        least = cost;
        *shot = trial;
    }
    return least < INFINITY;
}

static bool try_setup(CameraShot *shot, const Setup *setup, SubjectKind kind, CameraShotLog *log,
                      const World *world) {
    if (!subject_exists(kind, world)) return false;
    *shot = (CameraShot){shot->role, setup->camera, subject_find(kind, world, &log->random),
                         setup,      .side = 1,     .scale = 1};
    shot->anchor = shot->anchor_goal = shot->subject.position;
    shot->gaze = raised(shot, shot->anchor);
    if (kind == SUBJECT_MISSILE) shot->gaze = shot_subject(shot, world);
    if (setup->camera == CAMERA_FREE) return find_place(shot, log, world);
    View view = opening_view(shot, world);
    return is_new(log, world, &view);
}

/* Each set-up gets a few tries, since another subject may be easier to see. */
static bool try_role(CameraShot *shot, Role role, CameraShotLog *log, const World *world) {
    enum { ROUNDS = 2 };
    const Setup *first = setups;
    while (first->role != role) first++;
    uint32_t count = 1;
    while (first + count < setups + ARRAY_COUNT(setups) && first[count].role == role) count++;
    shot->role = role;
    for (uint32_t tried = 0; tried < ROUNDS * count; tried++) {
        const Setup *setup = &first[log->turns[role]++ % count];
        if (try_setup(shot, setup, setup->subject, log, world)) return true;
    }
    return false;
}

bool shot_is_possible(Role role, const World *world) {
    for (const Setup *setup = setups; setup < setups + ARRAY_COUNT(setups); setup++)
        if (setup->role == role && subject_exists(setup->subject, world)) return true;
    return role == ROLE_SAME;
}

CameraShot shot_choose(Role role, CameraShotLog *log, const World *world) {
    /* The game's own cameras always begin alike, and there may be no room under water. */
    static const Role understudies[ROLE_COUNT] = {
        [ROLE_OVERVIEW] = ROLE_ARC,      [ROLE_RIDE] = ROLE_FLIGHT,
        [ROLE_DIVE] = ROLE_WINDOW,       [ROLE_DESCENT] = ROLE_KOI,
        [ROLE_FROM_BELOW] = ROLE_WINDOW, [ROLE_SPLASH_SPLIT] = ROLE_SPLASH,
    };
    CameraShot shot = {0};
    if (!try_role(&shot, role, log, world) &&
        !(understudies[role] && try_role(&shot, understudies[role], log, world)))
        try_setup(&shot, &from_overhead, shot.subject.kind, log, world);
    View view = opening_view(&shot, world);
    log->takes[log->next_take] = (Take){world->terrain.id, world->tick, view.eye, view.forward};
    log->next_take = (log->next_take + 1) % TAKE_CAPACITY;
    return shot;
}

/* --- Playing it */

vec3s shot_subject(const CameraShot *shot, const World *world) {
    return raised(shot, subject_position(&shot->subject, world, 0));
}

/* The eye goes along with its subject for as long as that leaves it a good place. */
static void track(CameraShot *shot, const World *world, float share, float seconds, float speed) {
    vec3s ahead = subject_position(&shot->subject, world, ANCHOR_LAG * speed);
    if (is_good_place(shot, world, eye_at(shot, world, ahead, share), shot->gaze))
        shot->anchor_goal = ahead;
    shot->anchor = glms_vec3_lerpc(shot->anchor, shot->anchor_goal, seconds / ANCHOR_LAG);
    ahead = subject_position(&shot->subject, world, GAZE_LAG * speed);
    shot->gaze = glms_vec3_lerpc(shot->gaze, raised(shot, ahead), seconds / GAZE_LAG);
}

/* The eye is pushed aside, and springs back. */
static vec3s give_way(CameraShot *shot, const World *world, vec3s eye, float seconds) {
    vec3s push = push_from_creatures(&world->life, glms_vec3_add(eye, shot->aside));
    if (glms_vec3_eq(push, 0) && glms_vec3_eq(shot->aside, 0)) return eye;
    vec3s aside = glms_vec3_lerpc(shot->aside, glms_vec3_scale(push, 4), 0.6f * seconds);
    if (is_good_place(shot, world, glms_vec3_add(eye, aside), shot->gaze))
        shot->aside = aside;
    else
        shot->aside = glms_vec3_lerpc(shot->aside, glms_vec3_zero(), seconds);
    return glms_vec3_add(eye, shot->aside);
}

Command shot_step(CameraShot *shot, const World *world, float speed, float aspect) {
    float seconds = TICK_SECONDS / speed;
    shot->seconds += seconds;
    if (shot->camera != CAMERA_FREE)
        return (Command){COMMAND_TURN, .turn.right = -ORBIT_DRIFT * seconds};

    float share = tanhf(shot->seconds / DRIFT_SECONDS);
    if (is_tracked(shot->subject.kind))
        track(shot, world, share, seconds, speed);
    else
        shot->gaze = raised(shot, subject_position(&shot->subject, world, CAMERA_LAG * speed));

    /* A tall window gives up some of the sides, or it would be mostly sky and foreground. */
    View wide = {.field_of_view = shot->setup->lens};
    float half_height =
        fminf(view_half_extent(&wide, aspect).y, 1.45f * tanf(wide.field_of_view / 2));
    vec3s eye = eye_at(shot, world, shot->anchor, share);
    eye = give_way(shot, world, eye, seconds);
    CameraPose pose =
        pose_from(shot, eye, view_lens_for(half_height, aspect), fminf(aspect, 16.0f / 9));
    if (!is_wet(shot->setup)) pose.eye.y = fmaxf(pose.eye.y, clearance_over_water(world, pose.eye));
    return (Command){COMMAND_LOOK, .look = {pose.eye, pose.at, pose.field_of_view}};
}
