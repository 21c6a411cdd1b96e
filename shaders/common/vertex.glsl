// What vertex shaders share. Each input, in_NAME, is the field NAME of a struct in C.
#include "art.glsl"
#include "scene.glsl"
#include "ripple.glsl"
#include "surface.glsl"

// Snell's law makes the water look shallower, and the more so at a glancing angle. This is the
// share of its depth at which a point seems to lie.
float apparent_depth_share(vec3 position) {
    const float INDEX_SQUARED = RIPPLE_REFRACTIVE_INDEX * RIPPLE_REFRACTIVE_INDEX;
    float share = 0.5;
    for (int i = 0; i < 2; i++) {
        vec3 image = vec3(position.x, min(position.y, 0.0) * share, position.z);
        float cosine = max(normalize(eye - image).y, 0.02);
        share = cosine * inversesqrt(INDEX_SQUARED - 1.0 + cosine * cosine);
    }
    return share;
}

// For every camera. With SUBMERGED it refracts, and cuts away what is above the surface.
vec4 project(vec3 position) {
#ifdef SUBMERGED
    float depth = water_height(position.xz) - position.y;
    vec4 image = view_projection * vec4(position + UP * max(depth, 0.0) * (1.0 - apparent_depth_share(position)), 1.0);
    image.z = 0.4 * (depth + 0.025) - image.w;
    return image;
#else
    return view_projection * vec4(position, 1.0);
#endif
}

// For what floats. The water's mesh is too coarse to meet it exactly, so in the view it is drawn a
// little nearer than it is, and must cut its own waterline.
vec4 project_afloat(vec3 position) {
#ifdef AIR
    const float DEPTH_BIAS = 0.12; // metres
    // Not in the reflection, whose eye is under the water, and whose near plane lies on it.
    if (eye.y > 0.0) position = mix(position, eye, DEPTH_BIAS / (distance(eye, position) + 1.0));
#endif
    return project(position);
}

// Of an instanced quad, from -1 to 1.
vec2 quad_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
}
