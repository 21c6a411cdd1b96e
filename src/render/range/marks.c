#include "render/range/marks.h"

enum { SQUARES = 6 };

#define SCORCH_SECONDS 40.0f
#define FOAM_SECONDS 4.0f
#define SOOT 0.015f
#define FOAM 0.85f

typedef struct {
    vec3s centre;
    float radius, strength;
    float whiteness;
    bool on_water;
    const Terrain *terrain;
} Mark;

/* It is draped over the land, or floats, and stops at the shoreline. */
static Vertex mark_vertex(const void *shape, int column, int row) {
    const Mark *mark = shape;
    float u = (float)column / SQUARES, v = (float)row / SQUARES;
    float x = mark->centre.x + mark->radius * (2 * u - 1),
          z = mark->centre.z + mark->radius * (1 - 2 * v);
    float land = terrain_height(mark->terrain, x, z);
    float strength = (land < 0) == mark->on_water ? mark->strength : 0;
    return (Vertex){.position = {{x, fmaxf(land, 0) + 0.02f, z}},
                    .uv = {{2 * u - 1, 2 * v - 1}},
                    .colour = glms_vec4(glms_vec3_broadcast(mark->whiteness), strength)};
}

static void add_mark(Builder *builder, const Mark *mark) {
    if (mark->strength > 0)
        builder_add_patch(builder, &(Patch){SQUARES, SQUARES, false, mark_vertex, mark});
}

static void add_aftermath(Builder *builder, const Event *event, float seconds,
                          const Terrain *terrain) {
    if (event->type == EVENT_GROUND)
        add_mark(builder,
                 &(Mark){event->position, 0.7f, 1 - glm_smoothstep(0, SCORCH_SECONDS, seconds),
                         SOOT, false, terrain});
    if (event->type == EVENT_SPLASH || event->type == EVENT_CRATE)
        add_mark(builder, &(Mark){event->position, 0.45f + 0.95f * sqrtf(seconds),
                                  1 - sqrtf(glm_smoothstep(0.2f, FOAM_SECONDS, seconds)), FOAM,
                                  true, terrain});
}

void marks_update(Mesh *marks, Builder *builder, const Frame *frame) {
    const World *world = frame->world;
    const Terrain *terrain = &world->terrain;
    const Bodies *bodies = &world->bodies;
    builder_clear(builder);
    for (const Target *target = bodies->targets;
         target < bodies->targets + terrain->level.target_count; target++)
        add_mark(builder,
                 &(Mark){target->foot, 1.55f, 1.35f * sqrtf(target->damage), SOOT, false, terrain});
    for (const Event *event = world->recent; event < world->recent + world->recent_count; event++)
        add_aftermath(builder, event, seconds_since(event, frame), terrain);
    for (const Body *crate = bodies->list; crate < bodies->list + bodies->count; crate++)
        if (crate->kind == BODY_CRATE)
            add_mark(builder, &(Mark){crate->pose.centre, crate->size, 0.6f, 0, true, terrain});
    mesh_upload(marks, builder);
}

void marks_draw(const Mesh *marks, const Pass *pass) {
    programs_use(pass->programs, PROGRAM_MARK);
    mesh_draw(marks);
}
