/* The land, and the stones on it. */
#pragma once

#include "render/draw_context.h"

typedef struct {
    CulledMesh land, stones;
} TerrainPass;

void terrain_pass_build(TerrainPass *pass, const DrawContext *context);
void terrain_pass_draw(const TerrainPass *pass, const DrawContext *context);
void terrain_pass_free(TerrainPass *pass);

extern const Program terrain_programs[];
