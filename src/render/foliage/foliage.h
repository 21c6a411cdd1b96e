/* Everything that grows on land and at the water's edge. All of it is opaque. */
#pragma once

#include "render/draw_context.h"
#include "render/foliage/grass.h"
#include "render/foliage/planting.h"

typedef struct {
    Planting planting;
    PlantMesh meshes[PLANT_KIND_COUNT]; /* each is made when a level first needs it */
    vec4s spheres[PLANT_CAPACITY];      /* round each plant, for culling */
    Grass grass;
    Texture sprites, sprite_normals;

    /* Room to work in. */
    PlantBuilder builder;
    int next_in_batch[PLANT_CAPACITY];
    PlantInstance instances[PLANT_CAPACITY], batch[PLANT_CAPACITY];
} FoliagePass;

/* It does nothing if what is loaded already suits. */
bool foliage_pass_load(FoliagePass *foliage, Quality quality, Error *error);
void foliage_pass_build(FoliagePass *foliage, const DrawContext *context);
void foliage_pass_draw_plants(FoliagePass *foliage, const DrawContext *context);
void foliage_pass_draw_grass(FoliagePass *foliage, const DrawContext *context);
void foliage_pass_free(FoliagePass *foliage);

extern const Program foliage_programs[];
