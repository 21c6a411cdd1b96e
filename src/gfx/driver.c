#include "gfx/driver.h"

#include "base/array.h"
#include "base/integers.h"

#include <string.h>

/* A relayed block and a program's own outputs need this many. OpenGL 3.3 promises only 64. */
enum { RELAY_COMPONENTS = 128 };

/* From WEBGL_debug_renderer_info. A browser's GL_RENDERER names only the browser. */
enum { UNMASKED_RENDERER = 0x9246 };

static bool software, es, webgl;

static GLADapiproc find_function(void *find, const char *name) {
    return (GLADapiproc)(*(void *(**)(const char *))find)(name);
}

static bool has_extension(const char *name) {
    for (int i = 0, count = driver_limit(GL_NUM_EXTENSIONS); i < count; i++)
        if (strcmp((const char *)glGetStringi(GL_EXTENSIONS, (GLuint)i), name) == 0) return true;
    return false;
}

static bool names_software(const char *renderer) {
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                        "Basic Render"};
    for (int i = 0; renderer && i < ARRAY_COUNT(names); i++)
        if (strstr(renderer, names[i])) return true;
    return false;
}

bool driver_load(void *(*find_gl_function)(const char *name), Error *error) {
    int version = gladLoadGLES2UserPtr(find_function, (void *)&find_gl_function);
    const char *text = version ? (const char *)glGetString(GL_VERSION) : "";
    es = strstr(text, "OpenGL ES") == text;
    webgl = strstr(text, "WebGL");
    if (version < (es ? GLAD_MAKE_VERSION(3, 0) : GLAD_MAKE_VERSION(3, 3)))
        return error_set(error, "OpenGL 3.3 or OpenGL ES 3.0 is needed, and this graphics driver "
                                "has an older one");
    bool is_masked = webgl && has_extension("GL_WEBGL_debug_renderer_info");
    software =
        names_software((const char *)glGetString(is_masked ? UNMASKED_RENDERER : GL_RENDERER));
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

bool driver_is_es(void) {
    return es;
}

bool driver_has_float_targets(void) {
    return !es || GLAD_GL_EXT_color_buffer_float || GLAD_GL_EXT_color_buffer_half_float;
}

GLenum driver_take_error(void) {
    return webgl ? GL_NO_ERROR : glGetError();
}

int driver_samples(int wanted, TextureFormat format) {
    if (software) return 0;
    int samples = int_min(wanted, driver_limit(GL_MAX_SAMPLES));
    if (!es) return samples;
    GLint most = 0; /* in OpenGL ES, a floating-point format may allow fewer, or none */
    glGetInternalformativ(GL_RENDERBUFFER, texture_internal_format(format), GL_SAMPLES, 1, &most);
    return int_min(samples, most);
}

bool driver_reads_back_early(void) {
    return !software && !webgl;
}

bool driver_has_anisotropic_filtering(void) {
    return !software && GLAD_GL_EXT_texture_filter_anisotropic;
}

bool driver_prefers_small_textures(void) {
    return software;
}

TextureFormat driver_upscale_format(void) {
    return software && !es ? FORMAT_BGRA8 : FORMAT_RGBA8;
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
