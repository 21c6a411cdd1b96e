#include "render/range/aim.h"

#include "sim/units.h"

enum { DASHES = 40, MARKER_PIECES = 32 };

/* A bright line on a dark one shows against cloud and water alike. */
typedef struct {
    vec3s colour;
    float width, opacity; /* the width is a share of the view's height */
} Pen;

static const Pen pens[] = {{{{0.02f, 0.02f, 0.03f}}, 0.0048f, 0.4f},
                           {{{3, 0.75f, 0.06f}}, 0.0027f, 1}};

static void add_line(Builder *builder, const Frame *frame, const Pen *pen, vec3s from, vec3s to,
                     float opacity) {
    float radius = pen->width * frame->view.field_of_view * glms_vec3_distance(to, frame->view.eye);
    builder_add_sprite(builder, &(Sprite){to, radius, 1, glms_vec3_sub(to, from),
                                          glms_vec4(pen->colour, pen->opacity * opacity)});
}

static vec3s marker_point(const World *world, int piece) {
    float angle = 2 * GLM_PIf * (float)piece / MARKER_PIECES;
    vec3s point =
        glms_vec3_add(world->launcher.aim, (vec3s){{0.36f * cosf(angle), 0, 0.36f * sinf(angle)}});
    point.y = fmaxf(point.y, terrain_height(&world->terrain, point.x, point.z)) + 0.04f;
    return point;
}

static void trace(Builder *builder, const Frame *frame, const Pen *pen) {
    const World *world = frame->world;
    const Launcher *launcher = &world->launcher;
    float crawl = ((float)(world->tick % TICKS_PER_SECOND) + frame->alpha) / TICKS_PER_SECOND;
    for (int dash = 0; dash < DASHES; dash++) {
        float share = ((float)dash + crawl) / DASHES;
        vec3s tail =
            trajectory_position(&launcher->shot, (share - 0.4f / DASHES) * launcher->shot_seconds);
        vec3s head = trajectory_position(&launcher->shot, share * launcher->shot_seconds);
        add_line(builder, frame, pen, tail, head, 0.8f * glm_smoothstep(0.05f, 0.1f, share));
    }
    /* Four arcs with gaps between them, round a dot. */
    for (int piece = 0; piece < MARKER_PIECES; piece++)
        if ((piece + 1) % (MARKER_PIECES / 4) > 1)
            add_line(builder, frame, pen, marker_point(world, piece),
                     marker_point(world, piece + 1), 1);
    vec3s centre = glms_vec3_muladds(GLMS_YUP, 0.04f, launcher->aim);
    add_line(builder, frame, pen, centre, centre, 1);
}

void aim_add_streaks(Builder *builder, const Frame *frame) {
    trace(builder, frame, &pens[0]);
    trace(builder, frame, &pens[1]);
}
