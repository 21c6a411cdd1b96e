#include "solid.glsl"

uniform sampler2D model_texture;
uniform float gloss;


void main() {
    vec4 paint = texture(model_texture, uv);
    vec3 normal = surface_normal * inversesqrt(dot(surface_normal, surface_normal) + 1e-12);
    vec3 light = lit_solid(to_linear(paint.rgb) * colour.rgb, normal, gloss);
    result = vec4(store(light), 1.0) * colour.a;
}
