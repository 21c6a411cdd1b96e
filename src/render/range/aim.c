#include "render/range/aim.h"

#include "sim/units.h"

enum { DOTS = 34, MARKER_PIECES = 32 };

static const vec3s chalk = {{1.5f, 1.4f, 1.1f}};

/* Its width is an angle, so that it is the same near and far. */
static void add_line(Builder *builder, const Frame *frame, vec3s from, vec3s to, float width,
                     float opacity) {
    float radius = width * frame->view.field_of_view * glms_vec3_distance(to, frame->view.eye);
    builder_add_sprite(
        builder, &(Sprite){to, radius, 1, glms_vec3_sub(to, from), glms_vec4(chalk, opacity)});
}

static vec3s marker_point(const World *world, int piece) {
    float angle = 2 * GLM_PIf * (float)piece / MARKER_PIECES;
    vec3s point =
        glms_vec3_add(world->launcher.aim, (vec3s){{0.36f * cosf(angle), 0, 0.36f * sinf(angle)}});
    point.y = fmaxf(point.y, terrain_height(world->scenery.ground, point.x, point.z)) + 0.04f;
    return point;
}

void aim_add_streaks(Builder *builder, const Frame *frame) {
    const World *world = frame->world;
    const Launcher *launcher = &world->launcher;
    float crawl = ((float)(world->tick % TICKS_PER_SECOND) + frame->alpha) / TICKS_PER_SECOND;
    for (int dot = 0; dot < DOTS; dot++) {
        float share = ((float)dot + crawl) / DOTS;
        vec3s place = trajectory_position(&launcher->shot, share * launcher->shot_seconds);
        add_line(builder, frame, place, place, 0.0034f, 0.7f * glm_smoothstep(0.05f, 0.14f, share));
    }
    /* Four arcs with gaps between them, round a dot. */
    for (int piece = 0; piece < MARKER_PIECES; piece++)
        if ((piece + 1) % (MARKER_PIECES / 4) > 1)
            add_line(builder, frame, marker_point(world, piece), marker_point(world, piece + 1),
                     0.0022f, 1);
    vec3s centre = glms_vec3_muladds(GLMS_YUP, 0.04f, launcher->aim);
    add_line(builder, frame, centre, centre, 0.004f, 1);
}
