/* Lines that guide the player: the way that the next shot will go, and the ways into pens and
 * through gates. */
#include "render/effects/effects_private.h"

enum { DASHES = 40, RING_SEGMENTS = 32 };

#define MARKER_RADIUS 0.36f
#define ABOVE_SURFACE 0.04f

/* A bright line on a dark one shows against cloud and water alike. */
typedef struct {
    EffectsPass *effects;
    const Frame *frame;
    bool is_outline;
    vec3s colour;
} Lines;

static void add_line(const Lines *lines, vec3s from, vec3s to, float opacity) {
    static const vec3s dark = {{0.02f, 0.02f, 0.03f}};
    const View *view = &lines->frame->view;
    float width = lines->is_outline ? 0.0048f : 0.0027f; /* as a share of the view's height */
    streaks_add(lines->effects,
                (Streak){to, glms_vec3_sub(to, from),
                         width * view->field_of_view * glms_vec3_distance(to, view->eye),
                         lines->is_outline ? dark : lines->colour,
                         (lines->is_outline ? 0.4f : 1) * opacity, .solidity = 1});
}

/* --- The aim: a dashed arc for each leg of the flight, and a marker where each ends. */

static vec3s ring_point(const Lines *lines, vec3s centre, float radius, int segment) {
    vec3s point = glms_vec3_muladds(around((float)segment / RING_SEGMENTS), radius, centre);
    point.y = fmaxf(point.y, terrain_height(&lines->frame->world->terrain, point.x, point.z));
    return glms_vec3_muladds(GLMS_YUP, ABOVE_SURFACE, point);
}

/* With gaps, it is four arcs. */
static void add_ring(const Lines *lines, vec3s centre, float radius, bool has_gaps, float opacity) {
    for (int segment = 0; segment < RING_SEGMENTS; segment++)
        if (!has_gaps || (segment + 1) % (RING_SEGMENTS / 4) > 1)
            add_line(lines, ring_point(lines, centre, radius, segment),
                     ring_point(lines, centre, radius, segment + 1), opacity);
}

static void add_sight(const Lines *lines, vec3s place) {
    add_ring(lines, place, MARKER_RADIUS, true, 1);
    place.y += ABOVE_SURFACE;
    add_line(lines, place, place, 1);
}

/* A line tapers, so each arm is one. */
static void add_cross(const Lines *lines, vec3s place) {
    for (int segment = RING_SEGMENTS / 8; segment < RING_SEGMENTS; segment += RING_SEGMENTS / 4)
        add_line(lines, ring_point(lines, place, MARKER_RADIUS, segment),
                 ring_point(lines, place, 0, segment), 1);
}

/* A depth charge's marker sends out rings, as it will itself. */
static void add_spreading_rings(const Lines *lines, vec3s place) {
    enum { RINGS = 2 };
    float spread = lines->frame->reduced_motion ? 0.5f : frame_cycle(lines->frame, 1);
    for (int i = 0; i < RINGS; i++) {
        float share = ((float)i + spread) / RINGS;
        add_ring(lines, place, MARKER_RADIUS * (1 + 2 * share), false,
                 0.7f * fminf(6 * share, 1) * (1 - share));
    }
}

static void add_arc(const Lines *lines, const FlightLeg *leg, float dash_seconds, float opacity) {
    float crawl = frame_cycle(lines->frame, 1);
    for (int dash = (int)(leg->path.start / dash_seconds) - 1;; dash++) {
        float count = (float)dash + crawl;
        float from = fmaxf((count - 0.4f) * dash_seconds, leg->path.start);
        float to = fminf(count * dash_seconds, leg->end);
        if (from >= leg->end) return;
        if (from < to)
            add_line(lines, trajectory_position(&leg->path, from),
                     trajectory_position(&leg->path, to), opacity * glm_smoothstep(2, 4, count));
    }
}

