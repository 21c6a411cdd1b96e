// For a picture with one sample a pixel: it finds the direction of an edge and blurs along it.
#include "finish.glsl"

uniform vec2 pixel;

vec3 light_at(vec2 offset) {
    return textureLod(source_texture, uv + offset * pixel, 0.0).rgb;
}

vec3 light_here(int x, int y) {
    ivec2 neighbour = ivec2(gl_FragCoord.xy) + ivec2(x, y);
    return texelFetch(source_texture, clamp(neighbour, ivec2(0), ivec2(1.0 / pixel - 0.5)), 0).rgb;
}

float brightness_at(int x, int y) {
    vec3 light = light_here(x, y);
    float sum = 0.2 * light.r + light.g;
    return sum / (sum + 0.25);
}

void main() {
    float a = brightness_at(-1, -1), b = brightness_at(1, -1);
    float c = brightness_at(-1, 1), d = brightness_at(1, 1);
    vec2 along = vec2(a + b - c - d, b + d - a - c);
    // Faint edges are texture, and stay sharp. A nearly level or upright edge has long steps,
    // and needs a longer blur.
    float contrast = length(along);
    along *= smoothstep(0.1, 0.3, contrast) / (contrast + 1e-5);
    along *= 0.8 + 0.7 * abs(along.x * along.x - along.y * along.y);
    // Averaging roots keeps a bright pixel from swamping its dark neighbours.
    vec3 root = sqrt(light_at(along)) + sqrt(light_at(-along)) + sqrt(light_here(0, 0));
    result = finished(root * root / 9.0);
}
