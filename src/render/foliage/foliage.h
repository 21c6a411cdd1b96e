/* Everything that grows on land and at the water's edge. All of it is opaque. */
#pragma once

#include "render/draw_context.h"
#include "render/foliage/grass.h"
#include "render/foliage/planting.h"

typedef struct {
    Planting planting;
    PlantMesh meshes[PLANT_KIND_COUNT]; /* each is made when a level first needs it */
    Grass grass;

    /* Room to work in. */
    PlantBuilder builder;
    int next_in_batch[PLANT_CAPACITY];
    PlantInstance batch[PLANT_CAPACITY];
} FoliagePass;

void foliage_pass_build(FoliagePass *foliage, const DrawContext *context);
void foliage_pass_draw_solid(FoliagePass *foliage, const DrawContext *context);
static inline void foliage_pass_draw(FoliagePass *foliage, const DrawContext *context) {
    (void)foliage, (void)context;
}
void foliage_pass_free(FoliagePass *foliage);

extern const Program foliage_programs[];
