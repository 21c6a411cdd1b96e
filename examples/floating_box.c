/* A floating box: your physics moves the body, ripple_float gives the water's part, and a shader
 * draws the result with the normal map and ripple.glsl.
 *
 * Usage: floating_box [FRAMES]. It runs until closed if FRAMES is 0, and then prints the share of
 * the box that is under water. Hold a mouse button to pull the box, and press Space to drop it. */
#include <SDL.h>
#include <SDL_opengl.h>
#include <math.h>
#include <ripple.h>
#include <stdio.h>

enum { CELLS = 256, PIXELS = 720, CUTS = 4, VOXELS = CUTS * CUTS * CUTS };
#define POOL 6.0f /* metres across */
#define STEP (1.0f / 60)
#define DENSITY 0.4f
static const RippleVec3 size = {0.8f, 0.3f, 0.5f};

/* --- A rigid body */

static RippleVec3 add(RippleVec3 a, float scale, RippleVec3 b) {
    return (RippleVec3){a.x + scale * b.x, a.y + scale * b.y, a.z + scale * b.z};
}

static float dot(RippleVec3 a, RippleVec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static RippleVec3 cross(RippleVec3 a, RippleVec3 b) {
    return (RippleVec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static RippleVec3 unit(RippleVec3 a) {
    return add((RippleVec3){0}, 1 / sqrtf(dot(a, a)), a);
}

/* Held askew over the pool. */
static RippleHull make_box(RippleVoxel voxels[VOXELS]) {
    RippleVec3 cut = {size.x / CUTS, size.y / CUTS, size.z / CUTS};
    float middle = (CUTS - 1) / 2.0f;
    for (int i = 0; i < VOXELS; i++) {
        int x = i % CUTS, y = i / CUTS % CUTS, z = i / (CUTS * CUTS);
        voxels[i] = (RippleVoxel){
            .centre = {(x - middle) * cut.x, (y - middle) * cut.y, (z - middle) * cut.z},
            .size = cut};
    }
    return (RippleHull){.voxels = voxels,
                        .voxel_count = VOXELS,
                        .mass = DENSITY * size.x * size.y * size.z,
                        .position = {0, 0.8f, 0},
                        .axes = {{0.8f, 0.36f, 0.48f}, {-0.6f, 0.48f, 0.64f}, {0, -0.8f, 0.6f}}};
}

/* Semi-implicit Euler, without the gyroscopic term. */
static void move(RippleHull *box, RippleLoad load, RippleVec3 pull) {
    RippleVec3 acceleration =
        add(add(pull, 1 / box->mass, load.force), -9.81f, (RippleVec3){0, 1, 0});
    box->velocity = add(box->velocity, STEP, acceleration);
    box->position = add(box->position, STEP, box->velocity);

    RippleVec3 *axes = box->axes, *spin = &box->angular_velocity;
    const float sides[] = {size.x, size.y, size.z};
    for (int i = 0; i < 3; i++) {
        float inertia = box->mass * (dot(size, size) - sides[i] * sides[i]) / 12;
        *spin = add(*spin, STEP * dot(load.torque, axes[i]) / inertia, axes[i]);
    }
    axes[0] = unit(add(axes[0], STEP, cross(*spin, axes[0])));
    axes[2] = unit(cross(axes[0], add(axes[1], STEP, cross(*spin, axes[1]))));
    axes[1] = cross(axes[2], axes[0]);
}

/* A spring to the mouse, and soft walls that keep the box in the pool. */
static RippleVec3 pull_on(const RippleHull *box) {
    RippleVec3 at = box->position;
    RippleVec3 goal = {SDL_clamp(at.x, -2.4f, 2.4f), at.y, SDL_clamp(at.z, -2.4f, 2.4f)};
    RippleVec3 pull = add((RippleVec3){0}, 30, add(goal, -1, at));
    int x, y;
    if (!SDL_GetMouseState(&x, &y)) return pull;
    goal = (RippleVec3){POOL * ((float)x / PIXELS - 0.5f), at.y, POOL * ((float)y / PIXELS - 0.5f)};
    return add(pull, 1.2f, add(goal, -1, at));
}

/* --- Drawing, from straight above */

static const char *const vertex_source =
    "out vec2 uv;\n"
    "void main() {\n"
    "    uv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
    "    gl_Position = vec4(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.0, 1.0);\n"
    "}\n";

static const char *const fragment_source =
    "uniform sampler2D normal_map;\n"
    "uniform vec3 box[5];\n" /* its three axes, its centre and its size */
    "uniform float pool;\n"
    "in vec2 uv;\n"
    "out vec4 pixel;\n"
    "const vec3 SUN = vec3(-0.28, 0.94, -0.2);\n"
    /* How far along a ray the box begins, or -1 for a miss. `hit` is in half sides. */
    "float trace_box(vec3 from, vec3 along, out vec3 hit) {\n"
    "    mat3 axes = mat3(box[0], box[1], box[2]);\n"
    "    vec3 start = (from - box[3]) * axes * 2.0 / box[4], ray = along * axes * 2.0 / box[4];\n"
    "    vec3 near = -start / ray - abs(1.0 / ray), far = -start / ray + abs(1.0 / ray);\n"
    "    float enters = max(near.x, max(near.y, near.z));\n"
    "    hit = start + enters * ray;\n"
    "    return enters < min(far.x, min(far.y, far.z)) ? enters : -1.0;\n"
    "}\n"
    "void main() {\n"
    "    vec2 cells = vec2(textureSize(normal_map, 0)), place = (uv - 0.5) * pool;\n"
    "    RippleSurface water = ripple_smooth_surface(normal_map, uv, cells, vec2(0.0));\n"
    "    vec2 bed = place + ripple_refraction(water.slope, 1.0);\n"
    "    vec2 tile = abs(fract(bed * 3.0) - 0.5);\n"
    "    float grout = smoothstep(0.44, 0.49, max(tile.x, tile.y));\n"
    "    vec3 colour = mix(vec3(0.1, 0.52, 0.66), vec3(0.06, 0.36, 0.52), grout), hit;\n"
    "    float sunlight = ripple_caustic(water.curvature, cells.x / pool, 0.1);\n"
    "    if (trace_box(vec3(bed.x, -1.0, bed.y), SUN, hit) > 0.0) sunlight = 0.3;\n"
    "    colour *= 0.4 + 0.6 * sunlight;\n"
    "    float facing = max(dot(ripple_normal(water.slope), SUN), 0.0);\n"
    "    colour += 0.7 * pow(facing, 60.0) + 0.6 * (facing - SUN.y);\n"
    "    float down = trace_box(vec3(place.x, 5.0, place.y), vec3(1e-4, -1.0, 1e-4), hit);\n"
    "    if (down > 0.0) {\n"
    "        vec3 normal = mat3(box[0], box[1], box[2]) * (step(0.999, abs(hit)) * sign(hit));\n"
    "        bool is_frame = dot(step(1.0 - 0.1 / box[4], abs(hit)), vec3(1.0)) > 1.5;\n"
    "        float gap = smoothstep(0.4, 0.5, abs(fract(hit.x * 3.0) - 0.5));\n"
    "        vec3 wood = vec3(0.9, 0.64, 0.34) * (is_frame ? 0.72 : 1.0 - 0.35 * gap);\n"
    "        wood *= 0.55 + 0.45 * dot(normal, SUN);\n"
    "        colour = down < 5.0 ? wood : mix(wood, colour, 0.6);\n"
    "    }\n"
    "    pixel = vec4(colour, 1.0);\n"
    "}\n";

/* In place of an OpenGL loader, which a game would have. */
#define GL(TYPE, name) ((PFNGL##TYPE##PROC)SDL_GL_GetProcAddress("gl" #name))
typedef void(APIENTRY *PFNGLPARAMETERPROC)(GLenum, GLenum, GLint);
typedef void(APIENTRY *PFNGLSTOREPROC)(GLenum, GLint);
typedef void(APIENTRY *PFNGLUPLOADPROC)(GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum,
                                        GLenum, const void *);
typedef void(APIENTRY *PFNGLDRAWPROC)(GLenum, GLint, GLsizei);

static void attach_shader(GLuint program, GLenum kind, const char *library, const char *source) {
    GLuint shader = GL(CREATESHADER, CreateShader)(kind);
    GL(SHADERSOURCE, ShaderSource)
    (shader, 3, (const char *[]){"#version 330\n", library, source}, NULL);
    GL(COMPILESHADER, CompileShader)(shader);
    GL(ATTACHSHADER, AttachShader)(program, shader);
}

/* Returns the program, or 0. */
static GLuint prepare_drawing(const char *ripple_glsl) {
    GLuint program = GL(CREATEPROGRAM, CreateProgram)(), vertices;
    attach_shader(program, GL_VERTEX_SHADER, "", vertex_source);
    attach_shader(program, GL_FRAGMENT_SHADER, ripple_glsl, fragment_source);
    GL(LINKPROGRAM, LinkProgram)(program);
    GL(USEPROGRAM, UseProgram)(program);
    GL(UNIFORM1F, Uniform1f)(GL(GETUNIFORMLOCATION, GetUniformLocation)(program, "pool"), POOL);
    GL(GENVERTEXARRAYS, GenVertexArrays)(1, &vertices);
    GL(BINDVERTEXARRAY, BindVertexArray)(vertices);
    GL(PARAMETER, TexParameteri)(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    GL(PARAMETER, TexParameteri)(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    GL(PARAMETER, TexParameteri)(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    GLint is_linked = 0;
    GL(GETPROGRAMIV, GetProgramiv)(program, GL_LINK_STATUS, &is_linked);
    return is_linked ? program : 0;
}

static void draw(GLuint program, RippleTexels map, const RippleHull *box) {
    GL(STORE, PixelStorei)(GL_UNPACK_ROW_LENGTH, map.stride);
    GL(UPLOAD, TexImage2D)
    (GL_TEXTURE_2D, 0, GL_RGB10_A2, map.width, map.length, 0, GL_RGBA,
     GL_UNSIGNED_INT_2_10_10_10_REV, map.texels);
    RippleVec3 values[] = {box->axes[0], box->axes[1], box->axes[2], box->position, size};
    GLint location = GL(GETUNIFORMLOCATION, GetUniformLocation)(program, "box");
    GL(UNIFORM3FV, Uniform3fv)(location, 5, (const float *)values);
    GL(DRAW, DrawArrays)(GL_TRIANGLES, 0, 3);
}

/* False once the window is closed. */
static bool handle_events(RippleHull *box, RippleVoxel voxels[VOXELS]) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_SPACE)
            *box = make_box(voxels);
    }
    return true;
}

static int fail(const char *reason) {
    SDL_Log("floating_box: %s", reason);
    return 1;
}

int main(int argc, char **argv) {
    int frames = argc > 1 ? SDL_atoi(argv[1]) : 0;
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return fail(SDL_GetError());
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window *window =
        SDL_CreateWindow("Floating box", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, PIXELS,
                         PIXELS, SDL_WINDOW_OPENGL);
    if (!window || !SDL_GL_CreateContext(window)) return fail(SDL_GetError());
    SDL_GL_SetSwapInterval(1);
    char *ripple_glsl = SDL_LoadFile(RIPPLE_GLSL, NULL);
    if (!ripple_glsl) return fail(SDL_GetError());
    GLuint program = prepare_drawing(ripple_glsl);
    SDL_free(ripple_glsl);
    if (!program) return fail("the shader did not build");

    RippleDesc pool = {
        .width = CELLS,
        .length = CELLS,
        .model = RIPPLE_GRAVITY,
        .cell_size = POOL / CELLS,
        .origin_x = -POOL / 2,
        .origin_z = -POOL / 2,
        .damping = 0.002f,
        .viscosity = 1,
    };
    Ripple *water;
    RippleNormalMap *map;
    RippleStatus status = ripple_create(&pool, &water);
    if (status == RIPPLE_OK) status = ripple_normal_map_create(&map);
    if (status != RIPPLE_OK) return fail(ripple_status_text(status));

    RippleVoxel voxels[VOXELS];
    RippleHull box = make_box(voxels);
    RippleLoad load = {0};
    float due = 0;
    Uint32 then = SDL_GetTicks();
    for (int count = 0; (frames == 0 || count < frames) && handle_events(&box, voxels); count++) {
        /* With a number of frames to run, it takes a step for each and hurries to the last. */
        Uint32 now = SDL_GetTicks();
        due += frames ? STEP : SDL_min(now - then, 100) / 1000.0f;
        then = now;
        while (due >= STEP) {
            ripple_float(water, &box, STEP, &load);
            move(&box, load, pull_on(&box));
            ripple_advance(water, STEP);
            due -= STEP;
        }
        if (count < frames - 1) continue;
        RippleTexels texels;
        ripple_normal_map_update(map, water, NULL, due, &texels);
        draw(program, texels, &box);
        SDL_GL_SwapWindow(window);
    }
    printf("%.3f\n", load.displaced / (size.x * size.y * size.z));
    ripple_normal_map_destroy(map);
    ripple_destroy(water);
    SDL_Quit();
    return 0;
}
