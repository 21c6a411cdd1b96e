#include "render/overlay/overlay.h"

#include "render/gpu/mesh.h"
#include "render/gpu/texture.h"
#include "render/shader.h"

#include <stddef.h>
#include <stdlib.h>

struct Overlay {
    GLuint program, vertex_array, vertices, indices, atlas;
    GLint canvas_size;
};

static void describe_attribute(GLuint location, GLint count, GLenum type, size_t offset) {
    glEnableVertexAttribArray(location);

    glVertexAttribPointer(location, count, type, GL_TRUE, sizeof(OverlayVertex),
                          mesh_offset(offset));
}

static void create_buffers(Overlay *overlay) {
    static const uint16_t corners[6] = {0, 2, 1, 1, 2, 3};
    uint16_t indices[QUAD_CAPACITY * 6];
    for (int i = 0; i < QUAD_CAPACITY * 6; i++) indices[i] = (uint16_t)(i / 6 * 4 + corners[i % 6]);

    glGenVertexArrays(1, &overlay->vertex_array);
    glGenBuffers(1, &overlay->vertices);
    glGenBuffers(1, &overlay->indices);
    glBindVertexArray(overlay->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, overlay->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, overlay->vertices);
    glBufferData(GL_ARRAY_BUFFER, sizeof(OverlayVertex[QUAD_CAPACITY][4]), NULL, GL_STREAM_DRAW);
    describe_attribute(0, 4, GL_FLOAT, offsetof(OverlayVertex, position));
    describe_attribute(1, 4, GL_FLOAT, offsetof(OverlayVertex, local));
    describe_attribute(2, 4, GL_FLOAT, offsetof(OverlayVertex, radius));
    describe_attribute(3, 4, GL_UNSIGNED_BYTE, offsetof(OverlayVertex, colour));
    glBindVertexArray(0);
}

static void create_atlas(Overlay *overlay) {
    glGenTextures(1, &overlay->atlas);
    glBindTexture(GL_TEXTURE_2D, overlay->atlas);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, ATLAS_SIDE, ATLAS_SIDE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

Overlay *overlay_create(Error *error) {
    Overlay *overlay = calloc(1, sizeof *overlay);
    if (!overlay) {
        error_set(error, "out of memory for the overlay");
        return NULL;
    }
    overlay->program =
        shader_build(&(ShaderDesc){.vertex = "overlay.vert", .fragment = "overlay.frag"}, error);
    if (!overlay->program) {
        free(overlay);
        return NULL;
    }
    overlay->canvas_size = glGetUniformLocation(overlay->program, "canvas_size");
    create_buffers(overlay);
    create_atlas(overlay);
    return overlay;
}

void overlay_destroy(Overlay *overlay) {
    if (!overlay) return;
    glDeleteProgram(overlay->program);
    glDeleteVertexArrays(1, &overlay->vertex_array);
    glDeleteBuffers(1, &overlay->vertices);
    glDeleteBuffers(1, &overlay->indices);
    glDeleteTextures(1, &overlay->atlas);
    free(overlay);
}

static void upload_new_glyphs(Atlas *atlas) {
    if (atlas->dirty_top == atlas->dirty_bottom) return;
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, atlas->dirty_top, ATLAS_SIDE,
                    atlas->dirty_bottom - atlas->dirty_top, GL_RED, GL_UNSIGNED_BYTE,
                    atlas->pixels[atlas->dirty_top]);
    atlas->dirty_top = atlas->dirty_bottom;
}

bool overlay_draw(Overlay *overlay, QuadBatch *batch, Error *error) {
    if (batch->quad_count == 0) return true;
    glActiveTexture(GL_TEXTURE0 + UNIT_OVERLAY);
    glBindTexture(GL_TEXTURE_2D, overlay->atlas);
    upload_new_glyphs(batch->atlas);
    glBindBuffer(GL_ARRAY_BUFFER, overlay->vertices);
    glBufferSubData(GL_ARRAY_BUFFER, 0, (GLsizeiptr)(batch->quad_count * sizeof batch->quads[0]),
                    batch->quads);

    glUseProgram(overlay->program);
    glUniform2f(overlay->canvas_size, (float)batch->width, (float)batch->height);
    glBindVertexArray(overlay->vertex_array);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDrawElements(GL_TRIANGLES, batch->quad_count * 6, GL_UNSIGNED_SHORT, NULL);
    glDisable(GL_BLEND);
    glBindVertexArray(0);

    GLenum code = glGetError();
    return code == GL_NO_ERROR || error_set(error, "OpenGL error 0x%04x in the overlay", code);
}
