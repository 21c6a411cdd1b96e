#include "sim/view.h"

/* A window narrower than this shows more above and below, rather than less to the sides. */
#define NARROWEST_ASPECT 1.3f
/* Past these half extents, perspective would smear the edges; the view is cropped instead. */
#define WIDEST 2.4f
#define TALLEST 1.6f

View view_looking_at(vec3s eye, vec3s at, float field_of_view) {
    vec3s gaze = glms_vec3_sub(at, eye);
    vec3s forward = glms_vec3_norm(gaze) > 1e-6f ? glms_vec3_normalize(gaze) : (vec3s){{0, 0, -1}};
    vec3s right = {{-forward.z, 0, forward.x}};
    right = glms_vec3_norm(right) > 1e-6f ? glms_vec3_normalize(right) : (vec3s){{1, 0, 0}};
    return (View){eye, forward, glms_vec3_cross(right, forward), field_of_view,
                  glms_vec3_norm(gaze)};
}

vec2s view_half_extent(const View *view, float aspect) {
    float height = tanf(view->field_of_view / 2) * fmaxf(NARROWEST_ASPECT / aspect, 1);
    height = fminf(height, fminf(TALLEST, WIDEST / aspect));
    return (vec2s){{height * aspect, height}};
}

float view_lens_for(float half_height, float aspect) {
    return 2 * atanf(half_height / fmaxf(NARROWEST_ASPECT / aspect, 1));
}

vec3s view_right(const View *view) {
    return glms_vec3_cross(view->forward, view->up);
}

vec3s view_ray(const View *view, float aspect, vec2s point) {
    vec2s offset = glms_vec2_mul(point, view_half_extent(view, aspect));
    vec3s ray = glms_vec3_muladds(view_right(view), offset.x, view->forward);
    return glms_vec3_normalize(glms_vec3_muladds(view->up, offset.y, ray));
}

bool view_project(const View *view, float aspect, vec3s position, vec2s *point) {
    vec3s offset = glms_vec3_sub(position, view->eye);
    float depth = glms_vec3_dot(offset, view->forward);
    if (depth <= 0) return false;
    vec2s extent = view_half_extent(view, aspect);
    *point = (vec2s){{glms_vec3_dot(offset, view_right(view)) / (depth * extent.x),
                      glms_vec3_dot(offset, view->up) / (depth * extent.y)}};
    return true;
}
