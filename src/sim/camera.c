#include "sim/camera.h"

#include "base/integers.h"
#include "sim/camera_clearance.h"
#include "sim/camera_framing.h"

const char *const camera_mode_names[CAMERA_MODE_COUNT + 1] = {"overview", "follow", "target",
                                                              "free", "underwater"};

/* --- The follow camera */

/* How long it watches an impact: at most, and when another missile is already on its way. */
enum { LINGER_TICKS = 3 * TICKS_PER_SECOND, GLANCE_TICKS = TICKS_PER_SECOND };

/* The gaze dips by this many metres as the missile climbs, to show what lies below. */
#define GAZE_DIP 0.65f
#define DIP_SECONDS 1.1f
/* After the impact the eye draws back by this share of its distance. */
#define RETREAT 1.1f

/* For the next step, which most often follows the same missile. */
static FollowCamera follow_continued(const FollowCamera *follow, const World *world) {
    /* Its path changes at a skip or a split. It is left behind once it sinks. */
    for (const Missile *missile = world->missiles; missile < world->missiles + world->missile_count;
         missile++) {
        if (missile->id != follow->missile || missile->fuse) continue;
        FollowCamera flying = *follow;
        flying.path = missile->path;
        return flying;
    }
    if (follow->missile) {
        FollowCamera landed = *follow;
        if (!landed.landing_tick) landed.landing_tick = world->tick;
        uint64_t watched = world->tick - landed.landing_tick;
        if (watched < (world->missile_count > 0 ? GLANCE_TICKS : LINGER_TICKS)) return landed;
    }
    if (world->missile_count == 0) return (FollowCamera){0};
    const Missile *newest = &world->missiles[world->missile_count - 1];
    return (FollowCamera){newest->id, newest->path, world->tick - (uint64_t)newest->age, 0};
}

static float seconds_since(uint64_t tick, const World *world, float world_alpha) {
    return fmaxf(((float)(world->tick - tick) - 1 + world_alpha) * TICK_SECONDS, 0);
}

/* Carries along a pose that is given about the missile's middle. */
static CameraPose follow_carry(const FollowCamera *follow, const World *world, float world_alpha,
                               CameraPose pose) {
    vec3s seat = world->launcher.shot.origin;
    if (follow->missile) {
        float after =
            follow->landing_tick ? seconds_since(follow->landing_tick, world, world_alpha) : 0;
        float flown = seconds_since(follow->launch_tick, world, world_alpha) - after;
        float settled = 1 - expf(-2.5f * after);
        seat = trajectory_position(&follow->path, flown);
        pose.at.y -= GAZE_DIP * glm_smoothstep(0, DIP_SECONDS, flown) * (1 - settled);
        pose.eye = glms_vec3_scale(pose.eye, 1 + RETREAT * settled);
    }
    pose.eye = glms_vec3_add(pose.eye, seat);
    pose.at = glms_vec3_add(pose.at, seat);
    return pose;
}

/* --- Modes, and the glide between them */

#define USUAL_GLIDE_SECONDS 0.8f
#define DIVE_SECONDS 1.6f
#define LONGEST_GLIDE 3600.0f
/* A look that moves either end by more than this is a new view, and not a drift of the old one. */
#define NEW_VIEW_DISTANCE 1.0f

/* Radians of sky kept above a missile, the most that the view widens, and how fast it narrows. */
#define SKY_MARGIN 0.07f
#define MOST_HEADROOM 0.45f
#define HEADROOM_RETURN 0.0016f
enum { HEADROOM_HOLD_STEPS = 2 * TICKS_PER_SECOND };

static CameraPose current_pose(const Camera *camera, const World *world, float alpha,
                               float world_alpha) {
    CameraPose pose = rig_pose(&camera->rig, alpha);
    if (camera->mode == CAMERA_FOLLOW)
        pose = follow_carry(&camera->follow, world, world_alpha, pose);
    if (camera->mode == CAMERA_UNDERWATER)
        pose.eye.y = fminf(pose.eye.y, clearance_under_water(world, pose.eye));
    else if (camera->mode != CAMERA_FREE)
        pose.eye.y = fmaxf(pose.eye.y, clearance_over_water(world, pose.eye));
    float steps = glm_lerp((float)camera->glide_steps_before, (float)camera->glide_steps, alpha);
    if (steps < (float)camera->glide_length)
        pose = pose_between(&camera->left, &pose, glm_smooth(steps / (float)camera->glide_length));
    pose.eye = clearance_keep_out(world, pose.eye);
    return pose;
}

