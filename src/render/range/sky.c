#include "render/range/sky.h"

enum { LONGITUDES = 36, LATITUDES = 10 };

/* Like the cloud texture's rows, latitudes crowd towards the horizon, where cameras look. One more
 * row hangs below it, behind the land. */
static Vertex dome_vertex(const void *shape, int column, int row) {
    (void)shape;
    float across = (float)column / LONGITUDES, up = fmaxf((float)(row - 1) / LATITUDES, 0);
    float longitude = 2 * GLM_PIf * across, latitude = row > 0 ? GLM_PI_2f * up * up : -0.06f;
    return (Vertex){.position = {{cosf(latitude) * sinf(longitude), sinf(latitude),
                                  -cosf(latitude) * cosf(longitude)}},
                    .uv = {{across, 1 - up}}};
}

void sky_build(Mesh *dome, Builder *builder) {
    builder_clear(builder);
    builder_add_patch(
        builder, &(Patch){.columns = LONGITUDES, .rows = LATITUDES + 1, .vertex_at = dome_vertex});
    mesh_upload(dome, builder);
}

void sky_draw(const Mesh *dome, const Pass *pass) {
    const SceneBlock *block = pass->block;
    programs_use(pass->programs,
                 block->night > 0 || block->overcast > 0.01f ? PROGRAM_DARK_SKY : PROGRAM_SKY);
    mesh_draw(dome);
}
