// The missile, the launcher and debris.
#include "art.glsl"
#include "solid_fragment.glsl"

uniform sampler2D model_texture; // with premultiplied alpha
uniform float gloss;
uniform bool is_art; // the texture is one of the range's own, and takes their bias
// An opaque pass keeps what reaches the cutoff. A blended pass then draws the rest.
uniform float alpha_cutoff;
uniform bool blended;

in vec2 uv;
in vec4 colour;

void main() {
    vec4 paint = texture(model_texture, uv, is_art ? MIP_BIAS : 0.0);
    float alpha = paint.a * colour.a;
    if ((alpha < alpha_cutoff) != blended) discard;
    vec3 albedo = to_linear(paint.rgb / max(paint.a, 1e-3)) * colour.rgb;
    vec3 normal = surface_normal * inversesqrt(dot(surface_normal, surface_normal) + 1e-12);
    result = output_surface(lit_solid(albedo, normal, gloss), position, blended ? alpha : 1.0);
}
