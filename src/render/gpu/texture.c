#include "render/gpu/texture.h"

#include "base/embedded.h"

static const char *const sampler_names[UNIT_COUNT] = {
    [UNIT_OVERLAY] = "overlay_texture",
    [UNIT_PEBBLES] = "pebbles_texture",
    [UNIT_GROUND] = "ground_texture",
    [UNIT_NOISE] = "noise_texture",
    [UNIT_CLOUDS] = "clouds_texture",
    [UNIT_SKYLINE] = "skyline_texture",
    [UNIT_PLANTS] = "plants_texture",
    [UNIT_PLANT_NORMALS] = "plant_normals_texture",
    [UNIT_TUFTS] = "tufts_texture",
    [UNIT_PUFFS] = "puffs_texture",
    [UNIT_SHADE] = "shade_texture",
    [UNIT_MIRROR] = "mirror_texture",
    [UNIT_RELIEF] = "relief_texture",
    [UNIT_SWELL] = "swell_texture",
    [UNIT_DEPTH] = "depth_texture",
    [UNIT_MODEL] = "model_texture",
    [UNIT_SOURCE] = "source_texture",
    [UNIT_BLOOM] = "bloom_texture",
    [UNIT_SLIDE] = "slide_texture",
    [UNIT_NEXT_SLIDE] = "next_slide_texture",
};

void texture_bind(Unit unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

GLuint texture_create(const TextureDesc *desc, int width, int height, const void *pixels) {
    GLuint texture;
    glGenTextures(1, &texture);
    texture_bind(desc->unit, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S,
                    desc->repeat_across ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T,
                    desc->repeat_down ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    desc->mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    GLint format = desc->format ? (GLint)desc->format : GL_RGBA8;
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    if (desc->mipmaps) glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

bool texture_decode(Picture *picture, const char *name, Error *error) {
    const EmbeddedFile *file = embedded_find(embedded_data, name);
    if (!file) return error_set(error, "%s: no such texture", name);
    return picture_decode(picture, file->bytes, file->size, name, error);
}

GLuint texture_load(const TextureDesc *desc, const char *colour, const char *alpha, Error *error) {
    Picture picture = {0}, opacity = {0};
    GLuint texture = 0;
    if (texture_decode(&picture, colour, error) &&
        (!alpha || texture_decode(&opacity, alpha, error))) {
        for (size_t i = 0; i < (size_t)opacity.width * (size_t)opacity.height; i++)
            picture.pixels[4 * i + 3] = opacity.pixels[4 * i];
        texture = texture_create(desc, picture.width, picture.height, picture.pixels);
    }
    picture_free(&picture);
    picture_free(&opacity);
    return texture;
}

void texture_filter(Filter filter) {
    bool anisotropic = filter == FILTER_ANISOTROPIC && GLAD_GL_EXT_texture_filter_anisotropic;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    filter == FILTER_NEAREST_LEVEL ? GL_LINEAR_MIPMAP_NEAREST
                                                   : GL_LINEAR_MIPMAP_LINEAR);
    if (GLAD_GL_EXT_texture_filter_anisotropic)
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropic ? 8 : 1);
    /* A plain filter blurs the ground by its most squashed direction; a finer level makes up. */
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, anisotropic ? 0 : -0.9f);
}

void texture_connect(GLuint program) {
    glUseProgram(program);
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        glUniform1i(glGetUniformLocation(program, sampler_names[unit]), unit);
}
