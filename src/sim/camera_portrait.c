#include "sim/camera_portrait.h"

#include "sim/camera_rig.h"
#include "sim/target.h"

/* The level's own pose gives way to the fitted one between these shapes of window. */
#define LAST_WIDE_ASPECT 1.25f
#define FIRST_TALL_ASPECT 0.9f

/* In radians. The gaze is a little to the left of the line of fire, so that a shot's arc shows. */
#define GENTLEST_PITCH 0.75f
#define PITCH_STEP 0.05f
#define SKEW 0.1f
/* Half the view's height at a distance of one. */
#define HALF_HEIGHT 0.56f
/* The share of the frame that what must be seen may fill. The rest is for the HUD and the banks. */
#define FILL 0.9f
/* Shares of the pond's width. All of it leaves the water small, but crates drift everywhere. */
#define OVERVIEW_WIDTH 0.4f
#define ROUND_WIDTH 0.86f
#define LAUNCHER_HEIGHT 1.4f
#define LAUNCHER_PAD 0.45f

enum { PITCH_STEPS = 6, ACROSS = 0, UP = 1 };

/* The smallest frustum of a given direction and shape that holds some points. For each of its two
 * axes it keeps how far out its two planes have been pushed. */
typedef struct {
    vec3s axes[2], forward;
    vec2s slope, low, high;
} Frustum;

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

/* Most of any height to spare goes at the top, where there are arcs and scenery to fill it. */
static vec3s apex(const Frustum *frustum) {
    float depth = fminf(meeting(frustum, ACROSS), meeting(frustum, UP));
    float spare = (meeting(frustum, UP) - depth) * frustum->slope.y;
    vec2s middle = glms_vec2_lerp(frustum->low, frustum->high, 0.5f);
    vec3s eye = glms_vec3_scale(frustum->forward, depth);
    eye = glms_vec3_muladds(frustum->axes[ACROSS], middle.x, eye);
    return glms_vec3_muladds(frustum->axes[UP], middle.y + 0.6f * spare, eye);
}

static void include_pond(Frustum *frustum, const Level *level, Viewpoint viewpoint) {
    vec3s right = frustum->axes[ACROSS];
    float width_shown = viewpoint == VIEWPOINT_ROUND ? ROUND_WIDTH : OVERVIEW_WIDTH;
    for (const vec2s *corner = level->corners; corner < level->corners + level->corner_count;
         corner++) {
        vec3s shore = {{corner->x, 0, corner->y}};
        float aside = glms_vec3_dot(glms_vec3_sub(shore, level_focus(level)), right);
        include(frustum, glms_vec3_muladds(right, (width_shown - 1) * aside, shore));
    }
    include(frustum, glms_vec3_muladds(frustum->axes[UP], -LAUNCHER_PAD, level->launcher));
    include(frustum, glms_vec3_muladds(GLMS_YUP, LAUNCHER_HEIGHT, level->launcher));
    for (const vec3s *foot = level->targets; foot < level->targets + level->target_count; foot++)
        for (int side = -1; side <= 1; side += 2)
            include(frustum, glms_vec3_muladds(right, (float)side * TARGET_SIZE / 2,
                                               glms_vec3_muladds(GLMS_YUP, TARGET_SIZE, *foot)));
}

CameraPose portrait_pose(const Level *level, Viewpoint viewpoint, float aspect) {
    const CameraPose *wide = &level->cameras[viewpoint];
    if (aspect >= LAST_WIDE_ASPECT) return *wide;

    vec3s line = glms_vec3_sub(level_along_range(level, GLMS_ZUP),
                               level_along_range(level, glms_vec3_zero()));
    CameraPose tall = {.field_of_view = view_lens_for(HALF_HEIGHT, aspect)};
    /* The steeper the gaze, the taller the pond looks. It steepens until that fills the frame. */
    for (int step = 0; step <= PITCH_STEPS; step++) {
        float pitch = GENTLEST_PITCH + PITCH_STEP * (float)step;
        vec3s gaze = rig_gaze(&(Rig){.yaw = atan2f(line.x, -line.z) - SKEW, .pitch = -pitch});
        View view = view_looking_at(glms_vec3_zero(), gaze, tall.field_of_view);
        Frustum frustum = {{view_right(&view), view.up},
                           view.forward,
                           .slope = glms_vec2_scale(view_half_extent(&view, aspect), FILL),
                           .low = {{INFINITY, INFINITY}},
                           .high = {{-INFINITY, -INFINITY}}};
        include_pond(&frustum, level, viewpoint);
        tall.eye = apex(&frustum);
        tall.at = glms_vec3_muladds(gaze, -tall.eye.y / gaze.y, tall.eye);
        if (meeting(&frustum, UP) <= meeting(&frustum, ACROSS)) break;
    }
    return pose_between(&tall, wide, glm_smoothstep(FIRST_TALL_ASPECT, LAST_WIDE_ASPECT, aspect));
}
