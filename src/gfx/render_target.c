#include "gfx/render_target.h"

#include <gl.h>
#include <stddef.h>

static void attach(GLuint renderbuffer, GLenum format, GLenum attachment,
                   const RenderTarget *canvas) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, canvas->width, canvas->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

bool render_target_allocate(RenderTarget *canvas, int width, int height, Error *error) {
    GLint limit;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &limit);
    if (width > limit || height > limit)
        return error_set(error, "cannot draw %dx%d pixels: this OpenGL driver's limit is %d a side",
                         width, height, limit);
    render_target_free(canvas);
    *canvas = (RenderTarget){.width = width, .height = height};
    glGenFramebuffers(1, &canvas->framebuffer);
    glGenRenderbuffers(1, &canvas->colour);
    glGenRenderbuffers(1, &canvas->depth);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    attach(canvas->colour, GL_RGBA8, GL_COLOR_ATTACHMENT0, canvas);
    attach(canvas->depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT, canvas);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
           error_set(error, "cannot draw %dx%d pixels: out of graphics memory", width, height);
}

void render_target_free(RenderTarget *canvas) {
    if (!canvas->framebuffer) return;
    glDeleteFramebuffers(1, &canvas->framebuffer);
    glDeleteRenderbuffers(1, &canvas->colour);
    glDeleteRenderbuffers(1, &canvas->depth);
    *canvas = (RenderTarget){0};
}

void render_target_bind(const RenderTarget *canvas) {
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    glViewport(0, 0, canvas->width, canvas->height);
}

void render_target_read(const RenderTarget *canvas, uint8_t *pixels) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, canvas->framebuffer);
    glReadPixels(0, 0, canvas->width, canvas->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    /* OpenGL gives the bottom row first. */
    size_t pitch = (size_t)canvas->width * 4;
    uint8_t *top = pixels, *bottom = pixels + (size_t)(canvas->height - 1) * pitch;
    for (; top < bottom; top += pitch, bottom -= pitch)
        for (size_t i = 0; i < pitch; i++) {
            uint8_t byte = top[i];
            top[i] = bottom[i];
            bottom[i] = byte;
        }
}
