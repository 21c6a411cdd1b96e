/* The OpenGL layer, once as on a graphics card and once with its workarounds for software. */
#include "gfx/driver.h"
#include "gfx/render_target.h"
#include "platform/window.h"
#include "unit.h"

#include <cglm/struct.h>
#include <string.h>

enum { SIDE = 32 };

static Window *window;
static const char *driver_name;
static PFNGLGETSTRINGPROC real_get_string;
static RenderTarget target;
static Shader shader;
static Mesh mesh;
static uint8_t pixels[SIDE][SIDE][4];
static Error error;

static const GLubyte *GLAD_API_PTR get_string(GLenum name) {
    return name == GL_RENDERER ? (const GLubyte *)driver_name : real_get_string(name);
}

static void *find_gl_function(const char *name) {
    void *function = window_find_gl_function(name);
    if (strcmp(name, "glGetString") != 0) return function;
    real_get_string = (PFNGLGETSTRINGPROC)function;
    return (void *)get_string;
}

static int open_opengl(void **state) {
    (void)state;
    window = window_open(&(WindowDesc){.width = 1, .height = 1, .hidden = true}, &error);
    return !window || !driver_load(find_gl_function, &error) ||
           !render_target_allocate(&target, SIDE, SIDE, &error);
}

static int close_opengl(void **state) {
    (void)state;
    render_target_free(&target);
    shader_free(&shader);
    mesh_free(&mesh);
    window_close(window);
    return 0;
}

#define FULLSCREEN                                                                                 \
    "void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4. - 1., .5, 1); " \
    "}"

static bool build(const char *vertex, const char *fragment, ShaderDesc desc) {
    const EmbeddedFile files[] = {{"a.vert", vertex, 0},
                                  {"a.frag", fragment, 0},
                                  {"good.glsl", "// One.\nout vec4 result;\n", 0},
                                  {"bad.glsl", "#include \"good.glsl\"\n\nfloat x = absent;\n", 0},
                                  {0}};
    desc.vertex = "a.vert";
    desc.fragment = "a.frag";
    desc.files = files;
    shader_free(&shader);
    mesh_free(&mesh);
    return shader_create(&shader, &desc, &error);
}

