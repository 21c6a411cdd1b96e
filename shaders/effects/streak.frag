#include "output.glsl"

in vec2 place;
flat in float half_length;
flat in vec3 colour;
flat in float strength;
flat in float solidity; // 1 hides what is behind it, and 0 only adds light

const float TAIL_THINNING = 0.6, GLOW_FALLOFF = 9.0;

void main() {
    // A long streak thins and fades towards its tail.
    float head = mix(1.0, 0.5 + 0.5 * place.x / (half_length + 1.0), min(0.5 * half_length, 1.0));
    vec2 apart = vec2(max(abs(place.x) - half_length, 0.0),
                      place.y * (1.0 + TAIL_THINNING - TAIL_THINNING * head));
    float square = dot(apart, apart), inside = max(1.0 - square, 0.0);
    float here = strength * head;
    float solid = min(2.0 * inside, 1.0), glow = inside * inside / (1.0 + GLOW_FALLOFF * square);
    result = encode_blended(colour, min(1.4 * here * solid, 1.0) * solidity,
                            colour * here * glow * (1.0 - solidity));
}
