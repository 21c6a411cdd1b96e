#include "render/gpu/surface.h"

#include "base/integers.h"

static GLuint attach_renderbuffer(const SurfaceDesc *desc, GLenum format, GLenum attachment) {
    GLuint renderbuffer;
    GLint most_samples;
    glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, int_min(desc->samples, most_samples), format,
                                     desc->width, desc->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    return renderbuffer;
}

static void make(Surface *surface, const SurfaceDesc *desc) {
    surface_free(surface);
    surface->desc = *desc;
    glGenFramebuffers(1, &surface->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
    if (desc->samples > 0) {
        surface->colour = attach_renderbuffer(desc, desc->format, GL_COLOR_ATTACHMENT0);
    } else {
        TextureDesc texture = {.unit = desc->unit, .format = desc->format};
        surface->texture = texture_create(&texture, desc->width, desc->height, NULL);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                               surface->texture, 0);
    }
    if (desc->depth)
        surface->depth = attach_renderbuffer(desc, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

void surface_draw_on(Surface *surface, const SurfaceDesc *desc) {
    const SurfaceDesc *old = &surface->desc;
    if (old->width != desc->width || old->height != desc->height || old->format != desc->format ||
        old->samples != desc->samples)
        make(surface, desc);
    glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
    glViewport(0, 0, desc->width, desc->height);
}

void surface_free(Surface *surface) {
    if (!surface->framebuffer) return;
    glDeleteFramebuffers(1, &surface->framebuffer);
    glDeleteTextures(1, &surface->texture);
    glDeleteRenderbuffers(1, &surface->colour);
    glDeleteRenderbuffers(1, &surface->depth);
    *surface = (Surface){0};
}
