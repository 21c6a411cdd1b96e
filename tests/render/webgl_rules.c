#include "render/webgl_rules.h"

#include "gfx/driver.h"
#include "unit.h"

static PFNGLDRAWARRAYSPROC real_draw_arrays;
static PFNGLDRAWARRAYSINSTANCEDPROC real_draw_arrays_instanced;
static PFNGLDRAWELEMENTSINSTANCEDPROC real_draw_elements_instanced;

static GLint describe_attachment(GLenum attachment, GLenum name) {
    GLint value = 0;
    glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, name, &value);
    return value;
}

static GLint attached_texture(GLenum attachment) {
    if (describe_attachment(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_TEXTURE)
        return 0;
    return describe_attachment(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
}

/* These hold even for a sampler that this draw call never reads. */
static void check_sampler(GLuint program, const char *name, bool is_shadow) {
    GLint unit, comparison;
    glGetUniformiv(program, glGetUniformLocation(program, name), &unit);
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    GLint texture = driver_limit(GL_TEXTURE_BINDING_2D);
    if (!texture) return;
    if (texture == attached_texture(GL_COLOR_ATTACHMENT0) ||
        texture == attached_texture(GL_DEPTH_ATTACHMENT))
        fail_msg("%s is being drawn on", name);
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, &comparison);
    if ((comparison != GL_NONE) != is_shadow) fail_msg("%s has the wrong kind of texture", name);
}

static void check_samplers(GLuint program) {
    GLint count, size, active = driver_limit(GL_ACTIVE_TEXTURE);
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        char name[64];
        GLenum type;
        glGetActiveUniform(program, i, sizeof name, NULL, &size, &type, name);
        if (type == GL_SAMPLER_2D || type == GL_SAMPLER_2D_SHADOW)
            check_sampler(program, name, type == GL_SAMPLER_2D_SHADOW);
    }
    glActiveTexture((GLenum)active);
}

static void check_uniform_block(GLuint program) {
    GLint count, needed, size;
    glGetProgramiv(program, GL_ACTIVE_UNIFORM_BLOCKS, &count);
    if (count == 0) return;
    glGetActiveUniformBlockiv(program, 0, GL_UNIFORM_BLOCK_DATA_SIZE, &needed);
    glGetBufferParameteriv(GL_UNIFORM_BUFFER, GL_BUFFER_SIZE, &size);
    assert_true(size >= needed);
}

static void check_draw(void) {
    GLuint program = (GLuint)driver_limit(GL_CURRENT_PROGRAM);
    check_samplers(program);
    check_uniform_block(program);
    if (!driver_has_float_targets() && attached_texture(GL_COLOR_ATTACHMENT0))
        assert_int_equal(
            describe_attachment(GL_COLOR_ATTACHMENT0, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE),
            GL_UNSIGNED_NORMALIZED);
}

static void GLAD_API_PTR draw_arrays(GLenum mode, GLint first, GLsizei count) {
    check_draw();
    real_draw_arrays(mode, first, count);
}

static void GLAD_API_PTR draw_arrays_instanced(GLenum mode, GLint first, GLsizei count,
                                               GLsizei instances) {
    check_draw();
    real_draw_arrays_instanced(mode, first, count, instances);
}

static void GLAD_API_PTR draw_elements_instanced(GLenum mode, GLsizei count, GLenum type,
                                                 const void *indices, GLsizei instances) {
    check_draw();
    real_draw_elements_instanced(mode, count, type, indices, instances);
}

void enforce_webgl_rules(void) {
    real_draw_arrays = glDrawArrays;
    real_draw_arrays_instanced = glDrawArraysInstanced;
    real_draw_elements_instanced = glDrawElementsInstanced;
    glDrawArrays = draw_arrays;
    glDrawArraysInstanced = draw_arrays_instanced;
    glDrawElementsInstanced = draw_elements_instanced;
}
