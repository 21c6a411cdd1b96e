#include "sim/camera_framing.h"

#include "sim/camera_rig.h"
#include "sim/target.h"
#include "sim/wind_sock.h"

/* The level's own pose gives way to the fitted one between these shapes of window. */
#define LAST_WIDE_ASPECT 1.25f
#define FIRST_TALL_ASPECT 0.9f

/* In radians. It tries several directions either side of the level's own, and is charged this share
 * of the frame for each radian by which it departs from that. */
#define YAW_STEP 0.15f
#define DEPARTURE_COST 0.08f
#define PITCH_STEP 0.05f
/* The share of the frame that what must be seen may fill. The rest is for the HUD and the banks. */
#define FILL 0.9f
#define LAUNCHER_HEIGHT 1.4f
#define LAUNCHER_PAD 0.45f

enum { YAW_STEPS = 10, ACROSS = 0, UP = 1 };

typedef struct {
    float width_shown; /* a share of the pond's */
    float gentlest_pitch;
    int pitch_steps;
    float half_height; /* of the view, at a distance of one */
    float spare_above; /* the share of any height to spare that goes at the top */
} Style;

/* The overview runs from the launcher, over the water, up to the sky. A round's looks down on
 * nearly all of the pond, since crates drift everywhere. */
static const Style overview_style = {0.36f, 0.5f, 0, 0.74f, 1},
                   round_style = {0.86f, 0.75f, 6, 0.56f, 0.6f};

/* The smallest frustum of a given direction and shape that holds some points. For each of its two
 * axes it keeps how far out its two planes have been pushed. */
typedef struct {
    vec3s axes[2], forward;
    vec2s slope, low, high;
} Frustum;

static Frustum frustum_empty(const View *view, vec2s slope) {
    return (Frustum){{view_right(view), view->up},
                     view->forward,
                     slope,
                     .low = {{INFINITY, INFINITY}},
                     .high = {{-INFINITY, -INFINITY}}};
}

static void include(Frustum *frustum, vec3s point) {
    float depth = glms_vec3_dot(point, frustum->forward);
    for (int i = 0; i < 2; i++) {
        float across = glms_vec3_dot(point, frustum->axes[i]),
              spread = frustum->slope.raw[i] * depth;
        frustum->low.raw[i] = fminf(frustum->low.raw[i], across + spread);
        frustum->high.raw[i] = fmaxf(frustum->high.raw[i], across - spread);
    }
}

/* How far along the gaze the two planes of an axis meet. */
static float meeting(const Frustum *frustum, int axis) {
    return (frustum->low.raw[axis] - frustum->high.raw[axis]) / (2 * frustum->slope.raw[axis]);
}

static vec3s apex(const Frustum *frustum, float spare_above) {
    float depth = fminf(meeting(frustum, ACROSS), meeting(frustum, UP));
    float spare = (meeting(frustum, UP) - depth) * frustum->slope.y;
    vec2s middle = glms_vec2_lerp(frustum->low, frustum->high, 0.5f);
    vec3s eye = glms_vec3_scale(frustum->forward, depth);
    eye = glms_vec3_muladds(frustum->axes[ACROSS], middle.x, eye);
    return glms_vec3_muladds(frustum->axes[UP], middle.y + spare_above * spare, eye);
}

/* One way to frame a pond. */
typedef struct {
    float yaw;
    Style style;
} Framing;

static void include_pond(Frustum *frustum, const Level *level, Framing framing) {
    vec3s right = frustum->axes[ACROSS];
    vec3s middle = level_middle_of_water(level);
    for (const vec2s *corner = level->corners; corner < level->corners + level->corner_count;
         corner++) {
        vec3s shore = {{corner->x, 0, corner->y}};
        float aside = glms_vec3_dot(glms_vec3_sub(shore, middle), right);
        include(frustum, glms_vec3_muladds(right, (framing.style.width_shown - 1) * aside, shore));
    }
    include(frustum, glms_vec3_muladds(frustum->axes[UP], -LAUNCHER_PAD, level->launcher));
    include(frustum, glms_vec3_muladds(GLMS_YUP, LAUNCHER_HEIGHT, level->launcher));
    for (const vec3s *foot = level->targets; foot < level->targets + level->target_count; foot++)
        for (int side = -1; side <= 1; side += 2)
            include(frustum, glms_vec3_muladds(right, (float)side * TARGET_SIZE / 2,
                                               glms_vec3_muladds(GLMS_YUP, TARGET_SIZE, *foot)));
}