static void time_glide(Camera *camera, float seconds) {
    camera->glide_length = (int)lroundf(glm_clamp(seconds, 0, LONGEST_GLIDE) * TICKS_PER_SECOND);
    camera->glide_steps = camera->glide_steps_before = 0;
}

static void cut(Camera *camera) {
    rig_arrive(&camera->rig);
    time_glide(camera, 0);
}

/* Call this before changing where the camera is going. */
static void begin_glide(Camera *camera, const World *world, float seconds) {
    camera->left = current_pose(camera, world, 1, 1);
    time_glide(camera, camera->started ? seconds : 0);
}

static bool wants_round_framed(const Camera *camera, const World *world) {
    return camera->mode == CAMERA_OVERVIEW &&
           (world->round.phase != ROUND_NONE || camera->awaits_round);
}

/* Where each camera starts. The view of a round or a puzzle never widens, which would move the aim
 * from under the pointer. */
static CameraPose home_of(const Camera *camera, const World *world) {
    const Terrain *terrain = &world->terrain;
    const Level *level = &terrain->level;
    /* The follow camera's is about the missile: behind it, and to the right of the line of fire. */
    vec3s start = level_along_range(level, glms_vec3_zero());
    vec3s ahead = glms_vec3_normalize(glms_vec3_sub(level_along_range(level, GLMS_ZUP), start));
    vec3s beside = glms_vec3_sub(level_along_range(level, (vec3s){{1.25f, 0.3f, -2}}), start);
    switch (camera->mode) {
    case CAMERA_FOLLOW:
        return (CameraPose){beside, glms_vec3_muladds(ahead, 0.7f, (vec3s){{0, 0.25f, 0}}), 0.95f};
    case CAMERA_TARGET: return level->cameras[VIEWPOINT_TARGET];
    case CAMERA_FREE: return camera->left;
    case CAMERA_UNDERWATER: return diver_pose(&camera->diver);
    default:
        if (level->puzzle.has_goals && !camera->framing_round)
            return framing_for_puzzle(terrain, &world->attempt, camera->aspect);
        return framing_for_pond(
            terrain, camera->framing_round ? VIEWPOINT_ROUND : VIEWPOINT_OVERVIEW, camera->aspect);
    }
}

static void go_home(Camera *camera, const World *world, CameraMode mode) {
    begin_glide(camera, world, mode == CAMERA_UNDERWATER ? DIVE_SECONDS : USUAL_GLIDE_SECONDS);
    camera->mode = mode;
    camera->framing_round = wants_round_framed(camera, world);
    camera->follow = follow_continued(&(FollowCamera){0}, world);
    if (mode == CAMERA_UNDERWATER) camera->diver = diver_start(world);
    camera->terrain_id = world->terrain.id;
    CameraPose home = home_of(camera, world);
    camera->rig = rig_at_rest(&home, mode == CAMERA_FREE || mode == CAMERA_UNDERWATER);
}

void camera_init(Camera *camera, const World *world) {
    *camera = (Camera){.rig = rig_at_rest(&world->terrain.level.cameras[VIEWPOINT_OVERVIEW], false),
                       .aspect = 16.0f / 9};
    go_home(camera, world, CAMERA_OVERVIEW);
}

void camera_fit_window(Camera *camera, const World *world, float aspect) {
    if (aspect == camera->aspect) return;
    CameraPose before = home_of(camera, world);
    camera->aspect = aspect;
    if (glms_vec3_eqv(before.eye, home_of(camera, world).eye)) return;
    go_home(camera, world, camera->mode);
    cut(camera);
}

static CameraPose pose_of(const Command *command) {
    float lens =
        command->look.field_of_view > 0 ? command->look.field_of_view : STANDARD_FIELD_OF_VIEW;
    return (CameraPose){command->look.eye, command->look.at, lens};
}

static void go_to(Camera *camera, const World *world, const CameraPose *pose) {
    go_home(camera, world, CAMERA_FREE);
    camera->rig = rig_at_rest(pose, true);
}

static void glide(Camera *camera, const World *world, const Command *command) {
    CameraPose pose = pose_of(command);
    go_to(camera, world, &pose);
    time_glide(camera, command->look.seconds);
}

