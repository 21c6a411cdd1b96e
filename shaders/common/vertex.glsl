// What vertex shaders share. Each input, in_NAME, is the field NAME of a struct in C.
#include "art.glsl"
#include "scene.glsl"
#include "surface.glsl"

// For every camera. The one that looks into the water from above draws a point where calm water
// would show it, and has the surface for its near plane.
vec4 project(vec3 position) {
#if REFRACTED == 1
    float surface = water_height(position.xz) * saturate(6.0 * water_depth(position.xz));
    float depth = surface - position.y, share = 0.5;
    for (int i = 0; i < 3; i++) {
        vec3 image = position + UP * max(depth, 0.0) * (1.0 - share);
        share = apparent_depth_share(max(normalize(eye - image).y, 0.02));
    }
    vec4 image = view_projection * vec4(position + UP * max(depth, 0.0) * (1.0 - share), 1.0);
    image.z = REFRACTION_DEPTH_SCALE * (depth + REFRACTION_OVERLAP) - image.w;
    return image;
#elif defined(SHADOW)
    return view_projection * vec4(unrefracted(position), 1.0);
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
