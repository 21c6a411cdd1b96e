#include "gfx/render_target.h"

#include "gfx/driver.h"

#include <math.h>
#include <string.h>

static GLuint attach_buffer(const RenderTargetDesc *desc, TextureFormat format, GLenum attachment) {
    GLuint buffer;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, desc->samples,
                                     texture_internal_format(format), desc->width, desc->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static void attach_texture(Texture *texture, const RenderTargetDesc *desc, TextureFormat format,
                           GLenum attachment) {
    texture_create(texture, &(TextureDesc){desc->width, desc->height, .format = format}, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture->id, 0);
}

static void create(RenderTarget *target, const RenderTargetDesc *desc) {
    render_target_free(target);
    *target = (RenderTarget){desc->width, desc->height, .desc = *desc};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    if (desc->format == FORMAT_DEPTH16) {
        attach_texture(&target->depth, desc, desc->format, GL_DEPTH_ATTACHMENT);
        glDrawBuffers(1, (GLenum[]){GL_NONE});
        glReadBuffer(GL_NONE);
        return;
    }
    if (desc->samples > 0)
        target->colour_buffer = attach_buffer(desc, desc->format, GL_COLOR_ATTACHMENT0);
    else
        attach_texture(&target->colour, desc, desc->format, GL_COLOR_ATTACHMENT0);
    if (desc->depth == DEPTH_TEXTURE && desc->samples == 0)
        attach_texture(&target->depth, desc, FORMAT_DEPTH24, GL_DEPTH_ATTACHMENT);
    else if (desc->depth != DEPTH_NONE)
        target->depth_buffer = attach_buffer(desc, FORMAT_DEPTH24, GL_DEPTH_ATTACHMENT);
}

void render_target_bind(const RenderTarget *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}

void render_target_begin(RenderTarget *target, const RenderTargetDesc *desc) {
    const RenderTargetDesc *old = &target->desc;
    if (old->width != desc->width || old->height != desc->height || old->format != desc->format ||
        old->depth != desc->depth || old->samples != desc->samples)
        create(target, desc);
    render_target_bind(target);
}

bool render_target_allocate(RenderTarget *target, int width, int height, Error *error) {
    int limit = driver_limit(GL_MAX_RENDERBUFFER_SIZE);
    if (width > limit || height > limit)
        return error_set(error, "cannot draw %dx%d pixels: this OpenGL driver's limit is %d a side",
                         width, height, limit);
    create(target, &(RenderTargetDesc){width, height, FORMAT_RGBA8, .depth = DEPTH_BUFFER});
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
           error_set(error, "cannot draw %dx%d pixels: out of graphics memory", width, height);
}

void render_target_free(RenderTarget *target) {
    if (!target->framebuffer) return;
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(2, (GLuint[]){target->colour_buffer, target->depth_buffer});
    texture_free(&target->colour);
    texture_free(&target->depth);
    *target = (RenderTarget){0};
}

void render_target_copy(const RenderTarget *source, RenderTarget *copy) {
    RenderTargetDesc desc = source->desc;
    desc.samples = 0;
    if (desc.depth == DEPTH_BUFFER) desc.depth = DEPTH_NONE;
    render_target_begin(copy, &desc);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source->framebuffer);
    glBlitFramebuffer(0, 0, desc.width, desc.height, 0, 0, desc.width, desc.height,
                      (copy->colour.id ? GL_COLOR_BUFFER_BIT : 0) |
                          (copy->depth.id ? GL_DEPTH_BUFFER_BIT : 0),
                      GL_NEAREST);
}

void render_target_read(const RenderTarget *target, uint8_t *pixels) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    glReadPixels(0, 0, target->width, target->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    /* OpenGL gives the bottom row first. */
    size_t pitch = (size_t)target->width * 4;
    uint8_t spare[4096], *top = pixels, *bottom = pixels + (size_t)(target->height - 1) * pitch;
    for (; top < bottom; top += pitch, bottom -= pitch)
        for (size_t i = 0; i < pitch; i += sizeof spare) {
            size_t size = pitch - i < sizeof spare ? pitch - i : sizeof spare;
            memcpy(spare, top + i, size);
            memcpy(top + i, bottom + i, size);
            memcpy(bottom + i, spare, size);
        }
}

/* --- Reading back without waiting */

bool readback_allocate(Readback *readback, int width, int height, Error *error) {
    if (!render_target_allocate(&readback->target, width, height, error)) return false;
    if (!driver_reads_back_early()) return true;
    if (!readback->pixel_buffer) glGenBuffers(1, &readback->pixel_buffer);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, readback->pixel_buffer);
    glBufferData(GL_PIXEL_PACK_BUFFER, (GLsizeiptr)width * height * 4, NULL, GL_STREAM_READ);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    return true;
}

void readback_free(Readback *readback) {
    render_target_free(&readback->target);
    if (readback->pixel_buffer) glDeleteBuffers(1, &readback->pixel_buffer);
    *readback = (Readback){0};
}

void readback_copy(Readback *readback, const RenderTarget *source) {
    const RenderTarget *target = &readback->target;
    float scale = fminf((float)target->width / (float)source->width,
                        (float)target->height / (float)source->height);
    int left = (target->width - (int)lroundf(scale * (float)source->width)) / 2;
    int bottom = (target->height - (int)lroundf(scale * (float)source->height)) / 2;
    render_target_bind(target);
    glClearBufferfv(GL_COLOR, 0, (GLfloat[]){0, 0, 0, 1});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source->framebuffer);
    glBlitFramebuffer(0, 0, source->width, source->height, left, bottom, target->width - left,
                      target->height - bottom, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    render_target_bind(source);
}

static void read_into_buffer(const Readback *readback) {
    const RenderTarget *target = &readback->target;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, readback->pixel_buffer);
    glReadPixels(0, 0, target->width, target->height, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

void readback_start(const Readback *readback) {
    if (readback->pixel_buffer) read_into_buffer(readback);
    glFlush();
}

bool readback_finish(const Readback *readback, uint8_t *pixels, Error *error) {
    if (!readback->pixel_buffer) {
        render_target_read(&readback->target, pixels);
        return true;
    }
    size_t pitch = (size_t)readback->target.width * 4, rows = (size_t)readback->target.height;
    glBindBuffer(GL_PIXEL_PACK_BUFFER, readback->pixel_buffer);
    const uint8_t *mapped =
        glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, (GLsizeiptr)(pitch * rows), GL_MAP_READ_BIT);
    for (size_t y = 0; mapped && y < rows; y++)
        memcpy(pixels + y * pitch, mapped + (rows - 1 - y) * pitch, pitch);
    if (mapped) glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    return mapped || error_set(error, "cannot read a frame back: out of graphics memory");
}
