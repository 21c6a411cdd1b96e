#include "output.glsl"

in vec2 place;
flat in float reach;
flat in vec4 colour;
flat in float solidity; // 1 hides what is behind it, and 0 only adds light

void main() {
    // A long streak thins and fades towards its tail.
    float head = mix(1.0, 0.5 + 0.5 * place.x / (reach + 1.0), min(0.5 * reach, 1.0));
    vec2 apart = vec2(max(abs(place.x) - reach, 0.0), place.y * (1.6 - 0.6 * head));
    float square = dot(apart, apart), inside = max(1.0 - square, 0.0);
    float strength = colour.a * head;
    float drop = min(2.0 * inside, 1.0), glow = inside * inside / (1.0 + 9.0 * square);
    result = store_layer(colour.rgb, min(1.4 * strength * drop, 1.0) * solidity,
                         colour.rgb * strength * glow * (1.0 - solidity));
}
