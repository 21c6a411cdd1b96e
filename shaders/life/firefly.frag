#include "scene.glsl"
#include "output.glsl"

in vec2 corner;
in float glow;

void main() {
    const vec3 HALO = vec3(0.2, 0.3, 0.012), LANTERN = vec3(5.0, 5.6, 0.8);
    float halo = saturate(1.0 - length(corner));
    result = encode_blended(vec3(0.0), 0.0,
                            glow * (HALO * halo * halo + LANTERN * ramp(0.75, 0.95, halo)));
}
