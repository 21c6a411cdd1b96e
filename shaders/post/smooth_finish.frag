// For a picture with one sample a pixel: it finds the direction of an edge and blurs along it.
#include "finish.glsl"

uniform vec2 pixel;

vec3 light_at(vec2 offset) {
    return textureLod(source_texture, uv + offset * pixel, 0.0).rgb;
}

float brightness_at(int x, int y) {
    ivec2 neighbour =
        clamp(ivec2(gl_FragCoord.xy) + ivec2(x, y), ivec2(0), ivec2(1.0 / pixel - 0.5));
    vec2 light = texelFetch(source_texture, neighbour, 0).rg;
    float sum = light.r + 2.0 * light.g;
    return sum / (sum + 0.8);
}

void main() {
    float a = brightness_at(-1, -1), b = brightness_at(1, -1);
    float c = brightness_at(-1, 1), d = brightness_at(1, 1);
    vec2 along = vec2(a + b - c - d, b + d - a - c);
    // Faint edges are texture, and stay sharp. A nearly level or upright edge has long steps,
    // and needs a longer blur.
    float contrast = length(along);
    along *= smoothstep(0.1, 0.35, contrast) / (contrast + 1e-5);
    along *= 0.45 + 0.55 * abs(along.x * along.x - along.y * along.y);
    result = finished(0.5 * (light_at(along * 0.8) + light_at(-along * 0.8)));
}