static void look(Camera *camera, const World *world, const Command *command) {
    CameraPose pose = pose_of(command);
    Rig old = camera->rig.goal;
    float seconds_left = (float)(camera->glide_length - camera->glide_steps) * TICK_SECONDS;
    if (camera->mode == CAMERA_FREE && camera->started && seconds_left < DIVE_SECONDS) {
        rig_head_for(&camera->rig, &pose);
        float moved = glms_vec3_distance(old.pivot, camera->rig.goal.pivot);
        float turned = glms_vec3_distance(rig_gaze(&old), rig_gaze(&camera->rig.goal));
        if (fmaxf(moved, 4 * turned) < NEW_VIEW_DISTANCE) return;
    }
    go_to(camera, world, &pose);
}

/* Forward is along the gaze, and up is the world's. */
static void move(Camera *camera, const World *world, const Command *command) {
    Rig *goal = &camera->rig.goal;
    vec3s step =
        rig_within_reach((vec3s){{command->move.right, command->move.up, command->move.forward}});
    vec3s across = {{step.x * cosf(goal->yaw), step.y, step.x * sinf(goal->yaw)}};
    vec3s eye = glms_vec3_muladds(rig_gaze(goal), step.z, glms_vec3_add(goal->pivot, across));
    goal->pivot = rig_within_reach(eye);
    goal->pivot.y = fmaxf(goal->pivot.y, clearance_over_ground(world, goal->pivot));
}

void camera_apply(Camera *camera, const World *world, const Command *command) {
    if (!command_is_finite(command)) return;
    switch (command->type) {
    case COMMAND_CAMERA:
        if ((unsigned)command->camera < CAMERA_MODE_COUNT) go_home(camera, world, command->camera);
        break;
    case COMMAND_RESET:
        /* Another attempt at a puzzle is seen from where the last was. */
        if (camera->mode != CAMERA_FREE && world->attempt.state == ATTEMPT_NONE)
            go_home(camera, world, camera->mode);
        break;
    case COMMAND_LOOK: look(camera, world, command); break;
    case COMMAND_GLIDE: glide(camera, world, command); break;
    case COMMAND_CUT: cut(camera); break;
    case COMMAND_TURN:
        if (camera->mode == CAMERA_UNDERWATER)
            diver_turn(&camera->diver, command->turn.right, command->turn.up);
        else
            rig_turn(&camera->rig, command->turn.right, command->turn.up);
        break;
    case COMMAND_ZOOM:
        if (camera->mode == CAMERA_UNDERWATER)
            diver_zoom(&camera->diver, command->zoom);
        else
            rig_zoom(&camera->rig, command->zoom);
        break;
    case COMMAND_MOVE:
        if (camera->mode == CAMERA_FREE) move(camera, world, command);
        break;
    default: break;
    }
}

/* How far the rest of every flight will rise above the top of the view as it stands. */
static float headroom_needed(const Camera *camera, const World *world) {
    const Rig *rig = &camera->rig.now;
    vec3s eye = rig_pose(&camera->rig, 1).eye;
    vec3s ahead = {{sinf(rig->yaw), 0, -cosf(rig->yaw)}};
    float highest = -GLM_PI_2f;
    for (const Missile *missile = world->missiles; missile < world->missiles + world->missile_count;
         missile++)
        for (int age = missile->age; age < 3 * TICKS_PER_SECOND; age += 6) {
            vec3s offset =
                glms_vec3_sub(missile_nose(&missile->path, (float)age * TICK_SECONDS), eye);
            float depth = glms_vec3_dot(offset, ahead);
            if (depth > 0) highest = fmaxf(highest, atan2f(offset.y, depth));
        }
    float top = rig->pitch + rig->field_of_view / 2;
    return glm_clamp(highest + SKY_MARGIN - top, 0, MOST_HEADROOM);
}

/* Widens at once, but narrows late and slowly, so that the view is steady from shot to shot. */
static void keep_arcs_in_view(Camera *camera, const World *world) {
    float *headroom = &camera->rig.goal.headroom;
    if (world->missile_count > 0) camera->headroom_hold = HEADROOM_HOLD_STEPS;
    if (camera->headroom_hold > 0) {
        camera->headroom_hold--;
        *headroom = fmaxf(*headroom, fminf(headroom_needed(camera, world), *headroom + 0.018f));
    } else {
        *headroom = fmaxf(*headroom - HEADROOM_RETURN * fminf(0.15f + 20 * *headroom, 1), 0);
    }
}

