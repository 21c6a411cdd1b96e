#include "render/terrain/terrain.h"

#include "render/art.h"
#include "render/terrain/ground_map.h"
#include "render/terrain/land.h"

enum {
    PROGRAM_BEACH,
    PROGRAM_VERGE,
    PROGRAM_RAINY_VERGE,
    PROGRAM_MEADOW,
    PROGRAM_HILLS,
    PROGRAM_DUNES,
    PROGRAM_STONE,
    PROGRAM_PLAIN_STONE,
    PROGRAM_BED,
    PROGRAM_WEED,
    PROGRAM_COUNT
};

const Program terrain_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_BEACH] = {"terrain.vert", "terrain.frag", &land_layout, .define = "BEACH"},
    [PROGRAM_VERGE] = {"terrain.vert", "terrain.frag", &land_layout, .define = "VERGE"},
    [PROGRAM_MEADOW] = {"terrain.vert", "terrain.frag", &land_layout},
    [PROGRAM_HILLS] = {"hills.vert", "hills.frag", &land_layout},
    [PROGRAM_RAINY_VERGE] = {"terrain.vert", "terrain.frag", &land_layout, .define = "RAIN"},
    [PROGRAM_DUNES] = {"hills.vert", "hills.frag", &land_layout, .define = "DUNES"},
    [PROGRAM_STONE] = {"stone.vert", "stone.frag", &stone_layout, .variants = ALSO_SUBMERGED},
    [PROGRAM_PLAIN_STONE] = {"stone.vert", "plain_stone.frag", &stone_layout,
                             .define = "PER_VERTEX", .variants = ALSO_SUBMERGED | ALSO_SHADOW},
    [PROGRAM_BED] = {"bed.vert", "bed.frag", &plain_layout, .variants = ALSO_SUBMERGED},
    [PROGRAM_WEED] = {"weed.vert", "weed.frag", &weed_layout,
                      .variants = ALSO_SUBMERGED | ALSO_SHADOW},
};

void terrain_pass_build(TerrainPass *pass, const DrawContext *context) {
    land_build(&pass->land, context);
    bed_build(&pass->bed, context);
    stones_build(&pass->stones, context);
    ground_map_build(&pass->ground_map, &context->world->terrain);
    texture_bind(&pass->ground_map, UNIT_GROUND);
    texture_create(&pass->foam, &(TextureDesc){FOAM_GRID, FOAM_GRID, .format = FORMAT_RGBA8}, NULL);
    texture_bind(&pass->foam, UNIT_FOAM);
}

/* Red is the foam's cover. Along the waterline, green is the swash's height and blue the wet
 * sand's, as shares of the highest. */
void terrain_pass_update(TerrainPass *pass, const DrawContext *context) {
    const Foam *foam = &context->world->foam;
    for (int row = 0; row < FOAM_GRID; row++)
        for (int column = 0; column < FOAM_GRID; column++) {
            uint8_t *texel = pass->foam_texels[row * FOAM_GRID + column];
            texel[0] = (uint8_t)(255 * foam->cover[row][column]);
            texel[1] = texel[2] = texel[3] = 0;
        }
    for (const ShoreCell *shore = foam->shore; shore < foam->shore + foam->shore_count; shore++) {
        pass->foam_texels[shore->cell][1] = (uint8_t)(255 * shore->run_up / HIGHEST_RUN_UP);
        pass->foam_texels[shore->cell][2] = (uint8_t)(255 * shore->wet_height / HIGHEST_RUN_UP);
    }
    texture_update(&pass->foam, 0, FOAM_GRID, pass->foam_texels, FOAM_GRID);
}

static void draw_land(const TerrainPass *pass, const DrawContext *context) {
    const Terrain *terrain = &context->world->terrain;
    int verge = context->scene.wetness > SOAKING_WETNESS ? PROGRAM_RAINY_VERGE : PROGRAM_VERGE;
    const int programs[BAND_COUNT] = {PROGRAM_BEACH, verge, PROGRAM_MEADOW,
                                      terrain->ground == GROUND_DESERT ? PROGRAM_DUNES
                                                                       : PROGRAM_HILLS};
    texture_bind(&context->art->textures[ART_GROUND], UNIT_DETAIL);
    for (int band = 0; band < BAND_COUNT; band++) {
        const Shader *shader = programs_use(context->programs, &terrain_programs[programs[band]]);
        shader_set_vec2(shader, "open_water", on_ground(terrain->level.open_water));
        culled_mesh_draw(&pass->land, band, context->frustum);
    }
}

void terrain_pass_draw(TerrainPass *pass, const DrawContext *context) {
    /* On low, the water's own shader paints the bed for an eye above it. */
    bool has_bed = context->quality != QUALITY_LOW || context->from_below;
    bool is_textured =
        context->variant == VARIANT_AIR || (context->variant == VARIANT_SUBMERGED && has_bed);
    stones_draw(&pass->stones, context,
                &terrain_programs[is_textured ? PROGRAM_STONE : PROGRAM_PLAIN_STONE],
                &terrain_programs[PROGRAM_PLAIN_STONE]);
    if (context->variant == VARIANT_AIR) {
        draw_land(pass, context);
        return;
    }
    if (!has_bed) return;
    if (context->quality == QUALITY_LOW && context->variant == VARIANT_SHADOW) return;
    programs_use(context->programs, &terrain_programs[PROGRAM_WEED]);
    bed_draw_weed(&pass->bed, context);
    if (context->variant == VARIANT_SHADOW) return;
    programs_use(context->programs, &terrain_programs[PROGRAM_BED]);
    mesh_draw(&pass->bed.floor);
}

void terrain_pass_free(TerrainPass *pass) {
    mesh_free(&pass->land.mesh);
    bed_free(&pass->bed);
    stones_free(&pass->stones);
    texture_free(&pass->ground_map);
    texture_free(&pass->foam);
}
