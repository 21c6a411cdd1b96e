/* Any level that is accepted must also play. */
#include "sim/camera.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Level level;
    Error error;
    if (!level_parse(&level, "fuzz", (const char *)data, size, &error)) return 0;
    WorldSettings settings = WORLD_DEFAULTS;
    settings.water_grid = 64;
    World *world = world_create(&level, &settings, 1, &(Cpu){0});
    Camera camera;
    camera_init(&camera, world);
    world_apply(world, &(Command){.type = COMMAND_FIRE});
    for (int tick = 0; tick < 8 * TICKS_PER_SECOND && world->missile_count > 0; tick++)
        world_step(world);
    View view = camera_view(&camera, world, 1, 1, true);
    if (world->missile_count > 0 || !glms_vec3_isvalid(view.eye) ||
        !glms_vec3_isvalid(view.forward))
        abort();
    world_destroy(world);
    return 0;
}