static void keep_following(Camera *camera, const World *world) {
    FollowCamera next = follow_continued(&camera->follow, world);
    bool lifts_off = camera->follow.missile == 0 && world->tick - next.launch_tick <= 4;
    if (next.missile != camera->follow.missile && !lifts_off)
        begin_glide(camera, world, USUAL_GLIDE_SECONDS);
    camera->follow = next;
}

static void keep_diving(Camera *camera, const World *world) {
    diver_step(&camera->diver, world);
    CameraPose pose = diver_pose(&camera->diver);
    rig_head_for(&camera->rig, &pose);
}

void camera_step(Camera *camera, const World *world) {
    if (camera->framing_round != wants_round_framed(camera, world) ||
        (camera->mode != CAMERA_FREE && camera->terrain_id != world->terrain.id))
        go_home(camera, world, camera->mode);
    if (camera->mode == CAMERA_FOLLOW)
        keep_following(camera, world);
    else if (camera->mode == CAMERA_UNDERWATER)
        keep_diving(camera, world);
    else if (camera->mode != CAMERA_FREE && !camera->framing_round &&
             world->attempt.state == ATTEMPT_NONE)
        keep_arcs_in_view(camera, world);

    camera->started = true;
    camera->glide_steps_before = camera->glide_steps;
    camera->glide_steps = int_min(camera->glide_steps + 1, camera->glide_length);
    rig_step(&camera->rig);
}

/* --- The view */

/* Screen shake, in radians across and up. It runs on the world's time, and slows with it. */
static vec2s screen_shake(const World *world, float world_alpha, vec3s eye) {
    static const float violence[EVENT_TYPE_COUNT] = {
        [EVENT_LAUNCH] = 0.012f, [EVENT_HIT] = 0.07f,   [EVENT_SPLASH] = 0.02f,
        [EVENT_GROUND] = 0.04f,  [EVENT_CRATE] = 0.05f, [EVENT_SURGE] = 0.05f,
        [EVENT_BLAST] = 0.06f};
    vec2s sum = {0};
    for (const Event *event = world->recent; event < world->recent + world->recent_count; event++) {
        if (event->tick > world->tick) break;
        float seconds = ((float)(world->tick - event->tick) + world_alpha) * TICK_SECONDS;
        float fading = fmaxf(1 - seconds / 0.6f, 0);
        float size = violence[event->type] * fading * fading * fading /
                     (2 + glms_vec3_distance(eye, event->position));
        sum.x += 0.6f * size * sinf(47 * seconds);
        sum.y += size * sinf(61 * seconds);
    }
    return glms_vec2_clamp(sum, -0.025f, 0.025f);
}

/* A puzzle's view has no sky in it, so after a win it widens and lifts to the fireworks. */
static View lifted_to_sky(const Camera *camera, View view, float share) {
    const float wanted_top = 0.46f, widening = 0.24f; /* radians */
    view.field_of_view += widening * share;
    float top = asinf(view.forward.y) + atanf(view_half_extent(&view, camera->aspect).y);
    float lift = share * fmaxf(wanted_top - top, 0);
    vec3s right = view_right(&view);
    view.forward = glms_vec3_rotate(view.forward, lift, right);
    view.up = glms_vec3_rotate(view.up, lift, right);
    return view;
}

View camera_view(const Camera *camera, const World *world, float camera_alpha, float world_alpha,
                 bool may_move) {
    CameraPose pose = current_pose(camera, world, camera_alpha, world_alpha);
    View view = view_looking_at(pose.eye, pose.at, pose.field_of_view);
    if (!may_move) return view;

    float celebration = celebration_share(&world->effects, world_alpha);
    if (celebration > 0 && camera->mode != CAMERA_FREE && camera->mode != CAMERA_UNDERWATER)
        view = lifted_to_sky(camera, view, celebration);

    vec2s angles = screen_shake(world, world_alpha, pose.eye);
    vec3s right = view_right(&view);
    vec3s forward = glms_vec3_muladds(right, angles.x, view.forward);
    view.forward = glms_vec3_normalize(glms_vec3_muladds(view.up, angles.y, forward));
    view.up = glms_vec3_normalize(glms_vec3_cross(right, view.forward));
    return view;
}
