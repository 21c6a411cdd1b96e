/* The water's surface on the range. */
#pragma once

#include "render/range/pass.h"

typedef struct {
    Mesh flat, lifted; /* a few large triangles, and many for a swell to lift */
    GLuint depth_texture, swell_texture;
    int swell_cells;
    bool has_swell;
} Pond;

void pond_build(Pond *pond, Builder *builder, const Terrain *terrain, const Budget *budget);
void pond_free(Pond *pond);

/* Uploads the swell's heights. */
void pond_update(Pond *pond, const Water *swell);
void pond_draw(const Pond *pond, const Pass *pass);
