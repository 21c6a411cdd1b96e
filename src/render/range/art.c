#include "render/range/art.h"

typedef enum { SKY, SPRITE, GROUND, PATTERN } Use;

/* The large ones come early, so that the rest are decoded in the memory that those leave. */
static const struct {
    const char *colour, *alpha;
    Unit unit;
    Use use;
} pictures[ART_COUNT] = {
    [ART_TARGET] = {"target.jpg", NULL, UNIT_MODEL, SPRITE},
    [ART_CRATE] = {"crate.jpg", NULL, UNIT_MODEL, PATTERN},
    {"plants.jpg", "plants_alpha.jpg", UNIT_PLANTS, SPRITE},
    {"clouds.jpg", "clouds_alpha.jpg", UNIT_CLOUDS, SKY},
    {"tufts.jpg", "tufts_alpha.jpg", UNIT_TUFTS, SPRITE},
    {"pebbles.jpg", "pebbles_alpha.jpg", UNIT_PEBBLES, GROUND},
    {"puffs.jpg", "puffs_alpha.jpg", UNIT_PUFFS, SPRITE},
    {"plants_normal.jpg", NULL, UNIT_PLANT_NORMALS, SPRITE},
    {"ground.jpg", NULL, UNIT_GROUND, GROUND},
    {"noise.jpg", NULL, UNIT_NOISE, PATTERN},
};

/* Anisotropic filtering is nearly free in hardware, and many times slower in software. A plain
 * filter blurs the ground by its most squashed direction, which a finer level makes up for. */
static void choose_filter(Use use, bool software, bool frugal) {
    bool anisotropic = use == GROUND && !software && GLAD_GL_EXT_texture_filter_anisotropic;
    if (anisotropic)
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    else
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS,
                        (use == GROUND ? -0.9f : -0.6f) + (frugal ? 0.45f : 0));
    if (frugal) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

bool art_load(Art *art, Quality quality, bool software, Error *error) {
    /* In software, textures take the program's own memory, and large ones miss the cache. */
    bool frugal = software && quality == QUALITY_LOW;
    if (art->textures[ART_COUNT - 1] && art->frugal == frugal) return true;
    art_free(art);
    art->frugal = frugal;
    for (int i = 0; i < ART_COUNT; i++) {
        Use use = pictures[i].use;
        TextureDesc desc = {.unit = pictures[i].unit,
                            .repeat_across = use != SPRITE,
                            .repeat_down = use == GROUND || use == PATTERN,
                            .mipmaps = use != SKY,
                            .halved = frugal && use == SPRITE};
        art->textures[i] = texture_load(&desc, pictures[i].colour, pictures[i].alpha, error);
        if (!art->textures[i]) return false;
        if (desc.mipmaps) choose_filter(use, software, frugal);
    }
    return true;
}

void art_free(Art *art) {
    glDeleteTextures(ART_COUNT, art->textures);
    *art = (Art){0};
}
