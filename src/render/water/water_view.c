/* The two views that show how the water works, in both scenes: its heights as a map of colours,
 * and as a wireframe. OpenGL ES cannot draw polygons as outlines, so the wires are line strips. */
#include "render/water/water_view.h"

/* A picture's cell is taken to be as wide as the pond's usual one, so one map of colours suits. */
#define PICTURE_CELL_METRES (POND_SIZE / RANGE_GRID)

static void upload_heights(Texture *texture, const Ripple *water, TextureUnit unit) {
    RippleGrid grid = ripple_grid(water);
    if (texture->width != grid.width || texture->height != grid.length)
        texture_create(texture, &(TextureDesc){grid.width, grid.length, .format = FORMAT_R16F},
                       NULL);
    texture_update(texture, 0, grid.length, grid.now, grid.stride);
    texture_bind(texture, unit);
}

void water_view_update(WaterView *view, const Frame *frame) {
    const World *world = frame->world;
    if (frame->view_mode == VIEW_NORMAL) return;
    upload_heights(&view->ripples, world->ripples, UNIT_RIPPLE_HEIGHTS);
    if (world->settings.scene == SCENE_RANGE)
        upload_heights(&view->swell, world->swell, UNIT_SWELL_HEIGHTS);
}

void water_view_use(Programs *programs, const Program *program, const Frame *frame) {
    const Shader *shader = programs_use(programs, program);
    float cells = (float)ripple_grid(frame->world->ripples).width;
    shader_set_float(shader, "cell_metres",
                     frame->world->settings.scene == SCENE_RANGE ? POND_SIZE / cells
                                                                 : PICTURE_CELL_METRES);
    shader_set_int(shader, "wireframe", frame->view_mode == VIEW_WIREFRAME);
}

void water_view_draw_wires(Programs *programs, const Program *program, const Frame *frame) {
    water_view_use(programs, program, frame);
    mesh_draw_line_strips(&programs->fullscreen, 2 * (WIRES + 1), WIRE_SEGMENTS + 1);
}

void water_view_free(WaterView *view) {
    texture_free(&view->ripples);
    texture_free(&view->swell);
}
