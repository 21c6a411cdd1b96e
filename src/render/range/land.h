/* The ground and the pond. Both are one mesh of rings, close together over the pond and ever
 * wider towards the hills, so the water ends exactly where the beach rises out of it. */
#pragma once

#include "render/gpu/texture.h"
#include "render/range/pass.h"

typedef struct {
    ChunkedMesh fine, coarse; /* the second is for the reflection */
    GLuint swell_texture;
    int swell_cells;
} Land;

void land_build(Land *land, Builder *builder, Ground ground, const Budget *budget);
void land_free(Land *land);

/* The swell's heights, which lift the pond's mesh. */
void land_upload_swell(Land *land, const Water *swell);

void land_draw_ground(const Land *land, const Pass *pass);
void land_draw_water(const Land *land, const Pass *pass);
