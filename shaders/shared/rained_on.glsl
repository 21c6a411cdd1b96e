// The picture scene: a picture that lies under the water, seen from straight above. Where the
// water is flat, every term here leaves the picture exactly as it is.
#include "ripples.glsl"

in vec2 place, water_place;
flat in vec2 cells, cells_in_view;
flat in float light; // 1 adds highlights and caustics

out vec4 result;

const float DEPTH = 70.0; // in cells
const float BENDING = 1.0 - 1.0 / 1.333;

// `fit` is the share of the picture that the window shows, and its level of detail. What a ring
// pulls in from beyond the border is the picture's mirror image.
vec3 picture_at(sampler2D picture, vec3 fit, vec2 seen) {
    vec2 within = 0.5 + (seen - 0.5) * fit.xy;
    return textureLod(picture, 1.0 - abs(1.0 - abs(within)), fit.z).rgb;
}

// The shader that includes this supplies both.
Ripple surface();
vec3 picture_colour(vec2 seen);

void main() {
    Ripple ripple = surface();
    ripple.slope = bold(ripple.slope, 5.0, 0.3);
    vec3 colour = picture_colour(place + ripple.slope * (DEPTH * BENDING) / cells_in_view);

    // The light is up and to the left: slopes towards it mirror it, and slopes away darken.
    float towards = dot(ripple.slope, vec2(0.6, 0.8));
    vec2 off_glint = ripple.slope - vec2(0.1, 0.133);
    float glint = max(1.0 - 45.0 * dot(off_glint, off_glint), 0.0);
    float sheen = clamp(1.1 * towards, 0.0, 0.25) + 0.6 * glint * glint * glint;
    float brightness =
        1.0 + 0.26 * (caustic(ripple.curvature, 1.1 * DEPTH) - 1.0) + 0.9 * min(towards, 0.0);
    result = vec4(mix(colour, mix(colour * brightness, vec3(0.95, 0.98, 1.0), sheen), light), 1.0);
}
