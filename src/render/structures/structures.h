/* Edging, walls, fences, bridges, lanterns and the like, modelled afresh for each level. */
#pragma once

#include "render/draw_context.h"
#include "render/structures/sculptor.h"

typedef struct {
    Mesh mesh;
    MeshPart parts[PART_LIMIT];
    int part_count;
} StructureMesh;

typedef struct {
    StructureMesh fine, coarse; /* low quality has only the second */
    StructureMesh blurred;      /* the coarse one without its slivers, for far reflections */
    Texture grain;
    Mesh streams;
    const StructureMesh *chosen[PART_LIMIT]; /* room to work in */
} StructuresPass;

extern const Program structures_programs[];

void structures_pass_build(StructuresPass *pass, const DrawContext *context);
void structures_pass_update(StructuresPass *pass, const DrawContext *context);
void structures_pass_draw(StructuresPass *pass, const DrawContext *context);
void structures_pass_draw_blended(StructuresPass *pass, const DrawContext *context);
void structures_pass_free(StructuresPass *pass);
