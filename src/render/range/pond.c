#include "render/range/pond.h"

#include "render/gpu/texture.h"

enum { DEPTH_CELLS = 160, FLAT_SECTORS = 12 };

/* A swell with less energy than this, in square metres a cell, lifts the water by millimetres. */
#define FAINTEST_SWELL 2e-6

static Vertex flat_vertex(const void *shape, int column, int row) {
    /* Its sides clear the farthest water, and its corners are hidden under the land. */
    float corner = ((const Terrain *)shape)->water_reach / cosf(GLM_PIf / FLAT_SECTORS);
    float angle = 2 * GLM_PIf * (float)column / FLAT_SECTORS, radius = corner * (float)row;
    return (Vertex){.position = {{radius * cosf(angle), 0, radius * sinf(angle)}}};
}

static Vertex lifted_vertex(const void *shape, int column, int row) {
    float squares = (float)*(const int *)shape;
    return (Vertex){.position = {{POND_SIZE * ((float)column / squares - 0.5f), 0,
                                  POND_SIZE * (0.5f - (float)row / squares)}}};
}

static GLuint make_depth_texture(const Terrain *terrain) {
    GLuint texture = texture_create(&(TextureDesc){.unit = UNIT_DEPTH, .format = GL_R16F},
                                    DEPTH_CELLS, DEPTH_CELLS, NULL);
    for (int row = 0; row < DEPTH_CELLS; row++) {
        float depths[DEPTH_CELLS], z = POND_SIZE * (((float)row + 0.5f) / DEPTH_CELLS - 0.5f);
        for (int column = 0; column < DEPTH_CELLS; column++)
            depths[column] = -terrain_height(
                terrain, POND_SIZE * (((float)column + 0.5f) / DEPTH_CELLS - 0.5f), z);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, row, DEPTH_CELLS, 1, GL_RED, GL_FLOAT, depths);
    }
    return texture;
}

void pond_build(Pond *pond, Builder *builder, const Terrain *terrain, const Budget *budget) {
    builder_clear(builder);
    builder_add_patch(
        builder,
        &(Patch){.columns = FLAT_SECTORS, .rows = 1, .vertex_at = flat_vertex, .shape = terrain});
    mesh_upload(&pond->flat, builder);
    builder_clear(builder);
    builder_add_patch(builder, &(Patch){budget->swell_squares, budget->swell_squares, false,
                                        lifted_vertex, &budget->swell_squares});
    mesh_upload(&pond->lifted, builder);
    glDeleteTextures(1, &pond->depth_texture);
    pond->depth_texture = make_depth_texture(terrain);
}

void pond_free(Pond *pond) {
    mesh_free(&pond->flat);
    mesh_free(&pond->lifted);
    glDeleteTextures(2, (GLuint[]){pond->depth_texture, pond->swell_texture});
}

void pond_update(Pond *pond, const Water *swell) {
    int cells = swell->desc.width;
    double cell_area = POND_SIZE * POND_SIZE / (cells * cells);
    pond->has_swell = water_energy(swell, &(Cpu){0}) * cell_area > FAINTEST_SWELL * cells * cells;
    /* The flat mesh scales the heights by zero, so old ones serve as well as new. */
    if (!pond->has_swell && pond->swell_cells == cells) return;
    if (pond->swell_cells != cells) {
        glDeleteTextures(1, &pond->swell_texture);
        pond->swell_texture = texture_create(&(TextureDesc){.unit = UNIT_SWELL, .format = GL_R32F},
                                             cells, cells, NULL);
        pond->swell_cells = cells;
    }
    texture_bind(UNIT_SWELL, pond->swell_texture);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, swell->stride);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, cells, cells, GL_RED, GL_FLOAT, swell->now);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void pond_draw(const Pond *pond, const Pass *pass) {
    programs_use(pass->programs, PROGRAM_WATER);
    glUniform1f(programs_uniform(pass->programs, "swell_cell"),
                pond->has_swell ? POND_SIZE / (float)pond->swell_cells : 0);
    mesh_draw(pond->has_swell ? &pond->lifted : &pond->flat);
}