static void read_pixels(void) {
    render_target_read(&target, pixels[0][0]);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static void assert_refused(const char *fragment, const char *place) {
    assert_false(build(FULLSCREEN, fragment, (ShaderDesc){0}));
    if (!strstr(error.message, place)) fail_msg("%s is not in: %s", place, error.message);
}

static void an_error_names_its_own_file_and_line(void **state) {
    (void)state;
    assert_refused("\n#include \"bad.glsl\"\nvoid main() {}", "bad.glsl:3");
    assert_refused("#include \"good.glsl\"\n#include \"good.glsl\"\n\nvoid main() { absent; }",
                   "a.frag:4");
    assert_refused("\n#include \"absent.glsl\"\n", "a.frag:2");
    assert_refused("#include \"good.glsl\nvoid main() {}", "a.frag:1");
}

typedef struct {
    vec2s pixel;
    float red;
} Dot;

static const VertexLayout dot_layout = {
    .instance_size = sizeof(Dot), .attributes = {PER_INSTANCE(Dot, red), PER_INSTANCE(Dot, pixel)}};

static void only_functions_that_are_called_are_compiled(void **state) {
    (void)state;
#define FUNCTIONS                                                                                  \
    "#include \"good.glsl\"\n"                                                                     \
    "struct Pair {\n float a, b;\n};\n"                                                            \
    "float faulty() {\n if (true) { return absent; }\n}\n"                                         \
    "float calls_faulty(float x,\n float y) {\n return faulty(); // }\n}\n"                        \
    "float sound() {\n return Pair(1., 2.).a;\n}\n"
    assert_true(
        build(FULLSCREEN, FUNCTIONS "void main() { result = vec4(sound()); }", (ShaderDesc){0}));
    assert_refused(FUNCTIONS "void main() { result = vec4(calls_faulty(0., 0.)); }", "a.frag:6");
    assert_refused(FUNCTIONS "void main() { result = vec4(absent); }", "a.frag:15");
}

static void an_input_that_the_layout_lacks_is_refused(void **state) {
    (void)state;
    assert_false(build("in vec4 in_blue; void main() { gl_Position = in_blue; }", "void main() {}",
                       (ShaderDesc){.layout = &dot_layout}));
    assert_non_null(strstr(error.message, "in_blue"));
}

static void each_instance_is_a_quad_with_its_own_attributes(void **state) {
    (void)state;
    assert_true(build("in vec2 in_pixel; in float in_red; flat out float red; void main() {"
                      "vec2 place = in_pixel + vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);"
                      "red = in_red; gl_Position = vec4(place / 16. - 1., 0, 1); }",
                      "flat in float red; out vec4 result; void main() { result = vec4(red); }",
                      (ShaderDesc){.layout = &dot_layout}));
    static Dot dots[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE;
        dots[i] = (Dot){{{(float)(i % SIDE), (float)(SIDE - 1 - row)}}, (float)(1 + i % 251) / 255};
    }
    const int counts[] = {1, 129, SIDE * SIDE, 0, 128};
    for (int k = 0; k < 5; k++) {
        render_target_bind(&target);
        glClear(GL_COLOR_BUFFER_BIT);
        mesh_upload_quads(&mesh, &dot_layout, dots, counts[k]);
        mesh_draw(&mesh);
        read_pixels();
        for (int i = 0; i < SIDE * SIDE; i++)
            assert_int_equal(pixels[i / SIDE][i % SIDE][0], i < counts[k] ? 1 + i % 251 : 0);
    }
}

/* In an order that needs each of std140's rules. */
#define VALUES(X) X(float, a) X(vec3, b) X(float, c) X(float, d) X(vec2, e) X(float, f) X(mat4, g)

static void a_uniform_block_has_one_layout_in_both_languages(void **state) {
    (void)state;
    const UniformBlock block = {"Values", (const UniformField[]){VALUES(UNIFORM_FIELD){0}}};
    struct {
        VALUES(UNIFORM_MEMBER)
    } values = {.b.z = 0.2f, .c = 0.4f, .e.x = 0.6f, .g.m31 = 0.8f};
    assert_true(build(FULLSCREEN,
                      "out vec4 result; void main() { result = vec4(b.z, c, e.x, g[3][1]); }",
                      (ShaderDesc){.block = &block}));
    GLuint buffer = 0;
    uniform_block_upload(&buffer, &values, sizeof values);
    render_target_bind(&target);
    mesh_draw_fullscreen(&mesh);
    read_pixels();
    glDeleteBuffers(1, &buffer);
    assert_memory_equal(pixels[5][5], ((uint8_t[]){51, 102, 153, 204}), 4);
}

static void a_depth_texture_can_be_read_by_a_later_pass(void **state) {
    (void)state;
    RenderTarget first = {0};
    render_target_begin(&first, &(RenderTargetDesc){SIDE, SIDE, .depth = DEPTH_TEXTURE});
    assert_true(build(FULLSCREEN, "void main() {}", (ShaderDesc){0}));
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    mesh_draw_fullscreen(&mesh);
    glDisable(GL_DEPTH_TEST);

    assert_true(build(FULLSCREEN,
                      "uniform sampler2D depth; out vec4 result;"
                      "void main() { result = texture(depth, vec2(.5)); }",
                      (ShaderDesc){.samplers = (const char *const[]){"unused", "depth", NULL}}));
    render_target_bind(&target);
    texture_bind(&first.depth, 1);
    mesh_draw_fullscreen(&mesh);
    read_pixels();
    render_target_free(&first);
    assert_near(pixels[5][5][0], 0.75 * 255, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_names_its_own_file_and_line),
        cmocka_unit_test(only_functions_that_are_called_are_compiled),
        cmocka_unit_test(an_input_that_the_layout_lacks_is_refused),
        cmocka_unit_test(each_instance_is_a_quad_with_its_own_attributes),
        cmocka_unit_test(a_uniform_block_has_one_layout_in_both_languages),
        cmocka_unit_test(a_depth_texture_can_be_read_by_a_later_pass),
    };
    driver_name = "Graphics card";
    int failures = cmocka_run_group_tests(tests, open_opengl, close_opengl);
    driver_name = "llvmpipe";
    return failures + cmocka_run_group_tests(tests, open_opengl, close_opengl);
}
