#include "render/range/marks.h"

enum { SQUARES = 6 };

static const float SCORCH_SECONDS = 40;

typedef struct {
    vec3s centre;
    float radius, darkness;
    Ground ground;
    bool on_water;
} Mark;

/* It is draped over the land, and takes its ragged outline from a wisp in the puffs' atlas. */
static Vertex mark_vertex(const void *shape, int column, int row) {
    const Mark *mark = shape;
    float u = (float)column / SQUARES, v = (float)row / SQUARES;
    float x = mark->centre.x + mark->radius * (2 * u - 1),
          z = mark->centre.z + mark->radius * (1 - 2 * v);
    float y = mark->on_water ? 0 : terrain_height(mark->ground, x, z);
    return (Vertex){.position = {{x, y + 0.02f, z}},
                    .uv = {{u / 4, (1 + v) / 2}},
                    .colour.w = y < 0 ? 0 : mark->darkness};
}

static void add_mark(Builder *builder, const Mark *mark) {
    if (mark->darkness > 0)
        builder_add_patch(builder, &(Patch){SQUARES, SQUARES, false, mark_vertex, mark});
}

void marks_update(Mesh *marks, Builder *builder, const Frame *frame) {
    const World *world = frame->world;
    Ground ground = world->scenery.ground;
    builder_clear(builder);
    add_mark(builder, &(Mark){TARGET_SITE, 1.6f, sqrtf(world->target.damage), ground, false});
    for (const Event *event = world->recent; event < world->recent + world->recent_count; event++)
        if (event->type == EVENT_GROUND)
            add_mark(builder,
                     &(Mark){event->position, 0.7f,
                             1 - glm_smoothstep(0, SCORCH_SECONDS, seconds_since(event, frame)),
                             ground, false});
    for (const Crate *crate = world->round.crates; crate < world->round.crates + CRATE_CAPACITY;
         crate++)
        if (crate->afloat)
            add_mark(builder,
                     &(Mark){crate->pose.centre, 1.25f * crate->size, 0.45f, ground, true});
    mesh_upload(marks, builder);
}

void marks_draw(const Mesh *marks, const Pass *pass) {
    programs_use(pass->programs, PROGRAM_MARK);
    mesh_draw(marks);
}
