/* The ground: the land, the pond's bed, and the stones on both. */
#pragma once

#include "render/terrain/bed.h"
#include "render/terrain/stones.h"

typedef struct {
    CulledMesh land;
    Bed bed;
    Stones stones;
    Texture ground_map, foam;
    uint8_t foam_texels[FOAM_GRID * FOAM_GRID][4];
} TerrainPass;

void terrain_pass_build(TerrainPass *pass, const DrawContext *context);
/* Fills UNIT_FOAM, which the water reads too. */
void terrain_pass_update(TerrainPass *pass, const DrawContext *context);
void terrain_pass_draw(TerrainPass *pass, const DrawContext *context);
void terrain_pass_free(TerrainPass *pass);

extern const Program terrain_programs[];
