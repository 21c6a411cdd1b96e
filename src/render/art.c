/* The painted textures of the range, which tools/art makes. */
#include "render/art.h"
#include "base/array.h"
#include "gfx/driver.h"

#define ANISOTROPY 8.0f

typedef enum { USE_SKY, USE_SPRITE, USE_GROUND, USE_PATTERN } TextureUse;

/* The large ones come early, so that the rest are decoded in the memory that those leave. */
static const struct {
    const char *colour, *alpha;
    TextureUnit unit;
    TextureUse use;
} pictures[] = {
    [ART_TARGET] = {"target.jpg", NULL, UNIT_MODEL, USE_SPRITE},
    [ART_CRATE] = {"crate.jpg", NULL, UNIT_MODEL, USE_PATTERN},
    [ART_GROUND] = {"ground.jpg", NULL, UNIT_DETAIL, USE_GROUND},
    [ART_CLOUDS] = {"clouds.jpg", "clouds_alpha.jpg", UNIT_CLOUDS, USE_SKY},
    {"pebbles.jpg", "pebbles_alpha.jpg", UNIT_PEBBLES, USE_GROUND},
    {"smoke.jpg", "smoke_alpha.jpg", UNIT_SMOKE, USE_SPRITE},
    {"froth.jpg", NULL, UNIT_FROTH, USE_GROUND},
    {"noise.jpg", NULL, UNIT_NOISE, USE_PATTERN},
};

bool art_decode(Picture *picture, const char *colour, const char *alpha, Error *error) {
    Picture opacity = {0};
    *picture = (Picture){0};
    if (!picture_embedded(picture, colour, error) ||
        (alpha && !picture_embedded(&opacity, alpha, error))) {
        picture_free(picture);
        return false;
    }
    for (size_t i = 0; i < (size_t)opacity.width * (size_t)opacity.height; i++)
        picture->pixels[4 * i + 3] = opacity.pixels[4 * i];
    picture_free(&opacity);
    return true;
}

/* Small textures have sprites of half the size, and read one mipmap level instead of two. So does
 * the ground wherever filtering is dear, since it fills so much of the view. */
static void upload(Texture *texture, Picture *picture, TextureUse use, ProgramOptions options) {
    if (options.small_textures && use == USE_SPRITE)
        texture_halve_pixels(picture->pixels, &picture->width, &picture->height);
    TextureDesc desc = {picture->width,
                        picture->height,
                        FORMAT_RGBA8,
                        .repeat_across = use != USE_SPRITE,
                        .repeat_down = use == USE_GROUND || use == USE_PATTERN,
                        .mipmaps = use != USE_SKY};
    texture_create(texture, &desc, picture->pixels);
    if (!desc.mipmaps) return;
    driver_generate_mipmaps(picture->pixels, picture->width, picture->height);
    if (options.anisotropic_filtering && use == USE_GROUND)
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, ANISOTROPY);
    if (options.small_textures || (use == USE_GROUND && !options.anisotropic_filtering))
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

bool art_load(Art *art, ProgramOptions options, Error *error) {
    if (art->white.id && art->is_small == options.small_textures) return true;
    art_free(art);
    art->is_small = options.small_textures;
    for (int i = 0; i < ARRAY_COUNT(pictures); i++) {
        Picture picture;
        if (!art_decode(&picture, pictures[i].colour, pictures[i].alpha, error)) return false;
        upload(&art->textures[i], &picture, pictures[i].use, options);
        texture_bind(&art->textures[i], pictures[i].unit);
        if (i == ART_CLOUDS) {
            for (int k = 0; k < 2; k++)
                texture_halve_pixels(picture.pixels, &picture.width, &picture.height);
            upload(&art->textures[ART_COARSE_CLOUDS], &picture, USE_SKY, options);
        }
        picture_free(&picture);
    }
    texture_create(&art->white, &(TextureDesc){.width = 1, .height = 1},
                   (const uint8_t[]){255, 255, 255, 255});
    return true;
}

void art_free(Art *art) {
    for (int i = 0; i < ART_CAPACITY; i++) texture_free(&art->textures[i]);
    texture_free(&art->white);
}
