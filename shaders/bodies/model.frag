// The missile.
#define POLISHED
#include "solid_fragment.glsl"

uniform sampler2D model_texture; // with premultiplied alpha
// An opaque pass keeps what reaches the cutoff. A blended pass then draws the rest.
uniform float alpha_cutoff;
uniform bool blended;

in vec2 uv;
in vec4 colour;
flat in vec2 finish; // gloss and metal

void main() {
    vec4 paint = texture(model_texture, uv);
    float alpha = paint.a * colour.a;
    if ((alpha < alpha_cutoff) != blended) discard;
    vec3 albedo = to_linear(paint.rgb / max(paint.a, 1e-3)) * colour.rgb;
    vec3 normal = surface_normal * inversesqrt(dot(surface_normal, surface_normal) + 1e-12);
    vec3 light = lit_material(albedo, normal, Material(finish.x, 0.0, finish.y));
    result = output_surface(light, position, blended ? alpha : 1.0);
}
