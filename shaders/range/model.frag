#include "solid.glsl"

uniform sampler2D model_texture; // with premultiplied alpha
uniform float gloss;
// An opaque pass keeps what reaches the cutoff. A blended pass then draws the rest.
uniform float alpha_cutoff;
uniform bool blended;

void main() {
    vec4 paint = texture(model_texture, uv);
    float alpha = paint.a * colour.a;
    if ((alpha < alpha_cutoff) != blended) discard;
    vec3 albedo = to_linear(paint.rgb / max(paint.a, 1e-3)) * colour.rgb;
    vec3 normal = surface_normal * inversesqrt(dot(surface_normal, surface_normal) + 1e-12);
    result = vec4(store(lit_solid(albedo, normal, gloss)), 1.0) * (blended ? alpha : 1.0);
}
