// From light to the screen's colours: occlusion, bloom, a vignette, tone mapping and a
// grade. Alpha takes the circle of confusion, for depth_of_field.frag.
#include "lens.glsl"
#include "output.glsl"

uniform sampler2D source_texture;
uniform sampler2D bloom_texture; // with ambient occlusion in alpha
uniform sampler2D scene_depth_texture;
// How much blur there is far away and near by, as a scale and an offset for the depth buffer.
flat in vec4 depth_lines;
flat in float farthest_blur, night_vision;

in vec2 uv;

const float BLOOM_STRENGTH = 0.34, VIGNETTE = 0.4, EXPOSURE = 1.06;
const vec3 OCCLUDED = vec3(0.9, 0.86, 0.8); // the share of light that the deepest crease loses

// More contrast in the light, and shadows that lean to blue and never reach black.
// Greens are made warmer and softer, since there is so much of them. At night the
// eye sees green as silver-blue, and only what is warm keeps its colour.
vec3 grade(vec3 colour) {
    const float CONTRAST = 0.56, PIVOT = 0.22;
    const vec3 SHADOW_TINT = vec3(0.012, 0.03, 0.062), MOONLIGHT = vec3(0.66, 1.04, 1.6);
    const vec2 CALMER_GREEN = vec2(0.2, 0.04);
    colour = min(colour, 1.0);
    colour += CONTRAST * colour * (1.0 - colour) * (colour - PIVOT);
    colour.rb += CALMER_GREEN * max(colour.g - max(colour.r, colour.b), 0.0);
    float grey = luminance(colour), dark = 1.0 - grey;
    float cool = clamp(0.42 - 2.5 * max(colour.r - colour.b, 0.0), 0.0, 1.0);
    colour = mix(colour, MOONLIGHT * grey, night_vision * cool * dark);
    return colour + SHADOW_TINT * dark * dark * dark;
}

void main() {
    // Both miss a processor's cache, so they are read together.
    float depth = texelFetch(scene_depth_texture, ivec2(gl_FragCoord.xy), 0).r;
    vec4 scene = texelFetch(source_texture, ivec2(gl_FragCoord.xy), 0);
    vec4 bloom = textureLod(bloom_texture, uv, 0.0);
    // Smoke and spray leave no depth, but they take from alpha, which keeps them clear and sharp.
    float is_solid = clamp(2.0 * scene.a - 1.0, 0.0, 1.0);
    vec3 light = max(decode(scene.rgb), 0.0);
    if (QUALITY == HIGH) light *= 1.0 - is_solid * (1.0 - bloom.a) * OCCLUDED;
    light += BLOOM_STRENGTH * decode_bloom(bloom.rgb);
    light *= EXPOSURE - VIGNETTE * dot(uv - 0.5, uv - 0.5);

    vec2 blurs = depth * depth_lines.xz + depth_lines.yw;
    float confusion = clamp(blurs.x, 0.0, farthest_blur) - clamp(blurs.y, 0.0, 1.0);
    confusion *= is_solid;
    result = vec4(grade(tone_map(light)) + dither(gl_FragCoord.xy), encode_confusion(confusion));
}
