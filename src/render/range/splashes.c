#include "render/range/splashes.h"

enum { COLUMNS = 40, ROWS = 10 };

static Vertex tube_vertex(const void *shape, int column, int row) {
    (void)shape;
    return (Vertex){.uv = {{(float)column / COLUMNS, (float)row / ROWS}}};
}

void splashes_build(Mesh *tube, Builder *builder) {
    builder_clear(builder);
    builder_add_patch(builder,
                      &(Patch){.columns = COLUMNS, .rows = ROWS, .vertex_at = tube_vertex});
    mesh_upload(tube, builder);
}

/* `age` is a share of the sheet's life. It rises and falls back as anything thrown does. */
static void draw_sheet(const Mesh *tube, const Pass *pass, const Event *event, float age,
                       vec3s radii, float height) {
    if (age <= 0 || age >= 1) return;
    float seed = fmodf((float)(event->tick % 1000) * 0.618f + height, 1), flight = 0.85f * age;
    glUniform4f(programs_uniform(pass->programs, "splash"), event->position.x, event->position.z,
                age, seed);
    glUniform4f(programs_uniform(pass->programs, "shape"), radii.x, radii.y, radii.z,
                4 * height * flight * (1 - flight));
    mesh_draw(tube);
}

void splashes_draw(const Mesh *tube, const Pass *pass) {
    const World *world = pass->frame->world;
    programs_use(pass->programs, PROGRAM_SPLASH);
    for (const Event *event = world->recent; event < world->recent + world->recent_count; event++) {
        if (event->type != EVENT_SPLASH && event->type != EVENT_CRATE) continue;
        float seconds = seconds_since(event, pass->frame), spread = sqrtf(seconds);
        if (event->type == EVENT_SPLASH) {
            draw_sheet(tube, pass, event, (seconds - 0.04f) / 1.15f,
                       (vec3s){{0.32f, 0.02f, 0.04f + 0.16f * seconds}}, 2.7f);
            draw_sheet(
                tube, pass, event, seconds / 0.9f,
                (vec3s){{0.15f + 0.3f * spread, 0.08f + 0.08f * spread, 0.12f + 0.42f * spread}},
                1.45f);
        }
        draw_sheet(tube, pass, event, seconds / 0.7f,
                   (vec3s){{0.15f + 0.75f * spread, 0.1f + 0.55f * spread, 0.2f + 1.15f * spread}},
                   0.85f);
    }
}
