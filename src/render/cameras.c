#include "render/cameras.h"

#include "sim/pond.h"

#define NEAR_PLANE 0.1f
#define FAR_PLANE 4500.0f
/* The least that an eye is from the surface, which it would otherwise see edge on. */
#define SURFACE_CLEARANCE 0.06f
/* The most that the ripples bend the waterline on the lens. */
#define WATERLINE_WOBBLE 0.012f

Sides camera_sides(const Frame *frame, vec2s half_extent) {
    const View *view = &frame->view;
    if (terrain_height(&frame->world->terrain, view->eye.x, view->eye.z) >= 0)
        return (Sides){.above = true};
    vec3s lens = glms_vec3_muladds(view->forward, LENS_DISTANCE, view->eye);
    float height = lens.y - swell_height(frame->world->swell, lens);
    float reach = LENS_DISTANCE * half_extent.y * fabsf(view->up.y) + WATERLINE_WOBBLE;
    return (Sides){height > -reach, height < reach};
}

void camera_describe(SceneUniforms *scene, const Frame *frame, vec2s half_extent, int rows) {
    const View *view = &frame->view;
    mat4s projection = glms_perspective(2 * atanf(half_extent.y), half_extent.x / half_extent.y,
                                        NEAR_PLANE, FAR_PLANE);
    scene->view_projection =
        glms_mat4_mul(projection, glms_look(view->eye, view->forward, view->up));
    scene->eye = view->eye;
    scene->pixel_angle = 2 * half_extent.y / (float)rows;
    scene->view_right = view_right(view);
    scene->view_up = view->up;
}

static void lift(SceneUniforms *scene, float metres) {
    scene->view_projection = glms_translate(scene->view_projection, (vec3s){{0, -metres, 0}});
    scene->eye.y += metres;
}

DrawContext camera_above(DrawContext viewer) {
    float surface = fmaxf(swell_height(viewer.world->swell, viewer.scene.eye), 0);
    lift(&viewer.scene, fmaxf(surface + SURFACE_CLEARANCE - viewer.scene.eye.y, 0));
    viewer.from_below = false;
    return viewer;
}

DrawContext camera_below(DrawContext viewer) {
    float surface = fminf(swell_height(viewer.world->swell, viewer.scene.eye), 0);
    lift(&viewer.scene, fminf(surface - SURFACE_CLEARANCE - viewer.scene.eye.y, 0));
    viewer.variant = VARIANT_SUBMERGED;
    viewer.from_below = true;
    return viewer;
}

/* The bending itself is done by `project`, in vertex.glsl. */
DrawContext camera_refracted(DrawContext above, float divisor) {
    above.variant = VARIANT_SUBMERGED;
    above.is_refracted = true;
    above.scene.pixel_angle *= divisor;
    return above;
}

DrawContext camera_reflected(DrawContext context, float divisor) {
    SceneUniforms *scene = &context.scene;
    scene->view_projection = glms_scale(scene->view_projection, (vec3s){{1, -1, 1}});
    /* An oblique near plane, which lies on the water, cuts away all that is on its other side. */
    const vec4s water = {{0, context.from_below ? -0.4f : 0.4f, 0, 0.016f}};
    for (int column = 0; column < 4; column++)
        scene->view_projection.col[column].z =
            water.raw[column] - scene->view_projection.col[column].w;
    scene->eye.y = -scene->eye.y;
    scene->view_right.y = -scene->view_right.y;
    scene->view_up.y = -scene->view_up.y;
    scene->pixel_angle *= divisor;
    context.is_reflection = context.is_mirrored = true;
    return context;
}

/* The map puts a direction at xz / (|x| + y + |z|). Within a quarter that is a plain perspective.
 */
DrawContext camera_skyward(DrawContext below, int quarter, int side) {
    SceneUniforms *scene = &below.scene;
    float east = quarter & 1 ? 1 : -1, south = quarter & 2 ? 1 : -1;
    vec3s forward = {{east, 1, south}};
    vec4s w = glms_vec4(forward, 0);
    mat4s rows = {.col = {glms_vec4_muladds(w, -east, (vec4s){{2, 0, 0, 0}}),
                          glms_vec4_muladds(w, -south, (vec4s){{0, 0, 2, 0}}),
                          glms_vec4(forward, -2 * NEAR_PLANE), w}};
    scene->eye.y = SURFACE_CLEARANCE;
    scene->view_projection =
        glms_translate(glms_mat4_transpose(rows), glms_vec3_negate(scene->eye));
    scene->view_right = glms_vec3_normalize(glms_vec3_cross(forward, GLMS_YUP));
    scene->view_up = glms_vec3_normalize(glms_vec3_cross(scene->view_right, forward));
    scene->pixel_angle = GLM_PIf / (float)side;
    below.variant = VARIANT_AIR;
    below.is_reflection = true;
    below.from_below = false;
    return below;
}

void camera_use(DrawContext *context, GLuint *uniform_buffer) {
    glms_frustum_planes(context->scene.view_projection, context->frustum);
    uniform_block_upload(uniform_buffer, &context->scene, sizeof context->scene);
    context->programs->variant = context->is_refracted ? VARIANT_REFRACTED : context->variant;
    glFrontFace(context->is_mirrored ? GL_CW : GL_CCW);
}