/* The steeper the gaze, the taller the pond looks. It steepens until that fills the frame. */
static CameraPose fit_pond(const Level *level, Framing framing, float aspect) {
    CameraPose pose = {.field_of_view = view_lens_for(framing.style.half_height, aspect)};
    for (int step = 0; step <= framing.style.pitch_steps; step++) {
        float pitch = framing.style.gentlest_pitch + PITCH_STEP * (float)step;
        vec3s gaze = rig_gaze(&(Rig){.yaw = framing.yaw, .pitch = -pitch});
        View view = view_looking_at(glms_vec3_zero(), gaze, pose.field_of_view);
        Frustum frustum =
            frustum_empty(&view, glms_vec2_scale(view_half_extent(&view, aspect), FILL));
        include_pond(&frustum, level, framing);
        pose.eye = apex(&frustum, framing.style.spare_above);
        pose.at = glms_vec3_muladds(gaze, -pose.eye.y / gaze.y, pose.eye);
        if (meeting(&frustum, UP) <= meeting(&frustum, ACROSS)) break;
    }
    return pose;
}

static float share_of_water(const Terrain *terrain, const CameraPose *pose, float aspect) {
    enum { SIDE = 24 };
    View view = view_looking_at(pose->eye, pose->at, pose->field_of_view);
    int wet = 0;
    for (int row = 1 - SIDE; row < SIDE; row += 2)
        for (int column = 1 - SIDE; column < SIDE; column += 2) {
            vec3s ray = view_ray(&view, aspect, (vec2s){{(float)column / SIDE, (float)row / SIDE}});
            vec3s place = glms_vec3_muladds(ray, -view.eye.y / ray.y, view.eye);
            wet += ray.y < 0 && terrain_distance_inland(terrain, place.x, place.z) < 0;
        }
    return (float)wet / (SIDE * SIDE);
}

CameraPose framing_for_pond(const Terrain *terrain, Viewpoint viewpoint, float aspect) {
    const CameraPose *wide = &terrain->level.cameras[viewpoint];
    if (aspect >= LAST_WIDE_ASPECT) return *wide;

    float own_yaw = atan2f(wide->at.x - wide->eye.x, wide->eye.z - wide->at.z), most = -INFINITY;
    CameraPose tall = *wide;
    bool in_round = viewpoint == VIEWPOINT_ROUND;
    for (int step = -YAW_STEPS; step <= YAW_STEPS; step++) {
        float departure = YAW_STEP * (float)step;
        Framing framing = {own_yaw + departure, in_round ? round_style : overview_style};
        CameraPose pose = fit_pond(&terrain->level, framing, aspect);
        float merit = share_of_water(terrain, &pose, aspect) - DEPARTURE_COST * fabsf(departure);
        if (merit > most) tall = pose;
        most = fmaxf(most, merit);
    }
    return pose_between(&tall, wide, glm_smoothstep(FIRST_TALL_ASPECT, LAST_WIDE_ASPECT, aspect));
}

/* --- A puzzle */

/* Metres of water that are shown round what has to be hit, or aimed at. */
#define PUZZLE_MARGIN 1.1f
#define WIDE_PUZZLE_PITCH 0.4f
#define TALL_PUZZLE_PITCH 0.8f
#define WIDE_PUZZLE_HALF_HEIGHT 0.45f
#define PUZZLE_FILL ((vec2s){{0.94f, 0.74f}})
/* Turning by a radian must bring the eye this share nearer. */
#define PUZZLE_DEPARTURE_COST 0.3f
#define LOW_GAZE_COST 1.0f
#define HIDDEN_GOAL_COST 4.0f

static void include_disc(Frustum *frustum, vec3s centre, float radius) {
    vec3s right = frustum->axes[ACROSS], ahead = {{right.z, 0, -right.x}};
    for (int side = -1; side <= 1; side += 2) {
        include(frustum, glms_vec3_muladds(right, (float)side * radius, centre));
        include(frustum, glms_vec3_muladds(ahead, (float)side * radius, centre));
    }
}

static void include_puzzle(Frustum *frustum, const Level *level, const Attempt *attempt) {
    const Puzzle *puzzle = &level->puzzle;
    for (int i = 0; i < attempt->body_count; i++) {
        vec3s place = attempt->bodies[i].start;
        include_disc(frustum, vec3_flattened(place), PUZZLE_MARGIN);
        include(frustum, glms_vec3_muladds(GLMS_YUP, PUZZLE_MARGIN, place));
    }
    for (const Route *route = level->routes; route < level->routes + level->route_count; route++)
        for (int i = 0; i < route->count; i++)
            include_disc(frustum, at_height(route->points[i], 0), PUZZLE_MARGIN / 2);
    for (const Pen *pen = puzzle->pens; pen < puzzle->pens + puzzle->pen_count; pen++)
        include_disc(frustum, at_height(pen->place, 0), pen->radius + PUZZLE_MARGIN / 2);
    for (int i = 0; i < 2 * puzzle->gate_count; i++)
        include_disc(frustum, at_height(puzzle->gates[i / 2].ends[i % 2], 0), PUZZLE_MARGIN);
    for (int i = 0; i < puzzle->solution_count; i++)
        include_disc(frustum, at_height(puzzle->solution[i].aim, 0), PUZZLE_MARGIN);
}

