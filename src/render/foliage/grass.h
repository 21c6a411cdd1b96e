/* Blades of grass, in square tiles round the eye. Every tile has the same mesh, and draws as many
 * of its blades as its distance needs. */
#pragma once

#include "render/draw_context.h"

typedef struct {
    vec2s tile;    /* its corner of least x and z */
    vec4s heights; /* of the ground at its corners, along x and then along z */
} GrassTile;

enum {
    GRASS_REACH = 34, /* tiles from the eye, at the most */
    GRASS_TILE_CAPACITY = 4 * (GRASS_REACH + 1) * (GRASS_REACH + 1),
    GRASS_LEVELS = 24,
    BLADE_SHAPES = 3,
    GRASS_SHORE_TILES = 18, /* along a square that holds the pond and its beaches */
};

typedef struct {
    Mesh mesh;
    bool is_bare[GRASS_SHORE_TILES][GRASS_SHORE_TILES];
    float lens; /* how much nearer things look than they are */
    /* Linked lists of the tiles that draw equally many blades, of the same shape. */
    int first[GRASS_LEVELS][BLADE_SHAPES];
    int next[GRASS_TILE_CAPACITY];
    GrassTile tiles[GRASS_TILE_CAPACITY], batch[GRASS_TILE_CAPACITY];
} Grass;

extern const VertexLayout grass_layout;

void grass_build(Grass *grass, const DrawContext *context);
/* False if this camera sees none. */
bool grass_choose_tiles(Grass *grass, const DrawContext *context);
/* With the program in use. */
void grass_draw(Grass *grass, const Shader *shader, const DrawContext *context);
void grass_free(Grass *grass);