static void add_aim(Lines lines, const FlightPlan *plan) {
    const Launcher *launcher = &lines.frame->world->launcher;
    bool is_dud = launcher->kind == SHOT_DEPTH_CHARGE && plan->legs[0].change == FLIGHT_ENDS;
    lines.colour = is_dud ? (vec3s){{3, 0.08f, 0.06f}} : (vec3s){{3, 0.75f, 0.06f}};
    /* The leg that is aimed is a cluster's middle bomblet's, and otherwise the first. */
    int aimed = plan->legs[0].change == FLIGHT_SPLITS;
    float dash_seconds = fmaxf(launcher->shot_seconds / DASHES, 0.03f);
    for (int i = 0; i < plan->count; i++) {
        const FlightLeg *leg = &plan->legs[i];
        add_arc(&lines, leg, dash_seconds, aimed && i > aimed ? 0.3f : 0.8f);
        if (i == aimed) add_sight(&lines, leg->contact.position);
        if (is_dud) add_cross(&lines, launcher->aim);
        if (i > aimed) add_ring(&lines, leg->contact.position, 0.4f * MARKER_RADIUS, false, 0.8f);
        if (leg->change == FLIGHT_SINKS) add_spreading_rings(&lines, leg->contact.position);
    }
}

/* --- Pens and gates. */

static void add_line_on_water(const Lines *lines, vec2s from, vec2s to, float opacity) {
    vec3s lift = {{0, ABOVE_SURFACE, 0}};
    add_line(lines, glms_vec3_add(on_surface(lines->frame, from), lift),
             glms_vec3_add(on_surface(lines->frame, to), lift), opacity);
}

/* Chevrons that drift in through its mouth. */
static void add_way_in(const Lines *lines, const Pen *pen) {
    enum { CHEVRONS = 3 };
    const float wing = 0.22f;
    float drift = lines->frame->reduced_motion ? 0.5f : frame_cycle(lines->frame, 1);
    for (int i = 0; i < CHEVRONS; i++) {
        float share = ((float)i + drift) / CHEVRONS;
        vec2s tip =
            glms_vec2_muladds(pen->mouth, 0.5f * pen->radius + 0.7f - 1.2f * share, pen->place);
        vec2s behind = glms_vec2_muladds(pen->mouth, wing, tip);
        for (int side = -1; side <= 1; side += 2)
            add_line_on_water(lines,
                              glms_vec2_muladds(right_of(pen->mouth), wing * (float)side, behind),
                              tip, 3.6f * share * (1 - share));
    }
}

static void add_finishing_line(const Lines *lines, const BuoyGate *gate) {
    const float dash = 0.3f;
    int count = (int)ceilf(glms_vec2_distance(gate->ends[0], gate->ends[1]) / dash);
    for (int i = 1; i < count; i++)
        add_line_on_water(
            lines, glms_vec2_lerp(gate->ends[0], gate->ends[1], ((float)i - 0.25f) / (float)count),
            glms_vec2_lerp(gate->ends[0], gate->ends[1], ((float)i + 0.25f) / (float)count), 0.8f);
}

void guides_add(EffectsPass *effects, const Frame *frame) {
    const World *world = frame->world;
    const Puzzle *puzzle = &world->terrain.level.puzzle;
    Obstacles obstacles = world_obstacles(world);
    FlightPlan plan = {0};
    if (frame->show_aim) plan = flight_predict(&world->launcher, &obstacles);
    for (int layer = 0; layer < 2; layer++) {
        Lines lines = {effects, frame, layer == 0, {{2, 1.8f, 2.2f}}};
        if (world->attempt.state == ATTEMPT_PLAYING) {
            for (int i = 0; i < puzzle->pen_count; i++) add_way_in(&lines, &puzzle->pens[i]);
            for (int i = 0; i < puzzle->gate_count; i++)
                add_finishing_line(&lines, &puzzle->gates[i]);
        }
        add_aim(lines, &plan);
    }
}
