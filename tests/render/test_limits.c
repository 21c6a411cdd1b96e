/* A software renderer that offers no more than OpenGL 3.3 promises. check_shaders.py counts what
 * the shaders need with and without the relay of uniforms. */
#include "render/harness.h"

#include <gl.h>
#include <string.h>

static GLint real_outputs, most_outputs;
static bool relayed;
static PFNGLGETINTEGERVPROC real_get_integer;
static PFNGLSHADERSOURCEPROC real_shader_source;

static void GLAD_API_PTR get_integer(GLenum name, GLint *value) {
    real_get_integer(name, value);
    if (name != GL_MAX_VERTEX_OUTPUT_COMPONENTS) return;
    real_outputs = *value;
    *value = most_outputs;
}

static void GLAD_API_PTR shader_source(GLuint shader, GLsizei count, const GLchar *const *texts,
                                       const GLint *lengths) {
    for (int i = 0; i < count; i++) relayed |= strstr(texts[i], "relayed_") != NULL;
    real_shader_source(shader, count, texts, lengths);
}

static void *replace_function(const char *name, void *real) {
    if (strcmp(name, "glGetIntegerv") == 0) {
        real_get_integer = (PFNGLGETINTEGERVPROC)real;
        return (void *)get_integer;
    }
    if (strcmp(name, "glShaderSource") != 0) return real;
    real_shader_source = (PFNGLSHADERSOURCEPROC)real;
    return (void *)shader_source;
}

static void draw_with_limit(GLint outputs, Screenshot *shot) {
    most_outputs = outputs;
    relayed = false;
    harness_replace_function = replace_function;
    harness_open("Apple Software Renderer", NULL);
    assert_true(renderer_is_software(harness.renderer));
    harness_reset(NULL);
    harness_draw(shot);
    harness_close(NULL);
}

static void the_scene_is_relayed_only_where_there_is_room_and_looks_the_same(void **state) {
    (void)state;
    static Screenshot least, roomy;
    draw_with_limit(64, &least);
    assert_false(relayed);
    if (real_outputs < 128) return; /* this driver has no more to give */

    draw_with_limit(128, &roomy);
    assert_true(relayed);
    assert_true(shot_change(&least, &roomy) < 0.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scene_is_relayed_only_where_there_is_room_and_looks_the_same)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
