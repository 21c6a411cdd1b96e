#include "render/gpu/texture.h"

static const char *const sampler_names[UNIT_COUNT] = {
    [UNIT_OVERLAY] = "overlay_texture", [UNIT_PEBBLES] = "pebbles_texture",
    [UNIT_GROUND] = "ground_texture",   [UNIT_NOISE] = "noise_texture",
    [UNIT_CLOUDS] = "clouds_texture",   [UNIT_SKYLINE] = "skyline_texture",
    [UNIT_PLANTS] = "plants_texture",   [UNIT_PLANT_NORMALS] = "plant_normals_texture",
    [UNIT_TUFTS] = "tufts_texture",     [UNIT_PUFFS] = "puffs_texture",
    [UNIT_SHADE] = "shade_texture",     [UNIT_MIRROR] = "mirror_texture",
    [UNIT_RELIEF] = "relief_texture",   [UNIT_SWELL] = "swell_texture",
    [UNIT_DEPTH] = "depth_texture",     [UNIT_MODEL] = "model_texture",
    [UNIT_SOURCE] = "source_texture",   [UNIT_BLOOM] = "bloom_texture",
    [UNIT_SLIDE] = "slide_texture",     [UNIT_NEXT_SLIDE] = "next_slide_texture",
};

void texture_bind(Unit unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

static GLuint create_empty(const TextureDesc *desc) {
    GLuint texture;
    glGenTextures(1, &texture);
    texture_bind(desc->unit, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S,
                    desc->repeat_across ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T,
                    desc->repeat_down ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    desc->mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    return texture;
}

GLuint texture_create(const TextureDesc *desc, int width, int height, const void *pixels) {
    GLuint texture = create_empty(desc);
    GLint format = desc->format ? (GLint)desc->format : GL_RGBA8;
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    if (desc->mipmaps) glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

static void halve(Picture *picture) {
    size_t pitch = 4 * (size_t)picture->width;
    picture->width /= 2;
    picture->height /= 2;
    uint8_t *out = picture->pixels;
    for (size_t y = 0; y < (size_t)picture->height; y++) {
        const uint8_t *in = picture->pixels + 2 * y * pitch;
        for (int x = 0; x < picture->width; x++, in += 8)
            for (size_t k = 0; k < 4; k++)
                *out++ = (uint8_t)((in[k] + in[k + 4] + in[k + pitch] + in[k + pitch + 4] + 2) / 4);
    }
}

/* A software renderer compiles a shader to make mipmaps, which takes longer than making them. */
static GLuint create_with_levels(const TextureDesc *desc, Picture *picture) {
    GLuint texture = create_empty(desc);
    for (int level = 0;; level++, halve(picture)) {
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, picture->width, picture->height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, picture->pixels);
        if (desc->mipmaps && picture->width > 1 && picture->height > 1) continue;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, level);
        return texture;
    }
}

GLuint texture_load(const TextureDesc *desc, const char *colour, const char *alpha, Error *error) {
    Picture picture = {0}, opacity = {0};
    bool decoded = picture_embedded(&picture, colour, error) &&
                   (!alpha || picture_embedded(&opacity, alpha, error));
    for (size_t i = 0; decoded && i < (size_t)opacity.width * (size_t)opacity.height; i++)
        picture.pixels[4 * i + 3] = opacity.pixels[4 * i];
    picture_free(&opacity);
    if (decoded && desc->halved) halve(&picture);
    GLuint texture = decoded ? create_with_levels(desc, &picture) : 0;
    picture_free(&picture);
    return texture;
}

void texture_connect(GLuint program) {
    glUseProgram(program);
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        glUniform1i(glGetUniformLocation(program, sampler_names[unit]), unit);
}