static void include_wind_sock(Frustum *frustum, const Level *level) {
    const float length = 0.7f;
    if (glms_vec2_norm(level->wind) == 0) return;
    vec2s pole = wind_sock_place(level);
    vec2s tail = glms_vec2_add(pole, glms_vec2_scale_as(level->wind, length));
    include(frustum, at_height(pole, level->launcher.y + SOCK_POLE));
    include(frustum, at_height(tail, level->launcher.y + SOCK_POLE));
}

/* With width to spare, the puzzle stays in the middle, and the launcher is at one side. */
static vec3s frame_with_launcher(Frustum *frustum, const Level *level) {
    vec3s right = frustum->axes[ACROSS], centred = apex(frustum, 0);
    vec3s top = glms_vec3_muladds(GLMS_YUP, LAUNCHER_HEIGHT, level->launcher);
    include(frustum, glms_vec3_muladds(GLMS_YUP, LAUNCHER_PAD, level->launcher));
    include_disc(frustum, top, LAUNCHER_PAD);
    include_wind_sock(frustum, level);
    vec3s eye = apex(frustum, round_style.spare_above);
    float spare =
        (meeting(frustum, ACROSS) - glms_vec3_dot(eye, frustum->forward)) * frustum->slope.x;
    float wanted = glms_vec3_dot(glms_vec3_sub(centred, eye), right);
    return glms_vec3_muladds(right, glm_clamp(wanted, -spare, spare), eye);
}

/* The bodies with a goal that start behind a structure, or with their badge behind one. */
static int count_hidden(const Terrain *terrain, const Attempt *attempt, vec3s eye) {
    const float badge_height = 0.3f;
    int hidden = 0;
    for (int i = 0; i < attempt->body_count; i++) {
        if (attempt->bodies[i].goal == GOAL_NONE) continue;
        vec3s place = attempt->bodies[i].start;
        vec3s badge = glms_vec3_muladds(GLMS_YUP, badge_height, place);
        hidden += structures_cast(&terrain->structures, eye, place) < 1 ||
                  structures_cast(&terrain->structures, eye, badge) < 1;
    }
    return hidden;
}

CameraPose framing_for_puzzle(const Terrain *terrain, const Attempt *attempt, float aspect) {
    const CameraPose *own = &terrain->level.cameras[VIEWPOINT_OVERVIEW];
    vec3s own_gaze = glms_vec3_normalize(glms_vec3_sub(own->at, own->eye));
    float wideness = glm_smoothstep(FIRST_TALL_ASPECT, LAST_WIDE_ASPECT, aspect);
    float lens =
        view_lens_for(glm_lerp(round_style.half_height, WIDE_PUZZLE_HALF_HEIGHT, wideness), aspect);
    int steps = wideness < 1 ? YAW_STEPS : 0;
    CameraPose best = *own;
    float least = INFINITY;
    /* A lower gaze fills a tall window badly, but sees under a bridge. */
    for (int is_low = 0; is_low <= 1; is_low++)
        for (int step = -steps; step <= steps; step++) {
            float departure = YAW_STEP * (float)step;
            float pitch =
                fmaxf(glm_lerp(TALL_PUZZLE_PITCH, WIDE_PUZZLE_PITCH, is_low ? 1 : wideness),
                      -asinf(own_gaze.y));
            vec3s gaze = rig_gaze(
                &(Rig){.yaw = atan2f(own_gaze.x, -own_gaze.z) + departure, .pitch = -pitch});
            View view = view_looking_at(glms_vec3_zero(), gaze, lens);
            Frustum frustum =
                frustum_empty(&view, glms_vec2_mul(view_half_extent(&view, aspect), PUZZLE_FILL));
            include_puzzle(&frustum, &terrain->level, attempt);
            vec3s eye = frame_with_launcher(&frustum, &terrain->level);
            float distance = -eye.y / gaze.y;
            float cost = distance * (1 + PUZZLE_DEPARTURE_COST * fabsf(departure) +
                                     LOW_GAZE_COST * (float)is_low +
                                     HIDDEN_GOAL_COST * (float)count_hidden(terrain, attempt, eye));
            if (cost >= least) continue;
            least = cost;
            best = (CameraPose){eye, glms_vec3_muladds(gaze, distance, eye), lens};
        }
    return best;
}
