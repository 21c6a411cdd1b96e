#include "gfx/texture.h"

#include <gl.h>
#include <stddef.h>

enum { BGRA = 0x80e1 }; /* not in OpenGL ES */

/* OpenGL ES converts nothing, and takes only these combinations. */
static const struct {
    GLenum internal, channels, type;
} formats[] = {
    [FORMAT_RGBA8] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
    [FORMAT_BGRA8] = {GL_RGBA, BGRA, GL_UNSIGNED_BYTE}, /* unsized, so it is kept as given */
    [FORMAT_RG8] = {GL_RG8, GL_RG, GL_UNSIGNED_BYTE},
    [FORMAT_R8] = {GL_R8, GL_RED, GL_UNSIGNED_BYTE},
    [FORMAT_RGB10_A2] = {GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV},
    [FORMAT_R16F] = {GL_R16F, GL_RED, GL_FLOAT},
    [FORMAT_RGBA16F] = {GL_RGBA16F, GL_RGBA, GL_FLOAT},
    [FORMAT_DEPTH16] = {GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT},
    [FORMAT_DEPTH24] = {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT},
};

unsigned texture_internal_format(TextureFormat format) {
    return formats[format].internal;
}

void texture_bind(const Texture *texture, int unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture->id);
}

void texture_bind_for_comparison(const Texture *texture, int unit) {
    texture_bind(texture, unit);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

void texture_create(Texture *texture, const TextureDesc *desc, const void *texels) {
    texture_free(texture);
    *texture = (Texture){0, desc->width, desc->height, desc->format};
    glGenTextures(1, &texture->id);
    texture_bind(texture, 0);
    GLint filter = formats[desc->format].channels == GL_DEPTH_COMPONENT ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    desc->mipmaps ? GL_LINEAR_MIPMAP_LINEAR : filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S,
                    desc->repeat_across ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T,
                    desc->repeat_down ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)formats[desc->format].internal, desc->width, desc->height,
                 0, formats[desc->format].channels, formats[desc->format].type, texels);
}

void texture_update(const Texture *texture, int first_row, int rows, const void *texels,
                    int stride) {
    texture_bind(texture, 0);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, stride);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first_row, texture->width, rows,
                    formats[texture->format].channels, formats[texture->format].type, texels);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void texture_free(Texture *texture) {
    if (texture->id) glDeleteTextures(1, &texture->id);
    *texture = (Texture){0};
}

void texture_halve_pixels(uint8_t *pixels, int *width, int *height) {
    size_t pitch = 4 * (size_t)*width;
    int columns = *width /= 2, rows = *height /= 2;
    uint8_t *out = pixels;
    for (size_t y = 0; y < (size_t)rows; y++) {
        const uint8_t *in = pixels + 2 * y * pitch;
        for (int x = 0; x < columns; x++, in += 8)
            for (size_t k = 0; k < 4; k++)
                *out++ = (uint8_t)((in[k] + in[k + 4] + in[k + pitch] + in[k + pitch + 4] + 2) / 4);
    }
}
