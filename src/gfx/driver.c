#include "gfx/driver.h"

#include "gfx/texture.h"

#include <string.h>

/* A relayed block and a program's own outputs need this many. OpenGL 3.3 promises only 64. */
enum { RELAY_COMPONENTS = 128 };

static bool software;

static GLADapiproc find_function(void *find, const char *name) {
    return (GLADapiproc)(*(void *(**)(const char *))find)(name);
}

bool driver_load(void *(*find_gl_function)(const char *name), Error *error) {
    if (gladLoadGLUserPtr(find_function, (void *)&find_gl_function) < GLAD_MAKE_VERSION(3, 3))
        return error_set(
            error, "OpenGL 3.3 or later is needed, and this graphics driver has an older one");
    const char *name = (const char *)glGetString(GL_RENDERER);
    software = strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "Software") ||
               strstr(name, "Basic Render");
    return true;
}

int driver_limit(GLenum name) {
    GLint limit = 0;
    glGetIntegerv(name, &limit);
    return limit;
}

bool driver_is_software(void) {
    return software;
}

int driver_samples(int wanted) {
    return software ? 0 : wanted;
}

bool driver_has_anisotropic_filtering(void) {
    return !software && GLAD_GL_EXT_texture_filter_anisotropic;
}

bool driver_prefers_small_textures(void) {
    return software;
}

void driver_flush_early(void) {
    if (software) glFlush();
}

void driver_generate_mipmaps(uint8_t *pixels, int width, int height) {
    if (!software) {
        glGenerateMipmap(GL_TEXTURE_2D);
        return;
    }
    int level = 0;
    while (width > 1 && height > 1) {
        texture_halve_pixels(pixels, &width, &height);
        glTexImage2D(GL_TEXTURE_2D, ++level, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     pixels);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, level);
}

bool driver_relays_uniforms(void) {
    return software && driver_limit(GL_MAX_VERTEX_OUTPUT_COMPONENTS) >= RELAY_COMPONENTS &&
           driver_limit(GL_MAX_FRAGMENT_INPUT_COMPONENTS) >= RELAY_COMPONENTS;
}

void driver_begin_relay(ShaderSource *source, const UniformField *fields, GLenum stage) {
    for (const UniformField *field = fields; field->name; field++)
        if (stage == GL_VERTEX_SHADER)
            shader_append(source, "flat out %s relayed_%s;\n", field->type, field->name);
        else
            shader_append(source, "flat in %s relayed_%s;\n#define %s relayed_%s\n", field->type,
                          field->name, field->name, field->name);
    if (stage == GL_VERTEX_SHADER) shader_append(source, "#define main own_main\n");
}

void driver_end_relay(ShaderSource *source, const UniformField *fields) {
    shader_append(source, "\n#undef main\nvoid main() {\nown_main();\n");
    for (const UniformField *field = fields; field->name; field++)
        shader_append(source, "relayed_%s = %s;\n", field->name, field->name);
    shader_append(source, "}\n");
}
