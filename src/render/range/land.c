#include "render/range/land.h"

enum { GROUP_WATER, GROUP_BEACH, GROUP_MEADOW, GROUP_HILLS };

static const float EVEN_RADIUS = 9.5f, HILLS_RADIUS = 40, HORIZON_RADIUS = 2000;

typedef struct {
    Ground ground;
    int sectors, even_rings;
    float growth; /* of each ring's radius beyond the even ones */
} Rings;

static Vertex ring_vertex(const void *shape, int column, int row) {
    const Rings *rings = shape;
    float angle = 2 * GLM_PIf * (float)(column % rings->sectors) / (float)rings->sectors;
    float radius = EVEN_RADIUS * (row <= rings->even_rings
                                      ? (float)row / (float)rings->even_rings
                                      : powf(rings->growth, (float)(row - rings->even_rings)));
    float x = radius * cosf(angle), z = radius * sinf(angle);
    return (Vertex){.position = {{x, terrain_height(rings->ground, x, z), z}}};
}

static unsigned groups_of(const Vertex *const corners[3]) {
    float lowest = INFINITY, highest = -INFINITY;
    for (int k = 0; k < 3; k++) {
        lowest = fminf(lowest, corners[k]->position.y);
        highest = fmaxf(highest, corners[k]->position.y);
    }
    float distance = glms_vec3_norm(corners[0]->position);
    if (distance > HILLS_RADIUS) return 1 << GROUP_HILLS;
    if (lowest > 0.23f || distance > 11) return 1 << GROUP_MEADOW;
    return (lowest < 0) << GROUP_WATER | (highest > -0.03f) << GROUP_BEACH;
}

static void build(ChunkedMesh *mesh, Builder *builder, Ground ground, int sectors) {
    Rings rings = {ground, sectors, sectors / 4, 1 + 16 / (float)sectors};
    int rows = rings.even_rings + (int)(logf(HORIZON_RADIUS / EVEN_RADIUS) / logf(rings.growth));
    builder_clear(builder);
    builder_add_patch(builder, &(Patch){sectors, rows, true, ring_vertex, &rings});
    mesh_upload_in_chunks(mesh, builder, groups_of);
}

void land_build(Land *land, Builder *builder, Ground ground, const Budget *budget) {
    build(&land->fine, builder, ground, budget->land_sectors);
    build(&land->coarse, builder, ground, budget->land_sectors / 2);
}

void land_free(Land *land) {
    mesh_free(&land->fine.mesh);
    mesh_free(&land->coarse.mesh);
    glDeleteTextures(1, &land->swell_texture);
}

void land_upload_swell(Land *land, const Water *swell) {
    int cells = swell->desc.width;
    if (land->swell_cells != cells) {
        glDeleteTextures(1, &land->swell_texture);
        land->swell_texture = texture_create(&(TextureDesc){.unit = UNIT_SWELL, .format = GL_R32F},
                                             cells, cells, NULL);
        land->swell_cells = cells;
    }
    texture_bind(UNIT_SWELL, land->swell_texture);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, swell->stride);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, cells, cells, GL_RED, GL_FLOAT, swell->now);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void land_draw_ground(const Land *land, const Pass *pass) {
    const ChunkedMesh *mesh = pass->mirrored ? &land->coarse : &land->fine;
    programs_use(pass->programs, PROGRAM_BEACH);
    mesh_draw_group(mesh, GROUP_BEACH, pass->frustum, 0);
    programs_use(pass->programs, PROGRAM_MEADOW);
    mesh_draw_group(mesh, GROUP_MEADOW, pass->frustum, 0);
    mesh_draw_group(mesh, GROUP_HILLS, pass->frustum, 0);
}

void land_draw_water(const Land *land, const Pass *pass) {
    programs_use(pass->programs, PROGRAM_WATER);
    mesh_draw_group(&land->fine, GROUP_WATER, pass->frustum, 1);
}
